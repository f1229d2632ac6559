"""The one way to the model. It hides numbers, counts tokens, and keeps a slow model from holding anyone else up."""

import hashlib
import logging
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta

from core.catalog.model import Catalog
from core.planner.client import Client, Message, Schema, Spent
from core.planner.endpoint import Endpoint, ModelFailure, estimated_tokens
from core.planner.ledger import Ledger, ModelCall
from core.planner.placeholders import Placeholders
from core.planner.transport import send
from core.policy.mail_rules import blocked_word

log = logging.getLogger(__name__)

FAILURES_BEFORE_PAUSE = 3
PAUSE = timedelta(seconds=60)
PAUSED = "paused"


class Withheld(Exception):
    """Generated text that may not be shown. `why` is "blocked", "flagged" or "unchecked"."""

    def __init__(self, why: str) -> None:
        super().__init__(why)
        self.why = why


class Model:
    """One for each process."""

    def __init__(self, endpoint: Endpoint) -> None:
        self.endpoint = endpoint
        self.client = Client(endpoint)
        self._places = threading.Semaphore(endpoint.concurrency)
        self._failures = 0

    @contextmanager
    def session(self, catalog: Catalog, ledger: Ledger, login: str, hidden: Placeholders) -> Iterator["Session"]:
        """All the calls for one message. Waiting for a place would hold a worker's thread, so nobody waits."""
        if ledger.recall(PAUSED):
            raise ModelFailure("paused", "The model is left alone for a minute after it has failed.")
        if not self._places.acquire(blocking=False):
            log.warning("A message went without the model, which is busy. See FENFU_LLM_CONCURRENCY.")
            raise ModelFailure("busy", "The model is busy with other messages.")
        try:
            yield Session(self, catalog, ledger, login, hidden)
        finally:
            self._places.release()

    def note(self, failure: ModelFailure | None, ledger: Ledger) -> None:
        """The count stays up through a pause, so one more failure after it starts the next."""
        if failure is None:
            self._failures = 0
            return
        log.warning("The model failed. %s", failure)
        self._failures += failure.cause in ("down", "slow")
        if failure.cause in ("key", "balance") or (
            failure.cause in ("down", "slow") and self._failures >= FAILURES_BEFORE_PAUSE
        ):
            ledger.keep(PAUSED, failure.cause, PAUSE)


class Session:
    def __init__(self, model: Model, catalog: Catalog, ledger: Ledger, login: str, hidden: Placeholders) -> None:
        self.endpoint = model.endpoint
        self.hidden = hidden
        self.deadline = time.monotonic() + model.endpoint.seconds
        self._model = model
        self._catalog = catalog
        self._ledger = ledger
        self._login = login

    def ask(self, purpose: str, messages: Sequence[Message], schema: Schema | None = None) -> str:
        """The reply still holds its placeholders. Raises `ModelFailure`."""
        sent = [message | {"content": self.hidden.hide(message["content"])} for message in messages]
        prompt = "\n".join(message["content"] for message in sent)
        spent, started, failure = Spent(), time.monotonic(), None
        try:
            if self._ledger.spent_today() + estimated_tokens(prompt) > self.endpoint.daily_tokens:
                raise ModelFailure("cap", "Today's tokens are used up (FENFU_LLM_DAILY_TOKENS).")
            return self._model.client.complete(sent, schema, self.deadline, spent)
        except ModelFailure as failed:
            failure = failed
            raise
        finally:
            self._model.note(failure, self._ledger)
            call = ModelCall(
                model=self.endpoint.model,
                purpose=purpose,
                login=self._login,
                digest=hashlib.sha256(prompt.encode(errors="replace")).hexdigest()[:16],
                cost=self.endpoint.cost(spent.prompt_tokens, spent.completion_tokens),
                seconds=round(time.monotonic() - started, 2),
                failure=failure,
                **vars(spent),
            )
            self._ledger.record(call)

    def vetted(self, text: str) -> str:
        """Generated text as people may read it, or `Withheld`."""
        if blocked_word(self._catalog, text):
            raise Withheld("blocked")
        if self.endpoint.moderation_url and self._is_flagged(self.endpoint.moderation_url, self.hidden.hide(text)):
            raise Withheld("flagged")
        return self.hidden.restore(text)

    def _is_flagged(self, url: str, text: str) -> bool:
        try:
            reply = send("POST", url, self.deadline, self.endpoint.moderation_key, json={"input": text})
        except (TimeoutError, ConnectionError):
            reply = None
        match reply and reply.status == 200 and reply.json:
            case {"results": [{"flagged": bool(flagged)}]}:
                return flagged
        log.warning("FENFU_LLM_MODERATION_URL gave no verdict, so generated text was withheld.")
        raise Withheld("unchecked")
