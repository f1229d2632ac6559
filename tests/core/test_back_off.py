import pytest

from core.back_off import back_off


@pytest.mark.parametrize(("failures_before", "seconds"), [(0, 0.5), (1, 1), (3, 4), (7, 60), (100_000, 60)])
def test_a_pause_doubles_up_to_the_longest(failures_before, seconds):
    assert back_off(failures_before, first=0.5, longest=60) == seconds
