"""Conditions of which one is enough."""

from core.compiler.bind.blocks import first_block, nest
from core.compiler.bind.state import Binding, Item
from core.compiler.phrase import unplaced
from core.compiler.routes import block_of, is_up, links
from core.plan import query as q
from core.plan.walk import all_of, any_of, through


def merge_alternatives(binding: Binding) -> None:
    """One row has one value in a field, so two values or two periods of it are alternatives."""
    first: dict[object, Item] = {}
    for item in list(binding.items):
        condition = item.condition
        is_alternative = isinstance(condition, q.OneOf | q.During) and item.phrase and item.phrase.has("value", "time")
        if (
            not is_alternative
            or not isinstance(condition, q.OneOf | q.During)
            or (item.phrase and item.phrase.has("emphasised"))
        ):
            continue
        place = (item.route, condition.kind, condition.of, 0 if is_up(item.route) else item.segment)
        kept = first.setdefault(place, item)
        if kept is item:
            continue
        if is_up(item.route) and item.segment != kept.segment and binding.sentence.first("both", "also"):
            raise unplaced(binding.sentence.first("both", "also") or binding.things[0])
        is_apart = (
            kept.phrase and item.phrase and any(p.sense for p in binding.sentence.between(kept.phrase, item.phrase))
        )
        if is_apart and item.phrase and item.phrase.has("time") and not binding.sentence.first("or", "respectively"):
            raise unplaced(item.phrase)  # Each period has its own words, so they are not about one date.
        assert kept.condition
        if isinstance(kept.condition, q.OneOf) and isinstance(condition, q.OneOf):
            if not set(condition.values) <= set(kept.condition.values):
                values, labels = kept.condition.values + condition.values, kept.condition.labels + condition.labels
                kept.condition = q.OneOf(of=condition.of, values=values, labels=labels)
        else:
            kept.condition = any_of(
                [*(kept.condition.of if isinstance(kept.condition, q.AnyOf) else (kept.condition,)), condition]
            )
        for word in binding.sentence.between(kept.phrase, item.phrase) if kept.phrase and item.phrase else ():
            word.mark(*["used"] * word.has("or"))
        binding.items.remove(item)


def join_by_or(binding: Binding) -> None:
    sentence = binding.sentence
    binding.take("either")
    for word in sentence.each("or"):
        if word.has("used"):
            continue
        sides = []
        for step in (-1, 1):
            stated = [
                i
                for p in sentence.walk(word, step, clause=False)
                for i in binding.items
                if i.phrase is p and (i.condition or not is_up(i.route))
            ]
            sides += (
                stated[:1]
                if not (stated and stated[0].phrase and stated[0].phrase.tests)
                else [i for i in stated if i.phrase is stated[0].phrase][-1:]
            )
        if len(sides) < 2 or sides[0].aggregated != sides[1].aggregated:
            raise unplaced(word)
        left, right = sides
        if (
            left.absent
            and not right.absent
            and not is_up(right.route)
            and first_block(left.route) != first_block(right.route)
        ):
            right.absent = True  # "With no orders or contracts" denies both.
            word.mark("used")
            continue
        if block_of(left.route) == block_of(right.route) and left.condition and right.condition:
            route = block_of(left.route)
            parts = [
                through(links(item.route[len(route) :]), item.condition) for item in (left, right) if item.condition
            ]
            gone = [left, right]
        else:
            route, gone = (), [i for i in binding.items if any(i is side or _same_block(i, side) for side in sides)]
            parts = [all_of(nest(binding, [i for i in gone if i is side or _same_block(i, side)])) for side in sides]
        binding.items = [item for item in binding.items if not any(item is other for other in gone)]
        binding.items.append(
            Item(right.phrase, route, any_of(parts), left.segment, left.absent and bool(route), left.aggregated)
        )
        word.mark("used")


def _same_block(first: Item, second: Item) -> bool:
    return bool(first_block(first.route)) and (first_block(first.route), first.segment) == (
        first_block(second.route),
        second.segment,
    )
