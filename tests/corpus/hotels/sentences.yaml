# Model-written sentences with model-labelled gold. `Case` in ../business.py explains the keys.
- say: which hotels do we have in Edinburgh
  sql: SELECT hotel FROM v_hotels WHERE city='Edinburgh'
- say: Which of our hotels have a pool?
  sql: SELECT hotel FROM v_hotels WHERE has_pool
- say: when did Castle Lodge open
  sql: SELECT opened_on FROM v_hotels WHERE hotel='Castle Lodge'
- say: list the 5 star hotels
  sql: SELECT hotel FROM v_hotels WHERE stars=5
- say: How many rooms does The Linden have?
  sql: SELECT COUNT(*) FROM v_rooms WHERE hotel='The Linden'
- say: number of rooms per hotel
  sql: SELECT hotel,COUNT(*) FROM v_rooms GROUP BY 1
- say: which rooms are out of service
  sql: SELECT room FROM v_rooms WHERE status='out_of_service'
- say: accessible rooms at Harbour House
  sql: SELECT room FROM v_rooms WHERE is_accessible AND hotel='Harbour House'
- say: what's the base rate for a Suite
  sql: SELECT base_rate FROM room_types WHERE name='Suite'
- say: cheapest room type by base rate
  sql: SELECT name FROM room_types ORDER BY base_rate LIMIT 1
- say: what room type is L203
  sql: SELECT type FROM v_rooms WHERE room='L203'
- say: how many Double rooms are available at The Regent
  sql: SELECT COUNT(*) FROM v_rooms WHERE type='Double' AND status='available' AND hotel='The Regent'
- say: Margaret Ellison's email pls
  sql: SELECT email FROM v_guests WHERE guest='Margaret Ellison'
- say: how many loyalty points does Daniel Osei have
  sql: SELECT points FROM v_guests WHERE guest='Daniel Osei'
- say: what country is Yuki Mori from
  sql: SELECT country FROM v_guests WHERE guest='Yuki Mori'
- say: how many platinum guests do we have
  sql: SELECT COUNT(*) FROM v_guests WHERE tier='platinum'
- say: gold tier guests from Germany
  sql: SELECT guest FROM v_guests WHERE tier='gold' AND country='Germany'
- say: guest count by country
  sql: SELECT country,COUNT(*) FROM v_guests GROUP BY 1
- say: top 10 guests by loyalty points
  sql: SELECT guest FROM v_guests ORDER BY points DESC LIMIT 10
  ordered: true
- say: guests with no email on file
  sql: SELECT guest FROM v_guests WHERE email IS NULL
- say: who joined last month? guests I mean
  sql: SELECT guest FROM v_guests WHERE joined_on>='2026-05-01' AND joined_on<'2026-06-01'
- say: who works in Housekeeping at Kingsgate Inn
  sql:
    - SELECT employee FROM v_employees WHERE department='Housekeeping' AND hotel='Kingsgate Inn'
    - SELECT employee FROM v_employees WHERE department='Housekeeping' AND hotel='Kingsgate Inn' AND is_active
- say: average hourly wage by department
  sql: SELECT department,AVG(hourly_wage) FROM v_employees GROUP BY 1
- say: how many active employees are there
  sql: SELECT COUNT(*) FROM v_employees WHERE is_active
- say: employees hired this year
  sql: SELECT employee FROM v_employees WHERE hired_on>='2026-01-01' AND hired_on<'2027-01-01'
- say: which hotel does Monica Shaw work at
  sql: SELECT hotel FROM v_employees WHERE employee='Monica Shaw'
- say: who has the highest hourly wage
  sql: SELECT employee FROM v_employees ORDER BY hourly_wage DESC LIMIT 1
- say: status of BK24300?
  sql: SELECT status FROM v_bookings WHERE ref='BK24300'
- say: who is the guest on booking BK23810
  sql: SELECT guest FROM v_bookings WHERE ref='BK23810'
- say: check in and check out dates for BK24455
  sql: SELECT check_in,check_out FROM v_bookings WHERE ref='BK24455'
- say: bookings checking in tomorrow
  sql:
    - SELECT ref FROM v_bookings WHERE check_in>='2026-06-18' AND check_in<'2026-06-19'
    - SELECT ref FROM v_bookings WHERE check_in>='2026-06-18' AND check_in<'2026-06-19' AND status<>'cancelled'
- say: how many bookings check out this week
  sql:
    - SELECT COUNT(*) FROM v_bookings WHERE check_out>='2026-06-15' AND check_out<'2026-06-22'
    - SELECT COUNT(*) FROM v_bookings WHERE check_out>='2026-06-15' AND check_out<'2026-06-22' AND status NOT IN ('cancelled','no_show')
- say: How many bookings were made yesterday?
  sql: SELECT COUNT(*) FROM v_bookings WHERE day>='2026-06-16' AND day<'2026-06-17'
- say: total amount of bookings made in May
  sql: SELECT SUM(amount) FROM v_bookings WHERE day>='2026-05-01' AND day<'2026-06-01'
- say: number of bookings made last month, per channel
  sql: SELECT channel,COUNT(*) FROM v_bookings WHERE day>='2026-05-01' AND day<'2026-06-01' GROUP BY 1
- say: show all of Peter Vance's bookings
  sql: SELECT ref FROM v_bookings WHERE guest='Peter Vance'
- say: how many no-shows have we had in total
  sql: SELECT COUNT(*) FROM v_bookings WHERE status='no_show'
- say: average number of nights per booking
  sql: SELECT AVG(nights) FROM v_bookings
- say: 5 biggest bookings by total amount
  sql: SELECT ref FROM v_bookings ORDER BY amount DESC LIMIT 5
  ordered: true
- say: confirmed bookings over 1,500
  sql: SELECT ref FROM v_bookings WHERE status='confirmed' AND amount>1500
- say: total booking amount per hotel for check-ins in April
  sql: SELECT hotel,SUM(amount) FROM v_bookings WHERE check_in>='2026-04-01' AND check_in<'2026-05-01' GROUP BY 1
- say: which channel has the most cancelled bookings
  sql: SELECT channel FROM v_bookings WHERE status='cancelled' GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1
- say: what percentage of bookings are cancelled
  sql: SELECT AVG(status='cancelled') FROM v_bookings
- say: confirmed bookings where the special requests mention a cot
  sql: SELECT ref FROM v_bookings WHERE status='confirmed' AND special_requests LIKE '%cot%'
- say: bookings made per month in 2026
  sql: SELECT COUNT(*) FROM v_bookings WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY substr(day,1,7)
- say: how many bookings do the London hotels have for check-in next week
  sql:
    - SELECT COUNT(*) FROM v_bookings WHERE city='London' AND check_in>='2026-06-22' AND check_in<'2026-06-29'
    - SELECT COUNT(*) FROM v_bookings WHERE city='London' AND check_in>='2026-06-22' AND check_in<'2026-06-29' AND status<>'cancelled'
- say: how much did we take in spa charges last month
  sql: SELECT SUM(amount) FROM v_charges WHERE category='spa' AND day>='2026-05-01' AND day<'2026-06-01'
- say: charges by category this year, totals
  sql: SELECT category,SUM(amount) FROM v_charges WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY 1
- say: total minibar charges at Millstone Court in Q1
  sql: SELECT SUM(amount) FROM v_charges WHERE category='minibar' AND hotel='Millstone Court' AND day>='2026-01-01' AND day<'2026-04-01'
- say: avg rating for each hotel
  sql: SELECT hotel,AVG(rating) FROM v_reviews GROUP BY 1
- say: how many reviews with a rating below 5 were posted in May
  sql: SELECT COUNT(*) FROM v_reviews WHERE rating<5 AND day>='2026-05-01' AND day<'2026-06-01'
- say: how many review comments mention wifi
  sql: SELECT COUNT(*) FROM v_reviews WHERE comment LIKE '%wifi%'
- say: Which hotel has the lowest average rating this year?
  sql: SELECT hotel FROM v_reviews WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY 1 ORDER BY AVG(rating) LIMIT 1
- say: open maintenance tickets
  sql:
    - SELECT no FROM v_tickets WHERE status='open'
    - SELECT no FROM v_tickets WHERE status<>'closed'
- say: high priority tickets that are still in progress
  sql: SELECT no FROM v_tickets WHERE status='in_progress' AND priority='high'
- say: who is MT-1750 assigned to
  sql: SELECT employee FROM v_tickets WHERE no='MT-1750'
- say: any unassigned tickets?
  sql: SELECT no FROM v_tickets WHERE assigned_to IS NULL
- say: how many plumbing tickets were reported last month
  sql: SELECT COUNT(*) FROM v_tickets WHERE issue_type='plumbing' AND day>='2026-05-01' AND day<'2026-06-01'
- say: actual cost of maintenance tickets by issue type
  sql: SELECT issue_type,SUM(actual_cost) FROM v_tickets GROUP BY 1
- say: how many tickets had an actual cost higher than the estimated cost
  sql: SELECT COUNT(*) FROM v_tickets WHERE actual_cost>estimated_cost
- say: tickets closed last week
  sql: SELECT no FROM v_tickets WHERE closed_at>='2026-06-08' AND closed_at<'2026-06-15'
- say: how many tickets are assigned to Gareth Pugh
  sql: SELECT COUNT(*) FROM v_tickets WHERE employee='Gareth Pugh'
- say: rooms with more than 8 maintenance tickets
  sql: SELECT room FROM v_tickets GROUP BY 1 HAVING COUNT(*)>8
- say: which rooms have never had a maintenance ticket
  sql: SELECT room FROM v_rooms WHERE room_id NOT IN (SELECT room_id FROM v_tickets)
- say: guests without any bookings
  sql: SELECT guest FROM v_guests WHERE guest_id NOT IN (SELECT guest_id FROM v_bookings)
- say: guests with at least 16 bookings
  sql: SELECT guest FROM v_bookings GROUP BY 1 HAVING COUNT(*)>=16
- say: how many guests have booked both The Linden and The Regent
  sql: SELECT COUNT(*) FROM v_guests WHERE guest_id IN (SELECT guest_id FROM v_bookings WHERE hotel='The Linden') AND guest_id IN (SELECT guest_id FROM v_bookings WHERE hotel='The Regent')
- say: highest paid employee in each department
  sql: SELECT employee FROM (SELECT employee,RANK() OVER(PARTITION BY department ORDER BY hourly_wage DESC) r FROM v_employees) WHERE r=1
- say: for each hotel, number of rooms and number of employees
  sql: SELECT hotel,(SELECT COUNT(*) FROM v_rooms WHERE hotel=v_hotels.hotel),(SELECT COUNT(*) FROM v_employees WHERE hotel=v_hotels.hotel) FROM v_hotels
- say: booking count and total amount by room type
  sql: SELECT type,COUNT(*),SUM(amount) FROM v_bookings GROUP BY 1
- say: total charges in May compared to April, % change
  sql: SELECT SUM(amount*(day>='2026-05-01' AND day<'2026-06-01'))/SUM(amount*(day>='2026-04-01' AND day<'2026-05-01'))-1 FROM v_charges
- say: year over year growth in charge amount for Q1
  sql: SELECT SUM(amount*(day>='2026-01-01' AND day<'2026-04-01'))/SUM(amount*(day>='2025-01-01' AND day<'2025-04-01'))-1 FROM v_charges
- say: share of total booking amount by channel
  sql: SELECT channel,SUM(amount)/(SELECT SUM(amount) FROM v_bookings) FROM v_bookings GROUP BY 1
- say: how many different guests had a booking at Castle Lodge
  sql: SELECT COUNT(DISTINCT guest_id) FROM v_bookings WHERE hotel='Castle Lodge'
- say: what countries do our platinum guests come from
  sql: SELECT DISTINCT country FROM v_guests WHERE tier='platinum'
- say: how many guests are not from the United Kingdom
  sql: SELECT COUNT(*) FROM v_guests WHERE country<>'United Kingdom'
- say: total amount of bookings made this month, excluding cancelled ones
  sql: SELECT SUM(amount) FROM v_bookings WHERE day>='2026-06-01' AND day<'2026-07-01' AND status<>'cancelled'
- say: count of guests from Spain or Italy
  sql: SELECT COUNT(*) FROM v_guests WHERE country IN ('Spain','Italy')
- say: employees earning between 15 and 18 an hour
  sql: SELECT employee FROM v_employees WHERE hourly_wage BETWEEN 15 AND 18
- say: room count by hotel and status
  sql: SELECT hotel,status,COUNT(*) FROM v_rooms GROUP BY 1,2
- say: Daniel Osei's most recently made booking
  sql: SELECT ref FROM v_bookings WHERE guest='Daniel Osei' ORDER BY day DESC LIMIT 1
- say: top 3 countries by total booking amount
  sql: SELECT country,SUM(amount) FROM v_bookings GROUP BY 1 ORDER BY 2 DESC LIMIT 3
  ordered: true
- say: which 5 guests spent the most on restaurant charges
  sql: SELECT guest FROM v_charges WHERE category='restaurant' GROUP BY 1 ORDER BY SUM(amount) DESC LIMIT 5
  ordered: true
  known: wrong
- say: bar chart of tickets by priority
  sql: SELECT priority,COUNT(*) FROM v_tickets GROUP BY 1
  chart: bar
- say: export the confirmed Expedia bookings to csv
  sql: SELECT ref FROM v_bookings WHERE status='confirmed' AND channel='Expedia'
  export: csv
- say: hiya, quick one - how many bookigns came via travel agent overall? ta
  sql: SELECT COUNT(*) FROM v_bookings WHERE channel='travel_agent'
- say: how many suites r there at harbour house
  sql: SELECT COUNT(*) FROM v_rooms WHERE type='Suite' AND hotel='Harbour House'
- say: avarage rating for the linden last month
  sql: SELECT AVG(rating) FROM v_reviews WHERE hotel='The Linden' AND day>='2026-05-01' AND day<'2026-06-01'
- say: ok so can you just tell me the parking charges total for last week
  sql: SELECT SUM(amount) FROM v_charges WHERE category='parking' AND day>='2026-06-08' AND day<'2026-06-15'
- say: laundry charges between 1 March and 15 March, total
  sql: SELECT SUM(amount) FROM v_charges WHERE category='laundry' AND day>='2026-03-01' AND day<'2026-03-16'
- say: how many reviews came in over the last 30 days
  sql:
    - SELECT COUNT(*) FROM v_reviews WHERE day>='2026-05-19' AND day<'2026-06-18'
    - SELECT COUNT(*) FROM v_reviews WHERE day>='2026-05-18' AND day<'2026-06-18'
    - SELECT COUNT(*) FROM v_reviews WHERE day>='2026-05-18' AND day<'2026-06-17'
- say: bookings of 8 nights or more checking in in July 2026
  sql: SELECT ref FROM v_bookings WHERE nights>=8 AND check_in>='2026-07-01' AND check_in<'2026-08-01'
- say: how many confirmed bookings have children
  sql: SELECT COUNT(*) FROM v_bookings WHERE status='confirmed' AND children>0
- say: room types sorted by base rate, highest first
  sql: SELECT name FROM room_types ORDER BY base_rate DESC
  ordered: true
- say: what's the longest booking we've had, in nights
  sql: SELECT MAX(nights) FROM v_bookings
  known: wrong
- say: rooms on floor 5 at The Linden
  sql: SELECT room FROM v_rooms WHERE floor=5 AND hotel='The Linden'
- say: which guests are checked in at The Regent
  sql: SELECT DISTINCT guest FROM v_bookings WHERE status='checked_in' AND hotel='The Regent'
- say: total nights booked by Margaret Ellison
  sql: SELECT SUM(nights) FROM v_bookings WHERE guest='Margaret Ellison'
- say: inactive employees
  sql: SELECT employee FROM v_employees WHERE NOT is_active
- say: oldest hotel?
  sql: SELECT hotel FROM v_hotels ORDER BY opened_on LIMIT 1
- say: total restaurant charges in April
  sql: SELECT SUM(amount) FROM v_charges WHERE category='restaurant' AND day>='2026-04-01' AND day<'2026-05-01'
- say: and in May?
  follows: true
  sql: SELECT SUM(amount) FROM v_charges WHERE category='restaurant' AND day>='2026-05-01' AND day<'2026-06-01'
- say: split by hotel
  follows: true
  sql: SELECT hotel,SUM(amount) FROM v_charges WHERE category='restaurant' AND day>='2026-05-01' AND day<'2026-06-01' GROUP BY 1
- say: how many guests are from France
  sql: SELECT COUNT(*) FROM v_guests WHERE country='France'
- say: how many of those are silver
  follows: true
  sql: SELECT COUNT(*) FROM v_guests WHERE country='France' AND tier='silver'
- say: list them
  follows: true
  sql: SELECT guest FROM v_guests WHERE country='France' AND tier='silver'
- say: number of heating tickets reported this year
  sql: SELECT COUNT(*) FROM v_tickets WHERE issue_type='heating' AND day>='2026-01-01' AND day<'2027-01-01'
- say: what about electrical
  follows: true
  sql: SELECT COUNT(*) FROM v_tickets WHERE issue_type='electrical' AND day>='2026-01-01' AND day<'2027-01-01'
- say: just the urgent ones
  follows: true
  sql:
    - SELECT COUNT(*) FROM v_tickets WHERE issue_type='electrical' AND day>='2026-01-01' AND day<'2027-01-01' AND priority='urgent'
    - SELECT no FROM v_tickets WHERE issue_type='electrical' AND day>='2026-01-01' AND day<'2027-01-01' AND priority='urgent'
- say: which guest has the most loyalty points
  sql: SELECT guest FROM v_guests ORDER BY points DESC LIMIT 1
- say: what's their email
  follows: true
  sql: SELECT email FROM v_guests ORDER BY points DESC LIMIT 1
- say: number of bookings per hotel
  sql: SELECT hotel,COUNT(*) FROM v_bookings GROUP BY 1
- say: only corporate
  follows: true
  sql: SELECT hotel,COUNT(*) FROM v_bookings WHERE channel='corporate' GROUP BY 1
- say: top 2
  follows: true
  sql: SELECT hotel,COUNT(*) FROM v_bookings WHERE channel='corporate' GROUP BY 1 ORDER BY 2 DESC LIMIT 2
  ordered: true
- say: how many employees at Castle Lodge
  sql: SELECT COUNT(*) FROM v_employees WHERE hotel='Castle Lodge'
- say: sorry, I meant rooms
  follows: true
  sql: SELECT COUNT(*) FROM v_rooms WHERE hotel='Castle Lodge'
- say: which hotels are in London
  follows: true
  sql: SELECT hotel FROM v_hotels WHERE city='London'
- say: total amount for BK24100
  sql: SELECT amount FROM v_bookings WHERE ref='BK24100'
- say: which room is it in
  follows: true
  sql: SELECT room FROM v_bookings WHERE ref='BK24100'
- say: average booking amount for Family rooms
  sql: SELECT AVG(amount) FROM v_bookings WHERE type='Family'
- say: same for Twin
  follows: true
  sql: SELECT AVG(amount) FROM v_bookings WHERE type='Twin'
- say: how many rooms have a sea view
- say: what's Peter Vance's date of birth
- say: how many bookings were paid by credit card
- say: who is on the night shift tonight
- say: profit per hotel last year
- say: average age of our gold guests
- say: which hotels allow pets
- say: how much did we refund in May
- say: how many 3 star hotels are there
  sql: SELECT COUNT(*) FROM v_hotels WHERE stars=3
- say: max occupancy of a Family room
  sql: SELECT max_occupancy FROM room_types WHERE name='Family'
  known: wrong
- say: headcount by department
  sql:
    - SELECT department,COUNT(*) FROM v_employees GROUP BY 1
    - SELECT department,COUNT(*) FROM v_employees WHERE is_active GROUP BY 1
- say: average loyalty points per tier
  sql: SELECT tier,AVG(points) FROM v_guests GROUP BY 1
- say: how many guests joined in 2024
  sql: SELECT COUNT(*) FROM v_guests WHERE joined_on>='2024-01-01' AND joined_on<'2025-01-01'
- say: guests with over 45k points
  sql: SELECT guest FROM v_guests WHERE points>45000
- say: estimated cost on ticket MT-1888
  sql: SELECT estimated_cost FROM v_tickets WHERE no='MT-1888'
- say: maintenance tickets for room K104
  sql: SELECT no FROM v_tickets WHERE room='K104'
- say: the three tickets with the highest actual cost
  sql: SELECT no FROM v_tickets ORDER BY actual_cost DESC LIMIT 3
  ordered: true
- say: which hotel had the most tickets reported in 2025
  sql: SELECT hotel FROM v_tickets WHERE day>='2025-01-01' AND day<'2026-01-01' GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1
- say: total charges by quarter for 2025
  sql: SELECT SUM(amount) FROM v_charges WHERE day>='2025-01-01' AND day<'2026-01-01' GROUP BY (substr(day,6,2)+2)/3
- say: how many bookings have guests from Japan made
  sql: SELECT COUNT(*) FROM v_bookings WHERE country='Japan'
- say: How many reviews gave a rating of 10?
  sql: SELECT COUNT(*) FROM v_reviews WHERE rating=10
- say: hotels with more than 30 rooms
  sql: SELECT hotel FROM v_rooms GROUP BY 1 HAVING COUNT(*)>30
- say: phone bookings made since Monday
  sql: SELECT ref FROM v_bookings WHERE channel='phone' AND day>='2026-06-15' AND day<'2026-06-18'
- say: how many checked out bookings have no review
  sql: SELECT COUNT(*) FROM v_bookings WHERE status='checked_out' AND booking_id NOT IN (SELECT booking_id FROM v_reviews)
- say: guests whose name contains Okafor
  sql: SELECT guest FROM v_guests WHERE guest LIKE '%Okafor%'
- say: lowest hourly wage in the Kitchen
  sql: SELECT MIN(hourly_wage) FROM v_employees WHERE department='Kitchen'
- say: how many employees work in Edinburgh
  sql:
    - SELECT COUNT(*) FROM v_employees WHERE city='Edinburgh'
    - SELECT COUNT(*) FROM v_employees WHERE city='Edinburgh' AND is_active
- say: breakdown of booking counts by status
  sql: SELECT status,COUNT(*) FROM v_bookings GROUP BY 1
- say: names and hourly wages of the Security staff
  sql: SELECT employee,hourly_wage FROM v_employees WHERE department='Security'
