"""`python -m tests.bench.learning`: what 200 corrections teach, scored on different sentences."""

import json
import sqlite3
import time
from collections import Counter
from contextlib import closing
from datetime import timedelta
from importlib.resources import files
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

import click

import migrations
from core.catalog.files import load_catalog
from core.learning.following import load
from core.learning.training import MOST_LESSONS
from core.sandbox.source import Source
from core.store import sentences, suggestions
from core.store.database import Database
from fenfu.demo.company import fill
from tests.conftest import CRM_TODAY
from tests.corpus.business import NAMES, VERDICTS, Business
from tests.corpus.judge import agrees
from tests.workers.learning_rig import everyday_sentences
from tests.workers.rig import NOW, Rig
from workers.learning import school_of

DATA = Path(__file__).with_name("jargon")
LEAST_GAIN, LEAST_RIGHT = 0.22, 0.85
OPENINGS = ("", "查", "看看", "查一下", "帮我查", "请问", "麻烦查下", "给我", "看下", "算一下")
ADMIN = "wangjianguo"


@click.command()
@click.option("--misses", is_flag=True, help="List the held-out sentences that are not right at the end.")
@click.option("--corpus/--no-corpus", default=True, help="Also run the regression corpus with and without the version.")
@click.option("--full", is_flag=True, help="Also time a training on as much history as one takes in.")
def main(misses, corpus, full):
    """Exits with 1 if a target is missed."""
    with TemporaryDirectory() as scratch:
        scratch = Path(scratch)
        fill(f"sqlite:///{scratch}/crm.sqlite", CRM_TODAY)
        migrations.upgrade(f"sqlite:///{scratch}/state.sqlite")
        with (
            closing(Database(f"sqlite:///{scratch}/state.sqlite")) as database,
            closing(Source(f"sqlite:///{scratch}/crm.sqlite")) as source,
            closing(sqlite3.connect(scratch / "crm.sqlite")) as gold,
        ):
            rig = Rig(database, source, load_catalog(Path(str(files("fenfu") / "templates/crm"))))
            click.echo(f"{'':34}" + "".join(f"{heading:>10}" for heading in (*VERDICTS, "% right")))
            before = score("before", held_out(rig, gold))
            give_corrections(rig)
            promote_a_version(rig)
            score("after, no word reviewed", held_out(rig, gold))
            with database.reading() as connection:
                pending = [suggestion.id for suggestion in suggestions.listed(connection, "pending")]
            school_of(rig.context).decide_suggestions(pending, accept=True, by=ADMIN)
            version = promote_a_version(rig)
            verdicts = list(held_out(rig, gold))
            after = score("after, every word accepted", verdicts)
            with database.reading() as connection:
                learned = load(connection, version.number)
            if full:
                fill_the_history(rig)
                promote_a_version(rig)
        for verdict, text in verdicts if misses else ():
            if verdict != "right":
                click.echo(f"  {verdict}: {text}")
        is_no_worse = not corpus or corpus_is_no_worse(learned, scratch)
    right, gain = after["right"] / after.total(), (after["right"] - before["right"]) / after.total()
    raise SystemExit(
        not (right >= LEAST_RIGHT and gain >= LEAST_GAIN and after["wrong"] <= before["wrong"] and is_no_worse)
    )


def lines(name):
    return map(json.loads, (DATA / name).read_text(encoding="utf-8").splitlines())


def give_corrections(rig):
    """As people would: say it, press Wrong if it was answered, and say it again in plain words."""
    for line in lines("corrections.jsonl"):
        for wrong in rig.say(line["user"], line["text"])[-1].buttons("wrong"):
            rig.press(line["user"], wrong)
        rig.say(line["user"], line["rephrased"])
        rig.later += timedelta(hours=1)


def fill_the_history(rig):
    """Copies of the corrections, and different everyday sentences, up to the limits of one training."""
    with rig.database.transaction() as connection:
        pairs = [given for given in sentences.feedback(connection, MOST_LESSONS) if given.corrected]
        for number, given in zip(range(MOST_LESSONS), cycle(pairs)):
            sentences.add(connection, given.sentence.model_copy(update={"id": f"failed{number}"}))
            sentences.add(connection, corrected := given.corrected.model_copy(update={"id": f"right{number}"}))
            sentences.add_correction(connection, given.kind, f"failed{number}", corrected)
        texts = (f"{opening}{text}" for opening in OPENINGS for text in everyday_sentences())
        for number, text in enumerate(texts):
            sentences.add(connection, corrected.model_copy(update={"id": f"everyday{number}", "text": text}))


def promote_a_version(rig):
    """By an admin, since there are under 250 sentences. Then its trial week passes."""
    school, started = school_of(rig.context), time.process_time()
    version = school.train(ADMIN)
    seconds, report = time.process_time() - started, version.report
    click.echo(
        f"  version {version.number}: {len(version.words)} words, {sum(word.shared for word in version.words)} shared, "
        f"agrees on {report.agreed} of {report.compared}; trained and replayed in {seconds:.1f} s of CPU"
    )
    school.promote(version.number, ADMIN)
    rig.later += timedelta(days=8)
    return version


def held_out(rig, gold):
    """Straight to the interpreter, so that these sentences never enter the history."""
    context = rig.context
    for line in lines("held_out.jsonl"):
        outcome = context.interpreter.respond(line["text"], context.directory.person(line["user"]), NOW).outcome
        if outcome.kind not in ("answer", "preview"):
            yield "declined", line["text"]
        else:
            is_right = outcome.kind == "answer" and agrees(outcome.table.rows, gold.execute(line["sql"]).fetchall())
            yield "right" if is_right else "wrong", line["text"]


def corpus_is_no_worse(learned, scratch):
    without, using = [], []
    for name in NAMES:
        with closing(Business(name, scratch)) as business:
            without += [(result.verdict, result.case.say) for result in business.results()]
            business.interpreter.learned = lambda login: learned
            using += [(result.verdict, result.case.say) for result in business.results()]
    return score("regression corpus, before", without)["wrong"] >= score("regression corpus, after", using)["wrong"]


def score(title, verdicts):
    counts = Counter(verdict for verdict, _ in verdicts)
    columns = "".join(f"{counts[verdict]:10}" for verdict in VERDICTS)
    click.echo(f"{title:34}{columns}{100 * counts['right'] / counts.total():10.1f}")
    return counts


if __name__ == "__main__":
    main()
