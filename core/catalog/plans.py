"""The limits on a plan of several steps."""

import pydantic

from core.catalog.entities import Section


class PlanRules(Section):
    time_limit_seconds: int = pydantic.Field(default=600, ge=1)  # Without the time spent waiting on a request.
