"""`make chaos`."""

import asyncio
from pathlib import Path

import click

from tests.chaos.run import chaos


@click.command()
@click.option("--mode", "modes", type=click.Choice(["production", "embedded"]), multiple=True, help="By default both.")
@click.option("--errands", default=1000, help="Questions and changes. A change takes two or three instructions.")
@click.option("--faults", default=50)
@click.option("--seed", default=1)
@click.option("--log", type=click.Path(path_type=Path), help="Keep Fenfu's own log in this file.")
def main(modes, errands, faults, seed, log):
    broken = []
    for mode in modes or ("production", "embedded"):
        report = asyncio.run(chaos(mode == "production", errands, faults, seed))
        click.echo(f"{mode}: {report.instructions} instructions, {report.faults.total()} faults {dict(report.faults)}")
        click.echo(f"  Changes: {dict(report.endings)}. Answers shown twice: {report.answered_twice}.")
        click.echo(f"  All was done {report.recovery_seconds} s after the last fault. Broken: {len(report.broken)}.")
        broken += report.broken
        if log:
            with log.open("a") as file:
                file.write(report.log)
    if broken:
        raise click.ClickException("\n".join(broken))


main()
