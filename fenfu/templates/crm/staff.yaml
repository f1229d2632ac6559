# The company's own people and their login accounts.
entities:
  departments:
    names: [部门, 团队, 小组, 组, department, team, dept]
    label: name
    shows: [name, manager_id]
    aliases:
      总经办: [总经理办公室, executive office]
      销售管理部: [销管部, sales management, sales operations]
      华东销售部: [华东团队, 华东组, 华东部门, 华东销售团队, East China team, East China sales team, East China sales department, east team]
      华北销售部: [华北团队, 华北组, 华北部门, 华北销售团队, North China team, North China sales team, North China sales department, north team]
      华南销售部: [华南团队, 华南组, 华南部门, 华南销售团队, South China team, South China sales team, South China sales department, south team]
      华中销售部: [华中团队, 华中组, 华中部门, 华中销售团队, Central China team, Central China sales team, Central China sales department, central team]
      西南销售部: [西南团队, 西南组, 西南部门, 西南销售团队, Southwest team, Southwest sales team, Southwest sales department]
      大客户部: [大客户团队, 大客户组, 大客户部门, key account team, key accounts team, key account department]
      财务部: [财务, 财务部门, finance department, finance team]
      人力资源部: [人事部, 人力部, 人事, 人力资源, HR, HR department, HR team, human resources]
      信息技术部: [IT部, IT部门, 信息部, IT department, IT team]
      研发部: [研发, 研发团队, 研发部门, R&D, R&D department, R&D team, engineering]
      客服部: [客服, 客服团队, 客服部门, customer service, customer service team, support team]
    fields:
      id: {names: [部门编号, department ID], type: integer}
      name: {names: [部门名称, 部门名, department name], linkable: true}
      manager_id:
        names: [负责人, 部门负责人, 部门经理, 主管, 经理, 领导, head, department head, manager]
        type: integer
        link: {to: employees, only_when_named: true}
        verbs: [负责, 管, lead, head, run, manage]

  employees:
    names: [员工, 同事, 职员, 人员, 雇员, employee, staff, colleague, staff member]
    label: name
    time: hire_date
    shows: [name, title, department_id, email]
    fields:
      id: {names: [员工编号, 工号, employee ID], type: integer}
      login: {names: [登录名, login]}
      name: {names: [姓名, 名字, 员工姓名, name], holds: person, linkable: true}
      title: {names: [职位, 职务, 岗位, 头衔, title, job title, position], linkable: true}
      department_id: {names: [部门, 所在部门, 团队, department, team], type: integer, link: {to: departments}}
      manager_id:
        names: [上级, 直属上级, 直接上级, 直属领导, 直接领导, 领导, 上司, 主管, manager, boss, supervisor, superior]
        type: integer
        link: {to: employees, only_when_named: true}
        verbs: [汇报, report to]
      status:
        names: [在职状态, 状态, 员工状态, employment status, status]
        level: 3
        codes:
          active: [在职, 在岗, active]
          on_leave: [休假, 休假中, 请假, on leave]
          terminated: [离职, 已离职, terminated, former, departed, resigned]
      email: {names: [邮箱, 电子邮箱, 邮件地址, 邮箱地址, email, e-mail, email address], holds: email}
      phone:
        names: [电话, 手机, 手机号, 电话号码, 联系电话, phone, phone number, mobile]
        holds: phone
        personal: true
        level: 2
      salary:
        names: [工资, 月薪, 薪资, 薪水, 薪酬, salary, pay, wage, monthly salary]
        type: money
        level: 3
        verbs: [挣, earn]
      hire_date:
        names: [入职日期, 入职时间, hire date, start date, joining date]
        type: date
        level: 2
        verbs: [入职, 新入职, 加入, 招, hired, join]
      leave_date:
        names: [离职日期, 离职时间, leave date, leaving date, termination date]
        type: date
        level: 3
        verbs: [离职, 辞职, left, quit, resign]

  accounts:
    names: [账号, 帐号, 账户, 帐户, 登录账号, 系统账号, account, login account, user account]
    label: username
    time: created_at
    shows: [username, employee_id, is_test, status, last_login_at]
    fields:
      id: {names: [账号ID, account ID], type: integer}
      username: {names: [用户名, 账号名, username, user name], linkable: true}
      employee_id: {names: [员工, 使用人, 所属员工, employee, holder], type: integer, link: {to: employees}}
      is_test:
        names: [是否测试, test flag]
        type: boolean
        codes:
          "true": [测试, test]
          "false": [正式, 真实, real]
      status:
        names: [状态, 账号状态, status]
        codes:
          active: [启用, 正常, 已启用, 启用中, 可用, active, enabled]
          disabled: [停用, 禁用, 已停用, 已禁用, disabled, deactivated]
          locked: [锁定, 已锁定, 被锁, 锁住, locked, locked out]
      created_at:
        names: [创建时间, 创建日期, 开通时间, creation date]
        type: datetime
        verbs: [创建, 新建, 新增, 开通, 注册, created, opened]
      last_login_at:
        names: [最后登录时间, 最后登录, 最近登录, 上次登录, 登录时间, last login, last login time]
        type: datetime
        verbs: [登录, 登陆, log in, sign in]
