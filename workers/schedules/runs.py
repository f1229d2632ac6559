"""One run of a schedule. Its cards are posted in the transaction that moves it on, so it fires once."""

import logging
from collections.abc import Callable
from datetime import timedelta
from functools import cached_property, partial

import sqlalchemy as sa

from cards.card import Card, Text
from cards.columns import capital
from cards.plain import plain_text
from cards.schedules import condition_of, failure_card, moment, name_of, reminder_card, when_of
from core.compiler.compile import Unrelated
from core.compiler.phrase import Unclear
from core.errors import Note, Refused, note
from core.exchange import Exchange
from core.messages import Instruction
from core.outcomes import Answer, Exposure
from core.policy.grants import unaided
from core.policy.person import Person
from core.policy.recipients import check_recipients, still_here
from core.policy.viewer import viewer_for
from core.schedules.looking import look
from core.schedules.plans import plan_again
from core.schedules.schedule import Schedule
from core.schedules.timing import latest_due, next_run
from core.store import accounts, jobs, replies
from core.store.database import is_outage
from core.store.jobs import Job, LeaseLost
from core.store.rooms import placement_in
from workers.context import Context
from workers.conversation import calendar_of
from workers.goals import runs as goal_runs
from workers.identity import looked_over
from workers.registry import Asked
from workers.replies import Reply, card_of, new_reply
from workers.schedules.keeper import audit, move_on
from workers.sending import recipients_card, route, send_on, under_mail_rules
from workers.showing import Showing

log = logging.getLogger(__name__)

ATTEMPTS = 9  # The job's pauses between them add up to about four minutes.
FAILURES_BEFORE_PAUSE = 3
LATE = timedelta(minutes=10)
Posting = Callable[[sa.Connection], None]


class Run:
    def __init__(self, context: Context, job: Job, schedule: Schedule) -> None:
        self.context, self.job, self.schedule = context, job, schedule
        self.words, self.standing = context.words(schedule.language), schedule.standing
        due, timing, rules = schedule.next_run or context.now(), self.standing.timing, context.catalog.schedules
        self.now = max(context.now(), due)
        # After downtime only the latest run is made, and it reads "today" as of its own time.
        self.due, self.skipped = latest_due(timing, rules, due, self.now) if timing else (self.now, 0)
        self.after = schedule.model_copy(update={"next_run": next_run(timing, rules, self.now)})

    def make(self) -> None:
        try:
            self._look()
        except Refused as refusal:
            self._fail(refusal.reason)
        except (Unclear, Unrelated):
            self._fail(note("schedule.reads_otherwise"))
        except LeaseLost:
            raise
        except Exception as error:
            if self.job.attempt < ATTEMPTS:
                raise
            log.exception("trace=%s A schedule's run is given up", self.job.trace_id)
            is_away = is_outage(error)
            self._fail(note("schedule.why.source" if is_away else "schedule.why.fault"), may_pause=not is_away)

    def _look(self) -> None:
        context = self.context
        owner = context.directory.person(self.schedule.owner)
        if owner is None:
            self._finish(self._paused(self.after, note("schedule.why.left")), "stop")
            return
        with context.database.reading() as connection:
            calendar = calendar_of(context, accounts.preferences(connection, owner.login))
        viewer, now = unaided(viewer_for(context.catalog, owner)), calendar.local(self.due)
        exchange = Exchange(context.interpreter, viewer, calendar, now)
        if self.standing.does != "ask":
            posting = self._plan(exchange, owner) if self.standing.does == "plan" else self._reminder(owner)
            self._finish(self.after.model_copy(update={"failures": 0, "last_run": self.now}), "run", posting)
            return
        found = look(exchange, self.standing, self.schedule.seen)
        after = self.after.model_copy(update={"seen": found.marks, "failures": 0})
        if found.news is None:
            self._finish(after, "run" if self.standing.timing else None)
            return
        posting = self._prepare(exchange, owner, found.news)
        self._finish(after.model_copy(update={"last_run": self.now}), "run", posting)

    @cached_property
    def _instruction(self) -> Instruction:
        """As if its owner had asked when it was due."""
        schedule = self.schedule
        room = looked_over(self.context, schedule.room) if self.standing.here else schedule.room
        key = f"schedule:{schedule.id}:{schedule.revision}"
        return Instruction(key=key, sender=schedule.sender, room=room, text=self.standing.said, sent_at=self.due)

    def _plan(self, exchange: Exchange, owner: Person) -> Posting:
        goal, origin = plan_again(exchange, self.standing), " ".join((self._origin, *self._lateness))
        asked = Asked(self._instruction, owner, self.schedule.language, self.job)
        return lambda connection: goal_runs.start(self.context, connection, asked, goal, exchange.calendar, origin)

    def _reminder(self, owner: Person) -> Posting:
        context, standing, words, room = self.context, self.standing, self.words, self._instruction.room
        card = self._marked(reminder_card(self.schedule, words))
        people = still_here(context.directory, (person.login for person in standing.to))
        by = standing.to[0].by if people else "chat"
        routes = route(context, owner, people, by, plain_text(card), self._instruction.key)
        others = [person.name for person in routes.reached if person.login != owner.login]
        told = [*([note("goal.sent", names=list(others))] if others else []), *routes.notes]
        own = self._marked(reminder_card(self.schedule, words, *(capital(words.say(said)) for said in told)))

        def posting(connection: sa.Connection) -> None:
            post = context.post(connection, self.job.trace_id)
            to = routes.post(post, card, via=room.platform)
            is_here = standing.here and placement_in(connection, room, Exposure(reach="own"), owner.login) == "room"
            if is_here:
                post.to_room(own, room)
                to.append("room")
            if (standing.me and not (is_here and room.private)) or (not is_here and (standing.here or told)):
                post.to_person(own, owner, via=room.platform)
                to.append("private")
            audit(context, connection, self.job.trace_id, self.schedule, "remind", None, to=to)

        return posting

    def _prepare(self, exchange: Exchange, owner: Person, answer: Answer) -> Posting:
        context, schedule, key = self.context, self.schedule, self._instruction.key
        people = check_recipients(context.directory, answer, owner, exchange.now.date(), exchange.calendar)
        answer, people = under_mail_rules(context, answer, owner, people, schedule.language, key)
        reply = new_reply(
            context,
            owner,
            self.job.trace_id,
            instruction=self._instruction,
            language=schedule.language,
            calendar=exchange.calendar,
            offered=tuple(type(exchange.calendar).model_fields),  # That button would say the whole order again.
            outcome=answer,
        )
        card = self._marked(card_of(context, reply), answer)
        copy = self._marked(recipients_card(context, reply, answer), answer) if people else card
        return partial(self._post, reply, owner, answer, card, copy, people)

    def _post(
        self,
        reply: Reply,
        owner: Person,
        answer: Answer,
        card: Card,
        copy: Card,
        people: list[Person],
        connection: sa.Connection,
    ) -> None:
        room, standing = reply.instruction.room, self.standing
        score, document = answer.plan.intent_score, reply.model_dump_json()
        replies.add(connection, reply.id, reply.trace_id, owner.login, "scheduled", score, document, self.context.now())
        showing = Showing(self.context, connection, reply, owner, "schedule")
        has_it_privately = standing.here and (showing.show(card, room) == "private" or room.private)
        # The owner's copy says who was sent it and who was not, so it is left out only when the mail was theirs.
        is_mailed_to_owner_alone = [p.login for p in standing.to] == [owner.login] and any(
            said.key == "deliver.mailed" for said in answer.notes
        )
        is_named = any(person.login == owner.login and person.by == "chat" for person in standing.to)
        if not has_it_privately and (standing.me or is_named or not (standing.here or is_mailed_to_owner_alone)):
            showing.post.to_person(card, owner, via=room.platform)
            showing.witness("private", card)
        send_on(showing, answer, copy, people, "private")

    @property
    def _origin(self) -> str:
        words, schedule = self.words, self.schedule
        when = when_of(self.standing, words)
        return words("schedule.run", name=name_of(schedule, words), owner=schedule.owner_name, when=when)

    @property
    def _lateness(self) -> list[str]:
        at = self.now - self.due > LATE and moment(self.due, self.words)
        return [self.words("schedule.late", at=at, skipped=self.skipped).strip()] if at or self.skipped else []

    def _marked(self, card: Card, answer: Answer | None = None) -> Card:
        """Nobody has just asked, so the card says where it comes from."""
        words, watch = self.words, self.standing.watch
        lines = [
            *([condition_of(self.standing, answer, words)] if answer and watch and watch.op else []),
            *self._lateness,
        ]
        marked = {
            "title": words("schedule.fired", title=card.title) if watch else card.title,
            "blocks": (*(Text(text=line, style="warning") for line in lines), *card.blocks),
            "footer": " · ".join(filter(None, (card.footer, self._origin))),
        }
        return card.model_copy(update=marked)

    def _fail(self, why: Note, may_pause: bool = True) -> None:
        """An alert looks often, so its owner hears only of the first failure and of the pause."""
        schedule, context = self.schedule, self.context
        after = self.after.model_copy(update={"failures": schedule.failures + 1})
        if may_pause and after.failures >= FAILURES_BEFORE_PAUSE:
            after = self._paused(after, note("schedule.why.failures", count=after.failures))
        card = failure_card(after, self.words, self.words.say(why), self.job.trace_id)
        owner = context.directory.remembered(schedule.owner) or Person(login=schedule.owner, name=schedule.owner_name)

        def tell_owner(connection: sa.Connection) -> None:
            context.post(connection, self.job.trace_id).to_person(card, owner, via=schedule.room.platform)

        is_news = self.standing.timing or after.failures == 1 or after.state == "paused"
        self._finish(after, "fail", tell_owner if is_news else None, why=why.key)

    def _paused(self, schedule: Schedule, why: Note) -> Schedule:
        return schedule.model_copy(update={"state": "paused", "paused_because": why, "next_run": None})

    def _finish(self, after: Schedule, move: str | None, posting: Posting | None = None, **facts: object) -> None:
        with jobs.finishing(self.context.database, self.job) as connection:
            if not move_on(connection, self.schedule, after):
                return  # It was paused or deleted meanwhile, or another worker has made this run.
            if move:
                facts |= {"due": self.due, "skipped": self.skipped, "state": after.state}
                audit(self.context, connection, self.job.trace_id, self.schedule, move, None, **facts)
            if posting:
                posting(connection)
