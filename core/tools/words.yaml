# Words that may stand in a sentence to a tool and add nothing. None of them may negate, limit or compare.
fillers: >-
  请, 请你, 麻烦, 麻烦你, 帮我, 帮我们, 帮忙, 给我, 替我, 我, 我们, 我想, 我要, 想, 要, 需要, 一下, 下, 一个, 一场, 一间, 一次, 一张, 个, 位,
  的, 在, 于, 从, 和, 跟, 与, 及, 还有, 以及, 一起, 把, 是, 为, 就, 定在, 改成, 改到, 那就, 能, 可以, 能不能, 吧, 吗, 啊, 谢谢, 开始,
  please, can you, could you, would you, i want to, i need to, i would like to, i'd like to, let's, me, us, for me, a, an, the,
  at, on, in, for, from, with, and, of, is, it, make it, thanks, thank you, starting
# Fillers only where the action changes nothing. Elsewhere they turn an instruction into a question.
looking: 查, 查查, 查询, 看, 看看, 了, 呢, show, show me, tell me
# Between the start and the end of a stretch of time.
until: 到, 至, -, ~, —, –, to, until, till, through
# Before or after a length of time, they count it from now.
from_now_before: in
from_now_after: 后, 以后, 之后, from now
# Between a number and what it counts.
counters: 个, 位, 名
# Between a parameter's name and its text.
linking: 是, 为, 叫, 写, is
# Around the words that select rows.
before_rows: 请, 麻烦, 麻烦你, 帮我, 帮忙, 把, 将, 再, 然后, please, can you, could you, then, and
after_rows: 都, 全都, 全部, 一下, 吧, 谢谢, 里, please, thanks, over
# At either end of those words, they say that this is no instruction to send them.
not_before_rows: >-
  不要, 不用, 不必, 不许, 不能, 无需, 别, 先别, 先不, 暂不, 取消, 停止, 撤回, 哪些, 有哪些, 多少, 有多少, 谁, 为什么, 怎么, 如何, 是否, 有没有, 如果, 了, 过, 的,
  don't, do not, never, stop, cancel, did, didn't, have, has, which, what, who, why, how, when, should, if
not_after_rows: 不, 不要, 不用, 不必, 不能, 无需, 别, 先别, 没, 没有, 未, 已, 已经, 是否, 有没有, 怎么, 哪些, 多少, 吗, not, yet
myself: 我自己, 本人, myself
# They stand for the rows of the last answer.
those: 这些, 那些, 它们, 他们, 这个, 它, them, these, those, it
never_mind: 算了, 不用了, 不要了, 不办了, 先不了, never mind, nevermind, forget it, no thanks, no
