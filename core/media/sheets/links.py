"""Cells that name a record, matched among the asker's own rows alone."""

from collections import defaultdict
from collections.abc import Sequence

from core.compiler.stored import StoredValues
from core.errors import Refused, note
from core.language.normalise import fold
from core.media.sheets.cells import Read, is_blank
from core.plan import query as q
from core.sandbox import related
from core.sandbox.reads import Reader


def linked(reader: Reader, stored: StoredValues, entity: str, field: str, texts: Sequence[str]) -> list[Read]:
    """By its name or key; failing that, by an alias or short form that a sentence could use as well."""
    link = reader.catalog.entities[entity].fields[field].link
    assert link, "only a link's column is read here"
    if not reader.viewer.sees(link.to):
        raise Refused(note("denied.entity", entity=link.to))
    target, names = reader.catalog.target_field(link), {text for text in texts if not is_blank(text)}
    found: dict[str, set[q.Raw]] = defaultdict(set)
    declared = reader.catalog.entities[link.to]
    for by in (*declared.label, target) if len(declared.label) == 1 else (target,):
        is_text = declared.fields[by].type == "text"
        wanted = [name for name in names - found.keys() if is_text or (name.isdecimal() and len(name) < 10)]
        if reader.viewer.may_use(link.to, by):
            for name, key in related.rows_among(reader, link.to, by, wanted, (by, target)):
                found[str(name)].add(key)
    if others := names - found.keys():
        stored.refresh()
        key = declared.key[0]
        senses = {name: [s for s in stored.find(fold(name)) if s.entity == link.to and s.is_record] for name in others}
        meant = {name: {value for sense in some for value in sense.values} for name, some in senses.items()}
        seen = related.rows_among(reader, link.to, key, [*set().union(*meant.values())], (key, target))
        targets = {row[0]: row[1] for row in seen}
        found |= {name: {targets[value] for value in values if value in targets} for name, values in meant.items()}

    def read(text: str) -> Read:
        if len(keys := found[text]) == 1:
            return next(iter(keys))
        why = "several" if keys else "unknown"
        return note(f"import.cell.{why}", field=f"{entity}.{field}", entity=link.to, value=text[:40], count=len(keys))

    return [read(text) if text in names else None for text in texts]
