"""How long an HTTP service asks to be left alone."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

LONGEST = 3600.0


def retry_after(headers: Mapping[str, str]) -> float | None:
    """In seconds. `headers` ignore case, as those of httpx do."""
    for name, per_second in (("retry-after-ms", 1000), ("retry-after", 1)):
        if (said := headers.get(name, "")).replace(".", "", 1).isdecimal():
            return min(float(said) / per_second, LONGEST)
    with suppress(ValueError, TypeError):
        seconds = (parsedate_to_datetime(headers.get("retry-after", "")) - datetime.now(UTC)).total_seconds()
        return min(max(seconds, 0), LONGEST)
    return None
