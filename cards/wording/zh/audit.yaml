audit.title: "审计日报 {{ day }}"
audit.intact: "日志完整，已校验 {{ entries }} 条。"
audit.damaged: 日志校验未通过，请运行 `fenfu audit verify`。
audit.checkpoint: "请保存这个校验点。`fenfu audit verify --checkpoint` 用它确认日志末尾没有被截掉。"
audit.risks: >-
  上次报告以来共 {{ entries }} 条日志，高风险事件 {{ count }} 个。{{ "完整清单见附件。" if in_file else "" }}
audit.heading.when: 时间
audit.heading.who: 人员
audit.heading.what: 事件
audit.heading.trace: 追踪号
audit.risk.change: >-
  {{ {"insert": "新增", "update": "修改", "delete": "删除"}[op] }}{{ entity | entity_name }} {{ rows }} 条，风险 {{ risk_level }} 级，
  {{- "由 " ~ (approvers | listed) ~ " 批准" if approvers else "未经审批" }}
audit.risk.unknown: "变更 {{ request }} 的结果未知"
audit.risk.grant: "授权 {{ to }} 查看{{ words('access.needs', needs=needs) }}"
audit.risk.l3: >-
  查询{{ entities | map("entity_name") | list | listed }}时使用了 L3 字段，{{ rows }} 行{{ "，发给了 " ~ recipient if recipient else "" }}
audit.risk.export: >-
  {{ "向 " ~ recipient ~ " 发送" if recipient else "导出" }}{{ entities | map("entity_name") | list | listed }} {{ rows }} 行
audit.risk.refusals: "被拒绝 {{ count }} 次"
audit.risk.strangers: "{{ count }} 条消息来自无法识别的人"
