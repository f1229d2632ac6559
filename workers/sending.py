"""Sending an answer on to the colleagues that its instruction named."""

from collections.abc import Sequence

from cards.answers import PAGE_ROWS
from cards.card import Card
from cards.present import present
from core.errors import note
from core.outcomes import Answer
from core.plan.steps import Deliver
from core.policy.person import Person
from core.rooms import Placement
from workers.context import Context
from workers.replies import Reply, file_of, with_file
from workers.showing import Showing


def noting_no_mail(context: Context, answer: Answer, recipients: Sequence[Person]) -> Answer:
    """What cannot go by mail goes by chat, and the asker's card says so."""
    by_chat = [person.name for person in recipients if _is_for_mail(answer, person) and not _can_mail(context, person)]
    if not by_chat:
        return answer
    said = note("deliver.no_address" if context.can_mail else "deliver.no_mail", names=list(by_chat))
    return answer.model_copy(update={"notes": (*answer.notes, said)})


def recipients_card(context: Context, reply: Reply, answer: Answer) -> Card:
    """Buttons are the asker's alone, so rows past the first page come as a file."""
    words = context.words(reply.language)
    notes = tuple(said for said in answer.notes if not said.key.startswith("deliver."))
    answer = answer.model_copy(update={"recipients": None, "notes": notes})
    card = present(answer, words, reply.id, 0, reply.calendar)
    footer = words("deliver.footer", name=reply.name, restricted=answer.exposure.restricted)
    card = card.model_copy(update={"buttons": (), "status": words("deliver.from", name=reply.name), "footer": footer})
    if answer.read.export or len(answer.table.rows) > PAGE_ROWS:
        return with_file(card, file_of(context, reply, answer, answer.read.export or "xlsx"))
    return card


def send_on(showing: Showing, answer: Answer, card: Card, recipients: Sequence[Person], placed: Placement) -> None:
    room = showing.reply.instruction.room
    asker_has_it_privately = room.private or placed == "private"
    for person in recipients:
        if _is_for_mail(answer, person) and _can_mail(showing.context, person):
            showing.post.by_mail(card, person)
            showing.witness(f"mail:{person.login}")
        elif person.login != showing.asker.login or not asker_has_it_privately:
            showing.post.to_person(card, person, via=room.platform)
            showing.witness(f"person:{person.login}")


def _is_for_mail(answer: Answer, person: Person) -> bool:
    steps = (step for step in answer.plan.steps if isinstance(step, Deliver))
    return any(step.by == "mail" and person.login in step.to for step in steps)


def _can_mail(context: Context, person: Person) -> bool:
    return context.can_mail and bool(person.email)
