import re

from hypothesis import given
from hypothesis import strategies as st

from core.language.sieve import Sieve

PATTERNS = [r"(?<![a-z(])ab(?!(?:c|[)]))", r"([-/])1\1", r"a(?=(?<!b)b)|周\(", r"[\]a]{2}$", r"(?P<name>c)\ (?<= )1"]
SIEVE = Sieve(PATTERNS)


@given(st.lists(st.sampled_from([*"abc1-/()] 周\ud800", "ab", "-1-", "c 1"]), max_size=6).map("".join))
def test_no_pattern_that_matches_is_held_back(text):
    assert {place for place, pattern in enumerate(PATTERNS) if re.search(pattern, text)} <= {*SIEVE.passed(text)}


def test_the_others_are():
    assert (SIEVE.passed("c 1 -1-"), SIEVE.passed("nothing")) == ([1, 4], [])
