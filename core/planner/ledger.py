"""What is kept of the model's work: tokens, plans and pauses."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Protocol

from pydantic import JsonValue

from core.plan.steps import Plan
from core.planner.endpoint import ModelFailure


@dataclass(frozen=True)
class ModelCall:
    model: str
    purpose: str
    login: str
    digest: str  # Of the prompt.
    requests: int
    prompt_tokens: int
    completion_tokens: int
    cost: Decimal
    seconds: float
    failure: ModelFailure | None


class Ledger(Protocol):
    def spent_today(self) -> int: ...

    def record(self, call: ModelCall) -> None: ...

    def recall(self, key: str) -> JsonValue: ...

    def keep(self, key: str, value: JsonValue, life: timedelta) -> None: ...

    def confirmed(self, login: str, text: str) -> list[tuple[str, Plan]]:
        """That person's sentences with the plans that they marked right, nearest first."""

    def is_disputed(self, text: str) -> bool:
        """Whether someone has lately marked the answer to this sentence wrong."""

    def suggest(self, said: str, means: str, login: str, sentence: str) -> None:
        """For an admin to review."""


class PassingLedger:
    """For a process without a state database. It forgets everything when the process ends."""

    def __init__(self) -> None:
        self._spent: dict[date, int] = {}
        self._kept: dict[str, tuple[JsonValue, datetime]] = {}

    def spent_today(self) -> int:
        return self._spent.get(date.today(), 0)

    def record(self, call: ModelCall) -> None:
        self._spent = {date.today(): self.spent_today() + call.prompt_tokens + call.completion_tokens}

    def recall(self, key: str) -> JsonValue:
        value, until = self._kept.get(key, (None, datetime.min))
        return value if until > datetime.now() else None

    def keep(self, key: str, value: JsonValue, life: timedelta) -> None:
        self._kept[key] = value, datetime.now() + life

    def confirmed(self, login: str, text: str) -> list[tuple[str, Plan]]:
        return []

    def is_disputed(self, text: str) -> bool:
        return False

    def suggest(self, said: str, means: str, login: str, sentence: str) -> None:
        """Nobody could review it."""
