"""The demo's mail server. It keeps its mail in memory and shows it at /demo/mail. Nothing leaves the machine."""

import asyncio
import base64
import email
import email.policy
import socket
from collections import deque
from collections.abc import AsyncIterator
from email.message import EmailMessage
from typing import Any

import jinja2
from aiohttp import web
from aiosmtpd.smtp import SMTP, Envelope

from bots.web import guards

PATH = "/demo/mail"
MOST_KEPT = 20
# A mail's own markup is shown as it is, so nothing on the page may run or load.
POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; form-action 'none'; frame-ancestors 'none'"
_PAGE = jinja2.Environment(autoescape=True).from_string(
    """<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>演示邮箱 · Demo mailbox</title>
<style>
body { max-width: 760px; margin: 24px auto; padding: 0 16px; font: 14px sans-serif; background: #f4f5f7 }
article { margin: 16px 0; padding: 16px 20px; border-radius: 12px; background: #fff; overflow-x: auto }
header { padding-bottom: 10px; border-bottom: 1px solid #ddd; color: #667085; line-height: 1.7 }
header b { color: #1f2430 } img { max-width: 100% }
</style>
<h1>演示邮箱 · Demo mailbox</h1>
<p>发给所有人的邮件都在这里，不会离开这台电脑。Everyone's mail arrives here, and never leaves this machine.</p>
{% for mail in mails %}<article><header><b>{{ mail.headers.Subject }}</b><br>
{{ mail.headers.From }} → {{ mail.headers.To }}<br>{{ mail.headers.Date }}
{% for name, url in mail.files %}<br>附件 · Attachment:
<a href="{{ url }}" download="{{ name }}">{{ name }}</a>{% endfor %}
</header>{{ mail.html | safe }}</article>
{% else %}<article>还没有邮件，发出后请刷新。No mail yet. Reload once you have sent one.</article>{% endfor %}"""
)


class Mailbox:
    def __init__(self) -> None:
        self._socket = socket.create_server(("127.0.0.1", 0))
        self._mails: deque[dict[str, Any]] = deque(maxlen=MOST_KEPT)

    @property
    def smtp_url(self) -> str:
        return f"smtp://127.0.0.1:{self._socket.getsockname()[1]}?from=fenfu@example.com"

    def attach(self, app: web.Application) -> None:
        app.router.add_get(PATH, self._page)
        app.cleanup_ctx.append(self._listening)

    async def handle_DATA(self, server: SMTP, session: object, envelope: Envelope) -> str:
        self._mails.appendleft(
            _shown(email.message_from_bytes(envelope.original_content or b"", policy=email.policy.default))
        )
        return "250 OK"

    async def _listening(self, _: web.Application) -> AsyncIterator[None]:
        server = await asyncio.get_running_loop().create_server(lambda: SMTP(self, hostname="demo"), sock=self._socket)
        yield
        server.close()

    async def _page(self, request: web.Request) -> web.Response:
        if not guards.is_local(request):
            raise web.HTTPForbidden(text="The demo's mailbox opens only on the machine that runs it.")
        headers = guards.HEADERS | {"Content-Security-Policy": POLICY, "Cache-Control": "no-store"}
        return web.Response(text=_PAGE.render(mails=self._mails), content_type="text/html", headers=headers)


def _shown(message: EmailMessage) -> dict[str, Any]:
    body = message.get_body(("html",))
    html = body.get_content() if body else ""
    for part in (part for part in message.walk() if part["Content-ID"]):
        html = html.replace(f"cid:{part['Content-ID'].strip('<>')}", _data_url(part))
    files = [(part.get_filename(), _data_url(part)) for part in message.walk() if part.get_filename()]
    return {"headers": dict(message.items()), "html": html, "files": files}


def _data_url(part: Any) -> str:
    return f"data:{part.get_content_type()};base64,{base64.b64encode(part.get_payload(decode=True)).decode()}"
