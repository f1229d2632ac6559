"""The cap, the domains and the blocked words."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from core.catalog.automation import MailRules
from core.plan.steps import Deliver
from core.policy.mail_rules import blocked_word, count_mail, is_allowed_address
from core.store.database import utc_now
from tests.workers.rig import listing, total

REP, MANAGER, DIRECTOR = "zhangwei", "zhanglei", "wanghaiyan"
LINES = {
    "total": (total("contracts", "amount"), Deliver(to=(MANAGER, DIRECTOR), by="mail")),
    "list": (listing("products", "name"), Deliver(to=(MANAGER,), by="mail")),
    "chat": (listing("products", "name"), Deliver(to=(MANAGER,))),
}


@pytest.fixture
def rig(new_rig):
    return new_rig(LINES, can_mail=True)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("请用支#付#宝", "支付宝"),
        ("支 付\n寶", "支付宝"),
        ("支\u200b付🙂宝", "支付宝"),
        ("支丨付_宝", "支付宝"),
        ("买ＧＩＦＴ－ＣＡＲＤ吧", "gift card"),
        ("a g.í.f.t c a r d", "gift card"),
        ("giftcard", "gift card"),
        ("支付了宝钢的款", None),
        ("a gift cardigan", None),
    ],
)
def test_a_blocked_word_is_found_however_it_is_written(crm_catalog, text, word):
    assert blocked_word(crm_catalog, text) == word


@pytest.mark.parametrize(
    ("address", "allowed"),
    [("a@Example.com", True), ("a@hr.example.com", True), ("a@notexample.com", False), ("example.com@x.org", False)],
)
def test_a_domain_covers_its_subdomains_and_no_more(crm_catalog, address, allowed):
    catalog = crm_catalog.model_copy(update={"mail": MailRules(domains=["example.com"])})
    assert is_allowed_address(catalog, address) == allowed


def test_the_fourth_mail_of_an_hour_waits(rig):
    assert [len(rig.say(REP, "total")) for _ in range(3)] == [3, 3, 3]
    rig.later = timedelta(minutes=20, seconds=30)
    [own] = rig.say(REP, "total")
    assert "Not mailed to 张磊 and 王海燕: you may send 3 mails an hour. Try again in 40 min" in own.text
    assert "To:" not in own.text and "did not hold" not in own.text
    assert (len(rig.say(REP, "chat")), len(rig.say(DIRECTOR, "total"))) == (2, 3)
    rig.later = timedelta(minutes=61)
    assert len(rig.say(REP, "total")) == 3


def test_the_asker_is_told_who_was_and_was_not_mailed(rig, crm_catalog):
    rig.sql(f"UPDATE employees SET email = 'lei@home.example' WHERE login = '{MANAGER}'")
    rig.publish(crm_catalog.model_copy(update={"mail": MailRules(domains=["example.com"])}))
    own, mail = rig.say(REP, "total")
    assert (mail.platform, mail.to, "Not mailed" in mail.text) == ("mail", DIRECTOR, False)
    assert "To: 王海燕\n" in own.text and "Not mailed to 张磊: mail may go only to example.com" in own.text


def test_a_blocked_word_in_the_attachment_alone_stops_the_mail_and_costs_nothing(rig):
    rig.sql("UPDATE products SET name = '支*付*寶 代充' WHERE id = (SELECT max(id) FROM products)")
    for _ in range(3):
        [own] = rig.say(REP, "list")
        assert "it holds “支付宝”" in own.text
    assert len(rig.say(REP, "total")) == 3


def test_rivals_cannot_overrun_the_cap_and_a_retry_is_counted_once(state):
    starting_line, now = threading.Barrier(12), utc_now()

    def send(number, wait=starting_line.wait):
        wait()
        with state.statement() as connection:
            return count_mail(connection, 3, REP, f"mail {number}", now) is None

    with ThreadPoolExecutor(12) as pool:
        sent = list(pool.map(send, range(12)))
    assert sum(sent) == 3
    assert [send(number, lambda: None) for number in range(12)] == sent


def test_a_long_list_of_recipients_counts_as_several_mails(rig, crm_catalog):
    rig.publish(crm_catalog.model_copy(update={"mail": MailRules(recipients_per_mail=1)}))
    assert len(rig.say(REP, "total")) == 3
    rig.later = timedelta(minutes=10, seconds=30)
    [own] = rig.say(REP, "total")
    assert "this counts as 2, one for every 1 recipients. Try again in 50 min" in own.text
    assert [card.platform for card in rig.say(REP, "list")] == ["plain", "mail"]  # The refused one took no place.


def test_more_recipients_than_a_whole_hour_allows_are_not_told_to_wait(rig, crm_catalog):
    rig.publish(crm_catalog.model_copy(update={"mail": MailRules(per_hour=1, recipients_per_mail=1)}))
    [own] = rig.say(REP, "total")
    assert "it has 2 recipients, and you may mail 1 an hour" in own.text


@pytest.mark.parametrize(
    ("text", "asks"),
    [
        ("把本月销售额用邮件发给所有人", "要发给谁"),
        ("把本月销售额用邮件发给全体员工", "要发给谁"),
        ("本月销售额发邮件给我们", "要发给谁"),
        ("mail this month's sales to everyone", "Who should get it"),
        ("mail this month's sales to us", "Who should get it"),
    ],
)
def test_mail_for_a_crowd_does_not_go_to_the_asker_instead(new_rig, text, asks):
    [reply] = new_rig(can_mail=True).say(DIRECTOR, text)
    assert asks in reply.text
