"""Everyone's schedules and alerts."""

from bots.web.admin.pages import Redirect, View
from cards.schedules import when_of
from core.schedules.schedule import Schedule
from core.store import schedules
from workers.console.sitting import AUDITORS, PAGE_SIZE, Sitting, form, page
from workers.schedules.keeper import MOVES


@page("/schedules", AUDITORS)
def listing(sitting: Sitting) -> View:
    sitting.catch_up()
    with sitting.context.database.reading() as connection:
        found = schedules.everyones(connection)
    words = sitting.words
    rows = [
        (
            schedule,
            schedule.standing.said if sitting.reads_words_of(schedule.owner) else None,
            when_of(schedule.standing, words),
            _readers(sitting, schedule),
        )
        for schedule in found[sitting.skipped :][: PAGE_SIZE + 1]
    ]
    return View("schedules", {"paged": sitting.paged(rows)})


@form("/schedules")
def move(sitting: Sitting) -> Redirect:
    verb = sitting.choice("move", MOVES)
    MOVES[verb](sitting.context, sitting.text("id"), sitting.login)
    return Redirect("/schedules", f"schedule_{verb}", {"page": sitting.text("page")})


def _readers(sitting: Sitting, schedule: Schedule) -> str:
    standing, is_group = schedule.standing, not schedule.room.private
    group = [sitting.phrases("schedules.group")] if standing.here and is_group else []
    owner = [schedule.owner_name] if standing.me or (standing.here and not is_group) else []
    return sitting.phrases(
        "schedules.to", names=sitting.words.listed([*group, *owner, *(to.name for to in standing.to)])
    )
