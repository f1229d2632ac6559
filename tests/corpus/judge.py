"""Whether a table says what a gold query says. The table may have more columns, in any order."""

from collections import Counter
from itertools import product

SHARE_PLACES, AMOUNT_PLACES = 4, 2


def agrees(rows, gold, ordered=False):
    if len(rows) != len(gold) or not gold:
        return len(rows) == len(gold)
    given, wanted = list(zip(*rows, strict=True)), list(zip(*gold, strict=True))
    collect = list if ordered else Counter
    readings, candidates = [], []
    for column in wanted:
        is_small = all(isinstance(value, int | float) and abs(value) <= 1 for value in column if value is not None)
        places = SHARE_PLACES if is_small else AMOUNT_PLACES
        readings.append(_comparable(column, places))
        alike = [(place, _comparable(other, places)) for place, other in enumerate(given)]
        candidates.append([(place, other) for place, other in alike if Counter(other) == Counter(readings[-1])])
    return any(
        collect(zip(*dict(choice).values(), strict=True)) == collect(zip(*readings, strict=True))
        for choice in product(*candidates)
    )


def _comparable(column, places):
    return [_value(value, places) for value in column]


def _value(value, places):
    """Money arrives as decimal text, and times in ISO form."""
    if value is None:
        return None
    try:
        return round(float(value) + 1e-7, places)  # The nudge puts a half on the same side, however it was summed.
    except ValueError:
        is_time = value[:4].isdigit() and value[10:11] in ("T", " ")
        return f"{value[:10]} {value[11:19]}" if is_time else value
