"""A spreadsheet and its sentence, as the preview of an insert of many rows."""

from collections.abc import Iterator, Sequence

from core.errors import Note, Refused, note
from core.imported import Imported, LeftOut
from core.language.normalise import fold
from core.media import limits
from core.media.mentions import listed
from core.media.sheets.body import is_aside, overflowing, records_of
from core.media.sheets.cells import ColumnReader, Read, cell_in, text_of
from core.media.sheets.doubts import Doubt
from core.media.sheets.grids import Row, Sheet, as_text, column_letters, sheets_of
from core.media.sheets.layout import Layout, Layouts
from core.media.sheets.links import linked
from core.media.sheets.order import read_order, values_for_all
from core.media.submission import Submission
from core.memory import Turn
from core.outcomes import Exposure, Outcome
from core.plan.query import Raw
from core.plan.steps import Change, Plan
from core.sandbox.images import Image
from core.sandbox.imports import preview_import
from core.sandbox.reads import Reader


def read_sheet(submission: Submission) -> Turn | None:
    try:
        return _Import(submission).read()
    except Doubt as doubt:
        exposure = Exposure(reach="own", level=doubt.asks.level)
        return submission.ask(doubt.topic, doubt.asks, doubt.options, exposure=exposure)


class _Import:
    def __init__(self, submission: Submission) -> None:
        exchange = submission.exchange
        self.submission = submission
        self.catalog = exchange.interpreter.catalog
        self.viewer = exchange.viewer.for_changes or exchange.viewer
        today = exchange.calendar.local(exchange.now).date()
        self.reader = Reader(self.catalog, exchange.interpreter.source, self.viewer, today, primary=True)
        self.upload = submission.uploads[0]

    def read(self) -> Turn | None:
        submission, name = self.submission, self.upload.name
        order = read_order(submission.text, self.catalog, name, ())
        if submission.text and not order.says_import and (order.rest.strip(" ,.。!") or not order.entities):
            return None
        if len(submission.uploads) > 1:
            raise Refused(note("import.one_at_a_time"), "unsupported")
        layouts = Layouts(self.viewer, submission.language, submission.answers)
        sheets = sheets_of(self.upload, layouts.known_headings)
        order = read_order(submission.text, self.catalog, name, [sheet.name for sheet in sheets if sheet.rows])
        possible = layouts.possible([s for s in sheets if s.name in order.sheets] or sheets, order.entities)
        if not submission.text and self.upload.kind == "text" and all(len(p.columns) < 2 for p in possible):
            return None  # It may be a document.
        if not possible:
            raise self._no_headings(sheets, order.entities)
        layout = layouts.choose(possible, name)
        open_fields = [field for field in layout.write.fields if field not in layout.fields]
        for_all, unexplained = values_for_all(order.rest, self.catalog, layout.write.entity, open_fields)
        if unexplained:
            return submission.ask("", note("import.unexplained", words_left=[*unexplained[:5]]))
        return submission.turn(self._preview(layout, for_all, [sheet for sheet in sheets if sheet is not layout.sheet]))

    def _preview(self, layout: Layout, for_all: Image, other_sheets: Sequence[Sheet]) -> Outcome:
        rows, totals = records_of(layout, self.upload.name)
        limits.check("rows", self.upload.name, len(rows), self.catalog.changes.max_import_rows)
        if not rows:
            raise Refused(note("import.no_rows", name=self.upload.name), "unsupported")
        read, faulty = self._values(layout, rows)
        imported = Imported(
            name=self.upload.name,
            entity=layout.write.entity,
            sheet=layout.sheet.name if other_sheets else "",
            matched={column.field: column.heading for column in layout.columns},
            unmatched=tuple(_unmatched(layout, rows)),
            barred=tuple(column.heading for column in layout.barred),
            other_sheets=tuple(sheet.name for sheet in other_sheets if sheet.rows or sheet.is_hidden),
            above=tuple(number for number, _ in layout.sheet.rows[: layout.top]),
            totals=tuple(totals),
            hidden=tuple(number for number, _ in rows if number in layout.sheet.hidden_rows),
            headings=tuple(layout.headings),
            counts={"faulty": len(faulty)},
            left_out=tuple(faulty),
        )
        change = Change(entity=imported.entity, op="insert", values=for_all)
        plan = Plan(
            goal=self.submission.text or self.upload.name, catalog_version=self.catalog.version, steps=(change,)
        )
        outcome = preview_import(self.reader, plan, change, layout.write_name, read, imported)
        assert outcome.imported, "it is the one given, with its counts"
        cells = dict(rows)
        left_out = (
            row.model_copy(update={"cells": tuple(map(text_of, cells[row.number]))})
            for row in outcome.imported.left_out
        )
        return outcome.model_copy(
            update={"imported": outcome.imported.model_copy(update={"left_out": tuple(left_out)})}
        )

    def _values(self, layout: Layout, rows: list[Row]) -> tuple[dict[int, Image], list[LeftOut]]:
        """By row number, and the rows with cells that cannot be read."""
        entity, deadline = layout.write.entity, limits.Deadline(self.upload.name)
        columns: dict[str, list[Read]] = {}
        for column in layout.columns:
            deadline.check()
            cells = [(number, cell_in(row, column)) for number, row in rows]
            if self.catalog.entities[entity].fields[column.field].link:
                stored = self.submission.exchange.interpreter.compiler.stored
                columns[column.field] = linked(
                    self.reader, stored, entity, column.field, [text_of(c) for _, c in cells]
                )
            else:
                reader = ColumnReader(self.catalog, entity, column, layout.sheet.delimiter, self.submission.answers)
                columns[column.field] = reader.read(cells)
        read, faulty, too_wide = {}, [], overflowing(layout, rows)
        for place, (number, row) in enumerate(rows):
            values: dict[str, Raw] = {}
            faults = [note("import.cell.too_many")] if number in too_wide else []
            faults += [note("import.cell.aside")] if is_aside(row) else []
            for field, found in columns.items():
                if isinstance(value := found[place], Note):
                    faults.append(value)
                elif value is not None:
                    values[field] = value
            if faults:
                faulty.append(LeftOut(number=number, why="faulty", reasons=tuple(faults)))
            else:
                read[number] = values
        return read, faulty

    def _no_headings(self, sheets: Sequence[Sheet], entities: Sequence[str]) -> Refused:
        writes = [w for w in self.catalog.writes.values() if w.op == "insert" and w.entity in (entities or [w.entity])]
        wanted = {
            w.entity: [f"{w.entity}.{name}" for name in w.required or w.fields]
            for w in writes
            if self.viewer.sees(w.entity)
        }
        reason = note(
            "import.no_headings",
            name=self.upload.name,
            wanted={entity: [*fields] for entity, fields in wanted.items()},
            hidden=[sheet.name for sheet in sheets if sheet.is_hidden],
        )
        return Refused(reason, "unsupported")


def _unmatched(layout: Layout, rows: list[Row]) -> Iterator[str]:
    """One without a heading goes by its letter, unless it is empty."""
    taken = {place for column in (*layout.columns, *layout.barred) for place in (column.place, column.surname)}
    for place, heading in enumerate(layout.headings):
        if (
            place not in taken
            and fold(heading) not in listed("returned")
            and (heading or any(as_text(row[place]) for _, row in rows if place < len(row)))
        ):
            yield heading[:40] or column_letters(place)
