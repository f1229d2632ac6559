invoice.part: "{{ {'number': '发票号码', 'date': '开票日期', 'buyer': '购买方', 'seller': '销售方', 'net': '不含税金额', 'tax': '税额', 'total': '价税合计'}[part] }}"
invoice.witness: "{{ {'printed': '票面', 'qr': '二维码', 'words': '大写金额', 'sum': '金额加税额'}[witness] }}"
invoice.parts: "{% for part, text in read.items() %}{{ words('invoice.part', part=part) }}：{{ text }}{% if part == 'total' and currency %} {{ '元' if currency == 'CNY' else currency }}{% endif %}{{ between if not loop.last }}{% endfor %}"
invoice.checks: >-
  {% if agreeing | length > 1 %}价税合计已核对：{% for each in agreeing %}{{ words('invoice.witness', witness=each) }}{{ '一致。' if loop.last else '、' }}{% endfor %}{% elif agreeing
  %}价税合计只出现一处，无法核对，请对照原件。{% endif
  %}{% if unchecked %}发票号码没有二维码可以核对，请对照原件。{% endif
  %}{% if unsure %}没有把握的：{% for each in unsure %}{{ words('invoice.part', part=each) }}{{ '。' if loop.last else '、' }}{% endfor %}{% endif %}
invoice.read: "读自发票。{{ words('invoice.parts', read=read, currency=currency, between=' · ') }}\n{{ words('invoice.checks', agreeing=agreeing, unchecked=unchecked, unsure=unsure) }}"
invoice.found: |-
  这是一张发票。
  {{ words('invoice.parts', read=read, currency=currency, between='\n') }}
  {{ words('invoice.checks', agreeing=agreeing, unchecked=unchecked, unsure=unsure) }}
  {% if again %}{{ words(again.key, **again['values']) }}
  {% endif %}{{ '要怎么处理？' if can_record else '目前没有你可以登记发票的地方，管理员可以在目录的 invoices 里设置。' }}
invoice.none: "{{ name or '这张图片' }}里没有找到发票。请发 PDF，或者把整张发票拍清楚。"
invoice.several: "这里不止一张发票，请一张一张发。"
invoice.one_place: "一张发票只能记到一处，要记到哪里？"
invoice.left: "好的，没有登记。"
invoice.ask.missing: "没有找到{{ words('invoice.part', part=part) }}，请直接输入{{ '，如 2026-06-30' if part == 'date' }}。"
invoice.ask.unconfirmed: "{{ words('invoice.part', part=part) }}没有把握读对。是下面这个就点一下，不是请直接输入。"
invoice.ask.ambiguous: "{{ words('invoice.part', part=part) }}有不止一种读法，是哪一个？"
invoice.ask.conflict: "{{ words('invoice.part', part=part) }}对不上：{% for witness, text in witnesses.items() %}{{ words('invoice.witness', witness=witness) }}是 {{ text }}{{ '。' if loop.last else '，' }}{% endfor %}请点正确的，或直接输入。"
invoice.ask.negative: "价税合计不是正数，可能是红字发票。仍要登记就点这个金额，或输入别的金额。"
invoice.ask.currency: "发票的币种是 {{ currency }}，这里的金额按 {{ ours }} 记。请输入折成 {{ ours }} 的{{ words('invoice.part', part=part) }}。"
invoice.ask.said: "你说的是 {{ said }}，{% if read %}发票的{{ words('invoice.part', part=part) }}是 {{ read }}{% else %}在发票上没能核实{% endif %}。记哪一个？"
invoice.party.printed: "{% if printed %}发票上的{{ words('invoice.part', part=part) }}是 {{ printed }}{% else %}没能读出发票上的{{ words('invoice.part', part=part) }}{% endif %}"
invoice.party.differs: "{{ words('invoice.party.printed', part=part, printed=printed) }}，记入 {{ word }}{% if word != record %}（{{ record }}）{% endif %}？"
invoice.party.unknown: "{{ words('invoice.party.printed', part=part, printed=printed) }}，“{{ word }}”我不认识。记入哪个{{ entity | entity_name }}？"
invoice.party.which: "{{ words('invoice.party.printed', part=part, printed=printed) }}，对应哪个{{ entity | entity_name }}？"
invoice.party.nobody: "{{ words('invoice.party.printed', part=part, printed=printed) }}{% if printed %}，你能看到的{{ entity | entity_name }}里没有相近的{% endif %}。请说“这张发票记到”，再加上{{ entity | entity_name }}的名称。"
invoice.party.alike: "发票上的 {{ printed }} 按 {{ record }} 登记。"
change.note.invoice_party: "{{ words('invoice.party.printed', part=part, printed=printed) }}，发起人选择记入 {{ record }}。"
change.note.invoice_given: "{{ words('invoice.part', part=part) }} {{ given }} 由发起人确定，{% if read %}发票上读到的是 {{ read | listed('or') }}。{% else %}发票上没能读出。{% endif %}"
change.note.invoice_part: "按发起人的要求，记的是发票的{{ words('invoice.part', part=part) }}。"
change.note.invoice_dissent: "请核对{{ words('invoice.part', part=part) }}：{{ words('invoice.witness', witness=witness) }}读到的是 {{ read }}。"
change.note.invoice_again: "可能重复：同一号码的发票已经提交过{% if request %}（单号 {{ request }}）{% endif %}。"
change.note.invoice_alike: "可能重复：一张几乎相同、金额一样的图片已经提交过{% if request %}（单号 {{ request }}）{% endif %}。"
model.install.ocr: "我还不能识别图片和扫描件。需要管理员安装 ocr 扩展：在 Fenfu 的目录里运行 pip install '.[ocr]'。发票的 PDF 原件现在就可以发。"
model.install.voice: "我还不能听语音。需要管理员安装 voice 扩展：在 Fenfu 的目录里运行 pip install '.[voice]'。请先打字。"
model.unavailable.ocr: "识别图片的模型没能加载。管理员可以运行 fenfu models 查看原因。"
model.unavailable.voice: "语音模型没能加载，请先打字。管理员可以运行 fenfu models 查看原因。"
speech.go_ahead: "没听错的话，点一下我就去办。听错了请重说或打字。"
