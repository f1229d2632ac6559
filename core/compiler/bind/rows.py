"""Answers that list records or look fields up."""

from core.compiler.bind.blocks import nest
from core.compiler.bind.columns import columns_for, distinct, label_columns, usual_columns
from core.compiler.bind.dimensions import dimension
from core.compiler.bind.measures import plain
from core.compiler.bind.state import Binding
from core.compiler.bind.times import time_of
from core.compiler.grammar import nouns, suggests
from core.compiler.phrase import Phrase, Sentence, Unclear, unplaced
from core.compiler.routes import Route, is_up, links
from core.errors import note
from core.plan import query as q
from core.plan.walk import through

USUAL_TOP = 10


def asked_fields(binding: Binding) -> list[Phrase]:
    """Fields and linked records that the sentence names only to see them."""
    found = []
    for phrase in binding.things:
        if not phrase.sense or not is_up(phrase.route) or phrase.kind == "value" or phrase.tests:
            continue
        if phrase.has("negated", "filled", "dated", "used", "averaged_over", "hint") or (
            phrase.has("key") and not phrase.has("shown")
        ):
            continue
        if phrase.is_verb and not phrase.has("wanted"):
            continue
        if (
            phrase.kind != "noun"
            or phrase.has("added", "asked")
            or (phrase.meant.is_link and not _is_passed(binding, phrase))
        ):
            found.append(phrase)
    return found


def _is_passed(binding: Binding, link: Phrase) -> bool:
    reach = binding.reach(link)
    return any(other is not link and other.sense and other.route[: len(reach)] == reach for other in binding.things)


def limit_of(binding: Binding) -> int | None:
    rank = binding.rank
    if rank and not rank.limit and rank.has("open"):
        binding.notes.append(note("note.usual_top", count=USUAL_TOP))
        return USUAL_TOP
    return rank.limit if rank else None


def rows_query(binding: Binding) -> tuple[q.Query, bool]:
    """The query, and whether it is a list of the root's own rows."""
    head, sentence = binding.head, binding.sentence
    for phrase in binding.things:
        if phrase.functions and not phrase.tests:
            raise unplaced(phrase)
    asked = [phrase for phrase in asked_fields(binding) if phrase is not head or phrase.kind != "noun"]
    if head and head.has("unit"):
        raise unplaced(head)
    if [bool(thing.sense and thing.sense.is_record) for thing in binding.things] == [True]:
        _refuse_unasked(sentence)
    is_picked = (
        binding.rank or binding.groups or any(p.sense and p.meant.is_record and not p.route for p in binding.things)
    )
    for phrase in sentence if not is_picked else ():
        is_total = (
            phrase.kind == "measure"
            and phrase.has("wanted")
            and phrase.sense
            and not phrase.route
            and binding.schema.is_additive(phrase.meant)
            and binding.schema.is_event(binding.root)
        )
        if (is_total and not sentence.first("respectively", "list", "asked", "single")) or (
            phrase.kind == "word"
            and phrase.marks.get("function") == "sum"
            and not phrase.has("ever")
            and not sentence.first("which", "asked", "list")
        ):
            raise unplaced(phrase)  # A total was asked for, and this would be a list.
    if (
        not any(p.sense and not p.route and (p is head or not p.meant.generic) for p in binding.things)
        and len(asked) + len(binding.groups) + bool(head) < 2
        and len(binding.schema.entities) > 1
        and not binding.rank
    ):
        raise Unclear(note("ask.subject"))
    if head and head.has("person") and not sentence.chinese and len(binding.things) == 2:
        steps = 1 if sentence.beside(head, 1, "has") and not any(p.senses for p in sentence.each("word")) else 2
        far = next((p for p in binding.things if p is not head and len(p.route) > steps and not is_up(p.route)), None)
        if far:
            raise unplaced(far)  # "Who supplies X?" is not whoever is somehow linked to X.
    home = binding.reach(head) if head and head.kind == "noun" and head.sense else ()
    shown = [column for phrase in (*binding.groups, *asked) for column in _group_columns(binding, phrase)]
    order, within = _order(binding)
    is_only_head = bool(home) and all(binding.reach(p)[: len(home)] == home for p in (*asked, *binding.groups))
    is_values = (
        any(p.has("different") or (p.has("asked") and not p.has("of_each") and p.kind == "field") for p in asked)
        and not order
    )
    is_values |= bool(order) and any(p.has("different") and p.kind != "noun" for p in asked)
    is_values &= not (head and head.kind == "noun" and head.has("of_each"))  # "Who sent it, and what is their email?"
    is_values |= not order and _is_a_list_of_values(binding)
    if is_values and all(p.kind != "noun" or p.has("different") for p in asked):
        columns, is_distinct = shown, True
    else:
        is_distinct = is_only_head and not order
        columns = [*label_columns(binding, home), *shown]
        if home and not is_distinct:
            columns += label_columns(binding, ())
        if (
            not asked
            or all(p.has("added", "key", "shown") for p in asked)
            or not binding.schema.entities[binding.entity_at(home)].label
        ):
            columns += usual_columns(binding, home) if not (is_distinct and _is_masked(binding, home)) else []
        columns += [q.Column(value=item.by) for item in order] + ([] if is_distinct else _tested_columns(binding))
    omitted = [column for phrase in sentence.each("omitted") for column in columns_for(binding, phrase)]
    columns = [column for column in columns if column not in omitted]
    if not columns:
        raise Unclear(note("ask.subject"))
    where = nest(binding, binding.items)
    if home and is_distinct:
        where.append(q.Not(of=q.Empty(of=q.Ref(path=links(home)))))
    rank = binding.rank
    limit = limit_of(binding)
    where += [q.Not(of=q.Empty(of=item.by)) for item in order if limit and isinstance(item.by, q.Ref)]
    if not order and not is_distinct and binding.schema.is_event(binding.root) and (time := time_of(binding, ())):
        is_usable = len(time) == 1 and binding.setting.viewer.may_use(binding.root, time[0])
        order = [
            q.Order(by=q.Ref(path=time), descending=not binding.schema.catalog.field(binding.root, time).ahead)
        ] * is_usable
    if not is_distinct and not limit and (identity := binding.identity(())):
        order.append(q.Order(by=identity))  # So that pages neither repeat nor skip a row.
    query = q.Query(
        entity=binding.root,
        columns=distinct(columns),
        where=tuple(where),
        order=tuple(order),
        limit=limit,
        offset=rank.offset if rank else 0,
        within=tuple(within) if limit else (),
        distinct=is_distinct,
    )
    sentence.drop(*(word for word in sentence.each("respectively")))
    return query, not is_distinct and not asked


def _is_a_list_of_values(binding: Binding) -> bool:
    """ "List the brands" wants each brand once, not every product with its brand."""
    field, *others = binding.things
    if others or field.kind != "field" or field.is_chinese or not field.is_bare or not field.text.endswith("s"):
        return False
    entity, name = field.meant.entity, field.meant.field or ""
    declared = binding.schema.field(entity, name)
    is_shared = bool(declared.codes) or (declared.linkable and name not in binding.schema.entities[entity].label)
    return is_shared and not suggests(binding.schema.names(entity, name), "own_number")


def _refuse_unasked(sentence: Sentence) -> None:
    """ "What has Ann bought?" is not answered by Ann's own record."""
    is_inside = any(
        sentence.near(word, 1, "at", stop=("value",)) for word in sentence.each("which") if not word.is_chinese
    )
    has_verb = any(
        word.senses or word.text.endswith(nouns("happened")) or (word.is_chinese and word.is_one_of("visiting"))
        for word in sentence.each("filler")
        if word.start
    )
    if sentence.first("which", "identity") and (
        is_inside or has_verb or any(p.is_chinese for p in sentence.each("has"))
    ):
        raise Unclear(note("ask.subject"), certain=True)


def _is_masked(binding: Binding, route: Route) -> bool:
    entity = binding.entity_at(route)
    return any(binding.setting.viewer.masks(entity, name) for name in binding.schema.entities[entity].fields)


def _group_columns(binding: Binding, phrase: Phrase) -> list[q.Column]:
    return dimension(binding, phrase) if phrase.has("unit") else columns_for(binding, phrase)


def _tested_columns(binding: Binding) -> list[q.Column]:
    viewer = binding.setting.viewer
    tested = [
        p for p in binding.things if p.sense and (p.tests or p.has("dated")) and is_up(p.route) and p.kind != "noun"
    ]
    return [
        c
        for p in tested
        if not p.meant.field or viewer.may_use(p.meant.entity, p.meant.field)
        for c in columns_for(binding, p)
    ]


def _order(binding: Binding) -> tuple[list[q.Order], list[q.Expression]]:
    rank, key = binding.rank, binding.sentence.first("key")
    if rank is None:
        if key:
            raise unplaced(key)
        return [], []
    within = [
        column.value
        for group in binding.groups
        if binding.reach(group) or group.kind != "noun"
        for column in _group_columns(binding, group)[-1:]
    ]
    by = columns_for(binding, key)[0].value if key and key.sense else _usual_key(binding, rank)
    is_text = key is not None and key.kind in ("field", "noun")
    return [q.Order(by=by, descending=(rank.marks["order"] or ("asc" if is_text else "desc")) == "desc")], within


def _is_sized(binding: Binding, rank: Phrase) -> bool:
    """The biggest project is the one with the biggest amount. Not so for people."""
    schema, root = binding.schema, binding.root
    amount = schema.amount(root)
    return rank.is_one_of("of_one") and not schema.is_party(root) and amount is not None and schema.is_additive(amount)


def _usual_key(binding: Binding, rank: Phrase) -> q.Expression:
    schema, root = binding.schema, binding.root
    asked = asked_fields(binding)
    if rank.has("by_time"):
        if rank.has("sorting") and suggests(rank.text.split(), "eldest") and schema.called(root, "birth"):
            raise Unclear(note("ask.rank_by", word=rank.said))  # By age, or by the day they joined?
        dates = [p for p in binding.things if p.kind == "date" and p.sense and is_up(p.route) and not p.has("negated")]
        if dates:
            return columns_for(binding, dates[0])[0].value
        if path := time_of(binding, ()):
            return q.Ref(path=path)
    elif rank.has("by_name") or (rank.has("sorting") and asked and not any(p.kind == "measure" for p in asked)):
        return (columns_for(binding, asked[0]) if asked else label_columns(binding, ()))[0].value
    elif measures := [p for p in binding.things if p.kind == "measure" and p.sense and is_up(p.route)]:
        return (
            through(links(measures[-1].route), plain(measures[-1].meant))
            if not measures[-1].meant.name
            else columns_for(binding, measures[-1])[0].value
        )
    elif (
        (amount := schema.amount(root))
        and not rank.has("by_count")
        and (schema.is_event(root) or rank.text.endswith(nouns("height_ending")) or _is_sized(binding, rank))
    ):
        return plain(amount)
    raise Unclear(note("ask.rank_by", word=rank.said))
