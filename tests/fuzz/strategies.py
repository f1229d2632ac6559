"""Seeded, so a failure repeats. FUZZ_ROUNDS=50 runs fifty times as many examples."""

import copy
import os
import random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "1"))
ODDITIES = ("", "\x00", "\ud83d", "\u202e", "９" * 40, "9" * 5000, "nan", "-1", "1e999", "²", "<", "%s", "{{x}}", "../")
ODD_VALUES = (*ODDITIES, None, True, 0, 2**80, 1.5, [], [[]], [None], {}, {"": None})


def fuzzing(examples):
    quiet = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
    return settings(derandomize=True, max_examples=examples * ROUNDS, **quiet)


def soup(pieces, most=10):
    """Pieces that a parser knows reach far more of it than random characters do."""
    piece = st.sampled_from(list(pieces))
    return st.lists(
        st.one_of(piece, piece, piece, st.sampled_from([" ", *ODDITIES]), st.text(max_size=2)), max_size=most
    ).map("".join)


def mutations(document, count):
    """Copies of a JSON object, each with one value removed or replaced by an odd one."""
    chance, places = random.Random(1), list(_places(document))
    for _ in range(count * ROUNDS):
        holder = mutated = copy.deepcopy(document)
        *way, last = chance.choice(places)
        for step in way:
            holder = holder[step]
        if chance.random() < 0.2:
            del holder[last]
        else:
            holder[last] = chance.choice(ODD_VALUES)
        yield mutated


def _places(value, way=()):
    inside = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for step, part in inside:
        yield (*way, step)
        yield from _places(part, (*way, step))
