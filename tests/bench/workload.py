"""Who asks what: the demo company with 1,000 more staff, and questions whose wording and values keep changing."""

import itertools
import random

import sqlalchemy as sa

from tests.bench.slack import Message

HIRED = 1000
GROUPS = 200
# Titles, with the departments that have them: some see one department's rows, and some everyone's.
POSTS = [(title, department) for title in ("销售助理", "销售经理") for department in (3, 4, 5, 6, 7)]
POSTS += [("销售运营主管", 2), ("会计", 9)]
REPS = "SELECT login FROM employees WHERE title = '销售代表' AND status = 'active'"

TABLES = (
    "最近{days}天各产品线的合同金额",
    "近{days}天每个渠道有多少订单",
    "金额超过{amount}的合同按状态统计份数",
    "最近{days}天合同金额最高的{few}个客户",
    "列出金额最大的{few}笔订单",
    "最近{months}个月每月的订单金额",
    "各等级的客户有多少家",
    "金额大于{amount}的订单按渠道汇总金额",
    "contract amount by product line in the last {days} days",
    "top {few} customers by order amount",
    "number of orders with amount over {small} by status",
    "list the {few} largest contracts signed in the last {months} months",
)
REPORTS = (
    "最近{days}天各产品线的合同金额，画成饼图，发邮件给我",
    "最近{months}个月各渠道的订单金额，做成饼图，用邮件发给我",
)


def hire(source_url):
    with sa.create_engine(source_url, poolclass=sa.NullPool).begin() as connection:
        employees = sa.Table("employees", sa.MetaData(), autoload_with=connection)
        model = connection.execute(employees.select().filter_by(login="sunyue")).one()._asdict()
        rows = [
            model
            | {"id": 1000 + number, "login": login, "name": login.title(), "email": f"{login}@example.com"}
            | {"title": title, "department_id": department}
            for number, (login, (title, department)) in enumerate(zip(hired(), itertools.cycle(POSTS)))
        ]
        connection.execute(employees.insert(), rows)
        connection.exec_driver_sql("ANALYZE")


def hired():
    return [f"staff{number:04}" for number in range(HIRED)]


def sentence(chance, patterns=TABLES):
    return chance.choice(patterns).format(
        days=chance.randint(150, 400),
        months=chance.randint(6, 12),
        few=chance.randint(3, 20),
        amount=chance.randint(1000, 20_000),
        small=chance.randint(100, 2000),
    )


def messages(reps, people):
    """Without end. Every fourth is a rep's, in a group; the rest are direct. No chat nears Slack's rate limit."""
    chance = random.Random(0)
    direct, groups, reps = map(itertools.cycle, (hired()[:people], range(GROUPS), reps))
    for number in itertools.count():
        text = sentence(chance)
        yield Message(next(direct), text) if number % 4 else Message(next(reps), text, f"C{next(groups)}")
