"""The reader of sentences that ask for several steps."""

from functools import cache
from typing import TYPE_CHECKING

from core.compiler.compile import Unrelated
from core.compiler.phrase import Unclear
from core.compiler.reading import Reading
from core.errors import Refused, note
from core.exchange import language_of
from core.goals.calls import call_in
from core.goals.clauses import Clause, clauses_of, may_have_steps
from core.goals.draft import Draft
from core.goals.linking import Linker
from core.goals.outcome import goal_of, outcome_of_plan
from core.goals.scope import Scope
from core.goals.words import any_of, listed
from core.language.normalise import fold
from core.memory import Memory, Said, Turn
from core.outcomes import Answer, CallPreview, Goal, Preview
from core.plan.steps import Change, Check, Deliver, Plan, Read

if TYPE_CHECKING:
    from core.exchange import Exchange

MOST_CLAUSES = 10


def read_goal(exchange: "Exchange", text: str, memory: Memory) -> Turn | None:
    """None for a sentence that the compiler reads as one step with nothing lost."""
    if memory.open_call or not may_have_steps(fold(text)):
        return None
    catalog = exchange.interpreter.catalog
    clauses = clauses_of(text, tuple(fold(verb) for write in catalog.writes.values() for verb in write.verbs))
    if len(clauses) < 2:
        return None
    is_marked = any(clause.is_marked for clause in clauses[1:])
    if len(clauses) > MOST_CLAUSES:
        raise Refused(note("goal.too_many_steps", most=MOST_CLAUSES), "unsupported")
    last_said = memory.topic[-1].text if memory.topic else ""
    scope = Scope(exchange, language_of(text, catalog), cache(lambda: exchange.replay(memory.topic)), last_said)
    linker, whole = Linker(scope), _as_one(scope, text)
    loses_a_step = whole is not None and _loses_a_step(whole, clauses)
    try:
        draft = linker.link(clauses)
    except (Unclear, Refused) as failure:
        # The compiler would take a condition that it cannot test for one that always holds.
        is_a_condition = isinstance(failure, Unclear) and failure.asks.key == "goal.ask.condition"
        if loses_a_step or is_a_condition or (is_marked and whole is None and not _is_one_call(scope, text)):
            raise
        return None
    only_adds = all(any_of(listed("adding")).search(fold(clause.text)) for clause in clauses[1:])
    if whole and not loses_a_step and _is_one_step(draft, whole, is_marked and not only_adds):
        return None
    plan = Plan(goal=text, catalog_version=catalog.version, steps=tuple(draft.steps), intent_score=draft.score)
    topic = tuple(Said(text=said, at=exchange.now) for said in linker.topic)
    return Turn(_outcome(plan, draft, scope), Memory(topic=topic), scope.language, draft.score)


def _as_one(scope: Scope, text: str) -> Reading | None:
    try:
        return scope.exchange.interpreter.compiler.read(text, scope.setting, scope.conversation)
    except (Unclear, Unrelated, Refused):
        return None


def _is_one_call(scope: Scope, text: str) -> bool:
    """A text that is given to a tool may hold any connective."""
    try:
        return call_in(scope, text, None) is not None
    except (Unclear, Refused):
        return False


def _loses_a_step(whole: Reading, clauses: list[Clause]) -> bool:
    """A single change sends nothing and has no condition, and it may take another clause for a mere reason."""
    has_reason = any(said.key == "note.reason" for said in whole.notes)
    is_more = any(clause.role != "do" or (has_reason and clause.is_marked) for clause in clauses)
    return whole.change is not None and (is_more or whole.sentence.first("recipient") is not None)


def _is_one_step(draft: Draft, whole: Reading, is_marked: bool) -> bool:
    """Whether the steps only lead up to what the single reading does."""
    *leading, last = [step for step in draft.steps if not isinstance(step, Deliver)]
    sends = [step for step in draft.steps if isinstance(step, Deliver)]
    if not all(isinstance(step, Read) for step in leading) or not isinstance(last, Read | Change):
        return False
    if any(step.unless or isinstance(step, Check) for step in draft.steps) or any(s.result != last.name for s in sends):
        return False
    if len(sends) > 1 or isinstance(last, Change) != bool(whole.change) or (sends and whole.change):
        return False
    if not is_marked or not leading:
        return True
    is_chain = all(after.takes == step.name for step, after in zip(leading, [*leading[1:], last], strict=True))
    if isinstance(last, Change):
        return is_chain and whole.change is not None and whole.change.where == last.where
    return is_chain and whole.bound is not None and whole.bound.query == last.query


def _outcome(plan: Plan, draft: Draft, scope: Scope) -> Answer | Preview | CallPreview | Goal:
    reader = scope.setting.records.reader
    outcome = outcome_of_plan(plan, reader, scope.exchange.interpreter.directory)
    if isinstance(outcome, Goal):
        return goal_of(plan, reader, draft.glosses)
    gloss = draft.glosses[plan.steps[0].name]
    return outcome.model_copy(update={"times": gloss.times, "notes": (*gloss.notes, *outcome.notes)})
