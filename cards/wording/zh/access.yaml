access.offer: "{{ names | listed('or') }}可以授权。"
access.offer.l3: "使用它需要{{ names | listed('or') }}批准。"
access.needs: >-
  {% for need in needs %}{% if "." in need %}{{ need.split(".")[0] | entity_name }}的{{ need | field_name }}
  {%- else %}全部{{ need | entity_name }}{% endif %}{{ "" if loop.last else "、" }}{% endfor %}
access.title: "{{ name }}申请查看权限"
access.title.own: 你的权限申请
access.label.needs: 申请查看
access.label.sentence: 想要查询
access.button.ask: 申请权限
access.button.grant_once: 仅此一次
access.button.grant_timed: "授权{{ hours }}小时"
access.button.refuse_access: 拒绝
access.button.revoke_access: 收回
access.state.asked: "等待处理，{{ until }} 前有效"
access.state.once: "{{ name }}已授权，仅限这次查询"
access.state.timed: "{{ name }}已授权，到 {{ until }} 为止"
access.state.refused: "{{ name }}已拒绝"
access.state.revoked: "{{ name }}已收回"
access.over: 已过期。
access.typed.asked: "也可以回复：同意 {{ id }} / 同意 {{ id }} 限时 / 拒绝 {{ id }}"
access.typed.timed: "也可以回复：收回 {{ id }}"
access.sent: "已向{{ names | listed('or') }}申请权限"
access.sent.then: 获得授权后会直接给你结果，不用再问一遍。
access.already_asked: 你已经申请过了。
access.nobody: 没有人能授予这条指令所需的全部权限。授权只限于查看。
access.unknown: 没有这个权限申请。
access.not_yours: 这个申请不由你处理。
access.asker_left: "{{ name }}已经不能使用吩咐了。"
access.more_words: "因为有“{{ rest }}”，没有执行。请只回复指令和编号。"
