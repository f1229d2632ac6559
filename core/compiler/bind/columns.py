"""The columns that stand for a record or a field."""

from functools import lru_cache

from core.compiler.bind.measures import plain
from core.compiler.bind.state import Binding
from core.compiler.phrase import Phrase
from core.compiler.routes import Route, links
from core.compiler.senses import Sense
from core.plan import query as q
from core.plan.walk import through

MOST_SHOWN = 7


@lru_cache(maxsize=10_000)
def _column(path: q.Path, hidden: bool = False) -> q.Column:
    return q.Column(value=q.ref(*path), hidden=hidden)


def label_columns(binding: Binding, route: Route) -> list[q.Column]:
    """A record's name, with its key hidden beside it so that namesakes stay apart."""
    entity = binding.entity_at(route)
    declared, viewer = binding.schema.entities[entity], binding.setting.viewer
    identity = binding.identity(route)
    names = [name for name in declared.label if viewer.may_use(entity, name) or not viewer.sees(entity)]
    columns = [_column((*links(route), name)) for name in names]
    if identity is None:
        keys = [_column((name,), hidden=bool(columns)) for name in declared.key]
        return list(dict.fromkeys([*columns, *keys]))
    if identity.path in [(*links(route), name) for name in names]:
        return columns
    return [*columns, _column(identity.path, hidden=bool(columns))]


def columns_for(binding: Binding, phrase: Phrase) -> list[q.Column]:
    if phrase.kind == "noun":
        return label_columns(binding, binding.reach(phrase))
    value = plain(phrase.meant)
    if isinstance(value, q.Aggregate) and value.of:
        value = value.of
    return [q.Column(value=through(links(phrase.route), value))]


def usual_columns(binding: Binding, route: Route) -> list[q.Column]:
    """What a list shows when the sentence names no field: whatever of it this person may see."""
    entity = binding.entity_at(route)
    declared, viewer = binding.schema.entities[entity], binding.setting.viewer
    columns = []
    for name in declared.shows or [name for name in declared.fields if name not in declared.key][:MOST_SHOWN]:
        link = declared.fields[name].link
        if not viewer.may_use(entity, name) or (link and not viewer.sees(link.to)):
            continue
        if link:
            shown = label_columns(binding, (*route, binding.schema.routes.up(entity, name)))
            columns += [column for column in shown if not column.hidden]
        else:
            columns.append(_column((*links(route), name)))
    return columns


def distinct(columns: list[q.Column]) -> tuple[q.Column, ...]:
    """Each value once; shown if any mention of it is."""
    shown = {column.value for column in columns if not column.hidden}
    kept: dict[tuple[q.Expression, str], q.Column] = {}
    for column in columns:
        is_shown_elsewhere = column.hidden and column.value in shown
        kept.setdefault(
            (column.value, column.role), column.model_copy(update={"hidden": False}) if is_shown_elsewhere else column
        )
    return tuple(kept.values())


def members(binding: Binding, query: q.Query, subject: Phrase | None) -> Sense | None:
    """The records in the answer, as a word that another sentence can use."""
    if subject is not None and subject.sense is None:
        return None
    if subject is None or subject.kind == "noun":
        route = binding.reach(subject) if subject else ()
        entity, value = binding.entity_at(route), binding.identity(route)
        field = (
            binding.schema.catalog.target_field(binding.schema.routes.link(route[-1]))
            if route
            else binding.schema.key(entity)
        )
    else:
        entity, field = subject.meant.entity, subject.meant.field
        value = q.ref(*links(subject.route), field or "")
    if value is None or field is None:
        return None
    changes = {
        "columns": (_column(value.path),),
        "beside": (),
        "distinct": False,
        "order": query.order if query.limit else (),
    }
    where = q.Among(of=q.ref(field), query=query.model_copy(update=changes))
    is_field = subject is not None and subject.kind != "noun"
    return Sense("field" if is_field else "noun", entity, field if is_field else None, name="", where=where)
