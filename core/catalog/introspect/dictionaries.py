"""One table that explains the codes of many columns, in rows of group, code and label."""

from collections import defaultdict

import sqlalchemy as sa

from core.catalog.introspect.conventions import first_concept
from core.catalog.introspect.draft import Column, Doubts, Table, as_code
from core.catalog.introspect.identifiers import Speller, parts, singular
from core.catalog.introspect.samples import UNREADABLE
from core.sandbox.source import Source

MOST_ENTRIES = 20_000
Groups = dict[str, dict[str, str]]


def apply_dictionaries(source: Source, tables: list[Table], speller: Speller, doubts: Doubts) -> list[Table]:
    """Returns the tables that remain: a dictionary that has been used is no subject for questions."""
    candidates = [table for table in tables if table.means("dictionary")]
    pointed_at = {key.table for table in tables if table not in candidates for key in table.foreign_keys}
    spent = []
    for dictionary in candidates:
        groups = _groups(source, dictionary) if dictionary.full_name not in pointed_at else {}
        headers = [table for table in candidates if table is not dictionary and _lists_groups(table, groups)]
        names = {group: _group_names(source, group, headers, speller) for group in groups}
        others = [table for table in tables if table is not dictionary and table not in headers]
        used = [_explain(table, column, groups, names) for table in others for column in table.columns]
        if any(used):
            spent += [dictionary, *headers]
            doubts.add(dictionary, None, "its labels were copied into `codes`. Run init again when it changes.")
    return [table for table in tables if table not in spent]


def _groups(source: Source, table: Table) -> Groups:
    found: dict[str | None, list[Column]] = defaultdict(list)
    for column in table.columns:
        if table.primary != [column] and column.values and not column.marks_deletion:
            found[first_concept(column.names, "dictionary_group", "dictionary_label", "dictionary_code")].append(column)
    groups, labels, codes = (found[f"dictionary_{part}"] for part in ("group", "label", "code"))
    if not labels and len(codes) > 1:  # Key and value.
        labels = [codes.pop()]
    if len(codes) > 1 and not groups:  # The code of the dictionary, then that of the item.
        groups = [codes.pop(0)]
    if not (groups and labels and codes):
        return {}
    sql = table.sql()
    code = min(codes, key=lambda column: len(column.values))
    label = max(labels, key=lambda column: len(column.values))
    try:
        rows = source.read(sa.select(*(sql.c[column.name] for column in (groups[0], code, label))).limit(MOST_ENTRIES))
    except UNREADABLE:
        return {}
    entries: Groups = defaultdict(dict)
    for row in rows:
        if None not in row:
            entries[as_code(row[0])].setdefault(as_code(row[1]).strip(), str(row[2]).strip())
    return entries


def _lists_groups(table: Table, groups: Groups) -> bool:
    return bool(groups) and any(set(groups) <= set(column.stored) for column in table.columns)


def _group_names(source: Source, group: str, headers: list[Table], speller: Speller) -> list[str]:
    """Its own name, and those in its row of a table that lists the groups."""
    texts = [group]
    for header in headers:
        sql = header.sql()
        keys = [column for column in header.columns if group in column.stored]
        names = [
            sql.c[column.name]
            for column in header.columns
            if column.type == "text" and column.means("name", "number", "kind")
        ]
        if keys and names:
            key = sa.cast(sql.c[keys[0].name], sa.String)
            texts += [
                str(value) for row in source.read(sa.select(*names).where(key == group).limit(1)) for value in row
            ]
    return [name for text in texts if not text.isdigit() for name in (text.lower(), speller.names(parts(text))[0])]


def _explain(table: Table, column: Column, groups: Groups, names: dict[str, list[str]]) -> bool:
    if column.codes or column.type not in ("text", "integer") or column in table.primary or column.is_secret:
        return False
    scores = {}
    for group, entries in groups.items():
        covered = sum(value in entries for value in column.stored) >= 0.8 * len(column.values)
        if covered and (column.type == "text" or all(code.lstrip("-").isdecimal() for code in entries)):
            scores[group] = max((_likeness(table, column, name) for name in names[group]), default=0)
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    if not ranked or not scores[ranked[0]] or (len(ranked) > 1 and scores[ranked[0]] == scores[ranked[1]]):
        return False
    whole = column.type == "integer"
    column.codes = {str(int(code)) if whole else code: [label] for code, label in groups[ranked[0]].items()}
    return True


def _likeness(table: Table, column: Column, group: str) -> int:
    if "_" in group and group in column.comment.lower():
        return 4
    own = [singular(name.lower()).removesuffix(" code") for name in (*column.names, column.name)]
    owners = {word for name in table.names for word in (name, *name.split(), name[:2], name[-2:])}
    if any(group.endswith((f"{owner} {name}", owner + name)) for owner in owners for name in own):
        return 3
    if group in own:
        return 2
    # "user status" is not the status of an order, but "user gender" is any gender.
    specific = [name for name in own if " " in name or not column.means("state", "kind")]
    return int(any(group.endswith(f" {name}") or (not name.isascii() and group.endswith(name)) for name in specific))
