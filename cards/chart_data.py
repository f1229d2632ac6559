"""What of a result goes into its chart."""

from collections.abc import Sequence

from cards.card import Block, Chart, Series, Text
from cards.columns import Shown, capital, cell, is_fraction, is_quantity
from cards.formats import as_number
from cards.words import Words
from core.outcomes import Answer
from core.plan import query as q
from core.plan.steps import ChartKind

MOST_CATEGORIES: dict[ChartKind, int] = {"pie": 8, "bar": 30, "line": 400}
MOST_SERIES = 8
Row = tuple[q.Raw, ...]
Values = dict[str, list[float | None]]


def chart_blocks(answer: Answer, words: Words, columns: Sequence[Shown], title: str) -> list[Block]:
    """The chart, with a line for each way in which it is not what was asked for."""
    kind, rows = answer.read.chart, answer.table.rows
    if not kind or not rows:
        return []
    grouped = any(column.heading.is_measure for column in columns)
    figures = [c for c in columns if is_quantity(words, c.heading) and (c.heading.is_measure or not grouped)]
    labels = [c for c in columns if c not in figures and not c.heading.is_measure][: None if grouped else 1]
    if not figures or not (labels or len(figures) > 1):
        return [Text(text=words("chart.impossible"), style="muted")]
    percent = is_fraction(words, figures[0].heading)
    # One axis cannot serve amounts and rates, or amounts and counts.
    first, *others = figures
    others = [c for c in others if c.heading.type == first.heading.type and c.heading.column.role != "change"]
    categories, values = _laid_out(words, kind, rows, labels, [first, *others])
    remarks = []
    if kind == "pie":
        name, slices = next(iter(values.items()))
        values = {name: slices}
        if any((value or 0) < 0 for value in slices) or not any(slices):
            kind = "bar"
            remarks.append(words("chart.no_pie"))
        elif len(slices) > MOST_CATEGORIES["pie"] and not _adds_up(first):
            kind = "bar"
            remarks.append(words("chart.no_rest"))
        elif len(slices) > MOST_CATEGORIES["pie"]:
            categories, values[name] = _with_rest(words, categories, slices)
    most = MOST_CATEGORIES[kind]
    if len(categories) > most:
        remarks.append(words("chart.cut", shown=most, rows=len(categories)))
    series = tuple(Series(name=capital(name), values=tuple(numbers[:most])) for name, numbers in values.items())
    chart = Chart(chart=kind, title=title, categories=tuple(categories[:most]), series=series, percent=percent)
    return [chart, *(Text(text=remark, style="muted") for remark in remarks)]


def _adds_up(figure: Shown) -> bool:
    column = figure.heading.column
    if isinstance(column.value, q.Aggregate):
        return column.value.function in ("sum", "count")
    return isinstance(column.value, q.Ref) or column.role == "share"


def _laid_out(
    words: Words, kind: ChartKind, rows: Sequence[Row], labels: list[Shown], figures: list[Shown]
) -> tuple[list[str], Values]:
    def text(row: Row, *columns: Shown) -> str:
        return " · ".join(cell(words, column.heading, row[column.index]) for column in columns)

    def number(row: Row, column: Shown) -> float | None:
        value = as_number(row[column.index])
        return None if value is None else float(value)

    if not labels:
        return [capital(column.name) for column in figures], {"": [number(rows[0], column) for column in figures]}
    along, *others = sorted(labels, key=lambda column: not isinstance(column.heading.column.value, q.Bucket))
    if kind == "line" and isinstance(along.heading.column.value, q.Bucket):
        rows = sorted(rows, key=lambda row: str(row[along.index]))
    if others and kind != "pie" and len(figures) == 1:
        points = {(text(row, along), text(row, *others)): number(row, figures[0]) for row in rows}
        categories, names = (list(dict.fromkeys(side)) for side in zip(*points, strict=True))
        if len(names) <= MOST_SERIES and len(points) == len(rows):
            return categories, {name: [points.get((category, name)) for category in categories] for name in names}
    values = {column.name: [number(row, column) for row in rows] for column in figures[:MOST_SERIES]}
    return [text(row, *labels) for row in rows], values


def _with_rest(words: Words, categories: list[str], slices: list[float | None]) -> tuple[list[str], list[float | None]]:
    ranked = sorted(zip(categories, (value or 0 for value in slices), strict=True), key=lambda pair: -pair[1])
    kept, rest = ranked[: MOST_CATEGORIES["pie"] - 1], ranked[MOST_CATEGORIES["pie"] - 1 :]
    kept.append((words("chart.rest", count=len(rest)), sum(value for _, value in rest)))
    return [name for name, _ in kept], [value for _, value in kept]
