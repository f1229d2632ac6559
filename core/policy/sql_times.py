"""Dates and times in the SQL of each database, as the asker's calendar sees them."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, tzinfo
from typing import Any
from zoneinfo import ZoneInfo

import sqlalchemy as sa

from core.catalog.entities import Field
from core.language.calendar import Calendar
from core.plan.query import Unit
from core.policy.sql_values import on_clock

Sql = sa.ColumnElement[Any]
SECONDS_A_DAY = 86400
FORMATS = {
    "postgresql": {"day": "YYYY-MM-DD", "month": "YYYY-MM", "year": "YYYY"},
    "strftime": {"day": "%Y-%m-%d", "month": "%Y-%m", "year": "%Y"},
}


def fixed(value: str | int) -> Sql:
    """Written into the statement: PostgreSQL cannot tell that two parameters in SELECT and GROUP BY are equal."""
    return sa.literal(value, literal_execute=True)


@dataclass(frozen=True)
class Times:
    """Times stored without a zone are in `stored_zone`, the organisation's."""

    dialect: str
    calendar: Calendar
    stored_zone: str
    today: date

    def start_of(self, day: date, field: Field) -> Sql:
        """The first moment of the asker's day, comparable with the bare column so that its index serves."""
        if field.type != "datetime":
            return self.date(day)
        moment = datetime.combine(day, time(), ZoneInfo(self.calendar.timezone))
        if field.zoned and self.dialect == "postgresql":
            return sa.literal(moment)
        stored = on_clock(moment, self.zone_of(field))
        if self.dialect != "sqlite":
            return sa.literal(stored)
        # SQLite compares text, and a bare date sorts before every spelling of that midnight.
        return sa.literal(str(stored).removesuffix(" 00:00:00"))

    def to_the_second(self, column: Sql, moment: datetime, field: Field) -> tuple[Sql, Sql]:
        """The column and a moment on the asker's clock, made comparable."""
        moment = moment if moment.tzinfo else moment.replace(tzinfo=ZoneInfo(self.calendar.timezone))
        if field.zoned and self.dialect == "postgresql":
            return column, sa.literal(moment)
        stored = on_clock(moment, self.zone_of(field))
        if self.dialect == "sqlite":
            return sa.func.datetime(column), sa.literal(stored.isoformat(" ", "seconds"))
        return column, sa.literal(stored)

    def comparable(self, column: Sql, field: Field) -> Sql:
        shifted = ZoneInfo(self.calendar.timezone) != self.zone_of(field) or field.zoned
        return sa.func.datetime(column) if self.dialect == "sqlite" and field.type == "datetime" and shifted else column

    def date(self, day: date) -> Sql:
        return sa.literal(day.isoformat() if self.dialect == "sqlite" else day)

    def local(self, column: Sql, field: Field) -> Sql:
        """The column on the asker's clock."""
        if field.type != "datetime":
            return column
        if field.zoned and self.dialect == "postgresql":
            return sa.func.timezone(fixed(self.calendar.timezone), column)
        noon = datetime.combine(self.today, time(12))
        apart = noon.replace(tzinfo=self.zone_of(field)) - noon.replace(tzinfo=ZoneInfo(self.calendar.timezone))
        minutes = int(apart.total_seconds() // 60)
        if not minutes:
            return column
        if self.dialect == "sqlite":
            return sa.func.datetime(column, fixed(f"{minutes} minutes"))
        return column + sa.literal_column(f"INTERVAL '{minutes}' MINUTE")

    def day(self, value: Sql) -> Sql:
        return sa.func.date(value)

    def days_between(self, later: Sql, earlier: Sql) -> Sql:
        if self.dialect == "sqlite":
            return sa.func.julianday(later) - sa.func.julianday(earlier)
        if self.dialect == "postgresql":
            seconds: Sql = sa.extract("epoch", sa.cast(later, sa.DateTime) - sa.cast(earlier, sa.DateTime))
        else:
            seconds = sa.func.timestampdiff(sa.text("SECOND"), earlier, later)
        return seconds.op("/")(sa.literal_column(f"{SECONDS_A_DAY}e0"))

    def bucket(self, value: Sql, unit: Unit) -> Sql:
        if unit == "week":
            return self._formatted(self._week_start(value), "day")
        if unit == "quarter":
            quarter = (sa.cast(sa.extract("month", value), sa.Integer) + fixed(2)) // fixed(3)
            return self._formatted(value, "year").concat(fixed("-Q")).concat(sa.cast(quarter, sa.String))
        return self._formatted(value, unit)

    def _formatted(self, value: Sql, unit: str) -> Sql:
        if self.dialect == "postgresql":
            return sa.func.to_char(value, fixed(FORMATS["postgresql"][unit]), type_=sa.String)
        pattern = fixed(FORMATS["strftime"][unit])
        if self.dialect == "sqlite":
            return sa.func.strftime(pattern, value, type_=sa.String)
        return sa.func.date_format(value, pattern, type_=sa.String)

    def _week_start(self, value: Sql) -> Sql:
        first = 1 if self.calendar.week_start == "monday" else 0
        if self.dialect == "sqlite":
            return sa.func.date(value, fixed("-6 days"), fixed(f"weekday {first}"))
        if self.dialect == "postgresql":
            weekday = sa.cast(sa.extract("dow", value), sa.Integer)
            return sa.func.date(value).op("-")(((weekday + fixed(7 - first)) % fixed(7)).self_group())
        return sa.func.subdate(value, (sa.func.dayofweek(value) + fixed(6 - first)) % fixed(7))

    def zone_of(self, field: Field) -> tzinfo:
        return UTC if field.zoned and self.dialect == "sqlite" else ZoneInfo(self.stored_zone)
