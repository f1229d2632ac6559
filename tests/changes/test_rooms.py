import pytest

from core.store import rooms, schema, shelves
from tests.changes.shop import open_shop
from tests.changes.stage import GROUP, UPGRADE, direct, update, where

CREDIT = update("clients", where("name", "Acme"), credit=5000)


def declare(stage, clearance):
    with stage.database.transaction() as connection:
        rooms.declare(connection, GROUP.platform, GROUP.chat, clearance)


def ever_sent_to_the_group(stage):
    with stage.database.reading() as connection:
        return str([row.letter for row in connection.execute(schema.outbox.select().filter_by(lane="chat:sales"))])


def test_a_sensitive_change_never_shows_in_the_group(stage):
    declare(stage, "cleared")
    request = stage.ask("mia", CREDIT)
    assert "5,000.00" in stage.sent_to("mia")[0].text
    assert "5,000.00" in stage.sent_to("fay")[0].text
    reactions = [
        stage.press("mia", "reveal", request, "sealed"),
        stage.press("rex", "approve", request, "group"),
        stage.press("rex", "approve", request, "own"),
        stage.press("fay", "approve", request, "group"),
    ]
    assert reactions[0].notice == "These details cannot be shown in this chat."
    assert stage.type("hana", f"open {request}") is True
    assert stage.type("hana", "what is waiting for me?") is True
    assert stage.type("hana", f"reject {request} Acme owes us") is True

    seen = ever_sent_to_the_group(stage) + str(reactions)
    assert [word for word in ("Acme", "5,000", "credit") if word in seen] == []
    assert "Rejected by Hana" in seen
    assert "Acme owes us" in stage.sent_to("mia")[-1].text


def test_wider_rows_are_held_until_the_asker_shows_them(stage):
    request = stage.ask("mia", UPGRADE)
    assert (stage.in_chat()[0].verbs, stage.sent_to("mia")[0].verbs) == (["reveal"], ["confirm", "cancel", "reveal"])
    assert stage.press("rex", "reveal", request, "sealed").notice == "Only Mia, who asked for it, can do that."
    assert "Acme" not in ever_sent_to_the_group(stage)

    stage.press("mia", "reveal", request, "sealed")
    assert stage.press("mia", "reveal", request, "sealed").notice == "It is already shown here."
    sealed, shown = stage.in_chat()
    assert (sealed.verbs, shown.verbs, shown.card.title) == ([], ["confirm", "cancel"], "Change client: Acme")


def test_a_whispered_copy_is_redrawn_for_its_reader_alone(stage):
    reaction = stage.press("mia", "confirm", stage.ask("mia", UPGRADE), "own")
    assert (reaction.card.title, reaction.changed) == ("Change client: Acme", False)


def test_a_cleared_group_sees_wider_rows(stage):
    declare(stage, "cleared")
    stage.ask("mia", UPGRADE)
    assert (stage.in_chat()[0].card.title, stage.sent_to("mia")) == ("Change client: Acme", [])


@pytest.mark.parametrize("clearance", ["private-only", "outsiders", None])
def test_some_groups_do_not_see_even_the_askers_own_rows(stage, clearance):
    if clearance:
        declare(stage, clearance)
    request = stage.ask("rex", UPGRADE, GROUP.model_copy(update={"has_outsiders": clearance is None}))
    stage.press("mia", "approve", request, "own", direct("mia"))
    stage.work()
    assert "Acme" not in ever_sent_to_the_group(stage)
    assert (stage.sent_to("rex")[-1].card.title, stage.sent_to("rex")[-1].verbs) == ("Change client: Acme", ["undo"])


def test_a_group_that_loses_its_clearance_hears_no_more_details(stage):
    request = stage.ask("rex", UPGRADE)
    declare(stage, "private-only")
    stage.press("mia", "approve", request)
    stage.work()
    assert all("Acme" not in shown.text for shown in stage.in_chat())


def test_personal_fields_are_masked_for_an_approver_whose_role_masks_them(stage):
    stage.ask("mia", update("clients", where("id", 1), phone="13911112222"), direct("mia"))
    assert stage.in_chat(direct("mia"))[0].card.blocks[0].rows == (("Phone", "13800000001", "13911112222"),)
    assert stage.sent_to("fay")[0].card.blocks[0].rows == (("Phone", "138****0001", "139****2222"),)


def test_such_an_approver_is_not_shown_the_sentence_or_its_conditions(stage):
    stage.ask("mia", update("clients", where("phone", "13800000001"), phone="13911112222"), direct("mia"))
    assert [text in stage.in_chat(direct("mia"))[0].text for text in ("as it was said", "13800000001")] == [True] * 2
    assert [text in stage.sent_to("fay")[0].text for text in ("as it was said", "13800000001")] == [False] * 2


@pytest.mark.parametrize("clearance", ["private-only", "outsiders"])
def test_the_list_of_what_is_waiting_stays_out_of_a_group_that_gets_no_data(stage, clearance):
    request = stage.ask("rex", UPGRADE, direct("rex"))
    declare(stage, clearance)
    stage.type("mia", "what is waiting for me?")
    assert request not in ever_sent_to_the_group(stage)
    assert stage.sent_to("mia")[-1].verbs == ["open"]


def test_a_request_is_opened_only_by_those_whom_it_concerns(stage):
    request = stage.ask("rex", UPGRADE, direct("rex"))
    assert stage.press("rita", "open", request, room=direct("rita")).notice == "That request does not concern you."
    stage.press("mia", "open", request, room=direct("mia"))
    assert stage.in_chat(direct("mia"))[0].verbs == ["approve", "reject", "reassign"]


def test_every_row_of_a_long_change_can_be_had_privately(make_stage, sqlite_state_url, sqlite_url):
    stage = make_stage(sqlite_state_url, open_shop(sqlite_url), {"max_rows": 20})
    for number in range(9):
        stage.sql(f"INSERT INTO clients (name, tier, owner_id) VALUES ('={number}', 'C', 4)")
    request = stage.ask("rex", update("clients", where("tier", "C"), tier="A"))
    assert ("… and 1 more" in stage.in_chat()[0].text, stage.in_chat()[0].verbs[-1]) == (True, "all_rows")
    assert stage.press("rita", "all_rows", request).notice == "That request does not concern you."
    stage.press("rex", "all_rows", request)
    with stage.database.reading() as connection:
        lines = (
            shelves.read_file(connection, stage.sent_to("rex")[0].card.blocks[0].id).decode("utf-8-sig").splitlines()
        )
    assert (len(lines), lines[1], lines[-1]) == (12, "Acme,bronze → gold", "'=8,bronze → gold")
