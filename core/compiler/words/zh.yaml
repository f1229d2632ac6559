# The grammar's own Chinese words, by role. `role=value` carries a value; a word may have several roles.
# Words under `soft` may go unused. Every other word must change the plan, or the compiler asks.
soft:
  filler: >-
    请 请问 请帮我 请帮忙 请你 麻烦 麻烦你 麻烦您 麻烦帮我 劳驾 拜托 帮 帮我 帮忙 帮个忙 帮我们 帮帮我 给我 替我 为我 给 你 您 你好 您好 申请 维护 上传 补充 填上 录上 配置 抵 抵了 抵掉 在我们家 在咱们家 在我们这 在咱这 在我们这儿 在咱们这 在我们店 在店里 给过
    哈喽 嗨 喂 在吗 打扰 打扰一下 打扰了 不好意思 抱歉 谢谢 谢谢你 谢了 谢啦 多谢 感谢 辛苦 辛苦了 辛苦啦 急 急用 很急 尽快 赶紧 马上 快点 速度
    嗯 呃 哦 噢 啊 呀 哇 哈 哈哈 嘿 嘛 吧 啦 咯 喽 哟 唉 哎 诶 呗 呐 嘞 哒 捏 亲 老铁 兄弟 小助手 机器人 助手 那个 就是 就 然后 那么 好 好的 好吧 行 ok
    我想 我要 我需要 我想要 我想知道 我想问 我想看 我想查 想 想要 想知道 想问 想问问 想问下 问 问下 问问 问一下 要 需要 告诉我 跟我说 和我说 说 说下 说说 说一下 知道 了解 了解下
    我看看 我看下 我看一下 我查下 我查一下 我问下 我问一下 让我 能 能否 能不能 可以 可不可以 可否 方便 是否 会 应该 得 一下 一下子 下 一哈 一眼 一看 一查 一算
    查 查询 查看 查查 查下 查一下 查一查 查找 看 看看 看下 看一下 看一看 瞅瞅 瞅一眼 瞧瞧 搜 搜索 搜下 算 算算 算下 算一下 算一算 计算 分析 确认 核对 拉 拉下 拉一下 取 获取 调 调取
    了 过 着 已 已经 曾 曾经 正 正在 还 还是 仍 仍然 依然 尚 才 刚 刚刚 现在 目前 当前 眼下 如今 现有 现存 到底 究竟 大概 大约 大致 约 差不多 具体 实际 实际上 其实
    我们 咱们 咱 我司 本公司 我们公司 咱们公司 咱公司 公司 全公司 整个公司 我们家 咱家 这边 那边 这儿 这里 系统 系统里 系统中 数据库 库里 表 表里 整个 整体 总体 全国 全网
    数据 信息 情况 状况 概况 资料 结果 报表 报告 相关 有关 关于 对应 相应 方面 这块 这方面 问题 类 型 级 级别 性质 区 地区 市 省 号 者
    把 将 被 由 让 向 往 对 对于 为了 于 以 用 使用 通过 经过 走 所 之 地 其 该 此 本 来 去 出 出来 起来 上来 进来 过来 下来 一起 上 边 内 期间
    做 做了 做成 作 搞 弄 整 办 进行 处于 处在 属于 所属 所在 位于 来自 来源于 发生 产生 出现 存在 涉及 涉及到 覆盖 包含了 达成 实现 完成了 贡献 创造 带来 拿 拿到 得到 获得 收到 接到 提 提交 提出 提供
    开 开出 生成 整理 整理成 形成 放 留 留了 留下 填 填写 填了 写 设 设置 设定 记 登记 录 管 管着 带 剩 剩下 剩余 还剩 还有 余 花 花了 花费 花掉 用了 用掉 供 供过 供应 买 购买 卖 订 交 跑 上过 参加 参与
    手上 手里 手头 名下 旗下 底下 下面 下边 那里 那儿 家的 自己 本人 单独 分别给 一律 统一 一并 顺便 顺带 另外 此外 再来 来点 来个 来一个 来一份 来份 来张 给个 出个 出一份 做个 做一个 做一份 弄个 就行 即可 就好 就可以 好吗 好么 行吗 可以吗 行不 一份 一个 一次 一笔 一单 一张 一条 一家 一件 一位 一名 一项 一款 一点 一些 任何 任意 什么的 等 等等 之类 的话 来说 而言 来看 来讲 左右 掉 完 好了 成 为止 样 样的 值 数值 数字 钱 一分钱 分文 打 阿 哈喽啊 欸 昂 呐 么么哒 额那个 啊啊 嗯嗯 哥 姐 大佬 老板你好 请教 请教下 请教一下 瞄一眼 瞄下 扫一眼 捞 捞一下 捞下 扒 扒一下 过一下 看一眼 查查看 算算看 总的来说 总体上 目前为止 来着 啥的 哈谢谢 各位 快 先 给咱 给俺 帮咱 帮俺 下面是 是这样 想看 想看看 想看下 想查 想查下 想了解 想了解下 要看 做过 做的 用的 用过 选 选了 选择 采用 而已 罢了 还在 尚在 仍在 在做 正处于 状态下 情况下 范围 仓库里 库房里 账上 账面上 在内 都算 都要 接 接了 收 收了 招 办理 承接 受理 做完 跑了 出了 进 进了 发起 发生了 报 住 住着 养 配 配备 装 含有的 装有 放在 存放 给了 来的 待在 挂在 挂 排了 开了 建 平时 通常 总体上看 打扰下 请问下 请问一下 帮忙看下 能帮我 能不能帮我 麻烦问下 麻烦问一下 顺便看下 那啥 那什么 就那个 话说回来 计 来算 为准 口径 结 在问 问我 厂里 全厂 全校 校里 学校里 全院 院里 全店 店里 全所 全馆 全集团 集团 点了 点过 点的 因为 由于 因 外面 扣 扣了 安排 安排了
    出去 享受 享受了 卡在 停在 压了 压着 老板问 领导问 老板想知道 老板想看 老板要看 老板在问 领导想知道 领导想看 领导要看 领导在问 躺着 躺在 趴着 挂着 摆着 堆着 存着 放着 攒了 出去 一票 一趟 一回
  list: >-
    列 列出 列下 列一下 列出来 列一列 列举 罗列 列表 清单 名单 明细 详情 详细 详细信息 具体信息 基本信息 细节 台账 流水 显示 显示下 显示一下 展示下 展示一下 展示 找 找出 找找 找下 找一下 找出来 找到 查出 查出来
    筛 筛选 筛出 筛出来 筛选出 过滤出 挑 挑出 挑出来 选出 拉出 拉出来 拉个 调出 调出来 有没有 有无 是否有 是不是有
  list thing: 记录 单据 条目 东西
  which: 哪 哪个 哪些 哪一个 哪一些 哪几 哪几个 什么 啥 哪种 哪类 何 哪一类 哪一种
  identity who: 是谁 有谁 都有谁 都是谁 是哪位
  figure_wanted: 怎么样 怎样 咋样 如何 多大 多高 多长 多低 多重 多贵 有多高 有多大 是多大 表现 高不高 低不低
  asking: 吗 么 没有啊 了没 了吗 了没有 是不是
  de: 的 之
  is: 是 为 等于 叫 叫做 名叫 名为 即
  has: 有 有过 拥有 具有 带有 含有 存在 还有 有着
  and: 和 与 跟 及 以及 同 加上 连同
  also: 且 并 并且 而且 但 但是 可是 不过 却 而 又 也 同时 还要
  all: 所有 全部 全都 全 都 一切 全体 均 皆 统统 通通
  within: 里 中 里面 里边 里头 当中 之中 中间 范围内
  at: 在
  from: 从 自 介于
  to: 到 至 ~ - — –
  classifier: 个 家 位 名 条 笔 份 张 单 次 起 项 种 款 类 批 场 门 间 所 座 辆 本 篇 部 趟 回 例 宗 节 堂 户 栋 道 样 人次 人 个点 个百分点 百分点 票
  classifier pieces: 台 件 套 箱 只 支 瓶 包 盒 桶 卷 吨 斤 公斤 册 双 把 袋 杯 碗 盘 片 粒 根 块儿 升 罐 盆 副
  measure_unit: 元 块 块钱 岁 分 星 平 平米 平方米 平方 米 公里 千克 克 小时 分钟 秒 人民币 度 层 楼 学分 晚 千米 厘米 毫米 毫升
  summary: 统计 汇总 汇总成 统计下 统计一下 盘点 盘一下 归总
  ever: 从来 历史 历史上 历来 有史以来 至今 迄今 迄今为止 到目前为止 到现在 到现在为止 截至目前 截止目前 一直 全部时间 所有时间 不限时间 历年 以往 以前 之前 过往
  ever function=sum: 累计 累积
  function=sum: 一共 总共 共 共计 合计 总计 总 总的 加起来 加一起 加在一起 加总 加和 求和 求个和 总和 之和 相加 拢共 合起来 算一起 加一下
  follow: 那 呢 再 接着 继续 同样 一样 也看看 再看 再看看 再看下 再查 再查下
  narrow: 其中 这里面 这里头 里面的 只看 只要 只留 只保留 只算 仅看 仅 只 仅限 限定 只显示 只统计 只查 光看 就看 就要 单看
  correct: 不对 错了 不是这个 说错了 搞错了 打错了 弄错了 我是说 我说的是 我的意思是 我指的是 我要的是 我问的是 应该是 更正
  fresh: 对了 另外问下 换个问题 换个话题 再问一个 还有个问题 顺便问下 顺便问一下 话说 先不管这个 换一个问题 问个别的 问点别的 说点别的 换个事 另一个问题 另外一个问题 另外问一下 另一件事 还有个事 下一个问题 不说这个了 不看这个了 先不看这个 这个先放一放
  along: 带上 附上 加一列 也带上 一起带上 及其 以及其 和他们的 和它们的 带出 连带 也列出来 也显示 也加上 也算 也算上 也要 也加进来
  this: 这 这个 这一 该 此 那个 这台 这辆 这间 这款 这门 这本 这件 这套
words:
  contains=anywhere lacking: 不含 不包含 不带 不含有
  soon: 即将 即将要 将要 快要 就快 就快要 临近 以后 今后 过几天
  vague: 部分 一部分 大部分 出头 前几天 同一天 差评 中评 逾期才 超期才 过期才
  how: 怎么 怎样才能 如何才能
  including: 包括 包含 含 算上 连同
  level: 几级 几类 几等 哪一级 哪个级别 什么级别 哪一档
  place: 排第几 排名第几 排在第几 第几名 第几 排名多少 排多少名 排名是多少 名次是多少
  beyond: 中位数 中位 中值 众数 方差 标准差 分位数 百分位 连续 再次 再度 复购 复购率 留存 留存率 相关性 移动平均 累计值 工作日 美元 美金 欧元 港币 日元 英镑 中间值
  how_many: 多少 几 多少个 若干 几多
  how_much: 多少钱 多钱 几多钱 多少元 多少万 多少块 多少款 多少金额 多少费用 多少费 多大金额 钱有多少 钱是多少 钱一共多少 钱一共有多少
  money: 金额 总额 总金额 总价 钱数
  how_long: 多久 多少天 几天 多长时间 多少时间 时长 耗时 用时 天数 周期 花了多久 要多久 用了多久
  when: 什么时候 啥时候 何时 哪天 哪一天 几号 什么时间 啥时间 多会儿 日期 时间
  where: 哪里 哪儿 什么地方 在哪 在哪里 在哪儿
  state: 到哪一步 到哪步 到哪了 什么状态 啥状态 什么进度 进展 进度 啥情况 到哪儿了 到哪里了
  matter: 是什么问题 是啥问题 是什么事 是啥事 说的什么 说了什么 说的啥 说了啥 写的什么 写了什么
  who: 都是谁的 谁 哪位 哪个人 哪些人 什么人 是谁的 谁的
  me: 我 我自己 我本人 我个人 俺
  my_unit: 我们部门 我部门 我的部门 本部门 咱们部门 咱部门 我们组 我组 本组 咱们组 咱组 我们团队 我的团队 我团队 咱们团队 咱团队 本团队 我们部 我手下 我下面 我们小组
  function=count: 数 数量 个数 数目 量 总数 总量 笔数 单数 单量 次数 条数 份数 家数 张数 件数 起数 计数 频次 种数 趟数 票数 场数 批数 车次
  function=avg: 平均 均值 平均值 平均数 平均下来 均
  per_head: 人均
  average_by=day: 日均
  average_by=week: 周均
  average_by=month: 月均
  average_by=quarter: 季均
  average_by=year: 年均
  average: 平均水平 平均线 整体平均 总体平均 平均价 均价
  distinct: 不同 不同的 不重复 去重 各不相同 重复的不算 不算重复的 重复的只算一次 重复的算一次 去掉重复的
  single: 单笔 单个 单张 单次 单份 单条 单件 每笔 每单 每次 每一笔 每一单
  each: 各 各个 每 每个 每一 每一个 每位 每家 每种 每类 各类 各种 各家 各位 各项 逐 逐个 分 每一类 每一种
  by: 按 按照 根据 依据 依
  grouped: 分组 维度 拆分 拆开 拆 拆一下 分开 划分 细分 区分 分一下 分下 分布 分布情况 分类统计 分类汇总 归类 构成 结构 展开 下钻 细化 拆解 拆细 分解
  respectively: 分别 各自 各有 各是 各为 依次
  unit=day: 天 日 日度 日期
  unit=week: 周 星期 礼拜 周度
  unit=month: 月 月份 个月
  unit=quarter: 季度 季
  unit=year: 年 年份 年度
  each unit=month: 月度 各月 分月 逐月
  trend: 趋势 走势 变化趋势 变化情况 走向 趋势图 走势图
  cmp=>: 超过 大于 高于 多于 超出 超 高过 多过 大过 晚于 迟于 突破 破 > 不止 不只
  cmp=>=: 至少 不少于 不低于 不小于 大于等于 大于或等于 达到 满 起码 最少有 不早于 >= ≥
  cmp=<: 小于 低于 少于 不到 不足 不满 未满 没到 不够 早于 未达到 没达到 低过 <
  cmp=<=: 不超过 不高于 不大于 不多于 至多 小于等于 小于或等于 没超过 未超过 不晚于 <= ≤
  cmp==: 正好 恰好 刚好 只有 仅有 恰有 正好是 = 只
  cmp=!=: 不等于 != ≠
  cmp_after=>=: 以上 及以上 或以上 往上 朝上 起步
  cmp_after=<=: 以下 及以下 或以下 以内 之内 往下
  between: 之间 区间 范围
  than: 比 较 相比 相较 相较于 比起
  more=>: 高 多 大 长 晚 迟 更高 更多 更大 更晚 还高 还多 还大
  more=<: 低 少 小 短 早 更低 更少 更小 更早 还低 还少 还小
  past_due: 过了 已过 已经过了 超过了
  cmp=> past_due: 超过 超过了 超出了
  most=desc: 最高 最多 最大 最好 最长 最强 最佳 最猛 最厉害 最火 最热门 最畅销 最受欢迎 最频繁 最常 最常见 最勤 最高值 最大值 峰值 最快 最靠前 最活跃 最好卖
  most=asc: 最低 最少 最小 最差 最短 最弱 最低值 最小值 最不好 最冷门 最靠后
  top=desc: 前 top 头 排名前 排前 排在前 前面 靠前 排名靠前
  top=asc: 后 倒数 末 排名后 排名倒数 垫底 末尾 最后一名 排名最后 排最后
  newest=desc: 最新 最近一次 最近一笔 最近一单 最近一个 最近一份 最近一条 最近一张 最近的一次 最近的一笔 最近的一单 最近的一份 最近的一张 最近的一条 上一次 上次 上一笔 上一单 最后 最后一次 最晚 最迟 最近
  newest=asc: 最早 首次 第一次 首笔 首单 第一笔 第一单 最先 最老 最旧 最久
  sort: 排序 排 排列 排一下 排下 排个序 排一排 顺序
  sort ranking: 排名 排行 排行榜 排个名 排下名 名次 榜单 排排名
  direction=desc: 从高到低 从大到小 从多到少 由高到低 由大到小 由多到少 降序 倒序 倒排 从新到旧 从晚到早 从近到远 从高往低 从大往小 从贵到便宜 从长到短 多的排前面 高的排前面 大的排前面 多的在前 高的在前 大的在前 多的在前面 高的在前面 多的放前面 高的放前面 新的在前 新的排前面
  direction=asc: 从低到高 从小到大 从少到多 由低到高 由小到大 由少到多 升序 正序 从旧到新 从早到晚 从远到近 从低往高 从小往大 从便宜到贵 从短到长 先后 少的排前面 低的排前面 小的排前面 少的在前 低的在前 小的在前 少的在前面 低的在前面 少的放前面 低的放前面 早的在前 早的排前面
  share: 占比 比例 比重 份额 百分比 百分之多少 百分之几 几成 多大比例 比率 所占比例 率
  takes_up: 占 占了 占到 占据
  compare=year: 同比 去年同期 上年同期 同期 上一年同期
  compare=previous: 环比 再上个月 再上一个月 再上周 再上一周 上一期 上期 前一期 前一个月 前一月 前一周 前一年 前一季度 前一个季度
  versus: 对比 比较 比一比 比一下 比比 vs pk 对照 多还是少 高还是低 涨还是跌 涨了还是跌了 多了还是少了 升还是降 哪个多 哪个高 哪个更多 哪个更高 谁多 谁高 谁更多 谁更高
  growth: 增长 涨 涨跌 增加 增减 上涨 上升 提升 提高 变化 变动
  growth relative: 增长率 增幅 增速 涨幅
  growth decline: 下降 下滑 减少 降 跌
  growth decline relative: 降幅 跌幅
  gap: 差 相差 差额 差距 差值 之差 差多少 多多少 少多少 高多少 低多少 多了多少 少了多少 高出 多出
  gap less: 少多少 低多少 少了多少
  sign=-: 减 减去 减掉 扣掉 扣除
  sign=+: 加 +
  sign=*: 乘 乘以 乘上 × *
  sign=/: 除以 ÷
  "not": 不是 非 不 不在 不属于 不为 并非 不等于 不算是
  exclude: 除了 除 除去 除开 除掉 排除 不含 不包括 不包含 不算 不计 不要 去掉 剔除 刨去 刨除 去除 过滤掉 不看 别算 不考虑 排除掉 拿掉 筛掉 不用算 不用管 不用统计 不要算 不统计 不用看 别统计 不计入 不算在内 剔掉 刨掉 踢掉 剔出 撇开 抛开 别算上
  exclude_after: 以外 之外 除外 外
  others: 其他 其余 其它 别的 剩下的
  "no": 没 没有 未 无 尚未 还没 还没有 还未 暂无 不曾 未曾 缺 缺少 没有任何 没任何 不存在 零 没人 没有人 无人
  no ever: 从未 从没 从来没 从来没有 从不 从没有 从来都没 一直没 一直没有 从来不
  or: 或 或者 或是 要么 /
  both: 既 两者都 两个都 两样都 同时都
  empty: 空 为空 是空 空的 空着 空白 空值 缺失 null 空缺
  contains=anywhere: 包含 含 含有 带 带有 包括 写了 写着 写有 提到 提及 有 出现 涉及
  contains=start: 姓
  affix=start: 开头 打头 起头 字头 字开头 字打头
  affix=end: 结尾 收尾
  wording: 字 字样 两个字 这个字 这两个字 三个字 这个词 关键字 关键词
  any: 不限 不分 不管 无论 不限制 不区分 取消限制
  pronoun: 他 她 它 他家 她家 它家 这家 那家 这位 那位 此人 这个人 该公司 这笔 那笔 这单 那单 这份 那份 这张 那张 这条 那条 这票 那票 这趟 那趟
  pronoun plural: 他们 她们 它们 这些 那些 这几个 这几家 那几个 那几家 这几位 这批 这些人 这几笔 这几单 这几份 这几张 这几条 上面的 上面这些 上述 以上这些 刚才的 刚才那些 这两家 这两个 这三家 这三个 这几款 这几项 这几种 那几笔 那几单 那几份 那几张 那几条 那几款 这两位 这三位 这两款 这两笔 这两份 这两单 这五家 这五个 他俩
  omit: 隐藏
  ungrouped: 不分组
  reversed: 反过来
  unscoped: 不限归属
  replace: 换 换成 换为 换到 换做 改看 改查 改按 切换到 切到 改用
  becomes: 改成 改为 改到 改作 改至 修改为 修改成 更改为 更改成 更新为 更新成 变更为 变更成 变成 变为 调到 调为 调成 调至 调整为 调整到 调整成 设为 设成 设置为 设置成 置为 换成 换为 更换为 更换成 标为 标成 标记为 标记成 升为 升到 升成 升级为 升级到 升级成 降为 降到 降成 降级为 降级到 提到 提高到 提升到 提升为 涨到 上调到 下调到 上调至 下调至 延到 延期到 延至 推迟到 推到 提前到 延长到 定为 转为 转成 转到 调去 调往
  becomes handing: 转给 交给 分给 派给 划给 分配给 指派给 转交给 移交给 转移给 转移到 划到 挪给
  update: 修改 更改 更新 变更 调整 改 改下 改一下 标记
  delete: 删 删除 删掉 删了 删去 移除 清除 清理 清掉 清理掉
  wipe: 清空 删库 删表 格式化 清零 全部清掉
  insert: 新增 添加 新建 录入 创建 增加 加个 加一个 加一条 录一条 录个 记一笔 记一条 记上 记下 记一下 记到 记入 记个 登记 登记一下 建个 建一个 录一下 录进去 补录 入账 新 加条 记录一下
  send=chat: 发给 发送给 发送 发 转发给 转发 抄送 抄送给 推给 推送给 同步给 通知 提醒 告知 发一份给 发到 发送到
  send=mail: 发邮件 发邮件给 邮件 邮件发给 邮件发 邮件发送给 发封邮件 发个邮件 发邮件提醒 邮件提醒 邮件通知 发邮件通知 用邮件
  mailbox: 邮箱 邮箱里
  chart=pie: 饼图 饼状图 饼形图 圆饼图 扇形图 环形图
  chart=bar: 柱状图 柱形图 柱图 条形图 直方图 柱子图
  chart=line: 折线图 曲线图 线图 折线 曲线 趋势图 走势图
  chart=any: 图 图表 可视化 画图 作图
  drawing: 画 画成 画个 画一个 画一张 画张 画出 绘制 绘制成
  export=xlsx: excel xlsx xls excel表 excel表格 excel文件 电子表格
  export=csv: csv csv文件
  export=any: 导出 导出来 导出成 导出为 导出到 导 导成 导一下 导一份 导个 下载
  table: 表格 格式 文件 形式
  emphasis=red: 标红 飘红 标成红色 用红色标出 红色标出 高亮 标出来 标红显示
  emphasis=bold: 加粗 标粗 粗体
  emphasis=top: 置顶 放最前面 放在最前面 排最前面 放前面
  then: 再查 再看 然后查 然后看 然后再 接着查 再给出 再算 再列出
  if: 的话 如果 要是 若 假如 倘若
# Whole messages that are not about data.
talk:
  why: 为什么 为啥 怎么算的 怎么来的 怎么得出的 解释一下 解释 看看sql 看sql sql 依据是什么 口径 什么口径
  help: 帮助 我能问什么 我可以问什么 能问什么 可以问什么 你能做什么 你会什么 你能干什么 你能干啥 怎么用 有什么功能 举个例子
  thanks: 谢谢 谢谢你 多谢 感谢 好的 收到 好 辛苦了 谢啦 明白了 知道了
  hello: 你好 您好 在吗 在么 嗨 哈喽 早 早上好 下午好
# Suggestions for a catalog that lists none.
examples: ["今年每个月的{entity}{amount}", "{entity}按{coded}统计", "有多少{entity}"]
# What the names of fields and entities say about them.
nouns:
  also_counting: 多少款 多少块
  briefly: 下
  login: 用户
  arriving: 收了 收到
  money_in: 收款 回款
  variety_classifier: 款 种 类
  counted_too: 都算 在内
  weight: 升 吨 公斤 斤
  origin: 始发 出发 起点 起运 发货地 发站
  destination: 目的 到达 终点 收货地 到站
  towards: 往 到 去 至
  roughly: 左右 大约 大概 约 差不多 大致
  solely: 只 仅
  sex: 男 女
  sex_ending: 生 性 士
  taking: 收 收到 退 进账
  of_time: 早于 晚于 迟于 不早于 不晚于
  stock: 库存 库存量 库存数量 存量
  threshold: 安全库存 最低库存 最高库存
  none_left: 缺货 没货 断货 无货 售罄 卖完
  rate: 率
  clipped_measure: 分 价 薪 龄 租
  pointing: 这 那 该 此
  hesitation: 那个
  foretelling: 会
  answering_to: 汇报 汇报给
  trading: 卖 卖了 卖出 买 买了 售出 用了 领了 进了 售 销售 卖掉 卖出去 购买
  consuming: 用 用了 用掉 使用 领了
  paying_out: 花 花了 花费 花掉
  times: 次 回
  worth: 值
  bare_volume: 量
  us: 我们 咱们 咱 我司 我们公司 咱们公司 咱公司 本公司
  together_with: 跟 和 与 同
  so_that: 我好 好让我 以便 方便我
  intending: 我要 我想 我得 我准备 我打算 要 得 想 准备 打算 我去
  going_to: 我去 我要去 我得去
  errand: 打电话 打个电话 回访 拜访 联系 催 跟进 续约 续签 对账 催收 催款
  paperwork: 通知 短信 公告 汇报 总结 周报 月报 年报 材料 ppt 方案 预算
  needed_for: 要用 等着用 急着用 开会用 汇报用 对账用 存档用 等着要 急着要 催着要
  errand_manner: 去 做 安排 挨个 逐个 一个个 提前 提醒 一下 下 他们
  occasion: 笔 单 次 回 趟 家 位 名 种 类 款 票
  bare_question: 多少
  relaying: 问 想知道 想看 要看 想问 想了解 让我 在问 问我
  due: 到期
  reckoning: 看 算 计 计算 来算 为准 口径
  inverting: 是 归 由
  subject_pronoun: 他 她 他们 她们
  not_a_person: 它 这笔 那笔 这单 那单 这份 那份 这张 那张 这条 那条
  which_several: 哪些 哪几 哪几个 哪一些
  first_of_a_list: 第1 第一
  how_often: 数量
  feeling: 谢谢 谢谢你 谢了 谢啦 多谢 感谢 辛苦 辛苦了 辛苦啦 好吧 嗯嗯 哈哈 唉 哎 哇
  scene: 要去 要见 去见 约了 拜访 要来 开会 例会 周会 月会 汇报 复盘 在写 在做 在准备 要准备 在整理 要谈 面谈 来电话 打电话来 刚来电
  this_one: 这个 这台 这辆 这间 这款 这门 这本 这件 这套
  pausing: 唉 等下 等一下 等等 稍等 等会 先等 我先去 我去接 我去开
  likewise: 也 也要 也看看 也加上 也显示 也带上
  last_of_a_list: 最后 最后一名
  prose: 内容 描述 说明 备注 需求 摘要 详情
  elliptical: 呢
  ourselves: 公司
  flag: 标志 标记 标识
  spending: 报销 消费 充值 采购 销售 付 缴 交 捐 收入 支出 花 赔 借 贷 存 赚 欠 卖 买 签 订购 投资 成交 开票 结算
  total_prefix: 总 合计
  ongoing: 中
  ongoing_prefix: 在 正在 还在 正
  waiting: 等 等着 等待 需要 准备 即将 快要
  record_keeper: 创建人 创建者 录入人 更新人 更新者 修改人 修改者
  creator: 创建人 创建者 录入人
  keying_in: 建 录 加 新建 添加 录入 创建
  unit_cost: 成本价 进价 进货价 采购价 单位成本
  selling_price: 售价 销售价 零售价 销售单价
  unit_margin: 差价 价差 单件毛利 单品毛利 进销差价
  margin_rate: 毛利率
  waived: 免 免了 免收 免除 免交
  free_of_charge: 包邮=运费 免邮=运费 免息=利息 免押=押金 免税=税额
  tally: 积分 扣分 学分
  written: 备注 说明 描述 回复 留言 意见 小结 摘要 反馈
  written_tail: 内容
  created_on: 创建时间 创建日期
  under_way: 申请 维护 进行 办理 受理 确认 核对 整理 分析 使用 提交 安排 生成 配置 上传 计算 登记 购买 供应
  dimension_word: 省 市 区 地区 级 级别 型 性质 号 表 地
  changing_ending: 架 用 结 闭 废 销 消 档 线
  closing_an_order: 了 掉 吧 啊 呀 哈 一下 下 谢谢
  dispatching: 发
  moving_money: 花 花费 花掉 消费 买 付 交 缴 充 充值 退 用
  on_hand: 余额 额度 结余
  came_in: 退 收 收了 收到 付 交 缴 到账 充 充值 赔
  fell_through: 失败 支付失败 退款失败 交易失败 扣款失败 已拒绝 拒绝 已驳回 驳回 拒赔 已拒赔
  went_through: 成功 支付成功 退款成功 交易成功 已退款 已退费 已到账 已打款 已赔付
  mentioning: 提到 提及 写了 写着 写有
  body_text: 内容 描述 正文
  bare_price: 价格 价钱 价位 单价
  outcome: 出去 出来 出 掉
  paid_back: 退款 退费 退货 赔付 理赔
  level: 等级 级别 档次 评级
  filling: 填了 填写了 写了 留了 设了 设置了 用了 享受了 带 带有 配 装了 维护了 上传了 录了
  in_charge: 分配 指派 负责 分配给 指派给 经手
  headcount: 人数 人头数 总人数
  ending: 结束 完成 完工 解决 关闭 出院 退房 归还 还车 签收 送达 到货 办结
  whose: 主 员 户 商 者 师 生 家 人 客 工
  which_day: 哪天 哪一天 几号
  reporting: 下面的人 底下的人 下边的人 下属 直属下属 手下 汇报 汇报给 直接下属
  currency: 元 块 块钱 人民币
  never_alone: 户 员 品 工 同 商 主 者 师 生 家 人 客 部 业 子 务 目 录 程 息 力 物 产 体 门 机 号 货
  plain_prefix: 当前 现有 所在 所属 实际 单据 总
  of_quantity: 量 总量 数量
  birth: 出生日期 生日 年龄
  summing: 加起来 加一起 加在一起 合计 总计 加总 合起来 求和 总和
  event_classifier: 笔 单 次 条 张 份 起 场 趟 回 人次 票
  any_person: 人 人员 同事
  not_additive: 价 价格 率 比 龄 折扣 评分 得分 分数 成绩 满意度 等级 级别 排名 年份 账期 期限 星级 身高 体重 温度 楼层 年级 序号 标准
  total: 总价 总额 金额 合计 小计
  standing: 额度 工资 薪 薪资 薪水 租金 月租 学费
  price: 单价 价格 售价 标价 进价 标准价 零售价 定价 目录价 指导价 挂牌价 门市价 批发价
  quantity: 数量 件数 份数 qty
  place: 城市 地址 地点 位置 省份 区域 地区 国家
  status: 状态 阶段 进度
  name: 名称 名字 姓名 标题 名
  identifier: id 编号
  year: 年份 年度
  person: 员 人 生 师 者 工 司机 顾客 乘客 业主 租客 住户 用户 教练 骑手 顾问
  staff: 员工 职员 人员 职工
  plain_tail: 金额 数量 数 量 名称 号 号码 值 额 台数 个数 件数 张数 间数 辆数
  clipped: 额 量 数 价 费 号
  money_suffix: 额 费 款 费用 款项 金
  time_suffix: 日期 时间 日
  doer_suffix: 人 员 者
  document: 单 记录
  any_document: 单 单子 单据
  document_suffix: 单 记录 信息 表 档案 明细 流水
  created: 新增 新 新建 新加 新进 新来 新开 新添 创建 录入 添加 增加 建档
  flag_prefix: 是否 是否为 是否已 有无
  done_prefix: 已 已经
  settled_prefix: 已付 已收 已缴 已还 已回 已结 实付 实收 实缴 已交 实交 实还
  undone_prefix: 未 待 欠 没
  waiting_prefix: 待 未
  not_yet_prefix: 等 等着 在等 需要 要 待 未 没 还没 还未 尚未 等待 没有 还没有
  owed: 欠款 欠费 尾款 欠费金额 欠款金额 欠缴 欠账 欠的钱 欠钱 没收回 没收回来 未收回 没要回来 没收上来 没回来
  household: 户
  closing_denial: 了没 了没有
  visiting: 来 去 用 买 做 住 订 用过 做过 上过 点过
  counted_part: 数量 件数 人数 数
  counted_whole: 抽样 抽检 检验 送检 总 应 投入 产量 生产 产出
  planned: 计划 目标
  achieved: 完工 完成 实际
  plan_rate: 计划完成率 计划达成率 达成率 目标完成率
  received_prefix: 实收
  short_verb_ending: 的 掉 多少 几
  verb_ending: 了 过 掉 下 有 出去 出
  counter: 个 节 次 件 张
  plain_verb: 退 消 报 剩 借 租 领 充 签 修 罚 赔 捐
  no_verb_alone: 有 是 到 来 去 要 会 能 看 查 算 做 说 出 上 下 还 排 分 比 占 过 给 用 请 想 列 找 导 画 加 改 删
  filed: 申请 登记
  unsettled: 没交齐 没交清 没交够 没交完 没缴齐 没付清 没付完 没付齐 没结清 未结清 没收齐 没收完
  income: 收入 营收 业绩
  paying_in: 交费 缴费 交钱 付款 付费
  signing: 签 开单 成交
  top_seller: 销冠 销售冠军 业绩冠军
  payers_fee: 学员=学费 学生=学费 患者=医药费 会员=会费
  mean_price: 均价 平均价
  owing: 欠 拖欠 欠着
  charged_prefix: 应收 应付 应缴 应交 应还
  collection_rate: 收缴率 回款率 收款率 收费率 回收率
  paying: 交 缴 付 扣 交费 付钱 交钱
  dating_deed: 走 收 交 缴 付 扣 发
  sort_of: 类型 类别 种类 分类 品类
  of_each_sort: 各类 每类 哪类 哪一类 每一类
  of_each_variety: 各种 每种 哪种 哪一种 每一种
  phone_words: 电话 手机 手机号 电话号码 联系电话 联系方式 号码
  partly: 部分
  partly_done: "{}了一部分 {}了部分 {}一部分 只{}了一部分"
  fitted: 带 带有 配 配有 装了 配了
  finished_ending: 完 好
  value_suffix: 省 市 区 部 县 中心 部门 类 级 型 店 科 费 自治区
  aspect: 了 过 的 得
  superlative: 最
  comparative: 更 还
  literal_opening: 以 是 为
  row_question: 哪些 哪几 哪几笔 哪笔
  age: 年龄 岁数
  age_unit: 岁
  rating: 评分 分数 成绩 得分 星级 满意度 打分
  rating_unit: 分 星
  area: 面积
  area_unit: 平 平米 平方米 平方
  in_minutes: 分钟
  in_hours: 小时 工时
  in_days: 天 天数 账期
  in_months: 月 月数
  in_years: 年 年数 年限 龄
  # Function words that single rules look for.
  person_classifier: 名 位
  done_in_time: "按时{} 准时{} 准时 如期{} 按期{} 及时{}"
  done_late: "逾期{} 延期{} 延迟{} 超期{} 超时{} 晚{} {}晚了 {}迟了 {}超时 {}延误"
  late_or_night: 晚
  whole_price: 总价 金额 总金额
  not_even: 一天 一分钟 一小时
  anniversary: 生日 过生日
  running_short: 库存不足 库存不够 库存告急 低于安全库存 需要补货 该补货 要补货
  least_stock: 安全库存 最低库存 库存下限 预警库存
  tenure: 工龄 司龄
  hired_on: 入职日期 入职时间 入厂日期 入司日期
  born_on: 出生日期 生日 出生年月
  plain_total: 总额 总金额
  not_a_penny: 一分钱没 一分钱都没 一分钱也没 一分没 一分都没 分文未 完全没
  for_use: "[做算发写报].{1,4}用 用来[做算发写报对].{1,4}"
  only_then: 才
  how_adjective: 多重 多远 多厚 多宽 多深
  load: 重量 净重 毛重 货重 吨位
  litres: 升=1 毫升=0.001 ml=0.001
  metres: 公里=1000 千米=1000 km=1000 米=1 厘米=0.01 毫米=0.001
  kilograms: 吨=1000 t=1000 公斤=1 千克=1 kg=1 斤=0.5 克=0.001 g=0.001
  honorific: 师傅 先生 女士 小姐 同学 同志 老师 医生 大夫 教练 律师 阿姨 护士
  short_activity: 修 用 售 审 产 租 建 读 办 借
  paper_number: 单号
  money_flow: 收入 总收入 支出 开销 开支
  fee_ending: 费 租金 佣金
  contracted_tail: 重量 载重 长度 高度 宽度 速度
  destination_name: 目的地 终点 到达地 收货地
  origin_name: 始发地 出发地 起点 起运地 发货地
  bound_for: 发 飞 运 送 寄 开
  job_classifier: 单 票 趟
  opinion: 评分 满意度 星级 打分 评价分
  party_classifier: 家 位 所
  often_ending: 勤 频繁
  same_day: 当天 当日
  afterwards: 后 之后 以后
  belonging: 所在 所属 所处 对应
  of_a_family: 家的
  opening_with_one: 一共 一直 一般 一次
  what_price: 什么价 啥价 什么价位 啥价位 啥价钱 价格
  expiry_suffix: 到期日 到期日期 到期时间 有效期至 有效期 有效期限 截止日期 截止日 失效日期
  fulfilment: 归还日期 归还时间 完成日期 完成时间 还款日期 付款日期 缴费日期 解决时间 到货日期 到货时间 签收日期 签收时间 送达时间 送达日期 完工日期 交付日期
  over_with: 已结清 已付清 已缴清 已还清 已付 已付款 已支付 已缴 已缴费 已收 已收款 已回款 已还 已还款 已归还 已完成 已完工 已解决 已关闭 已办结 已签收 已交付 已结算 已取消 已作废 作废 已撤销 已退款 已核销 已减免 已驳回 草稿 已终止 已到货 已送达
  fulfilled: 已结清 已付清 已缴清 已还清 已付 已付款 已支付 已缴 已缴费 已收 已收款 已回款 已还 已还款 已归还 已完成 已完工 已解决 已关闭 已办结 已签收 已交付 已结算 已到货 已送达
  deadline: 到期日 截止日期 截止时间 截止日 应还日期 应付日期 应收日期 应缴日期 期限 到货日期 到达时间 交货日期 交付日期 完成日期 完成时间 交期
  leaving_day: 离职日期 离职时间 离职日 离岗日期 离厂日期
  in_post: 在职 在岗 在任 在册
  pieces_sold: 销量 销售量 销售数量 出货量
  takings: 业绩 销售业绩 营收 营业额 营业收入 销售额 销售金额 销售收入 成交额 产值 生意
  not_sold: 采购 生产 劳动 维修工单 报修
  sale: 销售订单 销售单 销售记录 销售流水 销售合同 订单 消费记录 消费单 收银单 结算单 运单 工单 合同
  adding: 再 加上
  whether: 是否 有没有
  at_once: 同时 都
  listing_mark: 、
  even: 也
  happened: 了 过
  completed: 了
  paper_classifier: 条 张 份
  apiece: 每
  severally: 各
  who_is_there: 有谁 都有谁
  exceeding: 过 过了 已过
  experienced: 过
  last_place: 垫底
  much_ending: 多 少
  quantity_ending: 多 少 频繁 勤
  many_ending: 多 少
  common_ending: 常 见 繁 迎 门
  one_place_ending: 一名 最后
  speed_ending: 快
  height_ending: 高 低
  hither: 我 给我 一下 下 一份 来 过来
  state_prefix: 已 已经 被 待
  dative: 给
  resulting: 给 为 成
  # Soft words that stop being so in certain places: see bind/tenses.py and bind/idle_words.py.
  linking: 是 为 被 就
  imminent: 快 马上 赶紧 尽快
  to_come: 将 就要
  obliged: 应该 得
  wished: 要 需要 可以 能 会
  lately: 刚 刚刚
  formerly: 曾 曾经 以前 之前
  denying_prefix: 没 未 还没 还未 尚未
  horizons: 未来7天内{} 未来30天内{} 未来90天内{}
  horizons_back: 今天{} 最近7天{} 最近30天{}
  describing: 急 很急 快 好 好的 好了 问题 走 跑 跑了 掉 完 做完 剩 剩余 余
  praising: 好 好的 急 剩余
  repeating: 又
  completing: 完
  forbidding: 不要 不
  fronting: 把 将
  nearby: 外面
  likening: 一样 同 同样
  occasion_rank: 第一次 首次 首单 最后一次 最近一次 上一次 上次
  first_place: 第一
  latest: 最后 最近 上次 最新 末次
  oneself: 自己 本人
  indefinite: 一个 一笔 一单 一张 一条 一家 一件 一位 一名 一份 一些 一点 一票 一趟
  still_to_go: 还有 还剩 剩 剩下 剩余
  request: 帮我 帮忙 把
  one: 一个 一条 一笔 个 条
  overdue: 逾期 已逾期 超期
