"""Every reading of every stretch of a sentence, and the cheapest ways to cover it with them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import date

import rjieba

from core.catalog.model import is_chinese
from core.compiler.grammar import is_participle, nouns, suggests, words
from core.compiler.phrase import THINGS, Phrase
from core.compiler.senses import Sense
from core.compiler.stored import StoredValues
from core.compiler.vocabulary import Vocabulary
from core.language.calendar import Calendar
from core.language.durations import find_durations
from core.language.normalise import normalise
from core.language.numbers import find_numbers
from core.language.periods import find_periods

Span = tuple[int, int]
Cover = tuple[Span, ...]
LONGEST_WORD = 60
MOST_COVERS = 8
UNKNOWN = 6
QUOTED = re.compile(r"\"([^\"]+)\"|(?<![a-z])'([^']+)'(?![a-z])|「([^」]+)」|《([^》]+)》|【([^】]+)】")
TOKEN = re.compile(r"[\w.+-]+@[\w.-]+|[a-z0-9][a-z0-9_*-]*\d[a-z0-9_*-]*", re.ASCII)
RECORD_NUMBER = re.compile(r" ?#([\w-]+)", re.ASCII)
LITERAL_END = re.compile(r"的|[,。;?!]|这[个两三几]|[两三]个字|字样| (?:and|or|in|that|with|this|last) |$")
NEW_VALUE_END = re.compile(r"[,。;?!]|[吧啊呀哈]$| and | please|\.?$")
OPERATORS = ("most", "top", "newest", "cmp", "each", "sort", "versus", "growth", "exclude", "distinct")
FUNCTION_WORDS = ("no", "not", "or", "at", "is", "of", "and", "has", "that", "by", "than", "de")
CLAUSE_END = ",;。?!.\n"
PARTICLES = ("y", "e", "o", "ul", "uz", "ug", "ud")
CONTENT = ("n", "v", "a", "b", "i", "j", "l", "z")


class Lattice:
    def __init__(self, text: str, vocabulary: Vocabulary, stored: StoredValues, calendar: Calendar, today: date):
        self.normalised = normalise(text.replace("\n", ","))
        self.text = self.normalised.text
        self.vocabulary = vocabulary
        self.stored = stored
        self.options: dict[Span, list[tuple[float, Phrase]]] = defaultdict(list)
        self.segments = list(self._segments())
        self._add_words()
        self._add_quantities(calendar, today)
        self._add_split_words()
        self._doubt_particles()
        self._add_literals()
        self._add_gaps()

    def add(self, start: int, end: int, cost: float, phrase: Phrase) -> None:
        phrase.start, phrase.end = start, end
        phrase.text = phrase.text or self.normalised.original(start, end)
        self.options[start, end].append((cost, phrase))

    def having(self, *tags: str) -> list[Phrase]:
        return [phrase for options in self.options.values() for _, phrase in options if phrase.has(*tags)]

    def covers(self) -> list[tuple[float, Cover]]:
        """A cover's cost counts its pieces; each piece's own cost is paid when one of its options is taken."""
        starting: dict[int, list[tuple[int, float, float]]] = defaultdict(list)
        values = {(p.start, p.end) for p in self.having("value")}
        for (start, end), options in self.options.items():
            if any(
                a > start and b == end and self.text[a - 1] == " " and b - a > 3 for a, b in values
            ):  # "The most | active leases."
                options[:] = [
                    (cost + 1.2 * (phrase.kind == "word" and not phrase.soft), phrase) for cost, phrase in options
                ]
            size = 0 if all(phrase.has("gap", "comma") for _, phrase in options) else 1
            starting[start].append((end, size, min(cost for cost, _ in options)))
        best: dict[int, list[tuple[float, float, Cover]]] = {len(self.text): [(0, 0, ())]}
        for start in reversed(range(len(self.text))):
            ways = [
                (size + least + total, size + pieces, ((start, end), *rest))
                for end, size, least in starting[start]
                for total, pieces, rest in best[end]
            ]
            best[start] = sorted(ways)[:MOST_COVERS]
        least, fewest, plainest = best[0][0]
        return [
            (pieces, cover)
            for total, pieces, cover in best[0]
            if total <= least + 2.3 and (pieces <= fewest or not self._breaks_a_word(cover, plainest))
        ]

    def _breaks_a_word(self, cover: Cover, plainest: Cover) -> bool:
        """A compound may be read as its parts, but no part of it may be passed over as filler."""
        broken = [
            min(self.options[span], key=lambda option: option[0])[1]
            for span in plainest
            if span not in cover and _is_subdivided(span, cover)
        ]
        defined = [
            p
            for p in broken
            if p.kind == "time"
            or (p.kind == "word" and (p.is_chinese or not p.soft) and len(p.text) > 1)
            or (p.kind == "measure" and p.senses[0].name and not p.is_verb)
        ]
        return bool(defined) or any(
            all(p.soft and not p.has("gap", "at", "to", "from", "of") for _, p in self.options[span])
            for span in cover
            if span not in plainest
            and any(a <= span[0] and span[1] <= b and _is_subdivided((a, b), cover) for a, b in plainest)
        )

    def unknown(self, cover: Cover) -> list[Span]:
        """Whole words, as far as the segmenter can tell, that the cover does not account for."""
        lost = [span for span in cover if all(phrase.has("unknown") for _, phrase in self.options[span])]
        for start, end, tag in self.segments:
            inside = [span for span in cover if span[0] < end and span[1] > start]
            is_cut_up = len(inside) > 1 and all(b - a == 1 and self._is_only_filler((a, b)) for a, b in inside)
            is_cut_up |= len(inside) > 2 and all(
                b - a == 1 and all(p.kind == "word" for _, p in self.options[a, b]) for a, b in inside
            )
            if is_cut_up and tag.startswith(CONTENT) and not set(self.text[start:end]) & set(nouns("aspect")):
                lost.append((start, end))
        widened: list[Span] = []
        for start, end in sorted(lost):
            around = [(a, b) for a, b, _ in self.segments if a < end and b > start and is_chinese(self.text[a:b])]
            start, end = min([start, *(a for a, _ in around)]), max([end, *(b for _, b in around)])
            if widened and not self.text[widened[-1][1] : start].strip():
                start = widened.pop()[0]
            widened.append((start, end))
        return widened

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

    def _is_edge(self, place: int) -> bool:
        pair = self.text[max(place - 1, 0) : place + 1]
        return not (0 < place < len(self.text) and pair.isascii() and pair.isalnum())

    def _add_words(self) -> None:
        edges = [place for place in range(len(self.text) + 1) if self._is_edge(place)]
        for number, start in enumerate(edges):
            for end in edges[number + 1 :]:
                if end - start > LONGEST_WORD or self.text[start] == " ":
                    break
                if self.text[end - 1] != " ":
                    self._add_word(start, end, self.text[start:end])
        for match in re.finditer(r"(?<![a-z0-9])top(?=\d)", self.text):
            self._add_word(*match.span(), match[0])

    def _add_word(self, start: int, end: int, text: str) -> None:
        word, senses = words().get(text), [*self.vocabulary.find(text), *self.stored.find(text)]
        if word and not word.marks.keys().isdisjoint(FUNCTION_WORDS):
            senses = [sense for sense in senses if sense.kind == "value" or (not sense.weakness and len(text) > 2)]
        if word and not word.marks.keys().isdisjoint(OPERATORS):
            senses = [replace(sense, weakness=sense.weakness + 0.4 * (sense.weakness > 0.06)) for sense in senses]
        if word and "filler" in word.marks:
            senses = [
                replace(s, weakness=s.weakness + 0.2 * (s.weakness > 0.06 and not s.verb and s.kind != "value"))
                for s in senses
            ]
        if word and word.marks.get("function") == "sum":
            senses = [replace(sense, weakness=sense.weakness + 0.3) for sense in senses]
        if text in nouns("headcount") and not any(sense.name for sense in senses):
            staff = tuple(
                replace(sense, generic=sense.weakness > 0)
                for sense in self.vocabulary.generic["who"]
                if sense.kind == "noun" and sense.weakness < 0.2
            )
            if staff:
                self.add(start, end, 0.1, Phrase(0, 0, "", "noun", senses=staff, functions=("count",)))
        for prefix in nouns("undoing") if not word and not any(sense.weakness < 0.25 for sense in senses) else ():
            if text.startswith(prefix) and is_participle(text):
                self.add_senses(
                    start,
                    end,
                    [
                        replace(s, weakness=s.weakness + 0.1)
                        for s in self.vocabulary.find(text.removeprefix(prefix))
                        if s.kind in THINGS
                    ],
                    negated="no",
                )
        if text in nouns("of_quantity"):
            senses += [replace(sense, weakness=0.05) for sense in self.vocabulary.generic["pieces"]]
        if word and "money" in word.marks:
            senses += self.vocabulary.generic["money"]
        is_common = (
            word is not None
            and text.isascii()
            and (
                set(word.marks) != {"filler"}
                or text.endswith(("ed", "ing"))
                or len(text) < 4
                or text in nouns("auxiliary")
            )
        )
        if len(text) <= (2 if text.isascii() else 1) or is_common:
            # A short value, or one that is also a common word, needs its capitals or its field beside it.
            is_marked = self.normalised.original(start, end).isupper() and text not in ("i",)
            penalty = 0.05 if is_marked else 0.45
            is_exact = is_common and text.endswith(("ed", "ing")) and word is not None and set(word.marks) == {"filler"}
            senses = [
                replace(s, weakness=s.weakness + penalty)
                if s.kind == "value" and not (is_exact and not s.weakness)
                else s
                for s in senses
            ]
        if text.isdigit():
            senses = [replace(sense, weakness=sense.weakness + 0.3) for sense in senses]
        self.add_senses(start, end, senses)
        self._add_degrees(start, end, text)
        if number := RECORD_NUMBER.match(self.text, end):
            self.add_senses(start, number.end(), list(_numbered(senses, number[1])))
        if word and not (word.soft and text.endswith("我") and self.text.startswith("的", end)):
            named = [
                sense
                for sense in senses
                if sense.weakness <= (0.25 if sense.kind == "value" else 0.2)
                and sense.kind in THINGS
                and not sense.generic
            ]
            is_value = any(sense.kind == "value" for sense in named)
            cost = (
                (0.9 if is_value else 0.35 if all(sense.verb for sense in named) else 0.5)
                if named and word.soft
                else 0.15
                if senses
                else 0
            )
            hints = tuple(sense for sense in senses if sense.verb)
            self.add(start, end, cost, Phrase(0, 0, "", marks=dict(word.marks), soft=word.soft, senses=hints))
        elif (
            senses
            and (is_participle(text) or not text.isascii())
            and all(sense.verb and sense.weakness >= 0.3 and sense.kind == "field" for sense in senses)
        ):
            self.add(start, end, 0.5, Phrase(0, 0, "", marks={"filler": ""}, soft=True))

    def add_senses(self, start: int, end: int, senses: list[Sense], **marks: str) -> None:
        sorts: dict[tuple[str, bool], list[Sense]] = defaultdict(list)
        for sense in senses:
            sorts[sense.kind, sense.verb].append(sense)
        for (kind, _), alike in sorts.items():
            least = min(sense.weakness for sense in alike)
            relative = tuple(
                replace(sense, weakness=sense.weakness - least)
                for sense in sorted(alike, key=lambda sense: sense.weakness)
            )
            self.add(start, end, least + 0.02 * (kind == "field"), Phrase(0, 0, "", kind, dict(marks), senses=relative))

    def _add_degrees(self, start: int, end: int, text: str) -> None:
        for degree, ending, opening in (("most", "est", "superlative"), ("more", "er", "comparative")):
            bare = text.removesuffix(ending)
            bases = [bare, bare + "e", bare[:-1], bare[:-1] + "y"] if bare != text and len(bare) > 2 else []
            bases += [text.removeprefix(prefix).strip() for prefix in nouns(opening) if text.startswith(prefix)]
            found = [sense for base in bases for sense in self.vocabulary.exact.get(base, ()) if sense.sign]
            if text in words() and "newest" in words()[text].marks:
                found = [s for s in found if suggests(self.vocabulary.schema.names(s.entity, s.field), "birth")]
            if senses := [sense for sense in found if sense.kind == "adjective"]:
                weakness = {s: w for base in bases for s, w in self.vocabulary.exact.get(base, {}).items()}
                plain = 0 if text not in words() else -0.25 if "newest" in words()[text].marks else 0.2
                rated = [replace(sense, weakness=weakness[sense] + plain) for sense in senses]
                self.add_senses(start, end, rated, degree=degree)

    def _add_quantities(self, calendar: Calendar, today: date) -> None:
        for time in find_periods(self.text, calendar, today):
            following = words().get(self.text[time.end : time.end + 1])
            is_cut = (
                self.text[time.end - 1].isdigit()
                and following is not None
                and not following.marks.keys().isdisjoint(("classifier", "measure_unit"))
            )
            self.add(
                time.start,
                time.end,
                1.3 * (is_cut and not self.text[time.end - 2].isascii()),
                Phrase(0, 0, "", "time", time=time),
            )
            said = words().get(self.text[time.start : time.end].removeprefix("the "))
            if said and "compare" in said.marks:
                self.add(time.start, time.end, 0.1, Phrase(0, 0, "", marks=dict(said.marks)))
        for length in find_durations(self.text):
            self.add(length.start, length.end, 0.05, Phrase(0, 0, "", "duration", duration=length))
        for once in re.finditer("[只仅就].{0,4}?(一[次单笔个份条张])(?!都|也)", self.text):
            self.options.pop(once.span(1), None)  # Here it is a count, not "a".
        for number in find_numbers(self.text):
            self.add(number.start, number.end, 0.1, Phrase(0, 0, "", "number", number=number))

    def _add_split_words(self) -> None:
        """Chinese splits a verb around its counts (下了几单), and says a shared ending once (A、B级)."""
        text = self.text
        for start, first in enumerate(text):
            if not is_chinese(first) or text[start + 1 : start + 2] not in nouns("aspect"):
                continue
            if text[start + 1] in "的得" and first not in words():
                continue
            for place in range(start + 2, min(start + (9 if text[start + 1] in "了过" else 3), len(text))):
                found = [s for s in self.vocabulary.find(first + text[place]) if s.kind in THINGS]
                found = (
                    []
                    if text[place] in words()
                    and text[place - 1] in "少几"
                    and any(p.start == place + 1 for p in self.having("noun"))
                    else found
                )
                if found and not any(p.start < place < p.end for p in self.having(*THINGS) if p.start > start):
                    said = self.normalised.original(start, start + 1) + text[place]
                    senses = [replace(sense, verb=True) if sense.kind != "value" else sense for sense in found]
                    self.add_senses(start, start + 1, [replace(s, weakness=max(s.weakness - 0.1, 0)) for s in senses])
                    self.options.pop((start, start + 2), None)
                    options = self.options[start, start + 1]
                    options[:] = [(cost + 0.5 * phrase.soft, phrase) for cost, phrase in options]
                    for _, phrase in options:
                        phrase.text = said if phrase.senses and not phrase.soft else phrase.text
                    marks = words()[text[place]].marks if text[place] in words() else {}
                    self.options[place, place + 1] = []
                    self.add(place, place + 1, 0, Phrase(0, 0, "", marks={"filler": "", **marks}, soft=True))
        for run in re.finditer(r"(?<![a-z0-9])[a-z](?:[、/和或跟]?[a-z]){1,3}([一-鿿])", text):
            letters = [place for place in range(*run.span()) if text[place].isascii() and text[place].isalpha()]
            values = [[s for s in self.vocabulary.find(text[at] + run[1]) if s.kind == "value"] for at in letters]
            for place, senses in zip(letters, values, strict=True) if all(values) else ():
                self.add_senses(place, place + (2 if place == letters[-1] else 1), senses)
        for thing in [p for p in self.having("field", "date", "measure") if not p.is_chinese and " " in p.text]:
            ending, edge = text[thing.start : thing.end].split()[-1], thing.start
            while joiner := re.search(r"(?:,|,? and|,? or) $", text[:edge]):
                item = re.search(r"(?:[a-z]+[ -])?([a-z]+)$", text[: joiner.start()])
                starts = (item.start(), item.start(1)) if item else ()
                shared = {
                    start: found
                    for start in starts
                    if (
                        found := [
                            s
                            for s in self.vocabulary.find(f"{text[start : joiner.start()]} {ending}")
                            if s.kind == thing.kind
                        ]
                    )
                }
                if not shared:
                    break
                edge = min(shared)
                self.add_senses(edge, joiner.start(), [replace(s, weakness=s.weakness - 0.2) for s in shared[edge]])
        for thing in self.having("noun", "value", "date"):
            for suffix in nouns("money_suffix"):
                if text.startswith(suffix, thing.end):
                    senses = [replace(s, weakness=s.weakness + 0.05) for s in self.vocabulary.generic["money"]]
                    self.add_senses(thing.end, thing.end + len(suffix), senses)

    def _doubt_particles(self) -> None:
        """In "sign in May" the "in" goes with May, if the verb means something without it."""
        starts = {time.start for time in self.having("time")}
        for (start, end), options in self.options.items():
            verb, _, particle = self.text[start:end].rpartition(" ")
            is_whole = any(p.kind in THINGS for _, p in self.options.get((start, start + len(verb)), ()))
            if particle in ("in", "on") and is_whole and end + 1 in starts:
                options[:] = [(cost + 1.05 * (phrase.kind in THINGS), phrase) for cost, phrase in options]

    def _add_literals(self) -> None:
        text = self.text
        for match in QUOTED.finditer(text):
            start, end = match.span(match.lastindex or 0)
            self._add_literal(*match.span(), 0.1, (start, end))
            known = [*self.vocabulary.find(text[start:end]), *self.stored.find(text[start:end].strip())]
            self.add_senses(*match.span(), [sense for sense in known if sense.kind == "value"])
        for match in TOKEN.finditer(text):
            if not match[0].isdigit() or len(match[0]) > 6:
                self._add_literal(*match.span(), 0.7)
        for word in self.having("becomes", *["to"] * bool(self.having("update"))):
            start = word.end + (text[word.end : word.end + 1] == " ")
            stop = NEW_VALUE_END.search(text, start + 1)
            if stop and not QUOTED.match(text, start) and word.text not in "-~":
                tail = text[start : stop.start()]
                self._add_literal(start, stop.start(), 0.8 + (len(tail.split()) if tail.isascii() else 0.8 * len(tail)))
        field_ends = {phrase.end for phrase in self.having("field")}
        for word in self.having("contains"):
            before = text[: word.start].rstrip(" 里中面边头上")
            is_sure = not word.soft or len(before) < word.start or len(word.text) > 1 or not word.has("has")
            if (
                (len(before) in field_ends and is_sure)
                or word.marks["contains"] != "anywhere"
                or text[word.start].isascii()
            ):
                start = word.end + (text[word.end : word.end + 1] == " ")
                start += next((len(article) for article in ("a ", "an ") if text.startswith(article, start)), 0)
                stop = LITERAL_END.search(text, start + 1)
                if (
                    stop
                    and stop.start() > start
                    and not text.startswith("the ", start)
                    and not QUOTED.match(text, start)
                ):
                    self._add_literal(start, stop.start(), 0.3)
        for match in re.finditer(r"\b(?:with|has|have) (\w+(?: \w+)?) in (?:the|their|its) ", text):
            if any(phrase.start == match.end() for phrase in self.having("field")):
                self._add_literal(*match.span(1), -0.2)
        for word in self.having("affix"):
            for start in range(max(word.start - 12, 0), word.start):
                if start in field_ends or text[start - 1 : start] in nouns("literal_opening"):
                    self._add_literal(start, word.start, 0.3 + 0.9 * (text[start] in nouns("literal_opening")) * 2)

    def _add_literal(self, start: int, end: int, cost: float, inner: Span | None = None) -> None:
        self.add(
            start,
            end,
            cost,
            Phrase(
                0, 0, self.normalised.original(*(inner or (start, end))), "literal", {"quoted": ""} if inner else {}
            ),
        )

    def _add_gaps(self) -> None:
        for start, end, tag in self.segments:
            if tag in PARTICLES and is_chinese(self.text[start:end]) and (start, end) not in self.options:
                self.add(start, end, 0.3, Phrase(0, 0, "", marks={"filler": ""}, soft=True))
        for start, character in enumerate(self.text):
            if character in CLAUSE_END or character == "、":
                mark = "and" if character == "、" else "comma"
                self.add(start, start + 1, 0, Phrase(0, 0, "", marks={mark: ""}, soft=True))
            elif not character.isalnum() and unicodedata.category(character) != "Sc":
                is_word = (start, start + 1) in self.options
                self.add(start, start + 1, 0.6 * is_word, Phrase(0, 0, "", marks={"gap": ""}, soft=True))
            else:
                end = next(place for place in range(start + 1, len(self.text) + 1) if self._is_edge(place))
                if (start, end) not in self.options:
                    self.add(start, end, UNKNOWN, Phrase(0, 0, "", "unknown"))


def _is_subdivided(span: Span, cover: Cover) -> bool:
    return span[0] in {start for start, _ in cover} and span[1] in {end for _, end in cover}


def _numbered(senses: list[Sense], number: str) -> Iterator[Sense]:
    """Records of one name are told apart as `name#key`."""
    for sense in senses:
        for key, label in zip(sense.values, sense.labels, strict=False):
            if str(key).lower() == number:
                yield replace(sense, values=(key,), labels=(label,))
