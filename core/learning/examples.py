"""Sentences whose plans a person has confirmed, as examples for the planner."""

from dataclasses import dataclass

import sqlalchemy as sa
from rapidfuzz import fuzz, process

from core.language.normalise import fold
from core.learning.plans import only_query
from core.plan.steps import Plan
from core.store import sentences

MOST_SEARCHED = 200
LEAST_LIKENESS = 30


@dataclass(frozen=True)
class Example:
    text: str
    plan: Plan


def confirmed_examples(connection: sa.Connection, login: str, text: str, most: int = 3) -> list[Example]:
    """Nearest first. Only that person's own: anyone else's might name a record that they may not see."""
    plans: dict[str, Plan] = {}
    for given in sentences.feedback(connection, MOST_SEARCHED, login):
        # A rephrase may have been a different question, so its plan is put down to its own words.
        right = given.sentence if given.kind == "right" else given.corrected
        said = right if given.kind == "rephrase" else given.sentence
        if said and right and right.mark != "wrong" and right.detail.plan and only_query(right.detail.plan):
            plans[said.text] = right.detail.plan
    near = process.extract(
        text, list(plans), scorer=fuzz.ratio, processor=fold, score_cutoff=LEAST_LIKENESS, limit=most
    )
    return [Example(said, plans[said]) for said, _, _ in near]
