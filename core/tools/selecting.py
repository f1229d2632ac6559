"""The rows that a sentence sends to a tool. The compiler reads the words that select them."""

import re
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from core.compiler.compile import Unrelated
from core.errors import Note
from core.language.normalise import Normalised, fold, normalise
from core.language.numerals import any_of
from core.memory import Memory
from core.outcomes import TimeReading
from core.plan import query as q
from core.policy.sql import is_grouped
from core.sandbox import related
from core.tools.filling import Unread
from core.tools.pieces import PUNCTUATION, Piece, find_records, listed

if TYPE_CHECKING:
    from datetime import datetime

    from core.exchange import Exchange

NOT_FOR_A_TOOL = ("recipient", "chart", "export")


@dataclass(frozen=True)
class Selection:
    query: q.Query
    times: tuple[TimeReading, ...] = ()
    notes: tuple[Note, ...] = ()
    score: float = 1


def set_apart(said: Normalised, pieces: list[Piece]) -> tuple[list[Piece], str]:
    """The pieces that give parameters, and the words for the rows. A value is a parameter's only after its cue.

    Raises `Unread` for a question or a negation, which the compiler would take for a condition on the rows.
    """
    given: list[Piece] = []
    for place, piece in enumerate(pieces):
        before = [other for other in pieces[:place] if other.kind != "filler"][-1:]
        if piece.kind == "text" or (piece.is_value and before and before[0].kind == "cue"):
            cue = before if before and before[0].kind == "cue" else []
            given += pieces[pieces.index(cue[0]) : place + 1] if cue else [piece]
    gone = sorted((piece.start, piece.end) for piece in pieces if piece.kind == "phrase" or piece in given)
    edges = [0, *(edge for stretch in gone for edge in stretch), len(said.text)]
    stretches = (
        _trimmed(normalise(said.original(start, end))) for start, end in zip(edges[::2], edges[1::2], strict=True)
    )
    words = list(filter(None, stretches))
    opening, ending = (any_of(listed(f"not_{side}_rows")) for side in ("before", "after"))
    for stretch in words:
        if found := re.search(rf"^{opening}(?<![a-z](?=[a-z]))|(?<![a-z](?=[a-z])){ending}$", fold(stretch)):
            raise Unread(found[0])
    return given, " ".join(words)


def select_rows(exchange: "Exchange", entity: str, words: str, at: "datetime", memory: Memory) -> Selection | None:
    """None if the words are no list of that entity. With no words, they are the rows of the last answer."""
    setting, catalog, text = exchange.setting(at), exchange.interpreter.catalog, fold(words)
    for found in find_records(exchange, text, entity):
        if (found.start, found.end) == (0, len(text)):
            row = related.by_keys(catalog, entity, setting.records.one(found.value, words).values)
            return Selection(q.Query(entity=entity, columns=(q.Column(value=q.Constant(value=1)),), where=(row,)))
    previous = cache(lambda: exchange.replay(memory.topic))
    is_pointer = text in ("", *listed("those"))
    try:
        reading = previous() if is_pointer else exchange.interpreter.compiler.read(words, setting, previous)
    except Unrelated:
        return None
    if not reading or not (bound := reading.bound) or reading.change:
        return None
    asks_more = not is_pointer and not reading.follows and any(map(reading.sentence.first, NOT_FOR_A_TOOL))
    if bound.query.entity != entity or is_grouped(bound.query) or bound.query.distinct or asks_more:
        return None
    return Selection(bound.query, bound.times, (*reading.notes, *bound.notes), reading.score)


def _trimmed(said: Normalised) -> str:
    marks = f"[{re.escape(PUNCTUATION)}]"
    opening = re.match(rf"(?:{marks}|{any_of(listed('before_rows'))}(?<![a-z](?=[a-z])))*", said.text)
    start = opening.end() if opening else 0
    ending = re.compile(rf"(?:{marks}|(?<![a-z](?=[a-z])){any_of(listed('after_rows'))})*$").search(said.text, start)
    return said.original(start, ending.start() if ending else len(said.text))
