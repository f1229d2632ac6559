"""What people call each table and column."""

import re
from collections import Counter
from collections.abc import Callable

from core.catalog.introspect import comments
from core.catalog.introspect.conventions import listed, suggests, unique, without
from core.catalog.introspect.draft import Column, Table
from core.catalog.introspect.identifiers import Speller, parts, singular
from core.catalog.model import is_chinese

MOST = 0.7
MOST_CODES = 60


def name_tables(tables: list[Table], speller: Speller) -> None:
    prefixes = _table_prefixes(tables, speller)
    repeated = Counter(table.name for table in tables)
    for table in tables:
        table.key = f"{table.schema}_{table.name}" if table.schema and repeated[table.name] > 1 else table.name
        words = parts(table.key)
        while len(words) > 1 and words[0] in prefixes:
            words = words[1:]
        comment = comments.tidy(table.comment)
        said = comments.names_in(comment)
        spelt = speller.names(words, said)
        is_described = _is_clear(words, said) and any(name.count(" ") > 1 for name in said)
        found = [*spelt, *said] if is_described else [*said, *spelt, *comments.second_name(comment)]
        found = [name for name in found if name.lower() != table.name.lower() or "_" not in name]
        table.names = unique(short for name in found for short in _table_names(name)) or [table.name]
    _keep_apart(tables)


def _table_prefixes(tables: list[Table], speller: Speller) -> set[str]:
    names = [parts(table.name) for table in tables]
    firsts = Counter(words[0] for words in names if len(words) > 1)
    taken = {singular(words[-1]) for words in names if words}
    shared = {
        word
        for word, count in firsts.items()
        if singular(word) not in taken
        and (count >= max(3, MOST * len(tables)) or (count > 1 and len(word) <= 3 and not speller.is_english(word)))
        and (count == len(tables) or not speller.is_pinyin)
    }
    return {*listed("table_prefixes"), *shared}


def _table_names(name: str) -> list[str]:
    if is_chinese(name):
        short = name[: len(without("table", name))]
        return [short, without("record", short)]
    short = singular(without("table_en", without("table_en", name)) or name)
    return [short, without("record", short)]


def _keep_apart(tables: list[Table]) -> None:
    """A name that is one table's first is no other table's second."""
    firsts = {table.names[0].lower() for table in tables}
    for table in tables:
        table.names = [table.names[0], *(name for name in table.names[1:] if name.lower() not in firsts)]


def add_names_from(tables: list[Table], identity: Callable[[Table], list[Column]]) -> None:
    """A table whose key or number is called "X id" holds Xs, whatever its own comment says."""
    offers = {}
    for table in tables:
        own = [column for column in identity(table) if len(identity(table)) == 1 and not column.link]
        stems = [without("link", name) for column in own for name in column.names[:2] if suggests(name, "number")]
        stems = [stem for stem in stems if len(stem) > (1 if is_chinese(stem) else 3)]
        if is_chinese(table.comment) and all(f"{column.name}{column.comment}".isascii() for column in own):
            stems = [stem for stem in stems if not is_chinese(stem)]  # Guesses from pinyin initials.
        # A row may be known by something else's number: a car by its plate.
        is_key = own == table.primary
        offers[table] = unique(stem for stem in stems if is_key or suggests(stem, "document"))
    taken = Counter(name.lower() for table in tables for name in unique([*table.names, *offers[table]]))
    for table, stems in offers.items():
        table.names = unique([*table.names, *(s for s in stems if taken[s] == 1 and not suggests(s, "generic"))])


def name_columns(table: Table, speller: Speller) -> None:
    """Runs before the sample, so that secrets are known, and again after it, when code lists can be checked."""
    prefix = _column_prefix(table, speller)
    for column in table.columns:
        comment = comments.tidy(column.comment)
        stored = column.stored or list(column.allowed)
        found = None
        if len(stored) <= MOST_CODES and column.storage not in ("date", "datetime"):
            as_numbers = {"true": "1", "false": "0"} if column.storage == "boolean" else {}
            whole = column.storage in ("integer", "number")
            found = comments.code_list(comment, [as_numbers.get(value, value) for value in stored], whole)
        column.codes = {code: [label] for code, label in found.labels.items()} if found else {}
        head = comment[: found.start] if found else comment
        words = parts(column.name)
        words = words[1:] if len(words) > 1 and words[0] == prefix else words
        column.unit = comments.unit_in(head)
        said = [name for name in comments.names_in(head) if not _says_nothing(name, column)]
        spelt = speller.names(words, said)
        if spelt and len(words) > 1 and _is_unit(words[-1]):
            column.unit = column.unit or words[-1]
            spelt = [speller.names(words[:-1])[0], *spelt]
        elif spelt and len(words) > 1 and (last := spelt[0].split()[-1]) in listed("units") and len(last) > 3:
            column.unit = column.unit or last
        if words == ["num"] and column.storage in ("integer", "number"):
            spelt = ["quantity"]
        first = spelt[:1] if _is_clear(words, said) else []
        column.names = unique([*first, *said, *spelt]) or [column.name]
    _tell_apart(table)


def _is_clear(words: list[str], said: list[str]) -> bool:
    """An English comment often describes where the identifier names."""
    return all(len(word) > 3 or word in listed("english") for word in words) and not any(map(is_chinese, said))


def _is_unit(word: str) -> bool:
    """Words such as "days" are part of the name: "credit days" is not "credit"."""
    currency = word in listed("currencies") or word in listed("hundredths")
    return word.isascii() and (currency or (word in listed("units") and 1 < len(word) <= 4 and word != "days"))


def _says_nothing(name: str, column: Column) -> bool:
    about_keys = re.fullmatch(
        r"(自增|唯一|物理|逻辑)?(主键|外键|标识)\s*(id)?|自增\s*id|(primary|foreign) key|pk|unique identifier",
        name.lower(),
    )
    values = {value.lower() for value in (*column.stored, *column.allowed)}
    lists_values = len(values) > 1 and not values.isdisjoint(name.lower().split(" or "))
    return bool(about_keys) or lists_values or name.lower() == column.name.lower() or "." in name or "_" in name


def _column_prefix(table: Table, speller: Speller) -> str | None:
    """As in c_name and c_phone, or FName and FDate."""
    firsts = Counter(words[0] for column in table.columns if len(words := parts(column.name)) > 1)
    for word, count in firsts.most_common(1):
        if count >= max(3, MOST * len(table.columns)) and len(word) <= 3 and not speller.is_english(word):
            return word
    return None


def _tell_apart(table: Table) -> None:
    """Two comments that differ only in their brackets."""
    repeated = Counter(column.names[0] for column in table.columns)
    for column in table.columns:
        name, detail = column.names[0], comments.bracketed(comments.tidy(column.comment))
        if repeated[name] > 1 and 0 < len(detail) <= 12 and not column.codes:
            column.names.insert(0, detail + name if is_chinese(name) else f"{detail.lower()} {name}")


def name_link(table: Table, column: Column, target: Table) -> None:
    """The field stands for the row that it points at, so "id" is no part of its name."""
    is_own_kind = target is table or not table.means("line")
    stems = [stem for name in column.names if (stem := _cased(name, without("link", name)))]
    stems = [stem for stem in stems if len(stem) > 1 and (is_own_kind or not suggests(stem, "header"))]
    plain = [without("belonging", stem) for stem in stems]
    plain += [without("name", stem) for stem in stems if suggests(stem, "name")]
    second = comments.second_name(comments.tidy(column.comment))
    column.names = unique([*stems, *plain, *second]) or list(target.names)


def add_names_from_links(tables: list[Table]) -> None:
    """Where links call a 维保合同 just 合同, and no other table ends so, that is its name too."""
    for table in tables:
        for column, link in table.links:
            name, target = column.names[0], link.table
            if is_chinese(name) and [t for t in tables if any(own.endswith(name) for own in t.names)] == [target]:
                target.names = unique([*target.names, name])


def _cased(name: str, part: str) -> str:
    start = name.lower().find(part)
    return name[start : start + len(part)] if start >= 0 else part
