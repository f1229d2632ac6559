import pytest

from core.catalog.introspect.comments import code_list, names_in, tidy, unit_in
from core.catalog.introspect.sqlite_comments import comments_in


@pytest.mark.parametrize(
    ("comment", "stored", "expected"),
    [
        ("房态（0空闲 1入住 2维修）", "0 1", "0=空闲 1=入住 2=维修"),
        ("房态:1-空闲,2-入住", "1 2", "1=空闲 2=入住"),
        ("房态 0->空闲；1->入住", "0", "0=空闲 1=入住"),
        ("房态 10=空闲，20=入住。默认10", "10 20", "10=空闲 20=入住"),
        ("房态0空闲1入住", "0 1", "0=空闲 1=入住"),
        ("房态 1.空闲 2.入住", "1 2", "1=空闲 2=入住"),
        ("房态：1、空闲 2、入住", "1 2", "1=空闲 2=入住"),
        ("房态 [1]空闲 [2]入住", "1 2", "1=空闲 2=入住"),
        ("房态【1：空闲｜2：入住】", "1 2", "1=空闲 2=入住"),
        ("房态，0表示空闲，1表示入住", "0 1", "0=空闲 1=入住"),
        ("房态 1为空闲，2为入住", "1 2", "1=空闲 2=入住"),
        ("房态 -1停用 0空闲 1入住", "0 1", "-1=停用 0=空闲 1=入住"),
        ("房态 空闲(0)、入住(1)", "0 1", "0=空闲 1=入住"),
        ("房态(空闲=0,入住=1)", "0 1", "0=空闲 1=入住"),
        ("房态 空闲-0 入住-1", "0 1", "0=空闲 1=入住"),
        ("房态 0空闲(默认) 1入住", "0 1", "0=空闲 1=入住"),
        ("房态 01-空闲 02-入住", "01 02", "01=空闲 02=入住"),
        ("房态 0,空闲;1,入住", "0 1", "0=空闲 1=入住"),
        ("房态\n0 空闲\n1 入住", "0 1", "0=空闲 1=入住"),
        ("房型（S单人 D双人）", "S D", "S=单人 D=双人"),
        ("房态 FREE-空闲/IN_USE-入住", "FREE IN_USE", "FREE=空闲 IN_USE=入住"),
        ("房态 free(空闲), in_use(入住)", "free in_use", "free=空闲 in_use=入住"),
        ("房态: free空闲 busy入住", "free busy", "free=空闲 busy=入住"),
        ("账龄 1: 30天内 2: 90天内", "1 2", "1=30天内 2=90天内"),
        ("卡种 1-VIP卡 2-A类卡", "1 2", "1=VIP卡 2=A类卡"),
        ("房态 0:空闲 1:入住 2维修", "0 1", "0=空闲 1=入住 2=维修"),
        ("卡种，1VIP卡，2次卡,3app会员", "2", "1=VIP卡 2=次卡 3=app会员"),
        ("房态 0空闲 1入住", "", "0=空闲 1=入住"),
        ("State: 1=vacant, 2=in use", "1 2", "1=vacant 2=in use"),
        ("State (V = Vacant; U = In use)", "V U", "V=Vacant U=In use"),
        ("'V' - vacant, 'U' - in use", "V U", "V=vacant U=in use"),
        ("state: 0 vacant, 1 in use", "0 1", "0=vacant 1=in use"),
        ("State. 1 for vacant or 2 for in use", "1 2", "1=vacant 2=in use"),
        ("State (V vacant, U in use)", "V U", "V=vacant U=in use"),
        ("State: vacant (1), in use (2)", "1 2", "1=vacant 2=in use"),
        ("state 1:vacant|2:check-out due", "1 2", "1=vacant 2=check-out due"),
        ("state - 1) vacant 2) in use", "1 2", "1=vacant 2=in use"),
    ],
)
def test_a_list_of_codes_is_read_in_any_usual_style(comment, stored, expected):
    found = code_list(tidy(comment), stored.split(), whole_numbers=False)
    assert " ".join(f"{code}={label}" for code, label in found.labels.items()) == expected
    assert names_in(tidy(comment)[: found.start]) in (["房态"], ["房型"], ["账龄"], ["卡种"], ["state"], [])


@pytest.mark.parametrize(
    ("comment", "stored"),
    [
        ("评分 1-5", "1 2 3 4 5"),
        ("评分(1到5分)", "1 2"),
        ("Rating, 1 to 5", "1 5"),
        ("满意度 1很差 5很好", "1 2 3 4 5"),
        ("限购件数，0表示不限", "0 2 5"),
        ("近30天点击", "0 30"),
        ("Address line 2", "a b"),
        ("Currency: ISO code", ""),
        ("房态 0空闲 1入住", "7 8"),
    ],
)
def test_numbers_in_a_comment_are_not_always_codes(comment, stored):
    assert code_list(tidy(comment), stored.split(), whole_numbers=False) is None


@pytest.mark.parametrize(
    ("comment", "names", "unit"),
    [
        ("押金（元）", ["押金"], "元"),
        ("年产值(单位:万元)", ["年产值"], "万元"),
        ("净重/kg", ["净重"], "kg"),
        ("时长，单位为分钟", ["时长"], "分钟"),
        ("房号 Room number", ["房号", "room number"], None),
        ("房间 ID，关联房间表", ["房间ID"], None),
        ("客人的手机号", ["客人手机号"], None),
        ("in cents", [], "cents"),
        ("USD", [], "USD"),
        ("Optional", [], None),
        ("Nightly rate in EUR", ["nightly rate"], "EUR"),
        ("The day on which the guest arrives", [], None),
        ("Guest's surname.", ["guest surname"], None),
    ],
)
def test_a_comment_gives_a_name_and_a_unit(comment, names, unit):
    assert (names_in(tidy(comment)), unit_in(tidy(comment))) == (names, unit)


@pytest.mark.parametrize(
    "statement",
    [
        "CREATE TABLE r ( -- rooms\n a INT, -- first, (of two)\n b DECIMAL(8,2) DEFAULT '--' -- second\n)",
        "CREATE TABLE r (\r\n -- rooms\r\n a INT, -- first, (of two)\r\n b INT -- second\r\n)",
        'CREATE TABLE r /* rooms */ ("a" INT /* first, (of two) */, [b] INT /* second */, PRIMARY KEY (a))',
        "CREATE TABLE r -- rooms\n(\n -- first, (of two)\n A INT,\n /* second\n */\n `b` INT\n)",
        "CREATE TABLE r (\n -- rooms\n -- first, (of two)\n a INT,\n -- second\n b INT\n)",
        "CREATE TABLE r ( -- rooms\n a INT -- first, (of two)\n , b INT -- second\n)",
    ],
)
def test_sqlite_comments_go_to_the_right_column(statement):
    table, columns = comments_in(statement)
    assert (table, columns["a"], columns["b"]) == ("rooms", "first, (of two)", "second")
