-- Shorthand for the gold queries. Fenfu never sees these views.

CREATE TEMP VIEW stores AS
  SELECT *, store_name store
  FROM t_store
  WHERE is_deleted=0;

CREATE TEMP VIEW technicians AS
  SELECT t.*, tech_name technician, store, city
  FROM t_technician t
  JOIN stores ON stores.id=store_id
  WHERE t.is_deleted=0;

CREATE TEMP VIEW owners AS
  SELECT *, owner_name owner, member_level level, register_time day
  FROM t_owner
  WHERE is_deleted=0;

CREATE TEMP VIEW vehicles AS
  SELECT v.*, owner, level, gender, mobile
  FROM t_vehicle v
  JOIN owners ON owners.id=owner_id
  WHERE v.is_deleted=0;

CREATE TEMP VIEW items AS
  SELECT *, item_name item
  FROM t_service_item
  WHERE is_deleted=0;

CREATE TEMP VIEW orders AS
  SELECT w.*, order_time day, order_status status, total_amount amount, paid_amount paid, stores.store, stores.city, store_type, technician, grade, trade, plate_no, brand, power_type, owner, owner_id, level
  FROM t_work_order w
  JOIN stores ON stores.id=w.store_id
  JOIN technicians ON technicians.id=technician_id
  JOIN vehicles ON vehicles.id=vehicle_id
  WHERE w.is_deleted=0;

CREATE TEMP VIEW lines AS
  SELECT l.*, item, category, list_price, order_no, day, store, brand, plate_no, status
  FROM t_work_order_line l
  JOIN orders ON orders.id=work_order_id
  JOIN items ON items.id=service_item_id
  WHERE l.is_deleted=0;

CREATE TEMP VIEW appointments AS
  SELECT a.*, appt_date day, store, city, plate_no, owner, brand
  FROM t_appointment a
  JOIN stores ON stores.id=store_id
  JOIN vehicles ON vehicles.id=vehicle_id
  WHERE a.is_deleted=0;

CREATE TEMP VIEW reviews AS
  SELECT r.*, review_time day, store, technician, order_no
  FROM t_review r
  JOIN orders ON orders.id=work_order_id
  WHERE r.is_deleted=0;
