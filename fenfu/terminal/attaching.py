"""Files for `fenfu ask`: read from the disk and held in memory, then handled as a chat's would be."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache
from pathlib import Path

from core.errors import FenfuError, Refused
from core.exchange import Exchange
from core.media import limits
from core.media.joining import Joiner, Tray, noting_speech
from core.media.mentions import answers_file_question, turns_to_files
from core.media.readers import with_speech
from core.media.submission import Submission
from core.media.uploads import Upload, upload_of
from core.memory import Memory, Turn
from core.outcomes import Refusal


class Attaching:
    def __init__(self) -> None:
        self.heard: str | None = None  # The words in the last message's recordings.
        self._contents: dict[str, bytes] = {}
        self._trays: dict[Hashable, Tray] = {}

    def respond(
        self,
        exchange: Exchange,
        conversation: Hashable | None,
        text: str,
        paths: Sequence[Path],
        memory: Memory,
        interpret: Callable[[str], Turn],
    ) -> Turn:
        self.heard = None
        try:
            limits.check("files", "", len(paths), limits.MOST_FILES)
            text, uploads = with_speech(exchange, text, tuple(map(self._upload, paths)))
        except Refused as refused:
            return Submission(exchange, text, ()).turn(Refusal(kind=refused.kind, reason=refused.reason), 0.5)
        heard, ordinary = len(uploads) < len(paths), cache(lambda: interpret(text))
        self.heard = text if heard else None
        if not (uploads or answers_file_question(text, memory) or turns_to_files(text, memory, ordinary())):
            return noting_speech(ordinary(), text) if heard else ordinary()
        joiner = Joiner(exchange, self._contents.get, self._trays.get(conversation, Tray()))
        turn = joiner.respond(text, uploads, heard, memory, ordinary)
        if conversation is not None:
            self._trays[conversation] = joiner.tray
        return turn

    def _upload(self, path: Path) -> Upload:
        try:
            with path.open("rb") as file:
                upload = upload_of(str(path), path.name, file.read(limits.MOST_BYTES + 1))
        except OSError as error:
            raise FenfuError(f"Cannot read {path}: {error.strerror}.") from None
        self._contents[upload.id] = upload.content
        return upload
