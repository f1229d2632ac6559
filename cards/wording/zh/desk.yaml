desk.stranger.title: 我还不认识你
desk.stranger.how: >-
  请让吩咐的管理员把你加入人员名单{% if platform == "slack" %}，邮箱要与你的 Slack 资料一致{% else %}，登录名为 {{ user }}{% endif %}。在此之前我不能给你看任何数据。
desk.stranger.click: 我还不认识你，所以没有执行。请让吩咐的管理员把你加入人员名单。
desk.expired: 这个按钮已过期，请重新提问。
desk.not_yours: 只有提问的{{ name }}可以用这个按钮。
desk.rights_changed: 你的权限在这次回答之后有变动，请重新提问。
desk.failed.title: 没有办成
desk.failed.unknown: 我这边出了问题，请再试一次。
desk.failed.source: 暂时读不到公司的数据库，请稍后再试。
desk.failed.undelivered: 回复已经准备好，但没能发到这个会话。
desk.failed.trace: 如果一直这样，请把追踪号告诉管理员：{{ trace_id }}
desk.failed.click: 我这边出了问题，请再试一次。追踪号：{{ trace_id }}

room.private.title: 已改为私聊发送
room.private.sensitive: 回复涉及敏感字段，只发给{{ name }}本人。如果没收到，请单独给我发条消息。
room.private.private_only: 本群不显示数据，回复只发给{{ name }}本人。如果没收到，请单独给我发条消息。
room.private.outsiders: 这里有公司以外的人，回复只发给{{ name }}本人。如果没收到，请单独给我发条消息。
room.held.title: 要显示在群里吗？
room.held.why: 给{{ name }}的回复里，有些数据群里其他人可能无权查看。
room.button.show: 显示在群里
room.button.show_always: 总是显示
room.button.show_me: 私发给我
room.button.share: 分享到频道
room.button.share_always: 在这里总是分享
room.shown: 已显示在群里
room.shown_always: 已显示，以后都直接显示；说“不再自动显示”可取消
room.stopped_showing: 以后在本群显示你的回答前，我会先问你
room.sent_to_you: 正在私聊发给你。
room.cannot_show: 这些内容不能显示在这个会话里。
room.shown_by: 由{{ name }}显示，问题是：{{ text }}

desk.said_already: 你已经选过这一项了。
desk.exported: 已导出 {{ rows }} 行
desk.settings.title: 你的设置
desk.settings.saved: 已保存：{{ setting }}。说“我的设置”可以再改。

deliver.beyond_rights: "{{ names | listed }}无权查看其中的部分内容，所以没有发送。不含敏感字段的汇总可以发给任何同事。"
deliver.gone: "{{ logins | listed }}已不在人员名单里，所以没有发送。"
deliver.no_mail: 还没有配置邮件，改用聊天消息发给{{ names | listed }}
deliver.no_address: 没有{{ names | listed }}的邮箱，改用聊天消息发送
deliver.from: 来自{{ name }}
deliver.footer: "由{{ name }}通过吩咐发送。{% if restricted %}统计范围是{{ name }}有权查看的记录。{% endif %}"
