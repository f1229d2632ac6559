"""A follow-up edits the sentence before it: each thing that it says takes the place of the same sort of thing."""

from core.compiler.bind.state import is_aggregate
from core.compiler.follow_up.details import about_the_record, are_details_of
from core.compiler.follow_up.detection import LEADING, asks_for_columns, leaves_out_the_noun, pronoun
from core.compiler.follow_up.edit import Edit
from core.compiler.follow_up.references import at_place, with_reference
from core.compiler.phrase import THINGS, Phrase, Sentence, unplaced
from core.compiler.reading import Reading
from core.compiler.schema import Schema


def continued(previous: Reading, new: Sentence, schema: Schema) -> Sentence:
    for opening in new.each(*LEADING, "pronoun", "update"):
        opening.soft |= opening.kind == "word" and not opening.has("exclude")
    if new.first("omit", "ungrouped", "reversed"):
        return Edit(previous, new, schema).merged()
    for term in new.each("noun") if previous.bound and leaves_out_the_noun(new) else ():
        if previous.bound and all(sense.entity != previous.bound.query.entity for sense in term.senses):
            raise unplaced(term)
    if one := at_place(previous, new) or about_the_record(previous, new, schema):
        return one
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
