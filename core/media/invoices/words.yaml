# The words printed on invoices, and those that people use of them. Case, width and spaces do not matter.
labels:
  title: 发票, invoice, credit note, credit memo
  number: >-
    发票号码, 发票号, 票据号码, invoice number, invoice no, invoice nr, invoice num, invoice #, invoice id, inv no, inv #,
    credit note number, credit note no
  # Tried only when none of the above is there, and only at the start of a cell.
  bare_number: no, number, invoice
  date: 开票日期, 发票日期, invoice date, date of issue, issue date, date issued, issued on, issued
  bare_date: 日期, date, dated
  buyer: >-
    购买方名称, 购方名称, 购货单位, 付款方名称, bill to, billed to, invoice to, invoiced to, sold to, buyer, customer name, customer,
    client
  seller: 销售方名称, 销方名称, 销货单位, 收款方名称, bill from, from, seller, sold by, supplier, vendor, issued by
  # A Chinese VAT invoice has this twice: the buyer's is on the left, or above. OCR may lose the first character.
  name: 名称, 称
  total: >-
    小写, 价税合计, grand total, invoice total, total amount, total incl vat, total inc vat, total including vat, total incl tax,
    total including tax, total
  due: total due, total payable, amount due, amount payable, balance due, total to pay, to pay, please pay
  net: >-
    合计金额, 不含税金额, subtotal, sub total, net amount, net total, total net, total excl vat, total excluding vat,
    total ex vat, total excl tax, total excluding tax, total before tax
  tax: 合计税额, total tax, tax total, total vat, vat total, tax amount, vat amount, sales tax, tax, vat, gst, hst
  # The row that holds both the net amount and the tax.
  net_and_tax: 合计
  # They contain a label, and are something else.
  other: >-
    项目名称, 服务名称, 货物名称, 商品名称, 银行名称, due date, date due, order date, delivery date, ship to, tax id, tax no,
    tax number, tax rate, tax invoice, vat invoice, vat no, vat number, vat id, vat reg, vat rate, gst no, customer no,
    customer number, customer id, customer ref, client no, client id, line total, total paid, total quantity,
    total weight, total discount, order number, po number, account number, total qty, total hours, total hrs,
    原发票号码, 原发票号, 正数发票号码, 蓝字发票号码, original invoice number, original invoice no
credit: credit note, credit memo
# They may stand beside an amount without changing it.
units: 元, 圆, 整, 人民币
tax_free: 免税, 不征税, ***
negative: 负数, 负
currencies:
  CNY: ¥, cny, rmb
  USD: us$, usd, 美元
  EUR: €, eur, 欧元
  GBP: £, gbp, 英镑
  HKD: hk$, hkd, 港币, 港元
  JPY: jpy, 日元
  SGD: s$, sgd
  AUD: a$, au$, aud
  CAD: c$, ca$, cad
  NZD: nz$, nzd
  TWD: nt$, twd, 新台币
  CHF: chf
  INR: ₹, inr
  KRW: ₩, krw
  MYR: myr
  THB: ฿, thb
  AED: aed
  SEK: sek
  $: $
months: january, february, march, april, may, june, july, august, september, october, november, december

said:
  invoice: 发票, 票, 专票, 普票, 电子发票, 增值税发票, 票据, invoice, bill, receipt
  total: 金额, 钱, 总额, 总金额, 含税金额, 价税合计, 发票金额, 票面金额, amount, total, total amount, gross amount, invoice amount
  net: 不含税金额, 未税金额, 税前金额, 不含税, net, net amount, subtotal
  tax: 税额, 税金, tax, tax amount, vat
  asking: 多少, 多少钱, 是多少, how much
  # Beside the grammar's own words for adding a row. Without one, the bot offers to record the invoice.
  recording: >-
    记在, 记为, 记成, 记作, 记账, 录到, 录为, 计入, 存到, 存入, 放到, 加到, 挂到, 算作, 作为, 入到, 登记到, 登记为, put, post, save, apply
  filler: >-
    这, 这张, 这个, 这份, 那张, 此, 附件, 图片, 照片, 图, 上, 上面, 上面的, 刚才, 刚才的, 刚发的, 账, 识别, 读, 读取, 读一下, this, that, it,
    attached, photo, picture, image, pdf, file, as, a, an, into, onto, under, against, to, for, from, on, of, read, scan, 's
offer:
  zh: 记入{entity}
  en: Record as {entity}
give_up:
  zh: 先不记
  en: Leave it
leave_empty:
  zh: 留空
  en: Leave empty
