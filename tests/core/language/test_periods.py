from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.language.calendar import Calendar
from core.language.periods import find_periods

WEDNESDAY = date(2026, 6, 17)

# The first and last day, then the phrases that mean them.
TABLE = """
2026-06-16 2026-06-16 昨儿 | yesterday | 1天前 | last tuesday
2026-06-24 2026-06-24 下周三 | 下个礼拜三 | wednesday next week
2026-06-08 2026-06-10 上周一到周三 | last week from monday to wednesday
2026-06-15 2026-06-19 周一至五 | mon to fri
2026-06-13 2026-06-14 上周末 | last weekend
2026-05-15 2026-05-15 上个月15号 | the 15th of last month | 20260515 | 2026.5.15 | 15/5/2026 | 26年5月15日 | 5/15
2026-06-30 2026-06-30 6月30日 | june 30
2026-05-21 2026-05-31 上月底 | 5月下旬 | the end of last month | late may
2025-03-01 2025-03-31 去年3月份 | march of last year | 2025/3 | 二〇二五年三月 | mar '25
2025-09-01 2025-09-30 9月 | september
2025-06-01 2025-06-30 去年这个月 | same month last year
2026-01-01 2026-03-31 1到3月 | 今年前三个月 | 2026q1 | between jan and mar | 第1季度 | last quarter
2025-07-01 2025-12-31 去年下半年 | the second half of 2025 | 去年3-4季度
2026-01-01 2026-06-30 今年上半年 | h1
2025-01-01 2025-12-31 2025 | 25年 | 2025年全年 | during 2025
2026-03-18 2026-06-17 近三个月 | the past 3 months
2026-03-01 2026-05-31 the last 3 full months
2026-06-11 2026-06-17 最近 | recently | 最近一周 | the past week
2026-06-17 2026-06-30 未来两周 | the next 14 days
2026-01-01 2026-06-17 今年以来 | 年初至今 | ytd | since january | so far this year
2026-05-03 2026-05-10 from may 3 to 10 | 5月3日到10日 | 5月3-10号 | 5.3-5.10 | 3 to 10 may
2025-11-01 2026-02-28 去年11月到2月 | nov to feb 2026 | 11月至2月期间
2024-02-29 2024-02-29 2024年2月29日 | the last day of february 2024
2026-02-15 2026-02-23 春节期间 | during spring festival
2025-10-01 2025-10-08 去年国庆 | 十一假期
2025-10-01 2025-10-01 国庆节当天
2024-12-25 2024-12-25 christmas 2024 | 前年圣诞节
- 2026-02-28 3月以前 | before march | 截至2月底 | until february
- 2026-06-30 月底前 | by the end of this quarter
- 2026-05-17 30天以前 | more than 30 days ago
2026-03-06 - 3月5日之后 | after march 5 | 从3月6号开始 | on or after 6 march
"""
CASES = [
    (phrase, first, last)
    for first, last, phrases in (line.split(" ", 2) for line in TABLE.strip().splitlines())
    for phrase in phrases.split(" | ")
]


def read(text, **settings):
    span = find_periods(text, Calendar(**settings), WEDNESDAY)[0]
    assert (span.start, span.end) == (0, len(text))
    return span


def ends(period):
    return str(period.start or "-"), str(period.end - timedelta(1) if period.end else "-")


def outermost(text):
    spans = find_periods(text, Calendar(), WEDNESDAY)
    return {
        text[span.start : span.end]: ends(span.period)[0]
        for span in spans
        if not any(other != span and other.start <= span.start and span.end <= other.end for other in spans)
    }


@pytest.mark.parametrize(("phrase", "first", "last"), CASES)
def test_a_phrase_is_read_whole(phrase, first, last):
    assert ends(read(phrase).period) == (first, last)


@pytest.mark.parametrize(
    ("phrase", "first", "last"),
    [
        ("9月", "2026-09-01", "2026-09-30"),
        ("q3", "2026-07-01", "2026-09-30"),
        ("30天内", "2026-06-17", "2026-07-16"),
        ("within 30 days", "2026-06-17", "2026-07-16"),
        ("monday", "2026-06-22", "2026-06-22"),
        ("9月底前", "-", "2026-09-30"),
        ("上个月", "2026-05-01", "2026-05-31"),
    ],
)
def test_due_dates_look_ahead(phrase, first, last):
    assert ends(read(phrase).ahead) == (first, last)


@pytest.mark.parametrize(
    ("phrase", "setting", "first", "last"),
    [
        ("本周", {"week_start": "sunday"}, "2026-06-14", "2026-06-20"),
        ("下周日", {"week_start": "sunday"}, "2026-06-21", "2026-06-21"),
        ("next week", {"next_week": "rolling"}, "2026-06-18", "2026-06-24"),
        ("最近", {"recent_days": 3}, "2026-06-15", "2026-06-17"),
        ("本财年", {"fiscal_year_start": 4}, "2026-04-01", "2027-03-31"),
        ("q4 fy25", {"fiscal_year_start": 4}, "2026-01-01", "2026-03-31"),
        ("上财季", {"fiscal_year_start": 2}, "2026-02-01", "2026-04-30"),
    ],
)
def test_a_setting_that_decides_is_named_as_the_basis(phrase, setting, first, last):
    period = read(phrase, **setting).period
    assert (ends(period), period.basis) == ((first, last), *setting)


def test_only_whole_calendar_units_have_a_unit():
    phrases = ["昨天", "上周", "1月到3月", "上季度", "去年", "近三个月"]
    assert [read(phrase).period.unit for phrase in phrases] == ["day", "week", "month", "quarter", "year", None]


@pytest.mark.parametrize(
    "text",
    [
        *(
            "2月30日",
            "2026年2月30日以后",
            "1月1日到2月30日",
            "2026年13月",
            "去年第五季度",
            "february 30, 2026",
            "2026-02-30",
        ),
        *(
            "03/04/2026",
            "ht-2025-03",
            "so2025",
            "2025万",
            "$2025",
            "5-10万",
            "3.5-4.5",
            "3号仓库",
            "工作10年",
            "提前3天",
        ),
        *("may i see them", "most recent", "the last 5 rows", "每月5号", "2025年到2023年"),
    ],
)
def test_impossible_and_unclear_dates_are_not_read_even_in_part(text):
    assert outermost(text) == {}


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("3月10万以上", "3月"),
        ("上个月5个", "上个月"),
        ("今年前十", "今年"),
        ("top 5 last month", "last month"),
        ("top 3 in may", "may"),
        ("those that end in march", "march"),
        ("those that start this month", "this month"),
        ("the first in march", "march"),
    ],
)
def test_neighbouring_words_are_left_alone(text, phrase):
    assert list(outermost(text)) == [phrase]


def test_a_list_shares_the_year_that_is_said_once():
    assert outermost("去年3月、4月和5月") == {"去年3月": "2025-03-01", "4月": "2025-04-01", "5月": "2025-05-01"}
    assert outermost("q1 vs q2 2024") == {"q1": "2024-01-01", "q2 2024": "2024-04-01"}


def test_overlapping_readings_are_all_offered():
    text = "查一下下周"
    assert {text[span.start : span.end] for span in find_periods(text, Calendar(), WEDNESDAY)} == {"下下周", "下周"}


PIECES = "去年 3 31 0 9999 2026 月 日 年 周 到 - 前 后 以来 近 第 季度 底 半 十 一 和 春节"
PIECES += " q1 may last of to since days ago / ."


@settings(derandomize=True, deadline=None, max_examples=500)
@given(
    st.lists(st.sampled_from([*PIECES.split(), " "]), max_size=10).map("".join),
    st.dates(date(2000, 1, 1), date(2090, 1, 1)),
)
def test_any_jumble_gives_spans_inside_the_text_and_periods_that_hold_a_day(text, today):
    for span in find_periods(text, Calendar(), today):
        assert 0 <= span.start < span.end <= len(text)
        for period in (span.period, span.ahead):
            assert (period.start or date.min) < (period.end or date.max)
