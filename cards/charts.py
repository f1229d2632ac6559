"""Charts as PNG. matplotlib is imported on first use, as it costs half a second."""

import io
import re
import threading
from functools import cache
from math import ceil, nan
from typing import TYPE_CHECKING

from cards.card import Chart
from cards.formats import formatted
from core.catalog.model import is_chinese

if TYPE_CHECKING:
    from matplotlib.artist import Artist
    from matplotlib.axes import Axes

COLOURS = ("#2f6fde", "#f29d38", "#2aa889", "#d9576a", "#8a6be0", "#3bb0d4", "#b5953a", "#8b97a8")
INK, FAINT, RULE = "#1f2733", "#667085", "#e6e9ef"
SIZE, DOTS_AN_INCH = (7.2, 4.05), 140
LONGEST_LABEL = 18
MOST_TICKS = 12
MOST_VALUE_LABELS = 16
CHINESE_STEPS = ((1e8, "亿"), (1e4, "万"))
ENGLISH_STEPS = ((1e9, "B"), (1e6, "M"), (1e3, "k"))
BUCKET = re.compile(r"\d{4}(-Q\d|(-\d\d){0,2})")

# matplotlib's font and layout caches are shared between threads and unguarded.
_drawing = threading.Lock()


def draw(chart: Chart, titled: bool = True) -> bytes:
    """A picture that travels apart from its card needs its own title."""
    with _drawing:
        _set_up()
        from matplotlib.figure import Figure

        lying = chart.chart == "bar" and _needs_lying_bars(chart)
        height = max(SIZE[1], 1 + 0.26 * len(chart.categories) * len(chart.series) ** 0.5) if lying else SIZE[1]
        figure = Figure(figsize=(SIZE[0], height), dpi=DOTS_AN_INCH)
        if titled:
            figure.suptitle(_cut(chart.title, 34), x=0.02, ha="left", fontsize=14)
        if chart.chart == "pie":
            _pie(figure.add_axes((0.01, 0.03 if titled else 0.08, 0.46, 0.84)), chart)
        else:
            figure.set_layout_engine("constrained")
            axes = figure.add_subplot()
            drawn = _lines(axes, chart) if chart.chart == "line" else _bars(axes, chart, lying)
            _frame(axes, chart, lying)
            if len(chart.series) > 1:
                # Named here, as matplotlib leaves out a series whose own label starts with an underscore.
                names = [_cut(series.name) for series in chart.series]
                figure.legend(drawn, names, loc="outside lower center", ncols=min(len(names), 4))
        picture = io.BytesIO()
        figure.savefig(picture, format="png", metadata={"Software": None})
        return picture.getvalue()


@cache
def _set_up() -> None:
    import matplotlib
    from matplotlib.font_manager import fontManager
    from noto_cjk_sans_otc import FONT_PATH

    fontManager.addfont(str(FONT_PATH))
    matplotlib.rcParams.update(
        {
            "font.family": ["Noto Sans CJK SC", "DejaVu Sans"],
            "font.size": 11,
            "text.parse_math": False,
            "text.color": INK,
            "xtick.labelcolor": FAINT,
            "ytick.labelcolor": FAINT,
            "legend.frameon": False,
        }
    )


def _pie(axes: "Axes", chart: Chart) -> None:
    """Names go in the legend, where thin slices cannot make them overlap."""
    values = [max(value or 0, 0) for value in chart.series[0].values]
    total = sum(values)
    if not total:
        axes.set_axis_off()
        return
    wedges, *_ = axes.pie(
        values,
        colors=COLOURS,
        startangle=90,
        counterclock=False,
        autopct=lambda share: f"{share:.0f}%" if share >= 5 else "",
        pctdistance=0.7,
        radius=1.2,
        textprops={"color": "white", "fontsize": 15},
        wedgeprops={"edgecolor": "white", "linewidth": 1.5},
    )
    names = [
        f"{_cut(name, 10)}   {_short(chart, value)} · {value / total:.1%}"
        for name, value in zip(chart.categories, values, strict=True)
    ]
    size = 15 if max(map(_length, names)) <= 15 else 12  # As large as fits, for phones.
    axes.legend(
        wedges, names, loc="center left", bbox_to_anchor=(1, 0.5), fontsize=size, labelspacing=0.7, handlelength=0.8
    )


def _bars(axes: "Axes", chart: Chart, lying: bool) -> list["Artist"]:
    width = 0.72 / len(chart.series)
    for n, series in enumerate(chart.series):
        places = [place - 0.36 + width * (n + 0.5) for place in range(len(chart.categories))]
        values = [value or 0 for value in series.values]
        bars = (axes.barh if lying else axes.bar)(places, values, width, color=COLOURS[n % len(COLOURS)])
        if lying or len(places) * len(chart.series) <= MOST_VALUE_LABELS:
            axes.bar_label(bars, [_short(chart, value) for value in series.values], padding=3, fontsize=9.5)
    return [bars[0] for bars in axes.containers]


def _lines(axes: "Axes", chart: Chart) -> list["Artist"]:
    for n, series in enumerate(chart.series):
        values = [nan if value is None else value for value in series.values]
        axes.plot(values, color=COLOURS[n % len(COLOURS)], lw=2.2, marker="o", ms=5 if len(values) <= 40 else 2)
        if len(chart.series) == 1 and len(values) <= MOST_TICKS:
            for place, value in enumerate(values):
                label = _short(chart, series.values[place])
                dips = 2 * value < values[max(place - 1, 0)] + values[min(place + 1, len(values) - 1)]
                axes.annotate(
                    label,
                    (place, value),
                    (0, -16 if dips else 8),
                    textcoords="offset points",
                    ha="center",
                    fontsize=9.5,
                )
    axes.update_datalim([(0, 0)])  # From zero, or a small dip looks like a collapse.
    axes.autoscale_view()
    return list(axes.lines)


def _frame(axes: "Axes", chart: Chart, lying: bool) -> None:
    names, figures = (axes.yaxis, axes.xaxis) if lying else (axes.xaxis, axes.yaxis)
    step = 1 if lying else ceil(len(chart.categories) / MOST_TICKS)
    labels = [_cut(name) for name in chart.categories[::step]]
    slanted = not lying and max(map(_length, labels)) * len(labels) > 34
    names.set_ticks(range(0, len(chart.categories), step), labels)
    for label in names.get_ticklabels() if slanted else ():
        label.set(rotation=35, ha="right", rotation_mode="anchor")
    figures.set_major_formatter(lambda value, _: _short(chart, value))
    figures.grid(color=RULE)
    axes.set_axisbelow(True)
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    axes.margins(*((0.14, 0.02) if lying else (0.05, 0.12)))
    if lying:
        axes.invert_yaxis()


def _needs_lying_bars(chart: Chart) -> bool:
    if all(BUCKET.fullmatch(name) for name in chart.categories):
        return False
    return len(chart.categories) > MOST_TICKS or max(map(_length, chart.categories)) * len(chart.categories) > 34


def _short(chart: Chart, value: float | None) -> str:
    if value is None:
        return ""
    if chart.percent:
        return formatted("percent", value)
    steps = CHINESE_STEPS if is_chinese(chart.title) else ENGLISH_STEPS
    size, suffix = next((step for step in steps if abs(value) >= max(step[0], 1e4)), (1, ""))
    return formatted("number", round(value / size, 0 if abs(value / size) >= 100 else 2)) + suffix


def _length(text: str) -> float:
    """In widths of a Chinese character."""
    return sum(0.55 if character.isascii() else 1 for character in text)


def _cut(text: str, longest: int = LONGEST_LABEL) -> str:
    text = " ".join(text.split())[: 2 * longest + 1]
    if _length(text) <= longest:
        return text
    while _length(text) > longest - 1:
        text = text[:-1]
    return text + "…"
