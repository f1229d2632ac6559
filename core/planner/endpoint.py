"""How the model is reached, and why a call to it can fail."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal

from pydantic import JsonValue

from core.errors import FenfuError

Mode = Literal["json_schema", "json_object", "prompt"]
Cause = Literal[
    "down", "slow", "busy", "paused", "key", "balance", "cap", "rejected", "too_long", "cut", "empty", "refused"
]


@dataclass(frozen=True)
class Endpoint:
    url: str
    model: str
    key: str | None = field(default=None, repr=False)
    mode: Mode = "json_schema"
    extra_body: Mapping[str, JsonValue] = field(default_factory=dict)
    max_tokens: int = 1500
    max_tokens_field: str = "max_tokens"
    context_tokens: int = 8192
    seconds: float = 30  # For all the calls that one message needs.
    concurrency: int = 4
    daily_tokens: int = 2_000_000
    input_price: Decimal = Decimal(0)  # Of a million tokens.
    output_price: Decimal = Decimal(0)
    send_rows: bool = False
    moderation_url: str | None = None
    moderation_key: str | None = field(default=None, repr=False)

    def cost(self, prompt_tokens: int, completion_tokens: int) -> Decimal:
        return (prompt_tokens * self.input_price + completion_tokens * self.output_price) / 1_000_000


class ModelFailure(FenfuError):
    """The message is for the operator. It never quotes the endpoint, whose errors may echo the key or the prompt."""

    def __init__(self, cause: Cause, message: str) -> None:
        super().__init__(message)
        self.cause = cause


def estimated_tokens(text: str) -> int:
    """Tokenisers differ, so this is only right within a factor of about two."""
    wide = sum(not character.isascii() for character in text)
    return (len(text) - wide) // 4 + wide + 1
