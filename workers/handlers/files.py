"""The two jobs of a message that involves files. Only a known person's message gets this far.

Modules that load the compiler are imported where they are used: a process that only takes clicks needs none.
"""

import hashlib
from dataclasses import replace
from functools import partial

from bots.channel import RetryLater
from cards.card import Card, File, Text
from cards.imports import returned_file
from core.catalog.model import Language
from core.errors import Refused
from core.frozen import Format, Frozen
from core.media import limits
from core.media.mentions import answers_file_question, turns_to_files
from core.media.uploads import Upload, shown_name, unreadable, upload_of
from core.memory import Memory, Turn
from core.messages import Attachment, Room
from core.outcomes import Preview, Refusal
from core.policy.viewer import viewer_for
from core.store import jobs, shelves
from core.store.jobs import Job
from workers.auditing import LONGEST_TEXT, record
from workers.context import Context
from workers.conversation import Conversation, memory_key
from workers.files import Occasion, noting_heard, pass_on
from workers.handlers.instructions import ATTEMPTS, PlatformFailed, with_sender
from workers.registry import Asked, job_kind

TRAY = "tray"


class Returned(Frozen):
    format: Format = 1
    login: str
    room: Room
    language: Language
    file: File


@job_kind("download")
def download(context: Context, job: Job) -> None:
    """Apart from reading, since a WeCom address lasts 5 minutes and must not wait behind slow photos."""
    with_sender(context, job, _download)


@job_kind("media")
def read(context: Context, job: Job) -> None:
    with_sender(context, job, _read)


def _download(context: Context, asked: Asked) -> None:
    attachments, stored = asked.instruction.attachments, []
    try:
        limits.check("files", "", len(attachments), limits.MOST_FILES)
        uploads = [_fetched(context, asked, attachment) for attachment in attachments]
    except Refused as refused:
        _refuse(context, asked, refused)
        return
    with jobs.finishing(context.database, asked.job) as connection:
        for attachment, upload in zip(attachments, uploads, strict=True):
            file_id = upload.id or shelves.keep_file(connection, upload.content, limits.MEDIA_LIFE)
            stored.append(Attachment(name=upload.name, is_voice=attachment.is_voice, file_id=file_id))
            digest = hashlib.sha256(upload.content).hexdigest()
            facts = {"name": upload.name, "holds": upload.kind, "bytes": len(upload.content), "sha256": digest}
            record(context, connection, asked.job.trace_id, "file", asked.person.login, facts)
        pass_on(connection, asked.job, "media", asked.instruction.model_copy(update={"attachments": tuple(stored)}))


def _fetched(context: Context, asked: Asked, attachment: Attachment) -> Upload:
    name = shown_name(attachment.name)
    if attachment.file_id:
        if (content := _load(context, attachment.file_id)) is None:
            raise unreadable("expired", name)
        return upload_of(attachment.file_id, name, content)
    if (fetch := context.platforms[asked.instruction.sender.platform].download) is None:
        raise unreadable("gone", name)
    try:
        return upload_of("", *fetch(attachment.model_copy(update={"name": name})))
    except RetryLater as error:
        if asked.job.attempt < ATTEMPTS:
            raise PlatformFailed from error
        raise unreadable("gone", name) from None


def _read(context: Context, asked: Asked) -> None:
    from core.exchange import Exchange
    from core.media.joining import loaded
    from core.media.readers import with_speech

    instruction, viewer = asked.instruction, viewer_for(context.catalog, asked.person)
    try:
        sent = loaded(instruction.attachments, partial(_load, context))
        exchange = Exchange(context.interpreter, viewer, context.catalog.calendar, instruction.sent_at)
        text, uploads = with_speech(exchange, instruction.text, sent)
    except Refused as refused:
        _refuse(context, asked, refused)
        return
    if len(uploads) < len(sent):
        asked = replace(asked, instruction=instruction.model_copy(update={"text": text, "heard": True}))
        with context.database.statement() as connection:
            trace_id, facts = asked.job.trace_id, {"text": text[:LONGEST_TEXT]}
            record(context, connection, trace_id, "speech", asked.person.login, facts, f"{trace_id}:speech")
    Conversation(context, asked, partial(_attend, uploads)).take_turn(commands=not uploads)


def _attend(uploads: tuple[Upload, ...], context: Context, asked: Asked, occasion: Occasion) -> Turn:
    from core.exchange import Exchange
    from core.media.joining import TRAY_LIFE, Joiner, Tray

    text, memory, key = asked.instruction.text, occasion.memory or Memory(), memory_key(asked)
    is_about_files = uploads or asked.job.payload.get("is_about_files") or answers_file_question(text, memory)
    if not is_about_files and not turns_to_files(text, memory, turn := occasion.ordinary()):
        return noting_heard(asked, turn, memory)
    with context.database.reading() as connection:
        tray = Tray.model_validate(shelves.recall(connection, TRAY, key, context.now()) or {})
    exchange = Exchange(context.interpreter, occasion.viewer, occasion.calendar, occasion.now)
    joiner = Joiner(exchange, partial(_load, context), tray, context.database)
    turn = joiner.respond(text, uploads, asked.instruction.heard, memory, occasion.ordinary)
    with context.database.statement() as connection:
        shelves.keep(connection, TRAY, key, joiner.tray.model_dump(mode="json"), context.now() + TRAY_LIFE)
    return _sending_back(context, asked, turn)


def _sending_back(context: Context, asked: Asked, turn: Turn) -> Turn:
    """The rows that an import left out follow its card, by a job that waits behind this one."""
    imported = turn.outcome.imported if isinstance(turn.outcome, Preview | Refusal) else None
    if not imported or not imported.left_out:
        return turn
    name, content = returned_file(imported, context.words(turn.language))
    with context.database.transaction() as connection:
        file = File(id=shelves.keep_file(connection, content, limits.MEDIA_LIFE), name=name)
        letter = Returned(login=asked.person.login, room=asked.instruction.room, language=turn.language, file=file)
        job, payload = asked.job, letter.model_dump(mode="json")
        jobs.enqueue(connection, "send_back", payload, key=f"send_back:{job.id}", lane=job.lane, trace_id=job.trace_id)
    return replace(turn, outcome=turn.outcome.model_copy(update={"imported": imported.sent_back()}))


@job_kind("send_back")
def send_back(context: Context, job: Job) -> None:
    """Never to a group: the file holds each cell as it was sent, unmasked."""
    letter = Returned.model_validate(job.payload)
    words, person = context.words(letter.language), context.directory.person(letter.login)
    blocks = (Text(text=words("import.returned_how")), letter.file)
    card = Card(title=words("import.returned"), language=letter.language, blocks=blocks)
    with jobs.finishing(context.database, job) as connection:
        if letter.room.private:
            context.post(connection, job.trace_id).to_room(card, letter.room)
        elif person:
            context.post(connection, job.trace_id).to_person(card, person, via=letter.room.platform)


def _refuse(context: Context, asked: Asked, refused: Refused) -> None:
    # The reply is stored, and has no use for addresses and keys.
    asked = replace(asked, instruction=asked.instruction.model_copy(update={"attachments": ()}))
    turn = Turn(Refusal(kind=refused.kind, reason=refused.reason), Memory(), asked.language, 0.5)
    Conversation(context, asked, lambda *_: turn).take_turn(commands=False)


def _load(context: Context, file_id: str) -> bytes | None:
    with context.database.reading() as connection:
        return shelves.read_file(connection, file_id)
