from datetime import date

import pytest

from cards.plain import plain_text
from cards.present import present
from cards.words import Words
from core.catalog.value_types import heading
from core.errors import note
from core.language.calendar import Calendar, Period
from core.outcomes import Explanation, Exposure, Figure, Question, Refusal, Remark, TimeReading
from core.plan import query as q
from core.plan.steps import Emphasis
from tests.cards.plans import AMOUNT, COUNT, LINE, SIGNED, answer, blocks, query, reading

WEDNESDAY = Period(start=date(2026, 6, 24), end=date(2026, 6, 25), basis="week_start")
ON_WEDNESDAY = q.During(of=q.ref("sign_date"), start=WEDNESDAY.start, end=WEDNESDAY.end)
SALES = q.Column(value=AMOUNT, name="销售额")
LISTING = query("contracts", q.Column(value=q.ref("id"), hidden=True), q.ref("contract_no"), q.ref("amount"))
ROWS = tuple((n, f"HT{n}", f"{n}000.00") for n in range(1, 24))


@pytest.fixture
def sales(crm_catalog):
    over = q.Compare(left=AMOUNT, op=">", right=q.Constant(value=100))
    order = (q.Order(by=AMOUNT, descending=True),)
    return answer(
        crm_catalog,
        query("contracts", LINE, SALES, where=(SIGNED, ON_WEDNESDAY), having=(over,), order=order, limit=5),
        (("server", "1280000.00"), ("pc", "300.50")),
        times=(TimeReading(phrase="下周三", period=WEDNESDAY),),
        exposure=Exposure(restricted=True, entities=("contracts",)),
    )


def test_an_answer_states_its_reading(sales, zh):
    assert plain_text(present(sales, zh, "r1")).splitlines() == [
        "各产品线的销售额",
        "共 2 行",
        "",
        "产品线        销售额",
        "------  ------------",
        "服务器  1,280,000.00",
        "终端          300.50",
        "",
        "时间：下周三 = 2026-06-24（按签订日期，每周从周一开始）",
        "条件：状态是「已签」；销售额 > 100",
        "口径：销售额 = 合同金额合计",
        "排序：按销售额从高到低，取前 5 个",
        "范围：仅限你有权查看的记录",
    ]


def test_the_same_reading_in_english(sales, en):
    card = present(sales, en, "r1")
    assert card.title == "Sales by product line"
    assert reading(card) == {
        "Period": "下周三 = 2026-06-24 (by sign date, weeks start Monday)",
        "Filters": "Status is signed; sales > 100",
        "Definition": "Sales = total contract amount",
        "Order": "By sales, highest first; the first 5",
        "Scope": "Your rows only",
    }


def test_the_askers_own_calendar_is_stated_and_can_be_changed(sales, en):
    card = present(sales, en, "r1", calendar=Calendar(week_start="sunday"))
    assert "weeks start Sunday" in reading(card)["Period"]
    assert [(button.label, button.verb, button.target) for button in card.buttons] == [
        ("Export", "export", "r1:xlsx"),
        ("Why?", "why", "r1"),
        ("Start on Monday", "calendar", "r1:week_start:monday"),
    ]


def test_defaults_exclusions_masks_and_notes_are_stated(crm_catalog):
    pruned = crm_catalog.entities["contracts"].model_copy(update={"live": "status != 'draft'"})
    words = Words(crm_catalog.model_copy(update={"entities": crm_catalog.entities | {"contracts": pruned}}), "en")
    found = answer(
        crm_catalog,
        LISTING,
        ROWS,
        times=(TimeReading(phrase=None, period=Period(start=date(2026, 5, 19), end=date(2026, 6, 18))),),
        exposure=Exposure(entities=("contracts", "customers"), masked=("customers.contact_phone",)),
        notes=(note("unsupported.value", value="x"),),
    )
    assert reading(present(found, words, "r1")) == {
        "Period": "None given, so 2026-05-19 to 06-17",
        "Scope": "Deleted contract records are left out; contact phone masked",
        "Note": "“x” is not a value of that kind.",
    }


@pytest.mark.parametrize(
    ("page", "first", "count", "turns", "red"),
    [(0, "HT1", 10, ["r1:1"], (2,)), (1, "HT11", 10, ["r1:0", "r1:2"], (0,)), (99, "HT21", 3, ["r1:1"], ())],
)
def test_a_list_is_paged_without_its_hidden_columns(crm_catalog, en, page, first, count, turns, red):
    marked = answer(crm_catalog, LISTING, ROWS, red_rows=(2, 10), emphasis=(Emphasis(style="red", where=SIGNED),))
    card = present(marked, en, "r1", page)
    [grid] = blocks(card, "grid")
    assert grid.headings == ("Contract number", "Contract amount")
    assert (grid.rows[0][0], len(grid.rows), grid.red_rows, grid.numeric_columns) == (first, count, red, (1,))
    assert [button.target for button in card.buttons if button.verb == "page"] == turns
    assert reading(card)["Marked"] == "Red where status is signed"


def test_key_figures_stand_above_a_list_and_a_cut_is_admitted(crm_catalog, en):
    total = Figure(heading=heading(crm_catalog, "contracts", q.Column(value=AMOUNT)), value="276000.00")
    card = present(answer(crm_catalog, LISTING, ROWS, figures=(total,), truncated=True), en, "r1")
    assert (card.blocks[0].items, card.blocks[0].prominent) == ((("Total contract amount", "276,000.00"),), True)
    assert "more rows than the first 23" in blocks(card, "text")[0].text


@pytest.mark.parametrize(
    ("asked", "row", "items", "prominent"),
    [
        (query("contracts", COUNT), (1234,), (("合同数", "1,234"),), True),
        (query("contracts", COUNT), (0,), (("合同数", "0"),), True),
        (LISTING, (7, "HT7", None), (("合同号", "HT7"), ("合同金额", "—")), False),
    ],
)
def test_one_row_is_not_a_table(crm_catalog, zh, asked, row, items, prominent):
    [facts] = present(answer(crm_catalog, asked, (row,)), zh, "r1").blocks
    assert (facts.items, facts.prominent) == (items, prominent)


def test_a_comparison_names_its_columns_and_signs_its_changes(crm_catalog, zh):
    before = q.Aggregate(function="sum", of=q.ref("amount"), where=ON_WEDNESDAY)
    rise = q.Arithmetic(op="/", left=q.Arithmetic(op="-", left=AMOUNT, right=before), right=before)
    earlier, growth = q.Column(value=before, name="sales", role="previous"), q.Column(value=rise, role="growth")
    card = present(answer(crm_catalog, query("contracts", SALES, earlier, growth), (("125", "100", 0.25),)), zh, "r1")
    assert card.blocks[0].items == (("销售额", "125.00"), ("对比期销售额", "100.00"), ("增长率", "+25%"))
    assert "对比期销售额 = 合同金额合计（签订日期在 2026-06-24）" in reading(card)["口径"]


def test_columns_that_would_read_alike_are_told_apart(crm_catalog, en):
    asked = query("contracts", q.ref("status"), q.ref("product_id", "status"), q.ref("customer_id", "name"))
    [grid] = blocks(present(answer(crm_catalog, asked, (("draft", "on_sale", "X"),) * 2), en, "r1"), "grid")
    assert (grid.headings, grid.rows[0]) == (("Status", "Product’s status", "Customer"), ("draft", "on sale", "X"))


@pytest.mark.parametrize(
    ("asked", "rows", "cause", "text"),
    [
        (LISTING, (), SIGNED, "No records match. There would be some without this condition: status is signed."),
        (LISTING, (), None, "No records match."),
        (query("contracts", AMOUNT), ((None,),), None, "No records match."),
    ],
)
def test_an_empty_result_says_what_emptied_it(crm_catalog, en, asked, rows, cause, text):
    card = present(answer(crm_catalog, asked, rows, emptied_by=cause), en, "r1")
    assert [block.text for block in blocks(card, "text")] == [text]


@pytest.mark.parametrize(
    ("recipients", "text"),
    [(("lina", "kim"), "To: 李娜 and kim"), ((), "The condition did not hold, so nothing was sent.")],
)
def test_recipients_are_named(crm_catalog, en, recipients, text):
    card = present(answer(crm_catalog, LISTING, ROWS, recipients=recipients), en, "r1", names={"lina": "李娜"})
    assert blocks(card, "text")[0].text == text


SAID = note("denied.entity", entity="contracts")


@pytest.mark.parametrize(
    ("outcome", "tone"),
    [
        (Question(asks=SAID, options=("one", "two")), "waiting"),
        (Refusal(kind="denied", reason=SAID, options=("one", "two")), "refused"),
        (Remark(says=SAID, options=("one", "two")), "plain"),
    ],
)
def test_options_are_buttons(en, outcome, tone):
    card = present(outcome, en, "r1")
    assert (card.tone, card.blocks[0].text) == (tone, "You have no access to contract.")
    assert [(b.label, b.verb, b.target) for b in card.buttons] == [("one", "say", "r1:0"), ("two", "say", "r1:1")]
    assert plain_text(card).endswith("  › one\n  › two")


def test_why_shows_the_plan_and_the_sql(sales, en):
    card = present(Explanation(plan=sales.plan, sql="SELECT 1", exposure=Exposure()), en, "r1")
    assert dict(card.blocks[0].items) == {
        "Instruction": "The instruction",
        "Read": "Contract",
        "Where": "Status is signed; sign date is 2026-06-24",
        "Group by": "Product line",
        "Compute": "Total contract amount",
        "Keep if": "Total contract amount > 100",
        "Order": "By total contract amount, highest first; the first 5",
    }
    assert (card.blocks[1].text, card.blocks[1].style) == ("SELECT 1", "code")


def test_stored_text_cannot_drive_the_terminal(crm_catalog, en):
    text = plain_text(present(answer(crm_catalog, LISTING, ((1, "a\x1b[2Jb\nc", "1"),) * 2), en, "r1"))
    assert "a [2Jb c" in text
    assert "\x1b" not in text


def test_twelve_rows_share_one_page(crm_catalog, en):
    card = present(answer(crm_catalog, LISTING, ROWS[:12], bold_rows=(11,)), en, "r1")
    assert (card.title, card.status, card.blocks[0].bold_rows) == ("Contract list", "12 rows", (11,))


@pytest.mark.parametrize(
    ("whole", "means"), [((SIGNED,), "that of all groups"), ((ON_WEDNESDAY,), "total contract amount (sign date is")]
)
def test_a_share_says_what_it_is_a_share_of(crm_catalog, en, whole, means):
    share = q.Arithmetic(op="/", left=AMOUNT, right=q.Scalar(query=query("contracts", AMOUNT, where=whole)))
    asked = query("contracts", LINE, q.Column(value=share, role="share"), where=(SIGNED,))
    card = present(answer(crm_catalog, asked, (("pc", 0.4), ("server", 0.6))), en, "r1")
    assert reading(card)["Definition"].startswith(f"Share = total contract amount ÷ {means}")


def test_the_reading_leaves_out_what_says_nothing(crm_catalog, en):
    where, by_key = (q.AnyOf(of=(ON_WEDNESDAY,) * 2),), (q.Order(by=q.ref("id")),)
    asked = LISTING.model_copy(update={"where": where, "order": by_key})
    card = present(answer(crm_catalog, asked, ROWS, times=(TimeReading(phrase="x", period=WEDNESDAY),)), en, "r1")
    assert list(reading(card)) == ["Period"]
