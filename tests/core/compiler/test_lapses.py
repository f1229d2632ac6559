"""Lengths of time: nothing for so long, so long ago, so long to go."""

import pytest

from tests.core.compiler.company import REP

PAID_SINCE = (
    "SELECT 1 FROM payments p JOIN contracts k ON k.id = p.contract_id WHERE k.customer_id = c.id AND p.paid_date >="
)
UNPAID_FOR_45 = f"SELECT COUNT(*) FROM customers c WHERE NOT EXISTS ({PAID_SINCE} '2026-05-04')"
UNSHIPPED = "FROM orders WHERE shipped_at IS NULL AND created_at < '2026-06-07'"
CONTRACTS = "SELECT COUNT(*) FROM contracts WHERE"


@pytest.mark.parametrize(
    ("text", "sql"),
    [
        ("45天以上没付款的客户有多少", UNPAID_FOR_45),
        ("有多少客户超过45天没回款", UNPAID_FOR_45),
        ("how many clients haven't paid for over 45 days", UNPAID_FOR_45),
        ("how many clients have not paid in 45 days", UNPAID_FOR_45),
        ("how many orders have not shipped for over 10 days", f"SELECT COUNT(*) {UNSHIPPED}"),
        (
            "count the clients whose orders have not shipped for over 10 days",
            f"SELECT COUNT(DISTINCT customer_id) {UNSHIPPED}",
        ),
        (
            "how many leads were not converted for over 60 days",
            "SELECT COUNT(*) FROM leads WHERE status <> 'converted' AND created_at < '2026-04-18'",
        ),
        ("how many leads are older than 60 days", "SELECT COUNT(*) FROM leads WHERE date(created_at) < '2026-04-18'"),
        ("还有不到20天到期的合同有多少", f"{CONTRACTS} end_date >= '2026-06-17' AND end_date < '2026-07-07'"),
        ("how many contracts expire in more than 20 days", f"{CONTRACTS} end_date > '2026-07-07'"),
        ("到期超过20天的合同有多少", f"{CONTRACTS} end_date < '2026-05-28'"),
        ("how many contracts have expired", f"{CONTRACTS} end_date < '2026-06-17'"),
        ("尚未到期的合同有多少", f"{CONTRACTS} end_date >= '2026-06-17' OR end_date IS NULL"),
        ("how many contracts have not yet expired", f"{CONTRACTS} end_date >= '2026-06-17' OR end_date IS NULL"),
        (
            "5月还有多少钱没收回来",
            "SELECT SUM(amount) FROM payments WHERE status <> 'paid' AND due_date LIKE '2026-05%'",
        ),
        (
            "4月没下单但5月下单的客户有多少",
            "SELECT COUNT(DISTINCT customer_id) FROM orders WHERE created_at LIKE '2026-05%' "
            "AND customer_id NOT IN (SELECT customer_id FROM orders WHERE created_at LIKE '2026-04%')",
        ),
    ],
)
def test_a_length_of_time_is_about_the_right_date_and_points_the_right_way(demo_company, text, sql):
    demo_company.check(demo_company.answer(text), sql)


def test_not_paying_has_nothing_to_do_with_salaries(demo_company):
    answer = demo_company.answer("clients that haven't paid for over 45 days", who=REP)
    assert "payments" in answer.sql
    assert "salary" not in answer.sql


def test_an_age_lifts_the_default_period_that_would_hide_the_oldest(demo_company):
    assert demo_company.answer("tickets unresolved for over 5 days").times == ()


def test_days_overdue_are_counted_backwards(demo_company):
    [time] = demo_company.answer("逾期20天以内的款项").times
    assert (str(time.period.start), str(time.period.end)) == ("2026-05-29", "2026-06-18")
