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
