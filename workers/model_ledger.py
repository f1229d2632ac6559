"""The model's ledger in the state database, which all workers share. Every call is audited."""

from datetime import date, timedelta
from typing import TYPE_CHECKING

import sqlalchemy as sa
from pydantic import JsonValue

from cards.card import Card, Text
from core.console.seats import holders
from core.learning.examples import confirmed_examples
from core.plan.steps import Plan
from core.planner.ledger import ModelCall
from core.policy.person import Person
from core.store import jobs, model_usage, sentences, shelves, suggestions
from workers.auditing import record
from workers.telemetry import TRACE

if TYPE_CHECKING:
    from workers.context import Context

SHELF = "model"
NEEDS_AN_ADMIN = ("key", "balance", "cap", "rejected")
LATEST_MARKS = 200
ALERT_SECONDS = 24 * 3600


class StoredLedger:
    def __init__(self, context: "Context") -> None:
        self._context = context

    def spent_today(self) -> int:
        with self._context.database.reading() as connection:
            return model_usage.spent(connection, self._today)

    def record(self, call: ModelCall) -> None:
        context, trace_id = self._context, TRACE.get() or jobs.new_trace_id()
        cause = call.failure and call.failure.cause
        tokens = call.prompt_tokens, call.completion_tokens
        usage = model_usage.Usage(
            self._today, call.model, call.purpose, call.login, 1, int(bool(cause)), *tokens, call.cost
        )
        facts = {name: value for name, value in vars(call).items() if name != "login"} | {"failure": cause}
        admins = holders(context.directory, "admin") if cause in NEEDS_AN_ADMIN else []
        with context.database.transaction() as connection:
            model_usage.add(connection, usage)
            record(context, connection, trace_id, "model_call", call.login or None, facts)
            if admins:
                self._tell(connection, admins, str(cause), trace_id)

    def recall(self, key: str) -> JsonValue:
        with self._context.database.reading() as connection:
            return shelves.recall(connection, SHELF, key, self._context.now())

    def keep(self, key: str, value: JsonValue, life: timedelta) -> None:
        with self._context.database.statement() as connection:
            shelves.keep(connection, SHELF, key, value, self._context.now() + life)

    def confirmed(self, login: str, text: str) -> list[tuple[str, Plan]]:
        with self._context.database.reading() as connection:
            return [(example.text, example.plan) for example in confirmed_examples(connection, login, text)]

    def is_disputed(self, text: str) -> bool:
        with self._context.database.reading() as connection:
            marked = (given.sentence for given in sentences.feedback(connection, LATEST_MARKS))
            return any(sentence.mark == "wrong" and sentence.text.strip() == text for sentence in marked)

    def suggest(self, said: str, means: str, login: str, sentence: str) -> None:
        with self._context.database.statement() as connection:
            suggestions.add(connection, said, means, self._context.now(), logins=[login], sentence=sentence)

    def _tell(self, connection: sa.Connection, admins: list[Person], cause: str, trace_id: str) -> None:
        """Once a day for each cause."""
        context, words = self._context, self._context.words()
        if shelves.hold_lease(connection, f"model:{cause}", jobs.new_trace_id(), context.now(), ALERT_SECONDS):
            blocks = (Text(text=words(f"model.alert.{cause}")), Text(text=words("model.alert.rest"), style="muted"))
            card = Card(title=words("model.alert.title"), language=words.language, tone="failed", blocks=blocks)
            for admin in admins:
                context.post(connection, trace_id).to_person(card, admin)

    @property
    def _today(self) -> date:
        return self._context.catalog.calendar.local(self._context.now()).date()
