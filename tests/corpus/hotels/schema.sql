CREATE TABLE hotels (
  hotel_id INTEGER PRIMARY KEY,
  name VARCHAR(60) NOT NULL,
  city VARCHAR(40) NOT NULL,
  stars INTEGER NOT NULL,
  has_pool BOOLEAN NOT NULL,
  opened_on DATE
);
CREATE TABLE room_types (
  room_type_id INTEGER PRIMARY KEY,
  name VARCHAR(40) NOT NULL,
  max_occupancy INTEGER NOT NULL,
  base_rate NUMERIC(8,2) NOT NULL -- per night
);
CREATE TABLE rooms (
  room_id INTEGER PRIMARY KEY,
  room_number VARCHAR(10) NOT NULL UNIQUE,
  hotel_id INTEGER NOT NULL REFERENCES hotels(hotel_id),
  room_type_id INTEGER NOT NULL REFERENCES room_types(room_type_id),
  floor INTEGER NOT NULL,
  is_accessible BOOLEAN NOT NULL,
  status VARCHAR(20) NOT NULL
);
CREATE TABLE guests (
  guest_id INTEGER PRIMARY KEY,
  full_name VARCHAR(80) NOT NULL,
  email VARCHAR(120),
  country VARCHAR(40),
  loyalty_tier VARCHAR(20),
  loyalty_points INTEGER NOT NULL,
  joined_on DATE NOT NULL
);
CREATE TABLE employees (
  employee_id INTEGER PRIMARY KEY,
  full_name VARCHAR(80) NOT NULL,
  hotel_id INTEGER NOT NULL REFERENCES hotels(hotel_id),
  department VARCHAR(30) NOT NULL,
  hourly_wage NUMERIC(6,2) NOT NULL,
  hired_on DATE NOT NULL,
  is_active BOOLEAN NOT NULL
);
CREATE TABLE bookings (
  booking_id INTEGER PRIMARY KEY,
  booking_ref VARCHAR(12) NOT NULL UNIQUE,
  guest_id INTEGER NOT NULL REFERENCES guests(guest_id),
  room_id INTEGER NOT NULL REFERENCES rooms(room_id),
  channel VARCHAR(20) NOT NULL,
  status VARCHAR(20) NOT NULL,
  booked_at DATETIME NOT NULL,
  check_in_date DATE NOT NULL,
  check_out_date DATE NOT NULL,
  nights INTEGER NOT NULL,
  adults INTEGER NOT NULL,
  children INTEGER NOT NULL,
  total_amount NUMERIC(10,2) NOT NULL,
  special_requests TEXT
);
CREATE TABLE charges ( -- extras billed to a booking
  charge_id INTEGER PRIMARY KEY,
  booking_id INTEGER NOT NULL REFERENCES bookings(booking_id),
  category VARCHAR(20) NOT NULL,
  amount NUMERIC(8,2) NOT NULL,
  charged_on DATE NOT NULL
);
CREATE TABLE reviews (
  review_id INTEGER PRIMARY KEY,
  booking_id INTEGER NOT NULL REFERENCES bookings(booking_id),
  rating INTEGER NOT NULL, -- 1 to 10
  comment TEXT,
  posted_on DATE NOT NULL
);
CREATE TABLE maintenance_tickets (
  ticket_id INTEGER PRIMARY KEY,
  ticket_number VARCHAR(12) NOT NULL UNIQUE,
  room_id INTEGER NOT NULL REFERENCES rooms(room_id),
  assigned_to INTEGER REFERENCES employees(employee_id),
  issue_type VARCHAR(20) NOT NULL,
  priority VARCHAR(10) NOT NULL,
  status VARCHAR(20) NOT NULL,
  estimated_cost NUMERIC(8,2),
  actual_cost NUMERIC(8,2),
  reported_at DATETIME NOT NULL,
  closed_at DATETIME
);
