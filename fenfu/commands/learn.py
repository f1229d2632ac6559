"""`fenfu learn`."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path

import click

from core.learning import replay
from core.learning.version import Version
from core.store import learned_versions, sentences, suggestions
from fenfu.commands import workspace_option
from fenfu.learned import open_school

BY = "command line"
MOST_LISTED = 20
version_argument = click.argument("version", type=click.IntRange(1, 2**31 - 1))


@click.group(invoke_without_command=True)
@workspace_option
@click.pass_context
def learn(context: click.Context, workspace: Path) -> None:
    """Train a new version from people's feedback, and replay it on their sentences."""
    if context.invoked_subcommand:
        context.default_map = {context.invoked_subcommand: {"workspace": workspace}}
        return
    with open_school(workspace) as school:
        version = school.train(BY)
    click.echo("\n".join(_candidate(version)) if version else "There is no feedback to learn from yet.")


@learn.command()
@workspace_option
def status(workspace: Path) -> None:
    """Show the versions, the candidate's differences, the trial, drift, and the words that wait for review."""
    with open_school(workspace) as school, school.database.reading() as connection:
        versions, live = learned_versions.listed(connection, 10), learned_versions.in_state(connection, "live")
        lines = [_summary(version, school.now()) for version in versions] or ["No version has been trained yet."]
        if versions and versions[0].state in ("shadow", "refused"):
            lines += ["", *_candidate(versions[0])]
        if live and live.promoted_at:
            lines += ["", "Since the live version was promoted:"]
            lines += [
                f"  {_name(each.version)}: {each.answered} of {each.sentences} sentences handled, "
                f"{each.right} marked right, {each.wrong} wrong"
                for each in sentences.tally(connection, live.promoted_at)
            ] or ["  Nobody has asked anything."]
            drift = {p.entity_type: p for p in learned_versions.drift_series(connection) if p.version == live.number}
            lines += [
                f"  Confidence in each {kind}: {point.confidence:.2f} against {point.reference:.2f} ({point.day})"
                for kind, point in drift.items()
            ]
        waiting = [each for each in suggestions.listed(connection) if each.state != "rejected"]
    if waiting:
        lines += ["", "Words to accept for everyone, or decline:"]
        lines += [
            f"  {each.id}  {each.state:8}  {each.said} = {each.means}  ({each.source}: {', '.join(each.logins)})"
            for each in sorted(waiting, key=lambda each: each.state == "accepted")
        ]
    click.echo("\n".join(map(_printable, lines)))


@learn.command()
@workspace_option
@version_argument
def promote(workspace: Path, version: int) -> None:
    """Put the candidate on trial, unless it fails the gate."""
    with open_school(workspace) as school:
        school.promote(version, BY)
        rules = school.interpreter.catalog.learning
    click.echo(
        f"Version {version} is live. For {rules.trial_days} days, {rules.baseline_share:.0%} of people stay behind."
    )


@learn.command()
@workspace_option
@version_argument
def reject(workspace: Path, version: int) -> None:
    """Turn the candidate down, and hold its new words for review."""
    with open_school(workspace) as school:
        school.reject(version, BY)
    click.echo(f"Version {version} is rejected.")


@learn.command()
@workspace_option
def rollback(workspace: Path) -> None:
    """Go back to the version before the live one, and hold the live one's new words for review."""
    with open_school(workspace) as school:
        click.echo(f"Everyone is back on {_name(school.roll_back(BY))}.")


@learn.command()
@workspace_option
@click.argument("ids", nargs=-1, required=True)
def accept(workspace: Path, ids: tuple[str, ...]) -> None:
    """Share words with everyone, from the next version on."""
    _decide(workspace, ids, accepted=True)


@learn.command()
@workspace_option
@click.argument("ids", nargs=-1, required=True)
def decline(workspace: Path, ids: tuple[str, ...]) -> None:
    """Leave words out for everyone, from the next version on."""
    _decide(workspace, ids, accepted=False)


def _decide(workspace: Path, ids: Sequence[str], accepted: bool) -> None:
    with open_school(workspace) as school:
        school.decide_suggestions(ids, accepted, BY)
    click.echo(
        f"{'Accepted' if accepted else 'Declined'}. Run `fenfu learn` to train the version that has this change."
    )


def _summary(version: Version, now: datetime) -> str:
    state = f"live, on trial until {version.trial_until:%Y-%m-%d}" if version.is_on_trial(now) else version.state
    return f"Version {version.number} ({version.created_at:%Y-%m-%d}): {state.replace('_', ' ')}. {_size(version)}"


def _size(version: Version) -> str:
    return f"Words: {len(version.words)}, of which shared: {sum(word.shared for word in version.words)}."


def _candidate(version: Version) -> Iterator[str]:
    report, number = version.report, version.number
    yield f"Version {number}. {_size(version)}"
    yield (
        f"It agrees on {report.replay_agreed} of {report.replayed} replayed sentences and {report.shadow_agreed} of "
        f"{report.shadowed} in shadow, and answers {report.gained} more."
    )
    for each in report.differences[:MOST_LISTED]:
        before, after = (reading or "not understood" for reading in (each.before, each.after))
        yield _printable(f"  {'+' if each.is_gain else '!'} {each.login}: {each.text}  |  {before} -> {after}")
    if len(report.differences) > MOST_LISTED:
        yield f"  and {len(report.differences) - MOST_LISTED} more, which the console lists."
    if version.state == "refused":
        needed = replay.LEAST_AGREEMENT_PER_MILLE / 1000
        yield f"It is refused: it needs {needed:.1%}. The words behind the differences are held for your review."
    elif report.compared < replay.LEAST_SENTENCES:
        yield f"It is in shadow. Under {replay.LEAST_SENTENCES} sentences, you decide: `fenfu learn promote {number}`."
    else:
        yield f"It is in shadow, and is promoted once {replay.LEAST_IN_SHADOW} live sentences bear it out."


def _name(number: int) -> str:
    return f"version {number}" if number else "the catalog alone"


def _printable(line: str) -> str:
    """People's sentences must not steer the terminal."""
    return "".join(character if character.isprintable() else " " for character in line)
