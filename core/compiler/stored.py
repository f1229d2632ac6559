"""The stored values and record names that sentences may use, and keeping them fresh."""

import logging
import threading
import time
from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from itertools import islice
from typing import Any

from core.compiler.aliases import Aliases
from core.compiler.grammar import is_participle, lemma
from core.compiler.listing import SHORT_LIST, Listing, listings_of, size_of
from core.compiler.name_index import NameIndex
from core.compiler.schema import Schema
from core.compiler.senses import Sense
from core.language.names import resembling
from core.plan import query as q
from core.policy.viewer import system_viewer
from core.sandbox.reads import Reader, Row
from core.sandbox.source import Source

log = logging.getLogger(__name__)

FRESH_SECONDS = 300
RELOAD_SECONDS = 2  # An unknown word may be a new name, but not every one is worth a reload.
BATCH = 200
PAUSE_SECONDS = 0.001  # After each batch in the background, so that questions get the interpreter.


@dataclass(frozen=True)
class LongList:
    """What was learned when a long list was last read."""

    names: str  # One a line, which is far quicker to search than a list.
    last_key: int | None  # Rows past it are new. None unless keys are whole numbers and every row is held.


class StoredValues:
    """Read with Fenfu's own rights. Whatever is shown from here goes through the asker's rows first.

    The first question waits for all of them. After that, long lists are read again in the background.
    """

    def __init__(self, schema: Schema, source: Source, aliases: Aliases) -> None:
        self.catalog = schema.catalog
        self.source = source
        self.basis = _basis(schema)
        self.index = NameIndex(list(listings_of(schema, aliases)))
        self._long: dict[Listing, LongList] = {}
        self._short_forms: list[str] | None = None
        self._loaded_at = self._long_loaded_at = float("-inf")
        self._lock, self._long_lock = threading.Lock(), threading.Lock()

    def refresh(self, older_than: float = FRESH_SECONDS) -> bool:
        """True if the index may have changed."""
        if time.monotonic() - self._loaded_at < older_than:
            return False
        with self._lock:
            started = time.monotonic()
            if started - self._loaded_at < older_than:
                return True  # Another question has just read them.
            short = [listing for listing in self.index.listings if listing not in self._long]
            has_changed = any([self._read_short(listing) for listing in short])  # noqa: C419
            rested = _after_a_rest(started)
            if grown := [listing for listing in short if listing.size == "long"]:
                self.read_long_lists(grown)
                _slow_to_read[self.source] = self
            elif self._long and started - self._long_loaded_at >= older_than and not self._long_lock.locked():
                threading.Thread(target=self._read_in_background, name="names", daemon=True).start()
            self._loaded_at = rested
            return has_changed or bool(grown)

    def look_up(self, text: str) -> bool:
        """Try a word that nothing knows. True if the index has changed."""
        has_changed = False
        for listing, known in list(self._long.items()):
            if listing.key and known.last_key is not None:
                wanted: q.Condition = q.Compare(left=q.ref(listing.key), op=">", right=q.Constant(value=known.last_key))
            elif self.catalog.field(listing.entity, listing.columns[:1]).type == "text":
                wanted = q.OneOf(of=q.ref(listing.columns[0]), values=(text, text.upper()))
            else:
                continue
            has_changed |= self.index.add(listing, self._reader().rows(listing.query(wanted), SHORT_LIST))
        return self.refresh(RELOAD_SECONDS) or has_changed

    def find(self, text: str) -> list[Sense]:
        """Records that share the word become one sense, to be told apart later."""
        found = self.index.senses(text)
        if not found and " " in text and any(map(str.isdigit, text)):
            found = self.index.senses(text.replace(" ", ""))
        if not found and text.isascii():
            found = self.index.senses(lemma(text) + "*")
            if is_participle(text):  # "Paying" is no form of "Salary", though "pay" is a word for it.
                found = {sense: weakness for sense, weakness in found.items() if weakness < 0.25}
        alike: dict[tuple[str, str | None, bool], list[tuple[Sense, float]]] = defaultdict(list)
        for sense, weakness in found.items():
            alike[sense.entity, sense.field, sense.is_record].append((sense, weakness))
        merged = []
        for (entity, field, _), group in alike.items():
            least = min(weakness for _, weakness in group)
            best = [sense for sense, weakness in group if (weakness == 0) == (least == 0)]
            values, labels = (tuple(x for s in best for x in getattr(s, part)) for part in ("values", "labels"))
            merged.append(Sense("value", entity, field, values, labels, weakness=least))
        return merged

    def forms_near(self, text: str) -> list[str]:
        """What to compare a misspelt text with: all that short lists hold, and a little of each long one."""
        if (forms := self._short_forms) is None:
            with self._lock:
                short = (listing for listing in self.index.listings if listing.size != "long")
                said = (form for each in short for row in each.rows.items() for form, _ in each.forms(*row))
                forms = self._short_forms = list(dict.fromkeys(said))
        near = (
            form
            for listing, known in list(self._long.items())
            for name in resembling(text, known.names)
            for row in self.index.rows_called(listing, name)[:1]
            for form, _ in listing.forms(row, name)
        )
        return [*forms, *dict.fromkeys(near)]

    def names_near(self, text: str) -> list[str]:
        """Those of `forms_near` that are names in full."""
        return list(filter(self.index.is_a_name, self.forms_near(text)))

    def read_long_lists(self, listings: list[Listing] | None = None, pause: float = 0) -> None:
        with self._long_lock:
            started = time.monotonic()
            try:
                for listing in listings or list(self._long):
                    self._read_long(listing, pause)
            finally:
                self._long_loaded_at = _after_a_rest(started)

    def _read_in_background(self) -> None:
        try:
            self.read_long_lists(pause=PAUSE_SECONDS)
        except Exception:  # The names in hand still serve, and the next question meets any fault for itself.
            log.warning("The stored names could not be read again.", exc_info=True)

    def _read_short(self, listing: Listing) -> bool:
        rows = dict.fromkeys(self._reader().rows(listing.query(), SHORT_LIST + 1))
        size = size_of(len(rows))
        if size == listing.size and rows.keys() == listing.rows.keys():
            return False
        self.index.remove(listing, [row for row in listing.rows if size != listing.size or row not in rows])
        listing.size, self._short_forms = size, None
        self.index.add(listing, rows)
        return True

    def _read_long(self, listing: Listing, pause: float) -> None:
        """Only what has changed is indexed, so that memory never holds the list twice."""
        unseen, count = set(listing.rows), 0
        rows = self._reader().stream(listing.query(), listing.most)
        last_key: int | None = 0 if listing.key else None
        while batch := list(islice(rows, BATCH)):
            self.index.add(listing, batch)
            unseen.difference_update(batch)
            count, last_key = count + len(batch), _highest(last_key, batch)
            time.sleep(pause)
        self.index.remove(listing, unseen)
        names = "\n".join(listing.rows.values())
        self._long[listing] = LongList(names, last_key if count < listing.most else None)

    def _reader(self) -> Reader:
        return Reader(self.catalog, self.source, system_viewer(self.catalog), date.today())


_slow_to_read: dict[Source, StoredValues] = {}


def stored_values(schema: Schema, source: Source, aliases: Aliases) -> StoredValues:
    """Long lists outlive a catalog version that only changes words, so that an edit makes nobody wait for them."""
    earlier = _slow_to_read.get(source)
    return earlier if earlier and earlier.basis == _basis(schema) else StoredValues(schema, source, aliases)


def _basis(schema: Schema) -> object:
    """All that decides which rows are read and how each may be said."""
    words: dict[str, Any] = {"names": True, "verbs": True}
    entities = {
        name: (
            entity.model_dump(exclude=words | {"fields": {"__all__": words}}),
            schema.is_people(name),
            schema.is_event(name),
        )
        for name, entity in schema.entities.items()
    }
    return entities, schema.catalog.people, schema.catalog.glossary


def _after_a_rest(started: float) -> float:
    """A slow load is repeated less often, so that typos cannot keep a big database busy."""
    return time.monotonic() + 10 * (time.monotonic() - started)


def _highest(so_far: int | None, rows: list[Row]) -> int | None:
    keys = [key for *_, key in rows if isinstance(key, int)]
    return max(so_far, *keys) if so_far is not None and len(keys) == len(rows) else None
