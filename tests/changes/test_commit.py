import pytest

from tests.changes.stage import PROSPECT, TEST_LOGINS, UPGRADE, update, where


@pytest.mark.parametrize(
    "meanwhile", ["UPDATE clients SET tier = 'B' WHERE id = 1", "UPDATE clients SET credit = 1 WHERE id = 1"]
)
def test_rows_changed_since_the_preview_bring_a_new_preview(any_stage, meanwhile):
    stage = any_stage
    first = stage.ask("rex", UPGRADE)
    stage.sql(meanwhile)
    stage.press("mia", "approve", first)
    stage.work()
    assert (stage.state(first), stage.writes()) == ("superseded", 1)
    fresh = stage.in_chat()[-1]
    assert fresh.card.blocks[1].rows[0][1] == {"B": "silver", "C": "bronze"}[stage.tier()]

    second = stage.newest()
    stage.press("rex", "confirm", second)
    stage.work()
    assert (stage.state(second), stage.writes()) == ("awaiting_approval", 1)
    stage.press("mia", "approve", second)
    stage.work()
    assert (stage.tier(), stage.writes()) == ("A", 2)


@pytest.mark.parametrize(
    ("change", "meanwhile"),
    [
        (
            update("logins", where("status", "on"), where("is_test", True), status="disabled"),
            "UPDATE logins SET status = 'on' WHERE id = 4",
        ),
        (TEST_LOGINS, "INSERT INTO tokens VALUES (2, 3)"),
    ],
    ids=["another row now matches", "another row now depends on them"],
)
def test_a_change_never_reaches_further_than_its_preview(any_stage, change, meanwhile):
    request = any_stage.ask("ivo", change)
    any_stage.press("ivo", "confirm", request)
    any_stage.sql(meanwhile)
    before = any_stage.sql("SELECT * FROM logins ORDER BY id")
    any_stage.wait(seconds=31)
    assert any_stage.state(request) == "superseded"
    assert any_stage.sql("SELECT * FROM logins ORDER BY id") == before


@pytest.mark.parametrize(
    ("meanwhile", "said"),
    [
        ("UPDATE staff SET title = 'it' WHERE login = 'rex'", "You may not make that change"),
        ("UPDATE staff SET status = 'left' WHERE login = 'rex'", "The asker has left."),
        ("UPDATE clients SET owner_id = 5 WHERE id = 1", "nothing to change"),
    ],
)
def test_permissions_are_checked_again_at_commit(stage, meanwhile, said):
    request = stage.ask("rex", UPGRADE)
    stage.press("mia", "approve", request)
    with stage.source.engine.begin() as connection:  # Not through the stage, which would tell the directory.
        connection.exec_driver_sql(meanwhile)
    stage.work()
    assert (stage.state(request), stage.tier()) == ("lapsed", "C")
    assert said in stage.in_chat()[-1].text


def test_a_change_that_the_database_refuses_changes_nothing(any_stage):
    request = any_stage.ask("rex", update("clients", where("id", 1, 2), name="Same"))
    any_stage.press("rex", "confirm", request)
    any_stage.wait(seconds=31)
    assert "The database refused the change" in any_stage.in_chat()[-1].text
    assert any_stage.sql("SELECT name FROM clients WHERE id < 3 ORDER BY id") == [("Acme",), ("Bolt",)]


def test_a_locked_row_is_tried_again(any_stage, monkeypatch):
    brief = {"sqlite": ("PRAGMA busy_timeout = 10", "BEGIN IMMEDIATE"), "postgresql": ("SET LOCAL lock_timeout = 10",)}
    monkeypatch.setattr("core.sandbox.commit.OPENING", brief)
    monkeypatch.setattr("core.sandbox.commit.MYSQL_OPENING", ("SET SESSION innodb_lock_wait_timeout = 0",))
    request = any_stage.ask("rex", UPGRADE)
    any_stage.press("mia", "approve", request)
    with any_stage.source.engine.connect() as owner:
        owner.exec_driver_sql("UPDATE clients SET credit = 7 WHERE id = 1")
        any_stage.work()
        assert any_stage.state(request) == "running"
    any_stage.wait(seconds=4)
    assert (any_stage.tier(), any_stage.writes()) == ("A", 1)


def test_text_stays_text(any_stage):
    name = "O'B\"; -- %s :x {{ 1"
    any_stage.run("rex", PROSPECT.model_copy(update={"values": {"name": name, "company": "深圳😀"}}))
    assert any_stage.sql("SELECT name, company FROM prospects") == [(name, "深圳😀")]
    assert name in any_stage.in_chat()[0].text
