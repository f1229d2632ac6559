"""Removing the entries that have outlived the retention period, so that the rest can still be verified."""

from collections.abc import Collection
from datetime import datetime, timedelta
from itertools import takewhile

from core.audit.entry import Line, SignedMark
from core.audit.log import record
from core.audit.signing import Signer, is_signed
from core.audit.verify import Log, stored_log, verify
from core.errors import FenfuError
from core.store import audit_log
from core.store.database import Database
from core.store.jobs import new_trace_id


class Damaged(FenfuError):
    pass


def prune(database: Database, signer: Signer, keys: Collection[str], now: datetime, keep_days: int) -> int:
    """How many went. Raises `Damaged` instead of destroying the evidence that any of them was tampered with."""
    cutoff = now - timedelta(keep_days)

    def is_due(line: Line) -> bool:
        # The date of an entry that is not genuine means nothing; taking it in brings its fault to light.
        return line.position is not None and (
            not is_signed(keys, "entry", line.text, line.signature) or line.entry.at < cutoff
        )

    with stored_log(database) as log:
        verdict = verify(Log(log.pruned_to, takewhile(is_due, log.lines)), keys)
    if verdict.problems:
        raise Damaged(f"Nothing was pruned, because the log fails its check. {verdict.problems[0]}")
    if verdict.checkpoint is None:
        return 0
    mark = verdict.checkpoint.mark
    with database.transaction() as connection:
        audit_log.take_sealing_turn(connection)
        removed = audit_log.prune(connection, SignedMark(mark=mark, signature=signer.sign("pruned", str(mark))))
        details = {"up_to": mark.position, "entries": removed, "keep_days": keep_days}
        record(connection, signer, now, new_trace_id(), "pruning", None, details, once=str(mark.position))
    return removed
