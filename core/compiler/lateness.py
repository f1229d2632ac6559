"""What "overdue" means where the catalog does not say: the deadline has passed, and the matter is still open."""

from core.compiler.grammar import nouns, suggests
from core.compiler.schema import Schema
from core.language.normalise import fold
from core.plan import query as q


def deadline(schema: Schema, entity: str) -> str | None:
    found = [
        name
        for name, field in schema.entities[entity].fields.items()
        if field.ahead and not field.secret and suggests(schema.names(entity, name), "deadline")
    ]
    return found[0] if len(found) == 1 else None


def overdue(schema: Schema, entity: str) -> q.Condition | None:
    """None if rows have no deadline, nothing says which are finished, or they have such a state of their own."""
    due = deadline(schema, entity)
    labels = (
        label for field in schema.entities[entity].fields.values() for own in field.codes.values() for label in own
    )
    if due is None or any(fold(label) in nouns("overdue") for label in labels):
        return None
    is_open = in_an_open_state(schema, entity) or _has_not_ended(schema, entity)
    return q.AllOf(of=(q.Compare(left=q.ref(due), op="<", right=q.Today()), is_open)) if is_open else None


def in_an_open_state(schema: Schema, entity: str) -> q.Condition | None:
    for name in schema.called(entity, "status")[:1]:
        field = schema.field(entity, name)
        still_open = [
            code for code, labels in field.codes.items() if not any(fold(own) in nouns("over_with") for own in labels)
        ]
        is_known = any(fold(label) in nouns("fulfilled") for labels in field.codes.values() for label in labels)
        if still_open and is_known:
            values = tuple(int(code) if field.type == "integer" else code for code in still_open)
            return q.OneOf(of=q.ref(name), values=values)
    return None


def _has_not_ended(schema: Schema, entity: str) -> q.Condition | None:
    ends = [name for name in schema.called(entity, "fulfilment", "date") if not schema.field(entity, name).ahead]
    return q.Empty(of=q.ref(ends[0])) if len(ends) == 1 and not schema.called(entity, "status") else None
