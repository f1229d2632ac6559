from contextlib import closing
from datetime import date

import pytest
import sqlalchemy as sa

from core.catalog.against_database import compare
from core.plan import query as q
from core.policy.viewer import system_viewer
from core.sandbox.reads import Reader
from core.sandbox.source import Source
from tests.core.catalog import schemas
from tests.core.catalog.schemas import create, findings

COUNT = q.Aggregate(function="count")


def rows(url, catalog, entity, *values, where=()):
    query = q.Query(entity=entity, columns=tuple(q.Column(value=value) for value in values), where=tuple(where))
    with closing(Source(url)) as source:
        return sorted(Reader(catalog, source, system_viewer(catalog), date(2026, 6, 17)).rows(query, 10_000))


def links(catalog):
    return {
        f"{name}.{key}": (link.to, link.field, "part" if link.part_of else "side" if link.only_when_named else "")
        for name, entity in catalog.entities.items()
        for key, field in entity.fields.items()
        if (link := field.link)
    }


def inferred(url):
    catalog = findings(url).catalog
    with closing(Source(url)) as source:
        assert compare(catalog, source).errors == []
    return catalog


def test_chinese_comments_without_declared_keys(any_database_url):
    catalog = inferred(schemas.garage(any_database_url))
    assert {name: entity.names[0] for name, entity in catalog.entities.items()} == {
        "tb_emp": "员工",
        "tb_car": "车辆",
        "tb_repair": "维修工单",
        "tb_repair_dtl": "维修用料明细",
    }
    assert links(catalog) == {
        "tb_emp.leader_id": ("tb_emp", None, "side"),
        "tb_repair.car_no": ("tb_car", "plate", ""),
        "tb_repair.worker": ("tb_emp", "emp_no", ""),
        "tb_repair.audit_by": ("tb_emp", None, "side"),
        "tb_repair_dtl.main_id": ("tb_repair", None, "part"),
    }
    repair, car, staff = (catalog.entities[name] for name in ("tb_repair", "tb_car", "tb_emp"))
    assert (repair.label, repair.time, repair.amount) == (("bill_no",), "in_date", "total_fee")
    assert repair.fields["state"].codes == {"0": ("待派工",), "1": ("维修中",), "2": ("已完工",)}
    assert [labels[0] for labels in repair.fields["rush"].codes.values()] == ["加急", "不加急"]
    assert (repair.fields["finish_time"].verbs[0], repair.fields["audit_by"].verbs) == ("完工", ("审批",))
    assert car.fields["fuel"].codes == {"1": ("汽油",), "2": ("纯电",)}
    assert car.fields["insure_end"].ahead
    assert car.fields["brand"].linkable and not repair.fields["memo"].linkable
    assert staff.fields["pwd"].secret and "pwd" not in staff.shows
    assert (staff.fields["id_card"].level, car.fields["mobile"].personal) == (3, True)
    counts = {name: rows(any_database_url, catalog, name, COUNT)[0][0] for name in catalog.entities}
    assert counts == {"tb_emp": 4, "tb_car": 11, "tb_repair": 18, "tb_repair_dtl": 36}


def test_values_kept_in_another_type_are_usable(any_database_url):
    url, catalog = any_database_url, findings(schemas.garage(any_database_url)).catalog
    far = q.Compare(left=q.ref("km"), op=">", right=q.Constant(value=9600))
    assert rows(url, catalog, "tb_car", q.ref("km"), where=[far]) == [(10450,), (11400,)]
    first = q.OneOf(of=q.ref("bill_no"), values=("WX0001",))
    shown = map(q.ref, ("total_fee", "in_date", "create_time"))
    assert rows(url, catalog, "tb_repair", *shown, where=[first]) == [("10.50", "2026-02-02", "2026-06-01 01:00:00")]
    next_day = q.During(of=q.ref("create_time"), start=date(2026, 6, 1), end=date(2026, 6, 2))
    assert rows(url, catalog, "tb_repair", q.Bucket(of=q.ref("create_time"), unit="day"), COUNT, where=[next_day]) == [
        ("2026-06-01", 18)
    ]
    february = q.During(of=q.ref("in_date"), start=date(2026, 2, 1), end=date(2026, 3, 1))
    total = q.Aggregate(function="sum", of=q.ref("total_fee"))
    assert rows(url, catalog, "tb_repair", total, where=[february]) == [("147.00",)]


def test_plain_english_without_comments(any_database_url):
    catalog = inferred(schemas.library(any_database_url))
    assert [entity.names[0] for entity in catalog.entities.values()] == ["book", "branch", "loan", "member"]
    loans, members, books = (catalog.entities[name] for name in ("loans", "members", "books"))
    assert links(catalog)["members.referred_by"] == ("members", None, "side")
    assert links(catalog)["loans.book_id"] == ("books", None, "")
    assert loans.fields["status"].codes == {"on_loan": ("on loan",), "returned": ("returned",), "lost": ("lost",)}
    assert (loans.time, members.time) == ("borrowed_at", "joined_on")
    assert (loans.fields["returned_at"].verbs, loans.fields["due_date"].ahead) == (("returned",), True)
    assert (members.label, members.live) == (("first_name", "last_name"), "deleted_at is null")
    assert members.fields["home_branch_id"].names == ("home branch",)
    assert [labels[0] for labels in members.fields["is_student"].codes.values()] == ["student", "not student"]
    assert (books.fields["weight_kg"].unit, books.fields["replacement_cost"].type) == ("kg", "money")
    assert catalog.language == "en" and not catalog.writes


def test_abbreviations_in_camel_case(any_database_url):
    catalog = inferred(schemas.freight(any_database_url))
    assert [entity.names[0] for entity in catalog.entities.values()] == [
        "customer",
        "depot",
        "shipment",
        "shipment line",
    ]
    assert links(catalog) == {
        "tblShpHdr.custId": ("tblCust", None, ""),
        "tblShpHdr.fromDepotId": ("tblDepot", None, ""),
        "tblShpHdr.toDepotId": ("tblDepot", None, ""),
        "tblShpLn.shpId": ("tblShpHdr", None, "part"),
    }
    header = catalog.entities["tblShpHdr"]
    assert (header.time, header.fields["sts"].codes["20"]) == ("shpDt", ("in transit",))
    march = q.During(of=q.ref("shpDt"), start=date(2026, 3, 1), end=date(2026, 4, 1))
    assert rows(any_database_url, catalog, "tblShpHdr", q.ref("shpDt"), where=[march]) == [
        ("2026-03-03",),
        ("2026-03-15",),
    ]


def test_pinyin(any_database_url):
    catalog = inferred(schemas.school(any_database_url))
    names = {
        name: [entity.names[0], *(f.names[0] for f in entity.fields.values())]
        for name, entity in catalog.entities.items()
    }
    assert names == {
        "t_xuesheng": ["学生", "id", "姓名", "性别", "联系电话", "出生日期", "是否删除"],
        "t_jiaofei": ["缴费", "id", "学生", "缴费金额", "缴费日期", "月份", "状态", "备注"],
    }
    assert rows(any_database_url, catalog, "t_xuesheng", COUNT) == [(3,)]
    may = q.During(of=q.ref("yuefen"), start=date(2026, 5, 1), end=date(2026, 6, 1))
    assert rows(any_database_url, catalog, "t_jiaofei", q.ref("id"), where=[may]) == [(4,)]


@pytest.mark.parametrize(
    ("column", "live", "deleted"),
    [
        ("is_deleted BOOLEAN", False, True),
        ("deleted INT", None, 1),
        ("deleted BIGINT", 0, 1718000000),
        ("del_flag CHAR(1)", "N", "Y"),
        ("del_flag INT", 1, 0),
        ("del_flag INT DEFAULT 1", 1, 0),
        ("flag INT -- 逻辑删除 0是 1否", 1, 0),
        ("is_del INT -- 是否删除(1否,2是)", 1, 2),
        ("dr INT", 0, 1),
        ("sc INT -- 0-正常 9-删除", 0, 9),
        ("yn INT", 1, 0),
        ("valid_flag CHAR(1) -- 是否有效", "Y", "N"),
        ("rec_state CHAR(1) -- 记录状态 A正常 D删除", "A", "D"),
        ("active INT -- 1 = live, 0 = soft-deleted", 1, 0),
        ("not_deleted INT", 1, 0),
        ("status VARCHAR(9)", "open", "deleted"),
        ("removed_at DATETIME", None, "2026-01-01 10:00:00"),
        ("delete_time INT", 0, 1718000000),
        ("deleted_at DATETIME", "1970-01-01 00:00:00", "2026-01-01 10:00:00"),
    ],
)
def test_soft_deletes_whichever_way_they_point(sqlite_url, column, live, deleted):
    create(sqlite_url, f"pets\n  id INT PRIMARY KEY\n  {column}", pets=[(1, live), (2, live), (3, live), (4, deleted)])
    assert rows(sqlite_url, findings(sqlite_url).catalog, "pets", q.ref("id")) == [(1,), (2,), (3,)]


@pytest.mark.parametrize(
    "column",
    ["is_active INT", "can_delete INT", "deleted_by INT", "action INT -- 操作类型 0新增 1删除", "valid_days INT"],
)
def test_other_flags_hide_no_rows(sqlite_url, column):
    create(sqlite_url, f"pets\n  id INT PRIMARY KEY\n  {column}", pets=[(1, 0), (2, 1)])
    assert findings(sqlite_url).catalog.entities["pets"].live is None


def test_a_switch_on_most_tables_is_how_that_database_deletes(sqlite_url):
    script = "\n".join(f"{name}\n  id INT PRIMARY KEY\n  is_active INT" for name in ("pets", "vets", "invoices"))
    found = findings(create(sqlite_url, script, invoices=[(1, 1), (2, 1), (3, 0)]))
    assert rows(sqlite_url, found.catalog, "invoices", q.ref("id")) == [(1,), (2,)]
    assert any(doubt.startswith("invoices.is_active: taken as a soft-delete flag") for doubt in found.doubts)


@pytest.mark.parametrize(
    ("column", "stored", "shown"),
    [
        ("status TEXT -- Status: asleep, awake, or at_vet", ["asleep", "awake"], ["asleep", "awake", "at vet"]),
        ("status TEXT -- asleep (since noon), awake (needs a walk)", ["asleep", "awake"], ["asleep", "awake"]),
        ("status INT -- 0=FastAsleep 1=Awake", [0, 1], ["fast asleep", "Awake"]),
        ("neutered TEXT", ["Y", "N"], ["neutered", "not neutered"]),
        ("paid INT -- 是否付款(1是 2否)", [1, 2], ["已付款", "未付款"]),
        ("chip INT -- 是否有芯片", [0, 1], ["有芯片", "无芯片"]),
    ],
)
def test_codes_get_labels_that_people_would_say(sqlite_url, column, stored, shown):
    create(sqlite_url, f"pets\n  id INT PRIMARY KEY\n  {column}", pets=list(enumerate(stored * 2)))
    codes = findings(sqlite_url).catalog.field("pets", (column.split()[0],)).codes
    assert [labels[0] for labels in codes.values()] == shown


def test_a_name_alone_makes_no_link_when_the_values_disagree(sqlite_url):
    script = """
kennels
  id INT PRIMARY KEY
staff
  id INT PRIMARY KEY
customers
  id INT PRIMARY KEY
pets
  id INT PRIMARY KEY
  kennel_id INT
  number_of_staff INT
  handler_id INT
  client_id INT
"""
    few = [(1,), (2,), (3,)]
    create(sqlite_url, script, kennels=few, staff=few, customers=few, pets=[(n, 70 + n % 2, 2, 3, 1) for n in range(9)])
    found = findings(sqlite_url)
    assert links(found.catalog) == {"pets.handler_id": ("staff", None, ""), "pets.client_id": ("customers", None, "")}
    assert any(doubt.startswith("pets.kennel_id: looks like a link") for doubt in found.doubts)


def test_a_big_table_is_sampled_and_still_linked(any_database_url):
    script = "pets\n  id INT PRIMARY KEY\n  status VARCHAR(9)\nwalks\n  id INT PRIMARY KEY\n  pet_id INT"
    pets = [(n, "lost_dog" if n == 2500 else "at_home") for n in range(5000)]
    catalog = findings(
        create(any_database_url, script, pets=pets, walks=[(n, 2400 + n // 2) for n in range(9)])
    ).catalog
    assert links(catalog) == {"walks.pet_id": ("pets", None, "")}
    assert set(catalog.entities["pets"].fields["status"].codes) == {"at_home", "lost_dog"}


def test_postgres_enums_zones_and_schemas(postgres_url):
    with closing(Source(postgres_url)) as source, source.engine.begin() as connection:
        connection.exec_driver_sql("""
            CREATE SCHEMA zoo; CREATE TYPE diet AS ENUM ('plant_eater', 'meat_eater');
            CREATE TABLE zoo.pens (id uuid PRIMARY KEY, name text, plan jsonb, opens time, tags text[]);
            CREATE TABLE animals (id int PRIMARY KEY, diet diet, pen_id uuid, arrived_at timestamptz);
            CREATE VIEW hungry AS SELECT * FROM animals;
            INSERT INTO zoo.pens VALUES (gen_random_uuid(), 'North', '{}', '09:00', '{a}');
            INSERT INTO animals SELECT 1, 'meat_eater', id, now() FROM zoo.pens""")
    catalog = inferred(postgres_url)
    animals, pens = catalog.entities.values()
    assert (pens.table, list(pens.fields)) == ("zoo.pens", ["id", "name", "opens"])
    assert animals.fields["diet"].codes == {"plant_eater": ("plant eater",), "meat_eater": ("meat eater",)}
    assert animals.fields["arrived_at"].zoned
    assert rows(postgres_url, catalog, "animals", q.ref("pen_id", "name")) == [("North",)]
    assert list(findings(postgres_url, "hun*").catalog.entities) == ["hungry"]


def test_a_table_that_the_user_may_not_read_is_left_out(postgres_url):
    url = sa.make_url(schemas.library(postgres_url))
    with closing(Source(postgres_url)) as source, source.engine.begin() as connection:
        connection.exec_driver_sql(f"CREATE ROLE {url.database} LOGIN; GRANT SELECT ON loans, books TO {url.database}")
    found = findings(str(url.set(username=url.database)))
    assert links(found.catalog) == {"loans.book_id": ("books", None, "")}
    assert "Left out, as this user may not read them: branches, members." in found.doubts


def test_mysql_enums_bits_and_zero_dates(mariadb_url):
    script = "pets\n  id INT PRIMARY KEY\n  size ENUM('small','large')\n  deleted BIT(1)\n  photo BLOB\n  seen DATE"
    create(mariadb_url, script, pets=[(1, "small", 0, b"x", "0000-00-00"), (2, "small", 1, b"y", "2026-01-01")])
    catalog = inferred(mariadb_url)
    assert list(catalog.entities["pets"].fields["size"].codes) == ["small", "large"]
    assert rows(mariadb_url, catalog, "pets", q.ref("id")) == [(1,)]
