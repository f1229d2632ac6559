"""What a sentence asks for besides its rows."""

import pytest

from core.plan import query as q
from tests.core.compiler.company import MAY
from tests.corpus.judge import agrees


def names(answer, places=None):
    return [row[0] for place, row in enumerate(answer.table.rows) if places is None or place in places]


@pytest.mark.parametrize(
    ("texts", "chart", "export"),
    [
        (["各渠道的订单数"], None, None),
        (["各渠道的订单数，来个饼图"], "pie", None),
        (["orders per channel as a bar chart"], "bar", None),
        (["各渠道的订单数，画个图"], "bar", None),
        (["各渠道的订单数，来个饼图", "换成折线图"], "line", None),
        (["导出各渠道的订单数"], None, "xlsx"),
        (["number of orders per channel as csv"], None, "csv"),
        (["各渠道的订单数", "导成Excel"], None, "xlsx"),
    ],
)
def test_a_chart_or_a_file_leaves_the_rows_alone(demo_company, texts, chart, export):
    answer = demo_company.answer(*texts)
    assert (answer.read.chart, answer.read.export) == (chart, export)
    demo_company.check(answer, "SELECT channel, COUNT(*) FROM orders GROUP BY channel")


@pytest.mark.parametrize(("text", "chart"), [("今年每月订单数画个图", "line"), ("各渠道订单数占比画个图", "pie")])
def test_a_chart_of_no_stated_kind_fits_the_table(demo_company, text, chart):
    assert demo_company.answer(text).read.chart == chart


@pytest.mark.parametrize(
    ("texts", "marked", "unmarked"),
    [
        (["列出所有产品，库存低于100的标红"], "red_rows", "bold_rows"),
        (["列出所有产品", "库存低于100的加粗"], "bold_rows", "red_rows"),
        (["list all products and highlight those with stock under 100 in red"], "red_rows", "bold_rows"),
    ],
)
def test_emphasis_marks_rows_without_filtering(demo_company, texts, marked, unmarked):
    answer = demo_company.answer(*texts)
    demo_company.check(answer, "SELECT name FROM products")
    low = demo_company.column("SELECT name FROM products WHERE stock < 100")
    assert sorted(names(answer, getattr(answer, marked))) == sorted(low)
    assert getattr(answer, unmarked) == ()


def test_emphasis_on_a_total(demo_company):
    answer = demo_company.answer("各城市的客户数，超过9的标红")
    big = demo_company.column("SELECT city FROM customers GROUP BY city HAVING COUNT(*) > 9")
    assert sorted(names(answer, answer.red_rows)) == sorted(big)
    demo_company.check(answer, "SELECT city, COUNT(*) FROM customers GROUP BY city")


def test_pinned_rows_come_first(demo_company):
    answer, pinned = (
        demo_company.answer("列出所有产品，缺货的置顶"),
        demo_company.column("SELECT name FROM products WHERE stock = 0"),
    )
    assert sorted(names(answer)[: len(pinned)]) == sorted(pinned)
    demo_company.check(answer, "SELECT name FROM products")


def test_a_list_has_its_count_and_total_above_it(demo_company):
    figures = [tuple(figure.value for figure in demo_company.answer("5月的订单").figures)]
    assert agrees(figures, demo_company.rows(f"SELECT COUNT(*), SUM(amount) FROM orders WHERE created_at {MAY}"))


@pytest.mark.parametrize(
    ("text", "recipients"),
    [
        ("缺货的产品有哪些", None),
        ("缺货的产品发我一下", None),
        ("把缺货的产品发给何军和钱姐", ("hejun", "qianhui")),
        ("send the out of stock products to Kevin", ("huangkai",)),
        ("如果有缺货的产品就通知何军", ("hejun",)),
        ("如果有库存超过9000的产品就通知何军", ()),
    ],
)
def test_who_is_sent_the_answer(demo_company, text, recipients):
    assert demo_company.answer(text).recipients == recipients


@pytest.mark.parametrize(
    ("text", "by", "recipients"),
    [
        ("email last week's sales to Kevin", "mail", ("huangkai",)),
        ("please email Kevin last week's sales", "mail", ("huangkai",)),
        ("email me last week's sales", "mail", ("wangjianguo",)),
        ("email last week's sales to me", "mail", ("wangjianguo",)),
        ("email last week's sales to Kevin and me", "mail", ("huangkai", "wangjianguo")),
        ("send last week's sales to me and Kevin", "chat", ("huangkai",)),
        ("send last week's sales to me", None, None),
    ],
)
def test_an_order_to_send_leaves_the_question_as_it_is(demo_company, text, by, recipients):
    answer = demo_company.answer(text)
    assert answer.read == demo_company.answer("last week's sales").read
    assert (getattr(answer.plan.steps[-1], "by", None), answer.recipients) == (by, recipients)


@pytest.mark.parametrize("who", ["秦峰", "stranger@elsewhere.example"])
def test_nothing_is_sent_to_a_leaver_or_an_outsider(demo_company, who):
    assert demo_company.say(f"把缺货的产品发给{who}").kind == "denied"


@pytest.mark.parametrize("text", ["库存超过9000的服务器产品", "servers with stock above 9000"])
def test_an_empty_answer_names_the_condition_that_emptied_it(demo_company, text):
    answer = demo_company.answer(text)
    assert answer.table.rows == ()
    assert q.ref("stock") in dict(answer.emptied_by).values()


def test_an_answer_with_rows_blames_no_condition(demo_company):
    assert demo_company.answer("库存超过90的服务器产品").emptied_by is None
