"""A last clause that says what the asker will do with the answer."""

import re

from core.compiler.grammar import nouns
from core.compiler.lattice import Lattice

# Words that could pick rows, or ask for more than the list.
TELLING = (
    *("de", "field", "measure", "value", "time", "duration", "number"),
    *("cmp", "most", "no", "not", "exclude", "export", "chart", "how_many"),
)


def purpose_within(lattice: Lattice, start: int) -> int:
    """Where a purpose that has no comma before it begins in this clause, or -1."""
    return max(lattice.text.rfind(opening, start) for opening in (*nouns("so_that"), *nouns("going_to")))


def is_a_purpose(lattice: Lattice, start: int) -> bool:
    clause = lattice.text[start:].strip(" .!。")
    if any(re.fullmatch(pattern, clause) for pattern in nouns("for_use")):  # 做工资用 asks for no wages.
        return not any(p.start >= start for p in lattice.having("value", "time", "number", "no", "not", "exclude"))
    if not clause.startswith(nouns("so_that")):
        # "I want" may bring in a condition too, so every word after it must be known to be none.
        intending, manner, errand = ("|".join(nouns(kind)) for kind in ("intending", "errand_manner", "errand"))
        if re.fullmatch(f"({intending})({manner})*({errand})({errand}|{manner})*", clause):
            return True
        if re.fullmatch(f"({'|'.join(nouns('going_to'))})({manner})*({errand})({manner})*[^的]{{0,2}}", clause):
            return True
        paperwork, needed = ("|".join(nouns(kind)) for kind in ("paperwork", "needed_for"))
        if not re.fullmatch(f"({intending}|要)({manner})*[发做写].{{0,4}}({paperwork})|.{{0,6}}({needed})", clause):
            return False
    spans = (span for span in lattice.covers()[0][1] if span[0] >= start)
    likeliest = (min(lattice.options[span], key=lambda option: option[0])[1] for span in spans)
    return not any(p.has(*TELLING) and not p.is_verb for p in likeliest)
