"""Keeping those rows of an earlier step whose figure or date passes a test."""

from core.plan import query as q
from core.plan.walk import has_aggregate


def narrowed(query: q.Query, test: q.Condition, key: str | None) -> q.Query | None:
    """A ranking is cut first and tested afterwards, or others would move up into it. None if that cannot be said."""
    if query.beside:
        return None
    if query.limit or query.offset:
        identity = identity_of(query, key)
        if identity is None:
            return None
        ranked = q.Among(of=identity, query=keys_of(query, identity))
        query = query.model_copy(update={"where": (*query.where, ranked), "limit": None, "offset": 0, "within": ()})
    part = "having" if has_aggregate(test) else "where"
    return query.model_copy(update={part: (*getattr(query, part), test)})


def identity_of(query: q.Query, key: str | None) -> q.Ref | None:
    """The one value that tells its rows apart."""
    if not any(map(has_aggregate, (*query.columns, *query.order, *query.having))):
        return q.ref(key) if key else None
    groups = [column for column in query.columns if not has_aggregate(column)]
    keys = [column for column in groups if column.hidden] or groups
    if len(keys) != 1 or not isinstance(identity := keys[0].value, q.Ref):
        return None
    owner = () if identity == (key and q.ref(key)) else identity.path
    is_its_own = (isinstance(c.value, q.Ref) and c.value.path[: len(owner)] == owner for c in groups)
    return identity if all(is_its_own) else None


def keys_of(query: q.Query, identity: q.Ref) -> q.Query:
    order = query.order if query.limit or query.offset else ()
    return query.model_copy(update={"columns": (q.Column(value=identity),), "order": order, "beside": ()})


def with_those_that_never(dated: q.Query, test: q.Condition, entity: str, key: str) -> tuple[q.Query, q.Query] | None:
    """The records that pass the test or have no date at all, with their dates; and the keys of those records.

    `dated` gives a date for each of some records of `entity`. One with no rows there is missing from it.
    """
    identity = identity_of(dated, None)
    if identity is None or dated.limit or dated.having:
        return None
    links = identity.path
    chosen = [c for c in dated.where if isinstance(c, q.Among) and c.of.path in (links, (*links, key))]
    passing = narrowed(dated, test, None)
    if not chosen or passing is None:
        return None
    failing = dated.model_copy(update={"having": (q.Not(of=test), _has_value(test))})
    where = (
        *(q.Among(of=q.ref(key), query=among.query) for among in chosen),
        q.Not(of=q.Among(of=q.ref(key), query=keys_of(failing, identity))),
    )
    columns = tuple(
        column.model_copy(update={"value": q.Ref(path=column.value.path[len(links) :] or (key,))})
        for column in dated.columns
        if isinstance(column.value, q.Ref)
    )
    rows = q.Query(entity=entity, columns=columns, where=where, beside=(passing,))
    return rows, keys_of(rows, q.ref(key))


def _has_value(test: q.Condition) -> q.Condition:
    assert isinstance(test, q.Compare)
    return q.Compare(
        left=q.Aggregate(function="count", of=getattr(test.left, "of", None)), op=">", right=q.Constant(value=0)
    )
