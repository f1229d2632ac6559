"""Searching the audit log, and one request's timeline."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa

from bots.web.admin.pages import Declined, Redirect, View
from core.audit.entry import Entry
from core.console.indexing import action_of, began, is_result
from core.store import trace_index
from core.store.schema import outbox
from core.store.trace_index import Search
from workers.console.sitting import AUDITORS, PAGE_SIZE, Sitting, page

ACTIONS = (
    *("message", "answer", "question", "denied", "unsupported", "failure", "stranger", "click"),
    *("preview", "approve", "reject", "assign", "receipt", "access", "schedule", "model_call"),
    *("feedback", "learning", "sign_in", "console"),
)
EVENTS_READ = 400
ENTRIES_SUMMARISED = 40
ENTRIES_SHOWN = 500
# Details that hold no business data. Any other key, known or not, is shown only to those who may read the trace.
HARMLESS = (
    "action",
    "move",
    "verb",
    "feedback",
    "version",
    "request",
    "state",
    "write",
    "risk_level",
    "deciders",
    "to",
    "needs",
    "cause",
    "catalog",
)
REPEATED = ("request", "write", "risk_level", "catalog")
TITLED_BY = {"console": "action", "learning": "move"}
IMAGES = ("before", "after")


@dataclass(frozen=True)
class Summary:
    trace_id: str
    at: datetime
    who: str
    platform: str | None
    sentence: str | None
    is_hidden: bool  # It has a sentence, which this person may not read.
    action: str
    about: str | None
    seconds: float | None


@dataclass(frozen=True)
class Step:
    at: datetime
    action: str
    who: str = ""
    facts: Sequence[tuple[str, str]] = ()
    sql: str | None = None
    details: str | None = None


@page("/traces", AUDITORS)
def search(sitting: Sitting) -> View | Redirect:
    if trace_id := sitting.text("trace"):
        return Redirect(f"/traces/{trace_id.lower().removeprefix('trace=').replace('/', '-')}")
    sitting.catch_up()
    wanted = Search(_login(sitting), sitting.text("action"), _moment(sitting, "since"), _moment(sitting, "until"))
    found: dict[str, Summary] = {}
    with sitting.context.database.reading() as connection:
        events = trace_index.search(connection, wanted, EVENTS_READ, sitting.number("before", 0) or None)
        older = events[-1].position if len(events) == EVENTS_READ else None
        for place, event in enumerate(events):
            if event.trace_id in found:
                continue
            if len(found) == PAGE_SIZE:
                older = events[place - 1].position
                break
            if entries := trace_index.trace(connection, event.trace_id, ENTRIES_SUMMARISED):
                found[event.trace_id] = _summary(sitting, entries)
        behind = trace_index.behind_by(connection)
    people = sorted(sitting.context.directory.everyone(), key=lambda person: person.login)
    values = {"traces": list(found.values()), "older": older, "actions": ACTIONS, "people": people, "behind": behind}
    return View("traces", values)


@page("/traces/{id}", AUDITORS)
def timeline(sitting: Sitting) -> View:
    sitting.catch_up()
    with sitting.context.database.reading() as connection:
        entries = trace_index.trace(connection, sitting.text("id"), ENTRIES_SHOWN)
        if not entries:
            raise Declined("no_trace", 404, id=sitting.text("id"), days=sitting.context.catalog.audit.keep_days)
        deliveries = list(_deliveries(sitting, connection, entries))
    is_open = _is_open(sitting, entries)
    steps = [*_without_repeats(_step(sitting, entry, is_open) for entry in entries), *deliveries]
    if entries[0].kind == "message" and began(entries[0]) < entries[0].at:
        steps.append(Step(began(entries[0]), "sent", sitting.name_of(entries[0].actor)))
    steps.sort(key=lambda step: step.at)
    values = {"is_open": is_open, "is_cut": len(entries) == ENTRIES_SHOWN}
    return View("trace", {"trace": _summary(sitting, entries), "steps": steps, **values})


def _login(sitting: Sitting) -> str:
    """A login is taken as it stands if nobody has it, since its owner may have left."""
    typed, directory = sitting.text("person"), sitting.context.directory
    named = [person for person in directory.everyone() if person.name == typed]
    person = directory.person(typed) or (named[0] if len(named) == 1 else None)
    return person.login if person else typed


def _moment(sitting: Sitting, name: str) -> datetime | None:
    if not (text := sitting.text(name)):
        return None
    try:
        moment = datetime.fromisoformat(text)
        return moment.replace(tzinfo=moment.tzinfo or sitting.zone).astimezone(sitting.context.now().tzinfo)
    except (ValueError, OverflowError):
        raise Declined("time", text=text) from None


def _is_open(sitting: Sitting, entries: Sequence[Entry]) -> bool:
    first = entries[0]
    if first.kind == "console" and "text" not in first.details:
        return True  # An edit of the settings that the console shows anyway.
    # An admin who pauses a schedule is the actor of an entry that holds its owner's sentence.
    owners = {str(entry.details["owner"]) for entry in entries if entry.details.get("owner")}
    if not all(map(sitting.reads_words_of, owners)):
        return False
    asker = next((entry.actor for entry in entries if entry.actor), None)
    return sitting.sight.reads_trace(entries, sitting.speaker(asker))


def _summary(sitting: Sitting, entries: Sequence[Entry]) -> Summary:
    first = entries[0]
    details: list[dict[str, Any]] = [entry.details for entry in entries]
    sentences = (found.get("text") or (found.get("plan") or {}).get("goal") for found in details)
    sentence = next(filter(None, sentences), None)
    result = next(filter(is_result, entries), None) if first.kind == "message" else None
    telling = [e for e in entries if e.kind == "receipt" or action_of(e) in ("approve", "reject", "assign")]
    is_hidden = (
        bool(sentence) and (first.kind, first.actor) != ("message", sitting.login) and not _is_open(sitting, entries)
    )
    return Summary(
        trace_id=first.trace_id,
        at=first.at,
        who=sitting.name_of(first.actor),
        platform=details[0]["room"]["platform"] if first.kind in ("message", "click") else None,
        sentence=None if is_hidden else sentence,
        is_hidden=is_hidden,
        action=action_of(telling[-1] if telling else result or first),
        about=_worded(sitting, key, details[0][key]) if (key := TITLED_BY.get(first.kind)) else None,
        seconds=(result.at - began(first)).total_seconds() if result else None,
    )


def _step(sitting: Sitting, entry: Entry, is_open: bool) -> Step:
    details: dict[str, Any] = dict(entry.details)
    said_by_its_title = ("move",) if entry.kind == "request" and action_of(entry) != "request" else ()
    keys = (
        *(key for key in HARMLESS if key not in said_by_its_title),
        *(("rows", "unknown_words", "reason", "notice") if is_open else ()),
    )
    facts = [(key, _worded(sitting, key, details[key])) for key in keys if details.get(key) not in (None, [], "")]
    if not is_open:
        return Step(entry.at, action_of(entry), sitting.name_of(entry.actor), facts)
    if entry.kind == "receipt" and "entity" in details:
        # A receipt may hold whole rows, and so fields that the plan never named.
        for key in IMAGES:
            details[key] = [sitting.sight.readable_part(details["entity"], image) for image in details[key]]
    sql, text = details.pop("sql", None), json.dumps(details, ensure_ascii=False, indent=1)
    return Step(entry.at, action_of(entry), sitting.name_of(entry.actor), facts, sql, text)


def _without_repeats(steps: Iterable[Step]) -> Iterator[Step]:
    """Each move of a request repeats its id and its risk; a reader wants what is new."""
    latest: dict[str, str] = {}
    for step in steps:
        yield replace(step, facts=[(name, value) for name, value in step.facts if latest.get(name) != value])
        latest |= {name: value for name, value in step.facts if name in REPEATED}


def _worded(sitting: Sitting, key: str, value: Any) -> str:
    if key == "deciders":
        return sitting.words.listed([sitting.name_of(login) for login in value])
    if key in ("state", "to", "action", "move", "feedback"):
        return sitting.phrases.name("act" if key == "action" else key, value)
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)


def _deliveries(sitting: Sitting, connection: sa.Connection, entries: Sequence[Entry]) -> Iterator[Step]:
    """The outbox has no index by trace, so it is searched for the time that the trace spans."""
    margin = timedelta(minutes=1)
    cards = sa.select(outbox.c.platform, outbox.c.state, outbox.c.created_at, outbox.c.due_at, outbox.c.attempt).where(
        outbox.c.created_at.between(entries[0].at - margin, entries[-1].at + margin),
        outbox.c.trace_id == entries[0].trace_id,
        outbox.c.redraws.is_(None),
    )
    for platform, state, created_at, settled_at, attempts in connection.execute(cards.limit(ENTRIES_SHOWN)):
        facts = [("platform", sitting.phrases.name("platform", platform))]
        facts += [("attempts", str(attempts))] if attempts > 1 else []
        yield Step(settled_at if state in ("sent", "failed") else created_at, f"card_{state}", facts=facts)
