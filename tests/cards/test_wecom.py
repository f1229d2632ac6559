import pytest

from cards.card import Button, Card, Facts, Grid, Text
from cards.wecom.markdown import APP, ROBOT, WEBHOOK, pages
from cards.wecom.template import chosen, is_cut_short, sheet_count, template
from tests.bots.samples import ANSWER, APPROVED, HUGE, MARKUP, OFFER, REQUEST
from tests.fakes.wecom_rules import check_template


def test_a_table_is_markdown():
    [page] = pages(ANSWER, ROBOT)
    assert page.content == "**合同金额**\n\n| 区域 | 金额 |\n| :-- | --: |\n| 华东 | 128 |\n| 华北 | 96 |"


@pytest.mark.parametrize("dialect", [ROBOT, WEBHOOK, APP])
def test_text_from_people_and_databases_is_never_markup(dialect):
    blocks = (Text(text=MARKUP), Facts(items=((MARKUP, MARKUP),)), Grid(headings=(MARKUP,), rows=((f"a\n{MARKUP}",),)))
    [page] = pages(Card(title=MARKUP, status=MARKUP, blocks=blocks), dialect)
    assert not set(page.content) & set("<>[]`")
    assert (page.content.count("*"), page.content.count("|")) == (4, 6 if dialect.has_tables else 0)


@pytest.mark.parametrize("dialect", [ROBOT, WEBHOOK, APP])
def test_pages_fit_in_bytes_and_lose_no_row(dialect):
    names = [f"{n:04}{'客户😀' * 10}" for n in range(500)]
    found = pages(
        Card(title="客户", blocks=(Grid(headings=("名称",), rows=tuple((name,) for name in names)),)), dialect
    )
    assert all("名称" in page.content for page in found)
    assert all(len(page.content.encode()) <= dialect.max_bytes for page in (*found, *pages(HUGE, dialect)))
    text = "".join(page.content for page in found)
    assert all(text.count(name) == 1 for name in names)


@pytest.mark.parametrize("card", [REQUEST, APPROVED, OFFER, HUGE], ids=["request", "approved", "offer", "huge"])
def test_every_sheet_is_within_the_documented_limits(card):
    for sheet in range(max(1, sheet_count(card))):
        check_template(drawn := template(card, "ff_1", sheet))
        assert len(drawn["main_title"]["title"]) <= 26


def test_more_people_than_a_dropdown_holds_are_spread_over_sheets():
    logins = [f"u{n}" for n in range(20)]
    selection = OFFER.selection.model_copy(update={"options": tuple((login, login) for login in logins)})
    card = OFFER.model_copy(update={"selection": selection})
    sheets = [template(card, "ff_1", sheet) for sheet in range(sheet_count(card))]
    offered = [chosen(option["id"]) for sheet in sheets for option in sheet["button_selection"]["option_list"]]
    assert list(filter(None, offered)) == logins
    assert (is_cut_short(card), is_cut_short(HUGE)) == (False, True)


def test_long_labels_are_spelt_out_above_numbered_buttons():
    labels = ("本季度各销售的业绩排名，画成柱状图", "欠款")
    card = Card(title="试试", buttons=tuple(Button(label=label, verb="say", target=label[0]) for label in labels))
    assert pages(card, ROBOT)[0].content == f"**试试**\n\n(1) {labels[0]}\n\n(2) 欠款"
    assert [button["text"] for button in template(card, "ff_1")["button_list"]] == ["(1) 本季度各销售的…", "(2) 欠款"]
