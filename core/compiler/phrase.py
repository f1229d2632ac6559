"""A piece of a sentence, and the sentence as rules see it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from functools import cache
from operator import attrgetter
from typing import Literal

from core.compiler.grammar import noun_set
from core.compiler.routes import Route
from core.compiler.senses import Sense
from core.errors import Note, note
from core.language.durations import DurationSpan
from core.language.numbers import NumberSpan
from core.language.periods import TimeSpan
from core.plan.query import Raw

THINGS = ("noun", "measure", "date", "field", "value")
_NONE: Iterator[Phrase] = iter(())
_set_of = cache(frozenset[str])
_is_generic = attrgetter("generic")


class Unclear(Exception):
    """This reading cannot go on. `word` is what the answer to the question replaces."""

    def __init__(self, asks: Note, word: str = "", options: tuple[str, ...] = (), certain: bool = False) -> None:
        super().__init__(asks.key)
        self.asks = asks
        self.word = word
        self.options = options
        self.unknown_words: tuple[str, ...] = ()
        self.is_public = False  # Whether everyone may see its options.
        self.certain = certain  # The reading is sound and only the asker can finish it, so no other may win.


def unplaced(phrase: Phrase) -> Unclear:
    return Unclear(note("ask.unplaced", word=phrase.said), phrase.said)


@dataclass(frozen=True)
class Test:
    """What a thing is compared with. For `text`, `op` may also be where the text stands in the value."""

    kind: Literal["number", "text", "duration", "period", "average", "other"]
    op: str
    value: Raw = None
    other: Phrase | None = None
    among: tuple[Phrase, ...] = ()  # The values that pick the rows of an average.


@dataclass(eq=False, slots=True)
class Phrase:
    """`kind` is a sense's kind, or word, number, time, duration, literal, test, rank or unknown.

    `marks` start as the grammar's roles; rules add what they find out, such as `grouped` or `negated`.
    """

    start: int
    end: int
    text: str
    kind: str = "word"
    marks: dict[str, str] = field(default_factory=dict)
    soft: bool = False
    senses: tuple[Sense, ...] = ()
    number: NumberSpan | None = None
    time: TimeSpan | None = None
    duration: DurationSpan | None = None
    functions: tuple[str, ...] = ()
    tests: tuple[Test, ...] = ()
    via: tuple[Sense, ...] = ()  # The link that the sentence reaches it through: "the owner's phone".
    limit: int | None = None
    offset: int = 0
    sense: Sense | None = None  # Chosen when it is placed, along with the route from the root.
    route: Route = ()
    said: str = ""  # As it was typed. `text` is normalised, except in a literal.

    def __post_init__(self) -> None:
        self.said = self.said or self.text

    def has(self, *tags: str) -> bool:
        for tag in tags:  # A plain loop is the fastest way, and one sentence asks hundreds of times.
            if tag in self.marks:
                return True
        return self.kind in tags

    def is_one_of(self, word_list: str) -> bool:
        return self.text in noun_set(word_list)

    def copy(self) -> Phrase:
        twin = Phrase(*_fields_of(self))  # Several times faster than `replace`, and every reading copies every phrase.
        twin.marks = self.marks.copy()
        return twin

    def mark(self, *marks: str, value: str = "") -> None:
        for mark in marks:
            self.marks[mark] = value

    def become(self, kind: str, senses: tuple[Sense, ...] = ()) -> Phrase:
        self.kind, self.senses, self.soft = kind, senses, False
        self.marks = {mark: value for mark, value in self.marks.items() if mark == "emphasised"}
        return self

    @property
    def meant(self) -> Sense:
        assert self.sense
        return self.sense

    @property
    def is_verb(self) -> bool:
        return bool(self.senses) and self.senses[0].verb

    @property
    def is_generic(self) -> bool:
        return all(map(_is_generic, self.senses))

    @property
    def is_bare(self) -> bool:
        """Nothing is asked of it or said about it yet."""
        return not (self.functions or self.tests or self.has("grouped", "key", "negated", "filled"))

    @property
    def is_chinese(self) -> bool:
        return not self.text.isascii()


_fields_of = attrgetter(*(each.name for each in fields(Phrase)))


class Sentence:
    def __init__(self, phrases: list[Phrase], chinese: bool) -> None:
        self.phrases = phrases
        self.chinese = chinese  # Its word order, whatever language single words are in.

    def __iter__(self) -> Iterator[Phrase]:
        return iter(self.phrases)

    def copy(self) -> Sentence:
        return Sentence([phrase.copy() for phrase in self.phrases], self.chinese)

    def each(self, *tags: str) -> Iterator[Phrase]:
        """Safe to edit while iterating."""
        for tag in tags:  # Most rules find nothing to work on, so that case is quick.
            for phrase in self.phrases:
                if phrase.kind == tag or tag in phrase.marks:
                    return self._each(_set_of(tags))
        return _NONE

    def _each(self, wanted: frozenset[str]) -> Iterator[Phrase]:
        for phrase in self.phrases.copy():
            if (phrase.kind in wanted or not wanted.isdisjoint(phrase.marks)) and phrase in self.phrases:
                yield phrase

    def first(self, *tags: str) -> Phrase | None:
        for tag in tags:
            for phrase in self.phrases:
                if phrase.kind == tag or tag in phrase.marks:
                    return phrase if len(tags) == 1 else next(self._each(_set_of(tags)))
        return None

    def place(self, phrase: Phrase) -> int:
        return self.phrases.index(phrase)

    def walk(self, origin: Phrase, step: int, clause: bool = True) -> Iterator[Phrase]:
        """The phrases after (1) or before (-1), nearest first, as far as a comma."""
        place = self.phrases.index(origin)
        for phrase in self.phrases[place + 1 :] if step > 0 else self.phrases[:place][::-1]:
            if clause and "comma" in phrase.marks:
                return
            yield phrase

    def beside(self, origin: Phrase, step: int, *tags: str) -> Phrase | None:
        """The very next phrase, if it has one of the tags."""
        place = self.phrases.index(origin) + step
        if not 0 <= place < len(self.phrases) or "comma" in (phrase := self.phrases[place]).marks:
            return None
        return phrase if not tags or phrase.has(*tags) else None

    def near(
        self, origin: Phrase, step: int, *tags: str, over: tuple[str, ...] = (), stop: tuple[str, ...] = ()
    ) -> Phrase | None:
        """The nearest phrase with one of the tags, across soft words and those in `over`."""
        phrases = self.phrases
        place = phrases.index(origin) + step
        while 0 <= place < len(phrases) and "comma" not in (phrase := phrases[place]).marks:
            if phrase.has(*tags):
                return phrase
            if not (phrase.soft or (over and phrase.has(*over))) or (stop and phrase.has(*stop)):
                return None
            place += step
        return None

    def between(self, first: Phrase, second: Phrase) -> list[Phrase]:
        start, end = sorted((self.place(first), self.place(second)))
        return self.phrases[start + 1 : end]

    def drop(self, *phrases: Phrase | None) -> None:
        self.phrases = [phrase for phrase in self.phrases if phrase not in phrases]

    def insert(self, after: Phrase, phrase: Phrase) -> Phrase:
        self.phrases.insert(self.place(after) + 1, phrase)
        return phrase
