"""Stretches of a sentence that speak of different rows, and what one of them lends to another."""

from dataclasses import replace

from core.compiler.bind.blocks import first_block
from core.compiler.bind.state import Binding, Item
from core.compiler.bind.times import during, time_of
from core.compiler.phrase import Phrase, Sentence
from core.compiler.routes import Route, block_of, is_up


def find_segments(binding: Binding) -> dict[Phrase | None, int]:
    """Stretches that speak of different rows: "bought X but not Y", "both X and Y", "last year ... this year"."""
    sentence = binding.sentence
    is_both = binding.take("both") is not None or (
        any(p.is_one_of("at_once") for p in sentence.each("also", "all"))
        and (any(p.has("listed") for p in sentence) or len(binding.dated) > 1)
    )
    found: dict[Phrase | None, int] = {}
    number, has_time = 0, False
    for phrase in sentence:
        is_second_time = has_time and phrase.has("time") and _starts_another_period(sentence, phrase, is_both)
        if not has_time and (once := _done_before_a_lapse(sentence, phrase)):
            once.mark("ever")
            is_second_time = True
        if (
            phrase.has("comma")
            or _is_contrast(sentence, phrase)
            or _is_conjunct(sentence, phrase, is_both)
            or is_second_time
        ):
            number, has_time = number + 1, False
        has_time |= phrase.has("time")
        found[phrase] = number
    return found


def _done_before_a_lapse(sentence: Sentence, time: Phrase) -> Phrase | None:
    """In 下过单、近60天没下单, the period is only about what is denied."""
    if not (sentence.chinese and time.has("time", "duration") and sentence.near(time, 1, "denial")):
        return None
    denied = sentence.near(time, 1, "negated")
    earlier = (p for p in sentence.walk(time, -1, clause=False) if p.sense and not is_up(p.route))
    return next((p for p in earlier if denied and p.route == denied.route and not p.has("negated")), None)


def _is_contrast(sentence: Sentence, word: Phrase) -> bool:
    if not word.has("also"):
        return False
    only_stresses = word.is_one_of("even") and sentence.near(word, 1, "denial")
    return not only_stresses or any(p.has("denial") for p in sentence.walk(word, -1))


def _is_conjunct(sentence: Sentence, word: Phrase, is_both: bool) -> bool:
    """An "and" between two things that must each be so, not between two values of which one will do."""
    if not word.has("and"):
        return False
    value = None if word.is_one_of("listing_mark") else sentence.near(word, 1, "value", over=("noun",))
    is_each_needed = (
        value and not is_up(value.route) and not value.has("negated") and not sentence.first("respectively")
    )
    verb = None if sentence.chinese else sentence.near(word, 1, "noun", "date")
    return bool(is_both or is_each_needed or sentence.near(word, 1, "denial") or (verb and verb.is_verb))


def _starts_another_period(sentence: Sentence, time: Phrase, is_both: bool) -> bool:
    return time.has("negated") or (sentence.chinese and (is_both or not sentence.near(time, -1, "time")))


def share_between_blocks(binding: Binding) -> None:
    """A lone period holds for every block of its kind; a stretch with only a period repeats the one before."""
    blocks = dict.fromkeys((first_block(item.route), item.segment) for item in binding.items if not is_up(item.route))
    timed = [item for item in binding.items if item.phrase and item.phrase.has("time", "duration")]
    for top, segment in blocks:
        inside = [item for item in binding.items if (first_block(item.route), item.segment) == (top, segment)]
        others = [item for item in binding.items if first_block(item.route) == top and item.segment != segment]
        if _leads_every_block(binding, timed, top) and not any(
            item.phrase and item.phrase.has("ever", "owing") for item in inside
        ):
            _repeat_period(binding, timed[0], inside)
        if (
            len(timed) == 1
            and timed[0] in others
            and not any(item.phrase and item.phrase.has("ever") for item in inside)
        ):
            binding.items.append(replace(timed[0], segment=segment, absent=False))
        elif all(item in timed for item in inside):
            repeated = [item for item in others if item not in timed]
            binding.items += [replace(item, segment=segment, absent=False) for item in repeated]
        elif not any(item.phrase and (item.phrase.kind == "noun" or item.phrase.is_verb) for item in inside):
            verbs = [item for item in others if item.phrase and item.phrase.kind == "noun" and not item.aggregated]
            binding.items += [replace(item, segment=segment, absent=False) for item in verbs]


def _leads_every_block(binding: Binding, timed: list[Item], top: Route) -> bool:
    """In 今年下过单但没签过合同, the one period at the head of the sentence holds for both halves."""
    if len(timed) != 1 or not binding.sentence.chinese or is_up(timed[0].route) or first_block(timed[0].route) == top:
        return False
    phrase = timed[0].phrase
    return phrase is not None and all(phrase.start < thing.start for thing in binding.things if not is_up(thing.route))


def _repeat_period(binding: Binding, timed: Item, inside: list[Item]) -> None:
    route = block_of(inside[0].route)
    path = time_of(binding, route)
    if path and binding.schema.is_event(binding.entity_at(route)):
        usual = [dated.period for dated in binding.dated if dated.phrase is None and dated.route == route]
        binding.times = [time for time in binding.times if time.phrase or time.period not in usual]
        binding.items = [item for item in binding.items if item.phrase or item.route != route]
        dated = replace(binding.dated[0], route=route, path=path)
        binding.items.append(Item(timed.phrase, route, during(binding, dated), inside[0].segment))
