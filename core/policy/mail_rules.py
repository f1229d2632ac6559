"""What may leave by mail: to which domains, without which words, and how often."""

import re
import unicodedata
from datetime import datetime, timedelta
from functools import lru_cache
from itertools import islice

import sqlalchemy as sa

from core.catalog.model import Catalog
from core.language.normalise import fold
from core.store import shelves
from core.store.schema import lease

HOUR = timedelta(hours=1)
# Anything but a letter or a digit, and the few letters that look like a stroke or like nothing.
_SEPARATOR = r"[\W_丨丶\u115f\u1160]"


def blocked_word(catalog: Catalog, text: str) -> str | None:
    """The first of the catalog's blocked words that the text holds, however it is spaced, cased or written."""
    if not catalog.blocked_words:
        return None
    plain = _plain(text)
    return next((word for word in catalog.blocked_words if (found := _finder(word)) and found.search(plain)), None)


def letters_of(word: str) -> str:
    return re.sub(_SEPARATOR, "", _plain(word))


def is_allowed_address(catalog: Catalog, address: str) -> bool:
    domain = address.strip().rpartition("@")[2].casefold()
    allowed = [name.casefold().lstrip("@") for name in catalog.mail.domains]
    return not allowed or any(domain == name or domain.endswith(f".{name}") for name in allowed)


def count_mail(
    connection: sa.Connection, per_hour: int, login: str, key: str, now: datetime, mails: int = 1
) -> timedelta | None:
    """None if all these mails may go, else how long until they may. A `key` is counted once, however often it comes.

    A sender has `per_hour` leases, and a mail holds one for an hour. Taking one is atomic, so rivals cannot overrun.
    """
    names = [f"mail:{login}:{place}" for place in range(per_hour)]
    held = sa.select(lease).where(lease.c.name.in_(names), lease.c.expires_at > now)
    taken = {row.name: row for row in connection.execute(held)}
    missing = mails - sum(row.holder == key for row in taken.values())
    free = [name for name in names if name not in taken]
    if missing <= len(free):
        won = (name for name in free if shelves.hold_lease(connection, name, key, now, HOUR.total_seconds()))
        if len(list(islice(won, max(missing, 0)))) >= missing:
            return None
    shelves.give_up_leases(connection, key)
    waits = sorted(row.expires_at - now for row in taken.values() if row.holder != key)
    needed = missing - len(free)
    return waits[needed - 1] if 0 < needed <= len(waits) else HOUR


def _plain(text: str) -> str:
    return unicodedata.normalize("NFD", fold(text))  # An accent becomes a separator.


@lru_cache(maxsize=10_000)
def _finder(word: str) -> re.Pattern[str] | None:
    """A Latin word is not found inside a longer one."""
    if not (letters := letters_of(word)):
        return None
    opening, ending = "(?<![a-z])" * letters[0].isascii(), "(?![a-z])" * letters[-1].isascii()
    return re.compile(opening + f"{_SEPARATOR}*+".join(map(re.escape, letters)) + ending)
