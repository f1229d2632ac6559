"""Which of the printed values can be trusted. OCR is often wrong with confidence, so agreement counts for more."""

from decimal import Decimal

from core.catalog.invoices import Part
from core.media.invoices.invoice import Value, Witness, doubted
from core.media.invoices.layout import Found
from core.media.invoices.printed import Printed
from core.media.invoices.values import Code, dates_in, money

SURE_SCORE = 0.95
VAT_NUMBER_LENGTHS = (8, 20)


def checked(printed: Printed, code: Code | None, by_ocr: bool) -> dict[Part, Value]:
    net = _net(printed, code)
    total = _total(printed, code, net, by_ocr)
    adds_up = total.text is not None and total.witnesses.get("sum") == total.text
    is_contradicted = "sum" in total.witnesses and not adds_up
    is_sure = adds_up or not (by_ocr or is_contradicted)
    return {
        "number": _number(printed, code, by_ocr),
        "date": _date(printed.date, code),
        "buyer": _name(printed.buyer),
        "seller": _name(printed.seller),
        "net": _share(net, is_sure),
        "tax": _share(printed.tax, is_sure),
        "total": total,
    }


def _net(printed: Printed, code: Code | None) -> Decimal | None:
    if code and printed.net is None and printed.tax is not None and code.amount + printed.tax in printed.totals:
        return code.amount
    return printed.net


def _total(printed: Printed, code: Code | None, net: Decimal | None, by_ocr: bool) -> Value:
    """Sure when two readings agree and none differs, or three agree and the QR code and the figure are not against."""
    added = None if net is None or printed.tax is None else net + printed.tax
    figure = next((total for total in printed.totals if total == added), next(iter(printed.totals), None))
    is_net = code and code.amount not in (figure, printed.in_words) and code.amount == net
    readings: dict[Witness, Decimal | None] = {
        "printed": figure,
        "qr": code.amount if code and not is_net else None,
        "words": printed.in_words,
        "sum": added,
    }
    witnesses = {witness: money(amount) for witness, amount in readings.items() if amount is not None}
    votes = list(witnesses.values())
    candidates = sorted([*votes, *map(money, printed.totals)], key=lambda amount: -votes.count(amount))
    if not candidates:
        return doubted("missing")
    best, agreeing = candidates[0], votes.count(candidates[0])
    against = {witness for witness, amount in witnesses.items() if amount != best}
    if against & {"printed", "qr"} or (against and agreeing < 3) or (len(printed.totals) > 1 and agreeing < 2):
        return doubted("conflict", *candidates, witnesses=witnesses)
    larger = [] if witnesses.keys() & {"qr", "words"} else _larger(printed, Decimal(best), is_alone=agreeing < 2)
    if larger or (agreeing < 2 and (by_ocr or figure is None or not printed.is_total_plain)):
        return doubted("unconfirmed", *larger, best, witnesses=witnesses)
    if printed.is_credit or Decimal(best) <= 0:
        return doubted("negative", money(-abs(Decimal(best))), best, witnesses=witnesses)
    return Value(text=best, witnesses=witnesses)


def _larger(printed: Printed, total: Decimal, is_alone: bool) -> list[str]:
    """The same label also heads a count, or the sum before tax or freight. The real one is then larger."""
    others = (*printed.totals, *printed.due, printed.largest if is_alone else None)
    return [money(amount) for amount in others if amount is not None and abs(amount) > abs(total)]


def _share(amount: Decimal | None, is_sure: bool) -> Value:
    if amount is None:
        return doubted("missing")
    return Value(text=money(amount)) if is_sure else doubted("unconfirmed", money(amount))


def _number(printed: Printed, code: Code | None, by_ocr: bool) -> Value:
    numbers = [found.text for found in printed.numbers]
    if code:
        return _against_code(code.number, numbers)
    if len(numbers) != 1:
        return doubted("ambiguous" if numbers else "missing", *numbers)
    [found] = printed.numbers
    is_misshapen = printed.is_chinese and not (found.text.isdigit() and len(found.text) in VAT_NUMBER_LENGTHS)
    if by_ocr and (is_misshapen or found.score < SURE_SCORE):
        return doubted("unconfirmed", found.text)
    return Value(text=found.text, witnesses={"printed": found.text})


def _date(found: Found | None, code: Code | None) -> Value:
    days = dates_in(found.text) if found else ()
    if code:
        return _against_code(code.date, list(days))
    if found is None or len(days) > 1:
        return doubted("ambiguous" if days else "missing", *days)
    return (
        Value(text=days[0], witnesses={"printed": days[0]})
        if found.score >= SURE_SCORE
        else doubted("unconfirmed", *days)
    )


def _against_code(coded: str, printed: list[str]) -> Value:
    if printed and coded not in printed:
        return doubted("conflict", coded, *printed, witnesses={"qr": coded, "printed": printed[0]})
    return Value(text=coded, witnesses={"qr": coded})


def _name(found: Found | None) -> Value:
    if found is None:
        return doubted("missing")
    return Value(text=found.text) if found.score >= SURE_SCORE else doubted("unconfirmed", found.text)
