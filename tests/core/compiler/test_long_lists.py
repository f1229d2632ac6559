"""Lists of names that are too long to read again while someone waits."""

import threading

import pytest
import sqlalchemy as sa

from core.compiler import listing, stored
from core.compiler.compile import Compiler
from core.language.names import resembling
from core.sandbox.source import Source

NEW = "无锡青禾仪器有限公司"
COPY = """INSERT INTO customers (id, name, region, city, level, created_at)
SELECT 90000, :name, region, city, level, created_at FROM customers WHERE id = 1"""


@pytest.fixture
def names(crm_catalog, crm_url, monkeypatch):
    for module in (listing, stored):
        monkeypatch.setattr(module, "SHORT_LIST", 100)
    monkeypatch.setattr(listing, "FEW_VALUES", 50)
    source = Source(crm_url)
    yield Compiler(crm_catalog, source).stored
    source.close()


def change(names, sql, **values):
    with names.source.engine.begin() as connection:
        connection.execute(sa.text(sql), values)


def keys(names, text):
    return [key for sense in names.find(text) if sense.entity == "customers" for key in sense.values]


def last_customer(names):
    return names.source.read(sa.text("SELECT id, name FROM customers ORDER BY id DESC"))[0]


def test_the_first_question_has_all_of_it(names):
    names.refresh()
    key, name = last_customer(names)
    assert key > stored.SHORT_LIST
    assert keys(names, name) == [key]
    assert name in names.names_near(name[:2] + name[3:])


def test_a_new_record_is_found_by_its_short_name_without_reading_the_list_again(names):
    names.refresh()
    change(names, COPY, name=NEW)
    assert keys(names, "青禾仪器") == []
    assert names.look_up("青禾")
    assert keys(names, "青禾仪器") == [90000]


def test_a_renamed_record_follows_in_the_background_while_questions_go_on(names, monkeypatch):
    names.refresh()
    key, old = last_customer(names)
    change(names, "UPDATE customers SET name = :name WHERE id = :key", name=NEW, key=key)
    may_read, stream = threading.Event(), names.source.stream
    monkeypatch.setattr(names.source, "stream", lambda *given: may_read.wait(60) and stream(*given))
    names.refresh(float("-inf"))
    assert (keys(names, old), keys(names, "青禾仪器")) == ([key], [])
    may_read.set()
    for thread in (thread for thread in threading.enumerate() if thread.name == "names"):
        thread.join()
    assert (keys(names, old), keys(names, "青禾仪器")) == ([], [key])


def test_past_the_most_that_is_held_a_name_is_looked_up_in_full(names, monkeypatch):
    monkeypatch.setattr(listing, "MOST_NAMES", stored.SHORT_LIST + 1)
    change(names, COPY, name="龥龥仪器有限公司")  # Last by name as well as by key.
    names.refresh()
    assert keys(names, "龥龥仪器有限公司") == []
    assert names.look_up("龥龥仪器有限公司")
    assert keys(names, "龥龥仪器有限公司") == [90000]


def test_it_is_kept_for_a_catalog_that_changes_only_words(names, crm_catalog):
    def edited(**changes):
        customers = crm_catalog.entities["customers"].model_copy(update=changes)
        catalog = crm_catalog.model_copy(update={"entities": crm_catalog.entities | {"customers": customers}})
        return Compiler(catalog, names.source).stored

    names.refresh()
    assert edited(names=(*crm_catalog.entities["customers"].names, "金主")) is names
    assert edited(live="level = 'A'") is not names


@pytest.mark.parametrize(
    ("text", "name"), [("青和仪器", NEW), ("brigthwater", "brightwater ltd"), ("无锡青禾议器有限公司", NEW)]
)
def test_a_misspelt_name_is_found_among_many(text, name):
    lines = "\n".join([*(f"无锡{number}号仪表有限公司" for number in range(2000)), "brightwater ltd", NEW])
    assert resembling(text, lines, 1) == [name]
