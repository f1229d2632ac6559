"""What stored codes mean, beyond the lists in comments: flags, enums, CHECK lists and plain words."""

import re

import rjieba

from core.catalog.introspect.comments import tidy
from core.catalog.introspect.conventions import listed, looked_up, suggests, unique, without
from core.catalog.introspect.draft import Column, Doubts, Table
from core.catalog.introspect.identifiers import parts
from core.catalog.introspect.samples import every_value
from core.catalog.model import is_chinese
from core.sandbox.source import Source

MOST_STATES = 20
YES_NO = [("1", "0"), ("true", "false"), ("y", "n"), ("t", "f"), ("yes", "no"), ("是", "否"), ("有", "无")]


def settle_codes(source: Source, table: Table, column: Column, doubts: Doubts) -> None:
    if column.type == "boolean":
        column.codes = {{"1": "true", "0": "false"}.get(code, code): names for code, names in column.codes.items()}
        column.codes = {code: names for code, names in column.codes.items() if code in ("true", "false")}
    if column.link or column.is_secret or column.is_time or column.type == "money" or table.primary == [column]:
        column.codes = {}
        return
    if column.marks_deletion:
        return
    if column.type == "number" and column.codes:
        column.type = "integer"
    if (pair := yes_and_no(column)) and (column.means("flag") or not column.means("state", "kind")):
        _label_flag(column, *pair)
        return
    commented = bool(column.codes)
    values = list(column.allowed) or (_states(source, table, column) if not commented else column.stored)
    if column.means("gender") and not commented:
        known = {value: looked_up("genders", value.lower()) for value in column.stored}
        column.codes = known if all(known.values()) else {}
    for value in values:
        given, own = column.codes.get(value, []), _own_labels(value, column)
        # Beside a stored English word, an English comment is a gloss and not what people say.
        is_word = value.islower() and len(value) > 4 and not any(map(is_chinese, given))
        column.codes[value] = unique([*own, *given] if is_word else [*given, *own])
    column.codes = {code: _with_parts(labels) for code, labels in column.codes.items() if labels}
    unexplained = [value for value in unique([*column.stored, *column.allowed]) if value not in column.codes]
    ordinal = column.type == "integer" and column.means("grade")
    looks_coded = (
        column.means("state", "kind", "gender") and not ordinal and all(len(value) <= 2 for value in unexplained)
    )
    if unexplained and (commented or (looks_coded and "".join(unexplained).isascii())):
        shown = ", ".join(sorted(unexplained)[:8])
        doubts.add(table, column, f"nothing says what {shown} means. Give each value a label under `codes`.")


def yes_and_no(column: Column) -> tuple[str, str] | None:
    """The stored spellings of yes and no, when the column is a flag."""
    said = {code: labels[0] for code, labels in column.codes.items()}
    yes = next((code for code, label in said.items() if suggests(label, "yes_label")), None)
    no = next((code for code, label in said.items() if suggests(label, "no_label")), None)
    if yes and no and len(said) == 2:
        return yes, no
    if set(said) == {"1", "0"} and suggests(said["0"], "denial_label") and not suggests(said["1"], "denial_label"):
        return "1", "0"
    if len(said) > 2 or (len(said) == 2 and not (yes or no)):
        return None
    if column.type == "boolean":
        return "true", "false"
    seen = {value.lower(): value for value in (*column.stored, *column.allowed, *said)}
    counts = column.means("quantity", "measure", "number", "state", "kind", "gender", "money", "ratio", "order_of")
    named = column.means("flag", "participle") or (len(seen) == 2 and column.values.total() >= 20 and not counts)
    for true, false in YES_NO:
        # Any small count may happen to be 0 or 1, and F may be female.
        if set(seen) <= {true, false} and (named or (true != "1" and len(seen) == 2) or (len(true) > 2 and seen)):
            if not seen and column.storage != "integer":
                return None
            upper = any(value.isupper() for value in seen.values())
            first, second = (seen.get(value, value.upper() if upper else value) for value in (true, false))
            return (second, first) if yes == second or no == first else (first, second)
    return None


def _label_flag(column: Column, yes: str, no: str) -> None:
    """A bare "yes" would say nothing in a sentence, so the labels come from what the flag is about."""
    given = {
        code: [name for name in names if not suggests(name, "yes_label", "no_label")]
        for code, names in column.codes.items()
    }
    labels = {yes: given.get(yes, []), no: given.get(no, [])}
    chinese, english = ([name for name in column.names if is_chinese(name) == wanted] for wanted in (True, False))
    for name in (*chinese, *english[:1]):
        subject = without("flag", name)
        if len(subject) > 1 or is_chinese(subject):
            positive, negative = _chinese_labels(subject, name) if is_chinese(subject) else _english_labels(subject)
            labels[yes] += positive
            labels[no] += [*looked_up("opposites", subject), *negative]
    # "Did not" says nothing without the question.
    labels[no] = [name for name in labels[no] if without("denial", name)]
    column.codes = {code: unique(names) for code, names in labels.items() if names}


def _chinese_labels(subject: str, name: str) -> tuple[list[str], list[str]]:
    rest = subject[1:]
    if subject.startswith("有无"):
        subject, rest = "有" + subject[2:], subject[2:]
    if subject.startswith("有") and len(rest) > 1:
        return [subject], [f"无{rest}", f"没有{rest}"]
    if subject.startswith("已"):
        return [subject], [f"未{rest}"]
    if subject in listed("events"):
        return [f"已{subject}", subject], [f"未{subject}"]
    if subject.startswith(("可", "需", "含", "允许", "支持")):
        return [subject], [f"不{subject}"]
    is_noun = rjieba.tag(subject)[-1][1].startswith("n") or "是否为" in name
    return [subject], [f"{negation}{subject}" for negation in ("非不" if is_noun else "不非未")]


def _english_labels(subject: str) -> tuple[list[str], list[str]]:
    verb, _, rest = subject.partition(" ")
    if verb == "has" and rest:
        return [f"with {rest}", subject], [f"without {rest}", f"no {rest}"]
    return [subject], [f"not {subject}"]


def _states(source: Source, table: Table, column: Column) -> list[str]:
    """The values of a status or a kind, when they are a program's own words. People's words are linked instead."""
    if column.type != "text" or not column.values or len(column.values) > MOST_STATES or table.is_unique(column):
        return []
    tokens = all(re.fullmatch(r"[a-z][a-z0-9_-]*|[A-Z][A-Z0-9_]*", value) for value in column.stored)
    joined_words = tokens and any("_" in value for value in column.stored)
    short = all(len(value) <= 20 for value in column.stored)
    if joined_words or (tokens and column.means("kind", "grade")) or (short and column.means("state")):
        stored = every_value(source, table, column, MOST_STATES)
        return unique([*stored, *_listed_beside(stored, column.comment)]) if stored else []
    return []


def _listed_beside(stored: list[str], comment: str) -> list[str]:
    """A comment such as "open, held, closed" names states that no row may have yet."""
    items = re.split(r"\s*(?:[,/|、]\s*(?:or )?| or )\s*", re.split(r"[:(]", tidy(comment))[-1].strip(" )."))
    return [item for item in items if re.fullmatch(r"\w+", item) and item != "etc"] if set(stored) <= set(items) else []


def _own_labels(value: str, column: Column) -> list[str]:
    """A stored word is its own label."""
    if re.fullmatch("[A-Z]", value) and column.means("grade") and set(column.stored) <= set("SABCDEF"):
        english = [name.split()[-1] for name in column.names if not is_chinese(name)][:1]
        return [
            f"{value}级",
            f"{value}类",
            *(text for name in english for text in (f"{name} {value}", f"{value} {name}")),
        ]
    if is_chinese(value):
        return [value]
    if not re.search("[A-Za-z]", value) or (len(value) < 3 and column.codes.get(value)) or len(value) < 2:
        return []
    acronym = value.isupper() and len(value) <= 3
    return [value if acronym or re.search(r"[ \d]", value) else " ".join(parts(value))]


def _with_parts(labels: list[str]) -> list[str]:
    """A label such as "paused/frozen" is two."""
    labels = [" ".join(parts(label)) if re.fullmatch("([A-Z][a-z]+){2,}", label) else label for label in labels]
    pieces = (piece.strip() for label in labels if "/" in label for piece in label.split("/"))
    return unique([*labels, *(piece for piece in pieces if len(piece) > 1 and not piece.isdigit())])
