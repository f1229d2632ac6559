"""Random people ask random queries. The database must give just what a plain reading of the policy gives."""

import random
from collections import Counter
from datetime import date
from decimal import Decimal

import pytest

from core.errors import Refused
from core.plan import query as q
from core.policy.directory import Directory
from core.policy.viewer import viewer_for
from core.sandbox.reads import Reader
from core.sandbox.source import Source
from fenfu.demo.company import fill
from fenfu.demo.schema import metadata
from tests.conftest import CRM_TODAY
from tests.core.policy.plain_reading import ForbiddenError, PlainReading

QUERIES = 700
LINKS = {(t.name, key.parent.name): key.column.table.name for t in metadata.tables.values() for key in t.foreign_keys}


def plain(value):
    return float(value) if isinstance(value, Decimal) else str(value) if isinstance(value, date) else value


class Queries:
    def __init__(self, data, seed):
        self.data = data
        self.random = random.Random(seed)

    def path(self, table, numeric=False):
        """A reference, and a value that its column really holds."""
        path = []
        while (links := [name for owner, name in LINKS if owner == table]) and len(path) < 3 and self.chance(0.4):
            path.append(self.random.choice(links))
            table = LINKS[table, path[-1]]
        columns = [c.name for c in metadata.tables[table].c if not numeric or c.type.python_type in (int, Decimal)]
        name = self.random.choice(columns)
        return q.ref(*path, name), self.random.choice(list(self.data[table].values()))[name]

    def chance(self, probability):
        return self.random.random() < probability

    def condition(self, table, depth=0):
        kind = self.random.choice(["equal", "empty", "less", *(["not", "or", "has", "top"] if depth < 2 else [])])
        ref, value = self.path(table, numeric=kind in ("less", "top"))
        inbound = [link for link, target in LINKS.items() if target == table]
        if kind == "not":
            return q.Not(of=self.condition(table, depth + 1))
        if kind == "or":
            return q.AnyOf(of=(self.condition(table, depth + 1), self.condition(table, depth + 1)))
        if kind == "has" and inbound:
            other, link = self.random.choice(inbound)
            inner = q.Query(entity=other, columns=(q.Column(value=q.ref(link)),), where=self.where(other, depth + 1))
            return q.Among(of=q.ref("id"), query=inner)
        if kind == "top":
            highest = q.Query(entity=table, columns=(q.Column(value=q.Aggregate(function="max", of=ref)),))
            return q.Compare(left=ref, op=">=", right=q.Scalar(query=highest))
        if kind == "less" and value is not None:
            return q.Compare(left=ref, op="<", right=q.Constant(value=value))
        return q.OneOf(of=ref, values=(value,)) if kind == "equal" else q.Empty(of=ref)

    def where(self, table, depth=0):
        return tuple(self.condition(table, depth) for _ in range(self.random.randrange(3 - depth)))

    def query(self):
        table = self.random.choice(sorted(self.data))
        values = [self.path(table)[0] for _ in range(self.random.randrange(3))]
        function = self.random.choice([None, None, "count", "distinct", "sum", "max"])
        last = q.Aggregate(function=function, of=self.path(table, numeric=True)[0]) if function else q.ref("id")
        return q.Query(entity=table, columns=[q.Column(value=v) for v in (*values, last)], where=self.where(table))


def bag(rows, money):
    return Counter(
        tuple(round(float(v), 2) if is_money and v is not None else v for v, is_money in zip(row, money, strict=True))
        for row in rows
    )


@pytest.fixture
def source(new_database):
    """Many rows get a stranger for an owner, so that a link often leads from a visible row to a hidden one."""
    url = new_database()
    fill(url, CRM_TODAY)
    source = Source(url)
    with source.engine.begin() as connection:
        for table in (metadata.tables[name] for name in ("contracts", "orders", "leads")):
            connection.execute(table.update().where(table.c.id % 2 == 0).values(owner_id=table.c.id % 23 + 1))
    yield source
    source.close()


def test_no_forbidden_row_or_field_ever_shows(crm_catalog, source):
    data = {
        name: {row.id: {k: plain(v) for k, v in row._asdict().items()} for row in source.read(table.select())}
        for name, table in metadata.tables.items()
    }
    by_role = {}
    for person in Directory(crm_catalog, source).everyone():
        reading = PlainReading(data, LINKS, person.login)
        by_role.setdefault(reading.role, []).append((person, reading))
    assert len(by_role) == 9
    queries, seen = Queries(data, seed=source.dialect), Counter()
    for _ in range(QUERIES):
        person, reading = queries.random.choice(queries.random.choice(list(by_role.values())))
        query = queries.query()
        try:
            expected = reading.run(query)
        except ForbiddenError:
            expected = None
        try:
            table = Reader(crm_catalog, source, viewer_for(crm_catalog, person), CRM_TODAY).table(query)
        except Refused as refusal:
            assert (refusal.kind, expected) == ("denied", None), (person.login, query)
            seen["denied"] += 1
            continue
        assert expected is not None, (person.login, query)
        money = [heading.type in ("money", "number") for heading in table.headings]
        assert bag(table.rows, money) == bag(expected, money), (person.login, query)
        narrowed = not all(reading.sees(query.entity, row) for row in data[query.entity].values())
        seen["narrowed" if narrowed else "whole"] += bool(table.rows)
    assert min(seen[kind] for kind in ("denied", "narrowed", "whole")) >= 50, seen
