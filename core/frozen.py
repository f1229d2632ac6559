"""The base of every value that is stored or crosses a boundary."""

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    """Immutable and closed: an unknown key fails at the boundary, whoever wrote it."""

    model_config = ConfigDict(frozen=True, extra="forbid")
