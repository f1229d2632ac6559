"""Text that is meant as it stands, and what lies between words."""

import re
import unicodedata
from bisect import bisect

from core.catalog.model import is_chinese
from core.compiler.grammar import nouns
from core.compiler.lattice import Lattice, Span
from core.compiler.phrase import Phrase

UNKNOWN = 6
QUOTED = re.compile(r"\"([^\"]+)\"|(?<![a-z])'([^']+)'(?![a-z])|「([^」]+)」|《([^》]+)》|【([^】]+)】")
TOKEN = re.compile(r"[\w.+-]+@[\w.-]+|[a-z0-9][a-z0-9_*-]*\d[a-z0-9_*-]*", re.ASCII)
LITERAL_END = re.compile(r"的|[,。;?!]|这[个两三几]|[两三]个字|字样| (?:and|or|in|that|with|this|last) |$")
NEW_VALUE_END = re.compile(r"[,。;?!]|[吧啊呀哈]$| and | please|\.?$")
CLAUSE_END = ",;。?!.\n"
PARTICLES = ("y", "e", "o", "ul", "uz", "ug", "ud")


def add_literals(lattice: Lattice) -> None:
    text = lattice.text
    for match in QUOTED.finditer(text):
        start, end = match.span(match.lastindex or 0)
        _add_literal(lattice, *match.span(), 0.1, (start, end))
        known = [*lattice.vocabulary.find(text[start:end]), *lattice.stored.find(text[start:end].strip())]
        lattice.add_senses(*match.span(), [sense for sense in known if sense.kind == "value"])
    for match in TOKEN.finditer(text):
        if not match[0].isdigit() or len(match[0]) > 6:
            _add_literal(lattice, *match.span(), 0.7)
    for word in lattice.having("becomes", *["to"] * bool(lattice.having("update"))):
        start = word.end + (text[word.end : word.end + 1] == " ")
        stop = NEW_VALUE_END.search(text, start + 1)
        if stop and not QUOTED.match(text, start) and word.text not in "-~":
            tail = text[start : stop.start()]
            _add_literal(lattice, start, stop.start(), 0.8 + (len(tail.split()) if tail.isascii() else 0.8 * len(tail)))
    field_ends = {phrase.end for phrase in lattice.having("field")}
    for word in lattice.having("contains"):
        before = text[: word.start].rstrip(" 里中面边头上")
        is_sure = not word.soft or len(before) < word.start or len(word.text) > 1 or not word.has("has")
        if (
            (len(before) in field_ends and is_sure)
            or (word.is_one_of("mentioning") and any(noun.end == len(before) for noun in lattice.having("noun")))
            or word.marks["contains"] != "anywhere"
            or text[word.start].isascii()
        ):
            start = word.end + (text[word.end : word.end + 1] == " ")
            start += next((len(article) for article in ("a ", "an ") if text.startswith(article, start)), 0)
            stop = LITERAL_END.search(text, start + 1)
            if (
                word.marks["contains"] == "start"
                and word.is_chinese
                and any(p.start == word.start for p in lattice.having("field") if p.end > word.end)
            ):
                continue  # 姓名 is a field, and nobody's surname is 名.
            if stop and stop.start() > start and not text.startswith("the ", start) and not QUOTED.match(text, start):
                cost = (
                    -0.1 if word.is_one_of("mentioning") else 0.3
                )  # What is mentioned is text, whatever else it names.
                _add_literal(lattice, start, _before_grammar(lattice, start, stop.start()), cost)
    for match in re.finditer(r"\b(?:with|has|have) (\w+(?: \w+)?) in (?:the|their|its) ", text):
        if any(phrase.start == match.end() for phrase in lattice.having("field")):
            _add_literal(lattice, *match.span(1), -0.2)
    for word in lattice.having("affix"):
        for start in range(max(word.start - 12, 0), word.start):
            if start in field_ends or not start or text[start - 1 : start] in nouns("literal_opening"):
                _add_literal(lattice, start, word.start, 0.3 + 0.9 * (text[start] in nouns("literal_opening")) * 2)


def _before_grammar(lattice: Lattice, start: int, end: int) -> int:
    """Unquoted search text ends at an emoji, and in English at the next of the grammar's own words."""
    later = [
        word.start - 1
        for word in lattice.having("word")
        if start < word.start < end and lattice.text[word.start - 1] == " "
    ]
    end = min([end, *later])
    while end > start + 1 and not lattice.text[end - 1].isalnum():
        end -= 1
    return end


def _add_literal(lattice: Lattice, start: int, end: int, cost: float, inner: Span | None = None) -> None:
    lattice.add(
        start,
        end,
        cost,
        Phrase(0, 0, lattice.normalised.original(*(inner or (start, end))), "literal", {"quoted": ""} if inner else {}),
    )


def add_gaps(lattice: Lattice) -> None:
    for start, end, tag in lattice.segments:
        if tag in PARTICLES and is_chinese(lattice.text[start:end]) and (start, end) not in lattice.options:
            lattice.add(start, end, 0.3, Phrase(0, 0, "", marks={"filler": ""}, soft=True))
    ends = {end for _, end in lattice.options}
    for start, character in enumerate(lattice.text):
        if not lattice.is_edge(start) and start not in ends:
            continue  # No cover gets here.
        if character in CLAUSE_END or character == "、":
            mark = "and" if character == "、" else "comma"
            lattice.add(start, start + 1, 0, Phrase(0, 0, "", marks={mark: ""}, soft=True))
        elif not character.isalnum() and unicodedata.category(character) != "Sc":
            is_word = (start, start + 1) in lattice.options
            lattice.add(start, start + 1, 0.6 * is_word, Phrase(0, 0, "", marks={"space": ""}, soft=True))
        else:
            end = lattice.edges[bisect(lattice.edges, start)]
            if (start, end) not in lattice.options:
                lattice.add(start, end, UNKNOWN, Phrase(0, 0, "", "unknown"))
