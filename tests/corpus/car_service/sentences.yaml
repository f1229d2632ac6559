# Model-written sentences with model-labelled gold. `Case` in ../business.py explains the keys.
- say: 咱们现在一共几家门店
  sql: SELECT COUNT(*) FROM stores
- say: 杭州有哪些店
  sql: SELECT store FROM stores WHERE city='杭州'
- say: 加盟店都有哪几家
  sql: SELECT store FROM stores WHERE store_type=2
- say: 鄞州店是什么时候开业的
  sql: SELECT open_date FROM stores WHERE store='鄞州店'
- say: 西溪店有几个工位
  sql: SELECT bay_count FROM stores WHERE store='西溪店'
- say: 工位最多的是哪家门店
  sql: SELECT store FROM stores ORDER BY bay_count DESC LIMIT 1
- say: 在职技师有多少人
  sql: SELECT COUNT(*) FROM technicians WHERE job_status=1
- say: 滨江店的技师名单发我一下
  sql:
    - SELECT technician FROM technicians WHERE store='滨江店'
    - SELECT technician FROM technicians WHERE store='滨江店' AND job_status=1
- say: 马德胜是哪个门店的
  sql: SELECT store FROM technicians WHERE technician='马德胜'
- say: 蒋大勇底薪多少
  sql: SELECT base_salary FROM technicians WHERE technician='蒋大勇'
- say: 各工种技师的平均底薪
  sql: SELECT trade,AVG(base_salary) FROM technicians GROUP BY 1
- say: 去年入职的技师有谁
  sql: SELECT technician FROM technicians WHERE entry_date>='2025-01-01' AND entry_date<'2026-01-01'
- say: 高级机修技师有哪些
  sql: SELECT technician FROM technicians WHERE grade=3 AND trade=1
- say: 帮我查下顾春华的手机号
  sql: SELECT mobile FROM owners WHERE owner='顾春华'
- say: 陶一鸣储值余额还有多少
  sql: SELECT balance FROM owners WHERE owner='陶一鸣'
- say: 金卡车主有多少个
  sql: SELECT COUNT(*) FROM owners WHERE level=2
- say: 车主按会员等级统计下人数
  sql: SELECT level,COUNT(*) FROM owners GROUP BY 1
- say: 积分最高的10位车主
  sql: SELECT owner FROM owners ORDER BY points DESC LIMIT 10
  ordered: true
- say: 没留手机号的车主有哪些
  sql: SELECT owner FROM owners WHERE mobile IS NULL
- say: 今年新注册了多少车主
  sql: SELECT COUNT(*) FROM owners WHERE day>='2026-01-01' AND day<'2027-01-01'
- say: 余额超过8000的女车主
  sql: SELECT owner FROM owners WHERE balance>8000 AND gender='F'
- say: 钻石卡会员的储值余额加起来有多少
  sql: SELECT SUM(balance) FROM owners WHERE level=3
- say: 范秋月名下有哪些车
  sql: SELECT plate_no FROM vehicles WHERE owner='范秋月'
- say: 浙A10237的车主是谁
  sql: SELECT owner FROM vehicles WHERE plate_no='浙A10237'
- say: 每个品牌各有多少辆车
  sql: SELECT brand,COUNT(*) FROM vehicles GROUP BY 1
- say: 里程15万公里以上的宝马
  sql: SELECT plate_no FROM vehicles WHERE mileage>=150000 AND brand='宝马'
- say: 下个月保险到期的车辆列一下
  sql: SELECT plate_no FROM vehicles WHERE insurance_expire_date>='2026-07-01' AND insurance_expire_date<'2026-08-01'
- say: 纯电车辆占比多少
  sql: SELECT AVG(power_type=2) FROM vehicles
- say: 四轮定位标价多少钱
  sql: SELECT list_price FROM items WHERE item='四轮定位'
- say: 美容类的服务项目有哪些
  sql: SELECT item FROM items WHERE category=3
- say: 标价最贵的三个项目
  sql: SELECT item FROM items ORDER BY list_price DESC LIMIT 3
  ordered: true
- say: 标价在200到600之间的服务项目
  sql: SELECT item FROM items WHERE list_price BETWEEN 200 AND 600
- say: 昨天开了多少张工单
  sql: SELECT COUNT(*) FROM orders WHERE day>='2026-06-16' AND day<'2026-06-17'
- say: 今天的工单
  sql: SELECT order_no FROM orders WHERE day>='2026-06-17' AND day<'2026-06-18'
- say: 上个月实收金额是多少
  sql: SELECT SUM(paid) FROM orders WHERE day>='2026-05-01' AND day<'2026-06-01'
- say: 还在施工中的工单有哪些
  sql: SELECT order_no FROM orders WHERE status=20
- say: GD263500现在什么状态
  sql: SELECT status FROM orders WHERE order_no='GD263500'
- say: 工单GD262800是哪个技师做的
  sql: SELECT technician FROM orders WHERE order_no='GD262800'
- say: 5月各门店的工单金额
  sql: SELECT store,SUM(amount) FROM orders WHERE day>='2026-05-01' AND day<'2026-06-01' GROUP BY 1
- say: 今年每个月的工单数
  sql: SELECT COUNT(*) FROM orders WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY substr(day,1,7)
- say: 本月实收最高的门店是哪个
  sql: SELECT store FROM orders WHERE day>='2026-06-01' AND day<'2026-07-01' GROUP BY 1 ORDER BY SUM(paid) DESC LIMIT 1
- say: 今年工单金额排前五的技师
  sql: SELECT technician,SUM(amount) FROM orders WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 5
  ordered: true
- say: 萧山店平均每张工单金额多少
  sql: SELECT AVG(amount) FROM orders WHERE store='萧山店'
- say: 上周有几单返修
  sql: SELECT COUNT(*) FROM orders WHERE day>='2026-06-08' AND day<'2026-06-15' AND is_rework=1
- say: 一季度已结算工单按支付方式汇总实收金额
  sql: SELECT pay_type,SUM(paid) FROM orders WHERE day>='2026-01-01' AND day<'2026-04-01' AND status=40 GROUP BY 1
- say: 今年金额超过8千的工单
  sql: SELECT order_no FROM orders WHERE day>='2026-01-01' AND day<'2027-01-01' AND amount>8000
- say: 备注里提到异响的工单有多少
  sql: SELECT COUNT(*) FROM orders WHERE remark LIKE '%异响%'
- say: 待结算的工单总金额
  sql: SELECT SUM(amount) FROM orders WHERE status=30
- say: 宁波的门店上个月一共多少单
  sql: SELECT COUNT(*) FROM orders WHERE city='宁波' AND day>='2026-05-01' AND day<'2026-06-01'
- say: 沈小虎这个月做了几张工单
  sql: SELECT COUNT(*) FROM orders WHERE technician='沈小虎' AND day>='2026-06-01' AND day<'2026-07-01'
- say: GD263000做了哪些项目
  sql: SELECT item FROM lines WHERE order_no='GD263000'
- say: 今年更换轮胎的数量合计
  sql: SELECT SUM(qty) FROM lines WHERE item='更换轮胎' AND day>='2026-01-01' AND day<'2027-01-01'
- say: 上个月各项目类别的明细金额
  sql: SELECT category,SUM(line_amount) FROM lines WHERE day>='2026-05-01' AND day<'2026-06-01' GROUP BY 1
- say: 明细金额最高的5个服务项目
  sql: SELECT item,SUM(line_amount) FROM lines GROUP BY 1 ORDER BY 2 DESC LIMIT 5
  ordered: true
- say: 哪些服务项目从来没人做过
  sql: SELECT item FROM items WHERE id NOT IN (SELECT service_item_id FROM lines)
- say: 5月份做过镀晶的车有哪些
  sql: SELECT DISTINCT plate_no FROM lines WHERE item='镀晶' AND day>='2026-05-01' AND day<'2026-06-01'
- say: 既做过贴膜又做过镀晶的车辆有多少
  sql: SELECT COUNT(*) FROM vehicles WHERE plate_no IN (SELECT plate_no FROM lines WHERE item='贴膜') AND plate_no IN (SELECT plate_no FROM lines WHERE item='镀晶')
- say: 明天有多少个预约
  sql: SELECT COUNT(*) FROM appointments WHERE day>='2026-06-18' AND day<'2026-06-19'
- say: 下周滨江店的预约
  sql: SELECT appt_no FROM appointments WHERE day>='2026-06-22' AND day<'2026-06-29' AND store='滨江店'
- say: 待确认的预约给我拉一下
  sql: SELECT appt_no FROM appointments WHERE appt_status=0
- say: 上个月各渠道预约量
  sql: SELECT channel,COUNT(*) FROM appointments WHERE day>='2026-05-01' AND day<'2026-06-01' GROUP BY 1
- say: 爽约最多的门店是哪家
  sql: SELECT store FROM appointments WHERE appt_status=3 GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1
- say: 今年美团或者抖音来的预约有多少
  sql: SELECT COUNT(*) FROM appointments WHERE day>='2026-01-01' AND day<'2027-01-01' AND channel IN (3,4)
- say: 5月的预约里爽约的占多少比例
  sql: SELECT AVG(appt_status=3) FROM appointments WHERE day>='2026-05-01' AND day<'2026-06-01'
- say: 各门店的平均评分
  sql: SELECT store,AVG(score) FROM reviews GROUP BY 1
- say: 上个月评分低于3分的评价有几条
  sql: SELECT COUNT(*) FROM reviews WHERE day>='2026-05-01' AND day<'2026-06-01' AND score<3
- say: 平均评分最低的3个技师
  sql: SELECT technician,AVG(score) FROM reviews GROUP BY 1 ORDER BY 2 LIMIT 3
  ordered: true
- say: 评价内容包含“等太久”的有多少条
  sql: SELECT COUNT(*) FROM reviews WHERE content LIKE '%等太久%'
- say: 名下有3辆及以上车的车主
  sql: SELECT owner FROM vehicles GROUP BY 1 HAVING COUNT(*)>=3
- say: 上个月工单超过30单的门店
  sql: SELECT store FROM orders WHERE day>='2026-05-01' AND day<'2026-06-01' GROUP BY 1 HAVING COUNT(*)>30
- say: 今年一张工单都没有的车辆有多少
  sql: SELECT COUNT(*) FROM vehicles WHERE id NOT IN (SELECT vehicle_id FROM orders WHERE day>='2026-01-01' AND day<'2027-01-01')
- say: 没有车辆的车主有哪些
  sql: SELECT owner FROM owners WHERE id NOT IN (SELECT owner_id FROM vehicles)
- say: 5月实收金额环比增长多少
  sql: SELECT 1.0*SUM(paid*(day>='2026-05-01' AND day<'2026-06-01'))/SUM(paid*(day>='2026-04-01' AND day<'2026-05-01'))-1 FROM orders
- say: 一季度工单数同比
  sql: SELECT 1.0*SUM(day>='2026-01-01' AND day<'2026-04-01')/SUM(day>='2025-01-01' AND day<'2025-04-01')-1 FROM orders
- say: 今年各城市实收金额占比
  sql: SELECT city,1.0*SUM(paid)/(SELECT SUM(paid) FROM orders WHERE day>='2026-01-01' AND day<'2027-01-01') FROM orders WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY 1
- say: 上月每家店的工单数和实收金额
  sql: SELECT store,COUNT(*),SUM(paid) FROM orders WHERE day>='2026-05-01' AND day<'2026-06-01' GROUP BY 1
- say: 各门店技师人数和工单数
  sql: SELECT store,(SELECT COUNT(*) FROM technicians WHERE store_id=stores.id),(SELECT COUNT(*) FROM orders WHERE store_id=stores.id) FROM stores
- say: 每个门店底薪最高的技师
  sql: SELECT technician FROM (SELECT technician,RANK() OVER(PARTITION BY store ORDER BY base_salary DESC) r FROM technicians) WHERE r=1
- say: 按门店和级别统计技师人数
  sql: SELECT store,grade,COUNT(*) FROM technicians GROUP BY 1,2
- say: 上个月有工单的车辆一共多少辆，去重
  sql: SELECT COUNT(DISTINCT vehicle_id) FROM orders WHERE day>='2026-05-01' AND day<'2026-06-01'
- say: 本月工单不算已取消的有多少张
  sql: SELECT COUNT(*) FROM orders WHERE day>='2026-06-01' AND day<'2026-07-01' AND status<>90
- say: 不是燃油车的丰田有几辆
  sql: SELECT COUNT(*) FROM vehicles WHERE brand='丰田' AND power_type<>1
- say: 单价高于标价的工单明细有多少条
  sql: SELECT COUNT(*) FROM lines WHERE unit_price>list_price
- say: 浙B10400最近一次的工单
  sql: SELECT order_no FROM orders WHERE plate_no='浙B10400' ORDER BY day DESC LIMIT 1
- say: 邱永康的车今年工单金额总共多少
  sql: SELECT SUM(amount) FROM orders WHERE owner='邱永康' AND day>='2026-01-01' AND day<'2027-01-01'
- say: 3月10号到3月20号优惠金额合计
  sql: SELECT SUM(discount_amount) FROM orders WHERE day>='2026-03-10' AND day<'2026-03-21'
- say: 昨天完工的工单有哪些
  sql: SELECT order_no FROM orders WHERE finish_time>='2026-06-16' AND finish_time<'2026-06-17'
- say: 近7天每天的实收金额
  sql:
    - SELECT SUM(paid) FROM orders WHERE day>='2026-06-11' AND day<'2026-06-18' GROUP BY date(day)
    - SELECT SUM(paid) FROM orders WHERE day>='2026-06-10' AND day<'2026-06-17' GROUP BY date(day)
- say: 今年各品牌的工单数画个柱状图
  sql: SELECT brand,COUNT(*) FROM orders WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY 1
  chart: bar
- say: 把柯桥店上个月的工单导出成excel
  sql: SELECT order_no FROM orders WHERE store='柯桥店' AND day>='2026-05-01' AND day<'2026-06-01'
  export: xlsx
- say: 那个啥，麻烦看下南湖店４月份实收多少哈
  sql: SELECT SUM(paid) FROM orders WHERE store='南湖店' AND day>='2026-04-01' AND day<'2026-05-01'
- say: 上个月用支付宝的工单有多少阿
  sql: SELECT COUNT(*) FROM orders WHERE pay_type=2 AND day>='2026-05-01' AND day<'2026-06-01'
- say: 離職的技師有哪些
  sql: SELECT technician FROM technicians WHERE job_status=2
- say: 北仑店今年工单金鹅多少
  sql: SELECT SUM(amount) FROM orders WHERE store='北仑店' AND day>='2026-01-01' AND day<'2027-01-01'
- say: 直营店和加盟店今年的实收金额分别是多少
  sql: SELECT store_type,SUM(paid) FROM orders WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY 1
- say: 今年最大的一张工单金额是多少
  sql: SELECT MAX(amount) FROM orders WHERE day>='2026-01-01' AND day<'2027-01-01'
- say: 门店按工位数从多到少排一下
  sql: SELECT store FROM stores ORDER BY bay_count DESC
  ordered: true
- say: 特斯拉去年下半年有多少张工单
  sql: SELECT COUNT(*) FROM orders WHERE brand='特斯拉' AND day>='2025-07-01' AND day<'2026-01-01'
- say: 今年实收金额最多的前3名车主
  sql: SELECT owner,SUM(paid) FROM orders WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 3
  ordered: true
- say: 底薪不到5000的在职技师
  sql: SELECT technician FROM technicians WHERE base_salary<5000 AND job_status=1
- say: 滨江店上个月实收金额
  sql: SELECT SUM(paid) FROM orders WHERE store='滨江店' AND day>='2026-05-01' AND day<'2026-06-01'
- say: 西溪店呢
  follows: true
  sql: SELECT SUM(paid) FROM orders WHERE store='西溪店' AND day>='2026-05-01' AND day<'2026-06-01'
- say: 那4月呢
  follows: true
  sql: SELECT SUM(paid) FROM orders WHERE store='西溪店' AND day>='2026-04-01' AND day<'2026-05-01'
- say: 比亚迪有多少辆
  sql: SELECT COUNT(*) FROM vehicles WHERE brand='比亚迪'
- say: 其中混动的呢
  follows: true
  sql: SELECT COUNT(*) FROM vehicles WHERE brand='比亚迪' AND power_type=3
- say: 把车牌列出来
  follows: true
  sql: SELECT plate_no FROM vehicles WHERE brand='比亚迪' AND power_type=3
- say: 今年返修工单有多少
  sql: SELECT COUNT(*) FROM orders WHERE day>='2026-01-01' AND day<'2027-01-01' AND is_rework=1
- say: 按门店分一下
  follows: true
  sql: SELECT store,COUNT(*) FROM orders WHERE day>='2026-01-01' AND day<'2027-01-01' AND is_rework=1 GROUP BY 1
- say: 只看杭州的
  follows: true
  sql: SELECT store,COUNT(*) FROM orders WHERE day>='2026-01-01' AND day<'2027-01-01' AND is_rework=1 AND city='杭州' GROUP BY 1
- say: 储值余额最多的车主是谁
  sql: SELECT owner FROM owners ORDER BY balance DESC LIMIT 1
- say: 他的积分有多少
  follows: true
  sql: SELECT points FROM owners ORDER BY balance DESC LIMIT 1
- say: 本周的预约有多少
  sql: SELECT COUNT(*) FROM appointments WHERE day>='2026-06-15' AND day<'2026-06-22'
- say: 小程序的有几个
  follows: true
  sql: SELECT COUNT(*) FROM appointments WHERE day>='2026-06-15' AND day<'2026-06-22' AND channel=1
- say: 换成电话
  follows: true
  sql: SELECT COUNT(*) FROM appointments WHERE day>='2026-06-15' AND day<'2026-06-22' AND channel=2
- say: 去年各门店优惠金额
  sql: SELECT store,SUM(discount_amount) FROM orders WHERE day>='2025-01-01' AND day<'2026-01-01' GROUP BY 1
- say: 只要前三
  follows: true
  sql: SELECT store,SUM(discount_amount) FROM orders WHERE day>='2025-01-01' AND day<'2026-01-01' GROUP BY 1 ORDER BY 2 DESC LIMIT 3
  ordered: true
- say: 保养类有几个服务项目
  follows: true
  sql: SELECT COUNT(*) FROM items WHERE category=1
- say: 钟立群哪天入职的
  sql: SELECT entry_date FROM technicians WHERE technician='钟立群'
- say: 他5月有多少工单
  follows: true
  sql: SELECT COUNT(*) FROM orders WHERE technician='钟立群' AND day>='2026-05-01' AND day<'2026-06-01'
- say: 秀洲店3月取消了几张工单
  sql: SELECT COUNT(*) FROM orders WHERE store='秀洲店' AND day>='2026-03-01' AND day<'2026-04-01' AND status=90
- say: 不对，我说的是去年全年
  follows: true
  sql: SELECT COUNT(*) FROM orders WHERE store='秀洲店' AND day>='2025-01-01' AND day<'2026-01-01' AND status=90
- say: 机油库存还剩多少
- say: 各门店上个月的房租是多少
- say: 白色的奥迪有几辆
- say: 技师上个月的提成排名
- say: 40岁以上的车主有多少
- say: 预测一下下个月的实收
- say: 今年开了发票的工单有多少
- say: 滨江店店长是谁
- say: 每个城市有几家店
  sql: SELECT city,COUNT(*) FROM stores GROUP BY 1
- say: 纯电车的平均里程是多少
  sql: SELECT AVG(mileage) FROM vehicles WHERE power_type=2
- say: 浙D10563的保险什么时候到期
  sql: SELECT insurance_expire_date FROM vehicles WHERE plate_no='浙D10563'
- say: 保险已经过期的车有多少辆
  sql:
    - SELECT COUNT(*) FROM vehicles WHERE insurance_expire_date<'2026-06-17'
    - SELECT COUNT(*) FROM vehicles WHERE insurance_expire_date<='2026-06-17'
- say: GD264000的工单金额和实收金额
  sql: SELECT amount,paid FROM orders WHERE order_no='GD264000'
- say: 标准工时超过3小时的项目
  sql: SELECT item FROM items WHERE std_hours>3
- say: 男女车主各多少人
  sql: SELECT gender,COUNT(*) FROM owners GROUP BY 1
- say: 本月工单各状态分别多少
  sql: SELECT status,COUNT(*) FROM orders WHERE day>='2026-06-01' AND day<'2026-07-01' GROUP BY 1
- say: 去年保险理赔的工单实收了多少钱
  sql: SELECT SUM(paid) FROM orders WHERE day>='2025-01-01' AND day<'2026-01-01' AND pay_type=5
- say: 上周金额最高的5张工单
  sql: SELECT order_no FROM orders WHERE day>='2026-06-08' AND day<'2026-06-15' ORDER BY amount DESC LIMIT 5
  ordered: true
- say: 里程最少的那辆车是哪辆
  sql: SELECT plate_no FROM vehicles ORDER BY mileage LIMIT 1
- say: 金卡车主的车一共多少辆
  sql: SELECT COUNT(*) FROM vehicles WHERE level=2
- say: 2025年每个季度的实收金额
  sql: SELECT SUM(paid) FROM orders WHERE day>='2025-01-01' AND day<'2026-01-01' GROUP BY (substr(day,6,2)+2)/3
- say: 除了滨江店，其他店这个月各有多少工单
  sql: SELECT store,COUNT(*) FROM orders WHERE day>='2026-06-01' AND day<'2026-07-01' AND store<>'滨江店' GROUP BY 1
- say: 5月1日以来注册的车主名单
  sql: SELECT owner FROM owners WHERE day>='2026-05-01' AND day<'2026-06-18'
- say: 5分的评价一共多少条
  sql: SELECT COUNT(*) FROM reviews WHERE score=5
- say: 今年实收金额超过22万的门店有哪些
  sql: SELECT store FROM orders WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY 1 HAVING SUM(paid)>220000
- say: 嘉兴的直营门店
  sql: SELECT store FROM stores WHERE city='嘉兴' AND store_type=1
- say: 今天预约的车牌号都有哪些
  sql: SELECT plate_no FROM appointments WHERE day>='2026-06-17' AND day<'2026-06-18'
- say: 今年哪个品牌的工单最多
  sql: SELECT brand FROM orders WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1
- say: 积分1.9w以上的银卡车主有谁
  sql: SELECT owner FROM owners WHERE points>=19000 AND level=1
