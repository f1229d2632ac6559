# Words that a catalog may lack, and what people then mean by them. A word that the catalog has keeps its own meaning.
# The first of these nouns that names an entity is taken.
entities:
  customer, client: >-
    account, company, organisation, organization, buyer, subscriber, policyholder, guest, tenant, patient, member,
    passenger, shipper, borrower, owner
  account, company: customer, client
  vendor, supplier: provider, manufacturer
  product: item, article, part, material
  item, sku: product, part, material, article
  sub: subscription
  po: purchase order
  case: ticket, claim, incident
  deal: opportunity
  job: work order, service order, repair order, vacancy, requisition
  role, position, opening: vacancy, requisition, job posting, job
  site, branch, location: store, clinic, office, facility, warehouse
  car, truck, van: vehicle
  machine, kit, gear, tool, asset: equipment, asset, machine, device
  fleet: vehicle, truck, car, van, aircraft, equipment
  kid, child: student
  孩子, 小孩, 小朋友, 娃: 学员, 学生, 幼儿, 儿童, 患儿
  师傅: 技师, 司机, 技工, 维修工, 工人
  节课, 堂课: 上课记录, 课时记录, 消课记录, 课次, 排课
  客人, 顾客: 会员, 住客, 乘客, 游客
  app: application
  货, 货品, 货物: 产品, 商品, 货物, 货品, 物料, 药品, 运单, 发货单
  员工, 职员: 销售人员, 业务员, 工作人员, 技师, 职工
  客户, 顾客: 会员, 经销商, 车主, 业主, 租户, 租客, 学员, 货主, 用户
# Whoever a record names as looking after it.
roles: rep, sales rep, agent, support agent, account manager, account exec, staff member, team member, handler
