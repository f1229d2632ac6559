"""The entity recogniser and the intent ranker. Both are CRFsuite models: the ranker's sequences have one item."""

import re
import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any, cast

import rjieba

from core.learning.lexicon import places
from core.learning.pieces import Cut, type_of_piece
from core.learning.version import EntityType, Word

TOKEN = re.compile(r"[a-z0-9]+|\S")
TRAINING = {"c1": 0.02, "c2": 0.05, "max_iterations": 50}
OUTSIDE = "O"
Features = list[list[str]]


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    entity_type: EntityType
    confidence: float = 1


def mentions_in(cut: Cut, words: Iterable[Word]) -> list[Mention]:
    """What the catalog and the learned words say that it names."""
    learned = places(words, cut)
    found = [Mention(place.start, place.end, kind) for place in learned if (kind := place.words[0].entity_type)]
    for piece in cut.pieces:
        is_taken = any(place.start < piece.end and piece.start < place.end for place in learned)
        if not is_taken and (kind := type_of_piece(piece, cut.lattice)):
            found.append(Mention(piece.start, piece.end, kind))
    return found


class _Model:
    def __init__(self, weights: bytes) -> None:
        self._weights = weights  # The tagger reads them in place, so they must outlive it.
        self._lock = threading.Lock()

    @cached_property
    def _tagger(self) -> Any:
        import pycrfsuite

        tagger = pycrfsuite.Tagger()
        tagger.open_inmemory(self._weights)
        return tagger

    def _marginals(self, features: Features) -> list[dict[str, float]]:
        if not self._weights or not features:
            return [{} for _ in features]
        with self._lock:
            self._tagger.set(features)
            labels = self._tagger.labels()
            return [{label: self._tagger.marginal(label, place) for label in labels} for place in range(len(features))]


class Recogniser(_Model):
    @staticmethod
    def trained(examples: Iterable[tuple[str, Sequence[Mention]]]) -> bytes:
        """Each sentence is also shown with its names blanked out, so that a new name is known by what surrounds it."""
        sequences = []
        for text, mentions in examples:
            labels = [
                next((m.entity_type for m in mentions if m.start <= token.start() < m.end), OUTSIDE)
                for token in TOKEN.finditer(text)
            ]
            sequences.append((_token_features(text), labels))
            if mentions:
                sequences.append((_token_features(text, [label != OUTSIDE for label in labels]), labels))
        return _train(sequences)

    def guess(self, text: str, start: int, end: int) -> Mention | None:
        """What an unknown stretch most likely names, if anything."""
        chances = self._chances(text, [(start, end)], blank=True)[0]
        kind = max(chances, key=chances.__getitem__, default=OUTSIDE)
        return None if kind == OUTSIDE else Mention(start, end, cast(EntityType, kind), chances[kind])

    def rated(self, text: str, mentions: Sequence[Mention]) -> list[Mention]:
        chances = self._chances(text, [(mention.start, mention.end) for mention in mentions])
        pairs = zip(mentions, chances, strict=True)
        return [Mention(m.start, m.end, m.entity_type, chance.get(m.entity_type, 0)) for m, chance in pairs]

    def _chances(self, text: str, spans: Sequence[tuple[int, int]], blank: bool = False) -> list[dict[str, float]]:
        starts = [token.start() for token in TOKEN.finditer(text)]
        hidden = [blank and any(start <= place < end for start, end in spans) for place in starts]
        marginals = self._marginals(_token_features(text, hidden))
        inside = (
            [each for at, each in zip(starts, marginals, strict=True) if start <= at < end] for start, end in spans
        )
        return [{label: fmean(each[label] for each in own) for label in own[0]} if own else {} for own in inside]


class Ranker(_Model):
    @staticmethod
    def trained(examples: Iterable[tuple[str, str]]) -> bytes:
        return _train(([_sentence_features(text)], [intent]) for text, intent in examples)

    def chances(self, text: str) -> dict[str, float]:
        return self._marginals([_sentence_features(text)])[0]


def _train(sequences: Iterable[tuple[Features, list[str]]]) -> bytes:
    """Empty when there is nothing to learn from."""
    import pycrfsuite

    trainer, listed = pycrfsuite.Trainer(params=TRAINING, verbose=False), [each for each in sequences if each[1]]
    if not listed:
        return b""
    for features, labels in listed:
        trainer.append(features, labels)
    with TemporaryDirectory() as folder:
        file = Path(folder) / "model"
        trainer.train(str(file))
        return file.read_bytes()


def _token_features(text: str, blanked: Sequence[bool] = ()) -> Features:
    tokens = list(TOKEN.finditer(text))
    blanked = blanked or [False] * len(tokens)
    said = ["_" if is_blank else token[0] for token, is_blank in zip(tokens, blanked, strict=True)]
    # A blanked name counts as one token, so that all of it sees the words on both sides.
    runs = [list(run) for _, run in groupby(range(len(said)), key=lambda place: -1 if blanked[place] else place)]
    padded = ["^", "^", *(said[run[0]] for run in runs), "$", "$"]
    tags = [f"{tag}{place == 0:d}" for word, tag in rjieba.tag(text, False) for place in range(len(word))]
    features = []
    for number, run in enumerate(runs):
        a, b, own, c, d = padded[number : number + 5]
        around = [f"0={own}", f"-1={b}", f"+1={c}", f"-2={a}{b}", f"+2={c}{d}", f"<={b}{own}", f">={own}{c}"]
        for place in run:
            shape = "9" if said[place].isdigit() else "a" if said[place].isascii() else "c"
            features.append(
                around if blanked[place] else [*around, f"shape={shape}", f"tag={tags[tokens[place].start()]}"]
            )
    return features


def _sentence_features(text: str) -> list[str]:
    tokens = TOKEN.findall(text)
    grams = (" ".join(tokens[place : place + size]) for size in (1, 2, 3) for place in range(len(tokens) - size + 1))
    return ["always", *sorted({f"={gram}" for gram in grams})]


@dataclass(frozen=True)
class Learned:
    """A version, ready to use."""

    number: int
    words: tuple[Word, ...]
    recogniser: Recogniser
    ranker: Ranker
