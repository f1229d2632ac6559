import re
from datetime import date, timedelta

import pytest
import sqlalchemy as sa

from cards.card import Button
from core.errors import note
from core.language.calendar import Period
from core.outcomes import Question, Remark, TimeReading
from core.plan.steps import Read
from core.store import shelves
from core.store.schema import job, reply
from tests.workers.rig import CHANNEL, GROUP, Rig, answer, listing

REP = "zhangwei"
PRODUCTS = listing("products", "name")
LINES = {
    "products": (PRODUCTS,),
    "file": (Read(query=PRODUCTS, export="csv"),),
    "hello": Remark(says=note("desk.said_already")),
    "which": Question(asks=note("desk.expired"), options=("products", "hello")),
    "bug": ZeroDivisionError("a secret detail"),
    "outage": sa.exc.OperationalError("SELECT", {}, OSError("refused")),
}


@pytest.fixture
def rig(new_rig):
    return new_rig(dict(LINES))


def work_with_retries(rig):
    posted = rig.work()
    for _ in range(3):
        rig.hurry()
        posted += rig.work()
    return posted


def content(rig, posted):
    with rig.database.reading() as connection:
        return shelves.read_file(connection, posted.block("file").id)


def test_a_redelivery_is_answered_once_and_its_score_recorded(state, company, crm_catalog):
    rig = Rig(state, company, crm_catalog, LINES)
    assert [rig.put(REP, "products", key="same") for _ in range(2)] == [True, False]
    assert len(rig.work()) == 1
    assert (rig.put(REP, "products", key="same"), rig.work()) == (False, [])
    assert rig.rows(sa.select(reply.c.login, reply.c.kind, reply.c.intent_score)) == [(REP, "answer", 0.75)]


def test_quick_messages_are_answered_in_order(state, company, crm_catalog):
    rig = Rig(state, company, crm_catalog, LINES)
    for key in "abcd":
        rig.put(REP, "hello", GROUP, key)
    assert [card.letter.answers for card in rig.work()] == list("abcd")


@pytest.mark.parametrize(
    "user", ["nobody", "qinfeng", "nobody@example.org", ""], ids=["stranger", "leaver", "mail", "empty"]
)
def test_an_unknown_person_learns_only_how_to_be_added(rig, user):
    [card] = rig.say(user, "products", GROUP)
    assert "add you to its people" in card.text
    assert ([block.kind for block in card.letter.card.blocks], card.letter.card.buttons) == (["text"], ())
    [answered] = rig.say(REP, "products", GROUP)
    reaction, posted = rig.press(user, answered.buttons("page")[0], GROUP)
    assert ("我还不认识你" in reaction.notice, reaction.card, posted) == (True, None, [])


def test_a_person_is_found_by_their_address(rig):
    [card] = rig.say(rig.context.directory.person(REP).email.upper(), "products")
    assert card.block("grid")


@pytest.mark.parametrize(("text", "sentence"), [("bug", "went wrong on my side"), ("outage", "company's database")])
def test_a_failure_is_a_sentence_and_a_trace_id_that_the_log_has(rig, caplog, text, sentence):
    rig.put(REP, text)
    rig.put(REP, "products")
    failure, following = work_with_retries(rig)
    trace_id = re.search(r"trace id: (\w+)", failure.text)[1]
    assert (sentence in failure.text, "secret" in failure.text) == (True, False)
    assert f"trace={trace_id}" in caplog.text
    assert following.block("grid")


def test_a_database_that_restarts_during_a_message_costs_no_answer(new_rig):
    rig = new_rig(lines := dict(LINES))
    assert rig.say(REP, "outage") == []
    lines["outage"] = LINES["products"]
    [card] = work_with_retries(rig)
    assert card.block("grid")


@pytest.mark.parametrize(("failures", "tone", "ending"), [(2, "plain", "done"), (9, "failed", "set_aside")])
def test_a_platform_that_is_away_is_tried_again_but_not_for_ever(rig, failures, tone, ending):
    rig.lookup.failures = failures
    assert rig.say(REP, "products") == []
    assert [card.letter.card.tone for card in work_with_retries(rig)] == [tone]
    assert rig.rows(sa.select(job.c.state)) == [(ending,)]


def test_pages_are_new_cards_or_turn_in_place(rig):
    [first] = rig.say(REP, "products", GROUP)
    _, [second] = rig.press(REP, *first.buttons("page"), GROUP, key="click")
    assert not set(first.block("grid").rows) & set(second.block("grid").rows)
    assert rig.press(REP, *first.buttons("page"), GROUP, key="click")[1] == []

    [first] = rig.say(REP, "products", CHANNEL)
    reaction, posted = rig.press(REP, *first.buttons("page"), CHANNEL)
    assert (reaction.changed, second.block("grid") in reaction.card.blocks, posted) == (True, True, [])


def test_exports_hold_every_row(rig):
    [card] = rig.say(REP, "file")
    assert len(content(rig, card).splitlines()) == 1 + len(rig.source.read(sa.text("SELECT id FROM products")))
    [card] = rig.say(REP, "products")
    _, [exported] = rig.press(REP, *card.buttons("export"))
    assert (exported.block("file").name.endswith(".xlsx"), content(rig, exported)[:2]) == (True, b"PK")


def test_why_shows_the_sql(rig):
    [card] = rig.say(REP, "products")
    _, [why] = rig.press(REP, *card.buttons("why"))
    assert "FROM products" in why.text


def test_an_option_is_said_once_and_only_by_the_asker(rig):
    [question] = rig.say(REP, "which", GROUP)
    option = question.buttons("say")[0]
    assert rig.press("lina", option, GROUP)[1] == []
    _, [card] = rig.press(REP, option, GROUP)
    assert card.block("grid")
    reaction, posted = rig.press(REP, option, GROUP)
    assert (reaction.notice, posted) == ("You have chosen that already.", [])


@pytest.mark.parametrize(
    ("verb", "target"),
    [("say", "{}:0"), ("page", "{}:x"), ("page", "{}"), ("calendar", "{}:timezone:UTC"), ("page", "no:1"), ("x", "{}")],
)
def test_a_button_that_was_never_offered_does_nothing(rig, verb, target):
    [card] = rig.say(REP, "products")
    reaction, posted = rig.press(REP, Button(label="", verb=verb, target=target.format(card.buttons("why")[0].target)))
    assert (bool(re.search("expired|已过期", reaction.notice)), posted) == (True, [])


def test_buttons_expire(rig):
    [card] = rig.say(REP, "products")
    rig.later = timedelta(hours=25)
    reaction, posted = rig.press(REP, *card.buttons("export"))
    assert ("已过期" in reaction.notice, posted) == (True, [])


def test_buttons_stop_when_rights_change_but_not_for_other_edits(rig, crm_catalog):
    [card] = rig.say(REP, "products")
    rig.publish(crm_catalog.model_validate(crm_catalog.model_dump() | {"organisation": "Renamed"}))
    assert len(rig.press(REP, *card.buttons("export"))[1]) == 1
    with rig.source.engine.begin() as connection:
        connection.execute(sa.text("UPDATE employees SET title = 'moved' WHERE login = :login"), {"login": REP})
    rig.context.directory.forget()
    reaction, posted = rig.press(REP, *card.buttons("export"))
    assert ("permissions have changed" in reaction.notice, posted) == (True, [])


def test_a_calendar_button_is_offered_once_and_settings_list_it_ever_after(new_rig):
    rig = new_rig(lines := {})
    week = Period(start=date(2026, 6, 8), end=date(2026, 6, 15), unit="week", basis="week_start")
    plain = answer(rig.context, rig.context.directory.person(REP), PRODUCTS)
    lines["week"] = plain.model_copy(update={"times": (TimeReading(phrase="last week", period=week),)})
    [first] = rig.say(REP, "week")
    assert rig.say(REP, "week")[0].buttons("calendar") == []
    reaction, [again] = rig.press(REP, *first.buttons("calendar"))
    assert "weeks start Sunday" in reaction.notice
    assert "weeks start Sunday" in again.text
    assert "weeks start Monday" in rig.say("lina", "my settings")[0].text
    [settings] = rig.say(REP, "Ｍy  settings")
    assert "weeks start Sunday" in settings.text
    rig.press(REP, settings.buttons("prefer")[0])
    assert "weeks start Monday" in rig.say(REP, "my settings")[0].text
