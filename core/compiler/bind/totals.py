"""Answers that add rows up."""

from collections.abc import Iterator

from core.compiler.bind.benchmarks import against_benchmark, place_among
from core.compiler.bind.blocks import nest
from core.compiler.bind.columns import columns_for, distinct
from core.compiler.bind.contrasts import contrast
from core.compiler.bind.dimensions import averaged, dimension, split_lists
from core.compiler.bind.measures import COUNT, aggregates, plain
from core.compiler.bind.rows import asked_fields, limit_of
from core.compiler.bind.state import Binding, Item
from core.compiler.bind.times import time_of
from core.compiler.phrase import Phrase, Unclear, unplaced
from core.compiler.routes import Route, is_up, links
from core.errors import note
from core.plan import query as q
from core.plan.walk import through


def subjects(binding: Binding) -> list[Phrase]:
    """What the totals are split by, in the order said."""
    fields = [p for p in asked_fields(binding) if not p.functions and (p.kind == "field" or not p.has("key"))]
    shown = [field for field in fields if field.kind != "measure" or field.route]
    named = [*binding.groups, *([binding.head] if binding.head and _splits_by_head(binding, binding.head) else [])]
    homes = [binding.reach(p) for p in named if p.kind == "noun" and (p.has("grouped") or p not in shown)]
    for phrase in shown:
        if not _belongs_beside_totals(binding, phrase, homes, shown):
            raise unplaced(phrase)
    return list(dict.fromkeys([*named, *shown]))


def _splits_by_head(binding: Binding, head: Phrase) -> bool:
    sentence, figures = binding.sentence, binding.figures
    if binding.rank or _tests_on_totals(binding) or head.has("asked") or sentence.first("added"):
        return True
    if (
        not sentence.chinese
        and head.kind == "noun"
        and any(p.has("along") and p.has("pronoun") for p in sentence.walk(head, 1))
    ):
        return True
    has_other_list = sentence.first("listed") or len(figures) > 1 or len(binding.dated) > 1 or binding.groups
    if sentence.near(head, 1, "and", "along") or (sentence.first("respectively") and not has_other_list):
        return True
    leading = [p for p in asked_fields(binding) if p.is_bare and all(p.start < figure.start for figure in figures)]
    return any(
        p.route == head.route and p.meant.field in binding.schema.entities[p.meant.entity].label for p in leading
    )


def _belongs_beside_totals(binding: Binding, field: Phrase, homes: list[Route], shown: list[Phrase]) -> bool:
    """A stray field would quietly split the totals further."""
    if field is binding.head or field.has("grouped", "asked", "added", "key"):
        return True
    records = [p.route for p in binding.things if p.sense and p.meant.is_record]
    describes = any(binding.reach(field)[: len(home)] == home for home in (*homes, *records))
    others = [p for p in binding.things if p.has("noun", "measure") and p not in shown]
    leads = (
        not binding.groups
        and not binding.sentence.chinese
        and field.kind != "date"
        and all(field.start < p.start for p in others)
    )
    return describes or leads or any(group.sense == field.sense for group in binding.groups)


def _tests_on_totals(binding: Binding) -> list[Item]:
    return [item for item in binding.items if item.aggregated and is_up(item.route)]


def totals_query(binding: Binding) -> tuple[q.Query, Phrase | None]:
    """The query, and the word for what each of its rows is."""
    by, tests = subjects(binding), _tests_on_totals(binding)
    groups = [column for phrase in by for column in dimension(binding, phrase)] + split_lists(binding)
    _refuse_pointless(binding, by, tests, is_split=bool(groups))
    asked = [c for p in binding.figures if p not in by and not p.has("filled") for c in _figure(binding, p)]
    keys = _key_columns(binding, asked, by)
    tested = [column for item in tests if item.phrase for column in aggregates(binding, item.phrase)]
    figures = list(distinct([*asked, *keys, *tested]))
    if not figures:
        raise Unclear(note("ask.subject"))
    binding.items = [item for item in binding.items if not (item.aggregated and is_up(item.route))]
    groups, figures, ranked = contrast(binding, groups, averaged(binding, figures))
    limit = limit_of(binding)
    innermost = binding.head if binding.head in by and binding.head not in binding.groups else None
    subject = innermost or next(iter(binding.groups[::-1] or by), None)
    query = q.Query(
        entity=binding.root,
        columns=distinct([*groups, *figures]),
        where=tuple(dict.fromkeys([*nest(binding, binding.items), *_named_groups_only(binding, by)])),
        # Without groups, "is the total over a million?" is answered by the total.
        having=tuple(item.condition for item in tests if item.condition and groups),
        order=_order(binding, groups, ranked or (keys or figures)[0].value, figures[0].value),
        limit=limit,
        offset=binding.rank.offset if binding.rank else 0,
        within=tuple(dimension(binding, group)[-1].value for group in binding.groups if limit and group is not subject),
    )
    binding.take("respectively")
    query = against_benchmark(binding, query, dimension(binding, subject)[-1].value if subject else None)
    if word := binding.take("place"):
        query = place_among(binding, word, query)
    return query, subject


def _refuse_pointless(binding: Binding, by: list[Phrase], tests: list[Item], is_split: bool) -> None:
    """A reading that ranks one total, or counts what can only be one, has misread something."""
    sentence, rank = binding.sentence, binding.rank
    if not binding.head and not binding.groups:
        for figure in (p for p in binding.figures if p.kind == "measure" and p.route and not p.functions):
            raise unplaced(figure)
    if rank and not is_split:
        raise Unclear(note("ask.rank_what", word=rank.said))
    opening = sentence.phrases[0]
    is_yes_or_no = sentence.first("asking") or opening.has("is", "has") or opening.is_one_of("doing")
    if tests and not is_split and (binding.figures or not is_yes_or_no):
        raise unplaced(tests[0].phrase or binding.things[0])
    own = [p for p in binding.things if p.sense and p.meant.is_record and not p.route and not p.has("negated")]
    for count in (p for p in binding.figures if p.has("anonymous") and not p.has("default") and len(own) == 1):
        raise unplaced(count)
    for count in (p for p in binding.figures if p.has("anonymous") and binding.schema.is_event(binding.root)):
        counter = sentence.beside(count, 1, "classifier")
        if counter and counter.is_one_of("household"):
            raise unplaced(counter)  # A household may have several bills.
    split_by = [binding.reach(p) for p in by if p.kind == "noun" and p.sense]
    for counted in (p for p in binding.figures if p.kind == "noun" and p.sense):
        named = [p for p in binding.things if p.sense and p.meant.is_record and p.route == counted.route]
        is_the_one_named = len(named) == 1 and not named[0].has("negated") and not counted.meant.is_link
        is_one_each = any(binding.reach(counted)[: len(route)] == route for route in split_by)
        if (is_one_each and not counted.is_verb) or (is_the_one_named and not is_split):
            raise unplaced(counted)
    for phrase in (item.phrase for item in tests if item.phrase):
        if phrase.kind == "noun" and binding.reach(phrase) in split_by:
            raise unplaced(phrase)


def _named_groups_only(binding: Binding, by: list[Phrase]) -> Iterator[q.Condition]:
    """Rows that belong to nobody make no group of people, and an empty value wins no ranking."""
    for phrase in (p for p in by if p is binding.head or p.has("grouped")):
        value = dimension(binding, phrase)[-1].value
        is_needed = binding.reach(phrase) if phrase.kind == "noun" else binding.rank and binding.rank.limit
        if is_needed and isinstance(value, q.Ref):
            yield q.Not(of=q.Empty(of=value))


def _order(binding: Binding, groups: list[q.Column], ranked: q.Expression, first: q.Expression) -> tuple[q.Order, ...]:
    rank, key = binding.rank, binding.sentence.first("key")
    if rank is None:
        periods = tuple(q.Order(by=column.value) for column in groups if isinstance(column.value, q.Bucket))
        return periods or ((q.Order(by=first, descending=True),) if groups else ())
    is_by_text = rank.has("by_name") or (key is not None and key.kind == "field" and not key.functions)
    by = (columns_for(binding, key) if key else groups)[0].value if is_by_text else ranked
    return (q.Order(by=by, descending=(rank.marks["order"] or ("asc" if is_by_text else "desc")) == "desc"),)


def _figure(binding: Binding, phrase: Phrase) -> list[q.Column]:
    if phrase.kind == "measure" and phrase.route and not phrase.functions:
        return []
    return aggregates(binding, phrase)


def _key_columns(binding: Binding, figures: list[q.Column], by: list[Phrase]) -> list[q.Column]:
    rank, key = binding.rank, binding.sentence.first("key")
    if rank is None:
        return aggregates(binding, key) if key else []
    extreme = "max" if rank.marks["order"] != "asc" else "min"
    if key and key.kind == "date" and not key.functions:
        return [
            q.Column(
                value=q.Aggregate.model_validate(
                    {"function": extreme, "of": through(links(key.route), plain(key.meant))}
                )
            )
        ]
    if key and (key.kind != "field" or key.functions):
        if key.kind == "measure" and key.route and not key.functions:
            return columns_for(binding, key)
        return aggregates(binding, key)
    if rank.has("by_time"):
        path = time_of(binding, ())
        if not path or figures:
            raise unplaced(rank)
        return [q.Column(value=q.Aggregate.model_validate({"function": extreme, "of": q.Ref(path=path)}))]
    if figures or key or any(item.aggregated for item in binding.items):
        return []
    amount = binding.schema.amount(binding.root)
    if (
        amount
        and binding.schema.is_additive(amount)
        and binding.schema.is_event(binding.root)
        and not rank.has("by_count")
    ):
        return [q.Column(value=q.Aggregate(function="sum", of=plain(amount)))]
    if by and by[0].kind == "noun" and not binding.reach(by[0]):
        raise Unclear(note("ask.rank_by", word=rank.said))
    return [q.Column(value=COUNT)]
