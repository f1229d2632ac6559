deliver.unsent.domain: "邮件没有发给{{ names | listed }}：只能发往 {{ domains | listed }} 的邮箱。可以改用聊天消息发送。"
deliver.unsent.word: "邮件没有发给{{ names | listed }}：内容里有屏蔽词「{{ word }}」。可以改用聊天消息发送。"
deliver.unsent.cap: "邮件没有发给{{ names | listed }}：每人每小时最多发 {{ most }} 封{% if mails > 1 %}，每 {{ each }} 个收件人算一封，这次算 {{ mails }} 封{% endif %}。{% if most %}请 {{ minutes }} 分钟后再试，或改用聊天消息发送。{% endif %}"
deliver.unsent.crowd: "邮件没有发出：收件人有 {{ count }} 位，而每人每小时最多发给 {{ most }} 位。可以改用聊天消息发送。"
deliver.mailed: "用邮件发给{{ names | listed }}"
deliver.bounced.title: 邮件没有送达
deliver.bounced: "邮件服务器没有接收发给{{ name }}的「{{ title }}」。请核对邮箱地址，或改用聊天消息发送。编号：{{ trace_id }}"
