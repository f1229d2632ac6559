"""A card as Block Kit.

Data goes only where Slack takes it literally: `plain_text`, `raw_text` and `rich_text`. One breach of a limit voids
the whole message, so everything is cut to fit, and a card that was cut says so.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from cards.card import TONE_MARKS, Card, Chart, Facts, File, Grid, Text
from cards.slack.controls import control_blocks
from cards.slack.figures import native_chart, table, text_table
from cards.slack.text import Json, clip, escape, plain, preformatted, rich_text, span

# What to try when Slack refuses the one before: its own tables and charts, then pictures, then neither.
Style = Literal["native", "pictures", "bare"]

_COLONS = {"zh": "：", "en": ": "}
_BODY_BLOCKS = 42  # Of 50, with the heading, the controls and the footer.
_MESSAGE_LETTERS, _BODY_LETTERS = 11_500, 9500  # Messages have been refused near 13,000, and a table takes 10,000.
_SECTION, _HEADER, _NOTE, _FACT, _PREVIEW = 3000, 150, 500, 1000, 300
_NATIVE_CHARTS = 2


@dataclass(frozen=True)
class Drawing:
    """`pictures` are the ids of uploaded charts, by their place in the card. `cut_note` is shown if it was cut."""

    card: Card
    style: Style
    cut_note: str
    pictures: Mapping[int, str]
    mentions: Sequence[str] = ()

    def blocks(self) -> list[Json]:
        card = self.card
        drawn = [{"type": "header", "text": plain(TONE_MARKS[card.tone] + card.title, _HEADER)}]
        drawn += _note(card.status)
        if self.mentions:
            mentioned = {"type": "mrkdwn", "text": _mentioned(self.mentions), "verbatim": True}
            drawn.append({"type": "section", "text": mentioned})
        below = control_blocks(card) + _note(card.footer)
        room = _MESSAGE_LETTERS - _shown_letters(drawn + below)
        return drawn + self._body(min(max(room, _SECTION), _BODY_LETTERS)) + below

    def text(self) -> str:
        """For notifications and screen readers."""
        summary = " · ".join(filter(None, [self.card.title, self.card.status]))
        return f"{_mentioned(self.mentions)} {escape(clip(summary, _PREVIEW))}".strip()

    def _body(self, room: int) -> list[Json]:
        native = native_charts(self.card) if self.style == "native" else {}
        # Short blocks are served first, so that a long table cannot push out a warning or the reading.
        by_size = sorted(enumerate(self.card.blocks), key=lambda placed: _letters(placed[1]))
        drawn: dict[int, Json] = {}
        is_cut, has_table = False, self.style != "native"
        for place, block in by_size:
            if isinstance(block, File):
                continue
            if len(drawn) == _BODY_BLOCKS or room < _NOTE:
                is_cut = True
                break
            if isinstance(block, Chart):
                if place in native:
                    drawn[place] = native[place]
                elif place in self.pictures:
                    picture = {"id": self.pictures[place]}
                    drawn[place] = {"type": "image", "alt_text": clip(block.title, _NOTE), "slack_file": picture}
                continue
            if isinstance(block, Grid):
                drawn[place], is_whole = text_table(block, room) if has_table else table(block, room)
                has_table = True
            elif isinstance(block, Facts):
                drawn[place], is_whole = _facts(block, _COLONS[self.card.language], room)
            else:
                drawn[place], is_whole = _text(block, room)
            room -= _shown_letters(drawn[place])
            is_cut |= not is_whole
        return [drawn[place] for place in sorted(drawn)] + (_note(self.cut_note) if is_cut else [])


def native_charts(card: Card) -> dict[int, Json]:
    charts = ((place, native_chart(block)) for place, block in enumerate(card.blocks) if isinstance(block, Chart))
    return dict([(place, drawn) for place, drawn in charts if drawn][:_NATIVE_CHARTS])


def charts_to_upload(card: Card, style: Style) -> dict[int, Chart]:
    native = native_charts(card) if style == "native" else {}
    return {place: block for place, block in enumerate(card.blocks) if isinstance(block, Chart) and place not in native}


def _text(block: Text, room: int) -> tuple[Json, bool]:
    text = f"⚠️ {block.text}" if block.style == "warning" else block.text
    most = min(room, _SECTION)
    if block.style == "code":
        drawn = preformatted(clip(text, most))
    elif block.style == "link":
        drawn = rich_text([{"type": "link", "url": text}])
    elif block.style == "muted":
        drawn = {"type": "context", "elements": [plain(text, most)]}
    else:
        drawn = {"type": "section", "text": plain(text, most)}
    return drawn, len(text) <= most


def _facts(facts: Facts, colon: str, room: int) -> tuple[Json, bool]:
    spans: list[Json] = []
    is_whole = True
    for label, value in facts.items:
        name = ("\n" if spans else "") + clip(label, _HEADER) + colon
        most = min(_FACT, room - len(name))
        if most < 1:
            return rich_text(spans), False
        spans += [span(name, bold=not facts.prominent), span(clip(value, most), bold=facts.prominent)]
        room -= len(name) + min(len(value), most)
        is_whole &= len(value) <= most
    return rich_text(spans), is_whole


def _note(text: str | None) -> list[Json]:
    return [{"type": "context", "elements": [plain(text, _NOTE)]}] if text else []


def _mentioned(users: Sequence[str]) -> str:
    return " ".join(f"<@{user}>" for user in users[:50])


def _letters(block: Text | Facts | Grid | Chart | File) -> int:
    return len(block.model_dump_json()) if isinstance(block, Text | Facts | Grid) else 0


def _shown_letters(drawn: object) -> int:
    if isinstance(drawn, dict):
        text = drawn.get("text")
        return len(text) if isinstance(text, str) else _shown_letters(list(drawn.values()))
    return sum(map(_shown_letters, drawn)) if isinstance(drawn, list) else 0
