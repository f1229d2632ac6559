"""A parts factory: module prefixes, abbreviated columns, `A=label` codes, some links declared and some not."""

from datetime import timedelta

from tests.corpus.making import TODAY, Dice, words

LINES = [
    ("冲压一线", "一车间", 3200),
    ("冲压二线", "一车间", 2800),
    ("压铸一线", "二车间", 1900),
    ("压铸二线", "二车间", 1500),
    ("精加工线", "三车间", 1200),
    ("总装线", "三车间", 2400),
]
PRODUCTS = words(
    "电机端盖 法兰盘 水泵壳体 传动轴 固定支架 散热底座 齿轮箱盖 连接板 阀体 轴承座 "
    "弹簧垫片 导向套 防尘罩 限位块 旧式卡箍"
)
MACHINES = [["冲床", "折弯机"], ["压铸机", "抛丸机"], ["数控车床", "机械手"]]  # For each workshop.
INSPECTORS = [4, 6, 7, 8, 9, 10]


def fill(db):
    dice = Dice(617)
    for part in (staff, plant, work_orders, stoppages):
        part(db, dice)


def staff(db, dice):
    known = words("王铁柱 刘桂芳 张国庆 李红霞 陈海涛 赵秀兰")
    given_names = words("建华 志明 晓燕 金凤 春林 永贵 秀珍 俊峰 冬梅 文斌")
    for key, name in enumerate(dice.people(known, 60, "王李张刘陈杨黄赵周吴徐孙", given_names, gap=""), 1):
        post = "QC" if key in INSPECTORS else "MT" if key > 55 else "OP"
        hired = dice.ago(540, 3500) if key < 53 else dice.ago(5, 300)
        db.add("bas_emp", f"G{1000 + key}", name, post, (key - 1) % 6 + 1, hired)


def plant(db, dice):
    for line in LINES:
        db.add("bas_line", *line)
    for key, name in enumerate(PRODUCTS, 1):
        material = ["铝合金", "碳钢", "不锈钢", "黄铜"][key % 4]
        weight, cost = dice.randint(20, 2600), dice.randint(300, 12000) / 100
        db.add("bas_prod", f"P{100 + key}", name, material, weight, cost, "N" if key == 15 else "Y")
    for key in range(1, 31):
        line, status = (key - 1) % 6 + 1, "M" if key in (7, 16, 23) else "I" if key in (12, 28, 29, 30) else "R"
        kind, bought, price = MACHINES[(line - 1) // 2][key > 18], dice.ago(560, 3800), dice.randint(60, 1500) * 1000
        db.add("eqp_mst", f"EQ-{key:03}", kind, line, status, bought, price)


def work_orders(db, dice):
    for key, start in enumerate(dice.busier_days(1100), 1):
        line, planned, made = dice.randint(1, 6), dice.randint(4, 30) * 100, 0
        status = dice.weighted("ABCH", [2, 6, 2, 1]) if (TODAY - start).days < 10 else dice.weighted("CH", [60, 1])
        crew = [e.emp_id for e in db.rows["bas_emp"][:52] if e.post_cd == "OP" and e.line_id == line]
        batches = dice.randint(3, 6)
        for batch in range({"A": 0, "C": batches}.get(status, 2)):
            output, day = int(planned / batches * dice.uniform(0.93, 1.12)), min(start + timedelta(batch), TODAY)
            worker, shift, scrap = dice.choice(crew), dice.choice("DDN"), dice.randint(0, max(1, output // 25))
            made += db.add("prd_rpt", key, worker, shift, output, scrap, dice.randint(8, 23) / 2, day).out_qty
            if dice.chance(0.6):
                inspect(db, dice, key, "F" if batch == 0 else "E" if batch == batches - 1 else "P", day)
        product, urgent = dice.randint(1, 13), "Y" if dice.chance(0.14) else "N"
        due = start + timedelta(dice.randint(7, 25))
        db.add("prd_wo", f"WO{key:05}", product, line, planned, made, status, urgent, start, due)


def inspect(db, dice, work_order, kind, day):
    key, result = db.next_key("qc_insp"), dice.weighted(["OK", "NG", "CC"], [84, 11, 5])
    faulty = 0 if result == "OK" else dice.randint(1, 18)
    inspector, sampled = dice.choice(INSPECTORS), dice.choice([20, 32, 50, 80, 125])
    db.add("qc_insp", f"QC{key:05}", work_order, inspector, kind, sampled, faulty, result, day)
    if faulty:
        defect = dice.weighted(words("毛刺 划伤 气孔 尺寸超差 变形 裂纹"), [6, 5, 4, 4, 2, 1])
        severity = dice.weighted([1, 2, 3], [5, 4, 1])
        db.add(
            "qc_dfct", key, defect, severity, faulty, "RL" if result == "CC" else dice.choice(["RW", "RW", "SR"]), day
        )


def stoppages(db, dice):
    for day in dice.busier_days(1200):
        reason = dice.weighted(["01", "02", "03", "04"], [3, 4, 2, 2])
        machine, minutes, is_breakdown = dice.randint(1, 27), dice.randint(10, 420), reason == "01"
        cost, at = dice.randint(100, 8000) if is_breakdown else 0, dice.moment(day)
        remark = dice.choice(["液压漏油", "传感器失灵", "主轴过热", None]) if is_breakdown else None
        db.add("eqp_dwn", machine, reason, minutes, cost, at, remark)
