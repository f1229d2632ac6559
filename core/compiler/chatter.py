"""English words around a question that only say why it is asked: "for the board pack, …", "Legal is asking …"."""

import re
from functools import cache

from core.compiler.grammar import nouns
from core.compiler.lattice import Lattice, Span

# What could pick rows. Any other word may be passed over, unless it is written as a name.
TELLING = ("value", "time", "duration", "number", "literal", "cmp", "most", "no", "not", "exclude", "export", "chart")
NAME = re.compile(r"(?<=\s)[A-Z][a-z]")
BREAK = r"(?:[,:;.?!]| [-–—])\s"


@cache
def _patterns() -> tuple[re.Pattern[str], ...]:
    busy, lead, occasion, asks = (
        "|".join(map(re.escape, sorted(nouns(kind), key=len, reverse=True)))
        for kind in ("busy_with", "for_an_occasion", "occasion_noun", "passing_on")
    )
    purpose = rf"(?:{lead}) (?:[a-z'-]+ ){{0,3}}(?P<occasion>{occasion})"
    return (
        re.compile(rf"^(?:{busy}) [a-z' -]{{1,60}}?{BREAK}"),
        re.compile(rf"^{purpose}{BREAK}"),
        re.compile(rf"(?:{BREAK}| ){purpose}[.?! ]*$"),
        re.compile(rf"^(?P<occasion>(?:the |my |our )?[a-z]+) (?:{asks})[,:]? "),
    )


def find_chatter(lattice: Lattice) -> Span | None:
    cover = lattice.covers()[0][1]
    for found in filter(None, (pattern.search(lattice.text) for pattern in _patterns())):
        start, end = found.span()
        inside = [min(lattice.options[s], key=lambda option: option[0])[1] for s in cover if start <= s[0] < end]
        occasion = found.span("occasion") if "occasion" in found.re.groupindex else (0, 0)
        is_held = any(p.has("noun", "field") and not p.is_verb and occasion[0] <= p.start < occasion[1] for p in inside)
        is_telling = any(p.has(*TELLING) for p in inside) or NAME.search(lattice.normalised.original(start, end))
        if not is_held and not is_telling:
            return start, end
    return None
