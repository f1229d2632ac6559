"""The CRM's policy and the meaning of a query, in plain Python over lists of rows.

It shares nothing with the SQL builder, and does not read the catalog's roles.
"""

import operator

from core.plan import query as q

SALES = ("customers", "contracts", "orders", "leads", "payments", "complaints", "prepayments")
L2 = {"customers.credit_limit", "contracts.discount", "employees.phone", "employees.hire_date"}
HIDDEN_FROM_ALL_BUT = {
    **dict.fromkeys(L2, ("manager", "director", "gm", "finance", "hr")),
    "employees.salary": ("gm", "hr"),
    "products.cost_price": ("gm", "director", "finance"),
    "employees.status": ("gm", "director", "hr", "it"),
    "employees.leave_date": ("gm", "director", "hr", "it"),
}
TABLES = {
    "rep": SALES,
    "assistant": SALES,
    "manager": SALES,
    "director": SALES,
    "gm": (*SALES, "accounts"),
    "finance": ("customers", "contracts", "orders", "payments", "prepayments"),
    "it": ("accounts", "orders"),
}
FOR_EVERYONE = ("departments", "employees", "products", "expense_invoices")
BY_TITLE = {"总经理": "gm", "销售经理": "manager", "副总经理": "manager", "销售代表": "rep", "销售助理": "assistant"}
BY_DEPARTMENT = {"销售管理部": "director", "财务部": "finance", "人力资源部": "hr", "信息技术部": "it"}
OPERATORS = {"<": operator.lt, ">=": operator.ge}


class ForbiddenError(Exception):
    pass


class PlainReading:
    """`data` maps a table to its rows by key, and `links` maps (table, column) to the table pointed at."""

    def __init__(self, data, links, login):
        self.data, self.links = data, links
        [self.me] = [row for row in data["employees"].values() if row["login"] == login]
        department = data["departments"][self.me["department_id"]]["name"]
        self.role = BY_TITLE.get(self.me["title"]) or BY_DEPARTMENT.get(department, "staff")

    def sees(self, table, row):
        if table in ("departments", "employees", "products", "accounts") or self.role in ("gm", "director", "finance"):
            return True
        if self.role == "it" and table == "orders":
            return row["account_id"] is not None and self.data["accounts"][row["account_id"]]["is_test"]
        owner = self.owner(table, row)
        if owner is None:
            return self.role == "manager" and table in ("customers", "leads")
        colleague = self.data["employees"][owner]["department_id"] == self.me["department_id"]
        if self.role == "manager" or (self.role == "assistant" and table in SALES):
            return colleague
        return owner == self.me["id"]

    def owner(self, table, row):
        if table == "expense_invoices":
            return row["employee_id"]
        if table == "payments":
            return self.data["contracts"][row["contract_id"]]["owner_id"]
        if table in ("complaints", "prepayments"):
            return self.data["customers"][row["customer_id"]]["owner_id"]
        return row["owner_id"]

    def check(self, table, node):
        """Raises if any part of the node names a table or column that is out of reach."""
        if isinstance(node, q.Query):
            table = node.entity
            self.check_column(table, "id")
        if isinstance(node, q.Ref):
            for name in node.path:
                self.check_column(table, name)
                table = self.links.get((table, name))
        elif isinstance(node, tuple) or hasattr(node, "model_dump"):
            for child in node if isinstance(node, tuple) else vars(node).values():
                self.check(table, child)

    def check_column(self, table, name):
        if table not in (*FOR_EVERYONE, *TABLES.get(self.role, ())):
            raise ForbiddenError(table)
        if self.role not in HIDDEN_FROM_ALL_BUT.get(f"{table}.{name}", (self.role,)):
            raise ForbiddenError(name)

    def run(self, query):
        self.check(query.entity, query)
        table = query.entity
        tests = [self.test(table, condition) for condition in query.where]
        rows = [row for row in self.data[table].values() if self.sees(table, row) and all(t(row) for t in tests)]
        *plain, last = [column.value for column in query.columns]
        if not isinstance(last, q.Aggregate):
            return [tuple(self.value(table, row, ref) for ref in (*plain, last)) for row in rows]
        groups = {} if plain else {(): []}
        for row in rows:
            groups.setdefault(tuple(self.value(table, row, ref) for ref in plain), []).append(row)
        return [(*key, self.aggregate(table, members, last)) for key, members in groups.items()]

    def aggregate(self, table, rows, aggregate):
        values = [value for row in rows if (value := self.value(table, row, aggregate.of)) is not None]
        if aggregate.function in ("count", "distinct"):
            return len(values if aggregate.function == "count" else set(values))
        return {"sum": sum, "max": max}[aggregate.function](values) if values else None

    def value(self, table, row, ref):
        for name in ref.path[:-1]:
            table = self.links[table, name]
            row = self.data[table].get(row[name])
            if row is None or not self.sees(table, row):
                return None
        return row[ref.path[-1]]

    def test(self, table, condition):
        match condition:
            case q.Not():
                inner = self.test(table, condition.of)
                return lambda row: not inner(row)
            case q.AnyOf():
                options = [self.test(table, option) for option in condition.of]
                return lambda row: any(option(row) for option in options)
            case q.Empty():
                return lambda row: self.value(table, row, condition.of) is None
            case q.OneOf() | q.Among():
                found = (
                    condition.values if condition.kind == "one_of" else [key for (key,) in self.run(condition.query)]
                )
                allowed = set(found) - {None}
                return lambda row: self.value(table, row, condition.of) in allowed
            case q.Compare():
                right = condition.right
                bound = right.value if isinstance(right, q.Constant) else self.run(right.query)[0][0]
                holds = OPERATORS[condition.op]
                return lambda row: (
                    None not in (own := self.value(table, row, condition.left), bound) and holds(own, bound)
                )
