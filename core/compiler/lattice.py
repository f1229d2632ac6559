"""Every reading of every stretch of a sentence, and the cheapest ways to cover it with them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from math import inf
from operator import attrgetter, itemgetter

import rjieba

from core.catalog.model import is_chinese
from core.compiler.grammar import nouns
from core.compiler.phrase import Phrase
from core.compiler.senses import Sense
from core.compiler.stored import StoredValues
from core.compiler.vocabulary import Vocabulary
from core.language.normalise import normalise

Span = tuple[int, int]
Cover = tuple[Span, ...]
Option = tuple[float, Phrase]
MOST_COVERS = 8
LEEWAY = 2.3  # How much dearer than the cheapest a cover may be.
BEFORE_MORE_OF_A_WORD = re.compile("[A-Za-z0-9](?=[A-Za-z0-9])")
CONTENT = ("n", "v", "a", "b", "i", "j", "l", "z")


class Lattice:
    def __init__(self, text: str, vocabulary: Vocabulary, stored: StoredValues) -> None:
        self.normalised = normalise(text.replace("\n", ","))
        self.text = self.normalised.text
        self.vocabulary = vocabulary
        self.stored = stored
        self.options: dict[Span, list[Option]] = defaultdict(list)
        self.segments = list(self._segments())
        self._inside_words = {found.end() for found in BEFORE_MORE_OF_A_WORD.finditer(self.text)}
        self.edges = [place for place in range(len(self.text) + 1) if place not in self._inside_words]
        self._marks: set[str] = set()  # Every one that was added, so that `having` seldom has to search.
        self._kinds: set[str] = set()
        self._covers: list[tuple[float, Cover]] = []
        self._unknown: dict[Cover, list[Span]] = {}

    def add(self, start: int, end: int, cost: float, phrase: Phrase) -> None:
        phrase.start, phrase.end = start, end
        phrase.said = phrase.said or self.normalised.original(start, end)
        phrase.text = phrase.text or self.text[start:end]
        self.options[start, end].append((cost, phrase))
        self._kinds.add(phrase.kind)
        self._marks.update(phrase.marks)

    def having(self, *tags: str) -> list[Phrase]:
        kinds, marks = self._kinds.intersection(tags), self._marks.intersection(tags)
        if not kinds and not marks:
            return []
        return [
            phrase
            for options in self.options.values()
            for _, phrase in options
            if phrase.kind in kinds or (marks and not marks.isdisjoint(phrase.marks))
        ]

    def likeliest(self, span: Span) -> Option:
        options = self.options[span]
        return options[0] if len(options) == 1 else min(options, key=itemgetter(0))

    def covers(self) -> list[tuple[float, Cover]]:
        """A cover's cost counts its pieces; each piece's own cost is paid when one of its options is taken."""
        self._covers = self._covers or self._cheapest_covers()
        return self._covers

    def _cheapest_covers(self) -> list[tuple[float, Cover]]:
        starting: dict[int, list[tuple[Span, float, float]]] = defaultdict(list)
        for span, options in self.options.items():
            size, least = 0, inf
            for cost, phrase in options:
                size = size or int("space" not in phrase.marks and "comma" not in phrase.marks)
                least = cost if cost < least else least
            starting[span[0]].append((span, size, size + least))
        best: dict[int, list[tuple[float, float, Cover]]] = {len(self.text): [(0, 0, ())]}
        for start in sorted(starting, reverse=True):
            ways = [
                (own + total, size + pieces, (span, *rest))
                for span, size, own in starting[start]
                for total, pieces, rest in best.get(span[1], ())
            ]
            if len(ways) > 1:
                ways.sort()
                dearest = ways[0][0] + LEEWAY + 0.001
                ways = [way for way in ways[:MOST_COVERS] if way[0] <= dearest]
            best.setdefault(start, ways)
        least, fewest, plainest = best[0][0]
        return [
            (pieces, cover)
            for total, pieces, cover in best[0]
            if total <= least + LEEWAY and (pieces <= fewest or not self._breaks_a_word(cover, plainest))
        ]

    def _breaks_a_word(self, cover: Cover, plainest: Cover) -> bool:
        """A compound may be read as its parts, but no part of it may be passed over as filler."""
        broken = [self.likeliest(span)[1] for span in plainest if span not in cover and _is_subdivided(span, cover)]
        if broken and all(map(self._hides_a_field, broken)):
            return False
        defined = [
            p
            for p in broken
            if p.kind == "time"
            or (p.kind == "word" and (p.is_chinese or not p.soft) and len(p.text) > 1)
            or (p.kind == "measure" and p.senses[0].name and not p.is_verb)
        ]
        return bool(defined) or any(
            all(p.soft and not p.has("space", "at", "to", "from", "of") for _, p in self.options[span])
            for span in cover
            if span not in plainest
            and any(a <= span[0] and span[1] <= b and _is_subdivided((a, b), cover) for a, b in plainest)
        )

    def _hides_a_field(self, word: Phrase) -> bool:
        """In 按分类统计, "by" needs the first half of the word to be a field."""
        follows_by = word.has("grouped") and any(p.end == word.start for p in self.having("by"))
        return follows_by and any(p.start == word.start for p in self.having("field", "noun"))

    def unknown(self, cover: Cover) -> list[Span]:
        """Whole words, as far as the segmenter can tell, that the cover does not account for."""
        if cover not in self._unknown:
            self._unknown[cover] = self._unaccounted(cover)
        return self._unknown[cover]

    def _unaccounted(self, cover: Cover) -> list[Span]:
        options, singles = self.options, {start for start, end in cover if end - start == 1}
        lost = [span for span in cover if all(phrase.kind == "unknown" for _, phrase in options[span])]
        for start, end, tag in self.segments:
            if start not in singles or start + 1 not in singles or end - start == 1 or not tag.startswith(CONTENT):
                continue
            inside = [span for span in cover if span[0] < end and span[1] > start]
            is_cut_up = len(inside) > 1 and all(b - a == 1 and self._is_only_filler((a, b)) for a, b in inside)
            is_cut_up |= len(inside) > 2 and all(
                b - a == 1 and all(p.kind == "word" for _, p in self.options[a, b]) for a, b in inside
            )
            if is_cut_up and not set(self.text[start:end]) & set(nouns("aspect")):
                lost.append((start, end))
        for start in singles:
            if start + 1 in singles and all(self._is_only_a_joiner((a, a + 1)) for a in (start, start + 1)):
                lost.append((start, start + 2))  # "And and" is a slip for something else.
        widened: list[Span] = []
        for start, end in sorted(lost):
            around = [(a, b) for a, b, _ in self.segments if a < end and b > start and is_chinese(self.text[a:b])]
            start, end = min([start, *(a for a, _ in around)]), max([end, *(b for _, b in around)])
            if widened and not self.text[widened[-1][1] : start].strip():
                start = widened.pop()[0]
            widened.append((start, end))
        return widened

    def _is_only_a_joiner(self, span: Span) -> bool:
        return is_chinese(self.text[slice(*span)]) and all(phrase.has("and") for _, phrase in self.options[span])

    def _is_only_filler(self, span: Span) -> bool:
        return all(
            (p.soft and p.has("filler", "measure_unit")) or (p.kind == "noun" and cost > 0.3)
            for cost, p in self.options[span]
        )

    def _segments(self) -> Iterator[tuple[int, int, str]]:
        place = 0
        for word, tag in rjieba.tag(self.text, False):
            yield place, place + len(word), tag
            place += len(word)

    def is_edge(self, place: int) -> bool:
        return place not in self._inside_words

    def add_senses(self, start: int, end: int, senses: list[Sense], **marks: str) -> None:
        for cost, phrase in readings_of(senses, **marks):
            self.add(start, end, cost, phrase)


def readings_of(senses: list[Sense], **marks: str) -> Iterator[Option]:
    """One phrase for each sort of sense, at the cost of its likeliest."""
    sorts: dict[tuple[str, bool], list[Sense]] = defaultdict(list)
    for sense in senses:
        sorts[sense.kind, sense.verb].append(sense)
    for (kind, _), alike in sorts.items():
        alike.sort(key=attrgetter("weakness"))
        least = alike[0].weakness
        relative = tuple(sense.weighing(sense.weakness - least) for sense in alike) if least else tuple(alike)
        yield least + 0.02 * (kind == "field"), Phrase(0, 0, "", kind, dict(marks), senses=relative)


def _is_subdivided(span: Span, cover: Cover) -> bool:
    starts, ends = zip(*cover, strict=True)
    return span[0] in starts and span[1] in ends
