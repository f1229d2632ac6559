"""Giving each value of a sentence to its parameter. Where that is not plain, the asker is asked."""

from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from itertools import groupby
from typing import Any

from pydantic import JsonValue

from core.catalog.model import Language, shown_name
from core.catalog.tools import Action
from core.compiler.phrase import Unclear
from core.compiler.records import MOST_OPTIONS, Records
from core.errors import Note, note
from core.language.clock import ClockSpan
from core.language.normalise import Normalised
from core.tools.permits import named
from core.tools.pieces import Piece, told_apart

# The types of parameter that each kind of value can fill.
FITS = {
    "text": ("text",),
    "day": ("date", "datetime"),
    "clock": ("datetime",),
    "moment": ("datetime",),
    "minutes": ("duration",),
    "number": ("integer", "number"),
    "person": ("person",),
    "record": ("record",),
    "code": ("choice",),
}
TIMES = ("day", "clock")


class Unread(Exception):
    def __init__(self, word: str) -> None:
        super().__init__(word)
        self.word = word


class Lacking(Exception):
    def __init__(self, parameter: str, asks: Note, options: tuple[str, ...] = ()) -> None:
        super().__init__(parameter)
        self.parameter = parameter
        self.asks = asks
        self.options = options


@dataclass(frozen=True)
class Value:
    kind: str
    value: Any
    word: str
    owners: tuple[str, ...] = ()
    is_end: bool = False  # It follows "until".

    @property
    def part(self) -> str:
        """A date and time is filled by a day and a clock; anything else by one value."""
        return self.kind if self.kind in TIMES else ""


@dataclass
class Filling:
    """A later message's value takes the place of an earlier one's."""

    key: str
    action: Action
    records: Records
    language: Language
    filled: dict[tuple[str, str], list[Value]] = field(default_factory=dict)
    notes: list[Note] = field(default_factory=list)

    def take(self, said: Normalised, pieces: list[Piece], answers: str | None) -> None:
        """Raises `Unread`, `Unclear` or `Refused`."""
        here: dict[tuple[str, str], list[Value]] = {}
        values = self._values(said, pieces, answers)
        for value in sorted(values, key=lambda value: len(self._candidates(value)) > 1):
            names = self._candidates(value)
            free = [name for name in names if (name, value.part) not in here or self.action.parameters[name].many]
            if value.is_end and len(names) == 1 and (names[0], value.part) in here:
                owner = self._length_owner(value)  # First, since it refuses an end that is a day.
                here[owner, ""] = [_length(here[names[0], value.part][0], value)]
                continue
            if not names:
                raise Unread(value.word)
            here.setdefault((self._owner(value, free or names, answers), value.part), []).append(value)
        self.filled |= {place: [self._settled(value) for value in values] for place, values in here.items()}

    def arguments(self, now: datetime) -> dict[str, JsonValue]:
        """Raises `Lacking` for the first parameter that needs a question."""
        found: dict[str, Any] = {}
        for name, parameter in self.action.parameters.items():
            is_needed = parameter.default is None and not parameter.optional
            if parameter.type in ("date", "datetime"):
                value: Any = self._time(name, now, [v for v in found.values() if isinstance(v, datetime)])
            elif parameter.many:
                value = list(dict.fromkeys(each.value for each in self.filled.get((name, ""), ()))) or None
            else:
                value = self._one(name, "")
            if value is not None:
                found[name] = value
            elif is_needed:
                options = tuple(shown_name(labels, self.language, code) for code, labels in parameter.codes.items())
                asks = note(
                    "tool.ask.missing",
                    action=named(self.action.names, self.key),
                    parameter=self._named(name),
                    type=parameter.type,
                )
                raise Lacking(name, asks, options[:MOST_OPTIONS])
        return {name: value.isoformat() if isinstance(value, date) else value for name, value in found.items()}

    def _values(self, said: Normalised, pieces: list[Piece], answers: str | None) -> list[Value]:
        for is_gap, run in groupby(pieces, key=lambda piece: piece.kind == "gap"):
            if is_gap:
                raise Unread(_whole_words(said, list(run)))
        values: list[Value] = []
        cued: tuple[str, ...] = ()
        is_end = False
        for piece in pieces:
            word = said.original(piece.start, piece.end)
            if piece.kind == "until":
                is_end, cued = bool(values) and values[-1].kind in TIMES, ()
            elif piece.kind == "cue":
                cued = piece.owners
            elif piece.kind == "days":
                dates = [name for name, parameter in self.action.parameters.items() if parameter.type == "date"]
                if len(dates) != 2:
                    raise Unread(word)
                values += [Value("day", day, word, (name,)) for name, day in zip(dates, piece.value, strict=True)]
            elif piece.is_value:
                value = Value(piece.kind, piece.value, word, piece.owners, is_end and piece.kind in TIMES)
                if (
                    piece.kind == "number"
                    and answers
                    and self.action.parameters[answers].type == "duration"
                    and not piece.owners
                ):
                    value = replace(value, kind="minutes")
                # A cue holds for the values after it, for as long as they are of its parameter's type.
                cued = tuple(name for name in self._candidates(value) if name in cued)
                values.append(replace(value, owners=cued or value.owners))
                is_end = is_end and piece.kind == "day"
        return values

    def _candidates(self, value: Value) -> list[str]:
        parameters = self.action.parameters
        return [name for name in value.owners or parameters if parameters[name].type in FITS[value.kind]]

    def _owner(self, value: Value, names: list[str], answers: str | None) -> str:
        if answers in names:
            return answers
        if len(names) == 1 or (value.part and not value.is_end):  # Times come in the order of their parameters.
            return names[0]
        if value.is_end:
            return names[-1]
        labels = (
            shown_name(self.action.parameters[name].names, self.language, name.replace("_", " ")) for name in names
        )
        asks = note("tool.ask.which_parameter", word=value.word, parameters=[self._named(name) for name in names])
        raise Unclear(asks, value.word, tuple(f"{label} {value.word}" for label in labels), certain=True)

    def _length_owner(self, value: Value) -> str:
        lengths = [name for name, parameter in self.action.parameters.items() if parameter.type == "duration"]
        if len(lengths) != 1 or value.kind != "clock":
            raise Unread(value.word)
        return lengths[0]

    def _settled(self, value: Value) -> Value:
        if value.kind == "record":
            return replace(value, value=self.records.one(value.value, value.word).values[0])
        if value.kind == "person" and len(value.value) > 1:
            options = tuple(map(told_apart, value.value))[:MOST_OPTIONS]
            raise Unclear(note("tool.ask.which_person", word=value.word), value.word, options, certain=True)
        return replace(value, value=value.value[0].login) if value.kind == "person" else value

    def _one(self, name: str, part: str) -> Any:
        values = self.filled.get((name, part), [])
        if any(value.value != values[0].value for value in values):
            said = tuple(value.word for value in values)
            raise Lacking(
                name, note("tool.ask.twice", parameter=self._named(name), said=list(said)), said if not part else ()
            )
        return values[0].value if values else None

    def _time(self, name: str, now: datetime, earlier: list[datetime]) -> date | None:
        parameter, day, clock = self.action.parameters[name], self._one(name, "day"), self._one(name, "clock")
        moment: date | None = day if parameter.type == "date" else self._one(name, "")
        if parameter.type == "datetime" and (day or clock):
            if clock is None:
                raise Lacking(name, note("tool.ask.clock", day=day.isoformat()))
            moment = self._moment(name, day, clock, now, earlier[-1] if earlier else None)
        if (
            moment
            and parameter.ahead
            and moment < (now.replace(second=0, microsecond=0) if isinstance(moment, datetime) else now.date())
        ):
            when = moment.isoformat().replace("T", " ")[:16]
            raise Lacking(name, note("tool.ask.past", when=when, parameter=self._named(name)))
        return moment

    def _moment(self, name: str, day: date | None, clock: ClockSpan, now: datetime, start: datetime | None) -> datetime:
        assert now.tzinfo, "the present has a zone"
        said = self.filled[name, "clock"][0]
        if day and clock.days_ahead is not None and day != now.date() + timedelta(clock.days_ahead):
            words: list[JsonValue] = [self.filled[name, "day"][0].word, said.word]
            raise Lacking(name, note("tool.ask.twice", parameter=self._named(name), said=words))
        day = day or (None if clock.days_ahead is None else now.date() + timedelta(clock.days_ahead))
        moment = clock.on(day or (start or now).date(), now.tzinfo)
        if start and clock.is_assumed and moment <= start and moment.hour < 12:
            moment += timedelta(hours=12)
        if start and said.is_end and moment <= start:
            raise Lacking(name, note("tool.ask.backwards", word=said.word))
        if day is None and start is None:
            if moment < now and self.action.parameters[name].ahead:
                raise Lacking(name, note("tool.ask.day", time=f"{moment:%H:%M}"))
            self.notes.append(note("tool.note.today"))
        if clock.is_assumed and not said.is_end:
            self.notes.append(note("tool.note.half_of_day", word=said.word, time=f"{moment:%H:%M}"))
        return moment

    def _named(self, name: str) -> JsonValue:
        return named(self.action.parameters[name].names, name)


def _length(start: Value, end: Value) -> Value:
    """Of "3 to 4pm". An end that names no half of the day is the first such hour after the start."""
    first, last = (c.time.hour * 60 + c.time.minute + 24 * 60 * c.is_past_midnight for c in (start.value, end.value))
    minutes = (last - first) % (12 * 60) if end.value.is_assumed else last - first
    if minutes <= 0:
        raise Unclear(note("tool.ask.backwards", word=f"{start.word}–{end.word}"), certain=True)
    return Value("minutes", minutes, end.word)


def _whole_words(said: Normalised, run: list[Piece]) -> str:
    """The first stretch of gaps, with any spaces between them."""
    end = run[0].end
    for piece in run[1:]:
        end = piece.end if not said.text[end : piece.start].strip() else end
    return said.original(run[0].start, end)[:40]
