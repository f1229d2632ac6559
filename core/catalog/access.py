"""The catalog's picture of people: who they are, what each role sees, and which changes exist."""

from typing import Literal

import pydantic

from core.catalog.entities import Formula, Names, Section
from core.plan.query import Raw
from core.plan.steps import Operation


class ListedPerson(Section):
    login: str
    name: str
    email: str | None = None
    manager: str | None = None  # A login.
    department: str | None = None


class People(Section):
    """People are rows of `entity`, whose fields the next five name, and anyone `listed` here."""

    entity: str | None = None
    login: str = "login"
    name: str = "name"
    email: str | None = None
    manager: str | None = None  # A link to the same entity.
    department: str | None = None
    active: Formula | None = None  # Anyone else has left and gets nothing.
    away: Formula | None = None
    nicknames: dict[str, Names] = {}  # By login.
    listed: tuple[ListedPerson, ...] = ()


class Role(Section):
    """A person has every role that fits them, and may do whatever any of those allows."""

    names: Names = ()
    members: Names = ()  # Logins.
    who: Formula | None = None  # Or a condition on the people entity.
    everyone: bool = False
    includes: Names = ()  # Roles whose rows, fields and writes this one also has.
    sees_everything: bool = False
    rows: dict[str, Formula] = {}  # Entity to "all", or to the condition that its rows must meet.
    fields: Names = ()  # The L2 and L3 fields that it may use, as "entity.field".
    masks_personal: bool = False


class Write(Section):
    """One kind of change that may be made. Anything not listed is refused."""

    entity: str
    op: Operation
    # Role to its approvers, in order: "superior", "role:NAME" or "person:LOGIN". An empty list needs none.
    who: dict[str, Names]
    fields: Names = ()  # Fields that a sentence may set to any value.
    sets: dict[str, Raw] = {}  # Fixed values, which `verbs` ask for: "unlock" sets a status.
    verbs: Names = ()
    required: Names = ()  # For an insert.
    # Filled in unless the sentence gives them: a value, or "today", "now" or "me".
    defaults: dict[str, Raw] = {}
    where: Formula | None = None  # Every selected row must meet it.
    approve_when: Literal["always", "selected_by_l3"] = "always"
    risk: Literal[1, 2, 3, 4] | None = None
    instead_of_delete: bool = False  # Offered when deleting or emptying this entity is refused.


class Assignment(Section):
    """A new row of the entity, with `field` empty, goes to someone with an Assign card."""

    field: str
    by: Names = pydantic.Field(min_length=1)  # Who gets the card, as approvers are written; the first that fits.
    eligible: Formula | None = None  # On the people entity; `me` is the person who assigns.
    sets: dict[str, Raw] = {}  # Set along with the assignee.
    ignore_sets: dict[str, Raw] = {}
    # A row that is still as it was assigned after this long is raised again.
    untouched_hours: float | None = pydantic.Field(default=None, gt=0, le=24 * 90)


class ChangeRules(Section):
    """Limits and timings that hold for every write. Approvers are written as in `Write.who`."""

    max_rows: int = pydantic.Field(default=2000, ge=1, le=20_000)
    max_import_rows: int = pydantic.Field(default=20_000, ge=1, le=20_000)  # Of one spreadsheet.
    bulk_rows: int = pydantic.Field(default=2, ge=1)  # From this many rows on, a change waits before it runs.
    bulk_wait_seconds: float = pydantic.Field(default=30, ge=0)
    confirm_minutes: float = pydantic.Field(default=60, gt=0)  # How long a preview can be confirmed.
    remind_hours: float = pydantic.Field(default=8, gt=0)
    escalate_hours: float = pydantic.Field(default=24, gt=0)
    expire_hours: float = pydantic.Field(default=72, gt=0)
    fallback_approvers: Names = ()  # When nobody but the asker fits a step; then the asker's superior.
    reviewers: Names = ("superior",)  # Who checks a risky change whose reading is uncertain.
    receipt_table: str | None = None  # A table of Fenfu's own in the business database; naming it allows it.
    phone_region: str = "CN"  # For phone numbers written without a country code.


class AccessRules(Section):
    """Who may lend a right that someone's roles lack. They are written as in `Write.who`, and tried in order."""

    granted_by: Names = ("superior",)  # Only someone who has the right counts. Empty: nothing can be requested.
    grant_hours: float = pydantic.Field(default=8, gt=0, le=24 * 90)
    expire_hours: float = pydantic.Field(default=24, gt=0, le=24 * 90)  # How long a request waits.
    l3_needs_approval: bool = False  # Even someone whose role has an L3 field needs a superior's word to use it.


class AuditRules(Section):
    keep_days: int = pydantic.Field(default=180, ge=30, le=36_500)
    contact: Names = ()  # Who gets the daily report: "role:NAME" or "person:LOGIN".
    earlier_keys: Names = ()  # The public keys of signing keys that have been replaced.


class ConsoleRules(Section):
    """Who may open the console, each as "role:NAME" or "person:LOGIN"."""

    admins: Names = ("role:admin",)  # The role of an inferred catalog.
    reviewers: Names = ()
    auditors: Names = ()
