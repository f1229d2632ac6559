from datetime import UTC, datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

import pytest

from core.policy.sql_values import to_raw
from core.sandbox.images import for_database, images
from tests.core.policy.garage import CATALOG


@pytest.mark.parametrize(
    ("kind", "value", "zone", "raw"),
    [
        ("datetime", datetime(2026, 3, 1, 20, 0, 0, 5, UTC), "Asia/Shanghai", "2026-03-02 04:00:00"),
        ("datetime", datetime.max.replace(tzinfo=UTC), "Asia/Shanghai", "9999-12-31 23:59:59"),
        ("datetime", datetime.min.replace(tzinfo=UTC), "America/New_York", "0001-01-01 00:00:00"),
        ("money", float("inf"), "UTC", "inf"),
        ("number", Decimal("Infinity"), "UTC", "Infinity"),
        ("number", Decimal("NaN"), "UTC", "NaN"),
    ],
)
def test_a_value_at_the_end_of_its_range_is_still_shown(kind, value, zone, raw):
    assert to_raw(kind, value, ZoneInfo(zone)) == raw


def test_undo_puts_back_the_last_moment_of_the_calendar_exactly():
    never = datetime.max.replace(tzinfo=UTC)
    row = [
        {"id": 1, "paid": never}.get(name)
        for name, field in CATALOG.entities["jobs"].fields.items()
        if not field.secret
    ]
    image = images(lambda statement: [row], CATALOG, "jobs", [1])[1]
    assert for_database(CATALOG, "jobs", image, "postgresql")["paid"] == never
