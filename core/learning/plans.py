"""Comparing plans."""

import json
from typing import Any

from core.plan import query as q
from core.plan.steps import Change, Plan, Read
from core.plan.walk import has_aggregate


def gist(step: q.Query | Change) -> str:
    """Equal for two readings that differ only in the order of their conditions and in what things are called."""
    return json.dumps(_bare(step.model_dump(mode="json")), sort_keys=True)


def only_query(plan: Plan | None) -> q.Query | None:
    """None for a plan that changes or sends anything."""
    steps = plan.steps if plan else ()
    return steps[0].query if len(steps) == 1 and isinstance(steps[0], Read) else None


def intent(query: q.Query) -> str:
    """What is asked about, and in which shape."""
    figures = [has_aggregate(column.value) for column in query.columns]
    shape = "ranking" if query.limit else "figure" if all(figures) else "breakdown" if any(figures) else "list"
    return f"{query.entity} {shape}"


def _bare(node: Any) -> Any:
    if isinstance(node, list):
        return list(map(_bare, node))
    if not isinstance(node, dict):
        return node
    if node.get("kind") == "named":
        return _bare(node["means"])
    bare = {key: value if key == "values" else _bare(value) for key, value in node.items()}
    if isinstance(conditions := bare.get("where"), list):
        parts = (part for each in conditions for part in (each["of"] if each["kind"] == "all" else [each]))
        bare["where"] = sorted({json.dumps(part, sort_keys=True) for part in parts})
    return {key: value for key, value in bare.items() if key not in ("name", "labels")}
