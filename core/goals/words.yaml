# The words that join the steps of a plan. An entry is one line of words with commas between them.

# These part two steps wherever they stand.
then: 然后, 然后再, 接着, 紧接着, 接下来, 随后, 完了以后, 完了之后, and then, then, after that, and after that, afterwards, after which, once that is done, once that's done
# These do so after a comma, or before a verb.
next: 再, 再帮我, 其次
# These do so only before a verb.
next_verb: 之后, 完了, 完成后, 批准后, 通过后, next, and next, second, secondly
joining: 并, 并且, 同时, 还要, 也, and, and also, also, plus
# Before a verb, these also end what a condition governs.
finally: 最后, 最后再, 另外, 此外, 顺便, 无论如何, 不管怎样, 不管怎么样, finally, and finally, lastly, separately, either way, in any case, regardless
first: 先, 首先, 帮我先, 请先, 你先, first, firstly, first of all
if: 如果, 要是, 假如, 倘若, 若是, 若, 万一, 但如果, 但是如果, if, and if, but if, only if, in case, provided that
unless: 除非, unless
if_after: 的话
so: 就, 那就, 则, 那么, 那么就, 便, 才, 请
else: 否则, 不然, 否则的话, 不然的话, 要不然, 反之, otherwise, else, or else, if not
# With the grammar's verbs of sending, changing and listing and the catalog's own, these begin a step.
verbs: >-
  把, 将, 查, 看, 算, 统计, 汇总, 导出, 画, 给我, 帮我, 告诉, 从中, 对比, 列, 找,
  tell, give, get, check, count, total, export, look up, see, let, pick, select, compare, work out, calculate, take, draw, chart, alert
# A step that opens with one of these chooses from the step before it.
picking: 挑出, 挑, 选出, 筛出, 筛选出, 从中挑出, 从中选出, 从中找出, 从中, pick out, pick, single out, from that pick, from those pick
# A clause with one of these adds to the table before it.
adding: 也, 加上, 带上, as well, too
nothing: 算了, 不用管, 不用了, 不管, 不用通知, 不用发, 什么都不做, 跳过, do nothing, never mind, skip it, nothing
theirs: 他们, 她们, 它们, 这些, 那些, 其中, 这批, they, them, their, those, these
me: 我, 我自己, me, myself

# A step that only sends: what is left between these words names the recipients.
sending: 告诉, 知会, 汇报给, 报给, 说一声, 发消息, 发个消息, tell, know, alert, inform, warn
sending_first: 告诉, 知会, 发消息, let, tell, alert, inform, warn
sent_thing: >-
  把, 将, 给, 跟, 用, 请, 帮我, 就, 一下, 下, 一声, 一份, 吧, 结果, 这个结果, 查询结果, 名单, 清单, 这份名单, 这个, 它, 它们, 他们, 这些, 数据, 情况,
  let, just, please, to, it, them, that, this, those, these, the result, the results, the list, the figure, the number, a reminder, a note, about it, about them, about this
the_rows: 名单, 清单, 这份名单, the list
all_results: 全部结果, 所有结果, 两个结果, 都, 一起, 一并, all results, all the results, both results, both, everything, all of it
last_result: 只发最后一个结果, 最后一个结果, last result only, the last result

# In a condition.
there_is: 有, 还有, 存在, 发现, 发现有, 查到, 确实有, 真有, 里面有, there are, there is, there's, there were, we have, you find
there_is_none: 没有, 没, 不存在, 查不到, 没查到, 一个都没有, 都没有, there are no, there is no, there's no, there aren't any, there isn't any, there are none, none, no
some: 其中, 其中有, 有人, 有谁, 有哪个, 有哪家, 有一个, 有一家, 有的, 任何一个, 谁, 哪家, any of them, any of those, any of these, one of them, some of them, of them, of those, anyone, any one
it: 它, 这个数, 这个, 结果, 数字, 他们, 它们, 是, 已经, 都已经, 了, 的, 记录, 数据, any, it, it's, that, that's, this, they, the result, the figure, is, are, was, were, has, have, had, so, comes to, goes, falls, drops, rows, results, found, of them
has_none: 没有, 没, 无, has no, have no, had no
# Before a verb these deny it of each record, not that there are any.
did_not: 没
equals: 是, 为, 等于, is, are, was, were, equals
any: any
ones: 的, ones
how_many: 总数, 个数, 条数, 行数, the count, the number
both: 且, 并且, 而且, 同时, 但, 但是, and, and also, but
than: 比
negating: 没, 没有, 还没, 还没有, 未, 不, not, isn't, aren't, wasn't
# "More than 30 days ago", "has not paid for over 30 days".
ago: 前, 以前, 之前, 距今, 距离现在, 离现在, 在, 还, 都, 再, 过, ago, old, who, that, which, for, in, been, made, a, an, the, the last, the past
not_since: 没, 没有, 未, 还没, 还没有, not, no, hasn't, haven't, didn't, without

# What the compiler is given when a step leans on an earlier one.
wordings:
  zh:
    narrow: "其中{}"
    narrow_test: "其中{}的"
    ranked_by: "其中{1}{0}"
    period: "{} {}"
    send: "发给{}"
    latest: "他们最近一次{}日期"
    each: "{}，按{}分"
    recent: 其中在期限之内的
    choice: "{}（{}）"
    joined: "{}，{}"
  en:
    narrow: "of those, {}"
    narrow_test: "of those, which {}"
    ranked_by: "of those, {} by {}"
    period: "{1} for {0}"
    send: "send it to {}"
    latest: "their last {} date"
    each: "{}, by {}"
    recent: any within that time
    choice: "{} ({})"
    joined: "{}, {}"
choices:
  zh: [全部结果, 最后一个结果]
  en: [all results, last result only]

# Typed alone, to stop the plans that are running.
stop: 停, 停止, 停下, 停一下, 停下来, 中止, 终止, 終止, 别做了, 别执行了, 不用做了, stop, abort, halt
the_plan: 计划, 計劃, 任务, 任務, 执行, 吧, it, that, now, please, the plan, my plan, the job
please: 请, 請, 先, 快, please
