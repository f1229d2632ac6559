"""A map from a text to several notes, for millions of texts."""

from collections.abc import Iterable

BUCKETS = 2**16


class PackedMap:
    """It takes a fifth of a dict's memory, since a pair is one line of a longer string and no object of its own.

    Texts and notes hold no tab or line break. One thread may write while others read.
    """

    def __init__(self) -> None:
        self._buckets = ["\n"] * BUCKETS

    def among(self, texts: Iterable[str]) -> set[str]:
        """Those that have a note."""
        buckets = self._buckets
        return {text for text in texts if f"\n{text}\t" in buckets[hash(text) % BUCKETS]}

    def notes(self, text: str) -> list[str]:
        """In the order in which they were added."""
        _, *found = self._buckets[hash(text) % BUCKETS].split(f"\n{text}\t")
        return [rest.partition("\n")[0] for rest in found]

    def add(self, text: str, note: str) -> None:
        self._buckets[hash(text) % BUCKETS] += f"{text}\t{note}\n"

    def remove(self, text: str, note: str) -> None:
        place = hash(text) % BUCKETS
        self._buckets[place] = self._buckets[place].replace(f"\n{text}\t{note}\n", "\n")
