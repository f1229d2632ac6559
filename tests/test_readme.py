"""The sentences on the front page work on the demo company."""

import re
import shutil
from datetime import datetime
from pathlib import Path

import pytest

from core.catalog.files import load_catalog
from core.sandbox.source import Source
from fenfu.new_workspace import copy_template
from fenfu.terminal import Line, Terminal

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize("page", ["README.md", "README.zh.md"])
def test_each_example_does_what_its_row_says(page, tmp_path, crm_file):
    copy_template(tmp_path, "crm")
    shutil.copytree(ROOT / "fenfu/demo/catalog", tmp_path / "catalog", dirs_exist_ok=True)
    terminal = Terminal(load_catalog(tmp_path / "catalog"), Source(f"sqlite:///{crm_file}"), "zhangwei")
    examples = re.findall(r"(?m)^\| `(.+?)` \|", (ROOT / page).read_text(encoding="utf-8"))
    chart, change, plan, schedule, call = (
        terminal.as_json(Line(text=text, now=datetime(2026, 6, 17, 10))) for text in examples
    )
    assert (chart["chart"], change["approval"], plan["recipients"]) == ("pie", True, ["wanghaiyan"])
    assert (schedule["kind"], call["op"]) == ("schedule", "call")
