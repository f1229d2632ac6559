# Words by which a sentence speaks of a file. A pointer followed by a thing does, and so does a verb or a noun alone.
pointers: 这张, 这份, 这个, 这些, 这批, 这几张, 那张, 那份, 那个, 刚才的, 刚发的, 上面的, 下面的, 我发的, this, these, attached
# These may as well point at a record, so they count only while a file is waiting.
loose_pointers: 该, 这, that, the, my
things: >-
  发票, 收据, 票, 照片, 图片, 截图, 文件, 文档, 表格, 表, 名单, 清单, 报告, 纪要, 材料, pdf, excel, csv, xlsx, xls, word,
  invoice, receipt, photo, picture, image, scan, file, files, document, doc, spreadsheet, sheet, workbook
# Words that only begin as one of those does.
lookalikes: 表现, 表示, 表明, 表达, 票价, 票数, 导入的
alone: 附件, 导入, 导进, 导到, import, attachment, attached

# What may stand in an order to import, beside the catalog's own words.
importing: >-
  导入, 导进, 导到, 导, 录入, 录进, 录, 添加, 加入, 加到, 加进, 加, 新增, 新建, 创建, 登记, 上传, 保存, 存到, 存, 入库, 建,
  import, add, load, upload, enter, insert, create, save, put, record, log
fillers: >-
  请, 帮我, 帮忙, 麻烦, 给我, 把, 将, 一下, 下, 到, 进, 去, 里面, 里, 中, 的, 为, 作为, 成, 都, 全部, 所有, 批量, 吧, 了, 是, 新, 和,
  系统, 数据库, 数据, 记录, 库, 工作表, 谢谢, 你好, crm, 我, 要, 想, 从, 用,
  please, can, could, would, you, me, for, into, in, to, as, from, of, all, them, it, new, a, an, and, are, is, here, our,
  rows, records, data, list, system, database, bulk, thanks, thank, hi, hello, tab, with

# How sheets are written.
totals: 合计, 总计, 小计, 共计, 汇总, total, totals, grand total, subtotal, sum
required: 必填, 选填, required, optional
nothing: "-, --, —, /, n/a, na, null, none, 无, 暂无, \\n"
"yes": 是, 有, 对, √, yes, y, true, 1
"no": 否, 不是, 无, ×, no, n, false, 0
# Headings for what a field `holds`, whatever the catalog calls it.
holds:
  phone: 电话, 手机, 手机号, 手机号码, 电话号码, 联系电话, 联系方式, phone, phone number, mobile, mobile number, mobile phone, tel, telephone, cell
  email: 邮箱, 电子邮箱, 电子邮件, 邮件, email, e-mail, email address, mail
  person: 姓名, 名字, 联系人, 联系人姓名, name, full name, contact, contact name
  organisation: 公司, 公司名, 公司名称, 单位, 单位名称, 企业, 企业名称, company, company name, organisation, organization
  remark: 备注, 说明, 描述, note, notes, remark, remarks, comment, comments, description
# The two columns that Fenfu adds to the rows that it sends back.
returned: 行号, 未导入原因, row, why it was left out
