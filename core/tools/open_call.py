"""A call that still lacks something, as the conversation remembers it."""

from datetime import datetime

from core.frozen import Format, Frozen

ROWS = "row"  # No parameter has this name.


class Part(Frozen):
    text: str
    at: datetime
    answers: str | None = None  # The parameter that was asked for; None for the opening sentence.


class OpenCall(Frozen):
    """Its parts are read again with each answer, under the rights of that moment."""

    format: Format = 1
    parts: tuple[Part, ...]
    wants: str
    was_missed: bool = False  # The last message was no answer to it.
