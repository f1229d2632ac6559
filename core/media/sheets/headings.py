"""Which field each column of a sheet is, by the catalog's words."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from core.catalog.model import Catalog
from core.language.glossary import starter_glossary
from core.language.normalise import fold
from core.language.word_lists import split_words
from core.media.mentions import listed, word_lists
from core.media.sheets.grids import Cell, as_text

NUMERIC = ("integer", "number", "money")
LONGEST_HEADING = 60
SCALES = {"": 1, "千": 1000, "万": 10**4, "百万": 10**6, "亿": 10**8}
_ASIDE = re.compile(r"(.+?) ?[(\[【]([^()]*)[)\]】]")
_UNIT = re.compile(rf"(?:单位:)?({'|'.join(SCALES)})(?:元|人民币|rmb|cny|¥)?")


@dataclass(frozen=True)
class Column:
    place: int
    heading: str
    field: str
    rank: int  # 0 for one of the field's own names.
    scale: int = 1  # What its heading says that its numbers are counted in.


class Headings:
    """A field's own names come first, then names for what it holds or links to, then synonyms."""

    def __init__(self, catalog: Catalog, entity: str) -> None:
        self._entity = catalog.entities[entity]
        self._prefixes = [_key(name) for name in (entity, *self._entity.names)]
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
        texts = ((place, " ".join(as_text(cell).split())) for place, cell in enumerate(row))
        found = (self._column(place, text) for place, text in texts if 0 < len(text) <= LONGEST_HEADING)
        return [column for column in found if column]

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
        unit = None if declared.unit and declared.unit[0] in SCALES else _UNIT.fullmatch(aside)
        return Column(place, heading, *found, SCALES[unit[1]]) if unit else None

    def _field(self, heading: str) -> tuple[str, int] | None:
        key = _key(heading)
        forms = (key, key.removesuffix("s"), *(key.removeprefix(prefix) for prefix in self._prefixes))
        return next((self._fields[form] for form in forms if form in self._fields), None)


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
