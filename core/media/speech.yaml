# What the speech model is told before it listens. {words} are the catalog's. The prompt also sets the script.
zh:
  prompt: 以下是简体中文的业务指令：{words}。
  between: 、
  common: [查询, 上个月, 金额, 多少, 改成, 这张发票, 记到]
en:
  prompt: "An instruction about business records: {words}."
  between: ", "
  common: [show, last month, amount, change, this invoice]
