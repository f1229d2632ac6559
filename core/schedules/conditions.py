"""Takes the words that make a sentence an alert, and leaves its condition as a question."""

from dataclasses import dataclass, field
from typing import cast

from core.catalog.model import Catalog
from core.compiler.grammar import words
from core.language.normalise import fold
from core.language.numbers import find_numbers
from core.language.numerals import any_of
from core.plan.query import Operator
from core.schedules.standing import Watch
from core.schedules.whom import Addresses
from core.schedules.wording import TAKEN, Rest, entry, has, pattern


@dataclass(frozen=True)
class Condition:
    """`rows` asks for the rows that meet it. If it may be about a total instead, `figure` asks for that."""

    rows: str
    figure: str | None = None
    threshold: Watch = field(default_factory=Watch)


def is_alert(rest: Rest, addresses: Addresses) -> bool:
    """A plain "if" asks for one look now, and is not an alert."""
    if not addresses.words:
        return False
    if rest.find("{opening}{if}"):
        return has(rest.whole, "{from_now_on}") or (rest.whole.isascii() and bool(rest.find("{changes}|{arrives}")))
    if opener := rest.find("{opening}(?P<word>{opener_en})"):
        may_be_a_question = opener["word"] == "when" and has(addresses.words, "{asking}")
        is_event = rest.find(r"{opening}when {some}|{changes}|{arrives}|{does}") or _threshold(rest)
        return not may_be_a_question or (bool(is_event) and not rest.find("{past}"))
    is_one_clause = not has(rest.text.strip(f"{TAKEN} ,。.!"), "[,;](?!{then}*$)")
    ends_as_one = rest.find(f"(?:{{as_it_happens}}|{{then}}),?{{then}}*{TAKEN}") and not rest.find("{if}|{ordering}")
    reminds = has(addresses.words, "{reminding}") and not rest.find("{ordering}") and _threshold(rest)
    return bool(rest.find("{opening}{opener_zh}") or (is_one_clause and (ends_as_one or reminds)))


def take_condition(rest: Rest, catalog: Catalog) -> Condition:
    while (found := rest.take("{opening}(?:{opener_en}|{if}|{opener_zh})")) and found[0].strip(TAKEN):
        pass
    rest.take("{from_now_on}")
    rest.take("(?:{as_it_happens})?,?{then}*{closing}")
    is_of_some_row = False
    while rest.take("{opening}{some}"):
        is_of_some_row = True
    is_of_some_row |= _take_new(rest, catalog) | bool(rest.take("{arrives}(?={closing})"))
    rest.take("{changes}")
    rest.take("{has_happened}(?={closing})")
    if is_of_some_row or not (threshold := _threshold(rest)):
        return Condition(rest.said())
    start, watch = threshold
    return Condition(rest.said(), rest.said(start), watch)


def _take_new(rest: Rest, catalog: Catalog) -> bool:
    """An alert tells only of new rows anyway. The same word also opens names: New York, 新疆."""
    nouns = any_of(fold(name) for entity in catalog.entities.values() for name in entity.names)
    found = rest.find(f"(?:{{opening}}|{{before_new}})(?P<word>{{new}}|{{bare_new}}(?={nouns}))")
    if not found or rest.typed(*found.span("word")).istitle():
        return False
    rest.blank(*found.span())
    return True


def _threshold(rest: Rest) -> tuple[int, Watch] | None:
    """Where the comparison that ends the text starts, and what it says."""
    for number in find_numbers(rest.text):
        if number.kind == "ordinal" or not has(rest.text[number.end :], "^{unit}*{closing}"):
            continue
        comparisons = [(op, "|".join(lines)) for op, lines in entry("crossings").items()]
        for op in (">", ">=", "<", "<="):
            said = any_of(text for text, word in words().items() if word.marks.get("cmp") == op)
            comparisons.append((op, rf"(?<![a-z]){said}"))
        before = rest.text[: number.start]
        found = [
            (m.start(), op) for op, said in comparisons if (m := pattern(f"(?:{{is}} )?(?:{said}) ?$").search(before))
        ]
        if found:
            start, op = min(found)
            return start, Watch(op=cast(Operator, op), limit=number.value)
    return None
