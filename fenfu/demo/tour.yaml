# Who one can be on the demo's chat page, and the three journeys that it suggests.
personas:
  - {login: zhangwei, role: {zh: 销售, en: Rep}}
  - {login: zhanglei, role: {zh: 经理, en: Manager}}
  - {login: wanghaiyan, role: {zh: 总监, en: Director}}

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
