"""One sentence, from a summary to a reminder by mail, in real processes and across a crash."""

import json

from cards.plain import plain_text
from tests.e2e.harness import eventually
from tests.e2e.test_running import say, sent
from tests.fakes.smtp import smtp_server

SENTENCE = (
    "去年的销售额按区域统计一下，选出华东的前3名客户，接着看他们上次付款的日期，要是超过45天没付款，就邮件提醒销售总监"
)
BEST = """
    SELECT c.id, c.name FROM contracts k JOIN customers c ON c.id = k.customer_id
    WHERE k.status = 'signed' AND c.region = 'EC'
        AND strftime('%Y', k.sign_date) = strftime('%Y', 'now', '+8 hours', '-1 year')
    GROUP BY c.id ORDER BY SUM(k.amount) DESC LIMIT 3
"""
PAID = """
    UPDATE payments SET paid_date = date('now', :ago)
    WHERE paid_date IS NOT NULL AND contract_id IN (SELECT id FROM contracts WHERE customer_id = :customer)
"""


def test_a_reminder_is_mailed_once_though_its_process_is_killed(deploy):
    with smtp_server() as smtp:
        fenfu = deploy(
            program=("-m", "tests.e2e.crashing_platform"),
            SMTP_URL=f"smtp://127.0.0.1:{smtp.port}?from=fenfu@example.com",
        )
        best = fenfu.business(BEST)
        for (customer, _), ago in zip(best, ("-2 days", "-60 days", "-40 days"), strict=True):
            fenfu.business(PAID, customer=customer, ago=ago)
        (fenfu.workspace / "fuse").touch()

        say(fenfu, "plan", SENTENCE, user="zhoumin")
        victim = fenfu.workers[0] if fenfu.is_production else fenfu.server
        eventually(lambda: victim.poll() is not None)
        assert (fenfu.state("SELECT state FROM goal"), smtp.received) == ([("running",)], [])
        fenfu.replace(victim)
        eventually(lambda: fenfu.state("SELECT state FROM goal") == [("done",)])
        fenfu.settle()

    [(to, mail)] = smtp.received
    body = mail.get_body(("plain",)).get_content()
    assert to == ["wanghaiyan@example.com"]
    assert [name in body for _, name in best] == [False, True, False]
    cards = {envelope.id: plain_text(envelope.card) for envelope in sent(fenfu)}.values()
    assert sum(all(name in card for _, name in best) for card in cards) == 2  # Their sales, then their dates.
    assert "已发给王海燕" in list(cards)[-1]
    [(document,)] = fenfu.state("SELECT document FROM goal")
    assert [step["state"] for step in json.loads(document)["progress"].values()] == ["succeeded"] * 5
