"""Where a file's table is, and which write takes its rows."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from core.catalog.access import Write
from core.catalog.model import Language, shown_name
from core.errors import Refused, note
from core.media.sheets.doubts import Doubt
from core.media.sheets.grids import HEADING_ROWS, Cell, Sheet, as_text, column_letters
from core.media.sheets.headings import Column, Headings
from core.plan.steps import Change
from core.policy.viewer import Viewer
from core.policy.writes import permit_for, refusal, who_may

MOST_OPTIONS = 8


@dataclass(frozen=True)
class Layout:
    sheet: Sheet
    top: int  # The place of the headings among the sheet's rows.
    write_name: str
    write: Write
    columns: tuple[Column, ...]
    barred: tuple[Column, ...]  # Fields that the write may not set.
    known: Headings

    @property
    def headings(self) -> list[str]:
        return [" ".join(as_text(cell).split()) for cell in self.sheet.rows[self.top][1]]

    @property
    def fields(self) -> set[str]:
        return {column.field for column in self.columns}

    @property
    def missing(self) -> list[str]:
        given = {*self.fields, *self.write.defaults, *self.write.sets}
        return [name for name in self.write.required if name not in given]


class Layouts:
    def __init__(self, viewer: Viewer, language: Language, answers: Mapping[str, str]) -> None:
        self._viewer = viewer
        self._catalog = viewer.catalog
        self._language = language
        self._answers = answers
        self._writes = {name: write for name, write in self._catalog.writes.items() if write.op == "insert"}
        self._headings = {write.entity: Headings(self._catalog, write.entity) for write in self._writes.values()}

    def known_headings(self, row: Sequence[Cell]) -> int:
        return max((len(headings.columns(row)) for headings in self._headings.values()), default=0)

    def possible(self, sheets: Sequence[Sheet], entities: Sequence[str]) -> list[Layout]:
        """Each way of reading them in which some heading is known."""
        wanted = [entity for entity in entities if entity in self._headings]
        if entities and not wanted:
            raise refusal(self._viewer, Change(entity=entities[-1], op="insert"), "change.denied.unlisted")
        writes = [name for name, write in self._writes.items() if write.entity in (wanted or self._headings)]
        found = (max(self._at_each_row(sheet, name), key=_fit) for sheet in sheets if sheet.rows for name in writes)
        headed = [layout for layout in found if layout.columns]
        filled = [layout for layout in headed if layout.top + 1 < len(layout.sheet.rows)]
        return filled if any(not layout.missing for layout in filled) else headed

    def choose(self, possible: Sequence[Layout], file_name: str) -> Layout:
        """Raises `Doubt` where two would do."""
        complete = [layout for layout in possible if not layout.missing]
        if not complete:
            raise self._incomplete(max(possible, key=_fit), file_name)
        names = tuple(dict.fromkeys(layout.sheet.name for layout in complete))
        asks = note("import.which_sheet", name=file_name, options=[*names])
        sheet = Doubt("sheet", asks, names[:MOST_OPTIONS]).settled_by(self._answers)
        complete = [layout for layout in complete if layout.sheet.name == sheet]
        # One that leaves out a column which another takes, and takes none of its own, is no rival.
        places = [{column.place for column in (*layout.columns, *layout.barred)} for layout in complete]
        best = [
            layout for layout, own in zip(complete, places, strict=True) if not any(own < other for other in places)
        ]
        allowed = [layout for layout in best if permit_for(self._viewer, layout.write_name)]
        if not allowed:
            who = who_may(self._catalog, [layout.write for layout in best])
            raise refusal(self._viewer, Change(entity=best[0].write.entity, op="insert"), "change.denied.role", who=who)
        by_entity = {self._shown(layout.write.entity): layout for layout in sorted(allowed, key=self._preference)}
        asks = note("import.which_entity", name=file_name, options=[*by_entity])
        return self._one_column_each(by_entity[Doubt("entity", asks, tuple(by_entity)).settled_by(self._answers)])

    def _at_each_row(self, sheet: Sheet, name: str) -> Iterator[Layout]:
        write = self._writes[name]
        known = self._headings[write.entity]
        for top, (_, row) in enumerate(sheet.rows[:HEADING_ROWS]):
            titles = [cells for _, cells in sheet.rows[:top]]
            columns = [scaled for column in known.columns(row) if (scaled := known.in_unit_of(titles, column))]
            allowed = tuple(column for column in columns if column.field in (*write.fields, *write.required))
            barred = tuple(column for column in columns if column not in allowed)
            yield Layout(sheet, top, name, write, allowed, barred, known)

    def _preference(self, layout: Layout) -> tuple[int, int]:
        permit = permit_for(self._viewer, layout.write_name)
        return len(layout.columns), -len(permit.approvers if permit else ())

    def _one_column_each(self, layout: Layout) -> Layout:
        rivals: dict[str, dict[str, Column]] = defaultdict(dict)
        for column in layout.columns:
            if all(column.rank <= other.rank for other in layout.columns if other.field == column.field):
                rivals[column.field][f"{column_letters(column.place)}: {column.heading}"] = column
        chosen = []
        for field, columns in rivals.items():
            asks = note("import.which_column", field=f"{layout.write.entity}.{field}", options=[*columns])
            chosen.append(columns[Doubt(f"column:{field}", asks, tuple(columns)).settled_by(self._answers)])
        return replace(layout, columns=tuple(chosen))

    def _incomplete(self, nearest: Layout, file_name: str) -> Refused:
        entity, (row, _) = nearest.write.entity, nearest.sheet.rows[nearest.top]
        reason = note(
            "import.missing_columns",
            name=file_name,
            entity=entity,
            fields=[f"{entity}.{name}" for name in nearest.missing],
            row=row,
            headings=[heading[:30] for heading in [*filter(None, nearest.headings)][:20]],
        )
        return Refused(reason, "unsupported")

    def _shown(self, entity: str) -> str:
        return shown_name(self._catalog.entities[entity].names, self._language, entity)


def _fit(layout: Layout) -> tuple[int, int, int]:
    return len(layout.fields), -len(layout.missing), len(layout.barred)
