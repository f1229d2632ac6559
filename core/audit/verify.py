"""Checking a log, stored or exported, with public keys alone."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from core.audit.entry import Line, Mark, SignedMark
from core.audit.signing import is_signed
from core.store import audit_log
from core.store.database import Database

MOST_PROBLEMS = 20


@dataclass(frozen=True)
class Log:
    pruned_to: SignedMark | None
    lines: Iterable[Line]  # In the order of the chain, then those that await their seal.


@dataclass
class Verdict:
    entries: int = 0
    receipts: int = 0
    unsealed: int = 0
    starts_after: int = 0
    checkpoint: SignedMark | None = None  # The end of the chain.
    problems: list[str] = field(default_factory=list)  # The first few.
    problem_count: int = 0
    remarks: list[str] = field(default_factory=list)

    def fault(self, problem: str) -> None:
        self.problem_count += 1
        if len(self.problems) < MOST_PROBLEMS:
            self.problems.append(problem)


@contextmanager
def stored_log(database: Database) -> Iterator[Log]:
    """As it stood at one moment, however long the reading takes and whatever is written meanwhile."""
    with database.snapshot() as connection:

        def lines() -> Iterator[Line]:
            yield from audit_log.sealed(connection)
            yield from audit_log.unsealed(connection).values()

        yield Log(audit_log.pruned_to(connection), lines())


def verify(log: Log, keys: Collection[str], checkpoints: Iterable[SignedMark] = ()) -> Verdict:
    walk = _Walk(keys, log.pruned_to)
    for line in log.lines:
        walk.take(line)
    for checkpoint in checkpoints:
        walk.compare(checkpoint)
    return walk.verdict


class _Walk:
    """After a fault it carries on from what is stored, so that each fault is reported where it is."""

    def __init__(self, keys: Collection[str], pruned_to: SignedMark | None) -> None:
        self.keys = keys
        self.last = pruned_to.mark if pruned_to else Mark()
        self.verdict = Verdict(starts_after=self.last.position)
        self.links = {self.last.position: self.last.link}
        self.ids: set[str] = set()
        self.contradicted: set[int] = set()
        if pruned_to and not is_signed(keys, "pruned", str(pruned_to.mark), pruned_to.signature):
            self.verdict.fault(f"The record that entries up to {self.last.position} were pruned is not signed.")

    def take(self, line: Line) -> None:
        verdict = self.verdict
        name = "An entry that awaits its seal" if line.position is None else f"Entry {line.position}"
        verdict.entries += 1
        is_genuine = is_signed(self.keys, "entry", line.text, line.signature)
        if not is_genuine:
            verdict.fault(f"{name} was edited, or was not signed with a known key.")
        if line.position is None:
            verdict.unsealed += 1
        else:
            self._follow(line, name, is_genuine)
        if is_genuine:
            self._read(line, name)

    def _follow(self, line: Line, name: str, is_genuine: bool) -> None:
        verdict, position = self.verdict, line.mark.position
        if position > self.last.position + 1:
            verdict.fault(f"Entries {self.last.position + 1} to {position - 1} were removed.")
        elif is_genuine and line.mark != self.last.followed_by(line.text):
            verdict.fault(f"{name} is out of order: it does not follow entry {self.last.position}.")
        elif is_genuine and not is_signed(self.keys, "seal", str(line.mark), line.seal):
            verdict.fault(f"{name} was moved: its place in the chain is not signed.")
        self.last = line.mark
        self.links[position] = line.mark.link
        verdict.checkpoint = SignedMark(mark=line.mark, signature=line.seal or "")

    def compare(self, checkpoint: SignedMark) -> None:
        position = checkpoint.mark.position
        if not is_signed(self.keys, "seal", str(checkpoint.mark), checkpoint.signature):
            self.verdict.fault(f"The checkpoint at entry {position} is mistyped, or is not from this log.")
        elif position < self.verdict.starts_after:
            self.verdict.remarks.append(f"The checkpoint at entry {position} has been pruned, so it proves nothing.")
        elif position > self.last.position:
            self.verdict.fault(f"The log ends at entry {self.last.position}, but once reached {position}: it was cut.")
        elif self.links.get(position) != checkpoint.mark.link:
            self.verdict.fault(f"Entry {position} is not what its checkpoint saw: the log was cut or rewritten.")

    def _read(self, line: Line, name: str) -> None:
        entry = line.entry
        self.verdict.receipts += entry.kind == "receipt"
        if entry.id in self.ids:
            self.verdict.fault(f"{name} is a copy of an earlier one.")
        self.ids.add(entry.id)
        seen = entry.after
        differs = seen.position >= self.verdict.starts_after and self.links.get(seen.position) != seen.link
        if differs and seen.position not in self.contradicted:
            self.contradicted.add(seen.position)
            self.verdict.fault(f"{name} was written after an entry {seen.position} that is no longer the same.")
