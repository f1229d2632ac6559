import pytest

from cards.formats import formatted


@pytest.mark.parametrize(
    ("kind", "raw", "text"),
    [
        ("money", "1280000", "1,280,000.00"),
        ("money", "2.675", "2.68"),
        ("money", "0.0042", "0.0042"),
        ("money", "138****", "138****"),
        ("number", 1234.5678, "1,234.57"),
        ("number", -0.00001, "0"),
        ("integer", 1000, "1,000"),
        ("percent", 0.12345, "12.3%"),
        ("percent", 0.0004, "0.04%"),
        ("datetime", "2026-06-17 10:00:59", "2026-06-17 10:00"),
        ("text", "00123", "00123"),
        ("integer", None, "—"),
    ],
)
def test_a_value_as_people_read_it(kind, raw, text):
    assert formatted(kind, raw) == text
