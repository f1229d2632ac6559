"""The part of the catalog that one person may see, as text for the model. It holds no row and no row rule."""

from collections.abc import Iterable, Iterator

from core.catalog import formula
from core.catalog.entities import Metric, Names, Term
from core.catalog.model import Catalog, shown_name
from core.plan import query as q
from core.plan.walk import parts
from core.planner.endpoint import estimated_tokens
from core.policy.viewer import Viewer
from core.policy.writes import permit_for
from core.tools.permits import actions_for

MOST_CODES = 40


def is_open(viewer: Viewer, entity: str, name: str) -> bool:
    link = viewer.catalog.entities[entity].fields[name].link
    return viewer.may_use(entity, name) and (not link or viewer.sees(link.to))


def visible_terms(viewer: Viewer) -> Iterator[Term]:
    for term in viewer.catalog.terms:
        if term.where and _can_see(viewer, term.entity, formula.condition(viewer.catalog, term.entity, term.where)):
            yield term


def visible_metrics(viewer: Viewer) -> Iterator[Metric]:
    for metric in viewer.catalog.metrics:
        if all(_can_see(viewer, metric.entity, part) for part in metric_parts(viewer.catalog, metric) if part):
            yield metric


def metric_parts(catalog: Catalog, metric: Metric) -> tuple[q.Expression, q.Condition | None]:
    where = formula.condition(catalog, metric.entity, metric.where) if metric.where else None
    return formula.expression(catalog, metric.entity, metric.value), where


def excerpt(viewer: Viewer, mentioned: Iterable[str], tokens: float) -> str:
    """The entities that the sentence mentions, then their neighbours, then the rest, for as long as there is room."""
    entities = viewer.catalog.entities
    first = [name for name in dict.fromkeys(mentioned) if viewer.sees(name)]
    links = [(name, f.link.to) for name, entity in entities.items() for f in entity.fields.values() if f.link]
    near = [*(to for name, to in links if name in first), *(name for name, to in links if to in first)]
    terms, metrics = list(visible_terms(viewer)), list(visible_metrics(viewer))
    described, left_out = list(_tools(viewer)), []
    tokens -= estimated_tokens("\n".join(described))
    for name in filter(viewer.sees, dict.fromkeys([*first, *near, *entities])):
        text = "\n".join(_entity(viewer, name, terms, metrics)) if tokens > 0 or name in first[:1] else ""
        if text and (estimated_tokens(text) <= tokens or name in first[:1]):
            described.append(text)
            tokens -= estimated_tokens(text)
        else:
            left_out.append(name)
    return "\n".join([*described, *([f"Not described here: {', '.join(left_out[:50])}"] if left_out else [])])


def _can_see(viewer: Viewer, entity: str, node: q.Expression | q.Condition | q.Query) -> bool:
    for part in parts(node):
        if isinstance(part, q.Query) and part is not node and not _can_see(viewer, part.entity, part):
            return False
        for place, name in enumerate(part.path if isinstance(part, q.Ref) else ()):
            if isinstance(part, q.Ref) and not viewer.may_use(viewer.catalog.follow(entity, part.path[:place]), name):
                return False
    return viewer.sees(entity)


def _entity(viewer: Viewer, name: str, terms: list[Term], metrics: list[Metric]) -> Iterator[str]:
    entity = viewer.catalog.entities[name]
    yield f"entity {_called(name, entity.names)}"
    for key, field in entity.fields.items():
        if is_open(viewer, name, key):
            codes = ", ".join(_called(*code) for code in list(field.codes.items())[:MOST_CODES])
            kind = f"link to {field.link.to}" if field.link else f"codes {codes}" if codes else field.type
            yield f"  {_called(key, field.names)}: {kind}{', the usual date' * (key == entity.time)}"
    for term in (term for term in terms if term.entity == name):
        yield f"  term {_called(term.names[0], term.names)}: {term.where}"
    for metric in (metric for metric in metrics if metric.entity == name):
        about = (
            f"{metric.value}{f' where {metric.where}' * bool(metric.where)}{f', by {metric.time}' * bool(metric.time)}"
        )
        yield f"  metric {_called(metric.names[0], metric.names)}: {about}"
    for key, write in viewer.catalog.writes.items():
        if write.entity == name and permit_for(viewer.for_changes or viewer, key):
            free = [field for field in dict.fromkeys((*write.required, *write.fields)) if is_open(viewer, name, field)]
            fixed = [f"{field}={value}" for field, value in write.sets.items() if is_open(viewer, name, field)]
            yield f"  may {_called(write.op, write.verbs)}: {', '.join([*free, *fixed])}".rstrip(": ")


def _tools(viewer: Viewer) -> Iterator[str]:
    for tool, name, action in actions_for(viewer):
        yield f"tool {_called(f'{tool}.{name}', action.names)}{f', for rows of {action.rows}' * bool(action.rows)}"
        for key, parameter in action.parameters.items():
            codes = ", ".join(_called(*code) for code in parameter.codes.items())
            is_optional = parameter.optional or parameter.default is not None
            yield f"  {_called(key, parameter.names)}: {codes or parameter.type}{', optional' * is_optional}"


def _called(key: str, names: Names) -> str:
    shown = dict.fromkeys((shown_name(names, "zh", key), shown_name(names, "en", key)))
    others = [name for name in shown if name.lower() not in (key.lower(), key.replace("_", " "))]
    return f"{key} ({'/'.join(others)})" if others else key
