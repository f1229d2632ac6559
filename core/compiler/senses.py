"""What a word can mean in one catalog."""

from dataclasses import dataclass
from typing import Literal

from core.plan.query import Condition, Expression, Raw

# A `noun` is an entity, a term or a link; a `measure` is a number or a metric; a `value` may be a record.
Kind = Literal["noun", "measure", "date", "field", "value", "adjective", "write", "absent"]


@dataclass(frozen=True)
class Sense:
    kind: Kind
    entity: str
    field: str | None = None
    values: tuple[Raw, ...] = ()
    labels: tuple[str, ...] = ()  # The names of the records, when `values` are their keys.
    name: str | None = None  # Of a term, a metric or a write.
    where: Condition | None = None
    formula: Expression | None = None  # A metric's, or a number derived from one row's fields.
    time: str | None = None
    sign: int = 0  # 1 if the adjective means more of the field, -1 if less.
    verb: bool = False
    generic: bool = False  # The word would fit many entities ("how much"), so it points to none.
    inferred: bool = False  # A term that follows from the catalog, and holds only of rows that are named.
    weakness: float = 0

    def weighing(self, weakness: float) -> "Sense":
        """As `replace` would give it, in a tenth of the time."""
        twin = object.__new__(Sense)
        vars(twin).update(vars(self), weakness=weakness)
        return twin

    @property
    def is_record(self) -> bool:
        return bool(self.labels)

    @property
    def is_link(self) -> bool:
        return self.kind == "noun" and self.field is not None

    @property
    def is_term(self) -> bool:
        return self.kind == "noun" and self.name is not None
