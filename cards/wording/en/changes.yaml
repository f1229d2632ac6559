change.instead: "{% if instead and instead.en %} You can {{ instead.en | listed('or') }} them instead.{% endif %}"
change.action: >-
  {% if op == 'insert' %}add {{ entity | entity_name }} records{% elif op == 'delete' %}delete {{ entity | entity_name }} records{%
  elif fields %}make that change to the {{ fields | map('field_name') | list | listed }} of {{ entity | entity_name }} records{%
  else %}change {{ entity | entity_name }} records{% endif %}
change.denied.role: >-
  You may not {{ words('change.action', op=op, entity=entity, fields=fields) }}.{% if who.en %} Ask someone who may:
  {{ who.en | listed('or') }}.{% endif %}{{ words('change.instead', instead=instead) }}
change.denied.unlisted: >-
  Nobody may {{ words('change.action', op=op, entity=entity, fields=fields) }} from
  chat.{{ words('change.instead', instead=instead) }}
change.denied.together: "{{ fields | map('field_name') | list | listed }} follow different rules. Please change them one at a time."
change.denied.no_key: "{{ entity | entity_name }} records have no single key, so they cannot be changed safely from chat."
change.denied.no_rollback: "{{ entity | entity_name }} records are in a table without transactions, so they cannot be changed safely from chat."
change.denied.unfiltered: >-
  I never {{ 'delete' if op == 'delete' else 'change' }} all {{ entity | entity_name }} records at once. Say which
  ones.{{ words('change.instead', instead=instead) }}
change.denied.no_rows: "None of the {{ entity | entity_name }} records that you can see matches, so there is nothing to change."
change.denied.too_many: "That selects more than {{ most }} {{ entity | entity_name }} records, the limit for one change. Add a condition."
change.denied.rows: >-
  {% if count == 1 %}That {{ entity | entity_name }} record{% else %}{{ outside }} of those {{ count }} {{ entity | entity_name }} records{% endif %}
  cannot be {{ 'deleted' if op == 'delete' else 'changed that way' }}. It is allowed only for: {{ rule | reading(entity) }}.{{ words('change.instead', instead=instead) }}
change.denied.in_use: >-
  {{ count }} {{ other | entity_name }} record{{ ' depends' if count == 1 else 's depend' }} on what would be deleted, so it has to stay.
change.value.required: "I still need the {{ fields | map('field_name') | list | listed }}."
change.value.type: "“{{ value }}” is not a valid {{ field | field_name }}."
change.value.code: "“{{ value }}” is not one of the choices for {{ field | field_name }}."
change.value.length: "The {{ field | field_name }} can hold at most {{ longest }} characters."
change.value.phone: "“{{ value }}” is not a valid phone number. Check its digits."
change.value.email: "“{{ value }}” is not a valid e-mail address."
change.value.fraction: "The {{ field | field_name }} must be between 0% and 100%."
change.value.size: "{{ value }} is out of range for the {{ field | field_name }}."
change.value.places: "The {{ field | field_name }} {% if places %}has at most {{ places }} decimal places{% else %}is a whole number{% endif %}, so it cannot be {{ value }}."
change.value.link: "The {{ field | field_name }} must be one of the {{ entity | entity_name }} records that you can see."
change.value.inactive: "Nothing can be given to {{ name }}. Please choose someone else."
change.note.own_rights: "This affects the asker's own permissions, so someone else must approve it."
change.note.already: "{% if of == 1 %}It already has{% else %}{{ count }} of the {{ of }} already {{ 'has' if count == 1 else 'have' }}{% endif %} that value."
change.note.duplicate: >-
  Possible duplicate: {{ count }} {{ entity | entity_name }} record{{ ' has' if count == 1 else 's have' }} the same
  {{ fields | map('field_name') | list | listed }}.

change.title: >-
  {{ {'insert': 'Restore' if undo else 'Add', 'update': 'Change back' if undo else 'Change', 'delete': 'Delete'}[op] }}
  {% if count > 1 %}{{ count }} {{ entity | entity_name }} records{% else %}{{ entity | entity_name }}{% if label %}: {{ label }}{% endif %}{% endif %}
change.title_alone: "{{ {'insert': 'New', 'update': 'Change to', 'delete': 'Deletion of'}[op] }} {{ entity | entity_name }}"
change.not_yet: "Preview: nothing has changed yet"
change.field: "Field"
change.before: "Before"
change.after: "After"
change.default: "{{ value }} (filled in)"
change.more_rows: "… and {{ count }} more"
change.selects: "Selected by"
change.own_rows: "Rows"
change.own_rows_only: "The asker's rows only"
change.approval: "Approval"
change.approvers: "{{ names | join(', then ') }}"
change.superior: "The asker's superior"
change.dependants: >-
  {% if of == 1 %}It{% else %}{{ changed_rows }} of them{% endif %} {{ 'has' if changed_rows == 1 else 'have' }} {{ rows }}
  {{ term or (entity | entity_name) }} record{{ 's' if rows != 1 }}{{
  {'kept': '', 'unlinked': ', which will lose that link', 'deleted': ', which will be deleted too'}[fate] }}.
change.relinks: "{{ rows }} {{ entity | entity_name }} record{{ 's' if rows != 1 }} will get {{ 'its' if rows == 1 else 'their' }} link back."
change.footer: "Risk {{ risk }} of 4 · A preview cannot show what database triggers add"

undo.nothing: "Only a change that has run can be undone. An assignment or an undo is corrected with a new instruction."
undo.no_longer_allowed: "You no longer have the permission that this change needed, so you cannot undo it."
undo.changed_since: "The {{ entity | entity_name }} records have changed since, so undoing would overwrite someone's work."
undo.out_of_reach: "The {{ entity | entity_name }} records are no longer among those that you can see, so you cannot undo it."
undo.cascaded: "{{ entity | entity_name }} records were deleted along with it, and cannot be restored."
undo.not_kept: "{{ entity | entity_name }} records hold values that I keep no copy of, so they cannot be restored."
