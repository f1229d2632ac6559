"""A call to a tool as people read it: what would be sent, what came of it, and what a tool answered."""

from contextlib import suppress
from datetime import date, datetime

from cards import changes
from cards.basis import time_reading
from cards.card import Block, Card, Grid, Text
from cards.columns import capital
from cards.formats import NOTHING, formatted
from cards.reading import describe
from cards.words import Words
from core.catalog.tools import Action, Parameter
from core.errors import Note
from core.outcomes import CallPreview, Extract, Given, SentRows, ToolResult
from core.plan.query import Raw
from core.sandbox.reads import mask
from core.store.tool_health import Health
from core.tools.batch import Tally
from core.tools.permits import find_declared

MISHAPS_SHOWN = 20


def preview_card(preview: CallPreview, words: Words) -> Card:
    """Without buttons: those belong to a stored request."""
    approvers = [changes.approver_name(rule, words) for rule in preview.approvers]
    approval = [(words("change.approval"), words("change.approvers", names=approvers))] if approvers else []
    return Card(
        title=title(preview, words),
        language=words.language,
        tone="waiting",
        status=words("tool.not_yet"),
        blocks=(
            *values(preview, words),
            *cautions(preview, words),
            *changes.facts(*reading(preview, words), *approval),
        ),
        footer=words("tool.footer", risk=preview.risk_level),
    )


def result_card(result: ToolResult, words: Words) -> Card:
    asked = result.asked
    answer = _answer(asked, result.extract, words) or [Text(text=words("tool.nothing_found"))]
    return Card(
        title=action_name(asked, words),
        language=words.language,
        blocks=(*answer, *cautions(asked, words), *changes.facts(*_given(asked, words))),
        footer=words("tool.source", tool=tool_name(asked.call.tool, words)),
    )


def health_card(health: Health, words: Words) -> Card:
    tool = tool_name(health.tool, words)
    return Card(
        title=words(f"tool.health.{health.state}", tool=tool),
        language=words.language,
        tone="failed" if health.state == "down" else "done",
        blocks=(Text(text=words(f"tool.health.{health.state}_means", cause=health.cause, key=health.tool)),),
    )


def not_sent_card(tool: str, request_id: str, reason: Note, words: Words) -> Card:
    heading = words("tool.not_sent", tool=tool_name(tool, words), id=request_id)
    return Card(title=heading, language=words.language, tone="failed", blocks=(Text(text=words.say(reason)),))


def title(preview: CallPreview, words: Words) -> str:
    rows = preview.rows
    about = {"entity": rows.entity, "count": len(rows.keys), "label": _labels(preview, rows, words)[0]} if rows else {}
    return words("tool.title", action=action_name(preview, words), **about)


def action_name(preview: CallPreview, words: Words) -> str:
    action = _action(preview, words)
    return capital(words.name(action.names if action else (), preview.call.action))


def tool_name(tool: str, words: Words) -> str:
    declared = words.catalog.tools.get(tool)
    return words.name(declared.names if declared else (), tool)


def values(preview: CallPreview, words: Words) -> list[Block]:
    """Every value that leaves: the arguments, and each field of a record that a template uses."""
    rows, items = preview.rows, _given(preview, words)
    for sent in (*preview.records, *([rows] if rows and len(rows.keys) == 1 else [])):
        cells = zip(_headings(sent, words), _cells(preview, sent, sent.rows[0], words), strict=True)
        items += [(heading, cell) for heading, cell in cells if sent is rows or cell not in sent.labels]
    if not rows or len(rows.keys) == 1:
        return changes.facts(*items)
    grid, more = row_table(preview, words, changes.ROWS_SHOWN), len(rows.keys) - changes.ROWS_SHOWN
    rest = [Text(text=words("change.more_rows", count=more), style="muted")] if more > 0 else []
    return [*changes.facts(*items), grid, *rest]


def cautions(preview: CallPreview, words: Words) -> list[Block]:
    once = [Text(text=words("tool.once"), style="muted")] if preview.is_once and len(preview.keys) > 1 else []
    return [*(Text(text=words.say(said), style="muted") for said in preview.notes), *once]


def reading(preview: CallPreview, words: Words) -> list[tuple[str, str]]:
    lines, query = [(words("tool.goes_to"), tool_name(preview.call.tool, words))], preview.call.rows
    if query and query.where:
        lines.append((words("change.selects"), " · ".join(describe(words, query.entity, c) for c in query.where)))
    if periods := [time_reading(words, time, words.catalog.calendar) for time in preview.times]:
        lines.append((words("reading.period"), " · ".join(periods)))
    if len(preview.keys) > 1 and preview.exposure.restricted:
        lines.append((words("change.own_rows"), words("change.own_rows_only")))
    return lines


def row_table(preview: CallPreview, words: Words, most: int | None = None) -> Grid:
    """One line for each call."""
    rows = preview.rows
    if rows is None:
        return Grid(headings=(action_name(preview, words),), rows=())
    if not rows.paths:
        return Grid(
            headings=(capital(words.entity(rows.entity)),), rows=tuple(zip(_labels(preview, rows, words)[:most]))
        )
    return Grid(
        headings=_headings(rows, words), rows=tuple(_cells(preview, rows, row, words) for row in rows.rows[:most])
    )


def outcome(preview: CallPreview, tally: Tally, words: Words) -> list[Block]:
    """What was done, what was not and why, and what to do next."""
    tool, rows = tool_name(preview.call.tool, words), preview.rows
    blocks = _answer(preview, tally.extract, words) if tally.extract else []
    if len(preview.requests) > 1 or tally.already:
        counts = {"failed": tally.count("failed"), "unknown": tally.count("unknown")}
        blocks.append(
            Text(text=words("tool.tally", **tally.model_dump(include={"done", "already", "unsent"}), **counts))
        )
    # The tool's words may quote a value that is masked for this reader.
    told = [
        (
            each.place,
            words(f"tool.mishap.{each.state}", cause=each.cause, said="" if preview.exposure.masked else each.said),
        )
        for each in tally.mishaps
    ]
    if rows and len(rows.keys) > 1 and told:
        labels = _labels(preview, rows, words)
        listed = tuple((f"{labels[place]} #{rows.keys[place]}", text) for place, text in told[:MISHAPS_SHOWN])
        blocks.append(Grid(headings=(capital(words.entity(rows.entity)), words("tool.what_happened")), rows=listed))
        if len(told) > MISHAPS_SHOWN:
            blocks.append(Text(text=words("change.more_rows", count=len(told) - MISHAPS_SHOWN), style="muted"))
    elif told:
        blocks.append(Text(text=told[0][1], style="warning"))
    if tally.count("unknown"):
        blocks.append(Text(text=words("tool.check_there", tool=tool), style="warning"))
    elif tally.done and (tally.mishaps or tally.unsent):
        blocks.append(Text(text=words("tool.send_the_rest", is_once=preview.is_once), style="muted"))
    return blocks


def _answer(preview: CallPreview, extract: Extract, words: Words) -> list[Block]:
    headings, rows = (
        answer_headings(preview, extract, words),
        [tuple(_outside(c, words) for c in r) for r in extract.rows],
    )
    if not rows:
        return []
    if not extract.is_list:
        return changes.facts(*zip(headings, rows[0], strict=True)) if extract.paths else [Text(text=rows[0][0])]
    more = [Text(text=words("change.more_rows", count=extract.left_out), style="muted")] if extract.left_out else []
    return [Grid(headings=headings, rows=tuple(rows)), *more]


def answer_headings(preview: CallPreview, extract: Extract, words: Words) -> tuple[str, ...]:
    action = _action(preview, words)
    names = action.shows.fields if action else {}
    return tuple(capital(words.name(names.get(path, ()), path)) for path in extract.paths) or (words("tool.answer"),)


def _outside(raw: Raw, words: Words) -> str:
    """A tool's value as it came, except that a moment is given on the organisation's clock."""
    if isinstance(raw, bool):
        return words("value.yes" if raw else "value.no")
    with suppress(ValueError, OverflowError):
        if isinstance(raw, str) and raw[10:11] == "T" and (moment := datetime.fromisoformat(raw)).tzinfo:
            return formatted("datetime", words.catalog.calendar.local(moment).isoformat())
    return NOTHING if raw in (None, "") else str(raw)


def _given(preview: CallPreview, words: Words) -> list[tuple[str, str]]:
    action = _action(preview, words)

    def line(given: Given) -> tuple[str, str]:
        parameter = (action.parameters.get(given.name) if action else None) or Parameter()
        text = words.listed([_argument(preview, parameter, raw, words) for raw in given.values]) or NOTHING
        return capital(words.name(parameter.names, given.name)), words(
            "change.default", value=text
        ) if given.is_default else text

    return [line(given) for given in preview.given]


def _argument(preview: CallPreview, parameter: Parameter, raw: Raw, words: Words) -> str:
    with suppress(ValueError, TypeError):  # The catalog may have changed its type since.
        match parameter.type:
            case "date" | "datetime":
                day = date.fromisoformat(str(raw)[:10])
                return words("tool.day", day=day, weekday=day.weekday(), time=str(raw)[11:16])
            case "duration":
                return words("tool.length", hours=int(str(raw)) // 60, minutes=int(str(raw)) % 60)
            case "choice":
                return words.name(parameter.codes.get(str(raw), ()), str(raw))
            case "record" if _hides_labels(preview, parameter.entity or "", words):
                return mask(str(raw))
    return str(raw)


def _headings(sent: SentRows, words: Words) -> tuple[str, ...]:
    def heading(path: tuple[str, ...], field: str) -> str:
        own = words.field(*field.split(".", 1))
        return capital(words("tool.of_link", link=words.field(sent.entity, path[0]), field=own) if path[1:] else own)

    return tuple(map(heading, sent.paths, sent.fields))


def _cells(preview: CallPreview, sent: SentRows, row: tuple[Raw, ...], words: Words) -> tuple[str, ...]:
    return tuple(
        mask(str(raw))
        if raw is not None and field in preview.exposure.masked
        else words.value(*field.partition(".")[::2], raw)
        for field, raw in zip(sent.fields, row, strict=True)
    )


def _labels(preview: CallPreview, sent: SentRows, words: Words) -> tuple[str, ...]:
    return tuple(map(mask, sent.labels)) if _hides_labels(preview, sent.entity, words) else sent.labels


def _hides_labels(preview: CallPreview, entity: str, words: Words) -> bool:
    declared = words.catalog.entities.get(entity)
    return declared is not None and any(f"{entity}.{name}" in preview.exposure.masked for name in declared.label)


def _action(preview: CallPreview, words: Words) -> Action | None:
    return find_declared(words.catalog, preview.call.tool, preview.call.action)
