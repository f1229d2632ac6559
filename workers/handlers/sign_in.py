"""A sign-in link from the bot."""

import re
from datetime import timedelta

from bots.web.config import PLATFORM as WEB
from bots.web.sign_in import sign_in_link
from cards.card import Card, Text
from core.console.seats import seats_of
from core.errors import Refused, note
from workers.auditing import record
from workers.context import Context
from workers.registry import Asked, patterns_of, typed_command

LINK_MINUTES = 10  # Short, since the card stays in the chat's history and in the outbox.


@typed_command(*patterns_of("sign_in"))
def send_link(context: Context, asked: Asked, _: re.Match[str]) -> bool:
    room, person, words = asked.instruction.room, asked.person, context.words(asked.language)
    if not room.private or room.has_outsiders:
        raise Refused(note("link.not_here"), "unsupported")
    if not (context.public_url and context.signing_key and WEB in context.platforms):
        raise Refused(note("link.no_address"), "unsupported")
    has_seat = bool(seats_of(context.catalog, person))
    link = sign_in_link(
        context.signing_key, context.public_url, person.login, has_seat, timedelta(minutes=LINK_MINUTES)
    )
    about = Text(text=words("link.about", has_seat=has_seat, minutes=LINK_MINUTES), style="muted")
    card = Card(title=words("link.title"), language=words.language, blocks=(Text(text=link, style="link"), about))
    with context.database.transaction() as connection:
        record(context, connection, asked.job.trace_id, "console", person.login, {"action": "link"})
        asked.answer(context, connection, card)
    return True
