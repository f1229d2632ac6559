# How people name tables and columns. English is matched in lower case, with abbreviations written out.

# Each pattern is searched for in a name, be it from a comment or an identifier. Line breaks separate alternatives.
patterns:
  secret: |
    密码|口令|密钥|秘钥|私钥|令牌|盐值|加密盐|^盐$|验证码|密保|凭据
    \b(pass ?word|passphrase|passcode|secret|salt|credentials?|otp|totp|cvv|cvc|cookie)\b|\b(token|hash|digest)$
    \b(api|access|private|app|auth|signing|session|encryption|license) key\b|^(pass|pin|pin code)$|security answer
    \b(verification|recovery|reset|backup) codes?$|^session id$
  identity: |
    身份证|证件号|护照|银行卡|银行账[号户]|社保[号卡账]|信用卡
    \b(id card|ssn|social security|passport|iban|bank (account|card)|credit card|national id|identity (card|number))\b
  pay: 工资|薪|奖金|\b(salary|wages?|payroll|compensation|bonus|(gross|net|base) pay)\b
  phone: 电话|手机|座机|联系方式|传真|\b(phone|telephone|mobile|cell|cellphone|fax)( number)?$
  email: 邮箱|电子邮件|^邮件|\be? ?mail( address)?$
  private: 住址|地址$|(?<![发产])生日|出生|微信|^qq|\b(address( line)?( \d)?|street|birth|birthday|wechat)\b
  premises: |
    (门店|店铺|仓库|网点|校区|工厂|公司|供应商|项目|楼盘|小区|场馆|站点|机构|酒店|医院)$
    \b(store|shop|branch|warehouse|office|site|location|depot|supplier|vendor|company|venue|hotel|school|building|property|plant)$
  birth: (?<![发产])生日|出生|\bbirth
  web: 链接|网址|图片|照片|头像|附件|路径|图标|\b(url|uri|link|image|photo|picture|avatar|icon|logo|path|uuid|guid|json|ip|html)\b
  remark: 备注|附言|留言|意见$|\b(remarks?|notes?|comments?|memo)$
  prose: |
    (描述|说明|内容|简介|介绍|摘要|详情|原因|理由|事由|正文|评语|反馈)$
    \b(description|details?|summary|content|body|text|message|reason|bio|feedback)$
  login: 账号$|帐号$|登录名|用户名$|\b(login( name)?|user ?name|account name)$
  name: (名称|姓名|全称|名字|品名|昵称|(?<![排签报域])名)$|\b(name|nickname)$
  title: (标题|主题|题目)$|\b(title|subject|headline)$
  own_name: ^(真实|中文|显示|公司|企业|单位|品|书|full|real|display|legal|company|nick|business)?$
  first_name: ^(first|given|fore) ?name$
  last_name: ^(last|family|sur) ?name$
  number: |
    (编号|编码|代码|(?<![型账帐序])号|号码|条码|车牌|id)$
    \b(number|code|sku|reference|serial|isbn|vin|barcode|plate|tag|key)$
  display_order: 排序|顺序|\b(sort|display)\b
  paid_in_the_end: ^(实付|实收|实际支付|实际收款)(金额|款|总额)?$
  before_discount: ^(商品|菜品|货品|原价|折前|优惠前)(总|合计)?(金额|额|价)$
  payable: ^应[收付缴交]
  order_of: 序号|排序|行号|顺序|版本|^(sort|sequence|line|display|row|version|revision|position)( (order|number|index))?$
  line_number: 行号|行项目|^(line|row|item) (number|sequence)$
  money: |
    (金额|[总净全差余限税销售购同款易交业单]额|额度|价|价格|价款|价值|费|费用|款|成本|收入|支出|利润|毛利|预算|工资|薪|薪资|薪酬)$
    ([奖租押定订佣罚本现资积违约]金|补贴|津贴|提成|产值|营收|利息|税|原值|净值|残值|货值|面值|[应实已未][收付发缴]|合计|支付|自付)$
    \b(amount|price|cost|fees?|revenue|salary|wages?|bonus|budget|balance|profit|income|expenses?|spent|spend|freight)$
    \b(tax|total|subtotal|payment|paid|pay|rent|deposit|premium|commission|charges?|fare|fine|refund|money|sales|tip)$
    \b(credit limit|mrr|arr|gmv|tuition|allowance|compensation|principal|(order|contract|deal|book|total) value)$
    ^(amount|price|cost|fee|salary|balance) |\b(hourly|daily|nightly|monthly|day) rate$
  not_money: 积分|次数|课时|\b(points?|leave|vacation|miles|minutes|hours|days|time|credits)\b
  ratio: 率$|比例|占比|百分比|折扣$|系数|\b(rate|ratio|percent|percentage|share|discount|probability)$
  quantity: 数量|[件个台次人天箱份]数$|[销用存]量$|库存$|\b(quantity|count|units|stock)\b|^(total )?number of\b
  measure: |
    [数量重龄积分长宽高度率程]$|得分|评分|排名|工时
    \b(age|weight|height|length|width|volume|area|size|score|rating|rank|points|hours|days|minutes|duration|distance)$
    \b(capacity|population|mileage|year|years|seats|tonnage|speed|horsepower)$
  main_amount: 总[金额价费]|合计|^金额$|价税|\b(total|gross)\b|^amount$
  any_amount: 额$|费用$|\b(amount|value|revenue|sales)$
  side_amount: |
    [已未待][收付还结开退缴]|优惠|折扣|税额|税金|不含税|运费|过路|路桥|保价|包装费|退款|手续费|押金|成本|进价|原价|扣|补贴|最[低高]
    \b(paid|due|discount|tax|freight|shipping|refund(ed)?|deposit|unit cost|cost price|outstanding|minimum|maximum|sub ?total)\b
  time_rate: \b(hourly|daily|nightly|weekly|day) rate$
  held_amount: 押金|\bdeposit\b
  selling: 售价|成交|实[付收发]|\b(selling|sale|retail|list|final|agreed|actual)\b
  never_amount: 额度|限额|注册资|\b(limit|threshold|capital)\b
  unit_price: 价$|价格$|\b(price|unit cost|rate)$
  discount: 折扣|优惠|\bdiscount
  state: 状态$|阶段$|结果$|\b(status|state|stage|phase|result|outcome)$
  kind: |
    (类型|类别|分类|种类|方式|等级|级别|优先级|来源|渠道|性质|程度|模式)$
    \b(type|kind|category|class|method|mode|level|grade|tier|priority|severity|source|channel|plan|role|segment|line|reason|cycle)$
  grade: 等级|级别|评级|\b(level|grade|tier|class|rating)$
  gender: 性别|\b(gender|sex)$
  flag: ^是否|是否|^有无|(标志|标识|标记|与否)$|^(is|has|if|can|was|allow|allows|needs?|requires?) |\b(flag|yn|indicator)$
  participle: ^(\w+ed|\w{3,}able|active|paid|valid|sent|read|visible|public|done|urgent|available|vip)$
  deleted: 删除|\b(deleted?|deletion|removed?|trashed|discarded|purged)\b|^dr$
  not_deleted: (未|没有?|不|非)被?(逻辑)?删|\b(not|non|un) ?(deleted|removed)
  valid: ^(是否|数据|记录)?有效(性|标志|标识|标记|位|状态)?$|^(is )?(valid|alive|live|exists?|yn)( flag)?$
  invalid: 无效|失效|(?<!未)作废|停用|禁用|(?<!未)归档|否|\b(invalid|inactive|disabled|archived|voided|no|false|not|void)\b
  switched_on: ^(是否)?(启用|可用|激活)(标志|标识|标记)?$|^(is )?(active|enabled?)( flag)?$
  normal: ^(正常|有效|存在|未删除?|可用|启用|active|live|normal|valid|exists|present|not deleted|ok)$
  voided: ^作废(标志|标识|标记)$|^void(ed)? flag$
  switched_off: ^(是否)?(作废|归档|失效|无效)(标志|标识|标记)?$|^(is )?(void|voided|archived|inactive)( flag)?$
  time: (日期|时间|日|时刻|月份|年月|期间|账期|期)$|\b(date|time|at|on|timestamp|day|month|period|datetime)$|^(date|gmt) |^(created|updated|modified)$
  year: (年份|年度|年)$|\byear\b
  created: 创建|录入|添加|新增|建档|插入|生成|\b(created?|creation|creator|insert(ed)?|add(ed)?|entered|input)\b
  touched: 更新|修改|编辑|同步|最[后近]|上次|删除|\b(updated?|updater|modif\w+|edit(ed|or)?|sync(ed)?|last|changed|deleted?|etl)\b
  plain_time: ^(业务|单据|发生|交易|记账)?(日期|时间)$|^((business|document|transaction|event|posting|bill) )?(date|time|day|timestamp)$|^occurred
  opening: |
    下单|签[订约署]|入职|申请|开始|登记|注册|提交|发起|受理|开[户票单卡立通业]|发布|成交|购[买置入]|立项|入[院住学会]|报[修名案]|预约|借[出阅书]|出发|开工|起
    \b(order(ed)?|sign(ed)?|signup|hired?|join(ed)?|start(ed)?|begin|issued?|open(ed)?|appl\w+|regist\w+|submit\w*|placed|booked|booking)\b
    \b(purchased?|publish\w*|released?|report(ed)?|request(ed)?|enrol\w*|admi[ts]\w+|check ?in|depart\w*|acquired|founded|borrow\w*|scheduled)\b
  later_step: |
    支付|付款|发货|到货|收货|签收|送达|完成|完工|结束|关闭|解决|审[核批]|取消|退|离职|结[算案清]|出院|归还|处理|确认|回复|响应|验收|注销|登录
    \b(paid|pay|payment|ship\w*|deliver\w*|arriv\w+|complet\w+|finish\w*|end(ed)?|closed?|resol\w+|approv\w+|cancel\w*|refund\w*)\b
    \b(leave|left|terminat\w+|return\w*|discharg\w+|check ?out|confirm\w*|respon\w+|verified|settle\w*|churn\w*|login|sold)\b
  ahead: |
    到期|过期|截止|截至|预计|预期|计划|有效期|失效|期望|要求|承诺|应[收付还缴交归]|下次|保质|质保|保修|续[费约签]|期限|交期|届满
    \b(due|expir\w+|deadline|expect(ed)?|planned|plan|estimated|eta|next|renew\w*|promised?|required|target|until|maturity|warranty|valid to)\b
  ending: 结束|终止|\bends?\b
  role: |
    (人|员|者|师|经理|主管|主任|领导|顾问|医生|司机|客服|销售|上级|教练|[店组班院线队科处部厂校园]长|[作理修电技]工)$
    \b(by|owner|manager|assignee|agent|rep|representative|salesperson|salesman|buyer|handler|operator|creator|updater|author|person)$
    \b(approver|reviewer|auditor|checker|applicant|requester|reporter|submitter|leader|lead|supervisor|inspector|technician|engineer)$
    \b(clerk|cashier|keeper|head|boss|staff|employee|user|modifier|editor|recruiter|interviewer|reports to|assigned to|in charge)$
    \b(doctor|physician|nurse|teacher|tutor|instructor|trainer|coach|driver|courier|mechanic|advisor|consultant|seller)$
  practitioner: (医生|医师|教师|老师|司机|教练|技师|护士|顾问|工程师)$|\b(doctor|physician|nurse|teacher|instructor|trainer|driver|technician|engineer)$
  people: (用户|员工|职员|职工|人员|雇员|业务员|管理员)$|\b(user|employee|staff|person|personnel|worker|agent|rep|admin|salesperson)$
  person: |
    (联系人|姓名|客户经理)$|(学生|患者|病人|会员|教师|老师|医生|司机|读者|学员|作者|顾客)$
    \b(contact( name)?|(first|last|full|real) name|student|patient|member|teacher|doctor|driver|guest|visitor|candidate)$
  organisation: (公司|企业|供应商|厂商|厂家|经销商|承运商|机构)(名称|全称)?$|\b(company|organi[sz]ation|supplier|vendor|carrier|manufacturer)( name)?$
  company_value: (公司|集团|厂|银行|研究院|事务所)$|\b(inc|ltd|llc|corp|gmbh|co|plc|limited)\.?$
  side: |
    审[批核]|复核|批准|创建|更新|修改|录入|制单|删除|取消|确认|推荐|介绍|抄送|关闭|验收|^原|^上一|^前任|备用|备选|默认|来源
    \b(approv\w+|review(er|ed)|audit\w*|checker|checked|creat\w+|updat\w+|modif\w+|delet\w+|cancel\w*|confirm\w*|verif\w+|entered|edit\w*)\b
    \b(referr\w+|previous|original|backup|alternate|secondary|default|last|closed by)\b
  main: 负责|所属|归属|所在|当前|\b(owner|assignee|assigned|primary|current|main)\b
  parent: ^(上级|父|直属|直接上级|汇报)|^(parent|p|superior|reports to|upper)\b
  superior: ^(上级|主管|经理|领导)$|^(manager|supervisor|boss|leader|mentor)$
  header: ^(主表|主单|单据|表头|主|父)$|^(main|master|head|header|bill|document|parent)$
  line: (明细|明细项|子表|从表|(?<![银分支总发执进举旅])行|行项目|详情|分录|细项|清单|条目|(?<![事款选专奖])项)$|\b(line items?|items?|lines?|details?|entry|contents?|position|sub|row)$
  document: |
    (单|单据|合同|发票|凭证|申请|处方|记录|流水)$
    \b(order|invoice|bill|receipt|shipment|contract|quote|quotation|claim|ticket|request|voucher|transaction|report|return|sale|purchase)$
  dictionary: 字典|码表|代码表|枚举|\b(dictionary|lookup|enum|codes?|code (list|value|table)|option)\b
  dictionary_group: 类型|类别|分类|分组|\b(type|group|category|kind|domain|class|field|set|dictionary id)\b
  dictionary_label: 标签|名称|文本|含义|描述|\b(label|name|text|meaning|description|title)$
  dictionary_code: 值|编码|代码|键|\b(value|code|key)$
  generic: |
    ^(主键|自增|自增主键|唯一|唯一标识|记录|明细|行|序|单|单据|业务|数据|信息|系统|内部|编|物理主键|逻辑主键)?$
    ^(primary|unique|row|record|item|line|detail|entry|auto|auto increment|surrogate|internal|serial|reference|document|\w)$
  yes_label: ^(是|是的|有|真|对|yes|y|true|t)$
  no_label: ^(否|不是|无|没有|假|不|no|n|false|f)$
  denial_label: ^(not|did not|does not|is not|never)\b
  table_sort: (表|键|字段|字典|主档|明细|汇总|历史|快照|视图|备份|数据|信息|编号|编码)$
  # These are matched against the table's own identifier.
  machinery: |
    ^(alembic_version|schema_migrations?|ar_internal_metadata|flyway_\w+|databasechangelog\w*|_*\w*migrations?(history|_lock)?|spatial_ref_sys)$
    ^(qrtz_|django_|celery_|xxl_job|gen_table|act_(ru|hi|re|ge|id)_|sqlite_|fenfu_)|^(undo_log|failed_jobs|sysdiagrams)$
  copy: ^(tmp|temp|bak|backup|old|zz)_|_(bak|backup|tmp|temp|old|copy\d*)(_?\d+)?$|_(bak|copy)?20\d{6}$

# Taken off the end, or the start, of a name.
affixes:
  table: (?<=..)((基本|基础)?(信息|资料|档案|主数据|数据)?(主表|(?<![报仪电水代量手钟])表)|(基本|基础)?(信息|资料|档案|主数据|主档)|管理|表头)$
  table_en: ^(table|list) of |^(all|stores|holds|contains) | (table|information|master data|master|header|main|data|list|dimension)$
  record: (?<=..)(记录|流水|日志|台账|登记)$| (record|log|history)$
  document: (?<=..)(订单|申请单|工单|单据|单|记录|流水|申请|登记)$
  link: ^(fk|id|关联的?|对应的?) ?(?<![a-z])|^(fk|id) | ?(主键id|主键|外键|编号|编码|代码|工号|账号|标识|号|(?<![a-z])(id|fk|key|code|number|uuid|reference))$
  name: (名称|姓名|全称|名字|昵称|名|标题|主题|题目)$| ?\b(name|title|subject|headline)$
  time: (日期|时间|时刻|月份|年份|年度|日)$| (date|time|datetime|timestamp|at|on|year|day|by)$|^(date|time|year|gmt)( of)?\b ?
  actual: ^(实际|首次|开始|最[后近](一次)?|上次)|^(actual|first|last|original)\b ?
  flag: ^.*?是否(为|是|属于)?|(标志位?|标识|标记|与否)$|^(is|if|was|whether)( an?)? | (flag|yn|indicator)$
  denial: ^(not|did not|does not|is not|never)$
  belonging: ^(所属|所在|归属|关联|对应)的?(?=..)

table_prefixes: t tb tbl tab table biz bus sys base bas bd dim fact fct ods dwd dws ads ref lkp lu mst v vw app erp crm oa hr wms oms pms ums cms mes scm tms srm fin wp

abbreviations: {
  acct: account, acc: account, addr: address, adj: adjustment, amt: amount, appr: approval, appt: appointment, apt: apartment,
  attr: attribute, avg: average, bal: balance, biz: business, bldg: building, cat: category, cate: category, catg: category,
  cd: code, cfg: config, chk: check, cls: class, cnt: count, co: company, comp: company, corp: company, crt: create,
  ctime: create time, ctry: country, cur: current, curr: currency, ccy: currency, cust: customer, cst: customer, del: delete,
  dep: department, dept: department, desc: description, descr: description, dest: destination, dict: dictionary, diag: diagnosis,
  disc: discount, dlv: delivery, dob: date of birth, doc: document, dt: date, dtl: detail, dttm: time, dur: duration, eff: effective,
  emp: employee, empl: employee, eqp: equipment, equip: equipment, est: estimated, evt: event, flg: flag, fname: first name,
  freq: frequency, grp: group, hdr: header, hist: history, hrs: hours, idcard: id card, img: image, ind: indicator,
  indep: independence, info: information, insp: inspection, itm: item, lang: language, lname: last name, lmt: limit, ln: line,
  loc: location, lvl: level, maint: maintenance, mat: material, matl: material, max: maximum, mbr: member, mfg: manufacturing,
  mfr: manufacturer, mgr: manager, min: minimum, mins: minutes, mkt: market, mob: mobile, msg: message, mth: month,
  mtime: modify time, nbr: number, nm: name, "no": number, nr: number, num: number, opp: opportunity, ord: order, org: organization,
  orig: original, passwd: password, pct: percent, pkg: package, pmt: payment, po: purchase order, prc: price, prev: previous,
  prio: priority, prj: project, prod: product, prd: product, proj: project, prov: province, psw: password, pur: purchase,
  pw: password, pwd: password, pymt: payment, qty: quantity, rcpt: receipt, rcv: receive, recv: receive, ref: reference,
  reg: registration, req: request, rgn: region, rmk: remark, rsn: reason, sal: salary, sched: scheduled, seq: sequence, shp: shipment,
  sn: serial number, so: sales order, src: source, stat: status, std: standard, stk: stock, sts: status, stu: student, supp: supplier,
  sup: supplier, svc: service, tel: phone, tkt: ticket, tm: time, tot: total, trans: transaction, trx: transaction, ts: timestamp,
  ttl: total, txn: transaction, typ: type, uid: user id, uom: unit of measure, upd: update, usr: user, utime: update time,
  val: value, veh: vehicle, vend: vendor, vnd: vendor, vol: volume, wh: warehouse, whs: warehouse, whse: warehouse,
  wo: work order, wt: weight, yr: year, inv: invoice, pid: parent id}

# An abbreviation with several meanings takes the one that the schema spells out somewhere.
other_meanings: {inv: inventory, prod: production, doc: doctor, sup: supervisor, cat: catalog, comp: component, trans: transfer,
  reg: region, dep: departure, req: requisition, acc: accident, cur: currency, curr: current, min: minutes, ind: industry}

# For identifiers written without breaks.
english: >-
  account active address age amount api area author balance bank bill birth book brand business buyer card category channel
  check city class client close code comment company contact contract cost count country course create created credit currency
  customer date day delete deleted delivery department description detail discount due employee end event expire fee first flag
  full gender grade group high hire home id invoice is item job key language last level limit line list login manager market member
  method mobile mode modified modify month name note number office order owner paid parent part pay payment person phone plan
  postal price priority product project purchase quantity rate real reason receipt region required return room sale sales score
  school schooler service ship shipped shipping shop sign size source staff start state status stock store student supplier tax
  team ticket time title token total track type unit update updated user value vendor weight work year zip car bus fee gym log job
  tag pet lab bed map art air tv web day key sub
whole_words: >-
  username nickname timestamp datetime birthday warehouse password barcode deadline headline feedback database subtotal workshop
  workflow timesheet paid valid grid kid bid liquid fluid solid rapid prepaid unpaid void invalid uuid guid openid update candidate
  mandate validate overtime lifetime downtime discount account payroll network homework classroom bedroom bathroom headcount
  airline airport pipeline baseline online offline keyword weekday holiday subject submit surname forename district island issue
  isbn catalog notebook workbook bookstore prototype corporate mileage package passage storage usage coverage teamwork

same_in_plural: goods news series species status sales staff address class business process analysis bus campus bonus gas logistics
  diagnosis premises
irregular_plurals: {people: person, children: child, men: man, women: woman, statuses: status, buses: bus, campuses: campus,
  bonuses: bonus, movies: movie, diagnoses: diagnosis, analyses: analysis, shelves: shelf, salespeople: salesperson}

# A word in the name of a date, a person or a table, and the verbs that ask for it.
verbs: {
  order: ordered placed, ship: shipped, shipment: shipped, shipping: shipped, delivery: delivered, deliver: delivered, pay: paid,
  payment: paid, paid: paid, hire: hired joined, hired: hired joined, hiring: hired, join: joined, sign: signed, start: started,
  begin: began started, end: ended, expiry: expire, expire: expire, expires: expire, expiration: expire, due: due, birth: born,
  birthday: born, open: opened, close: closed, create: created, creation: created, update: updated, modify: modified,
  issue: issued, invoice: invoiced, purchase: purchased bought, sale: sold, sales: sold, sold: sold, sent: sent, left: left,
  leave: left, built: built, won: won, lost: lost, held: held, written: written wrote, made: made, taken: taken, release: released,
  publish: published, publication: published, registration: registered, register: registered, signup: signed_up, launch: launched,
  arrival: arrived, arrive: arrived, departure: departed, return: returned, receive: received, receipt: received, visit: visited,
  approval: approved, approve: approved, approver: approved, completion: completed, complete: completed, finish: finished,
  cancel: cancelled, cancellation: cancelled, termination: terminated, admission: admitted, admit: admitted, discharge: discharged,
  enrolment: enrolled, enrollment: enrolled, enroll: enrolled, application: applied, apply: applied, applicant: applied,
  submit: submitted, submission: submitted, submitter: submitted, resolution: resolved, renewal: renew, booking: booked,
  reservation: reserved, rental: rented, loan: borrowed, air: aired, graduation: graduated, inspection: inspected, refund: refunded,
  inspector: inspected, owner: owns, manager: manages, handler: handled, creator: created, reviewer: reviewed, review: reviewed,
  assignee: assigned, reporter: reported, requester: requested, request: requested, author: wrote written, buyer: bought,
  operator: operated, teacher: teaches taught, instructor: teaches taught, driver: drove, supervisor: supervises, like: likes,
  director: directed, conductor: conducted, supplier: supplied, subscription: subscribed, evaluation: evaluated, login: logged_in,
  check in: checked_in, check out: checked_out, checkin: checked_in, checkout: checked_out, independence: independent}

# A flag on one of these says whether it has happened: 已付款 or 未付款.
events: 付款 支付 付清 结清 结算 开票 审核 审批 完成 发货 收货 到货 签收 归还 处理 解决 确认 认证 激活 发布 上架 缴费 退款 读 婚 转正 回访 签约 验收 报销 提交 关闭 取消 作废 归档 逾期 超时 过期 启用 锁定 通过
opposites: {启用: 停用 禁用, 有效: 无效, 合格: 不合格, 在职: 离职, active: inactive, enabled: disabled, valid: invalid, paid: unpaid,
  official: unofficial, available: unavailable, verified: unverified, resolved: unresolved, read: unread, published: unpublished,
  approved: unapproved, confirmed: unconfirmed, complete: incomplete, full time: part_time, public: private, insured: uninsured}
genders: {男: 男 male, 女: 女 female, m: 男 male, male: 男 male, f: 女 female, female: 女 female}

currencies: 元 万元 千元 亿元 人民币 美元 欧元 港币 港元 日元 ¥ $ € £ rmb cny usd eur gbp hkd jpy cad aud yuan dollars euros pounds
hundredths: 分 cents cent fen pence
units: >-
  % 天 日 月 个月 年 周 岁 小时 时 分钟 秒 毫秒 米 厘米 毫米 公里 千米 平方米 平米 立方米 方 亩 克 千克 公斤 斤 吨 升 毫升 件 个 台 箱 人 次 张 度 千瓦时 页 课时
  kg g mg t lb lbs oz km m cm mm mi m2 m3 sqm sqft ml l kwh kw gb mb ms h days hours minutes seconds months years weeks miles
  meters metres grams kilograms tons tonnes litres liters percent millions thousands
# A column of whole numbers with one of these names, and no unit, is not money.
counts_when_whole: total sales paid 合计
# A word that ends in one of these is no verb.
noun_endings: 订单 单据 业务 合同 发票 有效 有效期 账期

# For identifiers in pinyin, whole or as initials. Where initials clash, the earlier word wins.
pinyin: >-
  名称 编号 编码 代码 日期 时间 金额 数量 状态 类型 类别 备注 姓名 性别 单价 价格 客户 订单 产品 商品 员工 部门 供应商 仓库 合同 项目 用户 电话 地址
  是否 标志 删除 创建 更新 修改 销售 采购 明细 信息 记录 单位 库存 入库 出库 负责人 联系人 经办人 业务员 审核 审批 密码 手机 邮箱 城市 省份 地区 区域
  分类 等级 级别 规格 型号 品牌 单号 方式 支付 付款 收款 发货 到货 下单 开始 结束 到期 签订 入职 离职 出生 年龄 工资 职位 岗位 学历 学生 课程 成绩
  班级 教师 学号 工号 会员 门店 发票 费用 成本 利润 总额 余额 折扣 运费 重量 面积 来源 渠道 行业 公司 身份证 账号 物料 设备 车辆 车牌 司机 患者 医生
  科室 药品 挂号 处方 图书 作者 出版社 读者 借阅 归还 房间 有效 说明 描述 标题 内容 原因 结果 申请 报销 预算 计划 实际 预计 完成 生产 车间 工单 维修
  退货 退款 回款 积分 注册 登记 序号 上级 所属 联系 基本 奖金 考勤 请假 天数 月份 年份 分数 学院 专业 学分 老师 售价 进价 总价 合计 业务 交易 消费 充值
  缴费 租金 押金 业主 小区 评分 质检 合格 批次 启用 加急 国家 资产 任务 单据 流水 货物 物流 运单 顾客 店铺 经理 职称 人员 应收 实收 应付 实付 人 号 表 单 总 名 员 额
  联系电话 联系方式 联系地址 出生日期 家庭地址 所属部门 销售金额 销售日期 销售数量 发货日期 付款方式 付款日期 支付方式 审核状态 规格型号 计量单位 手机号码 身份证号
