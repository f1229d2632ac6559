"""Cards about a request for access."""

from collections.abc import Sequence

from cards.card import Button, Card, Facts, Text
from cards.words import Words
from core.policy.grants import AccessRequest


def with_offer(card: Card, words: Words, reply_id: str, granters: Sequence[str], is_approval: bool) -> Card:
    """A refusal that someone can lift."""
    said = Text(text=words("access.offer.l3" if is_approval else "access.offer", names=granters))
    button = Button(label=words("access.button.ask"), verb="ask_access", target=reply_id, style="primary")
    blocks = (*card.blocks[:1], said, *card.blocks[1:])
    return card.model_copy(update={"blocks": blocks, "buttons": (button, *card.buttons)})


def granter_card(request: AccessRequest, words: Words, decider: str | None, is_over: bool = False) -> Card:
    facts = (
        (words("access.label.needs"), words("access.needs", needs=request.needs)),
        (words("access.label.sentence"), " → ".join((*request.follows, request.instruction.text))),
    )
    verbs = {"asked": ("grant_once", "grant_timed", "refuse_access"), "timed": ("revoke_access",)}
    hours = f"{words.catalog.access.grant_hours:g}"
    buttons = tuple(
        Button(label=words(f"access.button.{verb}", hours=hours), verb=verb, target=request.id)
        for verb in (() if is_over else verbs.get(request.state, ()))
    )
    return Card(
        title=words("access.title", name=request.name),
        language=words.language,
        tone="refused" if is_over or request.state in ("refused", "revoked") else "done" if decider else "waiting",
        status=words("access.over") if is_over else status_of(request, words, decider),
        blocks=(Facts(items=facts),),
        buttons=buttons,
        footer=words(f"access.typed.{request.state}", id=request.id) if buttons else None,
    )


def asker_card(request: AccessRequest, words: Words, decider: str | None) -> Card:
    return Card(
        title=words("access.title.own"),
        language=words.language,
        tone="done" if request.state in ("once", "timed") else "refused",
        status=status_of(request, words, decider),
        blocks=(Text(text=words("access.needs", needs=request.needs)),),
    )


def status_of(request: AccessRequest, words: Words, decider: str | None) -> str:
    until = words.catalog.calendar.local(request.until)
    return words(f"access.state.{request.state}", name=decider, until=f"{until:%m-%d %H:%M}")
