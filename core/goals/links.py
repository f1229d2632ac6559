"""Which earlier steps a step names."""

from collections.abc import Iterator

from core.errors import Refused, note
from core.plan.steps import AnyStep, Call, Change, Check, Deliver, Plan, Read

MOST_STEPS = 16


def check_links(plan: Plan) -> None:
    if len(plan.steps) > MOST_STEPS:
        raise Refused(note("goal.too_many_steps", most=MOST_STEPS), "unsupported")
    earlier: dict[str, AnyStep] = {}
    for step in plan.steps:
        is_linked = all(isinstance(earlier.get(name), kinds) for name, kinds in _links(step))
        if step.name in earlier or not is_linked:
            raise Refused(note("unsupported.plan"), "unsupported")
        earlier[step.name] = step


def inputs_of(step: AnyStep) -> list[str]:
    """The names of the steps that it cannot do without."""
    return [name for name, _ in _links(step)]


def _links(step: AnyStep) -> Iterator[tuple[str, tuple[type, ...]]]:
    """Each earlier step that it names, and the kinds of step that will do."""
    anything = (Read, Change, Deliver, Call, Check)
    yield from ((name, anything) for name in (step.only_if, step.unless, step.takes) if name)
    match step:
        case Deliver():
            yield step.result, (Read, Change, Call)
        case Check():
            yield from ((name, (Read,)) for name in (step.of, step.against) if name)
        case Call():
            yield from ((taken.step, (Read,)) for taken in step.inputs.values())
