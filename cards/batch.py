"""An outcome as one line of `fenfu ask --batch`. Its keys are a public format."""

from collections.abc import Mapping, Sequence
from typing import Any

from cards.calls import answer_headings
from cards.columns import heading_names
from cards.imports import batch_keys
from cards.plain import plain_text
from cards.present import present
from cards.words import Words
from core.outcomes import (
    Answer,
    CallPreview,
    Explanation,
    Goal,
    Outcome,
    Preview,
    Question,
    Refusal,
    Remark,
    Scheduling,
    TimeReading,
    ToolResult,
    Writing,
)


def batch_reply(outcome: Outcome, words: Words, names: Mapping[str, str] | None = None) -> dict[str, Any]:
    text = plain_text(present(outcome, words, target="", names=names))
    match outcome:
        case Answer():
            return {"kind": "answer", "text": text, **_answer(outcome, words), **_period(outcome.times)}
        case Preview():
            return {"kind": "preview", "text": text, **_preview(outcome, words), **_period(outcome.times)}
        case Scheduling():
            first_run = words.catalog.calendar.local(outcome.first_run)
            return {"kind": "schedule", "text": text, "next_run": first_run.isoformat(timespec="seconds")}
        case CallPreview():
            return {"kind": "preview", "text": text, **_call(outcome), **_period(outcome.times)}
        case ToolResult():
            columns, rows = answer_headings(outcome.asked, outcome.extract, words), outcome.extract.rows
            table = {"columns": list(columns), "rows": [list(row) for row in rows]}
            called = outcome.asked.call.model_dump(include={"tool", "action"})
            return {"kind": "answer", "text": text, **table, **called} | (
                {"truncated": True} if outcome.extract.left_out else {}
            )
        case Writing():
            written = outcome.model_dump(mode="json", include={"skill", "by", "sources"})
            return {"kind": "answer", "text": text, "columns": [], "rows": [], "written": outcome.text, **written}
        case Goal():  # One that has not been rehearsed has no table yet.
            return {"kind": "answer", "text": text, "columns": [], "rows": []}
        case Explanation():
            plan = outcome.plan.model_dump(mode="json")
            return {"kind": "answer", "text": text, "columns": [], "rows": [], "plan": plan, "sql": outcome.sql}
        case Refusal():
            imported = batch_keys(outcome.imported, None, words) if outcome.imported else {}
            return {"kind": outcome.kind, "text": text, "options": list(outcome.options), **imported}
        case Question() | Remark():  # A remark holds no data, and waits for an instruction.
            return {"kind": "question", "text": text, "options": list(outcome.options)}


def _answer(answer: Answer, words: Words) -> dict[str, Any]:
    optional = {
        "chart": answer.read.chart,
        "export": answer.read.export,
        "recipients": None if answer.recipients is None else list(answer.recipients),
        "truncated": answer.table.truncated or None,
    }
    return {
        "columns": heading_names(words, answer.table.headings),
        "rows": [list(row) for row in answer.table.rows],
        **{key: value for key, value in optional.items() if value is not None},
    }


def _preview(preview: Preview, words: Words) -> dict[str, Any]:
    change = preview.change
    entity = words.catalog.entities[change.entity]
    return {
        "table": entity.table or change.entity,
        "op": change.op,
        "affected": [] if change.op == "insert" else list(preview.keys),
        "set": {entity.fields[field].column or field: value for field, value in change.values.items()},
        "approval": bool(preview.approvers),
        **(batch_keys(preview.imported, preview, words) if preview.imported else {}),
    }


def _call(preview: CallPreview) -> dict[str, Any]:
    return {
        **preview.call.model_dump(include={"tool", "action"}),
        "op": "call",
        "affected": list(preview.keys),
        "requests": [request.model_dump(mode="json", exclude={"media_type"}) for request in preview.requests],
        "approval": bool(preview.approvers),
    }


def _period(times: Sequence[TimeReading]) -> dict[str, Any]:
    return {"period": times[0].period.model_dump(mode="json", include={"start", "end"})} if times else {}
