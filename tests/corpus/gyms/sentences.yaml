# Model-written sentences with model-labelled gold. `Case` in ../business.py explains the keys.
- say: how many check-ins did we have yesterday
  sql: SELECT COUNT(*) FROM visits WHERE day>='2026-06-16' AND day<'2026-06-17'
- say: check-ins per club last week
  sql: SELECT club, COUNT(*) FROM visits WHERE day>='2026-06-08' AND day<'2026-06-15' GROUP BY club
- say: How many active members are there?
  sql: SELECT COUNT(*) FROM members WHERE status='A'
- say: by plan
  follows: true
  sql: SELECT plan_name, COUNT(*) FROM members WHERE status='A' GROUP BY plan_name
- say: only at Riverside
  follows: true
  sql: SELECT plan_name, COUNT(*) FROM members WHERE status='A' AND club='Riverside' GROUP BY plan_name
- say: which clubs have a pool
  sql: SELECT label FROM clubs WHERE pool
- say: What plan is Olivia Grant on?
  sql: SELECT plan_name FROM members WHERE label='Olivia Grant'
- say: total payments in May
  sql: SELECT SUM(paid) FROM payments WHERE day>='2026-05-01' AND day<'2026-06-01'
- say: who joined this month
  sql:
    - SELECT label FROM members WHERE day>='2026-06-01' AND day<'2026-07-01'
    - SELECT no FROM members WHERE day>='2026-06-01' AND day<'2026-07-01'
  known: declined
- say: list the trainers at Docklands
  sql: SELECT label FROM trainers WHERE club='Docklands'
- say: monthly fee for the Premium plan?
  sql: SELECT fee FROM plans WHERE label='Premium'
- say: which equipment is out of order
  sql: SELECT label FROM machines WHERE broken
- say: yoga classes next week
  sql: SELECT label FROM classes WHERE kind='Yoga' AND day>='2026-06-22' AND day<'2026-06-29'
- say: top 5 members by amount paid this year
  sql: SELECT member FROM payments WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY member HAVING (SUM(paid)) IS NOT NULL ORDER BY SUM(paid) DESC LIMIT 5
  ordered: true
- say: how many no-shows did we have last month
  sql: SELECT COUNT(*) FROM bookings WHERE status=2 AND day>='2026-05-01' AND day<'2026-06-01'
- say: average rating by class type
  sql: SELECT kind, AVG(rating) FROM bookings GROUP BY kind
- say: members without an email address
  sql:
    - SELECT label FROM members WHERE email IS NULL
    - SELECT no FROM members WHERE email IS NULL
- say: personal training payments by month this year, line chart
  sql: SELECT SUM(paid) FROM payments WHERE kind='PT' AND day>='2026-01-01' AND day<'2027-01-01' GROUP BY substr(day,1,7)
  chart: line
- say: who teaches GC1085
  sql: SELECT trainer FROM classes WHERE label='GC1085'
- say: average visit length at Hillcrest in April
  sql: SELECT AVG(minutes) FROM visits WHERE club='Hillcrest' AND day>='2026-04-01' AND day<'2026-05-01'
- say: how much is the rent for Parkview
- say: freelance trainers with an hourly rate above 30
  sql: SELECT label FROM trainers WHERE kind=3 AND rate>30
- say: how many members have never checked in
  sql: SELECT COUNT(*) FROM members WHERE (id not in (SELECT member_key FROM visits WHERE member_key IS NOT NULL))
- say: share of bookings by channel this year
  sql: SELECT via, 1.0*COUNT(*)/SUM(COUNT(*)) OVER () FROM bookings WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY via
- say: export the frozen members to excel
  sql:
    - SELECT label FROM members WHERE status='F'
    - SELECT no FROM members WHERE status='F'
  export: xlsx
- say: which club had the most check-ins in Q1
  sql: SELECT club FROM visits WHERE day>='2026-01-01' AND day<'2026-04-01' GROUP BY club HAVING (COUNT(*)) IS NOT NULL ORDER BY COUNT(*) DESC LIMIT 1
- say: how many times did Daniel Foster check in this year
  sql: SELECT COUNT(*) FROM visits WHERE member='Daniel Foster' AND day>='2026-01-01' AND day<'2027-01-01'
- say: and last year?
  follows: true
  sql: SELECT COUNT(*) FROM visits WHERE member='Daniel Foster' AND day>='2025-01-01' AND day<'2026-01-01'
- say: number of treadmills in each club
  sql: SELECT club, COUNT(*) FROM machines WHERE kind='Treadmill' GROUP BY club
- say: growth in check-ins in May compared to April
  sql: SELECT 1.0*(SELECT COUNT(*) FROM visits WHERE day>='2026-05-01' AND day<'2026-06-01')/(SELECT COUNT(*) FROM visits WHERE day>='2026-04-01' AND day<'2026-05-01')-1
- say: trainers who taught more than 20 classes in 2025
  sql: SELECT trainer FROM classes WHERE day>='2025-01-01' AND day<'2026-01-01' GROUP BY trainer HAVING COUNT(*)>20
- say: members aged between 30 and 40 on the Family plan
  sql:
    - SELECT label FROM members WHERE age between 30 and 40 AND plan_name='Family'
    - SELECT no FROM members WHERE age between 30 and 40 AND plan_name='Family'
- say: cash payments last week, total pls
  sql: SELECT SUM(paid) FROM payments WHERE method='cash' AND day>='2026-06-08' AND day<'2026-06-15'
- say: receipt R55900 - how much was it
  sql: SELECT paid FROM payments WHERE label='R55900'
- say: what's Maya Shah's weight
- say: equipment that has never been serviced
  sql: SELECT label FROM machines WHERE day IS NULL
- say: biggest club by floor area
  sql: SELECT label FROM clubs WHERE area IS NOT NULL ORDER BY area DESC LIMIT 1
- say: how many distinct members visited in May
  sql: SELECT COUNT(DISTINCT member_key) FROM visits WHERE day>='2026-05-01' AND day<'2026-06-01'
- say: new members per month in 2025
  sql: SELECT COUNT(*) FROM members WHERE day>='2025-01-01' AND day<'2026-01-01' GROUP BY substr(day,1,7)
- say: classes in May with no bookings
  sql: SELECT label FROM classes WHERE (day>='2026-05-01' AND day<'2026-06-01' AND id not in (SELECT class_key FROM bookings WHERE class_key IS NOT NULL))
- say: average age of members by home club
  sql: SELECT club, AVG(age) FROM members GROUP BY club
- say: how many spin or boxing classes were there in March
  sql: SELECT COUNT(*) FROM classes WHERE (kind in('Spin','Boxing') AND day>='2026-03-01' AND day<'2026-04-01')
- say: top paying member on each plan this year
  sql: SELECT k2 FROM (SELECT member k2, RANK() OVER (PARTITION BY plan_name ORDER BY SUM(paid) DESC) rk FROM payments WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY plan_name,member) WHERE rk<=1
- say: payment count and total amount by method for last month
  sql: SELECT method, COUNT(*),SUM(paid) FROM payments WHERE day>='2026-05-01' AND day<'2026-06-01' GROUP BY method
- say: hi, could you tell me when Northgate opened? thanks
  sql: SELECT day FROM clubs WHERE label='Northgate'
- say: how many memebers have cancelled status
  sql: SELECT COUNT(*) FROM members WHERE status='C'
- say: when did Ethan Price last check in
  sql:
    - SELECT MAX(day) FROM visits WHERE member='Ethan Price'
    - SELECT date(MAX(day)) FROM visits WHERE member='Ethan Price'
- say: members with Patel in their name
  sql:
    - SELECT label FROM members WHERE label LIKE '%Patel%'
    - SELECT no FROM members WHERE label LIKE '%Patel%'
- say: total purchase price of equipment by type
  sql: SELECT kind, SUM(price) FROM machines GROUP BY kind
- say: what percent of members are frozen
  sql: SELECT AVG(status='F') FROM members
- say: which trainers are first aid certified
- say: what classes are on tomorrow
  sql: SELECT label FROM classes WHERE day>='2026-06-18' AND day<'2026-06-19'
- say: how many clubs per city
  sql: SELECT city, COUNT(*) FROM clubs GROUP BY city
- say: Carla Mendes hourly rate
  sql: SELECT rate FROM trainers WHERE label='Carla Mendes'
- say: who is member M10003
  sql: SELECT label FROM members WHERE no='M10003'
- say: what's her email
  follows: true
  sql: SELECT email FROM members WHERE no='M10003'
- say: merchandise payments total this year
  sql: SELECT SUM(paid) FROM payments WHERE kind='MD' AND day>='2026-01-01' AND day<'2027-01-01'
- say: what about locker rental
  follows: true
  sql: SELECT SUM(paid) FROM payments WHERE kind='LK' AND day>='2026-01-01' AND day<'2027-01-01'
- say: daily check-ins for the last 7 days
  sql:
    - SELECT COUNT(*) FROM visits WHERE day>='2026-06-11' AND day<'2026-06-18' GROUP BY date(day)
    - SELECT COUNT(*) FROM visits WHERE day>='2026-06-10' AND day<'2026-06-18' GROUP BY date(day)
- say: how many classes does Ben Ward have this month
  sql: SELECT COUNT(*) FROM classes WHERE trainer='Ben Ward' AND day>='2026-06-01' AND day<'2026-07-01'
- say: cheapest plan
  sql: SELECT label FROM plans WHERE fee IS NOT NULL ORDER BY fee ASC LIMIT 1
- say: part-time trainers in Leeds
  sql: SELECT label FROM trainers WHERE kind=2 AND city='Leeds'
- say: payments over 400 in May
  sql: SELECT label FROM payments WHERE paid>400 AND day>='2026-05-01' AND day<'2026-06-01'
- say: bookings by status last month as a pie chart
  sql: SELECT status, COUNT(*) FROM bookings WHERE day>='2026-05-01' AND day<'2026-06-01' GROUP BY status
  chart: pie
- say: which trainer has the best average rating
  sql: SELECT trainer FROM bookings GROUP BY trainer HAVING (AVG(rating)) IS NOT NULL ORDER BY AVG(rating) DESC LIMIT 1
- say: how many members are over 65
  sql: SELECT COUNT(*) FROM members WHERE age>65
- say: count of visits longer than 140 minutes this month
  sql: SELECT COUNT(*) FROM visits WHERE minutes>140 AND day>='2026-06-01' AND day<'2026-07-01'
- say: trainers with no classes
  sql: SELECT label FROM trainers WHERE (id not in (SELECT trainer_key FROM classes WHERE trainer_key IS NOT NULL))
- say: what's the pool temperature at Riverside
- say: total paid by Olivia Grant in 2025
  sql: SELECT SUM(paid) FROM payments WHERE member='Olivia Grant' AND day>='2025-01-01' AND day<'2026-01-01'
- say: members by club and status
  sql: SELECT club,status, COUNT(*) FROM members GROUP BY club,status
- say: plans with a minimum term of at least 6 months
  sql: SELECT label FROM plans WHERE term>=6
- say: how many people joined between Jan 1 and Feb 15 this year
  sql: SELECT COUNT(*) FROM members WHERE day>='2026-01-01' AND day<'2026-02-16'
  known: declined
- say: equipment at Millbrook last serviced before 2026
  sql: SELECT label FROM machines WHERE club='Millbrook' AND day>='1900-01-01' AND day<'2026-01-01'
- say: app bookings for pilates this year, how many
  sql: SELECT COUNT(*) FROM bookings WHERE via='app' AND kind='Pilates' AND day>='2026-01-01' AND day<'2027-01-01'
- say: rank clubs by number of active members
  sql: SELECT club, COUNT(*) FROM members WHERE status='A' GROUP BY club ORDER BY COUNT(*) DESC
  ordered: true
- say: average class capacity by class type
  sql: SELECT kind, AVG(places) FROM classes GROUP BY kind
- say: Q1 payments year over year growth
  sql: SELECT 1.0*(SELECT SUM(paid) FROM payments WHERE day>='2026-01-01' AND day<'2026-04-01')/(SELECT SUM(paid) FROM payments WHERE day>='2025-01-01' AND day<'2025-04-01')-1
- say: active members who haven't checked in in the last 30 days, how many
  sql:
    - SELECT COUNT(*) FROM members WHERE (status='A' AND id not in (SELECT member_key FROM visits WHERE member_key IS NOT NULL AND (day>='2026-05-19' AND day<'2026-06-18')))
    - SELECT COUNT(*) FROM members WHERE (status='A' AND id not in (SELECT member_key FROM visits WHERE member_key IS NOT NULL AND (day>='2026-05-18' AND day<'2026-06-18')))
- say: show Student plan members at Parkview
  sql:
    - SELECT label FROM members WHERE plan_name='Student' AND club='Parkview'
    - SELECT no FROM members WHERE plan_name='Student' AND club='Parkview'
- say: how many of them are active
  follows: true
  sql: SELECT COUNT(*) FROM members WHERE plan_name='Student' AND club='Parkview' AND status='A'
- say: three most expensive pieces of equipment
  sql: SELECT label FROM machines WHERE price IS NOT NULL ORDER BY price DESC LIMIT 3
  ordered: true
- say: number of check-ins in Bristol last month
  sql: SELECT COUNT(*) FROM visits WHERE city='Bristol' AND day>='2026-05-01' AND day<'2026-06-01'
- say: how many bookings does GC1000 have
  sql: SELECT COUNT(*) FROM bookings WHERE class='GC1000'
- say: trainers hired this year
  sql: SELECT label FROM trainers WHERE day>='2026-01-01' AND day<'2027-01-01'
- say: payments by type in Q2
  sql:
    - SELECT kind, SUM(paid) FROM payments WHERE day>='2026-04-01' AND day<'2026-07-01' GROUP BY kind
    - SELECT kind, COUNT(*) FROM payments WHERE day>='2026-04-01' AND day<'2026-07-01' GROUP BY kind
- say: how many members aren't on Basic
  sql: SELECT COUNT(*) FROM members WHERE plan_name<>'Basic'
- say: which members were referred by a friend
- say: average personal training payment last year
  sql: SELECT AVG(paid) FROM payments WHERE kind='PT' AND day>='2025-01-01' AND day<'2026-01-01'
- say: which club is AT-205 in
  sql: SELECT club FROM machines WHERE label='AT-205'
- say: members with more than 25 check-ins this year
  sql: SELECT member FROM visits WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY member HAVING COUNT(*)>25
- say: how many 1 star ratings did we get this year
  sql: SELECT COUNT(*) FROM bookings WHERE rating=1 AND day>='2026-01-01' AND day<'2027-01-01'
- say: number of trainers by employment type
  sql: SELECT kind, COUNT(*) FROM trainers GROUP BY kind
- say: renewals due in July 2026 by plan, count
  sql: SELECT plan_name, COUNT(*) FROM members WHERE renewal>='2026-07-01' AND renewal<'2026-08-01' GROUP BY plan_name
- say: class type with the most no-shows this year
  sql: SELECT kind FROM bookings WHERE status=2 AND day>='2026-01-01' AND day<'2027-01-01' GROUP BY kind HAVING (COUNT(*)) IS NOT NULL ORDER BY COUNT(*) DESC LIMIT 1
- say: quarterly check-ins for 2025
  sql: SELECT COUNT(*) FROM visits WHERE day>='2025-01-01' AND day<'2026-01-01' GROUP BY (substr(day,1,4)*10+(substr(day,6,2)+2)/3)
- say: list all plans with their monthly fee
  sql: SELECT label,fee FROM plans
- say: whats the total floor area of all clubs
  sql: SELECT SUM(area) FROM clubs
- say: how many direct debit paymnets in April
  sql: SELECT COUNT(*) FROM payments WHERE method='direct debit' AND day>='2026-04-01' AND day<'2026-05-01'
- say: Zoe Clarke's classes in May
  sql: SELECT label FROM classes WHERE trainer='Zoe Clarke' AND day>='2026-05-01' AND day<'2026-06-01'
- say: how many trainers have we got
  sql: SELECT COUNT(*) FROM trainers
- say: when did Maya Shah join
  sql: SELECT day FROM members WHERE label='Maya Shah'
- say: and which club is she with
  follows: true
  sql: SELECT club FROM members WHERE label='Maya Shah'
- say: clubs in Leeds
  sql: SELECT label FROM clubs WHERE city='Leeds'
- say: how many members joined last month at each club
  sql: SELECT club, COUNT(*) FROM members WHERE day>='2026-05-01' AND day<'2026-06-01' GROUP BY club
- say: total membership fee payments in March
  sql: SELECT SUM(paid) FROM payments WHERE kind='MF' AND day>='2026-03-01' AND day<'2026-04-01'
- say: and April
  follows: true
  sql: SELECT SUM(paid) FROM payments WHERE kind='MF' AND day>='2026-04-01' AND day<'2026-05-01'
- say: split by payment method
  follows: true
  sql: SELECT method, SUM(paid) FROM payments WHERE kind='MF' AND day>='2026-04-01' AND day<'2026-05-01' GROUP BY method
- say: out of order equipment count by club
  sql: SELECT club, COUNT(*) FROM machines WHERE broken GROUP BY club
- say: who are the 3 highest paid trainers by hourly rate
  sql: SELECT label FROM trainers WHERE rate IS NOT NULL ORDER BY rate DESC LIMIT 3
  ordered: true
- say: how many check-ins came from Premium members this year
  sql: SELECT COUNT(*) FROM visits WHERE plan_name='Premium' AND day>='2026-01-01' AND day<'2027-01-01'
- say: classes at Northgate this week
  sql: SELECT label FROM classes WHERE club='Northgate' AND day>='2026-06-15' AND day<'2026-06-22'
- say: age of our oldest member
  sql: SELECT MAX(age) FROM members
  known: wrong
- say: payments made yesterday
  sql: SELECT label FROM payments WHERE day>='2026-06-16' AND day<'2026-06-17'
- say: how many calories did members burn last week
- say: average visit duration per club this year, bar chart
  sql: SELECT club, AVG(minutes) FROM visits WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY club
  chart: bar
- say: how many classes with capacity under 15 in June
  sql: SELECT COUNT(*) FROM classes WHERE places<15 AND day>='2026-06-01' AND day<'2026-07-01'
- say: clubs without a pool
  sql: SELECT label FROM clubs WHERE not pool
- say: cancelled bookings by channel in 2025
  sql: SELECT via, COUNT(*) FROM bookings WHERE status=3 AND day>='2025-01-01' AND day<'2026-01-01' GROUP BY via
- say: just need the number of card payments above 100 this year
  sql: SELECT COUNT(*) FROM payments WHERE method='card' AND paid>100 AND day>='2026-01-01' AND day<'2027-01-01'
- say: average hourly rate of full-time trainers
  sql: SELECT AVG(rate) FROM trainers WHERE kind=1
- say: members who have never made a payment
  sql:
    - SELECT label FROM members WHERE (id not in (SELECT member_key FROM payments WHERE member_key IS NOT NULL))
    - SELECT no FROM members WHERE (id not in (SELECT member_key FROM payments WHERE member_key IS NOT NULL))
- say: who booked GC1050
  sql: SELECT member FROM bookings WHERE class='GC1050'
- say: largest payment this year
  sql:
    - SELECT label FROM payments WHERE day>='2026-01-01' AND day<'2027-01-01' AND paid IS NOT NULL ORDER BY paid DESC LIMIT 1
    - SELECT paid FROM payments WHERE day>='2026-01-01' AND day<'2027-01-01' AND paid IS NOT NULL ORDER BY paid DESC LIMIT 1
- say: how many HIIT classes per club this year
  sql: SELECT club, COUNT(*) FROM classes WHERE kind='HIIT' AND day>='2026-01-01' AND day<'2027-01-01' GROUP BY club
- say: csv of members who joined in Q1
  sql:
    - SELECT label FROM members WHERE day>='2026-01-01' AND day<'2026-04-01'
    - SELECT no FROM members WHERE day>='2026-01-01' AND day<'2026-04-01'
  export: csv
- say: total minutes Olivia Grant spent on visits in 2025
  sql: SELECT SUM(minutes) FROM visits WHERE member='Olivia Grant' AND day>='2025-01-01' AND day<'2026-01-01'
- say: how many parking spaces does Docklands have
- say: how many attended bookings have no rating
  sql: SELECT COUNT(*) FROM bookings WHERE status=1 AND rating IS NULL
- say: payments by plan for last quarter, total amount
  sql: SELECT plan_name, SUM(paid) FROM payments WHERE day>='2026-01-01' AND day<'2026-04-01' GROUP BY plan_name
- say: rowers that cost more than 6k
  sql: SELECT label FROM machines WHERE kind='Rower' AND price>6000
- say: when was AT-203 last serviced
  sql: SELECT day FROM machines WHERE label='AT-203'
- say: which class types does Carla Mendes teach
  sql: SELECT distinct kind FROM classes WHERE trainer='Carla Mendes'
- say: how many checkins at Millbrook on June 10
  sql: SELECT COUNT(*) FROM visits WHERE club='Millbrook' AND day>='2026-06-10' AND day<'2026-06-11'
- say: what about Riverside
  follows: true
  sql: SELECT COUNT(*) FROM visits WHERE club='Riverside' AND day>='2026-06-10' AND day<'2026-06-11'
- say: what share of payment amount came from each payment type last year
  sql: SELECT kind, 1.0*SUM(paid)/SUM(SUM(paid)) OVER () FROM payments WHERE day>='2025-01-01' AND day<'2026-01-01' GROUP BY kind
- say: clubs with more than 85 members
  sql: SELECT club FROM members GROUP BY club HAVING COUNT(*)>85
- say: the 5 most recently joined members
  sql:
    - SELECT label FROM members WHERE day IS NOT NULL ORDER BY day DESC LIMIT 5
    - SELECT no FROM members WHERE day IS NOT NULL ORDER BY day DESC LIMIT 5
- say: average rating for Ben Ward's classes
  sql: SELECT AVG(rating) FROM bookings WHERE trainer='Ben Ward'
- say: how many members will churn next month
- say: number of classes per trainer in May
  sql: SELECT trainer, COUNT(*) FROM classes WHERE day>='2026-05-01' AND day<'2026-06-01' GROUP BY trainer
- say: total payments excluding membership fees this month
  sql: SELECT SUM(paid) FROM payments WHERE kind<>'MF' AND day>='2026-06-01' AND day<'2026-07-01'
- say: members under 21 in Glasgow
  sql:
    - SELECT label FROM members WHERE age<21 AND city='Glasgow'
    - SELECT no FROM members WHERE age<21 AND city='Glasgow'
- say: floor area and city of Parkview
  sql: SELECT area,city FROM clubs WHERE label='Parkview'
- say: how many website bookings since May 1st
  sql: SELECT COUNT(*) FROM bookings WHERE via='website' AND day>='2026-05-01' AND day<'2100-01-01'
- say: which club was opened most recently
  sql: SELECT label FROM clubs WHERE day IS NOT NULL ORDER BY day DESC LIMIT 1
- say: how many members renew this month
  sql: SELECT COUNT(*) FROM members WHERE renewal>='2026-06-01' AND renewal<'2026-07-01'
- say: min and max purchase price for treadmills
  sql: SELECT MIN(price),MAX(price) FROM machines WHERE kind='Treadmill'
- say: capacity of class GC1090?
  sql: SELECT places FROM classes WHERE label='GC1090'
- say: which brand are our treadmills
