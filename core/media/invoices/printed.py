"""What a page says beside each of an invoice's labels, before any of it is checked."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from core.catalog.model import is_chinese
from core.language.normalise import fold
from core.language.numerals import any_of
from core.language.word_lists import name_words
from core.media.invoices import values
from core.media.invoices.layout import Found, Label, Page
from core.media.invoices.words import listed

_NUMBER = re.compile(r"[\s:.#]*((?=[\w/-]*\d)[A-Za-z0-9][A-Za-z0-9/_-]{2,39})(?![A-Za-z0-9])")
_SPACED_DIGITS = re.compile(r"(?<=\d) (?=\d)")
LONGEST_NAME = 100
TITLE_ROWS = 4


@dataclass(frozen=True)
class Printed:
    """A score of 0 marks a name that no label vouches for."""

    is_titled: bool
    is_credit: bool
    is_chinese: bool
    numbers: tuple[Found, ...]
    date: Found | None
    buyer: Found | None
    seller: Found | None
    net: Decimal | None
    tax: Decimal | None
    totals: tuple[Decimal, ...]
    is_total_plain: bool  # Nothing else stands beside its label.
    due: tuple[Decimal, ...]
    largest: Decimal | None  # Of all amounts on the page.
    in_words: Decimal | None
    currency: str | None


def printed_on(page: Page) -> Printed:
    buyer, seller = _parties(page)
    net, tax = _net_and_tax(page)
    totals = list(_amounts(page, "total")) or list(_amounts(page, "due"))
    in_words = (values.amount_in_words(row.text) for row in reversed(page.rows))
    packed = re.sub(r"\s", "", fold(page.text))
    return Printed(
        is_titled=any(word.replace(" ", "") in packed for word in listed("labels", "title")),
        is_credit=any(word in fold(row.text) for row in page.rows[:TITLE_ROWS] for word in listed("credit")),
        is_chinese=any(is_chinese(label.row.text) for label in page.labelled("total") + page.labelled("number")),
        numbers=_numbers(page, "number") or _numbers(page, "bare_number")[:1],
        date=next((found for kind in ("date", "bare_date") for found in _dates(page, kind)), None),
        buyer=buyer,
        seller=seller,
        net=net,
        tax=tax,
        totals=tuple(dict.fromkeys(amount for amount, _ in reversed(totals))),
        is_total_plain=all(values.is_just_an_amount(text) for _, text in totals),
        due=tuple(amount for amount, _ in _amounts(page, "due")),
        largest=max(values.amounts_in(page.text, with_cents=True), key=abs, default=None),
        in_words=next((amount for amount in in_words if amount is not None), None),
        currency=values.currency_in(" ".join(text for _, text in totals)) or values.currency_in(page.text),
    )


def _labels(page: Page, kind: str) -> list[Label]:
    return [label for label in page.labelled(kind) if label.opens_cell or not kind.startswith("bare_")]


def _near(page: Page, label: Label) -> list[Found]:
    """Under a label only when nothing stands beside it."""
    return [label.beside] if re.match(r"[ :.#]*[^\s:.#]", label.beside.text) else [label.beside, page.below(label)]


def _numbers(page: Page, kind: str) -> tuple[Found, ...]:
    numbers: dict[str, Found] = {}
    for label in _labels(page, kind):
        for found in _near(page, label):
            text = _SPACED_DIGITS.sub("", found.text) if is_chinese(label.row.text) else found.text
            if match := _NUMBER.match(text):
                numbers.setdefault(match[1], Found(match[1], found.score))
                break
    return tuple(numbers.values())


def _dates(page: Page, kind: str) -> Iterator[Found]:
    return (found for label in _labels(page, kind) for found in _near(page, label) if values.dates_in(found.text))


def _amounts(page: Page, kind: str) -> Iterator[tuple[Decimal, str]]:
    """Only beside the label: under "Total" or "Tax" in a table's heading stands the first line's."""
    for label in page.labelled(kind):
        text = label.beside.text
        if amounts := values.amounts_in(text, with_cents=True) or values.amounts_in(text):
            yield amounts[-1], text


def _net_and_tax(page: Page) -> tuple[Decimal | None, Decimal | None]:
    for label in reversed(page.labelled("net_and_tax")):
        amounts = values.amounts_in(label.beside.text)
        if len(amounts) >= 2:
            return amounts[-2], amounts[-1]
        if amounts:
            return amounts[0], Decimal(0) if any(word in page.text for word in listed("tax_free")) else None
    nets, taxes = ([amount for amount, _ in _amounts(page, kind)] for kind in ("net", "tax"))
    return nets[-1] if nets else None, taxes[-1] if taxes else None


def _parties(page: Page) -> tuple[Found | None, Found | None]:
    buyer, seller = (next(filter(None, _names(page, page.labelled(kind))), None) for kind in ("buyer", "seller"))
    forms = [label for label in page.labelled("name") if label.beside.text.lstrip().startswith(":")][:2]
    if len(forms) == 2 and not (buyer or seller):
        if abs(forms[0].row.middle - forms[1].row.middle) < 2 * forms[0].row.height:
            forms.sort(key=lambda label: label.left)
        buyer, seller = (_name(label.beside) for label in forms)
    elif len(forms) == 1 and (only := _name(forms[0].beside)):
        buyer, seller = buyer or Found(only.text, 0), seller or Found(only.text, 0)
    return buyer, seller or _letterhead(page, buyer)


def _names(page: Page, labels: list[Label]) -> Iterator[Found | None]:
    for label in labels:
        is_adjacent = re.match(r"[ :]*[^\s:]", label.beside.text)
        yield _name(label.beside) if is_adjacent else _name(page.below(label)) or _name(label.beside)


def _name(found: Found) -> Found | None:
    text = found.text.lstrip(" \t:").partition("\t")[0].strip()
    if is_chinese(text):
        text = text.partition(" ")[0] if _has_legal_form(text.partition(" ")[0]) else text.replace(" ", "")
    return Found(text, found.score) if 1 < len(text) <= LONGEST_NAME and any(map(str.isalpha, text)) else None


def _letterhead(page: Page, buyer: Found | None) -> Found | None:
    cells = (cell.strip() for row in page.rows[:TITLE_ROWS] for cell in row.text.split("\t"))
    firms = (cell for cell in cells if _has_legal_form(cell) and not (buyer and buyer.text in cell))
    return next((Found(firm, 0) for firm in firms if len(firm) <= LONGEST_NAME and ":" not in firm), None)


def _has_legal_form(name: str) -> bool:
    return bool(re.search(rf"(?<![a-z]){any_of(name_words('legal_forms'))}\.?$", fold(name)))
