# Talk about the last answer, put as the plain follow-ups that say the same. Tried only while a topic is open.
# A pattern must match the whole message, less the words in `around`. `$name` stands for one of `parts`.
# Each `=>` leads to one follow-up, and a line with none is left as it is; `{1}` is the first group as it was typed.
zh:
  around:
    before: "(?:那么?|好的?|嗯+|哦|ok|请|麻烦|帮我|给我|还是|算了|现在|然后|先|,)*"
    after: "(?:吧|呢|啊|呀|哈|呗|就行了?|就好了?|试试|看看|看下|看一下|谢谢|[,.?!。~ ])*"
  parts:
    condition: "(?:这个|那个|的)?(?:筛选|过滤|限制|条件|限定)+"
    column: "(?:这|那)?一?(?:列|栏|个?字段)"
    away: "(?:去掉|去了|拿掉|删掉|删了|去除|移除|不要|不用|别管|不管|撤掉|放开)了?"
    moved: "(?:放宽|扩大|拉长|延长|缩小|缩短|收窄|收紧|降低?|提高?|调高|调低|调整?|改|换|放|扩|抬高?)(?:一[下点些])?(?:到|成|为|至)"
    counter: "(?:个人|[名个家位条笔单份张款项台])"
    place: "第[一二两三四五六七八九十0-9]+"
    remark: "(?:(?:这个?数字?|这个?结果|这|看着|看起来|感觉|数据)?(?:还行|还可以|还不错|不错|挺好的?|挺[高多]的?|可以|有点[高低多少]|太[高低多少]了|这么[高低多少]|太长了)[啊呀嘛]?|(?:我?知道了|明白了?|收到|了解|懂了|行|好的?|谢谢|谢了|辛苦了?|我?回来了|继续))"
    asks: "(?:谁|哪|什么|啥|多少|几|吗|怎)"
  means: |
    $remark[,。!~ ]+(.+) => {1}
    (?:还是|接着|回到)?(?:刚才|刚刚|上面|前面)(?:的|[那这]个|[那这]张表|的?[那这]?个?(?:问题|查询|结果|数据?)),?((?:换|改|按|只|再|去掉|加上|不).+) => {1}
    (?:看看?|换成)?(?:全公司|整个公司|公司整体|公司总的|全国|全部门)的?(?:是?多少)? => 不限归属
    (?:看看?|换成)?(?:所有|全部)的?(.{1,4}?)都(?:看|列|要).{0,2} => 按{1}分
    (?:看看?|换成)?(?:所有|全部)的?(.{1,4}?)(?:的|加起来|一起)? => 不限{1}
    (?:一共|总共)?(?:涉及|覆盖|来自)到?了?((?:多少|几).+) => 其中有{1}
    (.+?)(?:[那这]块|里面?|中)?具体(?:是|有)?哪[些几]个?(.{1,4}) => 只看{1},按{2}分
    (.*最.+)是几月份? => {1}是哪个月
    (?:把)?(.+?)的?(?:也|再|还是)*(?:加|算|放)回[来去] => {1}的也算上
    (?:看回|换回|改回|回到|切回)(.+?)吧?(,.+)? => 换成{1}{2}
    (.+),不(?:只|止|光|仅)是.+ => 换成{1}
    (?:把)?(?:上限|最高|封顶)$moved(.+) => 换成{1}以下
    (?:把)?(?:下限|最低)$moved(.+) => 换成{1}以上
    (?:分别|都)?是?哪[些几]个?(.{1,4}?)的?,?(?:各|每[个人家]|分别)有?是?(?:几|多少).? => 按{1}分
    (?:分别|都)?是?谁.{1,2}的,?(?:各|每个?人|分别)有?是?(?:几|多少).? => 按人分
    (?:主要|都)?是?[^,]{1,2}[的了]是?(?:啥|什么|哪些),(按.+) => 再{1}
    (按.+?)排?序?,?最?(?:早|旧|小|少|低)的(?:放|排|在)在?最?前面? => {1}从低到高排
    (按.+?)排?序?,?最?(?:晚|新|近|大|多|高)的(?:放|排|在)在?最?前面? => {1}从高到低排
    [这那][两二三四五六七八九十几0-9]+$counter(?!月|季|星期|礼拜)(.{2,}) => 这些{1}
    那[里边儿](.{2,}) => 它{1}
    [他她它]们?家的?(.{2,}) => 这家的{1}
    (?:再|另外)?(?:加|补|补充|增加)上?一?个(?:筛选)?条件[,:]?(.+) => 其中{1}
    (?:把)?(?:时间|日期|时间范围|范围|区间|时间段|周期|门槛|标准|阈值|条件|口径)?$moved(.+) => 换成{1}
    (?:把)?(?:金额|数量)(?:门槛|标准|条件)?$moved(.+以[上下内]) => 换成{1}
    (?:不看|不要|别看|不用看?|不按|别按)[^,]+?(?:了,?|,)(?:改|换成?|还是|我要|要)?(看|按)(.+) => 换成{1}{2}
    (?:把)?(.{1,8}?)$column(?:就|也|可以|先)?(?:$away|不用?显示了?|隐藏掉?) => 隐藏{1}
    (?:$away|不用?显示|别显示)(.{1,8}?)$column了? => 隐藏{1}
    (?:不用?显示|别显示)(.{1,8}?)了? => 隐藏{1}
    (?:不用?|别|不要)再?(?:分组|拆分|拆开?|分开?|细分)了?(?:,?(?:看|给|要)?个?(?:总的|总数|合计|整体))? => 不分组
    (?:不用|别|不要|不)再?(?:按(.{1,6}?)(?:分|拆)(?:组|开)?|区?分(?!组)(.{1,6}?))了? => 不分组{1}{2}
    (?:把)?(.{1,8}?)$condition(?:就|也|可以|先)?(?:$away|取消) => 不限{1}
    (?:$away|取消)(.{1,8}?)$condition了? => 不限{1}
    (.{1,6}?)(?:就|也|先)?(?:不限制?|不用限制?|不做限制|无所谓|不管|不用管)了? => 不限{1}
    (?:不限定?|不限制|不用限制?|别管|不用管)(.{1,6}?)了 => 不限{1}
    (?:顺序)?(?:反过来|倒过来)(?:排|看|排序)? => 反过来
    (?:反过来|倒过来)看?,?(.*最.+) => {1}
    (?:展开|下钻到?|细看|重点看|具体看|单独看)(?:一?下)?(.+) => 只看{1}
    (?:其中|里面)?(?:排名?在?)?($place)(?:$counter|的)?的?(?:[那这]$counter)?(?:是谁|是哪一?$counter|是什么)? => {1}名
    (?:其中|里面)?(?:排名?在?)?($place)(?:$counter的?(?:[那这]$counter)?|的?[那这]$counter|的)(?!月|季|星期|礼拜|年),?(.{2,}) => {1}名 => 这个{2}
    (?:排在?最前面?|最上面|榜首|排头)的?(?:[那这]$counter)?,?(.{2,}) => 第1名 => 这个{1}
    (?:其中|里面)?最近的?[那这]?一$counter,?((?:是.{0,4})?$asks.*) => 最新的1个 => 这个{1}
    (?:其中|里面)?(.{0,5}最[^,的]{1,2})的?[那这]一?$counter,?(.{2,}) => {1}的1个 => 这个{2}
    (?:其中|里面)?(.{0,5}最[^,的]{1,2})的?一$counter,?((?:是.{0,4})?$asks.*) => {1}的1个 => 这个{2}
    (?:其中|里面)?(.{0,5}最[^,的]{1,2})的[那这]一?$counter => {1}的1个
en:
  around:
    before: "(?:(?:ok|okay|and|now|so|please|actually|can you|could you|let's|great|thanks|right|hmm|then|just),? )*"
    after: "(?:,? (?:please|pls|then|thanks|now|again)|[.?! ])*"
  parts:
    away: "(?:drop|remove|forget(?: about)?|ignore|clear|lift|lose|take off|take out|get rid of|without|never mind|skip|no need for|i don't need|don't need|no)"
    condition: "(?:filter|condition|restriction|constraint|limit|requirement)s?"
    it: "(?:it|that|this|them|those|these)"
    place: "(?:first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|[0-9]+(?:st|nd|rd|th))"
    most: "(?:[a-z]+est|best|worst|(?:most|least) [a-z]+)"
    remark: "(?:(?:that's|thats|that is|that looks|looks|seems) (?:[a-z]+ ){0,2}(?:good|fine|great|right|low|high|lot|better|useful|helpful|handy|interesting|odd)|too many|not bad|interesting|nice|perfect|got it|i see|makes sense|wow|ouch|good|i'm back|back)"
    broad: "(?:widen|broaden|extend|expand|narrow|shorten|stretch|lower|raise|bump|drop|change|move|set)"
  means: |
    $remark[,.!]+ (.+) => {1}
    (?:(?:what|how) about )?(?:for |across )?(?:company.?wide|the (?:whole|entire) company|everyone) => for everyone everywhere
    (?:(?:what|how) about )?(?:for |across |in )?all (?!time|of )([a-z ]+?)(?: combined| together)? => regardless of {1}
    (.+) (?:behind|that make up|making up) (?:$it)(?: number| figure| total)? => of those, {1}
    (?:put|add|bring) (.+) back(?: in)? => also {1}
    (?:do |are there )?any (?:of them )?(?:with|have) (.+) => which of them have {1}
    ((?:which|what|who|whose|when|where) .*(?:is|was)) (?:that|this)( for| from| with| in)? => {1} it{2}
    (.+) (?:is|are|were|was) there
    (.+?)(?: are| in| from)? there => {1} in it
    (.+ )the last one('s .+| .+)? => the last one => {1}that one{2}
    (?:go |switch )?back to (.+) => make it {1}
    (?:i meant? )?(.+), not (?:just|only) .+ => i mean {1}
    how (many|much) (.+ )?(?:(?:is|was|are|were) (?:that|this)|does that (?:make|come to|cover)) => of those, how {1} {2}
    how (many|much) (.*(?:did|do|does|has|have)) each(?: of them| one)? (.+) => how {1} {2} they {3} respectively
    (.*)(?:these|those) (?:two|three|four|five|ten|[0-9]+)( .+)? => {1}these{2}
    $away (?:the )?(?:breakdown|split|grouping)|(?:don't|do not) (?:split|group|break) $it(?: down| up)? => ungrouped
    $away (?:the )?(.+?) (?:breakdown|split|grouping) => ungrouped {1}
    (?:$away|hide) (?:the )?(.+?) (?:column|field)s? => hide {1}
    $away (?:the |that )?(?:time|date|period|month|year)(?: range)?(?: $condition)? => all time
    $away (?:the |that )?(.+?) $condition => regardless of {1}
    (?:forget(?: about)?|never mind) (?:the )?(.+) => regardless of {1}
    (?:the )?(.+?) (?:doesn't|does not) matter => regardless of {1}
    (?:add|include|show) (?:an? |the )?(?:column (?:for|with) (?:the )?(.+)|(.+?) columns?)(?: too| as well)? => also show {1}{2}
    (?:add|throw in|put in|bring in) (?:in )?(.+?),? (?:too|as well|back in|to that|to it) => also {1}
    (?:add|with|plus) (?!an? |new )([a-z', ]+) => with the columns {1}
    add (?:a|another|one more) $condition[,:]? (?:for |on )?(.+) => of those {1}
    $broad (?:$it|the (?:window|period|range|date range|dates|time ?frame|threshold|cut-?off|bar|limit))(?: out| up| down)? to (.+) => make it {1}
    (?:drill(?: down)?|zoom(?: in)?|dig|focus|home in|double.click) (?:into|in on|on|to) (.+) => only {1}
    (?:the )?other way (?:a)?round|(?:flip|reverse|invert) (?:$it|the (?:order|sort)) => the other way round
    (?:show $it )?(?:as|in) (?:a )?(?:percentages?|percents?|shares|%)(?: of (?:the )?total)? => share
    (?:(?:who|what|which)(?:'s| is| was| came) )?(?:the )?(?:first|top) one|(?:(?:who|what|which)(?:'s| is) )?(?:number |no\. ?|#)(?:1|one) => 1st
    (?:for|take) the (?:first|top) one,? (.*(?:$it) .+) => 1st => {1}
    (.+ )?(?:the (?:first|top) one|(?:number |#)(?:1|one))(?: on the list)?('s .+| .+)? => 1st => {1}that one{2}
    (?:who|what|which)(?:'s| is| was| came) (?:the )?($place)(?: one)?|the ($place) one => {1}{2}
    (.+ )?the ($place) one(?: on the list)?('s .+| .+)? => {2} => {1}that one{3}
    (?:who|what|which)(?:'s| is| was) the $most one|(?:show me|what about|how about) the $most one
    (.+ )the ($most) (?:one|of $it)('s .+| .+)? => the {2} one => {1}that one{3}
    (?!how |what |which |who |list |show )(.+) only => only {1}
    ((?:which|who|what|how) .+) (?:of|from|in|out of) (?:that|this) => of those, {1}
