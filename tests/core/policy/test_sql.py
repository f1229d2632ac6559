"""Every node of a plan gives the same rows on SQLite, PostgreSQL and MariaDB."""

from datetime import date

import pytest
import sqlalchemy as sa

from core.catalog import formula
from core.errors import Refused
from core.language.calendar import Calendar
from core.plan import query as q
from core.policy.directory import Directory
from core.policy.viewer import viewer_for
from core.sandbox.reads import Reader
from tests.core.policy.garage import CATALOG, TODAY

NEW_YORK = Calendar(timezone="America/New_York")


def value(text, entity="jobs"):
    return formula.expression(CATALOG, entity, text) if isinstance(text, str) else text


def condition(text, entity="jobs"):
    return formula.condition(CATALOG, entity, text) if isinstance(text, str) else text


def query(*columns, entity="jobs", where=(), having=(), order=(), **more):
    """An order that starts with ~ descends."""
    orders = [
        q.Order(by=value(o.lstrip("~"), entity), descending=o[0] == "~") if isinstance(o, str) else o for o in order
    ]
    return q.Query(
        entity=entity,
        columns=[q.Column(value=value(column, entity)) for column in columns],
        where=[condition(part, entity) for part in where],
        having=[condition(part, entity) for part in having],
        order=orders,
        **more,
    )


@pytest.fixture
def reader(garage_source):
    directory = Directory(CATALOG, garage_source)

    def reader(login="ann", calendar=None):
        return Reader(CATALOG, garage_source, viewer_for(CATALOG, directory.person(login)), TODAY, calendar)

    return reader


@pytest.fixture
def rows(reader, garage_source):
    def rows(asked, login="ann", calendar=None):
        """Also runs the SQL that "Why?" shows, which must be the same query."""
        reading = reader(login, calendar)
        found = list(reading.table(asked).rows)
        if not asked.beside:
            shown = garage_source.read(sa.text(reading.sql(asked).replace(":", r"\:")))
            assert len(shown) == len(found)
        return found

    return rows


def during(field, start, end):
    return q.During(of=q.ref(field), start=start and date.fromisoformat(start), end=end and date.fromisoformat(end))


CONDITIONS = [
    ("state = 'done'", [1, 2]),
    ("state in ('open', 'void')", [3, 4, 5]),
    ("state != 'done'", [3, 4, 5]),
    ("state = 'lost'", []),
    ("price = 200.20", [2, 3]),
    ("price > 100.10", [2, 3]),
    ("price <= 100.10", [1, 4]),
    ("hours > 2.5", [2, 5]),
    ("hours in (2, 2.5)", [1]),
    ("hours < 99999999999999999999999", [1, 2, 3, 4, 5]),
    ("urgent", [1, 5]),
    ("not urgent", [2, 3, 4]),
    ("urgent = false", [2, 3]),
    ("not price > 100", [4, 5]),
    ("not (urgent or state = 'done')", [3, 4]),
    ("not not urgent", [1, 5]),
    ("urgent and (hours = 2 or hours = 3)", [1]),
    ("note is null", [4, 5]),
    ("note is not null", [1, 2, 3]),
    ("state is null", []),
    ("fitter is null", [5]),
    ("note = '换机油 O''Neil'", [3]),
    ("price / hours > 60", [2]),
    ("price > hours * 60", [2, 3]),
    ("fitter.boss.name = '安妮'", [1, 2, 3, 4]),
    ("not fitter.bay = 'north'", [3, 4, 5]),
    ("fitter.boss = me", [1, 2, 3, 4]),
    ("fitter.bay = me.department", [1, 2]),
    ("me.login = 'ann' and urgent", [1, 5]),
    ("exists(parts)", [1, 3, 5]),
    ("not exists(parts, cost > 6)", [2, 3, 4]),
    ("due < today", [1, 2]),
    ("due = today", [3]),
    ("due != today", [1, 2, 4]),
    ("today < due", [4]),
    ("due >= today - 3", [2, 3, 4]),
    ("due = '2026-03-01'", [2]),
    ("due = '9999-12-31'", []),
    ("due <= '9999-12-31'", [1, 2, 3, 4]),
    ("due > '9999-12-31'", []),
    ("opened = '2026-03-04'", [4]),
    ("opened in ('2026-03-04', '2026-03-01')", [2, 4]),
    ("opened <= today", [1, 2, 3, 4]),
    ("opened > '2026-03-01'", [3, 4]),
    ("opened > '2026-03-02 05:00:00'", [3, 4]),
    ("paid = '2026-01-01'", [1]),
    ("paid > due", [1]),
    ("paid > opened", [1, 2]),
    ("due - opened >= 3", [1, 4]),
    ("today - due > 3", [1]),
    (q.Contains(of=q.ref("note"), text="BRAKE"), [2]),
    (q.Contains(of=q.ref("note"), text="%"), [1]),
    (q.Contains(of=q.ref("note"), text="e_p"), []),
    (q.Contains(of=q.ref("note"), text="\\"), []),
    (q.Contains(of=q.ref("note"), text="换", at="start"), [3]),
    (q.Contains(of=q.ref("note"), text="'neil", at="end"), [3]),
    (q.Contains(of=q.ref("state"), text="oi"), [4]),
    (q.OneOf(of=q.ref("note"), values=("x'; DROP TABLE parts; --",)), []),
    (q.OneOf(of=q.ref("fitter"), values=(None,)), []),
    (q.Named(name="rush", means=q.OneOf(of=q.ref("urgent"), values=("true",))), [1, 5]),
    (during("due", "2026-03-01", "2026-04-01"), [2, 3]),
    (during("opened", "2026-03-01", "2026-03-05"), [2, 3, 4]),
    (during("opened", None, "2026-03-01"), [1]),
    (during("paid", "2026-01-01", "2026-03-02"), [1, 2]),
    (during("paid", None, None), [1, 2]),
    (q.Compare(left=q.ref("price"), op=">", right=q.Scalar(query=query("avg(price)"))), [2, 3]),
    (q.Among(of=q.ref("id"), query=query("id", order=["~price"], limit=1)), [2, 3]),
    (q.Among(of=q.ref("id"), query=query("id", order=["hours"], limit=2)), [3, 4]),
    (q.Among(of=q.ref("id"), query=query("job", entity="parts", having=["count(*) > 1"])), [1]),
]


@pytest.mark.parametrize(("where", "expected"), CONDITIONS, ids=lambda part: part if isinstance(part, str) else "")
def test_a_condition_selects_its_rows(rows, where, expected):
    assert [key for (key,) in rows(query("id", where=[where], order=["id"]))] == expected


def test_values_come_back_raw(rows):
    asked = query("state", "price", "hours", "urgent", "due", "opened", "paid", "fitter.name", where=["id = 1"])
    assert rows(asked) == [
        ("done", "100.10", 2, True, "2025-12-31", "2025-12-28 23:59:59", "2026-01-01 00:30:00", "Bob")
    ]


@pytest.mark.parametrize(
    ("measure", "expected"),
    [
        ("count(*)", 5),
        ("count(price)", 4),
        ("count(distinct fitter)", 2),
        ("count(*) filter (where urgent)", 2),
        ("sum(price)", "550.50"),
        ("sum(price) filter (where state = 'done')", "300.30"),
        ("sum(price) filter (where hours > 50)", "0.00"),
        ("sum(price - hours * 10)", "490.50"),
        ("sum(price) / count(*)", "110.10"),
        ("avg(price)", "137.625"),
        ("avg(hours)", 2.6),
        ("avg(hours + 1)", 3.6),
        ("sum(hours) / 2", 6.5),
        ("sum(hours) / (count(*) - 1) * 2", 6.5),
        ("sum(hours) / (count(*) / 2)", 5.2),
        ("sum(hours) / min(hours)", None),
        ("count(*) filter (where urgent) / count(*)", 0.4),
        ("min(due)", "2025-12-31"),
        ("max(opened)", "2026-03-04 23:59:59"),
        ("max(paid)", "2026-03-01 23:30:00"),
        ("max(due) - min(due)", 91),
        ("today - max(opened)", 0),
        ("avg(due - opened)", 8.25),
        ("min(paid - opened)", pytest.approx(23.5 / 24)),
    ],
)
def test_a_measure_has_its_value(rows, measure, expected):
    assert rows(query(measure)) == [(expected,)]


@pytest.mark.parametrize(
    ("field", "unit", "calendar", "expected"),
    [
        ("opened", "day", None, {"2025-12-28": 1, "2026-03-01": 1, "2026-03-02": 1, "2026-03-04": 1}),
        ("opened", "week", None, {"2025-12-22": 1, "2026-02-23": 1, "2026-03-02": 2}),
        ("opened", "week", Calendar(week_start="sunday"), {"2025-12-28": 1, "2026-03-01": 3}),
        ("due", "week", None, {"2025-12-29": 1, "2026-02-23": 1, "2026-03-02": 1, "2026-03-30": 1}),
        ("due", "month", None, {"2025-12": 1, "2026-03": 2, "2026-04": 1}),
        ("due", "quarter", None, {"2025-Q4": 1, "2026-Q1": 2, "2026-Q2": 1}),
        ("due", "year", NEW_YORK, {"2025": 1, "2026": 3}),
        ("paid", "month", None, {"2026-01": 1, "2026-03": 1}),
        ("paid", "quarter", NEW_YORK, {"2025-Q4": 1, "2026-Q1": 1}),
        ("opened", "month", NEW_YORK, {"2025-12": 1, "2026-02": 1, "2026-03": 2}),
    ],
)
def test_times_fall_in_the_askers_buckets(rows, field, unit, calendar, expected):
    bucket = q.Bucket(of=q.ref(field), unit=unit)
    asked = query(bucket, "count(*)", where=[f"{field} is not null"], order=[q.Order(by=bucket)])
    assert rows(asked, calendar=calendar) == list(expected.items())


def test_days_and_times_are_on_the_askers_clock(rows):
    asked = query("id", "opened", "paid", where=[during("paid", "2025-12-31", "2026-01-01")])
    assert rows(asked, calendar=NEW_YORK) == [(1, "2025-12-28 10:59:59", "2025-12-31 11:30:00")]
    assert rows(query("id", where=[during("opened", "2026-02-28", "2026-03-01")]), calendar=NEW_YORK) == [(2,)]


SHARE = q.Arithmetic(op="/", left=value("sum(hours)"), right=q.Scalar(query=query("sum(hours)", where=["hours < 7"])))
SHAPES = {
    "empty last, ascending": (query("id", order=["price", "id"]), [(4,), (1,), (2,), (3,), (5,)]),
    "empty last, descending": (query("id", order=["~price", "id"]), [(2,), (3,), (1,), (4,), (5,)]),
    "distinct values of an enum": (query("state", order=["state"], distinct=True), [("done",), ("open",), ("void",)]),
    "a page": (query("id", order=["id"], limit=2, offset=1), [(2,), (3,)]),
    "all but the first": (query("id", order=["id"], offset=3), [(4,), (5,)]),
    "the best keeps its ties": (query("price", order=["~price"], limit=1), [("200.20",), ("200.20",)]),
    "second best": (query("id", order=["~price"], limit=1, offset=1), [(1,)]),
    "the best group": (query("state", "sum(hours)", order=["~sum(hours)"], limit=1), [("open", 7)]),
    "the least group": (query("state", order=["sum(price)"], limit=1), [("void",)]),
    "the best of each": (
        query("state", "id", order=["~hours"], limit=1, within=[q.ref("state")]),
        [("done", 2), ("open", 5), ("void", 4)],
    ),
    "groups through a link": (
        query("fitter.bay", "count(*)", order=["fitter.bay"]),
        [("north", 2), ("south", 2), (None, 1)],
    ),
    "groups by a computed value": (
        query("hours * 0 + 1", "count(*)", order=["hours * 0 + 1"]),
        [(1, 5)],
    ),
    "having": (query("state", having=["sum(price) > 250", "count(*) >= 2"]), [("done",)]),
    "having a late date": (query("state", having=["max(due) < today"]), [("done",)]),
    "having a given date": (query("state", having=["max(opened) > '2026-03-02'"]), [("void",)]),
    "a share": (query("state", SHARE, where=["hours = 3"]), [("done", 0.5)]),
    "distinct": (query("fitter.boss.login", where=["price > 0"], distinct=True), [("ann",)]),
    "lines of a deleted row are gone": (query("sum(cost)", entity="parts"), [("42.00",)]),
    "nothing sums to nothing": (query("count(*)", "sum(price)", where=["hours > 50"]), [(0, None)]),
    "measures beside do not multiply": (
        query("state", "sum(price)", order=["state"], beside=[query("job.state", "count(*)", entity="parts")]),
        [("done", "300.30", 2), ("open", "200.20", 2), ("void", "50.00", 0)],
    ),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_a_query_has_its_shape(rows, shape):
    asked, expected = SHAPES[shape]
    assert rows(asked) == expected


def test_the_row_cap_says_when_it_was_reached(reader):
    def capped(asked, cap):
        table = reader().table(asked, row_cap=cap)
        return len(table.rows), table.truncated

    assert capped(query("id"), 4) == (4, True)
    assert capped(query("id"), 5) == (5, False)
    assert capped(query("id", limit=2), 4) == (2, False)
    assert capped(query("id", limit=100), 4) == (4, True)


@pytest.mark.parametrize("where", ["hours = 'many'", "hours = 'NaN'", "due = 'soon'", "opened > 'soon'"])
def test_a_value_of_the_wrong_kind_is_refused(rows, where):
    with pytest.raises(Refused, match=r"unsupported\.value"):
        rows(query("id", where=[where]))


def test_a_row_rule_holds_in_joins_and_inner_queries(rows):
    assert rows(query("id", order=["id"]), "bob") == [(1,), (2,)]
    assert rows(query("id", "job.hours", entity="parts", order=["id"]), "bob") == [(1, 2), (2, 2), (3, None), (5, None)]
    assert rows(query("login", entity="fitters", where=["exists(jobs)"]), "bob") == [("bob",)]
    assert rows(query(q.Scalar(query=query("sum(hours)")), where=["id = 1"]), "bob") == [(5,)]


def test_a_rule_on_my_department_opens_nothing_when_i_have_none(rows):
    assert rows(query("id", order=["id"]), "cat") == [(3,), (4,)]
    assert rows(query("id"), "dan") == []


@pytest.mark.parametrize(
    "asked",
    [
        query("fitter.wage"),
        query("id", where=["fitter.wage > 1"]),
        query("id", where=["fitter.wage is null"]),
        query("id", order=["fitter.wage"]),
        query("count(*) filter (where fitter.boss.wage > 1)"),
        query("state", having=["max(fitter.wage) > 1"]),
        query("id", order=["id"], limit=1, within=[q.ref("fitter", "wage")]),
        query("id", where=[q.Among(of=q.ref("price"), query=query("wage", entity="fitters"))]),
        query("count(*)", beside=[query("sum(wage)", entity="fitters")]),
    ],
)
def test_a_hidden_field_cannot_be_used_in_any_way(rows, asked):
    with pytest.raises(Refused) as refusal:
        rows(asked, "bob")
    assert refusal.value.missing == ("fitters.wage",)


def test_my_own_hidden_field_is_hidden_too(rows):
    with pytest.raises(Refused, match=r"denied\.field"):
        rows(query("id", where=["price < me.wage"]), "bob")


def test_nobody_may_use_a_secret(rows):
    with pytest.raises(Refused, match=r"denied\.field"):
        rows(query("pin", entity="fitters"))


def test_an_entity_out_of_reach_is_named(rows):
    with pytest.raises(Refused) as refusal:
        rows(query("id", where=["exists(parts)"]), "cat")
    assert refusal.value.missing == ("parts",)


@pytest.mark.parametrize("path", [("nothing",), ("fitter", "nothing"), ("note", "id"), ("nothing", "id")])
def test_a_path_that_the_catalog_lacks_is_refused(rows, path):
    with pytest.raises(Refused, match=r"unsupported\.plan"):
        rows(query(q.Ref(path=path)))


def test_a_masked_field_is_shown_masked_and_has_no_other_use(rows):
    assert rows(query("phone", entity="fitters", order=["id"]), "bob") == [
        ("138****1111",),
        ("138****2222",),
        (None,),
        ("4*",),
    ]
    for asked in (
        query("id", entity="fitters", where=[q.Contains(of=q.ref("phone"), text="1")]),
        query("phone", entity="fitters", order=["phone"]),
        query("max(phone)", entity="fitters"),
        query(q.Scalar(query=query("phone", entity="fitters", where=["id = 1"]))),
    ):
        with pytest.raises(Refused, match=r"denied\.masked"):
            rows(asked, "bob")


def test_exposure_tells_what_was_touched(reader):
    own = reader("bob").exposure(query("sum(price)"))
    assert (own.level, own.reach, own.restricted, own.totals_only) == (1, "own", True, True)
    wide = reader().exposure(query("id", order=["fitter.wage"]))
    assert (wide.level, wide.reach, wide.restricted, wide.totals_only) == (3, "wider", False, False)
    assert set(wide.fields) == {"jobs.id", "jobs.fitter", "fitters.wage"}
