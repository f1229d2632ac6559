"""Whatever is typed gets a reply that can be drawn, and every span lies within its text."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.present import present
from cards.words import Words
from core.compiler.grammar import words
from core.language.calendar import Calendar
from core.language.clock import find_clock_times, find_minutes
from core.language.durations import find_durations
from core.language.normalise import fold
from core.language.numbers import find_numbers
from core.language.periods import find_periods
from tests.fuzz.strategies import fuzzing, soup

NOW = datetime(2026, 6, 17, 10, tzinfo=ZoneInfo("Asia/Shanghai"))
TIMES = [
    *[
        "0",
        "1",
        "2",
        "12",
        "13",
        "24",
        "29",
        "31",
        "60",
        "99",
        "0000",
        "2026",
        "9999",
        "99999999999",
        "零",
        "一",
        "两",
        "十",
        "廿",
        "百",
        "万",
        "亿",
        "半",
        "点",
        "分",
        "刻",
        ".",
        ",",
        "-",
        "/",
        ":",
        "~",
        "%",
        "到",
        "至",
    ],
    *[
        "年",
        "月",
        "日",
        "号",
        "周",
        "季度",
        "天",
        "小时",
        "财年",
        "上",
        "下",
        "本",
        "去",
        "明",
        "前",
        "后",
        "最近",
        "以来",
        "之前",
        "第",
        "个",
        "底",
        "初",
        "春节",
        "国庆",
        "工作日",
        "下午",
        "凌晨",
    ],
    *(
        f"{word} "
        for word in [
            "last",
            "next",
            "past",
            "ago",
            "since",
            "q1",
            "fy",
            "h2",
            "feb",
            "week",
            "month",
            "years",
            "days",
            "of",
            "the",
            "pm",
            "noon",
            "half",
            "k",
        ]
    ),
]
BUSINESS = [
    *[
        "客户",
        "合同",
        "金额",
        "华东",
        "张伟",
        "上海星辰",
        "产品线",
        "回款",
        "逾期",
        "上个月",
        "今年",
        "5万",
        "3",
        "前3",
        "的",
        ",",
        "改成",
        "删除",
        "A级",
        "等级",
        "发给",
        "王总",
    ],
    *["如果", "再", "他们", "每天", "9点", "提醒我", "会议", "customers", "amount", "region", "overdue"],
]


@fuzzing(400)
@given(soup(TIMES), st.dates(date(1990, 1, 1), date(2100, 1, 1)))
def test_times_and_numbers(written, today):
    text = fold(written[:500])
    periods = find_periods(text, Calendar(), today)
    others = (span for find in (find_numbers, find_durations, find_clock_times, find_minutes) for span in find(text))
    assert all(0 <= span.start < span.end <= len(text) for span in (*periods, *others))


@fuzzing(60)
@given(
    st.lists(soup([*BUSINESS * 40, *sorted(words())], most=7), min_size=1, max_size=2),
    st.sampled_from(["zhangwei", "wanghaiyan"]),
)
def test_conversations(demo_company, sentences, login):
    interpreter, memory = demo_company.interpreter, None
    for text in sentences:
        turn = interpreter.respond(text, interpreter.directory.person(login), NOW, memory)
        assert present(turn.outcome, Words(interpreter.catalog, turn.language), "").title
        memory = turn.memory


@pytest.mark.parametrize(
    "text",
    [
        "客户" * 500_000,
        "(" * 240 + "合同" + ")" * 240,
        "不是" * 240 + "客户",
        "合同的客户的" * 80,
        "如果有合同，再" * 70,
    ],
    ids=["huge", "brackets", "negations", "chain", "conditions"],
)
def test_an_oversized_or_deeply_nested_sentence_is_declined_or_read_plainly(demo_company, text):
    interpreter = demo_company.interpreter
    outcome = interpreter.respond(text, interpreter.directory.person("wanghaiyan"), NOW).outcome
    assert outcome.kind in ("question", "unsupported") or (text.startswith("(") and not outcome.read.query.where)
