# Words that names of organisations and people are built from.
places: >
  中国, 北京, 上海, 天津, 重庆, 河北, 山西, 辽宁, 吉林, 黑龙江, 江苏, 浙江, 安徽, 福建, 江西, 山东, 河南, 湖北, 湖南, 广东, 海南,
  四川, 贵州, 云南, 陕西, 甘肃, 青海, 台湾, 内蒙古, 广西, 西藏, 宁夏, 新疆, 香港, 澳门, 石家庄, 唐山, 秦皇岛, 邯郸, 邢台, 保定,
  张家口, 承德, 沧州, 廊坊, 衡水, 雄安, 太原, 大同, 长治, 运城, 临汾, 呼和浩特, 包头, 鄂尔多斯, 赤峰, 沈阳, 大连, 鞍山, 抚顺, 锦州,
  营口, 丹东, 长春, 哈尔滨, 齐齐哈尔, 大庆, 南京, 无锡, 徐州, 常州, 苏州, 南通, 连云港, 淮安, 盐城, 扬州, 镇江, 泰州, 宿迁, 昆山,
  江阴, 常熟, 张家港, 太仓, 宜兴, 杭州, 宁波, 温州, 嘉兴, 湖州, 绍兴, 金华, 衢州, 舟山, 台州, 丽水, 义乌, 慈溪, 余姚, 合肥, 芜湖,
  蚌埠, 马鞍山, 安庆, 滁州, 阜阳, 六安, 福州, 厦门, 莆田, 泉州, 漳州, 龙岩, 宁德, 晋江, 南昌, 景德镇, 九江, 赣州, 宜春, 上饶, 济南,
  青岛, 淄博, 枣庄, 东营, 烟台, 潍坊, 济宁, 泰安, 威海, 日照, 临沂, 德州, 聊城, 滨州, 菏泽, 郑州, 开封, 洛阳, 平顶山, 安阳, 新乡,
  焦作, 许昌, 南阳, 商丘, 信阳, 周口, 武汉, 黄石, 十堰, 宜昌, 襄阳, 荆州, 荆门, 孝感, 黄冈, 长沙, 株洲, 湘潭, 衡阳, 岳阳, 常德,
  郴州, 广州, 韶关, 深圳, 珠海, 汕头, 佛山, 江门, 湛江, 茂名, 肇庆, 惠州, 清远, 东莞, 中山, 潮州, 揭阳, 顺德, 南宁, 柳州, 桂林,
  北海, 海口, 三亚, 成都, 自贡, 泸州, 德阳, 绵阳, 乐山, 南充, 宜宾, 贵阳, 遵义, 昆明, 曲靖, 玉溪, 大理, 丽江, 拉萨, 西安, 宝鸡,
  咸阳, 渭南, 延安, 汉中, 榆林, 兰州, 天水, 西宁, 银川, 乌鲁木齐, 台北, 高雄, 新竹,
  beijing, shanghai, tianjin, chongqing, guangzhou, shenzhen, hangzhou, nanjing, suzhou, wuhan, chengdu, ningbo, qingdao,
  xiamen, dongguan, foshan, hong kong, zhejiang, jiangsu, guangdong, shandong, the
legal_forms: >
  股份有限公司, 有限责任公司, 有限公司, 股份公司, 总公司, 分公司, 公司, 有限合伙, 合伙企业, 股份, 集团, 控股, 株式会社,
  ltd, limited, inc, incorporated, llc, llp, lp, plc, corp, corporation, co, company, gmbh, ag, sa, s.a, bv, b.v, nv, pty,
  pte, srl, oy, ab, kk, group, holdings, holding
trades: >
  科技, 技术, 信息, 网络, 软件, 数据, 智能, 数字, 数码, 电子, 微电子, 半导体, 光电, 光学, 光伏, 通信, 通讯, 电气, 电器, 电力, 电机,
  电缆, 电池, 自动化, 机器人, 机械, 机电, 机床, 设备, 装备, 仪器, 仪表, 精密, 精工, 重工, 工业, 制造, 智造, 模具, 五金, 钢铁, 金属,
  材料, 新材料, 新材, 建材, 化工, 化学, 塑料, 塑胶, 橡胶, 包装, 印刷, 纸业, 纺织, 服装, 服饰, 家居, 家具, 家电, 食品, 饮料, 餐饮,
  酒业, 乳业, 茶业, 农业, 牧业, 渔业, 林业, 矿业, 能源, 新能源, 石油, 石化, 燃气, 水务, 环保, 环境, 生物, 医药, 制药, 药业, 医疗,
  器械, 健康, 汽车, 汽配, 零部件, 配件, 部件, 船舶, 航空, 航天, 航运, 物流, 运输, 快递, 仓储, 供应链, 贸易, 商贸, 工贸, 科贸, 经贸,
  进出口, 商业, 商务, 电子商务, 电商, 零售, 百货, 超市, 连锁, 建筑, 建设, 建工, 工程, 装饰, 设计, 地产, 房地产, 置业, 物业, 开发,
  投资, 资本, 金融, 证券, 保险, 基金, 银行, 租赁, 咨询, 管理, 服务, 文化, 传媒, 传播, 广告, 影视, 教育, 培训, 旅游, 酒店, 体育,
  实业, 产业, 创新, 办公, 发展, 国际, 系统, 互联, 物联, 云计算, 检测, 照明, 玻璃, 陶瓷, 轨道交通, 交通, 动力, 制品, 用品, 日化, 研究院, 研究所,
  事务所, 工作室, 工厂, 厂,
  trading, traders, technology, technologies, tech, software, systems, solutions, services, consulting, industries, industrial,
  industry, manufacturing, electronics, electric, semiconductor, semiconductors, logistics, shipping, freight, foods, food,
  pharma, pharmaceuticals, medical, healthcare, energy, motors, automotive, machinery, engineering, construction, materials,
  chemicals, media, labs, partners, associates, capital, ventures, financial, bank, insurance, retail, supplies, supply,
  international, global, enterprises, networks, robotics, instruments, precision, imports, exports, textiles, studio, studios
institutions: >
  大学, 学院, 学校, 中学, 小学, 医院, 诊所, 中心, 协会, 商行, 商店, 门店, 合作社, 管理局, 设计院, university, college, school, hospital,
  clinic, institute, agency
surnames: >
  王, 李, 张, 刘, 陈, 杨, 黄, 赵, 吴, 周, 徐, 孙, 马, 朱, 胡, 郭, 何, 林, 罗, 高, 郑, 梁, 谢, 宋, 唐, 许, 韩, 邓, 冯, 曹, 彭, 曾, 肖,
  田, 董, 潘, 袁, 蔡, 蒋, 余, 于, 杜, 叶, 程, 魏, 苏, 吕, 丁, 任, 卢, 姚, 沈, 钟, 姜, 崔, 谭, 陆, 范, 汪, 廖, 石, 金, 韦, 贾, 夏, 付,
  方, 邹, 熊, 白, 孟, 秦, 邱, 侯, 江, 尹, 薛, 闫, 段, 雷, 龙, 黎, 史, 陶, 贺, 毛, 郝, 顾, 龚, 邵, 万, 覃, 武, 钱, 戴, 严, 欧, 莫, 孔,
  向, 常, 汤, 康, 易, 乔, 赖, 文, 施, 洪, 辛, 柯, 庄, 温, 牛, 樊, 葛, 邢, 安, 齐, 伍, 庞, 颜, 倪, 聂, 章, 鲁, 岳, 翟, 殷, 詹, 申, 耿,
  关, 兰, 焦, 俞, 左, 柳, 甘, 祝, 包, 宁, 尚, 符, 舒, 阮, 纪, 梅, 童, 凌, 毕, 单, 季, 裴, 霍, 涂, 成, 苗, 谷, 盛, 曲, 翁, 冉, 骆, 蓝,
  路, 游, 靳, 管, 柴, 蒙, 鲍, 华, 喻, 祁, 蒲, 房, 滕, 屈, 饶, 解, 牟, 艾, 尤, 阳, 时, 穆, 农, 司, 卓, 古, 吉, 缪, 简, 车, 项, 连, 芦,
  麦, 褚, 娄, 窦, 戚, 岑, 景, 党, 宫, 费, 卜, 冷, 晏, 席, 卫, 米, 柏, 宗, 瞿, 桂, 全, 佟, 应, 臧, 闵, 苟, 邬, 边, 卞, 姬, 师, 仇, 栾,
  隋, 商, 刁, 沙, 荣, 巫, 寇, 桑, 郎, 甄, 丛, 仲, 虞, 敖, 巩, 明, 佘, 池, 查, 麻, 苑, 迟, 邝, 官, 封, 谈, 匡, 鞠, 惠, 荆, 乐, 冀, 郁,
  胥, 南, 班, 储, 原, 栗, 燕, 楚, 鄢, 劳, 谌, 奚, 皮, 粟, 冼, 蔺, 楼, 盘, 满, 闻, 厉, 伊, 区, 朴, 盖, 傅, 萧, 阎, 花,
  欧阳, 司马, 上官, 诸葛, 东方, 皇甫, 尉迟, 公孙, 慕容, 长孙, 宇文, 司徒, 夏侯, 令狐, 端木, 南宫, 万俟
# Surnames that are not read as the character usually is.
surname_readings: >
  曾 zeng, 单 shan, 仇 qiu, 解 xie, 区 ou, 朴 piao, 查 zha, 盖 ge, 乐 yue, 覃 qin, 翟 zhai, 缪 miao, 任 ren, 沈 shen, 华 hua,
  柏 bai, 卜 bu, 秘 bi, 种 chong, 繁 po, 折 she, 员 yun, 召 shao, 句 gou, 黑 he, 重 chong, 都 du, 曲 qu, 谌 chen, 隗 wei,
  尉迟 yu chi, 万俟 mo qi, 长孙 zhang sun, 令狐 ling hu, 单于 chan yu, 澹台 tan tai
titles: >
  先生, 女士, 小姐, 经理, 总监, 总经理, 主任, 主管, 老师, 老板, 医生, 博士, 教授, 院长, 部长, 处长, 科长, 厂长, 总, 工, 姐, 哥
# Trade words that also end the names of things people ask for.
wares: >
  咨询, 服务, 系统, 设备, 软件, 培训, 管理, 设计, 开发, 材料, 配件, 检测, 租赁, consulting, services, software, systems, supplies
