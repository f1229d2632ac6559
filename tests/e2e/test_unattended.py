"""Mail, a schedule and a web form, through real processes on PostgreSQL and Redis and a real SMTP server."""

import hashlib
import hmac
import io
import json
import time
import urllib.request

from python_calamine import CalamineWorkbook

from cards.plain import plain_text
from tests.e2e.harness import DIRECT, eventually
from tests.e2e.test_running import BARE, ask, sent
from tests.fakes.smtp import smtp_server

SECRET = "the secret of the web site"
REPORT = "把各产品线的销售额画成柱状图，导出Excel，用邮件发给张磊"
TOTALS = (
    "SELECT sum(k.amount) FROM contracts k JOIN products p ON p.id = k.product_id "
    "WHERE k.status = 'signed' GROUP BY p.product_line"
)


def submit(fenfu, fields):
    body, timestamp = json.dumps(fields).encode(), str(int(time.time()))
    signature = hmac.new(SECRET.encode(), f"{timestamp}.website.".encode() + body, hashlib.sha256).hexdigest()
    headers = {
        "Content-Type": "application/json",
        "X-Fenfu-Timestamp": timestamp,
        "X-Fenfu-Signature": f"sha256={signature}",
    }
    with DIRECT.open(urllib.request.Request(f"{fenfu.url}/intake/website", body, headers)) as response:
        return response.status


def cards_with(fenfu, text):
    return [envelope for envelope in sent(fenfu) if text in plain_text(envelope.card)]


def test_a_report_is_mailed_a_schedule_survives_a_crash_and_so_does_a_form(deploy_production):
    with smtp_server() as smtp:
        url, secrets = f"smtp://127.0.0.1:{smtp.port}?from=fenfu@example.com", json.dumps({"website": SECRET})
        fenfu = deploy_production(SMTP_URL=url, INTAKE_SECRETS=secrets, **BARE)

        assert "用邮件发给张磊" in ask(fenfu, REPORT, user="wanghaiyan")
        [(recipients, mail)] = eventually(lambda: smtp.received)
        parts = {part.get_content_maintype(): part for part in mail.walk()}
        assert recipients == ["zhanglei@example.com"]
        assert parts["image"].get_content().startswith(b"\x89PNG")
        assert f"cid:{parts['image']['Content-ID'].strip('<>')}" in mail.get_body(("html",)).get_content()
        rows = CalamineWorkbook.from_filelike(io.BytesIO(parts["application"].get_content())).get_sheet_by_index(0)
        assert sorted(round(row[1]) for row in rows.to_python()[1:]) == sorted(
            round(t) for (t,) in fenfu.business(TOTALS)
        )

        smtp.refusals.append("550 No such user")
        ask(fenfu, REPORT, user="wanghaiyan")
        [bounce] = eventually(lambda: cards_with(fenfu, "邮件没有送达"))
        assert (bounce.person.login, "张磊" in plain_text(bounce.card)) == ("wanghaiyan", True)

        assert "定时任务 1" in ask(fenfu, "每周一早上9点把今年的销售额用邮件发给我")
        fenfu.stop_workers(kill=True)
        assert [submit(fenfu, {"name": "孟晓", "company": "远帆数据"}) for _ in range(2)] == [202, 200]
        fenfu.state("UPDATE job SET due_at = woken_at WHERE kind = 'schedule'")
        fenfu.restart(kill=True)
        eventually(lambda: len(smtp.received) > 1 and cards_with(fenfu, "远帆数据"))
        fenfu.settle()
        assert [recipients for recipients, _ in smtp.received[1:]] == [["zhangwei@example.com"]]
        assert fenfu.business("SELECT count(*) FROM leads WHERE name = '孟晓'") == [(1,)]
