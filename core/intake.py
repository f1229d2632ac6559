"""From a web form's fields to the row that they ask for."""

from datetime import date

from pydantic import JsonValue

from core.catalog.automation import Intake
from core.catalog.entities import Field
from core.catalog.model import Catalog
from core.errors import FenfuError, Refused, note
from core.frozen import Frozen
from core.language.normalise import fold
from core.language.phones import find_phones
from core.outcomes import Preview
from core.plan.query import Raw
from core.plan.steps import Change, Plan
from core.policy.person import Person
from core.policy.viewer import viewer_for
from core.policy.writes import permit_for
from core.sandbox.preview import preview_change
from core.sandbox.reads import Reader
from core.sandbox.source import Source
from core.sandbox.values import require

OWN_KEY = "submission_id"  # It only tells two submissions with the same fields apart.


class Submission(Frozen):
    form: str
    id: str  # The same for every delivery of it.
    fields: dict[str, JsonValue]


class Rejected(FenfuError):
    """A submission that is not stored. `status` is HTTP's, and `code` is for the sender's program."""

    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status = status
        self.code = code


def change_of(catalog: Catalog, form: Intake, submission: Submission) -> Change:
    """Raises `Refused`. It needs no database."""
    write = catalog.writes[form.write]
    allowed = [name for name in dict.fromkeys((*write.required, *write.fields)) if name not in form.sets]
    values: dict[str, Raw] = {}
    for key, given in submission.fields.items():
        name = form.rename.get(key, key)
        if key == OWN_KEY or key in form.ignore:
            continue
        if name not in allowed:
            raise Refused(note("intake.unknown_key", key=key[:40], known=[*allowed]))
        if isinstance(given, dict | list) or name in values:
            raise Refused(note("intake.not_one_value", key=key))
        if (value := _value(catalog, catalog.entities[write.entity].fields[name], given)) is not None:
            values[name] = value
    values |= form.sets
    require(write.entity, list(write.required), write.defaults | values)
    return Change(entity=write.entity, op="insert", values=values)


def preview_of(catalog: Catalog, source: Source, submission: Submission, person: Person, today: date) -> Preview:
    """With the rights of `person`, and through the form's own write alone."""
    form, viewer = catalog.intake[submission.form], viewer_for(catalog, person)
    change, permit = change_of(catalog, form, submission), permit_for(viewer, form.write)
    if permit is None:
        raise FenfuError(f"{person.login}, who enters the form {submission.form!r}, may not use {form.write!r}.")
    plan = Plan(goal=f"/intake/{submission.form}", catalog_version=catalog.version, steps=(change,))
    return preview_change(Reader(catalog, source, viewer, today, primary=True), plan, change, [permit])


def _value(catalog: Catalog, field: Field, given: Raw) -> Raw:
    """A phone number in its stored form, and a code for its label. The sandbox checks the rest."""
    if given is None or not (text := str(given).strip()):
        return None
    if field.holds == "phone":
        phones = find_phones(folded := fold(text), catalog.changes.phone_region)
        return next((phone.number for phone in phones if (phone.start, phone.end) == (0, len(folded))), text)
    codes = (code for code, labels in field.codes.items() if fold(text) in map(fold, labels))
    return text if text in field.codes else next(codes, text)
