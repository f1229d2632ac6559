"""The card of an answer."""

from collections.abc import Mapping, Sequence
from math import ceil

from cards.basis import calendar_buttons, reading_of, unsent
from cards.card import Block, Button, Card, Facts, Grid, Text
from cards.chart_data import chart_blocks
from cards.columns import Shown, capital, cell, heading_names, is_quantity, shown_columns
from cards.reading import describe
from cards.words import Words
from core.language.calendar import Calendar
from core.outcomes import Answer
from core.plan import query as q

EXPORT_CAP = 100_000  # Rows in a file. An answer itself holds fewer.
PAGE_ROWS = 10
ONE_PAGE_ROWS = 12  # A year's months are not split.
MOST_PROMINENT = 4


def answer_card(
    answer: Answer, words: Words, target: str, page: int, calendar: Calendar, names: Mapping[str, str]
) -> Card:
    columns, rows = shown_columns(words, answer.table), answer.table.rows
    pages = max(ceil(len(rows) / _page_rows(answer)), 1)
    page = min(max(page, 0), pages - 1)
    title = answer_title(answer, words, columns)
    blocks: list[Block | None] = [
        _key_figures(answer, words),
        *(chart_blocks(answer, words, columns, title) if page == 0 else ()),
        _result(answer, words, columns, page) if rows else None,
        _emptiness(answer, words),
        Text(text=words("answer.truncated", rows=f"{len(rows):,}", most=f"{EXPORT_CAP:,}"), style="warning")
        if answer.table.truncated
        else None,
        _recipients(answer, words, names),
        *(Text(text=words.say(said), style="warning") for said in unsent(answer)),
        reading_of(answer, words, columns, calendar),
    ]
    turns = [(label, to) for label, to in (("previous", page - 1), ("next", page + 1)) if 0 <= to < pages]
    buttons = [Button(label=words(f"button.{label}_page"), verb="page", target=f"{target}:{to}") for label, to in turns]
    if len(rows) > 1 and not answer.read.export:
        buttons.append(Button(label=words("button.export"), verb="export", target=f"{target}:xlsx"))
    buttons.append(Button(label=words("button.why"), verb="why", target=target))
    return Card(
        title=title,
        language=words.language,
        status=words("answer.count", rows=f"{len(rows):,}", page=page + 1, pages=pages) if len(rows) > 1 else None,
        blocks=tuple(block for block in blocks if block),
        buttons=(*buttons, *calendar_buttons(words, answer.times, calendar, target)),
    )


def answer_title(answer: Answer, words: Words, columns: Sequence[Shown]) -> str:
    measures = [c.name for c in columns if c.heading.is_measure and c.heading.column.role == "value"]
    if not measures:
        return capital(words("answer.records", entity=answer.read.query.entity, rows=len(answer.table.rows)))
    groups = [c.name for c in columns if not c.heading.is_measure]
    return capital(words("answer.title", measures=measures[:3], groups=groups[:2]))


def _page_rows(answer: Answer) -> int:
    return ONE_PAGE_ROWS if len(answer.table.rows) <= ONE_PAGE_ROWS else PAGE_ROWS


def _key_figures(answer: Answer, words: Words) -> Facts | None:
    if not answer.figures or not answer.table.rows:
        return None
    labels = map(capital, heading_names(words, [figure.heading for figure in answer.figures]))
    values = (cell(words, figure.heading, figure.value) for figure in answer.figures)
    return Facts(items=tuple(zip(labels, values, strict=True)), prominent=True)


def _result(answer: Answer, words: Words, columns: Sequence[Shown], page: int) -> Facts | Grid:
    first = page * _page_rows(answer)
    rows = answer.table.rows[first : first + _page_rows(answer)]
    cells = tuple(tuple(cell(words, column.heading, row[column.index]) for column in columns) for row in rows)
    headings = tuple(capital(column.name) for column in columns)
    if len(answer.table.rows) == 1 and not answer.red_rows and not answer.bold_rows:
        figures = len(columns) <= MOST_PROMINENT and any(column.heading.is_measure for column in columns)
        return Facts(items=tuple(zip(headings, cells[0], strict=True)), prominent=figures or len(columns) == 1)

    def on_page(marked: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(row - first for row in marked if first <= row < first + len(rows))

    return Grid(
        headings=headings,
        rows=cells,
        numeric_columns=tuple(n for n, column in enumerate(columns) if is_quantity(words, column.heading)),
        red_rows=on_page(answer.red_rows),
        bold_rows=on_page(answer.bold_rows),
    )


def _emptiness(answer: Answer, words: Words) -> Text | None:
    """A total over no rows is one row of empty values."""
    query, table = answer.read.query, answer.table
    only_measures = all(heading.is_measure for heading in table.headings)
    no_figures = only_measures and all(value is None for row in table.rows for value in row)
    if table.rows and not no_figures and not answer.emptied_by:
        return None
    cause: q.Condition | None = answer.emptied_by
    return Text(text=words("answer.empty", cause=cause and describe(words, query.entity, cause)))


def _recipients(answer: Answer, words: Words, names: Mapping[str, str]) -> Text | None:
    if answer.recipients is None or (not answer.recipients and unsent(answer)):
        return None
    return Text(text=words("answer.recipients", names=[names.get(login, login) for login in answer.recipients]))
