"""Which of a table's dates is the business date, which lie ahead, and the verbs that pick fields."""

import re

import rjieba

from core.catalog.introspect.conventions import first_concept, listed, looked_up, suggests, unique, without
from core.catalog.introspect.draft import Column, Doubts, Table
from core.catalog.model import is_chinese

CLOSE = 0.5


def is_ahead(column: Column) -> bool:
    if not column.is_time or column.means("touched"):
        return False
    return column.means("ahead") or (column.type == "date" and column.means("ending"))


def business_times(table: Table) -> list[Column]:
    """Dates that say when the thing itself happened."""
    aside = ("created", "touched", "birth", "ahead")
    return [column for column in table.columns if column.is_time and not column.means(*aside)]


def main_time(table: Table, doubts: Doubts) -> Column | None:
    dates = [column for column in table.columns if column.is_time and not column.means("touched", "birth")]
    for _, link in table.links:
        if link.part_of and any(column.is_time for column in link.table.columns):
            own = [column for column in business_times(table) if _fitness(table, column) >= 1.5]
            dates = own if table.means("line") else dates
    ranked = sorted(dates, key=lambda column: _fitness(table, column), reverse=True)
    if len(ranked) > 1 and _fitness(table, ranked[0]) - _fitness(table, ranked[1]) < CLOSE:
        doubts.add(table, ranked[0], f"a period applies to it, though {ranked[1].name} would fit too. See `time`.")
    return ranked[0] if ranked else None


def _fitness(table: Table, column: Column) -> float:
    stems = [without("actual", without("time", name)) for name in column.names]
    own = {*(name.lower() for name in table.names), *entity_verbs(table)}
    own |= {word for name in table.names for word in name.split()}
    about_itself = any(
        len(stem) > 1 and (stem in own or any(stem in name for name in own if is_chinese(name))) for stem in stems
    )
    about_itself |= bool(own & set(field_verbs(table, column)))
    if is_ahead(column):
        score = 0.25 if about_itself or column.means("opening") else -3
    elif about_itself or column.means("plain_time"):
        score = 4
    else:
        concept = first_concept(column.names, "created", "later_step", "opening")
        score = {"created": 0, "later_step": -1, "opening": 3, None: 1.5}[concept]
    return score - 4 * column.empty_share


def field_verbs(table: Table, column: Column) -> list[str]:
    if column.marks_deletion or column.codes:
        return []
    if column.is_time or (column.type in ("integer", "number") and column.means("year")):
        stems = _time_stems(column)
        # "arrived" means the real date where there is one, and the expected date only otherwise.
        others = [other for other in table.columns if other.is_time and other is not column]
        taken = {stem for other in others for stem in _time_stems(other)[: 1 if is_ahead(other) else None]}
        stems = [*stems[:1], *(stem for stem in stems[1:] if stem not in taken)]
        nouns = {name.lower() for name in table.names}
        chinese = [stem for stem in stems if is_chinese(stem) and len(stem) > 1 and not _is_noun(stem, nouns)]
        return unique([*chinese, *(verb for stem in stems for verb in _english_verbs(stem))])
    if not (column.link or column.type == "text") or not column.means("role"):
        return []
    chinese = [match[1] for name in column.names if (match := re.fullmatch(r"(.{2,4})(人员|人|者|员)", name))]
    english = [verb for name in column.names for verb in _english_verbs(re.sub(" (by|to)$", "", name))]
    return unique([*(stem for stem in chinese if not _is_noun(stem, set())), *english])


def _time_stems(column: Column) -> list[str]:
    names = [name for name in column.names if " " not in name or suggests(name, "time", "year", "ahead")]
    stems = [stem for name in names if (stem := without("time", name))]
    tails = [stem[-2:] for stem in stems if is_chinese(stem) and suggests(stem[-2:], "opening", "later_step", "ahead")]
    return unique([*(found for stem in stems for found in (stem, without("actual", stem))), *tails])


def _is_noun(word: str, nouns: set[str]) -> bool:
    """The tagger calls many business verbs nouns, so only the plainest nouns are turned away."""
    tags = [tag for _, tag in rjieba.tag(word)]
    is_thing = word in nouns and not any(tag.startswith("v") for tag in tags)
    return is_thing or word.endswith(tuple(listed("noun_endings")))


def _english_verbs(stem: str) -> list[str]:
    if is_chinese(stem):
        return []
    start, _, last = stem.rpartition(" ")
    if suggests(start, "touched"):
        return [f"{start} {verb}" for verb in looked_up("verbs", last)]
    if suggests(start, "ahead") and last not in ("due", "end"):
        return [start] if start.endswith("ed") or start == "due" else []
    if known := looked_up("verbs", stem) or looked_up("verbs", last):
        return known
    return [stem] if re.search(r"\w{3}ed\b", stem) or stem in ("expected", "planned") else []


def entity_verbs(table: Table) -> list[str]:
    """Those who have a row of "visits" have visited."""
    stems = [stem for name in table.names if is_chinese(name) and (stem := without("document", name)) != name.lower()]
    chinese = [stem for stem in stems if len(stem) <= 3 and not suggests(stem, "number") and _is_action(stem)]
    heads = [without("record", name).split()[-1] for name in table.names if not is_chinese(name)]
    is_event = not any(column.means("name", "last_name") for column in table.label)
    english = [
        verb for head in heads if is_event and not suggests(head, "role") for verb in looked_up("verbs", head)[:1]
    ]
    return unique([*chinese, *english])


def _is_action(word: str) -> bool:
    return any(tag.startswith("v") for _, tag in rjieba.tag(word)) or suggests(word, "opening", "later_step")
