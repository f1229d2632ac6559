"""Every way to say a stored value, and the rows that it may mean. It is changed in place while others read it."""

import threading
from collections import defaultdict
from collections.abc import Iterable, Sequence

from core.compiler.grammar import lemma, openings_of
from core.compiler.listing import Listing
from core.compiler.senses import Sense
from core.language.normalise import fold
from core.sandbox.reads import Row

# The listing's number, its row, and how weak a match the text is. Plain tuples are small, and the collector skips them.
Entry = tuple[int, Row, float]


class NameIndex:
    def __init__(self, listings: Sequence[Listing]) -> None:
        self.listings = listings
        self.entries: dict[str, tuple[Entry, ...]] = {}
        self._openings: set[str] = set()  # Of the entries that stand for every inflection, which end in a star.
        self._lock = threading.Lock()

    def senses(self, text: str) -> dict[Sense, float]:
        found: dict[Sense, float] = {}
        for number, row, weakness in sorted(self.entries.get(text, ()), key=lambda entry: entry[0]):
            sense = self.listings[number].sense(row)
            found[sense] = min(weakness, found.get(sense, 9))
        return found

    def rows_called(self, listing: Listing, text: str) -> list[Row]:
        entries = self.entries.get(text, ())
        return [row for number, row, weakness in entries if self.listings[number] is listing and not weakness]

    def is_a_name(self, text: str) -> bool:
        """In full, and not a shortened form."""
        return any(not weakness for _, _, weakness in self.entries.get(text, ()))

    def goes_on_after(self, text: str) -> bool:
        """Whether these English words may open an inflected form of a value."""
        return lemma(text) in self._openings

    def add(self, listing: Listing, rows: Iterable[Row]) -> bool:
        """False if it held them all already."""
        with self._lock:
            fresh = {row: _folded(listing.label(row)) for row in rows if row not in listing.rows}
            shared: dict[tuple[Entry, ...], tuple[Entry, ...]] = {}  # A name's short forms mostly mean the same.
            for text, entries in self._entries_of(listing, fresh).items():
                if text.endswith("*"):
                    self._openings.update(openings_of(text))
                meant = (*self.entries.get(text, ()), *entries)
                self.entries[text] = shared.setdefault(meant, meant) if len(meant) == 1 else meant
            listing.rows.update(fresh)
        return bool(fresh)

    def remove(self, listing: Listing, rows: Iterable[Row]) -> None:
        with self._lock:
            gone = {row: listing.rows.pop(row) for row in rows}
            for text, entries in self._entries_of(listing, gone).items():
                leaving = set(entries)
                if left := tuple(entry for entry in self.entries[text] if entry not in leaving):
                    self.entries[text] = left
                else:
                    del self.entries[text]

    def _entries_of(self, listing: Listing, rows: dict[Row, str]) -> dict[str, list[Entry]]:
        number, found = self.listings.index(listing), defaultdict(list)
        for row, name in rows.items():
            forms: dict[str, float] = {}
            for text, weakness in listing.forms(row, name):
                forms[text] = min(weakness, forms.get(text, 9))
            shared = {weakness: (number, row, weakness) for weakness in forms.values()}
            for text, weakness in forms.items():
                found[text].append(shared[weakness])
        return found


def _folded(label: str) -> str:
    """The same object where folding changes nothing, which saves a copy."""
    return label if (name := fold(label)) == label else name
