import pytest

from tests.chaos import faults
from tests.chaos.run import chaos


@pytest.mark.parametrize("production", [True, False], ids=["production", "embedded"])
async def test_each_fault_once_loses_nothing_and_repeats_no_change(production):
    kinds = faults.PRODUCTION if production else faults.EMBEDDED
    report = await chaos(production, errands=8 * len(kinds), fault_count=len(kinds), seed=1, seconds_a_fault=3)
    assert report.broken == [], report.log
    assert report.endings["done"]
