"""A catalog entry as a line on a page, and as the boxes of its form."""

from dataclasses import dataclass
from typing import Any

from bots.web.admin.pages import Declined
from core.console.overlay import Difference, section_of
from workers.console.sitting import Sitting

BOXES = {
    "terms": ("names", "entity", "where", "time"),
    "metrics": ("names", "entity", "value", "where", "time"),
    "glossary": ("group",),
    "rules": ("pattern", "means"),
    "absent": ("word",),
    "examples": ("sentence",),
}
OPTIONAL = ("where", "time")
WORD_LISTS = ("names", "group")


@dataclass(frozen=True)
class Line:
    title: str
    others: str = ""  # Its other names.
    entity: str = ""
    formula: str = ""


@dataclass(frozen=True)
class Changed:
    key: str
    section: str
    before: Line | None
    after: Line | None


def line_of(sitting: Sitting, key: str, value: Any) -> Line:
    words, t, (section, _, name) = sitting.words, sitting.phrases, key.partition(":")
    match section:
        case "terms" | "metrics":
            title = words.name(tuple(value["names"]))
            parts = [value.get("value"), value.get("where"), value.get("time") and t("catalog.by", time=value["time"])]
            others = " · ".join(other for other in value["names"] if other != title)
            return Line(title, others, words.entity(value["entity"]), " · ".join(filter(None, parts)))
        case "glossary":
            return Line(" = ".join(value))
        case "rules":
            return Line(value["means"], formula=value["pattern"])
        case "calendar":
            return Line(t(f"default.{name}"), t.name("option", value))
        case "default_days":
            return Line(t("default.period", entity=words.entity(name)), t("unit.days", count=value))
    return Line(value)


def changed(sitting: Sitting, differences: list[Difference]) -> list[Changed]:
    def line(key: str, value: Any) -> Line | None:
        return None if value is None else line_of(sitting, key, value)

    return [Changed(d.key, section_of(d.key), line(d.key, d.before), line(d.key, d.after)) for d in differences]


def as_boxes(section: str, value: Any) -> dict[str, str]:
    parts = value if isinstance(value, dict) else {BOXES[section][0]: value}
    return {box: "\n".join(parts[box]) if box in WORD_LISTS else parts.get(box, "") for box in BOXES[section]}


def from_boxes(sitting: Sitting, section: str, before: Any) -> Any:
    """Keys that the form has no box for, such as a metric's verbs, stay as they were."""
    filled: dict[str, Any] = {}
    for box in BOXES[section]:
        text = sitting.text(box)
        if not text and box not in OPTIONAL:
            raise Declined("required", name=sitting.phrases(f"box.{box}"))
        lines = dict.fromkeys(filter(None, map(str.strip, text.splitlines())))
        filled[box] = list(lines) if box in WORD_LISTS else text
    if section == "glossary" and len(filled["group"]) < 2:
        raise Declined("one_word")
    if len(filled) == 1:
        return filled[BOXES[section][0]]
    return {name: value for name, value in ((before or {}) | filled).items() if value}
