"""Sends the outbox's mail through an SMTP server."""

import asyncio
import hashlib
import smtplib
import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from email.errors import HeaderParseError
from email.headerregistry import Address
from email.message import EmailMessage
from email.utils import formatdate
from functools import cached_property
from urllib.parse import parse_qs, unquote, urlsplit

from bots.channel import Desk, Envelope, RetryLater, Undeliverable
from cards.card import File
from cards.mail import mail_message
from core.errors import FenfuError

PLATFORM = "mail"
PORTS = {"smtps": 465, "smtp+starttls": 587, "smtp": 25}
SMTP_SECONDS = 20
_EXAMPLE = "It looks like smtps://user:password@host?from=fenfu@example.com, or starts with smtp+starttls or smtp."


@dataclass(frozen=True)
class MailServer:
    scheme: str
    host: str
    port: int
    sender: Address
    user: str
    password: str = field(repr=False)

    @cached_property
    def tls(self) -> ssl.SSLContext:
        """Loading the authorities takes longer than sending a mail."""
        return ssl.create_default_context()


def mail_server(url: str) -> MailServer:
    try:
        parts = urlsplit(url)
        scheme, host, port = parts.scheme, parts.hostname, parts.port or PORTS[parts.scheme]
    except (ValueError, KeyError):
        host = None
    if not host or scheme not in PORTS:
        raise FenfuError(f"FENFU_SMTP_URL is not a mail server's URL. {_EXAMPLE}")
    user, password = unquote(parts.username or ""), unquote(parts.password or "")
    if scheme == "smtp" and password:
        raise FenfuError("FENFU_SMTP_URL would send its password unencrypted. Start it with smtps or smtp+starttls.")
    if password and not (user + password).isascii():  # smtplib would fail at every sign-in.
        raise FenfuError("FENFU_SMTP_URL has a character outside ASCII in its user or password. Use an app password.")
    sender = _address(parse_qs(parts.query).get("from", [user])[0], "Fenfu")
    if sender is None:
        raise FenfuError(f"FENFU_SMTP_URL does not say which address mail comes from. {_EXAMPLE}")
    return MailServer(scheme, host, port, sender, user, password)


class MailCarrier:
    platform = PLATFORM

    def __init__(self, server: MailServer, desk: Desk) -> None:
        self._server = server
        self._desk = desk

    def is_ready(self) -> bool:
        return True

    async def deliver(self, envelope: Envelope) -> None:
        to = _address(envelope.person.email or "") if envelope.person else None
        if to is None:
            raise Undeliverable("The recipient has no usable e-mail address.")
        files = {block.id: await self._desk.file(block.id) for block in envelope.card.blocks if isinstance(block, File)}
        message = await asyncio.to_thread(mail_message, envelope.card, files)
        message["From"], message["To"], message["Date"] = self._server.sender, to, formatdate()
        message["Auto-Submitted"] = "auto-generated"
        message["Message-ID"] = f"<fenfu.{envelope.id}.{_digest(envelope)}@{self._server.sender.domain}>"
        try:
            await asyncio.to_thread(self._send, message)
        except OSError as error:  # Every error of smtplib is one.
            raise _judged(error) from None

    def _send(self, message: EmailMessage) -> None:
        with mail_session(self._server) as session:
            session.send_message(message)


@contextmanager
def mail_session(server: MailServer) -> Iterator[smtplib.SMTP]:
    address = (server.host, server.port, server.sender.domain)
    if server.scheme == "smtps":
        session: smtplib.SMTP = smtplib.SMTP_SSL(*address, timeout=SMTP_SECONDS, context=server.tls)
    else:
        session = smtplib.SMTP(*address, timeout=SMTP_SECONDS)
    with session:
        if server.scheme == "smtp+starttls":
            session.starttls(context=server.tls)
        if server.password:
            session.login(server.user, server.password)
        yield session


def _digest(envelope: Envelope) -> str:
    """The same on every attempt, so that a mail client shows a repeated delivery once."""
    return hashlib.sha256(envelope.card.model_dump_json().encode()).hexdigest()[:16]


def _address(text: str, name: str = "") -> Address | None:
    try:
        address = Address(name, addr_spec=text.strip())
    except (ValueError, IndexError, HeaderParseError):
        return None
    return address if address.domain else None


def _judged(error: OSError) -> FenfuError:
    """A wrong password is worth waiting out, since an admin can mend it; a refused address or message is not."""
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        code = max(code for code, _ in error.recipients.values())
    else:
        code = error.smtp_code if isinstance(error, smtplib.SMTPDataError) else 0
    said = f"The mail server did not take it: {error}"
    return Undeliverable(said) if code >= 500 else RetryLater(said)
