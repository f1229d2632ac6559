"""Figures set against others: two periods, two values, or a part and its whole."""

from core.compiler.bind.blocks import nest
from core.compiler.bind.measures import only_where
from core.compiler.bind.state import Binding, Item
from core.compiler.bind.times import during
from core.compiler.grammar import nouns
from core.compiler.phrase import Phrase, Unclear, unplaced
from core.compiler.routes import is_up, links
from core.errors import note
from core.plan import query as q
from core.plan.walk import all_of, any_of, refs, through

Columns = list[q.Column]


def contrast(binding: Binding, groups: Columns, figures: Columns) -> tuple[Columns, Columns, q.Expression | None]:
    """The columns as they now stand, and what a rank is by if the contrast decides that."""
    if binding.compared:
        return _periods(binding, groups, figures)
    is_asked_by_how_much = binding.sentence.first("than") and binding.sentence.first("wanted") and not groups
    if word := binding.take("gap") or (is_asked_by_how_much and binding.sentence.first("more")) or None:
        return groups, _gap(binding, word, figures[0]), None
    if binding.sentence.first("share", "takes_up"):
        figures = _share(binding, groups, figures)
        return groups, figures, figures[0].value if figures[0].role == "share" else None
    return [*groups, *_split_periods(binding)], figures, None


def _periods(binding: Binding, groups: Columns, figures: Columns) -> tuple[Columns, Columns, q.Expression | None]:
    if any(isinstance(column.value, q.Bucket) for column in groups):
        raise unplaced(binding.compared[1].phrase or binding.things[0])
    now, before = (through(links(dated.route), during(binding, dated)) for dated in binding.compared)
    binding.items.append(Item(None, (), any_of((now, before))))
    columns = []
    for figure in figures:
        new, old = only_where(figure.value, now), only_where(figure.value, before)
        change = q.Arithmetic(op="-", left=new, right=old)
        values = {
            "value": new,
            "previous": old,
            "change": change,
            "growth": q.Arithmetic(op="/", left=change, right=old),
        }
        columns += [figure.model_copy(update={"value": value, "role": role}) for role, value in values.items()]
    rank = binding.rank
    growth = next(
        (word for word in binding.sentence.each("growth") if rank and abs(word.start - rank.start) < 14), None
    )
    if rank is None or growth is None:
        return groups, columns, None
    if growth.has("decline"):
        rank.mark("order", value="asc" if rank.marks["order"] != "asc" else "desc")
    return (
        groups,
        columns,
        columns[3 if growth.has("relative") or rank.text.endswith(nouns("speed_ending")) else 2].value,
    )


def _split_periods(binding: Binding) -> Columns:
    """ "In March and in April" gives a row each."""
    own = [dated for dated in binding.dated if is_up(dated.route) and not dated.negated]
    units = {dated.period.unit for dated in own}
    if len(own) < 2 or len({dated.path for dated in own}) > 1 or binding.sentence.first("said_sum", "function"):
        return []
    unit = units.pop()
    if units or unit is None:
        raise unplaced(own[1].phrase or binding.things[0])
    return [q.Column(value=q.Bucket(of=q.ref(*links(own[0].route), *own[0].path), unit=unit))]


def _gap(binding: Binding, word: Phrase, figure: q.Column) -> Columns:
    pairs = [
        i for i in binding.items if isinstance(i.condition, q.OneOf) and len(i.condition.values) == 2 and is_up(i.route)
    ]
    if not pairs or not isinstance(pair := pairs[0].condition, q.OneOf):
        raise unplaced(word)
    binding.take("than", "versus", "more")
    names = pair.labels or [
        p.text for p in binding.things if p.sense and p.kind == "value" and p.meant.values[0] in pair.values
    ]
    sides = [
        only_where(
            figure.value,
            through(links(pairs[0].route), q.OneOf(of=pair.of, values=(value,), labels=pair.labels[n : n + 1])),
        )
        for n, value in enumerate(pair.values)
    ]
    first, second = sides[::-1] if word.has("less") or word.marks.get("more") == "<" else sides
    named = [q.Column(value=side, name=name) for side, name in zip(sides, names, strict=False)]
    return [
        *named,
        figure.model_copy(update={"value": q.Arithmetic(op="-", left=first, right=second), "role": "change"}),
    ]


def _share(binding: Binding, groups: Columns, figures: Columns) -> Columns:
    word = binding.sentence.first("takes_up") or binding.sentence.first("share")
    assert word
    rated = binding.sentence.beside(word, -1, "value", "noun", "date")
    if word.is_one_of("rate") and not (
        rated and rated.sense and (rated.kind == "value" or rated.meant.where or rated.kind == "date")
    ):
        raise unplaced(word)  # A rate is of something that rows are or are not.
    focus = _focus(binding, word, is_split=bool(groups))
    for item in (item for item in focus if item.phrase and not is_up(item.route)):
        named = item.phrase and item.phrase.kind == "value" and binding.sentence.beside(item.phrase, 1, "measure")
        if named and any(sense.entity == binding.entity_at(item.route) for sense in named.senses):
            raise Unclear(note("ask.unplaced", word=word.said), word.said, certain=True)  # That amount is the part.
    later = list(binding.sentence.walk(word, 1))
    is_one_scope = not any(p.has("value", "time", "noun") or p.tests for p in later) and not (
        focus and any(p.has("all", "said_sum") for p in later)
    )
    sides = [p.start < word.start for p in binding.figures if p.kind == "measure"]
    if word.has("takes_up") and len(figures) == 2 and sides == [True, False] and is_one_scope:
        binding.take("share", "takes_up")  # One figure over another, of the same rows.
        ratio = q.Arithmetic(op="/", left=figures[0].value, right=figures[1].value)
        return [q.Column(value=ratio, role="share"), *figures]
    binding.take("share", "takes_up")
    for item in focus:
        sense = item.phrase.sense if item.phrase else None
        if sense and sense.inferred and isinstance(sense.where, q.Compare) and is_up(item.route):
            # What has not arrived yet is neither late nor on time.
            binding.items.append(Item(None, item.route, q.Not(of=q.Empty(of=next(iter(refs(sense.where.left)))))))
    figure = figures[0]
    if not focus and not groups:
        raise unplaced(word)
    columns = []
    for figure in figures:
        if focus:
            part, whole = only_where(figure.value, all_of(nest(binding, focus))), figure.value
        else:
            everything = q.Query(
                entity=binding.root, columns=(q.Column(value=figure.value),), where=tuple(nest(binding, binding.items))
            )
            part, whole = figure.value, q.Scalar(query=everything)
        share = figure.model_copy(update={"value": q.Arithmetic(op="/", left=part, right=whole), "role": "share"})
        columns += [share, figure.model_copy(update={"value": part})] if focus else [figure, share]
    binding.items = [item for item in binding.items if not any(item is other for other in focus)]
    return columns


def _focus(binding: Binding, word: Phrase, is_split: bool) -> list[Item]:
    """The conditions that make the part; the rest hold for the whole too."""
    sentence = binding.sentence
    if is_split and not sentence.chinese and sentence.beside(word, 1, "split"):
        return []  # A "percentage split" adds up to the whole.
    stated = [
        i for i in binding.items if i.phrase in sentence.phrases and i.phrase and (i.condition or not is_up(i.route))
    ]
    free = [
        i
        for i in stated
        if i.phrase
        and i.phrase.kind not in ("time", "duration")
        and not (i.phrase.kind == "measure" and not i.phrase.tests and not i.phrase.has("filled"))
    ]
    free = [
        i
        for i in free
        if not (
            i.phrase
            and i.phrase.kind == "noun"
            and not i.route
            and i.phrase.meant.time
            and len(free) > 1
            and i.phrase.is_verb
        )
    ]

    def place(item: Item) -> int:
        return sentence.place(item.phrase or word)

    here = sentence.place(word)
    if sentence.chinese:
        edges = [sentence.place(p) for p in sentence.each("within", "narrow", "grouped") if sentence.place(p) < here]
        edges = edges or _topic_edge(binding, word, [place(i) for i in free])
        inside = [i for i in free if max(edges, default=-1) < place(i) < here] or [
            i for i in free if place(i) > here and not word.has("takes_up")
        ]
        whole = [i.condition for i in free if place(i) > here and word.has("takes_up")]
        inside = [i for i in inside if i.condition is None or i.condition not in whole]
        if not edges and not word.has("takes_up") and len(inside) > 1:
            inside = inside[-1:]
    else:
        verb = next(
            (
                p
                for p in sentence.walk(word, 1)
                if p.has("is", "has", "takes_up", "from")
                or (p.is_verb and p.kind != "word")
                or p.is_one_of("light_verb")
            ),
            None,
        )
        after = [i for i in free if verb and place(i) >= sentence.place(verb)]
        before = [i for i in free if place(i) < here]
        before = before[-1:] if word.is_one_of("rate") else before  # "The online return rate" is among online orders.
        edge = next((sentence.place(p) for p in sentence.walk(word, 1) if p.has("within", "at")), len(sentence.phrases))
        inside = before or after or [i for i in free if place(i) < edge][:1] or free[:1]
    if is_split and not (
        inside
        and (
            sentence.near(inside[-1].phrase or word, 1, "share", "takes_up", over=("noun", "measure"))
            or (not sentence.chinese and sentence.first("grouped") and place(inside[0]) > here)
        )
    ):
        return []
    if (
        is_split
        and sentence.chinese
        and any(p.has("grouped") and sentence.place(p) > place(inside[-1]) for p in sentence)
    ):
        return []
    blocks = {(i.route[:1], i.segment) for i in inside if not is_up(i.route)}
    return [
        i
        for i in binding.items
        if any(i is other for other in inside) or (not is_up(i.route) and (i.route[:1], i.segment) in blocks)
    ]


def _topic_edge(binding: Binding, word: Phrase, conditions: list[int]) -> list[int]:
    """In 在售产品缺货的占多少 the noun ends the whole, as if 里 followed it."""
    sentence = binding.sentence
    if not word.has("takes_up") or any(p.has("all") or p.senses for p in sentence.walk(word, 1)):
        return []
    named = [sentence.place(p) for p in sentence.walk(word, -1, clause=False) if p.kind == "noun" and p.senses]
    return [place for place in named if any(place < later < sentence.place(word) for later in conditions)][:1]
