# Model-written sentences with model-labelled gold. `Case` in ../business.py explains the keys.
- say: 我们管的小区都有哪些
  sql: SELECT estate FROM estates
- say: 锦江区有哪几个小区
  sql: SELECT estate FROM estates WHERE district='锦江区'
- say: 梧桐苑的物业费标准是多少
  sql: SELECT fee_std FROM estates WHERE estate='梧桐苑'
- say: 金沙雅居哪年建成的
  sql: SELECT blt_yr FROM estates WHERE estate='金沙雅居'
- say: 物业费标准最高的小区
  sql: SELECT estate FROM estates ORDER BY fee_std DESC LIMIT 1
- say: 翠湖花园一共多少套房
  sql: SELECT COUNT(*) FROM homes WHERE estate='翠湖花园'
- say: 云栖里空置的房子有哪些
  sql: SELECT hse_no FROM homes WHERE estate='云栖里' AND use_sts='V'
- say: 各小区出租的房屋数量
  sql: SELECT estate,COUNT(*) FROM homes WHERE use_sts='R' GROUP BY 1
- say: CH1-302的业主是谁
  sql: SELECT owner FROM homes WHERE hse_no='CH1-302'
- say: JX2-501面积多大
  sql: SELECT area FROM homes WHERE hse_no='JX2-501'
- say: 袁世平有哪几套房
  sql: SELECT hse_no FROM homes WHERE owner='袁世平'
- say: 曾玉兰电话多少
  sql: SELECT tel_no FROM owners WHERE owner='曾玉兰'
- say: 建筑面积160平以上的房屋
  sql: SELECT hse_no FROM homes WHERE area>=160
- say: 每种户型的平均面积
  sql: SELECT lyt_cd,AVG(area) FROM homes GROUP BY 1
- say: 望江名邸的总建筑面积
  sql: SELECT SUM(area) FROM homes WHERE estate='望江名邸'
- say: 正在装修的有几户
  sql: SELECT COUNT(*) FROM homes WHERE use_sts='D'
- say: 女业主有多少位
  sql: SELECT COUNT(*) FROM owners WHERE sex_cd='2'
- say: 联系电话为空的业主名单
  sql: SELECT owner FROM owners WHERE tel_no IS NULL
- say: 上个月新登记的业主
  sql: SELECT owner FROM owners WHERE reg_dt>='2026-05-01' AND reg_dt<'2026-06-01'
- say: 锦绣华庭的保安都有谁
  sql: SELECT worker FROM staff WHERE estate='锦绣华庭' AND post_cd='BA'
- say: 各岗位分别有多少员工
  sql: SELECT post_cd,COUNT(*) FROM staff GROUP BY 1
- say: 蒲红梅在哪个小区上班
  sql: SELECT estate FROM staff WHERE worker='蒲红梅'
- say: 保洁平均月薪多少
  sql: SELECT AVG(mth_sal) FROM staff WHERE post_cd='BJ'
- say: 今年入职了几个人
  sql: SELECT COUNT(*) FROM staff WHERE hire_dt>='2026-01-01' AND hire_dt<'2027-01-01'
- say: 入职最早的员工是谁
  sql: SELECT worker FROM staff ORDER BY hire_dt LIMIT 1
- say: 5月账单的应收金额一共多少
  sql: SELECT SUM(rcv_amt) FROM bills WHERE day>='2026-05-01' AND day<'2026-06-01'
- say: 今年物业费实收多少了
  sql: SELECT SUM(act_amt) FROM bills WHERE day>='2026-01-01' AND day<'2027-01-01' AND fee_typ='01'
- say: 上个月各小区实收金额
  sql: SELECT estate,SUM(act_amt) FROM bills WHERE day>='2026-05-01' AND day<'2026-06-01' GROUP BY 1
- say: 这个月还有多少张账单未缴
  sql:
    - SELECT COUNT(*) FROM bills WHERE day>='2026-06-01' AND day<'2026-07-01' AND pay_sts='0'
    - SELECT COUNT(*) FROM bills WHERE day>='2026-06-01' AND day<'2026-07-01' AND pay_sts<>'2'
- say: 梧桐苑6月未缴的水费账单
  sql: SELECT no FROM bills WHERE estate='梧桐苑' AND day>='2026-06-01' AND day<'2026-07-01' AND pay_sts='0' AND fee_typ='02'
- say: ZD115000的缴费状态
  sql: SELECT pay_sts FROM bills WHERE no='ZD115000'
- say: 去年各费用类型的应收
  sql: SELECT fee_typ,SUM(rcv_amt) FROM bills WHERE day>='2025-01-01' AND day<'2026-01-01' GROUP BY 1
- say: 今年的滞纳金合计
  sql: SELECT SUM(late_fee) FROM bills WHERE day>='2026-01-01' AND day<'2027-01-01'
- say: 昨天缴费的账单有多少笔
  sql: SELECT COUNT(*) FROM bills WHERE pay_dt>='2026-06-16' AND pay_dt<'2026-06-17'
- say: 未缴账单应收金额最多的5个业主
  sql: SELECT owner FROM bills WHERE pay_sts='0' GROUP BY 1 ORDER BY SUM(rcv_amt) DESC LIMIT 5
  ordered: true
- say: 4月份走银行代扣的账单有多少
  sql: SELECT COUNT(*) FROM bills WHERE day>='2026-04-01' AND day<'2026-05-01' AND pay_chnl='DK'
- say: 廖启明今年的账单应收一共多少钱
  sql: SELECT SUM(rcv_amt) FROM bills WHERE owner='廖启明' AND day>='2026-01-01' AND day<'2027-01-01'
- say: 今年每月的实收金额
  sql: SELECT SUM(act_amt) FROM bills WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY substr(day,1,7)
- say: 今天有哪些报修
  sql: SELECT no FROM repairs WHERE day>='2026-06-17' AND day<'2026-06-18'
- say: 上周接了多少个报修单
  sql: SELECT COUNT(*) FROM repairs WHERE day>='2026-06-08' AND day<'2026-06-15'
- say: 待派单的报修列一下
  sql: SELECT no FROM repairs WHERE rpr_sts='1'
- say: BX51800是谁处理的
  sql: SELECT worker FROM repairs WHERE no='BX51800'
- say: BX51888的问题描述是什么
  sql: SELECT rpr_desc FROM repairs WHERE no='BX51888'
- say: 5月报修按类型统计一下数量
  sql: SELECT rpr_typ,COUNT(*) FROM repairs WHERE day>='2026-05-01' AND day<'2026-06-01' GROUP BY 1
- say: 本月紧急报修有几单
  sql: SELECT COUNT(*) FROM repairs WHERE day>='2026-06-01' AND day<'2026-07-01' AND urg_flg='Y'
- say: 今年报修最多的小区是哪个
  sql: SELECT estate FROM repairs WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1
- say: 一季度维修费总共多少
  sql: SELECT SUM(rpr_fee) FROM repairs WHERE day>='2026-01-01' AND day<'2026-04-01'
- say: 邓长贵今年处理了多少报修单
  sql: SELECT COUNT(*) FROM repairs WHERE worker='邓长贵' AND day>='2026-01-01' AND day<'2027-01-01'
- say: 各处理人的平均满意度
  sql:
    - SELECT worker,AVG(sat_scr) FROM repairs WHERE sat_scr IS NOT NULL GROUP BY 1
    - SELECT worker,AVG(sat_scr) FROM repairs GROUP BY 1
    - SELECT worker,AVG(sat_scr) FROM repairs GROUP BY 1
- say: 上个月描述里带漏水的报修单
  sql: SELECT no FROM repairs WHERE day>='2026-05-01' AND day<'2026-06-01' AND rpr_desc LIKE '%漏水%'
- say: 还有多少空闲车位
  sql: SELECT COUNT(*) FROM parking WHERE prk_sts='0'
- say: 翠湖花园带充电桩的地下车位
  sql: SELECT no FROM parking WHERE estate='翠湖花园' AND chg_flg='Y' AND prk_typ='U'
- say: 7月租约到期的车位有哪些
  sql: SELECT no FROM parking WHERE exp_dt>='2026-07-01' AND exp_dt<'2026-08-01'
- say: 已租车位的月租金总共多少
  sql: SELECT SUM(mth_rent) FROM parking WHERE prk_sts='1'
- say: P1088在哪个小区
  sql: SELECT estate FROM parking WHERE no='P1088'
- say: 各小区已售车位多少个
  sql: SELECT estate,COUNT(*) FROM parking WHERE prk_sts='2' GROUP BY 1
- say: 上个月不合格的巡检记录
  sql: SELECT no FROM inspections WHERE day>='2026-05-01' AND day<'2026-06-01' AND rslt_cd='F'
- say: 今年电梯巡检做了多少次
  sql: SELECT COUNT(*) FROM inspections WHERE day>='2026-01-01' AND day<'2027-01-01' AND insp_itm='电梯'
- say: 各巡检项目平均用时
  sql: SELECT insp_itm,AVG(dur_min) FROM inspections GROUP BY 1
- say: 云栖里最近一次消防巡检是哪天
  sql: SELECT day FROM inspections WHERE estate='云栖里' AND insp_itm='消防' ORDER BY day DESC LIMIT 1
- say: 今年巡检合格的占比是多少
  sql: SELECT AVG(rslt_cd='P') FROM inspections WHERE day>='2026-01-01' AND day<'2027-01-01'
- say: 去年巡检次数最多的员工
  sql: SELECT worker FROM inspections WHERE day>='2025-01-01' AND day<'2026-01-01' GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1
- say: 从来没报修过的房屋有哪些
  sql: SELECT hse_no FROM homes WHERE hse_id NOT IN (SELECT hse_id FROM repairs)
- say: 没有车位的业主有多少人
  sql: SELECT COUNT(*) FROM owners WHERE ownr_id NOT IN (SELECT ownr_id FROM parking WHERE ownr_id IS NOT NULL)
- say: 有两套以上房屋的业主，含两套
  sql: SELECT owner FROM homes GROUP BY 1 HAVING COUNT(*)>=2
- say: 今年报修超过4次的房屋
  sql: SELECT hse_no FROM repairs WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY 1 HAVING COUNT(*)>4
- say: 既报修过水管又报修过暖气的房屋有多少套
  sql: SELECT COUNT(*) FROM homes WHERE hse_id IN (SELECT hse_id FROM repairs WHERE rpr_typ='A') AND hse_id IN (SELECT hse_id FROM repairs WHERE rpr_typ='E')
- say: 每个小区面积最大的房屋是哪套
  sql: SELECT hse_no FROM (SELECT hse_no,RANK() OVER(PARTITION BY estate ORDER BY area DESC) r FROM homes) WHERE r=1
- say: 各小区的房屋数和车位数
  sql: SELECT estate,(SELECT COUNT(*) FROM homes WHERE estate=estates.estate),(SELECT COUNT(*) FROM parking WHERE estate=estates.estate) FROM estates
- say: 本月各小区应收和实收分别多少
  sql: SELECT estate,SUM(rcv_amt),SUM(act_amt) FROM bills WHERE day>='2026-06-01' AND day<'2026-07-01' GROUP BY 1
- say: 上个月报修量环比变化百分之多少
  sql: SELECT 1.0*SUM(day>='2026-05-01' AND day<'2026-06-01')/SUM(day>='2026-04-01' AND day<'2026-05-01')-1 FROM repairs
- say: 4月维修费同比增长率
  sql: SELECT SUM(rpr_fee*(day>='2026-04-01' AND day<'2026-05-01'))/SUM(rpr_fee*(day>='2025-04-01' AND day<'2025-05-01'))-1 FROM repairs
- say: 房屋各使用状态的占比
  sql: SELECT use_sts,1.0*COUNT(*)/(SELECT COUNT(*) FROM homes) FROM homes GROUP BY 1
- say: 今年实收小于应收的账单有多少张
  sql: SELECT COUNT(*) FROM bills WHERE day>='2026-01-01' AND day<'2027-01-01' AND act_amt<rcv_amt
- say: 5月有多少套房屋报修过
  sql: SELECT COUNT(DISTINCT hse_id) FROM repairs WHERE day>='2026-05-01' AND day<'2026-06-01'
- say: 金沙雅居不是自住的房屋有多少
  sql: SELECT COUNT(*) FROM homes WHERE estate='金沙雅居' AND use_sts<>'S'
- say: 今年门窗或墙面的报修一共多少单
  sql: SELECT COUNT(*) FROM repairs WHERE day>='2026-01-01' AND day<'2027-01-01' AND rpr_typ IN ('C','D')
- say: 月薪4000到5000的员工
  sql: SELECT worker FROM staff WHERE mth_sal BETWEEN 4000 AND 5000
- say: 按小区、车位类型统计车位数
  sql: SELECT estate,prk_typ,COUNT(*) FROM parking GROUP BY 1,2
- say: 青羊区的小区去年一共多少报修
  sql: SELECT COUNT(*) FROM repairs WHERE district='青羊区' AND day>='2025-01-01' AND day<'2026-01-01'
- say: 今年报修类型分布做成饼图
  sql:
    - SELECT rpr_typ,COUNT(*) FROM repairs WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY 1
    - SELECT rpr_typ,1.0*COUNT(*)/(SELECT COUNT(*) FROM repairs WHERE day>='2026-01-01' AND day<'2027-01-01') FROM repairs WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY 1
  chart: pie
- say: 部分缴纳的账单帮我导个Excel
  sql: SELECT no FROM bills WHERE pay_sts='1'
  export: xlsx
- say: 诶问一下哈，锦绣华庭现在有几个管家呀
  sql: SELECT COUNT(*) FROM staff WHERE estate='锦绣华庭' AND post_cd='GJ'
- say: 望江名邸上个月有几个保修单
  sql: SELECT COUNT(*) FROM repairs WHERE estate='望江名邸' AND day>='2026-05-01' AND day<'2026-06-01'
- say: 複式的房屋有幾套
  sql: SELECT COUNT(*) FROM homes WHERE lyt_cd='04'
- say: ３月份水费帐单应收多少
  sql: SELECT SUM(rcv_amt) FROM bills WHERE day>='2026-03-01' AND day<'2026-04-01' AND fee_typ='02'
- say: 5月20日到6月10日的巡检有多少次
  sql: SELECT COUNT(*) FROM inspections WHERE day>='2026-05-20' AND day<'2026-06-11'
- say: 上周完成的报修单有几个
  sql: SELECT COUNT(*) FROM repairs WHERE fin_tm>='2026-06-08' AND fin_tm<'2026-06-15'
- say: 今年维修费最高的三张报修单
  sql: SELECT no FROM repairs WHERE day>='2026-01-01' AND day<'2027-01-01' ORDER BY rpr_fee DESC LIMIT 3
  ordered: true
- say: 小区按建成年份从早到晚排
  sql: SELECT estate FROM estates ORDER BY blt_yr
  ordered: true
- say: 这个月满意度不到3分的报修
  sql: SELECT no FROM repairs WHERE day>='2026-06-01' AND day<'2026-07-01' AND sat_scr<3
- say: WT1-601业主的联系电话
  sql: SELECT tel_no FROM homes WHERE hse_no='WT1-601'
- say: 10楼以上的三居有多少套
  sql:
    - SELECT COUNT(*) FROM homes WHERE flr_num>=10 AND lyt_cd='03'
    - SELECT COUNT(*) FROM homes WHERE flr_num>10 AND lyt_cd='03'
- say: 地下车位月租金最高多少
  sql: SELECT MAX(mth_rent) FROM parking WHERE prk_typ='U'
- say: CH2-101都报修过什么，把报修单列出来
  sql: SELECT no FROM repairs WHERE hse_no='CH2-101'
- say: 各小区员工月薪总额
  sql: SELECT estate,SUM(mth_sal) FROM staff GROUP BY 1
- say: 翠湖花园last month的报修单有多少
  sql: SELECT COUNT(*) FROM repairs WHERE estate='翠湖花园' AND day>='2026-05-01' AND day<'2026-06-01'
- say: 今年实收金额top3的小区
  sql: SELECT estate FROM bills WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY 1 ORDER BY SUM(act_amt) DESC LIMIT 3
  ordered: true
- say: how many 车位 does 梧桐苑 have
  sql: SELECT COUNT(*) FROM parking WHERE estate='梧桐苑'
- say: show me all 维修工
  sql: SELECT worker FROM staff WHERE post_cd='WX'
- say: 锦绣华庭5月物业费应收多少
  sql: SELECT SUM(rcv_amt) FROM bills WHERE estate='锦绣华庭' AND day>='2026-05-01' AND day<'2026-06-01' AND fee_typ='01'
- say: 实收呢
  follows: true
  sql: SELECT SUM(act_amt) FROM bills WHERE estate='锦绣华庭' AND day>='2026-05-01' AND day<'2026-06-01' AND fee_typ='01'
- say: 换成云栖里
  follows: true
  sql: SELECT SUM(act_amt) FROM bills WHERE estate='云栖里' AND day>='2026-05-01' AND day<'2026-06-01' AND fee_typ='01'
- say: 上个月电路报修有多少
  sql: SELECT COUNT(*) FROM repairs WHERE day>='2026-05-01' AND day<'2026-06-01' AND rpr_typ='B'
- say: 紧急的有几个
  follows: true
  sql: SELECT COUNT(*) FROM repairs WHERE day>='2026-05-01' AND day<'2026-06-01' AND rpr_typ='B' AND urg_flg='Y'
- say: 都是哪几单
  follows: true
  sql: SELECT no FROM repairs WHERE day>='2026-05-01' AND day<'2026-06-01' AND rpr_typ='B' AND urg_flg='Y'
- say: 今年各小区巡检次数
  sql: SELECT estate,COUNT(*) FROM inspections WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY 1
- say: 只算不合格的
  follows: true
  sql: SELECT estate,COUNT(*) FROM inspections WHERE day>='2026-01-01' AND day<'2027-01-01' AND rslt_cd='F' GROUP BY 1
- say: 那去年呢
  follows: true
  sql: SELECT estate,COUNT(*) FROM inspections WHERE day>='2025-01-01' AND day<'2026-01-01' AND rslt_cd='F' GROUP BY 1
- say: 月薪最高的员工是哪位
  sql: SELECT worker FROM staff ORDER BY mth_sal DESC LIMIT 1
- say: 他是什么岗位
  follows: true
  sql: SELECT post_cd FROM staff ORDER BY mth_sal DESC LIMIT 1
- say: 空置房屋总共几套
  sql: SELECT COUNT(*) FROM homes WHERE use_sts='V'
- say: 分小区看看
  follows: true
  sql: SELECT estate,COUNT(*) FROM homes WHERE use_sts='V' GROUP BY 1
- say: 地面车位有多少个
  follows: true
  sql: SELECT COUNT(*) FROM parking WHERE prk_typ='G'
- say: JS1-802是什么户型
  sql: SELECT lyt_cd FROM homes WHERE hse_no='JS1-802'
- say: 业主是谁
  follows: true
  sql: SELECT owner FROM homes WHERE hse_no='JS1-802'
- say: 熊小兵4月份的报修单维修费合计
  sql: SELECT SUM(rpr_fee) FROM repairs WHERE worker='熊小兵' AND day>='2026-04-01' AND day<'2026-05-01'
- say: 说错了，是3月
  follows: true
  sql: SELECT SUM(rpr_fee) FROM repairs WHERE worker='熊小兵' AND day>='2026-03-01' AND day<'2026-04-01'
- say: 金沙雅居空闲的车位
  sql: SELECT no FROM parking WHERE estate='金沙雅居' AND prk_sts='0'
- say: 只要地下的
  follows: true
  sql: SELECT no FROM parking WHERE estate='金沙雅居' AND prk_sts='0' AND prk_typ='U'
- say: 梧桐苑的呢
  follows: true
  sql: SELECT no FROM parking WHERE estate='梧桐苑' AND prk_sts='0' AND prk_typ='U'
- say: 昨天有多少访客登记
- say: 养狗的业主有哪些
- say: 翠湖花园的绿化率是多少
- say: 朝南的房屋有多少套
- say: 保安上个月迟到了几次
- say: 龚丽萍的车牌号是多少
- say: 60岁以上的业主名单
- say: 各小区维修基金还剩多少
- say: 云栖里现在房价多少一平
- say: 系统里业主总共多少人
  sql: SELECT COUNT(*) FROM owners
- say: 2015年以后建成的小区
  sql: SELECT estate FROM estates WHERE blt_yr>2015
- say: 邓长贵一个月工资多少
  sql: SELECT mth_sal FROM staff WHERE worker='邓长贵'
- say: YQ1-401哪天交的房
  sql: SELECT dlv_dt FROM homes WHERE hse_no='YQ1-401'
- say: 账单ZD114500应收多少，实收多少
  sql: SELECT rcv_amt,act_amt FROM bills WHERE no='ZD114500'
- say: CH1-102有哪些未缴的账单
  sql:
    - SELECT no FROM bills WHERE hse_no='CH1-102' AND pay_sts='0'
    - SELECT no FROM bills WHERE hse_no='CH1-102' AND pay_sts<>'2'
- say: 上月已缴清的账单各缴费渠道多少笔
  sql: SELECT pay_chnl,COUNT(*) FROM bills WHERE day>='2026-05-01' AND day<'2026-06-01' AND pay_sts='2' GROUP BY 1
- say: 去年四季度公摊电费实收了多少
  sql: SELECT SUM(act_amt) FROM bills WHERE day>='2025-10-01' AND day<'2026-01-01' AND fee_typ='03'
- say: 处理中的报修还有几单
  sql: SELECT COUNT(*) FROM repairs WHERE rpr_sts='2'
- say: 水管报修平均维修费是多少
  sql: SELECT AVG(rpr_fee) FROM repairs WHERE rpr_typ='A'
- say: 平均满意度最低的是哪个小区
  sql: SELECT estate FROM repairs GROUP BY 1 ORDER BY AVG(sat_scr) LIMIT 1
- say: 本周的巡检记录
  sql: SELECT no FROM inspections WHERE day>='2026-06-15' AND day<'2026-06-22'
- say: 用时超过一小时的巡检上个月有几次
  sql: SELECT COUNT(*) FROM inspections WHERE day>='2026-05-01' AND day<'2026-06-01' AND dur_min>60
- say: 每个城区有多少套房屋
  sql: SELECT district,COUNT(*) FROM homes GROUP BY 1
- say: 面积最小的5套房
  sql: SELECT hse_no FROM homes ORDER BY area LIMIT 5
  ordered: true
- say: 去年撤销了多少报修单
  sql: SELECT COUNT(*) FROM repairs WHERE day>='2025-01-01' AND day<'2026-01-01' AND rpr_sts='9'
- say: 上周每天各有多少报修
  sql: SELECT COUNT(*) FROM repairs WHERE day>='2026-06-08' AND day<'2026-06-15' GROUP BY date(day)
- say: 姓郭的业主有哪些
  sql: SELECT owner FROM owners WHERE owner LIKE '郭%'
- say: 没有充电桩的已租车位有多少
  sql: SELECT COUNT(*) FROM parking WHERE chg_flg='N' AND prk_sts='1'
- say: XJ72100的巡检人和巡检结果
  sql: SELECT worker,rslt_cd FROM inspections WHERE no='XJ72100'
