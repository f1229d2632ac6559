"""Daily figures laid out for inline SVG. Places are percentages, so text keeps its size at any width."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from typing import Literal

MOST_LABELS = 4
ROUND_TOPS = (1, 2, 4, 6, 8, 10)
BAR_SHARE = 0.64


@dataclass(frozen=True)
class Series:
    name: str
    colour: str  # A class in the style sheet.
    values: Sequence[float | None]


@dataclass(frozen=True)
class Mark:
    """A bar from `y` down for `height`, or a point at `y`."""

    colour: str
    title: str
    x: float
    y: float
    height: float = 0


@dataclass(frozen=True)
class Plot:
    kind: Literal["stacked", "lines"]
    days: Sequence[date]
    series: Sequence[Series]
    shown: Callable[[float], str]
    step: float = 1  # The axis ends on a round number of these.

    @property
    def is_empty(self) -> bool:
        return not any(value for series in self.series for value in series.values)

    @property
    def bar_width(self) -> float:
        return round(100 / len(self.days) * BAR_SHARE, 2)

    @property
    def top(self) -> float:
        daily = zip(*([value or 0 for value in series.values] for series in self.series), strict=True)
        highest = max(sum(values) if self.kind == "stacked" else max(values) for values in daily) / self.step
        magnitude: float = 10 ** math.floor(math.log10(highest))
        return next(top * magnitude for top in ROUND_TOPS if top * magnitude >= highest) * self.step

    def ticks(self) -> list[tuple[int, str]]:
        return [(place, self.shown(self.top * (100 - place) / 100)) for place in (0, 50)] + [(100, "0")]

    def labels(self) -> list[tuple[float, str]]:
        gap = math.ceil(len(self.days) / MOST_LABELS)
        return [(self._x(n), f"{self.days[n]:%m-%d}") for n in range(len(self.days) - 1, -1, -gap)]

    def marks(self, series: Series) -> list[Mark]:
        return list(self._marks(series, self.top))

    def segments(self, series: Series) -> list[tuple[Mark, Mark]]:
        return list(pairwise(self.marks(series)))

    def _marks(self, series: Series, top: float) -> Iterator[Mark]:
        below = self.series[: self.series.index(series)] if self.kind == "stacked" else ()
        for n, value in enumerate(series.values):
            if value is not None:
                reach = value + sum(other.values[n] or 0 for other in below)
                title = f"{self.days[n]} · {series.name} · {self.shown(value)}"
                yield Mark(
                    series.colour, title, self._x(n), round(100 - 100 * reach / top, 2), round(100 * value / top, 2)
                )

    def _x(self, day: int) -> float:
        return round(100 * (day + 0.5) / len(self.days), 2)
