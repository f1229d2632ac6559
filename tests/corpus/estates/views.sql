-- Shorthand for the gold queries. Fenfu never sees these views.

CREATE TEMP VIEW estates AS
  SELECT *, comm_nm estate, dist_nm district
  FROM pm_comm
  WHERE vld_flg='Y';

CREATE TEMP VIEW owners AS
  SELECT *, ownr_nm owner
  FROM pm_ownr
  WHERE vld_flg='Y';

CREATE TEMP VIEW homes AS
  SELECT h.*, bld_area area, estate, district, owner, tel_no
  FROM pm_hse h
  JOIN estates USING(comm_id)
  JOIN owners USING(ownr_id);

CREATE TEMP VIEW staff AS
  SELECT s.*, stf_nm worker, estate
  FROM pm_stf s
  JOIN estates USING(comm_id)
  WHERE s.vld_flg='Y';

CREATE TEMP VIEW bills AS
  SELECT b.*, bill_no no, bill_dt day, hse_no, estate, district, owner, use_sts
  FROM pm_bill b
  JOIN homes USING(hse_id)
  WHERE b.vld_flg='Y';

CREATE TEMP VIEW repairs AS
  SELECT r.*, rpr_no no, rpt_tm day, hse_no, homes.estate, district, owner, worker
  FROM pm_rpr r
  JOIN homes USING(hse_id)
  LEFT JOIN staff ON stf_id=hdl_stf_id;

CREATE TEMP VIEW parking AS
  SELECT p.*, prk_no no, estate, owner
  FROM pm_prk p
  JOIN estates USING(comm_id)
  LEFT JOIN owners USING(ownr_id);

CREATE TEMP VIEW inspections AS
  SELECT i.*, insp_no no, insp_dt day, estates.estate, worker
  FROM pm_insp i
  JOIN estates USING(comm_id)
  JOIN staff USING(stf_id);
