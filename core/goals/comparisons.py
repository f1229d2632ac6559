"""The comparison that a condition ends in: what is compared, how, and with what."""

import re
from dataclasses import dataclass
from functools import cache
from typing import cast

from core.compiler import grammar
from core.goals.words import any_of, listed, of_role, peeled
from core.language.durations import DurationSpan, find_durations
from core.language.numbers import NumberSpan, find_numbers
from core.plan.query import Operator

OPPOSITE: dict[Operator, Operator] = {">": "<=", ">=": "<", "<": ">=", "<=": ">", "=": "!=", "!=": "="}


@dataclass(frozen=True)
class Comparison:
    """`right` is a number, or the words for another figure."""

    left: str
    op: Operator
    right: NumberSpan | str
    counts: bool = False  # The number has a measure word, as things that are counted do.


@dataclass(frozen=True)
class Lapse:
    """How long ago something last happened. `who` and `event` are empty where the condition leaves them out."""

    op: Operator
    length: DurationSpan
    who: str
    event: str
    includes_never: bool


def comparison_in(text: str) -> Comparison | None:
    for number in sorted(find_numbers(text), key=lambda span: (-span.end, span.start)):
        tail, closing = peeled(text[number.end :], (*of_role("classifier", "measure_unit", "cmp_after"), *listed("it")))
        if tail or number.kind == "ordinal":
            continue
        counts = any(word in of_role("classifier") for word in closing)
        before = _operator_before(text[: number.start])
        after = next((word for word in closing if word in of_role("cmp_after")), None)
        if before and not after:
            return Comparison(*before, number, counts)
        left, equals = peeled(text[: number.start], (), listed("equals")) if not after else ("", [])
        if not after and (equals or (not left and number.value == 0)):
            return Comparison(*_unnegated(left, "="), number, counts)
        if after:
            return Comparison(before[0] if before else text[: number.start], _op(after, "cmp_after"), number, counts)
    if found := _than().fullmatch(text):
        return Comparison(*_unnegated(found["left"], _op(found["more"], "more")), found["right"])
    for word in list(any_of(of_role("cmp")).finditer(text))[-1:]:
        if (right := text[word.end() :].strip()) and (before := _operator_before(text[: word.end()])):
            return Comparison(*before, right)
    return None


def count_in(text: str) -> Comparison | None:
    """ "More than three open orders": the number comes first, and `left` is what is counted."""
    for number in find_numbers(text)[:1]:
        before = _operator_before(text[: number.start])
        counted, after = peeled(text[number.end :], of_role("classifier", "cmp_after", "de"), ())
        bound = next((word for word in after if word in of_role("cmp_after")), None)
        is_a_length = any(length.start == number.start for length in find_durations(text))
        is_counted = counted.isascii() or any(word in of_role("classifier") for word in after)
        if not peeled(counted, listed("it"))[0] or number.kind != "plain" or is_a_length or not is_counted:
            return None
        if before and not before[0] and not bound:
            return Comparison(counted, before[1], number, counts=True)
        if bound and not number.start:
            return Comparison(counted, _op(bound, "cmp_after"), number, counts=True)
    return None


def has_comparison(text: str) -> bool:
    return any_of(of_role("cmp", "cmp_after")).search(text) is not None


def lapse_in(text: str) -> Lapse | None:
    """ "Over 30 days ago", or "has not paid for 30 days"."""
    for length in find_durations(text)[:1]:
        before = _operator_before(text[: length.start])
        lead = before[0] if before else text[: length.start]
        tail, bounds = any_of(of_role("cmp_after")).subn(" ", text[length.end :])
        who, *denied = any_of(listed("not_since")).split(lead)
        event, *more = any_of(listed("not_since")).split(" ".join([*denied, tail]))
        negations, op = len(denied) + len(more), before[1] if before else ">="
        if negations > 1 or not (before or negations) or (negations and op not in (">", ">=")) or (bounds and before):
            return None
        idle = listed("it", "ago", "some", "there_is", "theirs")
        who, event = (peeled(" ".join(part.split()), idle)[0] for part in (who, " ".join([event, *more])))
        if negations and not who:  # In Chinese the noun may come last.
            event, _, who = event.partition(listed("ones")[0])
        return Lapse(op, length, who, event, True) if negations else Lapse(op, length, "", f"{who}{event}", False)
    return None


def _operator_before(text: str) -> tuple[str, Operator] | None:
    """What stands before the comparing word that the text ends in, and that word's operator."""
    text = text.rstrip().removesuffix("了")
    words = (found for found in any_of(of_role("cmp")).finditer(text) if found.end() == len(text))
    word = next(words, None)
    return _unnegated(text[: word.start()], _op(word[0], "cmp")) if word else None


def _unnegated(left: str, op: Operator) -> tuple[str, Operator]:
    left = left.strip()
    negation = _negation().search(left)
    return (left[: negation.start()].strip(), OPPOSITE[op]) if negation else (left, op)


def _op(word: str, role: str) -> Operator:
    return cast(Operator, grammar.words()[word].marks[role])


@cache
def _negation() -> re.Pattern[str]:
    return re.compile(f"(?:{any_of(listed('negating')).pattern})$")


@cache
def _than() -> re.Pattern[str]:
    than, more = any_of(listed("than")).pattern, any_of(of_role("more")).pattern
    return re.compile(f"(?P<left>.*?)(?:{than})(?P<right>.+?)(?P<more>{more})了?")
