"""A follow-up edits the sentence before it: each thing that it says takes the place of the same sort of thing."""

from core.compiler.bind import Setting, bind
from core.compiler.bind.state import is_aggregate
from core.compiler.choices import Choices
from core.compiler.follow_up.details import about_the_record, are_details_of, are_more_columns
from core.compiler.follow_up.detection import (
    LEADING,
    asks_for_columns,
    leaves_out_the_noun,
    names_another_document,
    pronoun,
)
from core.compiler.follow_up.edit import Edit
from core.compiler.follow_up.pair import slot
from core.compiler.follow_up.references import at_place, inherited, those_that_have, with_reference
from core.compiler.phrase import THINGS, Phrase, Sentence, Unclear, unplaced
from core.compiler.reading import Reading
from core.compiler.schema import Schema
from core.errors import note


def continued(previous: Reading, new: Sentence, setting: Setting, choices: Choices) -> Reading:
    assert previous.bound
    if names_another_document(new, previous.sentence, setting.vocabulary.schema):
        return Reading(new, bind(new, setting, choices))
    if previous.source and _edits_the_source(previous, previous.source, new):
        return _with_source(previous, continued(previous.source, new, setting, choices), setting, choices)
    stays = _keeps_the_rows(previous, new)
    merged = _merged(previous, new, setting.vocabulary.schema)
    bound = bind(merged, setting, choices)
    if stays and bound.query.entity != previous.bound.query.entity:
        raise Unclear(note("ask.subject"))
    references = [p.senses[0].where for p in merged.each("reference")]
    is_about_it = previous.bound.members is not None and previous.bound.members.where in references
    source = previous if is_about_it else previous.source if references else None
    return Reading(merged, bound, follows=True, source=source)


def _keeps_the_rows(previous: Reading, new: Sentence) -> bool:
    """A condition or an order is no reason to turn to other records."""
    if any(p.sense and p.sense.is_record and not p.route for p in previous.sentence) or pronoun(new):
        return False
    return all(p.kind == "value" or (p.has("key") and p.kind == "date") for p in new if p.kind in THINGS)


def _edits_the_source(previous: Reading, source: Reading, new: Sentence) -> bool:
    """After "Ann's customers" and "their orders", "and Bob's?" is about Bob's customers."""
    things = [p for p in new if p.kind in THINGS]
    if new.first("time", "narrow", "exclude", "negated") or pronoun(new):
        return False
    if not things:
        return bool(new.first("number", "reversed") and source.sentence.first("rank")) and not any(
            p.has("rank") or p.tests for p in previous.sentence
        )

    def is_in(value: Phrase, reading: Reading) -> bool:
        return value.kind == "value" and any(slot(p) & slot(value) for p in reading.sentence.each("value"))

    return all(is_in(p, source) and not is_in(p, previous) for p in things)


def _with_source(previous: Reading, source: Reading, setting: Setting, choices: Choices) -> Reading:
    sentence = inherited(previous)
    if not source.bound or not source.bound.members:
        raise Unclear(note("ask.subject"))
    for these in sentence.each("reference"):
        these.senses = (source.bound.members,)
    return Reading(sentence, bind(sentence, setting, choices), follows=True, source=source)


def _merged(previous: Reading, new: Sentence, schema: Schema) -> Sentence:
    for opening in new.each(*LEADING, "pronoun", "update"):
        opening.soft |= opening.kind == "word" and not opening.has("exclude")
    if new.first("omit", "ungrouped", "unscoped", "reversed", "columns") or are_more_columns(previous, new, schema):
        return Edit(previous, new, schema).merged()
    for term in new.each("noun") if previous.bound and leaves_out_the_noun(new) else ():
        if previous.bound and all(sense.entity != previous.bound.query.entity for sense in term.senses):
            raise unplaced(term)
    if one := at_place(previous, new) or about_the_record(previous, new, schema):
        return one
    if some := those_that_have(previous, new, schema):
        return some
    word = pronoun(new)
    of_each = not word and asks_for_columns(new, lambda: previous)
    if of_each or (not word and _asks_about_picked_rows(previous, new, schema)):
        word = Phrase(0, 0, "", marks={"pronoun": ""})
        word.mark(*["plural"] * of_each)
        new.phrases.insert(0, word)
    return (word and with_reference(previous, new, word, schema)) or Edit(previous, new, schema).merged()


def _asks_about_picked_rows(previous: Reading, new: Sentence, schema: Schema) -> bool:
    said = [phrase for phrase in new if phrase.kind in THINGS]
    are_details = all(
        p.is_bare and (p.has("asked") or not p.has("noun", "value")) and not is_aggregate(p) for p in said
    )
    bound = previous.bound
    assert bound
    is_of_the_winner = bound.query.limit == 1 and bound.members and are_details_of(bound.members.entity, new, schema)
    were_picked = bool(is_of_the_winner) or (bound.is_list and bound.query.limit is not None)
    return bool(said) and are_details and were_picked and not new.first("rank", "time")
