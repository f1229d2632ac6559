"""A card as an e-mail: plain text, and HTML with its charts inline."""

from collections.abc import Mapping
from email.message import EmailMessage
from email.policy import SMTP

import jinja2

from cards.card import Card, Chart, File
from cards.charts import draw
from cards.plain import plain_text

XLSX = ("application", "vnd.openxmlformats-officedocument.spreadsheetml.sheet")
_HTML = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined).from_string(
    """<html lang="{{ card.language }}"><body style="font: 14px sans-serif; color: #1f2430">
<h2>{{ card.title }}</h2>
{% if card.status %}<p>{{ card.status }}</p>{% endif %}
{% for block in card.blocks %}
{% if block.kind == "text" %}<p style="white-space: pre-wrap">{{ block.text }}</p>
{% elif block.kind == "chart" %}<p><img src="cid:chart{{ loop.index0 }}@fenfu" alt="{{ block.title }}" width="600"></p>
{% elif block.kind == "facts" %}<table cellpadding="4">
{% for label, value in block.items %}
<tr><td style="color: #667085">{{ label }}</td><td>{{ value }}</td></tr>{% endfor %}
</table>
{% elif block.kind == "grid" %}<table cellpadding="6" border="1" style="border-collapse: collapse; border-color: #ddd">
<tr>{% for heading in block.headings %}<th>{{ heading }}</th>{% endfor %}</tr>
{% for row in block.rows %}
<tr style="{{ 'color: #c62828;' if loop.index0 in block.red_rows else '' }}
{{- 'font-weight: bold' if loop.index0 in block.bold_rows else '' }}">
{% for cell in row %}<td align="{{ 'right' if loop.index0 in block.numeric_columns else 'left' }}">{{ cell }}</td>
{% endfor %}</tr>
{% endfor %}</table>
{% endif %}
{% endfor %}
{% if card.footer %}<p style="color: #667085">{{ card.footer }}</p>{% endif %}
</body></html>"""
)


def mail_message(card: Card, files: Mapping[str, bytes]) -> EmailMessage:
    """Without its addresses. `files` has the bytes of each `File` block, by id."""
    message = EmailMessage(policy=SMTP.clone(cte_type="7bit"))
    message["Subject"] = " ".join(" · ".join(filter(None, (card.title, card.status))).split())
    message.set_content(plain_text(card))
    message.add_alternative(_HTML.render(card=card), subtype="html")
    _, html = message.iter_parts()
    assert isinstance(html, EmailMessage)
    for place, block in enumerate(card.blocks):
        if isinstance(block, Chart):
            html.add_related(draw(block), "image", "png", cid=f"<chart{place}@fenfu>")
        elif isinstance(block, File):
            maintype, subtype = XLSX if block.name.endswith(".xlsx") else ("text", "csv")
            message.add_attachment(files[block.id], maintype=maintype, subtype=subtype, filename=block.name)
    return message
