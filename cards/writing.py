"""The card of a mail, a summary or another piece of writing."""

from cards.card import Block, Card, Text
from cards.words import Words
from core.outcomes import Writing


def writing_card(writing: Writing, words: Words) -> Card:
    blocks: list[Block] = [Text(text=paragraph) for paragraph in writing.text.split("\n\n") if paragraph.strip()]
    if writing.sources:
        lines = (f"[{number}] {source.title} {source.url}" for number, source in enumerate(writing.sources, 1))
        blocks.append(Text(text="\n".join([words("skill.sources"), *lines]), style="muted"))
    for said in writing.notes:
        is_warning = said.key in ("skill.struck", "skill.shortened", "model.failed")
        blocks.append(Text(text=words.say(said), style="warning" if is_warning else "muted"))
    footer = words(f"skill.by_{writing.by}", checked=writing.figures_checked)
    return Card(title=writing.title, language=words.language, blocks=tuple(blocks), footer=footer)
