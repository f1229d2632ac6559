"""The school, wired to this process and to the admins' chats."""

from dataclasses import replace
from typing import TYPE_CHECKING

import sqlalchemy as sa

from cards.card import Card, Text
from core.errors import Note
from workers.auditing import signer_of
from workers.context import Context

if TYPE_CHECKING:
    from core.learning.school import School


def school_of(context: Context, trace_id: str | None = None) -> "School":
    from core.learning.school import School  # Slow to load, and most processes seldom need it.

    contacts, words = (
        context.directory.named(context.catalog.learning.contact or context.catalog.console.admins),
        context.words(),
    )

    def alert(connection: sa.Connection, news: Note) -> None:
        card = Card(title=words("learning.alert.title"), language=words.language, blocks=(Text(text=words.say(news)),))
        post = context.post(connection, school.trace_id)
        for person in contacts:
            post.to_person(card, person)
            if context.can_mail and person.email:
                post.by_mail(card, person)

    school = School(
        context.database, context.interpreter, signer_of(context), context.now, alert, context.following.forget
    )
    school = replace(school, trace_id=trace_id or school.trace_id)
    return school
