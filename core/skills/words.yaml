# Left out of a skill's examples before they are compared with a request.
slight: a, an, the, this, that, these, please, me, for, to, of, 一下, 一, 个, 封, 的, 了, 帮我, 请, 这, 这个, 这段
# Left out of the ends of a search query.
around_a_query: >-
  a, an, the, please, can you, could you, me, for, on, about, into, some, do, 请, 帮我, 帮忙, 麻烦, 一下, 下, 索, 查, 关于, 的
# A sentence that the rules decline is about the bot itself if it has a word of each of these two lists.
the_bot: 你, 您, you, your, yourself
its_nature: >-
  是谁, 叫什么, 名字, 机器人, 真人, 人工智能, ai, 模型, gpt, chatgpt, 隐私, 自我介绍, 介绍, 不能做, 做不了, 我的数据, 聊天记录,
  who are, what are, name, bot, robot, human, real person, model, llm, privacy, introduce, not do, cannot, can't, my data, my messages
