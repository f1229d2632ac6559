"""What `fenfu serve` and `fenfu worker` have in common."""

import gc
import logging
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

from core.audit.log import SEAL_SECONDS, seal
from core.audit.signing import signer_for
from core.catalog.model import Catalog
from core.sandbox.source import Source
from core.store.database import Database, Wake, utc_now
from fenfu.assistant import aids_of
from fenfu.models import use_models
from fenfu.platforms import Platform
from fenfu.settings import Settings, revealed, signing_key
from workers.broker import QUEUES, celery_app, working
from workers.context import Application, Context
from workers.limiter import Limiter
from workers.loop import repeating
from workers.registry import load_handlers
from workers.relay import Relay
from workers.runner import RENEW_SECONDS, Runner
from workers.sweeper import SWEEP_SECONDS, Sweeper

log = logging.getLogger(__name__)

WORKER_THREADS = 4
YOUNG_OBJECTS = 20_000  # Python's 700 has it collect garbage many times in each message.


class Process:
    def __init__(self, settings: Settings, platforms: Sequence[Platform]) -> None:
        load_handlers()
        use_models(settings)
        self._settings = settings
        self._aids = aids_of(settings)
        self._limiter = Limiter(revealed(settings.redis_url))
        self._signer = signer_for(signing_key(settings))
        self._platforms = {platform.name: platform for platform in platforms}
        self._source = Source(settings.source_url.get_secret_value(), revealed(settings.replica_url))
        self.database = Database(settings.database_url.get_secret_value())
        self.application = Application(self.database, self._context)
        self._runner = Runner(self.application)
        self._celery = celery_app(revealed(settings.redis_url), self._runner.run)
        self.relay = Relay(self._celery, revealed(settings.redis_url))
        self.relay.listeners.append(self._hear)
        self.database.listeners.append(self.relay.tell)

    @contextmanager
    def running(self, sends_cards: bool = True) -> Iterator[None]:
        gc.freeze()  # What has been imported stays, so no collection need look through it.
        gc.set_threshold(YOUNG_OBJECTS)
        sweeper = Sweeper(self.application)
        with ExitStack() as stack:
            stack.callback(self.database.close)
            stack.callback(self._source.close)
            stack.enter_context(self.relay.running(*(("catalog", "outbox") if sends_cards else ("catalog",))))
            stack.enter_context(repeating("The sweeper", SWEEP_SECONDS, lambda: sweeper.sweep(utc_now())))
            stack.enter_context(
                repeating("Sealing the audit log", SEAL_SECONDS, lambda: seal(self.database, self._signer))
            )
            yield

    @contextmanager
    def working(self, threads: int = WORKER_THREADS, queues: Sequence[str] = ()) -> Iterator[threading.Thread]:
        if self._aids.model:  # The threads that wait for it are extra, so a slow model takes none from anyone else.
            threads += self._aids.model.endpoint.concurrency
        threading.Thread(target=self._warm_up, name="warming up", daemon=True).start()
        with (
            repeating("Renewing leases", RENEW_SECONDS, self._runner.renew_leases),
            working(self._celery, threads, queues or QUEUES) as thread,
        ):
            yield thread

    def _warm_up(self) -> None:
        """Loading the compiler and the company's names takes seconds, which the first asker would have to wait."""
        try:
            self.application.context().interpreter.compiler.stored.refresh()
        except Exception as error:  # The first question tries again, and reports the fault.
            log.warning("The company's names could not be read yet (%s).", type(error).__name__)

    def _context(self, catalog: Catalog) -> Context:
        log.info("Using catalog %s.", catalog.version)
        return Context(
            self.database,
            self._source,
            catalog,
            self._platforms,
            can_mail=self._settings.smtp_url is not None,
            tools=self._settings.tools,
            limiter=self._limiter,
            aids=self._aids,
            signing_key=revealed(self._settings.signing_key),
            public_url=self._settings.public_url,
        )

    def _hear(self, news: Wake) -> None:
        if news.kind == "catalog":
            self.application.catalog_changed()
