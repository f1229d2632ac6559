"""Identifiers as words: split, with abbreviations written out and pinyin turned back into Chinese."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property

from core.catalog.introspect.conventions import listed, mapping
from core.catalog.model import is_chinese

PART = re.compile(r"[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+|[^\W\dA-Za-z_]+")
PINYIN_SHARE = 0.25  # Of a schema's identifiers. Below it, a match is chance: `dj` need not be Chinese.
LONGEST_WORD = 16


def parts(identifier: str) -> list[str]:
    return [part.lower() for part in PART.findall(identifier)]


def singular(phrase: str) -> str:
    start, space, word = phrase.rpartition(" ")
    if word in mapping("irregular_plurals"):
        word = mapping("irregular_plurals")[word]
    elif word not in listed("same_in_plural") and len(word) > 3:
        word = re.sub(r"(?<=ss|ch|sh)es$|(?<=x)es$|(?<![sui])s$", "", re.sub(r"(?<=..)ies$", "y", word))
    return start + space + word


def joined(words: Iterable[str]) -> str:
    text = " ".join(words)
    return text.replace(" ", "") if is_chinese(text) else text


class Speller:
    """One schema's identifiers explain each other: a word spelt out in one splits or expands another."""

    def __init__(self, identifiers: Collection[str]) -> None:
        seen = Counter(part for identifier in identifiers for part in parts(identifier))
        spelt_out = {singular(word) for word in seen}
        self.abbreviations = mapping("abbreviations") | {
            short: meaning
            for short, meaning in mapping("other_meanings").items()
            if meaning in spelt_out and mapping("abbreviations").get(short) not in spelt_out
        }
        self.english = {*listed("english"), *listed("whole_words")}
        self.pieces = {word: word for word in (*listed("english"), *(word for word in seen if len(word) > 3))}
        self.pieces |= {short: full for short, full in self.abbreviations.items() if len(short) > 2}
        self._seen = seen
        self.guessed_pinyin = False
        unknown = [name for name in identifiers if not all(map(self.is_english, parts(name)))]
        enough = max(3, PINYIN_SHARE * len(identifiers))
        self.is_pinyin = len(unknown) >= enough and sum(bool(self._chinese(parts(name))) for name in unknown) >= enough

    def is_english(self, part: str) -> bool:
        return singular(part) in self.english or part in self.abbreviations or not part.isascii() or part.isdigit()

    def names(self, words: list[str], said: Iterable[str] = ()) -> list[str]:
        """The best reading first, then the identifier as it is written. `said` are the names in its comment."""
        written = joined(words)
        if is_chinese(written):
            return [written]
        if self.is_pinyin and (chinese := self._chinese(words)):
            if any(map(is_chinese, said)):
                return []  # The comment spells out what the initials would only hint at.
            self.guessed_pinyin = True
            return [chinese, written]
        english = " ".join(map(self._spelt_out, words))
        if words[:1] == ["no"] and words[1:2] not in ([], ["of"]):  # As in no_show.
            english = english.replace("number", "no", 1)
        return [re.sub(r"\b(duration|time|wait|length|late|delay) minimum$", r"\1 minutes", english), written]

    def _spelt_out(self, word: str) -> str:
        if word in self.abbreviations:
            return self.abbreviations[word]
        if singular(word) in self.english or len(word) < 5 or re.search(".{4}(ship|hood|ment|able|ness|less)s?$", word):
            return word
        if ending := re.fullmatch(r"(.{3,})(id|no)", word):
            start = _segmented(ending[1], self.pieces)
            if start:
                return " ".join([*start, self.abbreviations.get(ending[2], ending[2])])
        for whole in dict.fromkeys((word, singular(word))):
            found = _segmented(whole, self.pieces, but=(word, whole))
            # Short pieces fit by chance, so one of them must be a real word of some length.
            if found and len(found) <= 3 and any(len(piece) > 3 and piece in word for piece in found):
                return " ".join(found) + ("s" if whole != word else "")
        return word

    def _chinese(self, words: list[str]) -> str | None:
        if all(map(self.is_english, words)):
            return None
        whole, initials = self._pinyin
        if found := _segmented("".join(words), whole):
            return "".join(found)
        pieces = [_segmented(word, whole) or _segmented(word, initials) for word in words]
        return "".join(word for piece in pieces for word in piece or ()) if all(pieces) else None

    @cached_property
    def _pinyin(self) -> tuple[dict[str, str], dict[str, str]]:
        """Words by their whole spelling, and by their initials."""
        from pypinyin import lazy_pinyin  # Slow to import, and most schemas never need it.

        spelt = [(word, lazy_pinyin(word)) for word in reversed(listed("pinyin"))]
        whole = {"".join(syllables): word for word, syllables in spelt}
        spelt.sort(key=lambda pair: "".join(pair[1]) in self._seen)
        initials = {"".join(part[0] for part in syllables): word for word, syllables in spelt if len(word) > 1}
        english = {"id": "id", "no": "号", "is": "是否"}
        return whole | english, initials | english | {"r": "人", "h": "号", "b": "表"}


def _segmented(text: str, pieces: Mapping[str, str], but: Collection[str] = ()) -> list[str] | None:
    """The fewest pieces that spell the text."""
    best: dict[int, list[str]] = {0: []}
    for end in range(1, len(text) + 1):
        starts = (start for start in range(max(0, end - LONGEST_WORD), end) if start in best)
        ways = [
            [*best[at], pieces[text[at:end]]] for at in starts if text[at:end] in pieces and text[at:end] not in but
        ]
        if ways:
            best[end] = min(ways, key=len)
    return best.get(len(text))
