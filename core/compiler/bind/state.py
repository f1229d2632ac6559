"""What is known while one reading is bound to the catalog, and what comes of it."""

from dataclasses import dataclass, field
from datetime import date

from core.compiler.choices import Budget, Choices
from core.compiler.phrase import THINGS, Phrase, Sentence, Test
from core.compiler.records import Records
from core.compiler.routes import Route, is_up, links
from core.compiler.schema import Schema
from core.compiler.senses import Sense
from core.compiler.vocabulary import Vocabulary
from core.errors import Note
from core.language.calendar import Calendar, Period
from core.outcomes import TimeReading
from core.plan import query as q
from core.plan.steps import Emphasis
from core.policy.viewer import Viewer


@dataclass(frozen=True)
class Setting:
    """The same for every reading of a sentence."""

    vocabulary: Vocabulary
    viewer: Viewer
    records: Records
    today: date
    calendar: Calendar
    budget: Budget = field(default_factory=Budget)
    suggests: bool = True  # Finding names like an unknown word is slow, and of no use where nobody will see them.


@dataclass
class Dated:
    """A period, on the time field at `path` of the entity that `route` leads to."""

    phrase: Phrase | None
    anchor: Phrase | None
    route: Route
    path: q.Path
    period: Period
    negated: bool = False


@dataclass
class Item:
    """One thing that rows must meet, seen from the entity at the end of `route`. No condition means "has one"."""

    phrase: Phrase | None
    route: Route
    condition: q.Condition | None
    segment: int = 0
    absent: bool = False  # Its block must have no row at all.
    aggregated: bool = False


@dataclass
class Bound:
    query: q.Query
    members: Sense | None  # The records that it is about, for "they" and for a sentence around it.
    is_list: bool
    times: tuple[TimeReading, ...]
    notes: tuple[Note, ...]
    emphasis: tuple[Emphasis, ...]
    trouble: Exception | None  # It counts only if this reading wins.


@dataclass
class Binding:
    sentence: Sentence
    setting: Setting
    choices: Choices
    state: str = "intent"
    root: str = ""
    head: Phrase | None = None  # What each row of the answer is.
    dated: list[Dated] = field(default_factory=list)
    compared: list[Dated] = field(default_factory=list)  # Periods side by side, the latest first.
    items: list[Item] = field(default_factory=list)
    benchmarks: list[tuple[Phrase, Test]] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    times: list[TimeReading] = field(default_factory=list)
    trouble: Exception | None = None
    result: Bound | None = None

    @property
    def schema(self) -> Schema:
        return self.setting.vocabulary.schema

    @property
    def things(self) -> list[Phrase]:
        return [phrase for phrase in self.sentence.phrases if phrase.kind in THINGS]

    @property
    def figures(self) -> list[Phrase]:
        return [phrase for phrase in self.sentence.phrases if phrase.kind in THINGS and is_figure(phrase)]

    @property
    def groups(self) -> list[Phrase]:
        return [phrase for phrase in self.sentence.each("grouped") if phrase.kind != "word" or phrase.has("unit")]

    @property
    def rank(self) -> Phrase | None:
        return self.sentence.first("rank")

    def take(self, *tags: str) -> Phrase | None:
        """The first word of that role. All of them count as used."""
        found = [word for word in self.sentence.each(*tags) if word.kind == "word"]
        for word in found:
            word.mark("used")
        return found[0] if found else None

    def reach(self, phrase: Phrase) -> Route:
        """The route to what a noun stands for; a link stands for the row that it points to."""
        sense = phrase.sense
        if sense and sense.is_link and sense.field:
            return (*phrase.route, self.schema.routes.up(sense.entity, sense.field))
        return phrase.route

    def entity_at(self, route: Route) -> str:
        return route[-1].to if route else self.root

    def identity(self, route: Route) -> q.Ref | None:
        """What tells the rows at the end of an upward route apart, without a join where a link will do."""
        assert is_up(route)
        if route:
            return q.ref(*links(route))
        key = self.schema.key(self.root)
        return q.ref(key) if key else None


def is_figure(phrase: Phrase) -> bool:
    """A number that the sentence asks to see."""
    if not (phrase.functions or (phrase.kind == "measure" and (not phrase.is_verb or phrase.has("wanted")))):
        return False
    return not (phrase.tests or phrase.has("key", "grouped", "negated", "filled", "hint", "averaged_over"))


def is_aggregate(phrase: Phrase, sense: Sense | None = None) -> bool:
    sense = sense or phrase.sense or (phrase.senses[0] if phrase.senses else None)
    return bool(phrase.functions) or phrase.has("quantified") or bool(phrase.kind == "measure" and sense and sense.name)
