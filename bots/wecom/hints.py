"""What a card needs to say in WeCom besides its own content."""

from bots.notices import notice
from bots.wecom.parcel import Cargo
from cards.card import Card, Chart, File, Text
from cards.wecom.template import is_cut_short


def with_hints(card: Card, reach: Cargo) -> Card:
    """`reach` is what the chat's routes can carry."""
    # WeCom never sends a lost click again. A card's footer already says how to approve or assign by typing.
    hints = [
        notice(card.language, "wecom.type_confirm", id=button.target.partition(".")[0])
        for button in card.buttons
        if button.verb == "confirm"
    ]
    if is_cut_short(card):
        hints.append(notice(card.language, "wecom.more_choices"))
    for kind, cargo in ((Chart, Cargo.CHARTS), (File, Cargo.FILES)):
        if cargo not in reach and any(isinstance(block, kind) for block in card.blocks):
            hints.append(notice(card.language, "wecom.left_out", file=kind is File))
    return card.model_copy(update={"blocks": (*card.blocks, *(Text(text=hint, style="muted") for hint in hints))})
