"""A group's total set against the others': above the average, more than a named one, or its place among them."""

from core.compiler.bind.state import Binding
from core.compiler.phrase import Phrase, Test, unplaced
from core.plan import query as q


def against_benchmark(binding: Binding, query: q.Query, group: q.Expression | None) -> q.Query:
    for phrase, test in binding.benchmarks:
        if group is None or len(query.having) != 1 or not isinstance(compared := query.having[0], q.Compare):
            raise unplaced(phrase)
        right = _benchmark(binding, query, group, compared.left, phrase, test)
        query = query.model_copy(update={"having": (compared.model_copy(update={"right": right}),)})
    binding.benchmarks.clear()
    return query


def _benchmark(
    binding: Binding, query: q.Query, group: q.Expression, total: q.Expression, phrase: Phrase, test: Test
) -> q.Scalar:
    if test.other:
        return _scalar(query, total, _named(binding, group, test.other))
    is_summed = isinstance(total, q.Aggregate) and total.function in ("sum", "count")
    return _scalar(
        query,
        q.Arithmetic(op="/", left=total, right=q.Aggregate(function="distinct", of=group)) if is_summed else total,
    )


def _scalar(query: q.Query, value: q.Expression, *where: q.Condition) -> q.Scalar:
    return q.Scalar(query=q.Query(entity=query.entity, columns=(q.Column(value=value),), where=(*query.where, *where)))


def _named(binding: Binding, group: q.Expression, word: Phrase) -> q.Condition:
    catalog = binding.schema.catalog
    if isinstance(group, q.Ref):
        link = catalog.field(binding.root, group.path).link
        home = (
            (link.to, catalog.target_field(link))
            if link
            else (catalog.follow(binding.root, group.path[:-1]), group.path[-1])
        )
        for sense in word.senses:
            if sense.kind == "value" and (sense.entity, sense.field) == home:
                one = binding.setting.records.one(sense, word.said) if sense.is_record else sense
                return q.OneOf(of=group, values=one.values, labels=one.labels)
    raise unplaced(word)


def place_among(binding: Binding, word: Phrase, query: q.Query) -> q.Query:
    """One more than the number of those who did better."""
    catalog = binding.schema.catalog
    own = next((c for c in query.where if isinstance(c, q.OneOf) and len(c.labels) == 1), None)
    link = own and catalog.field(query.entity, own.of.path).link
    if not own or not link or len(query.columns) != 1:
        raise unplaced(word)
    others = query.model_copy(update={"where": tuple(c for c in query.where if c is not own)})
    total, theirs = query.columns[0], q.Scalar(query=query)
    better = others.model_copy(
        update={"columns": (q.Column(value=own.of),), "having": (q.Compare(left=total.value, op=">", right=theirs),)}
    )
    ahead = q.Aggregate(function="count", where=q.Among(of=q.ref(catalog.target_field(link)), query=better))
    place = q.Column(value=q.Arithmetic(op="+", left=ahead, right=q.Constant(value=1)), name=word.said)
    return q.Query(entity=link.to, columns=(place, total.model_copy(update={"value": theirs})))
