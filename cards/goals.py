"""The card of a plan of several steps: a line for each, and how it stands."""

from cards.basis import time_reading
from cards.card import Block, Button, Card, Facts, Text, Tone
from cards.words import Words
from core.goals.progress import Progress, StepProgress
from core.goals.run import OPEN, Run
from core.language.calendar import Calendar
from core.outcomes import Gloss, Goal
from core.plan.steps import AnyStep, Change, Check, Deliver, Plan, Read

TONES: dict[str, Tone] = {"done": "done", "stopped": "refused", "failed": "failed"}


def plan_card(plan: Plan, progress: Progress, words: Words) -> Card:
    """For a plan that no worker runs."""
    title = words("goal.title", steps=len(plan.steps))
    return Card(title=title, language=words.language, blocks=(_steps(plan, progress, words),))


def progress_card(run: Run, words: Words, sealed: bool = False, with_steps: bool = True) -> Card:
    """Which steps were skipped tells something of the data, so a `sealed` card shows none of them."""
    plan = run.goal.plan
    over = sum(found.state in ("succeeded", "skipped") for found in run.progress.values())
    blocks: list[Block] = [Text(text=words("goal.sealed", name=run.name))]
    if not sealed:
        blocks = [_steps(plan, run.progress, words)] if with_steps else []
        blocks += [_account(run, words)] if run.ending else []
    stop = Button(label=words("goal.button.stop"), verb="stop_goal", target=run.id, style="danger")
    return Card(
        title=words("goal.title", steps=len(plan.steps)),
        language=words.language,
        tone=TONES.get(run.state, "waiting"),
        status=words(f"goal.state.{run.state}", over=None if sealed else over, steps=len(plan.steps)),
        blocks=tuple(blocks),
        buttons=(stop,) if run.state in OPEN and run.state != "stopping" else (),
        footer=words("goal.by_model") if plan.author == "model" else run.schedule,
    )


def notice_card(run: Run, step: AnyStep, words: Words) -> Card:
    """Tells a colleague of a change or a call, in the asker's own words and with none of its rows."""
    plan, chain = run.goal.plan, [step]
    while source := next((other for other in plan.steps if other.name == chain[0].takes), None):
        chain.insert(0, source)
    said = [link.said for link in chain] if plan.author == "compiler" else [plan.goal]
    return Card(
        title=words("goal.notice.title", name=run.name),
        language=words.language,
        tone="done",
        blocks=(Text(text=words("goal.notice.said", said=list(dict.fromkeys(said)))),),
        footer=words("deliver.footer", name=run.name),
    )


def steps_of(goal: Goal, words: Words, calendar: Calendar) -> list[tuple[str, str]]:
    """Of a plan that is to run later, each with the days that it will cover."""
    items = []
    for number, step in enumerate(goal.plan.steps, 1):
        periods = [time_reading(words, time, calendar) for time in goal.glosses.get(step.name, Gloss()).times]
        items.append(
            (
                words("goal.step.number", number=number),
                words("goal.step.line", what=_what(goal.plan, step, words), results=periods),
            )
        )
    return items


def _steps(plan: Plan, progress: Progress, words: Words) -> Facts:
    items = []
    for number, step in enumerate(plan.steps, 1):
        found = progress.get(step.name, StepProgress())
        label = words("goal.step.label", number=number, state=words(f"goal.step.{found.state}"))
        items.append(
            (label, words("goal.step.line", what=_what(plan, step, words), results=_results(plan, step, found, words)))
        )
    return Facts(items=tuple(items))


def _what(plan: Plan, step: AnyStep, words: Words) -> str:
    numbers = {other.name: number for number, other in enumerate(plan.steps, 1)}
    entity = step.query.entity if isinstance(step, Read) else step.entity if isinstance(step, Change) else None
    is_condition = _is_condition(plan, step)
    is_shared = any(other.said == step.said for other in plan.steps if other is not step)
    return words(
        "goal.step.what",
        said=step.said or words(f"goal.kind.{step.kind}", entity=entity),
        part=words(f"goal.part.{'check' if is_condition else step.kind}")
        if is_condition or (is_shared and step.said)
        else None,
        only_if=numbers.get(step.only_if or ""),
        unless=numbers.get(step.unless or ""),
        sends=numbers[step.result] if isinstance(step, Deliver) else None,
    )


def _results(plan: Plan, step: AnyStep, found: StepProgress, words: Words) -> list[str]:
    results = [words.say(said) for said in found.notes]
    if found.state == "succeeded" and _is_condition(plan, step):
        results.append(words("goal.result.condition", holds=found.holds, rows=found.rows))
    elif found.state == "succeeded" and found.rows is not None:
        results.append(words("goal.result.rows", rows=found.rows))
    if found.request:
        results.append(words("goal.result.request", id=found.request, is_waiting=found.state == "running"))
    return results


def _is_condition(plan: Plan, step: AnyStep) -> bool:
    decides_another = any(step.name in (other.only_if, other.unless) for other in plan.steps)
    return isinstance(step, Check) or (isinstance(step, Read) and decides_another)


def _account(run: Run, words: Words) -> Facts:
    """What was done, what was not, and what to do next."""

    def steps(*states: str) -> str:
        plan = run.goal.plan
        chosen = [
            f"{number}. {step.said or words(f'goal.kind.{step.kind}')}"
            for number, step in enumerate(plan.steps, 1)
            if run.progress[step.name].state in states
        ]
        return words("goal.account.steps", steps=chosen)

    why, what_next = map(words.say, run.ending)
    lines = {"why": why, "done": steps("succeeded"), "not_done": steps("failed", "pending"), "next": what_next}
    return Facts(items=tuple((words(f"goal.account.{label}"), text) for label, text in lines.items()))
