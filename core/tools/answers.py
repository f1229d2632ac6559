"""The part of a tool's answer that people are shown."""

import json

from pydantic import JsonValue

from core.catalog.tools import Shown
from core.outcomes import Extract
from core.plan.query import Raw

MOST_ROWS = 20
MOST_FIELDS = 8
LONGEST_VALUE = 300
LONGEST_TEXT = 2000
COMPLAINT_KEYS = ("message", "detail", "errmsg", "msg", "error", "title", "errors")


def extract_of(shown: Shown, answer: JsonValue) -> Extract:
    found = value_at(answer, shown.at)
    items = found if isinstance(found, list) else [] if found in (None, "") else [found]
    records = [item for item in items[:MOST_ROWS] if isinstance(item, dict)]
    paths = tuple(shown.fields) or tuple(dict.fromkeys(key for record in records for key in record))[:MOST_FIELDS]
    longest = LONGEST_VALUE if paths or isinstance(found, list) else LONGEST_TEXT
    return Extract(
        paths=tuple(path[:LONGEST_VALUE] for path in paths),
        rows=tuple(
            tuple(_cell(value_at(item, path), longest) for path in paths or ("",)) for item in items[:MOST_ROWS]
        ),
        is_list=isinstance(found, list),
        left_out=max(len(items) - MOST_ROWS, 0),
    )


def fits(shown: Shown, answer: JsonValue) -> bool:
    """False for an answer of another shape than the catalog says, which must not pass for an empty one."""
    holder, _, key = shown.at.rpartition(".")
    found, parent = value_at(answer, shown.at), value_at(answer, holder)
    if found is None:
        return not shown.at or (isinstance(parent, dict) and key in parent)
    first = next(iter(found), None) if isinstance(found, list) else found
    return first is None or not shown.fields or any(value_at(first, path) is not None for path in shown.fields)


def complaint_in(answer: JsonValue) -> str:
    """The service's own words for why it refused. A page of HTML is none."""
    if isinstance(answer, dict):
        return next((complaint_in(answer[key]) for key in COMPLAINT_KEYS if answer.get(key)), "")
    if isinstance(answer, list):
        return complaint_in(answer[0]) if answer else ""
    return (
        "" if answer is None or str(answer).lstrip().startswith("<") else " ".join(str(answer).split())[:LONGEST_VALUE]
    )


def value_at(value: JsonValue, path: str) -> JsonValue:
    if isinstance(value, dict) and path in value:  # A key may have a dot of its own.
        return value[path]
    for key in filter(None, path.split(".")):
        if isinstance(value, list) and key.isdecimal() and int(key) < len(value):
            value = value[int(key)]
        else:
            value = value.get(key) if isinstance(value, dict) else None
    return value


def _cell(value: JsonValue, longest: int) -> Raw:
    if isinstance(value, list) and not any(isinstance(item, dict | list) for item in value):
        value = ", ".join(map(str, value))
    elif isinstance(value, dict | list):
        value = json.dumps(value, ensure_ascii=False)
    return value[: longest - 1] + "…" if isinstance(value, str) and len(value) > longest else value
