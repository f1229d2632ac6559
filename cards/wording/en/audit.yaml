audit.title: "Audit report, {{ day }}"
audit.intact: "The log is intact: {{ entries }} entries checked."
audit.damaged: The log fails its check. Run `fenfu audit verify`.
audit.checkpoint: "Keep this checkpoint. `fenfu audit verify --checkpoint` uses it to show that nothing has been cut off."
audit.risks: >-
  High-risk events since the last report: {{ count }}, among {{ entries }} entries.{{ " The file has them all." if in_file else "" }}
audit.heading.when: When
audit.heading.who: Who
audit.heading.what: What
audit.heading.trace: Trace id
audit.risk.change: >-
  {{ {"insert": "Added", "update": "Changed", "delete": "Deleted"}[op] }} {{ rows }} × {{ entity | entity_name }}, risk {{ risk_level }},
  {{ "approved by " ~ (approvers | listed) if approvers else "without approval" }}
audit.risk.unknown: "The outcome of change {{ request }} is unknown"
audit.risk.grant: "Let {{ to }} read {{ words('access.needs', needs=needs) }}"
audit.risk.l3: >-
  Used L3 fields of {{ entities | map("entity_name") | list | listed }}, rows: {{ rows }}{{ ", sent to " ~ recipient if recipient else "" }}
audit.risk.export: >-
  {{ "Sent " ~ recipient if recipient else "Exported" }} {{ rows }} rows of {{ entities | map("entity_name") | list | listed }}
audit.risk.refusals: "Was refused {{ count }} times"
audit.risk.strangers: "{{ count }} messages came from unknown people"
