"""The base of every value that is stored or crosses a boundary."""

from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict


def _not_newer(number: object) -> object:
    if isinstance(number, int) and number > 1:
        raise ValueError(f"format {number} is a newer Fenfu's, and this one reads format 1. Upgrade Fenfu")
    return number


# The version of a stored document.
Format = Annotated[Literal[1], BeforeValidator(_not_newer)]


class Frozen(BaseModel):
    """Immutable and closed: an unknown key fails at the boundary, whoever wrote it."""

    model_config = ConfigDict(frozen=True, extra="forbid")
