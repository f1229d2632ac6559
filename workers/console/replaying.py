"""Asking a catalog that may not be serving yet: one sentence, or all the saved questions."""

from dataclasses import dataclass, replace
from typing import Literal

import sqlalchemy as sa

from cards.batch import batch_reply
from cards.card import Card
from cards.present import present
from cards.words import Words
from core.audit import details
from core.catalog.model import Catalog
from core.catalog.saved_questions import SavedQuestion
from core.console.trial import Trial
from core.memory import Turn
from core.outcomes import Answer, Preview
from core.policy.person import Person
from core.store import console
from workers.console.sitting import Sitting
from workers.context import Context

Verdict = Literal["broken", "fails", "changed", "mended", "holds", "unjudged", "nobody"]
WORST_FIRST: tuple[Verdict, ...] = ("broken", "changed", "fails", "nobody", "mended", "unjudged", "holds")
FROM_FILE, FROM_CONSOLE = "questions", "saved_questions"

# The latest one. Building its vocabulary takes a second, and an admin tries a draft many times.
_CANDIDATE: list[Context] = []


@dataclass(frozen=True)
class Replayed:
    question: SavedQuestion
    shelf: str
    verdict: Verdict
    kind: str | None = None


def trial_of(sitting: Sitting, catalog: Catalog) -> Trial:
    context = sitting.context
    if catalog.version != context.catalog.version:
        kept = (c for c in list(_CANDIDATE) if c.database is context.database and c.catalog.version == catalog.version)
        context = next(kept, None) or replace(context, catalog=catalog)
        _CANDIDATE[:] = [context]
    return Trial(context.interpreter, sitting.visit.person, context.now())


def shown(sitting: Sitting, trial: Trial, asker: Person, text: str, turn: Turn) -> Card:
    """It holds business data, so it is logged as any answer is."""
    catalog = trial.interpreter.catalog
    with sitting.context.database.transaction() as connection:
        facts = details.of_outcome(catalog, asker, turn.outcome)
        facts["roles"] = sorted(asker.roles | trial.tester.roles)  # The tester's own words may hold what they know.
        sitting.audit(connection, "try", text=text, asker=asker.login, **facts)
    return present(turn.outcome, Words(catalog, sitting.visit.language), "")


def saved(connection: sa.Connection, shelf: str) -> list[SavedQuestion]:
    return [SavedQuestion.model_validate(stored) for stored in console.read(connection, shelf) or ()]


def save(connection: sa.Connection, questions: list[SavedQuestion]) -> None:
    console.write(connection, FROM_CONSOLE, [q.model_dump(mode="json", by_alias=True) for q in questions])


def replay(sitting: Sitting, candidate: Trial) -> list[Replayed]:
    """Each saved question, under the catalog that serves and under the candidate's."""
    with sitting.context.database.reading() as connection:
        questions = [(shelf, question) for shelf in (FROM_FILE, FROM_CONSOLE) for question in saved(connection, shelf)]
    serving = trial_of(sitting, sitting.context.catalog)
    replayed = (Replayed(q, shelf, *_judged(sitting, q, serving, candidate)) for shelf, q in questions)
    return sorted(replayed, key=lambda one: WORST_FIRST.index(one.verdict))


def harmed(replayed: list[Replayed]) -> list[Replayed]:
    return [one for one in replayed if one.verdict in ("broken", "changed")]


def _judged(sitting: Sitting, question: SavedQuestion, serving: Trial, candidate: Trial) -> tuple[Verdict, str | None]:
    if (asker := serving.asker_of(question)) is None:
        return "nobody", None
    before = serving.say(asker, *question.say, at=question.now)
    after = (
        before if candidate.interpreter is serving.interpreter else candidate.say(asker, *question.say, at=question.now)
    )
    held, holds = _meets(question, before, serving), _meets(question, after, candidate)
    if held != holds:
        return "broken" if held else "mended", after.outcome.kind
    if _steps(before) != _steps(after):
        return "changed", after.outcome.kind
    return "holds" if holds else "fails" if sitting.sight.reads_words_of(asker) else "unjudged", after.outcome.kind


def _meets(question: SavedQuestion, turn: Turn, trial: Trial) -> bool:
    return question.fault_in(batch_reply(turn.outcome, Words(trial.interpreter.catalog, turn.language))) is None


def _steps(turn: Turn) -> object:
    return turn.outcome.plan.steps if isinstance(turn.outcome, Answer | Preview) else None
