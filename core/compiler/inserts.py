"""Sentences that add a row: a pasted contact, or a few values and "note that down"."""

from core.catalog.access import Write
from core.compiler.bind import Setting
from core.compiler.commands import ASKING
from core.compiler.grammar import nouns
from core.compiler.lattice import Lattice
from core.compiler.new_values import raw_value
from core.compiler.phrase import Phrase, Sentence, Unclear, unplaced
from core.compiler.reading import Reading
from core.compiler.senses import Sense
from core.errors import note
from core.language.contacts import read_contact
from core.language.normalise import fold
from core.language.phones import find_phones
from core.plan.query import Raw
from core.plan.steps import Change


def read_pasted_contact(text: str, lattice: Lattice, setting: Setting) -> Reading | None:
    catalog = setting.viewer.catalog
    if not lattice.having("insert") and not any(map(str.isdigit, text)):
        return None
    start, named, is_ordered = _opening(lattice)
    homes = [
        (write, held)
        for write in catalog.writes.values()
        if write.op == "insert" and {"person", "phone"} <= (held := _held(write, setting)).keys()
        if not named or write.entity in named
    ]
    rest = lattice.normalised.original(start, len(lattice.text))
    has_phone = bool(find_phones(rest, catalog.changes.phone_region))
    if (
        not homes
        or not (has_phone or (is_ordered and named and len(rest) > 4))
        or _is_about_something_else(lattice, start, is_ordered)
    ):
        return None
    contact = read_contact(rest, catalog.changes.phone_region)
    if contact is None or not (contact.person or (contact.organisation and is_ordered)):
        return None
    if contact.phone and not contact.phone_valid:
        raise Unclear(note("ask.bad_phone", word=contact.phone), contact.phone)
    write, held = homes[0]
    values: dict[str, Raw] = {held[part]: said for part in held if (said := getattr(contact, part, None))}
    if unkept := [
        said for part in ("email", "remark", "organisation") if part not in held and (said := getattr(contact, part))
    ]:
        if "remark" not in held:
            raise Unclear(note("ask.unplaced", word=unkept[0]))
        values[held["remark"]] = " ".join([str(values.get(held["remark"], "")), *unkept]).strip()
    labels = {}
    for sense in lattice.stored.find(fold(contact.organisation or "")):
        link = _link_to(write, sense, setting)
        if link and len((seen := setting.records.visible(sense)).values) == 1:
            values[link], labels[link] = seen.values[0], seen.labels[0]
    return Reading(Sentence([], True), None, Change(entity=write.entity, op="insert", values=values, labels=labels))


def _held(write: Write, setting: Setting) -> dict[str, str]:
    fields = setting.viewer.catalog.entities[write.entity].fields
    return {holds: name for name in reversed((*write.required, *write.fields)) if (holds := fields[name].holds)}


def _link_to(write: Write, record: Sense, setting: Setting) -> str | None:
    fields = setting.viewer.catalog.entities[write.entity].fields
    fitting = (
        name for name in (*write.required, *write.fields) if (link := fields[name].link) and link.to == record.entity
    )
    return next(fitting, None) if record.is_record else None


def _opening(lattice: Lattice) -> tuple[int, set[str], bool]:
    """Where the contact starts after "please add a lead:", the entities named there, and whether it says to add."""
    place, end, is_ordered = 0, 0, False
    named: set[str] = set()
    while True:
        starting = [p for (start, _), options in lattice.options.items() if start == place for _, p in options]
        fitting = [
            p
            for p in starting
            if p.has("insert", "space", "comma", "filler", "classifier", "has")
            or (p.kind == "noun" and not p.is_verb and not named)
        ]
        if not fitting:
            return end, named, is_ordered
        longest = [p for p in fitting if p.end == max(other.end for other in fitting)]
        place = longest[0].end
        is_ordered |= any(p.has("insert") for p in longest)
        if any(p.has("insert", "noun", "space", "comma") for p in longest):
            end = place
        named |= {s.entity for p in longest if p.kind == "noun" for s in p.senses if not s.is_link}


def _is_about_something_else(lattice: Lattice, start: int, is_ordered: bool) -> bool:
    words = [
        p
        for p in lattice.having("becomes", "identity", "who", "which", "how_many", "update", "delete", "list")
        if p.start >= start and p.kind == "word"
    ]
    if is_ordered:
        return not find_phones(lattice.text) and bool(words or lattice.having("time", "each", "by"))
    phone = find_phones(lattice.text)[0]
    return any((p.end <= phone.start and len(p.text) > 1) or (p.has("who", "identity") and p.is_chinese) for p in words)


def insert_command(sentence: Sentence) -> Phrase | None:
    if any(
        p.kind == "word" and p.has(*ASKING, "list", "cmp", "most", "top") and not p.has("that", "measure_unit")
        for p in sentence
    ):
        return None
    for word in sentence.each("insert"):
        is_placed = sentence.chinese or all(p.soft for p in sentence.walk(word, -1))
        is_plain = not word.soft and word.text not in nouns("created")
        if is_placed and not sentence.beside(word, 1, "de") and (is_plain or sentence.first("number")):
            return word
    return None


def read_insert(sentence: Sentence, setting: Setting) -> Reading:
    catalog = setting.viewer.catalog
    named = [sense.entity for noun in sentence.each("noun") for sense in noun.senses if not sense.is_link]
    write = next(
        (w for entity in reversed(named) for w in catalog.writes.values() if (w.entity, w.op) == (entity, "insert")),
        None,
    )
    if write is None:
        if not named:
            raise Unclear(note("ask.subject"))
        return Reading(sentence, None, Change(entity=named[-1], op="insert"))
    entity, declared = write.entity, catalog.entities[write.entity]
    values: dict[str, Raw] = {}
    labels: dict[str, str] = {}
    for phrase in sentence:
        before = sentence.near(phrase, -1, "field", "measure", "date")
        said = next((s.field for s in (before.senses if before else ()) if s.entity == entity), None)
        name = said or {"number": declared.amount, "time": declared.time}.get(phrase.kind)
        if phrase.kind in ("number", "time", "literal") and name and name not in values:
            values[name] = raw_value(phrase, entity, name, setting)
        elif phrase.kind == "value":
            _take_value(phrase, write, setting, values, labels)
        elif not (phrase.soft or phrase.has("insert", "money") or _names_a_part(phrase, entity, setting)):
            raise unplaced(phrase)
    missing = [name for name in write.required if values.get(name) is None and name not in write.defaults]
    if missing:
        raise Unclear(note("ask.missing", field=f"{entity}.{missing[0]}"), certain=True)
    return Reading(sentence, None, Change(entity=entity, op="insert", values=values, labels=labels))


def _take_value(phrase: Phrase, write: Write, setting: Setting, values: dict[str, Raw], labels: dict[str, str]) -> None:
    for sense in phrase.senses:
        if (link := _link_to(write, sense, setting)) and link not in values:
            record = setting.records.one(sense, phrase.said)
            values[link], labels[link] = record.values[0], record.labels[0]
            return
        if sense.entity == write.entity and sense.field and not sense.is_record:
            values[sense.field] = sense.values[0]
            return
    raise unplaced(phrase)


def _names_a_part(phrase: Phrase, entity: str, setting: Setting) -> bool:
    fields = setting.viewer.catalog.entities[entity].fields.values()
    near = {entity, *(field.link.to for field in fields if field.link)}
    return phrase.is_verb or any(sense.entity in near for sense in phrase.senses)
