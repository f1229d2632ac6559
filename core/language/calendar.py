"""How a person counts time, and the periods that come of it."""

from datetime import date, datetime
from typing import Literal
from zoneinfo import ZoneInfo

from pydantic import Field

from core.frozen import Frozen

Setting = Literal["week_start", "recent_days", "next_week", "fiscal_year_start"]


class Calendar(Frozen):
    """The organisation's settings, or those with a person's preferences laid over them."""

    timezone: str = "Asia/Shanghai"
    week_start: Literal["monday", "sunday"] = "monday"
    recent_days: int = Field(default=7, ge=1, le=366)
    # "Next week" is the next calendar week, or the seven days from tomorrow.
    next_week: Literal["calendar", "rolling"] = "calendar"
    fiscal_year_start: int = Field(default=1, ge=1, le=12)

    def local(self, moment: datetime) -> datetime:
        return moment.astimezone(ZoneInfo(self.timezone))


class Period(Frozen):
    """Whole days, `end` exclusive; None is an open side.

    `unit` is set when it is a whole number of calendar units, and `basis` when a setting decided it.
    """

    start: date | None
    end: date | None
    unit: Literal["day", "week", "month", "quarter", "year"] | None = None
    basis: Setting | None = None
