import pytest

from tests.changes.shop import open_shop
from tests.changes.stage import PROSPECT, TEST_LOGINS, UPGRADE, delete, direct, update, where

GIVE_AWAY = update("clients", where("id", 1), owner_id=3)
TABLES = ("clients", "logins", "purchases", "prospects")


def everything(stage):
    return [stage.sql(f"SELECT * FROM {table} ORDER BY id") for table in TABLES]


def undo(stage, login, request):
    assert stage.press(login, "undo", request).notice is None
    return stage.newest()


@pytest.mark.parametrize(
    ("login", "change"),
    [
        ("ivo", TEST_LOGINS),
        ("mia", update("clients", where("id", 1, 3), tier="A")),
        ("rex", PROSPECT),
        ("rex", GIVE_AWAY),
    ],
    ids=["delete", "update", "insert", "out of the asker's sight"],
)
def test_undo_puts_everything_back(any_stage, login, change):
    stage, before = any_stage, everything(any_stage)
    done = stage.run(login, change)
    after = everything(stage)
    reverse = undo(stage, login, done)
    stage.work()
    assert before != after == everything(stage)

    stage.press(login, "confirm", reverse)
    stage.wait(seconds=31)
    assert everything(stage) == before
    assert stage.office.still_open() == []
    assert stage.press(login, "undo", done).notice == f"It has already been undone: request {reverse}."


def test_the_preview_of_an_undo_names_the_links_that_come_back(stage):
    room = direct("ivo")
    done = stage.run("ivo", TEST_LOGINS, room=room)
    assert stage.sql("SELECT count(*) FROM purchases WHERE login_id IS NULL") == [(3,)]
    stage.press("ivo", "undo", done, "own", room)
    card = stage.in_chat(room)[-1]
    assert card.card.title == "Restore 2 login records"
    assert "3 purchase records will get their link back." in card.text


def test_undo_needs_the_approval_that_the_change_needed(stage):
    done = stage.ask("rex", UPGRADE)
    stage.press("mia", "approve", done)
    stage.work()
    assert stage.press("mia", "undo", done).notice == "Only Rex, who asked for it, can do that."
    reverse = undo(stage, "rex", done)
    assert stage.press("rex", "undo", done).notice == f"Its undo is already waiting: request {reverse}."
    stage.press("rex", "confirm", reverse)
    stage.work()
    assert stage.tier() == "A"
    stage.press("mia", "approve", reverse)
    stage.work()
    assert stage.tier() == "C"


def test_a_cancelled_undo_can_be_asked_for_again(stage):
    done = stage.run("mia", UPGRADE)
    first = undo(stage, "mia", done)
    stage.press("mia", "cancel", first)
    assert undo(stage, "mia", done) != first


@pytest.mark.parametrize(
    ("login", "change", "since", "said"),
    [
        ("mia", UPGRADE, "UPDATE clients SET tier = 'B'", "The client records have changed since"),
        ("mia", UPGRADE, "UPDATE staff SET title = 'it' WHERE id = 2", "You no longer have the permission"),
        ("rex", GIVE_AWAY, "UPDATE staff SET boss_id = 3 WHERE id = 4", "The client records are no longer among"),
        ("ivo", TEST_LOGINS, "UPDATE purchases SET login_id = 1", "The purchase records have changed since"),
        ("ivo", TEST_LOGINS, "INSERT INTO logins (id) VALUES (3)", "The login records have changed since"),
        ("ivo", delete("logins", where("id", 5)), "SELECT 1", "token records were deleted along with it"),
        ("rex", PROSPECT, "UPDATE prospects SET owner_id = 5", "The prospect records have changed since"),
    ],
)
def test_undo_refuses_and_says_why(stage, login, change, since, said):
    done = stage.run(login, change)
    stage.sql(since)
    assert stage.press(login, "undo", done).notice.startswith(said)


def test_a_row_with_a_column_outside_the_catalog_cannot_be_restored(stage):
    stage.sql("ALTER TABLE logins ADD COLUMN password TEXT")
    assert "I keep no copy of" in stage.press("ivo", "undo", stage.run("ivo", TEST_LOGINS)).notice


def test_an_undo_does_not_run_over_a_change_made_while_it_waited(any_stage):
    reverse = undo(any_stage, "ivo", any_stage.run("ivo", TEST_LOGINS))
    any_stage.press("ivo", "confirm", reverse)
    any_stage.sql("UPDATE purchases SET login_id = 1 WHERE id = 2")
    before = everything(any_stage)
    any_stage.wait(seconds=31)
    assert (any_stage.state(reverse), everything(any_stage)) == ("lapsed", before)


def test_a_row_gets_its_key_back_where_postgresql_always_generates_keys(make_stage, sqlite_state_url, postgres_url):
    stage = make_stage(sqlite_state_url, open_shop(postgres_url))
    stage.sql("ALTER TABLE logins ALTER COLUMN id SET GENERATED ALWAYS")
    before = everything(stage)
    reverse = undo(stage, "ivo", stage.run("ivo", TEST_LOGINS))
    stage.press("ivo", "confirm", reverse)
    stage.wait(seconds=31)
    assert everything(stage) == before
