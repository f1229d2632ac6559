import shutil

import pytest
import sqlalchemy as sa

from core.errors import FenfuError, Refused
from core.sandbox.source import Source
from tests.core.policy import garage

COUNT = sa.select(sa.func.count()).select_from(garage.parts)


@pytest.mark.parametrize("primary", [False, True])
@pytest.mark.parametrize("statement", ["DELETE FROM parts", "DROP TABLE parts"])
def test_a_read_cannot_write(garage_source, statement, primary):
    with pytest.raises(sa.exc.DBAPIError, match=r"(?i)read.?only"):
        garage_source.read(sa.text(statement), primary)
    assert garage_source.read(COUNT) == [(len(garage.PARTS),)]


def test_a_slow_read_is_stopped_and_the_next_one_runs(garage_url):
    source = Source(garage_url, read_seconds=0.3)
    copies = [garage.parts.alias() for _ in range(20)]
    joined = copies[0]
    for copy in copies[1:]:
        joined = joined.join(copy, copy.c.id != copies[0].c.id)
    endless = sa.select(sa.func.sum(sum(copy.c.id for copy in copies))).select_from(joined)
    with pytest.raises(Refused, match=r"unsupported\.too_slow"):
        source.read(endless)
    assert source.read(COUNT) == [(len(garage.PARTS),)]
    source.close()


def test_a_read_outlives_a_dropped_connection(postgres_url):
    garage.build(postgres_url)
    source = Source(postgres_url)
    [(backend,)] = source.read(sa.select(sa.func.pg_backend_pid()))
    with source.engine.connect() as connection:
        connection.execute(sa.text("SELECT pg_terminate_backend(:backend, 5000)"), {"backend": backend})
    assert source.read(COUNT) == [(len(garage.PARTS),)]
    source.close()


def test_the_replica_answers_unless_the_primary_is_asked_for(tmp_path):
    garage.build(f"sqlite:///{tmp_path}/primary")
    shutil.copy(tmp_path / "primary", tmp_path / "replica")
    source = Source(f"sqlite:///{tmp_path}/primary", f"sqlite:///{tmp_path}/replica")
    with source.engine.begin() as connection:
        connection.execute(garage.parts.delete())
    assert (source.read(COUNT), source.read(COUNT, primary=True)) == ([(len(garage.PARTS),)], [(0,)])


def test_a_missing_sqlite_file_is_not_created(tmp_path):
    with pytest.raises(FenfuError, match="no SQLite database"):
        Source(f"sqlite:///{tmp_path}/typo.sqlite")
    assert list(tmp_path.iterdir()) == []
