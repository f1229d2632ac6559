"""Every way to say a stored value, and the rows that it may mean. It is changed in place while others read it."""

import threading
from collections.abc import Iterable, Iterator, Sequence

from core.compiler.aliases import Alias
from core.compiler.grammar import lemma, openings_of
from core.compiler.listing import Listing
from core.compiler.packed import PackedMap
from core.compiler.senses import Sense
from core.language.normalise import fold
from core.sandbox.reads import Row

# The listing's number, its row, and how weak a match the text is.
Entry = tuple[int, Row, float]


class NameIndex:
    def __init__(self, listings: Sequence[Listing]) -> None:
        self.listings = listings
        self._forms = PackedMap()  # A note is an entry, with the row's place in `_rows` for the row.
        self._rows: list[Row | None] = []  # No place is used twice, so a reader with an old note finds no other row.
        self._inflected: set[str] = set()  # The forms that end in a star, and the words that they open with.
        self._lock = threading.Lock()

    def among(self, texts: Iterable[str]) -> set[str]:
        """Those that are a form of some value."""
        return self._forms.among(texts)

    def may_inflect(self, text: str) -> bool:
        """Whether these English words may be an inflection of a value, or open one."""
        return lemma(text) in self._inflected

    def senses(self, text: str) -> dict[Sense, float]:
        found: dict[Sense, float] = {}
        for number, row, weakness in sorted(self._entries(text), key=lambda entry: entry[0]):
            sense = self.listings[number].sense(row)
            found[sense] = min(weakness, found.get(sense, 9))
        return found

    def rows_called(self, listing: Listing, text: str) -> list[Row]:
        entries = self._entries(text)
        return [row for number, row, weakness in entries if self.listings[number] is listing and not weakness]

    def is_a_name(self, text: str) -> bool:
        """In full, and not a shortened form."""
        return any(note.endswith(" 0") for note in self._forms.notes(text))

    def add(self, listing: Listing, rows: Iterable[Row]) -> bool:
        """False if it held them all already."""
        with self._lock:
            number, held = self.listings.index(listing), len(self._rows)
            for row in (row for row in rows if row not in listing.rows):
                name = listing.rows[row] = _folded(listing.label(row))
                owner = f"{number} {len(self._rows)}"
                self._rows.append(row)
                for text, weakness in _strongest(listing.forms(row, name)).items():
                    self._forms.add(text, f"{owner} {weakness or 0}")
                    if text.endswith("*"):
                        self._inflected.update([text[:-1], *openings_of(text)])
            return len(self._rows) > held

    def remove(self, listing: Listing, rows: Iterable[Row]) -> None:
        with self._lock:
            number = self.listings.index(listing)
            gone = {row: listing.rows.pop(row) for row in rows}
            places = set()
            for text in {text for row, name in gone.items() for text, _ in listing.forms(row, name)}:
                for note in self._forms.notes(text):
                    theirs, place, _ = _parts_of(note)
                    if theirs == number and self._rows[place] in gone:
                        self._forms.remove(text, note)
                        places.add(place)
            for place in places:
                self._rows[place] = None

    def _entries(self, text: str) -> Iterator[Entry]:
        for number, place, weakness in map(_parts_of, self._forms.notes(text)):
            if (row := self._rows[place]) is not None:
                yield number, row, weakness


def _parts_of(note: str) -> tuple[int, int, float]:
    number, place, weakness = note.split()
    return int(number), int(place), float(weakness)


def _strongest(aliases: Iterable[Alias]) -> dict[str, float]:
    found: dict[str, float] = {}
    for text, weakness in aliases:
        if weakness < found.get(text, 9):
            found[text] = weakness
    return found


def _folded(label: str) -> str:
    """The same object where folding changes nothing, which saves a copy."""
    return label if (name := fold(label)) == label else name
