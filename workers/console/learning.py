"""What has been learned from feedback: the versions, what a candidate would change, and suggestions to review."""

from datetime import timedelta

from bots.web.admin.pages import Declined, Redirect, View
from core.store import jobs, learned_versions, sentences, suggestions
from workers.console.overview import drift_plot
from workers.console.sitting import ALL_SEATS, REVIEWERS, Sitting, form, page
from workers.learning import school_of

DRIFT_DAYS = 30
VERSIONS_SHOWN = 12


@page("/learning", ALL_SEATS)
def learning(sitting: Sitting) -> View:
    now = sitting.context.now()
    days = [now.astimezone(sitting.zone).date() - timedelta(back) for back in reversed(range(DRIFT_DAYS))]
    with sitting.context.database.reading() as connection:
        versions = learned_versions.listed(connection)
        waiting = [one for state in ("pending", "held") for one in suggestions.listed(connection, state)]
        tallies = {tally.version: tally for tally in sentences.tally(connection, now - timedelta(DRIFT_DAYS))}
        drift = drift_plot(sitting, connection, days)
    readable = [one for one in waiting if _reads(sitting, one.logins)]
    before = sitting.number("before", 0)
    listed = [version for version in versions if not before or version.number < before]
    values = {
        "candidate": next((version for version in versions if version.state == "shadow"), None),
        "versions": listed[:VERSIONS_SHOWN],
        "older": listed[VERSIONS_SHOWN - 1].number if len(listed) > VERSIONS_SHOWN else None,
        "paged": sitting.paged(readable[sitting.skipped :]),
        "hidden": len(waiting) - len(readable),
    }
    return View("learning", values | {"tallies": tallies, "drift": drift, "now": now, "name_of": sitting.name_of})


@page("/learning/{number}", ALL_SEATS)
def version_page(sitting: Sitting) -> View:
    number = sitting.number("number")
    with sitting.context.database.reading() as connection:
        version = next((one for one in learned_versions.listed(connection) if one.number == number), None)
    if version is None:
        raise Declined("missing", 404)
    differences = [one for one in version.report.differences if sitting.reads_words_of(one.login)]
    learned = [word for word in version.words if _reads(sitting, word.teachers)]
    values = {
        "paged": sitting.paged(sorted(differences, key=lambda one: one.is_gain)[sitting.skipped :]),
        "learned": learned,
        "hidden": len(version.report.differences) - len(differences) + len(version.words) - len(learned),
    }
    return View("learned_version", values | {"version": version, "name_of": sitting.name_of})


@form("/learning/decide")
def decide(sitting: Sitting) -> Redirect:
    school, number = school_of(sitting.context), sitting.number("number")
    move = sitting.choice("move", ("promote", "reject", "roll_back"))
    if move == "roll_back":
        with sitting.context.database.reading() as connection:
            if number not in (one.number for one in learned_versions.listed(connection) if one.state == "live"):
                raise Declined("version_moved", 409)
        school.roll_back(sitting.login)
    else:
        (school.promote if move == "promote" else school.reject)(number, sitting.login)
    return Redirect("/learning", "decided")


@form("/learning/suggestion", REVIEWERS)
def review(sitting: Sitting) -> Redirect:
    accepts = sitting.choice("move", ("accept", "decline")) == "accept"
    with sitting.context.database.reading() as connection:
        found = [one for one in suggestions.listed(connection) if str(one.id) == sitting.text("id")]
    if not found or not _reads(sitting, found[0].logins):
        raise Declined("missing", 404)
    school_of(sitting.context).decide_suggestions([found[0].id], accepts, sitting.login)
    return Redirect("/learning", "accepted" if accepts else "decided")


@form("/learning/train")
def train(sitting: Sitting) -> Redirect:
    with sitting.context.database.transaction() as connection:
        jobs.enqueue(connection, "learn", {"by": sitting.login})
        sitting.audit(connection, "train")
    return Redirect("/learning", "training")


def _reads(sitting: Sitting, logins: tuple[str, ...]) -> bool:
    """A learned word may be the name of a record that only those who taught it can see."""
    return all(map(sitting.reads_words_of, logins))
