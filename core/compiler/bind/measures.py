"""The expression behind a word that names a number."""

from core.compiler.bind.state import Binding, is_aggregate
from core.compiler.grammar import suggests
from core.compiler.parse.operands import is_spending
from core.compiler.phrase import Phrase, unplaced
from core.compiler.routes import Route, links
from core.compiler.senses import Sense
from core.plan import query as q
from core.plan.walk import all_of, through

COUNT = q.Aggregate(function="count")


def plain(sense: Sense) -> q.Expression:
    return sense.formula or q.ref(sense.field or "")


def aggregates(binding: Binding, phrase: Phrase, route: Route | None = None) -> list[q.Column]:
    """One column for each function asked of it. `route` leads to it from the rows that are aggregated."""
    route = phrase.route if route is None else route
    sense = phrase.sense
    if sense is None:
        return _anonymous(binding, phrase)
    if phrase.kind == "measure" and sense.name:
        return [_metric(phrase, sense, function) for function in phrase.functions or ("sum",)]
    if phrase.has("quantified") and not phrase.functions:
        amount = binding.schema.amount(sense.entity)
        if (
            amount
            and not route
            and not sense.is_link
            and binding.schema.is_additive(amount)
            and (is_spending(phrase) or sense.time or phrase.has("summed"))
        ):
            return [q.Column(value=q.Aggregate(function="sum", of=plain(amount)))]
    if phrase.kind == "noun":
        quantity = binding.schema.quantity(binding.root) if phrase.has("pieces") and route else None
        path = (*links(route), *([sense.field] if sense.is_link and sense.field and not sense.verb else ()))
        if quantity:
            return [q.Column(value=q.Aggregate(function="sum", of=plain(quantity)))]
        return [q.Column(value=q.Aggregate(function="distinct", of=q.Ref(path=path)) if path else COUNT)]
    if (
        phrase.kind == "field"
        and binding.schema.field(sense.entity, sense.field or "").holds in ("phone", "email", "remark")
        and not phrase.has("different")
    ):
        raise unplaced(phrase)  # "How many calls" is not a count of phone numbers.
    value = through(links(route), plain(sense))
    functions = phrase.functions or (("sum",) if binding.schema.is_additive(sense) else ("avg",))
    if phrase.kind == "date" and not set(functions) <= {"min", "max", "count"}:
        raise unplaced(phrase)
    named = ["distinct" if function == "count" else function for function in functions]
    return [q.Column(value=q.Aggregate.model_validate({"function": function, "of": value})) for function in named]


def _anonymous(binding: Binding, phrase: Phrase) -> list[q.Column]:
    amount = binding.schema.amount(binding.root)
    if (
        not phrase.has("default")
        or not amount
        or not binding.schema.is_additive(amount)
        or not binding.schema.is_event(binding.root)
    ):
        return [q.Column(value=COUNT)]
    columns = [q.Column(value=COUNT), q.Column(value=q.Aggregate(function="sum", of=plain(amount)))]
    subject = next((p for p in binding.things if p.kind == "noun" and p.sense and not p.route), None)
    return columns[::-1] if (subject and is_spending(subject)) or binding.sentence.first("function") else columns


def _metric(phrase: Phrase, sense: Sense, function: str) -> q.Column:
    value = plain(sense)
    if function != "sum" and isinstance(value, q.Aggregate) and value.function == "sum":
        return q.Column(value=value.model_copy(update={"function": function}))
    if function not in ("sum", "avg") or (function == "avg" and isinstance(value, q.Aggregate)):
        raise unplaced(phrase)
    return q.Column(value=value, name=sense.name)


def only_where(value: q.Expression, condition: q.Condition) -> q.Expression:
    """The same figure over some of its rows."""
    if isinstance(value, q.Aggregate):
        return value.model_copy(update={"where": all_of(filter(None, (value.where, condition)))})
    if isinstance(value, q.Arithmetic):
        return q.Arithmetic(
            op=value.op, left=only_where(value.left, condition), right=only_where(value.right, condition)
        )
    return value


def is_about_totals(binding: Binding, phrase: Phrase) -> bool:
    """Whether a test or a rank is on each group's total rather than on each row."""
    if is_aggregate(phrase):
        return not (phrase.has("single") and phrase.kind == "measure")
    if phrase.kind != "measure" or phrase.has("single") or binding.sentence.first("single"):
        return False
    subject = binding.head or next(iter(binding.groups), None)
    subject = (
        next((p for p in binding.figures if p.kind == "noun" and p.sense), subject)
        if phrase.tests and phrase.route
        else subject
    )
    if subject is None or (phrase.tests and not phrase.route and binding.figures):
        return False
    if subject.kind == "field" and not (
        (phrase.has("key") and binding.schema.is_event(binding.root))
        or (binding.sentence.near(subject, -1, "de") and (subject.route or _names_a_party(binding, subject)))
    ):
        return False
    is_same_row = subject.kind == "noun" and binding.reach(subject) == phrase.route
    is_beyond = len(phrase.route) > 0 and not phrase.route[-1].down
    rows_named = any(
        p.kind == "noun"
        and p.sense
        and p is not subject
        and p.route == phrase.route
        and not p.is_verb
        and not p.meant.is_link
        and not (p.meant.is_term and phrase.has("key"))
        and not p.has("qualifier")
        and not _leads_to(binding, p, phrase)
        and not _only_narrows(binding, p, phrase)
        for p in binding.things
    )
    is_spent = any(
        is_spending(p) and p.is_verb
        for p in binding.things
        if p.sense and p.route == phrase.route and p.start < phrase.start
    )
    rows_named &= not (
        phrase.has("implied")
        and not binding.sentence.chinese
        and (is_spent or binding.sentence.beside(phrase, 1, "at", "of"))
    )
    is_summed_up = binding.schema.is_additive(phrase.meant) or _is_a_reputation(binding, phrase, subject)
    return not (is_same_row or is_beyond or rows_named) and is_summed_up


def _is_a_reputation(binding: Binding, key: Phrase, subject: Phrase) -> bool:
    """The best-rated shop has the best average, not one good review."""
    schema, sense = binding.schema, key.meant
    if not (key.has("key") and sense.field and subject.kind == "noun" and subject.sense):
        return False
    is_rated = not schema.is_event(binding.entity_at(binding.reach(subject)))
    return is_rated and suggests(schema.names(sense.entity, sense.field), "opinion")


def _names_a_party(binding: Binding, field: Phrase) -> bool:
    """A name typed on each record, such as the seller's, stands for all the records that have it."""
    schema, sense = binding.schema, field.meant
    is_party = schema.field(sense.entity, sense.field or "").holds in ("person", "organisation")
    return is_party and schema.is_event(sense.entity) and sense.field not in schema.entities[sense.entity].label


def _leads_to(binding: Binding, noun: Phrase, measure: Phrase) -> bool:
    """In "their purchases' total", the noun only says whose figure it is."""
    return (
        binding.sentence.near(measure, -1, "noun", stop=("has", "that")) is noun and not measure.has("implied")
    ) or (measure.has("implied") and binding.sentence.chinese and binding.sentence.beside(measure, -1) is noun)


def _only_narrows(binding: Binding, noun: Phrase, key: Phrase) -> bool:
    """In "top clients by fees, open cases only", the later noun says which rows are added up."""
    is_top = binding.rank is not None and binding.rank.has("open") and not binding.sentence.chinese
    return is_top and key.has("key") and noun.start > key.end
