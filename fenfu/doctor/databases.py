"""Checks of the business database, the state database and Redis."""

import os
from contextlib import closing
from pathlib import Path

import redis
import sqlalchemy as sa

import migrations
from core.catalog.against_database import compare
from core.errors import FenfuError
from core.policy.directory import Directory
from core.sandbox.connecting import connect, explained
from core.sandbox.source import Source
from core.store import backlog
from core.store.database import Database, utc_now
from fenfu.doctor.patient import Caution, Patient
from fenfu.settings import revealed
from fenfu.state import may_exist
from workers.broker import REDIS_SECONDS

MOST_SKEW_SECONDS = 2  # A lease lasts 8.
LATE_SECONDS = 60


def source(patient: Patient) -> str:
    with closing(_connected(patient.settings.source_url.get_secret_value(), "FENFU_SOURCE_URL")) as found:
        return f"Reached ({found.dialect})."


def replica(patient: Patient) -> str | None:
    if not (url := revealed(patient.settings.replica_url)):
        return None
    with closing(_connected(url, "FENFU_REPLICA_URL")) as found:
        return f"Reached ({found.dialect})."


def catalog(patient: Patient) -> str:
    loaded = patient.catalog
    try:
        business = connect(patient.settings.source_url.get_secret_value())
    except FenfuError:
        raise Caution("Valid, but not compared with the business database, which cannot be reached.") from None
    with closing(business):
        if errors := compare(loaded, business).errors:
            raise patient.catalog_files.failure(errors)
        if not (people := Directory(loaded, business).everyone()):
            raise FenfuError("Its `people` finds nobody, so nobody can ask. See docs/permissions.md.")
    return f"Fits the database. Entities: {len(loaded.entities)}. People: {len(people)}."


def state(patient: Patient) -> str:
    if not may_exist(patient.state_url):
        folder = Path(sa.make_url(patient.state_url).database or "").parent
        if not os.access(folder, os.W_OK):
            raise FenfuError(f"It cannot be made in {folder}. Check that folder's rights, or FENFU_DATABASE_URL.")
        return f"It will be made in {folder} (sqlite)."
    with closing(Database(patient.state_url)) as database:
        try:
            with database.reading() as connection:
                is_sqlite = connection.dialect.name == "sqlite"
                its_time = None if is_sqlite else connection.scalar(sa.select(sa.func.now()))
        except sa.exc.DBAPIError as error:
            raise FenfuError(f"{explained(database.engine.url, str(error.orig))}\nCheck FENFU_DATABASE_URL.") from None
    if its_time and (skew := abs((its_time - utc_now()).total_seconds())) > MOST_SKEW_SECONDS:
        raise Caution(f"Its clock is {skew:.0f} s from this machine's. Keep all of Fenfu's machines in step, with NTP.")
    if is_sqlite and patient.settings.redis_url:
        raise Caution("It is SQLite, which workers on other machines cannot share. See docs/backups.md for the move.")
    return f"Reached ({'sqlite' if is_sqlite else 'postgresql'})."


def migrated(patient: Patient) -> str:
    if not patient.has_run():
        return "The state database is new. `fenfu serve` makes its tables when it starts."
    with patient.state() as connection:
        if not migrations.is_behind(connection):
            return "Up to date."
    raise Caution("Some are due. Make a backup, then run `fenfu migrate` or start `fenfu serve`.")


def redis_server(patient: Patient) -> str | None:
    if not (url := revealed(patient.settings.redis_url)):
        return None
    try:
        with redis.Redis.from_url(url, socket_timeout=REDIS_SECONDS, socket_connect_timeout=REDIS_SECONDS) as client:
            client.set("fenfu:doctor", 1, ex=1)  # A replica or a full server answers PING, and refuses this.
    except (redis.RedisError, ValueError) as error:
        raise FenfuError(f"{error}\nStart Redis, or check the host, port and password in FENFU_REDIS_URL.") from None
    return "Reached, and takes writes."


def waiting(patient: Patient) -> str:
    if not patient.has_run():
        return "None yet."
    with patient.state() as connection:
        found = backlog.measure(connection, utc_now())
    worries = [
        f"A card for {platform} has waited {seconds:.0f} s. Check that `fenfu serve` runs and can reach it."
        for platform, seconds in found.card_wait_seconds.items()
        if seconds > LATE_SECONDS
    ]
    if found.job_wait_seconds > LATE_SECONDS:
        runner = "`fenfu worker`" if patient.settings.redis_url else "`fenfu serve`"
        worries.append(f"A job has waited {found.job_wait_seconds:.0f} s. Start {runner}.")
    if found.jobs_set_aside:
        worries.append(f"Jobs set aside after failing: {found.jobs_set_aside}. See `fenfu jobs list`.")
    if worries:
        raise Caution("\n".join(worries))
    return "None is late or set aside."


def _connected(url: str, setting: str) -> Source:
    try:
        return connect(url)
    except FenfuError as error:
        raise FenfuError(f"{error}\nCheck {setting}.") from None
