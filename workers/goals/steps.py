"""Taking one step of a plan as its asker, with their rights of this moment."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import sqlalchemy as sa

from cards.goals import notice_card
from cards.plain import plain_text
from core.approvals.opening import open_request
from core.approvals.request import Origin, Request
from core.errors import Note, Refused, note
from core.goals.progress import StepProgress
from core.goals.run import Run
from core.goals.stepping import Stepper
from core.outcomes import Answer, CallPreview, Outcome, ToolResult
from core.plan.steps import AnyStep, Call, Change, Check, Deliver, Read
from core.policy.grants import unaided
from core.policy.person import Person
from core.policy.recipients import check_recipients, still_here
from core.policy.viewer import viewer_for
from core.sandbox.reads import Reader
from core.store import replies
from core.store.jobs import Job
from workers.auditing import record
from workers.context import Context
from workers.registry import WIDENINGS, Asked
from workers.replies import card_of, new_reply, own_reply
from workers.requests import office_of
from workers.sending import recipients_card, route, send_on, under_mail_rules
from workers.showing import Showing


@dataclass(frozen=True)
class Taken:
    """What a step found, and the messages that are posted in the transaction that stores it."""

    found: StepProgress
    post: Callable[[sa.Connection], object] = lambda connection: None


def origin_key(run: Run, step: AnyStep) -> str:
    return f"goal:{run.id}:{step.name}"


@dataclass
class StepTaker:
    context: Context
    run: Run
    asker: Person
    job: Job

    def take(self, step: AnyStep) -> Taken | Request:
        """Safe to repeat: a request is opened once for each step, and all else waits for the transaction."""
        match step:
            case Read():
                answer, found = self._stepper.read(step)
                return self._show(answer, found, self._stepper.is_worth_showing(step, found))
            case Check():
                return Taken(self._stepper.check(step))
            case Deliver():
                return self._deliver(step)
            case Change() | Call():
                preview = self._stepper.preview(step, self.context.directory)
                if isinstance(preview, CallPreview) and preview.read_only:
                    result = self.context.caller.read(preview, self.run.progress[step.name].calls)
                    return self._show(result, StepProgress(state="succeeded", holds=True))
                return open_request(office_of(self.context), self._origin(step), self.asker, preview)

    @cached_property
    def _stepper(self) -> Stepper:
        context, run = self.context, self.run
        asked = Asked(run.instruction, self.asker, run.language, self.job)
        self.job.payload["access"] = run.access
        viewer = viewer_for(context.catalog, self.asker)
        if run.schedule:  # Rights that are lent do not count.
            viewer = unaided(viewer)
        else:
            for widen in WIDENINGS:
                viewer = widen(context, asked, viewer)
        today = run.calendar.local(run.instruction.sent_at).date()
        # A replica may not have this plan's own change yet.
        has_changed = any(found.request for found in run.progress.values())
        reader = Reader(context.catalog, context.source, viewer, today, run.calendar, primary=has_changed)
        return Stepper(run.goal, run.progress, reader)

    def _origin(self, step: AnyStep) -> Origin:
        run, instruction = self.run, self.run.instruction
        return Origin(
            key=origin_key(run, step),
            trace_id=run.trace_id,
            room=instruction.room,
            language=run.language,
            asked_at=instruction.sent_at,
            answers=instruction.key,
        )

    def _show(self, outcome: Outcome, found: StepProgress, is_shown: bool = True) -> Taken:
        context, run = self.context, self.run
        reply = new_reply(
            context,
            self.asker,
            run.trace_id,
            instruction=run.instruction,
            language=run.language,
            calendar=run.calendar,
            outcome=outcome,
            access=run.access,
        )
        card = card_of(context, reply)
        # A calendar button asks the whole instruction again, which would repeat its other steps.
        card = card.model_copy(update={"buttons": tuple(b for b in card.buttons if b.verb != "calendar")})

        def post(connection: sa.Connection) -> None:
            score, document = run.goal.plan.intent_score, reply.model_dump_json()
            replies.add(connection, reply.id, run.trace_id, run.login, "step", score, document, context.now())
            if is_shown:
                Showing(context, connection, reply, self.asker).show(card, run.instruction.room, run.answers)

        return Taken(found.model_copy(update={"reply": reply.id}), post)

    def _deliver(self, step: Deliver) -> Taken:
        context, reader = self.context, self._stepper.reader
        source = next(other for other in self.run.goal.plan.steps if other.name == step.result)
        reply_id = self.run.progress[step.result].reply
        if reply_id is None:
            return self._notify(step, source)
        reply = own_reply(context, reply_id, self.asker)
        if isinstance(reply.outcome, ToolResult):
            raise Refused(note("goal.cannot_send_result"), "unsupported")
        assert isinstance(reply.outcome, Answer)
        reader.exposure_of_read(reply.outcome.read)  # A grant that it was read under may have ended.
        plan = self._stepper.alone(reply.outcome.read, step)
        answer = reply.outcome.model_copy(update={"plan": plan, "recipients": step.to})
        people = check_recipients(context.directory, answer, self.asker, reader.today, reader.calendar)
        key = origin_key(self.run, step)
        told, reached = under_mail_rules(context, answer, self.asker, people, self.run.language, key)
        found = _sent(reached, told.notes[len(answer.notes) :])
        reply = reply.model_copy(update={"outcome": told})
        card = recipients_card(context, reply, told)

        def post(connection: sa.Connection) -> None:
            showing = Showing(context, connection, reply, self.asker)
            send_on(showing, told, card, reached, showing.placement(self.run.instruction.room))

        return Taken(found, post)

    def _notify(self, step: Deliver, done: AnyStep) -> Taken:
        context, run = self.context, self.run
        people = still_here(context.directory, step.to)
        card = notice_card(run, done, context.words(run.language))
        routes = route(context, self.asker, people, step.by, plain_text(card), origin_key(run, step))

        def post(connection: sa.Connection) -> None:
            to = routes.post(context.post(connection, run.trace_id), card, via=run.instruction.room.platform)
            record(context, connection, run.trace_id, "goal", run.login, {"goal": run.id, "state": "notice", "to": to})

        return Taken(_sent(list(routes.reached), routes.notes), post)


def _sent(reached: list[Person], notes: tuple[Note, ...]) -> StepProgress:
    if not reached:
        raise Refused(notes[-1])
    caveats = (said for said in notes if said.key != "deliver.mailed")
    return StepProgress(
        state="succeeded", holds=True, notes=(note("goal.sent", names=[person.name for person in reached]), *caveats)
    )
