tool.title: >-
  {{ action }}{% if count and count > 1 %}：{{ count }} 条{{ entity | entity_name }}{% elif label %}：{{ label }}{% endif %}
tool.not_yet: "预览：还没有发送"
tool.goes_to: "发往"
tool.footer: "风险 {{ risk }}/4 · 发出后无法在这里撤销"
tool.once: "以前发过的记录不会再发。"
tool.day: "{{ day }} 周{{ '一二三四五六日'[weekday] }}{% if time %} {{ time }}{% endif %}"
tool.length: "{% if hours %}{{ hours }} 小时{% endif %}{{ ' ' if hours and minutes }}{% if minutes %}{{ minutes }} 分钟{% endif %}"
tool.of_link: "{{ link }}的{{ field }}"
tool.answer: "结果"
tool.source: "来自{{ tool }}"
tool.nothing_found: "没有查到。"
tool.note.half_of_day: "“{{ word }}”按 {{ time }} 理解。"
tool.note.today: "没有说哪天，按今天理解。"

tool.ask.missing: >-
  {{ action.zh }}：请告诉我{{ parameter.zh }}{{ {
  'datetime': '，比如“明天下午3点”', 'date': '，比如“下周二”', 'duration': '，比如“30分钟”',
  'integer': '，写数字就行', 'number': '，写数字就行'}.get(type, '') }}。
tool.ask.clock: "{{ day }} 的几点？"
tool.ask.day: "哪一天的 {{ time }}？"
tool.ask.past: "{{ when }} 已经过去了。{{ parameter.zh }}改成什么时候？"
tool.ask.unread: "{{ action.zh }}：我没看懂“{{ word }}”。{% if takes %}可以说{{ takes | map(attribute='zh') | list | listed }}；自由填写的文字请加引号{% else %}这个操作不需要别的内容{% endif %}。"
tool.ask.which_parameter: "“{{ word }}”是{{ parameters | map(attribute='zh') | join('还是') }}？"
tool.ask.twice: "{{ parameter.zh }}有不止一个：{{ said | listed }}。用哪一个？"
tool.ask.which_person: "“{{ word }}”不止一位，是哪一位？"
tool.ask.backwards: "“{{ word }}”的结束不在开始之后，请再说一次时间。"
tool.ask.rows: "{{ action.zh }}：是哪些{{ entity | entity_name }}？请说名字、时间或条件。"
tool.dropped: "好的，不办了，什么都没有发送。"

tool.denied.unlisted: "没有这个操作，或者它已被移除。"
tool.denied.role: "你没有“{{ action.zh }}”的权限。{% if roles %}可以找{{ roles | map(attribute='zh') | list | listed('or') }}。{% endif %}"
tool.denied.stray: "这个操作没有“{{ name }}”这一项。"
tool.denied.missing: "这个操作需要{{ parameter.zh }}。"
tool.denied.value: "“{{ value }}”不是有效的{{ parameter.zh }}。"
tool.denied.record: "它不在你能看到的{{ entity | entity_name }}之中。"
tool.denied.masked: "这会发出{{ field | field_name }}，而你只能看到打码后的内容。"
tool.denied.which_rows: "这个操作{% if entity %}只接受{{ entity | entity_name }}的明细列表{% else %}不接受记录列表{% endif %}。"
tool.denied.no_rows: "你能看到的{{ entity | entity_name }}里没有符合条件的，没有可发送的内容。"
tool.denied.too_many: "选中的{{ entity | entity_name }}超过了单次上限 {{ most }} 条，请再加个条件。"
tool.denied.template: "没有发送：{% if label %}处理“{{ label }}”时，{% endif %}模板 {{ template }} 出错了。可能有值为空，管理员可以修改模板。"
tool.denied.schema: >-
  没有发送：{% if label %}“{{ label }}”的{% endif %}{{ what.zh }}{%
  if rule in ('required', 'minItems', 'minLength') and bound in (none, 1) %}是空的，而对方系统需要它{%
  elif rule == 'maximum' %}最多是 {{ bound }}{% elif rule == 'minimum' %}至少是 {{ bound }}{%
  elif rule == 'maxLength' %}最多 {{ bound }} 个字{% elif rule == 'maxItems' %}最多 {{ bound }} 个{%
  elif rule == 'enum' %}只能是{{ bound | map('string') | list | listed('or') }}{%
  else %}不符合对方系统的要求（{{ rule }}{% if bound is not none %}: {{ bound }}{% endif %}）{% endif %}。

tool.cause: >-
  {{ {'unreachable': '连接不上', 'timeout': '响应超时', 'broken': '连接中断', 'interrupted': '发送时我被中断了',
  '401': '对方不接受所配的凭据'}.get(cause or 'interrupted')
  or ('HTTP ' ~ cause ~ ('，这是重定向，我不会跟随' if cause.startswith('3') else '')) }}
tool.failed: "{{ tool.zh }}没有给出结果（{{ words('tool.cause', cause=cause) }}）。{% if said %}它的答复：“{{ said }}”{% endif %}"
tool.too_large: "{{ tool.zh }}返回的内容超过 2 MB，请缩小范围。"
tool.misshapen: "{{ tool.zh }}返回的内容里没有目录所写的字段。管理员可以检查这个操作的 shows。"
tool.no_address: "{{ tool.zh }}还没有接通。管理员可以在 FENFU_TOOLS 里填上它的地址。"
tool.will_answer: "{{ tool.zh }}暂时用不了。我会在 {{ minutes }} 分钟内继续尝试，有结果就发到这里。"
tool.gave_up: "{{ tool.zh }}一直用不了，我已停止尝试，请稍后再说一次。"
tool.out_of_reach: "发起人已经看不到这些记录了。"
tool.not_sent: "申请 {{ id }} 新增的记录没有发到{{ tool }}"

tool.tally: >-
  已发送 {{ done }} 条{% if already %} · 以前发过 {{ already }} 条{% endif %}{% if failed %} · 被拒绝 {{ failed }} 条{% endif %}{%
  if unknown %} · 结果未知 {{ unknown }} 条{% endif %}{% if unsent %} · 未发送 {{ unsent }} 条{% endif %}
tool.what_happened: "情况"
tool.mishap.failed: "被拒绝{% if said %}：“{{ said }}”{% endif %}{% if not (said and cause.startswith('2')) %}（{{ words('tool.cause', cause=cause) }}）{% endif %}"
tool.mishap.unknown: "不确定是否送达（{{ words('tool.cause', cause=cause) }}）"
tool.check_there: "结果未知的，请先到{{ tool }}里核对，再决定是否重发。"
tool.send_the_rest: "{% if is_once %}再说一次就会补发其余的。{% else %}补发时请只选其余的记录，否则已发的会再发一次。{% endif %}"

tool.health.down: "{{ tool }}不可用"
tool.health.down_means: "最近一次调用失败：{{ words('tool.cause', cause=cause) }}。相关任务在排队，恢复后会自动继续。地址和凭据在 FENFU_TOOLS 的“{{ key }}”下。"
tool.health.up: "{{ tool }}已恢复"
tool.health.up_means: "排队中的任务会继续执行。"

request.state.waiting: "{{ tool }}暂时用不了，已排队，恢复后自动继续"
request.state.partial: "部分完成"
request.stands.waiting: "它已经定了，正在等对方系统"
request.stands.partial: "它已结束，完成了一部分"
audit.risk.call: "调用 {{ action }} {{ calls }} 次（风险 {{ risk_level }}）{% if approvers %}，{{ approvers | listed }}已同意{% endif %}"
