"""One person's message in, one outcome out. It keeps no state and commits nothing."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime

from core.catalog.model import Catalog, Language
from core.compiler.compile import Compiler
from core.compiler.examples import candidate_examples
from core.exchange import Exchange, Memory, Turn
from core.goals.reading import read_goal
from core.language.calendar import Calendar
from core.learning.advice import advised
from core.learning.models import Learned
from core.learning.reading import read_learned
from core.outcomes import Answer
from core.planner.aids import Aids
from core.planner.declined import is_worth_a_look
from core.planner.dialogue import Dialogue
from core.policy.directory import Directory
from core.policy.person import Person
from core.policy.viewer import Viewer, viewer_for
from core.sandbox.source import Source
from core.schedules.reading import read_schedule
from core.tools.reading import read_call

MOST_EXAMPLES = 5

# Returns None, quickly, for a sentence that is not of its kind. It may raise `Unclear` or `Refused`.
SentenceReader = Callable[[Exchange, str, Memory], Turn | None]

# Tried in order before the compiler, which reads one question or one change.
READERS: tuple[SentenceReader, ...] = (
    read_schedule,
    read_goal,
    read_call,
)


class Interpreter:
    def __init__(self, catalog: Catalog, source: Source, directory: Directory, aids: Aids | None = None) -> None:
        self.catalog = catalog
        self.source = source
        self.directory = directory
        self.aids = aids or Aids()
        self.compiler = Compiler(catalog, source)
        self.readers = (*READERS, read_learned)
        self.learned: Callable[[str], Learned | None] = lambda login: None  # The version that a person is on.
        self.advised = advised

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
        exchange = Exchange(self, viewer or viewer_for(self.catalog, person), calendar or self.catalog.calendar, now)
        text, memory = text.strip(), memory or Memory()
        turn = exchange.respond(text, memory)
        if rules_only:
            return turn
        if is_worth_a_look(turn.outcome):
            from core.assisting import Assisting  # A plain question never loads it.

            return Assisting(exchange, memory).after(text, turn)
        return _noted(turn, memory.dialogue or Dialogue()) if self.aids.model else turn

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


def _noted(turn: Turn, dialogue: Dialogue) -> Turn:
    """The model may have to read a follow-up to what the rules have answered."""
    if isinstance(turn.outcome, Answer) and turn.memory.topic:
        dialogue = dialogue.after(turn.memory.topic[-1].text)
    elif turn.outcome.kind not in ("remark", "explanation"):
        dialogue = dialogue.model_copy(update={"plan": None, "planned": (), "question": None, "waiting": None})
    return replace(turn, memory=turn.memory.model_copy(update={"dialogue": dialogue}))
