"""Words that nothing knows: a slip in one of the catalog's own words is corrected, and a name is only suggested."""

from collections import defaultdict
from functools import cached_property

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from core.catalog.model import is_chinese
from core.compiler.grammar import words
from core.compiler.lattice import Lattice, Span
from core.compiler.listing import LONGEST_VALUE
from core.compiler.records import Records
from core.compiler.stored import StoredValues
from core.compiler.vocabulary import Vocabulary
from core.language.names import similar, sound

MOST_SUGGESTIONS = 4
MOST_SLIPS = 2
NAME_REACH = 8  # How far on either side of an unknown scrap the rest of its name is looked for.


class Speller:
    def __init__(self, vocabulary: Vocabulary, stored: StoredValues) -> None:
        self.vocabulary = vocabulary
        self.stored = stored

    @cached_property
    def _known(self) -> list[str]:
        """Not codes: one letter apart, they may mean opposite things."""
        found = self.vocabulary.exact.items()
        own = [
            text
            for text, senses in found
            if any(s.kind not in ("value", "absent", "write") and w <= 0.2 for s, w in senses.items())
        ]
        return [*own, *(text for text, word in words().items() if len(text) > 1 and (text.isascii() or not word.soft))]

    @cached_property
    def _latin(self) -> list[str]:
        single = {word for text in self._known if text.isascii() for word in text.split() if word.isalpha()}
        return sorted(
            single
            | {
                word[:-1] + "ies" if word.endswith("y") else word + "s"
                for word in single
                if not word.endswith("s") and word not in words()
            }
        )

    @cached_property
    def _by_sound(self) -> dict[tuple[str, ...], list[str]]:
        found = defaultdict(list)
        for text in dict.fromkeys([*self._known, *(code for code in self._codes if len(code) == 4)]):
            if 2 <= len(text) <= 4 and all(map(is_chinese, text)):
                found[_sounds(text)].append(text)
        return found

    @cached_property
    def _codes(self) -> list[str]:
        found = self.vocabulary.exact.items()
        return [text for text, senses in found if any(s.kind == "value" and not w for s, w in senses.items())]

    def corrected(self, lattice: Lattice, span: Span) -> tuple[Span, str] | None:
        text, (start, end) = lattice.text, span
        if text[start:end].isascii():
            word = text[start:end].split()[0]
            if len(word) < 4 or not word.isalpha() or (len(word) == 4 and set(word) & set("aeiouy")):
                return None
            near = process.extract(word, self._latin, scorer=OSA.distance, score_cutoff=1 + (len(word) > 9), limit=5)
            is_slip = len(word) > 5 or any(
                sorted(found) == sorted(word) or len(found) != len(word) for found, _, _ in near
            )
            # A word that may go unused could swallow a condition, so only a plain slip of the fingers leads to one.
            near = [hit for hit in near if not (hit[0] in words() and words()[hit[0]].soft) or set(hit[0]) == set(word)]
            near = [hit for hit in near if not (hit[0] in words() and word in (f"{hit[0]}s", f"{hit[0]}d"))]  # No slip.
            near = [hit for hit in near if sorted(hit[0]) == sorted(word)] or near
            forms = {found.removesuffix("s"): found for found, _, _ in reversed(near) if found[0] == word[0]}
            return ((start, start + len(word)), forms.popitem()[1]) if len(forms) == 1 and is_slip else None
        for length in (4, 3, 2):
            found = {
                ((place, place + length), known)
                for place in range(max(start - length + 1, 0), min(end, len(text) - length + 1))
                for known in self._by_sound.get(_sounds(text[place : place + length]), ())
                if _is_homophone(text[place : place + length], known)
            }
            own = [pair for pair in found if pair[1] in self.vocabulary.exact] or list(found)
            if own:
                return own[0] if len(own) == 1 else None
        return None

    def misspelt_name(self, lattice: Lattice, span: Span) -> Span | None:
        """A slip inside a long name leaves only a scrap unknown. This is the whole stretch that resembles one."""
        around = lattice.text[max(span[0] - NAME_REACH, 0) : min(span[1], span[0] + LONGEST_VALUE) + NAME_REACH]
        long_names = [text for text in self.stored.names_near(around) if 5 <= len(text) <= len(lattice.text)]
        for name, _, _ in process.extract(lattice.text, long_names, scorer=fuzz.partial_ratio, score_cutoff=80):
            place = fuzz.partial_ratio_alignment(name, lattice.text)
            if place and place.dest_start <= span[0] < place.dest_end and place.score < 100:
                return place.dest_start, max(place.dest_end, span[1])
        return None

    def suggestions(self, word: str, records: Records) -> list[str]:
        """Names and codes like it, from the asker's own rows alone."""
        viewer = records.reader.viewer
        forms, is_a_name = self.stored.forms_near(word[:LONGEST_VALUE]), self.stored.index.is_a_name
        as_long = (text for text in forms if abs(len(text) - len(word)) <= MOST_SLIPS)
        names = [text for text in as_long if is_a_name(text) or is_chinese(text)]
        inside = [text for text in forms if word in text and is_a_name(text)][:20] if len(word) > 1 else []
        found = []
        for text in dict.fromkeys([*inside, *similar(word, [*names, *self._codes], 8)]):
            for sense in (*self.stored.find(text), *self.vocabulary.find(text)):
                if sense.kind == "value" and viewer.may_use(sense.entity, sense.field or ""):
                    is_code = bool(viewer.catalog.entities[sense.entity].fields[sense.field or ""].codes)
                    seen = sense if is_code else records.visible(sense)
                    found += [text] if is_code else list(seen.labels or map(str, seen.values))
        return list(dict.fromkeys(found))[:MOST_SUGGESTIONS]


def _sounds(text: str) -> tuple[str, ...]:
    return tuple(map(sound, text))


def _is_homophone(said: str, known: str) -> bool:
    differing = [(ours, theirs) for ours, theirs in zip(said, known, strict=True) if ours != theirs]
    return len(differing) == 1 and is_chinese(differing[0][0]) and sound(differing[0][0]) == sound(differing[0][1])
