"""The audit log's tables. Triggers allow only adding an entry, sealing it once, and deleting what has been pruned."""

from collections.abc import Iterator

import sqlalchemy as sa

from core.audit.entry import Entry, Line, Mark, SignedMark
from core.store.database import constant, insert_if_new
from core.store.schema import SERIAL, metadata

SEALING_LOCK = 0x6175646974  # "audit"
PAGE = 1000

entries = sa.Table(
    "audit_entry",
    metadata,
    sa.Column("arrival", SERIAL, primary_key=True),
    sa.Column("id", sa.Text, nullable=False, unique=True),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("signature", sa.Text, nullable=False),
    sa.Column("position", sa.BigInteger, unique=True),
    sa.Column("link", sa.Text),
    sa.Column("seal", sa.Text),
    sqlite_autoincrement=True,
)

prunings = sa.Table(
    "audit_pruning",
    metadata,
    sa.Column("position", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("link", sa.Text, nullable=False),
    sa.Column("signature", sa.Text, nullable=False),
)

_LINE = [entries.c[name] for name in Line.model_fields]
_IS_UNSEALED = entries.c.position.is_(None)
_HEAD = sa.select(entries.c.position, entries.c.link, entries.c.seal).where(~_IS_UNSEALED)
_HEAD = _HEAD.order_by(entries.c.position.desc()).limit(constant(1))
_PRUNED_TO = prunings.select().order_by(prunings.c.position.desc()).limit(constant(1))


def add(connection: sa.Connection, entry: Entry, line: Line) -> None:
    """Nothing happens if an entry with that id is there already."""
    row = {"id": entry.id, "text": line.text, "signature": line.signature}
    insert_if_new(connection, entries, row)


def head(connection: sa.Connection) -> SignedMark | None:
    """The last sealed entry."""
    return _signed_mark(connection, _HEAD)


def pruned_to(connection: sa.Connection) -> SignedMark | None:
    return _signed_mark(connection, _PRUNED_TO)


def take_sealing_turn(connection: sa.Connection) -> None:
    """Until the transaction ends. Only those who seal or prune wait for it; on SQLite the transaction is the turn."""
    if connection.dialect.name == "postgresql":
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(SEALING_LOCK)))


def unsealed(connection: sa.Connection, most: int | None = None) -> dict[int, Line]:
    """By order of arrival."""
    waiting = sa.select(entries.c.arrival, *_LINE).where(_IS_UNSEALED).order_by(entries.c.arrival).limit(most)
    return {row.arrival: _line(row._mapping) for row in connection.execute(waiting)}


def seal(connection: sa.Connection, seals: dict[int, SignedMark]) -> None:
    rows = [{"which": arrival, "seal": s.signature, **s.mark.model_dump()} for arrival, s in seals.items()]
    if rows:
        connection.execute(entries.update().where(entries.c.arrival == sa.bindparam("which")), rows)


def sealed(connection: sa.Connection, after: int | None = None) -> Iterator[Line]:
    """In the order of the chain, a page at a time."""
    while True:
        later = ~_IS_UNSEALED if after is None else entries.c.position > after
        page = connection.execute(sa.select(*_LINE).where(later).order_by(entries.c.position).limit(PAGE)).all()
        yield from (_line(row._mapping) for row in page)
        if len(page) < PAGE:
            return
        after = page[-1].position


def latest_with_id(connection: sa.Connection, prefix: str) -> Line | None:
    found = sa.select(*_LINE).where(entries.c.id.startswith(prefix)).order_by(entries.c.arrival.desc()).limit(1)
    row = connection.execute(found).first()
    return _line(row._mapping) if row else None


def prune(connection: sa.Connection, up_to: SignedMark) -> int:
    row = {**up_to.mark.model_dump(), "signature": up_to.signature}
    insert_if_new(connection, prunings, row)
    return connection.execute(entries.delete().where(entries.c.position <= up_to.mark.position)).rowcount


def _line(row: sa.RowMapping) -> Line:
    return Line(**{name: row[name] for name in Line.model_fields})


def _signed_mark(connection: sa.Connection, newest: sa.Select[int, str, str]) -> SignedMark | None:
    if (row := connection.execute(newest).first()) is None:
        return None
    position, link, signature = row
    return SignedMark(mark=Mark(position=position, link=link or ""), signature=signature or "")
