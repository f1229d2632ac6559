"""`python -m tests.corpus`: the score on each business."""

import re
from collections import Counter
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from tests.corpus.business import NAMES, VERDICTS, Business


@click.command()
@click.option("--misses", is_flag=True, help="List each sentence that is not right.")
@click.option("--mended", is_flag=True, help="Remove the `known` mark from sentences that are now right.")
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
def main(names, misses, mended):
    """Count right, declined and wrong turns, straight after inferring the catalog. Exits with 1 on a new miss."""
    everything = []
    click.echo(f"{'':12}" + "".join(f"{heading:>10}" for heading in ("turns", *VERDICTS)))
    for name in names or NAMES:
        with TemporaryDirectory() as scratch, closing(Business(name, Path(scratch))) as business:
            results = list(business.results())
        print_score(name, results)
        for result in results:
            if result.is_new_miss or (misses and result.verdict != "right"):
                click.echo(f"  {'NEW ' * result.is_new_miss}{result.verdict}: {result.case.say}")
        if mended:
            unmark(business.folder / "sentences.yaml", results)
        everything += results
    print_score("all", everything)
    raise SystemExit(any(result.is_new_miss for result in everything))


def print_score(name, results):
    counts = Counter(result.verdict for result in results)
    click.echo(f"{name:12}{len(results):10}" + "".join(f"{counts[verdict]:10}" for verdict in VERDICTS))


def unmark(path, results):
    heading, *entries = re.split(r"(?m)^(?=- )", path.read_text(encoding="utf-8"))
    for entry, result in zip(entries, results, strict=True):
        heading += re.sub(r"(?m)^  known: .*\n", "", entry) if result.verdict == "right" else entry
    path.write_text(heading, encoding="utf-8")


if __name__ == "__main__":
    main()
