"""Two years of the demo company's business, up to a given day. The same day always gives the same rows."""

import random
from collections import defaultdict
from datetime import date, datetime, time, timedelta
from typing import Any, TypeVar

import sqlalchemy as sa

from core.errors import FenfuError
from core.sandbox.source import source_url
from fenfu.demo import cast, schema

DAYS = 730
CUSTOMERS = 160
TEST_ACCOUNTS = 24
Row = dict[str, Any]
Choice = TypeVar("Choice")


def fill(url: str, today: date) -> None:
    """Creates the tables and their rows. A database that already has any of those tables is left as it is."""
    rows = _Company(today).rows
    engine = sa.create_engine(source_url(url), poolclass=sa.NullPool)
    with engine.begin() as connection:
        if taken := sorted(set(sa.inspect(connection).get_table_names()) & set(schema.metadata.tables)):
            raise FenfuError(f"The demo needs an empty database, and this one has tables named {', '.join(taken)}.")
        schema.metadata.create_all(connection)
        for table in schema.metadata.sorted_tables:
            empty = dict.fromkeys(table.c.keys())
            connection.execute(table.insert(), [empty | row for row in rows[table.name]])
            if connection.dialect.name == "postgresql":  # Its sequences do not notice keys that were given.
                sequence = sa.func.pg_get_serial_sequence(table.name, "id")
                connection.execute(sa.select(sa.func.setval(sequence, len(rows[table.name]))))
        # Departments and employees point at each other, so the heads go in last. Each was added before their staff.
        staff, departments = schema.employees.c, schema.departments
        head = sa.select(sa.func.min(staff.id)).where(staff.department_id == departments.c.id).scalar_subquery()
        connection.execute(departments.update().values(manager_id=head))


class _Company:
    def __init__(self, today: date) -> None:
        self.today = today
        self.random = random.Random(1)
        self.rows: dict[str, list[Row]] = defaultdict(list)
        self.staff: dict[str, Row] = {}
        self.reps: dict[str | None, list[Row]] = defaultdict(list)  # By region; None has the key accounts.
        self.hire()
        self.open_accounts()
        self.stock_products()
        self.win_customers()
        for age in range(DAYS, -1, -1):
            self.trade(self.ago(age))

    def add(self, table: str, /, **values: Any) -> Row:
        row = {"id": len(self.rows[table]) + 1, **values}
        self.rows[table].append(row)
        return row

    def number(self, prefix: str, table: str) -> str:
        return f"{prefix}{len(self.rows[table]) + 1:05}"

    def ago(self, days: int) -> date:
        return self.today - timedelta(days)

    def moment(self, day: date) -> datetime:
        """Office hours, but midnight for today, so that nothing lies in the future."""
        seconds = self.random.randrange(9 * 3600, 18 * 3600) if day < self.today else 0
        return datetime.combine(min(day, self.today), time()) + timedelta(seconds=seconds)

    def pick(self, weights: dict[Choice, float]) -> Choice:
        return self.random.choices(list(weights), list(weights.values()))[0]

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def phone(self) -> str:
        return f"1380000{self.random.randrange(10_000):04}"

    def stranger(self) -> str:
        return self.random.choice(cast.SURNAMES) + self.random.choice(cast.GIVEN_NAMES)

    def hire(self) -> None:
        for name, (region, superior, members) in cast.DEPARTMENTS.items():
            department = self.add("departments", name=name)
            head = members[0].split()[0]
            for login, full_name, title in ([*member.split(), cast.REP][:3] for member in members):
                manager = superior if login == head else head
                left = login in cast.LEAVERS
                person = self.staff[login] = self.add(
                    "employees",
                    login=login,
                    name=full_name,
                    title=title,
                    department_id=department["id"],
                    manager_id=self.staff[manager]["id"] if manager else None,
                    status="terminated" if left else "on_leave" if login in cast.ON_LEAVE else "active",
                    email=f"{login}@example.com",
                    phone=self.phone(),
                    salary=self.random.randrange(*((28_000, 52_000) if login == head else (8_000, 21_000)), 500),
                    hire_date=self.ago(DAYS + self.random.randrange(1500)),
                    leave_date=self.ago(self.random.randrange(20, 200)) if left else None,
                )
                if title == cast.REP and not left:
                    self.reps[region].append(person)

    def open_accounts(self) -> None:
        for login, person in self.staff.items():
            self.add(
                "accounts",
                username=login,
                employee_id=person["id"],
                is_test=False,
                status="active",
                created_at=self.moment(person["hire_date"]),
                last_login_at=self.moment(person["leave_date"] or self.ago(self.random.randrange(10))),
            )
        for number in range(1, TEST_ACCOUNTS + 1):
            self.add(
                "accounts",
                username=f"qa{number:03}",
                is_test=True,
                status=self.pick({"active": 6, "disabled": 2, "locked": 1}),
                created_at=self.moment(self.ago(DAYS)),
                last_login_at=self.moment(self.ago(self.random.randrange(400))) if self.chance(0.7) else None,
            )

    def stock_products(self) -> None:
        for line, prices in cast.PRODUCTS.items():
            for name, price in prices.items():
                self.add(
                    "products",
                    name=name,
                    product_line=line,
                    list_price=price,
                    cost_price=price * self.random.randrange(50, 70) // 100,
                    stock=0 if name in cast.OUT_OF_STOCK else self.random.randrange(15, 500),
                    status="discontinued" if name in cast.DISCONTINUED else "on_sale",
                )

    def win_customers(self) -> None:
        for name, city, industry, level in cast.KNOWN_CUSTOMERS:
            self.customer(name, "EC", city, industry, level, self.staff[cast.FIRST_REP], DAYS)
        brands = [start + end for start in cast.BRAND_STARTS for end in cast.BRAND_ENDS]
        self.random.shuffle(brands)
        for number in range(CUSTOMERS):
            region = self.pick({"EC": 8, "NC": 5, "SC": 5, "CC": 3, "SW": 2})
            city, industry = self.random.choice(cast.CITIES[region]), self.random.choice(list(cast.TRADES))
            brand = brands[number % len(brands)][:: 1 if number < len(brands) else -1]
            name = f"{city}{brand}{self.random.choice(cast.TRADES[industry])}有限公司"
            level = self.pick({"A": 2, "B": 4, "C": 5})
            rep = self.random.choice(self.reps[None if level == "A" and self.chance(0.4) else region])
            age = min(DAYS, 2 * DAYS * (CUSTOMERS - number - 1) // CUSTOMERS)
            self.customer(name, region, city, industry, level, None if self.chance(0.07) else rep, age)

    def customer(self, name: str, region: str, city: str, industry: str, level: str, rep: Row | None, age: int) -> None:
        self.add(
            "customers",
            name=name,
            region=region,
            city=city,
            industry=industry,
            level=level,
            owner_id=rep["id"] if rep else None,
            contact_name=self.stranger(),
            contact_phone=self.phone(),
            credit_limit=self.random.randrange(5, 30) * {"A": 100_000, "B": 30_000, "C": 10_000}[level],
            created_at=self.moment(self.ago(age)),
        )

    def trade(self, day: date) -> None:
        age = (self.today - day).days
        buyers = [row for row in self.rows["customers"] if row["owner_id"] and row["created_at"].date() <= day]
        appetite = [{"A": 5, "B": 2, "C": 1}[row["level"]] for row in buyers]
        pace = (1.4 - 0.5 * age / DAYS) * (1 if day.weekday() < 5 else 0.3)

        def some(usually: float) -> list[Row]:
            return self.random.choices(
                buyers, appetite, k=int(usually * pace * self.random.uniform(0.5, 1.5) + self.random.random())
            )

        for customer in some(1.5):
            unsigned = {"draft": 3, "pending": 3} if age < 30 else {}
            status = self.pick({"signed": 15, "cancelled": 0.6, **unsigned})
            self.contract(day, customer, self.random.choice(self.rows["products"]), status)
        # Yesterday always has something to chart, even when the demo is left running overnight.
        if age <= 1:
            for customer, line in zip(buyers[: len(cast.KNOWN_CUSTOMERS)], cast.PRODUCTS, strict=False):
                product = next(row for row in self.rows["products"] if row["product_line"] == line)
                self.contract(day, customer, product, "signed")
        for customer in some(2.5):
            order = self.order(day, customer)
            if order["shipped_at"] and self.chance(0.5 if age < 30 else 0.12):
                self.complaint(order)
        for customer in some(0.25):
            amount, invoice = self.random.randrange(5, 200) * 1000, self.number("YF", "prepayments")
            self.add("prepayments", customer_id=customer["id"], amount=amount, received_date=day, invoice_no=invoice)
        for customer in some(0.8):
            self.lead(day, customer)
        for _ in some(1.2):
            self.expense(day)

    def contract(self, day: date, customer: Row, product: Row, status: str) -> None:
        discount = self.pick({100: 4, 95: 2, 90: 2, 85: 1})
        units = self.random.randrange(2, 14) * (10 if product["list_price"] < 6000 else 1)
        signed = status in ("signed", "cancelled")
        contract = self.add(
            "contracts",
            contract_no=self.number(f"HT{day.year}-", "contracts"),
            customer_id=customer["id"],
            product_id=product["id"],
            owner_id=customer["owner_id"],
            amount=units * product["list_price"] * discount // 100,
            discount=discount / 100 if discount < 100 else None,
            status=status,
            sign_date=day if signed else None,
            end_date=day + timedelta(365) if signed else None,
            created_at=self.moment(day),
        )
        if status == "signed":
            deposit = contract["amount"] * 3 // 10
            self.payment(contract, deposit, day + timedelta(10))
            self.payment(contract, contract["amount"] - deposit, day + timedelta(self.random.choice((30, 60, 90))))

    def payment(self, contract: Row, amount: int, due: date) -> None:
        arrives = due + timedelta(self.random.randrange(-8, 15))
        paid = arrives <= self.today and self.chance(0.96)
        self.add(
            "payments",
            payment_no=self.number("HK", "payments"),
            contract_id=contract["id"],
            amount=amount,
            status="paid" if paid else "unpaid",
            due_date=due,
            paid_date=arrives if paid else None,
            method=self.pick({"transfer": 8, "acceptance": 2, "cheque": 1}) if paid else None,
        )

    def order(self, day: date, customer: Row) -> Row:
        age, product = (self.today - day).days, self.random.choice(self.rows["products"])
        stages: dict[str, float] = {"pending": 2, "paid": 2} if age < 12 else {"completed": 12, "returned": 0.5}
        status = self.pick({**stages, "cancelled": 0.4, "shipped": 4 if 4 <= age < 20 else 0})
        quantity = self.random.randrange(1, 9) * (5 if product["list_price"] < 6000 else 1)
        shipped = status in ("shipped", "completed", "returned")
        return self.add(
            "orders",
            order_no=self.number("SO", "orders"),
            customer_id=customer["id"],
            product_id=product["id"],
            owner_id=customer["owner_id"],
            account_id=self.random.choice(self.rows["accounts"][-3:])["id"]
            if self.chance(0.05 if age < 20 else 0.003)
            else None,
            quantity=quantity,
            amount=quantity * product["list_price"],
            status=status,
            channel=self.pick({"direct": 5, "partner": 3, "online": 2}),
            created_at=self.moment(day),
            shipped_at=self.moment(day + timedelta(self.random.randrange(1, 4))) if shipped else None,
        )

    def complaint(self, order: Row) -> None:
        day = order["shipped_at"].date() + timedelta(1)
        category = self.pick({"logistics": 4, "quality": 3, "service": 2, "billing": 1, "other": 0.5})
        summary = self.random.choice(cast.COMPLAINTS[category])
        resolved = (self.today - day).days > self.random.randrange(6, 30)
        self.add(
            "complaints",
            ticket_no=self.number("TS", "complaints"),
            customer_id=order["customer_id"],
            order_id=order["id"],
            category=category,
            is_delayed=summary == cast.COMPLAINTS["logistics"][0],
            severity=self.pick({"high": 1, "medium": 3, "low": 2}),
            status="resolved" if resolved else self.random.choice(("open", "processing")),
            summary=summary,
            rating=self.pick({1: 1, 2: 1, 3: 3, 4: 5, 5: 4}) if resolved else None,
            created_at=self.moment(day),
            resolved_at=self.moment(day + timedelta(self.random.randrange(1, 6))) if resolved else None,
        )

    def lead(self, day: date, customer: Row) -> None:
        fresh = (self.today - day).days < 10
        status = self.pick({"new": 3, "following": 2} if fresh else {"following": 1, "converted": 2, "invalid": 4})
        converted = status == "converted"
        prospect = f"{customer['city']}{''.join(self.random.sample(cast.BRAND_STARTS, 2))}实业有限公司"
        self.add(
            "leads",
            name=self.stranger(),
            phone=self.phone(),
            company=customer["name"] if converted else prospect,
            description=self.random.choice(cast.NEEDS),
            source=self.pick({"website": 4, "expo": 2, "referral": 2, "ads": 2, "hotline": 1}),
            status=status,
            owner_id=None if status == "new" else customer["owner_id"],
            customer_id=customer["id"] if converted else None,
            created_at=self.moment(day),
        )

    def expense(self, day: date) -> None:
        category = self.pick({"travel": 4, "entertainment": 2, "transport": 3, "office": 1, "training": 0.5})
        fresh = (self.today - day).days < 20
        self.add(
            "expense_invoices",
            invoice_no=self.number("FP", "expense_invoices"),
            employee_id=self.random.choice([row for row in self.staff.values() if not row["leave_date"]])["id"],
            category=category,
            amount=self.random.randrange(3_000, 40_000 if category == "transport" else 700_000) / 100,
            status=self.pick({"submitted": 2, "approved": 1} if fresh else {"reimbursed": 15, "rejected": 1}),
            flagged=self.chance(0.02),
            invoice_date=day,
        )
