"""The fields that name a row to people, and the one behind "how much"."""

from core.catalog.introspect.conventions import first_concept, suggests, without
from core.catalog.introspect.draft import Column, Doubts, Table
from core.catalog.model import is_chinese


def find_label(table: Table) -> list[Column]:
    texts = [column for column in table.columns if column.type == "text" and column.is_plain]
    texts = [column for column in texts if column.empty_share < 0.5]
    names = [column for column in texts if _concept(column) == "name" and _is_own(table, column, "name")]
    if table.means("line", "document") or any(column.means("quantity") for column in table.columns):
        names = [column for column in names if column.distinct_share >= 0.5]  # One that repeats names something else.
    names.sort(key=lambda column: any(name.startswith(("昵称", "nick")) for name in column.names[:1]))
    titles = [column for column in texts if _concept(column) == "title" and _is_own(table, column, "name")]
    halves = [column for part in ("first_name", "last_name") for column in texts if column.means(part)]
    namesakes = [column for column in texts if {name.lower() for name in column.names} & {*table.names}]
    number = record_number(table)
    numbers = [number] if number else []
    if names and not (number and (names[0].distinct_share < 0.5 or table.means("document"))):
        return names[:1]
    if len(halves) == 2:
        return halves
    if table.means("people"):
        titles = []  # Those are job titles.
    titles_first = titles if titles and titles[0].distinct_share > 0.8 and not table.means("document") else []
    logins = [column for column in texts if column.means("login") and table.is_unique(column)]
    other_names = [column for column in texts if _concept(column) == "name" and table.is_unique(column)]
    rest = [
        column for column in texts if table.is_unique(column) and not column.means("web", "remark", "phone", "time")
    ]
    described = rest if not any(column.is_time for column in table.columns) and len(table.columns) <= 4 else []
    if table.primary == numbers and described[1:]:
        numbers = [column for column in described if column is not number]
    leading = [column for column in rest[:1] if column in table.columns[:2] and not column.means("prose")]
    return [*titles_first, *namesakes, *numbers, *logins, *titles, *other_names, *described, *leading][:1]


def record_number(table: Table) -> Column | None:
    """A number that people quote, as opposed to the database's own."""
    found = [
        column
        for column in table.columns
        if column.type == "text" and column.is_plain and _concept(column) == "number" and not column.means("web")
        if (table.is_unique(column) or (not table.sampled and _is_own(table, column, "link")))
        if all(len(value) <= 30 for value in column.stored)
    ]
    return min(found, key=lambda column: not _is_own(table, column, "link"), default=None)


def _concept(column: Column) -> str | None:
    return first_concept(
        column.names, "login", "phone", "identity", "first_name", "last_name", "name", "title", "number"
    )


def _is_own(table: Table, column: Column, affix: str) -> bool:
    """In a table of orders, "order name" and "name" are its own, and "customer name" is not."""
    for name in column.names:
        owner = without(affix, name)
        if owner == name.lower() and not suggests(name, "own_name"):
            continue
        if suggests(owner, "own_name", "generic"):
            return True
        for own in table.names:
            fits = owner in own if is_chinese(own) else owner.split()[-1] in own.split() or own.startswith(owner)
            if fits and not table.means("line") and (own.endswith(owner) or column.distinct_share > 0.8):
                return True
    return False


def main_amount(table: Table, doubts: Doubts) -> Column | None:
    money = [column for column in table.columns if column.type == "money" and not column.means("never_amount")]
    if _counts_things(table):
        money = [column for column in money if not column.means("unit_price")]
        if not money and any(column.means("discount") for column in table.columns):
            doubts.add(table, None, "has a quantity and a discount, but no amount. Define one under `metrics`.")
    if table.links and any(column.is_time for column in table.columns):
        # A deposit is handed back: it is not what a booking comes to, even where it is the only sum on the row.
        money = [column for column in money if not column.means("held_amount") or _weight(table, column) >= 0]
    if any(column.means("before_discount") for column in money) and not any(c.means("payable") for c in money):
        # What the goods add up to, before discounts and freight, is not what anyone paid.
        money = [column for column in money if column.means("paid_in_the_end")] or money
    ranked = sorted(money, key=lambda column: _weight(table, column), reverse=True)
    if len(ranked) > 1 and _weight(table, ranked[0]) == _weight(table, ranked[1]):
        doubts.add(table, ranked[0], f'"how much" means this, though {ranked[1].name} would fit too. See `amount`.')
    return ranked[0] if ranked else None


def _weight(table: Table, column: Column) -> int:
    own = any(
        name.startswith(other[:2] if is_chinese(other) else other) for name in column.names for other in table.names
    )
    side = column.means("side_amount") and not own
    return (
        column.means("selling")
        + 2 * column.means("main_amount")
        + column.means("any_amount")
        + own
        - 4 * side
        - column.means("time_rate")
    )


def _counts_things(table: Table) -> bool:
    """How many were bought or moved; not how many are in stock."""
    if any(column.means("name") for column in table.label):
        return False
    counts = (column for column in table.columns if column.type in ("integer", "number") and column.is_plain)
    return any(column.means("quantity") for column in counts)
