"""The reply to something spoken says what was heard."""

from cards.card import Card, Text
from workers.context import Context
from workers.registry import AMENDMENTS
from workers.replies import Reply


def with_what_was_heard(context: Context, reply: Reply, card: Card) -> Card:
    if not reply.instruction.heard:
        return card
    heard = Text(text=context.words(reply.language)("file.heard", text=reply.instruction.text), style="muted")
    return card.model_copy(update={"blocks": (heard, *card.blocks)})


AMENDMENTS.append(with_what_was_heard)
