"""The planner and the skills against a real endpoint, on the demo company.

    python -m tests.bench.real_model URL MODEL [--key KEY] [--embeddings FOLDER]

The sentences and their gold SQL are model-labelled. The rules decline each of them.
"""

import argparse
import statistics
import tempfile
from collections import Counter
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from core.catalog.files import load_catalog
from core.planner import wire
from core.planner.aids import Aids
from core.planner.endpoint import Endpoint
from core.planner.ledger import PassingLedger
from core.planner.model import Model
from core.planner.schemas import Invalid, parsed
from core.sandbox.source import Source
from core.skills.embeddings import Embedder
from core.skills.library import skills_of
from core.skills.matching import matches
from fenfu.demo.company import fill
from tests.conftest import CRM_TODAY
from tests.core.compiler.company import MAY, SALES, THIS_YEAR, Company
from tests.corpus.judge import agrees
from tests.fixtures_planner import card_text

CANCELLED = f"SELECT count(*) FROM orders WHERE status = 'cancelled' AND created_at {MAY}"
WHALES = "SELECT count(*) FROM customers WHERE level = 'A'"
QUESTIONS = {
    "how many orders got axed last month": CANCELLED,
    "gimme the lowdown on sales this year": f"SELECT sum(k.amount) FROM {SALES} AND sign_date {THIS_YEAR}",
    "how many whale customers": WHALES,
    "how many products are we peddling": "SELECT count(*) FROM products WHERE status = 'on_sale'",
    "上个月黄掉的订单有多少": CANCELLED,
    "金主级别的客户有几个": WHALES,
}
WRITING = (
    "write an email: how many products",
    "summarise: The warehouse moves in March. The lease ends in April. The move will cost 420,000 in all.",
)
# Requests in other words than a skill's examples, and sentences that are for no skill.
PARAPHRASES = {
    "put together a message thanking the supplier": "draft_mail",
    "I need an email to apologise for the delay": "draft_mail",
    "boil this document down for me": "summarise",
    "give me the short version of this text": "summarise",
    "help me understand these figures": "explain_result",
    "walk me through this program": "explain_code",
    "google the latest flash prices": "research",
    "sound less stiff": "revise",
    "what is the weather like": None,
    "order me a pizza": None,
    "tell me a joke": None,
    "how many orders got axed": None,
}


class Listing(PassingLedger):
    def __init__(self):
        super().__init__()
        self.calls = []

    def record(self, call):
        self.calls.append(call)


def planning(company, endpoint):
    model, ledger, replies, verdicts = Model(endpoint), Listing(), [], Counter()
    complete = model.client.complete
    model.client.complete = lambda *arguments: replies.append(complete(*arguments)) or replies[-1]
    company.interpreter.aids = Aids(model, ledger=ledger)
    for sentence, sql in QUESTIONS.items():
        before, outcome = len(replies), company.say(sentence)
        if outcome.kind == "answer":
            is_right = agrees(outcome.table.rows, company.rows(sql), False)
            verdict = f"{'right' if is_right else 'wrong'}, by {outcome.plan.author}"
        else:
            verdict = f"{outcome.kind}: {card_text(company, outcome).splitlines()[-1]}"
        verdicts[verdict] += 1
        print(f"{sentence}: {verdict}", *(f"    {reply[:300]!r}" for reply in replies[before:]), sep="\n", flush=True)
    calls = ledger.calls
    print(dict(verdicts), f"\n{len(calls)} calls, {sum(map(_fits, replies))} replies fit the schema.")
    print("Failures:", dict(Counter(call.failure.cause for call in calls if call.failure)))
    print(f"Medians: {statistics.median(c.prompt_tokens / c.requests for c in calls):.0f} prompt tokens,", end=" ")
    print(f"{statistics.median(c.seconds for c in calls):.0f} s a call.")
    for sentence in WRITING:
        print(f"\n> {sentence}\n{card_text(company, company.say(sentence))}", flush=True)


def matching(catalog, embedder):
    for name, used in (("Words", None), ("Embeddings", embedder)):
        tally = Counter()
        for sentence, skill in PARAPHRASES.items():
            best = next(iter(matches(sentence, skills_of(catalog), used)), None)
            how = (
                "none"
                if not best
                else f"{'sure' if best.is_sure else 'asked'}, {'right' if best.name == skill else 'wrong'}"
            )
            tally[f"{'request' if skill else 'other'}: {how}"] += 1
        print(name, dict(tally))


def _fits(reply):
    try:
        return bool(parsed(wire.Reply, reply))
    except Invalid:
        return False


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("url", "model", "--key", "--embeddings"):
        parser.add_argument(name)
    given, catalog = parser.parse_args(), load_catalog(Path(str(files("fenfu") / "templates/crm")))
    if given.embeddings:
        matching(catalog, Embedder(Path(given.embeddings)))
    options = {"extra_body": {"temperature": 0}, "seconds": 600, "max_tokens": 150, "context_tokens": 4096}
    with tempfile.TemporaryDirectory() as folder:
        fill(url := f"sqlite:///{folder}/crm.sqlite", CRM_TODAY)
        with closing(Source(url)) as source:
            planning(Company(catalog, source), Endpoint(given.url, given.model, given.key, **options))


if __name__ == "__main__":
    main()
