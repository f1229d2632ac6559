"""Columns whose type is not their field's: numbers and dates kept as text, Unix times, money in cents."""

from datetime import datetime, time
from typing import Any
from zoneinfo import ZoneInfo

import sqlalchemy as sa

from core.catalog.entities import Field
from core.policy.sql_times import Sql, Times, fixed

NUMBER = "^ *[-+]?[0-9]+([.][0-9]+)? *$"
DATE = "^[12][0-9]{3}[-/](0?[1-9]|1[0-2])[-/][0-9]"
IN_UTC = "%Y-%m-%d %H:%M:%SZ"
DIGITS = "^[12][0-9]{3}(0[1-9]|1[0-2])[0-3][0-9]$"


def as_declared(column: Sql, field: Field, times: Times) -> Sql:
    """A value that cannot be converted, such as "n/a" or a time of 0, counts as empty."""
    match field.stored_as:
        case None:
            return column
        case "hundredths":
            return column.op("/", precedence=8)(sa.literal_column("100.0"))
        case "unix_seconds" | "unix_milliseconds":
            seconds = sa.func.nullif(column, sa.literal_column("0"))
            in_thousands = field.stored_as == "unix_milliseconds"
            return _moment(seconds.op("/")(sa.literal_column("1000")) if in_thousands else seconds, times)
        case "yyyymmdd" | "yyyymm":
            return _from_digits(column, field, times.dialect)
    text = sa.type_coerce(column, sa.String)
    if field.type in ("date", "datetime"):
        if times.dialect == "sqlite":
            shape = "%Y-%m-%d" if field.type == "date" else IN_UTC if field.zoned else IN_UTC.removesuffix("Z")
            moment = sa.func.strftime(fixed(shape), _replaced(text, "/", "-"))
            return _where(text.op("GLOB")(fixed("[12]???[-/]*")), moment)
        return _where(text.regexp_match(fixed(DATE)), sa.cast(text, sa.Date if field.type == "date" else sa.DateTime))
    if times.dialect == "sqlite":
        number = sa.cast(text, sa.Numeric)
        return _where(sa.and_(text.op("GLOB")(fixed("*[0-9]*")), text.op("NOT GLOB")(fixed("*[^0-9.+ -]*"))), number)
    return _where(text.regexp_match(fixed(NUMBER)), sa.cast(text, sa.Numeric(38, 10)))


def _where(sound: Sql, value: Sql) -> Sql:
    return sa.case((sound, value))


def _replaced(text: Sql, old: str, new: str) -> sa.ColumnElement[Any]:
    return sa.func.replace(text, fixed(old), fixed(new), type_=sa.String)


def _moment(seconds: Sql, times: Times) -> Sql:
    """As each database keeps a zoned time."""
    if times.dialect == "sqlite":
        return sa.func.strftime(fixed(IN_UTC), seconds, fixed("unixepoch"))
    if times.dialect == "postgresql":
        return sa.func.to_timestamp(seconds)
    offset = datetime.combine(times.today, time(12), ZoneInfo(times.stored_zone)).utcoffset()
    epoch = datetime(1970, 1, 1) + offset if offset else datetime(1970, 1, 1)
    return sa.func.timestampadd(sa.text("SECOND"), seconds, sa.func.timestamp(fixed(str(epoch))))


def _from_digits(column: Sql, field: Field, dialect: str) -> Sql:
    digits = _replaced(_replaced(sa.cast(column, sa.String), "-", ""), "/", "")
    if field.stored_as == "yyyymm":
        digits = digits.concat(fixed("01"))
    if dialect != "sqlite":
        return _where(digits.regexp_match(fixed(DIGITS)), sa.cast(digits, sa.Date))
    year, month, day = (sa.func.substr(digits, fixed(start), fixed(size)) for start, size in ((1, 4), (5, 2), (7, 2)))
    return sa.func.date(sa.func.printf(fixed("%s-%s-%s"), year, month, day))
