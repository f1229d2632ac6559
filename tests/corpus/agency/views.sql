-- Shorthand for the gold queries. Fenfu never sees these views.

CREATE TEMP VIEW v_clients AS
  SELECT id, name label, country, industry sector, billing_email contact, payment_terms_days terms, created_on day
  FROM clients;

CREATE TEMP VIEW v_teams AS
  SELECT name label, office
  FROM teams;

CREATE TEMP VIEW v_employees AS
  SELECT employee.id, full_name label, email, job_title job, t.name team, office, hourly_rate rate, is_contractor contractor, hire_date day
  FROM employees employee
  JOIN teams t ON t.id=team_id;

CREATE TEMP VIEW v_projects AS
  SELECT project.id, project.name label, client.id client_key, client.name client, country, industry sector, full_name manager, status state, billing_model billing, budget planned_cost, start_date day, deadline ends
  FROM projects project
  JOIN clients client ON client.id=client_id
  LEFT JOIN employees employee ON employee.id=manager_id;

CREATE TEMP VIEW v_tasks AS
  SELECT task_key label, title, employee.id employee_key, full_name employee, task_type kind, priority urgency, t.status state, story_points points, created_at day, due_date due, project.id project_key, project.name project, billing_model billing, client.id client_key, client.name client, country, industry sector
  FROM tasks t
  JOIN projects project ON project.id=project_id
  JOIN clients client ON client.id=project.client_id
  LEFT JOIN employees employee ON employee.id=assignee_id;

CREATE TEMP VIEW v_hours AS
  SELECT employee.id employee_key, full_name employee, m.name team, office, job_title job, is_contractor contractor, work_date day, hours logged, activity work, is_billable billable, project.id project_key, project.name project, billing_model billing, client.id client_key, client.name client, country, industry sector
  FROM timesheet_entries t
  JOIN projects project ON project.id=project_id
  JOIN clients client ON client.id=project.client_id
  JOIN employees employee ON employee.id=employee_id
  JOIN teams m ON m.id=team_id;

CREATE TEMP VIEW v_invoices AS
  SELECT invoice.id, invoice_number label, issue_date day, due_date due, amount money, invoice.status state, project.id project_key, project.name project, billing_model billing, client.id client_key, client.name client, country, industry sector
  FROM invoices invoice
  JOIN projects project ON project.id=project_id
  JOIN clients client ON client.id=project.client_id;

CREATE TEMP VIEW v_payments AS
  SELECT invoice_id invoice_key, invoice_number invoice, received_on day, y.amount money, method, project.id project_key, project.name project, billing_model billing, client.id client_key, client.name client, country, industry sector
  FROM payments y
  JOIN invoices invoice ON invoice.id=invoice_id
  JOIN projects project ON project.id=project_id
  JOIN clients client ON client.id=project.client_id;

CREATE TEMP VIEW v_expenses AS
  SELECT x.id, employee.id employee_key, full_name employee, m.name team, category kind, amount money, expense_date day, project.id project_key, project.name project, billing_model billing, client.id client_key, client.name client, country, industry sector
  FROM expenses x
  JOIN projects project ON project.id=project_id
  JOIN clients client ON client.id=project.client_id
  JOIN employees employee ON employee.id=employee_id
  JOIN teams m ON m.id=team_id;
