"""Talk about the last answer ("drop the region filter", "who owns the first one?"), put as plain follow-ups."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from string import Template

from ruamel.yaml import YAML

from core.language.normalise import Normalised
from core.language.sieve import Sieve

FILE = Path(__file__).with_name("rewordings.yaml")


@cache
def _rules() -> list[tuple[str, list[str]]]:
    rules = []
    for language in YAML(typ="safe").load(FILE).values():
        before, after = language["around"]["before"], language["around"]["after"]
        for line in language["means"].splitlines():
            pattern, *steps = line.split(" => ")
            whole = Template(pattern).substitute(language["parts"])
            lazy = whole.replace(".+)", ".+?)").replace(",})", ",}?)")  # So that a group leaves the closing words out.
            rules.append((f"^{before}(?:{lazy}){after}$", steps))
    return rules


@cache
def _sieve() -> Sieve:
    return Sieve([pattern for pattern, _ in _rules()])


def rewordings(said: Normalised) -> Iterator[tuple[list[str], bool]]:
    """The follow-ups to read in turn, and whether only a remark was cut, so that the rest may be a new question."""
    for place in _sieve().passed(said.text):
        pattern, steps = _rules()[place]
        if found := re.match(pattern, said.text):
            if not steps:
                return
            groups = [said.original(*found.span(n)) if found[n] else "" for n in range(found.re.groups + 1)]
            yield [step.format(*groups) for step in steps], steps == ["{1}"]
