"""From a sentence to its plan, with a large catalog and with one ten times as large."""

import itertools
import multiprocessing
import resource
import statistics
import time
from collections import Counter
from contextlib import ExitStack, contextmanager
from datetime import UTC, date, datetime
from unittest import mock

import sqlalchemy as sa

from core.catalog.files import load_catalog
from core.interpreter import Interpreter
from core.policy.directory import Directory
from core.sandbox.source import Source
from fenfu.demo.company import fill
from tests import services
from tests.bench import big_catalog, workload
from tests.bench.floor import floor_p50
from tests.bench.results import Result
from workers.registry import load_handlers

TERMS, NAMES = 2000, 100_000
WARM_UP, ROUNDS, EACH_ROUND, TYPOS = 300, 10, 150, 30
REPS = workload.REPS.replace("login", "id, login", 1)
MANAGERS = "SELECT login FROM employees WHERE title = '销售运营主管'"


class Planned(Exception):
    """Raised where the plan would be run."""


def _stop(*_):
    raise Planned


class Asker:
    def __init__(self, source_url, terms, names):
        self.source, self.names = Source(source_url), names
        catalog = big_catalog.with_terms(load_catalog(services.ROOT / "fenfu/templates/crm"), terms)
        self.directory = Directory(catalog, self.source)
        self.interpreter = Interpreter(catalog, self.source, self.directory)
        reps, self.managers = ([row[-1] for row in self.source.read(sa.text(sql))] for sql in (REPS, MANAGERS))
        self.questions = big_catalog.questions(reps, self.managers, terms, names)

    def ask(self, login, text):
        """The seconds that it took, and what came of it."""
        person = self.directory.person(login)
        started = time.perf_counter()
        try:
            kind = self.interpreter.respond(text, person, datetime.now(UTC)).outcome.kind
        except Planned:
            kind = "plan"
        return time.perf_counter() - started, kind

    def load(self):
        started = time.perf_counter()
        self.interpreter.compiler.stored.refresh()
        return time.perf_counter() - started

    def timed(self, count):
        return [self.ask(*question) for question in itertools.islice(self.questions, count)]

    def typos(self, count):
        names = (big_catalog.company(number * 997 % self.names)[0] for number in range(count))
        return [self.ask(self.managers[0], f"{name[:3]}{name[4:]}的合同") for name in names]

    def peak_megabytes(self):
        self.interpreter.compiler.stored.read_long_lists()  # Reading the names again must fit too.
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def _serve(pipe, *arguments):
    load_handlers()  # So that it holds the code that a worker does.
    asker = Asker(*arguments)
    with mock.patch("core.answering.answer_of", _stop):
        for method, *given in iter(pipe.recv, None):
            pipe.send(getattr(asker, method)(*given))


def company_with(postgres_url, names):
    url = services.new_database(postgres_url)
    fill(url, date.today())
    workload.hire(url)
    with sa.create_engine(url, poolclass=sa.NullPool).connect() as connection:
        owners = connection.scalars(sa.text(REPS)).all()
    big_catalog.add_customers(url, range(names), owners)
    return url


@contextmanager
def _in_a_process(postgres_url, terms, names):
    """Gives a function that calls a method of an `Asker`."""
    ours, theirs = multiprocessing.Pipe()
    arguments = (theirs, company_with(postgres_url, names), terms, names)
    process = multiprocessing.get_context("spawn").Process(target=_serve, args=arguments)
    process.start()
    theirs.close()

    def call(*message):
        ours.send(message)
        return ours.recv()

    try:
        yield call
    finally:
        process.kill()
        process.join()


def _summary(name, trips):
    seconds = [took for took, _ in trips]
    p50, p95 = statistics.median(seconds), statistics.quantiles(seconds, n=20)[-1]
    print(f"{name}: p50 {p50 * 1000:.2f} ms, p95 {p95 * 1000:.1f} ms; {dict(Counter(kind for _, kind in trips))}")
    return p50


def measure():
    with ExitStack() as stack:
        postgres = stack.enter_context(services.postgres())
        sizes = {
            f"{TERMS * times:,} terms, {NAMES * times:,} names": stack.enter_context(
                _in_a_process(postgres.url, TERMS * times, NAMES * times)
            )
            for times in (1, 10)
        }
        for name, call in sizes.items():
            print(f"{name}: read in {call('load'):.1f} s")
            call("timed", WARM_UP)
        floor, trips = floor_p50(), {name: [] for name in sizes}
        for _, (name, call) in itertools.product(range(ROUNDS), sizes.items()):  # In turn, to share any other load.
            trips[name] += call("timed", EACH_ROUND)
        large, tenfold = (_summary(name, trips[name]) for name in sizes)
        assert all(kind == "plan" for each in trips.values() for _, kind in each), "a question got no plan"
        for name, call in sizes.items():
            _summary(f"{name}, a name misspelt", call("typos", TYPOS))
        megabytes = next(iter(sizes.values()))("peak_megabytes")
    detail = f"{large * 1000:.2f} ms against {floor * 1000:.2f} ms"
    yield Result("Sentence to plan, p50", large / floor, 0.3, "x the floor's p50", detail)
    yield Result("Sentence to plan, tenfold catalog", tenfold / large, 1.5, "x that", f"{tenfold * 1000:.2f} ms")
    yield Result(f"Peak memory with {NAMES:,} names", megabytes, 400, "MB")
