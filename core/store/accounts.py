"""Who is who on each platform, and what each person prefers."""

from datetime import datetime

import sqlalchemy as sa

from core.messages import Sender
from core.store.database import insert_if_new, upsert
from core.store.schema import account, preference

_LOGIN = sa.select(account.c.login).where(
    account.c.platform == sa.bindparam("platform"),
    account.c.tenant == sa.bindparam("tenant"),
    account.c.user_id == sa.bindparam("user"),
    account.c.checked_at > sa.bindparam("since"),
)
_PREFERENCES = sa.select(preference.c.setting, preference.c.value).filter_by(login=sa.bindparam("login"))


def login_of(connection: sa.Connection, sender: Sender, checked_since: datetime) -> str | None:
    ids = {"platform": sender.platform, "tenant": sender.tenant, "user": sender.user}
    login: str | None = connection.scalar(_LOGIN, {**ids, "since": checked_since})
    return login


def link(connection: sa.Connection, sender: Sender, login: str, now: datetime) -> None:
    ids = {"platform": sender.platform, "tenant": sender.tenant, "user_id": sender.user}
    upsert(connection, account, **ids, login=login, checked_at=now)


def unlink(connection: sa.Connection, sender: Sender) -> None:
    connection.execute(account.delete().filter_by(platform=sender.platform, tenant=sender.tenant, user_id=sender.user))


def user_ids(connection: sa.Connection, login: str) -> dict[str, str]:
    """Their id on each platform that they have written from, the most recent first."""
    seen = sa.select(account.c.platform, account.c.user_id).filter_by(login=login)
    ids: dict[str, str] = {}
    for platform, user_id in connection.execute(seen.order_by(account.c.checked_at.desc())):
        ids.setdefault(platform, user_id)
    return ids


def preferences(connection: sa.Connection, login: str) -> dict[str, str | None]:
    """None for a setting that they were offered and left as the organisation has it."""
    return dict(connection.execute(_PREFERENCES, {"login": login}).all())


def prefer(connection: sa.Connection, login: str, setting: str, value: str) -> None:
    upsert(connection, preference, login=login, setting=setting, value=value)


def offer(connection: sa.Connection, login: str, setting: str) -> None:
    insert_if_new(connection, preference, {"login": login, "setting": setting})
