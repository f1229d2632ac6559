"""Cards and settings for the adapters' tests."""

import itertools
import json

from bots.channel import Envelope
from cards.card import Button, Card, Chart, Facts, File, Grid, Selection, Series, Text
from fenfu.settings import Settings

PNG = b"\x89PNG"
TABLE = Grid(headings=("区域", "金额"), rows=(("华东", "128"), ("华北", "96")), numeric_columns=(1,))
PIE = Chart(chart="pie", title="占比", categories=("华东", "华北"), series=(Series(name="金额", values=(128, 96)),))
DAILY = Chart(
    chart="line",
    title="每天",
    categories=tuple(map(str, range(31))),
    series=(Series(name="金额", values=tuple(range(31))),),
)
ANSWER = Card(title="合同金额", blocks=(TABLE,))
EXPORT = Card(title="导出", blocks=(File(id="f1", name="合同.xlsx"),))
REQUEST = Card(
    title="修改等级",
    tone="waiting",
    blocks=(Facts(items=(("申请人", "张伟"),)),),
    buttons=(
        Button(label="同意", verb="approve", target="K1234.group", style="primary"),
        Button(label="拒绝", verb="reject", target="K1234.group", style="danger", asks_for="理由"),
    ),
)
APPROVED = Card(title="修改等级", tone="done", status="王芳已同意")
OFFER = Card(
    title="新线索",
    tone="waiting",
    selection=Selection(label="分配给", placeholder="请选择", options=(("lina", "李娜"), ("chenchen", "陈晨"))),
    buttons=(Button(label="分配", verb="assign", target="K1235.group"),),
)
MARKUP = "<!channel> <@all> [x](http://example.com) <think> | *a* `b` & c"
HUGE = Card(
    title="长" * 400,
    status="状" * 5000,
    blocks=(
        Grid(headings=("名",) * 25, rows=(("", " ", *("值" * 300,) * 23),) * 150, bold_rows=(0,), red_rows=(1,)),
        Text(text="不能撤销", style="warning"),
        TABLE,
        Text(text="文" * 9000),
        Text(text="码\n" * 900, style="code"),
        Facts(items=(("", ""),) + (("键" * 300, "值" * 3000),) * 30),
    ),
    selection=Selection(
        label="选" * 300, placeholder="请选择", options=tuple((f"u{n}", "名" * 90) for n in range(250))
    ),
    buttons=tuple(Button(label=f"{n}" + "按" * 90, verb="say", target=f"t{n}") for n in range(28)),
    footer="脚" * 5000,
)
_ids = itertools.count(1)


def envelope(card, **where):
    return Envelope(id=next(_ids), card=card, **where)


def settings_of(values):
    named = {name.removeprefix("FENFU_").lower(): value for name, value in values.items()}
    return Settings(source_url="sqlite://", **{name: _parsed(name, value) for name, value in named.items()})


def _parsed(name, value):
    return json.loads(value) if name == "wecom_webhooks" else value
