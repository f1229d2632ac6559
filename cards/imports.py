"""A spreadsheet's import as people read it: what is new, what was left out and why."""

from collections.abc import Collection
from pathlib import PurePath
from typing import Any

from cards.card import Block, Facts, Grid, Text
from cards.exports import csv_file
from cards.words import Words
from core.errors import Note
from core.imported import LEFT_OUT_SHOWN, Imported, LeftOut
from core.outcomes import Preview
from core.sandbox.reads import mask


def summary(imported: Imported, words: Words) -> list[Block]:
    counts = imported.counts
    duplicates = counts.get("known", 0) + counts.get("repeated", 0)
    figures = {"new": len(imported.numbers), "duplicate": duplicates, "faulty": counts.get("faulty", 0)}
    items = tuple((words(f"import.count.{key}"), f"{count:,}") for key, count in figures.items())
    ignored = {"unmatched": imported.unmatched, "barred": imported.barred, "other_sheets": imported.other_sheets}
    warnings = [words(f"import.{key}", names=names) for key, names in ignored.items() if names]
    if imported.above:
        warnings.append(words("import.above", rows=[*map(str, imported.above)]))
    if hidden := sorted({*imported.hidden} & {*imported.numbers}):
        warnings.append(words("import.hidden", count=len(hidden), rows=[*map(str, hidden[:LEFT_OUT_SHOWN])]))
    return [Facts(items=items, prominent=True), *(Text(text=warning, style="warning") for warning in warnings)]


def left_out(imported: Imported, words: Words, masked: Collection[str] = ()) -> list[Block]:
    if not imported.left_out:
        return []
    rows = tuple((str(row.number), _reason(row, words, masked)) for row in imported.left_out[:LEFT_OUT_SHOWN])
    counts = {why: imported.counts.get(why, 0) for why in ("faulty", "known", "repeated")}
    said = words("import.left_out", **counts, shown=len(rows), is_sent_back=imported.is_sent_back)
    return [Text(text=said), Grid(headings=(words("import.row"), words("import.reason")), rows=rows)]


def reading(imported: Imported, words: Words) -> list[tuple[str, str]]:
    names = {heading: words.field(imported.entity, field) for field, heading in imported.matched.items()}
    pairs = (name if heading.lower() == name.lower() else f"{heading} → {name}" for heading, name in names.items())
    source = words("import.source", name=imported.name, sheet=imported.sheet, totals=imported.totals[:LEFT_OUT_SHOWN])
    return [(words("import.file"), source), (words("import.columns"), " · ".join(pairs))]


def fields_shown(preview: Preview, imported: Imported, words: Words) -> list[str]:
    """The file's columns and the links that were found for them, in the catalog's order."""
    found = {
        name for row in preview.after for name, raw in row.items() if raw is not None
    } - preview.change.values.keys() | imported.matched.keys()
    declared = words.catalog.entities.get(imported.entity)
    return [name for name in (declared.fields if declared else sorted(found)) if name in found]


def returned_file(imported: Imported, words: Words) -> tuple[str, bytes]:
    """The rows that were left out, as they were sent, so that they can be mended and sent again."""
    width = max(len(imported.headings), *(len(row.cells) for row in imported.left_out))

    def line(cells: tuple[str, ...], *more: str) -> list[str]:
        return [*cells, *[""] * (width - len(cells)), *more]

    lines = [line(imported.headings, words("import.row"), words("import.reason"))]
    lines += [line(row.cells, str(row.number), _reason(row, words)) for row in imported.left_out]
    return words("import.returned_name", name=PurePath(imported.name).stem[:60]), csv_file(lines)


def batch_keys(imported: Imported, preview: Preview | None, words: Words) -> dict[str, Any]:
    def listed(*whys: str) -> list[dict[str, Any]]:
        return [{"row": row.number, "reason": _reason(row, words)} for row in imported.left_out if row.why in whys]

    fields = fields_shown(preview, imported, words) if preview else list(imported.matched)
    declared = words.catalog.entities[imported.entity].fields
    return {
        "columns": [declared[name].column or name for name in fields],
        "rows": [[row.get(name) for name in fields] for row in (preview.after if preview else ())],
        "duplicates": listed("known", "repeated"),
        "faulty": listed("faulty"),
        "ignored_columns": [*imported.unmatched, *imported.barred],
    }


def _reason(row: LeftOut, words: Words, masked: Collection[str] = ()) -> str:
    def worded(reason: Note) -> str:
        quotes_masked_cell = reason.values.get("field") in masked and "value" in reason.values
        hidden = {"value": mask(str(reason.values["value"]))} if quotes_masked_cell else {}
        return words(reason.key, **reason.values | hidden)

    return " ".join(map(worded, row.reasons))
