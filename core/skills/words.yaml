# Left out of a skill's examples before they are compared with a request.
slight: a, an, the, this, that, these, please, me, for, to, of, 一下, 一, 个, 封, 的, 了, 帮我, 请, 这, 这个, 这段
# What may stand before the point of a request, or of a search query.
opening: >-
  a, an, the, please, can you, could you, would you, help me, i want to, i need to, now, me, for, on, about, into, some, do,
  请你, 请, 帮我, 帮忙, 麻烦, 给我, 我想, 我要, 能不能, 再, 更, 一下, 下, 索, 查, 关于, 的
# A sentence is about the bot itself if it has a word of each of the first two lists, and none outside all three.
the_bot: 你, 您, you, your, yourself
its_nature: >-
  谁, 叫什么, 叫啥, 名字, 机器人, 真人, 人类, 人工智能, ai, 大模型, 模型, gpt, chatgpt, deepseek, 隐私, 自我介绍, 介绍, 不能做, 不能干, 做不了,
  我的数据, 我的消息, 聊天记录, who, what are, name, bot, robot, human, person, language model, model, llm, privacy, introduce,
  yourself, not do, can't you do, my data, my messages
about_the_bot: >-
  是不是, 是, 到底, 究竟, 还是, 吗, 啊, 呀, 呢, 的, 了, 个, 一下, 自己, 什么, 哪个, 哪些, 有, 用, 使用, 会, 怎么, 处理, 保存, 保护, 政策, 请, 请问, 好,
  a, an, or, is, are, do, does, can, what, what's, which, how, with, real, really, use, using, keep, store, policy, tell, me, about,
  please, hi, hello, so, exactly
