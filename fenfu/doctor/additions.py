"""Checks of the parts that an installation may do without."""

from core.catalog.model import Catalog
from core.errors import FenfuError
from core.media.models import Extra, missing_extra
from core.store import tool_health
from fenfu.assistant import probe_model
from fenfu.doctor.patient import Caution, Patient


def model(patient: Patient) -> str | None:
    return probe_model(patient.settings)


def tools(patient: Patient) -> str | None:
    """None is called, since a call may change something."""
    catalog = _catalog(patient)
    if unaddressed := sorted(catalog.tools.keys() - patient.settings.tools.keys()):
        raise FenfuError(f"Give FENFU_TOOLS the address of {', '.join(unaddressed)}. See docs/tools.md.")
    if catalog.tools and patient.has_run():
        with patient.state() as connection:
            healths = tool_health.of_all(connection, catalog)
        if down := [f"{health.tool} ({health.cause})" for health in healths if health.down_since]:
            raise Caution(f"Down: {', '.join(down)}. Calls wait until the service, or its address, is mended.")
    return f"Each has an address, and none is known to be down: {', '.join(catalog.tools)}." if catalog.tools else None


def forms(patient: Patient) -> str | None:
    declared, signed = _catalog(patient).intake.keys(), patient.settings.intake_secrets.keys()
    if unknown := sorted(signed - declared):
        raise FenfuError(f"FENFU_INTAKE_SECRETS names {', '.join(unknown)}, which the catalog's `intake` lacks.")
    return f"Open: {', '.join(signed)}." if signed else None


def photos(_: Patient) -> str | None:
    return _installed("ocr")


def speech(_: Patient) -> str | None:
    return _installed("voice")


def _installed(extra: Extra) -> str | None:
    return None if missing_extra(extra) else f"The {extra} extra is installed. `fenfu models` fetches its model."


def _catalog(patient: Patient) -> Catalog:
    try:
        return patient.catalog
    except FenfuError:
        raise Caution("Not checked, since the catalog has mistakes.") from None
