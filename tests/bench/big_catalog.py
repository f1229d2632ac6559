"""The demo company with a great many terms and customers, and questions that use them."""

import random

import sqlalchemy as sa

from core.catalog.entities import Term
from fenfu.demo import schema
from tests.bench import workload

HAN = "蓝湖鑫瑞泰宏鼎盛辰翔澜峰骏晟昊腾耀麟凯锦皓霖煜嘉航宇博睿祥璟岳森淼磊桐柏枫荷兰竹梅鹏鹤鲲龙凤虎鹿"
HAN += "琪琳瑶璇珂玮琨岚崇巍沐沁泓洛涵淳渊溪滨瀚炎烁焕熙灿钧铭锐镇韬弘毅轩逸"
SYLLABLES = [first + second for first in "bdfgklmnprstvz" for second in ("a", "o", "u", "ar", "en")]
PLACES = ("杭州", "苏州", "成都", "武汉", "青岛", "厦门", "合肥", "长沙")
TRADES = ("科技", "电子", "机械", "物流", "贸易", "食品")
KINDS = (
    ("customers", "客户", "accounts", "level = 'A' AND id > {}"),
    ("contracts", "合同", "deals", "amount > {}"),
    ("orders", "订单", "purchases", "amount > {}"),
)
WITH_A_NAME = (
    "{name}的合同",
    "{short}今年的订单金额",
    "{name}的负责人是谁",
    "{short}最近{days}天有多少订单",
    "{name}去年每个月的回款金额",
    "{short}有哪些投诉",
    "contracts of {name}",
    "how many orders did {name} place in the last {days} days",
    "total contract amount for {short} this year",
)
WITH_A_TERM = (
    "{customers}有多少家",
    "各区域的{customers}数量",
    "最近{days}天{contracts}的总金额",
    "金额最高的{few}份{contracts}",
    "上个月的{orders}按渠道统计金额",
    "列出最近{months}个月的{orders}",
    "how many {customers_en} are there by region",
    "total amount of {contracts_en} signed in the last {months} months",
    "show the {few} largest {orders_en}",
)


def _coined(number, parts, length):
    """A different word for each number."""
    number = number * 7919 % len(parts) ** length
    return "".join(parts[number // len(parts) ** place % len(parts)] for place in range(length))


def company(number):
    """Its full name, and what people call it. One in five is English."""
    if number % 5 == 0:
        short = _coined(number, SYLLABLES, 4).title()
        return f"{short} Logistics Ltd", short
    short = _coined(number, HAN, 4) + TRADES[number % len(TRADES)]
    return f"{PLACES[number % len(PLACES)]}{short}有限公司", short


def term(number):
    entity, chinese, english, where = KINDS[number % len(KINDS)]
    names = (_coined(number, HAN, 3) + chinese, f"{_coined(number, SYLLABLES, 3)} {english}")
    return Term(names=names, entity=entity, where=where.format(number))


def with_terms(catalog, count):
    return catalog.model_copy(update={"terms": (*catalog.terms, *map(term, range(count - len(catalog.terms))))})


def add_customers(source_url, numbers, owners):
    """Customer `n` belongs to `owners[n % len(owners)]`."""
    columns = "id, name, owner_id, region, city, level, created_at"
    with sa.create_engine(source_url, poolclass=sa.NullPool).begin() as connection:
        model = connection.execute(schema.customers.select().limit(1)).one()
        with connection.connection.cursor().copy(f"COPY customers ({columns}) FROM STDIN") as copy:
            for number in numbers:
                own = (10_000 + number, company(number)[0], owners[number % len(owners)])
                copy.write_row((*own, model.region, model.city, "ABC"[number % 3], model.created_at))
        connection.exec_driver_sql("ANALYZE customers")


def questions(reps, managers, terms, names):
    """Without end, as (login, text): a third each of plain questions, those with a name, and those with a term."""
    chance = random.Random(0)
    while True:
        for patterns in (workload.TABLES, WITH_A_NAME, WITH_A_TERM):
            number = chance.randrange(names)
            words = dict(zip(("name", "short"), company(number), strict=True))
            for place, (entity, *_) in enumerate(KINDS):
                chosen = term(chance.randrange(terms // len(KINDS) - 50) * len(KINDS) + place)
                words[entity], words[f"{entity}_en"] = chosen.names
            words |= {key: f"{{{key}}}" for key in ("days", "months", "few", "amount", "small")}
            asker = reps[number % len(reps)] if chance.random() < 0.5 else chance.choice(managers)
            yield asker, workload.sentence(chance, [chance.choice(patterns).format(**words)])
