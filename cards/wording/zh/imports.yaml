import.count.new: "新增"
import.count.duplicate: "重复"
import.count.faulty: "有误"
import.row: "行号"
import.reason: "未导入原因"
import.file: "文件"
import.columns: "列"
import.source: >-
  {{ name }}{% if sheet %}，工作表“{{ sheet }}”{% endif %}{% if totals %}，不含第
  {{ totals | join('、') }} 行的合计{% endif %}
import.unmatched: "这些列没有对应的字段，不会导入：{{ names | listed }}。"
import.barred: "这些列在新增时不能填写，不会导入：{{ names | listed }}。"
import.other_sheets: "这些工作表不会导入：{{ names | listed }}。"
import.above: "表头上方的行不会导入：第 {{ rows | listed }} 行。"
import.hidden: "表里隐藏或被筛选掉的行也会导入：第 {{ rows | listed }} 行{% if count > rows | length %}等 {{ count }} 行{% endif %}。如果不要，请把可见的行复制到新文件再发。"
import.left_out: >-
  不导入：{{ [faulty and faulty ~ ' 行有误', known and known ~ ' 行库里已有', repeated and repeated ~ ' 行在文件内重复']
  | select | join('，') }}。{% if shown < faulty + known + repeated %}下面是前 {{ shown }} 行。{% endif %}{%
  if is_sent_back %}完整清单会以文件私发给发起人。{% endif %}
import.unassigned: "导入后{{ field | field_name }}为空，不会逐条发分配卡片，有权分配的人可以用一句话批量分配。分配之前，只能看自己记录的人看不到它们。"
import.returned_name: "{{ name }}-未导入.csv"
import.returned: "未导入的行"
import.returned_how: "改好后把这个文件发回来即可。"
import.nothing_new: "{{ name }} 里没有可以新增的行。"
import.overtaken: "预览之后，这些行都已被添加或不再有效，没有导入任何内容。"
import.no_rows: "{{ name }} 只有表头，没有数据。"
import.one_at_a_time: "请一次发一个表格。"
import.open_quote: "{{ name }} 第 {{ row }} 行有一个引号没有闭合，无法判断这一行在哪里结束。"
import.second_table: "{{ name }} 从第 {{ row }} 行起是另一张表，列不一样。请把每张表单独放在一个工作表或文件里。"
import.no_headings: >-
  在 {{ name }} 的前 20 行里没有找到认识的表头。{% for entity, fields in wanted.items() %}导入{{ entity | entity_name }}需要这些列：{{
  fields | map('field_name') | list | listed }}。{% endfor %}{% if hidden %}隐藏的工作表不会读取：{{ hidden | listed }}。{% endif %}
import.missing_columns: >-
  导入{{ entity | entity_name }}时，{{ name }} 还缺这些列：{{ fields | map('field_name') | list | listed }}。第 {{ row }} 行的表头是：{{ headings | join('、') }}。
import.unexplained: "不明白“{{ words_left | join(' ') }}”在这次导入里是什么意思。请把它写成表格的一列，或者去掉再说一次。"
import.which_sheet: "{{ name }} 里不止一个工作表可以导入：{{ options | listed }}。导入哪一个？"
import.which_entity: "{{ name }} 的表头不止符合一种记录：{{ options | listed }}。导入为哪一种？"
import.which_column: "不止一列像是{{ field | field_name }}：{{ options | listed }}。用哪一列？"
import.which_date: "第 {{ row }} 行的{{ heading }}是“{{ value }}”，从其他行也看不出是日在前还是月在前。它是 {{ options | join(' 还是 ') }}？"
import.which_number: "第 {{ row }} 行的{{ heading }}是“{{ value }}”，从其他行也看不出这是千位分隔符还是小数点。它是 {{ options | join(' 还是 ') }}？"
import.duplicate: "{{ fields | map('field_name') | list | listed }}与{% if row %}第 {{ row }} 行{% else %}库里已有的记录{% endif %}相同。"
import.cell.empty: "缺少{{ fields | map('field_name') | list | listed }}。"
import.cell.formula: "{{ field | field_name }}是表格的错误值 {{ value }}。"
import.cell.lost_digits: "{{ field | field_name }}“{{ value }}”已经丢了位数。请把这一列设为文本后重新填写。"
import.cell.date: "{{ field | field_name }}“{{ value }}”不是完整的日期，请写成 2026-06-17 这样。"
import.cell.unknown: "你能看到的{{ entity | entity_name }}里没有“{{ value }}”。"
import.cell.several: "有 {{ count }} 个{{ entity | entity_name }}符合“{{ value }}”，请写全名或编号。"
import.cell.too_many: "单元格比表头多，可能有一格含分隔符却没加引号。"
import.cell.aside: "这一行像是说明或示例，不是记录。"
import.cell.ditto: "{{ field | field_name }}写的是“{{ value }}”，请写全。"
import.cell.currency: "“{{ value }}”的币种可能与{{ field | field_name }}不同。我不做换算，请写成不带币种的金额。"
