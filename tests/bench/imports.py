"""Does an import of 10,000 leads cost more for each row than one of 1,000?

    python -m tests.bench.imports [--format csv|xlsx]

Each run is a process of its own, on the demo company in SQLite: message, queues, preview, Confirm and commit.
Time is CPU time, with that of the child which unpacks a workbook. Memory is how far the peak resident size rises
above that of a process which has already imported a few rows.
"""

import argparse
import json
import resource
import shutil
import subprocess
import sys
import tempfile
from datetime import timedelta
from importlib.resources import files
from pathlib import Path

import sqlalchemy as sa

import migrations
from core.catalog.files import load_catalog
from core.sandbox.source import Source
from core.store.database import Database
from fenfu.demo.company import fill
from tests.conftest import CRM_TODAY
from tests.fixtures_sheets import send, settle, workbook
from tests.workers.rig import Rig

SMALL, LARGE, RUNS = 1000, 10_000, 3
NOISE = 1.25  # Linear work gives a ratio of 10, and quadratic work 100.


def leads(count, kind, first=0):
    """One row in 50 repeats a phone number, and one in 50 has a bad one."""
    rows = [["姓名", "手机号", "公司名称", "需求", "来源"]]
    for n in range(first, first + count):
        phone = {48: 13_900_000_000 + n - 1, 49: 139}.get(n % 50, 13_900_000_000 + n)
        rows.append([f"联系人{n}", phone, f"第{n}号科技有限公司", f"想了解第{n % 97}种方案", "展会"])
    return workbook({"名单": rows}) if kind == "xlsx" else "\n".join(",".join(map(str, r)) for r in rows).encode("gbk")


def used():
    own, children = (resource.getrusage(who) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return own.ru_utime + own.ru_stime + children.ru_utime + children.ru_stime, own.ru_maxrss / 1024


def run_once(folder, count, kind):
    with tempfile.TemporaryDirectory() as own:
        company, state = (f"sqlite:///{shutil.copy(folder / name, own)}" for name in ("company", "state"))
        rig = Rig(Database(state), Source(company), load_catalog(Path(str(files("fenfu") / "templates/crm"))))

        def confirm(cards):
            rig.press("zhangwei", cards[0].buttons("confirm")[0])
            rig.later += timedelta(minutes=1)
            rig.hurry()
            settle(rig)

        confirm(send(rig, "zhangwei", "导入", {"warm": leads(50, kind, first=50_000)}))
        counting = sa.text("SELECT count(*) FROM leads")
        content, [(before,)], start = (folder / str(count)).read_bytes(), rig.source.read(counting), used()
        cards = send(rig, "zhangwei", "导入", {"leads": content})
        previewed = used()
        confirm(cards)
        end = used()
        assert rig.source.read(counting) == [(before + count * 48 // 50,)]
    return {"preview s": previewed[0] - start[0], "commit s": end[0] - previewed[0], "memory MB": end[1] - start[1]}


def least_of_runs(folder, count, kind):
    (folder / str(count)).write_bytes(leads(count, kind))
    command = [sys.executable, "-m", "tests.bench.imports", "--format", kind, "--once", str(folder), str(count)]
    runs = [json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout) for _ in range(RUNS)]
    return {measure: min(run[measure] for run in runs) for measure in runs[0]}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--format", choices=("csv", "xlsx"), default="xlsx")
    parser.add_argument("--once", nargs=2, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.once:
        print(json.dumps(run_once(Path(options.once[0]), int(options.once[1]), options.format)))
        return 0
    with tempfile.TemporaryDirectory() as folder:
        fill(f"sqlite:///{folder}/company", CRM_TODAY)
        migrations.upgrade(f"sqlite:///{folder}/state")
        small, large = (least_of_runs(Path(folder), count, options.format) for count in (SMALL, LARGE))
    ratios = {measure: large[measure] / small[measure] for measure in small}
    print(f"{options.format:10}{SMALL:>10,}{LARGE:>10,}     ratio")
    for measure, ratio in ratios.items():
        print(f"{measure:10}{small[measure]:10.2f}{large[measure]:10.2f}{ratio:10.1f}")
    return int(max(ratios.values()) > NOISE * LARGE / SMALL)


if __name__ == "__main__":
    sys.exit(main())
