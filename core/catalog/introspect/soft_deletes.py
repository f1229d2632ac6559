"""Rows that are marked as deleted and not removed, whichever way the mark points."""

import re
from collections import defaultdict

from core.catalog.introspect.codes import yes_and_no
from core.catalog.introspect.conventions import suggests
from core.catalog.introspect.draft import Column, Doubts, Table

ZEROS = ("0", "n", "f", "false", "no", "否")
ONES = ("1", "y", "t", "true", "yes", "是")
MOSTLY = 0.6


def settle_live(tables: list[Table], doubts: Doubts) -> None:
    habits = _habitual_switches(tables)
    for table in tables:
        named = [column for column in table.columns if _is_named_for_deletion(column)]
        _settle(table, named or [column for column in table.columns if column.name in habits], doubts)


def _habitual_switches(tables: list[Table]) -> set[str]:
    """Being active is a state of a person. On most tables, documents among them, it is how this database deletes."""
    having = defaultdict(list)
    for table in tables:
        for column in table.columns:
            if column.means("switched_on", "switched_off") and len(column.values) <= 2 and not column.is_time:
                having[column.name].append(table)
    return {
        name
        for name, found in having.items()
        if len(found) >= max(3, len(tables) / 2) and any(table.means("document") for table in found)
    }


def _settle(table: Table, named: list[Column], doubts: Doubts) -> None:
    flags = [column for column in named if not _is_stamp(column)]
    stamps = [column for column in named if _is_stamp(column)]
    states = [column for column in table.columns if column not in named and _deleted_codes(column)]
    rules = [_flag_rule(table, column, doubts) for column in flags]
    rules += [_unset(column) for column in stamps if not flags]
    for column in states:
        deleted = _deleted_codes(column)
        rules.append(_none_of(column, deleted))
        column.codes = {code: labels for code, labels in column.codes.items() if code not in deleted}
        column.stored = [code for code in column.stored if code not in deleted]
        column.allowed = tuple(code for code in column.allowed if code not in deleted)
    for column in named:
        # With labels, "deleted orders" would be understood, and answered with nothing.
        column.marks_deletion, column.codes = True, {}
    for column in table.columns:
        if column.means("switched_off") and len(column.values) <= 2 and not column.marks_deletion:
            doubts.add(table, column, "rows with this flag still count. If they should not, add `live`.")
    table.live = " and ".join(f"({rule})" if " or " in rule and len(rules) > 1 else rule for rule in rules) or None


def _is_named_for_deletion(column: Column) -> bool:
    about_someone = column.means("role", "prose", "remark", "quantity") or column.name.lower().endswith("_id")
    if about_someone or any(re.match(r"(can|allow)\b|.*(可|允许)", name) for name in column.names):
        return False
    if column.means("deleted"):
        return _is_stamp(column) or column.type in ("integer", "boolean") or all(len(v) <= 7 for v in column.stored)
    two_way = len(column.values) <= 2 and len(column.codes) <= 2 and not column.is_time
    labels = [names[0] for names in column.codes.values()]
    if two_way and any(map(_says_deleted, labels)) and any(suggests(label, "normal") for label in labels):
        return True
    if two_way and column.means("voided") and any(suggests(label, "normal") for label in labels):
        return True  # "Void" set against "valid": such a row never counted.
    soft = re.search(r"逻辑删除|软删|soft[- ]?delet|logical(ly)? delet", column.comment.lower())
    return two_way and (column.means("valid") or bool(soft) or (column.means("flag") and bool(_deleted_codes(column))))


def _is_stamp(column: Column) -> bool:
    return column.is_time or (column.means("time") and not column.codes and not column.means("flag"))


def _says_deleted(label: str) -> bool:
    return suggests(label, "deleted") and not suggests(label, "not_deleted")


def _deleted_codes(column: Column) -> list[str]:
    """In a log of actions, "delete" is what happened to something else."""
    is_normal = any(suggests(names[0], "normal") for names in column.codes.values())
    if not (is_normal or column.means("state", "flag", "participle", "valid", "deleted")):
        return []
    labels = {value: value for value in (*column.stored, *column.allowed) if len(column.values) <= 20}
    labels |= {code: names[0] for code, names in column.codes.items()}
    return [code for code, label in labels.items() if _says_deleted(label) and not re.search("待|中$|pending", label)]


def _flag_rule(table: Table, column: Column, doubts: Doubts) -> str:
    one_is_live = not column.means("deleted", "switched_off") or column.means("not_deleted")
    if deleted := _deleted_codes(column):
        kept = [code for code in column.codes if code not in deleted]
        return _only(column, kept[0]) if len(kept) == 1 else _none_of(column, deleted)
    if not column.means("deleted"):
        doubts.add(table, column, "taken as a soft-delete flag, so the rows that it turns off never count. See `live`.")
    if said := _live_by_labels(column, one_is_live):
        return _only(column, said)
    seen = {value.lower(): value for value in (*column.stored, *column.allowed, *filter(None, [column.default]))}
    zero, one = (next((seen[value] for value in side if value in seen), None) for side in (ZEROS, ONES))
    if zero is None and not one_is_live and column.nulls:
        return f"{_quoted(column.key)} is null"
    pair = yes_and_no(column) or ("1", "0")
    expected, other = (one or pair[0], zero) if one_is_live else (zero or pair[1], one)
    if other is not None and _share(column, other) > MOSTLY:
        # A name such as del_flag does not say which way it points; is_deleted does.
        ambiguous = column.means("flag", "state") and not any(re.match("is |是否", name) for name in column.names)
        if column.default == other or (ambiguous and column.default is None):
            expected = other
        doubts.add(
            table, column, f"most rows hold {other}; those with {expected} are taken as not deleted. See `live`."
        )
    return _only(column, expected)


def _live_by_labels(column: Column, one_is_live: bool) -> str | None:
    for code, (label, *_) in column.codes.items():
        if suggests(label, "yes_label", "no_label"):
            if suggests(label, "yes_label") == one_is_live:
                return code
        elif not suggests(label, "invalid") or suggests(label, "not_deleted"):
            return code
    return None


def _share(column: Column, code: str) -> float:
    count = sum(count for value, count in column.values.items() if str(value).lower() == code.lower())
    return count / ((column.values.total() + column.nulls) or 1)


def _only(column: Column, code: str) -> str:
    zero_is_live = code.lower() in ZEROS
    may_be_null = column.nulls or (zero_is_live and column.nullable and column.default is None)
    name = _quoted(column.key)
    return f"{name} = {_literal(column, code)}" + (f" or {name} is null" if may_be_null else "")


def _none_of(column: Column, codes: list[str]) -> str:
    return f"{_quoted(column.key)} not in ({', '.join(_literal(column, code) for code in codes)})"


def _unset(column: Column) -> str:
    """Some keep 0, or the first day of 1970, in place of null."""
    name = _quoted(column.key)
    if column.type in ("integer", "number"):
        return f"{name} is null or {name} = 0"
    if column.is_time and any(value < "1971" for value in column.stored if not column.stored_as):
        return f"{name} is null or {name} < '1971-01-01'"
    if column.is_time and any(value.startswith("9999") for value in column.stored):
        return f"{name} is null or {name} > '9000-01-01'"
    return f"{name} is null"


def _literal(column: Column, code: str) -> str:
    if column.type == "boolean":
        return "true" if code.lower() in ONES else "false"
    return code if column.type != "text" and re.fullmatch(r"-?\d+", code) else "'" + code.replace("'", "''") + "'"


def _quoted(name: str) -> str:
    """As a formula spells a field. A lone word may be one of SQL's own."""
    plain = re.fullmatch(r"[A-Za-z]\w*_\w+|[a-z]+[A-Z]\w*|deleted|status|state|[一-鿿]+", name)
    return name if plain else '"' + name.replace('"', '""') + '"'
