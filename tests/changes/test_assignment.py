from tests.changes.stage import PROSPECT, direct, update, where

OWNERS = "SELECT owner_id, status FROM prospects ORDER BY id"


def offered(stage, **options):
    stage.run("rex", PROSPECT, **options)
    return stage.newest()


def test_a_new_row_is_offered_and_assigned(any_stage):
    stage = any_stage
    offer = offered(stage)
    entered, card = stage.in_chat()
    assert entered.card.status == "Done"
    assert (card.verbs, card.pinged) == (["assign", "ignore"], ("mia",))
    assert card.card.selection.options == (("rex", "Rex"), ("rita", "Rita Li"))

    assert "It is waiting for Mia" in stage.press("rex", "assign", offer, choice="rex").notice
    assert stage.press("mia", "assign", offer, choice="fay").notice == "You cannot assign it to that person."
    stage.press("mia", "assign", offer, choice="rita")
    assert stage.press("mia", "assign", offer, choice="rex").notice == "Nothing to do: it is already under way."
    stage.work()

    assert stage.sql(OWNERS) == [(5, "taken")]
    *_, card, news = stage.in_chat()
    assert {shown.card.status for shown in (card, news, *stage.sent_to("mia"))} == {"Assigned to Rita Li by Mia"}
    [told] = stage.sent_to("rita")
    assert (told.card.title, "13900000000" in told.text, news.pinged) == ("Prospect assigned to you", True, ("rita",))


def test_assign_with_nobody_chosen_takes_turns_and_passes_over_those_away(stage):
    for name in ("Rex", "Rita Li", "Rex"):
        offer = offered(stage)
        assert stage.in_chat()[-1].card.selection.placeholder == f"Next: {name}"
        stage.press("mia", "assign", offer)
    stage.sql("UPDATE staff SET status = 'away' WHERE login = 'rita'")
    stage.press("mia", "assign", offered(stage))
    stage.work()
    assert [owner for owner, _ in stage.sql(OWNERS)] == [4, 5, 4, 4]


def test_ignore_marks_the_row(stage):
    stage.press("mia", "ignore", offered(stage))
    stage.work()
    assert (stage.sql(OWNERS), stage.in_chat()[-1].card.status) == ([(None, "dropped")], "Ignored by Mia")


def test_a_row_that_was_given_away_elsewhere_keeps_its_owner(stage):
    offer = offered(stage)
    stage.press("mia", "assign", offer, choice="rita")
    stage.sql("UPDATE prospects SET owner_id = 4")
    stage.work()
    assert stage.sql(OWNERS) == [(4, "new")]
    assert "assigned or removed in the meantime" in stage.in_chat()[-1].text
    assert stage.sent_to("rita") == []


def test_assigning_by_instruction_ends_the_card(stage):
    offer = offered(stage)
    stage.run("max", update("prospects", where("name", "Pia"), owner_id=5))
    assert (stage.state(offer), stage.sent_to("mia")[0].verbs) == ("lapsed", [])


def test_a_row_entered_in_private_is_offered_in_private(stage):
    offer = offered(stage, room=direct("rex"))
    assert all("assign" not in shown.verbs for shown in stage.in_chat(direct("rex")))
    assert stage.type("mia", f"分配 {offer} 给 Rita Li", direct("mia")) is True
    stage.work()
    assert stage.in_chat(direct("rex"))[-1].card.status == "Assigned to Rita Li by Mia"
    assert stage.in_chat() == []


def test_an_offer_outlives_whoever_entered_the_row(stage):
    offer = offered(stage)
    stage.sql("UPDATE staff SET status = 'left' WHERE login = 'rex'")
    stage.wait(minutes=6)
    stage.press("mia", "assign", offer, choice="rita")
    stage.work()
    assert stage.sql(OWNERS) == [(5, "taken")]


def test_an_assignee_is_told_only_what_still_holds(stage):
    offer = offered(stage)
    stage.press("mia", "assign", offer, choice="rita")
    stage.work()
    assert "Status" not in stage.sent_to("rita")[0].text and "Company" in stage.sent_to("rita")[0].text
