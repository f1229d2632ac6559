"""Sentences that ask for rows to be updated or deleted."""

from dataclasses import replace
from datetime import timedelta
from itertools import pairwise, takewhile

from core.compiler.bind import Setting, bind, reference
from core.compiler.choices import Choices
from core.compiler.follow_up.detection import pronoun
from core.compiler.parse import parse
from core.compiler.phrase import THINGS, Phrase, Sentence, Unclear, unplaced
from core.compiler.reading import Previous, Reading
from core.compiler.senses import Sense
from core.errors import Refused, note
from core.language.phones import find_phones
from core.plan import query as q
from core.plan.steps import Change

ASKING = (
    "how",
    "how_many",
    "how_much",
    "which",
    "who",
    "when",
    "each",
    "grouped",
    "share",
    "chart",
    "identity",
    "figure_wanted",
)
NEW_VALUES = ("value", "number", "time", "literal", "me", "empty")


def is_command(phrase: Phrase, before: list[Phrase], after: list[Phrase]) -> bool:
    """Whether a verb tells the bot to do something, rather than describes rows."""
    if any(
        p.kind == "word"
        and p.has(*ASKING)
        and not p.has("that", "unit", "measure_unit", "all")
        and not (p.has("each") and not p.is_chinese)
        for p in (*before, *after)
    ):
        return False
    if phrase.has("contains") and before and before[-1].has("within", "field"):
        return False
    clause = before[max((n + 1 for n, p in enumerate(before) if p.has("comma")), default=0) :]
    if not phrase.is_chinese:
        return all(
            (p.soft and not p.has("list", "is", "has")) or p.has("then") for p in clause
        ) and not phrase.text.endswith(("ed", "ing", "s"))
    if any(p.has("list") and p.kind == "word" for p in (*before, *after)) or any(
        p.has("asking") and not any(b.text in ("把", "帮我", "帮忙") for b in before) for p in after
    ):
        return False
    if (after and after[0].has("de")) or (
        before and (before[-1].text in ("已", "已经", "被", "待") or before[-1].has("no", "not", "is"))
    ):
        return False
    if any(
        first.has("de") and second.has("measure", "money", "function") for first, second in pairwise(after)
    ) and not any(p.has("becomes") for p in (phrase, *after)):
        return False  # It describes the rows whose total is wanted.
    if phrase.has("becomes") and _closes_a_description(after):
        if before and before[-1].kind == "value":
            raise Unclear(note("ask.no_history", word=phrase.said), certain=True)
        return False
    is_last = all(p.soft for p in after) or phrase.has("becomes")
    is_first = all(p.soft for p in clause) and not (
        after
        and after[0].kind == "noun"
        and len([p for p in after if not p.soft]) == 1
        and not phrase.has("delete", "wipe")
    )
    return is_last or is_first or any(p.text in ("把", "将") for p in before) or any(p.text == "给" for p in after[:1])


def _closes_a_description(after: list[Phrase]) -> bool:
    """In 转给李娜的客户 the verb says which rows."""
    if len(after) < 3 or not (after[0].has("value") and after[1].has("de") and after[2].has("noun")):
        return False
    return not after[2].senses[0].is_link and all(s.entity != after[2].senses[0].entity for s in after[0].senses)


def _is_forbidden(sentence: Sentence, verb: Phrase) -> bool:
    """In "don't transfer X" the denial is of the command. Taken for one of X, it would select every other row."""
    for word in (p for p in sentence.walk(verb, -1) if p.is_one_of("forbidding")):
        between = sentence.between(word, verb)
        if not word.is_chinese:
            if not between and all(p.soft for p in sentence.walk(word, -1)):
                return True
        elif any(p.is_one_of("fronting") for p in takewhile(lambda p: p.soft, between)) or (
            all(p.soft for p in between) and not any(p.has("de") for p in sentence.walk(verb, 1))
        ):
            return True
    return False


def command_of(sentence: Sentence) -> Phrase | None:
    for step in sentence.each("growth"):
        if sentence.beside(step, 1, "number") and any(word.is_one_of("request") for word in sentence):
            raise Unclear(note("ask.relative", word=step.said), certain=True)
    for phrase in sentence.each("write", "delete", "wipe", "becomes", "update"):
        if _is_forbidden(sentence, phrase):
            raise Unclear(note("ask.told_not_to", word=phrase.said), certain=True)
        place = sentence.place(phrase)
        if is_command(phrase, sentence.phrases[:place], sentence.phrases[place + 1 :]):
            if (
                phrase.has("update")
                and not any(p.has("to", "becomes", "write") or p.text == "as" for p in sentence)
                and phrase.text not in ("mark", "make")
            ):
                if phrase.is_chinese and any(s.is_record for p in sentence.each("value") for s in p.senses):
                    raise Unclear(note("ask.new_value"))
                continue
            return phrase
        if phrase.kind == "write":
            raise unplaced(phrase)
        is_fronted = any(p.is_one_of("fronting") for p in sentence.walk(phrase, -1))
        if phrase.has("handing") and is_fronted and not any(p.has("de", "asking") for p in sentence.walk(phrase, 1)):
            raise Unclear(note("ask.which_rows"), certain=True)
    return None


def read_change(
    sentence: Sentence, command: Phrase, setting: Setting, choices: Choices, previous: Previous
) -> Reading | None:
    """None when it turns out to correct the question before: "make it last month"."""
    if command.has("wipe"):
        named = [sense.entity for noun in sentence.each("noun") for sense in noun.senses[:1] if not sense.is_link]
        if not named:
            raise Refused(note("denied.wipe"))
        # A delete with no condition is always refused, and that refusal names the catalog's safe alternative.
        return Reading(sentence, None, Change(entity=named[-1], op="delete"))
    sentence = Sentence(list(sentence.phrases), sentence.chinese)
    verb = sentence.first("write")
    settings = [] if command.has("delete") else _settings(sentence, command)
    is_bare = not any(p.kind in THINGS or p.has("pronoun", "me") for p in sentence)
    is_rereading = (
        not any(p.kind in THINGS or p.has("pronoun") for p in sentence.walk(command, -1))
        if command in sentence.phrases
        else False
    )
    if is_rereading and command.has("becomes") and not settings:
        return None
    if command.has("replace") and not settings:
        return None
    if (
        is_bare
        and command.has("becomes", "update")
        and not (command.has("handing") and command.is_chinese)
        and not any(field for field, _ in settings)
    ):
        settings = _answering(settings, command, previous())
        if not settings:
            return None
    sentence.drop(*(p for p in sentence.each("write", "delete", "update", "becomes") if p.kind in ("word", "write")))
    selection = _selection(sentence, setting, previous, is_bare)
    if (rank := selection.first("rank")) and not rank.has("by_time") and not selection.first("key"):
        raise Unclear(note("ask.which_rows"), certain=True)  # "The first three" by what?
    bound = bind(selection, setting, choices)
    query = bound.query
    if not bound.members or bound.members.kind != "noun" or any(p.functions and not p.tests for p in selection):
        raise Unclear(note("ask.which_rows"))
    is_plain = bound.members.entity == query.entity and not query.limit and not query.having
    entity, where = bound.members.entity, query.where if is_plain else (bound.members.where,)
    _refuse_doubtful_rows(selection, command, settings)
    values: dict[str, q.Raw] = {}
    labels: dict[str, str] = {}
    writes = [setting.viewer.catalog.writes[s.name or ""] for s in (verb.senses if verb else ()) if s.entity == entity]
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
    if not settings and not command.has("delete"):
        fixed = [write for write in writes if write.sets]
        if not fixed:
            raise Unclear(
                note("ask.new_value" if writes or not verb else "ask.cannot_do", word=command.said, entity=entity)
            )
        values = dict(fixed[0].sets)
    op = "delete" if command.has("delete") else "update"
    change = Change.model_validate({"entity": entity, "op": op, "where": where, "values": values, "labels": labels})
    return Reading(selection, bound, change, follows=is_bare or selection.first("reference") is not None)


def _refuse_doubtful_rows(selection: Sentence, command: Phrase, settings: list[tuple[Phrase | None, Phrase]]) -> None:
    if _leaves_the_choice_open(selection):
        raise Unclear(note("ask.which_rows"), certain=True)
    for (_, first), (_, second) in pairwise(settings):
        if any(first.start < value.start < second.start for value in selection.each("value")):
            raise Unclear(note("ask.one_change"), certain=True)  # Each new value has rows of its own.
    for field in selection.each("field", "measure", "date") if command.has("delete") else ():
        if field.is_bare and not field.is_verb and not selection.first("time"):
            raise Unclear(note("ask.delete_field", word=field.said), certain=True)


def _leaves_the_choice_open(selection: Sentence) -> bool:
    """ "Cancel some pending orders" does not mean all of them."""
    opening = list(takewhile(lambda phrase: phrase.kind == "word" and not phrase.has("all"), selection))
    opening += [word for de in selection.each("de") if (word := selection.beside(de, 1))]
    is_named = any(p.sense and p.sense.is_record and not p.route for p in selection)
    return any(word.is_one_of("indefinite") for word in opening) and not is_named and not selection.first("rank")


def _settings(sentence: Sentence, command: Phrase) -> list[tuple[Phrase | None, Phrase]]:
    """Takes each "FIELD becomes VALUE" out of the sentence."""
    found = []
    joints = list(sentence.each("becomes"))
    if not sentence.chinese or not joints:
        joints = [
            p for p in sentence.walk(command, 1, clause=False) if p.has("to") or p.text in ("as", "给", "为", "成")
        ]
    if not joints and command.text in ("mark", "make"):
        last = [p for p in sentence if not p.soft][-1]
        joints = [sentence.phrases[sentence.place(last) - 1]] if last.kind == "value" else []
    for joint in joints:
        value = sentence.near(joint, 1, *NEW_VALUES)
        if value is None or joint not in sentence.phrases:
            continue
        joiner = sentence.beside(value, 1, "or", "and")
        if joiner and (joiner.has("or") or sentence.near(joiner, 1, *NEW_VALUES)):
            raise Unclear(note("ask.new_value"), certain=True)  # A field holds one.
        trailing = sentence.beside(value, 1, "noun", "field")
        fields = [
            p
            for p in sentence.walk(joint, -1)
            if p.has("field", "measure", "date", "money") or (p.senses and p.senses[0].is_link and p.kind == "noun")
        ]
        fields = [
            p
            for p in fields
            if not p.is_verb
            and not sentence.near(p, 1, "cmp", "value", stop=("becomes", "to", "of", "at", "de"))
            and not p.soft
        ]
        field = fields[0] if fields else None
        if (
            field
            and sentence.chinese
            and sentence.near(joint, -1, *THINGS, "money", over=("update", "write")) is not field
        ):
            field = None
        found.append((field, value))
        sentence.drop(field, value, trailing, joint if joint.kind == "word" else None)
    return found


def _answering(
    settings: list[tuple[Phrase | None, Phrase]], command: Phrase, previous: Reading | None
) -> list[tuple[Phrase | None, Phrase]]:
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


def _selection(sentence: Sentence, setting: Setting, previous: Previous, is_bare: bool) -> Sentence:
    for every in sentence.each("each"):
        every.marks, every.soft = {"all": ""}, True
    parse(sentence, setting.vocabulary)
    word = pronoun(sentence)
    if word or is_bare:
        earlier = previous()
        if not earlier or not earlier.bound or not earlier.bound.members:
            raise Unclear(note("ask.which_rows"), certain=True)
        these = reference(earlier.bound, 0, word.text if word else "")
        del these.marks["qualifier"]
        sentence.drop(word)
        sentence.phrases.append(these)
    return sentence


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
