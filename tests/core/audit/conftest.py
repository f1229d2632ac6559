from datetime import UTC, datetime, timedelta

import pytest
import sqlalchemy as sa

from core.audit import log
from core.audit.signing import Signer
from core.audit.verify import stored_log, verify

START = datetime(2026, 1, 1, tzinfo=UTC)


class Book:
    """An audit log, and what its database's administrator could do to it."""

    def __init__(self, database):
        self.database = database
        self.signer = Signer("a key for tests")
        self.keys = [self.signer.public_key]

    def write(self, day, text="hello", once=None):
        with self.database.transaction() as connection:
            log.record(
                connection, self.signer, START + timedelta(day), f"t{day}", "message", "ann", {"text": text}, once
            )

    def fill(self, days):
        for day in days:
            self.write(day)
            self.seal()

    def seal(self):
        log.seal(self.database, self.signer)

    def verify(self, *checkpoints):
        with stored_log(self.database) as stored:
            return verify(stored, self.keys, checkpoints)

    def sql(self, *statements):
        with self.database.transaction() as connection:
            for statement in statements:
                connection.execute(sa.text(statement))

    def tamper(self, *statements):
        if self.database.engine.dialect.name == "sqlite":
            self.sql("DROP TRIGGER IF EXISTS audit_entry_update", "DROP TRIGGER IF EXISTS audit_entry_delete")
        else:
            self.sql("ALTER TABLE audit_entry DISABLE TRIGGER USER")
        self.sql(*statements)


@pytest.fixture
def book(state):
    return Book(state)
