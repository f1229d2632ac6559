"""A card's buttons and selection in Block Kit, the modal that asks for a line of text, and reading them back."""

from cards.card import Card, Selection
from cards.slack.text import Json, clip, plain
from core.catalog.model import Language
from core.frozen import Frozen

BUTTON_PREFIX = "button:"
CHOICE = "choice"
PROMPT = "prompt"

_ELEMENTS, _ROWS_OF_BUTTONS, _OPTIONS = 25, 2, 100
_LABEL, _PLACEHOLDER, _MODAL_LABEL, _QUESTION = 75, 150, 24, 200


class Prompt(Frozen):
    title: str
    question: str
    language: Language


class Pressed(Frozen):
    """A button's value. A modal must open within 3 seconds, so its wording travels with the button."""

    verb: str
    target: str
    prompt: Prompt | None = None


def control_blocks(card: Card) -> list[Json]:
    elements = [_select(card.selection)] if card.selection and card.buttons else []
    for index, button in enumerate(card.buttons):
        prompt = None
        if button.asks_for:
            title, question = clip(button.label, _MODAL_LABEL), clip(button.asks_for, _QUESTION)
            prompt = Prompt(title=title, question=question, language=card.language)
        drawn = {
            "type": "button",
            "action_id": f"{BUTTON_PREFIX}{index}",
            "text": plain(button.label, _LABEL),
            "value": Pressed(verb=button.verb, target=button.target, prompt=prompt).model_dump_json(exclude_none=True),
        }
        elements.append(drawn if button.style == "plain" else drawn | {"style": button.style})
    starts = range(0, len(elements), _ELEMENTS)[:_ROWS_OF_BUTTONS]
    return [{"type": "actions", "elements": elements[start : start + _ELEMENTS]} for start in starts]


def modal(prompt: Prompt, close_label: str, metadata: str) -> Json:
    line = {"type": "plain_text_input", "action_id": PROMPT}
    return {
        "type": "modal",
        "callback_id": PROMPT,
        "private_metadata": metadata,
        "title": plain(prompt.title, _MODAL_LABEL),
        "submit": plain(prompt.title, _MODAL_LABEL),
        "close": plain(close_label, _MODAL_LABEL),
        "blocks": [{"type": "input", "block_id": PROMPT, "label": plain(prompt.question, _QUESTION), "element": line}],
    }


def chosen(state: Json) -> str | None:
    """The value of the selection in a clicked message. None while it is untouched."""
    options = (block[CHOICE].get("selected_option") for block in state.get("values", {}).values() if CHOICE in block)
    return next((str(option["value"]) for option in options if option), None)


def typed(view: Json) -> str:
    return str(view["state"]["values"][PROMPT][PROMPT].get("value") or "").strip()


def _select(selection: Selection) -> Json:
    options = [{"text": plain(label, _LABEL), "value": value} for value, label in selection.options]
    placeholder = plain(f"{selection.label}: {selection.placeholder}", _PLACEHOLDER)
    menu = {"type": "static_select", "action_id": CHOICE, "placeholder": placeholder}
    if len(options) <= _OPTIONS:
        return menu | {"options": options}
    groups = [
        {"label": plain(f"{start + 1}…", _LABEL), "options": options[start : start + _OPTIONS]}
        for start in range(0, len(options), _OPTIONS)
    ]
    return menu | {"option_groups": groups[:_OPTIONS]}
