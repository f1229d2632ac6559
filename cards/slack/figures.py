"""Tables and charts in Block Kit."""

from collections.abc import Sequence
from itertools import accumulate

from cards.card import Chart, Grid
from cards.formats import width
from cards.slack.text import Json, clip, preformatted, rich_text, span

_ROWS, _COLUMNS, _CELL = 100, 20, 200
_ALIGNED_CELL = 40
_TITLE, _LABEL, _SEGMENTS, _SERIES, _CATEGORIES = 50, 20, 12, 12, 20


def table(grid: Grid, room: int) -> tuple[Json, bool]:
    """The rows that fit in `room` letters, and whether that is all of the grid."""
    rows, is_whole = _cells(grid, min(_CELL, room // _COLUMNS))
    shown = rows[: _how_many_fit([sum(map(len, row)) for row in rows], room)]
    drawn = [
        [
            rich_text([span(cell, bold=True)]) if index - 1 in grid.bold_rows else {"type": "raw_text", "text": cell}
            for cell in row
        ]
        for index, row in enumerate(shown)
    ]
    settings = [
        {"align": "right"} if column in grid.numeric_columns else {"is_wrapped": True} for column in range(len(rows[0]))
    ]
    return {"type": "table", "rows": drawn, "column_settings": settings}, is_whole and len(shown) == len(rows)


def text_table(grid: Grid, room: int) -> tuple[Json, bool]:
    rows, is_whole = _cells(grid, min(_CELL, room // _COLUMNS))
    widths = [min(_ALIGNED_CELL, max(map(width, column))) for column in zip(*rows, strict=True)]

    def padded(column: int, cell: str) -> str:
        padding = " " * (widths[column] - width(cell))
        return padding + cell if column in grid.numeric_columns else cell + padding

    lines = ["  ".join(padded(column, cell) for column, cell in enumerate(row)).rstrip() for row in rows]
    shown = lines[: _how_many_fit([len(line) + 1 for line in lines], room)]
    return preformatted("\n".join(shown)), is_whole and len(shown) == len(lines)


def native_chart(chart: Chart) -> Json | None:
    """None when Slack's own charts cannot show it faithfully."""
    values = [[value for value in series.values if value is not None] for series in chart.series]
    if any(len(points) != len(chart.categories) for points in values) or not _are_labels(chart.categories):
        return None
    scale, unit = (100, " (%)") if chart.percent else (1, "")
    points = [
        [{"label": label, "value": round(value * scale, 6)} for label, value in zip(chart.categories, row, strict=True)]
        for row in values
    ]
    names = [series.name for series in chart.series]
    if chart.chart == "pie":
        fits = len(points) == 1 and len(points[0]) <= _SEGMENTS and all(round(value, 6) > 0 for value in values[0])
        drawn: Json = {"segments": points[0]}
    else:
        fits = len(names) <= _SERIES and len(chart.categories) <= _CATEGORIES and _are_labels(names)
        series = [{"name": name, "data": data} for name, data in zip(names, points, strict=True)]
        drawn = {"series": series, "axis_config": {"categories": list(chart.categories)}}
    title = clip(chart.title, _TITLE - len(unit)) + unit
    return {"type": "data_visualization", "title": title, "chart": {"type": chart.chart} | drawn} if fits else None


def _cells(grid: Grid, most: int) -> tuple[list[list[str]], bool]:
    rows = [[" ".join(cell.split()) for cell in row] for row in (grid.headings, *grid.rows)]
    for index in grid.red_rows:  # A cell has no colour.
        rows[index + 1][0] = f"🔴 {rows[index + 1][0]}"
    is_whole = (
        len(rows) <= _ROWS and len(rows[0]) <= _COLUMNS and all(len(cell) <= most for row in rows for cell in row)
    )
    return [[clip(cell, most) for cell in row[:_COLUMNS]] for row in rows[:_ROWS]], is_whole


def _how_many_fit(sizes: list[int], room: int) -> int:
    return max(1, sum(total <= room for total in accumulate(sizes)))


def _are_labels(labels: Sequence[str]) -> bool:
    return len(set(labels)) == len(labels) and all(label.strip() and len(label) <= _LABEL for label in labels)
