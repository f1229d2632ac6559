# Words that may stand in a sentence to a tool and add nothing. None of them may negate, limit or compare.
fillers: >-
  请, 请你, 麻烦, 麻烦你, 帮我, 帮我们, 帮忙, 给我, 替我, 我, 我们, 我想, 我要, 想, 要, 需要, 一下, 下, 一个, 一场, 一间, 一次, 一张, 个, 位,
  的, 在, 于, 从, 和, 跟, 与, 及, 还有, 以及, 一起, 把, 是, 为, 就, 定在, 改成, 改到, 那就, 吧, 吗, 呢, 啊, 了, 谢谢, 开始, 查, 查查, 查询, 看, 看看,
  please, can you, could you, would you, i want to, i need to, i would like to, i'd like to, let's, me, us, for me, a, an, the,
  at, on, in, for, from, with, and, of, is, it, make it, thanks, thank you, starting, show, show me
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
myself: 我自己, 本人, myself
# They stand for the rows of the last answer.
those: 这些, 那些, 它们, 他们, 这个, 它, them, these, those, it
never_mind: 算了, 不用了, 不要了, 不办了, 先不了, never mind, nevermind, forget it, no thanks, no
