model.read: "A language model read this sentence{% if unknown %}, because my rules don't know {% for word in unknown %}“{{ word }}”{{ ', ' if not loop.last }}{% endfor %}{% endif %}. Please check the reading."
model.gloss: "The model read “{{ said }}” as “{{ read }}”."
model.asks: "{{ question }}\nA language model read your sentence and asks this."
model.also: "{% for said in notes %}{{ words(said.key, **said['values']) }}{{ '\n' if not loop.last }}{% endfor %}"
model.invalid: "A language model tried too, but its plan did not pass my checks, so nothing ran."
model.failed: >-
  {% if cause == 'busy' %}The language model is busy with other messages. Try again in a moment.
  {%- elif cause == 'cap' %}The language model has used up today's allowance.
  {%- elif cause in ('refused', 'empty', 'cut', 'too_long') %}The language model gave no usable reply.
  {%- else %}The language model is not available just now.{% endif %}
model.withheld: >-
  I can't show what the language model wrote: {% if why == 'blocked' %}it holds a blocked word.
  {%- elif why == 'flagged' %}the content check flagged it.{% else %}the content check is not available.{% endif %}
model.alert.title: "The language model is not working"
model.alert.key: "Its endpoint refuses the key. Check FENFU_LLM_KEY."
model.alert.balance: "Its account has no balance or quota left."
model.alert.cap: "Today's tokens are used up. FENFU_LLM_DAILY_TOKENS sets the cap."
model.alert.rejected: "Its endpoint refuses Fenfu's requests. `fenfu doctor` says why."
model.alert.rest: "Questions that the rules understand are answered as usual."
denied.code: "I don't run SQL, scripts or shell commands. Tell me in words what you want."

skill.which: "I'm not sure what you would like. Is it one of these?"
skill.not_sent: I do not send text that I have written, so nothing was sent. Please copy it. To send the data behind it, say the question and the recipient in one sentence.
skill.needs_model: "“{{ skill }}” needs a language model, and none is set up here. I can still answer from the database and send results to colleagues."
skill.needs.text: "Which text? Ask again with a colon and the text after it, or attach the document."
skill.needs.code: "Which code? Ask again with a colon and the code after it."
skill.needs.result: "There is no recent answer to work from. Ask the question first."
skill.needs.search: "Say what I should search for."
skill.no_search: "I can't search the web: no search service is set up here."
skill.search_down: "The search service is not available just now."
skill.nothing_found: "The search for “{{ query }}” found nothing."
skill.code_too_long: "That code is too long for the language model. Send a part of it."
skill.searched: "Searched for: {{ query }}"
skill.of_files: "From {{ files | listed }}."
skill.of_result: "From the answer to: {{ question }}"
skill.shortened: "The text is too long to be read whole. The model read {{ read }} key sentences of {{ of }}."
skill.struck: "[?] marks {{ 'a figure or link' if count == 1 else count ~ ' figures or links' }} that I removed, because the data does not hold {{ 'it' if count == 1 else 'them' }}."
skill.sources: "Sources"
skill.by_model: "Written by a language model{{ '; its figures were checked against what it was given' if checked }}. Nothing was sent or run."
skill.by_extract: "Key sentences copied from the text by word counts. No language model wrote this."
skill.by_search: "Passages as the search service gave them. No language model wrote this."

talk.identity: |-
  I am {{ name or 'Fenfu' }}, {{ organisation ~ "'s" if organisation else 'your company’s' }} data assistant: a program, not a person.
  {{ can or 'I answer from the company’s database, within your own rights' ~ (', and preview each change before it is confirmed or approved.' if changes else '.') }}
  {{ cannot or 'I can’t show what you may not see, and I never run SQL or scripts from a message.' }}
  {% if model %}Rules read what you write. What they can’t read, and any writing that you ask for, goes to the language model {{ model }} with your recent messages, without phone, ID or card numbers. {{ 'Rows of an answer go to it when you ask me to write about them.' if sends_rows else 'No rows of the database go to it.' }}{% else %}Rules read what you write. No language model is in use.{% endif %}{{ ' Web searches go to a search service.' if searches }}
  Your messages stay in an audit log for {{ keep_days }} days.{{ ' ' ~ privacy if privacy }}
