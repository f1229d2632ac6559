"""The words for an entity, and for what follows from its fields taken together."""

from dataclasses import replace

from core.catalog.model import is_chinese
from core.compiler.ages import years_since
from core.compiler.aliases import SYNONYM, parts_of
from core.compiler.balances import balance_words
from core.compiler.grammar import is_a, lemma, nouns, suggests
from core.compiler.rates import rates
from core.compiler.senses import Sense
from core.compiler.vocabulary.fields import add_field, what_they_do
from core.compiler.vocabulary.lexicon import Lexicon
from core.language.normalise import fold
from core.plan import query as q


def add_entity(lexicon: Lexicon, entity: str) -> None:
    schema, declared = lexicon.schema, lexicon.catalog.entities[entity]
    names = list(map(fold, schema.names(entity)))
    noun = Sense("noun", entity)
    others = {
        lemma(fold(name)) for other in lexicon.catalog.entities if other != entity for name in schema.names(other)
    }
    others |= {word for name in list(others) for word in lexicon.aliases.listed.get(name, ()) if len(word) == 1} - {
        word for name in names for word in lexicon.aliases.listed.get(name, ())
    }
    # "Job title" is a field of a job, whatever the glossary says.
    others |= {lemma(f"{name} {field.replace('_', ' ').lower()}") for name in names for field in declared.fields}
    # 医院拜访 are no 医院, where there are 终端医院.
    theirs = tuple(fold(name) for other in lexicon.catalog.entities if other != entity for name in schema.names(other))
    heads = {parts_of(name)[-1] for name in theirs if is_chinese(name)}
    others |= {head for head in heads if any(name.startswith(head) and not name.endswith(head) for name in names)}
    aliases = [alias for name in names for alias in lexicon.aliases.of_entity(name)]
    lexicon.add(noun, ((text, weakness) for text, weakness in aliases if not weakness or lemma(text) not in others))
    lexicon.add(replace(noun, verb=True), lexicon.plain(declared.verbs))
    for deed in filter(is_chinese, declared.fields[declared.time].verbs if declared.time else ()):
        filed = [name + deed for name in names if is_chinese(name) and deed in nouns("filed")]
        lexicon.add(noun, lexicon.plain(filed), 0.1)  # 请假申请 is the record, not its date.
    lexicon.add(replace(noun, verb=True), lexicon.plain(filter(None, map(what_they_do, names))), 0.3)
    for name, field in declared.fields.items():
        add_field(lexicon, entity, name, field, names)
    if last_day := schema.leaving_date(entity):
        _add_leavers(lexicon, entity, last_day, [text for text, weakness in aliases if weakness <= SYNONYM])
    if schema.is_people(entity):
        is_staff = entity == lexicon.catalog.people.entity or is_a(names, "staff")
        lexicon.generic["who"].append(replace(noun, generic=True, weakness=0 if is_staff else 0.12))
        lexicon.add(replace(noun, generic=True), lexicon.plain(nouns("any_person")), 0.1 if is_staff else 0.15)
    elif any(declared.fields[name].holds == "organisation" for name in declared.label):
        lexicon.generic["who"].append(replace(noun, generic=True, weakness=0.3))
    if any(name.endswith(nouns("document")[0]) for name in names):
        lexicon.add(replace(noun, generic=True), lexicon.plain(nouns("any_document")), 0.2)
    if amount := schema.amount(entity):
        lexicon.generic["money"].append(replace(amount, generic=True, weakness=0.1))
    for sense, said, weakness in balance_words(schema, entity):
        lexicon.add(sense, lexicon.plain(said), weakness)
    for rate in rates(schema, entity):
        lexicon.add(rate, lexicon.plain([rate.name or ""]), 0.15)
    for sense, lengths in years_since(schema, entity):
        lexicon.add(sense, lexicon.plain(filter(is_chinese, lengths)), 0.1)
        lexicon.generic["age"] += [sense] * (lengths == nouns("age"))
    _add_shortage(lexicon, entity)
    if quantity := schema.quantity(entity):
        lexicon.generic["pieces"].append(replace(quantity, generic=True))
    if time := declared.time:
        lexicon.generic["when"].append(replace(schema.field_sense(entity, time), generic=True))
        if schema.is_event(entity) and suggests(schema.names(entity, time), "created_on"):
            timed = lexicon.said(name + nouns("time_suffix")[0] for name in names if is_chinese(name))
            lexicon.add(schema.field_sense(entity, time), timed, 0.1)
        lexicon.add(Sense("date", entity, time, verb=True, generic=True), lexicon.plain(nouns("created")), 0.25)
    for role, sort in (("where", "place"), ("why", "reason"), ("state", "status"), ("level", "level")):
        for rank, name in enumerate(schema.called(entity, sort)):
            lexicon.generic[role].append(replace(schema.field_sense(entity, name), generic=True, weakness=rank / 8))
    for name in declared.label[:1]:
        lexicon.add(
            replace(schema.field_sense(entity, name), generic=True),
            lexicon.plain(name for name in nouns("name") if len(name) > 1),
            0.25,
        )
    if key := schema.key(entity):
        lexicon.add(Sense("field", entity, key, generic=True), lexicon.plain(nouns("identifier")), 0.25)


def _add_leavers(lexicon: Lexicon, entity: str, last_day: str, names: list[str]) -> None:
    lexicon.add(Sense("date", entity, last_day, verb=True), lexicon.plain(nouns("leaving")), 0.1)
    gone = lexicon.schema.has_left(last_day)
    for kind, where in (("staying", q.Not(of=gone)), ("former", gone)):
        for word in (word for word in nouns(kind) if not any(s.entity == entity for s in lexicon.meanings(word))):
            said = [f"{word} {name}" for name in names if name.isascii()]
            lexicon.add(Sense("noun", entity, name=next(iter(said), word), where=where), lexicon.plain(said), 0.2)


def _add_shortage(lexicon: Lexicon, entity: str) -> None:
    floors = lexicon.schema.called(entity, "least_stock", "measure")
    if len(floors) == 1 and (stock := lexicon.schema.stock(entity)):
        where = q.Compare(left=q.ref(stock), op="<", right=q.ref(*floors))
        term = Sense("noun", entity, name=nouns("running_short")[0], where=where, inferred=True)
        lexicon.add(term, lexicon.plain(nouns("running_short")), 0.1)
