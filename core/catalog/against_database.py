"""Whether a catalog fits its database."""

import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date

import sqlalchemy as sa

from core.catalog import formula
from core.catalog.entities import Entity, Field
from core.catalog.model import Catalog
from core.catalog.value_types import NUMBERS, TIMES
from core.catalog.yaml_file import Place, Problem, unknown
from core.errors import FenfuError, Refused
from core.plan import query as q
from core.policy.sql import SqlBuilder
from core.policy.sql_tables import table_of
from core.policy.sql_values import to_raw
from core.policy.viewer import ALL_ROWS, system_viewer
from core.sandbox.source import Source

LOOKED_AT_ROWS = 20_000


@dataclass
class Fit:
    """Errors make questions fail or answers wrong. Warnings deserve a look."""

    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)


def compare(catalog: Catalog, source: Source) -> Fit:
    fit = Fit()
    with source.engine.connect() as connection, warnings.catch_warnings():
        warnings.simplefilter("ignore", sa.exc.SAWarning)
        inspector = sa.inspect(connection)
        for name, entity in catalog.entities.items():
            fit.errors += _columns(inspector, name, entity)
    if fit.errors:
        return fit
    builder = SqlBuilder(catalog, system_viewer(catalog), source.dialect, date.today(), catalog.calendar)
    for place, query in _queries(catalog):
        try:
            source.read(builder.select(query, trusted=True).where(sa.false()))
        except sa.exc.DBAPIError as error:
            fit.errors.append((place, f"the database refuses it: {str(error.orig).splitlines()[0]}"))
        except (FenfuError, ValueError) as error:
            reason = "a value does not suit its field" if isinstance(error, Refused) else str(error)
            fit.errors.append((place, reason))
    for name in catalog.entities if not fit.errors else ():
        try:
            _check_values(catalog, source, name, fit)
        except Refused:
            fit.warnings.append((("entities", name), "reading its values took too long, so they were not checked"))
    return fit


def _columns(inspector: sa.Inspector, name: str, entity: Entity) -> Iterator[Problem]:
    schema, _, table = (entity.table or name).rpartition(".")
    if not inspector.has_table(table, schema or None):
        yield ("entities", name), unknown("table", table, inspector.get_table_names())
        return
    spelt = str if inspector.dialect.name == "postgresql" else str.lower
    columns = {spelt(column["name"]): column["type"] for column in inspector.get_columns(table, schema or None)}
    for key, declared in entity.fields.items():
        at: Place = ("entities", name, "fields", key)
        kind = columns.get(spelt(declared.column or key))
        if kind is None:
            yield at, unknown("column", declared.column or key, columns)
        elif not declared.stored_as and (mismatch := _mismatch(declared, kind, inspector.dialect.name)):
            yield at, mismatch


def _mismatch(declared: Field, kind: sa.types.TypeEngine[object], dialect: str) -> str | None:
    is_text, is_number = isinstance(kind, sa.String), isinstance(kind, sa.Integer | sa.Numeric | sa.Float)
    if is_text and (declared.type in NUMBERS or (declared.type in TIMES and dialect != "sqlite")):
        return "the column holds text; add `stored_as: text`"
    if dialect != "sqlite" and is_number and declared.type in TIMES:
        return "the column holds numbers; say how with `stored_as`"
    if dialect == "postgresql" and (declared.type == "boolean") != isinstance(kind, sa.Boolean):
        return f"its type is {declared.type}, but the column's is {type(kind).__name__.lower()}"
    if dialect == "postgresql" and isinstance(kind, sa.DateTime) and kind.timezone != declared.zoned:
        return f"the column has {'a' if kind.timezone else 'no'} time zone; write `zoned: {str(kind.timezone).lower()}`"
    return None


def _queries(catalog: Catalog) -> Iterator[tuple[Place, q.Query]]:
    """Each link and formula as a query, for the database to judge."""

    def counted(entity: str, where: str | None) -> q.Query:
        conditions = (formula.condition(catalog, entity, where),) if where else ()
        return q.Query(entity=entity, columns=(q.Column(value=q.Aggregate(function="count")),), where=conditions)

    for name, entity in catalog.entities.items():
        yield ("entities", name, "live"), counted(name, None)
        for key, declared in entity.fields.items():
            if declared.link or declared.stored_as:
                value = q.ref(key, catalog.target_field(declared.link)) if declared.link else q.ref(key)
                yield ("entities", name, "fields", key), q.Query(entity=name, columns=(q.Column(value=value),))
    for index, term in enumerate(catalog.terms):
        yield ("terms", index, "where"), counted(term.entity, term.where)
    for index, metric in enumerate(catalog.metrics):
        column = q.Column(value=formula.expression(catalog, metric.entity, metric.value))
        yield ("metrics", index), counted(metric.entity, metric.where).model_copy(update={"columns": (column,)})
    for name, write in catalog.writes.items():
        yield ("writes", name, "where"), counted(write.entity, write.where)
    for name, role in catalog.roles.items():
        for subject, rule in role.rows.items():
            if rule != ALL_ROWS:
                yield ("roles", name, "rows", subject), counted(subject, rule)


def _check_values(catalog: Catalog, source: Source, name: str, fit: Fit) -> None:
    entity, table = catalog.entities[name], table_of(catalog, name)
    for key, declared in entity.fields.items():
        at: Place = ("entities", name, "fields", key)
        if declared.codes and not declared.secret and declared.type != "boolean" and key not in (entity.live or ""):
            rows = sa.select(sa.type_coerce(table.c[key], sa.types.NullType()).label("code")).limit(LOOKED_AT_ROWS)
            stored = (to_raw(declared.type, row[0]) for row in source.read(sa.select(rows.subquery()).distinct()))
            missing = sorted({str(value).rstrip() for value in stored if value is not None} - {*declared.codes, ""})
            if missing:
                fit.warnings.append(((*at, "codes"), f"these stored values have no label: {', '.join(missing[:10])}"))
        if declared.link:
            target = table_of(catalog, declared.link.to).c[catalog.target_field(declared.link)]
            values = sa.select(target.label("value")).where(target.is_not(None)).limit(LOOKED_AT_ROWS).subquery()
            if source.read(sa.select(values).group_by(values.c.value).having(sa.func.count() > 1).limit(1)):
                fit.errors.append(
                    ((*at, "link"), f"{target.name} repeats in {declared.link.to}, so rows would count twice")
                )
