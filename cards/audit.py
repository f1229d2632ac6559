"""The daily report for the security contact."""

import io
from datetime import date
from zoneinfo import ZoneInfo

import xlsxwriter

from cards.card import Block, Card, File, Grid, Text
from cards.words import Words
from core.audit.report import Report

SHOWN_RISKS = 10
SHOWN_PROBLEMS = 3
HEADINGS = ("when", "who", "what", "trace")


def report_card(report: Report, words: Words, day: date, file: File | None) -> Card:
    verdict = report.verdict
    # The checkpoint comes first, where no platform's size limit can cut it off.
    blocks: list[Block] = []
    if verdict.checkpoint:
        blocks += [
            Text(text=words("audit.checkpoint"), style="muted"),
            Text(text=str(verdict.checkpoint), style="code"),
        ]
    blocks += [Text(text=problem, style="warning") for problem in verdict.problems[:SHOWN_PROBLEMS]]
    entries = max(report.up_to - report.after, 0)
    blocks.append(Text(text=words("audit.risks", count=len(report.risks), entries=entries, in_file=file is not None)))
    if report.risks:
        headings, *rows = _table(report, words)
        blocks.append(Grid(headings=headings, rows=tuple(rows[:SHOWN_RISKS])))
    return Card(
        title=words("audit.title", day=day.isoformat()),
        language=words.language,
        tone="failed" if verdict.problems else "done",
        status=words("audit.damaged" if verdict.problems else "audit.intact", entries=verdict.entries),
        blocks=(*blocks, file) if file else tuple(blocks),
    )


def risks_file(report: Report, words: Words, day: date) -> tuple[str, bytes] | None:
    """Its name and bytes, when the card cannot hold them all."""
    if len(report.risks) <= SHOWN_RISKS:
        return None
    content = io.BytesIO()
    with xlsxwriter.Workbook(
        content, {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
    ) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(_table(report, words)):
            sheet.write_row(number, 0, row)
        sheet.autofit()
    return f"audit-{day}.xlsx", content.getvalue()


def _table(report: Report, words: Words) -> list[tuple[str, ...]]:
    zone = ZoneInfo(words.catalog.calendar.timezone)
    rows = [
        (f"{risk.at.astimezone(zone):%m-%d %H:%M}", risk.actor or "-", words.say(risk.what), risk.trace_id)
        for risk in report.risks
    ]
    return [tuple(words(f"audit.heading.{name}") for name in HEADINGS), *rows]
