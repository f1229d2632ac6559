"""English words for a deed, which may also name the state that it leaves behind."""

import re
from functools import cache

from core.compiler.grammar import nouns, suggests
from core.compiler.lattice import Lattice
from core.compiler.phrase import Phrase
from core.compiler.senses import Sense
from core.compiler.vocabulary import Vocabulary

AS_A_NOUN = re.compile(r" (?:and|of|is)\b|,|$")
BEFORE_A_NOUN = re.compile(r"\b(?:an?|each|per|every) (?:\w+ed )?$")
WITH_US = re.compile(r"\w+ with(?= us\b)")


def add_deeds(lattice: Lattice) -> None:
    _add_states_as_nouns(lattice)
    _keep_rates_of_states(lattice)
    _keep_states(lattice)
    _doubt_states_with_a_doer(lattice)
    _doubt_leaving(lattice)
    _add_occupants(lattice)
    _prefer_nouns(lattice)
    _add_takings(lattice)
    for found in WITH_US.finditer(lattice.text):
        lattice.options.pop(found.span(), None)  # "Started with us" searches for no text.


@cache
def _states() -> dict[str, list[str]]:
    return {noun: states for noun, *states in map(str.split, nouns("state_nouns"))}


@cache
def _counted_deeds() -> re.Pattern[str]:
    return re.compile(rf"\b({'|'.join(_states())})(?:e?s\b|(?= (?:{'|'.join(nouns('rate'))})s?\b))")


def _add_states_as_nouns(lattice: Lattice) -> None:
    """ "Rejections" and "the rejection rate" are about rejected rows, unless the catalog has such things itself."""
    for found in _counted_deeds().finditer(lattice.text):
        if not any(
            p.has("noun", "measure", "value") and not p.is_verb for _, p in lattice.options.get(found.span(), ())
        ):
            senses = (sense for state in _states()[found[1]] for sense in lattice.vocabulary.find(state))
            lattice.add_senses(*found.span(), [s.weighing(s.weakness + 0.1) for s in senses if s.kind == "value"])


def _keep_states(lattice: Lattice) -> None:
    """Where rows can be "available" or "open", the word is no filler and no opening date."""
    for state in lattice.having("value", "noun"):
        if state.is_one_of("plain_state") and not state.is_verb:
            for span in [span for span in lattice.options if span[0] == state.start]:
                options = lattice.options[span]
                is_asked = any(word.end < state.start for word in lattice.having("when")) or "did " in lattice.text
                options[:] = [
                    (cost + 1.5 * (p.soft or (p.kind == "date" and span[1] == state.end and not is_asked)), p)
                    for cost, p in options
                ]


def _keep_rates_of_states(lattice: Lattice) -> None:
    """The "no-show rate" is a share of the rows, whichever table has an hourly rate."""
    schema = lattice.vocabulary.schema
    for word in (word for word in lattice.having("share") if word.is_one_of("rate") and not word.is_chinese):
        states = (value.senses[0] for value in lattice.having("value") if value.end + 1 == word.start)
        if any(state.field in schema.called(state.entity, "status") for state in states):
            options = lattice.options[word.start, word.end]
            options[:] = [(cost, phrase) for cost, phrase in options if phrase.kind == "word"]


def _doubt_states_with_a_doer(lattice: Lattice) -> None:
    """ "How much has Acme paid" adds up payments, not the bills that are marked paid."""
    if not lattice.having("how_much"):
        return
    doers = {value.end + 1 for value in lattice.having("value") if value.senses[0].is_record}
    things = {noun.start - 1 for noun in lattice.having("noun")}
    for verb in lattice.having("noun"):
        if verb.is_verb and not verb.is_chinese and verb.start in doers and verb.end not in things:
            options = lattice.options[verb.start, verb.end]
            options[:] = [(cost + 0.5 * (phrase.kind == "value"), phrase) for cost, phrase in options]


def _doubt_leaving(lattice: Lattice) -> None:
    """After a quantity, "left" is what remains. Straight after people, it is what they did."""
    for verb in (verb for verb in lattice.having("date") if verb.text == "left") if "left" in lattice.text else ():
        quantities = lattice.having("measure", "unit", "how_much", "how_long")
        remains = any(p.end < verb.start and not p.is_verb for p in quantities)
        people = [p for p in lattice.having("noun") if p.senses[0].entity == verb.senses[0].entity]
        is_done = not remains and any(lattice.text[p.end : verb.start].strip() in nouns("perfect") for p in people)
        for (_, end), options in lattice.options.items():
            if end == verb.end:
                options[:] = [(c + 0.5 * (remains and p is verb) + 1.5 * (is_done and p.soft), p) for c, p in options]


def _add_occupants(lattice: Lattice) -> None:
    """A van "seats 8 passengers", though no table lists any."""
    for word in (word for word in nouns("occupants") if word in lattice.text):
        span = (start := lattice.text.index(word)), start + len(word)
        if span not in lattice.options and any(p.senses for p in lattice.having("measure", "filler") if _holds(p)):
            lattice.add(*span, 0, Phrase(0, 0, "", marks={"occupants": ""}))


def _holds(verb: Phrase) -> bool:
    return suggests([verb.text], "fitting")


def _prefer_nouns(lattice: Lattice) -> None:
    """ "Hires" are things where the catalog has such things, and so is "the make"."""
    for (start, end), options in lattice.options.items():
        text = lattice.text[start:end]
        if text in nouns("also_a_field") and any(p.kind == "field" for _, p in options):
            if AS_A_NOUN.match(lattice.text, end) or lattice.text[:start].endswith(("the ", "by ", "per ", "each ")):
                options[:] = [(cost, phrase) for cost, phrase in options if phrase.kind != "word"]
        elif any(p.has("measure_unit") for _, p in options) and any(p.kind == "measure" for _, p in options):
            for word in (word for word in lattice.having("function", "most") if word.end + 1 == start):
                options[:] = [(cost, phrase) for cost, phrase in options if phrase.kind != "word"]
                own = lattice.options[word.start, word.end]  # In "total hours", the total is no field.
                own[:] = [(cost, phrase) for cost, phrase in own if phrase.kind == "word"]
        elif len(options) > 1 and text.isascii() and any(p.kind == "noun" and not p.is_verb for _, p in options):
            is_a_noun = text.endswith("s") or BEFORE_A_NOUN.search(lattice.text, 0, start)
            if is_a_noun and not text.endswith("ed"):
                options[:] = [(c, p) for c, p in options if p.kind != "date" and not (p.kind == "noun" and p.is_verb)]


def _add_takings(lattice: Lattice) -> None:
    """With nothing else named, money that "came in" is what was paid."""
    verbs = [word for word in lattice.having("filler") if word.is_one_of("arriving")]
    if not verbs or not lattice.having("how_much", "money"):
        return
    inside = {place for verb in verbs for place in range(verb.start, verb.end)}
    if any(not p.is_generic and p.start not in inside for p in lattice.having("noun", "value")):
        return
    paid = _days_of_payment(lattice.vocabulary)
    for verb in verbs if paid else ():
        options = lattice.options[verb.start, verb.end]
        options[:] = [(cost + 0.3 * (phrase is verb), phrase) for cost, phrase in options]
        lattice.add_senses(verb.start, verb.end, [sense for sense in paid if sense.verb])


def _days_of_payment(vocabulary: Vocabulary) -> list[Sense]:
    """A date that is called "paid", or else that of rows which are payments."""
    find, entities = vocabulary.find, vocabulary.schema.entities
    return [s for word in nouns("settled_prefix") for s in find(word) if s.kind == "date"] or [
        Sense("date", s.entity, entities[s.entity].time, verb=True)
        for word in nouns("money_in")
        for s in find(word)
        if s.kind == "noun" and not (s.weakness > 0.15 or s.field or s.name) and entities[s.entity].time
    ]
