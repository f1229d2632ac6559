"""Which days a sentence covers, and which date it means."""

from datetime import UTC, date, datetime

import pytest

from tests.core.compiler.company import MAY


@pytest.mark.parametrize(
    ("text", "preferences", "start", "end"),
    [
        ("前天的订单数", {}, "2026-06-15", "2026-06-16"),
        ("上周的订单数", {}, "2026-06-08", "2026-06-15"),
        ("上周的订单数", {"week_start": "sunday"}, "2026-06-07", "2026-06-14"),
        ("最近的订单数", {}, "2026-06-11", "2026-06-18"),
        ("最近的订单数", {"recent_days": 30}, "2026-05-19", "2026-06-18"),
        ("3月10号到4月2号的订单数", {}, "2026-03-10", "2026-04-03"),
        ("number of orders in Q3 2025", {}, "2025-07-01", "2025-10-01"),
        ("去年国庆假期的订单数", {}, "2025-10-01", "2025-10-09"),
        ("上个财年的订单数", {}, "2025-01-01", "2026-01-01"),
        ("上个财年的订单数", {"fiscal_year_start": 4}, "2025-04-01", "2026-04-01"),
    ],
)
def test_a_period_follows_the_askers_calendar(demo_company, text, preferences, start, end):
    answer = demo_company.answer(text, calendar=demo_company.catalog.calendar.model_copy(update=preferences))
    [reading] = answer.times
    assert (str(reading.period.start), str(reading.period.end)) == (start, end)
    count = f"SELECT COUNT(*) FROM orders WHERE created_at >= '{start}' AND created_at < '{end}'"
    assert list(answer.table.rows) == demo_company.rows(count)


@pytest.mark.parametrize(("next_week", "start", "end"), [("calendar", "06-22", "06-28"), ("rolling", "06-18", "06-24")])
def test_next_week_says_which_setting_decided_it(demo_company, next_week, start, end):
    calendar = demo_company.catalog.calendar.model_copy(update={"next_week": next_week})
    answer = demo_company.answer("下周到期的合同", calendar=calendar)
    demo_company.check(
        answer, f"SELECT contract_no FROM contracts WHERE end_date BETWEEN '2026-{start}' AND '2026-{end}'"
    )
    assert answer.times[0].period.basis


@pytest.mark.parametrize(("zone", "today"), [("Asia/Shanghai", 17), ("America/New_York", 16)])
def test_today_is_the_askers_today(demo_company, zone, today):
    calendar = demo_company.catalog.calendar.model_copy(update={"timezone": zone})
    answer = demo_company.answer("今天的订单数", now=datetime(2026, 6, 17, 2, tzinfo=UTC), calendar=calendar)
    assert answer.times[0].period.start == date(2026, 6, today)


@pytest.mark.parametrize(("text", "field"), [("5月的订单", "created_at"), ("5月发货的订单", "shipped_at")])
def test_the_verb_picks_the_date(demo_company, text, field):
    demo_company.check(demo_company.answer(text), f"SELECT order_no FROM orders WHERE {field} {MAY}")


def test_a_default_period_is_stated(demo_company):
    answer = demo_company.answer("投诉有多少")
    [reading] = answer.times
    assert (reading.phrase, reading.period.start) == (None, date(2026, 5, 19))
    demo_company.check(answer, "SELECT COUNT(*) FROM complaints WHERE created_at >= '2026-05-19'")


@pytest.mark.parametrize("text", ["2月30号的订单", "13月的订单数"])
def test_a_day_that_does_not_exist_is_not_answered(demo_company, text):
    assert demo_company.say(text).kind in ("question", "unsupported")
