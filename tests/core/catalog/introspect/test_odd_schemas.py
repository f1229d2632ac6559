"""Whatever a database holds, init writes a catalog that loads and fits it."""

import random
from contextlib import closing

import pytest
import sqlalchemy as sa

from core.catalog.against_database import compare
from core.catalog.files import load_catalog
from core.catalog.introspect import infer_catalog
from core.catalog.writing import write_catalog
from core.sandbox.source import Source

TABLES = ["order", "order_items", "t_", "Users", "表", "sys_dict", "select", "a b", "2024", "pets", "null", "_"]
COLUMNS = [
    *("id", "name", "status", "del_flag", "deleted", "deleted at", "is_valid", "order_id", "user_id", "pet_id", "pid"),
    *("date", "create_time", "amount", "qty", "type", "value", "label", "me", "today", "a.b", "100%", "<<", "no", "#"),
    *("是否", "是否删除", "金额，含税", "日期", "true", "password", "is_", "it's", "x_cents", "parent_id", "gender"),
]
COMMENTS = [
    "",
    "",
    "",
    "状态 0正常 1删除",
    "是否 Y是 N否",
    "(",
    "金额(分)",
    "1:a, 2:b",
    "a: b: c",
    "主键",
    "表",
    "x=y z=w",
]
VALUES = {
    sa.Integer: [[0, 1], [1, 2, 3], [-1, 0], [20260101, 0], [1780000000]],
    sa.Float: [[0.5, 1.0], [1.0, 2.0], [0.0, 1.0]],
    sa.Boolean: [[True, False]],
    sa.Text: [
        *(["Y", "N"], ["0", "1"], ["1.5", "2", ""], ["2026-01-01", ""], ["2026/01/02 10:00"], ["2026-05"]),
        *(
            ["已付，待发", "已删除"],
            ["deleted", "it's"],
            ["a: b", "~", "null", "#x", "[", "<<"],
            ["x\ny", "x\xa0y", "\x07"],
        ),
    ],
}


def fill(connection, chance):
    for name in chance.sample(TABLES, 4):
        kinds = {column: chance.choice([*VALUES, sa.Text, sa.Integer]) for column in chance.sample(COLUMNS, 7)}
        columns = [sa.Column(key, kind, comment=chance.choice(COMMENTS)) for key, kind in kinds.items()]
        keys = [sa.Column("pk", sa.Integer, primary_key=True)] * chance.randint(0, 1)
        table = sa.Table(name, sa.MetaData(), *keys, *columns)
        table.create(connection)
        pools = {key: [*chance.choice(VALUES[kind]), *[None] * chance.randint(0, 1)] for key, kind in kinds.items()}
        for _ in range(chance.choice([0, 1, 6])):
            connection.execute(table.insert().values({key: chance.choice(pool) for key, pool in pools.items()}))


@pytest.mark.parametrize("seed", range(6))
def test_an_odd_schema_gives_a_sound_catalog(any_database_url, tmp_path, seed):
    with closing(Source(any_database_url)) as source:
        with source.engine.begin() as connection:
            fill(connection, random.Random(seed))
        catalog = infer_catalog(source)
        write_catalog(tmp_path / "catalog", catalog)
        assert load_catalog(tmp_path / "catalog") == catalog
        assert compare(catalog, source).errors == []
