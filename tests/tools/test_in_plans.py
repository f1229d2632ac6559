"""A tool's action as one step of a plan."""

from tests.tools.catalogs import with_tool
from tests.workers.rig import GROUP
from tests.workers.test_goals import Plans

DIRECTOR = "wanghaiyan"


def test_a_call_takes_the_rows_of_the_step_before_and_the_plan_waits_for_it(rig):
    plans = Plans(rig)
    count = len(plans.business("SELECT id FROM leads WHERE status = 'new' AND source = 'website'"))
    plans.say(
        DIRECTOR, "list new leads from the website, and if there are any, send them to the CRM, then notify Kevin"
    )
    assert plans.states == ("waiting", ["succeeded", "running", "pending"])
    plans.say(DIRECTOR, f"confirm {rig.request.id}")
    plans.posted += rig.wait(31) + rig.run_out()
    plans.finish()
    assert (plans.states[0], len(rig.crm.created)) == ("done", count)
    assert count and "send them to the CRM" in plans.to("huangkai")[0].text


def test_a_call_with_no_rows_is_skipped(rig):
    plans = Plans(rig)
    plans.say(DIRECTOR, "list new leads from the expo, then send them to the CRM")
    assert (plans.states, rig.crm.heard) == (("done", ["succeeded", "skipped"]), [])


def test_a_look_up_needs_no_confirmation(rig):
    plans = Plans(rig)
    plans.say(DIRECTOR, 'count new leads, then search the CRM for "acme"')
    assert plans.states == ("done", ["succeeded", "succeeded"])
    assert any("acme" in card.text and card.letter.card.title != "Plan of 2 steps" for card in plans.posted)


def test_a_call_that_lacks_a_parameter_starts_nothing(rig):
    [reply] = rig.say(DIRECTOR, "count new leads, then book a meeting")
    assert "“book a meeting” is not complete" in reply.text


def test_a_look_up_that_keeps_failing_fails_its_step_and_leaves_the_tool_up(rig, crm):
    crm.always = lambda heard: 500
    plans = Plans(rig)
    plans.say(DIRECTOR, 'count new leads, then search the CRM for "acme"')
    rig.wait(5, times=8)
    assert (plans.states, len(crm.heard), rig.audited("breaker")) == (("failed", ["succeeded", "failed"]), 3, [])


def test_how_a_sensitive_look_up_went_is_kept_from_a_cleared_group(rig, crm, tool_catalog):
    rig.publish(with_tool(tool_catalog, "search", level=2, public=True))
    rig.declare(GROUP, "cleared")
    crm.script.append((404, {}, {"message": "Acme is in liquidation"}))
    posted = Plans(rig).say(DIRECTOR, 'count new leads, then search the CRM for "acme"', GROUP)
    assert {card.to for card in posted if "liquidation" in card.text} == {DIRECTOR}
