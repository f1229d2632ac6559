"""Invoices as PDFs, which need no model, from the message to the row."""

from contextlib import closing
from dataclasses import replace
from decimal import Decimal
from importlib.resources import files

import pytest
import sqlalchemy as sa

from core.catalog.files import parse_catalog, read_files
from core.catalog.yaml_file import FileError
from core.sandbox.source import Source
from tests.core.compiler.company import ACCOUNTANT, ENGINEER, REP
from tests.fixtures_sheets import send, settle
from tests.invoice_making import Bill, pdf_of, picture_of, saved
from tests.workers.rig import Rig

pytestmark = pytest.mark.usefixtures("without_extras")

COLLEAGUE = "lina"
ORDER = "请把发票金额登记到A公司的预付款"
BILL = Bill()
ENGLISH = Bill("english", "inv-77", buyer="A科技有限公司", seller="Northgate Supplies Ltd")


@pytest.fixture
def rig(sqlite_state, crm_url, crm_catalog):
    with closing(Source(crm_url)) as source:
        yield Rig(sqlite_state, source, crm_catalog)


def hand_in(rig, text=ORDER, bill=BILL, who=REP):
    [card] = send(rig, who, text, {"a.pdf": pdf_of(bill)})
    return card


def press(rig, who, card, label):
    [button] = [button for button in card.letter.card.buttons if label in (button.label, button.verb)]
    return [*rig.press(who, button)[1], *settle(rig)]


def options(card):
    return [button.label for button in card.buttons("say")]


def last_to(posted, login):
    return [each for each in posted if each.to.endswith(login)][-1]


def sql(rig, statement):
    with rig.source.engine.begin() as connection:
        result = connection.execute(sa.text(statement))
        return result.all() if result.returns_rows else None


def recorded(rig):
    joined = "prepayments p JOIN customers c ON c.id = p.customer_id"
    return sql(rig, f"SELECT c.name, p.amount, p.invoice_no FROM {joined} WHERE p.invoice_no NOT LIKE 'YF%'")


def configure(rig, **rules):
    catalog = rig.context.catalog
    rig.publish(catalog.model_copy(update={"invoices": catalog.invoices.model_copy(update=rules)}))


def test_the_asker_confirms_then_finance_approves(rig):
    preview = hand_in(rig)
    assert "12,345.00" in preview.text
    assert "票面、大写金额、金额加税额一致" in preview.text
    request = last_to(press(rig, REP, preview, "confirm"), ACCOUNTANT)
    assert BILL.seller in request.text
    assert recorded(rig) == []
    press(rig, ACCOUNTANT, request, "approve")
    assert recorded(rig) == [("A科技有限公司", 12345, BILL.number)]


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("这张票记入预付款", ["A科技有限公司", "12,345.00"]),
        ("发票记到客户A", ["新增预付款"]),
        ("Book this invoice's amount on client A's deposits", ["Add prepayment", "12,345.00"]),
        ("把不含税金额记为A科技的预收款", ["10,924.78", "记的是发票的不含税金额"]),
        ("这是A公司昨天的预付款，帮我录一下", ["收款日期：2026-06-16"]),
        ("发票的12345元记到A公司的预付款", ["12,345.00"]),
    ],
)
def test_ways_to_say_it(rig, text, shown):
    card = hand_in(rig, text)
    assert card.buttons("confirm")
    assert [each for each in shown if each not in card.text] == []


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("这张发票不要记到A公司的预付款", "不要"),
        ("发票的一半记到A公司的预付款", "一半"),
        ("把这张发票记到回款里", "回款"),
        ("发票记到A公司和B公司的预付款", "B公司"),
        ("发票记入预付款，发票号12345678", "12345678"),
    ],
)
def test_no_word_is_passed_over(rig, text, word):
    card = hand_in(rig, text)
    assert f"“{word}”" in card.text
    assert not card.buttons("confirm")


@pytest.mark.parametrize("text", ["", "这张发票多少钱", "这张发票是A公司的预付款吗"])
def test_without_an_order_it_shows_what_it_read_and_what_can_be_done(rig, text):
    card = hand_in(rig, text)
    assert all(part in card.text for part in (BILL.number, "2026-06-15", BILL.seller, "1420.22", "12345.00"))
    assert options(card) == ["记入预付款", "先不记"]
    assert press(rig, REP, card, "记入预付款")[0].buttons("confirm")


def test_the_sentence_may_follow_and_another_question_is_still_answered(rig):
    hand_in(rig, "")
    assert "发票" not in send(rig, REP, "客户的火星指数")[0].text
    assert "12,345.00" in send(rig, REP, "这张发票记入预付款")[0].text


def test_someone_who_may_not_record_it_is_offered_nothing_and_asked_nothing(rig):
    assert options(hand_in(rig, "", who=ENGINEER)) == []
    assert hand_in(rig, "发票记入预付款", replace(BILL, figure="1.00"), ENGINEER).letter.card.tone == "refused"


def test_two_different_parties_are_asked_about_and_the_approver_is_told(rig):
    card = hand_in(rig, "发票记到B公司的预付款")
    assert "发票上的购买方是 A科技有限公司，记入 B公司（B贸易有限公司）？" in card.text
    assert options(card) == ["B贸易有限公司", "A科技有限公司", "先不记"]
    [preview] = press(rig, REP, card, "B贸易有限公司")
    request = last_to(press(rig, REP, preview, "confirm"), ACCOUNTANT)
    assert "购买方是 A科技有限公司，发起人选择记入 B贸易有限公司" in request.text
    press(rig, ACCOUNTANT, request, "approve")
    assert recorded(rig) == [("B贸易有限公司", 12345, BILL.number)]


def test_giving_up_records_nothing(rig):
    [card] = press(rig, REP, hand_in(rig, "发票记到B公司的预付款"), "先不记")
    assert "没有登记" in card.text


def test_the_similarity_setting_decides_whether_a_near_name_is_asked_about(rig):
    near = replace(BILL, buyer="A科技股份有限公司")
    assert "A科技股份有限公司 按 A科技有限公司 登记" in hand_in(rig, bill=near).text
    configure(rig, similarity=0.99)
    assert options(hand_in(rig, bill=near)) == ["A科技有限公司", "先不记"]


def test_a_misheard_name_is_only_suggested(rig):
    card = hand_in(rig, "发票记到星晨科技的预付款", replace(BILL, buyer="上海星辰科技有限公司"))
    assert "“星晨科技”" in card.text
    assert options(card)[0] == "上海星辰科技有限公司"


def test_the_invoice_tells_namesakes_apart(rig):
    sql(rig, "UPDATE customers SET name = '北京星辰科技有限公司' WHERE name = 'B贸易有限公司'")
    card = hand_in(rig, "发票记到星辰科技的预付款", replace(BILL, buyer="北京星辰科技有限公司"))
    assert "客户：北京星辰科技有限公司" in card.text


def test_a_colleagues_customer_is_neither_offered_nor_usable(rig):
    card = hand_in(rig, "发票记入预付款", replace(BILL, buyer="A科技股份有限公司"), COLLEAGUE)
    assert "A科技有限公司" not in card.text
    assert not card.buttons("confirm")
    assert hand_in(rig, who=COLLEAGUE).letter.card.tone == "refused"


def test_a_total_in_doubt_is_asked_about_and_may_be_typed(rig):
    card = hand_in(rig, bill=replace(BILL, figure="92345.00"))
    assert "票面是 92345.00，大写金额是 12345.00" in card.text
    assert options(card) == ["12345.00", "92345.00", "先不记"]
    [preview] = send(rig, REP, "12,300.5元")
    assert "金额：12,300.50" in preview.text
    assert "12300.50 由发起人确定" in last_to(press(rig, REP, preview, "confirm"), ACCOUNTANT).text


def test_another_amount_in_the_sentence_is_asked_about(rig):
    assert options(hand_in(rig, "发票里的5000元记到A公司的预付款")) == ["5000.00", "12345.00", "先不记"]


def test_a_missing_number_may_be_left_empty(rig):
    [preview] = press(rig, REP, hand_in(rig, bill=replace(BILL, number="")), "留空")
    assert preview.buttons("confirm")
    assert "发票号：" not in preview.text


def test_another_currency_is_not_recorded_as_ours(rig):
    card = hand_in(rig, "record this invoice as a prepayment", replace(ENGLISH, sign="£"))
    assert "The invoice is in GBP, and amounts here are in CNY" in card.text
    assert "Amount: 113,000.00" in send(rig, REP, "113000")[0].text


def test_the_catalog_says_which_part_fills_which_field(rig):
    configure(rig, fill={"prepayments": {"customer_id": "seller", "amount": "net", "received_date": "date"}})
    card = hand_in(rig, "发票记入预付款", replace(BILL, seller="B贸易有限公司"))
    assert card.block("facts").items == (("客户", "B贸易有限公司"), ("金额", "10,924.78"), ("收款日期", "2026-06-15"))


def test_one_that_is_waiting_is_flagged_without_telling_whose_it_is(rig):
    first = hand_in(rig)
    number = first.buttons("confirm")[0].target.partition(".")[0]
    assert "可能重复" not in first.text
    assert f"已经提交过（单号 {number}）" in hand_in(rig).text
    theirs = hand_in(rig, "", who=COLLEAGUE)
    assert "同一号码的发票已经提交过。" in theirs.text
    assert number not in theirs.text


def test_one_that_is_in_the_database_is_flagged_to_the_approver_too(rig):
    sql(rig, "UPDATE prepayments SET invoice_no = 'INV-77' WHERE id = (SELECT max(id) FROM prepayments)")
    request = last_to(press(rig, REP, hand_in(rig, bill=ENGLISH), "confirm"), ACCOUNTANT)
    assert any(block.style == "warning" and "可能重复" in block.text for block in request.letter.card.blocks[1:-1])


def test_a_cancelled_or_undone_one_and_another_invoice_are_not_flagged(rig):
    press(rig, REP, hand_in(rig), "cancel")
    again = hand_in(rig, who=ACCOUNTANT)
    assert "可能重复" not in again.text
    done = press(rig, ACCOUNTANT, again, "confirm")[-1]
    assert "已经提交过" not in hand_in(rig, bill=replace(BILL, number="26312000000123456790")).text
    press(rig, ACCOUNTANT, press(rig, ACCOUNTANT, done, "undo")[-1], "confirm")
    assert recorded(rig) == []
    assert "可能重复" not in hand_in(rig, bill=replace(BILL, net=Decimal("5.00"))).text


def test_without_the_extra_a_photo_gets_what_to_install(rig):
    [card] = send(rig, REP, ORDER, {"a.png": saved(picture_of(BILL))})
    assert "pip install '.[ocr]'" in card.text


def test_the_demos_sample_is_read(rig):
    [card] = send(rig, REP, "", {"invoice.pdf": (files("fenfu") / "demo/invoice.pdf").read_bytes()})
    assert "客户：A科技有限公司" in press(rig, REP, card, "记入预付款")[0].text


@pytest.mark.parametrize(
    ("fill", "complaint"),
    [
        ("prepayment: {amount: total}", "prepayments"),
        ("prepayments: {sum: total}", "'sum'"),
        ("prepayments: {amount: gross}", "'total'"),
        ("prepayments: {amount: date}", "needs a field of the type date"),
        ("prepayments: {customer_id: total}", "needs a field of the type money"),
        ("payments: {amount: total}", "no insert under `writes`"),
    ],
)
def test_a_mistake_in_the_catalog_is_named(fill, complaint):
    texts = {
        name: text for name, text in read_files(files("fenfu") / "templates/crm").items() if "/invoices." not in name
    }
    with pytest.raises(FileError) as error:
        parse_catalog(texts | {"mine.yaml": f"invoices:\n  fill:\n    {fill}\n"})
    assert "mine.yaml:3" in str(error.value)
    assert complaint in str(error.value)


def test_a_request_that_takes_anothers_place_keeps_what_was_said_of_the_invoice(rig):
    hand_in(rig, bill=ENGLISH)
    again = hand_in(rig, bill=replace(ENGLISH, net=Decimal("5.00")))
    asked = next(card for card in press(rig, REP, again, "confirm") if card.buttons("approve"))
    catalog = rig.context.catalog
    writes = {f"new_{name}": write for name, write in catalog.writes.items()}
    rig.publish(catalog.model_copy(update={"writes": writes}))
    [successor] = [card for card in press(rig, asked.to, asked, "approve") if card.buttons("confirm")]
    assert "重复" in successor.text
    assert "读自发票" in successor.text


def test_a_total_that_nothing_confirms_is_shown_as_such(rig):
    lines = ("Invoice No: 2026-0077", "Bill To:", "A科技有限公司", "Date: 3 June 2026", "Total 440.00")
    lone = pdf_of(ENGLISH, pieces=[(60, 40 + 34 * row, 20, text) for row, text in enumerate(lines)])
    assert "无法核对" in send(rig, REP, ORDER, {"a.pdf": lone})[0].text
    assert "无法核对" not in hand_in(rig).text


def test_a_sentence_that_does_not_fit_the_file_before_it_waits_for_the_next(rig):
    sheet = {"a.csv": b"name,company\nAnn,Acme"}
    send(rig, REP, "", sheet)
    assert "另一个文件" in send(rig, REP, "把这份发票算作B贸易的预付款")[0].text
    assert options(hand_in(rig, ""))[:2] == ["B贸易有限公司", "A科技有限公司"]
    send(rig, REP, "", sheet)
    send(rig, REP, "把这份发票登记到B贸易的预付款")
    assert send(rig, REP, "", sheet)[0].buttons("confirm")


def test_an_invoice_recorded_by_its_button_is_not_used_for_the_next_sentence(rig):
    press(rig, REP, hand_in(rig, ""), "记入预付款")
    assert "请把文件发过来" in send(rig, REP, "把这份发票登记到B贸易的预付款")[0].text
