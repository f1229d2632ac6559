# Short commands, as patterns that must match the whole message. Those about a request are in core/approvals/typed.yaml.
sign_in:
  - (登录|登录链接|控制台|打开控制台)[.!。]?
  - (sign[ -]?in|log[ -]?in|console|open (the )?console)[.!。]?
my_settings:
  - 我的(设置|設置|偏好)[.。?]?
  - my (settings|preferences)[.?]?
stop_showing:
  - 不再自[动動][显顯]示[.。]?
  - stop (showing|sharing) here\.?
# Only a first sieve: it must let through each `schedule_noun` of core/schedules/words.yaml.
about_schedules:
  - .*(定[时時]|提醒|[订訂][阅閱]|[预預]警|schedule|alert|reminder|subscription).*

# Plain words around the id of a request for access. Those that approve or reject a change work there too.
grant: [授权, 授權, grant]
revoke: [收回, revoke]
timed: [限时, 限時, timed]
