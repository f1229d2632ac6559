"""Where the console meets what was learned from feedback."""

from datetime import timedelta

import pytest

from core.catalog.access import ConsoleRules
from core.learning.version import Contents
from core.store import learned_versions, suggestions
from tests.console.conftest import ADMIN, AUDITOR, HR, REP
from workers.learning import school_of


def teach(console, login, failed="今年的回笼是多少", corrected="今年的回款额是多少"):
    for text in (failed, corrected):
        console.say(login, text)
    console.rig.later += timedelta(minutes=31)


def suggest(console, said, means, **source):
    with console.rig.database.statement() as connection:
        suggestions.add(connection, said, means, console.rig.context.now(), **source)
        return next(one.id for one in suggestions.listed(connection) if one.said == said)


async def test_a_suggestion_is_accepted_and_its_version_promoted_and_rolled_back(console, admin):
    teach(console, REP)
    await admin.post("/learning/train")
    console.rig.work()
    assert "“回笼” means “回款额”" in (await admin.get("/not-understood")).text
    assert "回笼" not in (await (await console.visitor("fengtao")).get("/learning/1")).html
    suggestion = (await admin.get("/learning")).value("id")
    assert (
        await (await console.visitor("liuyang")).post("/learning/suggestion", id=suggestion, move="accept")
    ).status == 404
    await admin.post("/learning/suggestion", id=suggestion, move="accept")
    assert "今年的回款额是多少" in (await admin.get("/learning/1")).text
    assert "In use" in (await admin.post("/learning/decide", number="1", move="promote")).text
    assert "Rolled back" in (await admin.post("/learning/decide", number="1", move="roll_back")).text
    assert "has moved on" in (await admin.post("/learning/decide", number="1", move="promote")).text
    assert "Promoted 周敏" in (await admin.get("/traces", action="learning")).text
    moves = [entry["details"]["move"] for entry in console.audited("learning") if entry["actor"] == ADMIN]
    assert moves == ["train", "accept", "promote", "roll_back"]


async def test_an_accepted_word_can_be_withdrawn(console, admin):
    teach(console, REP)
    [word] = console.learn().words
    await admin.post("/learning/suggestion", id=word.id, move="accept")
    console.learn(promote=True)
    page = await admin.get("/learning/2")
    await admin.post("/learning/suggestion", id=page.value("id"), move="decline")
    assert "Withdraw " in f"{page.text} " and "Withdrawn" in (await admin.get("/learning/2")).text
    assert console.learn().words == ()


async def test_the_live_version_can_be_rolled_back_after_months_of_candidates(console, admin):
    teach(console, REP)
    console.learn(promote=True)
    with console.rig.database.transaction() as connection:
        for _ in range(60):
            learned_versions.add(connection, Contents(), b"", b"", console.rig.context.now())
    assert "/learning/1" in (await admin.get("/learning")).links("/learning/")
    assert "In use" in (await admin.get("/learning/1")).text
    assert (await admin.post("/learning/decide", number="1", move="roll_back")).status == 200


async def test_a_reviewer_decides_only_a_plain_word_that_someone_else_taught(start_console, crm_catalog):
    rules = ConsoleRules(admins=("person:wanghaiyan",), reviewers=(f"person:{ADMIN}",))
    console = await start_console(catalog=crm_catalog.model_copy(update={"console": rules}))
    teach(console, REP)
    teach(console, ADMIN, "上个月的斩获", "上个月的销售额")
    words = {word.said: word.id for word in console.learn().words} | {"油水": suggest(console, "油水", "毛利")}
    reviewer = await console.visitor(ADMIN)

    async def decide(said, move):
        return (await reviewer.post("/learning/suggestion", id=words[said], move=move)).status

    assert (await reviewer.get("/learning")).text.count("For an admin to decide") == 2
    assert [await decide(said, "accept") for said in ("斩获", "油水", "回笼")] == [403, 403, 200]
    assert await decide("回笼", "decline") == 403


async def test_a_suggestion_shows_nothing_that_only_someone_who_sees_more_has_said(console, admin):
    suggest(console, "回笼", "回款额", logins=[HR], sentence="工资88888的人的回笼")
    secret = suggest(console, "口粮", "工资", logins=[HR])
    school = school_of(console.rig.context)
    school.decide_suggestions([secret], True, "wangjianguo")
    teach(console, REP)
    assert len(console.learn().words) == 2
    listing, version = await admin.get("/learning"), await admin.get("/learning/1")
    assert "今年的回笼是多少" in listing.text and "88888" not in listing.html
    assert "回笼 = 回款额" in version.text and "口粮" not in version.html
    assert "口粮" not in (await (await console.visitor(AUDITOR)).get("/learning/1")).html


async def test_what_was_said_in_a_wider_role_stays_hidden_after_it_is_left(console, admin, company_sql):
    teach(console, HR, "工资大于88888的鱼苗", "工资大于88888的员工")
    console.say(HR, "每周一早上9点把工资大于88888的员工发给我")
    assert console.learn().report.differences
    as_a_rep = "(title, department_id) = (SELECT title, department_id FROM employees WHERE login = :rep)"
    company_sql(f"UPDATE employees SET {as_a_rep} WHERE login = :hr", rep=REP, hr=HR)
    console.forget_people()
    directory = console.rig.context.directory
    assert directory.person(HR).roles == directory.person(REP).roles
    for path in ("/learning", "/learning/1", "/schedules", "/not-understood", "/traces"):
        assert "88888" not in (await admin.get(path)).html, path


@pytest.fixture
def learned(console):
    """回笼 is live, for the rep who taught it."""
    teach(console, REP)
    console.learn(promote=True)
    return console


async def test_a_learned_word_does_not_pass_for_a_lesson_that_works(learned, admin):
    await admin.get("/not-understood")
    assert "fixes none" in (await admin.post("/not-understood/teach", word="回笼", means="虾米仔")).text
    assert "learned from" not in (await admin.post("/catalog/try", asker=f"person:{REP}", text="今年的回笼")).text
    assert "fixes 1 of 1" in (await admin.post("/not-understood/teach", word="回笼", means="回款额")).text


async def test_an_admins_rule_outranks_a_learned_word(learned, admin):
    await admin.post("/catalog/entry", section="rules", pattern="回笼", means="订单额")
    await admin.publish()
    [answer] = learned.say(REP, "去年的回笼")
    assert "订单" in answer.text and "回款" not in answer.text


async def test_a_word_that_the_catalog_has_gained_since_takes_no_second_meaning(console, admin):
    console.say(REP, "今年的回笼是多少")
    await admin.post("/catalog/entry", section="glossary", group="回款额\n回笼")
    await admin.publish()
    await admin.get("/not-understood")
    assert "nothing to teach" in (await admin.post("/not-understood/teach", word="回笼", means="虾米仔")).text


async def test_a_records_name_is_not_offered_for_the_catalog(console, admin):
    teach(console, REP, "辰哥今年的订单", "星辰科技今年的订单")
    console.learn()
    listed = (await admin.get("/not-understood")).text
    assert "辰哥" in listed and "星辰科技" not in listed
