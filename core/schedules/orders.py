"""Reads what someone wants done with their own schedules: 暂停定时任务2, "delete all my alerts"."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.catalog.model import Catalog
from core.errors import Refused, note
from core.language.normalise import fold
from core.schedules.schedule import Schedule
from core.schedules.wording import Rest, entry, has, number_in


@dataclass(frozen=True)
class Order:
    verb: str  # One of `orders` in words.yaml.
    numbers: tuple[int, ...] = ()
    everything: bool = False
    about: str = ""  # Words from the sentence that set it up.
    only_alerts: bool = False

    def picks(self, own: Sequence[Schedule]) -> list[Schedule]:
        """Refuses rather than choose between two."""
        if self.numbers:
            picked = [each for each in own if each.number in self.numbers]
        else:
            of_kind = (each for each in own if not (self.only_alerts and each.standing.timing))
            picked = [
                each for each in of_kind if self.about in fold(" ".join((each.standing.said, *each.standing.questions)))
            ]
        if len(picked) < max(len(self.numbers), 1):
            raise Refused(note("schedule.unknown"), "unsupported")
        if len(picked) > 1 and not self.numbers and not self.everything:
            raise Refused(note("schedule.which", number=picked[0].number), "unsupported")
        return picked


def read_order(text: str, catalog: Catalog) -> Order | None:
    rest = Rest(text)
    noun = rest.take("{schedule_noun}(?!{me})")
    if noun is None or _is_a_table(noun[0], catalog):
        return None
    rest.take("{opening}")
    verbs = [verb for verb, lines in entry("orders").items() if _take_at_edge(rest, "|".join(lines))]
    is_mine, everything = bool(rest.take("{mine}")), bool(rest.take("{all}"))
    while rest.take("{schedule_noun}") or rest.take("{order_padding}") or (verbs == ["list"] and _take_list_word(rest)):
        pass
    numbers = []
    while not rest.find("{other_words}") and (found := rest.take("{zh_number}")):
        numbers.append(number_in(found[0]))
    about = fold(rest.said())
    if verbs == ["list"] or (not verbs and (is_mine or has(noun[0], "{own_noun}"))):
        return None if about else Order("list")
    if len(verbs) != 1:
        return None
    return Order(verbs[0], tuple(set(numbers)), everything, about, has(noun[0], "^{alert_noun}$"))


def _take_at_edge(rest: Rest, verb: str) -> bool:
    """In the middle, it is a word of something else: "orders cancelled this week"."""
    return bool(rest.take(f"^{{gap}}*(?:{verb})") or rest.take(f"(?:{verb})(?={{closing}})"))


def _take_list_word(rest: Rest) -> bool:
    return bool(rest.take("|".join(entry("orders")["list"])))


def _is_a_table(noun: str, catalog: Catalog) -> bool:
    names = (fold(name).removesuffix("s") for key, entity in catalog.entities.items() for name in (key, *entity.names))
    return noun.removesuffix("s") in names
