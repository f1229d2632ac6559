"""A change as people read it: which rows, their values before and after, and what hangs on them."""

from cards import imports
from cards.basis import time_reading
from cards.card import Block, Card, Facts, Grid, Text
from cards.columns import capital
from cards.reading import describe
from cards.words import Words
from core.imported import Imported
from core.outcomes import Dependants, Preview
from core.plan.query import Raw
from core.sandbox.reads import mask

ROWS_SHOWN = 10


def preview_card(preview: Preview, words: Words) -> Card:
    """Without buttons: those belong to a stored request."""
    approvers = [approver_name(rule, words) for rule in preview.approvers]
    approval = [(words("change.approval"), words("change.approvers", names=approvers))] if approvers else []
    return Card(
        title=change_title(preview, words),
        language=words.language,
        tone="waiting",
        status=words("change.not_yet"),
        blocks=(*values(preview, words), *cautions(preview, words), *facts(*reading(preview, words), *approval)),
        footer=words("change.footer", risk=preview.risk_level),
    )


def change_title(preview: Preview, words: Words, *, undo: bool = False) -> str:
    change, label = preview.change, next(iter(preview.row_labels), None)
    return words("change.title", op=change.op, entity=change.entity, count=preview.row_count, label=label, undo=undo)


def values(preview: Preview, words: Words) -> list[Block]:
    if preview.imported:
        return _imported(preview, preview.imported, words)
    if len(preview.keys) > 1:
        return _many_rows(preview, words)
    cell = _Cells(preview, words)
    if preview.change.op != "update":
        row = preview.after[0] if preview.change.op == "insert" else preview.before[0]
        return facts(*((cell.heading(name), cell.new(name, raw)) for name, raw in row.items()))
    headings = tuple(words(f"change.{key}") for key in ("field", "before", "after"))
    before, after = preview.before[0], preview.after[0]
    rows = tuple((cell.heading(name), cell(name, before[name]), cell.new(name, raw)) for name, raw in after.items())
    return [Grid(headings=headings, rows=rows)]


def cautions(preview: Preview, words: Words) -> list[Block]:
    return [
        *(Text(text=_hanging(preview, found, words), style="warning") for found in preview.dependants),
        *(Text(text=words.say(n), style="warning" if n.key.startswith("change.") else "muted") for n in preview.notes),
    ]


def reading(preview: Preview, words: Words) -> list[tuple[str, str]]:
    change = preview.change
    conditions = [describe(words, change.entity, condition) for condition in change.where]
    lines = [(words("change.selects"), " · ".join(conditions))] if conditions else []
    lines += imports.reading(preview.imported, words) if preview.imported else []
    if periods := [time_reading(words, time, words.catalog.calendar) for time in preview.times]:
        lines.append((words("reading.period"), " · ".join(periods)))
    if len(preview.keys) > 1 and preview.exposure.restricted:
        lines.append((words("change.own_rows"), words("change.own_rows_only")))
    return lines


def facts(*items: tuple[str, str]) -> list[Block]:
    return [Facts(items=items)] if items else []


def approver_name(rule: str, words: Words) -> str:
    kind, _, name = rule.partition(":")
    if kind == "role" and name in words.catalog.roles:
        return words.name(words.catalog.roles[name].names, name)
    return name or words("change.superior")


def row_table(preview: Preview, words: Words, most: int | None = None) -> Grid:
    """One line for each row of the change."""
    op, cell = preview.change.op, _Cells(preview, words)
    if imported := preview.imported:
        fields, numbered = (
            imports.fields_shown(preview, imported, words),
            zip(imported.numbers[:most], preview.after, strict=False),
        )
        return Grid(
            headings=(words("import.row"), *map(cell.heading, fields)),
            rows=tuple((str(number), *(cell(name, row.get(name)) for name in fields)) for number, row in numbered),
        )
    fields = list(preview.before[0] if op == "delete" else preview.after[0])
    sides = (preview.before,) * (op != "insert") + (preview.after,) * (op != "delete")
    return Grid(
        headings=(capital(words.entity(preview.change.entity)), *map(cell.heading, fields)),
        rows=tuple(
            (label, *(" → ".join(cell(name, side[row][name]) for side in sides) for name in fields))
            for row, label in enumerate(preview.row_labels[:most])
        ),
    )


def _many_rows(preview: Preview, words: Words) -> list[Block]:
    grid = row_table(preview, words, ROWS_SHOWN)
    more = preview.row_count - len(grid.rows)
    return [grid, Text(text=words("change.more_rows", count=more), style="muted")] if more else [grid]


def _imported(preview: Preview, imported: Imported, words: Words) -> list[Block]:
    cell, assignment = _Cells(preview, words), words.catalog.assignments.get(imported.entity)
    for_all = facts(*((cell.heading(name), cell.new(name, raw)) for name, raw in preview.change.values.items()))
    if assignment and preview.row_count > 1 and not all(row.get(assignment.field) for row in preview.after):
        for_all.append(
            Text(text=words("import.unassigned", field=f"{imported.entity}.{assignment.field}"), style="muted")
        )
    return [
        *imports.summary(imported, words),
        *_many_rows(preview, words),
        *for_all,
        *imports.left_out(imported, words, preview.exposure.masked),
    ]


def _hanging(preview: Preview, found: Dependants, words: Words) -> str:
    if preview.change.op == "insert":
        return words("change.relinks", entity=found.entity, rows=found.rows)
    term = next((words.name(term.names) for term in words.catalog.terms if found.term in term.names), found.term)
    return words("change.dependants", **found.model_dump() | {"term": term}, of=len(preview.keys))


class _Cells:
    def __init__(self, preview: Preview, words: Words) -> None:
        self.preview = preview
        self.words = words
        self.entity = preview.change.entity

    def __call__(self, field: str, raw: Raw) -> str:
        if raw is not None and f"{self.entity}.{field}" in self.preview.exposure.masked:
            return mask(str(raw))
        return self.preview.link_labels.get(field, {}).get(str(raw)) or self.words.value(self.entity, field, raw)

    def new(self, field: str, raw: Raw) -> str:
        text = self(field, raw)
        return self.words("change.default", value=text) if field in self.preview.defaulted else text

    def heading(self, field: str) -> str:
        return capital(self.words.field(self.entity, field))
