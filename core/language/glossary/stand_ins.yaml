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
  学生, 孩子: 学员, 幼儿
  病人, 患者: 就诊人, 病患, 顾客
  用户, 买家, 消费者: 会员, 客户, 顾客
  会员: 客户, 顾客
  门店, 店, 分店, 店铺: 网点, 校区, 场馆, 分院, 营业部, 站点
  网点, 站点: 门店, 营业部, 分公司
  厂家, 厂商: 供应商
  商品, 产品: 菜品, 药品, 货品, 物料, 配件
  物料, 材料, 物资: 耗材, 配件, 备件, 商品, 产品
  配件, 零件: 备件, 物料
  设备, 机器: 器械, 仪器, 资产, 机台
  退款, 退款单, 退单: 售后单, 退费, 退货单
  售后: 退货单, 退款单
  评论, 点评: 评价
  老师: 教练, 讲师, 教员
# Fields likewise: the first of these names that some field has.
fields:
  渠道, 途径, 获客渠道, 下单渠道: 来源
  来源: 渠道
  地区, 地域: 省份, 城市
  区域, 片区: 城区, 区县
  品类, 类别, 分类, 类目: 类型
  类型, 种类: 类别, 分类
  岗位, 职位, 职务: 工种, 角色, 职称
  工种, 角色: 岗位
  等级, 级别, 档次: 星级, 职级, 评级
  职级: 级别, 职称
  评分, 打分: 星级, 满意度, 得分
  星级, 星数, 满意度: 评分
  规格: 型号
  型号: 规格, 车型
  品牌, 牌子: 厂家, 制造商
  厂家, 厂商: 品牌
  负责人: 经办人, 处理人, 跟进人, 项目经理, 店长, 主管
  经办人, 处理人, 跟进人: 负责人, 操作人
  物流, 快递: 快递公司, 承运商
  重量, 分量: 净重, 毛重, 体重
  存货, 存量, 余量: 库存
  工资, 薪资, 薪水, 月薪: 底薪
  价格, 价钱: 单价, 售价, 标价
  单价: 售价, 价格, 标价
  售价, 卖价, 定价: 单价, 价格, 标价
  进价, 成本价: 采购单价, 成本
  优惠, 优惠金额, 折扣金额, 让利: 抵扣金额, 减免金额, 折扣金额, 优惠金额
  地址: 位置, 地点
  地点, 位置: 地址
  说明, 描述: 备注, 摘要, 内容
  摘要: 说明, 备注
  原因: 事由, 缘由
  紧急程度, 紧急度: 优先级
  优先级: 紧急程度
  有效期, 效期: 到期日
  截止日期, 期限: 到期日
  到期日, 到期时间: 截止日期, 结束日期
# Whoever a record names as looking after it.
roles: rep, sales rep, agent, support agent, account manager, account exec, staff member, team member, handler
