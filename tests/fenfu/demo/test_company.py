from datetime import date, datetime, timedelta

import pytest
import sqlalchemy as sa

from core.catalog import formula
from core.errors import FenfuError
from core.plan import query as q
from core.policy.directory import Directory
from core.policy.viewer import system_viewer, viewer_for
from core.sandbox.reads import Reader
from core.sandbox.source import Source
from fenfu.demo import schema
from fenfu.demo.company import fill
from tests.conftest import CRM_TODAY


@pytest.mark.parametrize("today", [date(2027, 1, 1), date(2028, 2, 29), date(2026, 6, 15)])
def test_any_day_has_a_yesterday_to_chart_and_no_future(crm_catalog, sqlite_url, today):
    fill(sqlite_url, today)
    source = Source(sqlite_url)
    rep = viewer_for(crm_catalog, Directory(crm_catalog, source).person("zhangwei"))
    signed = "status = 'signed' and sign_date = today - 1 and customer_id.region = 'EC'"
    lines = q.Query(
        entity="contracts",
        columns=(q.Column(value=q.ref("product_id", "product_line")),),
        where=(formula.condition(crm_catalog, "contracts", signed),),
        distinct=True,
    )
    assert len(Reader(crm_catalog, source, rep, today).rows(lines)) >= 4
    for table in schema.metadata.tables.values():
        for column in table.c:
            if column.type.python_type in (date, datetime) and column.name not in ("due_date", "end_date"):
                assert str(source.read(sa.select(sa.func.max(column)))[0][0]) < str(today + timedelta(1)), column


def test_every_term_and_metric_finds_something(crm_catalog, any_crm_source):
    reader = Reader(crm_catalog, any_crm_source, system_viewer(crm_catalog), CRM_TODAY)
    for word in (*crm_catalog.terms, *crm_catalog.metrics):
        value = formula.expression(crm_catalog, word.entity, getattr(word, "value", "count(*)"))
        where = [formula.condition(crm_catalog, word.entity, word.where)] if word.where else []
        [(figure,)] = reader.rows(q.Query(entity=word.entity, columns=(q.Column(value=value),), where=where))
        assert float(figure) > 0, word.names


def test_a_new_row_gets_the_next_key(any_crm_source):
    with any_crm_source.engine.connect() as connection:  # Never committed.
        last = connection.scalar(sa.select(sa.func.max(schema.leads.c.id)))
        lead = schema.leads.insert().values(name="孟晓", company="某公司", created_at=datetime(2026, 6, 17))
        assert connection.execute(lead).inserted_primary_key == (last + 1,)


def test_a_database_in_use_is_left_alone(crm_url):
    with pytest.raises(FenfuError, match="needs an empty database"):
        fill(crm_url, CRM_TODAY)
