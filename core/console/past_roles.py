"""The roles under which each person has spoken. What they said in a wider role stays guarded after they leave it."""

from collections.abc import Mapping
from datetime import date

import sqlalchemy as sa

from core.store import console

DOCUMENT = "past_roles"


def note(connection: sa.Connection, last_days: Mapping[tuple[str, str], date]) -> None:
    """By login and role. The caller holds the index's turn."""
    stored: dict[str, dict[str, str]] = (console.read(connection, DOCUMENT) or {}) if last_days else {}
    news = {
        (login, role): day for (login, role), day in last_days.items() if str(day) > stored.get(login, {}).get(role, "")
    }
    for (login, role), day in news.items():
        stored.setdefault(login, {})[role] = str(day)
    if news:
        console.write(connection, DOCUMENT, stored)


def since(connection: sa.Connection, day: date) -> dict[str, set[str]]:
    stored: dict[str, dict[str, str]] = console.read(connection, DOCUMENT) or {}
    return {login: {role for role, last in roles.items() if last >= str(day)} for login, roles in stored.items()}
