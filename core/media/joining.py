"""A file and its sentence, which may come together or as two messages in either order."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import timedelta

from core.errors import Refused, note
from core.exchange import LONGEST_MESSAGE, Exchange
from core.frozen import Format, Frozen
from core.media import readers
from core.media.mentions import speaks_of_a_file
from core.media.questions import FileQuestion
from core.media.submission import Submission
from core.media.uploads import Upload, unreadable, upload_of
from core.memory import Memory, Turn
from core.messages import Attachment
from core.outcomes import Answer, Preview, Question, Refusal, Remark
from core.store.database import Database

TRAY_LIFE = timedelta(minutes=10)


class Tray(Frozen):
    """The half that waits for the other: files without their sentence, or a sentence without its files."""

    format: Format = 1
    files: tuple[Attachment, ...] = ()
    sentence: str = ""
    heard: bool = False


@dataclass
class Joiner:
    """`tray` is the conversation's, and is left as the next message should find it."""

    exchange: Exchange
    load: Callable[[str], bytes | None]
    tray: Tray
    database: Database | None = None

    def respond(
        self, text: str, uploads: tuple[Upload, ...], heard: bool, memory: Memory, ordinary: Callable[[], Turn]
    ) -> Turn:
        """For a message that brought files, or that `core.media.mentions` found to be about some."""
        said = Submission(self.exchange, text.strip(), uploads, heard, self.database)
        if len(text) > LONGEST_MESSAGE:
            return said.turn(Refusal(kind="unsupported", reason=note("unsupported.too_long", most=LONGEST_MESSAGE)), 0)
        try:
            if uploads and not said.text:
                return self._with_waiting_sentence(said)
            if uploads:
                return self._answer_beside(said, memory, self._read(said))
            if memory.about_files and (answer := memory.about_files.answer_in(text)):
                return self._read(self._answered(said, memory.about_files, answer))
            return self._alone(said, ordinary)
        except Refused as refused:
            return said.turn(Refusal(kind=refused.kind, reason=refused.reason), 0.5)

    def _with_waiting_sentence(self, sent: Submission) -> Turn:
        waiting = self.tray
        turn = self._read(replace(sent, text=waiting.sentence, heard=waiting.heard))
        # One that had another file before it may have meant that one after all.
        return self._read(sent) if waiting.files and waiting.sentence and _is_useless(turn) else turn

    def _alone(self, said: Submission, ordinary: Callable[[], Turn]) -> Turn:
        otherwise = None if speaks_of_a_file(said.text) else ordinary
        if self.tray.files:
            turn = self._read(replace(said, uploads=self._loaded(self.tray.files)), otherwise)
            if _is_useless(turn) and speaks_of_a_file(said.text, plainly=True):  # It may mean the next file.
                self.tray = Tray(files=self.tray.files, sentence=said.text, heard=said.heard)
            return turn
        if not speaks_of_a_file(said.text, plainly=True):
            return ordinary()
        self.tray = Tray(sentence=said.text, heard=said.heard)
        if self.exchange.respond(said.text, Memory()).outcome.kind == "denied":
            return ordinary()  # It was understood as it stands, and the refusal offers to ask for access.
        return said.turn(Remark(says=note("file.awaited")), 0.5)

    def _answer_beside(self, said: Submission, memory: Memory, read: Turn) -> Turn:
        """A question may come with a screenshot, or quote a chart, that has nothing to add to it."""
        if not _is_useless(read) or speaks_of_a_file(said.text):
            return read
        turn = self.exchange.respond(said.text, memory)
        if not isinstance(turn.outcome, Answer):
            return read
        return replace(
            turn, outcome=turn.outcome.model_copy(update={"notes": (*turn.outcome.notes, note("file.unused"))})
        )

    def _answered(self, said: Submission, asked: FileQuestion, answer: str) -> Submission:
        return replace(
            said,
            text=asked.text.replace(asked.word, answer, 1) if asked.word else asked.text,
            uploads=self._loaded(asked.files),
            heard=asked.heard,
            answers=asked.answers | {asked.topic: answer},
            kept=asked.kept,
        )

    def _read(self, submission: Submission, otherwise: Callable[[], Turn] | None = None) -> Turn:
        turn = readers.read(submission)
        # Files that became a change are spent: "this one" now means the next. A sheet's sentence may yet follow it.
        preview = turn.outcome if turn and isinstance(turn.outcome, Preview) else None
        is_spent = preview is not None and bool(submission.text or not preview.imported)
        self.tray = Tray(files=() if is_spent else submission.attachments)
        if turn is None and otherwise:
            return otherwise()
        if turn is None:
            key = "file.not_understood" if submission.text else "file.received"
            return submission.ask("", note(key, names=[upload.name for upload in submission.uploads]))
        return noting_speech(turn, submission.text) if submission.heard else turn

    def _loaded(self, files: tuple[Attachment, ...]) -> tuple[Upload, ...]:
        return loaded(files, self.load)


def _is_useless(read: Turn) -> bool:
    outcome = read.outcome
    return outcome.kind == "unsupported" or (
        isinstance(outcome, Question) and outcome.asks.key == "file.not_understood"
    )


def loaded(files: tuple[Attachment, ...], load: Callable[[str], bytes | None]) -> tuple[Upload, ...]:
    uploads = []
    for file in files:
        if file.file_id is None or (content := load(file.file_id)) is None:
            raise unreadable("expired", file.name)
        uploads.append(upload_of(file.file_id, file.name, content))
    return tuple(uploads)


def noting_speech(turn: Turn, text: str) -> Turn:
    """Whoever confirms a spoken change should see the words that it rests on."""
    preview, heard = turn.outcome, note("file.heard", text=text)
    if not isinstance(preview, Preview) or heard in preview.notes:
        return turn
    return replace(turn, outcome=preview.model_copy(update={"notes": (heard, *preview.notes)}))
