schedule.title: "{{ '提醒' if alert else '定时任务' }}"
schedule.name: "{{ '提醒' if alert else '定时任务' }} {{ number }}"
schedule.not_stored: 这是我的理解，还没有设置。
schedule.stored: "已设置。{% if asks %}每次都按你当时的权限查询。{% endif %}"
schedule.footer: "可以说「我的定时任务」，或「暂停定时任务 {{ number }}」「恢复…」「删除…」。"
schedule.label.when: 频率
schedule.label.next: 下次
schedule.label.what: 内容
schedule.label.only: 触发
schedule.label.to: 发到
schedule.content: "{{ title }}{% if chart %}，带{{ {'pie': '饼图', 'bar': '柱状图', 'line': '折线图'}[chart] }}{% endif %}{% if export %}，附 .{{ export }} 文件{% endif %}"
schedule.weekdays: 周一 周二 周三 周四 周五 周六 周日
schedule.moment: "{{ day }} {{ weekday }} {{ time }}"
schedule.every.look: "每 {{ minutes }} 分钟检查一次"
schedule.every.once: 仅一次
schedule.every.hours: "每{% if hours > 1 %} {{ hours }} {% endif %}小时"
schedule.every.day: "每天 {{ times }}"
schedule.every.working_day: "每个工作日 {{ times }}{% if holidays %}（按法定节假日和调休）{% endif %}"
schedule.every.week: "每{{ days | join('、') }} {{ times }}"
schedule.every.month: "每月 {{ days | join('、') }} 日 {{ times }}{% if late %}（没有这一天的月份在最后一天）{% endif %}"
schedule.every.month_end: "每月最后一天 {{ times }}"
schedule.every.first_working_day: "每月第一个工作日 {{ times }}"
schedule.every.last_working_day: "每月最后一个工作日 {{ times }}"
schedule.assumed.day: 没有说哪一天，按第一天。
schedule.assumed.time: 没有说几点，按默认时间。
schedule.assumed.half_of_day: 没有说上午还是下午，按上班时间理解。
schedule.periods_move: 时间范围每次运行时重新计算。
schedule.already: "{% if figure %}{% if met %}现在已经过线。{% endif %}以后每过线一次，提醒一次。{% else %}{% if met %}现在已经符合的不再提醒。{% endif %}每条记录只提醒一次。{% endif %}"
schedule.if.rows: 有符合条件的记录
schedule.if.new_rows: 出现新的符合条件的记录
schedule.if.figure: "{{ name }} {{ op | replace('>=', '≥') | replace('<=', '≤') }} {{ limit }}"
schedule.to.here: 这个会话
schedule.to.me: 你（私聊）
schedule.to.chat: "{{ name }}"
schedule.to.mail: "{{ name }}（邮件）"
schedule.room.held: 这个群没有被授权查看这些数据，每次都要你点一下才会显示。可以选一次「总是显示」，或请管理员给这个群授权。
schedule.room.private: 这些数据不能在这个会话里显示，每次会私下发给你。
schedule.details_aside: 完整的理解已单独发给你。
schedule.button.pause: 暂停
schedule.button.resume: 恢复
schedule.button.delete: 删除
schedule.next: "下次：{{ at }}"
schedule.on: 正在关注
schedule.paused: "已暂停{% if why %}：{{ why }}{% endif %}"
schedule.deleted: 已删除
schedule.list: 你的定时任务和提醒
schedule.list_aside: "{{ name }}，清单已私下发给你。"
schedule.none: 你还没有定时任务或提醒
schedule.how: 在任何问题前加上时间就行，比如「每周五下午5点把……发给我」；也可以说「……时提醒我」。
schedule.which: "是哪一个？请带上编号，比如「暂停定时任务 {{ number }}」。"
schedule.unknown: 你的定时任务里没有这一个。说「我的定时任务」可以查看。
schedule.gone: 这个定时任务已结束或已删除。
schedule.not_yours: "只有{{ name }}可以修改这个定时任务。"
schedule.limit: "每人最多 {{ most }} 个定时任务和提醒，这一个没有设置。{% if most %}请说「我的定时任务」，先删掉一个。{% endif %}"
schedule.same: "已经有一个相同的了，编号是 {{ number }}。"
schedule.run: "{{ owner }}的{{ name }}：{{ when }}"
schedule.fired: "提醒：{{ title }}"
schedule.late: "{% if at %}本应在 {{ at }} 发出，现在补发。{% endif %}{% if skipped %}更早错过的 {{ skipped }} 次不再补发。{% endif %}"
schedule.failed: "{{ name }} 没有运行"
schedule.why.source: 连不上公司的数据库。
schedule.why.fault: 我这边出了问题。
schedule.why.failures: "连续 {{ count }} 次没有成功"
schedule.why.left: 设置它的人已离职
schedule.why.by: "由{{ name }}操作"
schedule.reads_otherwise: 目录或数据有变化，这句话的含义和设置时不一样了。请删除后重新设置。
schedule.no_changes: 定时任务和提醒只能查询。没有人确认时，我不会修改数据，也不会调用工具。
schedule.not_a_question: "我只能定时回答关于公司数据的问题，「{{ said }}」我答不了。"
schedule.reminder.title: "{{ name }}的提醒"
schedule.reminder.what: "原话「{{ text }}」"
schedule.reminder.only_words: 到时只转达这句话。如果要的是数据，请说「把……发给我」。
schedule.remind_whom: 要提醒谁？请说「提醒我」「提醒大家」，或者同事的名字。
schedule.cadence: "还不能按「{{ said }}」重复。可以是每天、每个工作日、每周、每月、每月底，或每 1 到 168 小时。"
schedule.no_such_day: "「{{ said }}」不是一个月里的日期。"
schedule.passed: "「{{ said }}」已经过去了。"
schedule.never: 按目录里的工作日设置，这个时间不会到来。
schedule.what: 要发送或关注什么？请把问题写在同一句话里，或者先问一次。
schedule.what_time: "「{{ said }}」是几点？请带上时间再说一次，比如下午6点。"
schedule.which_night: "「{{ said }}」已经是第二天了。请说 23:59，或者直接说第二天的几点，比如 00:00。"
schedule.what_limit: "「{{ said }}」是一个数。请带上界限再说一次，比如「超过50万」。"
schedule.too_many_rows: "符合条件的记录超过 {{ most }} 条，太多了，没法逐条关注。请缩小范围，比如只看本月。"
schedule.how_to_stop: 要停掉定时任务，请说「我的定时任务」，再暂停或删除。
schedule.other_chat: "定时任务只能发到设置它的那个会话。请到「{{ said }}」里说，并用「发到这个群」。"
