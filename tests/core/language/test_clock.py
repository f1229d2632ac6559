from datetime import UTC, date, datetime

import pytest

from core.language.clock import find_clock_times, find_minutes
from core.language.normalise import fold


@pytest.mark.parametrize(
    ("text", "words", "expected"),
    [
        ("明天下午3点开会", "下午3点", "15:00"),
        ("每周一9点", "9点", "09:00?"),
        ("每周一九点半", "九点半", "09:30?"),
        ("周三十点", "十点", "10:00?"),
        ("周五十一点一刻", "十一点一刻", "11:15?"),
        ("3点", "3点", "15:00?"),
        ("下午两点二十分", "下午两点二十分", "14:20"),
        ("上午10点05", "上午10点05", "10:05"),
        ("下午3点8个人", "下午3点", "15:00"),
        ("下午3点30分钟", "下午3点", "15:00"),
        ("下午3点半小时", "下午3点", "15:00"),
        ("中午1点", "中午1点", "13:00"),
        ("凌晨2点", "凌晨2点", "02:00"),
        ("１８：３０", "18:30", "18:30"),
        ("06:30", "06:30", "06:30"),
        ("下午3:30", "下午3:30", "15:30"),
        ("tomorrow 3pm", "3pm", "15:00"),
        ("at 9:15 a.m. sharp", "9:15 a.m.", "09:15"),
        ("12am", "12am", "00:00"),
        ("12 PM", "12 pm", "12:00"),
        ("at 9 on Monday", "9", "09:00?"),
        ("tomorrow afternoon at 4", "afternoon at 4", "16:00"),
        ("half past two", "half past two", "14:30?"),
        ("quarter to 10 in the morning", "quarter to 10 in the morning", "09:45"),
        ("at noon", "noon", "12:00"),
        ("ten o'clock", "ten o'clock", "10:00?"),
    ],
)
def test_a_time_of_day_is_found_and_marked_when_its_half_of_the_day_is_assumed(text, words, expected):
    [span] = find_clock_times(fold(text))
    assert (fold(text)[span.start : span.end], f"{span.time:%H:%M}" + "?" * span.is_assumed) == (words, expected)


@pytest.mark.parametrize("text", ["25点", "13am", "10:75", "上午15点", "三点五万", "2小时", "at 5 stores", "afternoon"])
def test_what_is_no_time_of_day_is_not_found(text):
    assert find_clock_times(text) == []


def test_a_night_may_name_its_day_and_run_into_the_next():
    [span] = find_clock_times("明晚12点")
    assert span.days_ahead == 1
    assert span.on(date(2026, 6, 18), UTC) == datetime(2026, 6, 19, tzinfo=UTC)


@pytest.mark.parametrize(
    ("text", "minutes"),
    [("45分钟", 45), ("半小时", 30), ("一个半小时", 90), ("1小时20分钟", 80), ("a 30-minute", 30), ("2 hours", 120)],
)
def test_a_length_is_counted_in_minutes(text, minutes):
    assert find_minutes(text)[0].minutes == minutes
