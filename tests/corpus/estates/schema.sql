CREATE TABLE pm_comm ( -- 小区信息表
  comm_id INTEGER PRIMARY KEY, -- 小区编号
  comm_nm VARCHAR(40) NOT NULL, -- 小区名称
  dist_nm VARCHAR(20), -- 所在城区
  blt_yr INTEGER, -- 建成年份
  fee_std DECIMAL(6,2), -- 物业费标准(元/平米/月)
  vld_flg CHAR(1) -- 有效标志(Y:有效,N:已删除)
);
CREATE TABLE pm_ownr ( -- 业主信息表
  ownr_id INTEGER PRIMARY KEY, -- 业主编号
  ownr_nm VARCHAR(20) NOT NULL, -- 业主姓名
  sex_cd CHAR(1), -- 性别(1:男,2:女)
  tel_no VARCHAR(20), -- 联系电话
  reg_dt DATE, -- 登记日期
  vld_flg CHAR(1) -- 有效标志(Y:有效,N:已删除)
);
CREATE TABLE pm_hse ( -- 房屋信息表
  hse_id INTEGER PRIMARY KEY, -- 房屋编号
  hse_no VARCHAR(20) NOT NULL, -- 房号
  comm_id INTEGER, -- 所属小区
  ownr_id INTEGER, -- 业主
  flr_num INTEGER, -- 楼层
  bld_area DECIMAL(8,2), -- 建筑面积(平米)
  lyt_cd CHAR(2), -- 户型(01:一居,02:两居,03:三居,04:复式)
  use_sts CHAR(1), -- 使用状态(S:自住,R:出租,V:空置,D:装修中)
  dlv_dt DATE -- 交房日期
);
CREATE TABLE pm_stf ( -- 员工信息表
  stf_id INTEGER PRIMARY KEY, -- 员工编号
  stf_nm VARCHAR(20) NOT NULL, -- 员工姓名
  comm_id INTEGER, -- 所属小区
  post_cd CHAR(2), -- 岗位(GJ:管家,WX:维修工,BA:保安,BJ:保洁)
  mth_sal DECIMAL(10,2), -- 月薪(元)
  hire_dt DATE, -- 入职日期
  vld_flg CHAR(1) -- 有效标志(Y:有效,N:已删除)
);
CREATE TABLE pm_bill ( -- 账单表
  bill_id INTEGER PRIMARY KEY, -- 流水号
  bill_no VARCHAR(20) NOT NULL, -- 账单号
  hse_id INTEGER, -- 房屋
  fee_typ CHAR(2), -- 费用类型(01:物业费,02:水费,03:公摊电费,04:垃圾清运费)
  bill_dt DATE, -- 账单日期
  rcv_amt DECIMAL(10,2), -- 应收金额(元)
  act_amt DECIMAL(10,2), -- 实收金额(元)
  late_fee DECIMAL(10,2), -- 滞纳金(元)
  pay_sts CHAR(1), -- 缴费状态(0:未缴,1:部分缴纳,2:已缴清)
  pay_chnl CHAR(2), -- 缴费渠道(WX:微信,DK:银行代扣,QT:前台)
  pay_dt DATE, -- 缴费日期
  vld_flg CHAR(1) -- 有效标志(Y:有效,N:已删除)
);
CREATE TABLE pm_rpr ( -- 报修单表
  rpr_id INTEGER PRIMARY KEY, -- 流水号
  rpr_no VARCHAR(20) NOT NULL, -- 报修单号
  hse_id INTEGER, -- 房屋
  hdl_stf_id INTEGER, -- 处理人(关联pm_stf.stf_id)
  rpr_typ CHAR(1), -- 报修类型(A:水管,B:电路,C:门窗,D:墙面,E:暖气)
  urg_flg CHAR(1), -- 是否紧急(Y:是,N:否)
  rpr_sts CHAR(1), -- 处理状态(1:待派单,2:处理中,3:已完成,9:已撤销)
  rpr_desc VARCHAR(200), -- 问题描述
  rpr_fee DECIMAL(10,2), -- 维修费(元)
  sat_scr INTEGER, -- 满意度(1~5分)
  rpt_tm DATETIME, -- 报修时间
  fin_tm DATETIME -- 完成时间
);
CREATE TABLE pm_prk ( -- 车位表
  prk_id INTEGER PRIMARY KEY, -- 流水号
  prk_no VARCHAR(20) NOT NULL, -- 车位号
  comm_id INTEGER, -- 所属小区
  ownr_id INTEGER, -- 业主
  prk_typ CHAR(1), -- 车位类型(U:地下,G:地面)
  prk_sts CHAR(1), -- 车位状态(0:空闲,1:已租,2:已售)
  chg_flg CHAR(1), -- 是否有充电桩(Y:是,N:否)
  mth_rent DECIMAL(8,2), -- 月租金(元)
  exp_dt DATE -- 租约到期日期
);
CREATE TABLE pm_insp ( -- 巡检记录表
  insp_id INTEGER PRIMARY KEY, -- 流水号
  insp_no VARCHAR(20) NOT NULL, -- 巡检单号
  comm_id INTEGER, -- 小区
  stf_id INTEGER, -- 巡检人
  insp_itm VARCHAR(20), -- 巡检项目
  rslt_cd CHAR(1), -- 巡检结果(P:合格,F:不合格)
  dur_min INTEGER, -- 用时(分钟)
  insp_dt DATE -- 巡检日期
);
