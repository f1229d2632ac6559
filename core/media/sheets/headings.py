"""Which field each column of a sheet is, by the catalog's words."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache

from core.catalog.model import Catalog
from core.language.glossary import starter_glossary
from core.language.normalise import fold
from core.language.word_lists import split_words
from core.media.mentions import any_of, listed, word_lists
from core.media.sheets.amounts import foreign_currency
from core.media.sheets.grids import Cell, as_text

NUMERIC = ("integer", "number", "money")
LONGEST_HEADING = 60
SCALES = {"": 1, "千": 1000, "万": 10**4, "百万": 10**6, "千万": 10**7, "亿": 10**8}
_ASIDE = re.compile(r"(.+?) ?[(\[【]([^()]*)[)\]】]")
_NUMBERING = re.compile(r"^q?\d{1,2}[、.)] ?")
_TWO_LANGUAGES = re.compile(r"([^a-z/|]+)[/| ]*([a-z][a-z .-]*)|([a-z][a-z .-]*)[/| ]*([^a-z/|]+)")
# The whole word counts, since 单位 also stands before an organisation's name, which may begin with 万.
_UNIT_OF_ALL = re.compile(
    rf"单位 ?: ?(?:人民币)?(?=\w)({'|'.join(SCALES)})([美欧港日]?元|英镑|港币|)(?:人民币|rmb|cny)?(?!\w)"
)
_UNIT = re.compile(rf"(?:单位:)?({'|'.join(SCALES)})(?:元|人民币|rmb|cny|¥)?")


@dataclass(frozen=True)
class Column:
    place: int
    heading: str
    field: str
    rank: int  # 0 for one of the field's own names.
    scale: int | Decimal = 1  # What its heading says that its numbers are counted in.
    surname: int | None = None  # The place of the column with the rest of a person's name.


class Headings:
    """A field's own names come first, then names for what it holds or links to, then synonyms."""

    def __init__(self, catalog: Catalog, entity: str) -> None:
        self._entity = catalog.entities[entity]
        self._prefixes = [_key(name) for name in (entity, *self._entity.names)]
        self._polite = re.compile(rf"^{any_of(listed('polite'))} ?")
        self._people = [name for name, field in self._entity.fields.items() if field.holds == "person"]
        ranked: dict[str, dict[int, set[str]]] = defaultdict(lambda: defaultdict(set))
        for name, field in self._entity.fields.items():
            own = (name, field.column or name, *field.names)
            kindred = [*split_words(word_lists()["holds"].get(field.holds, ""))]
            if field.link:
                target = catalog.entities[field.link.to]
                labels = ["", *(label for part in target.label for label in (part, *target.fields[part].names))]
                kindred += [noun + label for noun in (*field.names, *target.names) for label in labels]
                kindred += [label for label in labels if label.startswith(target.names)]
            for rank, words in enumerate((own, kindred, _synonyms(catalog, own))):
                for word in words if not field.secret else ():
                    ranked[_key(word)][rank].add(name)
        # A word that two fields have an equal claim to names neither.
        best = {word: min(ranks.items()) for word, ranks in ranked.items()}
        self._fields = {word: (next(iter(fields)), rank) for word, (rank, fields) in best.items() if len(fields) == 1}

    def columns(self, row: Sequence[Cell]) -> list[Column]:
        spaced = (" ".join(as_text(cell).split()) for cell in row)
        texts = {place: text for place, text in enumerate(spaced) if 0 < len(text) <= LONGEST_HEADING}
        found = [column for place, text in texts.items() if (column := self._column(place, text))]
        return found if any(column.field in self._people for column in found) else found + self._split_name(texts)

    def in_unit_of(self, titles: Iterable[Sequence[Cell]], column: Column) -> Column | None:
        """A line above the table may give the unit of every amount whose heading has none. None if that is foreign."""
        field = self._entity.fields[column.field]
        aside = _ASIDE.fullmatch(fold(column.heading).strip("*: "))
        if field.type != "money" or (aside and aside[2].strip() not in listed("required")):
            return column
        unit = _UNIT_OF_ALL.search(fold(" ".join(as_text(cell) for row in titles for cell in row)))
        if unit is None:
            return column
        if foreign_currency(unit[2]) not in (None, foreign_currency(fold(field.unit or ""))):
            return None
        return replace(column, scale=Decimal(SCALES[unit[1]]) / scale_of(field.unit))

    def _split_name(self, texts: dict[int, str]) -> list[Column]:
        given, family = (
            [place for place, text in texts.items() if _key(text) in listed(key)] for key in ("given_name", "surname")
        )
        if not len(given) == len(family) == len(self._people) == 1:
            return []
        return [Column(given[0], f"{texts[given[0]]} + {texts[family[0]]}", self._people[0], 1, surname=family[0])]

    def _column(self, place: int, heading: str) -> Column | None:
        if found := self._field(heading):
            return Column(place, heading, *found)
        parts = _ASIDE.fullmatch(fold(heading).strip("*: "))
        if not parts or not (found := self._field(parts[1])):
            return None
        declared, aside = self._entity.fields[found[0]], parts[2].replace(" ", "")
        if declared.type not in NUMERIC or declared.link or aside in (*listed("required"), fold(declared.unit or "")):
            return Column(place, heading, *found)
        # Beside a number, any other aside may be a unit that changes its worth.
        unit = None if scale_of(declared.unit) > 1 else _UNIT.fullmatch(aside)
        return Column(place, heading, *found, SCALES[unit[1]]) if unit else None

    def _field(self, heading: str) -> tuple[str, int] | None:
        """A form numbers its questions and asks politely, and a template may say each heading in two languages."""
        if found := self._named(heading):
            return found
        bare = self._polite.sub("", _NUMBERING.sub("", fold(heading)))
        halves = _TWO_LANGUAGES.fullmatch(bare)
        each = [self._named(part) for part in (filter(None, halves.groups()) if halves else [bare])]
        return each[0] if len({found and found[0] for found in each}) == 1 else None

    def _named(self, heading: str) -> tuple[str, int] | None:
        key = _key(heading)
        forms = (key, key.removesuffix("s"), *(key.removeprefix(prefix) for prefix in self._prefixes))
        return next((self._fields[form] for form in forms if form in self._fields), None)


def scale_of(unit: str | None) -> int:
    """10,000 for a field that is kept in 万元."""
    return max(scale for word, scale in SCALES.items() if (unit or "").startswith(word))


def _key(word: str) -> str:
    return re.sub(r"[\s_*:.\-]+", "", fold(word))


def _synonyms(catalog: Catalog, names: Iterable[str]) -> list[str]:
    folded = set(map(fold, names))
    own = (word for group in catalog.glossary if not folded.isdisjoint(map(fold, group)) for word in group)
    return [*own, *(word for name in folded for word in _starter_synonyms().get(name, ()))]


@cache
def _starter_synonyms() -> dict[str, list[str]]:
    synonyms: dict[str, list[str]] = defaultdict(list)
    for group in starter_glossary():
        for word in group:
            synonyms[word] += group
    return dict(synonyms)
