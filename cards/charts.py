"""Charts as PNG. matplotlib is imported on first use, as it costs half a second."""

import gc
import io
import re
from cmath import rect
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import cycle
from math import ceil, nan, radians
from typing import TYPE_CHECKING

from cards.card import Chart
from cards.formats import formatted
from core.catalog.model import is_chinese

if TYPE_CHECKING:
    from matplotlib.artist import Artist
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

COLOURS = ("#2f6fde", "#f29d38", "#2aa889", "#d9576a", "#8a6be0", "#3bb0d4", "#b5953a", "#8b97a8")
INK, FAINT, RULE = "#1f2733", "#667085", "#e6e9ef"
SIZE, DOTS_AN_INCH = (7.2, 4.05), 140
PIE_CENTRE, PIE_RADIUS, LEGEND_LEFT = 1.73, 1.59, 3.55  # Inches.
LONGEST_LABEL = 18
MOST_TICKS = 12
MOST_VALUE_LABELS = 16
CHINESE_STEPS = ((1e8, "亿"), (1e4, "万"))
ENGLISH_STEPS = ((1e9, "B"), (1e6, "M"), (1e3, "k"))
BUCKET = re.compile(r"\d{4}(-Q\d|(-\d\d){0,2})")

# matplotlib's caches are unguarded, and it loads the font anew, at 5 MB, for each thread that draws.
_painter = ThreadPoolExecutor(1, thread_name_prefix="charts")


def draw(chart: Chart, titled: bool = True) -> bytes:
    """A picture that travels apart from its card needs its own title. Blocking."""
    picture = _painter.submit(_draw, chart, titled).result()
    _painter.submit(gc.collect, 1)  # A figure is a cycle that holds megabytes of pixels.
    return picture


def _draw(chart: Chart, titled: bool) -> bytes:
    _set_up()
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from matplotlib.figure import Figure
    from PIL import Image

    lying = chart.chart == "bar" and _needs_lying_bars(chart)
    height = max(SIZE[1], 1 + 0.26 * len(chart.categories) * len(chart.series) ** 0.5) if lying else SIZE[1]
    figure = Figure(figsize=(SIZE[0], height), dpi=DOTS_AN_INCH)
    if titled:
        figure.suptitle(_cut(chart.title, 34), x=0.02, ha="left", fontsize=14)
    if chart.chart == "pie":
        _pie(figure, chart, middle=height * (0.45 if titled else 0.5))
    else:
        figure.set_layout_engine("constrained")
        axes = figure.add_subplot()
        drawn = _lines(axes, chart) if chart.chart == "line" else _bars(axes, chart, lying)
        _frame(axes, chart, lying)
        if len(chart.series) > 1:
            # Named here, as matplotlib leaves out a series whose own label starts with an underscore.
            names = [_cut(series.name) for series in chart.series]
            figure.legend(drawn, names, loc="outside lower center", ncols=min(len(names), 4))
    pixels, size = FigureCanvasAgg(figure).print_to_buffer()  # type: ignore[no-untyped-call]
    picture = io.BytesIO()
    Image.frombytes("RGB", size, pixels, "raw", "RGBX").save(picture, "png", compress_level=1)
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


def _pie(figure: "Figure", chart: Chart, middle: float) -> None:
    """Names go in a legend, where thin slices cannot make them overlap.

    All is placed in inches: matplotlib's own axes and legend would take as long again as the drawing.
    """
    from matplotlib.patches import Rectangle, Wedge

    values = [max(value or 0, 0) for value in chart.series[0].values]
    if not (total := sum(values)):
        return
    names = [
        f"{_cut(name, 10)}   {_short(chart, value)} · {value / total:.1%}"
        for name, value in zip(chart.categories, values, strict=True)
    ]
    size = 15 if max(map(_length, names)) <= 15 else 12  # As large as fits, for phones.
    inches, line, end = figure.dpi_scale_trans, size / 42, 90.0
    for place, (name, value, colour) in enumerate(zip(names, values, cycle(COLOURS))):
        start, end = end, end - 360 * value / total
        wedge = Wedge((PIE_CENTRE, middle), PIE_RADIUS, end, start, fc=colour, ec="white", lw=1.5, transform=inches)
        figure.add_artist(wedge)
        if value / total >= 0.05:
            spot = complex(PIE_CENTRE, middle) + rect(0.7 * PIE_RADIUS, radians((start + end) / 2))
            share = f"{value / total:.0%}"
            figure.text(spot.real, spot.imag, share, color="white", size=15, ha="center", va="center", transform=inches)
        level = middle + line * ((len(names) - 1) / 2 - place)
        figure.add_artist(Rectangle((LEGEND_LEFT, level - 0.06), 0.12, 0.12, fc=colour, transform=inches))
        figure.text(LEGEND_LEFT + 0.25, level - size / 200, name, size=size, transform=inches)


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
