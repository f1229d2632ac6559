"""The demo company's invented people, products and places."""

REP = "销售代表"
# Department: the region that it sells in, its head's superior, and its staff as "login name [title]", head first.
DEPARTMENTS: dict[str, tuple[str | None, str | None, list[str]]] = {
    "总经办": (None, None, ["wangjianguo 王建国 总经理"]),
    "销售管理部": (None, "wangjianguo", ["wanghaiyan 王海燕 销售总监", "zhoumin 周敏 销售运营主管"]),
    "华东销售部": (
        "EC",
        "wanghaiyan",
        [
            "zhanglei 张磊 销售经理",
            "sunyue 孙悦 销售助理",
            "zhangwei 张伟",
            "lina 李娜",
            "zhangsan 张三",
            "huangkai 黄凯",
            "qinfeng 秦峰",
        ],
    ),
    "华北销售部": ("NC", "wanghaiyan", ["liuyang 刘洋 销售经理", "yangfan 杨帆", "mengchao 孟超", "kongwen 孔雯"]),
    "华南销售部": (
        "SC",
        "wanghaiyan",
        ["liufang 刘芳 销售经理", "linxiaomei 林小梅", "wenjiahao 温嘉豪", "quting 瞿婷"],
    ),
    "华中销售部": ("CC", "wanghaiyan", ["chenzhiqiang 陈志强 销售经理", "xiongwei 熊巍", "yinlu 殷璐"]),
    "西南销售部": ("SW", "wanghaiyan", ["hejun 何军 销售经理", "ranqing 冉晴", "moutao 牟韬"]),
    "大客户部": (None, "wangjianguo", ["liguodong 李国栋 副总经理", "shaoyifan 邵一凡", "guxinran 顾欣然"]),
    "财务部": (None, "wangjianguo", ["qianhui 钱慧 财务主管", "zhengxiaoyu 郑晓雨 会计", "taoran 陶然 会计"]),
    "人力资源部": (None, "wangjianguo", ["wujing 吴静 人事主管", "ruanling 阮玲 人事专员"]),
    "信息技术部": (None, "wangjianguo", ["fengtao 冯涛 IT管理员", "niebo 聂博 运维工程师"]),
    "研发部": (None, "wangjianguo", ["gaoyuan 高远 研发主管", "zhuangyan 庄岩 研发工程师", "geyu 葛宇 研发工程师"]),
    "客服部": (None, "wangjianguo", ["lanxin 蓝馨 客服主管", "youjia 尤佳 客服专员"]),
}
LEAVERS = ("qinfeng", "geyu")
ON_LEAVE = ("kongwen",)

CITIES = {
    "EC": ["上海", "杭州", "南京", "苏州", "宁波", "合肥"],
    "NC": ["北京", "天津", "石家庄", "太原"],
    "SC": ["广州", "深圳", "东莞", "南宁"],
    "CC": ["武汉", "长沙", "郑州"],
    "SW": ["成都", "重庆", "昆明"],
}
# The first rep's customers, whom the suggested sentences and the docs name: name, city, industry, level.
FIRST_REP = "zhangwei"
KNOWN_CUSTOMERS = [
    ("上海星辰科技有限公司", "上海", "internet", "A"),
    ("苏州蓝海半导体有限公司", "苏州", "manufacturing", "B"),
    ("A科技有限公司", "上海", "internet", "B"),
    ("B贸易有限公司", "宁波", "retail", "C"),
]
BRAND_STARTS, BRAND_ENDS = "瑞鼎朗睿澄熙晟沐弘峻铭岚", "泽川禾岳辉邦骏帆桐翼"
TRADES = {
    "manufacturing": ["精密", "机械", "电子"],
    "finance": ["证券", "保险"],
    "internet": ["软件", "数据"],
    "healthcare": ["医药", "生物"],
    "education": ["文教"],
    "energy": ["电力", "光伏"],
    "retail": ["百货", "商贸"],
}
SURNAMES = "卫蒋沈韩尹姜戚谢邹柏窦章苏潘范"
GIVEN_NAMES = ["文轩", "雅琴", "志远", "若曦", "海波", "秀兰", "承志", "嘉怡", "明辉", "丹妮"]

# Product line: each product's list price.
PRODUCTS = {
    "server": {"磐石S300": 28_000, "磐石S500": 46_000, "磐石S700": 78_000, "磐石G800": 126_000, "磐石E100": 19_000},
    "storage": {"海纳D200": 21_000, "海纳D400": 35_000, "海纳F800": 64_000},
    "network": {"迅联N24": 4_800, "迅联N48": 8_600, "迅联X96": 29_000},
    "security": {"铁卫F100": 15_000, "铁卫F500": 38_000, "铁卫V200": 12_000},
    "pc": {"轻舟T14": 5_600, "轻舟T16": 7_900, "轻舟C1": 3_200},
    "accessory": {"万兆光模块": 650, "企业级硬盘": 1_400, "冗余电源": 1_100},
}
DISCONTINUED = ("磐石E100", "轻舟C1")
OUT_OF_STOCK = (*DISCONTINUED, "海纳F800")

COMPLAINTS = {
    "logistics": ["比约定的日期晚到了三天", "外包装破损", "送错了收货地址"],
    "quality": ["风扇噪音过大", "硬盘上架后无法识别"],
    "service": ["工程师没有按约上门", "热线一直占线"],
    "billing": ["发票抬头开错", "对账单金额不符"],
    "other": ["希望补寄说明书"],
}
NEEDS = ["机房扩容，需要报价", "想了解备份一体机", "办公电脑换新", "等保整改咨询", "园区网络改造", None]
