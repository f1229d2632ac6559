"""Reads a sentence that orders a report, a plan or a reminder for later, or an alert. Nothing is stored here."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import chain

from core.compiler.compile import Unrelated, constantly
from core.compiler.phrase import Unclear
from core.errors import Refused, note
from core.exchange import Exchange, language_of
from core.goals.deliveries import logins_named
from core.goals.scope import Scope
from core.language.normalise import fold
from core.memory import Memory, Turn
from core.outcomes import Answer, Exposure, Scheduling
from core.plan.steps import Deliver, Plan
from core.policy.grants import unaided
from core.policy.recipients import check_recipients
from core.policy.viewer import viewer_for
from core.schedules.conditions import Condition, is_alert, take_condition
from core.schedules.looking import addressed, answer_to, is_figure, look
from core.schedules.plans import outline_of, plan_in, steps_said
from core.schedules.reminders import find_reminder
from core.schedules.standing import Recipient, Standing, Timing, Watch
from core.schedules.timing import next_run
from core.schedules.when import When
from core.schedules.whom import Addresses, Channel, take_addresses
from core.schedules.wording import Rest, has, phrased

_folded = lru_cache(maxsize=20_000)(fold)


def read_schedule(exchange: Exchange, text: str, memory: Memory) -> Turn | None:
    if not has(fold(text), "{cue}"):
        return None
    catalog, rest = exchange.interpreter.catalog, Rest(text)
    timing = When(rest, exchange.calendar, exchange.now, catalog.schedules.default_hour).take()
    if not timing and not (rest.find("{sends}") and rest.find("{may_be_alert}")):
        return None
    # Rights that are only lent do not count: they will have ended by the time it runs.
    own = replace(exchange, viewer=unaided(viewer_for(catalog, exchange.viewer.person)))
    try:
        order = _Order(own, text, timing)
        outcome = (order.reminder(rest) or order.plan(rest) if timing else None) or order.question(rest, memory)
    except Refused as refusal:
        raise Refused(refusal.reason, refusal.kind) from None  # Without `missing`, which would offer a loan.
    if outcome is None:
        return None
    return Turn(outcome, Memory(), order.language, outcome.sample.plan.intent_score if outcome.sample else 1)


class _Order:
    def __init__(self, exchange: Exchange, text: str, timing: Timing | None) -> None:
        catalog = exchange.interpreter.catalog
        self.text, self.timing, self.addresses = text, timing, Addresses()
        self.language, self.names = language_of(text, catalog), _names(exchange)
        self.unread_plan: Unclear | None = None
        self.earlier: list[str] = []  # Whom these were sent to does not count once the order names someone.
        first_run = next_run(timing, catalog.schedules, exchange.now)
        if first_run is None:
            raise Refused(note("schedule.never"), "unsupported")
        self.first_run = first_run
        # A report is read as at its first run, so that the card shows the days that it will cover.
        self.exchange = replace(exchange, now=first_run) if timing else exchange
        self.setting = self.exchange.setting(self.exchange.now)

    def reminder(self, rest: Rest) -> Scheduling | None:
        if not (reminder := find_reminder(rest, self.names)):
            return None
        with suppress(Refused):
            if reminder.may_be_a_question and (answer := self._tried(reminder.text)) and reminder.asks_for(answer):
                return None
        self.addresses, to = reminder.addresses, []
        scope = Scope(self.exchange, self.language, constantly(None))
        for name, by in self.addresses.colleagues:
            if not (logins := logins_named(scope, fold(name))):
                raise Refused(note("denied.outsider", who=name))
            to += self._addressed(logins, by)
        standing = self._standing((reminder.text,), to).model_copy(update={"does": "remind"})
        return Scheduling(standing=standing, first_run=self.first_run, sample=None, exposure=Exposure(reach="own"))

    def plan(self, rest: Rest) -> Scheduling | None:
        """One question under one condition is left to `question`, which sends nothing while that does not hold."""
        if rest.find("{opening}{if}"):
            return None
        try:
            goal = plan_in(self.exchange, said := steps_said(rest))
        except Unclear as failure:
            if failure.options or failure.asks.key == "goal.ask.condition":
                raise
            self.unread_plan = failure
            return None
        if goal is None:
            return None
        standing = self._standing((said,), self._named_in(goal.plan))
        standing = standing.model_copy(update={"does": "plan", "outline": outline_of(goal), "here": True})
        return Scheduling(standing=standing, first_run=self.first_run, sample=goal, exposure=goal.exposure)

    def question(self, rest: Rest, memory: Memory) -> Scheduling | None:
        timing, self.addresses = self.timing, take_addresses(rest, self.names)
        is_conditional = bool(rest.find("{opening}{if}")) if timing else is_alert(rest, self.addresses)
        if not timing and not is_conditional:
            return None
        condition = take_condition(rest, self.exchange.interpreter.catalog) if is_conditional else None
        try:
            return self._read(rest, condition, memory)
        except (Unrelated, Unclear) as failure:
            if isinstance(failure, Unclear) and failure.options:
                raise
            if timing and timing.every == "once":
                return None  # A time and an invitation also go with a meeting, which another reader may know.
            if isinstance(failure, Unclear):
                raise self.unread_plan or failure from None
            raise Refused(note("schedule.not_a_question", said=rest.said()), "unsupported") from None

    def _read(self, rest: Rest, condition: Condition | None, memory: Memory) -> Scheduling:
        watch = None
        self.earlier = [said.text for said in memory.topic]
        if condition:
            questions, sample, watch = self._watched(condition)
        else:
            questions = _questions(rest, memory)
            sample = answer_to(self.exchange, questions, self.setting)
        standing = self._standing(questions, self._recipients(questions, sample))
        standing = standing.model_copy(update={"entity": sample.read.query.entity, "watch": watch})
        sample, directory = addressed(sample, standing), self.exchange.interpreter.directory
        check_recipients(directory, sample, self.exchange.viewer.person, self.setting.today, self.exchange.calendar)
        seen = () if self.timing else look(self.exchange, standing).marks
        return Scheduling(
            standing=standing, first_run=self.first_run, sample=sample, seen=seen, exposure=sample.exposure
        )

    def _standing(self, questions: tuple[str, ...], colleagues: Iterable[Recipient]) -> Standing:
        own = self._addressed([self.exchange.viewer.person.login], "mail") if "mail" in self.addresses.me else ()
        to = tuple({person.login: person for person in chain(own, colleagues)}.values())
        me = "chat" in self.addresses.me
        here = self.addresses.here or not (me or to)
        return Standing(said=self.text, questions=questions, timing=self.timing, here=here, me=me, to=to)

    def _watched(self, condition: Condition) -> tuple[tuple[str, ...], Answer, Watch]:
        """A comparison is of a total if the sentence names a period or says "total"; otherwise of each row."""
        if not condition.rows:
            raise Unclear(note("schedule.what"))
        if condition.figure and (total := self._tried(condition.figure)) and is_figure(total):
            is_total = any(time.phrase for time in total.times) or has(fold(condition.figure), "{total}")
            if is_total or total.table.headings[0].column.name:
                return (condition.figure,), total, condition.threshold
        which = phrased("which", condition.rows, self.language == "en")
        if (rows := self._tried(which, may_ask=True)) and not is_figure(rows):
            return (which,), rows, Watch()
        if is_figure(rows := answer_to(self.exchange, (condition.rows,), self.setting)):
            raise Unclear(note("schedule.what_limit", said=condition.rows))
        return (condition.rows,), rows, Watch()

    def _tried(self, *questions: str, may_ask: bool = False) -> Answer | None:
        try:
            return answer_to(self.exchange, questions, self.setting)
        except (Unclear, Unrelated) as failure:
            if may_ask and isinstance(failure, Unclear) and failure.options:
                raise
            return None

    def _recipients(self, questions: tuple[str, ...], sample: Answer) -> Iterator[Recipient]:
        if not self.addresses.words or questions[-1] not in self.earlier:
            yield from self._named_in(sample.plan)
        for name, by in self.addresses.colleagues:
            if has(fold(name), "{other_chat}"):
                raise Refused(note("schedule.other_chat", said=name), "unsupported")
            sent = self._tried(*questions, phrased("send_to", name, name.isascii()), may_ask=True)
            if not (found := list(self._named_in(sent.plan)) if sent else []):
                raise Refused(note("denied.outsider", who=name))
            yield from (person.model_copy(update={"by": by}) for person in found)

    def _named_in(self, plan: Plan) -> Iterator[Recipient]:
        for step in (step for step in plan.steps if isinstance(step, Deliver)):
            yield from self._addressed(step.to, step.by)

    def _addressed(self, logins: Iterable[str], by: Channel) -> list[Recipient]:
        people = filter(None, map(self.exchange.interpreter.directory.person, logins))
        return [Recipient(login=person.login, name=person.name, by=by) for person in people]


def _names(exchange: Exchange) -> set[str]:
    nicknames = exchange.interpreter.catalog.people.nicknames.values()
    names = (person.name for person in exchange.interpreter.directory.everyone())
    return {_folded(name) for name in chain(names, *nicknames)}


def _questions(rest: Rest, memory: Memory) -> tuple[str, ...]:
    """With no question of its own, the sentence is about the answer before it."""
    rest.take("{opening}(?:{gap}|{padding})*")
    rest.take("(?:{padding})*{closing}")
    if rest.said() and not has(fold(rest.said()), "{same_again}"):
        return (rest.said(),)
    if not memory.topic:
        raise Unclear(note("schedule.what"))
    return tuple(said.text for said in memory.topic)
