"""Words that come from the catalog or the data, and not from the grammar."""

import pytest

from core.catalog.model import Rule
from core.compiler import stored
from tests.core.compiler.company import Company


@pytest.mark.parametrize(
    ("addition", "text", "sql"),
    [
        ({"glossary": (("线索", "鱼苗"),)}, "展会来的鱼苗有多少", "SELECT COUNT(*) FROM leads WHERE source = 'expo'"),
        ({"glossary": (("南京", "石头城"),)}, "石头城的客户", "SELECT name FROM customers WHERE city = '南京'"),
        (
            {"rules": (Rule(pattern=r"水位(\d+)", means=r"库存低于\1的产品"),)},
            "水位80",
            "SELECT name FROM products WHERE stock < 80",
        ),
    ],
)
def test_the_catalog_teaches_new_words(demo_company, addition, text, sql):
    assert demo_company.say(text).kind != "answer"
    taught = Company(demo_company.catalog.model_copy(update=addition), demo_company.source)
    taught.check(taught.answer(text), sql)


def test_what_the_catalog_calls_absent_is_refused_by_name(demo_company):
    refusal = demo_company.say("各销售的佣金")
    assert (refusal.kind, refusal.reason.values) == ("unsupported", {"word": "佣金"})


@pytest.mark.parametrize(
    ("table", "name", "text", "field"),
    [
        ("customers", "无锡青禾仪器有限公司", "青禾仪器的联系人", "contact_name"),
        ("employees", "欧阳澜", "欧阳澜的邮箱", "email"),
        ("products", "磐石S900", "磐石S900的库存", "stock"),
    ],
)
def test_a_new_name_is_understood_without_a_restart(demo_company_copy, monkeypatch, table, name, text, field):
    monkeypatch.setattr(stored, "RELOAD_SECONDS", float("-inf"))  # Instead of waiting out the pause between reloads.
    assert demo_company_copy.say(text).kind != "answer"
    demo_company_copy.rows(f"UPDATE {table} SET name = '{name}' WHERE id = 12")
    demo_company_copy.check(demo_company_copy.answer(text), f"SELECT {field} FROM {table} WHERE id = 12")
