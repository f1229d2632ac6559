"""Which stretch of a failed sentence may stand for which stretch of the sentence that put it right."""

from collections.abc import Iterator
from itertools import groupby

from core.catalog.model import is_chinese
from core.compiler.spans.words import FUNCTION_WORDS
from core.learning.pieces import Cut, Piece

LONGEST_CHINESE_WORD = 8
MOST_PIECES_IN_A_WORD = 5
MOST_PIECES_IN_A_MEANING = 10


class Alignment:
    """Pieces that mean the same in both sentences are anchors, in whatever order. The rest is what changed."""

    def __init__(self, failed: Cut, corrected: Cut) -> None:
        self.failed, self.corrected = failed, corrected
        self.gaps, self.additions = _changed(failed, corrected), _changed(corrected, failed)
        changed = {piece for gap in self.gaps for piece in gap}
        self.has_anchor = any(piece not in changed and not piece.is_filler for piece in failed.pieces)

    def words(self) -> dict[str, tuple[int, int, int]]:
        """Each candidate with its place, and how far it is from being a tidy word."""
        found = {}
        for run in (run for gap in self.gaps for run in _runs(gap, MOST_PIECES_IN_A_WORD)):
            start, end = run[0].start, run[-1].end
            said = self.failed.text[start:end]
            is_the_trouble = any(piece.is_unknown for piece in run) or (
                not self.failed.unknown and not all(piece.is_filler or piece.phrase.number for piece in run)
            )
            if (
                is_the_trouble
                and len(said) > 1
                and not (is_chinese(said) and len(said) > LONGEST_CHINESE_WORD)
                and all(character.isalnum() or character in " -" for character in said)
                and not any(piece.phrase.has("time") and not piece.is_unknown for piece in run)
                and said not in self.corrected.text
                and not (_only_joins(run[0]) or _only_joins(run[-1]))
            ):
                known = sum(not piece.is_unknown and piece.end - piece.start > 1 for piece in run)
                found[said] = start, end, run[0].is_filler + run[-1].is_filler + known * bool(self.failed.unknown)
        return found

    def meanings(self) -> dict[str, int]:
        """Each candidate, as it was typed, with the number of things that it names."""
        found = {}
        for run in (run for added in self.additions for run in _runs(added, MOST_PIECES_IN_A_MEANING)):
            if _is_a_meaning(run):
                found[self.corrected.typed(run[0].start, run[-1].end)] = sum(piece.is_content for piece in run)
        wholes = self.whole_meanings()
        if len(wholes) > 1:
            joiner = "" if all(map(is_chinese, wholes)) else " "
            found[joiner.join(wholes)] = sum(found[whole] for whole in wholes)
        return found

    def whole_meanings(self) -> list[str]:
        longest = (
            max(filter(_is_a_meaning, _runs(added, MOST_PIECES_IN_A_MEANING)), key=len, default=None)
            for added in self.additions
        )
        return [self.corrected.typed(run[0].start, run[-1].end) for run in longest if run]


def _changed(ours: Cut, theirs: Cut) -> list[list[Piece]]:
    """Runs between anchors. Fillers and lone characters turn up anywhere, so they anchor nothing."""
    meant = {meaning for piece in theirs.pieces if not piece.is_unknown for meaning in piece.meanings}

    def is_anchor(piece: Piece) -> bool:
        is_scrap = piece.end - piece.start == 1 and any(
            start <= piece.end and piece.start <= end for start, end in ours.unknown
        )
        return not (piece.is_unknown or piece.is_filler or is_scrap) and bool(piece.meanings & meant)

    runs = (list(run) for anchored, run in groupby(ours.pieces, key=is_anchor) if not anchored)
    return [run for run in runs if not all(piece.is_filler for piece in run)]


def _runs(pieces: list[Piece], longest: int) -> Iterator[list[Piece]]:
    for start in range(len(pieces)):
        for end in range(start + 1, min(start + longest, len(pieces)) + 1):
            yield pieces[start:end]


def _only_joins(piece: Piece) -> bool:
    return piece.is_filler and (piece.phrase.has(*FUNCTION_WORDS) or piece.phrase.text.isascii())


def _is_a_meaning(run: list[Piece]) -> bool:
    """Free text is never one: nothing says who may see it."""
    return (
        not (run[0].is_filler or run[-1].is_filler)
        and any(piece.is_content for piece in run)
        and not any(piece.is_unknown or piece.phrase.has("literal", "comma", "correct") for piece in run)
    )
