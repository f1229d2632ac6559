import re
from datetime import date
from pathlib import Path

import pytest

import core
from cards.changes import preview_card
from cards.plain import plain_text
from cards.words import wording
from core.approvals.lifecycle import MACHINE
from core.errors import Refused
from core.language.calendar import Period
from core.outcomes import TimeReading
from tests.changes.stage import PROSPECT, TEST_LOGINS, UPGRADE, delete, insert, update, where

ACME = where("id", 1)
REFUSALS = [
    ("rex", update("clients", where("name", "Crux"), tier="A"), "None of the client records that you can see"),
    ("rex", update("clients", tier="A"), "I never change all client records at once."),
    ("rex", update("clients", ACME, owner_id=5), "Ask someone who may: manager."),
    ("rex", update("clients", ACME, tier="A", phone="13800000000"), "Please change them one at a time."),
    ("rex", update("clients", where("credit", 100), tier="A"), "You have no access to credit."),
    ("rex", update("clients", ACME, tier="Z"), "“Z” is not one of the choices for tier."),
    ("rex", update("clients", ACME, phone="1380000"), "not a valid phone number"),
    ("rex", update("clients", ACME, name="x" * 21), "at most 20 characters"),
    ("rex", update("clients", ACME, name=""), "I still need the name."),
    ("rex", insert("prospects", company="Pine"), "I still need the name."),
    ("rex", insert("prospects", name="Pia", client_id=3), "one of the client records that you can see"),
    ("rex", insert("prospects", name="Pia", owner_id=4), "Nobody may add prospect records from chat."),
    ("mia", update("clients", ACME, owner_id=9), "Nothing can be given to Gil"),
    ("mia", update("clients", ACME, credit="lots"), "“lots” is not a valid credit."),
    ("mia", update("clients", ACME, credit=10**8), "out of range"),
    ("mia", update("clients", ACME, credit=1.234), "at most 2 decimal places"),
    ("ivo", delete("logins"), "Say which ones. You can disable them instead."),
    ("ivo", delete("logins", where("id", 1, 3)), "1 of those 2 login records cannot be deleted."),
    ("ivo", update("logins", where("id", *range(9)), status="disabled"), "more than 5 login records"),
    ("ivo", update("logins", where("id", 1), status="on"), "Nobody may make that change"),
    ("hana", delete("clients", ACME), "4 purchase records depend on what would be deleted"),
    ("hana", delete("staff", where("id", 9)), "Nobody may delete staff records from chat."),
]


def test_what_may_not_run_is_refused_with_its_cause(any_stage):
    for login, change, said in REFUSALS:
        with pytest.raises(Refused) as refused:
            any_stage.preview(login, change)
        assert said in any_stage.context.words("en").say(refused.value.reason)
        assert re.search("[一-鿿]", any_stage.context.words("zh").say(refused.value.reason))


def test_a_preview_tells_what_hangs_on_the_rows_and_writes_nothing(any_stage):
    preview = any_stage.preview("ivo", delete("logins", where("is_test", True)))
    card = preview_card(preview, any_stage.context.words())
    assert (card.title, preview.keys, card.buttons) == ("Delete 3 login records", (3, 4, 5), ())
    assert [block.text for block in card.blocks if block.kind == "text"] == [
        "2 of them have 3 purchase records, which will lose that link.",
        "1 of them has 1 open purchase record.",
        "1 of them has 1 token record, which will be deleted too.",
    ]
    assert any_stage.writes() == 0


def test_a_new_row_is_linked_to_a_known_organisation_and_duplicates_are_pointed_out(stage):
    stage.run("rex", PROSPECT)
    preview = stage.preview("rex", insert("prospects", name="Pat", company="Acme", phone="13900000000"))
    text = plain_text(preview_card(preview, stage.context.words()))
    assert preview.change.values["client_id"] == 1
    assert "Acme (filled in)" in text
    assert "Possible duplicate: 1 prospect record has the same phone." in text
    assert "client_id" not in stage.preview("rex", insert("prospects", name="Pat", company="Crux")).change.values


@pytest.mark.parametrize(
    ("login", "change", "approvers", "risk"),
    [
        ("rex", PROSPECT, (), 1),
        ("rex", UPGRADE, ("superior",), 2),
        ("mia", UPGRADE, (), 2),
        ("ivo", update("logins", where("username", "gone"), status="disabled"), (), 2),
        ("ivo", update("logins", where("staff_id.status", "left"), status="disabled"), ("superior",), 3),
        ("ivo", delete("logins", where("id", 3)), (), 3),
        ("ivo", TEST_LOGINS, (), 4),
    ],
)
def test_approvers_and_risk(stage, login, change, approvers, risk):
    preview = stage.preview(login, change)
    assert (preview.approvers, preview.risk_level) == (approvers, risk)


def test_a_preview_says_how_it_read_a_period(stage):
    time = TimeReading(phrase="last month", period=Period(start=date(2026, 5, 1), end=date(2026, 6, 1)))
    preview = stage.preview("rex", UPGRADE).model_copy(update={"times": (time,)})
    assert "last month = 2026-05-01" in plain_text(preview_card(preview, stage.context.words()))


def test_a_chinese_request_is_worded_in_chinese_to_the_end(stage):
    request = stage.ask("rex", UPGRADE, language="zh")
    assert stage.in_chat()[0].card.blocks[0].rows == (("等级", "铜", "金"),)
    assert stage.press("rita", "approve", request).notice == "这一单不由你决定。正在等待Mia。"
    stage.press("mia", "approve", request)
    stage.work()
    assert stage.in_chat()[-1].card.status == "已完成，Mia已同意"


@pytest.mark.parametrize("language", ["zh", "en"])
def test_every_note_and_state_has_its_wording(language):
    sources = "".join(path.read_text() for path in Path(core.__file__).parents[1].glob("[cw]o*/**/*.py"))
    keys = set(re.findall(r'"((?:change|request|undo|assign)\.[a-z_.]+[a-z])"', sources))
    keys |= {f"request.{kind}.{state}" for kind in ("state", "stands") for state in MACHINE.states}
    assert len(keys) > 60
    assert keys - wording(language).keys() == set()
