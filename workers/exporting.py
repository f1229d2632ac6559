"""An answer's file. Where the answer holds only its first rows, the query runs again and streams into the file."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import chain

from cards.answers import EXPORT_CAP
from cards.exports import Export, Line, export, export_lines
from cards.words import Words
from core.answering import meeting
from core.errors import Refused
from core.language.calendar import Calendar
from core.outcomes import Answer
from core.plan.steps import ExportKind, Read
from core.plan.walk import has_aggregate
from core.policy.viewer import viewer_for
from core.sandbox.reads import Reader, Row
from workers.context import Context

MOST_BYTES = 15 * 2**20  # WeCom takes 20 MB. Encoded for mail, this is still under the usual 25.


def export_all(
    context: Context, answer: Answer, kind: ExportKind, words: Words, calendar: Calendar, login: str, asked_at: datetime
) -> Export:
    """Of the answer's own rows, unless the asker's own rights still give the very same statement."""
    if answer.table.truncated and (person := context.directory.person(login)):
        today = calendar.local(asked_at).date()
        reader = Reader(context.catalog, context.source, viewer_for(context.catalog, person), today, calendar)
        with suppress(Refused):  # A right that was only lent, or a query that takes too long.
            if reader.sql(answer.read.query) == answer.sql and reader.exposure_of_read(answer.read) == answer.exposure:
                return _within_size(reader, answer, kind, words)
    return export(answer, words, kind, calendar)


def _within_size(reader: Reader, answer: Answer, kind: ExportKind, words: Words) -> Export:
    most = EXPORT_CAP
    while True:
        made = export_lines(answer, words, kind, reader.calendar, _lines(reader, answer.read, most + 1), most)
        if len(made.content) <= MOST_BYTES or not made.rows:
            return made
        most = int(0.95 * made.rows * MOST_BYTES / len(made.content))


def _lines(reader: Reader, read: Read, at_most: int) -> Iterator[Line]:
    query = read.query
    places = [place for place, column in enumerate(query.columns) if not has_aggregate(column.value)]

    def identity(row: Row) -> Row:
        return tuple(row[place] for place in places)

    def rows() -> Iterator[Row]:
        """Figures of two entities are joined in memory."""
        return iter(reader.table(query, at_most).rows) if query.beside else reader.stream(query, at_most, True)

    marked = {
        mark.style: set(map(identity, reader.stream(meeting(query, mark), at_most + EXPORT_CAP, True)))
        for mark in read.emphasis
    }
    if not marked:
        return map(Line, rows())
    top, red, bold = (marked.get(style, set()) for style in ("top", "red", "bold"))
    first = (row for row in rows() if identity(row) in top) if top else ()
    ordered = chain(first, (row for row in rows() if identity(row) not in top))
    return (Line(row, identity(row) in red, identity(row) in bold) for row in ordered)
