"""What the log says of each event. It holds what was asked and what was changed, never the rows of an answer."""

from core.approvals.request import Request
from core.catalog.model import Catalog
from core.messages import Click, Instruction
from core.outcomes import (
    Answer,
    CallPreview,
    Explanation,
    Exposure,
    Goal,
    Outcome,
    Preview,
    Question,
    Refusal,
    Remark,
    Scheduling,
    ToolResult,
    Writing,
)
from core.policy.person import Person
from core.sandbox.images import Image

Details = dict[str, object]


def of_sending(sent: Instruction | Click) -> Details:
    """The room's route stays out: it holds URLs that anyone could post to."""
    return {"sender": sent.sender, "room": sent.room.model_dump(exclude={"route"}), "sent_at": sent.sent_at}


def of_outcome(catalog: Catalog, person: Person, outcome: Outcome) -> Details:
    common: Details = {"outcome": outcome.kind, "catalog": catalog.version, "roles": sorted(person.roles)}
    match outcome:
        case Answer():
            table = {"rows": len(outcome.table.rows), "truncated": outcome.table.truncated, "sql": outcome.sql}
            return common | {"plan": outcome.plan, **table, **_policy(catalog, person, outcome.exposure)}
        case Preview():
            change = {"write": outcome.write, "rows": len(outcome.after), "risk_level": outcome.risk_level}
            return common | {"plan": outcome.plan, **change, **_policy(catalog, person, outcome.exposure)}
        case Scheduling():
            return common | {
                "plan": outcome.sample and outcome.sample.plan,
                **_policy(catalog, person, outcome.exposure),
            }
        case CallPreview():
            calls = {"write": outcome.write, "rows": len(outcome.requests), "risk_level": outcome.risk_level}
            return common | {"plan": outcome.plan, **calls, **_policy(catalog, person, outcome.exposure)}
        case ToolResult():
            looked_up = {
                "plan": outcome.asked.plan,
                "sent": outcome.asked.requests[0],
                "rows": len(outcome.extract.rows),
            }
            return common | looked_up | _policy(catalog, person, outcome.exposure)
        case Writing():
            return common | {"skill": outcome.skill, "by": outcome.by, **_policy(catalog, person, outcome.exposure)}
        case Explanation() | Goal():
            return common | _policy(catalog, person, outcome.exposure)
        case Question():
            common["unknown_words"] = outcome.unknown_words
            return common | {"said": outcome.asks.key, **_policy(catalog, person, outcome.exposure)}
        case Refusal():
            common["unknown_words"] = outcome.unknown_words
            return common | {"said": outcome.reason.key, "missing": outcome.missing}
        case Remark():
            return common | {"said": outcome.says.key}


def of_move(before: Request | None, after: Request) -> Details:
    decided = after.decisions[len(before.decisions) :] if before else ()
    return {
        "request": after.id,
        "move": after.last_move if before else "open",
        "state": after.state,
        "asker": after.asker.login,
        "write": after.preview.write,
        "risk_level": after.preview.risk_level,
        "deciders": [person.login for person in after.deciders],
        "reason": decided[-1].reason if decided else None,
        "ending": after.ending and after.ending.key,
        "undoes": after.undoes,
        "replaces": after.replaces,
    }


def of_receipt(catalog: Catalog, done: Request) -> Details:
    """All that is needed to show, with nothing else, who changed what and on whose word."""
    change, effect = done.change_preview.change, done.effect
    assert effect, "a finished request has its effect"

    def without_secrets(image: Image) -> Image:
        fields = {name: catalog.find_field(change.entity, name) for name in image}
        return {name: image[name] for name, field in fields.items() if field and not field.secret}

    return {
        "request": done.id,
        "operation": done.operation,
        "goal": done.preview.plan.goal,
        "catalog": done.preview.plan.catalog_version,
        "write": done.preview.write,
        "risk_level": done.preview.risk_level,
        "entity": change.entity,
        "op": change.op,
        "keys": effect.keys,
        "before": [without_secrets(image) for image in effect.before],
        "after": [without_secrets(image) for image in effect.after],
        "dependants": done.change_preview.dependants,
        "decisions": [{"move": d.move, "by": d.by.login, "at": d.at} for d in done.decisions],
        "undoes": done.undoes,
    }


def of_calls(ended: Request, trail: list[Details]) -> Details:
    """The receipt of a request to a tool, also when only some of its calls were made."""
    return {
        "request": ended.id,
        "operation": ended.operation,
        "state": ended.state,
        "goal": ended.preview.plan.goal,
        "catalog": ended.preview.plan.catalog_version,
        "write": ended.preview.write,
        "risk_level": ended.preview.risk_level,
        "calls": trail,
        "decisions": [{"move": d.move, "by": d.by.login, "at": d.at} for d in ended.decisions],
    }


def _policy(catalog: Catalog, person: Person, exposure: Exposure) -> Details:
    """For each entity, the rule of each role that opens it. A row is visible if any of them holds."""
    roles = {name: role for name, role in catalog.roles.items() if name in person.roles}
    rules = {
        entity: {
            name: "all" if role.sees_everything else role.rows[entity]
            for name, role in roles.items()
            if role.sees_everything or entity in role.rows
        }
        for entity in exposure.entities
    }
    return {"row_rules": rules, "fields": exposure.fields, "masked": exposure.masked, "level": exposure.level}
