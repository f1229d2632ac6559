"""One job takes a plan one step further. What it stores, posts and queues is a single transaction."""

import logging
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta

from core.approvals import lifecycle
from core.approvals.office import Overtaken as RequestOvertaken
from core.approvals.request import Request
from core.back_off import back_off
from core.errors import Note, Refused, note
from core.goals.progress import StepProgress
from core.goals.run import Run
from core.outcomes import Preview
from core.plan.steps import AnyStep, Call, Change
from core.policy.person import Person
from core.store import change_requests, jobs
from core.store.database import is_outage
from core.store.jobs import Job, LeaseLost
from core.tools.caller import Later
from workers.context import Context
from workers.goals.runs import Overtaken, move, wake
from workers.goals.steps import StepTaker, Taken, origin_key
from workers.requests import office_of

log = logging.getLogger(__name__)

ATTEMPTS = 3
FIRST_PAUSE_SECONDS = 2
DECLINED = ("cancelled", "withdrawn", "rejected", "expired")


@dataclass
class Engine:
    context: Context
    job: Job
    run: Run
    asker: Person | None = None

    def advance(self) -> None:
        """Raises `Overtaken`, having written nothing, if the run is stopped meanwhile."""
        step = self.run.step
        assert step, "an open run has a present step"
        try:
            self.context.directory.forget()  # A role lost a moment ago counts.
            self.asker = self.context.directory.person(self.run.login)
            self._take(step)
        except (LeaseLost, Overtaken):
            raise
        except Refused as refused:
            self._fail(refused.reason, "refused")
        except Later as later:
            calls = self.run.progress[step.name].calls + later.was_tried
            self._retry(note("goal.retry.tool"), later.until, calls=calls)
        except Exception as error:
            if self.run.progress[step.name].request or self._request_of(step):
                raise  # Its request may yet run, so the plan must not be called over. The job is tried again.
            self._after_fault(step, error)

    def _take(self, step: AnyStep) -> None:
        run = self.run
        if request := self._request_of(step):
            self._follow(request)
        elif run.state == "stopping":
            self._store(run.ended("stopped", note("goal.why.stopped"), note("goal.next.again")))
        elif self.asker is None:
            self._fail(note("goal.why.left"), "again")
        elif self.context.now() >= run.deadline:
            self._fail(note("goal.why.time", seconds=self.context.catalog.plans.time_limit_seconds), "later")
        elif self.job.attempt > 1:  # A worker died on it.
            self._retry_or_fail(step, note("goal.retry.crash"), note("goal.why.fault", trace_id=run.trace_id), None)
        elif isinstance(taken := StepTaker(self.context, run, self.asker, self.job).take(step), Request):
            self._follow(taken)
        else:
            self._store(run.after(taken.found, self.context.now()), taken)

    def _request_of(self, step: AnyStep) -> Request | None:
        """The latest: a request whose rows changed has been replaced by another."""
        if not isinstance(step, Change | Call):
            return None
        with self.context.database.reading() as connection:
            request = change_requests.from_origin(connection, origin_key(self.run, step))
            while request and (successor := change_requests.from_origin(connection, f"again:{request.operation}")):
                request = successor
        return request

    def _follow(self, request: Request) -> None:
        now, is_stopping = self.context.now(), self.run.state == "stopping"
        if is_stopping and self.asker and lifecycle.allows(request.state, "cancel"):
            with suppress(RequestOvertaken):
                office_of(self.context).move(request, "cancel", self.asker)
            request = office_of(self.context).get(request.id)
        waiting = self.run.waiting_for(request.id, now)
        if request.state in (*lifecycle.OPEN, "superseded"):
            if waiting != self.run:
                self._store(waiting, is_due=False)
        elif request.state == "done":
            self._store(waiting.after(_done(request), now))
        elif is_stopping and request.state in DECLINED:
            self._store(waiting.ended("stopped", note("goal.why.stopped"), note("goal.next.again")))
        else:
            why, is_declined = note("goal.why.request", id=request.id, state=request.state), request.state in DECLINED
            what_next = note("goal.next.again") if is_declined else note("goal.next.request", id=request.id)
            self._store(waiting.ended("stopped" if is_declined else "failed", why, what_next))

    def _after_fault(self, step: AnyStep, error: Exception) -> None:
        if is_outage(error):
            log.warning("trace=%s A step of a plan met %s.", self.run.trace_id, type(error).__name__)
            pause = timedelta(seconds=back_off(self.run.progress[step.name].failures, FIRST_PAUSE_SECONDS))
            self._retry_or_fail(step, note("goal.retry.source"), note("goal.why.source"), self.context.now() + pause)
        else:
            log.error("trace=%s A step of a plan failed", self.run.trace_id, exc_info=error)
            self._fail(note("goal.why.fault", trace_id=self.run.trace_id), "later")

    def _retry_or_fail(self, step: AnyStep, cause: Note, why: Note, when: datetime | None) -> None:
        if self.run.progress[step.name].failures + 1 >= ATTEMPTS:
            self._fail(why, "later")
        else:
            self._retry(cause, when, failures=self.run.progress[step.name].failures + 1)

    def _retry(self, cause: Note, when: datetime | None, **more: int) -> None:
        after = self.run.with_step(self.run.state, state="retrying", notes=(cause,), **more)
        self._store(after, due_at=when and min(when, self.run.deadline))

    def _fail(self, why: Note, what_next: str) -> None:
        self._store(self.run.ended("failed", why, note(f"goal.next.{what_next}")))

    def _store(
        self, after: Run, taken: Taken | None = None, is_due: bool = True, due_at: datetime | None = None
    ) -> None:
        with jobs.finishing(self.context.database, self.job) as connection:
            if taken:
                taken.post(connection)
            asker = self.asker or self.context.directory.remembered(self.run.login)
            after = move(self.context, connection, self.run, after, asker)
            if after.step and is_due:
                wake(connection, after, due_at)


def _done(request: Request) -> StepProgress:
    preview, keys = request.preview, request.effect.keys if request.effect else request.preview.keys
    labels = preview.row_labels if isinstance(preview, Preview) and preview.keys == keys else ()
    return StepProgress(
        state="succeeded", holds=True, rows=len(keys) or None, keys=keys, labels=labels, request=request.id
    )
