desk.stranger.title: I don't know you yet
desk.stranger.how: >-
  Ask whoever runs Fenfu to add you to its people{% if platform == "slack" %}, with the e-mail address of your Slack
  profile{% else %}, with the login {{ user }}{% endif %}. Until then I can't show you anything.
desk.stranger.click: I don't know you yet, so nothing happened. Ask whoever runs Fenfu to add you.
desk.expired: This button has expired. Please ask again.
desk.not_yours: Only {{ name }}, who asked, can use this button.
desk.rights_changed: Your permissions have changed since this answer. Please ask again.
desk.failed.title: That didn't work
desk.failed.unknown: Something went wrong on my side. Please try again.
desk.failed.source: I couldn't read the company's database. Please try again in a moment.
desk.failed.undelivered: I had a reply, but this chat would not take it.
desk.failed.trace: "If it keeps happening, give whoever runs Fenfu this trace id: {{ trace_id }}"
desk.failed.click: "Something went wrong on my side. Please try again. Trace id: {{ trace_id }}"

room.private.title: Sent privately
room.private.sensitive: The reply uses sensitive fields, so I am sending it to {{ name }} alone. If it doesn't arrive, write to me one-to-one.
room.private.private_only: This group gets no data, so I am sending the reply to {{ name }} alone. If it doesn't arrive, write to me one-to-one.
room.private.outsiders: People from outside the company are here, so I am sending the reply to {{ name }} alone. If it doesn't arrive, write to me one-to-one.
room.held.title: Show it here?
room.held.why: The reply to {{ name }} holds data that others in this group may not be allowed to see.
room.button.show: Show here
room.button.show_always: Always show
room.button.show_me: Send to me
room.button.share: Share
room.button.share_always: Always share here
room.shown: Shown in the group
room.shown_always: Shown, as your answers here will be until you say “stop showing here”
room.stopped_showing: I will ask before showing your answers here
room.sent_to_you: I am sending it to you privately.
room.cannot_show: This can't be shown in this chat.
room.shown_by: "Shown by {{ name }}, who asked: {{ text }}"

desk.said_already: You have chosen that already.
desk.exported: "Export: {{ rows }} rows"
desk.settings.title: Your settings
desk.settings.saved: "Saved: {{ setting }}. Say “my settings” to change it again."

deliver.beyond_rights: "{{ names | listed }} may not see all of this, so nothing was sent. Totals without sensitive fields can go to any colleague."
deliver.gone: "{{ logins | listed }} can no longer be reached, so nothing was sent."
deliver.no_mail: "Mail is not set up, so it goes to {{ names | listed }} by chat"
deliver.no_address: "I have no e-mail address for {{ names | listed }}, so it goes by chat"
deliver.from: From {{ name }}
deliver.footer: "Sent through Fenfu by {{ name }}.{% if restricted %} It covers the records that {{ name }} may see.{% endif %}"
