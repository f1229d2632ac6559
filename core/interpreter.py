"""One person's message in, one outcome out. It keeps no state and commits nothing."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from typing import TYPE_CHECKING

from core.catalog.model import Catalog, Language
from core.compiler.compile import Compiler
from core.compiler.examples import candidate_examples
from core.errors import note
from core.exchange import Exchange, language_of
from core.goals.reading import read_goal
from core.language.calendar import Calendar
from core.learning.advice import advised
from core.learning.models import Learned
from core.learning.reading import read_learned
from core.memory import Memory, Turn
from core.outcomes import Answer, Refusal, Remark
from core.planner.aids import Aids
from core.planner.declined import is_worth_a_look
from core.planner.dialogue import Dialogue
from core.policy.directory import Directory
from core.policy.person import Person
from core.policy.viewer import Viewer, viewer_for
from core.sandbox.source import Source
from core.schedules.reading import read_schedule
from core.skills.identity import asks_about_the_bot, introduction
from core.skills.library import skills_of
from core.skills.matching import Openings
from core.tools.reading import read_call

if TYPE_CHECKING:
    from core.assisting import Assisting
    from core.skills.choosing import SkillChoice

MOST_EXAMPLES = 5
LONG_TEXT = 60
NO_MEMORY, NO_DIALOGUE = Memory(), Dialogue()

# Returns None, quickly, for a sentence that is not of its kind. It may raise `Unclear` or `Refused`.
SentenceReader = Callable[[Exchange, str, Memory], Turn | None]

# Tried in order before the compiler, which reads one question or one change.
READERS: tuple[SentenceReader, ...] = (
    read_schedule,
    read_goal,
    read_call,
    read_learned,
)


class Interpreter:
    def __init__(self, catalog: Catalog, source: Source, directory: Directory, aids: Aids | None = None) -> None:
        self.catalog = catalog
        self.source = source
        self.directory = directory
        self.aids = aids or Aids()
        self._openings = Openings(skills_of(catalog))
        self.compiler = Compiler(catalog, source)
        self.learned: Callable[[str], Learned | None] = lambda login: None  # The version that a person is on.
        # An exchange gets these from here, since their modules import it.
        self.readers, self.advised = READERS, advised

    def respond(
        self,
        text: str,
        person: Person,
        now: datetime,
        memory: Memory | None = None,
        calendar: Calendar | None = None,
        viewer: Viewer | None = None,
        *,
        rules_only: bool = False,
    ) -> Turn:
        """A skill that the sentence opens with, else the rules, else a skill or the model for what they declined."""
        exchange = Exchange(self, viewer or viewer_for(self.catalog, person), calendar or self.catalog.calendar, now)
        text, memory = text.strip(), memory or NO_MEMORY
        if rules_only:
            return exchange.respond(text, memory)
        if len(text) < LONG_TEXT and asks_about_the_bot(text):
            language = language_of(text, self.catalog)
            says = introduction(self.catalog, self.aids, language)
            return Turn(Remark(says=says, options=self.examples(person, now, language)), memory, language, 1)
        dialogue = memory.dialogue or NO_DIALOGUE
        is_for_a_skill = dialogue.waiting or self._openings.start(text, bool(dialogue.draft) or len(text) >= LONG_TEXT)
        if is_for_a_skill and (written := _skill_choice(exchange, memory).before(text)):
            return written
        turn = exchange.respond(text, memory)
        if dialogue.has_written and _sends_the_last_answer(turn):
            return replace(turn, outcome=Refusal(kind="unsupported", reason=note("skill.not_sent")), memory=memory)
        if is_worth_a_look(turn.outcome):
            return _assisting(exchange, memory).after(text, turn)
        return _noted(turn, dialogue) if self.aids.model else turn

    def examples(self, person: Person, now: datetime, language: Language) -> tuple[str, ...]:
        """Only sentences that give this person something."""
        found = []
        for text in candidate_examples(self.compiler.schema, viewer_for(self.catalog, person), language):
            outcome = self.respond(text, person, now, rules_only=True).outcome
            if outcome.kind == "preview" or (isinstance(outcome, Answer) and any(map(any, outcome.table.rows))):
                found.append(text)
            if len(found) == MOST_EXAMPLES:
                break
        return tuple(found)


def _skill_choice(exchange: Exchange, memory: Memory) -> "SkillChoice":
    from core.skills.choosing import SkillChoice  # A plain question never loads it.

    return SkillChoice(exchange, memory)


def _assisting(exchange: Exchange, memory: Memory) -> "Assisting":
    from core.assisting import Assisting  # A plain question never loads it.

    return Assisting(exchange, memory)


def _sends_the_last_answer(turn: Turn) -> bool:
    return isinstance(turn.outcome, Answer) and bool(turn.outcome.recipients) and len(turn.memory.topic) > 1


def _noted(turn: Turn, dialogue: Dialogue) -> Turn:
    """The model may have to read a follow-up to what the rules have answered."""
    if isinstance(turn.outcome, Answer) and turn.memory.topic:
        dialogue = dialogue.after(turn.memory.topic[-1].text)
    elif turn.outcome.kind not in ("remark", "explanation"):
        dialogue = dialogue.model_copy(update={"plan": None, "planned": (), "question": None, "waiting": None})
    return replace(turn, memory=turn.memory.model_copy(update={"dialogue": dialogue}))
