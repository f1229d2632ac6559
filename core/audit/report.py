"""The daily report: the whole log checked, and what was risky since the last report."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime

from core.audit.entry import Entry, Line
from core.audit.risks import Risk, risks_among
from core.audit.signing import is_signed
from core.audit.verify import Verdict, stored_log, verify
from core.store import audit_log
from core.store.database import Database


@dataclass(frozen=True)
class Report:
    verdict: Verdict
    after: int  # The last report covered the entries up to this one.
    risks: list[Risk]

    @property
    def up_to(self) -> int:
        return self.verdict.checkpoint.mark.position if self.verdict.checkpoint else self.verdict.starts_after

    def summary(self) -> dict[str, object]:
        counts = {"risks": len(self.risks), "problems": self.verdict.problem_count}
        return {"after": self.after, "up_to": self.up_to, **counts}


def report_on(database: Database, keys: Collection[str], first_if_older_than: datetime) -> Report | None:
    """None on the day that the log begins. A day on which Fenfu was not running is covered by the next report."""
    with stored_log(database) as log:
        verdict = verify(log, keys)
    with database.reading() as connection:
        last = next(_genuine(filter(None, [audit_log.latest_with_id(connection, "report:")]), keys), None)
        first = next(_genuine(audit_log.sealed(connection), keys), None)
        if not last and not verdict.problems and (first is None or first.at >= first_if_older_than):
            return None
        report = Report(verdict, int(str(last.details["up_to"])) if last else verdict.starts_after, [])
        fresh = (line for line in audit_log.sealed(connection, report.after) if line.mark.position <= report.up_to)
        report.risks.extend(risks_among(_genuine(fresh, keys)))
    return report


def _genuine(lines: Iterable[Line], keys: Collection[str]) -> Iterator[Entry]:
    return (line.entry for line in lines if is_signed(keys, "entry", line.text, line.signature))
