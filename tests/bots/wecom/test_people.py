import asyncio
import shutil
from importlib.resources import files

import pytest
from click.testing import CliRunner

from core.catalog.files import load_catalog
from fenfu.cli import main

MEMBERS = {
    "wangfang": {"name": "王芳", "status": 1, "department": [1, 2], "main_department": 2},
    "007": {"name": "no: [1]", "status": 1, "department": [2], "direct_leader": ["wangfang"]},
    "1001": {"name": "null", "status": 1, "department": [1], "direct_leader": ["left"]},
    "left": {"name": "已离职", "status": 5, "department": [1]},
}


@pytest.fixture
def sync(wecom, tmp_path):
    shutil.copytree(str(files("fenfu") / "templates/crm"), tmp_path / "catalog")
    wecom.members, wecom.departments = dict(MEMBERS), [{"id": 1, "name": "公司"}, {"id": 2, "name": "销售部"}]

    async def sync(app=True):
        env = wecom.settings("socket", app) | {"FENFU_SOURCE_URL": "sqlite://", "FENFU_WORKSPACE": str(tmp_path)}
        return await asyncio.to_thread(CliRunner().invoke, main, ["wecom-people"], env=env)

    return sync


def listed(workspace):
    people = load_catalog(workspace / "catalog").people.listed
    return [(person.login, person.name, person.manager, person.department) for person in people]


async def test_active_members_are_listed_once_and_leavers_go(sync, wecom, tmp_path):
    assert (await sync()).output.endswith(": 3.\n")
    assert listed(tmp_path) == [
        ("007", "no: [1]", "wangfang", "销售部"),
        ("1001", "null", None, "公司"),
        ("wangfang", "王芳", None, "销售部"),
    ]
    del wecom.members["wangfang"]
    await sync()
    assert [(login, manager) for login, _, manager, _ in listed(tmp_path)] == [("007", None), ("1001", None)]


async def test_half_a_directory_is_never_written(sync, wecom, tmp_path):
    await sync()
    wecom.failures["user/list"] = [0, 60020]
    result = await sync()
    assert (result.exit_code, "企业可信IP" in result.output, len(listed(tmp_path))) == (1, True, 3)


async def test_a_list_kept_by_hand_is_not_broken(sync, tmp_path):
    (tmp_path / "catalog/guests.yaml").write_text("people:\n  listed: [{login: a, name: A}]\n")
    result = await sync()
    assert (result.exit_code, "guests.yaml:2" in result.output) == (1, True)
    assert listed(tmp_path) == [("a", "A", None, None)]


async def test_without_the_app_it_says_what_to_set(sync):
    assert "FENFU_WECOM_APP_SECRET" in (await sync(app=False)).output
