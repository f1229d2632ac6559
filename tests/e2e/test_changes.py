"""A change under real `fenfu worker` processes, over Redis, with the shop on PostgreSQL."""

import shutil
from pathlib import Path

from tests.changes import shop
from tests.changes.stage import UPGRADE, Stage
from tests.e2e.harness import eventually
from tests.e2e.test_running import BARE, say
from tests.services import new_database

BLOCKED = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"


def test_a_change_outlives_the_workers_that_were_applying_it(deploy_production, postgres_server):
    source_url = shop.open_shop(new_database(postgres_server))
    fenfu = deploy_production(start=False, SOURCE_URL=source_url, **BARE)
    shutil.rmtree(fenfu.workspace / "catalog")
    (fenfu.workspace / "catalog").mkdir()
    shutil.copy(Path(shop.__file__).with_name("shop.yaml"), fenfu.workspace / "catalog")
    fenfu.start().start_worker()
    stage = Stage(fenfu.settings["DATABASE_URL"], source_url)
    request = stage.ask("rex", UPGRADE)

    with stage.source.engine.connect() as owner:  # Its lock stops the worker inside its transaction.
        owner.exec_driver_sql("SELECT 1 FROM clients FOR UPDATE")
        for number in range(20):
            say(fenfu, f"m{number}", f"同意 {request}", user="mia")
        eventually(lambda: stage.sql(BLOCKED))
        fenfu.stop_workers(kill=True)
    assert stage.writes() == 0

    fenfu.start_worker()
    eventually(lambda: stage.state(request) == "done")
    eventually(lambda: not fenfu.state("SELECT 1 FROM job WHERE kind = 'instruction' AND state = 'open'"))
    assert (stage.tier(), stage.writes(), len(stage.office.get(request).decisions)) == ("A", 1, 2)
    stage.close()
