"""What is asked about an invoice, and how the answers are read."""

from decimal import Decimal

from core.catalog.invoices import AMOUNTS, Part
from core.errors import Note
from core.language.numerals import any_of
from core.language.word_lists import name_words
from core.media.invoices import values
from core.outcomes import Exposure

AMOUNT = r"[¥$€£]? ?-?\d[\d,]{0,16}(\.\d{1,2})? ?元?"
TYPED: dict[Part, str] = {
    "number": r"(?=.*\d)[a-z0-9][a-z0-9/_-]{2,39}",
    "date": r"20\d\d[-/.年]\d\d?[-/.月]\d\d?日?",
}
MOST_OPTIONS = 4


class Open(Exception):
    """Only the asker can settle it. Their answer comes back under `topic`."""

    def __init__(
        self, topic: str, asks: Note, options: list[str], pattern: str | None = None, exposure: Exposure | None = None
    ) -> None:
        super().__init__(asks.key)
        self.topic, self.asks, self.pattern, self.exposure = topic, asks, pattern, exposure
        self.options = tuple(dict.fromkeys(options))


def pattern_of(part: Part) -> str:
    """Narrow, so that a new instruction is not taken for the answer."""
    return AMOUNT if part in AMOUNTS else TYPED.get(part) or rf".{{1,60}}{any_of(name_words('legal_forms'))}"


def value_of(part: Part, answer: str, candidates: tuple[str, ...]) -> str | None:
    """None for a date or an amount that does not exist."""
    if answer in candidates:
        return answer
    if part in AMOUNTS:
        amounts: list[Decimal] = values.amounts_in(answer)
        return values.money(amounts[0]) if len(amounts) == 1 else None
    return next(iter(values.dates_in(answer)), None) if part == "date" else answer.upper()
