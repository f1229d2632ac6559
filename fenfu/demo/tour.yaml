# Who one can be on the demo's chat page, and the journeys that it suggests.
personas:
  - {login: zhangwei, role: {zh: 销售, en: Rep}}
  - {login: zhanglei, role: {zh: 经理, en: Manager}}
  - {login: wanghaiyan, role: {zh: 总监, en: Director}}
  - {login: zhengxiaoyu, role: {zh: 财务, en: Finance}}

# Who one can be in its console.
seats:
  - {login: zhoumin, role: {zh: 管理员, en: Admin}}
  - {login: zhanglei, role: {zh: 复核员, en: Reviewer}}
  - {login: fengtao, role: {zh: 审计员, en: Auditor}}

stops:
  zh:
    - title: 问数据
      says: 昨天华东签了多少钱？分产品线，来个饼图
      then: 再换成总监问一次，看看权限的差别。
    - title: 分线索
      login: zhangwei
      says: 孟晓 13700001234 青岛远帆数据 想了解存储扩容
      then: 点「确认」，再换成经理去分配。
    - title: 批修改
      login: zhangwei
      says: 把B贸易的等级改成A级
      then: 换成经理点「同意」。别人点是不算数的。
    - title: 订会议
      login: zhangwei
      says: 明天下午3点和张磊订个会议室，主题是续约方案
      then: 点「确认」，再问“明天有哪些会议”。
    - title: 定时发
      says: 每周五下午5点把本周各产品线的销售额发给我
      then: 想马上看到效果，把时间换成「1分钟后」。再说「我的定时任务」。
    - title: 发邮件
      says: 把本月各产品线的销售额画成柱状图，导出Excel，用邮件发给王海燕
      then: 邮件带图表和附件，只发到演示邮箱。
      link: [打开演示邮箱, /demo/mail]
  en:
    - title: Ask
      says: Total amount of contracts signed yesterday in East China by product line as a pie chart
      then: Ask again as the director, who sees more rows.
    - title: Assign
      login: zhangwei
      says: "Add a lead: Meng Xiao, 13700001234, Yuanfan Data Ltd, wants a trial"
      then: Confirm, then switch to the manager to assign it.
    - title: Approve
      login: zhangwei
      says: Change customer B to level A
      then: Switch to the manager and approve it. Nobody else can.
    - title: Book
      login: zhangwei
      says: Book a meeting with Zhang Lei tomorrow at 3pm about the renewal
      then: Confirm, then ask “what meetings are there tomorrow”.
    - title: Schedule
      says: Every Friday at 5pm send me this week's sales by product line
      then: To see one run now, start with “In 1 minute”. Then say “my schedules”.
    - title: Mail
      says: Email this month's sales by product line as a bar chart in Excel to 王海燕
      then: It has the chart and the file, and goes only to the demo's mailbox.
      link: [Open the demo mailbox, /demo/mail]
