"""The optional services that settings can give the interpreter."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from core.planner.ledger import Ledger, PassingLedger

if TYPE_CHECKING:
    from core.planner.model import Model
    from core.skills.embeddings import Embedder


@dataclass(frozen=True)
class Aids:
    model: "Model | None" = None
    search_url: str | None = field(default=None, repr=False)
    embedder: "Embedder | None" = None
    ledger: Ledger = field(default_factory=PassingLedger)
