"""What each link is for: the header that a line belongs to, or a side reference."""

from core.catalog.introspect.conventions import suggests
from core.catalog.introspect.draft import Column, Doubts, Pointer, Table
from core.catalog.introspect.links import shares_words
from core.catalog.introspect.times import business_times
from core.catalog.model import is_chinese

ENOUGH = 4


def settle_owners(tables: list[Table], doubts: Doubts) -> None:
    for table in tables:
        scored = [(_ownership(table, column, link), link) for column, link in table.links]
        scored = sorted((pair for pair in scored if pair[0] >= ENOUGH), key=lambda pair: pair[0], reverse=True)
        if scored and not (len(scored) > 1 and scored[0][0] == scored[1][0]):
            scored[0][1].part_of = True
            continue
        owners = [link.table.full_name for column, link in table.links if link.table.live and _is_required(column)]
        if owners and not table.live:
            doubts.add(table, None, f"rows that point at a deleted row of {owners[0]} still count. See `part_of`.")


def _is_required(column: Column) -> bool:
    return not column.empty_share and "0" not in column.stored[:3]


def _ownership(table: Table, column: Column, link: Pointer) -> int:
    owner = link.table
    if _belongs_to(owner, table) or column.empty_share or column.means("side"):
        return 0
    is_line = table.means("line") or any(other.means("line_number") for other in table.columns)
    is_document = owner.means("document") or not any(label.means("name", "last_name") for label in owner.label)
    is_document = is_document and any(other.is_time for other in owner.columns)
    extends = any(own.lower().startswith(name.lower()) for own in table.names for name in owner.names)
    related = extends or shares_words(table, owner) or column.means("header")
    if not (related or is_line) and any(label.means("title") for label in owner.label):
        return 0
    cascades = any(key.cascades and column.name in key.columns for key in table.foreign_keys)
    undated = not business_times(table)
    if not is_document:
        # Only a plain extension: a person's hiring date is not the date of their payslips.
        timeless = all(other.means("created", "touched") for other in table.columns if other.means("year", "time"))
        return ENOUGH * (related and timeless and (is_line or table.primary == [column]))
    bare = not table.label and not any(other.is_time for other in table.columns)
    numbered = any(label.means("number") and label not in table.primary for label in table.label)
    return (
        3 * is_line
        + 2 * related
        + extends
        + cascades
        + 2 * undated
        + bare
        + (not table.live)
        - 2 * numbered
        - table.means("document")
    )


def _belongs_to(table: Table, other: Table) -> bool:
    return table is other or any(link.part_of and _belongs_to(link.table, other) for _, link in table.links)


def settle_side_references(table: Table) -> None:
    for column, link in table.links:
        alike = [other for other, pointer in table.links if pointer.table is link.table]
        main = [other for other in alike if _is_namesake(other, link.table)] or [o for o in alike if o.means("main")]
        # A department has a manager, but "her department" is the one that she is in.
        mutual = any(back.table is table and _is_namesake(other, table) for other, back in link.table.links)
        link.only_when_named = not link.part_of and (
            link.table is table
            or (column.means("side") and not _is_namesake(column, link.table) and not _is_doer(column, table))
            or (len(main) == 1 and column not in main)
            or (mutual and not _is_namesake(column, link.table))
        )


def _is_doer(column: Column, table: Table) -> bool:
    """The 审核人 of an order stands aside, but that of a 审核记录 is whose record it is."""
    return is_chinese(deed := column.names[0][:2]) and deed in table.names[0]


def _is_namesake(column: Column, target: Table) -> bool:
    names = {name.lower() for name in target.names}
    return any(name.lower() in names for name in column.names) and not suggests(column.names[0], "role")
