"""What a comment says that an empty field or a zero stands for: 散客为空, 0表示免费."""

import re
from collections.abc import Iterator

from core.catalog.entities import Term
from core.catalog.introspect.comments import HAN, tidy
from core.catalog.introspect.draft import Column, Table
from core.catalog.introspect.times import is_ahead

LABEL = f"(?P<label>[{HAN}]{{2,5}}?)"
START, END = r"(?<=[\s,;(:。])", r"(?=[\s,;)。]|$)"
MEANS = r"\s*(?:则?表示|代表|即为?|则?为|=|:)\s*"
NOTHING = "(?:为?空值?|(?i:null))"
EMPTY = (
    re.compile(rf"{START}{LABEL}(?:时|的|则)?(?:为|留|是)\s*{NOTHING}{END}"),
    re.compile(rf"{START}为?{NOTHING}{MEANS}{LABEL}{END}"),
)
ZERO = (re.compile(rf"{START}0{MEANS}{LABEL}{END}"), re.compile(rf"{START}{LABEL}(?:时|的|则)?为0{END}"))
NO_LABEL = re.compile("可|允许|默认|不能|不得|否则|其[他它余]|没有$|一般|通常|可能|暂时|初始")
NOT_YET = re.compile("^(?:[尚还暂]?[未没])(?=..)")


def _label(column: Column, patterns: tuple[re.Pattern[str], ...]) -> str | None:
    found = (match["label"] for pattern in patterns if (match := pattern.search(tidy(column.comment))))
    return next((label for label in found if not NO_LABEL.match(label) and label[-1] != "不"), None)


def _is_a_step(column: Column, label: str) -> bool:
    return bool(((column.is_time and not is_ahead(column)) or column.link) and NOT_YET.match(label))


def filling_verbs(column: Column) -> list[str]:
    """A date that is empty while something is not done is filled in by doing it."""
    label = _label(column, EMPTY)
    return [NOT_YET.sub("", label)] if label and column.is_time and _is_a_step(column, label) else []


def blank_terms(table: Table) -> Iterator[Term]:
    taken = {label for column in table.columns for labels in column.codes.values() for label in labels}
    for column in table.columns:
        if column.marks_deletion or column.is_secret or column.codes or not column.key.isidentifier():
            continue
        zero = _label(column, ZERO) if column.type in ("integer", "number", "money") and not column.link else None
        for label, where in ((_label(column, EMPTY), f"{column.key} is null"), (zero, f"{column.key} = 0")):
            if not label or label in taken or _is_a_step(column, label) or (label[0] in "未没" and len(label) < 3):
                continue
            deed = NOT_YET.sub("", label)
            spoken = [denial + deed for denial in ("未", "没", "没有", "还没")] if deed != label else []
            yield Term(names=tuple(dict.fromkeys([label, *spoken])), entity=table.key, where=where)
