# What the sample company's staff have been saying, so that the demo's console has something in it.
# None of them is a persona of the chat page, whose rooms therefore start empty.
askers: [yangfan, linxiaomei, liuyang, quting, liufang, xiongwei, mengchao, ranqing, chenzhiqiang, hejun]
a_day: [7, 10, 8, 12, 9, 13, 8] # How many of the everyday sentences, up to today.
everyday:
  - 本月的销售额
  - 哪些产品缺货
  - 我的客户有多少
  - 今年的销售额按月画个折线图
  - 欠款最多的5个客户
  - Sales by product line this year
  - 今年的销货额是多少
  - 未解决的投诉有哪些
  - 上个月签了几个合同
  - 本季度的订单按状态统计
  - 展会来的鱼苗有多少
  - Which payments are overdue?
  - 今年的回款额
  - 各部门有多少员工
  - 我今年的报销按类别汇总
  - 各产品线的销货额
  - 李娜的工资是多少
  - How many leads came in this month?
  - 今年的大单有哪些

# One-off conversations, in order. {customer} is one of the speaker's own that is not of level A.
# With `presses`, that person presses a button of the request that the speaker made last.
scenes:
  - {days_ago: 6, who: yangfan, says: ["把{customer}的等级改成A级"], presses: [liuyang, approve], after_minutes: 42}
  - {days_ago: 5, who: quting, says: ["把{customer}的等级改成A级"], presses: [liufang, approve], after_minutes: 15}
  - {days_ago: 5, who: liuyang, says: [今年的回笼是多少, 今年的回款额是多少]}
  - {days_ago: 4, who: xiongwei, says: ["把{customer}的等级改成A级"], presses: [chenzhiqiang, reject], after_minutes: 75}
  - {days_ago: 4, who: liufang, says: [上个月的回笼是多少, 上个月的回款额是多少]}
  - {days_ago: 4, who: hejun, says: [上个月的销货额是多少, 上个月的销售额是多少]}
  - {days_ago: 3, who: wujing, says: [李娜的工资是多少]}
  - {days_ago: 3, who: mengchao, says: [我的鱼苗按来源统计]}
  - {days_ago: 2, who: ranqing, says: ["把{customer}的等级改成A级"], presses: [hejun, approve], after_minutes: 28}
  - {days_ago: 2, who: linxiaomei, says: ["Which clients are in the doghouse?"]}
  - {days_ago: 1, who: mengchao, says: ["把{customer}的等级改成A级"], presses: [liuyang, approve], after_minutes: 9}
  - {days_ago: 1, who: liufang, says: [今年的回款额, 对]}
  - {days_ago: 0, who: liuyang, says: [每周一早上9点把上周的销售额发给我]}
  - {days_ago: 0, who: liufang, says: [每天下午6点把未解决的投诉发给我]}
  - {days_ago: 0, who: lina, says: ["把{customer}的等级改成A级"]}

saved_questions:
  - {say: 今年的大单有哪些, as: zhanglei}
  - {say: 欠款最多的5个客户, as: wanghaiyan}
  - {say: Sales by product line this year, as: zhangwei}
  - {say: 李娜的工资是多少, as: zhangwei, expect: denied}
