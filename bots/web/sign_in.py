"""Signed links, and the sessions that they start."""

import base64
import hmac
import secrets
import time
from datetime import timedelta

import sqlalchemy as sa
from cryptography.fernet import Fernet, InvalidToken

from core.audit import log
from core.audit.signing import signer_for
from core.store import jobs, shelves, web_chat
from core.store.database import Database, utc_now
from core.store.schema import kept

LINK_LIFE = timedelta(hours=24)
SESSION_LIFE = timedelta(days=14)


def sign_in_link(
    signing_key: str, base_url: str, login: str, to_console: bool = False, life: timedelta = LINK_LIFE
) -> str:
    """The token is in the fragment, which reaches no proxy's log and which no link preview can use up."""
    # A shorter life is an earlier birth.
    token = _links(signing_key).encrypt_at_time(login.encode(), int(time.time() - (LINK_LIFE - life).total_seconds()))
    return f"{base_url.rstrip('/')}/{'admin' if to_console else ''}#sign-in={token.decode().rstrip('=')}"


def end_sessions_of(connection: sa.Connection, login: str) -> int:
    """How many there were."""
    is_session = kept.c.shelf == "web.session"
    sessions = connection.execute(sa.select(kept.c.key, kept.c.value).where(is_session))
    theirs = [key for key, owner in sessions if str(owner).casefold() == login.casefold()]
    return connection.execute(kept.delete().where(is_session, kept.c.key.in_(theirs))).rowcount


class Sessions:
    """Blocking. Only a keyed hash of a session is stored, so a new signing key signs everyone out."""

    def __init__(self, database: Database, signing_key: str) -> None:
        self._database = database
        self._key = signing_key

    def start(self, token: str) -> str | None:
        """A new session, if the link is genuine, fresh and unused."""
        try:
            # Several spellings decode to one token; each must count as the same link.
            raw = base64.urlsafe_b64decode(token + "==")
            login = _links(self._key).decrypt(base64.urlsafe_b64encode(raw), int(LINK_LIFE.total_seconds())).decode()
        except (InvalidToken, ValueError):
            return None
        session = secrets.token_urlsafe(32)
        with self._database.transaction() as connection:
            if not web_chat.use_once(connection, "web.link", self._hashed(raw.hex()), 2 * LINK_LIFE):
                return None
            shelves.keep(connection, "web.session", self._hashed(session), login, utc_now() + SESSION_LIFE)
            log.record(connection, signer_for(self._key), utc_now(), jobs.new_trace_id(), "sign_in", login, {})
        return session

    def login_of(self, session: str) -> str | None:
        with self._database.reading() as connection:
            login = shelves.recall(connection, "web.session", self._hashed(session), utc_now())
        return login if isinstance(login, str) else None

    def end(self, session: str) -> None:
        if self.login_of(session):
            with self._database.statement() as connection:
                shelves.keep(connection, "web.session", self._hashed(session), None, utc_now())

    def _hashed(self, secret: str) -> str:
        return hmac.digest(self._key.encode(), secret.encode(errors="replace"), "sha256").hex()


def _links(signing_key: str) -> Fernet:
    return Fernet(base64.urlsafe_b64encode(hmac.digest(signing_key.encode(), b"web sign-in link", "sha256")))
