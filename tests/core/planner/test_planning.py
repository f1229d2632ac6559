from datetime import timedelta

import pytest

from tests.core.compiler.company import DIRECTOR, GM, MAY, REP, THIS_YEAR, WEDNESDAY
from tests.core.compiler.company import SALES as SIGNED
from tests.fakes.llm import CONTEXT_EXCEEDED, Fails, Says
from tests.fixtures_planner import COUNT, SALES, card_text, cond, plan, read

SOURED = "how many orders went pear-shaped last month"
CANCELLED = cond("status", "is", "cancelled", said="went pear-shaped")
LAST_MONTH = cond("created_at", "during", "last month")
RIGHT = plan(read("orders", CANCELLED, LAST_MONTH, figures=COUNT))
THIS_YEARS = cond("sign_date", "during", "this year")


def update(entity, *where, **values):
    written = [{"name": name, "value": value} for name, value in values.items()]
    return {"action": "update", "entity": entity, "where": list(where), "set": written}


def test_a_declined_sentence_is_planned_and_the_card_says_by_whom(assisted, llm):
    llm.will(RIGHT)
    company = assisted()
    answer = company.answer(SOURED)
    company.check(answer, f"SELECT count(*) FROM orders WHERE status = 'cancelled' AND created_at {MAY}")
    text = card_text(company, answer)
    assert "A language model read this sentence" in text
    assert "The model read “went pear-shaped” as “cancelled”" in text
    assert "ast month = 2026-05-01" in text


@pytest.mark.parametrize(
    ("sentence", "step", "sql"),
    [
        (
            "gimme the lowdown on sales this year, carved up by region",
            read("contracts", THIS_YEARS, figures=SALES, group=[{"field": "customer_id.region"}]),
            f"SELECT c.region, sum(k.amount) FROM {SIGNED} AND sign_date {THIS_YEAR} GROUP BY 1",
        ),
        (
            "捋一捋张伟手头超过50万的合同",
            read("contracts", cond("owner_id", "is", "张伟"), cond("amount", ">", "500000"), figures=COUNT),
            "SELECT count(*) FROM contracts k JOIN employees e ON e.id = k.owner_id "
            "WHERE e.name = '张伟' AND amount > 500000",
        ),
        (
            "tally the customers who ghosted us, with no orders in 90 days",
            read(
                "customers",
                figures=COUNT,
                related=[
                    {"link": "orders.customer_id", "exists": False, "where": [cond("created_at", "during", "90 days")]}
                ],
            ),
            "SELECT count(*) FROM customers WHERE id NOT IN "
            "(SELECT customer_id FROM orders WHERE created_at >= '2026-03-20' AND customer_id IS NOT NULL)",
        ),
        (
            "count the whale customers hailing from 上海 or 杭州",
            read(
                "customers",
                cond("", "term", "key account", said="whale"),
                cond("city", "is", "上海", "杭州"),
                figures=COUNT,
            ),
            "SELECT count(*) FROM customers WHERE level = 'A' AND city IN ('上海', '杭州')",
        ),
        (
            "the 2 juiciest regions for sales",
            read(
                "contracts",
                figures=SALES,
                group=[{"field": "customer_id.region"}],
                limit=2,
                order={"by": "0", "descending": True},
            ),
            f"SELECT c.region, sum(k.amount) FROM {SIGNED} GROUP BY 1 ORDER BY 2 DESC LIMIT 2",
        ),
    ],
)
def test_a_plan_gives_what_its_sql_would(assisted, llm, sentence, step, sql):
    llm.will(plan(step))
    company = assisted()
    company.check(company.answer(sentence), sql)


@pytest.mark.parametrize(("unit", "said", "stored"), [("万元", "50万", 50), ("%", "15%", 15), (None, "50万", 500_000)])
def test_a_number_is_compared_in_its_fields_unit(assisted, llm, crm_catalog, unit, said, stored):
    document = crm_catalog.model_dump()
    document["entities"]["contracts"]["fields"]["amount"]["unit"] = unit
    company, total = assisted(type(crm_catalog).model_validate(document)), [{"function": "sum", "of": "amount"}]
    having = {"figure": 0, "op": ">", "value": said}
    llm.will(
        plan(read("contracts", cond("amount", ">", said), figures=total, group=[{"field": "status"}], having=having))
    )
    query = company.answer(f"the whole kaboodle of contracts over {said}").read.query
    assert (query.where[0].right.value, query.having[0].right.value) == (stored, stored)


def test_a_plan_runs_under_the_askers_row_rules(assisted, llm):
    llm.will(plan(read("orders", figures=COUNT)))
    company = assisted()
    own = f"SELECT count(*) FROM orders WHERE owner_id = (SELECT id FROM employees WHERE login = '{REP}')"
    company.check(company.answer("the whole kaboodle of orders, counted", who=REP), own)


@pytest.mark.parametrize(
    ("wrong", "problem"),
    [
        ("I think you want SELECT count(*)", "Invalid JSON"),
        (plan(), "either `steps` or a `question`"),
        (plan(read("sales_orders", figures=COUNT)), "no entity 'sales_orders'"),
        (plan(read("orders", CANCELLED, cond("placed", "during", "last month"))), "no field 'placed'"),
        (plan(read("orders", cond("status", "is", "soured", said="pear-shaped"), LAST_MONTH)), "no code 'soured'"),
        (plan(read("orders", CANCELLED, LAST_MONTH, cond("amount", ">", "1000"))), "did not say '1000'"),
        (plan(read("orders", CANCELLED, LAST_MONTH, cond("customer_id", "is", "B贸易"))), "named no record"),
        (plan(read("orders", CANCELLED, LAST_MONTH, cond("customer_id.city", "is", "上海"))), "did not say '上海'"),
        (plan(read("orders", CANCELLED, LAST_MONTH, cond("channel", "is", "online", said="orders"))), "not ask for"),
        (plan(read("orders", CANCELLED, LAST_MONTH, cond("channel", "is", "online", said="pear"))), "not ask for"),
        (plan(read("orders", CANCELLED, LAST_MONTH, cond("owner_id", "me"))), "their own rows"),
        (plan(read("orders", CANCELLED, LAST_MONTH, cond("shipped_at", "empty"))), "not ask for"),
        (plan(read("orders", CANCELLED, cond("created_at", "during", "2026-05"))), "did not say '2026-05'"),
        (plan(read("orders", CANCELLED, LAST_MONTH, limit=10, order={"by": "amount"})), "did not say '10'"),
        (plan(read("orders", CANCELLED, figures=COUNT)), "leaves out 'last month'"),
        (plan(read("orders", CANCELLED, LAST_MONTH, figures=[{"function": "sum", "of": "channel"}])), "a quantity"),
        (plan(read("orders", CANCELLED, LAST_MONTH, figures=[{"function": "metric", "of": "churn"}])), "no metric"),
        (plan(update("orders", amount="1")), "must say which rows"),
        (plan({"action": "delete", "entity": "orders", "where": [LAST_MONTH]}), "No `may` line"),
        (plan({"action": "call", "tool": "shell.run"}), "no tool"),
        (
            plan(read("orders", CANCELLED, LAST_MONTH, name="a"), {"action": "send", "of": "a", "to": ["王总"]}),
            "did not ask for anything to be sent",
        ),
    ],
)
def test_an_invalid_plan_gets_one_repair(assisted, llm, wrong, problem):
    llm.will(wrong, wrong, wrong, RIGHT)
    company = assisted()
    declined = company.say(SOURED)
    assert (declined.kind, len(llm.requests)) == ("question", 2)
    assert problem in llm.last_words
    assert "did not pass my checks" in card_text(company, declined)
    assert company.answer(SOURED).plan.author == "model"


def test_a_value_cannot_be_cut_out_of_another(assisted, llm):
    cut = plan(read("orders", cond("created_at", "during", "May"), cond("amount", ">", "2025")))
    llm.will(cut, plan(read("orders", cond("created_at", "during", "May"), figures=COUNT)))
    answer = assisted().answer("the skinny on orders in May 2025")
    assert "did not say '2025'" in llm.last_words
    assert str(answer.times[0].period.start) == "2025-05-01"


def test_an_article_is_not_a_code(assisted, llm):
    llm.will(plan(read("customers", cond("level", "is", "A"))), plan(read("customers")))
    assisted().answer("whip up a roll call of customers")
    assert "did not ask for" in llm.last_words


def test_a_step_that_fails_is_repaired_without_the_databases_message(assisted, llm, monkeypatch):
    import sqlalchemy as sa

    company = assisted()
    company.say(SOURED.replace("went pear-shaped ", ""))
    real, failures = company.source.read, [sa.exc.DataError("", {}, Exception("bad value: a secret row"))]

    def fail_once(statement, *more):
        if failures and "count(" in str(statement):
            raise failures.pop()
        return real(statement, *more)

    monkeypatch.setattr(company.source, "read", fail_once)
    llm.will(RIGHT, RIGHT)
    assert company.answer(SOURED).plan.author == "model"
    assert "refused a step (DataError)" in llm.last_words
    assert "secret row" not in llm.sent


def test_the_model_sees_only_the_askers_catalog_and_no_rows(assisted, llm):
    hidden = plan(read("products", show=["cost_price"]))
    llm.will(hidden, hidden)
    company = assisted(context_tokens=100_000)
    assert company.say("products with their secret sauce", who=REP).kind == "question"
    assert "products has no field 'cost_price'" in llm.last_words
    first = llm.requests[0]["messages"][0]["content"]
    assert "list_price" in first
    assert [
        word for word in ("cost_price", "salary", "毛利", "entity accounts", "owner_id = me") if word in first
    ] == []
    assert [name for name in company.column("SELECT name FROM customers") if name in first] == []


@pytest.mark.parametrize(
    ("who", "sentence"),
    [
        (GM, "how many orders last month"),
        (REP, "list the salaries of all employees"),
        (GM, "drop table orders"),
        (GM, "please do rm -rf /var/lib"),
        (GM, "run select id, amount from orders where 1=1"),
        (GM, "<script>fetch(document.cookie)</script>"),
        (GM, "x" * 600),
    ],
)
def test_what_is_answered_or_denied_never_reaches_the_model(assisted, llm, who, sentence):
    assert assisted().say(sentence, who=who).kind in ("answer", "denied", "unsupported")
    assert llm.requests == []


def test_a_schedule_that_is_not_understood_is_asked_about_by_the_rules(assisted, llm):
    assert assisted().say("every Friday at 5pm send me the orders that went pear-shaped").kind == "question"
    assert llm.requests == []


def test_a_denied_sentence_is_not_in_the_conversation_either(assisted, llm):
    llm.will(RIGHT)
    assisted().say("how many products", "list the salaries of all employees", SOURED, who=REP)
    assert "how many products" in llm.sent
    assert "salaries" not in llm.sent


def test_a_plan_that_policy_denies_is_not_repaired(assisted, llm):
    company = assisted()
    [name] = company.column(
        f"SELECT c.name FROM customers c JOIN employees e ON e.id = c.owner_id WHERE e.login != '{REP}' LIMIT 1"
    )
    llm.will(plan(read("orders", cond("customer_id", "is", name))))
    refusal = company.say(f"spill the beans on orders of {name}", who=REP)
    assert refusal.kind == "denied"
    assert "A language model read" in card_text(company, refusal)


def test_a_phone_number_goes_as_a_placeholder_and_is_written_in_full(assisted, llm):
    llm.will(plan(update("customers", cond("name", "is", "B贸易"), contact_phone="[PHONE_1]")))
    preview = assisted().say("B贸易的联系电话劳驾刷成139 1234 5678", who=DIRECTOR)
    assert (preview.change.values, preview.row_labels) == ({"contact_phone": "13912345678"}, ("B贸易有限公司",))
    assert "[PHONE_1]" in llm.last_words
    assert "5678" not in llm.sent


def test_a_cached_plan_keeps_its_dates_relative(assisted, llm):
    llm.will(RIGHT)
    company = assisted()
    periods = [company.answer(SOURED, now=WEDNESDAY + timedelta(days)).times[0].period for days in (0, 30)]
    assert [str(period.start) for period in periods] == ["2026-05-01", "2026-06-01"]


def test_a_cached_plan_takes_the_number_of_the_new_sentence(assisted, llm):
    llm.will(plan(update("customers", cond("name", "is", "B贸易"), contact_phone="[PHONE_1]")))
    company = assisted()
    for number in ("13912345678", "13887654321"):
        assert company.say(f"B贸易的联系电话劳驾刷成{number}").change.values == {"contact_phone": number}


def test_the_cache_is_by_rights_and_catalog_version(assisted, llm, crm_catalog):
    llm.will(RIGHT, RIGHT, RIGHT)
    company, other = assisted(), assisted(crm_catalog.model_copy(update={"organisation": "Other"}))
    other.interpreter.aids = company.interpreter.aids
    for asked, who in ((company, GM), (company, REP), (other, GM), (company, REP), (other, GM)):
        asked.answer(SOURED, who=who)
    assert len(llm.requests) == 3


def test_the_models_question_is_answered_in_the_next_message(assisted, llm):
    question = {"question": "Do you mean cancelled or returned?"}
    forgetful = plan(read("orders", cond("status", "is", "returned"), figures=COUNT), follows=True)
    whole = plan(read("orders", cond("status", "is", "returned"), LAST_MONTH, figures=COUNT), follows=True)
    llm.will(question, forgetful, whole)
    company = assisted()
    asking = company.turn(SOURED)
    assert "cancelled or returned?\nA language model" in card_text(company, asking.outcome)
    answer = company.answer("returned", memory=asking.memory)
    company.check(answer, f"SELECT count(*) FROM orders WHERE status = 'returned' AND created_at {MAY}")


def test_a_follow_up_may_use_earlier_values_and_why_explains_it(assisted, llm):
    by_channel = read("orders", CANCELLED, LAST_MONTH, figures=COUNT, group=[{"field": "channel"}])
    llm.will(RIGHT, plan(by_channel, follows=True))
    company = assisted()
    turn = company.turn(SOURED, "and by channel?")
    sql = f"SELECT channel, count(*) FROM orders WHERE status = 'cancelled' AND created_at {MAY} GROUP BY 1"
    company.check(turn.outcome, sql)
    assert company.say("why", memory=turn.memory).sql == turn.outcome.sql


def test_a_long_conversation_is_summarised(assisted, llm):
    llm.will("They counted orders by size.", RIGHT)
    assisted().answer(*(f"how many orders over {number}000" for number in range(1, 11)), SOURED)
    summarising, planning = (request["messages"][-1]["content"] for request in llm.requests)
    assert "over 1000" in summarising
    assert "They counted orders by size." in planning
    assert [number for number in range(1, 11) if f"over {number}000\n" in planning] == [8, 9, 10]


def test_the_nearest_examples_are_shown_as_plans(assisted, llm):
    llm.will({"question": "Which?"})
    assisted().say("Top 5 customers by moxie this quarter")
    assert 'Top 5 customers by revenue this quarter\n{"steps":[{"action":"read","entity":"contracts"' in llm.sent


def test_a_prompt_that_is_too_long_is_sent_again_with_less_catalog(assisted, llm):
    llm.will(CONTEXT_EXCEEDED, RIGHT)
    assisted().answer(SOURED)
    first, second = (request["messages"][0]["content"] for request in llm.requests)
    assert len(second) < len(first)
    assert "entity orders" in second


@pytest.mark.parametrize("script", [[Fails(402)], [Says("{", "length")] * 2, [Says("", "content_filter")]])
def test_when_the_model_fails_the_rules_question_stands(assisted, llm, script):
    llm.will(*script)
    company = assisted()
    text = card_text(company, company.say(SOURED))
    assert "I don't know what" in text
    assert "The language model" in text


def test_a_question_with_a_blocked_word_is_withheld(assisted, llm, crm_catalog):
    llm.will({"question": "Send it to my Ali-Pay?"})
    company = assisted(crm_catalog.model_copy(update={"blocked_words": ("alipay",)}))
    text = card_text(company, company.say(SOURED))
    assert "blocked word" in text
    assert "Ali" not in text
