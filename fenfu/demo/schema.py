"""The tables that the `crm` template describes."""

from typing import Any

import sqlalchemy as sa

metadata = sa.MetaData()
MONEY = sa.Numeric(14, 2)


def _table(name: str, /, *extra: sa.Column[Any], **required: Any) -> sa.Table:
    columns = (sa.Column(column, kind, nullable=False) for column, kind in required.items())
    return sa.Table(
        name, metadata, sa.Column("id", sa.Integer, primary_key=True), *extra, *columns, mysql_charset="utf8mb4"
    )


def _unique(name: str, length: int) -> sa.Column[str]:
    return sa.Column(name, sa.String(length), nullable=False, unique=True)


def _link(name: str, target: str, /, optional: bool = False, **options: Any) -> sa.Column[int]:
    return sa.Column(name, sa.Integer, sa.ForeignKey(f"{target}.id", **options), nullable=optional, index=True)


def _optional(**columns: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind) for name, kind in columns.items()]


CODE, NAME, PHONE = sa.String(16), sa.String(40), sa.String(20)

departments = _table(
    "departments",
    _unique("name", 40),
    _link("manager_id", "employees", optional=True, use_alter=True, name="fk_departments_manager"),
)
employees = _table(
    "employees",
    _unique("login", 40),
    _link("department_id", "departments"),
    _link("manager_id", "employees", optional=True),
    *_optional(phone=PHONE, leave_date=sa.Date),
    name=NAME,
    title=NAME,
    status=CODE,
    email=sa.String(80),
    salary=MONEY,
    hire_date=sa.Date,
)
customers = _table(
    "customers",
    _unique("name", 80),
    _link("owner_id", "employees", optional=True),
    *_optional(industry=sa.String(20), contact_name=NAME, contact_phone=PHONE, credit_limit=MONEY),
    region=sa.String(4),
    city=sa.String(20),
    level=sa.String(1),
    created_at=sa.DateTime,
)
products = _table(
    "products",
    _unique("name", 40),
    product_line=CODE,
    list_price=MONEY,
    cost_price=MONEY,
    stock=sa.Integer,
    status=CODE,
)
contracts = _table(
    "contracts",
    _unique("contract_no", 20),
    _link("customer_id", "customers"),
    _link("product_id", "products"),
    _link("owner_id", "employees"),
    *_optional(discount=sa.Numeric(4, 2), sign_date=sa.Date, end_date=sa.Date),
    amount=MONEY,
    status=CODE,
    created_at=sa.DateTime,
)
payments = _table(
    "payments",
    _unique("payment_no", 20),
    _link("contract_id", "contracts"),
    *_optional(paid_date=sa.Date, method=CODE),
    amount=MONEY,
    status=CODE,
    due_date=sa.Date,
)
accounts = _table(
    "accounts",
    _unique("username", 40),
    _link("employee_id", "employees", optional=True),
    *_optional(last_login_at=sa.DateTime),
    is_test=sa.Boolean,
    status=CODE,
    created_at=sa.DateTime,
)
orders = _table(
    "orders",
    _unique("order_no", 20),
    _link("customer_id", "customers"),
    _link("product_id", "products"),
    _link("owner_id", "employees"),
    _link("account_id", "accounts", optional=True, ondelete="SET NULL"),
    *_optional(shipped_at=sa.DateTime),
    quantity=sa.Integer,
    amount=MONEY,
    status=CODE,
    channel=CODE,
    created_at=sa.DateTime,
)
complaints = _table(
    "complaints",
    _unique("ticket_no", 20),
    _link("customer_id", "customers"),
    _link("order_id", "orders", optional=True),
    *_optional(rating=sa.Integer, resolved_at=sa.DateTime),
    category=CODE,
    is_delayed=sa.Boolean,
    severity=sa.String(8),
    status=CODE,
    summary=sa.String(200),
    created_at=sa.DateTime,
)
expense_invoices = _table(
    "expense_invoices",
    _unique("invoice_no", 20),
    _link("employee_id", "employees"),
    category=CODE,
    amount=MONEY,
    status=CODE,
    flagged=sa.Boolean,
    invoice_date=sa.Date,
)
leads = _table(
    "leads",
    _link("owner_id", "employees", optional=True),
    _link("customer_id", "customers", optional=True),
    sa.Column("status", CODE, nullable=False, server_default="new"),
    *_optional(phone=PHONE, description=sa.String(200), source=CODE),
    name=NAME,
    company=sa.String(80),
    created_at=sa.DateTime,
)
prepayments = _table(
    "prepayments",
    _link("customer_id", "customers"),
    *_optional(invoice_no=sa.String(20)),
    amount=MONEY,
    received_date=sa.Date,
)
