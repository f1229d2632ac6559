"""Which field gets which value in a change."""

from dataclasses import replace
from datetime import timedelta

from core.catalog.access import Write
from core.compiler.bind import Bound, Setting
from core.compiler.choices import Choices
from core.compiler.phrase import THINGS, Phrase, Sentence, Unclear, unplaced
from core.compiler.reading import Reading
from core.compiler.senses import Sense
from core.errors import Refused, note
from core.language.phones import find_phones
from core.plan import query as q

NEW_VALUES = ("value", "number", "time", "literal", "me", "empty")


Settings = list[tuple[Phrase | None, Phrase]]  # Each field, where it is named, with its new value.


def take_settings(sentence: Sentence, command: Phrase) -> Settings:
    """Takes each "FIELD becomes VALUE" out of the sentence."""
    found = []
    for joint in _joints(sentence, command):
        value = sentence.near(joint, 1, *NEW_VALUES)
        if value is None or joint not in sentence.phrases:
            continue
        joiner = sentence.beside(value, 1, "or", "and")
        if joiner and (joiner.has("or") or sentence.near(joiner, 1, *NEW_VALUES)):
            raise Unclear(note("ask.new_value"), certain=True)  # A field holds one.
        field = _field_before(sentence, joint)
        found.append((field, value))
        sentence.drop(field, value, sentence.beside(value, 1, "noun", "field"), joint if joint.kind == "word" else None)
    return found


def _joints(sentence: Sentence, command: Phrase) -> list[Phrase]:
    """The words after which a new value stands."""
    joints = list(sentence.each("becomes"))
    if not sentence.chinese or not joints:
        joints = [p for p in sentence.walk(command, 1, clause=False) if p.has("to") or p.is_one_of("resulting")]
    if not joints and command.is_one_of("without_joint"):
        last = [p for p in sentence if not p.soft][-1]
        joints = [sentence.phrases[sentence.place(last) - 1]] if last.kind == "value" else []
    return joints


def _field_before(sentence: Sentence, joint: Phrase) -> Phrase | None:
    for phrase in sentence.walk(joint, -1):
        is_link = phrase.kind == "noun" and phrase.senses and phrase.senses[0].is_link
        if not (phrase.has("field", "measure", "date", "money") or is_link) or phrase.is_verb or phrase.soft:
            continue
        if not sentence.near(phrase, 1, "cmp", "value", stop=("becomes", "to", "of", "at", "de")):
            touches = sentence.near(joint, -1, *THINGS, "money", over=("update", "write")) is phrase
            return phrase if touches or not sentence.chinese else None
    return None


def field_looked_up(settings: Settings, command: Phrase, previous: Reading | None) -> Settings:
    """After a look-up of one field, "change it to X" means that field."""
    if not previous or not previous.bound or len(settings) != 1:
        return []
    shown = [
        p for p in previous.sentence if p.sense and p.sense.field and p.kind != "value" and p.is_bare and not p.is_verb
    ]
    is_lookup = len(shown) == 1 and any(p.sense and p.sense.is_record and not p.route for p in previous.sentence)
    value = settings[0][1]
    is_other_record = any(s.is_record and s.entity == previous.bound.query.entity for s in value.senses)
    if not is_lookup or is_other_record or (value.kind == "time" and shown[0].kind != "date"):
        return []
    return [(replace(shown[0], senses=(shown[0].meant,)), value)]


def new_values(
    entity: str, settings: Settings, writes: list[Write], bound: Bound, setting: Setting, choices: Choices
) -> tuple[dict[str, q.Raw], dict[str, str]]:
    """Each field's value, and the names of those values that are records."""
    values: dict[str, q.Raw] = {}
    labels: dict[str, str] = {}
    for field, value in settings:
        name, sense = _assignment(entity, field, value, [n for write in writes for n in write.fields], setting, choices)
        if name in values:
            raise Unclear(note("ask.one_change"), certain=True)
        try:
            sense = setting.records.one(sense, value.said) if sense.is_record else sense
        except (Unclear, Refused) as trouble:
            bound.trouble = bound.trouble or trouble
        values[name] = sense.values[0]
        labels |= {name: sense.labels[0]} if sense.labels else {}
    return values, labels


def _assignment(
    entity: str, field: Phrase | None, value: Phrase, likely: list[str], setting: Setting, choices: Choices
) -> tuple[str, Sense]:
    schema = setting.vocabulary.schema
    declared = schema.entities[entity].fields
    senses = field.senses or setting.vocabulary.generic["money"] if field else ()
    named = {
        s.field: s.weakness
        for s in senses
        if s.entity == entity and s.field and ((field and field.kind != "word") or s.generic)
    }
    named = {name: weakness for name, weakness in named.items() if weakness <= min(named.values()) + 0.1}
    if field and not named:
        raise unplaced(field)
    if not field and value.kind in ("number", "time", "literal"):
        amount = schema.entities[entity].amount
        named = dict.fromkeys(likely or ([amount] if value.kind == "number" and amount else []), 0.2)
    options: list[tuple[float, tuple[str, Sense]]] = []
    for name in named or declared:
        link = declared[name].link
        cost = named.get(name, 0 if name in likely else 0.1)
        for sense in value.senses:
            if link and sense.is_record and sense.entity == link.to:
                options.append(
                    (cost + sense.weakness + 0.3 * link.only_when_named + 0.2 * (link.to == entity), (name, sense))
                )
            elif (sense.entity, sense.field) == (entity, name) and not sense.is_record:
                options.append((cost + sense.weakness, (name, sense)))
        if name in named and not link and not declared[name].codes:
            raw = raw_value(value, entity, name, setting)
            if raw is not None or value.has("empty"):
                options.append((cost + 0.05, (name, Sense("value", entity, name, (raw,)))))
    if not options:
        raise Unclear(note("ask.bad_value", word=value.said, entity=entity), value.said)
    return choices.pick(options)


def raw_value(value: Phrase, entity: str, name: str, setting: Setting) -> q.Raw:
    field = setting.vocabulary.schema.field(entity, name)
    if value.has("empty"):
        return None
    if field.holds == "phone":
        phones = find_phones(value.text, setting.viewer.catalog.changes.phone_region)
        if not phones or not phones[0].valid:
            raise Unclear(note("ask.bad_phone", word=value.said), value.said, certain=True)
        return phones[0].number
    if field.type == "text":
        return value.said
    if field.type in ("date", "datetime"):
        period = value.time and (value.time.ahead if field.ahead else value.time.period)
        is_day = period and period.start and period.end == period.start + timedelta(1)
        return period.start.isoformat() if period and period.start and is_day else None
    return setting.vocabulary.schema.in_multiples(field, value.number.value) if value.number else None
