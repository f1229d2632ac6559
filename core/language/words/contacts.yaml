# What stands before each part of a pasted contact. Each is a pattern, whose alternatives are tried in order.
labels:
  person:
    zh: 客户姓名|客户叫|联系人姓名|姓名|联系人|名字|称呼|名叫|叫
    en: full name|contact name|contact person|name|contact
  organisation:
    zh: 公司名称|单位名称|企业名称|公司名|公司|单位|企业|客户
    en: company name|company|organi[sz]ation|org|firm
  remark:
    zh: 需求|备注|意向|说明|留言
    en: remarks?|notes?|needs?|requirements?|request|interest|comments?
  phone:
    zh: 联系电话|联系方式|电话号码|手机号码|手机号|电话|手机|号码|座机|电子邮箱|邮箱|邮件
    en: phone number|mobile number|phone|mobile|telephone|tel|cell|number|e-?mail
# Without a colon, these are as likely to begin an ordinary phrase.
weak_labels: [意向, 客户, 说明, 企业]
