"""How long to wait before trying again."""

from math import inf

MOST_DOUBLINGS = 30  # Past any longest pause. A count that grows all through an outage would overflow a float.


def back_off(failures_before: int, first: float = 1, longest: float = inf) -> float:
    """In seconds: `first` after the first failure, and twice as long after each further one."""
    return min(first * 2.0 ** min(failures_before, MOST_DOUBLINGS), longest)
