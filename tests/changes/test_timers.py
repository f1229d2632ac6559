from datetime import timedelta

import pytest

from core.store import jobs, schema
from tests.changes.stage import UPGRADE, update, where


def test_a_request_reminds_then_escalates_then_expires(stage):
    request = stage.ask("rex", UPGRADE)
    stage.wait(hours=7)
    assert len(stage.sent_to("mia")) == 1
    stage.wait(hours=1, minutes=6)
    stage.wait(minutes=6)
    assert [shown.card.title for shown in stage.sent_to("mia")] == [
        "Change client: Acme",
        "Reminder: Change client: Acme",
    ]
    assert stage.sent_to("hana") == []
    assert [shown.pinged for shown in stage.in_chat()] == [("mia",), ("mia",)]

    stage.wait(hours=16)
    assert stage.sent_to("hana")[0].card.status == "Waiting for Mia or Hana to approve"

    stage.wait(hours=48)
    assert stage.in_chat()[-1].card.status == "Expired; nothing changed"
    assert all(shown.verbs == [] for shown in (*stage.sent_to("mia"), *stage.sent_to("hana"), *stage.in_chat()))
    assert stage.press("mia", "approve", request).notice == "Nothing to do: it has expired."
    stage.wait(hours=1)
    with stage.database.reading() as connection:
        assert connection.execute(schema.job.select().filter_by(state="open")).all() == []


def test_a_request_expires_on_time_even_if_no_worker_has_looked(stage):
    request = stage.ask("rex", update("clients", where("id", 1), name="Apex"))
    stage.ahead += jobs.LEASE * 500
    assert stage.press("rex", "confirm", request).notice == "Nothing to do: it has expired."
    assert len(stage.in_chat()) == 1


def test_a_request_goes_up_when_its_approver_goes_away(stage):
    request = stage.ask("rex", UPGRADE)
    stage.sql("UPDATE staff SET status = 'away' WHERE login = 'mia'")
    stage.wait(minutes=6)
    assert stage.sent_to("hana")[0].verbs[0] == "approve"
    stage.press("hana", "approve", request)
    stage.work()
    assert stage.tier() == "A"


@pytest.mark.parametrize(("key", "superior"), [(7, "ivo"), (5, "rita")], ids=["the table", "the row"])
def test_a_superior_who_may_not_read_it_is_passed_over(stage, key, superior):
    stage.sql(f"UPDATE staff SET status = 'away', boss_id = {key} WHERE login = 'mia'")
    stage.ask("rex", UPGRADE)
    assert (stage.sent_to(superior), len(stage.sent_to("hana"))) == ([], 1)


def test_the_fallback_takes_over_from_an_approver_who_has_left(stage):
    request = stage.ask("rex", UPGRADE)
    stage.sql("UPDATE staff SET status = 'left' WHERE login = 'mia'")
    stage.press("mia", "approve", request)
    stage.wait(minutes=6)
    assert stage.in_chat()[0].card.status == "Waiting for Hana to approve"


def test_a_leavers_request_lapses(stage):
    request = stage.ask("rex", UPGRADE)
    stage.sql("UPDATE staff SET status = 'left' WHERE login = 'rex'")
    stage.wait(minutes=6)
    assert "The asker has left." in stage.sent_to("mia")[0].text
    assert stage.press("mia", "approve", request).notice == "Nothing to do: it has lapsed."


def test_a_timer_outlasts_an_outage_of_the_business_database(stage):
    request = stage.ask("rex", UPGRADE)
    stage.sql("ALTER TABLE staff RENAME TO elsewhere")
    for _ in range(jobs.MAX_ATTEMPTS + 1):
        stage.wait(minutes=6)
    stage.sql("ALTER TABLE elsewhere RENAME TO staff")
    stage.wait(hours=72)
    assert stage.state(request) == "expired"


def test_the_daily_look_finds_a_request_whose_job_was_set_aside(stage):
    request = stage.ask("rex", UPGRADE)
    stage.press("mia", "approve", request)
    with stage.database.transaction() as connection:
        connection.execute(schema.job.update().values(state="set_aside"))
        jobs.enqueue(connection, "open_requests", {})
    stage.work()
    assert stage.tier() == "A"


def test_an_old_request_loses_its_values_but_its_id_is_never_used_again(any_stage, monkeypatch):
    stage = any_stage
    old, undone = (stage.run("mia", update("clients", where("id", key), tier="A")) for key in (1, 2))
    stage.ahead += timedelta(days=181)
    stage.press("mia", "undo", undone)
    with stage.database.transaction() as connection:
        jobs.enqueue(connection, "prune", {})
    stage.work()
    assert (stage.office.find(old), stage.state(undone)) == (None, "done")
    assert "no such request" in stage.press("mia", "undo", old).notice

    numbers = iter([int(old[1:]), 12345])
    monkeypatch.setattr("secrets.choice", lambda letters: old[0])
    monkeypatch.setattr("secrets.randbelow", lambda bound: next(numbers))
    assert stage.ask("rex", update("clients", where("id", 1), tier="B")) == f"{old[0]}12345"
