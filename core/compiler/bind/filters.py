"""What rows must meet. Conditions on rows that hang on the root gather into blocks, each a subquery."""

from dataclasses import replace
from itertools import pairwise

from core.catalog.value_types import TIMES
from core.compiler.bind.blocks import first_block, nest
from core.compiler.bind.conditions import meaning, negation, opposite_code, presence, tested
from core.compiler.bind.lapses import is_a_passing_state
from core.compiler.bind.state import Binding, Item, is_figure
from core.compiler.bind.times import during, time_of
from core.compiler.phrase import Phrase, unplaced
from core.compiler.routes import Route, block_of, is_up, links
from core.plan import query as q
from core.plan.walk import all_of, any_of, through


def find_filters(binding: Binding) -> None:
    _ask_about_record(binding)
    segments = _segments(binding)
    for phrase in binding.things:
        if phrase.sense or phrase.tests:
            binding.items += [replace(item, segment=segments[phrase]) for item in _items(binding, phrase)]
    for dated in binding.dated:
        condition = during(binding, dated)
        verb = dated.anchor
        is_state = verb and verb.has("dated") and verb.has("negated") and not _denies_block(binding, verb)
        is_denied = is_state or (dated.negated and is_up(dated.route))
        owner = dated.anchor if dated.anchor and (len(binding.dated) == 1 or not dated.phrase) else dated.phrase
        item = Item(dated.phrase, dated.route, q.Not(of=condition) if is_denied else condition, segments.get(owner, 0))
        item.absent = dated.negated and not is_up(dated.route)
        binding.items.append(item)
    _refuse_two_dates(binding)
    _share_between_blocks(binding)
    _merge_alternatives(binding)
    _join_by_or(binding)


def _refuse_two_dates(binding: Binding) -> None:
    """One row has one date, so it is not in both periods."""
    own = [dated for dated in binding.dated if is_up(dated.route) and not dated.negated and dated.phrase]
    for first, second in pairwise(own):
        is_year = binding.schema.catalog.field(binding.entity_at(first.route), first.path).type not in TIMES
        is_both = binding.sentence.first("both") and not binding.figures
        if second.phrase and (first.route, first.path) == (second.route, second.path) and (is_year or is_both):
            raise unplaced(second.phrase)


def _ask_about_record(binding: Binding) -> None:
    """ "Has order 17 shipped?" is answered by its status, not by finding or missing the order."""
    sentence = binding.sentence
    own = [p for p in binding.things if p.sense and not p.route]
    opening = next((p for p in sentence if not p.has("filler") or p.text in ("did", "does", "do")), None)
    is_yes_or_no = (
        sentence.first("asking")
        or any(p.text in ("是否", "有没有") for p in sentence)
        or (opening and not opening.is_chinese and opening.has("is", "has", "filler"))
    )
    if not is_yes_or_no or binding.figures or not any(p.meant.is_record for p in own):
        return
    for phrase in own:
        sense = phrase.meant
        if (phrase.kind == "value" and not sense.is_record) or (
            phrase.kind == "date" and phrase.is_verb and not phrase.has("dated")
        ):
            phrase.sense = binding.schema.field_sense(sense.entity, sense.field or "")
            phrase.become(phrase.sense.kind, (phrase.sense,))


def _segments(binding: Binding) -> dict[Phrase | None, int]:
    """Stretches that speak of different rows: "bought X but not Y", "both X and Y", "last year ... this year"."""
    sentence = binding.sentence
    is_both = binding.take("both") is not None or (
        any(p.text in ("同时", "都") for p in sentence.each("also", "all"))
        and (any(p.has("listed") for p in sentence) or len(binding.dated) > 1)
    )
    found: dict[Phrase | None, int] = {}
    number, has_time = 0, False
    for phrase in sentence:
        joined = phrase.has("and") and phrase.text != "、" and sentence.near(phrase, 1, "value", over=("noun",))
        is_each_needed = (
            joined and not is_up(joined.route) and not joined.has("negated") and not sentence.first("respectively")
        )
        is_conjunct = phrase.has("and") and (
            is_both
            or is_each_needed
            or sentence.near(phrase, 1, "denial")
            or (not sentence.chinese and (v := sentence.near(phrase, 1, "noun", "date")) and v.is_verb)
        )
        is_second_time = (
            phrase.has("time")
            and has_time
            and (is_both or phrase.has("negated") or not sentence.near(phrase, -1, "time"))
        )
        is_emphatic = (
            phrase.text == "也"
            and sentence.near(phrase, 1, "denial")
            and not any(p.has("denial") for p in sentence.walk(phrase, -1))
        )
        if (
            (phrase.has("also") and not is_emphatic)
            or phrase.has("comma")
            or is_conjunct
            or (is_second_time and (sentence.chinese or phrase.has("negated")))
        ):
            number, has_time = number + 1, False
        has_time |= phrase.has("time")
        found[phrase] = number
    return found


def _items(binding: Binding, phrase: Phrase) -> list[Item]:
    route, how = phrase.route, phrase.marks.get("negated")
    own = meaning(binding, phrase) if phrase.sense else None
    if (
        how
        and phrase.has("ever")
        and phrase.kind == "value"
        and not route
        and not binding.schema.is_event(binding.root)
    ):
        raise unplaced(phrase)  # A state says how a thing is now, not what it never was.
    is_loose_verb = phrase.kind == "measure" and phrase.is_verb and not phrase.meant.name and not phrase.tests
    is_anothers = bool(route) and not route[-1].down  # Customers who have not paid: not their rep's pay.
    if how and (phrase.has("wanted") or (is_loose_verb and (is_anothers or (is_up(route) and binding.figures)))):
        raise unplaced(phrase)
    if phrase.tests:
        condition, is_total = tested(binding, phrase)
        compared = Item(
            phrase,
            route,
            negation(condition) if how and not _denies_block(binding, phrase) else condition,
            aggregated=is_total,
        )
        compared.absent = bool(how) and _denies_block(binding, phrase)
        return [Item(phrase, route, own), compared]
    if _denies_block(binding, phrase):
        if is_a_passing_state(binding, phrase):
            raise unplaced(phrase)
        return [Item(phrase, route, own or _implied(binding, phrase), absent=True)]
    if how is None:
        return [Item(phrase, route, own or _implied(binding, phrase))]
    if phrase.has("dated"):
        return []
    if own is None and phrase.meant.field is None and phrase.meant.formula is None:
        if not route or route[-1].down:
            return [Item(phrase, route, None, absent=True)] if route else _fail(phrase)
        return [Item(phrase, route[:-1], q.Empty(of=q.ref(route[-1].field)))]
    if own is None and how == "exclude" and phrase.kind != "date":
        raise unplaced(phrase)
    if opposite := opposite_code(binding, phrase):
        return [Item(phrase, route, opposite)]
    return [Item(phrase, route, negation(own or _has_passed(binding, phrase) or presence(binding, phrase)))]


def _has_passed(binding: Binding, verb: Phrase) -> q.Condition | None:
    """A date that is set in advance has happened when its day is over, not when it is filled in."""
    sense = verb.meant
    if verb.kind == "date" and verb.is_verb and binding.schema.field(sense.entity, sense.field or "").ahead:
        return q.Compare(left=q.ref(sense.field or ""), op="<", right=q.Today())
    return None


def _fail(phrase: Phrase) -> list[Item]:
    raise unplaced(phrase)


def _implied(binding: Binding, phrase: Phrase) -> q.Condition | None:
    """ "Shipped orders" and "customers with a phone" say that a field is filled."""
    sentence, sense = binding.sentence, phrase.meant
    if phrase.kind == "date" and phrase.is_verb and not phrase.has("dated", "key", "grouped"):
        if (passed := _has_passed(binding, phrase)) and not sentence.first("unit"):
            return passed
        if (
            (sense.generic or phrase.is_one_of("created"))
            and not binding.groups
            and not sentence.first("unit", "time", "rank")
        ):
            raise unplaced(phrase)
        return None if binding.schema.time(sense.entity) == (sense.field,) else presence(binding, phrase)
    is_plain = (
        phrase.is_bare and not phrase.has("wanted", "asked") and not sense.name and (sense.field or sense.formula)
    )
    if phrase.has("filled"):
        return presence(binding, phrase)
    if (
        is_plain
        and sense.formula is not None
        and is_figure(phrase)
        and binding.head
        and not phrase.has("wanted")
        and sentence.near(phrase, 1, "de", "noun")
    ):
        phrase.mark("filled")
        return presence(binding, phrase)
    return None


def _denies_block(binding: Binding, phrase: Phrase) -> bool:
    """ "With no urgent order" denies a row; "with an order that is not urgent" denies a condition."""
    how, block = phrase.marks.get("negated"), block_of(phrase.route)
    if how is None or not block or phrase.has("locally"):
        return False
    is_rows = (
        phrase.is_verb
        or (phrase.kind == "noun" and not phrase.meant.is_link)
        or (phrase.kind == "measure" and (bool(phrase.meant.name) or (how == "no" and not phrase.tests)))
    )
    earlier = []
    for other in binding.sentence.walk(phrase, -1):
        if (other.has("also", "and", "time") and not other.has("also")) or (other.has("also") and other.text != "也"):
            break
        earlier += (
            [other]
            if other.sense and other.kind == "noun" and other.route == block and not other.has("negated")
            else []
        )
    if earlier and not phrase.has("wholly", "ever"):
        return (
            phrase.kind == "noun"
            and phrase.route == block
            and phrase.meant.where != earlier[0].meant.where
            and binding.sentence.chinese
            and not binding.sentence.near(earlier[0], -1, "has")
        ) or (phrase.kind == "noun" and phrase.route != block)
    return (
        is_rows
        or (how == "no" and phrase.kind == "value")
        or (phrase.kind == "value" and not binding.sentence.near(phrase, 1, "noun"))
    )


def _share_between_blocks(binding: Binding) -> None:
    """A lone period holds for every block of its kind; a stretch with only a period repeats the one before."""
    blocks = dict.fromkeys((first_block(item.route), item.segment) for item in binding.items if not is_up(item.route))
    timed = [item for item in binding.items if item.phrase and item.phrase.has("time", "duration")]
    for top, segment in blocks:
        inside = [item for item in binding.items if (first_block(item.route), item.segment) == (top, segment)]
        others = [item for item in binding.items if first_block(item.route) == top and item.segment != segment]
        if _leads_every_block(binding, timed, top) and not any(
            item.phrase and item.phrase.has("ever") for item in inside
        ):
            _repeat_period(binding, timed[0], inside)
        if (
            len(timed) == 1
            and timed[0] in others
            and not any(item.phrase and item.phrase.has("ever") for item in inside)
        ):
            binding.items.append(replace(timed[0], segment=segment, absent=False))
        elif all(item in timed for item in inside):
            repeated = [item for item in others if item not in timed]
            binding.items += [replace(item, segment=segment, absent=False) for item in repeated]
        elif not any(item.phrase and (item.phrase.kind == "noun" or item.phrase.is_verb) for item in inside):
            verbs = [item for item in others if item.phrase and item.phrase.kind == "noun" and not item.aggregated]
            binding.items += [replace(item, segment=segment, absent=False) for item in verbs]


def _leads_every_block(binding: Binding, timed: list[Item], top: Route) -> bool:
    """In 今年下过单但没签过合同, the one period at the head of the sentence holds for both halves."""
    if len(timed) != 1 or not binding.sentence.chinese or is_up(timed[0].route) or first_block(timed[0].route) == top:
        return False
    phrase = timed[0].phrase
    return phrase is not None and all(phrase.start < thing.start for thing in binding.things if not is_up(thing.route))


def _repeat_period(binding: Binding, timed: Item, inside: list[Item]) -> None:
    route = block_of(inside[0].route)
    path = time_of(binding, route)
    if path and binding.schema.is_event(binding.entity_at(route)):
        usual = [dated.period for dated in binding.dated if dated.phrase is None and dated.route == route]
        binding.times = [time for time in binding.times if time.phrase or time.period not in usual]
        binding.items = [item for item in binding.items if item.phrase or item.route != route]
        dated = replace(binding.dated[0], route=route, path=path)
        binding.items.append(Item(timed.phrase, route, during(binding, dated), inside[0].segment))


def _merge_alternatives(binding: Binding) -> None:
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


def _join_by_or(binding: Binding) -> None:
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
