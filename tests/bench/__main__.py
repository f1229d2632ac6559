"""`make bench`: the targets of docs/speed.md. The exit status is 1 if one is missed."""

import importlib
import os
import sys

import click

# Each is a module here, whose `measure()` gives `Result`s.
SECTIONS = ("messages", "acknowledgements", "reports", "sentences", "crowd", "millions", "memory")


@click.command()
@click.argument("sections", nargs=-1, type=click.Choice(SECTIONS))
def main(sections):
    """Run the SECTIONS named, or all of them."""
    results = []
    for name in sections or SECTIONS:
        click.echo(f"\n{name} ({os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f})")
        for result in importlib.import_module(f"{__package__}.{name}").measure():
            click.echo(result)
            results.append(result)
    missed = [result.measure for result in results if not result.holds]
    click.echo(f"\nMissed: {'; '.join(missed)}." if missed else f"\nAll {len(results)} targets hold.")
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
