tool.title: >-
  {{ action }}{% if count and count > 1 %}: {{ count }} {{ entity | entity_name }} records{% elif label %}: {{ label }}{% endif %}
tool.not_yet: "Preview: nothing has been sent yet"
tool.goes_to: "Goes to"
tool.footer: "Risk {{ risk }} of 4 · What is sent cannot be undone from here"
tool.once: "A record that has been sent before is left out."
tool.day: "{{ ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'][weekday] }} {{ day }}{% if time %} {{ time }}{% endif %}"
tool.length: "{% if hours %}{{ hours }} h{% endif %}{{ ' ' if hours and minutes }}{% if minutes %}{{ minutes }} min{% endif %}"
tool.of_link: "{{ link }}'s {{ field }}"
tool.answer: "Answer"
tool.source: "Answered by {{ tool }}"
tool.nothing_found: "Nothing was found."
tool.note.half_of_day: "I read “{{ word }}” as {{ time }}."
tool.note.today: "No day was given, so I took today."

tool.ask.missing: >-
  {{ action.en | capital }}: I still need the {{ parameter.en }}{{ {
  'datetime': ', as in “tomorrow 3pm”', 'date': ', as in “next Tuesday”', 'duration': ', as in “30 minutes”',
  'integer': ', as a number', 'number': ', as a number'}.get(type, '') }}.
tool.ask.clock: "What time on {{ day }}?"
tool.ask.day: "{{ time }} on which day?"
tool.ask.past: "{{ when }} has passed. What should the {{ parameter.en }} be?"
tool.ask.unread: "{{ action.en | capital }}: I did not follow “{{ word }}”. It takes {% if takes %}{{ takes | map(attribute='en') | list | listed }}; put free text in quotes{% else %}nothing more{% endif %}."
tool.ask.which_parameter: "Is “{{ word }}” the {{ parameters | map(attribute='en') | list | listed('or') }}?"
tool.ask.twice: "I found more than one {{ parameter.en }}: {{ said | listed }}. Which should it be?"
tool.ask.which_person: "“{{ word }}” could be more than one person. Who?"
tool.ask.backwards: "“{{ word }}” does not end after it starts. Please say the times again."
tool.ask.rows: "{{ action.en | capital }}: which {{ entity | entity_name }} records? Name them, or give a period or a condition."
tool.dropped: "All right, I have dropped it. Nothing was sent."

tool.denied.unlisted: "There is no such action, or there no longer is."
tool.denied.role: "“{{ action.en | capital }}” is not open to you.{% if roles %} Ask someone who may: {{ roles | map(attribute='en') | list | listed('or') }}.{% endif %}"
tool.denied.stray: "This action takes nothing called “{{ name }}”."
tool.denied.missing: "This action needs the {{ parameter.en }}."
tool.denied.value: "“{{ value }}” is not a valid {{ parameter.en }}."
tool.denied.record: "That is not one of the {{ entity | entity_name }} records that you can see."
tool.denied.masked: "This would send the {{ field | field_name }}, which you see only masked."
tool.denied.which_rows: "This action takes {% if entity %}a plain list of {{ entity | entity_name }} records{% else %}no list of records{% endif %}."
tool.denied.no_rows: "None of the {{ entity | entity_name }} records that you can see matches, so there is nothing to send."
tool.denied.too_many: "That selects more than {{ most }} {{ entity | entity_name }} records, the limit for one request. Add a condition."
tool.denied.template: "Nothing was sent: {% if label %}for {{ label }}, {% endif %}the template {{ template }} failed. A value may be empty; an admin can mend the template."
tool.denied.schema: >-
  Nothing was sent: {% if label %}for {{ label }}, {% endif %}the {{ what.en }}
  {% if rule in ('required', 'minItems', 'minLength') and bound in (none, 1) %}is empty, and the tool needs it{%
  elif rule == 'maximum' %}can be at most {{ bound }}{% elif rule == 'minimum' %}must be at least {{ bound }}{%
  elif rule == 'maxLength' %}can have at most {{ bound }} characters{% elif rule == 'maxItems' %}can be at most {{ bound }} in number{%
  elif rule == 'enum' %}must be {{ bound | map('string') | list | listed('or') }}{%
  else %}is not in a form that the tool takes ({{ rule }}{% if bound is not none %}: {{ bound }}{% endif %}){% endif %}.

tool.cause: >-
  {{ {'unreachable': 'it could not be reached', 'timeout': 'it did not answer in time', 'broken': 'the connection broke',
  'interrupted': 'I was interrupted while sending', '401': 'it does not accept the credentials'}.get(cause or 'interrupted')
  or ('HTTP ' ~ cause ~ (', a redirect, which I do not follow' if cause.startswith('3') else '')) }}
tool.failed: "{{ tool.en | capital }} gave no result ({{ words('tool.cause', cause=cause) }}).{% if said %} It said: “{{ said }}”{% endif %}"
tool.too_large: "The answer from {{ tool.en }} is larger than 2 MB. Please ask for less."
tool.misshapen: "The answer from {{ tool.en }} does not have the fields that the catalog expects. An admin can check the action's `shows`."
tool.no_address: "{{ tool.en | capital }} is not connected yet. An admin can add its address to FENFU_TOOLS."
tool.will_answer: "{{ tool.en | capital }} is not taking requests just now. I will keep trying for {{ minutes }} minutes and answer here."
tool.gave_up: "{{ tool.en | capital }} stayed unavailable, so I have stopped trying. Please ask again later."
tool.out_of_reach: "The asker can no longer see these records."
tool.not_sent: "What request {{ id }} added was not sent to {{ tool }}"

tool.tally: >-
  Sent: {{ done }}{% if already %} · Sent before: {{ already }}{% endif %}{% if failed %} · Refused: {{ failed }}{% endif %}{%
  if unknown %} · Unknown: {{ unknown }}{% endif %}{% if unsent %} · Not sent: {{ unsent }}{% endif %}
tool.what_happened: "What happened"
tool.mishap.failed: "Refused{% if said %}: “{{ said }}”{% endif %}{% if not (said and cause.startswith('2')) %} ({{ words('tool.cause', cause=cause) }}){% endif %}"
tool.mishap.unknown: "It may or may not have arrived ({{ words('tool.cause', cause=cause) }})"
tool.check_there: "Please look in {{ tool }} before sending again what is unknown."
tool.send_the_rest: "{% if is_once %}Ask again to send the rest.{% else %}To send the rest, name just those: asking for all of them again would send the others twice.{% endif %}"

tool.health.down: "{{ tool | capital }} is down"
tool.health.down_means: >-
  The last call failed: {{ words('tool.cause', cause=cause) }}. Its work waits in the queue and goes on by itself.
  Its address and credentials are under “{{ key }}” in FENFU_TOOLS.
tool.health.up: "{{ tool | capital }} is back"
tool.health.up_means: "The work that was waiting for it goes on."

request.state.waiting: "{{ tool | capital }} is not taking requests; this waits and goes on by itself"
request.state.partial: "Done in part"
request.stands.waiting: "it is decided, and waits for the other system"
request.stands.partial: "it has ended, done in part"
audit.risk.call: "Called {{ action }} {{ calls }} time{{ 's' if calls != 1 }} (risk {{ risk_level }}){% if approvers %}, approved by {{ approvers | listed }}{% endif %}"
