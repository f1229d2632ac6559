"""The buttons and selection of a card as WeCom template cards.

A template card holds six buttons and ten options, so a card with more is spread over several sheets.
"""

from collections.abc import Sequence
from math import ceil
from typing import Any
from unicodedata import east_asian_width

from cards.card import Card, Facts, Selection

Template = dict[str, Any]

_BUTTONS_A_SHEET = 6
_OPTIONS_A_SHEET = 9  # The tenth is the placeholder.
_FACTS_A_SHEET = 6
_MOST_SHEETS = 5  # Each one is a message, and a chat takes 30 a minute.
# WeCom's advised lengths, in Chinese characters. A Latin letter takes half of one.
_TITLE, _STATUS, _NOTE, _LABEL, _QUESTION, _FACT_NAME, _FACT_VALUE = 26, 30, 112, 10, 13, 5, 26
_STYLES = {"primary": 1, "plain": 2, "danger": 3}
_INERT_KEY = "|"
_INERT_LABELS = {"plain": "✓", "waiting": "…", "done": "✓", "refused": "✕", "failed": "✕"}
_OPTION_PREFIX = "="


def sheet_count(card: Card) -> int:
    if not card.buttons:
        return 0
    options = len(card.selection.options) if card.selection else 0
    return min(_MOST_SHEETS, max(ceil(len(card.buttons) / _BUTTONS_A_SHEET), ceil(options / _OPTIONS_A_SHEET)))


def is_cut_short(card: Card) -> bool:
    """Whether it has more buttons or options than all its sheets hold."""
    options = len(card.selection.options) if card.selection else 0
    return len(card.buttons) > _MOST_SHEETS * _BUTTONS_A_SHEET or options > _MOST_SHEETS * _OPTIONS_A_SHEET


def template(card: Card, task_id: str, sheet: int = 0) -> Template:
    sheets = sheet_count(card)
    counter = f" {sheet + 1}/{sheets}" if sheet < sheets > 1 else ""
    drawn: Template = {
        "card_type": "button_interaction",
        "task_id": task_id,
        "main_title": {"title": _clip(card.title, _TITLE - len(counter)) + counter},
        # WeCom refuses a card that has neither a button nor a link.
        "button_list": _buttons(card, sheet) or [{"text": _INERT_LABELS[card.tone], "style": 2, "key": _INERT_KEY}],
    }
    if card.status:
        drawn["main_title"]["desc"] = _clip(card.status, _STATUS)
    if card.footer:
        drawn["sub_title_text"] = _clip(card.footer, _NOTE)
    if card.tone != "plain" and (facts := _facts(card)):
        drawn["horizontal_content_list"] = facts
    if card.selection and card.buttons:
        drawn["button_selection"] = _selection(card.selection, sheet)
    return drawn


def with_notice(drawn: Template, notice: str) -> Template:
    return drawn | {"sub_title_text": _clip(notice, _NOTE)}


def clipped_labels(card: Card) -> list[str]:
    """Where any button shows only the start of its label, all are numbered, and the markdown spells them out."""
    if all(_fits(button.label) for button in card.buttons):
        return []
    return [f"({number}) {button.label}" for number, button in enumerate(card.buttons, 1)]


def pressed(key: str) -> tuple[str, str] | None:
    """The verb and target behind a button's key. None for the inert button of a finished card."""
    verb, _, target = key.partition("|")
    return (verb, target) if verb else None


def chosen(option_id: str | None) -> str | None:
    """The value behind an option's id. None for the placeholder, which an untouched dropdown sends."""
    return option_id.removeprefix(_OPTION_PREFIX) if option_id and option_id.startswith(_OPTION_PREFIX) else None


def _buttons(card: Card, sheet: int) -> list[Template]:
    labels = clipped_labels(card) or [button.label for button in card.buttons]
    return [
        {"text": _clip(label, _LABEL), "style": _STYLES[button.style], "key": f"{button.verb}|{button.target}"}
        for label, button in _share(list(zip(labels, card.buttons, strict=True)), sheet, _BUTTONS_A_SHEET)
    ]


def _selection(selection: Selection, sheet: int) -> Template:
    options = [("none", selection.placeholder)]
    options += [(_OPTION_PREFIX + value, label) for value, label in _share(selection.options, sheet, _OPTIONS_A_SHEET)]
    return {
        "question_key": "choice",
        "title": _clip(selection.label, _QUESTION),
        "option_list": [{"id": option_id, "text": _clip(label, _LABEL)} for option_id, label in options],
    }


def _facts(card: Card) -> list[Template]:
    """Enough to tell one waiting card from the next when other messages come between it and its markdown."""
    items = [item for block in card.blocks if isinstance(block, Facts) for item in block.items]
    return [
        {"keyname": _clip(label, _FACT_NAME), "value": _clip(value, _FACT_VALUE)}
        for label, value in items[:_FACTS_A_SHEET]
    ]


def _share(items: Sequence[Any], sheet: int, size: int) -> Sequence[Any]:
    """A sheet's part of the items. Those that have run out start again, so every sheet can be used alone."""
    return items[sheet * size : (sheet + 1) * size] or items[:size]


def _fits(text: str, characters: int = _LABEL) -> bool:
    return sum(2 if east_asian_width(letter) in ("W", "F", "A") else 1 for letter in text) <= 2 * characters


def _clip(text: str, characters: int) -> str:
    text = " ".join(text.split())
    if _fits(text, characters):
        return text
    kept = text[: 2 * characters]
    while not _fits(f"{kept}…", characters):
        kept = kept[:-1]
    return f"{kept}…"
