"""What kind of value an expression gives."""

from core.catalog.model import Catalog
from core.outcomes import Heading, ValueType
from core.plan import query as q
from core.plan.walk import has_aggregate

TIMES = ("date", "datetime")
NUMBERS = ("integer", "number", "money", "percent")
METRIC_TYPES: dict[str | None, ValueType] = {"money": "money", "number": "number", "percent": "percent"}


def value_type(catalog: Catalog, entity: str, value: q.Expression) -> ValueType:
    match value:
        case q.Ref():
            return catalog.field(entity, value.path).type
        case q.Today():
            return "date"
        case q.Constant():
            return "text" if isinstance(value.value, str) else "number"
        case q.Scalar():
            return value_type(catalog, value.query.entity, value.query.columns[0].value)
        case q.Aggregate() if value.of is None or value.function in ("count", "distinct"):
            return "integer"
        case q.Aggregate() if value.of is not None:
            inner = value_type(catalog, entity, value.of)
            return "number" if value.function == "avg" and inner != "money" else inner
        case q.Arithmetic():
            sides = [value_type(catalog, entity, side) for side in (value.left, value.right)]
            if value.op == "/":
                return "money" if sides[0] == "money" and sides[1] != "money" else "number"
            return "money" if "money" in sides else "integer" if sides == ["integer", "integer"] else "number"
    return "text"


def heading(catalog: Catalog, entity: str, column: q.Column) -> Heading:
    value = column.value
    own = value.of if isinstance(value, q.Aggregate) and value.function in ("min", "max") else value
    field = f"{catalog.follow(entity, own.path[:-1])}.{own.path[-1]}" if isinstance(own, q.Ref) else None
    shown_as = next((metric.shown_as for metric in catalog.metrics if column.name in metric.names), None)
    kind = METRIC_TYPES.get(shown_as) or value_type(catalog, entity, value)
    if column.role in ("share", "growth"):
        kind = "percent"
    return Heading(entity=entity, column=column, type=kind, field=field, is_measure=has_aggregate(value))
