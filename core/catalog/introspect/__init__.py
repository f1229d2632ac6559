"""A catalog inferred from a database: from its declarations and names, checked against what it holds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from core.catalog.access import ListedPerson, People, Role
from core.catalog.introspect import describe, labels, links, naming, ownership
from core.catalog.introspect.bands import band_terms
from core.catalog.introspect.blanks import blank_terms
from core.catalog.introspect.codes import settle_codes
from core.catalog.introspect.dictionaries import apply_dictionaries
from core.catalog.introspect.draft import Doubts, Table
from core.catalog.introspect.identifiers import Speller
from core.catalog.introspect.samples import UNREADABLE, may_read, sample_size, take_sample
from core.catalog.introspect.soft_deletes import settle_live
from core.catalog.introspect.structure import read_structure
from core.catalog.introspect.types import settle_type
from core.catalog.model import Catalog, is_chinese
from core.errors import FenfuError
from core.sandbox.source import Source

ADMIN = "admin"
Progress = Callable[[str], None]


@dataclass(frozen=True)
class Findings:
    catalog: Catalog
    doubts: tuple[str, ...]


def infer_catalog(source: Source) -> Catalog:
    return introspect(source).catalog


def introspect(source: Source, wanted: Sequence[str] = (), progress: Progress = lambda _: None) -> Findings:
    doubts = Doubts()
    tables = read_structure(source.engine, wanted, doubts)
    if closed := [table for table in tables if not may_read(source, table)]:
        doubts.lines.append(f"Left out, as this user may not read them: {', '.join(t.full_name for t in closed)}.")
        tables = [table for table in tables if table not in closed]
    if not tables:
        raise FenfuError(
            f"No table matches {', '.join(wanted)}." if wanted else "The database has no tables that this user can see."
        )
    speller = Speller({*(table.name for table in tables), *(c.name for table in tables for c in table.columns)})
    naming.name_tables(tables, speller)
    for number, table in enumerate(tables, 1):
        _read(source, table, sample_size(len(tables)), speller, doubts)
        size = f"{table.sampled:,} rows" if table.complete else f"a sample of {table.sampled:,} rows"
        progress(f"[{number}/{len(tables)}] {table.full_name}: {size}")
    if speller.guessed_pinyin:
        doubts.lines.append("Names without a comment were read as pinyin. Initials fit many words, so check `names`.")
    tables = apply_dictionaries(source, tables, speller, doubts)
    settle_live(tables, doubts)
    progress("Looking for links between the tables")
    _relate(source, tables, doubts)
    return Findings(_catalog(tables, doubts), tuple(doubts.lines))


def _read(source: Source, table: Table, rows: int, speller: Speller, doubts: Doubts) -> None:
    naming.name_columns(table, speller)
    try:
        take_sample(source, table, rows)
    except UNREADABLE as error:
        reason = str(getattr(error, "orig", "it took too long")).splitlines()[0]
        doubts.add(table, None, f"its rows could not be read ({reason}), so nothing was checked against them.")
    naming.name_columns(table, speller)
    for column in table.columns:
        settle_type(table, column, source.dialect, doubts)


def _relate(source: Source, tables: list[Table], doubts: Doubts) -> None:
    links.add_declared(tables, doubts)
    naming.add_names_from(tables, lambda table: table.primary)
    links.add_undeclared(source, tables, doubts)
    for table in tables:
        for column, link in table.links:
            naming.name_link(table, column, link.table)
        for column in table.columns:
            settle_codes(source, table, column, doubts)
        table.label = labels.find_label(table)
    naming.add_names_from(tables, lambda table: table.label)
    naming.add_names_from_links(tables)
    ownership.settle_owners(tables, doubts)
    for table in tables:
        ownership.settle_side_references(table)


def _catalog(tables: list[Table], doubts: Doubts) -> Catalog:
    entities = {table.key: describe.entity_of(table, doubts) for table in tables}
    columns = [column for table in tables for column in table.columns]
    chinese = sum(is_chinese(" ".join([*column.names, *column.stored[:3]])) for column in columns)
    return Catalog(
        language="zh" if chinese > len(columns) / 10 else "en",
        entities=entities,
        terms=tuple(term for table in tables for term in (*blank_terms(table), *band_terms(table))),
        people=People(listed=(ListedPerson(login=ADMIN, name=ADMIN),)),
        roles={ADMIN: Role(members=(ADMIN,), sees_everything=True)},
    )
