"""Everyday words that the catalog lacks, lent to the nearest thing that it has."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from core.catalog.entities import Field
from core.catalog.model import is_chinese
from core.compiler.aliases import LEADING_PART, PART
from core.compiler.grammar import is_a, lemma, nouns
from core.compiler.senses import Sense
from core.compiler.vocabulary.lexicon import STAND_IN, Lexicon
from core.language import glossary
from core.language.normalise import fold

ONLY_AS_A_RATE = 2  # Out of the running, unless it is compared with a percentage.


def add_stand_ins(lexicon: Lexicon) -> None:
    """Where there are accounts and no customers, "customers" are the accounts."""
    schema = lexicon.schema
    named = {lemma(fold(name)): entity for entity in schema.entities for name in schema.names(entity)}
    for login in map(lemma, nouns("login")):  # Users who are the staff stand in for nobody else.
        first = schema.names(named[login])[0] if login in named else login
        if lemma(fold(first)) not in nouns("login") and is_a([first], "staff"):
            del named[login]
    staff = [entity for entity in schema.entities if is_a(schema.names(entity), "staff")]
    links = [
        schema.field_sense(entity, name)
        for entity, declared in schema.entities.items()
        for name, field in declared.fields.items()
        if field.link and field.link.to in staff and entity not in staff and not field.link.only_when_named
    ]
    found = dict.fromkeys(glossary.role_words(), links)
    for word, meant in glossary.stand_ins().items():
        found[word] = [Sense("noun", named[key]) for key in map(lemma, meant) if key in named][:1]
    free = [
        word
        for word in found
        if not any(
            sense.weakness < {"value": 0.1, "noun": LEADING_PART}.get(sense.kind, 0.2)
            for sense in lexicon.meanings(word)
        )
    ]
    for word in free:
        for sense in found[word]:
            lexicon.add(sense, lexicon.plain([word]), STAND_IN)
    for party in (sense for word in free if word in nouns("counterpart") for sense in found[word]):
        if all(party.entity != other.entity for other in lexicon.generic["who"]):
            lexicon.generic["who"].append(replace(party, generic=True, weakness=0.14))


def add_near_fields(lexicon: Lexicon) -> None:
    """Where orders have a source and no channel, the "channel" is the source."""
    found = [
        (word, sense)
        for word, meant in glossary.near_fields().items()
        if word not in lexicon.exact
        for sense in next(filter(None, map(partial(_fields_called, lexicon), meant)), [])
    ]
    for word, sense in found:
        lexicon.add(sense.weighing(0), lexicon.plain([word]), STAND_IN + sense.weakness / 2)


def _fields_called(lexicon: Lexicon, name: str) -> list[Sense]:
    return [s for s in lexicon.meanings(name) if s.field and s.kind != "value" and not s.verb and s.weakness <= PART]


def prefer_sums_to_their_rates(lexicon: Lexicon) -> None:
    """Beside a "fee amount", the "fee percent" is not "the fee"."""

    def field(sense: Sense) -> Field | None:
        return lexicon.schema.field(sense.entity, sense.field) if sense.kind == "measure" and sense.field else None

    for senses in (each for index in (lexicon.exact, lexicon.stemmed) for each in index.values() if len(each) > 1):
        rates = [
            s
            for s, weakness in senses.items()
            if weakness >= PART and (own := field(s)) and own.unit in nouns("percent_unit")
        ]
        if rates and any((own := field(sense)) and own.type == "money" for sense in senses):
            senses.update(dict.fromkeys(rates, ONLY_AS_A_RATE))


def _is_half_a_name(lexicon: Lexicon, sense: Sense) -> bool:
    """Found by a part of its English name, though it has a Chinese one."""
    names = lexicon.schema.names(sense.entity, sense.field)
    return bool(sense.field) and sense.weakness > 0.1 and any(map(is_chinese, names))


def _is_paid_back(lexicon: Lexicon, sense: Sense, noun: str) -> bool:
    """The "amount" that someone spent or sold is not that of a refund."""
    names = lexicon.schema.names(sense.entity, sense.field)[:1] if sense.kind == "measure" else ()
    return not noun.startswith(nouns("paid_back")) and any(name.startswith(nouns("paid_back")) for name in names)


def add_everyday_words(lexicon: Lexicon) -> None:
    def meanings(implied: Iterable[str], *kinds: str, for_chinese: bool = False) -> list[tuple[Sense, float]]:
        return [
            (replace(sense, weakness=0), sense.weakness + rank * 0.06 + 0.3 * _is_paid_back(lexicon, sense, noun))
            for rank, noun in enumerate(implied)
            for sense in lexicon.meanings(fold(noun))
            if sense.kind in kinds and not sense.verb and not sense.generic and sense.weakness <= 0.35
            if not (for_chinese and noun.isascii() and _is_half_a_name(lexicon, sense))
        ]

    found = [
        (replace(sense, verb=True), verb, weakness + 0.3)
        for verb, implied in glossary.starter_verbs().items()
        for sense, weakness in meanings(implied, "noun", "measure", "date", "field", for_chinese=is_chinese(verb))
        if not any(own.verb and own.kind == sense.kind and own.weakness < 0.1 for own in lexicon.meanings(verb))
    ]
    for adjectives, kind in (
        (glossary.starter_adjectives(), "measure"),
        (glossary.starter_time_adjectives(), "date"),
    ):
        found += [
            (replace(sense, kind="adjective", sign=sign), adjective, weakness + (0.1 if kind == "date" else 0))
            for adjective, (sign, implied) in adjectives.items()
            for sense, weakness in meanings(implied, kind)
        ]
    # Where nothing is called an order or a sale, goods are still ordered and sold on the lines that price them.
    taken = {word for _, word, _ in found}
    found += [
        (Sense("noun", entity, verb=True), verb, 0.3)
        for verb in nouns("line_verbs")
        if not lexicon.meanings(verb) and not any(lemma(word) == lemma(verb) for word in taken)
        for entity in lexicon.catalog.entities
        if lexicon.schema.header(entity) and lexicon.schema.amount(entity)
    ]
    found += [  # A thing is as old as its own date says. A person is not.
        (Sense("adjective", entity, declared.time, sign=-1), word, 0.35)
        for word in nouns("aged")
        for entity, declared in lexicon.catalog.entities.items()
        if declared.time and not lexicon.schema.is_people(entity) and not lexicon.schema.called(entity, "birth")
        if lexicon.schema.kind(entity, declared.time) == "date" and not declared.fields[declared.time].ahead
    ]
    found += [
        (Sense("adjective", time.entity, time.field, sign=sign), adjective, 0.45)
        for adjective, (sign, implied) in glossary.starter_time_adjectives().items()
        if adjective.isascii() and not set(implied).isdisjoint(nouns("any_date"))
        for time in lexicon.generic["when"]
        if lexicon.schema.is_event(time.entity)
    ]
    found += [
        (replace(sense, kind="measure", sign=0), question, weakness / 2)
        for sense, word, weakness in found
        for question in nouns("how_adjective")
        if sense.kind == "adjective" and question.endswith(word)
    ]
    for sense, word, weakness in found:
        lexicon.add(sense, lexicon.plain([word]), weakness)
