"""Rows say how things are. Words for how they will be, should be or once were cannot be passed over."""

from datetime import timedelta

from core.catalog.model import is_chinese
from core.compiler.bind.state import Binding
from core.compiler.grammar import is_participle, nouns
from core.compiler.phrase import THINGS, Phrase, Unclear, unplaced
from core.compiler.routes import is_up
from core.errors import note


def other_time(binding: Binding) -> Unclear | None:
    sentence = binding.sentence
    for soon in sentence.each("soon"):
        if not soon.has("used") and not any(_is_ahead(binding, phrase) for phrase in binding.things):
            return unplaced(soon)
    for place, state in enumerate(sentence.phrases):
        if state.kind in THINGS and state.sense and not state.sense.is_record:
            word = next((p for p in sentence.phrases[:place][::-1] if not p.is_one_of("linking")), None)
            if question := _doubt(binding, word if word and word.kind == "word" else None, state):
                return question
    return None


def _doubt(binding: Binding, word: Phrase | None, state: Phrase) -> Unclear | None:
    sentence = binding.sentence
    is_open = not state.tests and not state.has("dated", "negated") and not sentence.first("time", "duration", "unit")
    if _is_ahead(binding, state):
        if not (is_open and state.is_verb) or state.has("key", "grouped", "asked") or binding.rank:
            return None
        if word and word.is_one_of("lately"):
            return _how_far(state, "horizons_back")
        is_coming = word is not None and any(map(word.is_one_of, ("imminent", "obliged", "wished", "to_come")))
        is_tenseless = not state.is_chinese and not state.text.endswith("ed")
        return _how_far(state, "horizons") if is_coming or is_tenseless or sentence.first("soon") else None
    # An English sentence may open with such a word out of politeness: "just cancelled orders", "need shipped ones".
    if word is None or not (word.is_chinese or any(p.kind in THINGS for p in sentence.walk(word, -1))):
        return None
    tomorrow = binding.setting.today + timedelta(1)
    if state.has("dated") and any(d.anchor is state and (d.period.end or tomorrow) > tomorrow for d in binding.dated):
        return None  # Its date may be a planned one.
    is_state = state.kind == "value" or state.meant.where is not None
    is_deed = _is_deed(binding, state)
    if word.is_one_of("lately") and is_deed and is_open and not binding.rank:
        return _how_far(state, "horizons_back")
    if (
        word.is_one_of("formerly")
        and is_state
        and is_up(state.route)
        and not state.is_verb
        and not state.has("negated")
    ):
        return Unclear(note("ask.no_history", word=word.said), certain=True)
    if (
        (word.is_one_of("imminent") and (is_deed or state.meant.is_term))
        or (word.is_one_of("obliged") and (is_deed or is_state))
        or (word.is_one_of("wished") and is_deed)
        or (word.is_one_of("infinitive") and _is_infinitive(binding, word, state, is_deed))
    ):
        return Unclear(note("ask.not_yet", word=state.said), certain=True)
    return None


def _is_ahead(binding: Binding, phrase: Phrase) -> bool:
    sense = phrase.sense
    return bool(
        phrase.kind == "date" and sense and sense.field and binding.schema.field(sense.entity, sense.field).ahead
    )


def _is_deed(binding: Binding, phrase: Phrase) -> bool:
    """Something that is done to a row, as opposed to what sort of row it is."""
    sense = phrase.meant
    if phrase.has("negated") or sense.is_link or phrase.text.startswith(nouns("done_prefix")):
        return False
    if phrase.is_verb:
        return phrase.kind in ("noun", "date") or sense.where is not None
    if phrase.kind != "value":
        return sense.is_term and sense.time is not None and not binding.sentence.beside(phrase, 1, "noun")
    labels = binding.schema.field(sense.entity, sense.field or "").codes.get(str(sense.values[0]), ())
    if phrase.is_chinese:
        return any(label.startswith(nouns("done_prefix")) for label in labels)
    return is_participle(phrase.text) or any(label.endswith("ed") for label in labels)


def _is_infinitive(binding: Binding, word: Phrase, state: Phrase, is_deed: bool) -> bool:
    """ "To ship" and "to be overdue", but not "set to cancelled" or "the first to order"."""
    if binding.rank or any(p.sense and p.sense.formula is not None and not p.sense.name for p in binding.things):
        return False
    return bool(binding.sentence.between(word, state)) or (is_deed and not is_participle(state.text))


def _how_far(verb: Phrase, horizons: str) -> Unclear:
    options = tuple(horizon.format(verb.said) for horizon in nouns(horizons) if is_chinese(horizon) == verb.is_chinese)
    question = Unclear(note("ask.how_far", word=verb.said), verb.said, options, certain=True)
    question.is_public = True
    return question
