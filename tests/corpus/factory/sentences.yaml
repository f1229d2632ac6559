# Model-written sentences with model-labelled gold. `Case` in ../business.py explains the keys.
- say: 昨天产量多少
  sql: SELECT SUM(quantity) FROM reports WHERE day>='2026-06-16' AND day<'2026-06-17'
- say: 上周各产线的产量
  sql: SELECT line, SUM(quantity) FROM reports WHERE day>='2026-06-08' AND day<'2026-06-15' GROUP BY line
- say: 生产中的工单有哪些
  sql: SELECT label FROM orders WHERE status='B'
- say: WO01080的计划数量和完工数量
  sql: SELECT planned,finished FROM orders WHERE label='WO01080'
- say: 法兰盘5月份报废了多少件
  sql: SELECT SUM(scrap) FROM reports WHERE product='法兰盘' AND day>='2026-05-01' AND day<'2026-06-01'
  known: declined
- say: 4月份呢
  follows: true
  sql: SELECT SUM(scrap) FROM reports WHERE product='法兰盘' AND day>='2026-04-01' AND day<'2026-05-01'
  known: declined
- say: 阀体呢
  follows: true
  sql: SELECT SUM(scrap) FROM reports WHERE product='阀体' AND day>='2026-04-01' AND day<'2026-05-01'
  known: declined
- say: 哪些设备在检修
  sql: SELECT label FROM machines WHERE status='M'
- say: 本月不合格的检验单列一下
  sql: SELECT label FROM inspections WHERE day>='2026-06-01' AND day<'2026-07-01' AND result='NG'
- say: 今年各缺陷类型的缺陷数量
  sql: SELECT kind, SUM(quantity) FROM defects WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY kind
- say: 上个月产量最高的5个员工
  sql: SELECT worker FROM reports WHERE day>='2026-05-01' AND day<'2026-06-01' GROUP BY worker HAVING (SUM(quantity)) IS NOT NULL ORDER BY SUM(quantity) DESC LIMIT 5
  ordered: true
- say: 王铁柱的工号是多少
  sql: SELECT no FROM staff WHERE label='王铁柱'
- say: 二车间有几条产线
  sql: SELECT COUNT(*) FROM lines WHERE workshop='二车间'
- say: 白班夜班上个月产量各多少
  sql: SELECT shift, SUM(quantity) FROM reports WHERE day>='2026-05-01' AND day<'2026-06-01' GROUP BY shift
- say: 今年故障停机一共多少分钟
  sql: SELECT SUM(minutes) FROM stoppages WHERE day>='2026-01-01' AND day<'2027-01-01' AND reason='01'
- say: EQ-007是哪条线的
  sql: SELECT line FROM machines WHERE label='EQ-007'
- say: 不锈钢的产品有哪些
  sql: SELECT label FROM products WHERE matl='不锈钢'
- say: 检验员都有谁
  sql: SELECT label FROM staff WHERE post='QC'
- say: 这个月开工的加急工单有几个
  sql: SELECT COUNT(*) FROM orders WHERE day>='2026-06-01' AND day<'2026-07-01' AND urgent='Y'
- say: 下周要交货的工单
  sql: SELECT label FROM orders WHERE due>='2026-06-22' AND due<'2026-06-29'
- say: 今年停机时长最长的三台设备，按累计算
  sql: SELECT machine FROM stoppages WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY machine HAVING (SUM(minutes)) IS NOT NULL ORDER BY SUM(minutes) DESC LIMIT 3
  ordered: true
- say: 上个月各停机原因的停机时长占比
  sql: SELECT reason, 1.0*SUM(minutes)/SUM(SUM(minutes)) OVER () FROM stoppages WHERE day>='2026-05-01' AND day<'2026-06-01' GROUP BY reason
- say: 李红霞上周做了多少张检验单
  sql: SELECT COUNT(*) FROM inspections WHERE worker='李红霞' AND day>='2026-06-08' AND day<'2026-06-15'
- say: 标准成本超过80块的产品
  sql: SELECT label FROM products WHERE cost>80
- say: 上个月的电费是多少
- say: 5月开工的工单里完工数量小于计划数量的有哪些
  sql: SELECT label FROM orders WHERE day>='2026-05-01' AND day<'2026-06-01' AND finished<planned
- say: 5月产量环比增长了多少
  sql: SELECT 1.0*(SELECT SUM(quantity) FROM reports WHERE day>='2026-05-01' AND day<'2026-06-01')/(SELECT SUM(quantity) FROM reports WHERE day>='2026-04-01' AND day<'2026-05-01')-1
- say: 从来没停过机的设备
  sql: SELECT label FROM machines WHERE (id not in (SELECT machine_key FROM stoppages WHERE machine_key IS NOT NULL))
- say: 今年致命缺陷有多少条记录
  sql: SELECT COUNT(*) FROM defects WHERE day>='2026-01-01' AND day<'2027-01-01' AND severity=3
- say: 各车间设备原值合计
  sql: SELECT workshop, SUM(price) FROM machines GROUP BY workshop
- say: 帮我把上周的终检检验单导出excel
  sql: SELECT label FROM inspections WHERE day>='2026-06-08' AND day<'2026-06-15' AND kind='E'
  export: xlsx
- say: 冲压一线日产能多少
  sql: SELECT capacity FROM lines WHERE label='冲压一线'
- say: 各岗位多少人
  sql: SELECT post, COUNT(*) FROM staff GROUP BY post
- say: 今年每条产线产量最高的产品
  sql: SELECT k2 FROM (SELECT product k2, RANK() OVER (PARTITION BY line ORDER BY SUM(quantity) DESC) rk FROM reports WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY line,product) WHERE rk<=1
- say: 上月工时超过100小时的员工
  sql: SELECT worker FROM reports WHERE day>='2026-05-01' AND day<'2026-06-01' GROUP BY worker HAVING SUM(hours)>100
- say: 一季度的维修费用总共多少
  sql: SELECT SUM(fee) FROM stoppages WHERE day>='2026-01-01' AND day<'2026-04-01'
- say: 按设备类型分
  follows: true
  sql: SELECT kind, SUM(fee) FROM stoppages WHERE day>='2026-01-01' AND day<'2026-04-01' GROUP BY kind
- say: 传动轴的客户是哪家
- say: 今年让步接收的检验单有多少
  sql: SELECT COUNT(*) FROM inspections WHERE day>='2026-01-01' AND day<'2027-01-01' AND result='CC'
- say: 备注里写了漏油的停机今年有几次
  sql: SELECT COUNT(*) FROM stoppages WHERE day>='2026-01-01' AND day<'2027-01-01' AND rmk LIKE '%漏油%'
- say: 计划数量在2000到2500之间的暂停工单
  sql: SELECT label FROM orders WHERE planned between 2000 and 2500 AND status='H'
- say: 总装线今年夜班的报废数量
  sql: SELECT SUM(scrap) FROM reports WHERE line='总装线' AND day>='2026-01-01' AND day<'2027-01-01' AND shift='N'
- say: QC02500检验结果是啥
  sql: SELECT result FROM inspections WHERE label='QC02500'
- say: 今年入厂的员工名单
  sql: SELECT label FROM staff WHERE day>='2026-01-01' AND day<'2027-01-01'
- say: 上个月各产品的产量和报废数量
  sql: SELECT product, SUM(quantity),SUM(scrap) FROM reports WHERE day>='2026-05-01' AND day<'2026-06-01' GROUP BY product
- say: 换模平均停机多长时间
  sql: SELECT AVG(minutes) FROM stoppages WHERE reason='02'
- say: 今年检验单里不合格的占比是多少
  sql: SELECT AVG(result='NG') FROM inspections WHERE day>='2026-01-01' AND day<'2027-01-01'
- say: 单重最大的产品是哪个
  sql: SELECT label FROM products WHERE weight IS NOT NULL ORDER BY weight DESC LIMIT 1
- say: 那个 压铸二线这周产量多少了呀
  sql: SELECT SUM(quantity) FROM reports WHERE line='压铸二线' AND day>='2026-06-15' AND day<'2026-06-22'
- say: 没有任何工单的产品
  sql: SELECT label FROM products WHERE (id not in (SELECT product_key FROM orders WHERE product_key IS NOT NULL))
- say: 去年气孔缺陷数量最多的产品
  sql: SELECT product FROM defects WHERE day>='2025-01-01' AND day<'2026-01-01' AND kind='气孔' GROUP BY product HAVING (SUM(quantity)) IS NOT NULL ORDER BY SUM(quantity) DESC LIMIT 1
- say: 厂里一共多少台设备
  sql: SELECT COUNT(*) FROM machines
- say: 各状态的工单数量
  sql: SELECT status, COUNT(*) FROM orders GROUP BY status
- say: 刘桂芳上个月的产量
  sql: SELECT SUM(quantity) FROM reports WHERE worker='刘桂芳' AND day>='2026-05-01' AND day<'2026-06-01'
- say: 工时呢
  follows: true
  sql: SELECT SUM(hours) FROM reports WHERE worker='刘桂芳' AND day>='2026-05-01' AND day<'2026-06-01'
- say: 精加工线有哪些人
  sql: SELECT label FROM staff WHERE line='精加工线'
- say: WO01050做的是什么产品
  sql: SELECT product FROM orders WHERE label='WO01050'
- say: 交货日期是哪天
  follows: true
  sql: SELECT due FROM orders WHERE label='WO01050'
- say: 轴承座的产品编码
  sql: SELECT code FROM products WHERE label='轴承座'
- say: P103是什么材质
  sql: SELECT matl FROM products WHERE code='P103'
- say: 上个月各检验员的检验单数
  sql: SELECT worker, COUNT(*) FROM inspections WHERE day>='2026-05-01' AND day<'2026-06-01' GROUP BY worker
- say: 一车间今年的产量
  sql: SELECT SUM(quantity) FROM reports WHERE workshop='一车间' AND day>='2026-01-01' AND day<'2027-01-01'
- say: 近7天每天的报废数量
  sql:
    - SELECT SUM(scrap) FROM reports WHERE day>='2026-06-11' AND day<'2026-06-18' GROUP BY day
    - SELECT SUM(scrap) FROM reports WHERE day>='2026-06-10' AND day<'2026-06-18' GROUP BY day
- say: 2020年以前购置的设备有哪些，不含2020
  sql: SELECT label FROM machines WHERE day>='1900-01-01' AND day<'2020-01-01'
- say: 闲置设备的原值一共多少
  sql: SELECT SUM(price) FROM machines WHERE status='I'
- say: 上周缺料停机了几次
  sql: SELECT COUNT(*) FROM stoppages WHERE day>='2026-06-08' AND day<'2026-06-15' AND reason='03'
- say: 今年返工的缺陷数量按产线统计
  sql: SELECT line, SUM(quantity) FROM defects WHERE day>='2026-01-01' AND day<'2027-01-01' AND disposal='RW' GROUP BY line
- say: 上个月报废数量最多的产线
  sql: SELECT line FROM reports WHERE day>='2026-05-01' AND day<'2026-06-01' GROUP BY line HAVING (SUM(scrap)) IS NOT NULL ORDER BY SUM(scrap) DESC LIMIT 1
- say: 还没完工的加急工单
  sql: SELECT label FROM orders WHERE urgent='Y' AND status<>'C'
- say: 今年首检不合格多少次
  sql: SELECT COUNT(*) FROM inspections WHERE day>='2026-01-01' AND day<'2027-01-01' AND kind='F' AND result='NG'
- say: 巡检呢
  follows: true
  sql: SELECT COUNT(*) FROM inspections WHERE day>='2026-01-01' AND day<'2027-01-01' AND kind='P' AND result='NG'
- say: 张国庆这个月请了几天假
- say: 铝合金产品今年的产量是多少
  sql: SELECT SUM(quantity) FROM reports WHERE matl='铝合金' AND day>='2026-01-01' AND day<'2027-01-01'
- say: 各材质产品的平均标准成本
  sql: SELECT matl, AVG(cost) FROM products GROUP BY matl
- say: 上个月不良数量大于10的检验单
  sql: SELECT label FROM inspections WHERE day>='2026-05-01' AND day<'2026-06-01' AND faulty>10
- say: 3月10日到3月20日的总工时
  sql: SELECT SUM(hours) FROM reports WHERE day>='2026-03-10' AND day<'2026-03-21'
- say: 今年各产线各班次的产量
  sql: SELECT line,shift, SUM(quantity) FROM reports WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY line,shift
- say: 去年各季度报废数量
  sql: SELECT SUM(scrap) FROM reports WHERE day>='2025-01-01' AND day<'2026-01-01' GROUP BY (substr(day,1,4)*10+(substr(day,6,2)+2)/3)
- say: 今年停机次数超过18次的设备
  sql: SELECT machine FROM stoppages WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY machine HAVING COUNT(*)>18
- say: 5月份有多少人报过工
  sql: SELECT COUNT(DISTINCT worker_key) FROM reports WHERE day>='2026-05-01' AND day<'2026-06-01'
- say: 一季度产量同比
  sql: SELECT 1.0*(SELECT SUM(quantity) FROM reports WHERE day>='2026-01-01' AND day<'2026-04-01')/(SELECT SUM(quantity) FROM reports WHERE day>='2025-01-01' AND day<'2025-04-01')-1
- say: 毛刺和划伤上个月的缺陷数量分别多少
  sql: SELECT kind, SUM(quantity) FROM defects WHERE (day>='2026-05-01' AND day<'2026-06-01' AND kind in('毛刺','划伤')) GROUP BY kind
- say: 原值最高的设备是哪台
  sql: SELECT label FROM machines WHERE price IS NOT NULL ORDER BY price DESC LIMIT 1
- say: EQ-003最近一次停机是什么时候
  sql:
    - SELECT MAX(day) FROM stoppages WHERE machine='EQ-003'
    - SELECT date(MAX(day)) FROM stoppages WHERE machine='EQ-003'
- say: 今年各车间产量做个饼图
  sql: SELECT workshop, SUM(quantity) FROM reports WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY workshop
  chart: pie
- say: 仓库里还有多少钢材
- say: 压铸机有几台
  sql: SELECT COUNT(*) FROM machines WHERE kind='压铸机'
- say: 交货日期已经过了还没完工的工单有多少
  sql: SELECT COUNT(*) FROM orders WHERE due>='1900-01-01' AND due<'2026-06-17' AND status<>'C'
- say: 今年单次维修费用5千以上的停机有多少次
  sql: SELECT COUNT(*) FROM stoppages WHERE day>='2026-01-01' AND day<'2027-01-01' AND fee>=5000
- say: 上个月除了保养之外的停机时长
  sql: SELECT SUM(minutes) FROM stoppages WHERE day>='2026-05-01' AND day<'2026-06-01' AND reason<>'04'
- say: 陈海涛什么时候入厂的
  sql: SELECT day FROM staff WHERE label='陈海涛'
- say: 今年各产品的计划数量，按开工日期算，从大到小排
  sql: SELECT product, SUM(planned) FROM orders WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY product ORDER BY SUM(planned) DESC
  ordered: true
- say: 上周没报过工的操作工有哪些
  sql: SELECT label FROM staff WHERE (post='OP' AND id not in (SELECT worker_key FROM reports WHERE worker_key IS NOT NULL AND (day>='2026-06-08' AND day<'2026-06-15')))
- say: 昨天的检验单
  sql: SELECT label FROM inspections WHERE day>='2026-06-16' AND day<'2026-06-17'
- say: 只看合格的
  follows: true
  sql: SELECT label FROM inspections WHERE day>='2026-06-16' AND day<'2026-06-17' AND result='OK'
- say: 今年平均抽样数量是多少
  sql: SELECT AVG(sampled) FROM inspections WHERE day>='2026-01-01' AND day<'2027-01-01'
- say: 名字带盖的产品
  sql: SELECT label FROM products WHERE label LIKE '%盖%'
- say: 日产能最低的产线
  sql: SELECT label FROM lines WHERE capacity IS NOT NULL ORDER BY capacity ASC LIMIT 1
- say: 水泵壳体今年产亮多少
  sql: SELECT SUM(quantity) FROM reports WHERE product='水泵壳体' AND day>='2026-01-01' AND day<'2027-01-01'
- say: 今年各严重程度的缺陷记录数
  sql: SELECT severity, COUNT(*) FROM defects WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY severity
- say: 冲压二线运行中的设备编号
  sql: SELECT label FROM machines WHERE line='冲压二线' AND status='R'
- say: WO01000一共报工了多少工时
  sql: SELECT SUM(hours) FROM reports WHERE work_order='WO01000'
- say: 现在有多少种产品
  sql: SELECT COUNT(*) FROM products
- say: 已下达的工单列出来
  sql: SELECT label FROM orders WHERE status='A'
- say: 计划数量合计多少
  follows: true
  sql: SELECT SUM(planned) FROM orders WHERE status='A'
- say: 三车间有多少操作工
  sql: SELECT COUNT(*) FROM staff WHERE workshop='三车间' AND post='OP'
- say: 本月各产线的停机时长
  sql: SELECT line, SUM(minutes) FROM stoppages WHERE day>='2026-06-01' AND day<'2026-07-01' GROUP BY line
- say: 麻烦查下齿轮箱盖的标准成本和单重
  sql: SELECT cost,weight FROM products WHERE label='齿轮箱盖'
- say: G1005是谁
  sql: SELECT label FROM staff WHERE no='G1005'
- say: 上个月产量最低的三个产品
  sql: SELECT product FROM reports WHERE day>='2026-05-01' AND day<'2026-06-01' GROUP BY product HAVING (SUM(quantity)) IS NOT NULL ORDER BY SUM(quantity) ASC LIMIT 3
  ordered: true
- say: 今年散热底座的不良数量
  sql: SELECT SUM(faulty) FROM inspections WHERE product='散热底座' AND day>='2026-01-01' AND day<'2027-01-01'
- say: 上个月各检验结果的单数
  sql: SELECT result, COUNT(*) FROM inspections WHERE day>='2026-05-01' AND day<'2026-06-01' GROUP BY result
- say: EQ-016今年维修费花了多少
  sql: SELECT SUM(fee) FROM stoppages WHERE machine='EQ-016' AND day>='2026-01-01' AND day<'2027-01-01'
- say: 去年呢
  follows: true
  sql: SELECT SUM(fee) FROM stoppages WHERE machine='EQ-016' AND day>='2025-01-01' AND day<'2026-01-01'
- say: 今年夜班产量占总产量的多少
  sql: SELECT 1.0*SUM(quantity*(shift='N'))/SUM(quantity) FROM reports WHERE day>='2026-01-01' AND day<'2027-01-01'
- say: 计件工资最高的是谁
- say: 6月15号哪些人报了工
  sql: SELECT distinct worker FROM reports WHERE day>='2026-06-15' AND day<'2026-06-16'
- say: 去年下半年开工了多少工单
  sql: SELECT COUNT(*) FROM orders WHERE day>='2025-07-01' AND day<'2026-01-01'
- say: 每条线有几台设备
  sql: SELECT line, COUNT(*) FROM machines GROUP BY line
- say: 今年产量超过4万的产品
  sql: SELECT product FROM reports WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY product HAVING SUM(quantity)>40000
- say: 压铸一线上个月的不合格检验单有几张
  sql: SELECT COUNT(*) FROM inspections WHERE line='压铸一线' AND day>='2026-05-01' AND day<'2026-06-01' AND result='NG'
- say: 赵秀兰今年检出的不良数量
  sql: SELECT SUM(faulty) FROM inspections WHERE worker='赵秀兰' AND day>='2026-01-01' AND day<'2027-01-01'
  known: declined
- say: 今年单次停机最长是多少分钟
  sql: SELECT MAX(minutes) FROM stoppages WHERE day>='2026-01-01' AND day<'2027-01-01'
- say: 维修工名单导出一下
  sql: SELECT label FROM staff WHERE post='MT'
  export: xlsx
- say: 碳钢或者黄铜的产品有几种
  sql: SELECT COUNT(*) FROM products WHERE (matl in('碳钢','黄铜'))
- say: 上个月开工但没有检验单的工单
  sql: SELECT label FROM orders WHERE (day>='2026-05-01' AND day<'2026-06-01' AND id not in (SELECT order_key FROM inspections WHERE order_key IS NOT NULL))
- say: 今年每个月的维修费用，柱状图
  sql: SELECT SUM(fee) FROM stoppages WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY substr(day,1,7)
  chart: bar
- say: 上个月各车间报废数量
  sql: SELECT workshop, SUM(scrap) FROM reports WHERE day>='2026-05-01' AND day<'2026-06-01' GROUP BY workshop
- say: 只看白班
  follows: true
  sql: SELECT workshop, SUM(scrap) FROM reports WHERE day>='2026-05-01' AND day<'2026-06-01' AND shift='D' GROUP BY workshop
- say: 换成上周
  follows: true
  sql: SELECT workshop, SUM(scrap) FROM reports WHERE day>='2026-06-08' AND day<'2026-06-15' AND shift='D' GROUP BY workshop
- say: 设备是哪个厂家生产的
- say: 今年出现过裂纹缺陷的产品有哪些
  sql: SELECT distinct product FROM defects WHERE day>='2026-01-01' AND day<'2027-01-01' AND kind='裂纹'
- say: 入厂最早的3名员工
  sql: SELECT label FROM staff WHERE day IS NOT NULL ORDER BY day ASC LIMIT 3
  ordered: true
- say: 连接板最近开工的一个工单是哪个
  sql: SELECT label FROM orders WHERE product='连接板' AND day IS NOT NULL ORDER BY day DESC LIMIT 1
- say: 今年故障次数最多的产线
  sql: SELECT line FROM stoppages WHERE day>='2026-01-01' AND day<'2027-01-01' AND reason='01' GROUP BY line HAVING (COUNT(*)) IS NOT NULL ORDER BY COUNT(*) DESC LIMIT 1
- say: ５月份总工时多少
  sql: SELECT SUM(hours) FROM reports WHERE day>='2026-05-01' AND day<'2026-06-01'
- say: 本月交货的工单各产线有多少
  sql: SELECT line, COUNT(*) FROM orders WHERE due>='2026-06-01' AND due<'2026-07-01' GROUP BY line
- say: 今年故障停机里没写备注的有多少条
  sql: SELECT COUNT(*) FROM stoppages WHERE day>='2026-01-01' AND day<'2027-01-01' AND reason='01' AND rmk IS NULL
- say: 上个月平均每条报工记录的产量
  sql: SELECT AVG(quantity) FROM reports WHERE day>='2026-05-01' AND day<'2026-06-01'
- say: 原值50万以下的设备有几台
  sql: SELECT COUNT(*) FROM machines WHERE price<=500000
- say: 今年处置方式为放行的缺陷数量
  sql: SELECT SUM(quantity) FROM defects WHERE day>='2026-01-01' AND day<'2027-01-01' AND disposal='RL'
- say: 昨天车间的温度多少
- say: 上个月既做过法兰盘又做过传动轴的员工
  sql: SELECT label FROM staff WHERE (id in (SELECT worker_key FROM reports WHERE worker_key IS NOT NULL AND (day>='2026-05-01' AND day<'2026-06-01' AND product='法兰盘')) AND id in (SELECT worker_key FROM reports WHERE worker_key IS NOT NULL AND (day>='2026-05-01' AND day<'2026-06-01' AND product='传动轴')))
  known: declined
- say: 不是加急的生产中工单有多少
  sql: SELECT COUNT(*) FROM orders WHERE urgent='N' AND status='B'
- say: 今年固定支架各月产量
  sql: SELECT SUM(quantity) FROM reports WHERE day>='2026-01-01' AND day<'2027-01-01' AND product='固定支架' GROUP BY substr(day,1,7)
- say: 全厂日产能加起来多少
  sql: SELECT SUM(capacity) FROM lines
- say: 最近三个月尺寸超差的缺陷数量
  sql: SELECT SUM(quantity) FROM defects WHERE day>='2026-03-18' AND day<'2026-06-18' AND kind='尺寸超差'
- say: WO00900有哪些检验单
  sql: SELECT label FROM inspections WHERE work_order='WO00900'
- say: 冲床今年停机了多少次
  sql: SELECT COUNT(*) FROM stoppages WHERE kind='冲床' AND day>='2026-01-01' AND day<'2027-01-01'
- say: 这批货的供应商是谁
