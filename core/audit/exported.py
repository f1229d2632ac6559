"""The log as JSON lines: first how far it was pruned, then an entry a line."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, Literal

from core.audit.entry import Line, SignedMark, canonical
from core.audit.verify import Log
from core.errors import FenfuError
from core.frozen import Frozen


class Heading(Frozen):
    fenfu_audit: Literal[1]
    pruned_to: SignedMark | None


def heading_line(log: Log) -> str:
    return Heading(fenfu_audit=1, pruned_to=log.pruned_to).model_dump_json()


def entry_line(line: Line) -> str:
    entry: Any = line.text  # One that has been mangled is exported as it stands.
    with suppress(ValueError):
        entry = json.loads(line.text)
    text = json.dumps({"entry": entry, **line.model_dump(exclude={"text"})}, ensure_ascii=False)
    # Some readers split lines at U+2028 and its kin, and half of an emoji is not UTF-8.
    breaks = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}
    return text.translate(breaks).encode(errors="backslashreplace").decode()


def read_export(file: Iterable[bytes]) -> Log:
    numbered = ((number, raw) for number, raw in enumerate(file, 1) if raw.strip())
    try:
        heading = Heading.model_validate(json.loads(next(numbered, (0, b""))[1]))
    except ValueError:
        raise FenfuError(
            "That is not a whole export in UTF-8. Make one with `fenfu audit export` and no filter."
        ) from None
    return Log(heading.pruned_to, _lines(numbered))


def _lines(numbered: Iterable[tuple[int, bytes]]) -> Iterator[Line]:
    for number, raw in numbered:
        try:
            values = json.loads(raw)
            yield Line(text=canonical(values.pop("entry")), **values)
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            raise FenfuError(f"Line {number} of the export is not an entry.") from None
