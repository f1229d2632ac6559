"""The catalog's rules for what happens with nobody watching: mail, schedules and web forms."""

from datetime import date

import pydantic

from core.catalog.entities import Names, Section
from core.plan.query import Raw


class MailRules(Section):
    per_hour: int = pydantic.Field(default=3, ge=0, le=1000)  # For each sender.
    recipients_per_mail: int = pydantic.Field(default=5, ge=1, le=1000)  # A sending to more counts as several mails.
    domains: Names = ()  # Mail goes only to these and their subdomains. Empty: to any colleague's address.


class ScheduleRules(Section):
    per_person: int = pydantic.Field(default=10, ge=0, le=100)  # Schedules and alerts together.
    default_hour: int = pydantic.Field(default=9, ge=0, le=23)
    alert_minutes: int = pydantic.Field(default=5, ge=1, le=1440)
    holidays: str | None = "CN"  # The country whose public holidays are no working days.
    days_off: tuple[date, ...] = ()
    working_days: tuple[date, ...] = ()


class Intake(Section):
    """A web form whose submissions become rows, through an insert that `entered_by` may make."""

    write: str
    entered_by: str  # A login.
    rename: dict[str, str] = {}  # The form's name for a field, to the catalog's.
    ignore: Names = ()  # Keys that the form sends and the row does not need. Any other unknown key is refused.
    sets: dict[str, Raw] = {}
