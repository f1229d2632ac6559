# Regular expressions over folded text. An entry's lines are alternatives, and {name} stands for another entry.
# In them, \x00 is text that has been taken already, and \x01 is a time of day.

# Without one of these, a sentence is neither a schedule nor an alert.
cue:
  - '每|点|时|[0-9]:|就|一旦|只要|有新|提醒|后|明|周|星期|礼拜|[号日]|中午|半夜'
  - '\b(?:every|each|daily|weekly|monthly|hourly|if|when|whenever|once|soon|time|at|in|tomorrow|on|next|noon|weekdays)\b|[0-9] ?[ap]\.?m'
gap: ['[\x00 ,;:、。.!?]']
polite:
  - '请你?|麻烦你?|帮我|帮忙|能不能|能否|可以|记得|以后|今后|从今天起|从现在起|(?:设置?|创建|新建|加)一?个(?:定时任务|定时|提醒)'
  - '\b(?:please|can you|could you|would you|from now on|hi|hey)\b'
opening: ['^(?:{gap}|{polite})*']
closing: ['(?:{gap}|吗|吧|谢谢|一下|一份|一次|\bplease\b|\bthanks\b)*$']
padding: ['都|定时|定期|自动|准时|帮我|请|把|将|\bautomatically\b']
and: ['、|,|和|及|跟|与|还有|以及', ' ?(?:, ?and|\band\b|&|,) ?']

# When.
weekday_names: ['[一1]|\bmon', '[二2]|\btue', '[三3]|\bwed', '[四4]|\bthu', '[五5]|\bfri', '[六6]|\bsat', '[日天7]|\bsun']
through: ['到|至|-|~', ' (?:to|through|thru) ']
week: ['周|星期|礼拜']
zh_weekday: ['[一二三四五六日天]|[1-7](?![0-9])']
en_weekday: ['\b(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:days?)?\b']
zh_weekdays: ['{zh_weekday}(?:(?:{and}|{through})?{week}?{zh_weekday})*']
en_weekdays: ['{en_weekday}(?:(?:{and}|{through}| ){en_weekday})*']
zh_number: ['[0-9]{1,3}|[一二两三四五六七八九十]{1,3}']
en_number: ['[0-9]{1,3}|two|three|four|five|six|eight|ten|twelve']
ordinal: ['[0-9]{1,2}(?:st|nd|rd|th)?\b|first|second|third|fifth|tenth|fifteenth|twentieth']
every: ['\b(?:every|each)']
working_day: ['(?:working |business |work ?|week)day']
zh_month: ['每个?月的?']
of_month: [' of (?:every|each|the) month\b']
each_month: ['(?:{every} month|\bmonthly),? (?:on|at) the ']
# The first that is found counts. `days` are weekdays or dates, and `count` is a number of hours.
cadences:
  first_working_day: ['{zh_month}(?:第一|首)个工作日', '(?:on )?(?:the )?first {working_day}{of_month}', '{each_month}first {working_day}']
  last_working_day: ['{zh_month}最后一个工作日', '(?:on )?(?:the )?last {working_day}{of_month}', '{each_month}last {working_day}']
  month_end:
    - '{zh_month}(?:月?[底末]|最后一天)'
    - '(?:(?:at|on) )?(?:the )?(?:end|last day) of {every} month\b'
    - 'on the last day of the month\b'
    - '(?:at )?{every} month[ -]end\b|\bat month[ -]end\b'
    - '{each_month}last day'
  month:
    - '{zh_month}(?P<days>{zh_number}(?:[号日]?{and}{zh_number})*)[号日]'
    - '{zh_month}(?P<days>月?初|第一天)'
    - '(?:on )?(?:the )?(?P<days>{ordinal}(?:{and}(?:the )?{ordinal})*)(?: day)? of {every} month\b'
    - '(?:at )?the (?P<days>start|beginning) of {every} month\b'
    - '{each_month}(?P<days>{ordinal}(?:{and}(?:the )?{ordinal})*)'
    - '每个?月|{every} month\b|\bmonthly\b'
  working_day: ['每个?工作日|工作日每天|工作日(?= ?的?\x01)', '{every} {working_day}\b|\b(?:on )?{working_day}s\b']
  week:
    - '每逢?个?{week}的?{week}?(?P<days>{zh_weekdays})'
    - '(?:{every} week,? on|\bweekly on|{every}) (?P<days>{en_weekdays})'
    - '\bon (?=[a-z]+days\b)(?P<days>{en_weekdays})'
    - '每个?{week}(?!末)|{every} week\b|\bweekly\b'
  hours: ['每隔?(?P<count>{zh_number})?个?(?:小时|钟头)', '{every} (?:(?P<count>{en_number}) )?hours?\b|\bhourly\b']
  other:
    - '每隔?(?:{zh_number}|半)个?(?:分钟|小时|天|{week}|月)|每隔?分钟|每个?(?:季度?|年|周末)|隔[天周]'
    - '{every} (?:other [a-z]+|(?:{en_number}|half an) (?:minute|min|hour|day|week|month)s?|minute|quarter|year|weekend|fortnight)\b'
  day: ['每一?[天日]|天天|每(?=\x01|[早晚])', '{every} day\b|\bdaily\b|{every}(?= (?:\x01|morning|afternoon|evening|night))']
# Days left out of a daily run.
left_out: ['(?P<weekends>周末|双休日?|weekends?)|(?P<holidays>(?:周末[和及、])?(?:法定)?节假日|(?:weekends and )?(?:public )?holidays)|(?P<days>{week}{zh_weekdays}|{en_weekdays})']
exceptions: [' ?\(?{left_out}(?:除外|不发|不用发)\)?', '(?:除了?| \b(?:except|but not)(?: on| for)? ){left_out}(?:以?外)?']
negation: ['不要|不用|不必|别再?|停止|\b(?:stop|don''t|do not|no longer|never)\b']
morning: ['(?:一?早上?|上午|早晨)|(?: in the)? morning\b']
later_in_day: ['(?:下午|傍晚|晚上?|下班前?)|(?: in the)? (?:afternoon|evening|night)\b']
at: ['(?:\x00*,? ?(?:的|在|at)? ?)']
clocks: ['{at}\x01+(?:整|钟| sharp)?(?:{and}{at}\x01+)*']
weekdays_before_hour: ['{week}[一二三四五六日]+(?=(?:[七八九]|十[一二]?)点)']  # The 五十 of 周三五十点 is no number.
bare_hour: ['(?<=\bat )[0-9]{1,2}(?= (?:{en_send}|and|please))']
# After a time, these make it a part of the question: "orders of every day after 9:00".
describes: ['的|[以之]?[前后]|到|至|-|~|各|分别']
grouped_by: ['按|\b(?:for|by|of|per|before|after|since|until|from) ']
from_now: ['[以之]?后']
within: ['\bin ']
on_day: ['(?:在|\bon )?']

# Whom to tell.
me: ['我自己|我(?![们的])|本人', '\b(?:me|myself)\b']
here: ['(?:这个|本|当前|咱们|我们)?(?:群聊?|频道)[里内中]?|这里|这儿|大家|我们', '\b(?:(?:this|the|our) (?:group|channel|chat|room)|here|us|everyone)\b']
mail: ['邮件|邮箱|\be-?mail\b|\bmail\b|\binbox\b']
zh_means: ['(?:用|通过|以|发封?个?)?邮件(?:形式|方式)?|私聊|私信|单独']
zh_send: ['发送|推送|转发|同步|抄送|通知|提醒|告诉|告知|汇报|播报|发|推']
zh_sending: ['{zh_send}(?![票货放布生行出往])']  # 发票 and 发货 send nothing.
for_whom: ['给{me}|[在往]{here}']
en_send: ['\b(?:send|post|share|e-?mail|mail|dm|message|tell|notify|alert|remind|ping|warn|give|show|push|forward)\b']
sends: ['{zh_sending}|邮件|私[聊信]', '{en_send}|\bsending\b|\blet .{1,40} know\b']
en_means: [' (?:by|via) e-?mail| privately| in private']
opener_en: ['\b(?:whenever|when|as soon as|once|(?:every|each|any) time|if)\b']
names: ['(?:(?!{zh_send})[^\x00,;。!?的把]){1,40}?']
list_end: ['[,;。]|并|同时|{closing}']
# Each is a clause or the edge of one. `who` is a list of people and places.
addresses:
  - '(?:并且?|同时|再)?{zh_means}?(?:(?:发送|推送|转发|同步|抄送|汇报|发|推)(?:一份|邮件)?[给到至在]|(?<=邮件)给|通知|提醒|告诉|告知|抄送)(?:一下)?(?!(?:{me}|{here})(?!{and}|的?邮箱|[里内中聊们自]|{list_end}))(?P<who>{names})(?:的?邮箱里?)?(?={list_end})'
  - '(?:在|往)(?P<who>{here}){zh_send}(?:一下|一份|我|大家)?'
  - '{zh_means}?给(?P<who>{me}|{here}){zh_send}(?:一下|一份|邮件)?'
  - '{zh_means}?(?:{zh_send}[给到]?|(?<=私[聊信]))(?P<who>{me}|{here})(?:的?邮箱)?(?:一下|一份)?'
  - '\blet (?P<who>[^\x00,]{1,40}?) know(?: here)?{en_means}?'
  - '\b(?:tell|notify|alert|remind|ping|warn|message|dm|e-?mail) (?P<who>(?:(?! to )[^\x00]){1,40}?){en_means}?(?= {opener_en})'
  - '(?<=, )(?:please )?(?:tell|notify|alert|remind|ping|warn|message|dm|e-?mail) (?P<who>(?:(?! to | the )[^\x00]){1,40}?){en_means}?(?={closing})'
  - '{en_send} (?P<who>{me}|us)(?: an e-?mail)?{en_means}?(?: (?:of|about|with)\b)?'
  - '(?:\b(?:to|in|into|with) )?(?P<who>\b(?:this (?:group|channel|chat|room)|here))(?={closing})'
# Only after one of `en_send`, whose object stands between.
trailing_address: [' to (?P<who>(?:(?! to )[^\x00]){1,60}?)(?:''s (?:inbox|e-?mail))?{en_means}?(?={closing})']
# Before a name that runs on into the question: "send Kevin the totals", 发给张磊昨天的订单.
before_name: ['{en_send} ', '{zh_means}?(?:{zh_send}给|通知|提醒|告诉)']
after_name: ['(?![a-z''的])']
other_chat: ['群[聊里]?$|频道$|^#|\b(?:channel|group)$']
my_mailbox: ['^(?:my (?:inbox|e-?mail|mailbox)|邮箱里?)$']
lone_send: ['{opening}(?:{en_send}|{zh_means}?(?:发送|推送|播报|汇报|发(?![票货放布生行出往])))(?:一下|一份|一次)?', '(?:{zh_means}?(?:发送|推送|发)(?:过来|出来|一下|一份|一次)|{en_means})(?={closing})']
same_again: ['^(?:这个|这份|这张|它|上面的?|刚才的?)(?:结果|报表|表|图)?$|^(?:this|that|it)(?: report| one)?$']
# How the compiler is asked who a name is.
send_to: {zh: '发给{}', en: 'send it to {}'}

# Plain reminders, and plans.
remind: ['{zh_means}?提醒(?:一下)?', '\bremind ']
after_reminded: ['(?:一下|{en_means}|{gap})*']
errand: ['\b(?:to|that)\b']
topic: ['\b(?:of|about)\b']
# These make what follows a question, if it reads as one.
looking: ['^(?:看|查|统计|列出|汇总)|哪些|多少|几[个笔条家]|名单|清单|列表|明细', '^(?:which|what|who|how)\b']
# Before the time: 提醒我明天3点开会.
remind_first: ['{opening}{remind}(?:{me}|{here})(?:一下)?{gap}*(?:在|on )?']
possessive: ['的']  # After a day, it makes that day a part of a question.
all_here:
  - ',?(?:并且?|然后|再|最后)?(?:把结果|结果)?都?(?:发送|推送|发)[到在给至]{here}(?={closing})'
  - ',? (?:and |then )*(?:post|send|share) (?:it|them|both|the results?) (?:(?:to|in|with) )?{here}(?={closing})'

# Alerts.
opener_zh: ['一旦|每当|每次|每(?=有)|只要|当(?![前月天年日周季期地])|(?=有新)']
may_be_alert: ['{opener_zh}|{opener_en}|{from_now_on}|{then}|{as_it_happens}|{reminding}']
if: ['如果|要是|假如|若|\bif\b']
from_now_on: ['以后|今后|\bever\b|\bfrom now on\b']
then: ['(?:就|请|马上|立即|立刻|及时|第一时间|\bthen\b)']
as_it_happens: ['的时候|(?<![小超准及按工课用耗])时']
changes:
  - '变成了?|变为|变得|成为|转为'
  - '\b(?:becomes?|goes|go|gets?|turns?|falls?|drops?|dips?|rises?|climbs?|runs?|(?:is|are) (?:marked|now))\b(?: as\b)?'
arrives: ['(?:进来|出现|产生|录入)了?', '\b(?:comes? in|arrives?|appears?|(?:is|are|gets?) (?:added|created|filed|entered|logged|received))\b']
some: ['有(?![效限])|出现了?|来了|收到|任何|任一|某个?|一[个笔条张家]', '\b(?:there (?:is|are)|there''s|we (?:get|have|receive)|an?|any|some)\b']
new: ['新增的?|新的', '\bnew\b']
bare_new: ['新']
before_new: ['(?<=[下有签来])']
does: ['\b[a-z]+[^s ]s an? ']  # "Places an order."
has_happened: ['了']
ordering: ['把']
reminding: ['提醒']
# "Tell me when" also opens a question about the past.
asking: ['\b(?:tell|show)\b']
past: ['\b(?:was|were|did|last|first|will|next)\b(?! (?:week|month|quarter|year|[0-9]))']
total: ['总|合计|累计|数量|[个笔条单]数|率', '\b(?:total|number of|count|sum|average|rate)\b']
crossings:
  '>': ['涨过|冲破', '\b(?:pass(?:es)?|tops?|cross(?:es)?)\b']
  '>=': ['涨到|升到', '\b(?:reach(?:es)?|hits?)\b']
  '<': ['跌破']
  '<=': ['降到|跌到']
is: ['\b(?:is|are)\b']
unit: ['元|块|[个笔条张家单件]|了', ' ?\b(?:yuan|rmb|dollars)\b']
which: {zh: '哪些{}', en: 'which {}'}

# Orders about one's schedules.
schedule_noun:
  - '定时任务|定时报表|定时推送|定时发送|定时提醒|定时|订阅|提醒|预警'
  - '\b(?:schedules?|scheduled reports?|alerts?|reminders?|subscriptions?)\b'
own_noun: ['定时']  # Enough by itself to ask for the list.
mine: ['我的?', '\bmy\b']
all: ['所有的?|全部的?|都', '\ball\b(?: of\b)?']
orders:
  pause: ['暂停|停掉|停止|停用|关闭|关掉', '\b(?:pause|stop|suspend|disable|turn off)\b']
  resume: ['恢复|继续|启用|开启|重启', '\b(?:resume|unpause|restart|enable|turn on)\b']
  delete: ['删除|删掉|取消|去掉', '\b(?:delete|remove|cancel)\b']
  list: ['查看|列出|看看|看一下|显示|有哪些|有什么|列表', '\b(?:list|show(?: me)?|what are|what|which|do i have)\b']
order_padding: ['把|请|的|一下|这个|那个|和|第|[号个条#]', '\b(?:the|please|and|number|no|about|for)\b']
alert_noun: ['预警|提醒|alerts?']
other_words: ['[^\x00 ,、。.!?0-9一二两三四五六七八九十]']
