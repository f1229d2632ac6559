"""Binding a sentence as one query."""

from dataclasses import replace

from core.compiler.bind.stages import advance_to
from core.compiler.bind.state import Binding, Bound, Setting
from core.compiler.choices import Choices
from core.compiler.phrase import Sentence


def bind_whole(sentence: Sentence, setting: Setting, choices: Choices) -> Bound:
    copy = sentence.copy()
    pairs = list(zip(sentence, copy, strict=True))
    binding = Binding(copy, setting, choices)
    advance_to(binding, "ready")
    for original, bound in pairs:
        original.sense, original.route = bound.sense, bound.route
        original.mark(*["head"] * (bound is binding.head))
    assert binding.result
    return binding.result


def joined(main: Bound, other: Bound) -> Bound:
    times = tuple(dict.fromkeys((*main.times, *other.times)))
    notes = (*main.notes, *(item for item in other.notes if item not in main.notes))
    return replace(main, times=times, notes=notes, trouble=main.trouble or other.trouble)
