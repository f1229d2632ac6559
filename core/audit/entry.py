"""What the audit log is made of, as it is stored and exported."""

import hashlib
import json

from pydantic import AwareDatetime, JsonValue

from core.errors import FenfuError
from core.frozen import Format, Frozen


def canonical(entry: JsonValue) -> str:
    """The text that is signed."""
    text = json.dumps(entry, ensure_ascii=False, sort_keys=True, separators=(",", ":"))
    return text.encode(errors="backslashreplace").decode()  # Half of an emoji becomes its JSON escape.


class Mark(Frozen):
    """A place in the chain. `link` is a hash of every entry up to there."""

    position: int = 0
    link: str = ""

    def __str__(self) -> str:
        return f"{self.position}:{self.link}"

    def followed_by(self, entry_text: str) -> "Mark":
        link = hashlib.sha256(f"{self.link}\n{entry_text}".encode()).hexdigest()
        return Mark(position=self.position + 1, link=link)


class SignedMark(Frozen):
    """A checkpoint, or the place up to which the log has been pruned."""

    mark: Mark
    signature: str

    def __str__(self) -> str:
        return f"{self.mark}:{self.signature}"


def read_checkpoint(text: str) -> SignedMark:
    """Mail and chat may have broken the line."""
    try:
        position, link, signature = "".join(text.split()).split(":")
        return SignedMark(mark=Mark(position=int(position), link=link), signature=signature)
    except ValueError:
        raise FenfuError("That is not a checkpoint. Copy the whole of it: POSITION:HASH:SIGNATURE.") from None


class Entry(Frozen):
    format: Format = 1
    id: str
    at: AwareDatetime
    trace_id: str
    kind: str
    actor: str | None  # A login; None for a stranger, and for Fenfu itself.
    # The end of the chain as its writer saw it. Chaining earlier entries anew therefore contradicts every later one.
    after: Mark
    details: dict[str, JsonValue]

    def as_text(self) -> str:
        return canonical(self.model_dump(mode="json", exclude={"details"}) | {"details": self.details})


class Line(Frozen):
    """An entry's exact text and its signature; then, once it is sealed, its place in the chain, signed too."""

    text: str
    signature: str
    position: int | None = None
    link: str | None = None
    seal: str | None = None

    @property
    def entry(self) -> Entry:
        return Entry.model_validate(json.loads(self.text))

    @property
    def mark(self) -> Mark:
        return Mark(position=self.position or 0, link=self.link or "")
