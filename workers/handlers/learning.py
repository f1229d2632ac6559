"""Right and Wrong, pressed or typed, and the jobs that learn from them."""

import re
from datetime import timedelta

from bots.channel import Reaction
from cards.card import Button, Card
from cards.notices import remark_card
from core.errors import Refused, note
from core.learning import typed
from core.messages import Click
from core.outcomes import Answer
from core.policy.person import Person
from core.store import jobs, learned_versions, sentences, suggestions
from core.store.sentences import Mark
from workers.context import Context
from workers.handlers.answer_buttons import for_the_asker
from workers.hearing import keep_unasked, last_sentence, mark
from workers.learning import school_of
from workers.registry import AMENDMENTS, Asked, click_verb, daily_job, job_kind, typed_command
from workers.replies import Reply

MOST_BUTTONS = 6  # On one WeCom card. More would cost a second message.


def with_marks(context: Context, reply: Reply, card: Card) -> Card:
    """Where there is room for only one, it is Wrong. Typing works in any case."""
    if not isinstance(reply.outcome, Answer) or not context.catalog.learning.enabled:
        return card
    words, free = context.words(reply.language), max(MOST_BUTTONS - len(card.buttons), 0)
    marks = [Button(label=words(f"button.{verb}"), verb=verb, target=reply.id) for verb in ("right", "wrong")]
    return card.model_copy(update={"buttons": (*card.buttons, *marks[max(2 - free, 0) :])})


AMENDMENTS.append(with_marks)


@click_verb("right", "wrong")
@for_the_asker
def press(context: Context, click: Click, person: Person, reply: Reply) -> Reaction:
    if not isinstance(reply.outcome, Answer) or not context.catalog.learning.enabled:
        raise Refused(note("desk.expired"))
    with context.database.transaction() as connection:
        sentence = sentences.find(connection, reply.id) or keep_unasked(context, connection, reply, reply.outcome)
        mark(context, connection, sentence, "right" if click.verb == "right" else "wrong")
    return Reaction(notice=context.words(reply.language)(f"learning.marked.{click.verb}"))


@typed_command(typed.RIGHT, typed.WRONG)
def say(context: Context, asked: Asked, match: re.Match[str]) -> bool:
    verdict: Mark = "right" if match.re.pattern == typed.RIGHT else "wrong"
    room, words = asked.instruction.room, context.words(asked.language)
    with context.database.transaction() as connection:
        sentence = last_sentence(context, connection, asked.person.login, room)
        if sentence is None or sentence.kind != "answer":
            return False
        mark(context, connection, sentence, verdict)
        card = remark_card(words, words("reply.remark"), words(f"learning.marked.{verdict}"))
        asked.answer(context, connection, card)
    return True


@daily_job("learn_daily")
def learn_daily(context: Context, job: jobs.Job) -> None:
    before = context.now() - timedelta(days=context.catalog.learning.keep_days)
    with context.database.transaction() as connection:
        for store in (sentences, suggestions, learned_versions):
            store.forget(connection, before)
        last = next(iter(learned_versions.listed(connection, 1)), None)
        times = sentences.last_feedback_at(connection), suggestions.last_decision_at(connection)
    if last:
        watch(context, job)
    if any(at and (last is None or at > last.created_at) for at in times):
        learn(context, job)


@job_kind("learn")
def learn(context: Context, job: jobs.Job) -> None:
    if context.catalog.learning.enabled:
        school_of(context, job.trace_id).train(job.payload.get("by"))


@job_kind("learning_watch")
def watch(context: Context, job: jobs.Job) -> None:
    if context.catalog.learning.enabled:
        school_of(context, job.trace_id).watch()
