import pytest
import sqlalchemy as sa
from sqlalchemy.dialects import mysql

from core.errors import Refused
from core.sandbox.structure import Structure
from core.sandbox.values import checked_values
from tests.changes.shop import shop_catalog


@pytest.mark.parametrize(
    ("dialect", "kind", "least", "most"),
    [
        ("sqlite", sa.INTEGER(), -(2**63), 2**63 - 1),
        ("postgresql", sa.INTEGER(), -(2**31), 2**31 - 1),
        ("postgresql", sa.SMALLINT(), -32_768, 32_767),
        ("mysql", mysql.TINYINT(), -128, 127),
        ("mysql", mysql.INTEGER(unsigned=True), 0, 2**32 - 1),
    ],
)
def test_a_whole_number_must_fit_its_column_on_that_database(dialect, kind, least, most):
    table = sa.Table("tokens", sa.MetaData(), sa.Column("id", kind))
    structure = Structure(table, {"id": table.c.id}, dialect)
    for number in (least, most):
        assert checked_values(shop_catalog(), structure, "tokens", {"id": number}) == {"id": number}
    for number in (least - 1, most + 1):
        with pytest.raises(Refused, match=r"change\.value\."):
            checked_values(shop_catalog(), structure, "tokens", {"id": number})
