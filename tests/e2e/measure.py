"""Times real processes. Not part of the test run: `pytest -s tests/e2e/measure.py` prints the figures."""

import re
import statistics
import time

from tests.e2e.harness import eventually
from tests.e2e.test_running import BARE, ask, say, sent

QUESTION = "上个月各产品线的合同金额"
ASKERS = ("zhangwei", "lina", "zhanglei", "liuyang", "liufang", "wanghaiyan")
ONE_BY_ONE, BURST = 50, 240


def seconds(work):
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def test_print_the_figures(deploy):
    fenfu = deploy(**BARE)
    cards = fenfu.workspace / "sent.jsonl"
    cards.touch()

    def round_trip(key):
        size = cards.stat().st_size
        say(fenfu, key, QUESTION)
        while cards.stat().st_size == size:
            time.sleep(0.002)

    def burst():
        for number in range(BURST):
            say(fenfu, f"burst{number}", QUESTION, user=ASKERS[number % len(ASKERS)])
        fenfu.settle()

    def edit():
        for file in (fenfu.workspace / "catalog").glob("*.yaml"):
            file.write_text(re.sub(r"(?m)^organisation:.*", "organisation: Renamed", file.read_text()))
        eventually(lambda: "Renamed" in ask(fenfu, "organisation"))

    first = seconds(lambda: round_trip("first"))
    trips = [seconds(lambda key=number: round_trip(f"trip{key}")) for number in range(ONE_BY_ONE)]
    rate = BURST / seconds(burst)
    assert [envelope.card.tone for envelope in sent(fenfu)] == ["plain"] * (1 + ONE_BY_ONE + BURST)
    print(
        f"\n{'Production' if fenfu.is_production else 'Embedded'}: first answer {first:.1f} s, "
        f"median {statistics.median(trips) * 1000:.0f} ms, slowest {max(trips) * 1000:.0f} ms, "
        f"burst {rate:.0f}/s, catalog edit {seconds(edit):.1f} s"
    )
