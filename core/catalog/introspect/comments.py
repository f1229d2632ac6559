"""A comment taken apart: the name it starts with, its unit, and its list of codes."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import pairwise

import rjieba

from core.catalog.introspect.conventions import listed, suggests
from core.catalog.model import is_chinese

LONGEST_COMMENT = 1000
HAN = "一-鿿"
GAP = r"\s,;、|/(\[{【:。"
NUMBER = rf"(?:(?<![^{GAP}])-)?\d{{1,9}}"
WORD = r"[A-Za-z][A-Za-z0-9_]*|\d+[A-Za-z]\w*"
SIGN = r"\s*(?:-+>|=>|→|—+|–|--|[=:\-]|代表|表示|为|(?<=\s)(?:for|means|if|when|is)\s)\s*"
# What may come before a code, the code, and what parts it from its label. The plainest styles come first.
CODE_FIRST = [
    (rf"(?<![^{GAP}])", rf"{NUMBER}|{WORD}", SIGN),
    (rf"(?<![^{GAP}])", NUMBER, rf"(?:{SIGN}|[.、,)\]】]\s*(?!\d)|\s+|(?=[{HAN}(]))"),
    (r"(?<![A-Za-z\d.])", NUMBER, rf"(?:{SIGN}|[.、)\]】]\s*(?!\d)|\s*(?=[{HAN}]))"),
    (r"(?<![A-Za-z\d_])", rf"{WORD}|{NUMBER}", rf"(?:{SIGN}|[.、)\]】]?\s*(?=[{HAN}(]))"),
    (rf"(?<![^{GAP}])", r"[A-Z]{1,4}\d?", r"[)\]]?\s+"),
    (rf"(?:(?<![^{GAP}.])|(?<=[{HAN}]))", NUMBER, rf"(?:{SIGN}|(?=[A-Za-z{HAN}]))"),
]
LABEL_FIRST = re.compile(
    rf"(?P<label>[{HAN}][{HAN}A-Za-z]*|[A-Za-z][A-Za-z ]*?)\s*(?:[(\[=:\-为]|->)?\s*(?<![A-Za-z])"
    rf"(?P<code>-?\d+|(?<![A-Za-z] )(?:{WORD}))[)\]]?(?=[\s,;、|/)\]。]|$)"
)
NAME_ENDS = re.compile(
    rf"[(\[{{【<:,;。|=@#\n]|\.(?:\s|$)|\s[-–—/]+\s|[-–—]+>|--|——|(?<=[{HAN}])[\s/\-]+(?!(?i:id)\b)|(?<=ID)\s"
)
RANGE = re.compile(rf"(?<=[{HAN}]{{2}})\d+[-~到至]\d+[分星级]?$")
SCALE = re.compile(r"\d[-~到至]\d+[分星]|\d[分星]及?以[上下]")
SENTENCE = re.compile(
    r"\b(the|which|that|when|whether|if|who|where|this|was|were|are|for|each|one row|how|references|fk|see|null)\b"
    r"|^(in|per|as|to|from|e|optional|nullable|required|unique|default|deprecated|unused|true|yes|y/n)\b"
    r"|^(utc|local time|iso|yyyy)\b"
)


@dataclass(frozen=True)
class CodeList:
    labels: dict[str, str]
    start: int


def tidy(comment: str) -> str:
    return re.sub(
        r"(?<=[a-z]{2})['’]s\b|['\"`‘’“”]", "", unicodedata.normalize("NFKC", comment[:LONGEST_COMMENT])
    ).strip()


def is_a_scale(comment: str) -> bool:
    """1到5星 and 60分以上 speak of stretches of a number, and name no codes."""
    return bool(SCALE.search(comment))


def code_list(comment: str, stored: Collection[str], whole_numbers: bool) -> CodeList | None:
    """Of all the ways to read a list in the comment, the one that explains most of the stored values."""
    if whole_numbers and is_a_scale(comment):
        return None
    spelling = {value.lower(): value for value in stored}
    if whole_numbers:
        spelling |= {value.zfill(width): value for value in stored for width in (2, 3)}
    best, best_score = None, (0, False, 0, False)
    for found in _readings(comment):
        labels = {spelling.get(code.lower(), code): label for code, label in found.labels.items()}
        if whole_numbers:
            if not all(re.fullmatch(r"-?\d+", code) for code in labels):
                continue
            labels = {str(int(code)): label for code, label in labels.items()}
        explained = sum(value in labels for value in stored)
        lone = len(labels) == 1 and (len(stored) > 2 or not set(labels) <= {"0", "1", "Y", "N"})
        # A lone code may be one that no row has yet: "1 = deleted".
        if lone or (2 * explained < len(stored) and (len(labels) > 1 or len(stored) > 1)):
            continue
        alike = len({code.lstrip("-").isdigit() for code in labels}) == 1
        run = _run(labels) if alike else 0
        if (score := (explained + 1, alike, run, len(labels) > 1)) > best_score:
            best, best_score = CodeList(labels, found.start), score
    return best


def _run(codes: Collection[str]) -> int:
    """How many numbers follow the one before. Where styles are mixed, the fullest reading has most."""
    numbers = [int(code) for code in codes if code.lstrip("-").isdigit()]
    return sum(later == earlier + 1 for earlier, later in pairwise(numbers))


def _readings(comment: str) -> Iterator[CodeList]:
    for before, code, between in CODE_FIRST:
        marker = f"{before}(?:{code}){between}"
        item = re.compile(rf"{before}(?P<code>{code}){between}(?P<label>.+?)(?={marker}|$)", re.DOTALL)
        # "status: 1=open" starts with what looks like a code, so try again from after it.
        first = re.match(rf"[^:=]*?{before}(?:{WORD})\s*[:\-]", comment)
        for start in (first.end(), 0) if first else (0,):
            yield from _listed(list(item.finditer(comment, start)))
    heading = re.match(r"[^:(\s,]*[:(\s,]", comment)
    for start in (heading.end(), 0) if heading else (0,):
        matches = list(LABEL_FIRST.finditer(comment, start))
        if len(matches) > 1:
            yield from _listed(matches)


def _listed(matches: list[re.Match[str]]) -> Iterator[CodeList]:
    labels: dict[str, str] = {}
    for match in matches:
        label = _label(match["label"])
        if label and not re.fullmatch(r"[\d\W]+|([到至~]|to ?)(\d.*)?", label):
            labels.setdefault(match["code"], label)
    if labels:
        yield CodeList(labels, matches[0].start())


def _label(text: str) -> str:
    text = re.sub(r"(?<=\S)\s*\([^()]*\)", "", text.strip()).lstrip("([【 ")
    text = re.split(rf"[,;。|()\[\]{{}}【】\n]|\.(?:\s|$)|(?<=[{HAN}])\s+(?=[{HAN}])|(?<=.)默认", text)[0]
    return re.sub(r"\s+(or|and)$", "", text.strip(" 、/:-.\t\r"))


def names_in(comment: str) -> list[str]:
    """A comment that is a sentence gives no name."""
    head, *rest = NAME_ENDS.split(comment.strip(" ([【"), maxsplit=1)
    head = re.sub(r"^(the|an?) ", "", head.strip(" .-、"), flags=re.IGNORECASE)
    if is_chinese(head):
        head = re.sub(r"^(用于)?(存储|存放|保存|记录(?=.{4}))|(?<=..)单位为.*$|(?<![目标])的", "", head)
        head = RANGE.sub("", head)
        translation = re.fullmatch(r"\s*([A-Z]?[a-z]+(?: [A-Za-z]+){0,3})\)?", rest[0]) if rest else None
        english = [translation[1].lower()] if translation and not unit_of(translation[1]) else []
        return (
            [head.replace(" ", ""), *_other_name(head, comment), *english]
            if len(head) <= 14 and not unit_of(head)
            else []
        )
    start, _, unit = head.rpartition(" in ")
    head = start if start and unit_of(unit) else head
    if not re.search(r"[^\W\d]", head) or len(head.split()) > 4 or unit_of(head) or SENTENCE.search(head.lower()):
        return []
    return [" ".join(word if word.isupper() and len(word) < 5 else word.lower() for word in head.split())]


def _other_name(name: str, comment: str) -> list[str]:
    """Brackets hold a second name when it ends as the first does, as in 车辆编号(车号), and otherwise a remark."""
    other = bracketed(comment)
    is_alike = re.fullmatch(f"[{HAN}]{{2,6}}", other) and other[-1] == name[-1:] and not unit_of(other)
    return [other] if is_alike and not re.match("[不含非仅按即同关对]", other) else []


def second_name(comment: str) -> list[str]:
    """A lone noun in brackets after a table's or a link's name: 门店(网点)."""
    found = re.match(rf"[{HAN}]+\(([{HAN}]{{2,4}})\)", comment)
    is_a_noun = found and [tag for _, tag in rjieba.tag(found[1])] == ["n"] and not suggests(found[1], "table_sort")
    return [found[1]] if found and is_a_noun else []


def bracketed(comment: str) -> str:
    found = re.search(r"[(\[【]([^()\[\]【】]*)", comment)
    return found[1].strip() if found else ""


def unit_in(comment: str) -> str | None:
    places = re.findall(
        rf"(?:[(\[【,;:/]|单位[为是:]?|\bin\b|(?<=[{HAN}])\s|以)\s*([^\s()\[\]【】,;:/。.]+?)(?=为单位|[\s()\]】,;/。.]|$)",
        comment,
    )
    places.append(comment.strip())
    return next(filter(None, (unit_of(re.sub(r"^单位[为是]?|^人民币(?=.)", "", place)) for place in places)), None)


def unit_of(word: str) -> str | None:
    return word if any(word.lower() in listed(kind) for kind in ("currencies", "hundredths", "units")) else None
