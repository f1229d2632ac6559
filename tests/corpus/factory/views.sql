-- Shorthand for the gold queries. Fenfu never sees these views.

CREATE TEMP VIEW lines AS
  SELECT line_nm label, wksp workshop, day_cap capacity
  FROM bas_line;

CREATE TEMP VIEW staff AS
  SELECT emp_id id, emp_no no, emp_nm label, post_cd post, line_nm line, wksp workshop, hire_dt day
  FROM bas_emp
  JOIN bas_line USING(line_id);

CREATE TEMP VIEW products AS
  SELECT prod_id id, prod_cd code, prod_nm label, matl, unit_wt weight, std_cost cost
  FROM bas_prod
  WHERE vld_flg='Y';

CREATE TEMP VIEW machines AS
  SELECT eqp_id id, eqp_no label, eqp_typ kind, eqp_sts status, buy_dt day, orig_val price, line_nm line, wksp workshop
  FROM eqp_mst
  JOIN bas_line USING(line_id);

CREATE TEMP VIEW orders AS
  SELECT wo_id id, wo_no label, plan_qty planned, fin_qty finished, wo_sts status, start_dt day, dlv_dt due, wo_no work_order, product.prod_id product_key, prod_nm product, matl, line_nm line, wksp workshop, urg_flg urgent
  FROM prd_wo work_order
  JOIN bas_prod product ON product.prod_id=work_order.prod_id
  JOIN bas_line line ON line.line_id=work_order.line_id;

CREATE TEMP VIEW reports AS
  SELECT worker.emp_id worker_key, emp_nm worker, shft shift, out_qty quantity, scrap_qty scrap, wk_hrs hours, rpt_dt day, wo_no work_order, product.prod_id product_key, prod_nm product, matl, line_nm line, wksp workshop, urg_flg urgent
  FROM prd_rpt
  JOIN prd_wo work_order USING(wo_id)
  JOIN bas_prod product ON product.prod_id=work_order.prod_id
  JOIN bas_line line ON line.line_id=work_order.line_id
  JOIN bas_emp worker ON worker.emp_id=prd_rpt.emp_id;

CREATE TEMP VIEW inspections AS
  SELECT insp_no label, work_order.wo_id order_key, emp_nm worker, insp_typ kind, smpl_qty sampled, ng_qty faulty, rslt result, insp_dt day, wo_no work_order, product.prod_id product_key, prod_nm product, matl, line_nm line, wksp workshop, urg_flg urgent
  FROM qc_insp
  JOIN prd_wo work_order USING(wo_id)
  JOIN bas_prod product ON product.prod_id=work_order.prod_id
  JOIN bas_line line ON line.line_id=work_order.line_id
  JOIN bas_emp worker ON worker.emp_id=insp_emp_id;

CREATE TEMP VIEW defects AS
  SELECT dfct_id id, dfct_typ kind, sev_lvl severity, dfct_qty quantity, disp_cd disposal, fnd_dt day, wo_no work_order, product.prod_id product_key, prod_nm product, matl, line_nm line, wksp workshop, urg_flg urgent
  FROM qc_dfct
  JOIN qc_insp USING(insp_id)
  JOIN prd_wo work_order USING(wo_id)
  JOIN bas_prod product ON product.prod_id=work_order.prod_id
  JOIN bas_line line ON line.line_id=work_order.line_id;

CREATE TEMP VIEW stoppages AS
  SELECT dwn_id id, eqp_id machine_key, eqp_no machine, eqp_typ kind, rsn_cd reason, dwn_min minutes, rpr_fee fee, dwn_tm day, rmk, line_nm line, wksp workshop
  FROM eqp_dwn
  JOIN eqp_mst USING(eqp_id)
  JOIN bas_line USING(line_id);
