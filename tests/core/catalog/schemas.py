"""Small databases in different conventions, written once for every dialect."""

import re
from contextlib import closing

import sqlalchemy as sa

from core.catalog.introspect import introspect
from core.sandbox.source import Source

POSTGRES_TYPES = {"DATETIME": "TIMESTAMP", "TINYINT": "SMALLINT"}


def create(url, script, **rows):
    """A table is a line `name -- comment` with its columns indented below. Rows are given by table."""
    engine = sa.create_engine(url, poolclass=sa.NullPool)
    with engine.begin() as connection:
        for block in re.split(r"\n(?=\S)", script.strip()):
            (table, about), *columns = (line.strip().partition(" -- ")[::2] for line in block.splitlines())
            for statement in _statements(engine.dialect, table, about, columns):
                connection.exec_driver_sql(statement.replace("%", "%%") if engine.name != "sqlite" else statement)
            names = [definition.split()[0] for definition, _ in columns]
            if rows.get(table):
                marks = ", ".join(["?" if engine.name == "sqlite" else "%s"] * len(names))
                target = engine.dialect.identifier_preparer.quote(table)
                connection.exec_driver_sql(f"INSERT INTO {target} VALUES ({marks})", list(rows[table]))
    return url


def _statements(dialect, table, about, columns):
    quote = dialect.identifier_preparer.quote
    table = quote(table)
    columns = [(quote(definition.split()[0]), definition.partition(" ")[2], note) for definition, note in columns]
    if dialect.name == "sqlite":
        ends = [","] * (len(columns) - 1) + [""]
        lines = [f"{n} {kind}{end} {note and '-- ' + note}" for (n, kind, note), end in zip(columns, ends, strict=True)]
        return ["\n".join([f"CREATE TABLE {table} ( {about and '-- ' + about}", *lines, ")"])]
    if dialect.name == "mysql":
        lines = [re.sub(r"(?= CHECK| REFERENCES|$)", f" COMMENT '{c}'", f"{n} {k}", count=1) for n, k, c in columns]
        return [f"CREATE TABLE {table} ({', '.join(lines)}) COMMENT '{about}'"]
    lines = [f"{n} {re.sub('DATETIME|TINYINT', lambda found: POSTGRES_TYPES[found[0]], k)}" for n, k, _ in columns]
    notes = [f"COMMENT ON COLUMN {table}.{name} IS '{note}'" for name, _, note in columns if note]
    return [f"CREATE TABLE {table} ({', '.join(lines)})", f"COMMENT ON TABLE {table} IS '{about}'", *notes]


def findings(url, *tables):
    with closing(Source(url)) as source:
        return introspect(source, tables)


def day(n):
    return f"2026-{n % 12 + 1:02}-{n % 27 + 1:02}"


def garage(url):
    """Chinese comments, a prefix, no declared keys, flags that point both ways, a dictionary."""
    return create(
        url,
        """
tb_emp -- 员工基本信息表
  id INT PRIMARY KEY -- 主键
  emp_no VARCHAR(20) -- 工号
  real_name VARCHAR(20) -- 姓名
  leader_id INT -- 直属上级ID
  pwd VARCHAR(60) -- 登录密码
  id_card VARCHAR(18) -- 身份证号
  base_pay DECIMAL(10,2) -- 基本工资(元)
  entry_date DATE -- 入职日期
  is_valid TINYINT NOT NULL DEFAULT 1 -- 有效标志 1有效 0无效
tb_car -- 车辆档案
  id INT PRIMARY KEY -- 主键
  plate VARCHAR(12) UNIQUE -- 车牌号
  brand VARCHAR(20) -- 品牌
  fuel VARCHAR(2) -- 燃料
  mobile VARCHAR(11) -- 车主手机
  km VARCHAR(10) -- 行驶里程（公里）
  insure_end DATE -- 保险到期日
  del_flag TINYINT NOT NULL -- 删除标记：1-未删除，0-已删除
tb_repair -- 维修工单主表
  id INT PRIMARY KEY -- 自增ID
  bill_no VARCHAR(20) -- 维修单号
  car_no VARCHAR(12) -- 车辆
  worker VARCHAR(20) -- 维修技师
  audit_by INT -- 审批人
  state TINYINT -- 状态 -1:已删除 0:待派工 1:维修中 2:已完工
  rush CHAR(1) -- 是否加急 Y/N
  total_fee INT -- 总费用，单位：分
  cut_fee INT -- 优惠金额，单位：分
  finish_time DATETIME -- 完工时间
  in_date VARCHAR(10) -- 进厂日期
  create_time INT -- 创建时间
  memo VARCHAR(200) -- 故障描述
tb_repair_dtl -- 维修用料明细表
  id INT PRIMARY KEY -- 主键
  main_id INT -- 主表ID
  part_name VARCHAR(30) -- 配件名称
  num INT -- 数量
  price DECIMAL(10,2) -- 单价
sys_dict_data -- 字典数据表
  dict_code INT PRIMARY KEY -- 字典编码
  dict_label VARCHAR(20) -- 字典标签
  dict_value VARCHAR(20) -- 字典键值
  dict_type VARCHAR(20) -- 字典类型
tb_repair_bak
  id INT
""",
        tb_emp=[
            (n, f"E{n:03}", name, 1 if n > 1 else None, "x" * 40, None, 5000 + n, day(n), int(n != 4))
            for n, name in enumerate(["林岚", "高远", "沈青", "陆川", "方圆"], 1)
        ],
        tb_car=[
            (n, f"浙A{n:05}", ["北辰", "南风"][n % 2], str(n % 2 + 1), f"139{n:08}", str(n * 950), day(n), int(n != 3))
            for n in range(1, 13)
        ],
        tb_repair=[
            (
                *(100 + n, f"WX{n:04}", f"浙A{n % 12 + 1:05}", f"E{n % 3 + 2:03}", n % 2 + 1, n % 4 - 1, "YN"[n % 2]),
                *(n * 1050, 100, f"{day(n)} 18:00:00" if n % 4 == 3 else None, day(n), 1780243200 + n * 3600),
                f"启动时有异响，第{n}次进厂",
            )
            for n in range(1, 25)
        ],
        tb_repair_dtl=[(n, 101 + n % 24, ["机油", "滤芯", "火花塞"][n % 3], 2, 10) for n in range(1, 49)],
        sys_dict_data=[(1, "汽油", "1", "car_fuel"), (2, "纯电", "2", "car_fuel"), (3, "男", "1", "sys_sex")],
    )


def library(url):
    """Plural snake_case, declared keys, CHECK lists, deleted_at, no comments."""
    return create(
        url,
        """
branches
  id INT PRIMARY KEY
  name VARCHAR(40)
  city VARCHAR(40)
members
  id INT PRIMARY KEY
  first_name VARCHAR(40)
  last_name VARCHAR(40)
  email VARCHAR(80)
  password_hash VARCHAR(80)
  gender CHAR(1)
  home_branch_id INT REFERENCES branches (id)
  referred_by INT REFERENCES members (id)
  date_of_birth DATE
  joined_on DATE
  is_student BOOLEAN
  deleted_at DATETIME
books
  id INT PRIMARY KEY
  title VARCHAR(80)
  genre VARCHAR(20)
  weight_kg DECIMAL(5,2)
  replacement_cost DECIMAL(8,2)
  description TEXT
loans
  id INT PRIMARY KEY
  member_id INT REFERENCES members (id)
  book_id INT REFERENCES books (id)
  status VARCHAR(12) CHECK (status IN ('on_loan', 'returned', 'lost'))
  fine_cents INT
  due_date DATE
  returned_at DATETIME
  borrowed_at DATETIME
  updated_at DATETIME
alembic_version
  version_num VARCHAR(32)
""",
        branches=[(1, "Harbour", "Leith"), (2, "Old Town", "Perth")],
        members=[
            (
                *(n, first, f"Mc{first}", f"m{n}@example.com", "$2b$", "MF"[n % 2], n % 2 + 1, 1 if n > 1 else None),
                *("1990-01-01", day(n), n % 2 == 0, "2026-01-01 10:00:00" if n == 4 else None),
            )
            for n, first in enumerate(["Ada", "Bo", "Cyd", "Dov", "Eve"], 1)
        ],
        books=[
            (n, f"Tide Tables {n}", ["Crime", "Travel"][n % 2], 0.5, 12.5, f"A long tale, number {n}, of the sea.")
            for n in range(1, 9)
        ],
        loans=[
            (
                *(n, n % 5 + 1, n % 8 + 1, ["on_loan", "returned"][n % 2], n * 25, day(n + 1)),
                *(f"{day(n + 1)} 09:00:00" if n % 2 else None, f"{day(n)} 09:00:00", f"{day(n)} 09:00:00"),
            )
            for n in range(1, 21)
        ],
    )


def freight(url):
    """Abbreviated camelCase, English comments, no declared keys."""
    return create(
        url,
        """
tblCust -- Customer master table
  custId INT PRIMARY KEY -- Primary key
  custNm VARCHAR(40) -- Customer name
  ctry VARCHAR(20)
  tierCd CHAR(1) -- Service tier (G=Gold, S=Silver, B=Bronze)
  isDel TINYINT DEFAULT 0
tblDepot
  depotId INT PRIMARY KEY
  depotName VARCHAR(40)
tblShpHdr -- One row for each consignment that we carry
  shpId INT PRIMARY KEY
  shpNo VARCHAR(12)
  custId INT -- The customer who pays
  fromDepotId INT
  toDepotId INT
  sts INT -- Status: 10 = booked, 20 = in transit, 30 = delivered
  totAmt DECIMAL(10,2) -- Freight charge in USD
  shpDt INT
  etaDt DATE -- Expected arrival date
  crtTs DATETIME
  isDel TINYINT DEFAULT 0
tblShpLn
  shpId INT
  lnNo INT
  pkgQty INT
  wt DECIMAL(8,1) -- Weight (kg)
""",
        tblCust=[(n, f"Northwick {n} Ltd", ["Chile", "Peru"][n % 2], "GSB"[n % 3], int(n == 2)) for n in range(1, 7)],
        tblDepot=[(1, "Quayside"), (2, "Hilltop")],
        tblShpHdr=[
            (
                *(n, f"S-{n:05}", n % 6 + 1, n % 2 + 1, 2 - n % 2, 10 * (n % 3 + 1), 99.5),
                *(int(day(n).replace("-", "")), day(n + 1), f"{day(n)} 08:00:00", int(n == 5)),
            )
            for n in range(1, 21)
        ],
        tblShpLn=[(n // 2 + 1, n % 2 + 1, 3, 12.5) for n in range(40)],
    )


def school(url):
    """Pinyin, whole and as initials, with no comments and no declared keys."""
    return create(
        url,
        """
t_xuesheng
  id INT PRIMARY KEY
  xingming VARCHAR(20)
  xb VARCHAR(2)
  lxdh VARCHAR(11)
  csrq DATE
  sfsc TINYINT
t_jiaofei
  id INT PRIMARY KEY
  xuesheng_id INT
  jfje DECIMAL(10,2)
  jfrq DATE
  yuefen VARCHAR(7)
  zt VARCHAR(8)
  bz VARCHAR(80)
""",
        t_xuesheng=[
            (n, name, "男女"[n % 2], f"138{n:08}", "2010-05-01", int(n == 3))
            for n, name in enumerate(["江白", "苏禾", "叶舟", "温言"], 1)
        ],
        t_jiaofei=[(n, n % 4 + 1, 800, day(n), day(n)[:7], ["已到账", "已退回"][n % 2], None) for n in range(1, 13)],
    )
