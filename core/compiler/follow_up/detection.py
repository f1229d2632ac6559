"""Whether a sentence leans on the one before it."""

from core.compiler.bind.state import is_aggregate, is_figure
from core.compiler.follow_up.details import are_details_of, are_more_columns, details_in, record_in_hand
from core.compiler.follow_up.references import is_among_those, is_staff
from core.compiler.grammar import nouns, suggests
from core.compiler.phrase import THINGS, Phrase, Sentence, Unclear
from core.compiler.reading import Previous, Reading
from core.compiler.schema import Schema
from core.compiler.senses import Sense
from core.errors import note
from core.plan import query as q

LEADING = ("follow", "narrow", "replace", "correct", "becomes", "any", "exclude", "omit", "ungrouped", "unscoped")
NEW_ROWS = ("value", "time", "duration", "ever", "all", "each", "fresh", "rank", "sorting", "function", "said_sum")
QUESTIONS = ("wanted", "asked", "list", "which", "asking", "figure_wanted", "said_sum", "function", "rank", "share")


def pronoun(sentence: Sentence) -> Phrase | None:
    """One with nothing in its own sentence to stand for."""
    for opening in sentence.phrases[:1]:
        if opening.kind == "word" and opening.is_one_of("this_one") and not sentence.first("value"):
            opening.mark("pronoun")
    for phrase in sentence:
        if phrase.kind == "word" and phrase.has("pronoun"):
            return phrase
        if phrase.kind == "value" or (
            phrase.kind == "noun" and not phrase.is_verb and not phrase.has("asked", "anonymous")
        ):
            break
    if subject := _subject_pronoun(sentence):
        return subject
    closing = [p for p in sentence if not p.has("comma")][-1:]
    return (
        closing[0]
        if closing
        and closing[0].has("plural")
        and not sentence.chinese
        and not sentence.first("and", "of", "sort", "rank")
        and not any(p.has("comma") for p in sentence.phrases[:-1])
        else None
    )


def _subject_pronoun(sentence: Sentence) -> Phrase | None:
    """In "how many orders did they place", the noun before it is not what it stands for."""
    for word in sentence.each("pronoun"):
        before = list(sentence.walk(word, -1, clause=False))
        if word.kind != "word" or not before or any(p.has("comma", "and") for p in before):
            continue
        is_named = any(sense.is_record for p in before if p.kind == "value" for sense in p.senses[:1])
        is_inverted = before[0].is_one_of("inverting") and word.is_one_of("subject_pronoun")
        are_asked_for = all(p.has("asked") or p.functions or p.is_verb for p in before if p.kind == "noun")
        if is_inverted and are_asked_for and not is_named and sum(p.is_one_of("inverting") for p in before) == 1:
            return word
    return None


def is_follow_up(sentence: Sentence, schema: Schema) -> bool:
    if sentence.first("fresh"):
        return False
    if pronoun(sentence) or _asks_for_a_part(sentence):
        return True
    things = [p for p in sentence if p.kind in THINGS and p.senses and _says_which_rows(sentence, p, schema)]
    subjects = [thing for thing in things if _is_subject(sentence, thing, is_alone=len(things) == 1)]
    asks = sentence.first(*QUESTIONS) or any(phrase.functions for phrase in sentence)
    is_narrowed = sentence.first("time", "value")
    if opening := _leading_word(sentence):
        asks = asks or (opening.has("any") and opening.soft and sentence.first("time") is not None)
        is_complete = subjects and asks and (is_narrowed or not sentence.first("follow", "correct", "replace"))
        return not is_complete or (opening.has("narrow") and not sentence.first("time"))
    if not is_narrowed and (_asks_for_a_detail(sentence, things) or all(p.is_one_of("any_document") for p in things)):
        return True
    if subjects:
        sense = subjects[0].senses[0]
        is_a_field = sense.is_link or (subjects[0].kind == "measure" and sense.field is not None)
        is_worked_on = is_narrowed or sentence.first("grouped", "rank", "date") or subjects[0].functions
        return len(things) == 1 and is_a_field and not is_worked_on
    if all(sentence.first(tag) for tag in ("grouped", "time", "value")):
        return False
    looks_up = any(p.has("field", "date") and p.is_bare for p in sentence) and sentence.first("value")
    return not (things and (looks_up or (asks and len(things) + bool(sentence.first("time")) > 1)))


def _asks_for_a_part(sentence: Sentence) -> bool:
    """ "Of those …", "How many are new?" and "Which one is the biggest?"."""
    if is_among_those(sentence):
        return True
    things = [phrase for phrase in sentence if phrase.kind in THINGS or phrase.has("time", "all")]
    if len(things) == 1 and things[0].senses and things[0].senses[0].is_term and sentence.beside(things[0], 1, "de"):
        return True  # 有没有逾期的: the noun is left out.
    if leaves_out_the_noun(sentence):
        return True
    opens = any(p.is_one_of("which_several") for p in sentence.phrases[:1]) and not sentence.first("asked")
    if opens and things and all(p.is_verb or p.has("negated", "time") for p in things):
        return True  # 哪些还没下过单
    counts = any(sentence.near(count, 1, "is", stop=("at",)) for count in sentence.each("anonymous"))
    if counts and not sentence.first("value", "field"):
        return all(noun.is_verb or noun.has("anonymous") or noun.senses[0].is_term for noun in sentence.each("noun"))
    picks = any(word.is_chinese and sentence.beside(word, 1, "classifier") for word in sentence.each("which"))
    picks |= bool(sentence.first("which") and sentence.first("implied") and not sentence.first("field", "unit"))
    return picks and not sentence.first("noun", "value", "time")


def leaves_out_the_noun(sentence: Sentence) -> bool:
    """ "Which are still open?" """
    if not sentence.phrases:
        return False
    opening = sentence.phrases[0]
    asks = opening.text.startswith(nouns("which_of")) and sentence.beside(opening, 1, "is") is not None
    things = [phrase for phrase in sentence if phrase.kind in THINGS]
    are_states = all(
        p.kind == "value" or (p.kind == "noun" and not p.text.endswith("s") and p.senses[0].is_term)
        for p in things
        if p.senses
    )
    return asks and are_states and bool(things) and not sentence.first("rank")


def _says_which_rows(sentence: Sentence, thing: Phrase, schema: Schema) -> bool:
    is_people = thing.is_one_of("any_person") or (
        thing.has("person")
        and (sentence.first("value") or any(not key.is_generic and key.kind == "date" for key in sentence.each("key")))
    )
    return not thing.is_generic or bool(is_people) or len(schema.entities) == 1


def _is_subject(sentence: Sentence, thing: Phrase, is_alone: bool) -> bool:
    if thing.kind == "field" and sentence.near(thing, -1, "by_count"):
        return True  # "The commonest reason."
    if not thing.has("noun", "measure") or thing.has("grouped", "added") or thing.is_verb:
        return False
    only_sorts = thing.has("key") and thing.senses[0].field and sentence.first("sorting")
    return not only_sorts and not (is_alone and (thing.tests or thing.has("negated")))


def _leading_word(sentence: Sentence) -> Phrase | None:
    """The first real word, if the sentence is worded as a continuation."""
    first = next((p for p in sentence if not p.has("filler", "comma") or p.has(*LEADING)), None)
    is_marked = any(word.has("correct", "replace") or word.is_one_of("elliptical") for word in sentence)
    is_phrase_only = (
        first is not None and first.has("at") and not first.is_chinese and not sentence.first("comma", *QUESTIONS)
    )
    return first if first and (first.has(*LEADING, "and", "along") or is_marked or is_phrase_only) else None


def _asks_for_a_detail(sentence: Sentence, things: list[Phrase]) -> bool:
    """ "Who is the owner?" is about a record; "Which owners are there?" is not."""
    if len(things) != 1 or not things[0].has("asked") or sentence.first("list", "rank"):
        return False
    words = [phrase for phrase in sentence if not phrase.has("comma")]
    return not sentence.first("which") or words[0].has("is", "all") or words[-1].has("de", "is", "at", "from")


def leans_on(sentence: Sentence, previous: Previous, schema: Schema) -> bool:
    """Whether a sentence that could stand alone is, after this answer, about it."""
    if sentence.first("fresh"):
        return False
    return (
        asks_for_columns(sentence, previous)
        or _points_to_the_answer(sentence, previous)
        or _adds_a_figure(sentence)
        or _sorts_by_a_figure(sentence)
        or _asks_for_their_field(sentence, previous)
        or _asks_for_details(sentence, previous, schema)
        or _opens_a_group(sentence, previous, schema)
        or _ranks_by_the_figure(sentence, previous)
        or _names_no_rows(sentence, previous)
    )


def _answered(previous: Previous) -> Reading | None:
    earlier = previous()
    return earlier if earlier and earlier.bound and not earlier.change else None


def _points_to_the_answer(sentence: Sentence, previous: Previous) -> bool:
    """那个 is mostly hesitation, but not before the name of what was just shown."""
    word = next((p for p in sentence.phrases[:1] if p.is_one_of("hesitation")), None)
    noun = word and not sentence.first("value") and sentence.beside(word, 1, "noun")
    earlier = _answered(previous) if noun and noun.is_bare else None
    shown = earlier and earlier.bound and earlier.bound.members
    if not (word and noun and shown and noun.senses[0].entity == shown.entity):
        return False
    word.mark("pronoun")
    return True


def _sorts_by_a_figure(sentence: Sentence) -> bool:
    things = [phrase for phrase in sentence if phrase.kind in THINGS]
    return len(things) == 1 and things[0].has("key") and bool(sentence.first("sorting")) and not sentence.first("time")


def _adds_a_figure(sentence: Sentence) -> bool:
    things = [phrase for phrase in sentence if phrase.kind in THINGS]
    is_added = any(word.is_one_of("likewise") for word in sentence) and not sentence.first("time", "grouped")
    return is_added and bool(things) and all(is_figure(p) or p.has("qualifier") for p in things)


def _asks_for_details(sentence: Sentence, previous: Previous, schema: Schema) -> bool:
    earlier = _answered(previous) if details_in(sentence) else None
    if not earlier or not earlier.bound:
        return False
    if are_more_columns(earlier, sentence, schema):
        return True
    record, shown = record_in_hand(earlier), earlier.bound.members
    entities = [*([record.meant.entity] if record else []), *([shown.entity] if shown else [])]
    return any(are_details_of(entity, sentence, schema) for entity in entities)


def _opens_a_group(sentence: Sentence, previous: Previous, schema: Schema) -> bool:
    """ "Who is in Finance?", after a count for each department."""
    things = [p for p in sentence if p.kind in THINGS and not p.is_generic and not p.has("person")]
    values, rows = [p for p in things if p.kind == "value"], [p for p in things if p.kind != "value"]
    if (
        len(values) != 1
        or any(p.kind != "noun" or not p.is_bare for p in rows)
        or sentence.first("time", "ever", "all")
    ):
        return False
    earlier = _answered(previous)
    if not earlier or not earlier.bound or any(p.senses[0].entity != earlier.bound.query.entity for p in rows):
        return False
    if sentence.first("person") and not is_staff(earlier.bound.query.entity, schema):
        return False
    groups = [p.sense for p in earlier.sentence.each("grouped") if p.sense]
    return any(_is_one_of(sense, group, schema) for group in groups for sense in values[0].senses)


def _is_one_of(value: Sense, group: Sense, schema: Schema) -> bool:
    if group.kind != "noun":
        return (value.entity, value.field) == (group.entity, group.field)
    entity = schema.catalog.follow(group.entity, (group.field,)) if group.field else group.entity
    return value.is_record and value.entity == entity


def _ranks_by_the_figure(sentence: Sentence, previous: Previous) -> bool:
    """ "Which team has the most?" does not say of what."""
    things = [p for p in sentence if p.kind in THINGS]
    rank = sentence.first("rank")
    if not rank or rank.has("by_time") or sentence.first("key", "time") or not all(p.has("asked") for p in things):
        return False
    if any(suggests([word.text], "spending") for word in sentence.each("filler") if not word.is_chinese):
        return False  # "Who earns the most?" does.
    earlier = _answered(previous)
    return earlier is not None and any(is_figure(p) or p.has("key") for p in earlier.sentence if p.kind in THINGS)


def _names_no_rows(sentence: Sentence, previous: Previous) -> bool:
    """Only the fields of the rows in hand, to sort, split or test them by."""
    things = [p for p in sentence if p.kind in THINGS and not p.has("anonymous")]
    if not things or sentence.first("time", "ever", "all", "value") or not sentence.first("rank", "grouped"):
        return False
    if any(p.kind == "noun" and not p.is_verb and not p.senses[0].is_link for p in things if p.senses):
        return False
    if any(p.kind == "measure" and p.senses[0].name for p in things) or sentence.first("asked"):
        return False
    earlier = _answered(previous)
    root = earlier.bound.query.entity if earlier and earlier.bound else None
    return root is not None and all(p.is_one_of("how_often") or any(s.entity == root for s in p.senses) for p in things)


def _asks_for_their_field(sentence: Sentence, previous: Previous) -> bool:
    """Bare fields, right after a question about the rows that have them, are about those rows."""
    things = [p for p in sentence if p.kind in THINGS or p.has("time", "duration", "ever", "all", "fresh")]
    fields = [
        p for n, p in enumerate(things) if not p.is_verb and not any(_is_same_field(p, other) for other in things[:n])
    ]
    if len(fields) != 1 or not fields[0].has("measure", "field") or fields[0].tests or fields[0].has("grouped", "key"):
        return False
    earlier = previous()
    if not earlier or not earlier.bound or earlier.change:
        return False
    was_a_record = any(p.sense and p.sense.is_record and not p.route for p in earlier.sentence)
    own = [sense for sense in fields[0].senses if sense.entity == earlier.bound.query.entity]
    is_theirs = any(not sense.name or isinstance(sense.formula, q.Arithmetic) for sense in own)
    return is_theirs and (was_a_record or (fields[0].kind == "measure" and is_figure(fields[0])))


def asks_for_columns(sentence: Sentence, previous: Previous) -> bool:
    """ "List the name and phone" says what to show, and not of whom."""
    if not sentence.first("field") or sentence.first(*NEW_ROWS):
        return False
    things = [phrase for phrase in sentence if phrase.kind in THINGS and not phrase.has("qualifier")]
    are_columns = all(p.is_bare and not p.is_verb and (p.kind != "noun" or p.senses[0].is_link) for p in things)
    earlier = previous() if are_columns and things else None
    if not earlier or not earlier.bound or not earlier.bound.members or earlier.change:
        return False
    listed = earlier.bound.members.entity
    return all(p.is_generic or any(sense.entity == listed for sense in p.senses) for p in things)


def _is_same_field(first: Phrase, second: Phrase) -> bool:
    return (
        len({(sense.entity, sense.field) for phrase in (first, second) for sense in phrase.senses[:1]}) == 1
        and first.kind == second.kind
    )


def names_another_document(sentence: Sentence, earlier: Sentence, schema: Schema) -> bool:
    """An order's number starts a topic, unless the last question was about an order too."""
    named = {s.entity for p in sentence.each("value") for s in p.senses[:1] if s.is_record and not p.has("negated")}
    documents = {entity for entity in named if schema.is_event(entity)}
    before = {p.sense.entity for p in earlier if p.sense and p.sense.is_record}
    return bool(documents - before) and not pronoun(sentence) and not _leading_word(sentence)


def needs_context(sentence: Sentence) -> bool:
    is_led = sentence.first("narrow", "correct", "replace") or any(p.is_one_of("elliptical") for p in sentence)
    closing = [p for p in sentence if not p.has("comma")][-2:]
    if (
        len(closing) == 2
        and closing[0].has("de")
        and closing[1].is_one_of("elliptical")
        and not sentence.first(*QUESTIONS)
    ):
        return True
    if not sentence.first("noun", "value", "time") and (sentence.first("along") or _only_sorts(sentence)):
        return True
    return bool(
        pronoun(sentence) or (is_led and not (sentence.first("time", "value") and sentence.first("noun", "measure")))
    )


def _only_sorts(sentence: Sentence) -> bool:
    things = [phrase for phrase in sentence if phrase.kind in THINGS]
    return (
        bool(sentence.first("sorting") and sentence.first("by", "key"))
        and all(p.has("key") and not is_aggregate(p) for p in things)
        and not sentence.first("ranking", "list", "all")
    )


def stands_alone(sentence: Sentence) -> bool:
    """Whether what looks like a fragment can be answered with nothing before it."""
    things = [phrase for phrase in sentence if phrase.kind in THINGS]
    if any(p.has("noun", "measure") and not p.is_generic and not p.has("grouped") for p in things):
        return True
    is_by_count = sentence.first("by_count") or any(key.has("anonymous") for key in sentence.each("key"))
    if is_by_count and any(p.kind == "field" and not p.is_generic for p in things):
        return not sentence.first("follow", "narrow")  # "Which carrier is used most?"
    if not any(p.senses for p in things) or sentence.first("follow", "narrow", "rank", "correct", "replace"):
        return False
    if any(p.kind == "field" and (p.tests or sentence.beside(p, 1, "split")) for p in things):
        return True
    if sentence.first("grouped") and not any(p.has("value") or p.is_verb for p in things):
        return False
    names_record = any(sense.is_record for p in things if not p.has("mine") for sense in p.senses)
    asks = sentence.first("time", "which", "list", "wanted", "anonymous", "export", "all", "grouped", "soon", "share")
    return bool(asks or names_record or len(things) > 1)


def no_context(sentence: Sentence) -> Unclear:
    word = pronoun(sentence)
    return Unclear(note("ask.who_is_meant", word=word.said) if word else note("ask.subject"), certain=bool(word))
