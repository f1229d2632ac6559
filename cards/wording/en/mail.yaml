deliver.unsent.domain: "Not mailed to {{ names | listed }}: mail may go only to {{ domains | listed }}. You can send it by chat."
deliver.unsent.word: "Not mailed to {{ names | listed }}: it holds “{{ word }}”, which may not go by mail. You can send it by chat."
deliver.unsent.cap: "Not mailed to {{ names | listed }}: you may send {{ most }} mail{{ 's' if most != 1 else '' }} an hour{% if mails > 1 %}, and this counts as {{ mails }}, one for every {{ each }} recipients{% endif %}.{% if most %} Try again in {{ minutes }} min, or send it by chat.{% endif %}"
deliver.unsent.crowd: "Not mailed: it has {{ count }} recipients, and you may mail {{ most }} an hour. You can send it by chat."
deliver.mailed: "By mail to {{ names | listed }}"
deliver.bounced.title: A mail was not delivered
deliver.bounced: "The mail server did not take “{{ title }}” for {{ name }}. Check the address, or send it by chat. Reference: {{ trace_id }}"
