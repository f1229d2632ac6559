"""Takes a plain reminder from a sentence: whom to remind, and the words to repeat."""

from collections.abc import Collection
from copy import copy
from dataclasses import dataclass

from core.compiler.phrase import Unclear
from core.errors import note
from core.language.normalise import fold
from core.language.numerals import any_of
from core.outcomes import Answer
from core.schedules.whom import Addresses, add_addresses
from core.schedules.wording import Rest, has


@dataclass(frozen=True)
class Reminder:
    addresses: Addresses
    text: str
    joint: str  # What stood between the two: "to", "of".

    @property
    def may_be_a_question(self) -> bool:
        return not has(self.joint, "{errand}")

    def asks_for(self, answer: Answer) -> bool:
        """The compiler finds some list in most errands: "phone the supplier" has a field and an entity."""
        return bool(self.joint) or answer.exposure.totals_only or has(fold(self.text), "{looking}")


def find_reminder(sentence: Rest, names: Collection[str]) -> Reminder | None:
    """`sentence` has had its time taken, and is left as it is. `names` are the colleagues', folded."""
    if not sentence.find("{opening}{remind}") or sentence.find("{if}"):
        return None
    rest, addresses = copy(sentence), Addresses()
    one = "|".join(
        ("{me}", "{here}", *(any_of([name]) for name in sorted(names, key=len, reverse=True) if name in rest.text))
    )
    who = f"(?P<who>(?:{one})(?:{{and}}(?:{one}))*)(?![a-z])"
    found = rest.take(f"{{opening}}{{remind}}{who}{{after_reminded}}(?P<joint>{{errand}}|{{topic}})?")
    if not found:
        raise Unclear(note("schedule.remind_whom"))
    add_addresses(addresses, rest, found, found[0])
    return Reminder(addresses, rest.said(), found["joint"] or "") if rest.said() else None
