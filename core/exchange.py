"""One person at one moment: the compiler's reading of their message, in the conversation so far."""

import re
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import TYPE_CHECKING

from core.catalog.model import Catalog, Language, is_chinese
from core.compiler.answers import outcome_of
from core.compiler.bind import Setting
from core.compiler.compile import Unrelated, constantly
from core.compiler.grammar import talk, words
from core.compiler.options import resume
from core.compiler.phrase import Unclear
from core.compiler.reading import Reading
from core.compiler.records import Records
from core.errors import Refused, note
from core.language.calendar import Calendar
from core.language.normalise import fold
from core.memory import Memory, OpenQuestion, Said, Turn
from core.outcomes import Answer, Explanation, Exposure, Outcome, Question, Refusal, Remark
from core.policy.viewer import Viewer
from core.sandbox.reads import Reader

if TYPE_CHECKING:
    from core.interpreter import Interpreter

LONGEST_MESSAGE = 500
LONGEST_TOPIC = 20
RAW_SQL = re.compile(
    r"\b(drop|truncate|alter) (table|database)\b|\bdelete from \w+ *(where|;|$)"
    r"|\binsert into\b|\bupdate \w+ set\b|^select .+ from "
)


@dataclass(frozen=True)
class Exchange:
    interpreter: "Interpreter"
    viewer: Viewer
    calendar: Calendar
    now: datetime

    def respond(self, text: str, memory: Memory) -> Turn:
        catalog = self.interpreter.catalog
        if len(text) > LONGEST_MESSAGE:
            refusal = Refusal(kind="unsupported", reason=note("unsupported.too_long", most=LONGEST_MESSAGE))
            return Turn(refusal, memory, language_of(text[:LONGEST_MESSAGE], catalog), 0)
        resumed = resume(memory.asked, text) if memory.asked else None
        if memory.asked and not resumed:
            memory = Memory()  # A fragment must not skip over a question that is still open.
        text, language = resumed or text, language_of(resumed or text, catalog)
        if topic := talk().get(fold(text).strip(" ?!.。~,") or "help"):
            return Turn(self._small_talk(topic, memory, language), memory, language, 1)
        try:
            return self._read(text, memory, language)
        except Unrelated as unrelated:
            refusal = Refusal(
                kind="unsupported", reason=note("unsupported.unrelated"), unknown_words=unrelated.unknown_words
            )
            return Turn(refusal, Memory(topic=memory.topic), language, 0)
        except Refused as refused:
            return Turn(Refusal.of(refused), Memory(), language, 0.5)
        except Unclear as unclear:
            return self.ask(unclear, text, memory, language)

    def _read(self, text: str, memory: Memory, language: Language) -> Turn:
        if RAW_SQL.search(fold(text)):
            raise Refused(note("denied.raw_sql"))
        for reader in self.interpreter.readers:
            if turn := reader(self, text, memory):
                return turn
        setting = self.setting(self.now)
        reading = self.interpreter.compiler.read(text, setting, cache(lambda: self.replay(memory.topic)))
        outcome = outcome_of(reading, text, setting, self.interpreter.directory)
        said = (*(memory.topic if reading.follows else ()), Said(text=text, at=self.now))
        is_kept = not reading.change and len(said) <= LONGEST_TOPIC
        return Turn(outcome, Memory(topic=said if is_kept else ()), language, reading.score)

    def ask(self, unclear: Unclear, text: str, memory: Memory, language: Language) -> Turn:
        """The topic is kept only for the question's own answer: a later fragment must not skip over it."""
        unclear = self.interpreter.advised(self, unclear, text, memory)
        exposure = Exposure(reach="wider" if unclear.options and not unclear.is_public else "public")
        question = Question(
            asks=unclear.asks, options=unclear.options, unknown_words=unclear.unknown_words, exposure=exposure
        )
        if not unclear.options:
            return Turn(question, Memory(), language, 0.3)
        asked = OpenQuestion(text=text, word=unclear.word, options=unclear.options)
        return Turn(question, Memory(topic=memory.topic, asked=asked), language, 0.4)

    def setting(self, now: datetime) -> Setting:
        today = self.calendar.local(now).date()
        reader = Reader(self.interpreter.catalog, self.interpreter.source, self.viewer, today, self.calendar)
        return Setting(self.interpreter.compiler.vocabulary, self.viewer, Records(reader), today, self.calendar)

    def replay(self, topic: tuple[Said, ...], learned: bool = False) -> Reading | None:
        """A topic that rests on learned words is only for a caller that changes and sends nothing, and says so."""
        if not learned and any(said.learned for said in topic):
            return None
        reading = None
        for said in topic:
            try:
                reading = self.interpreter.compiler.read(said.text, self.setting(said.at), constantly(reading))
            except (Unclear, Unrelated, Refused):  # The catalog or the data has changed since.
                return None
        return reading

    def _small_talk(self, topic: str, memory: Memory, language: Language) -> Outcome:
        if topic == "thanks":
            return Remark(says=note("talk.thanks"))
        if topic != "why":
            return Remark(
                says=note(f"talk.{topic}"), options=self.interpreter.examples(self.viewer.person, self.now, language)
            )
        reading = self.replay(memory.topic, learned=True)
        try:
            last = reading and outcome_of(
                reading, memory.topic[-1].text, self.setting(memory.topic[-1].at), self.interpreter.directory
            )
        except (Refused, Unclear):
            last = None
        if not isinstance(last, Answer):
            return Remark(says=note("talk.nothing_to_explain"))
        return Explanation(plan=last.plan, sql=last.sql, exposure=last.exposure)


def language_of(text: str, catalog: Catalog) -> Language:
    """By the grammar's words, since an English sentence may hold a Chinese name."""
    english = [word for word in re.findall(r"[a-z]{2,}", fold(text)) if word in words()]
    if is_chinese(text):
        return "en" if len(english) > 1 and "的" not in text else "zh"
    return "en" if re.search(r"[a-z]{2}(?![a-z]*\d)", fold(text)) else catalog.language
