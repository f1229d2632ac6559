"""From a parsed sentence to a query. A sentence within a sentence, and each further figure, is bound by itself."""

from itertools import pairwise

from core.compiler.bind.nesting import inner_sentence
from core.compiler.bind.repeats import drop_repeats
from core.compiler.bind.side_by_side import bind_apart, share_an_entity
from core.compiler.bind.state import Bound, Setting, is_aggregate, is_figure
from core.compiler.bind.whole import bind_whole, joined
from core.compiler.choices import Choices
from core.compiler.phrase import THINGS, Phrase, Sentence, unplaced

FLAT = 0.9  # What it costs to read a sentence within a sentence as one.


def bind(sentence: Sentence, setting: Setting, choices: Choices) -> Bound:
    """Leaves in `sentence` the senses that were chosen."""
    drop_repeats(sentence)
    inner = inner_sentence(sentence, setting.vocabulary.schema)
    if inner and choices.pick([(0, True), (FLAT, False)], structural=True):
        return _bind_nested(sentence, inner, setting, choices)
    figures = [p for p in sentence if p.kind in THINGS and (is_figure(p) or (p.has("key") and is_aggregate(p)))]
    figures = [p for p in figures if is_aggregate(p) or p.is_generic or p.has("wanted") or sentence.first("grouped")]
    shown = [figure for figure in figures if not figure.has("key")]
    shown += [p for p in sentence.each("measure") if shown and is_figure(p) and p not in shown]
    for first, second in pairwise(sorted(shown, key=sentence.place)):
        is_joined = any(
            p.has("and", "comma", "along", "versus", "than", "also", "respectively")
            for p in sentence.between(first, second)
        )
        if (
            not is_joined
            and not all(is_aggregate(p) or p.has("wanted") for p in (first, second))
            and first.kind != second.kind
        ):
            raise unplaced(second)
    if len(figures) > 1 and not share_an_entity(sentence, figures):
        return bind_apart(sentence, figures, setting, choices)
    return bind_whole(sentence, setting, choices)


def _bind_nested(sentence: Sentence, inner: list[Phrase], setting: Setting, choices: Choices) -> Bound:
    counted = next((p for p in inner if "count" in p.functions and is_figure(p)), None)
    inside = Sentence([p.copy() if p is counted else p for p in inner], sentence.chinese)
    for phrase in inside:
        if counted and phrase.start == counted.start and phrase.functions:
            phrase.functions = ()
            phrase.mark("asked")
    selection = bind_whole(inside, setting, choices)
    if selection.members is None:
        raise unplaced(inner[-1])
    these = reference(selection, inner[0].start, "".join(p.text for p in inside.each("head")))
    these.functions = counted.functions if counted else ()
    outer = [p for p in sentence if p not in inner]
    is_total = any(p.has("said_sum", "function", "grouped", "share", "takes_up") or "avg" in p.functions for p in outer)
    if (
        (selection.query.limit or 0) > 1
        and not counted
        and not is_total
        and any(is_figure(p) for p in outer if p.kind in THINGS)
    ):
        these.mark("grouped", "per")
    outer.insert(sum(1 for p in sentence.phrases[: sentence.place(inner[0])] if p in outer), these)
    return joined(bind(Sentence(outer, sentence.chinese), setting, choices), selection)


def reference(bound: Bound, start: int, text: str) -> Phrase:
    assert bound.members
    return Phrase(start, start, text, bound.members.kind, {"qualifier": "", "reference": ""}, senses=(bound.members,))


__all__ = ["Bound", "Setting", "bind", "reference"]
