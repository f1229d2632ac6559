"""Weights, lengths and volumes, between the unit that is said and the one that is stored."""

from functools import cache

from core.compiler.grammar import nouns


@cache
def _sizes() -> dict[str, tuple[str, float]]:
    entries = ((sort, *entry.split("=")) for sort in ("kilograms", "metres", "litres") for entry in nouns(sort))
    return {unit: (sort, float(size)) for sort, unit, size in entries}


def how_many_in(unit: str | None, other: str | None) -> float | None:
    """How many of `other` make one `unit`. None unless both measure the same thing."""
    ours, theirs = (_sizes().get((text or "").lower()) for text in (unit, other))
    return ours[1] / theirs[1] if ours and theirs and ours[0] == theirs[0] else None
