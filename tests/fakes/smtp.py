"""A mail server on loopback: aiosmtpd, which enforces SMTP's line length and its order of commands."""

import email
import email.policy
from contextlib import contextmanager

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.services import free_port

USER, PASSWORD = "fenfu@example.com", "p@ss/word"


class FakeSmtp:
    """`refusals` are the replies to give to the next RCPT commands."""

    def __init__(self):
        self.port, self.refusals, self.received = free_port(), [], []

    async def handle_RCPT(self, server, session, envelope, address, options):
        if self.refusals:
            return self.refusals.pop(0)
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.received.append(
            (envelope.rcpt_tos, email.message_from_bytes(envelope.content, policy=email.policy.default))
        )
        return "250 OK"


@contextmanager
def smtp_server(**options):
    def authenticate(server, session, envelope, mechanism, given):
        return AuthResult(success=(given.login, given.password) == (USER.encode(), PASSWORD.encode()), handled=False)

    fake = FakeSmtp()
    controller = Controller(
        fake, "127.0.0.1", fake.port, server_hostname="fake", ready_timeout=60, authenticator=authenticate, **options
    )
    controller.start()
    try:
        yield fake
    finally:
        controller.stop()
