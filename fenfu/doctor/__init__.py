"""Tries each thing that Fenfu depends on. It sends no message and changes no data."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import sqlalchemy as sa

from core.errors import FenfuError
from fenfu.doctor import additions, databases, services
from fenfu.doctor.patient import Caution, Patient
from fenfu.settings import load_settings

# Says what is well, or gives None for a part that is not set up. Raises `FenfuError` or `Caution` with what to do.
Check = Callable[[Patient], str | None]

CHECKS: dict[str, Check] = {
    "Signing key": services.signing,
    "Business database": databases.source,
    "Replica": databases.replica,
    "Catalog": databases.catalog,
    "State database": databases.state,
    "Migrations": databases.migrated,
    "Redis": databases.redis_server,
    "Jobs and cards": databases.waiting,
    "Slack": services.slack,
    "WeCom robot": services.wecom_robot,
    "WeCom app": services.wecom_app,
    "Mail": services.mail,
    "Fonts": services.fonts,
    "Model": additions.model,
    "Tools": additions.tools,
    "Web forms": additions.forms,
    "Photos": additions.photos,
    "Speech": additions.speech,
}


@dataclass(frozen=True)
class Finding:
    part: str
    verdict: Literal["ok", "off", "warning", "failed"]
    says: str


def examine(workspace: Path) -> Iterator[Finding]:
    patient = Patient(workspace, load_settings(workspace))
    for part, check in CHECKS.items():
        try:
            well = check(patient)
        except Caution as caution:
            yield Finding(part, "warning", str(caution))
        except FenfuError as error:
            yield Finding(part, "failed", str(error))
        except sa.exc.DBAPIError as error:
            yield Finding(part, "failed", f"A database refused a query: {str(error.orig).strip()}")
        else:
            yield Finding(part, "ok", well) if well else Finding(part, "off", "Not set up.")
