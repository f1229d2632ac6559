# Model-written sentences with model-labelled gold. `Case` in ../business.py explains the keys.
- say: how many hours were logged last week
  sql: SELECT SUM(logged) FROM v_hours WHERE day>='2026-06-08' AND day<'2026-06-15'
- say: hours by project for May please
  sql: SELECT project, SUM(logged) FROM v_hours WHERE day>='2026-05-01' AND day<'2026-06-01' GROUP BY project
- say: Which projects are on hold?
  sql: SELECT label FROM v_projects WHERE state='on_hold'
- say: who is the project manager of Falcon
  sql: SELECT manager FROM v_projects WHERE label='Falcon'
- say: What's the budget for Atlas?
  sql: SELECT planned_cost FROM v_projects WHERE label='Atlas'
- say: list overdue invoices for Kestrel Logistics
  sql: SELECT label FROM v_invoices WHERE state='overdue' AND client LIKE '%Kestrel%'
- say: total invoice amount in Q1
  sql:
    - SELECT SUM(money) FROM v_invoices WHERE day>='2026-01-01' AND day<'2026-04-01'
    - SELECT SUM(money) FROM v_invoices WHERE day>='2026-01-01' AND day<'2026-04-01' AND state<>'void'
- say: top 5 clients by invoice amount this year
  sql:
    - SELECT client FROM v_invoices WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY client HAVING (SUM(money)) IS NOT NULL ORDER BY SUM(money) DESC LIMIT 5
    - SELECT client FROM v_invoices WHERE day>='2026-01-01' AND day<'2027-01-01' AND state<>'void' GROUP BY client HAVING (SUM(money)) IS NOT NULL ORDER BY SUM(money) DESC LIMIT 5
  ordered: true
- say: How many billable hours did Priya Nair log in April?
  sql: SELECT SUM(logged) FROM v_hours WHERE employee='Priya Nair' AND billable AND day>='2026-04-01' AND day<'2026-05-01'
- say: and in May?
  follows: true
  sql: SELECT SUM(logged) FROM v_hours WHERE employee='Priya Nair' AND billable AND day>='2026-05-01' AND day<'2026-06-01'
- say: split that by project
  follows: true
  sql: SELECT project, SUM(logged) FROM v_hours WHERE employee='Priya Nair' AND billable AND day>='2026-05-01' AND day<'2026-06-01' GROUP BY project
- say: who's on the Mobile team
  sql: SELECT label FROM v_employees WHERE team='Mobile'
- say: how many contractors do we have
  sql: SELECT COUNT(*) FROM v_employees WHERE contractor
- say: average hourly rate by job title
  sql: SELECT job, AVG(rate) FROM v_employees GROUP BY job
- say: show me all blocked tasks with high priority
  sql: SELECT label FROM v_tasks WHERE state='blocked' AND urgency='high'
- say: status of INV-2480?
  sql: SELECT state FROM v_invoices WHERE label='INV-2480'
- say: who is TSK-1050 assigned to
  sql: SELECT employee FROM v_tasks WHERE label='TSK-1050'
- say: payments received last month, total
  sql: SELECT SUM(money) FROM v_payments WHERE day>='2026-05-01' AND day<'2026-06-01'
- say: travel expenses by employee this year
  sql: SELECT employee, SUM(money) FROM v_expenses WHERE kind='travel' AND day>='2026-01-01' AND day<'2027-01-01' GROUP BY employee
- say: clients in Germany
  sql: SELECT label FROM v_clients WHERE country='Germany'
- say: how many bugs were created this month
  sql: SELECT COUNT(*) FROM v_tasks WHERE kind='bug' AND day>='2026-06-01' AND day<'2026-07-01'
- say: monthly hours for 2026 as a line chart
  sql: SELECT SUM(logged) FROM v_hours WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY substr(day,1,7)
  chart: line
- say: projects with a budget over 700k
  sql: SELECT label FROM v_projects WHERE planned_cost>700000
- say: what's our NPS this quarter
- say: export last month's invoices to excel
  sql: SELECT label FROM v_invoices WHERE day>='2026-05-01' AND day<'2026-06-01'
  export: xlsx
- say: who logged the most hours in March
  sql: SELECT employee FROM v_hours WHERE day>='2026-03-01' AND day<'2026-04-01' GROUP BY employee HAVING (SUM(logged)) IS NOT NULL ORDER BY SUM(logged) DESC LIMIT 1
- say: number of tasks per status for Cobalt
  sql: SELECT state, COUNT(*) FROM v_tasks WHERE project='Cobalt' GROUP BY state
- say: unassigned tasks that aren't done yet
  sql: SELECT label FROM v_tasks WHERE employee_key IS NULL AND state<>'done'
- say: what share of hours this year was billable
  sql: SELECT 1.0*SUM(logged*billable)/SUM(logged) FROM v_hours WHERE day>='2026-01-01' AND day<'2027-01-01'
- say: employees hired this year
  sql: SELECT label FROM v_employees WHERE day>='2026-01-01' AND day<'2027-01-01'
- say: how many projects does each client have
  sql: SELECT client, COUNT(*) FROM v_projects GROUP BY client
- say: hey can u tell me Tom Becker's email thx
  sql: SELECT email FROM v_employees WHERE label='Tom Becker'
- say: invoices due next week
  sql:
    - SELECT label FROM v_invoices WHERE due>='2026-06-22' AND due<'2026-06-29'
    - SELECT label FROM v_invoices WHERE due>='2026-06-22' AND due<'2026-06-29' AND state='sent'
- say: fixed price projects that are active
  sql: SELECT label FROM v_projects WHERE billing='fixed_price' AND state='active'
- say: what's their total budget
  follows: true
  sql: SELECT SUM(planned_cost) FROM v_projects WHERE billing='fixed_price' AND state='active'
- say: biggest invoice we issued in 2025
  sql: SELECT label FROM v_invoices WHERE day>='2025-01-01' AND day<'2026-01-01' AND money IS NOT NULL ORDER BY money DESC LIMIT 1
- say: how did hours in May change vs April, in percent
  sql: SELECT 1.0*(SELECT SUM(logged) FROM v_hours WHERE day>='2026-05-01' AND day<'2026-06-01')/(SELECT SUM(logged) FROM v_hours WHERE day>='2026-04-01' AND day<'2026-05-01')-1
- say: expenses by category last quarter, pie chart
  sql: SELECT kind, SUM(money) FROM v_expenses WHERE day>='2026-01-01' AND day<'2026-04-01' GROUP BY kind
  chart: pie
- say: how many vacation days does Elena Rossi have left
- say: hours per team last month
  sql: SELECT team, SUM(logged) FROM v_hours WHERE day>='2026-05-01' AND day<'2026-06-01' GROUP BY team
- say: which projects have a deadline in August 2026
  sql: SELECT label FROM v_projects WHERE ends>='2026-08-01' AND ends<'2026-09-01'
- say: how many different people worked on Beacon this year
  sql: SELECT COUNT(DISTINCT employee_key) FROM v_hours WHERE project='Beacon' AND day>='2026-01-01' AND day<'2027-01-01'
  known: declined
- say: total story points of in progress tasks
  sql: SELECT SUM(points) FROM v_tasks WHERE state='in_progress'
- say: how many invocies are still in draft
  sql: SELECT COUNT(*) FROM v_invoices WHERE state='draft'
- say: payment terms for Norvik Energy
  sql: SELECT terms FROM v_clients WHERE label LIKE '%Norvik%'
- say: top employee by hours in each team this year
  sql: SELECT k2 FROM (SELECT employee k2, RANK() OVER (PARTITION BY team ORDER BY SUM(logged) DESC) rk FROM v_hours WHERE day>='2026-01-01' AND day<'2027-01-01' GROUP BY team,employee) WHERE rk<=1
- say: invoices between 10,000 and 15,000 issued this year
  sql: SELECT label FROM v_invoices WHERE money between 10000 and 15000 AND day>='2026-01-01' AND day<'2027-01-01'
- say: tasks with login in the title created in May
  sql: SELECT label FROM v_tasks WHERE title LIKE '%login%' AND day>='2026-05-01' AND day<'2026-06-01'
- say: which clients don't have a billing email
  sql: SELECT label FROM v_clients WHERE contact IS NULL
- say: credit card payments in 2025 - how many?
  sql: SELECT COUNT(*) FROM v_payments WHERE method='credit_card' AND day>='2025-01-01' AND day<'2026-01-01'
- say: how many active projects are there
  sql: SELECT COUNT(*) FROM v_projects WHERE state='active'
- say: Which projects does Marcus Webb manage?
  sql: SELECT label FROM v_projects WHERE manager='Marcus Webb'
- say: when did Aisha Khan get hired
  sql: SELECT day FROM v_employees WHERE label='Aisha Khan'
- say: headcount by office
  sql: SELECT office, COUNT(*) FROM v_employees GROUP BY office
- say: hours logged yesterday by activity
  sql: SELECT work, SUM(logged) FROM v_hours WHERE day>='2026-06-16' AND day<'2026-06-17' GROUP BY work
- say: total hours on Brightwell Bank projects this year
  sql: SELECT SUM(logged) FROM v_hours WHERE client LIKE '%Brightwell%' AND day>='2026-01-01' AND day<'2027-01-01'
- say: just the non-billable ones
  follows: true
  sql: SELECT SUM(logged) FROM v_hours WHERE client LIKE '%Brightwell%' AND day>='2026-01-01' AND day<'2027-01-01' AND not billable
- say: what about Halden Health
  follows: true
  sql: SELECT SUM(logged) FROM v_hours WHERE client LIKE '%Halden%' AND day>='2026-01-01' AND day<'2027-01-01' AND not billable
- say: average invoice amount by billing model
  sql:
    - SELECT billing, AVG(money) FROM v_invoices GROUP BY billing
    - SELECT billing, AVG(money) FROM v_invoices WHERE state<>'void' GROUP BY billing
- say: three smallest projects by budget
  sql: SELECT label FROM v_projects WHERE planned_cost IS NOT NULL ORDER BY planned_cost ASC LIMIT 3
  ordered: true
- say: who has the highest hourly rate
  sql: SELECT label FROM v_employees WHERE rate IS NOT NULL ORDER BY rate DESC LIMIT 1
- say: QA engineers and designers in Lisbon
  sql: SELECT label FROM v_employees WHERE (job in('QA Engineer','Designer') AND office='Lisbon')
- say: employees with no timesheet entries last week
  sql: SELECT label FROM v_employees WHERE (id not in (SELECT employee_key FROM v_hours WHERE employee_key IS NOT NULL AND (day>='2026-06-08' AND day<'2026-06-15')))
- say: how much has Oakline Insurance paid us in total
  sql: SELECT SUM(money) FROM v_payments WHERE client LIKE '%Oakline%'
- say: number of void invoices per year
  sql: SELECT COUNT(*) FROM v_invoices WHERE state='void' GROUP BY substr(day,1,4)
- say: critical bugs on Ember
  sql: SELECT label FROM v_tasks WHERE urgency='critical' AND kind='bug' AND project='Ember'
- say: what's the deadline on Glacier
  sql: SELECT ends FROM v_projects WHERE label='Glacier'
- say: hosting expenses in the last 30 days, total
  sql:
    - SELECT SUM(money) FROM v_expenses WHERE kind='hosting' AND day>='2026-05-19' AND day<'2026-06-18'
    - SELECT SUM(money) FROM v_expenses WHERE kind='hosting' AND day>='2026-05-18' AND day<'2026-06-18'
- say: rank the teams by billable hours for Q1
  sql: SELECT team, SUM(logged) FROM v_hours WHERE billable AND day>='2026-01-01' AND day<'2026-04-01' GROUP BY team ORDER BY SUM(logged) DESC
  ordered: true
- say: Which client is Harbor for?
  sql: SELECT client FROM v_projects WHERE label='Harbor'
- say: how many commits did the Platform team push last week
- say: count of clients by industry
  sql: SELECT sector, COUNT(*) FROM v_clients GROUP BY sector
- say: paid invoice amount by country for 2025
  sql: SELECT country, SUM(money) FROM v_invoices WHERE state='paid' AND day>='2025-01-01' AND day<'2026-01-01' GROUP BY country
- say: tasks due this week
  sql:
    - SELECT label FROM v_tasks WHERE due>='2026-06-15' AND due<'2026-06-22'
    - SELECT label FROM v_tasks WHERE due>='2026-06-15' AND due<'2026-06-22' AND state<>'done'
- say: only the features
  follows: true
  sql:
    - SELECT label FROM v_tasks WHERE due>='2026-06-15' AND due<'2026-06-22' AND kind='feature'
    - SELECT label FROM v_tasks WHERE due>='2026-06-15' AND due<'2026-06-22' AND state<>'done' AND kind='feature'
- say: hours spent in meetings between March 1 and March 15
  sql: SELECT SUM(logged) FROM v_hours WHERE work='meetings' AND day>='2026-03-01' AND day<'2026-03-16'
- say: projects with no invoices
  sql: SELECT label FROM v_projects WHERE (id not in (SELECT project_key FROM v_invoices WHERE project_key IS NOT NULL))
- say: clients with more than one project
  sql: SELECT client FROM v_projects GROUP BY client HAVING COUNT(*)>1
- say: percentage of hours by activity last month
  sql: SELECT work, 1.0*SUM(logged)/SUM(SUM(logged)) OVER () FROM v_hours WHERE day>='2026-05-01' AND day<'2026-06-01' GROUP BY work
- say: Jonas Lind's expenses this year, how much in total
  sql: SELECT SUM(money) FROM v_expenses WHERE employee='Jonas Lind' AND day>='2026-01-01' AND day<'2027-01-01'
- say: latest invoice for Juniper
  sql: SELECT label FROM v_invoices WHERE project='Juniper' AND day IS NOT NULL ORDER BY day DESC LIMIT 1
- say: how many tasks are assigned to Sofia Duarte
  sql: SELECT COUNT(*) FROM v_tasks WHERE employee='Sofia Duarte'
- say: invoice count and total amount per status
  sql: SELECT state, COUNT(*),SUM(money) FROM v_invoices GROUP BY state
- say: contractor hours in May
  sql: SELECT SUM(logged) FROM v_hours WHERE contractor AND day>='2026-05-01' AND day<'2026-06-01'
- say: which project had the highest expenses last year
  sql: SELECT project FROM v_expenses WHERE day>='2025-01-01' AND day<'2026-01-01' GROUP BY project HAVING (SUM(money)) IS NOT NULL ORDER BY SUM(money) DESC LIMIT 1
- say: year over year growth in payments received for Q1
  sql: SELECT 1.0*(SELECT SUM(money) FROM v_payments WHERE day>='2026-01-01' AND day<'2026-04-01')/(SELECT SUM(money) FROM v_payments WHERE day>='2025-01-01' AND day<'2025-04-01')-1
- say: what is Kenji Mori's home address
- say: who logged time on both Atlas and Drift in May
  sql: SELECT label FROM v_employees WHERE (id in (SELECT employee_key FROM v_hours WHERE employee_key IS NOT NULL AND (project='Atlas' AND day>='2026-05-01' AND day<'2026-06-01')) AND id in (SELECT employee_key FROM v_hours WHERE employee_key IS NOT NULL AND (project='Drift' AND day>='2026-05-01' AND day<'2026-06-01')))
  known: declined
- say: daily hours last week
  sql: SELECT SUM(logged) FROM v_hours WHERE day>='2026-06-08' AND day<'2026-06-15' GROUP BY day
- say: employees with an hourly rate under 80
  sql: SELECT label FROM v_employees WHERE rate<80
- say: how many is that
  follows: true
  sql: SELECT COUNT(*) FROM v_employees WHERE rate<80
- say: amount and due date of INV-2505
  sql: SELECT money,due FROM v_invoices WHERE label='INV-2505'
- say: new clients this year?
  sql: SELECT label FROM v_clients WHERE day>='2026-01-01' AND day<'2027-01-01'
- say: avg story points per task type
  sql: SELECT kind, AVG(points) FROM v_tasks GROUP BY kind
- say: total budget by project status as a bar chart
  sql: SELECT state, SUM(planned_cost) FROM v_projects GROUP BY state
  chart: bar
- say: how many timsheet entries over 9 hours this month
  sql: SELECT COUNT(*) FROM v_hours WHERE logged>9 AND day>='2026-06-01' AND day<'2026-07-01'
- say: sum of invoices for healthcare clients this year
  sql:
    - SELECT SUM(money) FROM v_invoices WHERE sector='Healthcare' AND day>='2026-01-01' AND day<'2027-01-01'
    - SELECT SUM(money) FROM v_invoices WHERE sector='Healthcare' AND day>='2026-01-01' AND day<'2027-01-01' AND state<>'void'
- say: which office is the Analytics team in
  sql: SELECT office FROM v_teams WHERE label='Analytics'
- say: payments by method this quarter, total amount
  sql: SELECT method, SUM(money) FROM v_payments WHERE day>='2026-04-01' AND day<'2026-07-01' GROUP BY method
- say: what's the largest single expense amount this year
  sql: SELECT MAX(money) FROM v_expenses WHERE day>='2026-01-01' AND day<'2027-01-01'
- say: planned projects and their start dates
  sql: SELECT label,day FROM v_projects WHERE state='planned'
- say: quick one - how many employees do we have
  sql: SELECT COUNT(*) FROM v_employees
- say: show Tandem Media's projects
  sql: SELECT label FROM v_projects WHERE client LIKE '%Tandem%'
- say: invoices issued last week
  sql: SELECT label FROM v_invoices WHERE day>='2026-06-08' AND day<'2026-06-15'
- say: which of those are over 30k
  follows: true
  sql: SELECT label FROM v_invoices WHERE day>='2026-06-08' AND day<'2026-06-15' AND money>30000
- say: Total hours on Indigo so far
  sql: SELECT SUM(logged) FROM v_hours WHERE project='Indigo'
- say: what team is Kenji Mori in
  sql: SELECT team FROM v_employees WHERE label='Kenji Mori'
- say: top 10 employees by billable hours this year
  sql: SELECT employee FROM v_hours WHERE day>='2026-01-01' AND day<'2027-01-01' AND billable GROUP BY employee HAVING (SUM(logged)) IS NOT NULL ORDER BY SUM(logged) DESC LIMIT 10
  ordered: true
- say: testing hours per project in April
  sql: SELECT project, SUM(logged) FROM v_hours WHERE work='testing' AND day>='2026-04-01' AND day<'2026-05-01' GROUP BY project
- say: how many tasks are blocked per project
  sql: SELECT project, COUNT(*) FROM v_tasks WHERE state='blocked' GROUP BY project
- say: clients outside Germany and Canada
  sql: SELECT label FROM v_clients WHERE (country not in('Germany','Canada'))
- say: payments received by month in 2025
  sql: SELECT SUM(money) FROM v_payments WHERE day>='2025-01-01' AND day<'2026-01-01' GROUP BY substr(day,1,7)
- say: which project has no manager
  sql: SELECT label FROM v_projects WHERE manager IS NULL
- say: total amount of invoices with status sent
  sql: SELECT SUM(money) FROM v_invoices WHERE state='sent'
- say: by client
  follows: true
  sql: SELECT client, SUM(money) FROM v_invoices WHERE state='sent' GROUP BY client
- say: clients with payment terms of at least 45 days
  sql: SELECT label FROM v_clients WHERE terms>=45
- say: how many story points were in the last sprint
- say: average hours per timesheet entry in May
  sql: SELECT AVG(logged) FROM v_hours WHERE day>='2026-05-01' AND day<'2026-06-01'
- say: hours by team and activity for last week
  sql: SELECT team,work, SUM(logged) FROM v_hours WHERE day>='2026-06-08' AND day<'2026-06-15' GROUP BY team,work
- say: projects that started in 2024
  sql: SELECT label FROM v_projects WHERE day>='2024-01-01' AND day<'2025-01-01'
- say: Need the meal expenses total for Keystone
  sql: SELECT SUM(money) FROM v_expenses WHERE kind='meals' AND project='Keystone'
- say: which project got the fewest hours last month
  sql: SELECT project FROM v_hours WHERE day>='2026-05-01' AND day<'2026-06-01' GROUP BY project HAVING (SUM(logged)) IS NOT NULL ORDER BY SUM(logged) ASC LIMIT 1
- say: number of senior developers per team
  sql: SELECT team, COUNT(*) FROM v_employees WHERE job='Senior Developer' GROUP BY team
- say: how many hours did the Berlin office log in February
  sql: SELECT SUM(logged) FROM v_hours WHERE office='Berlin' AND day>='2026-02-01' AND day<'2026-03-01'
- say: what's the title of TSK-2075
  sql: SELECT title FROM v_tasks WHERE label='TSK-2075'
- say: how many clients did we invoice in May
  sql: SELECT COUNT(DISTINCT client_key) FROM v_invoices WHERE day>='2026-05-01' AND day<'2026-06-01'
- say: employees who never submitted an expense
  sql: SELECT label FROM v_employees WHERE (id not in (SELECT employee_key FROM v_expenses WHERE employee_key IS NOT NULL))
- say: csv of all the contractors please
  sql: SELECT label FROM v_employees WHERE contractor
  export: csv
- say: min and max hourly rate in the Frontend team
  sql: SELECT MIN(rate),MAX(rate) FROM v_employees WHERE team='Frontend'
- say: how many high or critical priority tasks are in progress
  sql: SELECT COUNT(*) FROM v_tasks WHERE (urgency in('high','critical') AND state='in_progress')
- say: how much did we spend on software in 2025
  sql: SELECT SUM(money) FROM v_expenses WHERE kind='software' AND day>='2025-01-01' AND day<'2026-01-01'
- say: and hardware?
  follows: true
  sql: SELECT SUM(money) FROM v_expenses WHERE kind='hardware' AND day>='2025-01-01' AND day<'2026-01-01'
- say: sorry I meant this year
  follows: true
  sql: SELECT SUM(money) FROM v_expenses WHERE kind='hardware' AND day>='2026-01-01' AND day<'2027-01-01'
- say: forecast next quarter's invoices
- say: which projects did Elena Rossi log hours on last week
  sql: SELECT distinct project FROM v_hours WHERE employee='Elena Rossi' AND day>='2026-06-08' AND day<'2026-06-15'
- say: who is our longest serving employee by hire date
  sql: SELECT label FROM v_employees WHERE day IS NOT NULL ORDER BY day ASC LIMIT 1
  known: declined
- say: total budget per project manager
  sql:
    - SELECT manager, SUM(planned_cost) FROM v_projects WHERE manager IS NOT NULL GROUP BY manager
    - SELECT manager, SUM(planned_cost) FROM v_projects GROUP BY manager
- say: what percent of tasks are bugs
  sql: SELECT AVG(kind='bug') FROM v_tasks
- say: bank transfer payments above 50000 this year, how many
  sql: SELECT COUNT(*) FROM v_payments WHERE method='bank_transfer' AND money>50000 AND day>='2026-01-01' AND day<'2027-01-01'
- say: Vireo Labs country and industry
  sql: SELECT country,sector FROM v_clients WHERE label LIKE '%Vireo%'
- say: support hours since April 1
  sql: SELECT SUM(logged) FROM v_hours WHERE work='support' AND day>='2026-04-01' AND day<'2100-01-01'
- say: top 3 projects by number of bugs
  sql: SELECT project FROM v_tasks WHERE kind='bug' GROUP BY project HAVING (COUNT(*)) IS NOT NULL ORDER BY COUNT(*) DESC LIMIT 3
- say: HOW MANY INVOICES WENT OUT IN JANUARY
  sql:
    - SELECT COUNT(*) FROM v_invoices WHERE day>='2026-01-01' AND day<'2026-02-01'
    - SELECT COUNT(*) FROM v_invoices WHERE (day>='2026-01-01' AND day<'2026-02-01' AND state not in('draft','void'))
- say: quarterly expenses for 2025
  sql: SELECT SUM(money) FROM v_expenses WHERE day>='2025-01-01' AND day<'2026-01-01' GROUP BY (substr(day,1,4)*10+(substr(day,6,2)+2)/3)
- say: how many tasks are not done and were due before June 1
  sql: SELECT COUNT(*) FROM v_tasks WHERE state<>'done' AND due>='1900-01-01' AND due<'2026-06-01'
- say: when was the last payment from Sable Motors
  sql: SELECT MAX(day) FROM v_payments WHERE client LIKE '%Sable%'
- say: average project budget for finance clients
  sql: SELECT AVG(planned_cost) FROM v_projects WHERE sector='Finance'
- say: hours logged by architects this month
  sql: SELECT SUM(logged) FROM v_hours WHERE job='Architect' AND day>='2026-06-01' AND day<'2026-07-01'
- say: which invoices were disputed by the client
- say: completed projects with their client and budget
  sql: SELECT label,client,planned_cost FROM v_projects WHERE state='completed'
