CREATE TABLE clients (id INTEGER PRIMARY KEY, name VARCHAR(60) NOT NULL, country VARCHAR(30), industry VARCHAR(30), billing_email VARCHAR(80), payment_terms_days INTEGER, created_on DATE);
CREATE TABLE teams (id INTEGER PRIMARY KEY, name VARCHAR(40) NOT NULL, office VARCHAR(30));
CREATE TABLE employees (id INTEGER PRIMARY KEY, full_name VARCHAR(60) NOT NULL, email VARCHAR(80), job_title VARCHAR(40), team_id INTEGER REFERENCES teams(id), hourly_rate NUMERIC(8,2), is_contractor BOOLEAN NOT NULL, hire_date DATE);
CREATE TABLE projects (
 id INTEGER PRIMARY KEY, name VARCHAR(60) NOT NULL,
 client_id INTEGER NOT NULL REFERENCES clients(id),
 manager_id INTEGER REFERENCES employees(id), -- project manager
 status VARCHAR(16), billing_model VARCHAR(24), budget NUMERIC(12,2), start_date DATE, deadline DATE);
CREATE TABLE tasks (
 id INTEGER PRIMARY KEY, task_key VARCHAR(12) NOT NULL UNIQUE, title VARCHAR(80),
 project_id INTEGER NOT NULL REFERENCES projects(id), assignee_id INTEGER REFERENCES employees(id),
 task_type VARCHAR(12), priority VARCHAR(12), status VARCHAR(16), story_points INTEGER, created_at DATETIME, due_date DATE);
CREATE TABLE timesheet_entries (
 id INTEGER PRIMARY KEY, employee_id INTEGER NOT NULL REFERENCES employees(id), project_id INTEGER NOT NULL REFERENCES projects(id),
 work_date DATE NOT NULL,
 hours NUMERIC(5,2) NOT NULL, -- hours logged
 activity VARCHAR(20), is_billable BOOLEAN NOT NULL);
CREATE TABLE invoices (
 id INTEGER PRIMARY KEY, invoice_number VARCHAR(16) NOT NULL UNIQUE, project_id INTEGER NOT NULL REFERENCES projects(id),
 issue_date DATE NOT NULL, due_date DATE,
 amount NUMERIC(12,2) NOT NULL, -- USD
 status VARCHAR(12));
CREATE TABLE payments (id INTEGER PRIMARY KEY, invoice_id INTEGER NOT NULL REFERENCES invoices(id), received_on DATE NOT NULL, amount NUMERIC(12,2) NOT NULL, method VARCHAR(16));
CREATE TABLE expenses (id INTEGER PRIMARY KEY, project_id INTEGER NOT NULL REFERENCES projects(id), employee_id INTEGER NOT NULL REFERENCES employees(id), category VARCHAR(20), amount NUMERIC(10,2), expense_date DATE);
