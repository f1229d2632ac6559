"""A plan of several steps on the command line: its reads run, and it stops at the first preview."""

from dataclasses import dataclass
from typing import Any

from cards.batch import batch_reply
from cards.card import Card, Text
from cards.goals import plan_card
from cards.plain import plain_text
from cards.present import present
from cards.words import Words
from core.goals.rehearsal import Rehearsal
from core.outcomes import Goal


@dataclass(frozen=True)
class Rehearsed:
    goal: Goal
    rehearsal: Rehearsal

    def card(self, words: Words) -> Card:
        """The steps, then the card of each."""
        card = plan_card(self.goal.plan, self.rehearsal.progress, words)
        shown = (present(outcome, words, "") for outcome in self.rehearsal.shown)
        more = [block for each in shown for block in (Text(text=each.title), *each.blocks)]
        return card.model_copy(update={"blocks": (*card.blocks, *more)})

    def batch_reply(self, words: Words) -> dict[str, Any]:
        progress = self.rehearsal.progress
        steps = [{"kind": s.kind, "text": s.said, "state": progress[s.name].state} for s in self.goal.plan.steps]
        return batch_reply(self.rehearsal.last, words) | {"text": plain_text(self.card(words)), "steps": steps}
