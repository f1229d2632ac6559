"""The cards of schedules and alerts."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from cards.answers import answer_title
from cards.basis import reading_of
from cards.card import Block, Button, Card, Facts, Text
from cards.columns import capital, shown_columns
from cards.formats import formatted
from cards.goals import steps_of
from cards.words import Words
from core.language.calendar import Calendar
from core.outcomes import Answer, Scheduling
from core.schedules.schedule import Schedule
from core.schedules.standing import Standing

MOST_WITH_BUTTONS = 3  # WeCom draws six buttons.


def scheduling_card(order: Scheduling, words: Words, calendar: Calendar | None = None) -> Card:
    """How the sentence was read. It shows no rows and no figure."""
    standing, sample = order.standing, order.sample
    lines = {"when": when_of(standing, words), "next": moment(order.first_run, words) if standing.timing else ""}
    remarks = [words(f"schedule.assumed.{what}") for what in (standing.timing.assumed if standing.timing else ())]
    calendar = calendar or words.catalog.calendar
    details: list[tuple[str, str]] = []
    if isinstance(sample, Answer):
        columns, times = shown_columns(words, sample.table), sample.times
        lines["what"] = words("schedule.content", title=answer_title(sample, words, columns), **_extras(sample))
        lines["only"] = condition_of(standing, sample, words)
        details += reading.items if (reading := reading_of(sample, words, columns, calendar)) else ()
    elif sample:
        times = tuple(time for gloss in sample.glosses.values() for time in gloss.times)
        lines["what"] = words("goal.title", steps=len(sample.plan.steps))
        details += steps_of(sample, words, calendar)
    else:
        times, lines["what"] = (), words("schedule.reminder.what", text=standing.questions[0])
        remarks.append(words("schedule.reminder.only_words"))
    lines["to"] = where_of(standing, words)
    items = [(words(f"schedule.label.{label}"), capital(text)) for label, text in lines.items() if text]
    if times and not (standing.timing and standing.timing.every == "once"):
        remarks.append(words("schedule.periods_move"))
    if not standing.timing:
        remarks.append(
            words("schedule.already", figure=bool(standing.watch and standing.watch.op), met=bool(order.seen))
        )
    blocks: list[Block] = [Facts(items=(*items, *details))]
    return Card(
        title=words("schedule.title", alert=not standing.timing),
        language=words.language,
        tone="waiting",
        status=words("schedule.not_stored"),
        blocks=(*blocks, *(Text(text=remark, style="muted") for remark in remarks)),
    )


def as_stored(card: Card, schedule: Schedule, words: Words) -> Card:
    stored = {
        "title": name_of(schedule, words),
        "tone": "done",
        "status": words("schedule.stored", asks=schedule.standing.does != "remind"),
        "buttons": buttons_for(schedule, words),
        "footer": words("schedule.footer", number=schedule.number),
    }
    return card.model_copy(update=stored)


def state_card(schedule: Schedule, words: Words, *, deleted: bool = False) -> Card:
    """It says nothing of the question, so any chat may see it."""
    return Card(
        title=name_of(schedule, words),
        language=words.language,
        tone="done" if schedule.state == "active" and not deleted else "plain",
        status=words("schedule.deleted") if deleted else _state(schedule, words),
        blocks=(Text(text=capital(when_of(schedule.standing, words))),),
        buttons=() if deleted else buttons_for(schedule, words),
    )


def reminder_card(schedule: Schedule, words: Words, *notes: str) -> Card:
    blocks = (Text(text=schedule.standing.questions[0]), *(Text(text=said, style="muted") for said in notes))
    return Card(
        title=words("schedule.reminder.title", name=schedule.owner_name), language=words.language, blocks=blocks
    )


def failure_card(schedule: Schedule, words: Words, why: str, trace_id: str) -> Card:
    """`schedule` is as the failure has left it."""
    has_ended = schedule.state == "active" and schedule.next_run is None
    return Card(
        title=words("schedule.failed", name=name_of(schedule, words)),
        language=words.language,
        tone="failed",
        status=None if has_ended else _state(schedule, words),
        blocks=(Text(text=schedule.standing.said, style="muted"), Text(text=why)),
        buttons=() if has_ended else buttons_for(schedule, words),
        footer=words("desk.failed.trace", trace_id=trace_id),
    )


def list_card(schedules: Sequence[Schedule], words: Words) -> Card:
    if not schedules:
        return Card(title=words("schedule.none"), language=words.language, blocks=(Text(text=words("schedule.how")),))
    items = tuple((name_of(each, words), f"{each.standing.said}\n{_state(each, words)}") for each in schedules)
    with_buttons = schedules if len(schedules) <= MOST_WITH_BUTTONS else ()
    return Card(
        title=words("schedule.list"),
        language=words.language,
        blocks=(Facts(items=items),),
        buttons=tuple(button for each in with_buttons for button in buttons_for(each, words, in_list=True)),
        footer=words("schedule.footer", number=schedules[0].number),
    )


def buttons_for(schedule: Schedule, words: Words, *, in_list: bool = False) -> tuple[Button, ...]:
    target, number = (f"{schedule.id}:list", f" {schedule.number}") if in_list else (schedule.id, "")
    return tuple(
        Button(label=words(f"schedule.button.{verb}") + number, verb=f"schedule_{verb}", target=target)
        for verb in ("pause" if schedule.state == "active" else "resume", "delete")
    )


def name_of(schedule: Schedule, words: Words) -> str:
    return words("schedule.name", alert=not schedule.standing.timing, number=schedule.number)


def when_of(standing: Standing, words: Words) -> str:
    timing, rules = standing.timing, words.catalog.schedules
    if timing is None:
        return words("schedule.every.look", minutes=rules.alert_minutes)
    days = [_weekday(day, words) if timing.every == "week" else str(day) for day in timing.days]
    return words(
        f"schedule.every.{timing.every}",
        times=words.listed([f"{time:%H:%M}" for time in timing.times]) if timing.times else "",
        days=days,
        late=timing.every == "month" and max(timing.days) > 28,
        hours=timing.hours,
        holidays=rules.holidays,
    )


def where_of(standing: Standing, words: Words) -> str:
    places = [words(f"schedule.to.{place}") for place in ("here", "me") if getattr(standing, place)]
    return words.listed([*places, *(words(f"schedule.to.{person.by}", name=person.name) for person in standing.to)])


def condition_of(standing: Standing, answer: Answer, words: Words) -> str:
    if not (watch := standing.watch):
        return ""
    if not watch.op:
        return words("schedule.if.rows" if standing.timing else "schedule.if.new_rows")
    is_share = answer.table.headings[0].type == "percent"
    limit = formatted("percent" if is_share else "number", watch.limit)
    return words("schedule.if.figure", name=shown_columns(words, answer.table)[0].name, op=watch.op, limit=limit)


def moment(at: datetime, words: Words) -> str:
    zone = words.catalog.calendar.timezone
    local = at.astimezone(ZoneInfo(zone))
    return words(
        "schedule.moment", day=f"{local:%Y-%m-%d}", weekday=_weekday(local.weekday(), words), time=f"{local:%H:%M}"
    )


def _weekday(day: int, words: Words) -> str:
    return words("schedule.weekdays").split()[day]


def _extras(sample: Answer) -> dict[str, object]:
    return {"chart": sample.read.chart, "export": sample.read.export}


def _state(schedule: Schedule, words: Words) -> str:
    if schedule.state == "paused" or schedule.next_run is None:
        return words("schedule.paused", why=schedule.paused_because and words.say(schedule.paused_because))
    return (
        words("schedule.next", at=moment(schedule.next_run, words))
        if schedule.standing.timing
        else words("schedule.on")
    )
