from contextlib import closing

import pytest
import sqlalchemy as sa

from core.policy.sql_text import written_out
from core.sandbox.source import Source

THINGS = sa.table("things", sa.column("name", sa.Text))


def test_statements_of_one_shape_each_show_their_own_values():
    dialect = sa.create_engine("postgresql+psycopg://").dialect
    for names, shown in ((["a"], "('a')"), (["it's", "100%"], "('it''s', '100%')")):
        statement = sa.select(THINGS).where(THINGS.c.name.in_(names))
        assert written_out(statement, dialect).endswith(f"WHERE things.name IN {shown}")


def test_a_stream_gives_every_row_and_leaves_the_connection_as_it_was(any_database_url):
    numbers = sa.Table("numbers", sa.MetaData(), sa.Column("n", sa.Integer))
    with sa.create_engine(any_database_url, poolclass=sa.NullPool).begin() as connection:
        numbers.create(connection)
        connection.execute(numbers.insert(), [{"n": n} for n in range(2500)])
    with closing(Source(any_database_url)) as source:
        assert list(source.stream(numbers.select().order_by("n"))) == [(n,) for n in range(2500)]
        with pytest.raises(sa.exc.DBAPIError):
            source.read(numbers.delete())
        assert source.read(sa.select(sa.func.count()).select_from(numbers)) == [(2500,)]
