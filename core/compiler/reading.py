"""What one sentence came to."""

from collections.abc import Callable
from dataclasses import dataclass

from core.compiler.bind import Bound
from core.compiler.phrase import Sentence
from core.errors import Note
from core.plan.steps import Change


@dataclass
class Reading:
    sentence: Sentence  # With what it took over from earlier ones.
    bound: Bound | None  # For a change, the rows that it selects.
    change: Change | None = None
    follows: bool = False
    notes: tuple[Note, ...] = ()
    score: float = 1
    source: "Reading | None" = None  # The answer that its "they" stands for.


# Reading the earlier sentences again takes time, so it is done only when they are needed.
Previous = Callable[[], Reading | None]
