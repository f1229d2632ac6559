"""Answers that add rows up."""

from core.compiler.bind.benchmarks import against_benchmark, place_among
from core.compiler.bind.columns import columns_for, distinct
from core.compiler.bind.contrasts import contrast
from core.compiler.bind.filters import nest
from core.compiler.bind.measures import COUNT, aggregates, is_about_totals, plain
from core.compiler.bind.rows import USUAL_TOP, asked_fields
from core.compiler.bind.state import Binding, is_aggregate
from core.compiler.bind.times import bucket_time, time_of
from core.compiler.grammar import suggests
from core.compiler.phrase import Phrase, Unclear, unplaced
from core.compiler.routes import is_up, links
from core.errors import note
from core.language.calendar import Period
from core.plan import query as q
from core.plan.walk import through

DAYS_FOR_UNIT = ((45, "day"), (100, "week"))


def wants_totals(binding: Binding) -> bool:
    sentence, schema, head = binding.sentence, binding.schema, binding.head
    key = sentence.first("key")
    if any(item.aggregated and is_up(item.route) for item in binding.items) or binding.compared:
        return True
    if any(is_aggregate(figure) for figure in binding.figures) or sentence.first(
        "share", "takes_up", "gap", "averaged_over", "average_by", "per_head"
    ):
        return True
    if binding.rank and _ranks_groups(binding, key):
        return True
    own = [figure for figure in binding.figures if not figure.route and not figure.has("filled")]
    is_per_row = any(group.kind == "noun" and not binding.reach(group) for group in binding.groups)
    if not own or is_per_row or (binding.rank and (key or head) and not (head and head.has("unit"))):
        return False
    if binding.groups or (
        head
        and head.sense
        and binding.reach(head)
        and head.kind == "noun"
        and (head.has("asked") or sentence.first("respectively"))
    ):
        return (
            all(schema.is_additive(figure.meant) for figure in own)
            or any(group.kind != "noun" or not group.has("per") for group in binding.groups)
            or schema.is_event(binding.root)
        )
    if any(p.has("listed") and p.sense and (p.route or not p.meant.is_record) for p in sentence) and all(
        schema.is_additive(figure.meant) for figure in own
    ):
        return schema.is_event(binding.root) or bool(sentence.first("wanted"))
    names_row = any(p.sense and p.meant.is_record and not p.route for p in binding.things)
    has_others = any(p.kind != "measure" for p in asked_fields(binding))
    is_listed = any(word.has("list", "respectively") and word.is_chinese for word in sentence) or (
        head and head.has("asked")
    )
    is_listed = is_listed or (
        not sentence.chinese
        and head
        and head.text.endswith("s")
        and not sentence.first("wanted")
        and (not schema.is_event(binding.root) or own[0].text.endswith("s"))
    )
    if names_row or has_others or is_listed or not all(schema.is_additive(figure.meant) for figure in own):
        return False
    return (
        schema.is_event(binding.root)
        or bool(sentence.first("wanted", "summary", "function"))
        or not schema.entities[binding.root].label
    )


def _ranks_groups(binding: Binding, key: Phrase | None) -> bool:
    head, rank = binding.head, binding.rank
    assert rank
    is_elsewhere = head is not None and (head.sense is None or head.kind == "field" or bool(binding.reach(head)))
    if key is None:
        is_split = bool(binding.groups) and head is None and not rank.has("by_time")
        return is_split or (
            is_elsewhere
            and not rank.has("by_name")
            and (
                head is None
                or head.kind != "field"
                or rank.has("by_count")
                or (binding.schema.is_event(binding.root) and not rank.has("by_time", "sorting"))
            )
        )
    if key.kind == "date":
        return is_elsewhere and head is not None and head.kind == "noun" and (rank.limit or 2) > 1 and not key.route
    return is_about_totals(binding, key) and not (key.route and key.kind == "measure")


def dimension(binding: Binding, phrase: Phrase) -> list[q.Column]:
    if phrase.kind == "word":
        phrase.mark("used")
        unit = phrase.marks["unit"] or _fitting_unit(binding)
        time = bucket_time(binding, phrase)
        if binding.schema.catalog.field(binding.root, time.path).type not in ("date", "datetime"):
            if unit != "year" and phrase.marks["unit"]:
                raise Unclear(note("ask.only_years", word=phrase.text))
            return [q.Column(value=time)]
        return [q.Column(value=q.Bucket.model_validate({"of": time, "unit": unit}))]
    if phrase.kind == "date":
        return [q.Column(value=q.Bucket(of=q.ref(*links(phrase.route), phrase.meant.field or ""), unit="day"))]
    return columns_for(binding, phrase)


def _fitting_unit(binding: Binding) -> str:
    period = next((dated.period for dated in binding.dated), Period(start=None, end=None))
    days = (period.end - period.start).days if period.start and period.end else 365
    return "day" if days <= DAYS_FOR_UNIT[0][0] else "month"


def subjects(binding: Binding) -> list[Phrase]:
    """What the totals are split by, in the order said."""
    sentence, head = binding.sentence, binding.head
    is_selected = binding.rank or any(item.aggregated and is_up(item.route) for item in binding.items)
    is_apart = (
        sentence.first("respectively")
        and not any(p.has("listed") for p in sentence)
        and len(binding.figures) < 2
        and len(binding.dated) < 2
    )
    is_listed = head and (
        head.has("asked")
        or (is_apart and not binding.groups)
        or sentence.first("added")
        or sentence.near(head, 1, "and", "along")
    )
    described = [
        p
        for p in asked_fields(binding)
        if p.kind == "field"
        and not p.has("grouped")
        and not p.functions
        and all(p.start < other.start for other in binding.figures)
    ]
    is_listed = is_listed or (
        head
        and any(
            p.route == head.route and p.meant.field in binding.schema.entities[p.meant.entity].label for p in described
        )
    )
    shown = [
        p for p in asked_fields(binding) if not p.functions and (p.kind != "measure" or (p.route and not p.has("key")))
    ]
    shown = [p for p in shown if not p.has("key") or p.kind == "field"]
    chosen = [*binding.groups, *([head] if head and (is_selected or is_listed) else []), *shown]
    homes = [
        binding.reach(p)
        for p in chosen
        if (p.kind == "noun" and p.sense and p not in shown) or (p.kind == "noun" and p.has("grouped"))
    ]
    for phrase in shown:
        describes = any(binding.reach(phrase)[: len(home)] == home for home in homes)
        is_named_one = any(
            p.sense and p.meant.is_record and p.route == phrase.route[: len(p.route)] for p in binding.things
        )
        is_repeat = any(p is not phrase and p.sense == phrase.sense for p in binding.groups)
        leads = (
            not sentence.chinese
            and all(phrase.start < p.start for p in binding.things if p.has("noun", "measure") and p not in shown)
            and phrase.kind != "date"
        )
        if not (
            describes
            or is_named_one
            or is_repeat
            or leads
            or phrase is head
            or phrase.has("grouped", "asked", "added", "key")
        ):
            raise unplaced(phrase)
    return list(dict.fromkeys(chosen))


def totals_query(binding: Binding) -> tuple[q.Query, Phrase | None]:
    sentence, rank = binding.sentence, binding.rank
    by = subjects(binding)
    groups = [column for phrase in by for column in dimension(binding, phrase)] + _split_lists(binding)
    if (
        any(phrase.kind == "measure" and phrase.route and not phrase.functions for phrase in binding.figures)
        and not binding.head
        and not binding.groups
    ):
        raise unplaced(binding.figures[0])
    figures = [c for p in binding.figures if p not in by and not p.has("filled") for c in _figure(binding, p)]
    totals = [item for item in binding.items if item.aggregated and is_up(item.route)]
    key_columns = _key_columns(binding, figures, by)
    tested = [column for item in totals if item.phrase for column in aggregates(binding, item.phrase)]
    figures = list(distinct([*figures, *key_columns, *tested]))
    if (totals or (rank and not rank.has("by_time"))) and not groups:
        if (
            rank
            or binding.figures
            or not (
                sentence.first("asking")
                or sentence.phrases[0].has("is", "has")
                or sentence.phrases[0].text.lower() in ("did", "do", "does")
            )
        ):
            raise (
                Unclear(note("ask.rank_what", word=rank.text))
                if rank
                else unplaced(totals[0].phrase or binding.things[0])
            )
        totals = []  # "Is the total over a million?" is answered by the total.
    for counted in (p for p in binding.figures if p.kind == "noun" and p.sense and not p.meant.is_link and not groups):
        named = [
            p
            for p in binding.things
            if p.sense and p.meant.is_record and p.route == counted.route and not p.has("negated")
        ]
        if len(named) == 1:
            raise unplaced(counted)  # Nobody counts the one record that they named.
    for counted in (p for p in binding.figures if p.kind == "noun" and p.sense):
        for group in (p for p in by if p.kind == "noun" and p.sense):
            if binding.reach(counted)[: len(binding.reach(group))] == binding.reach(group) and not binding.reach(group):
                raise unplaced(group)  # Every group would count one.
    for item in totals:
        if (
            item.phrase
            and item.phrase.kind == "noun"
            and item.phrase.sense
            and any(p.kind == "noun" and p.sense and binding.reach(p) == binding.reach(item.phrase) for p in by)
        ):
            raise unplaced(item.phrase)
    if not figures:
        raise Unclear(note("ask.subject"))
    binding.items = [item for item in binding.items if not (item.aggregated and is_up(item.route))]
    figures = _averaged(binding, figures)
    groups, figures, ranked = contrast(binding, groups, figures)
    where = nest(binding, binding.items)
    for phrase in by:
        is_picked = phrase.kind == "noun" or (rank and rank.limit)
        value = dimension(binding, phrase)[-1].value
        if (
            is_picked
            and isinstance(value, q.Ref)
            and (phrase.kind != "noun" or binding.reach(phrase))
            and (phrase is binding.head or phrase.has("grouped"))
        ):
            where.append(q.Not(of=q.Empty(of=value)))
    key = sentence.first("key")
    order = [q.Order(by=column.value) for column in groups if isinstance(column.value, q.Bucket)]
    if rank:
        is_named = (key is not None and key.kind == "field") or rank.has("by_name")
        value = ranked or (
            columns_for(binding, key)[0].value
            if key and key.kind == "field" and not key.functions
            else groups[0].value
            if is_named
            else (key_columns or figures)[0].value
        )
        order = [q.Order(by=value, descending=(rank.marks["order"] or ("asc" if is_named else "desc")) == "desc")]
        if not groups:
            raise unplaced(rank)
    elif groups and not order:
        order = [q.Order(by=figures[0].value, descending=True)]
    limit = rank and (rank.limit or (USUAL_TOP if rank.has("open") else None))
    if rank and limit and not rank.limit:
        binding.notes.append(note("note.usual_top", count=limit))
    inner = (
        binding.head
        if binding.head in by and binding.head not in binding.groups
        else binding.groups[-1]
        if binding.groups
        else None
    )
    outer = [group for group in binding.groups if group is not inner] if limit else []
    query = q.Query(
        entity=binding.root,
        columns=distinct([*groups, *figures]),
        where=tuple(dict.fromkeys(where)),
        having=tuple(item.condition for item in totals if item.condition),
        order=tuple(order),
        limit=limit or None,
        offset=rank.offset if rank else 0,
        within=tuple(dimension(binding, group)[-1].value for group in outer),
    )
    binding.take("respectively")
    subject = inner or next(iter(by), None)
    query = against_benchmark(binding, query, dimension(binding, subject)[-1].value if subject else None)
    if word := binding.take("place"):
        query = place_among(binding, word, query)
    return query, subject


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
        raise Unclear(note("ask.rank_by", word=rank.text))
    return [q.Column(value=COUNT)]


def _split_lists(binding: Binding) -> list[q.Column]:
    """ "A and B" with a figure gives one row each, unless the sentence adds them up."""
    sentence = binding.sentence
    is_apart = sentence.first("respectively", "versus", "split", "than") or any(
        p.is_chinese for p in sentence.each("each", "by")
    )
    is_together = sentence.first("said_sum", "function", "share", "takes_up", "gap", "rank") or not any(
        p.has("and") for p in sentence
    )
    lists = [
        i for i in binding.items if isinstance(i.condition, q.OneOf) and len(i.condition.values) > 1 and is_up(i.route)
    ]
    lists = [
        i
        for i in lists
        if i.phrase
        and any(
            p.has("listed") and p.sense and p.meant.field == i.phrase.meant.field and not p.has("negated")
            for p in sentence
        )
    ]
    if (
        not lists
        or sentence.first("gap")
        or (sentence.first("than") and sentence.first("more") and sentence.first("wanted"))
        or (is_together and not is_apart)
    ):
        return []
    binding.take("versus", "than", "more")
    columns = []
    for item in lists:
        assert item.phrase
        sense = item.phrase.meant
        whole = Phrase(0, 0, "", "noun", sense=type(sense)("noun", sense.entity), route=item.route)
        columns += columns_for(binding, whole if sense.is_record else item.phrase)
    return columns


def _averaged(binding: Binding, figures: list[q.Column]) -> list[q.Column]:
    """A total over the number of months, customers or people that had any."""
    over = binding.sentence.first("averaged_over") or binding.take("average_by", "per_head")
    if over is None:
        return figures
    if (over.has("per_head") and binding.schema.is_people(binding.root)) or (
        over.kind == "noun" and not binding.reach(over)
    ):
        divisor = COUNT
    else:
        if over.has("average_by"):
            over.marks["unit"] = over.marks["average_by"]
        value = _person(binding, over) if over.has("per_head") else dimension(binding, over)[-1].value
        divisor = q.Aggregate(function="distinct", of=value)
    if figures[0].value == divisor:
        raise unplaced(over)
    return [q.Column(value=q.Arithmetic(op="/", left=_as_total(column.value), right=divisor)) for column in figures]


def _as_total(value: q.Expression) -> q.Expression:
    return (
        value.model_copy(update={"function": "sum"})
        if isinstance(value, q.Aggregate) and value.function == "avg"
        else value
    )


def _person(binding: Binding, word: Phrase) -> q.Ref:
    schema = binding.schema
    steps = [s for s in schema.routes.steps.get(binding.root, ()) if not s.down and schema.is_people(s.to)]
    if not steps:
        raise unplaced(word)
    rated = [
        (schema.routes.cost(step) + 0.1 * suggests(schema.names(step.to), "staff"), q.ref(step.field)) for step in steps
    ]
    return binding.choices.pick(rated)
