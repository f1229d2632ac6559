"""Cues for a word that may be a verb, some rows, a field or a figure."""

from core.compiler.cues.surroundings import Cost, Surroundings
from core.compiler.grammar import suggests
from core.compiler.parse.operands import is_spending
from core.compiler.phrase import THINGS, Phrase


def verb(phrase: Phrase, around: Surroundings) -> Cost:
    if phrase.kind == "word" or not phrase.is_verb:
        return None
    if around.following.is_one_of("stand_in") and around.could_be("value"):
        return 1  # "The paid ones" are in that state.
    cost = 0.0
    if phrase.kind == "noun" and _asks_how_much_was_done(around) and any(m.is_verb for m in around.could_be("measure")):
        return 0.45
    if any(rival.kind in THINGS and not rival.is_verb for rival in around.rivals):
        wants_noun = around.previous.has("de", "each", "by", "classifier", "how_many", "which", "number")
        has_aspect = around.following.is_one_of("aspect") and not around.following.has("de")
        cost = 0.25 if wants_noun else -0.15 if has_aspect else 0.05
    if phrase.kind == "date":
        return cost + (0 if around.has_time and not _is_said_better_by_a_noun(phrase, around) else 0.35)
    neighbours = (*around.before[-3:], *around.after[:3])
    if not cost and phrase.kind == "field":
        return None if any(p.has("value", "who", "where", "literal", "which") for p in neighbours) else 0.6
    return cost or None


def _asks_how_much_was_done(around: Surroundings) -> bool:
    """生产了多少, with nothing after it, asks for a quantity and not for a count of records."""
    rest = [p for p in around.after if not p.has("comma")]
    return len(rest) == 2 and rest[0].is_one_of("completed") and rest[1].is_one_of("bare_question")


def _is_said_better_by_a_noun(date: Phrase, around: Surroundings) -> bool:
    """A term brings its own time, and so does the entity whose usual time this is."""
    sense = date.senses[0]
    is_usual = around.schema.entities[sense.entity].time == sense.field
    return any(
        noun.senses[0].time or (is_usual and not noun.is_verb and noun.senses[0].entity == sense.entity)
        for noun in around.could_be("noun")
    )


def counted_rows(phrase: Phrase, around: Surroundings) -> Cost:
    """ "Five jobs" are rows rather than job titles."""
    is_counted = around.previous.has("number", "cmp_after", "how_many") and phrase.text.endswith("s")
    return (
        0.5 if phrase.kind == "field" and is_counted and any(not n.is_verb for n in around.could_be("noun")) else None
    )


def different_values(phrase: Phrase, around: Surroundings) -> Cost:
    if phrase.kind != "noun" or not around.previous.has("distinct"):
        return None
    return 0.3 if any(field.senses[0].entity == phrase.senses[0].entity for field in around.could_be("field")) else None


def headcount(phrase: Phrase, around: Surroundings) -> Cost:
    if not phrase.functions or not around.before:
        return None
    senses = around.previous.senses[:1]
    return -0.5 if any(around.schema.is_people(sense.entity) and not sense.is_record for sense in senses) else 0.3


def asked_for(phrase: Phrase, around: Surroundings) -> Cost:
    if phrase.kind in ("field", "noun") and around.is_asked_for and not phrase.is_verb:
        return -0.4 if all(rival.has("field", "noun", "word", "value") for rival in around.rivals) else None
    if phrase.has("summary") and around.previous.text == "the" and around.could_be("field"):
        return 0.5
    if phrase.kind == "word" and phrase.is_one_of("ourselves") and not around.is_asked_for:
        is_a_field = around.previous.has("de", "their", "and", "classifier") or around.following.has("is", "contains")
        return None if is_a_field else -0.7
    return None


def end_of_a_span(phrase: Phrase, around: Surroundings) -> Cost:
    """In 从下单到发货要多久 both words are dates."""
    is_end = around.previous.has("from", "to") or around.following.has("to")
    if phrase.kind != "date" or not phrase.is_verb or not is_end:
        return None
    if not phrase.is_chinese:
        return -0.6 if any(p.has("how_long", "duration") for p in around.before) else None
    return (
        -0.3
        if any(p.has("how_long") or p.is_one_of("in_hours") or p.is_one_of("in_minutes") for p in around.after)
        else None
    )


def filled_in(phrase: Phrase, around: Surroundings) -> Cost:
    """In 没登记邮箱 the verb is about the field after it, and is no date."""
    is_light = phrase.kind == "date" and phrase.is_verb and any(word.soft for word in around.could_be("word"))
    return 0.7 if is_light and phrase.is_chinese and around.following.kind == "field" else None


def rows_or_total(phrase: Phrase, around: Surroundings) -> Cost:
    """A word such as "collections" names both some rows and their sum."""
    is_metric = any(not measure.is_generic and not measure.is_verb for measure in around.could_be("measure"))
    if not (is_metric and around.could_be("noun") and phrase.has("noun", "measure")):
        return None
    previous = around.previous
    wants_rows = (
        previous.has("classifier") or previous.is_one_of("one") or (previous.has("which") and previous.is_chinese)
    )
    wants_rows |= any(
        other.has("export", "newest", "single")
        or other.is_one_of("row_question")
        or (other.has("list") and other.is_chinese)
        for other in around.everything
    )
    wants_rows |= previous.has("de") and any(
        p.has("number", "cmp_after") or (p.kind == "date" and p.is_verb) for p in around.before[-2:-1]
    )
    return 0.2 if wants_rows == (phrase.kind == "measure") else 0


def count_or_quantity(phrase: Phrase, around: Surroundings) -> Cost:
    """ "The number of tickets" counts them; "the quantity issued" adds a field up."""
    if phrase.kind != "measure" or not any(rival.marks.get("function") == "count" for rival in around.rivals):
        return None
    return 0 if _has_quantity(phrase, around) else 0.45


def _has_quantity(measure: Phrase, around: Surroundings) -> bool:
    schema, before = around.schema, around.before
    earlier = [phrase for phrase in before if phrase.kind in THINGS]
    if not earlier:
        return not measure.is_generic
    last = earlier[-1]
    is_compound = last.kind == "noun" and not last.is_verb and last in before[-2:] and not around.previous.has("de")
    is_traded = is_spending(last) or any(schema.header(sense.entity) for sense in last.senses)
    if is_compound and (suggests([last.text], "document") or not is_traded):
        return not schema.is_event(last.senses[0].entity) and any(phrase.is_verb for phrase in earlier)
    has_noun = any(phrase.kind == "noun" and not phrase.is_verb for phrase in earlier)
    telling = [p for p in earlier if not (has_noun and p.kind == "date" and p.is_one_of("created"))]
    telling = [p for p in telling if not (has_noun and p.kind == "field")]  # Many entities have a "type".
    spoken = {sense.entity for phrase in telling for sense in phrase.senses}
    if any({sense.entity, schema.header_entity(sense.entity)} & spoken for sense in measure.senses):
        is_split = any(phrase.has("grouped", "by") for phrase in before)
        return not (is_split and any(suggests([phrase.text], "document") for phrase in earlier))
    return any(phrase.senses[0].is_record for phrase in earlier) and last.kind != "noun"
