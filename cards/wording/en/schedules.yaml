schedule.title: "{{ 'Alert' if alert else 'Schedule' }}"
schedule.name: "{{ 'Alert' if alert else 'Schedule' }} {{ number }}"
schedule.not_stored: This is how I read it. Nothing has been set up.
schedule.stored: "Set up.{% if asks %} Each run uses your permissions of that moment.{% endif %}"
schedule.footer: "Say “my schedules”, or “pause schedule {{ number }}”, “resume…” or “delete…”."
schedule.label.when: When
schedule.label.next: Next run
schedule.label.what: What
schedule.label.only: Only when
schedule.label.to: To
schedule.content: "{{ title }}{% if chart %}, with a {{ chart }} chart{% endif %}{% if export %}, with a .{{ export }} file{% endif %}"
schedule.weekdays: Monday Tuesday Wednesday Thursday Friday Saturday Sunday
schedule.moment: "{{ weekday }} {{ day }} {{ time }}"
schedule.every.look: "checked every {{ minutes }} min"
schedule.every.once: once
schedule.every.hours: "every {% if hours > 1 %}{{ hours }} hours{% else %}hour{% endif %}"
schedule.every.day: "every day at {{ times }}"
schedule.every.working_day: "every working day at {{ times }}{% if holidays %} (by the public holidays of {{ holidays }}){% endif %}"
schedule.every.week: "every {{ days | listed }} at {{ times }}"
schedule.every.month: "on day {{ days | listed }} of every month at {{ times }}{% if late %} (the last day of a shorter month){% endif %}"
schedule.every.month_end: "on the last day of every month at {{ times }}"
schedule.every.first_working_day: "on the first working day of every month at {{ times }}"
schedule.every.last_working_day: "on the last working day of every month at {{ times }}"
schedule.assumed.day: You named no day, so I took the first.
schedule.assumed.time: You named no time, so I took the usual one.
schedule.assumed.half_of_day: You did not say am or pm, so I went by office hours.
schedule.periods_move: The period is worked out afresh at each run.
schedule.already: "{% if figure %}{% if met %}It is past that line already. {% endif %}I will tell you once each time it crosses.{% else %}{% if met %}Rows that meet it already are left out. {% endif %}I will tell you of each row once.{% endif %}"
schedule.if.rows: there are any rows
schedule.if.new_rows: a row newly meets the condition
schedule.if.figure: "{{ name }} {{ op | replace('>=', '≥') | replace('<=', '≤') }} {{ limit }}"
schedule.to.here: this chat
schedule.to.me: you (privately)
schedule.to.chat: "{{ name }}"
schedule.to.mail: "{{ name }} by mail"
schedule.room.held: This group is not cleared for this data, so each run will wait for you to press Show. Choose “always” once, or ask an admin to clear the group.
schedule.room.private: This data may not be shown in this chat, so each run will come to you privately.
schedule.details_aside: I have sent you the full reading.
schedule.button.pause: Pause
schedule.button.resume: Resume
schedule.button.delete: Delete
schedule.next: "Next run: {{ at }}"
schedule.on: Watching
schedule.paused: "Paused{% if why %}: {{ why }}{% endif %}"
schedule.deleted: Deleted
schedule.list: Your schedules and alerts
schedule.list_aside: "{{ name }}, I have sent you your list privately."
schedule.none: You have no schedules or alerts
schedule.how: Put a time before any question, such as “every Friday at 5pm send me …”, or start with “tell me when …”.
schedule.which: "Which one? Say its number, as in “pause schedule {{ number }}”."
schedule.unknown: I can't find that among your schedules. Say “my schedules” to see them.
schedule.gone: That schedule has ended or has been deleted.
schedule.not_yours: "Only {{ name }} can change this schedule."
schedule.limit: "You may have {{ most }} schedules and alerts, so this one was not set up.{% if most %} Say “my schedules” and delete one first.{% endif %}"
schedule.same: "You have this one already, as number {{ number }}."
schedule.run: "{{ name }} of {{ owner }}: {{ when }}"
schedule.fired: "Alert: {{ title }}"
schedule.late: "{% if at %}This was due on {{ at }} and is late. {% endif %}{% if skipped %}Earlier runs that were missed and will not be sent: {{ skipped }}.{% endif %}"
schedule.failed: "{{ name }} did not run"
schedule.why.source: The company's database could not be reached.
schedule.why.fault: Something went wrong on my side.
schedule.why.failures: "it failed {{ count }} times in a row"
schedule.why.left: its owner has left
schedule.why.by: "by {{ name }}"
schedule.reads_otherwise: Its sentence no longer reads as it did, since the catalog or the data has changed. Delete it and set it up again.
schedule.no_changes: A schedule or an alert can only ask. I never change data or call a tool with nobody there to confirm it.
schedule.not_a_question: "I can schedule a question about the company's data, and “{{ said }}” is not one that I can answer."
schedule.reminder.title: "A reminder from {{ name }}"
schedule.reminder.what: "The words “{{ text }}”"
schedule.reminder.only_words: I will only repeat these words. For data, say “send me” instead of “remind me”.
schedule.remind_whom: Whom should I remind? Say “remind me”, “remind everyone” or a colleague's name.
schedule.cadence: "I can't repeat it “{{ said }}”. I can do every day, working day, week, month or month end, or every 1 to 168 hours."
schedule.no_such_day: "“{{ said }}” is not a day of the month."
schedule.passed: "“{{ said }}” has passed already."
schedule.never: That time never comes, by the working days in the catalog.
schedule.what: What should I send or watch? Put the question in the same sentence, or ask it first.
schedule.what_time: "At what time, “{{ said }}”? Please say it again with the hour, such as 6pm."
schedule.which_night: "“{{ said }}” is already the next day. Please say 23:59, or name the next day and a time such as 00:00."
schedule.what_limit: "“{{ said }}” is a figure. Please say it again with the line that it must cross, such as “goes over 500,000”."
schedule.too_many_rows: "More than {{ most }} rows meet this condition, which is too many to watch. Please narrow it, say to this month."
schedule.how_to_stop: To stop a schedule, say “my schedules”, then pause or delete it.
schedule.other_chat: "I can post only to the chat in which a schedule is set up. Say it in “{{ said }}”, with “to this group”."
