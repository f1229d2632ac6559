"""Two words in a row that name one thing."""

from dataclasses import replace

from core.compiler.grammar import suggests
from core.compiler.phrase import Phrase, Sentence
from core.compiler.schema import Schema


def merge(sentence: Sentence, schema: Schema) -> None:
    for date in sentence.each("date"):
        _passed_deadline(date, schema)
        _date_and_its_object(sentence, date, schema)
        _date_and_its_verb(sentence, date)
    for noun in sentence.each("noun"):
        if noun.functions:
            _people_and_their_count(sentence, noun)
        elif noun.is_verb:
            _link_said_twice(sentence, noun)
    for measure in sentence.each("measure") if sentence.chinese else ():
        _halves_of_one_name(sentence, measure, schema)
    for rate in sentence.each("measure"):
        if rate.has("periodic") or (rate.is_one_of("hourly") and " " in rate.text):
            _price_and_its_period(sentence, rate, schema)
    for field in sentence.each("field"):
        _field_and_its_sort(sentence, field)
    for verb in sentence.each("measure"):
        _verb_and_its_figure(sentence, verb)
    for length in sentence.each("duration"):
        _rate_and_its_period(sentence, length, schema)


def _passed_deadline(date: Phrase, schema: Schema) -> None:
    """ "Expired" says that the date has passed, even where it is found as a form of "expiry"."""
    is_past_form = date.text.endswith("ed") and " " not in date.text
    if is_past_form and date.senses and all(s.field and schema.field(s.entity, s.field).ahead for s in date.senses):
        date.senses = tuple(replace(sense, verb=True) for sense in date.senses)


def _date_and_its_verb(sentence: Sentence, date: Phrase) -> None:
    """ "The warranty expires" is one field."""
    again = sentence.near(date, 1, "date", over=("when", "time", "duration"))
    own = {(sense.entity, sense.field) for sense in date.senses}
    if again and (shared := tuple(sense for sense in again.senses if (sense.entity, sense.field) in own)):
        again.senses = shared
        sentence.drop(date)


def _halves_of_one_name(sentence: Sentence, first: Phrase, schema: Schema) -> None:
    """In 客户没打分 both words are the field 客户评分."""
    second = sentence.near(first, 1, "measure", over=("no",), stop=("and", "de"))
    for sense in first.senses if second else ():
        names = schema.names(sense.entity, sense.field) if sense.field else ()
        is_opening = any(name.startswith(first.text) and name != first.text for name in names)
        if is_opening and second and any((s.entity, s.field) == (sense.entity, sense.field) for s in second.senses):
            sentence.drop(first)
            return


def _date_and_its_object(sentence: Sentence, date: Phrase, schema: Schema) -> None:
    """ "Whose deposit was not returned" is about the field "deposit returned on"."""
    thing = sentence.near(date, -1, "measure", over=("no",)) if date.is_verb and not sentence.chinese else None
    if not thing or not sentence.near(thing, -1, "that") or not sentence.near(thing, -1, "noun"):
        return
    if any(name.lower().startswith(f"{thing.text} ") for s in date.senses for name in schema.names(s.entity, s.field)):
        sentence.drop(thing)


def _field_and_its_sort(sentence: Sentence, field: Phrase) -> None:
    """目的地是哪个城市 is one field."""
    is_word = sentence.beside(field, 1, "is")
    which = is_word and sentence.beside(is_word, 1, "which")
    again = sentence.beside(which, 1, "field") if which and which.is_chinese else None
    own = {(sense.entity, sense.field) for sense in field.senses}
    if again and not field.is_verb and (shared := tuple(s for s in again.senses if (s.entity, s.field) in own)):
        again.senses = shared
        sentence.drop(field)


def _verb_and_its_figure(sentence: Sentence, verb: Phrase) -> None:
    """In 挣的运费 the figure is named, so the verb need not hint at one."""
    if not (verb.is_verb and verb.is_chinese) or any(sense.name or sense.formula for sense in verb.senses):
        return
    figure = sentence.near(verb, 1, "measure", over=("how_many",), stop=("and", "also", "has"))
    if figure and not figure.is_verb and not figure.is_generic and len({s.entity for s in figure.senses}) == 1:
        sentence.drop(verb)


def _people_and_their_count(sentence: Sentence, count: Phrase) -> None:
    """ "The drivers' headcount"."""
    named = sentence.near(count, -1, "noun")
    is_free = named and named.is_bare and not sentence.near(named, -1, "each", "by")
    if named and is_free and named.senses[0].entity in {sense.entity for sense in count.senses}:
        named.functions = count.functions
        sentence.drop(count)


def _link_said_twice(sentence: Sentence, verb: Phrase) -> None:
    own = {(sense.entity, sense.field) for sense in verb.senses if sense.is_link}
    others = (p.via or (p.senses if p.kind == "noun" else ()) for p in sentence.each("noun", "value") if p is not verb)
    if any(own & {(sense.entity, sense.field) for sense in links} for links in others):
        sentence.drop(verb)


def _rate_and_its_period(sentence: Sentence, length: Phrase, schema: Schema) -> None:
    """ "A month's rent" is the rent."""
    rate = sentence.near(length, 1, "measure") or sentence.near(length, -1, "measure", over=("how_much",))
    if not rate or not length.duration or length.duration.count != 1 or sentence.near(length, -1, "cmp"):
        return
    sense = rate.senses[0]
    if (
        sense.field
        and suggests(schema.names(sense.entity, sense.field), "standing")
        and not schema.is_event(sense.entity)
    ):
        sentence.drop(length)


def _price_and_its_period(sentence: Sentence, rate: Phrase, schema: Schema) -> None:
    """In "costs 40 a day" and "cheapest per day", the period says which price is meant."""
    for word in sentence.walk(rate, -1):
        if word.has("noun", "date") and word.is_verb and suggests([word.text], "pricing"):
            sentence.drop(word)
            return
        if not word.has("measure", "adjective") or not all(map(schema.is_money, word.senses)):
            continue
        if word.kind == "adjective":
            word.senses = tuple(replace(sense, kind="adjective", sign=word.senses[0].sign) for sense in rate.senses)
            sentence.drop(rate)
        elif word.is_verb or suggests([word.text], "pricing"):
            sentence.drop(word)
        return
