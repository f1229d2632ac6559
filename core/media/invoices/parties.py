"""Which of the asker's records a name means."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache

from rapidfuzz import fuzz, process

from core.catalog.entities import Link
from core.language import names
from core.language.normalise import fold
from core.language.numerals import any_of
from core.language.word_lists import name_words
from core.plan import query as q
from core.sandbox.reads import Reader

MOST_RECORDS = 100_000
SHORTLIST = 30
WORTH_OFFERING = 0.45
LEGAL_FORM_DIFFERS = 0.95
SHORT_FORM = 0.9


@dataclass(frozen=True)
class Record:
    key: q.Raw
    label: str
    option: str  # The label, told apart from its namesakes.


def similarity(first: str, second: str) -> float:
    """Firms share their city, trade and legal form, so a pair is no more alike than what is left without those."""
    one, other = _bare(first), _bare(second)
    if _packed(first) == _packed(second):
        return 1
    if one == other:
        return LEGAL_FORM_DIFFERS
    forms = [{_packed(form) for form in names.short_forms(name)} for name in (first, second)]
    if one in forms[1] or other in forms[0]:
        return SHORT_FORM
    cores = [
        min(shorter | {bare}, key=lambda form: (len(form), form))
        for shorter, bare in zip(forms, (one, other), strict=True)
    ]
    return min(fuzz.ratio(one, other), fuzz.ratio(*cores)) / 100


class Ledger:
    """The rows that a link may point to, as far as the asker sees them."""

    def __init__(self, reader: Reader, link: Link) -> None:
        entity = reader.catalog.entities[link.to]
        fields = (reader.catalog.target_field(link), *(entity.label or entity.key))
        query = q.Query(entity=link.to, columns=tuple(q.Column(value=q.ref(name)) for name in fields))
        rows = [
            (key, " ".join(str(part) for part in parts if part)) for key, *parts in reader.rows(query, MOST_RECORDS)
        ]
        repeats = Counter(label for _, label in rows)
        self.records = [Record(key, label, label if repeats[label] == 1 else f"{label}#{key}") for key, label in rows]
        self.exposure = reader.exposure(query)
        self._aliases = entity.aliases

    def like(self, name: str) -> list[tuple[float, Record]]:
        """The best first."""
        labels = [record.label for record in self.records]
        near = process.extract(_bare(name), labels, scorer=fuzz.WRatio, processor=str.lower, limit=SHORTLIST)
        places = {place for _, _, place in near} | {
            n for n, label in enumerate(labels) if label == name or label in self._aliases
        }
        scored = [(self.score(name, self.records[place]), self.records[place]) for place in sorted(places)]
        return sorted((pair for pair in scored if pair[0] >= WORTH_OFFERING), key=lambda pair: -pair[0])

    def score(self, name: str, record: Record) -> float:
        is_alias = _packed(name) in map(_packed, self._aliases.get(record.label, ()))
        return 1 if is_alias else similarity(name, record.label)

    def sounding_like(self, word: str) -> list[Record]:
        """For a word that was misheard or misspelt."""
        by_form: dict[str, list[Record]] = {}
        for record in self.records[: MOST_RECORDS // 20]:
            for form in (record.label, *names.short_forms(record.label), *self._aliases.get(record.label, ())):
                by_form.setdefault(form, []).append(record)
        slips = [record for form in names.similar(word, by_form) for record in by_form[form]]
        return list(dict.fromkeys([*slips, *(record for _, record in self.like(word))]))


def _packed(name: str) -> str:
    return re.sub(r"\W", "", fold(name))


def _bare(name: str) -> str:
    return _packed(_legal_ending().sub("", fold(name))) or _packed(name)


@cache
def _legal_ending() -> re.Pattern[str]:
    forms = name_words("legal_forms")
    han, latin = any_of(w for w in forms if not w.isascii()), any_of(w for w in forms if w.isascii())
    return re.compile(rf"(?:{han}|[ ,]+{latin}\.?){{1,3}}$")
