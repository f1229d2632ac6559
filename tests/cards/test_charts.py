import io
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image, ImageColor

from cards.card import Chart, Series
from cards.charts import COLOURS, draw
from cards.present import present
from core.plan import query as q
from tests.cards.plans import AMOUNT, COUNT, LINE, answer, blocks, query

CITY, MONTH = q.ref("customer_id", "city"), q.Bucket(of=q.ref("sign_date"), unit="month")
AVERAGE = q.Aggregate(function="avg", of=q.ref("amount"))
TEN_CITIES = tuple((f"c{n}", str(n)) for n in range(1, 11))


def chart(kind, categories=("服务器", "網絡設備"), values=(3, 1)):
    return Chart(chart=kind, title="各产品线", categories=categories, series=(Series(name="金额", values=values),))


def charted(words, kind, columns, rows):
    card = present(answer(words.catalog, query("contracts", *columns), rows, chart=kind), words, "r1")
    return next(iter(blocks(card, "chart")), None), [block.text for block in blocks(card, "text")]


def area(png, colour):
    counts = Image.open(io.BytesIO(png)).convert("RGB").getcolors(2**24)
    return sum(count for count, found in counts if found == ImageColor.getrgb(colour))


@pytest.mark.filterwarnings("error")  # A missing glyph is only a warning, and so is a layout that does not fit.
@pytest.mark.parametrize("kind", ["pie", "bar", "line"])
@pytest.mark.parametrize("categories", [("服务器", "網絡設備"), ("$a^{ $", "很长的名字" * 200), ("2026-05", "2026-06")])
def test_any_label_is_drawn(kind, categories):
    assert area(draw(chart(kind, categories)), COLOURS[0]) > 500


def test_slices_are_in_proportion():
    png = draw(chart("pie"))
    assert area(png, COLOURS[0]) / area(png, COLOURS[1]) == pytest.approx(3, rel=0.05)


def test_threads_draw_the_same_pictures():
    charts = [chart(kind, values=(3, None)) for kind in ("pie", "bar", "line")]
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(draw, charts * 2)) == [draw(each) for each in charts] * 2


def test_a_chart_has_labels_and_one_kind_of_figure(zh):
    drawn, _ = charted(zh, "bar", (LINE, AMOUNT, COUNT), (("server", "5.50", 2), ("pc", None, 0)))
    assert (drawn.categories, drawn.series) == (("服务器", "终端"), (Series(name="合同金额合计", values=(5.5, None)),))


def test_a_second_grouping_becomes_series_along_time(en):
    drawn, _ = charted(
        en, "line", (CITY, MONTH, COUNT), (("a", "2026-02", 2), ("a", "2026-01", 1), ("b", "2026-02", 3))
    )
    assert drawn.categories == ("2026-01", "2026-02")
    assert [series.values for series in drawn.series] == [(1, 2), (None, 3)]


def test_small_slices_are_gathered(en):
    drawn, _ = charted(en, "pie", (CITY, AMOUNT), TEN_CITIES)
    assert (drawn.categories[-1], drawn.series[0].values) == ("3 others", (10, 9, 8, 7, 6, 5, 4, 6))


@pytest.mark.parametrize(
    ("kind", "columns", "rows", "becomes", "said"),
    [
        ("pie", (CITY, AMOUNT), (("a", "-1"), ("b", "2")), "bar", "negative"),
        ("pie", (CITY, AVERAGE), TEN_CITIES, "bar", "cannot be added up"),
        ("bar", (CITY, AMOUNT), tuple((f"c{n}", "1") for n in range(40)), "bar", "first 30 of 40"),
        ("bar", (q.ref("id"), CITY), ((1, "a"), (2, "b")), None, "needs a column of names and one of numbers"),
    ],
)
def test_a_chart_that_is_not_as_asked_says_so(en, kind, columns, rows, becomes, said):
    drawn, [remark] = charted(en, kind, columns, rows)
    assert (drawn and drawn.chart) == becomes
    assert said in remark


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("kind", ["bar", "line"])
def test_each_series_has_its_colour(kind):
    two = chart(kind).model_copy(
        update={"series": (Series(name="本期", values=(3, 1)), Series(name="_b", values=(1, 2)))}
    )
    assert min(area(draw(two, titled=False), colour) for colour in COLOURS[:2]) > 500
