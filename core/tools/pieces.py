"""Cutting a sentence into the values, cues and fillers that one action knows. What is left over is a gap."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from core.catalog.tools import Action
from core.language.clock import ClockSpan, find_clock_times, find_minutes
from core.language.names import romanised
from core.language.normalise import Normalised, fold
from core.language.numbers import find_numbers
from core.language.numerals import any_of
from core.language.periods import find_periods
from core.language.word_lists import read_lists, split_words
from core.policy.person import Person
from core.tools.phrases import QUOTED, Stretch, pattern_of

if TYPE_CHECKING:
    from core.exchange import Exchange

Kind = Literal[
    "gap", "phrase", "filler", "cue", "until", "text", "day", "days", "clock", "moment", "minutes", "number", "person",
    "record", "code",
]  # fmt: skip
GAP_COST = 100
TEXT_COST = 1.1  # For each character, so that free text ends where something known begins.
LONGEST_NAME = 60
PUNCTUATION = " ,.。、;:!?()"
CLAUSE_END = re.compile(r"[,;。!?\"「『《]|\.(?= |$)|$")
WORD_EDGE = re.compile(r"(?<![a-z0-9])|(?![a-z0-9])")
RECORD_NUMBER = re.compile(r" ?#([\w-]+)", re.ASCII)


@dataclass(frozen=True)
class Piece:
    start: int
    end: int
    kind: Kind
    value: Any = None
    owners: tuple[str, ...] = ()  # The parameters that it can be for, where its own words say.
    cost: float = 1

    @property
    def is_value(self) -> bool:
        return self.kind not in ("gap", "phrase", "filler", "cue", "until")


@cache
def listed(key: str) -> tuple[str, ...]:
    return split_words(read_lists(Path(__file__).with_name("words.yaml"))[key])


def told_apart(person: Person) -> str:
    return f"{person.name}({person.login})"


class Cutter:
    """`fixed` are the stretches of the action's phrase."""

    def __init__(
        self, exchange: "Exchange", action: Action, said: Normalised, at: datetime, fixed: tuple[Stretch, ...]
    ) -> None:
        self.exchange = exchange
        self.action = action
        self.said = said
        self.text = said.text
        self.at = at
        self.types = {parameter.type for parameter in action.parameters.values()}
        self.fixed = [Piece(*stretch, "phrase") for stretch in fixed]
        for quoted in QUOTED.finditer(self.text):
            if "text" in self.types and (inside := said.original(*quoted.span(quoted.lastindex or 0)).strip()):
                self.fixed.append(Piece(*quoted.span(), "text", inside))

    def cut(self) -> list[Piece]:
        """The cheapest cover of the whole text."""
        taken = {place for piece in self.fixed for place in range(piece.start, piece.end)}
        free = (piece for piece in self._candidates() if taken.isdisjoint(range(piece.start, piece.end)))
        ending: dict[int, list[Piece]] = defaultdict(list)
        for piece in (*self.fixed, *free):
            ending[piece.end].append(piece)
        best: dict[int, tuple[float, tuple[Piece, ...]]] = {0: (0, ())}
        for end in sorted(ending):
            ways = ((best[p.start][0] + p.cost, (*best[p.start][1], p)) for p in ending[end] if p.start in best)
            if way := min(ways, key=lambda way: way[0], default=None):
                best[end] = way
        return [piece for piece in best[len(self.text)][1] if piece.cost]

    def _candidates(self) -> Iterator[Piece]:
        marks = PUNCTUATION + "\"'「」『』《》"
        for place, character in enumerate(self.text):
            yield (
                Piece(place, place + 1, "filler", cost=0)
                if character in marks
                else Piece(place, place + 1, "gap", cost=GAP_COST)
            )
        cues = self._cues()
        yield from cues
        yield from self._words((*listed("fillers"), *map(fold, self.action.fillers)), "filler")
        yield from self._words(listed("looking") if self.action.read_only else (), "filler")
        yield from self._texts(cues)
        if self.types & {"date", "datetime"}:
            yield from self._words(listed("until"), "until")
            yield from self._days()
        if "datetime" in self.types:
            yield from self._clocks()
        if "duration" in self.types:
            yield from (Piece(span.start, span.end, "minutes", span.minutes) for span in find_minutes(self.text))
        if self.types & {"integer", "number", "duration"}:
            yield from self._numbers(cues)
        if "person" in self.types:
            yield from self._people()
        for name, parameter in self.action.parameters.items():
            for code, labels in parameter.codes.items():
                for piece in self._words(tuple(map(fold, labels or (code,))), "code"):
                    yield replace(
                        piece, value=code, owners=self._having(code, self.text[piece.start : piece.end]), cost=0.9
                    )
            if parameter.entity:
                yield from self._records(parameter.entity, name)

    def _words(self, words: tuple[str, ...], kind: Kind) -> Iterator[Piece]:
        for word in (word for word in words if word and word[0] in self.text):
            yield from (Piece(*found.span(), kind) for found in pattern_of(word).finditer(self.text))

    def _having(self, code: str, label: str) -> tuple[str, ...]:
        parameters = self.action.parameters.items()
        return tuple(name for name, p in parameters if code in p.codes and label in map(fold, p.codes[code] or (code,)))

    def _cues(self) -> list[Piece]:
        owners: dict[str, list[str]] = defaultdict(list)
        entities = self.exchange.interpreter.catalog.entities
        for name, parameter in self.action.parameters.items():
            nouns = entities[parameter.entity].names if parameter.entity else ()
            for word in {
                fold(word) for word in (*(parameter.names or [name.replace("_", " ")]), *parameter.cues, *nouns)
            }:
                owners[word].append(name)
        return [
            replace(p, owners=tuple(names), cost=0.95)
            for word, names in owners.items()
            for p in self._words((word,), "cue")
        ]

    def _texts(self, cues: list[Piece]) -> Iterator[Piece]:
        """From a text's cue to the end of its clause, or to any space or part of the phrase before that."""
        linking = re.compile(rf" ?(?:{any_of(listed('linking'))}(?![a-z]))?[: ]*")
        stops = {piece.start - self.text[: piece.start].endswith("的") for piece in self.fixed}
        for cue in cues:
            owners = tuple(name for name in cue.owners if self.action.parameters[name].type == "text")
            start = found.end() if (found := linking.match(self.text, cue.end)) else cue.end
            last = found.start() if (found := CLAUSE_END.search(self.text, start)) else start
            for end in range(start + 1, last + 1) if owners else ():
                if end == last or end in stops or self.text[end] == " ":
                    cost = 0.5 + TEXT_COST * len(self.text[start:end].partition(" ")[2])
                    yield Piece(cue.start, end, "text", self.said.original(start, end).strip(), owners, cost)

    def _days(self) -> Iterator[Piece]:
        is_ahead = all(p.ahead for p in self.action.parameters.values() if p.type in ("date", "datetime"))
        for span in find_periods(self.text, self.exchange.calendar, self.at.date()):
            period = span.ahead if is_ahead else span.period
            if period.start and period.end and (last := period.end - timedelta(1)) > period.start:
                yield Piece(span.start, span.end, "days", (period.start, last))
            elif period.start and period.end:
                day = self._coming(self.text[span.start : span.end], period.start) if is_ahead else period.start
                yield Piece(span.start, span.end, "day", day)

    def _coming(self, words: str, day: date) -> date:
        """Said in December, "5 January" is next year's."""
        today, calendar = self.at.date(), self.exchange.calendar
        if day >= today or day.year != today.year:
            return day
        probes = (date(today.year, 1, 1), date(today.year + 1, 1, 1))
        this, following = (next((s.ahead.start for s in find_periods(words, calendar, p)), None) for p in probes)
        is_coming = this == day and following is not None and 0 < (following - today).days <= 183
        return following if is_coming and following and following.day == day.day else day

    def _clocks(self) -> Iterator[Piece]:
        opening = re.compile(rf"(?<![0-9:/.-])([0-9]{{1,2}})(?= ?{any_of(listed('until'))} ?$)")
        for span in find_clock_times(self.text):
            yield Piece(span.start, span.end, "clock", span)
            if (bare := opening.search(self.text[: span.start])) and 1 <= int(bare[1]) <= 12:  # The 3 of "3-4pm".
                hour = max((h for h in (int(bare[1]) % 12, int(bare[1]) % 12 + 12) if time(h) < span.time), default=0)
                yield Piece(*bare.span(), "clock", ClockSpan(*bare.span(), time(hour), span.is_assumed), cost=0.9)
        before = re.compile(rf"(?<![a-z]){any_of(listed('from_now_before'))} $")
        after = re.compile(rf" ?{any_of(listed('from_now_after'))}")
        for length in (length for length in find_minutes(self.text) if length.minutes < 24 * 60):
            moment = (self.at + timedelta(minutes=length.minutes)).replace(second=0, microsecond=0)
            if found := before.search(self.text[: length.start]):
                yield Piece(found.start(), length.end, "moment", moment)
            if found := after.match(self.text, length.end):
                yield Piece(length.start, found.end(), "moment", moment)

    def _numbers(self, cues: list[Piece]) -> Iterator[Piece]:
        counted = {name for name, p in self.action.parameters.items() if p.type in ("integer", "number")}
        for span in (span for span in find_numbers(self.text) if span.kind in ("plain", "money")):
            yield Piece(span.start, span.end, "number", span.value, cost=1.05)
            for cue in cues:  # "8 people".
                between = self.text[span.end : cue.start].strip()
                if cue.start >= span.end and between in ("", *listed("counters")) and counted.intersection(cue.owners):
                    yield Piece(span.start, cue.end, "number", span.value, cue.owners, cost=1.05)

    def _people(self) -> Iterator[Piece]:
        interpreter, called = self.exchange.interpreter, defaultdict(list)
        nicknames = interpreter.catalog.people.nicknames
        for person in interpreter.directory.everyone():
            for name in _names_of(person.name, person.login, told_apart(person), *nicknames.get(person.login, ())):
                if name in self.text:
                    called[name].append(person)
        for name, people in called.items():
            yield from (replace(piece, value=tuple(people)) for piece in self._words((name,), "person"))
        yield from (
            replace(found, value=(self.exchange.viewer.person,)) for found in self._words(listed("myself"), "person")
        )

    def _records(self, entity: str, name: str) -> Iterator[Piece]:
        owners = tuple(other for other, p in self.action.parameters.items() if p.entity == entity)
        if name == owners[0]:
            yield from (replace(piece, owners=owners) for piece in find_records(self.exchange, self.text, entity))


def find_records(exchange: "Exchange", text: str, entity: str) -> Iterator[Piece]:
    """Whoever they belong to. Records of one name are told apart as `name#key`."""
    stored = exchange.interpreter.compiler.stored
    stored.refresh()
    edges = [found.start() for found in WORD_EDGE.finditer(text)]
    for start, end in ((start, end) for start in edges for end in edges if 0 < end - start <= LONGEST_NAME):
        for sense in stored.find(text[start:end]):
            if sense.entity == entity and sense.is_record:
                yield Piece(start, end, "record", sense, cost=1.02 + sense.weakness)
                number = RECORD_NUMBER.match(text, end)
                for key, label in zip(sense.values, sense.labels, strict=True):
                    if number and fold(str(key)) == number[1]:
                        yield Piece(start, number.end(), "record", replace(sense, values=(key,), labels=(label,)))


@lru_cache(maxsize=20_000)
def _names_of(name: str, *others: str) -> frozenset[str]:
    spelt = fold(name).split() if name.isascii() else romanised(fold(name))
    return frozenset(filter(None, (*map(fold, (name, *others)), *(form for form in spelt if len(form) > 2))))
