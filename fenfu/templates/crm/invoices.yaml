# What a photo or PDF of an invoice becomes: each field, and the part of the invoice that fills it.
invoices:
  currency: CNY
  fill:
    prepayments: {customer_id: buyer, amount: total, invoice_no: number}
