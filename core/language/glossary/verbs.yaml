# Verbs in their base form, and the nouns of the tables and fields they imply, likeliest first.
卖, 卖出, 售出, 卖掉, 出售, sell: 销售额, sales, 订单, order, 销量, 金额, amount, 数量, quantity, 产品, product
买, 购买, 买入, buy, purchase: 订单, order, 采购单, purchase, 金额, amount, 数量, quantity
下单, 订购, 订货, order: 订单, order, 下单日期, order date
采购, 进货, procure: 采购单, purchase order, 采购金额, 供应商, supplier
spend: 金额, amount, 费用, expense, 支出, cost, 总额, total
花, 花费, 花掉, 消费: 消费金额, 实付金额, 金额, amount, 费用, expense, 支出, cost, 总额, total
cost: 价格, price, 成本, cost, 费用, fee, 金额, amount
收费, charge: 费用, fee, charge, 价格, price, 金额, amount
扣: 扣款日期, 缴费日期, 付款日期
走: 离职日期
交, 缴, 缴纳, 缴费: 缴费, 付款, payment, 费用, fee, 金额, amount, 缴费日期, 付款日期
收, 收到, 收回, 到账, 回款, collect: 回款, 收款, payment, receipt, 金额, amount, 收款日期, 到账日期, 缴费日期, 付款日期
付, 支付, 付款, 付钱, pay: 付款, payment, 金额, amount, 工资, salary, hourly rate
receive: 收货, receipt, payment, 入库, received date
赚, 挣, earn, make: 工资, salary, 收入, income, earnings, 利润, profit, revenue, hourly rate
拿, 领: 工资, salary, 奖金, bonus, 领用, 领料
亏, 亏损, lose: 亏损, loss, 利润, profit, loser
欠, 拖欠, owe: 欠款, amount due, 应收, 余额, balance, outstanding, debt
借, 借阅, borrow, lend: 借阅, loan, 借款, 贷款
还, 归还, return: 归还日期, return date, 还款, 退货, return
come back, came back, bring back, brought back, back: return date
hire out, rent out, lend out, loan out: rental, loan, lease
退, 退款, refund: 退款, refund, 退货, return
报销, reimburse, claim: 报销, expense claim, 费用, expense, 发票, invoice
开票, invoice, bill: 发票, invoice, 开票日期, 账单, bill, fee
存, 存入, deposit, save: 存款, deposit, 余额, balance
签, 签约, 签订, 签署, 签下, sign: 合同, contract, 签约日期, signed date
成交, close: 成交日期, close date, 合同, deal, 订单
赢, 获胜, win: 获胜者, winner, wins, 商机, deal
到期, 过期, 失效, expire: 到期日, expiry date, 结束日期, end date, 截止日期, due date
续约, 续费, renew: 续约, renewal, 续约日期, renewal date
负责, 跟进, own, handle: 负责人, owner, 经办人, assignee
管, 管理, 带, manage, lead, supervise: 经理, manager, 负责人, 上级, supervisor
汇报, report: 上级, manager, reports to, 报告人, reporter
投诉, 抱怨, complain: 投诉, complaint
拜访, 访问, 走访, 去, 跑, visit: 拜访, visit, 访客, visitor
联系, contact, call: 联系人, contact, 通话, call, 电话, phone
招, 招聘, 录用, 雇, 雇佣, hire, recruit, employ: 入职日期, hire date, 员工, employee
入职, 加入, join: 入职日期, hire date, join date, 加入日期, start date
离职, 辞职, 离开, leave, quit, resign: 离职日期, leave date, termination date
工作, 上班, 任职, work: 部门, department, 公司, company, 职位, job, 工时, hours, 员工, employee
请假, 休假: 请假, leave, 请假天数
加班: 加班, overtime, 加班时长
打卡, 出勤, attend: 考勤, attendance, 选课, enrollment
出差, travel: 出差, trip, 目的地, destination
晋升, 升职, promote: 晋升, promotion
住, 居住, 住在, live, reside: 城市, city, 地址, address, 国家, country, residence
来自, come: 籍贯, hometown, 国家, country, 城市, city, 来源, source, nationality
位于, 坐落, locate, base, situate: 位置, location, 城市, city, 地址, address, 国家, country, 区域, region
出生, 生于, born, bear: 出生日期, birth date, date of birth, birth year, 出生地, birthplace
去世, 死亡, die: 死亡日期, death date, deaths
成立, 创立, 创办, found, establish: 成立日期, founded, founding year, 创始人, founder
建, 建成, 建造, build: 建成年份, year built, builder
创建, 新建, 新增, 录入, create, add: 创建时间, created, 创建人, creator
更新, 修改, update, modify: 更新时间, updated, 修改人
注册, register, sign up: 注册日期, registration date, signup date, join date, 创建时间
登录, log in, login: 登录时间, last login, login
开始, start, begin: 开始日期, start date, hire date
结束, end: 结束日期, end date, expiry date, deadline
完成, 完工, finish, complete: 完成日期, completion date, 结束日期, end date
开业, 开张, open: 开业日期, opening date, open year
提交, 申请, submit, apply: 提交时间, submitted, 申请, application, 申请人, applicant
审批, 批准, 审核, approve: 审批人, approver, 审批时间, approval
分配, 指派, assign: 处理人, assignee, 负责人, owner
解决, resolve, fix: 解决时间, resolved, 处理人, assignee
发, 发货, 寄, 寄出, ship, dispatch, send: 发货, 运单, shipment, 发货日期, ship date
送, 送货, 送达, 配送, 交付, 交货, deliver: 配送, delivery, 交货日期, delivery date, 运单
运, 运输, 承运, 运货, 拉货, 出车, 跑车, 托运, carry, transport: 运单, shipment, 承运商, carrier
到, 到达, 到货, 抵达, arrive, land: 到达时间, arrival, check in date, 目的地, destination
出发, 起飞, depart, departure: 出发时间, departure, check out date, 出发地, origin, source
飞, fly: 航班, flight, 航空公司, airline
供, 供应, 供货, supply, provide: 供应商, supplier, 采购单
存放, 库存, stock, store: 库存, stock, 仓库, warehouse
剩, 剩下, 剩余, remain: 库存, stock, 余额, balance, remaining
生产, 制造, 产, produce, manufacture: 产量, output, 制造商, manufacturer, maker, 生产订单, production
检验, 检查, inspect: 质检, inspection, 检验员, inspector
修, 维修, 修理, repair: 维修, repair, 工单
报废, scrap: 报废数量, scrap
用, 使用, 消耗, use, consume: 用量, usage, consumption
教, 任教, 授课, teach: 教师, teacher, 课程, course
学, 学习, 选修, 就读, study, enroll, enrol: 课程, course, 选课, enrollment, 专业, major, 学校, school
考, 得分, score: 成绩, score, 考试, exam, points
毕业, graduate: 毕业日期, graduation date, 学校, school
看病, 就诊, 挂号: 就诊, visit, 预约, appointment
治, 治疗, treat: 治疗, treatment, 医生, doctor
诊断, 确诊, diagnose: 诊断, diagnosis
开药, prescribe: 处方, prescription
住院, 入院, admit: 入院日期, admission date, admission
出院, discharge: 出院日期, discharge date
订, 预订, 预约, book, reserve: 预订, booking, 预约, appointment
入住, stay, check in: 入住日期, check-in date, 预订, booking
租, 租用, 出租, rent, lease: 租约, lease, 租金, rent, rental, 租户, tenant
订阅, subscribe: 订阅, subscription
评, 评价, 打分, rate, review: 评分, rating, 评价, review, score, satisfaction, csat, stars
写, 撰写, write: 作者, author, writer
出版, 发表, publish: 出版社, publisher, 出版日期, publication date
发布, 上线, 上市, release, launch: 发布日期, release date, release year
direct: 导演, director
看, 观看, 浏览, view, watch: 浏览量, views
投票, vote: 票数, vote
说, speak: 语言, language
weigh: 重量, weight
容纳, hold, seat, fit, accommodate, sleep: 容量, capacity, seats, max guests, max occupancy
持续, 耗时, last, take: 时长, duration
捐, 捐赠, donate: 捐款, donation, 金额, amount
raise, file, log: requester, reporter, reported by, creator
罚: 罚款, 罚金, 罚款金额
赔, 赔付, 赔偿: 实赔金额, 赔付金额, 赔款, 赔偿金额, 理赔金额
合作, 往来: 采购单, 订单, 合同
