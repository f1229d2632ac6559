"""The root of Fenfu's errors, and the notes that the core hands to the wording."""

from typing import Literal

from pydantic import JsonValue

from core.frozen import Frozen


class FenfuError(Exception):
    """Its message is fit to show an operator, and says what to do next."""


class Note(Frozen):
    """Something to tell a person: a key in the wording files and the values for its template."""

    key: str
    values: dict[str, JsonValue] = {}
    level: Literal[1, 2, 3] = 1  # Of the most sensitive field that saying this tells something of.


def note(key: str, /, **values: JsonValue) -> Note:
    return Note(key=key, values=values)


class Refused(FenfuError):
    """An instruction that will not run. `missing` names what the asker lacks: `entity` or `entity.field`."""

    def __init__(
        self, reason: Note, kind: Literal["denied", "unsupported"] = "denied", missing: tuple[str, ...] = ()
    ) -> None:
        super().__init__(reason.key)
        self.reason = reason
        self.kind = kind
        self.missing = missing
