"""`python -m tests.migrations.release NAME` uses this version for a minute, and keeps its backup in released/."""

import sys
import tempfile
from pathlib import Path

from fenfu.demo.company import fill
from tests.conftest import CRM_TODAY
from tests.e2e.harness import Deployment
from tests.e2e.test_running import BARE, say

RELEASED = Path(__file__).parent / "released"
SAID = (
    "我名下有几个客户",
    "我名下有几个金主",
    "我名下有几个客户",
    "把B贸易的等级改成A级",
    "每周五17点把本周的回款额发给我",
    "列出逾期款项，如果超过5笔，发给张磊",
)


def release(name):
    with tempfile.TemporaryDirectory() as folder:
        fill(f"sqlite:///{folder}/made.sqlite", CRM_TODAY)
        fenfu = Deployment(folder, f"{folder}/made.sqlite", {}, **BARE).start()
        try:
            for number, text in enumerate(SAID):
                say(fenfu, f"key{number}", text)
                fenfu.settle()
        finally:
            fenfu.stop()
        fenfu.run("learn")
        fenfu.settings = {"SOURCE_URL": "sqlite:///company.sqlite", "SIGNING_KEY": fenfu.settings["SIGNING_KEY"]}
        fenfu.write_settings()
        fenfu.run("backup", str(RELEASED / f"{name}.zip"))


if __name__ == "__main__":
    release(sys.argv[1])
