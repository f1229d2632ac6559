# Who people are, and what each role sees. A person has every role that fits them.
people:
  entity: employees
  login: login
  name: name
  email: email
  manager: manager_id
  department: department_id
  active: status != 'terminated'
  away: status = 'on_leave'
  nicknames:
    wangjianguo: [王总, 总经理, 老板, the GM, GM, general manager]
    wanghaiyan: [王总监, 销售总监, sales director]
    zhoumin: [敏姐]
    zhanglei: [张经理]
    liuyang: [刘经理]
    liufang: [刘经理]
    chenzhiqiang: [陈经理]
    hejun: [何经理]
    liguodong: [李总]
    huangkai: [Kevin]
    linxiaomei: [小梅]
    qianhui: [钱姐, 财务主管]

# Whom "Request access" goes to: the nearest superior who has the right.
access:
  granted_by: [superior]
  grant_hours: 8

audit:
  keep_days: 180
  contact: ["role:it"]

# Who may open the console at /admin.
console:
  admins: ["role:director"]
  reviewers: ["role:manager"]
  auditors: ["role:it"]

roles:
  staff:
    names: [员工, staff]
    everyone: true
    rows:
      departments: all
      employees: all
      products: all
      expense_invoices: employee_id = me

  rep:
    names: [销售代表, sales rep]
    who: title = '销售代表'
    rows:
      customers: owner_id = me
      contracts: owner_id = me
      orders: owner_id = me
      leads: owner_id = me
      payments: contract_id.owner_id = me
      complaints: customer_id.owner_id = me
      prepayments: customer_id.owner_id = me

  assistant:
    names: [销售助理, sales assistant]
    who: title = '销售助理'
    rows:
      customers: owner_id.department_id = me.department_id
      contracts: owner_id.department_id = me.department_id
      orders: owner_id.department_id = me.department_id
      leads: owner_id.department_id = me.department_id
      payments: contract_id.owner_id.department_id = me.department_id
      complaints: customer_id.owner_id.department_id = me.department_id
      prepayments: customer_id.owner_id.department_id = me.department_id

  manager:
    names: [销售经理, sales manager]
    who: title = '销售经理' or (department_id.name = '大客户部' and department_id.manager_id = id)
    includes: [assistant]
    rows:
      customers: owner_id is null
      leads: owner_id is null
      expense_invoices: employee_id.department_id = me.department_id
    fields: [customers.credit_limit, contracts.discount, employees.phone, employees.hire_date]

  director:
    names: [销售总监, sales director]
    who: title in ('销售总监', '销售运营主管')
    rows:
      customers: all
      contracts: all
      orders: all
      leads: all
      payments: all
      complaints: all
      prepayments: all
      expense_invoices: all
    fields:
      - customers.credit_limit
      - contracts.discount
      - employees.phone
      - employees.hire_date
      - employees.status
      - employees.leave_date
      - products.cost_price

  gm:
    names: [总经理, general manager]
    who: title = '总经理'
    includes: [director]
    sees_everything: true

  finance:
    names: [财务, finance]
    who: department_id.name = '财务部'
    rows:
      customers: all
      contracts: all
      orders: all
      payments: all
      prepayments: all
      expense_invoices: all
    fields: [customers.credit_limit, contracts.discount, employees.phone, employees.hire_date, products.cost_price]

  hr:
    names: [人事, HR]
    who: department_id.name = '人力资源部'
    fields: [employees.phone, employees.hire_date, employees.salary, employees.status, employees.leave_date]

  it:
    names: [IT管理员, IT]
    who: department_id.name = '信息技术部'
    rows:
      accounts: all
      orders: account_id.is_test
    fields: [employees.status, employees.leave_date]
