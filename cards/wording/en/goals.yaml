goal.title: "Plan of {{ steps }} step{{ 's' if steps != 1 }}"
goal.by_model: A language model read this sentence. Check each step.
goal.sealed: "Only {{ name }} sees its steps."
goal.button.stop: Stop
goal.state.running: "Working{% if over is not none %}: {{ over }} of {{ steps }}{% endif %}"
goal.state.waiting: "{% if over is none %}Working{% else %}Waiting for a request: {{ over }} of {{ steps }}{% endif %}"
goal.state.stopping: Stopping
goal.state.done: Finished
goal.state.stopped: Stopped
goal.state.failed: Not finished

goal.step.number: "Step {{ number }}"
goal.step.label: "{{ number }}. {{ state }}"
goal.step.pending: Not run
goal.step.running: Running
goal.step.retrying: Retrying
goal.step.succeeded: Done
goal.step.failed: Failed
goal.step.skipped: Skipped
goal.step.what: >-
  {% if part %}{{ part }}: {% endif %}{{ said }}
  {%- if only_if or unless or sends %} (
  {%- if sends %}the result of {{ sends }}{{ ', ' if only_if or unless }}{% endif %}
  {%- if only_if %}if {{ only_if }} holds{% endif %}{% if unless %}unless {{ unless }} holds{% endif %}){% endif %}
goal.step.line: "{{ what }}{% if results %} → {{ results | join('; ') }}{% endif %}"
goal.part.read: Look up
goal.part.check: Check
goal.part.change: Change
goal.part.deliver: Send
goal.part.call: Call
goal.kind.read: "Look up{% if entity %} {{ entity | entity_name }} records{% endif %}"
goal.kind.change: "Change{% if entity %} {{ entity | entity_name }} records{% endif %}"
goal.kind.check: a figure
goal.kind.deliver: Send
goal.kind.call: Call a tool
goal.result.rows: "{{ rows }} row{{ 's' if rows != 1 }}"
goal.result.condition: "{% if rows is none %}{{ 'holds' if holds else 'does not hold' }}{% elif holds %}holds, {{ rows }} found{% else %}does not hold, none found{% endif %}"
goal.result.request: "{{ 'waiting for ' if is_waiting }}request {{ id }}"
goal.skipped.condition: not called for
goal.skipped.no_rows: no rows to act on
goal.sent: "sent to {{ names | listed }}"
goal.would_send: "would go to {{ names | listed }}"
goal.retry.crash: it was interrupted
goal.retry.source: the database did not answer
goal.retry.tool: the tool is not available just now
goal.nothing_shown: No step had anything to show.

goal.account.why: Why
goal.account.done: Done
goal.account.not_done: Not done
goal.account.next: Next
goal.account.steps: "{{ steps | join('; ') if steps else 'Nothing' }}"
goal.why.stopped: You stopped it.
goal.why.time: "It passed the time limit of {{ seconds }} seconds."
goal.why.source: The database did not answer, however often I tried.
goal.why.fault: "Something went wrong on my side. Trace id: {{ trace_id }}"
goal.why.left: Its asker can no longer be found.
goal.why.request: >-
  Request {{ id }} {{ {'cancelled': 'was cancelled', 'withdrawn': 'was withdrawn', 'rejected': 'was rejected',
  'expired': 'expired', 'partial': 'was carried out only in part', 'unknown': 'may or may not have run'}.get(state, 'did not run') }}.
goal.next.again: What is done stays done. If you still want the rest, ask for those steps alone.
goal.next.later: What is done stays done. Ask for the remaining steps again later, and tell whoever runs Fenfu if it happens again.
goal.next.refused: What is done stays done. Reword the step that failed, or ask someone who may do it, then ask for the remaining steps alone.
goal.next.request: "What is done stays done. Type “show {{ id }}” to see what came of the request before you ask for the remaining steps."
goal.notice.title: "{{ name }} wants you to know"
goal.notice.said: "This has been done: “{{ said | join(', then ') }}”"
goal.stop.over: That plan has ended.
goal.stop.none: You have no plan running in this chat.
goal.stop.asked: "Stopping {{ 'your plan' if plans == 1 else 'your %d plans' % plans }}"

goal.too_many_steps: "A plan may have {{ most }} steps at most. Please split it into several messages."
goal.too_many_rows: "A step can hand on {{ most }} records at most. Please narrow it."
goal.not_a_figure: That condition needs a single figure, and the step before it did not give one.
goal.call_denied: A step calls a tool that you may not use, so nothing has run.
goal.cannot_send_result: A tool's answer cannot be sent on to colleagues.
goal.ask.step: "I couldn't work out the step “{{ step }}”, so nothing has run. Could you put it another way?"
goal.ask.condition: "I couldn't work out the condition “{{ condition }}”, so nothing has run. Say which figure or which records to test, and against what."
goal.ask.consequence: "What should happen in the case “{{ condition }}”? Nothing has run. Please send the whole instruction again."
goal.ask.recipient: "Who is “{{ step }}” for? Name the colleagues. Nothing has run."
goal.ask.which_results: There are several results. Which should I send?

goal.narrowing: "Of “{{ steps | join(' → ') }}”, those where {{ test }}{{ ', or there is none' if or_never }}"
goal.ask.call: "The step “{{ step }}” is not complete. {{ words(asks.key, **asks['values']) }} Nothing has run; please send the whole instruction again with that in it."
goal.note.same_period: This step names no period, so it keeps that of the step before
