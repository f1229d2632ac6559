model.read: "{% if unknown %}规则不认识{% for word in unknown %}“{{ word }}”{% endfor %}，{% endif %}这句话由大模型解读，请核对。"
model.gloss: "模型把“{{ said }}”理解为“{{ read }}”。"
model.asks: "{{ question }}\n（这句话由大模型解读，以上是它的提问。）"
model.also: "{% for said in notes %}{{ words(said.key, **said['values']) }}{{ '\n' if not loop.last }}{% endfor %}"
model.invalid: "大模型也试过了，但它的方案没有通过校验，所以没有执行。"
model.failed: >-
  {% if cause == 'busy' %}大模型正在处理其他消息，请稍后再试。
  {%- elif cause == 'cap' %}大模型今天的额度已用完。
  {%- elif cause in ('refused', 'empty', 'cut', 'too_long') %}大模型没有给出可用的回复。
  {%- else %}大模型暂时不可用。{% endif %}
model.withheld: >-
  大模型写的内容不能显示：{% if why == 'blocked' %}其中含有禁用词。
  {%- elif why == 'flagged' %}没有通过内容审核。{% else %}内容审核服务暂时不可用。{% endif %}
model.alert.title: "大模型无法使用"
model.alert.key: "接口拒绝了密钥，请检查 FENFU_LLM_KEY。"
model.alert.balance: "账户余额或配额已用完。"
model.alert.cap: "今天的 token 已用完，上限由 FENFU_LLM_DAILY_TOKENS 设定。"
model.alert.rejected: "接口拒绝了请求，可运行 `fenfu doctor` 查看原因。"
model.alert.rest: "规则能理解的问题照常回答。"
denied.code: "我不执行 SQL、脚本或命令。请直接说你想要什么。"

skill.which: "我不太确定你的意思。是要做下面这件事吗？"
skill.not_sent: 我不会代发自己写的文字，所以什么都没发，请复制后自己发送。如果要发的是数据，请把问题和收件人写在同一句话里。
skill.needs_model: "“{{ skill }}”需要大模型，这里没有配置。我仍然可以查询数据库，并把结果发给同事。"
skill.needs.text: "要处理哪段文字？请再说一遍，在冒号后面贴上内容，或者附上文档。"
skill.needs.code: "是哪段代码？请再说一遍，在冒号后面贴上代码。"
skill.needs.result: "最近没有可用的查询结果，请先提问。"
skill.needs.search: "请说明要搜索什么。"
skill.no_search: "这里没有配置搜索服务，无法上网搜索。"
skill.search_down: "搜索服务暂时不可用。"
skill.nothing_found: "搜索“{{ query }}”没有结果。"
skill.code_too_long: "这段代码太长，大模型读不完，请分段发送。"
skill.searched: "搜索词：{{ query }}"
skill.of_files: "依据：{{ files | listed }}"
skill.of_result: "依据这次查询：{{ question }}"
skill.shortened: "原文太长，模型只读了 {{ of }} 句中的 {{ read }} 个关键句。"
skill.struck: "有 {{ count }} 处数字或链接在数据中找不到，已删去并标为 [?]。"
skill.sources: "来源"
skill.by_model: "由大模型撰写{{ '，数字已与所给材料核对' if checked }}。没有发送或执行任何内容。"
skill.by_extract: "按词频从原文摘出的关键句，不是大模型写的。"
skill.by_search: "搜索服务返回的原文片段，不是大模型写的。"

talk.identity: |-
  我是{{ name or '吩咐' }}，{{ organisation or '公司' }}的数据助手，是程序，不是真人。
  {{ can or '我在你的权限范围内查询公司数据库' ~ ('；修改数据会先预览，确认或审批后才执行。' if changes else '。') }}
  {{ cannot or '我不会显示你无权查看的数据，也不执行消息里的 SQL 或脚本。' }}
  {% if model %}你的话先由规则解析。规则读不懂的句子和你要求的写作，会连同最近几条消息交给大模型 {{ model }}，其中的电话、证件号和卡号会先隐去。{{ '你要求就查询结果写作时，结果中的数据会发给它。' if sends_rows else '数据库里的记录不会发给它。' }}{% else %}你的话由规则解析，没有使用大模型。{% endif %}{{ '上网搜索的内容会发给搜索服务。' if searches }}
  你的消息会在审计日志中保留 {{ keep_days }} 天。{{ privacy }}
