# The only changes that exist. `who` maps a role to its approvers; [] means that the asker's own word is enough.
changes:
  fallback_approvers: ["role:gm", "role:director"]

assignments:
  leads:
    field: owner_id
    by: [superior, "role:director"]
    eligible: >-
      title = '销售代表' and (department_id = me.department_id
      or me.title = '销售总监' or me.title = '销售运营主管' or me.title = '总经理')
    sets: {status: following}
    ignore_sets: {status: invalid}
    untouched_hours: 48

# POST /intake/website, once FENFU_INTAKE_SECRETS has a secret for it.
intake:
  website:
    write: add_lead
    entered_by: zhoumin
    rename: {need: description}
    sets: {source: website}

blocked_words: [支付宝, 验证码, 银行卡密码, gift card]

writes:
  add_lead:
    entity: leads
    op: insert
    fields: [name, phone, company, description, source, customer_id]
    required: [name, company]
    defaults: {status: new, created_at: now}
    who: {rep: [], assistant: [], manager: [], director: []}
  set_lead_status:
    entity: leads
    op: update
    fields: [status]
    who: {rep: [], manager: [], director: []}
  ignore_lead:
    entity: leads
    op: update
    sets: {status: invalid}
    verbs: [忽略, ignore, dismiss]
    instead_of_delete: true
    who: {rep: [], manager: [], director: []}
  assign_lead:
    entity: leads
    op: update
    fields: [owner_id]
    verbs: [分配, 指派, 分派, assign, reassign, give]
    who: {manager: [], director: []}
  delete_invalid_lead:
    entity: leads
    op: delete
    where: status = 'invalid'
    who: {manager: [], director: []}

  edit_customer_contact:
    entity: customers
    op: update
    fields: [contact_name, contact_phone]
    who: {rep: [], manager: [], director: []}
  change_customer_level:
    entity: customers
    op: update
    fields: [level]
    verbs: [升级, 降级, upgrade, downgrade, promote, demote]
    who: {rep: [superior], manager: [], director: []}
  transfer_customer:
    entity: customers
    op: update
    fields: [owner_id]
    verbs: [转移, 移交, 转交, 分配, transfer, reassign, assign, hand over, move, give]
    who: {manager: [], director: []}
  change_credit_limit:
    entity: customers
    op: update
    fields: [credit_limit]
    who: {director: ["role:finance"], finance: []}

  cancel_pending_order:
    entity: orders
    op: update
    sets: {status: cancelled}
    verbs: [取消, 撤销, 作废, cancel]
    where: status = 'pending'
    who: {rep: [], manager: [], director: []}

  edit_complaint:
    entity: complaints
    op: update
    fields: [status, severity]
    who: {rep: [], manager: [], director: []}
  resolve_complaint:
    entity: complaints
    op: update
    sets: {status: resolved}
    verbs: [关闭, 关掉, 解决, 结案, close, resolve]
    who: {rep: [], manager: [], director: []}

  change_draft_amount:
    entity: contracts
    op: update
    fields: [amount]
    where: status = 'draft'
    who: {rep: [], manager: [], director: []}
  delete_draft_contract:
    entity: contracts
    op: delete
    where: status = 'draft'
    who: {rep: [], manager: [], director: []}
  cancel_signed_contract:
    entity: contracts
    op: update
    sets: {status: cancelled}
    verbs: [作废, 取消, 撤销, 解除, cancel, void, terminate]
    where: status = 'signed'
    risk: 3
    who: {manager: [superior], director: [superior]}

  change_product:
    entity: products
    op: update
    fields: [list_price, status]
    who: {director: ["role:gm"]}
  discontinue_product:
    entity: products
    op: update
    sets: {status: discontinued}
    verbs: [停产, 下架, 停售, discontinue]
    instead_of_delete: true
    who: {director: ["role:gm"]}

  add_prepayment:
    entity: prepayments
    op: insert
    fields: [customer_id, amount, received_date, invoice_no]
    required: [customer_id, amount]
    defaults: {received_date: today}
    who: {finance: [], rep: ["role:finance"], manager: ["role:finance"]}
  mark_payment_paid:
    entity: payments
    op: update
    sets: {status: paid}
    defaults: {paid_date: today}
    verbs: [确认到账, 确认收款, 核销, mark paid, settle]
    who: {finance: []}
  change_due_date:
    entity: payments
    op: update
    fields: [due_date]
    verbs: [延期, 推迟, postpone, extend]
    who: {finance: []}

  approve_expense:
    entity: expense_invoices
    op: update
    sets: {status: approved}
    verbs: [批准, 通过, 审批通过, 批, 同意, approve]
    where: status = 'submitted' and employee_id != me
    who: {manager: [], director: []}
  reject_expense:
    entity: expense_invoices
    op: update
    sets: {status: rejected}
    verbs: [驳回, 拒绝, 打回, 退回, reject, decline]
    where: status = 'submitted' and employee_id != me
    who: {manager: [], director: []}
  reimburse_expense:
    entity: expense_invoices
    op: update
    sets: {status: reimbursed}
    verbs: [打款, reimburse, pay out]
    where: status = 'approved'
    who: {finance: []}
  flag_expense:
    entity: expense_invoices
    op: update
    sets: {flagged: true}
    verbs: [标红, flag]
    who: {finance: [], director: []}
  unflag_expense:
    entity: expense_invoices
    op: update
    sets: {flagged: false}
    verbs: [取消标红, 去掉标红, 撤销标红, unflag]
    who: {finance: [], director: []}

  edit_employee:
    entity: employees
    op: update
    fields: [phone, title, department_id]
    who: {hr: []}
  change_salary_or_status:
    entity: employees
    op: update
    fields: [salary, status]
    who: {hr: ["role:gm"]}

  disable_account:
    entity: accounts
    op: update
    sets: {status: disabled}
    verbs: [停用, 禁用, 停掉, 封禁, disable, deactivate, suspend]
    approve_when: selected_by_l3
    instead_of_delete: true
    who: {it: [superior]}
  enable_account:
    entity: accounts
    op: update
    sets: {status: active}
    verbs: [启用, 解锁, 恢复, 激活, 重新启用, enable, unlock, reactivate, re-enable]
    approve_when: selected_by_l3
    who: {it: [superior]}
  delete_test_account:
    entity: accounts
    op: delete
    where: is_test
    approve_when: selected_by_l3
    who: {it: [superior]}
