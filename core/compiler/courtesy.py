"""Thanks and sighs between two questions. They ask for nothing, so the last answer is not given again."""

from core.compiler.grammar import nouns, talk
from core.compiler.lattice import Lattice
from core.compiler.phrase import Phrase

IDLE = ("filler", "comma", "this", "is")
REQUESTS = (
    *("list", "export", "chart", "send", "sort", "direction", "most", "newest", "function", "summary", "share"),
    *("how_many", "how_much", "money", "which", "who", "when", "where", "grouped", "each", "by", "compare", "versus"),
    *("ever", "trend", "narrow", "replace", "reversed", "ungrouped", "update", "delete", "insert", "becomes"),
)


def is_only_courtesy(lattice: Lattice) -> bool:
    cover = lattice.covers()[0][1]
    opening = lattice.likeliest(cover[0])[1] if cover else None
    if lattice.text.startswith(nouns("pausing")) and not lattice.having("time", "number", "duration"):
        said = [lattice.likeliest(span)[1] for span in cover]
        return not any(p.has("noun", "measure", "value", *REQUESTS) and not p.is_verb for p in said)
    if opening is None or opening.kind != "word":
        return False
    said = [phrase for span in cover if not (phrase := lattice.likeliest(span)[1]).has("gap")]
    if any(p.kind not in ("word", "unknown") or p.has(*REQUESTS) or p.is_one_of("elliptical") for p in said):
        return False
    is_felt = any(p.is_one_of("feeling") for p in said[:3])
    return is_felt or (all(map(_is_idle, said)) and any(p.text in talk() for p in said))


def _is_idle(phrase: Phrase) -> bool:
    return phrase.soft and phrase.has(*IDLE)
