"""The words for one field, and for its codes."""

from dataclasses import replace

from core.catalog.entities import Field
from core.catalog.model import is_chinese
from core.compiler.aliases import (
    LEADING_PART,
    SYNONYM,
    Alias,
    leading_verb,
    parts_of,
    without_prefix,
    without_suffix,
)
from core.compiler.grammar import is_a, is_participle, lemma, nouns, suggests
from core.compiler.senses import Sense
from core.compiler.vocabulary.lexicon import STAND_IN, Lexicon
from core.language.normalise import fold
from core.plan import query as q


def add_field(lexicon: Lexicon, entity: str, name: str, field: Field, entity_names: list[str]) -> None:
    schema = lexicon.schema
    sense, names = schema.field_sense(entity, name), list(map(fold, schema.names(entity, name)))
    if name in schema.deletion_marks(entity):
        said = (alias for text in names for alias in lexicon.aliases.of_field(text, entity_names))
        lexicon.add(
            Sense("absent", entity),
            ((text, 0) for text, _ in said if any(own.startswith(text) for own in names)),
            0.3,
        )
        return
    if field.link:
        # The word for the other entity means that entity; routes find the link.
        theirs = {lemma(fold(other)) for other in schema.names(field.link.to)}
        raw = [text for text in names if suggests([text], "identifier")]
        lexicon.add(replace(sense, kind="field"), lexicon.plain(raw), 0.05)
        # "Shop visited" tells what a row is: a visit.
        done = [
            text for text in names if " " in text and text.endswith("ed") and lemma(text.rpartition(" ")[0]) in theirs
        ]
        lexicon.add(Sense("noun", entity), lexicon.plain(text.rpartition(" ")[2] for text in done), 0.15)
        raw += done
        owners = filter(None, (without_prefix(text, "belonging") for text in names))
        lexicon.add(sense, lexicon.plain(prefix + text for text in owners for prefix in nouns("belonging")), 0.06)
        names = [text for text in names if lemma(text) not in theirs and text not in raw]
    if schema.yes(entity, name) is not None:
        names = [(without_prefix(text, "flag_prefix") or text) if text.isascii() else text for text in names]
    if (
        sense.kind == "measure"
        and field.type != "money"
        and suggests(names, "stock")
        and not suggests(names, "threshold")
    ):
        lexicon.add(Sense("value", entity, name, values=(0,)), lexicon.plain(nouns("none_left")), 0.1)
    if unit := schema.time_unit(entity, name):
        lexicon.generic["length"].append(replace(sense, generic=True))
        lexicon.add(
            replace(sense, generic=not any(text.startswith(f"{unit}s ") for text in names)),
            lexicon.plain(
                text
                for text in nouns(f"in_{unit}s")[:]
                if text.isascii() and len(text) > 3 and unit in ("minute", "hour")
            ),
            0.15,
        )
    if sense.kind == "field" and (field.codes or field.linkable) and not suggests(names, "category"):
        kinds = (f"{text} {nouns('category')[1]}" for text in names if text.isascii())
        lexicon.add(sense, lexicon.plain(kinds), 0.15)  # The "shipping type" is the shipping.
    if sense.kind == "measure" and suggests(names, "opinion"):
        lexicon.add(sense, lexicon.plain(text + nouns("rating_unit")[0] for text in filter(is_chinese, names)), 0.05)
    if field.type == "money" and suggests(names, "paid_once"):
        lexicon.add(replace(sense, verb=True, inferred=True), lexicon.plain(nouns("buying")), 0.1)
    if field.holds == "phone":
        lexicon.add(sense, lexicon.plain(nouns("phone_words")), 0.22)
        lexicon.add(sense, lexicon.plain(nouns("phone_word")), 0.2)
    if sense.kind == "measure" and any(text in nouns("headcount") for text in names):
        lexicon.add(sense, lexicon.plain(nouns("workforce")), STAND_IN)
    if sense.kind == "date":
        _add_date_verbs(lexicon, sense, field)
    if field.ahead:
        lexicon.add(replace(sense, verb=True, generic=True), lexicon.plain(nouns("due")), 0.15)
    # Where a comment names the field in Chinese, half of its English name is not worth translating:
    # the "leave" of leave_date is no 休假.
    is_translated = not any(map(is_chinese, names))
    aliases = [
        (alias, weakness)
        for text in names
        for alias, weakness in lexicon.aliases.of_field(text, entity_names)
        if is_translated or is_chinese(text) or alias.isascii() or weakness <= SYNONYM + 0.05
    ]
    aliases += [alias for text in names for alias in lexicon.aliases.of_sort(text, field.type)]
    aliases = [
        (text, weakness) for text, weakness in aliases if not weakness or lemma(text) not in lexicon.entity_words
    ]
    aliases = [
        alias for alias in aliases if sense.kind == "measure" or not alias[0].startswith(nouns("counting_prefix"))
    ]
    if deeds := _deeds_in(lexicon, entity, field, names):
        aliases = [alias for alias in aliases if alias[0] not in deeds]
        lexicon.add(Sense("noun", entity, verb=True), lexicon.plain(deeds), 0.1)
    if sense.kind == "field":
        aliases = _without_owners(lexicon, sense, names, aliases)
    aliases = [alias for alias in aliases if not alias[0].partition(" ")[0].isdigit()]
    aliases = [(text, weakness + 0.1 * (lemma(text) in lexicon.entity_words)) for text, weakness in aliases]
    if suggests(names, "unit_cost"):  # A bare "price" is what it sells for.
        aliases = [
            (text, weakness + 0.2 * (weakness > 0 and text in nouns("bare_price"))) for text, weakness in aliases
        ]
    lexicon.add(
        sense,
        aliases,
        0.05
        if field.link
        else 0.15
        if (schema.yes(entity, name) is not None and not any(map(is_chinese, names))) or field.type == "boolean"
        else 0,
    )
    shared = [verb for verb in field.verbs if field.link and lemma(fold(verb)) in lexicon.entity_words]
    lexicon.add(replace(sense, verb=True), lexicon.said(verb for verb in field.verbs if verb not in shared))
    lexicon.add(replace(sense, verb=True), lexicon.plain(shared), 0.1)
    if sense.kind == "date":
        for verb in filter(None, (without_suffix(text, "time_suffix") for text in names)):
            forms = lexicon.said if is_translated or is_chinese(verb) else lexicon.plain_and_english
            lexicon.add(replace(sense, verb=True), forms([verb]), 0.05)
            lexicon.add(replace(sense, verb=True), lexicon.said(parts_of(verb)[1:][-1:]), 0.3)
    for paper in filter(None, (without_suffix(text, "expiry_suffix") for text in names if field.ahead)):
        lexicon.add(sense, lexicon.plain(nouns("expiry_suffix")), 0.1)
        if lemma(paper) not in lexicon.entity_words:  # 许可证到期 is the one field 经营许可证到期日.
            lexicon.add(sense, lexicon.plain([paper, *(part for part in parts_of(paper)[1:][-1:] if part[1:])]), 0.3)
    if field.link or field.holds == "person":
        verbs = filter(None, (without_suffix(text, "doer_suffix") for text in names))
        lexicon.add(replace(sense, verb=True), lexicon.plain([*verbs, *filter(None, map(what_they_do, names))]), 0.2)
    for text in (text for text in names if text.endswith("ed by")):
        lexicon.add(sense, lexicon.plain(text.removesuffix("ed by") + ending for ending in ("er", "or")), 0.2)
    if field.link and field.link.to != entity and is_a(schema.names(field.link.to), "staff"):
        lexicon.add(
            replace(sense, verb=True), lexicon.plain(nouns("in_charge")), 0.12 + 0.1 * field.link.only_when_named
        )
    if field.link and field.link.to == entity and schema.is_people(entity):
        lexicon.add(replace(sense, verb=True), lexicon.plain(nouns("reporting")), 0.05)
    if field.holds == "person" and not field.link and name not in lexicon.catalog.entities[entity].label:
        if suggests(names, "record_keeper"):  # Who typed a row in is not who bought, came or called.
            lexicon.add(replace(sense, verb=True), lexicon.plain(nouns("keying_in") * suggests(names, "creator")), 0.1)
        else:
            lexicon.generic["who"].append(replace(sense, generic=True, weakness=0.35))
    if field.type == "money" and suggests(names, "price"):
        lexicon.add(
            sense,
            lexicon.plain(nouns("what_price")),
            0.2 + 0.1 * schema.is_event(entity) + 0.1 * suggests(names, "unit_cost"),
        )
    for end in ("origin", "destination") if sense.kind == "field" and suggests(names, "place") else ():
        lexicon.add(sense, lexicon.plain(nouns(f"{end}_name") * any(n.startswith(nouns(end)) for n in names)), 0.1)
    if field.holds == "remark":
        lexicon.generic["matter"].append(replace(sense, generic=True))
    if field.type == "money":
        lexicon.generic["money"].append(replace(sense, generic=True, weakness=0.45))
    if sense.kind == "measure" and name == lexicon.catalog.entities[entity].amount:
        _lend_to_lines(lexicon, entity, aliases)
    _add_codes(lexicon, entity, name, field)
    if field.type == "boolean":
        _add_flag(lexicon, entity, name, names)


def _add_codes(lexicon: Lexicon, entity: str, name: str, field: Field) -> None:
    for stored, labels in field.codes.items():
        code = Sense("value", entity, name, values=(_stored(field, stored),))
        lexicon.add(code, (alias for label in labels for alias in lexicon.aliases.of_code(fold(label))))
        lexicon.add(
            code, [(fold(stored), 0.3)] if stored.isalpha() and stored not in "YN" and field.type == "text" else []
        )


def _add_flag(lexicon: Lexicon, entity: str, name: str, names: list[str]) -> None:
    flags = [without_prefix(text, "flag_prefix") or text for text in names]
    yes = Sense("value", entity, name, values=(True,))
    lexicon.add(yes, (alias for flag in flags for alias in lexicon.aliases.of_code(flag)), 0.02)
    for flag in filter(str.isascii, flags):
        lexicon.add(yes, lexicon.plain(f"{flag} {on}" for on in nouns("switched_on")), 0.05)
        off = lexicon.plain(f"{flag} {off}" for off in nouns("switched_off"))
        lexicon.add(replace(yes, values=(False,)), off, 0.05)
        if flag.count(" ") == 1 and flag.split()[0].endswith("s"):  # "Needs permit" is "need a permit".
            lexicon.add(yes, lexicon.plain(flag.replace(" ", f" {lead} ") for lead in nouns("article")), 0.05)
        if is_participle(flag) and flag.count(" ") == 1:  # "Deposit waived" is also "waived the deposit".
            thing, deed = flag.split()
            lexicon.add(yes, lexicon.plain([f"{deed} {thing}", f"{deed} the {thing}"]), 0.05)
    opposite = (f"{prefix} {flag}" for flag in flags for prefix in nouns("opposite_prefix") if flag.isascii())
    lexicon.add(replace(yes, values=(False,)), lexicon.plain(opposite), 0.02)
    needs = (without_prefix(text, "needing") or without_suffix(text, "needed") for text in flags)
    for need in filter(None, needs):
        needing = (f"{verb} {article}{need}" for verb in nouns("needing") for article in ("", "a ", "an "))
        lexicon.add(yes, lexicon.plain(needing), 0.05)
    for part in filter(None, (without_prefix(text, "having_prefix") for text in names)):
        lexicon.add(yes, lexicon.plain([part]), 0.25)
        lexicon.add(replace(yes, values=(False,)), lexicon.plain(f.format(part) for f in nouns("free_of")), 0.05)


def _deeds_in(lexicon: Lexicon, entity: str, field: Field, names: list[str]) -> list[str]:
    """A row that has a 配送司机 is a 配送, where that is its only link to them."""
    if not field.link or not lexicon.schema.is_event(entity) or not lexicon.schema.is_people(field.link.to):
        return []
    links = [own.link.to for own in lexicon.catalog.entities[entity].fields.values() if own.link]
    return list(filter(None, map(leading_verb, names))) if links.count(field.link.to) == 1 else []


def _add_date_verbs(lexicon: Lexicon, date: Sense, field: Field) -> None:
    deed = replace(date, verb=True)
    for verb in map(fold, field.verbs):
        if verb in nouns("payment_verb"):
            lexicon.add(deed, lexicon.plain(nouns("collecting")), 0.2)
        if is_participle(verb) and verb.count(" ") == 1:  # "Lease signed" is also "signed the lease".
            thing, done = verb.split()
            lexicon.add(deed, lexicon.plain(f"{done} {lead}{thing}" for lead in ("", "the ", "a ", "their ")), 0.05)


def _without_owners(lexicon: Lexicon, sense: Sense, names: list[str], aliases: list[Alias]) -> list[Alias]:
    """The first half of "ticket type" or "product name" is not that field.

    In a label it is a word for the entity. Elsewhere it may only lean on a value, as in "VIP tickets".
    """
    owners = [short for name in names if (short := without_suffix(name, "name"))]
    if sense.field in lexicon.catalog.entities[sense.entity].label:
        lexicon.add(
            Sense("noun", sense.entity), ((text, 0.15) for text in owners if lemma(text) not in lexicon.entity_words)
        )
        aliases = [alias for alias in aliases if alias[0] not in owners]
    lexicon.add(replace(sense, verb=True), ((text, 0.25) for text, weakness in aliases if weakness == LEADING_PART))
    return [alias for alias in aliases if alias[1] < LEADING_PART]


def _lend_to_lines(lexicon: Lexicon, header: str, aliases: list[Alias]) -> None:
    for step in lexicon.schema.routes.steps.get(header, ()):
        if step.down and lexicon.schema.routes.link(step).part_of and (amount := lexicon.schema.amount(step.owner)):
            lexicon.add(amount, aliases, 0.15)


def what_they_do(name: str) -> str | None:
    """An inspector inspects, and a rental is rented."""
    name = name.removesuffix("s")
    return name[:-2] if name.isascii() and len(name) > 5 and name.endswith(("er", "or", "al")) else None


def _stored(field: Field, text: str) -> q.Raw:
    if field.type == "boolean":
        return text == "true"
    return int(text) if field.type == "integer" and text.lstrip("-").isdigit() else text
