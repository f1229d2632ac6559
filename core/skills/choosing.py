"""Which skill takes a sentence, if any, and what it is given to work on."""

import re
from dataclasses import replace
from functools import cached_property

from core.catalog.model import shown_name
from core.errors import Refused, note
from core.exchange import LONGEST_MESSAGE, Exchange, language_of
from core.language.normalise import fold
from core.memory import Memory, Turn
from core.outcomes import Answer, Outcome, Question, Refusal
from core.planner.code import looks_like_code
from core.planner.declined import said_in
from core.planner.dialogue import Dialogue
from core.planner.endpoint import ModelFailure
from core.planner.last_answer import last_answer
from core.planner.model import Withheld
from core.planner.rights import rights_of
from core.skills.library import skills_of
from core.skills.matching import Match, matches, opens_with
from core.skills.writing import Request, Writer

LONGEST_PASTE = 20_000
MOST_OFFERED = 3
ABOUT_NO_DATA = ("unsupported.unrelated", "unsupported.too_long", "ask.who_is_meant", "ask.subject")
# The request is what stands before the first colon, line break or code fence.
PASTE = re.compile(r"(.{2,200}?)(?:：|:(?![0-9/])|\n|(?=```))(.+)", re.DOTALL)


class SkillChoice:
    def __init__(self, exchange: Exchange, memory: Memory) -> None:
        self._exchange = exchange
        self._memory = memory
        self._dialogue = memory.dialogue or Dialogue()
        self._catalog = exchange.interpreter.catalog
        self._aids = exchange.interpreter.aids

    def before(self, text: str) -> Turn | None:
        """For a text that opens as a skill's example does, or that may name the skill that was asked about."""
        if chosen := self._chosen(text):
            return chosen
        request = self._request(text)
        if len(request.text) > LONGEST_PASTE:
            refusal = Refusal(kind="unsupported", reason=note("unsupported.too_long", most=LONGEST_PASTE))
            return Turn(refusal, self._memory, request.language, 0)
        for match in self._matches(request):
            if match.likeness == 1 and opens_with(request.words, match) and (given := self._given(match, request)):
                return self.write(match, given)
        return None

    def after(self, text: str, ruled: Turn) -> Turn | None:
        """`ruled` is what the rules made of the text."""
        request = self._request(text)
        found = self._matches(request)
        if said_in(ruled.outcome) == "denied.raw_sql":
            found = [match for match in found if "code" in match.skill.tools and match.is_sure]
        elif isinstance(ruled.outcome, Question):  # A question about the data must not leak out as a search.
            found = [m for m in found if "search" not in m.skill.tools or opens_with(request.words, m)]
        able = [(match, given) for match in found if (given := self._given(match, request))]
        if able and able[0][0].is_sure:
            return self.write(*able[0])
        if said_in(ruled.outcome) not in ABOUT_NO_DATA:
            return None
        # "Summarise by region" is no request for a document's summary, but a follow-up that the model may read.
        is_follow_up = self._aids.model and self._dialogue.said and isinstance(ruled.outcome, Question)
        lacking = next((m for m in found if m.is_sure and m.skill.tools and "draft" not in m.skill.tools), None)
        if lacking and not is_follow_up:
            if not self._aids.model and not lacking.skill.extracts:
                return self.write(lacking, request)  # Asking for its input would only lead to the same refusal.
            return replace(
                ruled, outcome=Question(asks=note(f"skill.needs.{lacking.skill.tools[0]}")), memory=self._memory
            )
        if not able or not self._aids.model:
            return None
        names = tuple(shown_name(match.skill.names, request.language, "") for match, _ in able[:MOST_OFFERED])
        memory = Memory(topic=self._memory.topic, dialogue=self._dialogue.model_copy(update={"waiting": text}))
        return Turn(Question(asks=note("skill.which"), options=names), memory, request.language, 0.4)

    def write(self, match: Match, request: Request) -> Turn:
        dialogue = self._dialogue
        outcome: Outcome
        try:
            outcome, draft = Writer(self._exchange, match, request).write()
            written = {"draft": draft, "has_written": True, "waiting": None, "question": None}
            dialogue = dialogue.model_copy(update=written)
        except Refused as refused:
            outcome = Refusal(kind=refused.kind, reason=refused.reason)
        except ModelFailure as failure:
            outcome = Refusal(kind="unsupported", reason=note("model.failed", cause=failure.cause))
        except Withheld as withheld:
            outcome = Refusal(kind="denied", reason=note("model.withheld", why=withheld.why))
        memory = Memory(topic=self._memory.topic, dialogue=dialogue)
        return Turn(outcome, memory, request.language, round(match.likeness, 2))

    def _matches(self, request: Request) -> list[Match]:
        if len(request.words) > LONGEST_MESSAGE or len(request.text) > LONGEST_PASTE or looks_like_code(request.words):
            return []
        return matches(request.words, skills_of(self._catalog), self._aids.embedder)

    def _chosen(self, text: str) -> Turn | None:
        """The answer to the question which skill was meant."""
        if not self._dialogue.waiting:
            return None
        for name, skill in skills_of(self._catalog).items():
            match = Match(name, skill, 1, skill.examples[0])
            if fold(text) in map(fold, skill.names) and (
                given := self._given(match, self._request(self._dialogue.waiting))
            ):
                return self.write(match, given)
        return None

    def _request(self, text: str) -> Request:
        paste = PASTE.fullmatch(text)
        words, pasted = (paste[1].strip(), paste[2].strip()) if paste else (text, "")
        return Request(words, language_of(words[:LONGEST_MESSAGE], self._catalog), pasted)

    def _given(self, match: Match, request: Request) -> Request | None:
        """The request with what the skill's tools supply; None if the skill cannot do without, or must not have it."""
        tools, draft = match.skill.tools, self._dialogue.draft
        if "code" not in tools and looks_like_code(request.text):
            return None
        if "result" in tools:
            asked = self._answer_to(request.text)
            request = replace(request, text="", result=asked) if asked else replace(request, result=self._result)
        if "draft" in tools and draft and draft.rights == rights_of(self._exchange.viewer):
            request = replace(request, draft=draft)
        has_text = request.text and ("text" in tools or "code" in tools)
        has_input = has_text or request.result or request.draft or "search" in tools
        return request if has_input or not match.skill.needs_input or not tools else None

    def _answer_to(self, text: str) -> Answer | None:
        outcome = self._exchange.respond(text, Memory()).outcome if text else None
        return outcome if isinstance(outcome, Answer) else None

    @cached_property
    def _result(self) -> Answer | None:
        return last_answer(self._exchange, self._memory)
