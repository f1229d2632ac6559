"""The stored values and record names that sentences may use."""

import re
import threading
import time
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from core.catalog.model import is_chinese
from core.compiler.aliases import Aliases, without_suffix
from core.compiler.grammar import lemma
from core.compiler.schema import Schema
from core.compiler.senses import Sense
from core.language import names
from core.language.normalise import fold
from core.plan import query as q
from core.policy.viewer import system_viewer
from core.sandbox.reads import Reader
from core.sandbox.source import Source

MOST_VALUES = 50_000  # Of one field; past that, an unknown word is looked up by itself.
FEW_VALUES = 200  # A field with so few is a list of categories, whose words have plurals and synonyms.
FRESH_SECONDS = 300
RELOAD_SECONDS = 2  # An unknown word may be a new name, but not every one is worth a reload.
SERIAL = re.compile(r"[a-z]*[-_]?\d[\w-]*")
Index = dict[str, dict[Sense, float]]


class StoredValues:
    """Read with Fenfu's own rights. Whatever is shown from here goes through the asker's rows first."""

    def __init__(self, schema: Schema, source: Source, aliases: Aliases) -> None:
        self.schema = schema
        self.catalog = schema.catalog
        self.source = source
        self.aliases = aliases
        self.index: Index = {}
        self.too_many: list[tuple[str, str]] = []
        self._loaded_at = float("-inf")
        self._lock = threading.Lock()

    def refresh(self, older_than: float = FRESH_SECONDS) -> bool:
        with self._lock:
            if time.monotonic() - self._loaded_at < older_than:
                return False
            started = time.monotonic()
            index: Index = defaultdict(dict)
            self.too_many = []
            for entity, declared in self.catalog.entities.items():
                for name, field in declared.fields.items():
                    if field.linkable and not (field.secret or field.codes or field.link):
                        self._load(index, entity, name)
            self._load_people(index)
            self.index = dict(index)
            # A slow load is repeated less often, so that typos cannot keep a big database busy.
            self._loaded_at = time.monotonic() + 10 * (time.monotonic() - started)
            return True

    def look_up(self, text: str) -> bool:
        """Try a word that nothing knows. True if the index has changed."""
        found: Index = defaultdict(dict)
        for entity, name in self.too_many:
            self._load(found, entity, name, q.OneOf(of=q.ref(name), values=(text, text.upper())))
        self.index.update(found)
        return bool(found) or self.refresh(RELOAD_SECONDS)

    def find(self, text: str) -> list[Sense]:
        """Records that share the word become one sense, to be told apart later."""
        found = (
            self.index.get(text)
            or self.index.get(text.replace(" ", "") if any(map(str.isdigit, text)) else "")
            or (self.index.get(lemma(text) + "*") if text.isascii() else None)
            or {}
        )
        alike: dict[tuple[str, str | None, bool], list[tuple[Sense, float]]] = defaultdict(list)
        for sense, weakness in found.items():
            alike[sense.entity, sense.field, sense.is_record].append((sense, weakness))
        merged = []
        for group in alike.values():
            least = min(weakness for _, weakness in group)
            best = [sense for sense, weakness in group if (weakness == 0) == (least == 0)]
            values, labels = (tuple(x for s in best for x in getattr(s, part)) for part in ("values", "labels"))
            merged.append(replace(best[0], values=values, labels=labels, weakness=least))
        return merged

    def containing(self, text: str) -> list[str]:
        return [word for word, senses in self.index.items() if text in word and 0 in senses.values()]

    def _rows(self, query: q.Query) -> list[tuple[q.Raw, ...]]:
        return Reader(self.catalog, self.source, system_viewer(self.catalog), date.today()).rows(query, MOST_VALUES + 1)

    def _load(self, index: Index, entity: str, name: str, *where: q.Condition) -> None:
        declared, key = self.catalog.entities[entity], self.schema.key(entity)
        is_label = key is not None and name == (declared.label or ("",))[0] and len(declared.label) == 1
        columns = [name, key] if is_label and key else [name]
        selected = tuple(q.Column(value=q.ref(column)) for column in columns)
        rows = self._rows(q.Query(entity=entity, columns=selected, where=where, distinct=True))
        if len(rows) > MOST_VALUES and not where:
            self.too_many.append((entity, name))
        holds = declared.fields[name].holds
        is_person = holds == "person" or (is_label and self.schema.is_people(entity) and holds != "organisation")
        for value, *keys in rows:
            text = fold(str(value)).strip()
            if value is None or not text or len(text) > 80:
                continue
            if keys:
                sense = Sense("value", entity, key, values=(keys[0],), labels=(str(value),))
                _add(index, sense, map(fold, declared.aliases.get(str(value), ())), 0)
            else:
                sense = Sense("value", entity, name, values=(value,))
            _add(index, sense, [text], 0)
            if SERIAL.fullmatch(text):
                continue
            _add(index, sense, [text.replace(" ", ""), text.rstrip(".!")], 0.05)
            if is_person and len(rows) <= MOST_VALUES // 10:
                _add(index, sense, names.romanised(text) if is_chinese(text) else text.split(), 0.3)
            elif keys or holds == "organisation":
                _add(index, sense, names.short_forms(text), 0.2)
            if len(rows) <= FEW_VALUES and not is_person:
                for alias, weakness in self.aliases.of_code(text):
                    _add(index, sense, [alias, lemma(alias) + "*"] if alias.isascii() else [alias], weakness + 0.1)
            elif short := without_suffix(text, "value_suffix"):
                _add(index, sense, [short], 0.3)
        if is_label is False and len(declared.label) > 1 and name == declared.label[0] and key:
            self._load_full_names(index, entity, key, where)

    def _load_full_names(self, index: Index, entity: str, key: str, where: tuple[q.Condition, ...]) -> None:
        columns = tuple(q.Column(value=q.ref(name)) for name in (key, *self.catalog.entities[entity].label))
        for row_key, *parts in self._rows(q.Query(entity=entity, columns=columns, where=where)):
            said = [str(part) for part in parts if part]
            sense = Sense("value", entity, key, values=(row_key,), labels=(" ".join(said),))
            _add(index, sense, [fold(" ".join(said)), fold(" ".join(said[:1] + said[1:][-1:]))], 0)

    def _load_people(self, index: Index) -> None:
        people = self.catalog.people
        if not people.entity or not (key := self.schema.key(people.entity)):
            return
        columns = tuple(q.Column(value=q.ref(name)) for name in (key, people.login, people.name))
        for row_key, login, name in self._rows(q.Query(entity=people.entity, columns=columns)):
            sense = Sense("value", people.entity, key, values=(row_key,), labels=(str(name),))
            _add(index, sense, map(fold, (str(name), *people.nicknames.get(str(login), ()))), 0)
            _add(index, sense, [fold(str(login))], 0.05)


def _add(index: Index, sense: Sense, texts: Iterable[str], weakness: float) -> None:
    for text in texts:
        senses = index[text]
        senses[sense] = min(weakness, senses.get(sense, 9))
