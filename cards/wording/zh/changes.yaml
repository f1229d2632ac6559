change.instead: "{% if instead and instead.zh %}可以改为{{ instead.zh | listed('or') }}。{% endif %}"
change.action: >-
  {% if op == 'insert' %}新增{{ entity | entity_name }}{% elif op == 'delete' %}删除{{ entity | entity_name }}{%
  elif fields %}这样修改{{ entity | entity_name }}的「{{ fields | map('field_name') | list | listed }}」{%
  else %}修改{{ entity | entity_name }}{% endif %}
change.denied.role: >-
  你没有{{ words('change.action', op=op, entity=entity, fields=fields) }}的权限。{% if who.zh %}可以请{{
  who.zh | listed('or') }}来办。{% endif %}{{ words('change.instead', instead=instead) }}
change.denied.unlisted: >-
  任何人都不能在聊天里{{ words('change.action', op=op, entity=entity, fields=fields) }}。{{
  words('change.instead', instead=instead) }}
change.denied.together: "「{{ fields | map('field_name') | list | listed }}」适用不同的规则，请分开修改。"
change.denied.no_key: "{{ entity | entity_name }}没有单一主键，不能在聊天里安全地修改。"
change.denied.no_rollback: "{{ entity | entity_name }}所在的表不支持事务，不能在聊天里安全地修改。"
change.denied.unfiltered: >-
  我不会一次{{ '删除' if op == 'delete' else '修改' }}全部{{ entity | entity_name }}，请说明是哪些。{{
  words('change.instead', instead=instead) }}
change.denied.no_rows: "你能看到的{{ entity | entity_name }}里没有符合条件的，所以没有可改的内容。"
change.denied.too_many: "选中的{{ entity | entity_name }}超过了一次 {{ most }} 条的上限，请再加一个条件。"
change.denied.rows: >-
  {% if count == 1 %}这条{{ entity | entity_name }}{% else %}这 {{ count }} 条{{ entity | entity_name }}里有 {{ outside }} 条{% endif
  %}不能{{ '删除' if op == 'delete' else '这样修改' }}。只允许：{{ rule | reading(entity) }}。{{ words('change.instead', instead=instead) }}
change.denied.in_use: "还有 {{ count }} 条{{ other | entity_name }}关联着要删除的{{ entity | entity_name }}，所以不能删除。"
change.value.required: "还缺少「{{ fields | map('field_name') | list | listed }}」。"
change.value.type: "「{{ value }}」不是有效的{{ field | field_name }}。"
change.value.code: "「{{ value }}」不是{{ field | field_name }}的可选值。"
change.value.length: "「{{ field | field_name }}」最多 {{ longest }} 个字。"
change.value.phone: "「{{ value }}」不是有效的电话号码，请检查位数。"
change.value.email: "「{{ value }}」不是有效的邮箱地址。"
change.value.fraction: "「{{ field | field_name }}」必须在 0% 到 100% 之间。"
change.value.size: "{{ value }} 超出了「{{ field | field_name }}」的范围。"
change.value.places: "「{{ field | field_name }}」{% if places %}最多 {{ places }} 位小数{% else %}必须是整数{% endif %}，不能是 {{ value }}。"
change.value.link: "「{{ field | field_name }}」必须是你能看到的{{ entity | entity_name }}。"
change.value.inactive: "不能交给{{ name }}，请换一个人。"
change.note.own_rights: "这会影响发起人自己的权限，所以必须由别人审批。"
change.note.already: "{% if of == 1 %}现在已经是这个值了。{% else %}{{ of }} 条里有 {{ count }} 条已经是这个值了。{% endif %}"
change.note.duplicate: "可能重复：已有 {{ count }} 条{{ entity | entity_name }}的{{ fields | map('field_name') | list | listed }}与此相同。"

change.title: >-
  {{ {'insert': '恢复' if undo else '新增', 'update': '改回' if undo else '修改', 'delete': '删除'}[op] }}{%
  if count > 1 %} {{ count }} 条{% endif %}{{ entity | entity_name }}{% if count <= 1 and label %}：{{ label }}{% endif %}
change.title_alone: "{{ {'insert': '新增', 'update': '修改', 'delete': '删除'}[op] }}{{ entity | entity_name }}"
change.not_yet: "预览：数据还没有改动"
change.field: "字段"
change.before: "修改前"
change.after: "修改后"
change.default: "{{ value }}（自动填写）"
change.more_rows: "……另有 {{ count }} 条"
change.selects: "条件"
change.own_rows: "范围"
change.own_rows_only: "仅发起人可见的数据"
change.approval: "审批"
change.approvers: "{{ names | join('，然后是') }}"
change.superior: "发起人的上级"
change.dependants: >-
  {% if of == 1 %}它{% else %}其中 {{ changed_rows }} 条{% endif %}有{{ term or (entity | entity_name) }}（共 {{ rows }} 条）{{
  {'kept': '', 'unlinked': '，将失去关联', 'deleted': '，将被一并删除'}[fate] }}。
change.relinks: "{{ rows }} 条{{ entity | entity_name }}将恢复关联。"
change.footer: "风险 {{ risk }}/4 · 预览不含数据库触发器的改动"

undo.nothing: "只有已经执行的修改才能撤销。分配和撤销本身请用新的指令更正。"
undo.no_longer_allowed: "你已经没有这项修改所需的权限，不能撤销。"
undo.changed_since: "这些{{ entity | entity_name }}后来又被改过，撤销会覆盖别人的改动。"
undo.out_of_reach: "这些{{ entity | entity_name }}已经不在你能看到的范围内，不能撤销。"
undo.cascaded: "当时一并删除了{{ entity | entity_name }}，它们无法恢复。"
undo.not_kept: "{{ entity | entity_name }}里有我没有留存的内容，无法恢复。"
