from datetime import date

import pytest

from core.plan.steps import Change
from core.policy.directory import Directory
from core.policy.own_rights import touches_own_rights
from core.policy.viewer import system_viewer
from core.sandbox.reads import Reader
from core.sandbox.source import Source
from tests.changes.shop import open_shop, shop_catalog


@pytest.mark.parametrize(("login", "touches"), [("hugo", True), (" HUGO ", True), ("hugh", False)])
def test_a_login_is_ones_own_in_every_spelling_that_the_directory_takes(sqlite_url, login, touches):
    catalog, source = shop_catalog(), Source(open_shop(sqlite_url))
    system = Reader(
        catalog, source, system_viewer(catalog, Directory(catalog, source).person("hugo")), date(2026, 6, 1)
    )
    change = Change(entity="staff", op="update", values={"login": login})
    assert touches_own_rights(system, change, (1,)) is touches
    source.close()
