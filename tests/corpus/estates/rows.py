"""A manager of housing estates: abbreviated names, letter codes in brackets, `vld_flg`, no declared links."""

from datetime import date, timedelta

from tests.corpus.making import NOW, TODAY, Dice, words

ESTATES = [
    ("翠湖花园", "武侯区", 2009, 2.2),
    ("锦绣华庭", "锦江区", 2016, 3.1),
    ("梧桐苑", "青羊区", 2004, 1.6),
    ("望江名邸", "锦江区", 2021, 4.2),
    ("金沙雅居", "青羊区", 2013, 2.6),
    ("云栖里", "高新区", 2023, 3.8),
]
FAULTS = {
    "A": ["厨房水管漏水", "马桶堵塞", "卫生间漏水"],
    "B": ["频繁跳闸", "插座没电"],
    "C": ["门锁损坏", "窗户关不严"],
    "D": ["墙皮脱落", "墙体开裂"],
    "E": ["暖气不热", "阀门异响"],
}
UNPAID, PART_PAID, PAID = "012"


def fill(db):
    dice = Dice(20260617)
    for estate in ESTATES:
        db.add("pm_comm", *estate, "Y")
    db.add("pm_comm", "老南门大院", "武侯区", 1998, 1.0, "N")
    for part in (owners, homes, staff, bills, repairs, parking, inspections):
        part(db, dice)


def owners(db, dice):
    for i in range(310):
        name, sex = dice.chinese_name(["袁世平", "曾玉兰", "廖启明", "龚丽萍"][i] if i < 4 else None), dice.choice("12")
        phone = dice.phone() if i < 4 or not dice.chance(0.05) else None
        registered = dice.day("2022-01-01", "2024-12-31") if i < 230 else dice.day()
        db.add("pm_ownr", name, sex, phone, registered, "Y" if i < 300 else "N")


def homes(db, dice):
    sizes = {"CH": 72, "JX": 64, "WT": 45, "WJ": 56, "JS": 60, "YQ": 48}
    for estate, (prefix, size) in zip(db.rows["pm_comm"], sizes.items(), strict=False):
        for i in range(size):
            earlier, layout, floor = len(db.rows["pm_hse"]), dice.weighted([1, 2, 3, 4], [2, 5, 5, 1]), i % 24 // 2 + 1
            number = f"{prefix}{i // 24 + 1}-{floor}0{i % 2 + 1}"
            owner = earlier % 300 + 1 if earlier < 303 else dice.randint(1, 300)
            area, use = round(25 + layout * 32 + dice.uniform(-9, 18), 2), dice.weighted("SRVD", [12, 5, 2, 1])
            handed_over = dice.day(f"{estate.blt_yr}-01-01", f"{estate.blt_yr + 1}-12-01")
            db.add("pm_hse", number, estate.comm_id, owner, floor, area, f"0{layout}", use, handed_over)


def staff(db, dice):
    for i in range(57):
        name = dice.chinese_name(["邓长贵", "熊小兵", "蒲红梅"][i] if i < 3 else None)
        post, salary = "WX" if i < 12 else dice.choice(["GJ", "BA", "BA", "BJ"]), dice.randint(320, 780) * 10
        hired = dice.day("2019-01-01", "2024-12-01") if i < 36 else dice.day(last="2026-06-01")
        db.add("pm_stf", name, i % 6 + 1, post, salary, hired, "Y" if i < 54 else "N")


def bills(db, dice):
    for month in range(18):
        for home in db.rows["pm_hse"]:
            fees = {"01": home.bld_area * db.row("pm_comm", home.comm_id).fee_std, "02": dice.uniform(20, 130)}
            if month % 3 == 0:
                fees |= {"03": dice.uniform(30, 80), "04": 24}
            for kind, amount in fees.items():
                bill(db, dice, home, date(2025 + month // 12, month % 12 + 1, 5), kind, round(amount, 2))


def bill(db, dice, home, day, kind, amount):
    key, is_recent, pays_late = db.next_key("pm_bill"), day == TODAY.replace(day=5), home.hse_id % 23 == 2
    weights = [25, 3, 72] if is_recent else [10, 5, 30] if pays_late else [0.6, 0.3, 99]
    status = dice.weighted([UNPAID, PART_PAID, PAID], weights)
    received = {UNPAID: 0, PART_PAID: round(amount / 2, 2), PAID: amount}[status]
    late_fee = 0 if status == PAID or is_recent else round(amount * 0.03, 2)
    channel = paid_on = None
    if status != UNPAID:
        channel, paid_on = dice.weighted(["WX", "DK", "QT"], [6, 3, 1]), dice.day(day, min(day + timedelta(22), TODAY))
    valid = "N" if dice.chance(0.015) and key % 100 else "Y"
    money = amount, received, late_fee
    db.add("pm_bill", f"ZD{100000 + key}", home.hse_id, kind, day, *money, status, channel, paid_on, valid)


def repairs(db, dice):
    for i, at in enumerate(sorted(map(dice.moment, [dice.day() for _ in range(1900)] + [TODAY] * 3))):
        home, kind = dice.choice(db.rows["pm_hse"][:-6]), dice.weighted("ABCDE", [6, 5, 3, 2, 2])
        age = (TODAY - at.date()).days
        status = dice.weighted("1239", [2, 3, 5, 0.4] if age < 14 else [0, 0.5, 95, 4]) if age else dice.choice("12")
        worker = None if status == "1" else home.comm_id + dice.choice([0, 6])
        urgent, fault = dice.weighted("YN", [1, 5]), dice.choice(FAULTS[kind])
        fee = score = finished = None
        if status == "3":
            fee = round(dice.uniform(20, 680), 1)
            score = dice.weighted([1, 2, 3, 4, 5], [1, 1, 3, 7, 9]) if dice.chance(0.8) else None
            finished = min(at + timedelta(hours=dice.randint(1, 70)), NOW - timedelta(minutes=9))
        db.add("pm_rpr", f"BX{50001 + i}", home.hse_id, worker, kind, urgent, status, fault, fee, score, at, finished)


def parking(db, dice):
    free, let, sold = "012"
    for i in range(260):
        home, status = dice.choice(db.rows["pm_hse"]), dice.weighted([free, let, sold], [2, 5, 3])
        kind, charger = dice.weighted("UG", [7, 3]), dice.weighted("YN", [1, 3])
        rent = None if status == sold else 10 * (dice.randint(30, 50) if kind == "U" else dice.randint(15, 25))
        expires = dice.day("2026-06-18", "2027-05-31") if status == let else None
        owner = None if status == free else home.ownr_id
        db.add("pm_prk", f"P{1001 + i}", home.comm_id, owner, kind, status, charger, rent, expires)


def inspections(db, dice):
    for i, day in enumerate(sorted(dice.day() for _ in range(2200))):
        worker = dice.choice([worker for worker in db.rows["pm_stf"][:48] if worker.hire_dt <= day])
        item, result = dice.choice(words("电梯 消防 配电房 水泵房 门禁")), dice.weighted("PF", [9, 1])
        db.add("pm_insp", f"XJ{70001 + i}", worker.comm_id, worker.stf_id, item, result, dice.randint(10, 95), day)
