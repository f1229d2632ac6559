"""The catalog's `learning` section."""

import pydantic

from core.catalog.entities import Names, Section


class LearningRules(Section):
    enabled: bool = True  # False: no history, no marks and no learned words.
    contact: Names = ()  # Who is told, as "role:NAME" or "person:LOGIN". By default the console's admins.
    keep_days: int = pydantic.Field(default=90, ge=7, le=3650)
    agreeing_people: int = pydantic.Field(default=3, ge=2)  # A word that so many taught needs no admin to be shared.
    baseline_share: float = pydantic.Field(default=0.1, ge=0, le=0.9)
    trial_days: int = pydantic.Field(default=7, ge=0, le=90)
