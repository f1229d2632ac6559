"""What rows must meet. Conditions on rows that hang on the root gather into blocks, each a subquery."""

from dataclasses import replace
from itertools import pairwise

from core.catalog.value_types import TIMES
from core.compiler.balances import is_balance
from core.compiler.bind.alternatives import join_by_or, merge_alternatives
from core.compiler.bind.conditions import meaning, negation, opposite_code, presence, tested, totalled_at
from core.compiler.bind.lapses import is_a_passing_state
from core.compiler.bind.segments import find_segments, share_between_blocks
from core.compiler.bind.standing import standing_items
from core.compiler.bind.state import Binding, Item, is_figure
from core.compiler.bind.takings import leave_out_failures
from core.compiler.bind.times import during
from core.compiler.phrase import Phrase, unplaced
from core.compiler.routes import block_of, is_up
from core.plan import query as q


def find_filters(binding: Binding) -> None:
    _ask_about_record(binding)
    segments = find_segments(binding)
    for phrase in binding.things:
        for item in _items(binding, phrase) if phrase.sense or phrase.tests else ():
            item.segment = segments[phrase]
            binding.items.append(item)
    for dated in binding.dated:
        condition = during(binding, dated)
        verb = dated.anchor
        is_state = verb and verb.has("dated") and verb.has("negated") and not _denies_block(binding, verb)
        is_denied = is_state or (dated.negated and is_up(dated.route))
        owner = dated.anchor if dated.anchor and (len(binding.dated) == 1 or not dated.phrase) else dated.phrase
        item = Item(dated.phrase, dated.route, q.Not(of=condition) if is_denied else condition, segments.get(owner, 0))
        item.absent = dated.negated and not is_up(dated.route)
        binding.items.append(item)
    binding.items += [replace(item, segment=segments[item.phrase]) for item in standing_items(binding)]
    leave_out_failures(binding)
    _refuse_two_dates(binding)
    share_between_blocks(binding)
    merge_alternatives(binding)
    join_by_or(binding)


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
    opening = next((p for p in sentence if not p.has("filler") or p.is_one_of("doing")), None)
    is_yes_or_no = (
        sentence.first("asking")
        or any(p.is_one_of("whether") for p in sentence)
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


def _items(binding: Binding, phrase: Phrase) -> list[Item]:
    route, how = phrase.route, phrase.marks.get("negated")
    own = meaning(binding, phrase) if phrase.sense else None
    if how:
        _refuse_empty_denial(binding, phrase)
    if phrase.tests:
        return [Item(phrase, route, own), _compared(binding, phrase)]
    if _denies_block(binding, phrase):
        if is_a_passing_state(binding, phrase):
            raise unplaced(phrase)
        return [Item(phrase, route, own or _implied(binding, phrase), absent=True)]
    if how is None:
        return [Item(phrase, route, own or _implied(binding, phrase))]
    return [] if phrase.has("dated") else _denied(binding, phrase, own)


def _refuse_empty_denial(binding: Binding, phrase: Phrase) -> None:
    route = phrase.route
    if phrase.has("ever") and phrase.kind == "value" and not route and not binding.schema.is_event(binding.root):
        raise unplaced(phrase)  # A state says how a thing is now, not what it never was.
    verb = binding.sentence.beside(phrase, -1, "filler")
    if verb and verb.senses and phrase.is_one_of("any_person") and verb.senses[0].kind == "date":
        binding.trouble = unplaced(verb)  # "Has not placed anyone" denies the deed, and not that there are people.
    is_loose_verb = phrase.kind == "measure" and phrase.is_verb and not phrase.meant.name and not phrase.tests
    is_anothers = bool(route) and not route[-1].down  # Those who have not paid: it is not about their agent's pay.
    if phrase.has("wanted") or (is_loose_verb and (is_anothers or (is_up(route) and binding.figures))):
        raise unplaced(phrase)


def _compared(binding: Binding, phrase: Phrase) -> Item:
    condition, is_total = tested(binding, phrase)
    is_absent = _denies_block(binding, phrase)
    if phrase.marks.get("negated") and not is_absent:
        condition = negation(condition)
    route = totalled_at(phrase) if is_total and not is_up(phrase.route) else phrase.route
    return Item(phrase, route, condition, aggregated=is_total, absent=is_absent)


def _denied(binding: Binding, phrase: Phrase, own: q.Condition | None) -> list[Item]:
    route, how = phrase.route, phrase.marks["negated"]
    if own is None and phrase.meant.field is None and phrase.meant.formula is None:
        if not route:
            raise unplaced(phrase)
        if route[-1].down:
            return [Item(phrase, route, None, absent=True)]
        return [Item(phrase, route[:-1], q.Empty(of=q.ref(route[-1].field)))]
    if own is None and how == "exclude" and phrase.kind != "date":
        raise unplaced(phrase)
    if opposite := opposite_code(binding, phrase):
        return [Item(phrase, route, opposite)]
    return [Item(phrase, route, negation(own or _has_passed(binding, phrase) or presence(binding, phrase)))]


def _has_passed(binding: Binding, verb: Phrase) -> q.Condition | None:
    """A date that is set in advance has happened when its day is over, not when it is filled in."""
    sense = verb.meant
    if verb.is_verb and sense.field and sense.field == binding.schema.leaving_date(sense.entity):
        return binding.schema.has_left(sense.field)
    if verb.kind == "date" and verb.is_verb and binding.schema.field(sense.entity, sense.field or "").ahead:
        return q.Compare(left=q.ref(sense.field or ""), op="<", right=q.Today())
    return None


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
    is_said_of_rows = phrase.has("filled", "negated") or (is_plain and phrase.is_verb)
    if is_said_of_rows and is_balance(binding.schema, sense):
        phrase.mark("filled", "owing")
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


def _brings_in_rows(word: Phrase, denied: Phrase) -> bool:
    """进厂还没完工 denies the second step of the very rows that took the first."""
    is_an_earlier_step = word.kind == denied.kind == "date" and word.is_verb and word.meant.field != denied.meant.field
    return word.kind == "noun" or (is_an_earlier_step and word.is_chinese)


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
        if (other.has("also", "and", "time") and not other.has("also")) or (
            other.has("also") and not other.is_one_of("even")
        ):
            break
        earlier += (
            [other]
            if other.sense and _brings_in_rows(other, phrase) and other.route == block and not other.has("negated")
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
