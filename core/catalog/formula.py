"""The SQL-like formulas of a catalog, read into plan nodes. Their text never reaches a database."""

from functools import lru_cache

import sqlglot
from sqlglot import exp

from core.catalog.model import Catalog
from core.errors import FenfuError
from core.plan import query as q

OPERATORS: dict[type, q.Operator] = {exp.EQ: "=", exp.NEQ: "!=", exp.LT: "<", exp.LTE: "<=", exp.GT: ">", exp.GTE: ">="}
ARITHMETIC: dict[type, q.Sign] = {exp.Add: "+", exp.Sub: "-", exp.Mul: "*", exp.Div: "/"}
FUNCTIONS: dict[type, q.Function] = {exp.Sum: "sum", exp.Avg: "avg", exp.Min: "min", exp.Max: "max", exp.Count: "count"}


class FormulaError(FenfuError):
    pass


def condition(catalog: Catalog, entity: str, text: str) -> q.Condition:
    return _Reader(catalog, entity).condition(_syntax(text))


def expression(catalog: Catalog, entity: str, text: str) -> q.Expression:
    return _Reader(catalog, entity).expression(_syntax(text))


class _Formulas(sqlglot.Dialect):
    class Tokenizer(sqlglot.Tokenizer):
        # Here `exists` is an ordinary function of an entity and a condition.
        KEYWORDS = {word: token for word, token in sqlglot.Tokenizer.KEYWORDS.items() if word != "EXISTS"}


@lru_cache(maxsize=4096)
def _syntax(text: str) -> exp.Expr:
    try:
        return sqlglot.parse_one(text, dialect=_Formulas, into=exp.Condition)
    except sqlglot.errors.SqlglotError as error:
        raise FormulaError(f"cannot read the formula {text!r}; check its quotes and brackets") from error


def _names(node: exp.Expr) -> q.Path:
    if isinstance(node, exp.Dot):
        return _names(node.this) + _names(node.expression)
    if isinstance(node, exp.Column):
        return tuple(part.name for part in node.parts)
    if isinstance(node, exp.Identifier):
        return (node.name,)
    raise FormulaError(f"expected a name, not {node.sql()!r}")


class _Reader:
    def __init__(self, catalog: Catalog, entity: str) -> None:
        if entity not in catalog.entities:
            raise FormulaError(f"there is no entity {entity!r}")
        self.catalog = catalog
        self.entity = entity

    def condition(self, node: exp.Expr) -> q.Condition:
        match node:
            case exp.Paren():
                return self.condition(node.this)
            case exp.And():
                return q.AllOf(of=tuple(map(self.condition, node.flatten())))
            case exp.Or():
                return q.AnyOf(of=tuple(map(self.condition, node.flatten())))
            case exp.Not():
                return q.Not(of=self.condition(node.this))
            case exp.Is() if isinstance(node.expression, exp.Null):
                empty = q.Empty(of=self.ref(node.this))
                return q.Not(of=empty) if node.args.get("negate") else empty
            case exp.In() if node.expressions:
                return q.OneOf(of=self.ref(node.this), values=tuple(map(self.constant, node.expressions)))
            case exp.Exists():
                return self.exists(node.this, node.expression)
            case exp.Column() | exp.Dot() if self.catalog.field(self.entity, self.ref(node).path).type == "boolean":
                return q.OneOf(of=self.ref(node), values=(True,))
            case _ if type(node) in OPERATORS:
                return self.comparison(node)
        raise FormulaError(f"{node.sql()!r} is not a condition that a catalog can use")

    def comparison(self, node: exp.Expr) -> q.Condition:
        left, op, right = self.expression(node.this), OPERATORS[type(node)], self.expression(node.expression)
        if op == "=" and isinstance(left, q.Ref) and isinstance(right, q.Constant):
            return q.OneOf(of=left, values=(right.value,))
        return q.Compare(left=left, op=op, right=right)

    def exists(self, rows: exp.Expr, where: exp.Expr | None = None) -> q.Condition:
        other, *named = _names(rows)
        inner = _Reader(self.catalog, other)
        links = {
            name: field.link
            for name, field in self.catalog.entities[other].fields.items()
            if field.link and field.link.to == self.entity and named in ([], [name])
        }
        if len(links) != 1:
            raise FormulaError(f"name the one link from {other} to {self.entity}, as in exists({other}.FIELD)")
        [(name, link)] = links.items()
        conditions = (inner.condition(where),) if where else ()
        found = q.Query(entity=other, columns=(q.Column(value=q.ref(name)),), where=conditions)
        return q.Among(of=q.ref(self.catalog.target_field(link)), query=found)

    def expression(self, node: exp.Expr) -> q.Expression:
        match node:
            case exp.Paren():
                return self.expression(node.this)
            case exp.Literal() | exp.Boolean() | exp.Neg():
                return q.Constant(value=self.constant(node))
            case exp.Column() | exp.Dot():
                return self.named(node)
            case exp.Filter() if type(node.this) in FUNCTIONS:
                return self.aggregate(node.this, self.condition(node.expression.this))
            case _ if type(node) in FUNCTIONS:
                return self.aggregate(node, None)
            case _ if type(node) in ARITHMETIC:
                return self.arithmetic(node)
        raise FormulaError(f"{node.sql()!r} is not a value that a catalog can use")

    def named(self, node: exp.Expr) -> q.Expression:
        match _names(node):
            case ("today",):
                return q.Today()
            case ("me",):
                return q.Me()
            case ("me", field):
                people = self.catalog.entities.get(self.catalog.people.entity or "")
                if field not in (people.fields if people else ()) and field not in q.OWN_FIELDS:
                    raise FormulaError(f"people have no field {field!r}")
                return q.Me(field=field)
        return self.ref(node)

    def arithmetic(self, node: exp.Expr) -> q.Expression:
        left, op, right = self.expression(node.this), ARITHMETIC[type(node)], self.expression(node.expression)
        if isinstance(left, q.Today) and op in "+-" and isinstance(right, q.Constant) and isinstance(right.value, int):
            return q.Today(days=left.days + (right.value if op == "+" else -right.value))
        return q.Arithmetic(op=op, left=left, right=right)

    def aggregate(self, node: exp.Expr, where: q.Condition | None) -> q.Aggregate:
        function = FUNCTIONS[type(node)]
        if function == "count" and isinstance(node.this, exp.Distinct):
            return q.Aggregate(function="distinct", of=self.expression(node.this.expressions[0]), where=where)
        if function == "count" and (node.this is None or isinstance(node.this, exp.Star)):
            return q.Aggregate(function="count", where=where)
        return q.Aggregate(function=function, of=self.expression(node.this), where=where)

    def ref(self, node: exp.Expr) -> q.Ref:
        path = _names(node)
        try:
            self.catalog.field(self.entity, path)
        except KeyError:
            raise FormulaError(f"{self.entity} has no field {'.'.join(path)!r}; text needs 'quotes'") from None
        return q.Ref(path=path)

    def constant(self, node: exp.Expr) -> q.Raw:
        if isinstance(node, exp.Boolean) or node.is_string:
            value: bool | str = node.this
            return value
        if node.is_number:
            return int(node.sql()) if node.is_int else float(node.sql())
        raise FormulaError(f"expected a number or 'text', not {node.sql()!r}")
