"""Takes one platform's cards from the outbox and hands them to its channel."""

import asyncio
import logging
from contextlib import suppress
from datetime import timedelta
from typing import Protocol

import sqlalchemy as sa

from bots.channel import Envelope, NoRoute, RetryLater, Undeliverable
from cards.notices import failure_card
from core.back_off import back_off
from core.store import jobs, outbox
from core.store.database import utc_now
from core.store.outbox import Row, State
from workers.context import Application
from workers.loop import off_loop
from workers.post import MAILED_BY, Letter
from workers.telemetry import CARD_SECONDS, tracing

log = logging.getLogger(__name__)

AT_ONCE = 16  # Lanes; within one, cards go one by one.
POLL_SECONDS = 0.5
RENEW_SECONDS = 2
DELIVERY_SECONDS = 120
FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 0.5, 120
STOP_SECONDS = 5
CRASHES_ALLOWED = 3
RETRY_FOR = timedelta(days=1)
HOLD_FOR = timedelta(days=3)
HOLD_PAUSE = timedelta(minutes=10)


class Carrier(Protocol):
    """The part of a `Channel` that sends."""

    platform: str

    def is_ready(self) -> bool: ...

    async def deliver(self, envelope: Envelope) -> str | None: ...


class Courier:
    """Built on the event loop. `ring` may be called from any thread."""

    def __init__(self, application: Application, carrier: Carrier) -> None:
        self._application = application
        self._database = application.database
        self._carrier = carrier
        self._loop = asyncio.get_running_loop()
        self._bell = asyncio.Event()
        self._carrying: set[asyncio.Task[None]] = set()
        self._sent: list[tuple[Row, str | None]] = []  # With their handles, until the outbox has been told.
        self._stopping = False
        self._failing = False  # An outage is logged once, not at every poll.

    def ring(self) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            self._loop.call_soon_threadsafe(self._bell.set)

    def stop(self) -> None:
        self._stopping = True
        self._bell.set()

    async def run(self) -> None:
        while not self._stopping:
            self._bell.clear()
            await self._take(AT_ONCE - len(self._carrying) if self._carrier.is_ready() else 0)
            poll = self._loop.call_later(POLL_SECONDS, self._bell.set)
            await self._bell.wait()
            poll.cancel()
        if self._carrying:
            await asyncio.wait(self._carrying, timeout=STOP_SECONDS)
        for task in self._carrying:
            task.cancel()
        await self._take(0)

    async def _take(self, most: int) -> None:
        """One visit to the outbox records what has been sent, which frees those lanes, and takes what is next."""
        sent, self._sent = self._sent, []

        def visit(connection: sa.Connection) -> list[Row]:
            for row, handle in sent:
                outbox.settle(connection, row, "sent", utc_now(), handle)
            return outbox.claim(connection, self._carrier.platform, utc_now(), most) if most else []

        try:
            rows = await off_loop(self._database.statement, visit) if sent or most else []
        except sa.exc.SQLAlchemyError as error:
            if not self._failing:
                log.warning("The outbox cannot be read (%s). Cards wait until it can.", type(error).__name__)
            self._failing = True
            self._sent += sent
            return
        if sent or most:
            self._failing = False
        for row in rows:
            task = asyncio.create_task(self._carry(row))
            self._carrying.add(task)
            task.add_done_callback(self._carried)

    def _carried(self, task: asyncio.Task[None]) -> None:
        self._carrying.discard(task)
        self._bell.set()
        if not task.cancelled() and (error := task.exception()):
            log.error("A delivery could not be recorded, and will be tried again", exc_info=error)

    async def _carry(self, row: Row) -> None:
        age = utc_now() - row.created_at
        backoff = back_off(row.attempt, FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS)
        try:
            with tracing(row.trace_id):
                handle = await self._deliver_under_lease(row)
        except NoRoute as error:
            await (self._put_off(row, "held", HOLD_PAUSE, error) if age < HOLD_FOR else self._give_up(row, error))
        except (RetryLater, TimeoutError, sa.exc.OperationalError) as error:
            pause = timedelta(seconds=getattr(error, "seconds", None) or backoff)
            await (self._put_off(row, "open", pause, error) if age < RETRY_FOR else self._give_up(row, error))
        except Undeliverable as error:
            await self._give_up(row, error)
        except Exception as error:
            log.exception("trace=%s Sending to %s failed", row.trace_id, row.platform)
            may_retry = row.attempt < CRASHES_ALLOWED
            pause = timedelta(seconds=backoff)
            await (self._put_off(row, "open", pause, error) if may_retry else self._give_up(row, error))
        else:
            CARD_SECONDS.labels(row.platform).observe((utc_now() - row.created_at).total_seconds())
            self._sent.append((row, handle))

    async def _deliver_under_lease(self, row: Row) -> str | None:
        delivery = asyncio.create_task(asyncio.wait_for(self._deliver(row), DELIVERY_SECONDS))
        try:
            while not (await asyncio.wait([delivery], timeout=RENEW_SECONDS))[0]:
                with suppress(sa.exc.SQLAlchemyError):
                    await off_loop(self._database.statement, lambda c: outbox.renew(c, row, utc_now()))
            return delivery.result()
        finally:
            delivery.cancel()

    async def _deliver(self, row: Row) -> str | None:
        replaces = None
        if earlier := row.redraws:
            replaces = await off_loop(self._database.reading, lambda c: outbox.handle_of(c, earlier))
            if replaces is None:  # That copy cannot be redrawn; it catches up at its next click.
                return None
        return await self._carrier.deliver(Envelope(id=row.id, replaces=replaces, attempt=row.attempt, **row.letter))

    async def _put_off(self, row: Row, state: State, pause: timedelta, why: Exception) -> None:
        log.info("trace=%s A card for %s waits: %s", row.trace_id, row.platform, why or type(why).__name__)
        await off_loop(self._database.statement, lambda c: outbox.settle(c, row, state, utc_now() + pause))
        self._loop.call_later(pause.total_seconds(), self._bell.set)

    async def _give_up(self, row: Row, why: Exception) -> None:
        log.error("trace=%s A card for %s will not be delivered: %s", row.trace_id, row.platform, why)
        await off_loop(self._database.transaction, lambda connection: self._fail(connection, row))

    def _fail(self, connection: sa.Connection, row: Row) -> None:
        """Someone who is waiting for this reply is told, if a plainer card can reach them."""
        outbox.settle(connection, row, "failed", utc_now())
        letter = Letter.model_validate(row.letter)
        if row.subject and row.subject.startswith(MAILED_BY) and letter.person:
            people = {"sender": row.subject.removeprefix(MAILED_BY), "recipient": letter.person.login}
            mail = letter.card.model_dump(include={"title", "language"})
            jobs.enqueue(connection, "bounce", people | mail, trace_id=row.trace_id)
        if letter.answers and letter.card.tone != "failed":
            words = self._application.context().words(letter.card.language)
            apology = letter.model_copy(update={"card": failure_card(words, row.trace_id, "undelivered")})
            outbox.add(connection, row.platform, row.lane, apology.model_dump(mode="json"), row.trace_id)
