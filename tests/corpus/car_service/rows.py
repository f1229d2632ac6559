"""A chain of garages: `t_` tables, Chinese comments, numeric codes, `is_deleted`, no declared links."""

from datetime import timedelta

from tests.corpus.making import NOW, TODAY, Dice, words

STORES = [
    ("滨江店", "杭州", 1, 14),
    ("西溪店", "杭州", 1, 10),
    ("萧山店", "杭州", 2, 6),
    ("鄞州店", "宁波", 1, 12),
    ("北仑店", "宁波", 2, 5),
    ("柯桥店", "绍兴", 2, 7),
    ("南湖店", "嘉兴", 1, 9),
    ("秀洲店", "嘉兴", 2, 8),
]
ITEMS = [
    ("更换机油", 1, 380, 0.5),
    ("更换空调滤芯", 1, 120, 0.3),
    ("更换火花塞", 1, 460, 1),
    ("清洗节气门", 1, 180, 0.6),
    ("更换刹车片", 2, 680, 1.5),
    ("更换轮胎", 2, 750, 0.8),
    ("更换电瓶", 2, 620, 0.4),
    ("变速箱大修", 2, 6800, 12),
    ("补漆", 2, 550, 4),
    ("精洗", 3, 98, 1),
    ("打蜡", 3, 260, 1.2),
    ("镀晶", 3, 1880, 5),
    ("贴膜", 3, 2600, 6),
    ("四轮定位", 4, 240, 1),
    ("尾气检查", 4, 150, 0.5),
    ("底盘装甲", 3, 1500, 3),
    ("漆膜测厚", 4, 80, 0.2),
]
DEMAND = [9, 5, 3, 3, 4, 4, 2, 0.3, 3, 7, 3, 1, 0.8, 3, 2]  # Nobody orders the last items.
REMARKS = words("客户要求加急 底盘有异响 发动机异响待复查 旧件带走 需要代步车")
WAITING, WORKING, FINISHED, SETTLED, CANCELLED = STATUSES = 10, 20, 30, 40, 90


def fill(db):
    dice = Dice(20260617)
    for part in (stores, owners, vehicles, work_orders, appointments):
        part(db, dice)


def stores(db, dice):
    for store in STORES:
        db.add("t_store", *store, dice.day("2018-01-01", "2024-10-01"), 0)
    db.add("t_store", "下沙店", "杭州", 2, 4, dice.day("2018-01-01", "2020-01-01"), 1)
    for i in range(42):
        name = dice.chinese_name(["马德胜", "蒋大勇", "沈小虎", "钟立群"][i] if i < 4 else None)
        trade, grade, salary = (
            dice.weighted([1, 2, 3, 4], [4, 2, 2, 2]),
            dice.randint(1, 3),
            dice.randint(400, 980) * 10,
        )
        joined = dice.day("2019-01-01", "2024-12-01") if i < 32 else dice.day(last="2026-05-01")
        status = 2 if i in (11, 18, 29, 35) else 1
        db.add("t_technician", name, i % 8 + 1, trade, grade, salary, joined, status, i >= 40)
    for item in ITEMS:
        db.add("t_service_item", *item, 0)
    db.add("t_service_item", "臭氧消毒", 3, 60, 0.3, 1)


def owners(db, dice):
    for i in range(410):
        name = dice.chinese_name(["顾春华", "陶一鸣", "范秋月", "邱永康"][i] if i < 4 else None)
        gender = dice.choice("MMF")
        mobile = dice.phone() if i < 4 or not dice.chance(0.06) else None
        level = dice.weighted([0, 1, 2, 3], [10, 5, 3, 1])
        balance = dice.randint(100, 9000) if i < 4 or not dice.chance(0.4) else 0
        points = dice.randint(0, 20000)
        registered = dice.moment(dice.day("2023-01-01", "2024-12-31") if i < 260 else dice.day())
        db.add("t_owner", name, gender, mobile, level, balance, points, registered, i >= 400)


def vehicles(db, dice):
    for i in range(535):
        brand = dice.choice(words("大众 丰田 本田 比亚迪 宝马 奥迪 特斯拉 吉利 别克"))
        power = (
            2
            if brand == "特斯拉"
            else dice.choice([2, 3])
            if brand == "比亚迪"
            else dice.weighted([1, 2, 3], [7, 1, 2])
        )
        plate = f"浙{'ABDF'[i % 4]}{10237 + i * 163}"
        owner = i % 390 + 1 if i < 394 else dice.randint(1, 390)
        mileage, insured_until = dice.randint(3000, 190000), dice.day("2026-04-01", "2027-05-30")
        db.add("t_vehicle", plate, owner, brand, power, mileage, insured_until, i >= 520)


def work_orders(db, dice):
    for i, at in enumerate(sorted(map(dice.moment, [dice.day() for _ in range(4300)] + [TODAY] * 4))):
        technician = dice.choice([t for t in db.rows["t_technician"][:40] if t.entry_date <= at.date()])
        car = dice.choice([v for v in db.rows["t_vehicle"][:505] if db.row("t_owner", v.owner_id).register_time <= at])
        age = (TODAY - at.date()).days
        weights = [1, 2, 2, 6, 0.5] if age < 12 else [0, 0, 0.6, 94, 5]
        status = dice.weighted(STATUSES, weights) if age else dice.choice([WAITING, WORKING])
        deleted = dice.chance(0.03) and i % 100 != 99
        total = lines(db, dice, i + 1, deleted)
        discount = round(total * dice.uniform(0.02, 0.15)) if dice.chance(0.35) else 0
        finished = pay_type = None
        if status in (FINISHED, SETTLED):
            finished = min(at + timedelta(minutes=dice.randint(50, 2600)), NOW - timedelta(hours=1))
        if status == SETTLED:
            pay_type = dice.weighted([1, 2, 3, 4, 5], [8, 5, 1, 3, 1])
        links = technician.store_id, car.id, technician.id
        money = pay_type, total, discount, total - discount if status == SETTLED else 0
        rework, remark = dice.chance(0.05), dice.choice(REMARKS) if dice.chance(0.1) else None
        order = db.add("t_work_order", f"GD{260001 + i}", *links, status, *money, rework, at, finished, remark, deleted)
        if status == SETTLED and not deleted and dice.chance(0.4):
            review(db, dice, order)


def lines(db, dice, order_id, deleted):
    total = 0
    for place in sorted({dice.weighted(range(15), DEMAND) for _ in range(dice.randint(1, 4))}):
        item = db.row("t_service_item", place + 1)
        quantity = dice.randint(1, 4) if item.item_name in ("更换轮胎", "补漆") else 1
        price = round(item.list_price * dice.uniform(0.9, 1.1))
        total += db.add("t_work_order_line", order_id, item.id, quantity, price, quantity * price, deleted).line_amount
    return total


def review(db, dice, order):
    score = dice.weighted([1, 2, 3, 4, 5], [1, 1, 2, 6, 10])
    text = dice.choice(["师傅很专业", "速度快", "态度好", None] if score > 3 else ["等太久了", "价格偏贵", "态度一般"])
    at = min(order.finish_time + timedelta(hours=dice.randint(1, 40)), NOW - timedelta(minutes=5))
    db.add("t_review", order.id, score, text, at, dice.chance(0.02))


def appointments(db, dice):
    for i, day in enumerate(sorted(dice.day("2025-09-01", "2026-06-30") for _ in range(1700))):
        car, store, channel = dice.randint(1, 520), dice.randint(1, 8), dice.weighted([1, 2, 3, 4], [5, 3, 2, 1])
        status = dice.choice([0, 1, 1]) if day >= TODAY else dice.weighted([2, 3], [7, 1])
        db.add("t_appointment", f"YY{10001 + i}", car, store, channel, status, day, dice.chance(0.03))
