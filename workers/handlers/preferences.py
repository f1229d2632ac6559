"""What each person may set for themselves: their calendar, and "always show" in a group."""

import re

from bots.channel import Reaction
from cards.basis import CHOICES
from cards.card import Button, Card, Text
from cards.notices import remark_card
from cards.words import Words
from core.errors import Refused, note
from core.language.calendar import Calendar
from core.messages import Click
from core.outcomes import Answer
from core.policy.person import Person
from core.store import accounts, rooms
from workers.context import Context
from workers.conversation import calendar_of
from workers.handlers.answer_buttons import carry_on, for_the_asker
from workers.registry import Asked, click_verb, patterns_of, typed_command
from workers.replies import Reply


@click_verb("calendar")
@for_the_asker
def change_and_ask_again(context: Context, click: Click, person: Person, reply: Reply) -> Reaction:
    reaction = _prefer(context, click, person, context.words(reply.language))
    # Asking again would send it to its recipients again.
    if isinstance(reply.outcome, Answer) and reply.outcome.recipients is None:
        carry_on(context, click, f"calendar:{click.target}", reply.instruction.text, memory=reply.memory_before)
    return reaction


@click_verb("prefer")
def change(context: Context, click: Click, person: Person) -> Reaction:
    """Its target is LANGUAGE:SETTING:VALUE, and it changes the settings of whoever presses it."""
    return _prefer(context, click, person, context.words("en" if click.target.startswith("en:") else "zh"))


@typed_command(*patterns_of("my_settings"))
def list_settings(context: Context, asked: Asked, _: re.Match[str]) -> bool:
    words = context.words(asked.language)
    with context.database.transaction() as connection:
        calendar = calendar_of(context, accounts.preferences(connection, asked.person.login))
        asked.answer(context, connection, _settings_card(words, calendar))
    return True


@typed_command(*patterns_of("stop_showing"))
def stop_showing(context: Context, asked: Asked, _: re.Match[str]) -> bool:
    words = context.words(asked.language)
    with context.database.transaction() as connection:
        rooms.stop_showing(connection, asked.instruction.room, asked.person.login)
        asked.answer(context, connection, remark_card(words, words("room.stopped_showing")))
    return True


def _prefer(context: Context, click: Click, person: Person, words: Words) -> Reaction:
    setting, _, value = click.target.partition(":")[2].partition(":")
    if not any(setting == name and value in map(str, choices) for name, choices in CHOICES.items()):
        raise Refused(note("desk.expired"))
    with context.database.statement() as connection:
        accounts.prefer(connection, person.login, setting, value)
    return Reaction(notice=words("desk.settings.saved", setting=words(f"setting.{setting}", value=value)))


def _settings_card(words: Words, calendar: Calendar) -> Card:
    current = {setting: getattr(calendar, setting) for setting in CHOICES}
    return Card(
        title=words("desk.settings.title"),
        language=words.language,
        blocks=tuple(Text(text=words(f"setting.{setting}", value=value)) for setting, value in current.items()),
        buttons=tuple(
            Button(label=words(f"button.{name}", value=value), verb="prefer", target=f"{words.language}:{name}:{value}")
            for name, choices in CHOICES.items()
            for value in choices
            if value != current[name]
        ),
    )
