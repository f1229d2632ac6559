import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.card import Button, Card, Facts, Grid, Series, Text
from cards.slack.blocks import Drawing
from cards.slack.figures import native_chart
from tests.bots.samples import ANSWER, DAILY, HUGE, MARKUP, OFFER, PIE, REQUEST, TABLE
from tests.fakes.slack_rules import check_message, parts, texts

CUT = "cut short"
TEXT = st.builds(
    lambda text, times: text * times, st.sampled_from(["", " ", "\n", "字", "a &"]), st.sampled_from([1, 30, 1500])
)
GRID = st.builds(
    lambda cell, columns, rows: Grid(headings=(cell,) * columns, rows=((cell,) * columns,) * rows),
    TEXT,
    st.sampled_from([1, 6, 21]),
    st.sampled_from([0, 3, 101]),
)
BLOCK = st.one_of(
    st.builds(Text, text=TEXT, style=st.sampled_from(["plain", "muted", "warning", "code"])),
    st.builds(Facts, items=st.lists(st.tuples(TEXT, TEXT), min_size=1, max_size=12)),
    GRID,
    st.just(PIE),
)


def checked(card, style="native"):
    drawing = Drawing(card, style, CUT, {})
    check_message(drawing.text(), blocks := drawing.blocks())
    return blocks


@pytest.mark.parametrize("card", [ANSWER, REQUEST, OFFER], ids=["answer", "request", "offer"])
@pytest.mark.parametrize("style", ["native", "bare"])
def test_an_ordinary_card_is_valid_and_whole(card, style):
    assert CUT not in texts(checked(card, style))


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(
    st.builds(Card, title=TEXT, status=TEXT, footer=TEXT, blocks=st.lists(BLOCK, max_size=5)),
    st.sampled_from(["native", "bare"]),
)
def test_any_card_is_valid(card, style):
    assert checked(card, style)[0]["type"] == "header"


def test_a_card_that_is_cut_says_so_and_keeps_its_warning_and_buttons():
    card = HUGE.model_copy(update={"selection": OFFER.selection})
    blocks = checked(card)
    assert {CUT, "⚠️ 不能撤销"} <= set(texts(blocks))
    assert sum(part.get("type") == "button" for part in parts(blocks)) == 28


def test_more_blocks_than_a_message_holds_are_cut():
    assert CUT in texts(checked(Card(title="多", blocks=(Text(text="行"),) * 60)))


def test_a_company_of_people_fits_one_menu():
    selection = OFFER.selection.model_copy(update={"options": tuple((f"u{n}", f"同事{n}") for n in range(250))})
    assert "同事249" in texts(checked(OFFER.model_copy(update={"selection": selection})))


def test_text_from_people_and_databases_is_never_markup():
    blocks = (Text(text=MARKUP), Facts(items=((MARKUP, MARKUP),)), Grid(headings=(MARKUP,), rows=((MARKUP,),)))
    card = Card(title=MARKUP, status=MARKUP, blocks=blocks, buttons=(Button(label=MARKUP, verb="v", target="t"),))
    drawing = Drawing(card, "native", CUT, {}, mentions=["U02"])
    assert [part["text"] for part in parts(drawing.blocks()) if part.get("type") == "mrkdwn"] == ["<@U02>"]
    assert drawing.text().startswith("<@U02> &lt;!channel&gt;")
    assert drawing.text().count("<") == 1


def test_rates_are_charted_in_percent():
    chart = PIE.model_copy(update={"chart": "bar", "percent": True, "series": (Series(name="率", values=(0.07, 1)),)})
    [_, drawn, _] = checked(Card(title="率", blocks=(chart, TABLE)))
    assert drawn["title"] == "占比 (%)"
    assert [point["value"] for point in drawn["chart"]["series"][0]["data"]] == [7, 100]


@pytest.mark.parametrize(
    "change",
    [
        DAILY.model_dump(),
        {"series": [{"name": "金额", "values": (1, None)}]},
        {"series": [{"name": "金额", "values": (1, 0)}]},
        {"categories": ("同名", "同名")},
        {"categories": ("长" * 21, "短")},
    ],
)
def test_a_chart_that_slack_would_distort_is_left_to_a_picture(change):
    assert native_chart(PIE.model_validate(PIE.model_dump() | change)) is None
