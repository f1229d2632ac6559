"""The entries that a security contact should look at."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from core.audit.entry import Entry
from core.errors import Note, note

HIGH_RISK = 3
MANY_ROWS = 1000
MANY_REFUSALS = 5


@dataclass(frozen=True)
class Risk:
    """`what` names entities, fields and counts, but no value: its reader may not have the right to those."""

    at: datetime
    trace_id: str
    actor: str | None
    what: Note


def risks_among(entries: Iterable[Entry]) -> list[Risk]:
    found: dict[tuple[str, str], Risk] = {}
    refusals: Counter[str] = Counter()
    latest_refusal: dict[str, Entry] = {}
    for entry in entries:
        if what := _risk_in(entry.kind, entry.details):
            # Paging through an answer is no new risk.
            found.setdefault(
                (entry.trace_id, what.model_dump_json()), Risk(entry.at, entry.trace_id, entry.actor, what)
            )
        if entry.details.get("outcome") == "denied" or (entry.kind == "message" and entry.actor is None):
            refusals[entry.actor or ""] += 1
            latest_refusal[entry.actor or ""] = entry
    for login, entry in latest_refusal.items():
        if refusals[login] >= MANY_REFUSALS:
            what = note("audit.risk.refusals" if login else "audit.risk.strangers", count=refusals[login])
            found[login, what.key] = Risk(entry.at, entry.trace_id, entry.actor, what)
    return sorted(found.values(), key=lambda risk: risk.at)


def _risk_in(kind: str, details: dict[str, Any]) -> Note | None:
    if kind == "receipt" and details["risk_level"] >= HIGH_RISK:
        approvers = [decision["by"] for decision in details["decisions"] if decision["move"] == "approve"]
        change = {name: details[name] for name in ("entity", "op", "risk_level")}
        return note("audit.risk.change", **change, rows=len(details["keys"]), approvers=approvers)
    if kind == "calls" and details["state"] == "partial" and any(c["state"] == "unknown" for c in details["calls"]):
        return note("audit.risk.unknown", request=details["request"])
    if kind == "calls" and details["risk_level"] >= HIGH_RISK:
        approvers = [decision["by"] for decision in details["decisions"] if decision["move"] == "approve"]
        called = {"action": details["write"], "calls": len(details["calls"]), "risk_level": details["risk_level"]}
        return note("audit.risk.call", **called, approvers=approvers)
    if kind == "request" and details["state"] == "unknown":
        return note("audit.risk.unknown", request=details["request"])
    if kind == "access" and details["state"] in ("once", "timed") and details["move"] != "use":
        return note("audit.risk.grant", to=details["asker"], needs=details["needs"])
    if kind != "reply" or details["outcome"] != "answer":
        return None
    route, _, recipient = details["to"].partition(":")
    entities = list(details["row_rules"])
    if details["level"] == 3:
        return note("audit.risk.l3", entities=entities, rows=details["rows"], recipient=recipient)
    in_a_file = details["because"] == "export" or any(step.get("export") for step in details["plan"]["steps"])
    if details["rows"] >= MANY_ROWS and (in_a_file or route in ("person", "mail")):
        return note("audit.risk.export", entities=entities, rows=details["rows"], recipient=recipient)
    return None
