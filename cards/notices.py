"""Cards that hold no data, and so may go to any room."""

from cards.card import Button, Card, Text
from cards.words import Words
from core.messages import Sender


def stranger_card(words: Words, sender: Sender) -> Card:
    how = words("desk.stranger.how", platform=sender.platform, user=sender.user)
    return Card(title=words("desk.stranger.title"), language=words.language, tone="refused", blocks=(Text(text=how),))


def failure_card(words: Words, trace_id: str, cause: str) -> Card:
    blocks = (Text(text=words(f"desk.failed.{cause}")), Text(text=words("desk.failed.trace", trace_id=trace_id)))
    return Card(title=words("desk.failed.title"), language=words.language, tone="failed", blocks=blocks)


def sent_privately_card(words: Words, name: str, why: str) -> Card:
    said = Text(text=words(f"room.private.{why}", name=name))
    return Card(title=words("room.private.title"), language=words.language, blocks=(said,))


def held_card(words: Words, name: str, reply_id: str) -> Card:
    verbs = ("show", "show_always", "show_me")
    return Card(
        title=words("room.held.title"),
        language=words.language,
        tone="waiting",
        blocks=(Text(text=words("room.held.why", name=name)),),
        buttons=tuple(Button(label=words(f"room.button.{verb}"), verb=verb, target=reply_id) for verb in verbs),
    )


def with_share_buttons(card: Card, words: Words, reply_id: str) -> Card:
    """An answer that only its asker sees."""
    share = Button(label=words("room.button.share"), verb="show", target=reply_id, style="primary")
    always = Button(label=words("room.button.share_always"), verb="show_always", target=reply_id)
    return card.model_copy(update={"buttons": (share, always, *card.buttons)})


def remark_card(words: Words, title: str, *lines: str) -> Card:
    return Card(title=title, language=words.language, tone="done", blocks=tuple(Text(text=line) for line in lines))
