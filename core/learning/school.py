"""A version's life: trained, in shadow, promoted or refused, on trial, rolled back. Every step is audited."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from datetime import datetime, timedelta

import sqlalchemy as sa

from core.audit import log
from core.audit.signing import Signer
from core.errors import FenfuError, Note, note
from core.interpreter import Interpreter
from core.learning import drift, replay, training
from core.learning.following import load
from core.learning.version import Report, State, Version
from core.store import jobs, learned_versions, sentences, suggestions
from core.store.database import Database
from core.store.learned_versions import DriftPoint

MOST_REPLAYED = 5000
MOST_FEEDBACK = 3000

# Tells the admins, inside the transaction that makes it true.
Alert = Callable[[sa.Connection, Note], None]


@dataclass(frozen=True)
class School:
    """`by` is who asked for a step, or None when Fenfu takes it by itself."""

    database: Database
    interpreter: Interpreter
    signer: Signer
    now: Callable[[], datetime]
    alert: Alert = lambda connection, news: None
    changed: Callable[[], None] = lambda: None  # Called once another version has become live.
    trace_id: str = field(default_factory=jobs.new_trace_id)

    def train(self, by: str | None = None) -> Version | None:
        """None if there is nothing to learn from."""
        if not self.interpreter.catalog.learning.enabled:
            raise FenfuError("Learning is switched off. Set learning.enabled in the catalog to true.")
        started = self.now()
        with self.database.reading() as connection:
            history, feedback = (
                sentences.latest(connection, MOST_REPLAYED),
                sentences.feedback(connection, MOST_FEEDBACK),
            )
            suggested, live = suggestions.listed(connection), learned_versions.in_state(connection, "live")
        if not feedback and not any(each.state in ("accepted", "rejected") for each in suggested):
            return None
        trained = training.train(self.interpreter, history, feedback, suggested, live.words if live else (), started)
        with self.database.transaction() as connection:
            number = learned_versions.add(connection, trained.contents, trained.recogniser, trained.ranker, started)
            for word in (word for word in trained.contents.words if word.id in trained.examples):
                suggestions.add_taught(connection, word, trained.examples[word.id], started)
            words = trained.contents.words
            self._record(connection, "train", by, version=number, words=len(words), shared=sum(w.shared for w in words))
        version = self._examined(self.version(number))
        if replay.verdict(version.report) == "refuse":
            self._refuse(version, by)
        elif version.report.compared < replay.LEAST_SENTENCES and by is None and self._new_words(version):
            with self.database.transaction() as connection:
                self.alert(connection, note("learning.alert.undecided", **_figures(version)))
        return self.version(number)

    def watch(self) -> None:
        """Looks for drift, ends a trial that is over, and runs the candidate on what has been said since."""
        if (live := self._in_state("live")) and self._has_drifted(live):
            return
        if live and live.trial_until and not live.is_on_trial(self.now()):
            with self.database.transaction() as connection:
                if learned_versions.move(connection, live.number, "live", "live", trial_until=None):
                    tallies = sentences.tally(connection, live.promoted_at or live.created_at)
                    self._record(connection, "end_trial", None, version=live.number, tallies=tallies)
        if candidate := self._in_state("shadow"):
            candidate = self._examined(candidate)
            verdict = replay.verdict(candidate.report)
            if verdict == "refuse":
                self._refuse(candidate, None)
            elif verdict == "promote" and not (live and live.is_on_trial(self.now())):
                self._promote(candidate, None)

    def promote(self, number: int, by: str) -> None:
        """An admin decides where there are too few sentences. They cannot overrule the gate."""
        version = self.version(number)
        if version.state == "shadow":
            version = self._examined(version)
        if version.state in ("shadow", "refused") and replay.verdict(version.report) == "refuse":
            self._refuse(version, by)
            raise FenfuError(
                f"Version {number} is refused: it agrees on {version.report.agreed} of {version.report.compared} "
                "sentences, and needs 99.2%. The words behind the differences are held, so the next version omits them."
            )
        self._promote(version, by)

    def reject(self, number: int, by: str) -> None:
        version = self.version(number)
        held = self._new_words(version)
        with self.database.transaction() as connection:
            self._move(connection, version, "shadow", "rejected", decided_by=by)
            suggestions.decide(connection, held, "held", by, self.now())
            self._record(connection, "reject", by, version=number, held=held)

    def roll_back(self, by: str | None, drifted: DriftPoint | None = None) -> int:
        """Returns the version that is live again: 0 for the catalog alone."""
        live = self._in_state("live")
        if live is None or (drifted and drifted.version != live.number):
            raise FenfuError("No learned version is live, so there is nothing to roll back.")
        held = self._new_words(live)
        with self.database.transaction() as connection:
            self._move(connection, live, "live", "rolled_back", decided_by=by)
            is_kept = learned_versions.move(connection, live.previous, "retired", "live", trial_until=None)
            back_to = live.previous if is_kept else 0
            learned_versions.supersede(connection)  # The candidate holds the same words.
            suggestions.decide(connection, held, "held", by, self.now())
            self._record(connection, "roll_back", by, version=live.number, to=back_to, held=held, drift=drifted)
            if drifted:
                facts = {"entity_type": drifted.entity_type, "drop": f"{drifted.drop:.0%}"}
                self.alert(connection, note("learning.alert.drift", version=live.number, to=back_to, **facts))
        self.changed()
        return back_to

    def decide_suggestions(self, ids: Collection[str], accept: bool, by: str) -> None:
        """It takes effect in the next version."""
        with self.database.transaction() as connection:
            known = {each.id: each for each in suggestions.listed(connection)}
            if missing := sorted(set(ids) - set(known)):
                raise FenfuError(f"There is no suggestion {missing[0]}. `fenfu learn status` lists them.")
            suggestions.decide(connection, ids, "accepted" if accept else "rejected", by, self.now())
            candidate = learned_versions.in_state(connection, "shadow")
            if not accept and candidate and any(word.id in ids for word in candidate.words):
                learned_versions.supersede(connection)
            words = [{"id": key, "said": known[key].said, "means": known[key].means} for key in ids]
            self._record(connection, "accept" if accept else "decline", by, words=words)

    def version(self, number: int) -> Version:
        with self.database.reading() as connection:
            version = learned_versions.find(connection, number)
        if version is None:
            raise FenfuError(f"There is no version {number}. `fenfu learn status` lists them.")
        return version

    def _examined(self, candidate: Version) -> Version:
        with self.database.reading() as connection:
            history, live = sentences.latest(connection, MOST_REPLAYED), learned_versions.in_state(connection, "live")
            withdrawn = {each.id for each in suggestions.listed(connection) if each.state in ("held", "rejected")}
        report = replay.compare(self.interpreter, history, live.words if live else (), candidate, withdrawn)
        with self.database.statement() as connection:
            learned_versions.set_report(connection, candidate, report)
        return candidate.model_copy(update={"report": report})

    def _promote(self, version: Version, by: str | None) -> None:
        now, rules = self.now(), self.interpreter.catalog.learning
        with self.database.transaction() as connection:
            live = learned_versions.in_state(connection, "live")
            if live:
                self._move(connection, live, "live", "retired")
            trial = {"previous": live.number if live else 0, "trial_until": now + timedelta(days=rules.trial_days)}
            self._move(connection, version, "shadow", "live", promoted_at=now, decided_by=by, **trial)
            self._record(connection, "promote", by, **_figures(version), **trial, baseline=rules.baseline_share)
            if by is None:
                self.alert(connection, note("learning.alert.promoted", **_figures(version)))
        self.changed()

    def _refuse(self, version: Version, by: str | None) -> None:
        held = sorted(_blamed(version.report) & set(self._new_words(version)))
        with self.database.transaction() as connection:
            if learned_versions.move(connection, version.number, "shadow", "refused"):
                suggestions.decide(connection, held, "held", None, self.now())
                self._record(connection, "refuse", by, **_figures(version), held=held)
                self.alert(connection, note("learning.alert.refused", **_figures(version)))

    def _has_drifted(self, live: Version) -> bool:
        with self.database.reading() as connection:
            said, learned = sentences.latest(connection, drift.WINDOW, live.number), load(connection, live.number)
            earlier = [point for point in learned_versions.drift_series(connection) if point.version == live.number]
        assert learned
        cut = training.Cutter(self.interpreter, self.now())
        distinct = {(sentence.login, sentence.text, sentence.mark): sentence for sentence in said}.values()
        measured = drift.confidences(learned.recogniser, live.words, ((each, cut(each.text)) for each in distinct))
        # A type that was too rare to measure in training is compared with its first days of use.
        references = {point.entity_type: point.reference for point in earlier} | live.references
        today = self.interpreter.catalog.calendar.local(self.now()).date()
        points = [
            DriftPoint(today, live.number, kind, each.mentions, each.mean, references.get(kind, each.mean))
            for kind, each in measured.items()
            if kind in references or each.mentions >= drift.LEAST_MENTIONS
        ]
        with self.database.transaction() as connection:
            for point in points:
                learned_versions.note_drift(connection, point)
        dropped = [point for point in points if measured[point.entity_type].have_dropped_from(point.reference)]
        if dropped:
            self.roll_back(None, max(dropped, key=lambda point: point.drop))
        return bool(dropped)

    def _new_words(self, version: Version) -> list[str]:
        """Those that reach someone whom the version before it did not."""
        with self.database.reading() as connection:
            is_live = version.state == "live"
            before = learned_versions.find(connection, version.previous) if is_live else self._in_state("live")
        had = {word.id: word for word in (before.words if before else ())}
        return [
            word.id
            for word in version.words
            if not (old := had.get(word.id)) or not (old.shared or (not word.shared and word.teachers == old.teachers))
        ]

    def _in_state(self, state: State) -> Version | None:
        with self.database.reading() as connection:
            return learned_versions.in_state(connection, state)

    def _move(self, connection: sa.Connection, version: Version, old: State, new: State, **more: object) -> None:
        if not learned_versions.move(connection, version.number, old, new, **more):
            wanted = "the candidate" if old == "shadow" else old
            raise FenfuError(f"Version {version.number} is not {wanted}. `fenfu learn status` shows which is.")

    def _record(self, connection: sa.Connection, move: str, by: str | None, **facts: object) -> None:
        log.record(connection, self.signer, self.now(), self.trace_id, "learning", by, {"move": move, **facts})


def _figures(version: Version) -> dict[str, int]:
    report = version.report
    return {"version": version.number, "agreed": report.agreed, "compared": report.compared, "gained": report.gained}


def _blamed(report: Report) -> set[str]:
    return {use.id for difference in report.differences if not difference.is_gain for use in difference.words}
