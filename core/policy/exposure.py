"""What the result of a query would reveal to a room."""

from core.catalog.model import Catalog
from core.outcomes import Exposure
from core.plan import query as q
from core.plan.walk import has_aggregate, parts
from core.policy.sql_scope import Usage
from core.policy.viewer import ALL_ROWS, Viewer

REACHES = ("public", "own", "wider")


def exposure_of(query: q.Query, usage: Usage, viewer: Viewer) -> Exposure:
    catalog = viewer.catalog
    levels = (catalog.entities[entity].fields[field].level for entity, field in map(_split, usage.fields))
    guarded = [entity for entity in usage.entities if not _is_public(catalog, entity)]
    own = all(_only_own(viewer.rows[entity]) for entity in guarded) or _asks_for_own(query, viewer)
    return Exposure(
        level=max(levels, default=1),
        reach="public" if not guarded else "own" if own else "wider",
        entities=tuple(usage.entities),
        fields=tuple(usage.fields),
        masked=tuple(usage.masked),
        restricted=any(viewer.rows[entity] is not None for entity in usage.entities),
        totals_only=any(map(has_aggregate, query.columns)) and not _groups_by_record(query, catalog),
    )


def combined(exposures: list[Exposure]) -> Exposure:
    return Exposure.model_validate(
        {
            "level": max(exposure.level for exposure in exposures),
            "reach": max((exposure.reach for exposure in exposures), key=REACHES.index),
            "entities": tuple(dict.fromkeys(name for exposure in exposures for name in exposure.entities)),
            "fields": tuple(dict.fromkeys(name for exposure in exposures for name in exposure.fields)),
            "restricted": any(exposure.restricted for exposure in exposures),
        }
    )


def _split(full_name: str) -> tuple[str, str]:
    entity, _, field = full_name.partition(".")
    return entity, field


def _is_public(catalog: Catalog, entity: str) -> bool:
    common = (role for role in catalog.roles.values() if role.everyone)
    return any(role.sees_everything or role.rows.get(entity) == ALL_ROWS for role in common)


def _only_own(rule: q.Condition | None) -> bool:
    if isinstance(rule, q.AnyOf):
        return all(map(_only_own, rule.of))
    return isinstance(rule, q.Compare) and rule.op == "=" and rule.right in (q.Me(), q.Me(field="login"))


def _asks_for_own(query: q.Query, viewer: Viewer) -> bool:
    """It is narrowed to the asker's records, and no inner query brings in anyone else's."""
    if any(isinstance(part, q.Query) and part is not query for part in parts(query)):
        return False
    catalog = viewer.catalog
    mine = (c for c in query.where if isinstance(c, q.OneOf) and c.values == (viewer.person.key,))
    links = (catalog.field(query.entity, condition.of.path).link for condition in mine)
    return any(link and link.to == catalog.people.entity for link in links)


def _groups_by_record(query: q.Query, catalog: Catalog) -> bool:
    """A total for each guarded record names those records, so it is a list of details after all."""
    for column in query.columns:
        if isinstance(column.value, q.Ref):
            entity = catalog.follow(query.entity, column.value.path[:-1])
            field = catalog.field(query.entity, column.value.path)
            names_rows = column.value.path[-1] in catalog.entities[entity].label or field.holds
            if names_rows and not _is_public(catalog, entity):
                return True
    return False
