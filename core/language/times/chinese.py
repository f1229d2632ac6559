"""The smallest Chinese time phrases."""

from dataclasses import replace
from typing import Literal

from core.language.numerals import DIGITS_START, HAN_DIGITS, HAN_START, any_of, spelt_digits, whole
from core.language.shifts import Unit, shift
from core.language.times import parts
from core.language.times.meaning import Clock, Frame, Meaning, known, weak
from core.language.times.rules import NOT_AN_AMOUNT, RANGE_MARK, Found, Rules

rules = Rules()

_WEEK = "(?:周|星期|礼拜)"
_WEEKDAY = "([一二三四五六日天]|[1-7](?![0-9]))"
_HAN_NUMBER = "(?:[二三四五]?十[一二三四五六七八九]?|[一二两三四五六七八九])"
# The 一 of 周一 and the 5 of 3.5 do not begin a number, but a month may follow a year's digits with no gap.
_NUMBER = rf"({DIGITS_START}[0-9]{{1,2}}(?![0-9])|{HAN_START}{_HAN_NUMBER}) ?"
_YEAR = rf"({DIGITS_START}(?:19|2[01])?[0-9]{{2}}|{HAN_START}(?:一九|二[零〇])?[{HAN_DIGITS}]{{2}}) ?"
_UNITS: dict[str, Unit] = {"天": "day", "日": "day", "周": "week", "星期": "week", "礼拜": "week"}
_UNITS |= {"月": "month", "季度": "quarter", "季": "quarter", "年": "year", "年度": "year"}
_DAYS = {"大前天": -3, "前天": -2, "前日": -2, "昨天": -1, "昨日": -1, "昨儿": -1, "昨晚": -1, "今天": 0, "今日": 0}
_DAYS |= {"今儿": 0, "本日": 0, "当天": 0, "当日": 0, "今早": 0, "今晚": 0, "明天": 1, "明日": 1, "明儿": 1}
_DAYS |= {"后天": 2, "后日": 2, "大后天": 3}
_YEARS = {"大前年": -3, "前年": -2, "去年": -1, "旧年": -1, "今年": 0, "明年": 1, "来年": 1, "后年": 2, "大后年": 3}
_RELATIVE = "(上{1,3}|下{1,3}|本|这|当前|当|前(?=一))一?个?"
_THIRDS: dict[str, Literal["early", "middle", "late"]] = {"初": "early", "头": "early", "上": "early", "中": "middle"}
_THIRDS |= {"底": "late", "末": "late", "尾": "late", "下": "late"}


def _offset(word: str) -> int:
    return word.count("下") - word.count("上") - (word == "前")


def _weekday(word: str) -> int:
    return 6 if word in "日天" else whole(word) - 1


@rules(any_of(_DAYS))
def _named_day(found: Found, clock: Clock) -> Meaning:
    return clock.relative("day", _DAYS[found[0]])


@rules(f"({any_of(_YEARS)})(?:度|全年|一整年|一年|整年)?")
def _named_year(found: Found, clock: Clock) -> Meaning:
    return clock.relative("year", _YEARS[found[1]])


@rules("现在|目前|当前|今|此刻")
def _now(found: Found, clock: Clock) -> Meaning:
    return weak(clock.relative("day", 0))


@rules(f"({any_of(_YEARS)})的?(?:(今天|今日|同日)|(?:这个?|本|同)(月|季度?))")
def _this_time_in_another_year(found: Found, clock: Clock) -> Meaning:
    present, _ = clock.resolve(clock.relative("day" if found[2] else _UNITS[found[3]], 0))
    return known(shift(present, _YEARS[found[1]], "year"))


@rules(f"(?<![{HAN_DIGITS}十百半几多个0-9 今去明前本上下])([年月])内")
def _within_the_present(found: Found, clock: Clock) -> Meaning:
    return clock.relative(_UNITS[found[1]], 0)


@rules("全年")
def _all_year(found: Found, clock: Clock) -> Meaning:
    return Meaning("year", lambda year: year, "year", ("year",))


@rules(f"{_RELATIVE}(?:自然)?({_WEEK}|月|季度|季|年度|年)(?:(?<=月)份)?")
def _relative(found: Found, clock: Clock) -> Meaning | None:
    # 前一个月 is as often the thirty days before today as the month before this one.
    if found[1] == "前" and found[2] != "年":
        return None
    return clock.relative(_UNITS[found[2]], _offset(found[1]))


@rules(f"{_RELATIVE}{_WEEK}(?:{_WEEKDAY}|末)")
def _day_of_relative_week(found: Found, clock: Clock) -> Meaning:
    week, _ = clock.resolve(clock.relative("week", _offset(found[1])))
    if clock.calendar.next_week == "calendar":
        week = week.model_copy(update={"basis": "week_start"})
    part = parts.weekday(_weekday(found[2])) if found[2] else parts.weekend()
    return known(part.place(week), part.grain)


@rules(_WEEK + _WEEKDAY)
def _day_of_week(found: Found, clock: Clock) -> Meaning:
    return parts.weekday(_weekday(found[1]))


@rules("(?<=[到至~-])([一二三四五六日])(?![月号日十季年个天周])")
def _last_day_of_weekday_range(found: Found, clock: Clock) -> Meaning | None:
    after_weekday = found.string[max(0, found.start() - 3) : max(0, found.start() - 2)] in ("周", "期", "拜")
    return weak(parts.weekday(_weekday(found[1]))) if after_weekday else None


@rules("周末")
def _weekend(found: Found, clock: Clock) -> Meaning:
    return parts.weekend()


@rules("最近(?:这?一?段时间|一阵子?|这?几天|这?些天)?|近期|近来|近日|近几[天日]|这几天|这些天|这段时间|近段时间|这阵子")
def _recently(found: Found, clock: Clock) -> Meaning:
    return clock.recently()


@rules(f"{_YEAR}年度?")
def _year(found: Found, clock: Clock) -> Meaning | None:
    digits = spelt_digits(found[1])
    meaning = parts.year(clock.full_year(digits))
    if len(digits) == 4 or digits[0] == "0":
        return meaning
    before = found.string[max(0, found.start() - 1) : found.start()]
    after = found.string[found.end() : found.end() + 2]
    # 两三年 and 近10年 are lengths, and so is 30年以上.
    if "两" in found[1] or before in ("近", "去", "来", "满", "过", "续") or after in ("以上", "以下", "以内"):
        return None
    is_near = -10 <= clock.full_year(digits) - clock.today.year <= 3 or digits[0] == "9"
    return meaning if is_near else weak(meaning)


@rules(f"{_YEAR}(?={RANGE_MARK}{_YEAR}年)")
def _year_before_range(found: Found, clock: Clock) -> Meaning:
    return weak(parts.year(clock.full_year(spelt_digits(found[1]))))


@rules(f"(?:{_YEAR}年?|{_RELATIVE}|(今|去|明)年?)?(?:财年|财政年度|会计年度)")
def _fiscal_year(found: Found, clock: Clock) -> Meaning:
    if found[1]:
        return known(clock.fiscal_year(clock.full_year(spelt_digits(found[1]))))
    meaning = clock.relative("fiscal_year", _YEARS[found[3] + "年"] if found[3] else _offset(found[2] or ""))
    return meaning if found[2] or found[3] else weak(meaning)


@rules(f"{_RELATIVE}财季")
def _relative_fiscal_quarter(found: Found, clock: Clock) -> Meaning:
    return known(clock.fiscal_quarter(_offset(found[1])))


@rules(f"(?:第? ?{_NUMBER}|(?<=第){_NUMBER}个|首个?|q([1-4]))(季度|财季|季)")
def _quarter(found: Found, clock: Clock) -> Meaning | None:
    word = found[1] or found[2] or found[3] or "1"
    if word == "两" or found[0][0] == " " or found.string[: found.start()][-1:] in ("上", "下", "这", "近", "前"):
        return None
    return parts.nth(whole(word), "quarter", "fiscal_year" if found[4] == "财季" else "year")


@rules(f"第{_NUMBER}个季度")
def _counted_quarter(found: Found, clock: Clock) -> Meaning:
    return parts.nth(whole(found[1]), "quarter", "year")


@rules(f"{_NUMBER}月份?|元月份?")
def _month(found: Found, clock: Clock) -> Meaning | None:
    if found[1] == "两" or found.string[max(0, found.start() - 1) : found.start()] == "近":
        return None
    return parts.month(whole(found[1] or "1"))


@rules(f"第?{_NUMBER}(?=(?:{RANGE_MARK}|[、和])第?{_NUMBER}(月|季))")
def _number_that_borrows_its_unit(found: Found, clock: Clock) -> Meaning:
    number = whole(found[1])
    meaning = parts.month(number) if found[3] == "月" else parts.nth(number, "quarter", "year")
    return meaning if found.string[found.end()] in "、和" else replace(meaning, weak=True, borrows_unit=True)


@rules(f"{_NUMBER}[日号]")
def _day(found: Found, clock: Clock) -> Meaning | None:
    before = found.string[max(0, found.start() - 1) : found.start()]
    if before in ("近", "第") or found[1] == "两":
        return None
    meaning = parts.day(whole(found[1]))
    # 3号仓库 and 5号线 are things that have numbers.
    names_a_thing = found.string[found.end() : found.end() + 1] in tuple("仓库楼线店机车门厂馆厅房位床柜炉")
    return weak(meaning) if names_a_thing or before == "月" or whole(found[1]) > 31 else meaning


@rules(f"(?<=[月到至])({_HAN_NUMBER})(?![{HAN_DIGITS}共下起般直月年季周号日]){NOT_AN_AMOUNT}|({_HAN_NUMBER})(?=[到至])")
def _bare_day(found: Found, clock: Clock) -> Meaning | None:
    number = whole(found[0])
    inside_a_number = found.string[max(0, found.start() - 1) : found.start()] in tuple("二三十周期拜")
    return None if number > 31 or inside_a_number else weak(parts.day(number))


@rules("([上下前后])半(年|个?月)")
def _half(found: Found, clock: Clock) -> Meaning:
    number = 1 if found[1] in "上前" else 2
    meaning = parts.half(number) if found[2] == "年" else parts.half_month(number)
    return weak(meaning) if found[1] == "前" else meaning


@rules("([上中下])旬")
def _ten_days(found: Found, clock: Clock) -> Meaning:
    return replace(parts.third(_THIRDS[found[1]], "month"), leans="past", closing=False)


@rules("(年|季度|季|月|周(?=初))?([初底末尾]|(?<=[年月])[中头])")
def _beginning_or_end(found: Found, clock: Clock) -> Meaning | None:
    frames: dict[str, Frame] = {"年": "year", "季度": "quarter", "季": "quarter", "月": "month", "周": "week"}
    # 3月中 and 2025年中 often mean no more than "in".
    if found[2] in "中头" and not found[1]:
        return None
    return parts.third(_THIRDS[found[2]], frames.get(found[1]))


@rules(f"第{_NUMBER}个?(周|星期|礼拜|月|天)(?![一二三四五六日])|首个?(周|月|日)")
def _nth(found: Found, clock: Clock) -> Meaning:
    number, unit = whole(found[1] or "1"), _UNITS[found[2] or found[3]]
    if unit != "week":
        return parts.nth(number, unit)
    meaning = parts.nth_week(number, clock.calendar.week_start)
    # Alone, 第二周 is as likely to be of a month as of a year.
    return meaning if number > 5 else weak(meaning)


@rules(f"(?:第{_NUMBER}|最后一)个{_WEEK}{_WEEKDAY}")
def _nth_weekday(found: Found, clock: Clock) -> Meaning:
    return parts.nth_weekday(whole(found[1]) if found[1] else -1, _weekday(found[2]))


@rules(f"(前|头|最后|后){_NUMBER}(个?)(天|{_WEEK}|月|季度)")
def _first_or_last(found: Found, clock: Clock) -> Meaning:
    meaning = parts.edge("last" if "后" in found[1] else "first", whole(found[2]), _UNITS[found[4]])
    # 前三季度 is always counted from the start of the year.
    return replace(meaning, weak=False) if found[1] == "前" and found[4] == "季度" and not found[3] else meaning
