"""The whole catalog."""

import hashlib
import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any, Literal, Self

from core.catalog.access import AccessRules, Assignment, AuditRules, ChangeRules, ConsoleRules, People, Role, Write
from core.catalog.assistant import Identity, Skill
from core.catalog.automation import Intake, MailRules, ScheduleRules
from core.catalog.entities import Entity, Field, Link, Metric, Names, Section, Term
from core.catalog.invoices import InvoiceRules
from core.catalog.plans import PlanRules
from core.catalog.tools import Tool
from core.frozen import Format
from core.language.calendar import Calendar
from core.learning.rules import LearningRules
from core.plan.query import Path

Language = Literal["zh", "en"]
HAN = re.compile("[一-鿿]")


class Rule(Section):
    """Text that matches `pattern` (RE2) is read as `means`, which may use the groups \\1 to \\9."""

    pattern: str
    means: str


class Catalog(Section):
    format: Format = 1
    organisation: str = ""
    language: Language = "zh"  # For messages that answer no sentence.
    calendar: Calendar = Calendar()
    entities: dict[str, Entity]
    terms: tuple[Term, ...] = ()
    metrics: tuple[Metric, ...] = ()
    people: People = People()
    roles: dict[str, Role] = {}
    writes: dict[str, Write] = {}
    changes: ChangeRules = ChangeRules()
    access: AccessRules = AccessRules()
    audit: AuditRules = AuditRules()
    learning: LearningRules = LearningRules()
    console: ConsoleRules = ConsoleRules()
    assignments: dict[str, Assignment] = {}  # By entity.
    plans: PlanRules = PlanRules()
    mail: MailRules = MailRules()
    blocked_words: Names = ()  # No mail and no generated text may hold one.
    schedules: ScheduleRules = ScheduleRules()
    intake: dict[str, Intake] = {}  # By the NAME of /intake/NAME.
    tools: dict[str, Tool] = {}
    invoices: InvoiceRules = InvoiceRules()
    identity: Identity = Identity()
    skills: dict[str, Skill] = {}
    glossary: tuple[Names, ...] = ()  # Groups of words that mean the same.
    rules: tuple[Rule, ...] = ()
    absent: Names = ()  # Things that people ask for and this database does not hold.
    examples: Names = ()  # Sentences to suggest, to those they work for.

    @cached_property
    def version(self) -> str:
        return hashlib.sha256(self.model_dump_json(exclude_defaults=True).encode()).hexdigest()[:12]

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        copy = super().model_copy(update=update, deep=deep)
        vars(copy).pop("version", None)  # pydantic copies what is cached.
        return copy

    def follow(self, entity: str, links: Path) -> str:
        """The entity at the end of a chain of link fields."""
        for name in links:
            link = self.entities[entity].fields[name].link
            if link is None:
                raise KeyError(name)
            entity = link.to
        return entity

    def field(self, entity: str, path: Path) -> Field:
        return self.entities[self.follow(entity, path[:-1])].fields[path[-1]]

    def find_field(self, entity: str, name: str) -> Field | None:
        return self.entities[entity].fields.get(name) if entity in self.entities else None

    def target_field(self, link: Link) -> str:
        return link.field or self.entities[link.to].key[0]


def is_chinese(text: str) -> bool:
    return not text.isascii() and HAN.search(text) is not None


def shown_name(names: Names, language: Language, fallback: str) -> str:
    """The first name in that language, else the first of all."""
    fitting = (name for name in names if is_chinese(name) == (language == "zh"))
    return next(fitting, names[0] if names else fallback)
