"""Cues for a word that may be the grammar's own: an order, a filler, a counter."""

from itertools import pairwise

from core.compiler.commands import is_command
from core.compiler.cues.surroundings import NOTHING, Cost, Surroundings
from core.compiler.grammar import words
from core.compiler.phrase import THINGS, Phrase

ORDERS = ("versus", "summary", "sort", "list", "grouped", "export", "drawing")


def command(phrase: Phrase, around: Surroundings) -> Cost:
    if phrase.kind != "write" and not (phrase.kind == "word" and phrase.has("becomes", "delete", "update")):
        return None
    return -0.4 if is_command(phrase, around.before, around.after) else 1.2 if phrase.kind == "write" else 0.1


def emphasis(phrase: Phrase, around: Surroundings) -> Cost:
    """After a list and a comma, "those over 100 in red" is about the card, even where rows have such a flag."""
    closes_clause = around.previous.has("de") and any(p.has("comma") for p in around.before)
    if not closes_clause or not any(rival.has("emphasis") for rival in around.rivals):
        return None
    return -0.6 if phrase.has("emphasis") else 0.6


def order_to_send(phrase: Phrase, around: Surroundings) -> Cost:
    """A sentence that opens with "email" or "send", and says to whom, is not about addresses or shipping."""
    if phrase.is_chinese or not any(rival.has("send") for rival in around.could_be("word")):
        return None
    if not all(p.has("filler") and not p.is_one_of("article") for p in around.before) or len(around.after) < 2:
        return None
    to_someone = any(
        p.text == "to me" or (p.has("to") and _is_colleague(q, around)) for p, q in pairwise([*around.after, NOTHING])
    )
    is_addressed = to_someone or around.following.text == "me" or _is_colleague(around.following, around)
    if not is_addressed or around.following.has("of", "and") or any(p.has("list", "which") for p in around.before):
        return None
    return -0.6 if phrase.kind == "word" else 1.2


def goods_sent(phrase: Phrase, around: Surroundings) -> Cost:
    """发了 and 没发 tell what happened, and order nothing to be sent."""
    if not (phrase.kind == "word" and phrase.has("send") and phrase.is_chinese):
        return None
    return 0.6 if around.following.is_one_of("aspect") or around.previous.has("no") else None


def _is_colleague(phrase: Phrase, around: Surroundings) -> bool:
    return any(sense.is_record and sense.entity == around.schema.catalog.people.entity for sense in phrase.senses)


def mail_or_address(phrase: Phrase, around: Surroundings) -> Cost:
    if phrase.kind != "word" or not phrase.has("send") or phrase.is_chinese or not around.could_be("field"):
        return None
    is_sent = around.following.has("pronoun", "this", "me", "to", "value", "filler") and not around.previous.has(
        "their"
    )
    return 0 if is_sent and around.previous.text not in ("'s", "the") else 0.6


def opening_request(phrase: Phrase, around: Surroundings) -> Cost:
    """A sentence that opens with "show" is not about shows."""
    is_opening = (
        phrase.has("list", "filler")
        and not phrase.is_chinese
        and all(p.soft and not p.has("who") for p in around.before)
    )
    if not is_opening or not around.after or around.following.has("of", "is", "by", "at", "time"):
        return None
    return 0 if around.previous.is_one_of("article") or around.previous.has("which", "all") else -0.6


def softened_order(phrase: Phrase, around: Surroundings) -> Cost:
    """In 对比下 and 汇总下, 下 is short for 一下, and nobody placed anything."""
    is_softened = around.previous.kind == "word" and around.previous.has(*ORDERS)
    is_brief = any(word.is_one_of("briefly") for word in around.could_be("word"))
    if phrase.kind == "word" or not is_softened or not is_brief or around.following.is_one_of("aspect"):
        return None
    return 1.2


def variety_counter(phrase: Phrase, around: Surroundings) -> Cost:
    """哪几款 counts kinds of goods, also where 款 is a name for money."""
    is_counted = around.previous.has("how_many") or around.previous.is_one_of("which_several")
    return 1 if is_counted and phrase.kind in THINGS and phrase.is_one_of("variety_classifier") else None


def filler_as_a_value(phrase: Phrase, around: Surroundings) -> Cost:
    """ "Check" opens a request, and "need the" wants something. After "the" or "by" either may be a stored word."""
    if not (phrase.has("filler") and phrase.is_one_of("auxiliary")):
        return None
    if around.following.is_one_of("article") and around.could_be("field"):
        return -0.6
    if not around.could_be("value"):
        return None
    own = {sense.entity for value in around.could_be("value") for sense in value.senses}
    describes = around.following.kind == "noun" and around.following.senses[0].entity in own
    is_led = around.previous.is_one_of("article") or around.previous.has("by", "how_many", "function")
    return 1 if is_led or (describes and not phrase.is_one_of("requesting")) else None


def named_as_a_split(phrase: Phrase, around: Surroundings) -> Cost:
    """After 各 or 哪个, 省 is no filler."""
    is_led = around.is_asked_for or (
        around.previous.has("classifier") and any(p.has("which") for p in around.before[-2:])
    )
    return 1 if phrase.kind == "word" and phrase.is_one_of("dimension_word") and is_led else None


def latest_or_lately(phrase: Phrase, around: Surroundings) -> Cost:
    if not (phrase.has("newest") and around.could_be("time")):
        return None
    is_one = any(first.has("de") and _is_one_of_something(second.text) for first, second in pairwise(around.after))
    return -0.3 if is_one or around.following.has("number") else 0.3


def _is_one_of_something(text: str) -> bool:
    return text.startswith("一") and text[1:] in words() and "classifier" in words()[text[1:]].marks


def unit_after_a_number(phrase: Phrase, around: Surroundings) -> Cost:
    if phrase.has("measure_unit") and around.could_be("measure"):
        return -0.3 if around.previous.has("number") else 0.3
    if phrase.kind == "noun" and around.previous.has("number") and any(r.has("classifier") for r in around.rivals):
        return 0.3 if phrase.is_one_of("event_classifier") or around.following.has("value", "noun") else None
    if phrase.kind == "word" and phrase.is_one_of("any_person"):
        return (
            -0.4 if around.previous.has("number") else 0.7 if any(p.has("most", "top") for p in around.before) else 0.4
        )
    return None


def second_half(phrase: Phrase, around: Surroundings) -> Cost:
    """Words that complete what an earlier one began: "this quarter against …", "apart from X, the others"."""
    if phrase.has("compare") and around.could_be("time") and any(p.has("time") for p in around.before):
        return -0.3
    if phrase.has("others") and any(p.has("exclude", "exclude_after", "not") for p in around.before):
        return -0.5
    wants_number = around.previous.has("cmp", "than", "top", "most", "newest")
    is_a_year = around.could_be("time") and (not around.previous.has("cmp") or around.previous.is_one_of("of_time"))
    return -0.3 if phrase.kind == "number" and wants_number and not is_a_year else None


def noun_or_unit(phrase: Phrase, around: Surroundings) -> Cost:
    """With no number before it, 楼 is a building and not a storey."""
    if not (phrase.has("measure_unit") and phrase.is_chinese and around.could_be("noun")):
        return None
    return None if around.previous.has("number", "how_many") else 0.5


def add_or_added(phrase: Phrase, around: Surroundings) -> Cost:
    if not (phrase.kind == "word" and phrase.has("insert") and around.could_be("date")):
        return None
    return -0.3 if any(p.is_one_of("request") for p in around.before) or around.following.is_one_of("one") else 0.3
