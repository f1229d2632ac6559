"""One reading goes through the stages in order. Each fills in defaults, or stops with a reason."""

from transitions import Machine

from core.compiler.bind.blocks import nest
from core.compiler.bind.columns import members
from core.compiler.bind.doubts import doubt
from core.compiler.bind.filters import find_filters
from core.compiler.bind.intent import find_intent
from core.compiler.bind.measures import is_about_totals
from core.compiler.bind.rows import rows_query
from core.compiler.bind.shape import wants_totals
from core.compiler.bind.state import Binding, Bound
from core.compiler.bind.subject import find_subject
from core.compiler.bind.times import find_times
from core.compiler.bind.totals import totals_query
from core.compiler.phrase import THINGS, unplaced
from core.errors import note
from core.plan.steps import Emphasis
from core.plan.walk import all_of

DELIVERY = ("chart", "export", "emphasis", "recipient")


def _find_output(binding: Binding) -> None:
    is_total = wants_totals(binding)
    emphasis = _emphasis(binding)
    subject = binding.head if binding.head and binding.head.kind == "noun" else None
    if is_total:
        query, subject = totals_query(binding)
        is_list = False
        counted = next((p for p in binding.figures if p.kind == "noun" and p.sense), None)
        found = (
            members(binding, query, subject)
            if subject
            else members(binding, query.model_copy(update={"order": ()}), counted)
        )
    else:
        query, is_list = rows_query(binding)
        found = members(binding, query, subject)
    if _could_be_none(binding):
        binding.notes.append(note("note.none_left_out"))
    binding.trouble = binding.trouble or doubt(binding, query)
    binding.result = Bound(query, found, is_list, tuple(binding.times), tuple(binding.notes), emphasis, binding.trouble)


def _could_be_none(binding: Binding) -> bool:
    """Whether those with no row at all would have met the condition, or come last."""
    totals = [p for p in binding.things if p.has("key") or p.tests]
    totals = [p for p in totals if p.sense is None or is_about_totals(binding, p)]
    is_lowest = binding.rank is not None and binding.rank.limit and binding.rank.marks["order"] == "asc"
    return any((is_lowest and p.has("key")) or (p.tests and all(t.op in ("<", "<=") for t in p.tests)) for p in totals)


def _emphasis(binding: Binding) -> tuple[Emphasis, ...]:
    found = []
    for word in binding.sentence.each("emphasis"):
        style = word.marks["emphasis"]
        stated = [item for item in binding.items if item.phrase and item.condition]
        items = (
            stated[-1:]
            if word.has("whole")
            else [i for i in stated if i.phrase and i.phrase.marks.get("emphasised") == style]
        )
        if not items:
            raise unplaced(word)
        found.append(Emphasis.model_validate({"style": style, "where": all_of(nest(binding, items))}))
        if not word.has("whole"):
            binding.items = [item for item in binding.items if not any(item is other for other in items)]
    return tuple(found)


def _account(binding: Binding) -> None:
    for phrase, _ in binding.benchmarks:
        raise unplaced(phrase)
    for tag in ("rank", "key"):
        for second in list(binding.sentence.each(tag))[1:]:
            raise unplaced(second)
    if binding.sentence.first("recipient"):
        binding.take("if")
    for phrase in binding.sentence:
        is_bound = phrase.kind in THINGS or phrase.kind == "rank"
        if phrase.has("different") and phrase.kind == "noun" and not phrase.functions and phrase is not binding.head:
            raise unplaced(phrase)
        if phrase.kind == "field" and phrase.is_verb and not phrase.tests and not phrase.has("asked", "grouped"):
            raise unplaced(phrase)
        if (
            set(phrase.marks) == {"measure_unit"}
            and not phrase.is_chinese
            and not binding.sentence.first("measure", "anonymous")
        ):
            raise unplaced(phrase)  # "Opening hours" is no unit of anything.
        if not (is_bound or phrase.soft or phrase.has("used", "pronoun", "soon", *DELIVERY)):
            raise unplaced(phrase)


STAGES = {
    "intent": find_intent,
    "subject": find_subject,
    "time": find_times,
    "filters": find_filters,
    "output": _find_output,
    "accounting": _account,
}
MACHINE = Machine(model=None, states=[*STAGES, "ready"], initial="intent", auto_transitions=False)
for _stage, _following in zip(STAGES, [*list(STAGES)[1:], "ready"], strict=True):
    MACHINE.add_transition("advance", _stage, _following, before=STAGES[_stage])


def advance_to(binding: Binding, stage: str) -> None:
    while binding.state != stage:
        MACHINE.events["advance"].trigger(binding, binding)
