"""The reader of sentences that ask for a tool's action, and of the answers to its questions. It calls nothing."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from zoneinfo import ZoneInfo

from core.catalog.model import Language
from core.catalog.tools import Action
from core.compiler.compile import Unrelated
from core.compiler.phrase import Unclear
from core.compiler.reading import Reading
from core.errors import Note, Refused, note
from core.exchange import Exchange, language_of
from core.language.normalise import fold, normalise
from core.memory import Memory, Turn
from core.outcomes import CallPreview, Exposure, Question, Remark
from core.plan.steps import Call, Plan
from core.policy.directory import Directory
from core.sandbox.reads import Reader
from core.tools.filling import Filling, Lacking, Unread
from core.tools.open_call import ROWS, OpenCall, Part
from core.tools.permits import named, permitted
from core.tools.phrases import Match, find_action
from core.tools.pieces import PUNCTUATION, Cutter, Piece, listed
from core.tools.preview import preview_call
from core.tools.selecting import select_rows, set_apart

MOST_PARTS = 12
Previewer = Callable[[Reader, Directory, Plan, Call], CallPreview]


def read_call(exchange: Exchange, text: str, memory: Memory, previewer: Previewer = preview_call) -> Turn | None:
    catalog = exchange.interpreter.catalog
    if not catalog.tools:
        return None
    if match := find_action(catalog, fold(text)):
        return _Dialogue(exchange, memory, match, (Part(text=text, at=exchange.now),), previewer).opening()
    earlier = memory.open_call
    match = find_action(catalog, fold(earlier.parts[0].text)) if earlier else None
    if not earlier or not match or len(earlier.parts) >= MOST_PARTS:
        return None
    dialogue = _Dialogue(
        exchange, memory, match, (*earlier.parts, Part(text=text, at=exchange.now, answers=earlier.wants))
    )
    # The catalog may have changed since the question was asked.
    is_intact = all(part.answers in (None, ROWS, *dialogue.action.parameters) for part in dialogue.parts)
    return dialogue.answer(earlier) if is_intact else None


@dataclass(frozen=True)
class _Dialogue:
    exchange: Exchange
    memory: Memory
    match: Match
    parts: tuple[Part, ...]
    previewer: Previewer = preview_call

    @property
    def action(self) -> Action:
        return self.exchange.interpreter.catalog.tools[self.match.tool].actions[self.match.action]

    @property
    def language(self) -> Language:
        """That of the phrase: the rest may be names in the other language."""
        said = fold(self.parts[0].text)
        return language_of(" ".join(said[slice(*at)] for at in self.match.stretches), self.exchange.interpreter.catalog)

    def opening(self) -> Turn | None:
        try:
            return self._turn()
        except Unread as unread:
            if self._is_by_chance() or self._as_compiled():  # It may be a question about the database.
                return None
            permitted(self.exchange.viewer, self.match.tool, self.match.action)
            unclear = Unclear(self._did_not_follow(unread), unread.word)
            unclear.unknown_words = (unread.word,)
            raise unclear from None

    def answer(self, earlier: OpenCall) -> Turn | None:
        text = self.parts[-1].text
        if fold(text).strip(PUNCTUATION) in listed("never_mind"):
            return Turn(Remark(says=note("tool.dropped")), Memory(), self.language, 1)
        if self._wants_text(self.parts[-1]) and (reading := self._as_compiled()) and _is_instruction(reading):
            return None
        try:
            return self._turn()
        except Unread as unread:
            if earlier.was_missed or self._as_compiled():
                return None
            return self._asking(self._did_not_follow(unread), (), earlier.model_copy(update={"was_missed": True}))
        except Unclear as unclear:
            turn = self.exchange.ask(unclear, text, self.memory, self.language)
            return replace(turn, memory=turn.memory.model_copy(update={"open_call": earlier}))

    def _turn(self) -> Turn:
        exchange, action, match = self.exchange, self.action, self.match
        zone, records = ZoneInfo(exchange.calendar.timezone), exchange.setting(exchange.now).records
        filling, for_rows = Filling(match.action, action, records, self.language), self.parts[0]
        for part in self.parts:
            if part.answers == ROWS:
                for_rows = part
                continue
            said, fixed = normalise(part.text), () if part.answers else match.stretches
            pieces = Cutter(exchange, action, said, part.at.astimezone(zone), fixed).cut()
            if action.rows and not part.answers:
                pieces, words = set_apart(said, pieces)
                for_rows = part.model_copy(update={"text": words})
            elif self._wants_text(part) and not all(piece.kind == "text" for piece in pieces):
                pieces = [Piece(0, len(said.text), "text", part.text)]
            elif part.answers and not any(piece.is_value for piece in pieces):
                raise Unread(part.text[:40])
            if not any(piece.kind == "gap" for piece in pieces):
                permitted(exchange.viewer, match.tool, match.action)
            filling.take(said, pieces, part.answers)
        rows = select_rows(exchange, action.rows, for_rows.text, for_rows.at, self.memory) if action.rows else None
        try:
            if action.rows and rows is None:
                if for_rows is self.parts[-1]:
                    raise Unread(for_rows.text[:40])
                raise Lacking(ROWS, note("tool.ask.rows", action=named(action.names, match.action), entity=action.rows))
            arguments = filling.arguments(exchange.now.astimezone(zone))
        except Lacking as lacking:
            return self._asking(lacking.asks, lacking.options, OpenCall(parts=self.parts, wants=lacking.parameter))
        call = Call(tool=match.tool, action=match.action, arguments=arguments, rows=rows.query if rows else None)
        goal, score = " · ".join(part.text for part in self.parts), rows.score if rows else 1
        plan = Plan(goal=goal, catalog_version=exchange.interpreter.catalog.version, steps=(call,), intent_score=score)
        preview = self.previewer(records.reader, exchange.interpreter.directory, plan, call)
        gloss = {"notes": (*filling.notes, *(rows.notes if rows else ())), "times": rows.times if rows else ()}
        return Turn(preview.model_copy(update=gloss), Memory(), self.language, score)

    def _asking(self, asks: Note, options: tuple[str, ...], open_call: OpenCall) -> Turn:
        question = Question(asks=asks, options=options, exposure=Exposure(level=self.action.level))
        return Turn(question, Memory(topic=self.memory.topic, open_call=open_call), self.language, 0.4)

    def _did_not_follow(self, unread: Unread) -> Note:
        takes = [named(parameter.names, name) for name, parameter in self.action.parameters.items()]
        return note(
            "tool.ask.unread", action=named(self.action.names, self.match.action), word=unread.word, takes=takes
        )

    def _is_by_chance(self) -> bool:
        """A part of one character may lie inside any other word. It does if most of the sentence is unknown."""
        if all(end - start > 1 for start, end in self.match.stretches):
            return False
        pieces = Cutter(
            self.exchange, self.action, normalise(self.parts[0].text), self.exchange.now, self.match.stretches
        ).cut()
        known = sum(piece.end - piece.start for piece in pieces if piece.is_value) + self.match.size
        return sum(piece.kind == "gap" for piece in pieces) >= known

    def _wants_text(self, part: Part) -> bool:
        parameter = self.action.parameters.get(part.answers or "")
        return parameter is not None and parameter.type == "text"

    def _as_compiled(self) -> Reading | None:
        """The last message, if the compiler can read it by itself."""
        exchange = self.exchange
        try:
            return exchange.interpreter.compiler.read(self.parts[-1].text, exchange.setting(exchange.now), lambda: None)
        except (Unclear, Unrelated, Refused):
            return None


def _is_instruction(reading: Reading) -> bool:
    """More than a noun, which could as well be the text that was asked for."""
    bound = reading.bound
    return bool(reading.change or (bound and (not bound.is_list or any(time.phrase for time in bound.times))))
