"""Words for people that name nobody's table: "people who work here", "seats 200 guests"."""

from dataclasses import replace

from core.compiler.grammar import is_a, suggests
from core.compiler.phrase import Phrase, Sentence
from core.compiler.schema import Schema


def attach(sentence: Sentence, schema: Schema) -> None:
    for verb in sentence.each("measure", "filler"):
        if verb.senses and suggests([verb.text], "fitting") and (verb.is_verb or verb.kind == "word"):
            _capacity(sentence, verb)
    if any(word.is_one_of("employed") for word in sentence.each("filler")):
        for people in (noun for noun in sentence.each("noun") if noun.is_one_of("any_person")):
            staff = (sense for sense in people.senses if is_a(schema.names(sense.entity), "staff"))
            people.senses = tuple(replace(sense, generic=False) for sense in staff) or people.senses


def _capacity(sentence: Sentence, verb: Phrase) -> None:
    """Those whom a room holds are the unit of its capacity, and one that holds 200 may hold more."""
    senses = tuple(replace(sense, verb=False, weakness=0) for sense in verb.senses if sense.kind == "measure")
    number = sentence.near(verb, 1, "number", over=("cmp",), stop=("at", "of"))
    lead = number or sentence.first("how_many")
    occupants = sentence.beside(lead, 1) if lead else None
    occupants = occupants if occupants and occupants.is_one_of("occupants") else None
    if not senses or not (occupants or (number and verb.kind == "measure")):
        return
    if not number and (verb.text.endswith("ed") or not any(p.senses[0].is_record for p in sentence.each("value"))):
        return
    verb.become("measure", senses)
    sentence.drop(occupants)
    if number and sentence.beside(verb, 1) is number and not sentence.beside(number, 1, "cmp_after", "to"):
        sentence.insert(verb, Phrase(verb.end, verb.end, "", marks={"cmp": ">="}))
