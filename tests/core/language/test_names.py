import pytest

from core.language.names import romanised, short_forms, similar, sound


@pytest.mark.parametrize(
    ("name", "some"),
    [
        ("宁波市青禾科技有限公司", {"青禾", "青禾科技", "宁波市青禾"}),
        ("澄芯（上海）半导体股份有限公司", {"澄芯", "澄芯半导体"}),
        ("北京青禾软件有限公司上海分公司", {"青禾", "青禾软件"}),
        ("Acme Trading Co., Ltd.", {"acme", "acme trading"}),
        ("XR-20 温控器", {"xr-20", "xr20"}),
    ],
)
def test_short_forms(name, some):
    assert some <= short_forms(name)


def test_a_place_or_trade_alone_is_no_short_form():
    assert short_forms("重庆银行股份有限公司") == {"重庆银行"}
    assert short_forms("上海电气集团") == {"上海电气"}
    assert short_forms("Cola 500ml") == short_forms("张伟") == set()


def test_names_in_pinyin():
    assert romanised("张伟") == {"zhang wei", "zhangwei", "wei zhang"}
    assert "zeng xiaoming" in romanised("曾小明")
    assert "ouyang na" in romanised("欧阳娜")
    assert {"lv fang", "lu fang", "lyu fang"} <= romanised("吕芳")
    assert romanised("Ann Lee") == set()


def test_homophones_sound_the_same():
    assert sound("章玮") == sound("张伟") != sound("张磊")
    assert sound("刘林") == sound("牛玲")


def test_suggestions_put_homophones_first_and_leave_out_strangers():
    assert similar("轻禾科技", ["红山科技", "丰禾科技", "青禾科技"]) == ["青禾科技", "丰禾科技"]
    assert similar("章伟", ["张磊", "王伟", "张伟"]) == ["张伟"]
    assert similar("增明", ["曾明"]) == ["曾明"]
    assert similar("suplier", ["Supplier", "simpler"]) == ["Supplier"]
    assert similar("cat", ["car"]) == []
    assert similar("itemx", ["item1", "item2", "item3"], limit=2) == ["item1", "item2"]
