# What the company sells, and to whom. In each list of names, cards show the first Chinese and the first English one.
entities:
  customers:
    names: [客户, 顾客, 客户公司, 企业客户, 甲方, customer, client, buyer]
    label: name
    time: created_at
    shows: [name, region, city, industry, level, owner_id]
    aliases:
      A科技有限公司: [客户A, A公司, A科技, customer A, client A]
      B贸易有限公司: [客户B, B公司, B贸易, customer B, client B]
    fields:
      id: {names: [客户编号, 客户ID, customer ID], type: integer}
      name:
        names: [客户名称, 客户名, 公司名称, 公司名, customer name, company name]
        holds: organisation
        linkable: true
      region:
        names: [区域, 大区, 地区, 片区, 销售区域, region, area, territory]
        codes:
          EC: [华东, 华东区, 华东地区, 华东大区, 华东区域, East China, east, eastern]
          NC: [华北, 华北区, 华北地区, 华北大区, 华北区域, North China, north, northern]
          SC: [华南, 华南区, 华南地区, 华南大区, 华南区域, South China, south, southern]
          CC: [华中, 华中区, 华中地区, 华中大区, 华中区域, Central China, central]
          SW: [西南, 西南区, 西南地区, 西南大区, 西南区域, Southwest, Southwest China, south-west, southwestern]
      city: {names: [城市, 所在城市, 所在地, city, location], linkable: true}
      industry:
        names: [行业, 所属行业, 产业, industry, sector, vertical]
        codes:
          manufacturing: [制造, 制造业, manufacturing, manufacturer]
          finance: [金融, 金融业, finance, financial, financial services]
          internet: [互联网, internet]
          healthcare: [医疗, 医疗业, 医疗卫生, healthcare, health care, medical]
          education: [教育, 教育业, education, educational]
          energy: [能源, 能源业, energy]
          retail: [零售, 零售业, retail, retailer]
      level:
        names: [等级, 客户等级, 级别, 客户级别, 评级, 分级, level, tier, grade]
        codes:
          A: [A级, A类, A档, A等, level A, tier A, grade A, class A, A-level, A-tier]
          B: [B级, B类, B档, B等, level B, tier B, grade B, class B, B-level, B-tier]
          C: [C级, C类, C档, C等, level C, tier C, grade C, class C, C-level, C-tier]
      owner_id:
        names: [负责人, 销售, 销售员, 业务员, 销售人员, 销售代表, 客户经理, 归属人, owner, rep, sales rep, salesperson, account manager]
        type: integer
        link: {to: employees}
        verbs: [负责, 跟进, 对接, 管, 归, own, handle, manage, look after, in charge of, responsible for]
      contact_name: {names: [联系人, 联系人姓名, 对接人, contact, contact name, contact person], holds: person}
      contact_phone:
        names: [联系电话, 电话, 电话号码, 手机, 手机号, 联系方式, 联系人电话, contact phone, phone, phone number, contact number]
        holds: phone
        personal: true
      credit_limit: {names: [信用额度, 授信额度, 授信, 额度, credit limit, credit line], type: money, level: 2}
      created_at:
        names: [建档时间, 建档日期, 新增时间, 创建时间, date added, creation date]
        type: datetime
        verbs: [新增, 建档, 新建, 创建, 新开发, 新, added, created, new, acquired]

  products:
    names: [产品, 型号, 商品, 货品, 机型, product, model, item, SKU]
    label: name
    amount: list_price
    shows: [name, product_line, list_price, stock, status]
    fields:
      id: {names: [产品编号, 产品ID, product ID], type: integer}
      name: {names: [产品名称, 产品名, 品名, product name, model name], linkable: true}
      product_line:
        names: [产品线, 产品类别, 产品类型, 产品系列, 品类, 产线, product line, product category, product family, line]
        codes:
          server: [服务器, server]
          storage: [存储, 存储设备, storage]
          network: [网络设备, 网络, network, networking, network equipment, network gear]
          security: [安全设备, 安全, security, security appliance, security equipment]
          pc: [终端, 电脑, 终端设备, PC, computer]
          accessory: [配件, 零配件, accessory, spare part]
      list_price:
        names: [标价, 价格, 单价, 售价, 定价, 目录价, list price, price, unit price]
        type: money
        verbs: [卖多少钱, priced]
      cost_price: {names: [成本价, 成本, 进价, 进货价, cost price, cost, unit cost], type: money, level: 3}
      stock: {names: [库存, 库存量, 库存数量, 存货, 现货, stock, inventory, stock level], type: integer}
      status:
        names: [状态, 产品状态, status]
        codes:
          on_sale: [在售, 在卖, 销售中, 上架, on sale, for sale, active]
          discontinued: [停产, 已停产, 停售, 下架, discontinued, end of life]

  contracts:
    names: [合同, 合约, 销售合同, contract, deal, agreement]
    label: contract_no
    time: sign_date
    amount: amount
    shows: [contract_no, customer_id, product_id, amount, status, sign_date, owner_id]
    fields:
      id: {names: [合同ID, contract ID], type: integer}
      contract_no: {names: [合同号, 合同编号, contract number, contract no], linkable: true}
      customer_id: {names: [客户, customer, client], type: integer, link: {to: customers}}
      product_id: {names: [产品, product], type: integer, link: {to: products}}
      owner_id:
        names: [负责人, 销售, 销售员, 业务员, 销售人员, 销售代表, owner, rep, sales rep, salesperson]
        type: integer
        link: {to: employees}
        verbs: [负责, 跟进, 经手, own, handle]
      amount:
        names: [合同金额, 金额, 合同额, 合同总额, 合同价, contract amount, amount, contract value, deal size, deal value, value]
        type: money
        verbs: [worth]
      discount: {names: [折扣, 折扣率, discount], type: number, holds: fraction, level: 2, verbs: [打折, discounted]}
      status:
        names: [状态, 合同状态, status]
        codes:
          draft: [草稿, 草拟, 起草中, draft]
          pending: [审批中, 待审批, 待审, 在审批, 审核中, 待审核, pending, pending approval, awaiting approval, in approval]
          signed: [已签, 已签约, 已签订, 已签署, 已生效, signed]
          cancelled: [作废, 已作废, 取消, 已取消, cancelled, canceled, void, voided]
      sign_date: {names: [签订日期, 签约日期, 签订时间, 签约时间, 签署日期, sign date, signing date, date signed], type: date}
      end_date:
        names: [到期日, 到期日期, 到期时间, 结束日期, 截止日期, end date, expiry date, expiration date, expiry]
        type: date
        ahead: true
        verbs: [到期, 过期, 期满, 结束, expire, end, run out]
      created_at:
        names: [创建时间, 创建日期, creation date, date created]
        type: datetime
        verbs: [创建, 新建, 起草, 录入, created, drafted]

  orders:
    names: [订单, 订货单, 销售订单, 单子, order, purchase, sales order]
    label: order_no
    time: created_at
    amount: amount
    shows: [order_no, customer_id, product_id, quantity, amount, status, created_at]
    verbs: [下单, 下过单, 买, 购买, 采购, 订购, 订货, buy, order, purchase]
    fields:
      id: {names: [订单ID, order ID], type: integer}
      order_no: {names: [订单号, 订单编号, 单号, order number, order no], linkable: true}
      customer_id: {names: [客户, customer, client], type: integer, link: {to: customers}}
      product_id: {names: [产品, product], type: integer, link: {to: products}}
      owner_id:
        names: [负责人, 销售, 销售员, 业务员, 销售人员, 销售代表, owner, rep, sales rep, salesperson]
        type: integer
        link: {to: employees}
        verbs: [负责, 跟进, 经手, own, handle]
      account_id:
        names: [下单账号, 下单帐号, ordering account]
        type: integer
        link: {to: accounts, only_when_named: true}
      quantity: {names: [数量, 订购数量, 购买数量, 台数, quantity, qty, units], type: integer}
      amount: {names: [订单金额, 金额, order amount, amount, value], type: money, verbs: [worth]}
      status:
        names: [状态, 订单状态, status]
        codes:
          pending: [待付款, 未付款, 待支付, 没付款, pending, awaiting payment, unpaid]
          paid: [已付款, 待发货, 已支付, paid, awaiting shipment]
          shipped: [已发货, 在途, 运输中, shipped, in transit]
          completed: [已完成, 完成, completed, complete, finished]
          cancelled: [已取消, 取消, cancelled, canceled]
          returned: [退货, 已退货, 退回, returned, return]
      channel:
        names: [渠道, 销售渠道, 下单渠道, channel, sales channel]
        codes:
          direct: [直销, 直营, direct, direct sales]
          partner: [代理商, 代理, 经销商, 渠道商, partner, reseller, distributor]
          online: [线上, 网上, 在线, 电商, online, web]
      created_at:
        names: [下单时间, 下单日期, 订单日期, 创建时间, order date, date placed]
        type: datetime
        verbs: [下单, 下, 新增, 创建, 新, placed, ordered, created, new]
      shipped_at:
        names: [发货时间, 发货日期, ship date, shipping date, date shipped]
        type: datetime
        verbs: [发货, 发出, 出库, ship, dispatch]

  complaints:
    names: [投诉, 客诉, 工单, 客户投诉, 投诉单, 投诉工单, complaint, ticket, support ticket, case]
    label: ticket_no
    time: created_at
    default_days: 30
    shows: [ticket_no, customer_id, category, severity, status, summary, created_at]
    verbs: [投诉, 抱怨, 反映, complain]
    fields:
      id: {names: [投诉ID, complaint ID], type: integer}
      ticket_no: {names: [工单号, 工单编号, 投诉编号, 投诉单号, ticket number, ticket no], linkable: true}
      customer_id: {names: [客户, customer, client], type: integer, link: {to: customers}}
      order_id: {names: [订单, 关联订单, order], type: integer, link: {to: orders}}
      category:
        names: [类型, 投诉类型, 类别, 分类, 投诉原因, 原因, category, type, reason]
        codes:
          logistics: [物流, 快递, 配送, logistics, delivery, shipping]
          quality: [质量, 品质, 产品质量, quality]
          service: [服务, 售后, 服务态度, service]
          billing: [账单, 计费, billing]
          other: [其他, 其它, other]
      is_delayed:
        names: [是否延误, delay]
        type: boolean
        codes:
          "true": [延误, 延迟, 有延误, delayed, late]
          "false": [未延误, on time]
      severity:
        names: [严重程度, 严重性, 严重级别, 级别, 优先级, severity, priority]
        codes:
          high: [严重, 高, 紧急, 重大, high, severe, serious, critical, urgent]
          medium: [一般, 中, 中等, medium, moderate]
          low: [轻微, 低, low, minor]
      status:
        names: [状态, 处理状态, 投诉状态, status]
        codes:
          open: [待处理, 未处理, 没处理, open]
          processing: [处理中, 正在处理, 在处理, processing, in progress]
          resolved: [已解决, 关闭, 已关闭, 已处理, 处理完, resolved, closed, solved]
      summary: {names: [内容, 投诉内容, 摘要, 描述, summary, description], holds: remark}
      rating: {names: [满意度, 满意度评分, 评分, 打分, rating, satisfaction, satisfaction score], type: integer, verbs: [rated]}
      created_at:
        names: [投诉时间, 投诉日期, 创建时间, 提交时间, date filed, complaint date]
        type: datetime
        verbs: [新增, 创建, 发起, 新, filed, raised, opened, created, new]
      resolved_at:
        names: [解决时间, 解决日期, 关闭时间, resolution date, date resolved]
        type: datetime
        verbs: [解决, 关闭, 处理完, resolve, close]

  leads:
    names: [线索, 销售线索, 潜在客户, 潜客, 商机, lead, prospect, sales lead]
    label: [name, company]
    time: created_at
    shows: [id, name, company, phone, description, source, status, owner_id, created_at]
    fields:
      id: {names: [线索编号, 线索ID, 编号, lead ID], type: integer}
      name: {names: [联系人, 姓名, contact, contact name], holds: person, linkable: true}
      phone: {names: [电话, 联系电话, 手机, 手机号, 联系方式, phone, phone number, mobile], holds: phone, personal: true}
      company: {names: [公司, 公司名称, 单位, company], holds: organisation, linkable: true}
      description: {names: [需求, 需求描述, 意向, 备注, need, requirement, description], holds: remark}
      source:
        names: [来源, 线索来源, 来源渠道, 渠道, source, lead source, channel]
        codes:
          website: [官网, 网站, website, web]
          expo: [展会, 展览, 会展, expo, trade show, exhibition]
          referral: [转介绍, 推荐, 介绍, referral, referred]
          ads: [广告, 广告投放, ads, advertising, advert]
          hotline: [热线, 电话热线, hotline]
      status:
        names: [状态, 线索状态, status]
        codes:
          new: [待分配, 未分配, 没分配, new, unassigned]
          following: [跟进中, 在跟进, 正在跟进, following, in follow-up, being followed up, in progress]
          converted: [已转化, 转化, 转化成功, converted]
          invalid: [无效, 忽略, 已忽略, invalid, ignored, junk]
      owner_id:
        names: [负责人, 销售, 销售员, 业务员, 销售代表, 跟进人, owner, rep, sales rep, salesperson, assignee]
        type: integer
        link: {to: employees}
        verbs: [负责, 跟进, own, handle, assigned to]
      customer_id: {names: [客户, 关联客户, customer], type: integer, link: {to: customers}}
      created_at:
        names: [创建时间, 创建日期, 录入时间, creation date, date added]
        type: datetime
        verbs: [新增, 创建, 录入, 进来, created, added, came in]
