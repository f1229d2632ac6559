import.count.new: "New"
import.count.duplicate: "Duplicate"
import.count.faulty: "Faulty"
import.row: "Row"
import.reason: "Why it was left out"
import.file: "File"
import.columns: "Columns"
import.source: >-
  {{ name }}{% if sheet %}, sheet “{{ sheet }}”{% endif %}{% if totals %}, without the totals in row
  {{ totals | map('string') | list | listed }}{% endif %}
import.unmatched: "Not imported, since I know no such field: {{ names | listed }}."
import.barred: "Not imported, since these cannot be set on a new record: {{ names | listed }}."
import.other_sheets: "Sheets not imported: {{ names | listed }}."
import.above: "Rows above the headings are not imported: {{ rows | listed }}."
import.hidden: >-
  Rows that the sheet hides or filters out are imported too: {{ rows | listed }}{% if count > rows | length %}, of {{ count }} in
  all{% endif %}. To leave them out, copy the visible rows to a new file.
import.left_out: >-
  Left out: {{ [faulty and faulty ~ ' faulty', known and known ~ ' already in the database', repeated and repeated ~ ' repeated in the file']
  | select | list | listed }}.{% if shown < faulty + known + repeated %} These are the first {{ shown }}.{% endif %}{%
  if is_sent_back %} The sender gets them all as a file, privately.{% endif %}
import.unassigned: "They are added with no {{ field | field_name }}, and no Assign cards are sent. Whoever may assign them can do so with one instruction. Until then, people who see only their own records will not see these."
import.returned_name: "{{ name }} - left out.csv"
import.returned: "The rows that were left out"
import.returned_how: "Mend them and send this file back."
import.nothing_new: "{{ name }} has no row that I can add."
import.overtaken: "Since the preview, all of these rows have been added or have become invalid. Nothing was imported."
import.no_rows: "{{ name }} has headings, and no rows under them."
import.one_at_a_time: "Please send one spreadsheet at a time."
import.open_quote: "In {{ name }}, a quotation mark in row {{ row }} is never closed, so I cannot tell where that row ends."
import.second_table: "In {{ name }}, a second table with other columns starts in row {{ row }}. Put each table in a sheet or a file of its own."
import.no_headings: >-
  I found no headings that I know in the first 20 rows of {{ name }}.{% for entity, fields in wanted.items() %} To add
  {{ entity | entity_name }} records, head the columns {{ fields | map('field_name') | list | listed }}.{% endfor %}{%
  if hidden %} I do not read hidden sheets: {{ hidden | listed }}.{% endif %}
import.missing_columns: >-
  To add {{ entity | entity_name }} records, {{ name }} needs a column for {{ fields | map('field_name') | list | listed }}.
  Its headings, in row {{ row }}, are {{ headings | listed }}.
import.unexplained: "I do not know what “{{ words_left | join(' ') }}” should mean for this import. Put it in a column of the file, or say it without."
import.which_sheet: "More than one sheet of {{ name }} could be imported: {{ options | listed }}. Which one?"
import.which_entity: "The headings of {{ name }} fit more than one kind of record: {{ options | listed }}. Which is it?"
import.which_column: "More than one column could be the {{ field | field_name }}: {{ options | listed }}. Which shall I take?"
import.which_date: "Row {{ row }} has “{{ value }}” under {{ heading }}, and the other rows do not settle whether the day or the month comes first. Is it {{ options | listed('or') }}?"
import.which_number: "Row {{ row }} has “{{ value }}” under {{ heading }}, and the other rows do not settle whether that mark is for thousands or for decimals. Is it {{ options | listed('or') }}?"
import.duplicate: "Same {{ fields | map('field_name') | list | listed }} as {% if row %}row {{ row }}{% else %}a record in the database{% endif %}."
import.cell.empty: "No {{ fields | map('field_name') | list | listed('or') }}."
import.cell.formula: "The {{ field | field_name }} is the spreadsheet error {{ value }}."
import.cell.lost_digits: "The {{ field | field_name }} “{{ value }}” has lost digits. Format the column as text and enter it again."
import.cell.date: "“{{ value }}” is not a whole date for the {{ field | field_name }}. Write it as 2026-06-17."
import.cell.unknown: "“{{ value }}” is not among the {{ entity | entity_name }} records that you can see."
import.cell.several: "“{{ value }}” fits {{ count }} {{ entity | entity_name }} records. Write the full name or the ID."
import.cell.too_many: "It has more cells than there are headings. A cell may hold a separator without quotation marks."
import.cell.aside: "It looks like a note or an example, not a record."
import.cell.ditto: "The {{ field | field_name }} says “{{ value }}”. Write it out."
import.cell.currency: "“{{ value }}” may not be in the currency of the {{ field | field_name }}. I convert nothing: write the amount without a sign."
