"""What has been learned from feedback: the versions, what a candidate would change, and suggestions to review."""

from datetime import timedelta

from bots.web.admin.pages import Declined, Redirect, View
from core.errors import FenfuError
from core.learning.version import Version
from core.store import jobs, learned_versions, sentences, suggestions
from core.store.suggestions import Suggestion
from workers.console.overview import drift_plot
from workers.console.sitting import ALL_SEATS, REVIEWERS, Sitting, form, page
from workers.learning import school_of

DRIFT_DAYS = 30
VERSIONS_SHOWN = 12
LARGEST_VERSION = 2**31 - 1  # PostgreSQL refuses to compare its integer column with more.


@page("/learning", ALL_SEATS)
def learning(sitting: Sitting) -> View:
    sitting.catch_up()
    now = sitting.context.now()
    days = [now.astimezone(sitting.zone).date() - timedelta(back) for back in reversed(range(DRIFT_DAYS))]
    with sitting.context.database.reading() as connection:
        versions = learned_versions.listed(connection, VERSIONS_SHOWN + 1, _version_number(sitting, "before", 0))
        candidate, live = learned_versions.in_state(connection, "shadow"), learned_versions.in_state(connection, "live")
        waiting = [one for state in ("pending", "held") for one in suggestions.listed(connection, state)]
        tallies = {tally.version: tally for tally in sentences.tally(connection, now - timedelta(DRIFT_DAYS))}
        drift = drift_plot(sitting, connection, days)
    plain = _plain_words(candidate or live)
    rows = [
        (one, one.sentence if all(map(sitting.reads_words_of, one.logins)) else "", _may_decide(sitting, one, plain))
        for one in waiting
        if sitting.reads_word_from(one.logins)
    ]
    shown = versions[:VERSIONS_SHOWN]
    # A candidate a day would soon push it off the first page.
    is_live_older = live and shown and live.number < shown[-1].number and not sitting.text("before")
    values = {
        "candidate": candidate,
        "versions": [*shown, live] if is_live_older else shown,
        "older": shown[-1].number if len(versions) > VERSIONS_SHOWN else None,
        "paged": sitting.paged(rows[sitting.skipped :]),
        "hidden": len(waiting) - len(rows),
    }
    return View("learning", values | {"tallies": tallies, "drift": drift, "now": now, "name_of": sitting.name_of})


@page("/learning/{number}", ALL_SEATS)
def version_page(sitting: Sitting) -> View:
    sitting.catch_up()
    version = _version(sitting)
    with sitting.context.database.reading() as connection:
        suggested = {one.id: one for one in suggestions.listed(connection)}
    differences = [one for one in version.report.differences if sitting.reads_words_of(one.login)]
    # A word that a model made from someone's sentence has no teacher.
    words = ((word, suggested.get(word.id)) for word in version.words)
    learned = [(word, one) for word, one in words if sitting.reads_word_from(one.logins if one else word.teachers)]
    values = {
        "paged": sitting.paged(sorted(differences, key=lambda one: one.is_gain)[sitting.skipped :]),
        "learned": learned,
        "hidden": len(version.report.differences) - len(differences) + len(version.words) - len(learned),
    }
    return View("learned_version", values | {"version": version, "name_of": sitting.name_of})


@form("/learning/decide")
def decide(sitting: Sitting) -> Redirect:
    school, move = school_of(sitting.context), sitting.choice("move", ("promote", "reject", "roll_back"))
    version = _version(sitting)
    if version.state != ("live" if move == "roll_back" else "shadow"):
        raise Declined("learned_moved", 409, number=version.number)
    try:
        if move == "roll_back":
            school.roll_back(sitting.login)
        else:
            (school.promote if move == "promote" else school.reject)(version.number, sitting.login)
    except FenfuError:  # Its message is for the command line.
        is_refused = school.version(version.number).state == "refused"
        raise Declined("learned_refused" if is_refused else "learned_moved", 409, number=version.number) from None
    return Redirect("/learning", "decided")


@form("/learning/suggestion", REVIEWERS)
def review(sitting: Sitting) -> Redirect:
    accepts = sitting.choice("move", ("accept", "decline")) == "accept"
    with sitting.context.database.reading() as connection:
        found = next((one for one in suggestions.listed(connection) if one.id == sitting.text("id")), None)
        latest = learned_versions.in_state(connection, "shadow") or learned_versions.in_state(connection, "live")
    if not found or not sitting.reads_word_from(found.logins):
        raise Declined("missing", 404)
    if not _may_decide(sitting, found, _plain_words(latest)):
        raise Declined("needs_an_admin", 403)
    school_of(sitting.context).decide_suggestions([found.id], accepts, sitting.login)
    return Redirect("/learning", "accepted" if accepts else "declined")


@form("/learning/train")
def train(sitting: Sitting) -> Redirect:
    if not sitting.context.catalog.learning.enabled:
        raise Declined("learning_off", 409)
    with sitting.context.database.transaction() as connection:
        jobs.enqueue(connection, "learn", {"by": sitting.login})
        sitting.audit(connection, "train")
    return Redirect("/learning", "training")


def _version(sitting: Sitting) -> Version:
    with sitting.context.database.reading() as connection:
        version = learned_versions.find(connection, _version_number(sitting, "number"))
    if version is None:
        raise Declined("missing", 404)
    return version


def _version_number(sitting: Sitting, name: str, default: int | None = None) -> int:
    return min(sitting.number(name, default), LARGEST_VERSION)


def _plain_words(version: Version | None) -> set[str]:
    """Those that people taught, and that give no word of the catalog another meaning."""
    return {word.id for word in (version.words if version else ()) if word.teachers and not word.overrides}


def _may_decide(sitting: Sitting, suggestion: Suggestion, plain: set[str]) -> bool:
    """A reviewer does not review what they alone taught, nor undo what an admin or the gate has decided."""
    seats = sitting.visit.seats
    is_routine = suggestion.state == "pending" and suggestion.id in plain and suggestion.logins != (sitting.login,)
    return "admin" in seats or ("reviewer" in seats and is_routine)
