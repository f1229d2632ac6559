CREATE TABLE t_store ( -- 门店
  id INTEGER PRIMARY KEY, -- 主键
  store_name VARCHAR(40) NOT NULL, -- 门店名称
  city VARCHAR(20), -- 城市
  store_type TINYINT, -- 门店类型：1-直营 2-加盟
  bay_count INTEGER, -- 工位数
  open_date DATE, -- 开业日期
  is_deleted TINYINT DEFAULT 0 -- 是否删除：0-否 1-是
);
CREATE TABLE t_technician ( -- 技师
  id INTEGER PRIMARY KEY, -- 主键
  tech_name VARCHAR(20) NOT NULL, -- 技师姓名
  store_id INTEGER, -- 所属门店
  trade TINYINT, -- 工种：1-机修 2-钣金 3-喷漆 4-电工
  grade TINYINT, -- 级别：1-初级 2-中级 3-高级
  base_salary DECIMAL(10,2), -- 底薪（元）
  entry_date DATE, -- 入职日期
  job_status TINYINT, -- 状态：1-在职 2-离职
  is_deleted TINYINT DEFAULT 0 -- 是否删除：0-否 1-是
);
CREATE TABLE t_owner ( -- 车主
  id INTEGER PRIMARY KEY, -- 主键
  owner_name VARCHAR(20) NOT NULL, -- 车主姓名
  gender CHAR(1), -- 性别：M-男 F-女
  mobile VARCHAR(20), -- 手机号
  member_level TINYINT, -- 会员等级：0-普通 1-银卡 2-金卡 3-钻石卡
  balance DECIMAL(10,2), -- 储值余额（元）
  points INTEGER, -- 积分
  register_time DATETIME, -- 注册时间
  is_deleted TINYINT DEFAULT 0 -- 是否删除：0-否 1-是
);
CREATE TABLE t_vehicle ( -- 车辆
  id INTEGER PRIMARY KEY, -- 主键
  plate_no VARCHAR(12) NOT NULL, -- 车牌号
  owner_id INTEGER, -- 车主ID
  brand VARCHAR(20), -- 品牌
  power_type TINYINT, -- 动力类型：1-燃油 2-纯电 3-混动
  mileage INTEGER, -- 里程（公里）
  insurance_expire_date DATE, -- 保险到期日
  is_deleted TINYINT DEFAULT 0 -- 是否删除：0-否 1-是
);
CREATE TABLE t_service_item ( -- 服务项目
  id INTEGER PRIMARY KEY, -- 主键
  item_name VARCHAR(40) NOT NULL, -- 项目名称
  category TINYINT, -- 项目类别：1-保养 2-维修 3-美容 4-检测
  list_price DECIMAL(10,2), -- 标价（元）
  std_hours DECIMAL(4,1), -- 标准工时
  is_deleted TINYINT DEFAULT 0 -- 是否删除：0-否 1-是
);
CREATE TABLE t_work_order ( -- 工单
  id INTEGER PRIMARY KEY, -- 主键
  order_no VARCHAR(20) NOT NULL, -- 工单号
  store_id INTEGER, -- 门店ID
  vehicle_id INTEGER, -- 车辆ID
  technician_id INTEGER, -- 技师ID
  order_status TINYINT, -- 工单状态：10-待施工 20-施工中 30-待结算 40-已结算 90-已取消
  pay_type TINYINT, -- 支付方式：1-微信 2-支付宝 3-现金 4-储值卡 5-保险理赔
  total_amount DECIMAL(12,2), -- 工单金额（元）
  discount_amount DECIMAL(12,2), -- 优惠金额（元）
  paid_amount DECIMAL(12,2), -- 实收金额（元）
  is_rework TINYINT, -- 是否返修：0-否 1-是
  order_time DATETIME, -- 开单时间
  finish_time DATETIME, -- 完工时间
  remark VARCHAR(200), -- 备注
  is_deleted TINYINT DEFAULT 0 -- 是否删除：0-否 1-是
);
CREATE TABLE t_work_order_line ( -- 工单明细
  id INTEGER PRIMARY KEY, -- 主键
  work_order_id INTEGER, -- 工单ID
  service_item_id INTEGER, -- 服务项目ID
  qty INTEGER, -- 数量
  unit_price DECIMAL(10,2), -- 单价（元）
  line_amount DECIMAL(12,2), -- 明细金额（元）
  is_deleted TINYINT DEFAULT 0 -- 是否删除：0-否 1-是
);
CREATE TABLE t_appointment ( -- 预约
  id INTEGER PRIMARY KEY, -- 主键
  appt_no VARCHAR(20) NOT NULL, -- 预约单号
  vehicle_id INTEGER, -- 车辆ID
  store_id INTEGER, -- 门店ID
  channel TINYINT, -- 预约渠道：1-小程序 2-电话 3-美团 4-抖音
  appt_status TINYINT, -- 预约状态：0-待确认 1-已确认 2-已到店 3-爽约
  appt_date DATE, -- 预约日期
  is_deleted TINYINT DEFAULT 0 -- 是否删除：0-否 1-是
);
CREATE TABLE t_review ( -- 评价
  id INTEGER PRIMARY KEY, -- 主键
  work_order_id INTEGER, -- 工单ID
  score TINYINT, -- 评分（1到5分）
  content VARCHAR(200), -- 评价内容
  review_time DATETIME, -- 评价时间
  is_deleted TINYINT DEFAULT 0 -- 是否删除：0-否 1-是
);
