goal.title: "计划（共 {{ steps }} 步）"
goal.by_model: 这句话由语言模型解读，请核对每一步。
goal.sealed: "各步详情只有{{ name }}能看到。"
goal.button.stop: 停止
goal.state.running: "进行中{% if over is not none %}：{{ over }}/{{ steps }}{% endif %}"
goal.state.waiting: "{% if over is none %}进行中{% else %}等待申请的结果：{{ over }}/{{ steps }}{% endif %}"
goal.state.stopping: 正在停止
goal.state.done: 已完成
goal.state.stopped: 已停止
goal.state.failed: 未能完成

goal.step.number: "第 {{ number }} 步"
goal.step.label: "{{ number }}. {{ state }}"
goal.step.pending: 未执行
goal.step.running: 进行中
goal.step.retrying: 重试中
goal.step.succeeded: 完成
goal.step.failed: 失败
goal.step.skipped: 跳过
goal.step.what: >-
  {% if part %}{{ part }}「{{ said }}」{% else %}{{ said }}{% endif %}
  {%- if only_if or unless or sends %}（
  {%- if only_if %}第 {{ only_if }} 步成立时{% endif %}{% if unless %}第 {{ unless }} 步不成立时{% endif %}
  {%- if sends %}发送第 {{ sends }} 步的结果{% endif %}）{% endif %}
goal.step.line: "{{ what }}{% if results %} → {{ results | join('；') }}{% endif %}"
goal.part.read: 查询
goal.part.check: 判断
goal.part.change: 修改
goal.part.deliver: 发送
goal.part.call: 调用
goal.kind.read: "查询{% if entity %}{{ entity | entity_name }}{% endif %}"
goal.kind.change: "修改{% if entity %}{{ entity | entity_name }}{% endif %}"
goal.kind.check: 数值
goal.kind.deliver: 发送
goal.kind.call: 调用工具
goal.result.rows: "{{ rows }} 行"
goal.result.condition: "{% if rows is none %}{{ '成立' if holds else '不成立' }}{% elif holds %}成立，查到 {{ rows }} 行{% else %}不成立，没有查到{% endif %}"
goal.result.request: "{{ '等待' if is_waiting }}申请 {{ id }}"
goal.skipped.condition: 无需执行
goal.skipped.no_rows: 没有可处理的记录
goal.sent: "已发给{{ names | listed }}"
goal.would_send: "将发给{{ names | listed }}"
goal.retry.crash: 刚才被中断
goal.retry.source: 数据库没有响应
goal.retry.tool: 工具暂时不可用
goal.nothing_shown: 没有哪一步有结果可显示。

goal.account.why: 原因
goal.account.done: 已完成
goal.account.not_done: 未完成
goal.account.next: 下一步
goal.account.steps: "{{ steps | join('；') if steps else '无' }}"
goal.why.stopped: 你停止了这个计划。
goal.why.time: "超过了 {{ seconds }} 秒的时限。"
goal.why.source: 试了几次，数据库都没有响应。
goal.why.fault: "我这边出了问题。追踪号：{{ trace_id }}"
goal.why.left: 已找不到发起人。
goal.why.request: >-
  申请 {{ id }} {{ {'cancelled': '已取消', 'withdrawn': '已撤回', 'rejected': '被驳回',
  'expired': '已过期', 'partial': '只执行了一部分', 'unknown': '是否已执行无法确定'}.get(state, '没有执行') }}。
goal.next.again: 已完成的步骤不会撤销。如果还需要其余步骤，请单独再说一次。
goal.next.later: 已完成的步骤不会撤销。请稍后单独再说一次其余步骤；如果还不行，请联系管理员。
goal.next.refused: 已完成的步骤不会撤销。请把失败的那一步换个说法，或找有权限的同事，再单独说一次其余步骤。
goal.next.request: "已完成的步骤不会撤销。请先输入“查看 {{ id }}”了解申请的结果，再单独说一次其余步骤。"
goal.notice.title: "{{ name }}通知你"
goal.notice.said: "已完成：「{{ said | join('，然后') }}」"
goal.stop.over: 这个计划已经结束了。
goal.stop.none: 你在这个会话里没有进行中的计划。
goal.stop.asked: "正在停止你的{{ '计划' if plans == 1 else ' %d 个计划' % plans }}"

goal.too_many_steps: "一个计划最多 {{ most }} 步，请分成几条消息。"
goal.too_many_rows: "一步最多能把 {{ most }} 条记录交给下一步，请缩小范围。"
goal.not_a_figure: 这个条件需要一个数，而前一步给出的不是。
goal.call_denied: 其中一步要调用你无权使用的工具，所以什么都没有执行。
goal.cannot_send_result: 工具返回的内容不能转发给同事。
goal.ask.step: "我没弄清“{{ step }}”这一步，所以什么都还没执行。可以换个说法吗？"
goal.ask.condition: "我没弄清“{{ condition }}”这个条件，所以什么都还没执行。请说明要看哪个数或哪些记录、和什么比。"
goal.ask.consequence: "“{{ condition }}”之后要做什么？什么都还没执行，请把整句话再说一次。"
goal.ask.recipient: "“{{ step }}”是要发给谁？请写出同事的名字。什么都还没执行。"
goal.ask.which_results: 前面有几个结果，要发哪些？

goal.narrowing: "在「{{ steps | join(' → ') }}」的结果中，{{ test }}{{ '，或从未有过' if or_never }}"
goal.ask.call: "“{{ step }}”这一步还缺信息。{{ words(asks.key, **asks['values']) }}什么都还没执行，请补上后把整句话再说一次。"
goal.note.same_period: 这一步没说时间，沿用上一步的
