-- Shorthand for the gold queries. Fenfu never sees these views.

CREATE TEMP VIEW v_hotels AS
  SELECT *, name hotel
  FROM hotels;

CREATE TEMP VIEW v_rooms AS
  SELECT r.*, room_number room, hotel, city, stars, t.name type
  FROM rooms r
  JOIN v_hotels USING(hotel_id)
  JOIN room_types t USING(room_type_id);

CREATE TEMP VIEW v_guests AS
  SELECT *, full_name guest, loyalty_tier tier, loyalty_points points
  FROM guests;

CREATE TEMP VIEW v_employees AS
  SELECT e.*, full_name employee, hotel, city
  FROM employees e
  JOIN v_hotels USING(hotel_id);

CREATE TEMP VIEW v_bookings AS
  SELECT b.*, booking_ref ref, booked_at day, check_in_date check_in, check_out_date check_out, total_amount amount, guest, country, tier, room, hotel, city, stars, type
  FROM bookings b
  JOIN v_guests USING(guest_id)
  JOIN v_rooms USING(room_id);

CREATE TEMP VIEW v_charges AS
  SELECT c.*, charged_on day, ref, guest, hotel
  FROM charges c
  JOIN v_bookings USING(booking_id);

CREATE TEMP VIEW v_reviews AS
  SELECT r.*, posted_on day, ref, guest, hotel, type
  FROM reviews r
  JOIN v_bookings USING(booking_id);

CREATE TEMP VIEW v_tickets AS
  SELECT t.*, ticket_number no, reported_at day, room, v_rooms.hotel, employee
  FROM maintenance_tickets t
  JOIN v_rooms USING(room_id)
  LEFT JOIN v_employees ON employee_id=assigned_to;
