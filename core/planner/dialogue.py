"""What a conversation keeps for the model."""

from core.frozen import Format, Frozen
from core.outcomes import Citation, Exposure

MOST_SENTENCES = 40


class Draft(Frozen):
    """The last thing written, as the model saw it: `values` holds what its placeholders stand for."""

    text: str
    values: dict[str, str]
    figures: tuple[float, ...] | None  # Those that a revision may use; None if they are not checked.
    sources: tuple[Citation, ...]
    exposure: Exposure
    rights: str


class Dialogue(Frozen):
    format: Format = 1
    said: tuple[str, ...] = ()  # The asker's sentences, oldest first. None that was denied is among them.
    summary: str = ""
    summarised: int = 0  # How many of `said` the summary covers.
    plan: str | None = None  # The model's JSON, if it read the last question.
    planned: tuple[str, ...] = ()  # The sentences behind that plan, the newest first.
    question: str | None = None  # The model's, if it is still open.
    draft: Draft | None = None
    has_written: bool = False  # The last card was text that a skill wrote, so "it" is no longer the last answer.
    waiting: str | None = None  # A request whose skill the asker has been asked to name.

    def after(self, sentence: str) -> "Dialogue":
        dropped = max(len(self.said) + 1 - MOST_SENTENCES, 0)
        moved_on = {"said": (*self.said, sentence)[dropped:], "summarised": max(self.summarised - dropped, 0)}
        return Dialogue.model_validate(moved_on | {"summary": self.summary})
