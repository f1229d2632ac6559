"""An amount beside the part of it that is settled gives what is still owed, and the rate of collection."""

from collections.abc import Iterator
from dataclasses import replace

from core.catalog.model import is_chinese
from core.compiler.grammar import nouns
from core.compiler.schema import Schema
from core.compiler.senses import Sense
from core.language.normalise import fold
from core.plan import query as q

OWED = 0.25


def balance_words(schema: Schema, entity: str) -> Iterator[tuple[Sense, list[str], float]]:
    """Each sense, the words for it, and how weak a match they make."""
    amount, charged = schema.amount(entity), _opening_with(schema, entity, "charged_prefix")
    for paid, names in _opening_with(schema, entity, "settled_prefix").items():
        verbs = [name[1] for name in names if is_chinese(name)]
        pair = [field for field, own in charged.items() if any(name[1] in verbs for name in own)]
        due = next(iter(pair or charged), amount and amount.field)
        if not due or due == paid:
            continue
        rest = Sense("measure", entity, formula=q.Arithmetic(op="-", left=q.ref(due), right=q.ref(paid)))
        prefixes = [prefix for prefix in nouns("undone_prefix") if is_chinese(prefix)]
        said = [prefix + verb + tail for prefix in prefixes for verb in verbs for tail in ("", "款", "清")]
        yield rest, [*said, *nouns("owed")], OWED
        yield replace(rest, verb=True), list(nouns("owing")), 0.05
        yield replace(rest, verb=True), list(nouns("unsettled")), 0.2
        nothing = [opening + verb for opening in nouns("not_a_penny") for verb in dict.fromkeys((*verbs, "付", "交"))]
        yield Sense("value", entity, paid, values=(0,)), nothing, 0
        part, whole = (q.Aggregate(function="sum", of=q.ref(field)) for field in (paid, due))
        for name in nouns("collection_rate"):
            yield Sense("measure", entity, name=name, formula=q.Arithmetic(op="/", left=part, right=whole)), [name], 0.1


def takings_words(schema: Schema) -> Iterator[tuple[Sense, list[str], float]]:
    """Where just one kind of record says what was received, that is the income."""
    found = [(entity, name) for entity in schema.entities for name in _opening_with(schema, entity, "received_prefix")]
    if len(found) != 1:
        return
    ((entity, name),) = found
    called = schema.names(entity, name)[0]
    total = Sense("measure", entity, name=called, formula=q.Aggregate(function="sum", of=q.ref(name)))
    payers = {text for step in schema.routes.steps.get(entity, ()) if not step.down for text in schema.names(step.to)}
    fees = [fee for payer, _, fee in (pair.partition("=") for pair in nouns("payers_fee")) if payer in payers]
    yield total, [*nouns("income"), *(fee + word for fee in fees for word in nouns("income"))], OWED
    yield schema.field_sense(entity, name), fees, OWED
    yield replace(total, sign=1), list(nouns("top_seller")), OWED
    yield replace(total, verb=True), list(nouns("paying_in")), OWED
    yield Sense("noun", entity, verb=True), list(nouns("signing")), OWED
    for rest, _, _ in list(balance_words(schema, entity))[:1]:
        said = [text for fee in fees for short in nouns("unsettled") for text in (fee + short, short + fee)]
        yield replace(rest, verb=True), [*said, *(verb + fee for fee in fees for verb in nouns("owing"))], OWED


def is_balance(schema: Schema, sense: Sense) -> bool:
    rest = sense.formula
    if not (isinstance(rest, q.Arithmetic) and rest.op == "-" and isinstance(rest.right, q.Ref)):
        return False
    return rest.right.path[0] in _opening_with(schema, sense.entity, "settled_prefix")


def _opening_with(schema: Schema, entity: str, prefixes: str) -> dict[str, list[str]]:
    money = (name for name, field in schema.entities[entity].fields.items() if field.type == "money")
    named = {
        name: [n for n in map(fold, schema.names(entity, name)) if n.startswith(nouns(prefixes))] for name in money
    }
    return {name: names for name, names in named.items() if names}


def overrun_words(schema: Schema, entity: str) -> Iterator[tuple[str, list[str], q.Condition]]:
    """ "Over budget", where a row holds both what was allowed and what was spent."""
    money = [name for name, field in schema.entities[entity].fields.items() if field.type == "money"]
    planned = [name for name in money if name in schema.called(entity, "allowed")]
    spent = [name for name in money if name in schema.called(entity, "incurred") and name not in planned]
    if len(planned) == len(spent) == 1:
        sides: tuple[tuple[str, q.Operator], ...] = (("overrun", ">"), ("underrun", "<"))
        for side, op in sides:
            said = [f"{word} {limit}" for word in nouns(side) for limit in nouns("allowance")]
            yield said[0], said, q.Compare(left=q.ref(*spent), op=op, right=q.ref(*planned))
