"""Phone, ID and card numbers stay here: the model sees [PHONE_1], and its reply gets the number back."""

import re
import unicodedata
from collections.abc import Iterator, Mapping

from core.language.phones import find_phones

PLACEHOLDER = re.compile(r"\[(?:PHONE|ID|CARD|VALUE)_[0-9]+\]")
# By shape alone: a number with a slip in it is as private as a valid one.
SHAPES = (
    ("ID", r"[0-9]{6}[ -]?(?:19|20)[0-9]{6}[ -]?[0-9]{3}[0-9x]"),
    ("CARD", r"[0-9]{4}(?:[ -][0-9]{4}){2,3}[ -][0-9]{1,4}|3[47][0-9]{2}[ -][0-9]{6}[ -][0-9]{5}|[0-9]{14,}"),
    ("ID", r"[0-9]{3}-[0-9]{2}-[0-9]{4}|(?<![a-z-])(?:[eg][0-9]{8}|e[a-z][0-9]{7})"),
    ("PHONE", r"(?:\+?86[ -]?)?1[3-9][0-9][ -]?[0-9]{4}[ -]?[0-9]{4}|0[0-9]{2,3}-[0-9]{7,8}"),
    ("PHONE", r"(?:\([0-9]{3}\) ?|[0-9]{3}[-.])[0-9]{3}[-.][0-9]{4}"),
)


class Placeholders:
    def __init__(self, region: str, known: Mapping[str, str] | None = None) -> None:
        self._region = region
        self.values = dict(known or {})

    def hide(self, text: str) -> str:
        for start, end, kind in (found := sorted(self._numbers(text))):
            self.stand_in(text[start:end], kind)  # Numbered from the left.
        for start, end, kind in reversed(found):
            text = text[:start] + self.stand_in(text[start:end], kind) + text[end:]
        return text

    def hide_pieces(self, text: str) -> str:
        """For text that may quote a part of a hidden number."""

        def whole(piece: re.Match[str]) -> str:
            return next((name for name, held in self.values.items() if piece[0] in held), piece[0])

        return re.sub(r"\d{3,}", whole, self.hide(text))

    def stand_in(self, value: str, kind: str = "VALUE") -> str:
        alike = {name: held for name, held in self.values.items() if name.startswith(f"[{kind}_")}
        name = next((name for name, held in alike.items() if held == value), f"[{kind}_{len(alike) + 1}]")
        self.values[name] = value
        return name

    def restore(self, text: str) -> str:
        return PLACEHOLDER.sub(lambda found: self.values.get(found[0], found[0]), text)

    def _numbers(self, text: str) -> Iterator[tuple[int, int, str]]:
        plain = "".join(map(_narrow, text))
        for kind, shape in SHAPES:
            for found in list(re.finditer(rf"(?<![0-9])(?<![0-9]\.)(?:{shape})(?![0-9])", plain)):
                yield *found.span(), kind
                plain = plain[: found.start()] + "\0" * len(found[0]) + plain[found.end() :]
        yield from ((phone.start, phone.end, "PHONE") for phone in find_phones(plain, self._region))


def _narrow(character: str) -> str:
    """One character for one, so that places hold."""
    plain = unicodedata.normalize("NFKC", character).lower()
    return "-" if unicodedata.category(character) == "Pd" else plain if len(plain) == 1 else "?"
