# Money coming in and going out.
entities:
  payments:
    names: [款项, 回款, 付款, 回款计划, 分期, 账款, 款, payment, instalment, installment]
    label: payment_no
    time: paid_date
    amount: amount
    shows: [payment_no, contract_id, amount, status, due_date, paid_date]
    fields:
      id: {names: [款项ID, payment ID], type: integer}
      payment_no: {names: [回款编号, 回款单号, 付款单号, payment number, payment no], linkable: true}
      contract_id: {names: [合同, contract], type: integer, link: {to: contracts}}
      amount: {names: [金额, 款项金额, amount, payment amount], type: money}
      status:
        names: [状态, 回款状态, 付款状态, status]
        codes:
          paid: [已付, 已回款, 已付款, 已到账, 已收, 已收款, paid]
          unpaid: [未付, 未回款, 未付款, 未到账, 未收, 待收, 待付, 待回款, 没付, 没回款, 没到账, unpaid]
      due_date:
        names: [应收日期, 到期日, 到期日期, 应付日期, 应回款日期, 付款期限, due date]
        type: date
        ahead: true
        verbs: [到期, due, fall due]
      paid_date:
        names: [到账日期, 到账时间, 回款日期, 回款时间, 付款日期, 付款时间, paid date, payment date, date paid]
        type: date
      method:
        names: [付款方式, 支付方式, 回款方式, 结算方式, 方式, payment method, method]
        codes:
          transfer: [转账, 银行转账, 电汇, transfer, bank transfer, wire]
          acceptance: [承兑, 承兑汇票, 汇票, acceptance, acceptance bill]
          cheque: [支票, cheque, check]

  prepayments:
    names: [预付款, 预收款, 预付, 预收, 预付款记录, prepayment, advance payment, advance, deposit]
    label: id
    time: received_date
    amount: amount
    shows: [id, customer_id, amount, received_date, invoice_no]
    verbs: [预付, prepay]
    fields:
      id: {names: [预付款编号, 编号, prepayment ID], type: integer}
      customer_id: {names: [客户, customer, client], type: integer, link: {to: customers}}
      amount: {names: [金额, 预付金额, 预收金额, amount], type: money}
      received_date:
        names: [收款日期, 到账日期, 收到日期, date received, received date]
        type: date
        verbs: [收到, 到账, 收款, receive]
      invoice_no: {names: [发票号, 发票号码, 发票编号, invoice number, invoice no, invoice], linkable: true}

  expense_invoices:
    names: [报销单, 报销, 发票, 费用, 报销发票, 费用报销, 报销记录, expense, expense invoice, expense claim, expense report, invoice, claim]
    label: invoice_no
    time: invoice_date
    amount: amount
    shows: [invoice_no, employee_id, category, amount, status, invoice_date, flagged]
    verbs: [报销, 报, claim, spend]
    fields:
      id: {names: [报销单ID, expense ID], type: integer}
      invoice_no: {names: [发票号, 发票号码, 发票编号, 报销单号, invoice number, invoice no], linkable: true}
      employee_id:
        names: [报销人, 申请人, 员工, 提交人, claimant, employee, submitter]
        type: integer
        link: {to: employees}
      category:
        names: [类别, 费用类别, 报销类别, 费用类型, 类型, 科目, category, expense type, type]
        codes:
          travel: [差旅, 差旅费, 出差, travel]
          entertainment: [招待, 招待费, 业务招待, 宴请, entertainment, hospitality]
          transport: [交通, 交通费, 打车, transport, transportation]
          office: [办公, 办公费, 办公用品, office, office supplies]
          training: [培训, 培训费, training]
      amount: {names: [报销金额, 金额, 报销额, 发票金额, 费用金额, expense amount, amount], type: money}
      status:
        names: [状态, 报销状态, 审批状态, status]
        codes:
          submitted: [待审批, 待审, 待审核, 未审批, 没审批, 审批中, 已提交, submitted, pending, pending approval, awaiting approval]
          approved: [已批准, 已通过, 审批通过, 批准, 已审批, approved]
          rejected: [已驳回, 驳回, 被拒, 已拒绝, rejected, declined]
          reimbursed: [已打款, 打款, 已报销, reimbursed, paid out]
      flagged:
        names: [是否标红, flag]
        type: boolean
        codes:
          "true": [已标红, 标红, 被标红, flagged]
          "false": [未标红, unflagged]
      invoice_date:
        names: [发票日期, 开票日期, 报销日期, invoice date, expense date]
        type: date
        verbs: [开票, dated]
