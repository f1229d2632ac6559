"""What "open", "overdue" and "late" mean where the catalog does not say, going by states and dates."""

from collections.abc import Iterator

from core.compiler.grammar import lemma, nouns, suggests
from core.compiler.schema import Schema
from core.language.glossary import starter_verbs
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
    is_open = _is_open(schema, entity)
    return q.AllOf(of=(q.Compare(left=q.ref(due), op="<", right=q.Today()), is_open)) if is_open else None


def progress_words(schema: Schema, entity: str) -> Iterator[tuple[str, list[str], q.Condition]]:
    """Open, unpaid, late and on time: each one's name, the words for it, and what it means for these rows."""
    states = {
        fold(label)
        for name in schema.called(entity, "status")[:1]
        for labels in schema.field(entity, name).codes.values()
        for label in labels
    }
    can_be_open = not schema.is_people(entity) and schema.entities[entity].time not in _ends(schema, entity)
    if can_be_open and (is_open := _is_open(schema, entity)):
        ends = (fold(name) for end in _ends(schema, entity) for name in schema.names(entity, end))
        is_a_bill = suggests(states or ends, "settlement")
        # With part payments, "unpaid" may or may not take them in.
        words = [*nouns("unfinished"), *(nouns("unsettled") if is_a_bill and not suggests(states, "in_part") else ())]
        yield from ((word, [word], is_open) for word in words if not suggests(states, "unfinished"))
    due, ends_at = deadline(schema, entity), _ends(schema, entity)
    if not ends_at and (behind := overdue(schema, entity)):
        yield nouns("behind")[0], list(nouns("behind")), behind
    if due and len(ends_at) == 1:
        # On the day itself it is on time, whatever the hour.
        is_timed = schema.field(entity, due).type == schema.field(entity, ends_at[0]).type
        end, days = q.ref(ends_at[0]), q.Arithmetic(op="-", left=q.ref(ends_at[0]), right=q.ref(due))
        left, edge = (end, q.ref(due)) if is_timed else (days, q.Constant(value=1))
        own = [verb for verb in schema.field(entity, ends_at[0]).verbs if verb.isascii()]
        verbs = [*own, *(verb for verb, meant in starter_verbs().items() if _implies(meant, own))]
        late = [f"{verb} {word}" for verb in verbs for word in nouns("belated")]
        if late:
            yield late[0], late, q.Compare(left=left, op=">" if is_timed else ">=", right=edge)
        deeds = [verb for verb in schema.field(entity, ends_at[0]).verbs if not verb.isascii()]
        for sort, op in (("done_late", ">" if is_timed else ">="), ("done_in_time", "<=" if is_timed else "<")):
            if said := [pattern.format(deed) for deed in deeds for pattern in nouns(sort)]:
                yield said[0], said, q.Compare.model_validate({"left": left, "op": op, "right": edge})
        for word in nouns("punctual"):
            said = [word, *(f"{verb} {word}" for verb in verbs)]
            yield word, said, q.Compare(left=left, op="<=" if is_timed else "<", right=edge)


def _implies(meant: tuple[str, ...], verbs: list[str]) -> bool:
    return any(lemma(noun) == lemma(f"{verb} date") for verb in verbs for noun in meant)


def _is_open(schema: Schema, entity: str) -> q.Condition | None:
    return in_an_open_state(schema, entity) or _has_not_ended(schema, entity)


def _ends(schema: Schema, entity: str) -> list[str]:
    return [name for name in schema.called(entity, "fulfilment", "date") if not schema.field(entity, name).ahead]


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
    ends = _ends(schema, entity)
    return q.Empty(of=q.ref(ends[0])) if len(ends) == 1 and not schema.called(entity, "status") else None
