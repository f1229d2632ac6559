"""One person's message in, one outcome out. It keeps no state and commits nothing."""

from collections.abc import Callable
from datetime import datetime

from core.catalog.model import Catalog, Language
from core.compiler.compile import Compiler
from core.compiler.examples import candidate_examples
from core.exchange import Exchange, Memory, Turn
from core.language.calendar import Calendar
from core.learning.advice import advised
from core.learning.models import Learned
from core.learning.reading import read_learned
from core.outcomes import Answer
from core.policy.directory import Directory
from core.policy.person import Person
from core.policy.viewer import Viewer, viewer_for
from core.sandbox.source import Source
from core.schedules.reading import read_schedule

MOST_EXAMPLES = 5

# Returns None, quickly, for a sentence that is not of its kind. It may raise `Unclear` or `Refused`.
SentenceReader = Callable[[Exchange, str, Memory], Turn | None]

# Tried in order before the compiler, which reads one question or one change.
READERS: tuple[SentenceReader, ...] = (read_schedule,)


class Interpreter:
    def __init__(self, catalog: Catalog, source: Source, directory: Directory) -> None:
        self.catalog = catalog
        self.source = source
        self.directory = directory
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
    ) -> Turn:
        exchange = Exchange(self, viewer or viewer_for(self.catalog, person), calendar or self.catalog.calendar, now)
        return exchange.respond(text.strip(), memory or Memory())

    def examples(self, person: Person, now: datetime, language: Language) -> tuple[str, ...]:
        """Only sentences that give this person something."""
        found = []
        for text in candidate_examples(self.compiler.schema, viewer_for(self.catalog, person), language):
            outcome = self.respond(text, person, now).outcome
            if outcome.kind == "preview" or (isinstance(outcome, Answer) and any(map(any, outcome.table.rows))):
                found.append(text)
            if len(found) == MOST_EXAMPLES:
                break
        return tuple(found)
