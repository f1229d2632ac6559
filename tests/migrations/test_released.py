"""What each release stored opens whole in this one."""

from contextlib import closing

import pytest
import sqlalchemy as sa

from core.catalog.files import load_catalog
from core.store import catalogs, change_requests, goals, learned_versions, schedules, schema, sentences
from core.store.database import Database
from tests.fenfu.test_backups import run
from tests.migrations.release import RELEASED, SAID
from workers.post import Letter
from workers.replies import Reply


@pytest.mark.parametrize("into", ["sqlite_url", "postgres_url"])
@pytest.mark.parametrize("release", ["0.1.0"])
def test_a_release_s_backup_opens(release, into, request, tmp_path):
    url, workspace = request.getfixturevalue(into), tmp_path / "workspace"
    run("restore", RELEASED / f"{release}.zip", "--workspace", workspace, DATABASE_URL=url)
    assert "intact" in run("audit", "verify", "--workspace", workspace, DATABASE_URL=url)
    with closing(Database(url)) as database, database.reading() as connection:
        assert catalogs.read(connection, catalogs.latest_version(connection)) == load_catalog(workspace / "catalog")
        assert [request.state for request in change_requests.still_open(connection)] == ["awaiting_approval"]
        assert [schedule.owner for schedule in schedules.everyones(connection)] == ["zhangwei"]
        assert goals.find(connection, connection.scalar(sa.select(goals.table.c.id))).state == "done"
        assert {sentence.text for sentence in sentences.latest(connection, 100)} == set(SAID)
        assert "金主" in repr(learned_versions.listed(connection))
        replies = connection.scalars(sa.select(schema.reply.c.document).where(schema.reply.c.document != ""))
        assert {Reply.model_validate_json(document).login for document in replies} == {"zhangwei"}
        letters = connection.scalars(sa.select(schema.outbox.c.letter))
        assert {Letter.model_validate(letter).answers for letter in letters} >= {f"key{n}" for n in range(len(SAID))}
