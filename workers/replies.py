"""An outcome as it is stored for its buttons, and the card that shows it."""

import secrets
from typing import Any

from pydantic import JsonValue

from cards.card import Card, File, Text
from cards.exports import export
from cards.present import present
from core.catalog.model import Language
from core.errors import Refused, note
from core.frozen import Frozen
from core.language.calendar import Calendar
from core.messages import Instruction
from core.outcomes import Answer, Exposure, Outcome, Refusal, Remark
from core.plan.steps import ExportKind
from core.policy.person import Person
from core.policy.recipients import recipients_names
from core.policy.viewer import rights_digest
from core.store import replies, shelves
from core.store.pruning import ANSWER_LIFE
from workers.context import Context
from workers.exporting import export_all
from workers.registry import AMENDMENTS


class Reply(Frozen):
    """The two memories let a button carry on from this turn, whatever has been said since."""

    id: str
    trace_id: str
    instruction: Instruction
    login: str
    name: str
    rights: str
    language: Language
    calendar: Calendar
    offered: tuple[str, ...] = ()  # Calendar settings whose button the asker has been shown before.
    outcome: Outcome
    memory_before: JsonValue = None
    memory_after: JsonValue = None
    access: str | None = None  # The grant for one query that it ran under.


def new_reply_id() -> str:
    return secrets.token_hex(8)


def new_reply(context: Context, asker: Person, trace_id: str, **rest: Any) -> Reply:
    who = {"login": asker.login, "name": asker.name, "rights": rights_digest(context.catalog, asker)}
    return Reply(id=new_reply_id(), trace_id=trace_id, **who, **rest)


def find_reply(context: Context, reply_id: str) -> Reply:
    with context.database.reading() as connection:
        document = replies.document(connection, reply_id, since=context.now() - ANSWER_LIFE)
    if not document:
        raise Refused(note("desk.expired"))
    return Reply.model_validate_json(document)


def own_reply(context: Context, reply_id: str, person: Person) -> Reply:
    """Raises `Refused` for anyone but its asker, and for an asker whose rights are no longer the same."""
    reply = find_reply(context, reply_id)
    if reply.login != person.login:
        raise Refused(note("desk.not_yours", name=reply.name))
    if reply.rights != rights_digest(context.catalog, person):
        raise Refused(note("desk.rights_changed"))
    return reply


def revealed_by(outcome: Outcome) -> Exposure | None:
    """None for a reply that is fit for anyone, outsiders too."""
    if isinstance(outcome, Remark) and not outcome.options:
        return None
    if isinstance(outcome, Refusal):
        return Exposure(reach="own", level=outcome.reason.level)
    return Exposure(reach="own") if isinstance(outcome, Remark) else outcome.exposure


def card_of(context: Context, reply: Reply, page: int = 0) -> Card:
    outcome = reply.outcome
    names = recipients_names(context.directory, outcome)
    card = present(outcome, context.words(reply.language), reply.id, page, reply.calendar, names)
    buttons = (b for b in card.buttons if b.verb != "calendar" or b.target.split(":")[1] not in reply.offered)
    card = card.model_copy(update={"buttons": tuple(buttons)})
    if isinstance(outcome, Answer) and outcome.read.export and outcome.table.rows and page == 0:
        card = with_export(context, card, reply, outcome, outcome.read.export)
    for amend in AMENDMENTS:
        card = amend(context, reply, card)
    return card


def with_export(
    context: Context, card: Card, reply: Reply, answer: Answer, kind: ExportKind, whole: bool = True
) -> Card:
    """Unless `whole`, the file holds no row that the answer does not."""
    words, asked_at = context.words(reply.language), reply.instruction.sent_at
    if whole:
        made = export_all(context, answer, kind, words, reply.calendar, reply.login, asked_at)
    else:
        made = export(answer, words, kind, reply.calendar)
    with context.database.statement() as connection:
        file = File(id=shelves.keep_file(connection, made.content), name=made.name, rows=made.rows)
    cut = [Text(text=words("export.cut", rows=f"{made.rows:,}"), style="warning")] if made.is_cut else []
    return card.model_copy(update={"blocks": (*card.blocks, *cut, file)})


def exported_rows(card: Card) -> int | None:
    return next((block.rows for block in card.blocks if isinstance(block, File)), None)
