CREATE TABLE bas_line ( -- 产线档案
 line_id INTEGER PRIMARY KEY,
 line_nm VARCHAR(20), -- 产线名称
 wksp VARCHAR(20), -- 车间
 day_cap INT -- 日产能(件)
);
CREATE TABLE bas_emp ( -- 员工档案
 emp_id INTEGER PRIMARY KEY,
 emp_no VARCHAR(10), -- 工号
 emp_nm VARCHAR(20), -- 姓名
 post_cd CHAR(2), -- 岗位(OP=操作工,QC=检验员,MT=维修工)
 line_id INT, -- 所在产线
 hire_dt DATE -- 入厂日期
);
CREATE TABLE bas_prod ( -- 产品档案
 prod_id INTEGER PRIMARY KEY,
 prod_cd VARCHAR(12), -- 产品编码
 prod_nm VARCHAR(30), -- 产品名称
 matl VARCHAR(12), -- 材质
 unit_wt DECIMAL(8,2), -- 单重(克)
 std_cost DECIMAL(8,2), -- 标准成本(元)
 vld_flg CHAR(1) -- 有效标志(Y=有效,N=已删除)
);
CREATE TABLE eqp_mst ( -- 设备台账
 eqp_id INTEGER PRIMARY KEY,
 eqp_no VARCHAR(10), -- 设备编号
 eqp_typ VARCHAR(12), -- 设备类型
 line_id INT, -- 所在产线
 eqp_sts CHAR(1), -- 设备状态(R=运行,I=闲置,M=检修)
 buy_dt DATE, -- 购置日期
 orig_val DECIMAL(12,2) -- 原值(元)
);
CREATE TABLE prd_wo ( -- 生产工单
 wo_id INTEGER PRIMARY KEY,
 wo_no VARCHAR(12), -- 工单号
 prod_id INT REFERENCES bas_prod(prod_id), -- 产品
 line_id INT REFERENCES bas_line(line_id), -- 产线
 plan_qty INT, -- 计划数量
 fin_qty INT, -- 完工数量
 wo_sts CHAR(1), -- 状态(A=已下达,B=生产中,C=已完工,H=暂停)
 urg_flg CHAR(1), -- 是否加急(Y/N)
 start_dt DATE, -- 开工日期
 dlv_dt DATE -- 交货日期
);
CREATE TABLE prd_rpt ( -- 报工记录
 rpt_id INTEGER PRIMARY KEY,
 wo_id INT REFERENCES prd_wo(wo_id), -- 工单
 emp_id INT, -- 报工员工
 shft CHAR(1), -- 班次(D=白班,N=夜班)
 out_qty INT, -- 产量
 scrap_qty INT, -- 报废数量
 wk_hrs DECIMAL(4,1), -- 工时(小时)
 rpt_dt DATE -- 报工日期
);
CREATE TABLE qc_insp ( -- 检验单
 insp_id INTEGER PRIMARY KEY,
 insp_no VARCHAR(12), -- 检验单号
 wo_id INT REFERENCES prd_wo(wo_id), -- 工单
 insp_emp_id INT REFERENCES bas_emp(emp_id), -- 检验员
 insp_typ CHAR(1), -- 检验类型(F=首检,P=巡检,E=终检)
 smpl_qty INT, -- 抽样数量
 ng_qty INT, -- 不良数量
 rslt CHAR(2), -- 检验结果(OK=合格,NG=不合格,CC=让步接收)
 insp_dt DATE -- 检验日期
);
CREATE TABLE qc_dfct ( -- 缺陷记录
 dfct_id INTEGER PRIMARY KEY,
 insp_id INT, -- 检验单
 dfct_typ VARCHAR(12), -- 缺陷类型
 sev_lvl INT, -- 严重程度(1=轻微,2=一般,3=致命)
 dfct_qty INT, -- 缺陷数量
 disp_cd CHAR(2), -- 处置方式(RW=返工,SR=挑选,RL=放行)
 fnd_dt DATE -- 发现日期
);
CREATE TABLE eqp_dwn ( -- 停机记录
 dwn_id INTEGER PRIMARY KEY,
 eqp_id INT, -- 设备
 rsn_cd CHAR(2), -- 停机原因(01=故障,02=换模,03=缺料,04=保养)
 dwn_min INT, -- 停机时长(分钟)
 rpr_fee DECIMAL(10,2), -- 维修费用(元)
 dwn_tm DATETIME, -- 停机时间
 rmk VARCHAR(60) -- 备注
);
