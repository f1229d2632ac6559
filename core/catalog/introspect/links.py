"""Which columns point at other tables: those declared, then those that names suggest and values confirm."""

import re
from collections.abc import Iterator

from core.catalog.introspect.conventions import suggests, unique, without
from core.catalog.introspect.draft import Column, Doubts, Pointer, Table
from core.catalog.introspect.identifiers import singular
from core.catalog.introspect.samples import share_found
from core.catalog.model import is_chinese
from core.language.glossary import starter_glossary
from core.sandbox.source import Source

# How strongly a name points at a table.
SAID, NAMED, QUALIFIED, PART_NAMED, HINTED = 6, 5, 4, 3, 2
RELATED = 0.6
NO_ROW = ("0", "-1")  # Written in place of null.


def add_declared(tables: list[Table], doubts: Doubts) -> None:
    by_name = {table.full_name.lower(): table for table in tables}
    for table in tables:
        for key in table.foreign_keys:
            target = by_name.get(key.table.lower())
            if target is None:
                continue
            ends = zip(key.columns, key.targets or [column.name for column in target.primary], strict=False)
            pairs = [(table.column(own), target.column(other)) for own, other in ends]
            # Of a key with several columns, one may be enough: the other is then a tenant's.
            usable = [(a, b) for a, b in pairs if a and b and (len(pairs) == 1 or target.is_unique(b))]
            if not usable:
                doubts.add(table, None, f"its link to {target.full_name} has several columns, and is not followed.")
            for column, pointed_at in usable[-1:]:
                if target.complete and pointed_at.distinct_share < 1:
                    doubts.add(table, column, f"not linked to {target.full_name}, where {pointed_at.name} has repeats.")
                elif not column.is_secret and column is not pointed_at:
                    column.link = Pointer(target, pointed_at)


def add_undeclared(source: Source, tables: list[Table], doubts: Doubts) -> None:
    finder = _Finder(source, tables)
    for table in tables:
        # Numbers first: a copied name is no second link to a table that a number already reaches.
        for column in sorted(table.columns, key=lambda column: column.means("name")):
            if column.is_plain and column.type in ("text", "integer", "number") and not column.stored_as:
                _link(finder, table, column, doubts)


def _link(finder: "_Finder", table: Table, column: Column, doubts: Doubts) -> None:
    ranked = sorted(finder.candidates(table, column), key=lambda found: found[0], reverse=True)
    if column.means("name") and any(found.table is link.table for _, found in ranked[:1] for _, link in table.links):
        return
    if not ranked:
        if _is_id(column) and column not in table.primary and not table.is_unique(column) and column.values:
            doubts.add(table, column, "looks like a link, but no table fits it. Add `link` if it is one.")
        return
    (score, best), *others = ranked
    rivals = unique(
        found.table.full_name for other, found in others if other > score - 0.1 and found.table is not best.table
    )
    if rivals and score < QUALIFIED:
        doubts.add(table, column, f"could point at {best.table.full_name} or {rivals[0]}. Add `link` to say which.")
        return
    column.link = best
    if rivals or score < PART_NAMED + 1 or not column.values:
        basis = "its values" if column.values else "its name alone"
        doubts.add(table, column, f"linked to {best.table.full_name}.{best.column.name}, going by {basis}.")


def _are_only_small_numbers(column: Column, key: Column) -> bool:
    """Points earned are all found among the keys of a table of points, but never among its later ones."""
    own, keys = ([value for value in each.values if isinstance(value, int)] for each in (column, key))
    return bool(own) and len(keys) > 30 and column.values.total() >= 10 and max(own) < sorted(keys)[len(keys) // 3]


def _is_id(column: Column) -> bool:
    return any(re.search(r"(?<![a-z])(id|fk|uuid)$|^(fk|id) ", name.lower()) for name in column.names)


class _Finder:
    def __init__(self, source: Source, tables: list[Table]) -> None:
        self.source = source
        self.tables = tables
        self.targets = {table: [column for column in table.columns if _is_target(table, column)] for table in tables}
        self.names = {table: [name.lower() for name in table.names] for table in tables}
        self.people = {table for table in tables if table.means("people")}
        self.people = self.people or {table for table in tables if table.means("practitioner")}
        self.synonyms: dict[str, set[str]] = {}
        for group in starter_glossary():
            for word in group:
                self.synonyms.setdefault(word, set()).update(group)
        self.holders: dict[str, list[Pointer]] = {}
        for table, columns in self.targets.items():
            for column in columns:
                for value in filter(_is_distinctive, column.stored if column.type == "text" else ()):
                    self.holders.setdefault(value, []).append(Pointer(table, column))

    def candidates(self, table: Table, column: Column) -> Iterator[tuple[float, Pointer]]:
        values = [value for value in column.values if str(value) not in NO_ROW]
        is_reference = _is_id(column) or (column.means("number", "role", "parent") and not column.means("quantity"))
        if not is_reference and (
            column.type == "number" or column.means("quantity", "measure", "ratio", "flag", "time")
        ):
            return
        if column.means("order_of") and not _is_id(column) and suggests(column.names[0], "display_order"):
            return  # `order_num` as a place in a list is no order's number.
        best = 0.0
        for target, strength in sorted(self._by_name(table, column, is_reference), key=lambda pair: -pair[1]):
            if strength + 1 < best:  # Values add less than 1, so no later table can win.
                break
            for pointed_at in self.targets[target]:
                if pointed_at is column or not self._comparable(column, pointed_at):
                    continue
                is_key = target.primary == [pointed_at]
                if not values:
                    if strength >= QUALIFIED and is_key and _is_id(column):
                        yield strength, Pointer(target, pointed_at)
                    continue
                if not is_reference and _are_only_small_numbers(column, pointed_at):
                    continue
                found = share_found(self.source, values, target, pointed_at)
                # Small numbers are in every table, so a weak name needs them all; a strong one allows for orphans.
                if found >= (0.98 if pointed_at.means("name") else 0.6 if strength >= QUALIFIED else 0.9):
                    spread = min(1, len(values) / (len(pointed_at.values) or 1))
                    score = strength + 0.4 * found + 0.3 * spread + 0.2 * is_key
                    best = max(best, score)
                    yield score, Pointer(target, pointed_at)
        if len(values) > 2 and column.type == "text" and not table.is_unique(column):
            for holder in next((self.holders[value] for value in column.stored[:5] if value in self.holders), []):
                coded = holder.column.means("number", "login") or holder.table.primary == [holder.column]
                if coded and share_found(self.source, values, holder.table, holder.column) >= 0.95:
                    yield HINTED + 1, Pointer(holder.table, holder.column)

    def _comparable(self, column: Column, other: Column) -> bool:
        if column.stored and other.stored and column.type != other.type == "text" and not other.stored[0].isdigit():
            return False
        if self.source.dialect == "postgresql":
            return column.storage == other.storage or {column.storage, other.storage} == {"integer", "number"}
        return not other.is_time

    def _by_name(self, table: Table, column: Column, is_reference: bool) -> Iterator[tuple[Table, float]]:
        stems = _stems(column)
        synonyms = {word for stem in stems for word in self.synonyms.get(stem, ())}
        comment = column.comment.lower()
        mentioned = set(re.findall(r"[a-z_][a-z0-9_]+", comment)) - {*stems, "id"} if is_reference else set()
        is_identity = table.primary == [column] or (
            table.is_unique(column) and any(_strength(stem, self.names[table]) >= PART_NAMED for stem in stems)
        )
        for target in self.tables:
            strength: float = max((_strength(stem, self.names[target]) for stem in stems), default=0)
            if _is_id(column) and any(without("link", name) in self.names[target] for name in column.names):
                strength = max(strength, NAMED)  # Even a vague word such as "item" names a table called just that.
            if stems and [key.name.lower() for key in target.primary] == [column.name.lower()]:
                strength = max(strength, QUALIFIED if _is_id(column) else PART_NAMED)
            if is_identity:
                # One-to-one: the key of `user_profile` is a user's.
                extends = strength >= NAMED and target is not table and not set(stems) & set(self.names[table][:1])
                strength = strength if extends and table.primary == [column] else 0
            elif target.name.lower() in mentioned:
                strength = SAID if "_" in target.name or f"{target.name.lower()}." in comment else NAMED
            elif target is table:
                strength = self._within(table, column, stems, strength)
            else:
                strength = strength or self._by_role(table, target, stems, synonyms)
                strength += RELATED * bool(strength and shares_words(table, target))
            if strength >= (HINTED if is_reference or column.type == "text" else PART_NAMED + RELATED):
                yield target, strength

    def _by_role(self, table: Table, target: Table, stems: list[str], synonyms: set[str]) -> float:
        if synonyms.intersection(self.names[target]):
            return HINTED + 0.5
        if target in self.people and any(suggests(stem, "role", "people") for stem in stems):
            return HINTED + 0.3
        if any(suggests(stem, "header") for stem in stems) and shares_words(table, target):
            return PART_NAMED + 1.5 * table.means("line")
        return 0

    def _within(self, table: Table, column: Column, stems: list[str], strength: float) -> float:
        """How likely the column is to point at another row of its own table."""
        is_staff = table in self.people and not column.means("name")
        if any(suggests(stem, "parent") or (is_staff and suggests(stem, "superior")) for stem in stems):
            return QUALIFIED
        if QUALIFIED <= strength < NAMED and _is_id(column):
            return QUALIFIED
        return HINTED if is_staff and any(suggests(stem, "role") for stem in stems) else 0


def _stems(column: Column) -> list[str]:
    stems = unique(without("name", without("link", name)) for name in column.names)
    return [stem for stem in stems if not suggests(stem, "generic") or suggests(stem, "header")]


def _is_target(table: Table, column: Column) -> bool:
    if column.is_secret or column.type not in ("text", "integer", "number") or column.stored_as:
        return False
    if table.primary == [column]:
        return True
    if column.type == "text":
        return table.is_unique(column) and column.means("number", "login", "name") and not column.link
    return (column.declared_unique or not table.primary) and table.is_unique(column) and column.means("number")


def _is_distinctive(value: str) -> bool:
    return len(value) >= 3 and not value.isdigit()


def _strength(stem: str, table_names: list[str]) -> int:
    found = 0
    for name in table_names:
        gap = "" if is_chinese(name) else " "
        if stem.replace(" ", "") in (name.replace(" ", ""), singular(name)):
            return NAMED
        if stem.endswith(gap + name) and len(name) > 1:
            found = max(found, QUALIFIED)
        elif name.endswith(gap + stem) and len(stem) > 1:
            found = max(found, PART_NAMED)
        elif len(stem) > (2 if gap else 1) and (name.startswith(stem.removesuffix("单")) or _shortens(stem, name)):
            found = max(found, HINTED)
        elif gap and len(stem) > 1 and stem == "".join(word[0] for word in name.split()):
            found = max(found, PART_NAMED)
    return found


def _shortens(stem: str, name: str) -> bool:
    """As "vndr" does "vendor"."""
    letters = iter(name)
    return stem.isascii() and len(stem) <= 5 and stem[0] == name[0] and all(letter in letters for letter in stem)


def shares_words(table: Table, other: Table) -> bool:
    """As "purchase item" and "purchase order" do."""

    def starts(names: list[str]) -> set[str]:
        return {name[:2] if is_chinese(name) else name.split()[0] for name in names}

    ends = {name[-2:] if is_chinese(name) else name.split()[-1] for name in other.names}
    return bool(starts(table.names) & (starts(other.names) | ends))
