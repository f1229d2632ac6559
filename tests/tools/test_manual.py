import re

import pytest

from core.catalog.files import load_catalog
from core.catalog.tools import Action, Parameter, Shown, Templates, Tool
from core.tools.address import Address
from tests.services import ROOT

MANUAL = (ROOT / "docs/tools.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("section", [Tool, Action, Parameter, Templates, Shown, Address])
def test_every_key_is_documented(section):
    assert [key for key in section.model_fields if f"`{key}`" not in MANUAL] == []


def test_the_first_tool_loads(tmp_path):
    description, tools, *_ = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
    (tmp_path / "openapi").mkdir()
    (tmp_path / "openapi/desk.yaml").write_text(description, encoding="utf-8")
    (tmp_path / "tools.yaml").write_text(f"{tools}entities: {{}}\nroles: {{admin: {{}}}}", encoding="utf-8")
    assert list(load_catalog(tmp_path).tools["desk"].actions) == ["open_ticket", "list_tickets"]
