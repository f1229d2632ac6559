"""Passing a message that involves files to the queues that may be slow: first downloads, then reading."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa
from pydantic import JsonValue

from core.language.calendar import Calendar
from core.media.mentions import answers_file_question, turns_to_files
from core.memory import Memory, Turn
from core.messages import Instruction
from core.policy.viewer import Viewer
from core.store import jobs
from core.store.jobs import Job
from workers.context import Context
from workers.registry import Asked


@dataclass(frozen=True)
class Occasion:
    """What a message is read in. `ordinary` reads it as a sentence that has nothing to do with files."""

    viewer: Viewer
    calendar: Calendar
    now: datetime
    memory: Memory | None
    ordinary: Callable[[], Turn]


# None when it has ended the job and passed the message on.
Attendant = Callable[[Context, Asked, Occasion], Turn | None]


def read_or_pass_on(context: Context, asked: Asked, occasion: Occasion) -> Turn | None:
    """Every message about files takes the same two queues, even with nothing to download, so none overtakes another."""
    text, memory = asked.instruction.text, occasion.memory
    if not answers_file_question(text, memory) and not turns_to_files(text, memory, turn := occasion.ordinary()):
        return noting_heard(asked, turn, memory)
    with jobs.finishing(context.database, asked.job) as connection:
        remembered = memory.model_dump(mode="json") if memory else None
        pass_on(connection, asked.job, "download", asked.instruction, memory=remembered, is_about_files=True)
    return None


def pass_on(connection: sa.Connection, job: Job, kind: str, instruction: Instruction, **more: JsonValue) -> None:
    lane = f"{kind}:{instruction.sender.platform}:{instruction.room.chat}:{instruction.sender.user}"
    payload = job.payload | more | {"instruction": instruction.model_dump(mode="json")}
    jobs.enqueue(connection, kind, payload, lane=lane, trace_id=job.trace_id)


def noting_heard(asked: Asked, turn: Turn, before: Memory | None) -> Turn:
    if not (asked.instruction.heard or (before and before.asked and before.asked.heard)):
        return turn
    from core.media.spoken import as_spoken  # It loads the compiler.

    return as_spoken(turn, asked.instruction.text, asked.instruction.heard, before or Memory())
