# The company's own words: what its terms and figures mean, and what this database does not hold.
organisation: 澜峰信息
language: zh
calendar: {timezone: Asia/Shanghai, week_start: monday, recent_days: 7}

terms:
  - names: [签约, 签, 签订, 签署, 签下, 新签, 签单, 成交, signed, sign, close, win]
    entity: contracts
    where: status = 'signed'
    time: sign_date
  - names: [大单, 大额合同, 大合同, big deal, large deal, big contract]
    entity: contracts
    where: amount >= 1000000
  - names: [回款, 付款记录, 回款记录, 到账, 收款, collected, collection, payment made, payment received]
    entity: payments
    where: status = 'paid'
    time: paid_date
  - names: [应收, 应收款, 应收账款, 欠款, 欠钱, receivable, outstanding, outstanding payment]
    entity: payments
    where: status = 'unpaid'
    time: due_date
  - names: [逾期, 逾期款, 拖欠, 超期, 逾期未付, overdue, past due]
    entity: payments
    where: status = 'unpaid' and due_date < today
    time: due_date
  - names: [逾期, overdue]
    entity: contracts
    where: exists(payments, status = 'unpaid' and due_date < today)
  - names: [逾期, overdue]
    entity: customers
    where: exists(contracts, exists(payments, status = 'unpaid' and due_date < today))
  - names: [大客户, 重点客户, KA客户, key account, key customer]
    entity: customers
    where: level = 'A'
  - names: [公海客户, 公海, 无主客户, unowned, unowned customer, unassigned customer]
    entity: customers
    where: owner_id is null
  - names: [沉睡客户, 沉睡, 休眠客户, dormant, dormant customer]
    entity: customers
    where: not exists(orders, created_at > today - 90)
  - names: [物流慢, 快递慢, 发货慢, 配送慢, 送货慢, 物流太慢, 物流延误, slow delivery, slow shipping, late delivery]
    entity: complaints
    where: category = 'logistics' and is_delayed
  - names: [未解决, 没解决, 未关闭, 未结, unresolved]
    entity: complaints
    where: status in ('open', 'processing')
  - names: [未结订单, 未结, 未完结, open order, outstanding order]
    entity: orders
    where: status in ('pending', 'paid', 'shipped')
  - names: [测试账号, 测试帐号, 测试账户, test account]
    entity: accounts
    where: is_test
  - names: [缺货, 没货, 断货, 无货, 售罄, out of stock, sold out]
    entity: products
    where: stock = 0
  - names: [销售代表, 销售, 销售员, 业务员, 销售人员, sales rep, rep, salesperson, sales representative]
    entity: employees
    where: title = '销售代表'

metrics:
  - names: [销售额, 业绩, 销售数据, 签约额, 销售业绩, 销售金额, 销售总额, 签约金额, 成交额, 营收, 营业额, 收入, sales, revenue, sales amount, sales figures, bookings]
    entity: contracts
    value: sum(amount)
    where: status = 'signed'
    time: sign_date
    verbs: [卖, 卖得, 销售, sell]
    champion: [销冠, 销售冠军, top seller, top performer, sales champion]
  - names: [客单价, revenue per customer, sales per customer]
    entity: contracts
    value: sum(amount) / count(distinct customer_id)
    where: status = 'signed'
    time: sign_date
  - names: [回款额, 回款, 回款金额, 回款总额, 到账金额, 收款额, 实收, collections, amount collected]
    entity: payments
    value: sum(amount)
    where: status = 'paid'
    time: paid_date
    verbs: [回, 付, 收了, 收回, collect, pay]
  - names: [应收金额, 应收, 应收款, 应收账款, 欠款, 欠款金额, receivables, outstanding amount, outstanding balance]
    entity: payments
    value: sum(amount)
    where: status = 'unpaid'
    time: due_date
    verbs: [欠, owe]
  - names: [逾期金额, 逾期总额, overdue amount]
    entity: payments
    value: sum(amount)
    where: status = 'unpaid' and due_date < today
    time: due_date
  - names: [回款率, collection rate]
    entity: payments
    value: sum(amount) filter (where status = 'paid') / sum(amount)
    time: due_date
    shown_as: percent
  - names: [订单额, 订单总额, order value]
    entity: orders
    value: sum(amount)
  - names: [销量, 销售量, 销售数量, units sold, sales volume]
    entity: orders
    value: sum(quantity)
  - names: [退货率, return rate]
    entity: orders
    value: count(*) filter (where status = 'returned') / count(*)
    shown_as: percent
  - names: [毛利, 毛利润, 毛利额, gross profit]
    entity: orders
    value: sum(amount - quantity * product_id.cost_price)
  - names: [转化率, 线索转化率, conversion rate, lead conversion rate]
    entity: leads
    value: count(*) filter (where status = 'converted') / count(*)
    shown_as: percent
  - names: [人数, 员工数, headcount]
    entity: employees
    value: count(*)

# Other names for values that the database stores in Chinese.
glossary:
  - [上海, Shanghai]
  - [杭州, Hangzhou]
  - [南京, Nanjing]
  - [苏州, Suzhou]
  - [宁波, Ningbo]
  - [合肥, Hefei]
  - [北京, Beijing]
  - [天津, Tianjin]
  - [石家庄, Shijiazhuang]
  - [太原, Taiyuan]
  - [广州, Guangzhou]
  - [深圳, Shenzhen]
  - [东莞, Dongguan]
  - [南宁, Nanning]
  - [武汉, Wuhan]
  - [长沙, Changsha]
  - [郑州, Zhengzhou]
  - [成都, Chengdu]
  - [重庆, Chongqing]
  - [昆明, Kunming]
  - [销售经理, sales manager]
  - [销售助理, sales assistant]
  - [会计, accountant]

absent:
  [
    目标, 销售目标, 指标, 配额, 任务完成率, 完成率, 达成率, KPI, target, quota, goal,
    提成, 佣金, 奖金, commission, bonus,
    拜访, 拜访记录, 通话, 通话记录, visit, call log, phone call,
    快递公司, 物流公司, 快递单号, 承运商, courier, carrier, tracking number,
    竞争对手, 竞品, 友商, competitor,
    合同文件, 合同附件, 合同扫描件, 合同原件, contract file, attachment,
    客户规模, 公司规模, 企业性质, 国企, 民企, 外企, 上市公司, company size, state-owned, ownership,
    预测, 预估, forecast, predict,
  ]

examples:
  - 昨天华东签了多少钱？分产品线，来个饼图
  - 今年的销售额按月画个折线图
  - 欠款最多的5个客户
  - 本季度各销售的业绩排名
  - 未解决的投诉有哪些
  - 孟晓 13700001234 青岛远帆数据 想了解存储扩容
  - 把B贸易的等级改成A级
  - 我今年的报销按类别汇总
  - 哪些产品缺货
  - 各部门有多少员工
  - 有多少测试账号
  - Sales by product line this year as a pie chart
  - Top 5 customers by revenue this quarter
  - Which payments are overdue?
  - Change the level of customer B to A
  - My expenses this year by category
  - Which products are out of stock?
  - How many employees are in each department?
