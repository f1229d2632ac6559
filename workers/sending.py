"""Sending an answer on to the colleagues that its instruction named."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from math import ceil

from pydantic import JsonValue

from cards.answers import PAGE_ROWS
from cards.card import Card
from cards.columns import cell
from cards.plain import plain_text
from cards.present import present
from core.catalog.model import Language
from core.errors import Note, note
from core.outcomes import Answer
from core.plan.steps import Deliver
from core.policy.mail_rules import blocked_word, count_mail, is_allowed_address
from core.policy.person import Person
from core.policy.rooms import Placement
from workers.context import Context
from workers.post import Post
from workers.replies import Reply, with_export
from workers.showing import Showing

MINUTE = timedelta(minutes=1)


@dataclass(frozen=True)
class Routes:
    """How one sending reaches each recipient. `notes` say who gets it otherwise than asked, or not at all."""

    sender: Person
    by_mail: tuple[Person, ...] = ()
    by_chat: tuple[Person, ...] = ()
    notes: tuple[Note, ...] = ()

    @property
    def reached(self) -> tuple[Person, ...]:
        return self.by_mail + self.by_chat

    def post(self, post: Post, card: Card, via: str | None = None) -> list[str]:
        """Returns where it went, as the audit log writes it."""
        for person in self.by_mail:
            post.by_mail(card, person, self.sender)
        for person in self.by_chat:
            post.to_person(card, person, via=via)
        return [*(f"mail:{p.login}" for p in self.by_mail), *(f"person:{p.login}" for p in self.by_chat)]


def route(context: Context, sender: Person, recipients: Sequence[Person], by: str, text: str, key: str) -> Routes:
    """Call it outside a transaction. It counts the mail against the sender's cap, once for each `key`."""
    if by != "mail":
        return Routes(sender, by_chat=tuple(recipients))
    catalog, notes = context.catalog, []
    by_chat = [person for person in recipients if not _can_mail(context, person)]
    if by_chat:
        notes.append(note("deliver.no_address" if context.can_mail else "deliver.no_mail", names=_names(by_chat)))
    addressed = [person for person in recipients if person not in by_chat]
    if outside := [person for person in addressed if not is_allowed_address(catalog, person.email or "")]:
        notes.append(note("deliver.unsent.domain", names=_names(outside), domains=list(catalog.mail.domains)))
    by_mail = [person for person in addressed if person not in outside]
    if by_mail and (obstacle := _obstacle(context, sender, by_mail, text, key)):
        return Routes(sender, (), tuple(by_chat), (*notes, obstacle))
    return Routes(sender, tuple(by_mail), tuple(by_chat), tuple(notes))


def under_mail_rules(
    context: Context, answer: Answer, asker: Person, recipients: Sequence[Person], language: Language, key: str
) -> tuple[Answer, list[Person]]:
    """The answer as it names those whom it reaches and says why it does not reach the others; and the former."""
    meant = [person for person in recipients if _is_for_mail(answer, person)]
    if not meant:
        return answer, list(recipients)
    routes = route(context, asker, meant, "mail", _all_text(context, answer, language), key)
    reached = [person for person in recipients if person not in meant or person in routes.reached]
    mailed = [note("deliver.mailed", names=_names(routes.by_mail))] if routes.by_mail else []
    told = {"notes": (*answer.notes, *mailed, *routes.notes), "recipients": tuple(p.login for p in reached)}
    return answer.model_copy(update=told), reached


def recipients_card(context: Context, reply: Reply, answer: Answer) -> Card:
    """Buttons are the asker's alone, so rows past the first page come as a file."""
    words = context.words(reply.language)
    # Other people's rights, and blocked words, have been checked against the answer's own rows alone.
    is_own_export = (
        bool(answer.read.export) and answer.recipients == (reply.login,) and not context.catalog.blocked_words
    )
    notes = tuple(said for said in answer.notes if not said.key.startswith("deliver."))
    answer = answer.model_copy(update={"recipients": None, "notes": notes})
    card = present(answer, words, reply.id, 0, reply.calendar)
    footer = words("deliver.footer", name=reply.name, restricted=answer.exposure.restricted)
    card = card.model_copy(update={"buttons": (), "status": words("deliver.from", name=reply.name), "footer": footer})
    if answer.read.export or len(answer.table.rows) > PAGE_ROWS:
        return with_export(context, card, reply, answer, answer.read.export or "xlsx", whole=is_own_export)
    return card


def send_on(showing: Showing, answer: Answer, card: Card, recipients: Sequence[Person], placed: Placement) -> None:
    room = showing.reply.instruction.room
    asker_has_it_privately = room.private or placed == "private"
    for person in recipients:
        if _is_for_mail(answer, person) and _can_mail(showing.context, person):
            showing.post.by_mail(card, person, showing.asker)
            showing.witness(f"mail:{person.login}", card)
        elif person.login != showing.asker.login or not asker_has_it_privately:
            showing.post.to_person(card, person, via=room.platform)
            showing.witness(f"person:{person.login}", card)


def _is_for_mail(answer: Answer, person: Person) -> bool:
    steps = (step for step in answer.plan.steps if isinstance(step, Deliver))
    return any(step.by == "mail" and person.login in step.to for step in steps)


def _can_mail(context: Context, person: Person) -> bool:
    return context.can_mail and bool(person.email)


def _obstacle(context: Context, sender: Person, to: Sequence[Person], text: str, key: str) -> Note | None:
    if word := blocked_word(context.catalog, text):
        return note("deliver.unsent.word", names=_names(to), word=word)
    most, each = context.catalog.mail.per_hour, context.catalog.mail.recipients_per_mail
    mails = ceil(len(to) / each)
    if 0 < most < mails:
        return note("deliver.unsent.crowd", count=len(to), most=most * each)
    with context.database.statement() as connection:
        wait = count_mail(connection, most, sender.login, key, context.now(), mails)
    if not wait:
        return None
    return note("deliver.unsent.cap", names=_names(to), most=most, minutes=ceil(wait / MINUTE), mails=mails, each=each)


def _all_text(context: Context, answer: Answer, language: Language) -> str:
    """The card, and the rows that only its attachment holds."""
    if not context.catalog.blocked_words:
        return ""
    words, table = context.words(language), answer.table
    cells = (cell(words, *pair) for row in table.rows[PAGE_ROWS:] for pair in zip(table.headings, row, strict=True))
    return "\n".join([plain_text(present(answer, words, "")), *cells])


def _names(people: Sequence[Person]) -> JsonValue:
    return [person.name for person in people]
