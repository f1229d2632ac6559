"""The job that every message becomes."""

import logging
import time
from collections.abc import Callable
from datetime import timedelta

import sqlalchemy as sa

from cards.notices import failure_card, stranger_card
from core.catalog.model import Language, is_chinese
from core.messages import Instruction
from core.store import jobs, outbox, rooms
from core.store.crowding import is_crowding
from core.store.database import is_outage
from core.store.jobs import Job, LeaseLost
from workers.auditing import record, record_message
from workers.context import Context
from workers.conversation import Conversation
from workers.identity import identify, looked_over
from workers.registry import Asked, job_kind

log = logging.getLogger(__name__)

# Someone is waiting, and so are their next messages: an apology soon is better than an answer in an hour.
ATTEMPTS = 3
CROWDED_PAUSE = timedelta(seconds=2)


def _converse(context: Context, asked: Asked) -> None:
    conversation = Conversation(context, asked)
    if asked.instruction.attachments:
        conversation.pass_files_on()
    else:
        conversation.take_turn()


@job_kind("instruction")
def handle_instruction(context: Context, job: Job) -> None:
    with_sender(context, job, _converse)


def with_sender(context: Context, job: Job, attend: Callable[[Context, Asked], None]) -> None:
    """Calls `attend` for a known person alone, and apologises if it fails."""
    instruction = Instruction.model_validate(job.payload["instruction"])
    if job.attempt > ATTEMPTS:
        log.error("trace=%s An instruction is set aside after %d attempts.", job.trace_id, ATTEMPTS)
        _apologise(context, job, instruction, "unknown", set_aside=True)
        return
    started = time.monotonic()
    try:
        if asked := _admit(context, job, instruction):
            attend(context, asked)
            log.info("trace=%s Handled for %s in %.2f s.", job.trace_id, asked.person.login, time.monotonic() - started)
    except (LeaseLost, PlatformFailed):
        raise
    except Exception as error:
        if is_outage(error) and job.attempt < ATTEMPTS:
            raise  # Either database may only be restarting.
        log.exception("trace=%s An instruction failed", job.trace_id)
        # If the fault was the state database's, this fails too and the job is tried again.
        _apologise(context, job, instruction, "source" if is_outage(error) else "unknown")


class PlatformFailed(Exception):
    """A look-up on the platform failed, which a moment later it may not."""


def _admit(context: Context, job: Job, instruction: Instruction) -> Asked | None:
    """Tells a stranger how to be added, and nothing else."""
    try:
        person = identify(context, instruction.sender)
        room = looked_over(context, instruction.room) if person else instruction.room
    except sa.exc.SQLAlchemyError:
        raise
    except Exception as error:
        raise PlatformFailed from error
    with context.database.statement() as connection:
        outbox.release(connection, room.platform, room.chat, person.login if person else None)
        has_to_wait = person and not room.private and is_crowding(connection, room, person.login)
        if not has_to_wait:
            record_message(context, connection, job.trace_id, instruction, person)
        if person and not room.private:
            rooms.notice(connection, room, person.login)
    if has_to_wait:
        jobs.put_off(context.database, job, CROWDED_PAUSE)
        return None
    language = _language(context, instruction.text)
    if person is None:
        log.info("trace=%s %s's user %r is unknown.", job.trace_id, room.platform, instruction.sender.user)
        with jobs.finishing(context.database, job) as connection:
            card = stranger_card(context.words(language), instruction.sender)
            context.post(connection, job.trace_id).to_room(card, room, answers=instruction.key)
        return None
    return Asked(instruction.model_copy(update={"room": room}), person, language, job)


def _apologise(context: Context, job: Job, instruction: Instruction, cause: str, set_aside: bool = False) -> None:
    card = failure_card(context.words(_language(context, instruction.text)), job.trace_id, cause)
    with jobs.finishing(context.database, job, set_aside=set_aside) as connection:
        record(context, connection, job.trace_id, "failure", None, {"cause": cause, "sender": instruction.sender})
        context.post(connection, job.trace_id).to_room(card, instruction.room, answers=instruction.key)


def _language(context: Context, text: str) -> Language:
    return "zh" if is_chinese(text) else "en" if any(map(str.isalpha, text)) else context.catalog.language
