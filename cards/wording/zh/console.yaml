link.title: 你的登录链接
link.about: "用它以你的身份打开{{ '控制台和聊天页' if has_seat else '聊天页' }}。{{ minutes }} 分钟内有效，只能用一次，请勿转发。"
link.not_here: 谁打开登录链接，谁就是你，所以请私聊我来要。
link.no_address: 还没有可登录的页面。请运维人员设置 FENFU_PUBLIC_URL，并保持聊天页开启。
