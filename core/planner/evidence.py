"""What the asker has really said. A plan may use no other value, and may leave none of these out."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from decimal import Decimal, InvalidOperation
from itertools import islice

from core.compiler.bind import Setting
from core.compiler.compile import Compiler
from core.compiler.lattice import Lattice
from core.compiler.phrase import Phrase
from core.compiler.senses import Sense
from core.compiler.spans import find_spans
from core.errors import Note, note
from core.language.normalise import fold
from core.language.numbers import NumberSpan, find_numbers
from core.planner.schemas import Invalid

Stretch = tuple[Lattice, int, int]


class Evidence:
    """`sentences` are the asker's own, the newest first. The first `binding` of them must be used in full."""

    def __init__(self, compiler: Compiler, setting: Setting, sentences: Sequence[str], binding: int = 1) -> None:
        self._compiler = compiler
        self._setting = setting
        self._sentences = sentences
        self._binding = binding
        self._lattices: dict[str, Lattice] = {}
        self._used: list[Stretch] = []
        self.meanings: dict[str, str] = {}  # Of the words that only the model knew.

    @property
    def newest(self) -> Lattice:
        return next(self.lattices())

    @property
    def unknown_words(self) -> list[str]:
        return [self.newest.normalised.original(*span) for span in _unknown(self.newest)]

    @property
    def glosses(self) -> list[Note]:
        return [note("model.gloss", said=said, read=read) for said, read in self.meanings.items()]

    def lattices(self) -> Iterator[Lattice]:
        for text in self._sentences:
            if text not in self._lattices:
                compiler, setting = self._compiler, self._setting
                self._lattices[text] = find_spans(
                    text, compiler.vocabulary, compiler.stored, setting.calendar, setting.today
                )
            yield self._lattices[text]

    def start_again(self) -> None:
        self._used, self.meanings = [], {}

    def has(self, *marks: str) -> bool:
        return any(lattice.having(*marks) for lattice in islice(self.lattices(), self._binding))

    def text(self, value: str) -> str:
        """The value as it was typed."""
        lattice, start, end = self._place(value)
        self._used.append((lattice, start, end))
        return lattice.normalised.original(start, end)

    def number(self, value: str) -> NumberSpan:
        plain = fold(value)
        meant = [found.value for found in find_numbers(plain) if (found.start, found.end) == (0, len(plain))]
        with suppress(InvalidOperation, ValueError):
            meant.append(float(Decimal(plain)))
        found = self._first(lambda p: bool(p.number and (p.number.value in meant or p.text == plain)), whole=True)
        if not found or not found.number:
            raise _untraced(value)
        return found.number

    def time(self, value: str) -> Phrase:
        """The whole period or length of time of which the value is a quotation."""
        lattice, start, end = self._place(value)
        near = [p for p in lattice.having("time", "duration") if p.start < end and p.end > start]
        near = [p for p in near if not _is_part(p, near) and (p.time or not any(_holds(o, p) and o.time for o in near))]
        if not near or any((p.start, p.end) != (near[0].start, near[0].end) for p in near):
            raise Invalid(f"{value!r} is not one period that can be worked out. Quote one, or ask for the dates.")
        self._used.append((lattice, near[0].start, near[0].end))
        return near[0]

    def sense(self, fits: Callable[[Sense], bool], said: str | None = None) -> tuple[Sense, str] | None:
        """A meaning that some word of theirs has, and that word."""
        plain = said and fold(said)

        def fitting(phrase: Phrase) -> list[Sense]:
            named = not plain or plain == phrase.text or any(plain == fold(n) for s in phrase.senses for n in s.labels)
            return [sense for sense in phrase.senses if named and phrase.kind != "word" and fits(sense)]

        found = self._first(lambda phrase: bool(fitting(phrase)))
        return (fitting(found)[0], found.said) if found else None

    def gloss(self, said: str, read: str) -> None:
        """Only a word that the rules do not know may be given a meaning, and only one. The card shows it."""
        with suppress(Invalid):
            lattice, start, end = self._place(said)
            words = [span for span in _unknown(lattice) if span[0] < end and span[1] > start]
            typed = lattice.normalised.original(start, end)
            is_taken = any(other is lattice and a < end and b > start for other, a, b in self._used)
            if words and (self.meanings.get(typed) == read or not is_taken):
                self.meanings[typed] = read
                self._used += [(lattice, *span) for span in words]
                return
        raise Invalid(f"The user did not ask for {read!r}. Leave it out, or quote in `said` the words that mean it.")

    def check_all_used(self, is_implied: Callable[[Sense], bool]) -> None:
        """A lost filter widens an answer, or a change."""
        for lattice in islice(self.lattices(), self._binding):
            for start, end in lattice.covers()[0][1]:
                readings = [phrase for _, phrase in lattice.options[start, end]]
                is_used = any(other is lattice and a < end and b > start for other, a, b in self._used)
                if is_used or not all(map(_narrows, readings)) or _is_in_unknown_word(lattice, start, end):
                    continue
                inner = (p for (a, b), each in lattice.options.items() if start <= a and b <= end for _, p in each)
                if not any(is_implied(sense) for phrase in inner for sense in phrase.senses):
                    raise Invalid(f"The plan leaves out {readings[0].said!r}. Use it, or ask about it.")

    def _place(self, value: str) -> Stretch:
        if plain := fold(value):
            for lattice in self.lattices():
                for found in re.finditer(re.escape(plain), lattice.text):
                    if lattice.is_edge(found.start()) and lattice.is_edge(found.end()):
                        return lattice, *found.span()
        raise _untraced(value)

    def _first(self, fits: Callable[[Phrase], bool], whole: bool = False) -> Phrase | None:
        """Among the words of the plainest reading, so that no value comes from a piece of a name or of a date."""
        for lattice in self.lattices():
            cover = lattice.covers()[0][1]
            phrases = [phrase for span in cover for _, phrase in lattice.options[span]]
            outer = [p for p in phrases if p.kind in ("time", "value", "number") and len(p.text) > 1]
            inner = (p for p in lattice.having("number" if whole else "value") if not _is_part(p, outer))
            if found := [p for p in (*phrases, *inner) if fits(p) and not _is_only_a_word(lattice, p)]:
                self._used += [(lattice, phrase.start, phrase.end) for phrase in found]
                return found[0]
        return None


def _unknown(lattice: Lattice) -> list[tuple[int, int]]:
    return lattice.unknown(lattice.covers()[0][1])


def _is_in_unknown_word(lattice: Lattice, start: int, end: int) -> bool:
    """The 一 of 捋一捋 is no number."""
    return any(a < start and end < b for a, b in _unknown(lattice))


def _is_only_a_word(lattice: Lattice, phrase: Phrase) -> bool:
    """The article "a" is no code A."""
    is_filler = any(other.soft for _, other in lattice.options[phrase.start, phrase.end])
    return is_filler and len(phrase.text) <= 2 and not phrase.said.isupper()


def _holds(outer: Phrase, inner: Phrase) -> bool:
    return outer.start <= inner.start and inner.end <= outer.end


def _is_part(phrase: Phrase, others: Sequence[Phrase]) -> bool:
    return any(_holds(other, phrase) and len(other.text) > len(phrase.text) for other in others)


def _narrows(phrase: Phrase) -> bool:
    is_term = phrase.kind == "noun" and all(sense.is_term and sense.where for sense in phrase.senses)
    return is_term or phrase.kind in ("time", "duration", "number", "value")


def _untraced(value: str) -> Invalid:
    return Invalid(f"The user did not say {value!r}. Copy values exactly from their words, or ask.")
