"""Reading one clause with the compiler, in the light of the step before it."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from core.catalog.model import Language, shown_name
from core.catalog.value_types import TIMES, heading
from core.compiler.bind import Setting, bind
from core.compiler.choices import Choices, search
from core.compiler.compile import Unrelated, constantly
from core.compiler.phrase import Phrase, Sentence, Unclear
from core.compiler.reading import Previous, Reading
from core.compiler.senses import Sense
from core.compiler.ties import settle
from core.errors import note
from core.frozen import Frozen
from core.goals.words import any_of, listed, of_role, peeled, wording
from core.language.normalise import fold
from core.plan import query as q
from core.plan.walk import everything_in, has_aggregate, with_refs

if TYPE_CHECKING:
    from core.exchange import Exchange


@dataclass(frozen=True)
class Subject:
    """What "they" and "it" stand for."""

    step: str
    query: q.Query
    reading: Reading
    is_exact: bool = True  # Whether `reading` selects the same rows as `query`, so that a clause may build on it.

    @property
    def members(self) -> Sense | None:
        """The records that it lists or ranks. A total has none."""
        bound = self.reading.bound
        is_of_records = bound and bound.members and bound.members.kind == "noun" and not is_one_row(self.query)
        return bound.members if bound and is_of_records and self.is_exact else None


@dataclass(frozen=True)
class Scope:
    exchange: "Exchange"
    language: Language
    conversation: Previous
    last_said: str = ""

    @property
    def setting(self) -> Setting:
        """A new one each time, since each has its own budget for the search."""
        return self.exchange.setting(self.exchange.now)

    def read(self, text: str, subject: Subject | None) -> Reading:
        previous = constantly(subject.reading) if subject else self.conversation
        try:
            return self.exchange.interpreter.compiler.read(text, self.setting, previous)
        except Unrelated as unrelated:
            failure = unread(text)
            failure.unknown_words = unrelated.unknown_words
            raise failure from None

    def tried(self, text: str, subject: Subject | None) -> Reading | None:
        """None unless it is a query. A question that offers a choice is worth asking, so that is raised."""
        try:
            reading = self.read(text, subject)
        except Unclear as failure:
            if failure.options:
                raise
            return None
        return reading if reading.bound and not reading.change else None

    def read_step(self, text: str, subject: Subject | None) -> Reading:
        """Unlike a new message, a step stays within the period and the rows that the step before it spoke of."""
        if subject and subject.is_exact and (picked := self._picked(text, subject)):
            return picked
        reading = self.read(text, subject)
        if subject is None or reading.bound is None:
            return reading
        if reading.follows and not subject.is_exact:
            raise unread(text)
        is_about_them = reading.follows and subject.members and any_of(listed("theirs")).search(fold(text))
        if is_about_them and not is_within(reading.bound.query, subject):
            raise unread(text)
        return self.for_each(text, reading, subject) or self._in_same_period(text, reading, subject)

    def for_each(self, text: str, reading: Reading, subject: Subject) -> Reading | None:
        """ "Their last date" is one for each of them, where the compiler would give the last of all."""
        query, members = query_of(reading), subject.members
        is_an_extreme = is_one_row(query) and getattr(query.columns[0].value, "function", None) in ("min", "max")
        if (
            not members
            or not is_an_extreme
            or not reading.sentence.first("reference")
            or is_one_record(subject.reading)
        ):
            return None
        catalog = self.exchange.interpreter.catalog
        if heading(catalog, query.entity, query.columns[0]).type not in TIMES:
            return None
        name = shown_name(catalog.entities[members.entity].names, self.language, members.entity)
        each = self.tried(wording(self.language, "each", text, name), subject)
        if each is None or is_one_row(query_of(each)) or not is_within(query_of(each), subject):
            raise unread(text)
        return each

    def _picked(self, text: str, subject: Subject) -> Reading | None:
        """The best are picked from all groups together, unless the clause says "each"."""
        rest, picks = peeled(fold(text), listed("picking"), ())
        if not picks:
            return None
        words = wording(self.language, "narrow", rest)
        figures = [phrase.said for phrase in subject.reading.sentence.each("measure")]
        if (reading := self.tried(words, subject)) is None and len(figures) == 1:
            words = wording(self.language, "ranked_by", rest, figures[0])
            reading = self.tried(words, subject)
        if reading and query_of(reading).within and not any_of(of_role("each", "respectively")).search(rest):
            ungrouped = subject.reading.sentence.copy()
            ungrouped.drop(*ungrouped.each("grouped"))
            whole = replace(subject, reading=replace(subject.reading, sentence=ungrouped))
            reading = self.tried(words, whole)
        return reading if reading and is_within(query_of(reading), subject) else None

    def about(self, step: str, entity: str, records: q.Query) -> Subject:
        """Those records as a subject, for rows that no sentence has named."""
        among = q.Among(of=q.ref(self.setting.vocabulary.schema.key(entity) or ""), query=records)
        setting, sense = self.setting, Sense("noun", entity, name="", where=among)

        def attempt(choices: Choices) -> Reading:
            sentence = Sentence([Phrase(0, 0, "", "noun", {"reference": ""}, senses=(sense,))], self.language == "zh")
            return Reading(sentence, bind(sentence, setting, choices))

        reading = settle(search(attempt, setting.budget), setting)
        return Subject(step, query_of(reading), reading)

    def _in_same_period(self, text: str, reading: Reading, subject: Subject) -> Reading:
        earlier = subject.reading.bound
        periods = [time.phrase for time in earlier.times if time.phrase] if earlier else []
        is_timeless = not reading.sentence.first("time", "duration", "ever", "reference", "fresh")
        query = query_of(reading)
        # A figure of other rows with conditions of its own, such as what is overdue, is not about that period.
        is_plain_figure = self.setting.vocabulary.schema.is_event(query.entity) and not reading.sentence.first("value")
        is_plain_figure &= not any(p.sense and p.sense.is_term for p in reading.sentence)
        is_alike = query.entity == subject.query.entity or (is_plain_figure and any(map(has_aggregate, query.columns)))
        if reading.change or not is_timeless or len(periods) != 1 or not is_alike:
            return reading
        with suppress(Unclear):
            timed = self.read(wording(self.language, "period", periods[0], text), subject)
            return replace(timed, notes=(*timed.notes, note("goal.note.same_period")))
        raise unread(text)


def unread(text: str) -> Unclear:
    return Unclear(note("goal.ask.step", step=text))


def query_of(reading: Reading) -> q.Query:
    assert reading.bound
    return reading.bound.query


def records_of(reading: Reading) -> q.Query | None:
    members = reading.bound and reading.bound.members
    return members.where.query if members and isinstance(members.where, q.Among) else None


def is_one_row(query: q.Query) -> bool:
    """A total with no groups."""
    return not any(isinstance(column.value, q.Ref | q.Bucket) for column in query.columns) and any(
        isinstance(node, q.Aggregate) for column in query.columns for node in everything_in(column)
    )


def is_one_record(reading: Reading) -> bool:
    return any(p.sense and len(p.sense.values) == 1 and p.sense.is_record and not p.route for p in reading.sentence)


def is_within(query: q.Query, subject: Subject) -> bool:
    """Whether the query keeps to the subject's rows: it refers to them, or repeats all that chose them."""
    nodes = list(everything_in(query))
    if any(isinstance(node, q.Among) and node.query == records_of(subject.reading) for node in nodes):
        return True
    earlier = query_of(subject.reading)
    conditions = {_unrouted(node) for node in nodes}
    is_same_cut = (query.limit, query.order) == (earlier.limit, earlier.order) and query.where == earlier.where
    chosen_by = (c for c in (*earlier.where, *earlier.having) if not _only_says_it_is_there(c))
    return all(_unrouted(condition) in conditions for condition in chosen_by) and (not earlier.limit or is_same_cut)


def _unrouted(node: Frozen) -> Frozen:
    return with_refs(node, lambda ref: q.ref(ref.path[-1]))


def _only_says_it_is_there(condition: q.Condition) -> bool:
    return isinstance(condition, q.Not) and isinstance(condition.of, q.Empty)
