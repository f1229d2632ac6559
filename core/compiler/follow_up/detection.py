"""Whether a sentence leans on the one before it."""

from core.compiler.bind.state import is_figure
from core.compiler.grammar import nouns
from core.compiler.phrase import THINGS, Phrase, Sentence, Unclear
from core.compiler.reading import Previous
from core.compiler.schema import Schema
from core.errors import note

LEADING = ("follow", "narrow", "replace", "correct", "becomes", "any", "exclude")
NEW_ROWS = ("value", "time", "duration", "ever", "all", "each", "fresh", "rank", "sorting", "function", "said_sum")
QUESTIONS = ("wanted", "asked", "list", "which", "asking", "figure_wanted", "said_sum", "function", "rank", "share")


def pronoun(sentence: Sentence) -> Phrase | None:
    """One with nothing in its own sentence to stand for."""
    for phrase in sentence:
        if phrase.kind == "word" and phrase.has("pronoun"):
            return phrase
        if phrase.kind == "value" or (
            phrase.kind == "noun" and not phrase.is_verb and not phrase.has("asked", "anonymous")
        ):
            break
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
    if any(word.text.endswith(nouns("those")) for word in sentence.each("narrow")):
        return True
    things = [phrase for phrase in sentence if phrase.kind in THINGS or phrase.has("time", "all")]
    if len(things) == 1 and things[0].senses and things[0].senses[0].is_term and sentence.beside(things[0], 1, "de"):
        return True  # 有没有逾期的: the noun is left out.
    counts = any(sentence.near(count, 1, "is", stop=("at",)) for count in sentence.each("anonymous"))
    if counts and not sentence.first("value", "field"):
        return all(noun.is_verb or noun.has("anonymous") or noun.senses[0].is_term for noun in sentence.each("noun"))
    picks = any(word.is_chinese and sentence.beside(word, 1, "classifier") for word in sentence.each("which"))
    picks |= bool(sentence.first("which") and sentence.first("implied") and not sentence.first("field", "unit"))
    return picks and not sentence.first("noun", "value", "time")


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
    return first if first and (first.has(*LEADING, "and") or is_marked or is_phrase_only) else None


def _asks_for_a_detail(sentence: Sentence, things: list[Phrase]) -> bool:
    """ "Who is the owner?" is about a record; "Which owners are there?" is not."""
    if len(things) != 1 or not things[0].has("asked") or sentence.first("list", "rank"):
        return False
    words = [phrase for phrase in sentence if not phrase.has("comma")]
    return not sentence.first("which") or words[0].has("is", "all") or words[-1].has("de", "is", "at", "from")


def leans_on(sentence: Sentence, previous: Previous) -> bool:
    """Bare fields, right after a question about the rows that have them, are about those rows."""
    if asks_for_columns(sentence, previous):
        return True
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
    is_theirs = any(sense.entity == earlier.bound.query.entity and not sense.name for sense in fields[0].senses)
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


def needs_context(sentence: Sentence) -> bool:
    is_led = sentence.first("narrow", "correct", "replace") or any(p.is_one_of("elliptical") for p in sentence)
    return bool(
        pronoun(sentence) or (is_led and not (sentence.first("time", "value") and sentence.first("noun", "measure")))
    )


def stands_alone(sentence: Sentence) -> bool:
    """Whether what looks like a fragment can be answered with nothing before it."""
    things = [phrase for phrase in sentence if phrase.kind in THINGS]
    if any(p.has("noun", "measure") and not p.is_generic and not p.has("grouped") for p in things):
        return True
    if sentence.first("by_count") and any(p.kind == "field" and not p.is_generic for p in things):
        return not sentence.first("follow", "narrow")  # "Which carrier is used most?"
    if not any(p.senses for p in things) or sentence.first("follow", "narrow", "rank", "correct", "replace"):
        return False
    if any(p.kind == "field" and (p.tests or sentence.beside(p, 1, "split")) for p in things):
        return True
    if sentence.first("grouped") and not any(p.has("value") or p.is_verb for p in things):
        return False
    names_record = any(sense.is_record for p in things if not p.has("mine") for sense in p.senses)
    asks = sentence.first("time", "which", "list", "wanted", "anonymous", "export", "all", "grouped", "soon")
    return bool(asks or names_record or len(things) > 1)


def no_context(sentence: Sentence) -> Unclear:
    word = pronoun(sentence)
    return Unclear(note("ask.who_is_meant", word=word.said) if word else note("ask.subject"), certain=bool(word))
