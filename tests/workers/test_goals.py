"""Plans of several steps in the workers."""

from datetime import timedelta

import pytest
import sqlalchemy as sa

from core.audit.verify import stored_log
from core.catalog.plans import PlanRules
from core.errors import Refused, note
from core.goals.run import Run
from core.goals.stepping import Stepper
from core.messages import Click
from core.store import goals, jobs
from core.store.database import utc_now
from core.store.jobs import LeaseLost
from core.store.schema import job
from tests.workers.rig import GROUP, Rig, alone
from workers import desk
from workers.registry import JOB_KINDS
from workers.runner import Runner

DIRECTOR, REP = "wanghaiyan", "huangkai"
REPORT = "sales in May, then out of stock products, and if there are any, notify Kevin"
CANCEL = "list my pending orders, cancel them, then send them to Wang Haiyan"
PENDING = """SELECT order_no FROM orders JOIN employees e ON e.id = owner_id
    WHERE orders.status = 'pending' AND e.login = 'huangkai'"""


class Plans:
    def __init__(self, rig):
        self.rig, self.posted = rig, []

    @property
    def run(self):
        [(document,)] = self.rig.rows(sa.select(goals.table.c.document))
        return Run.model_validate_json(document)

    @property
    def states(self):
        return self.run.state, [self.run.progress[step.name].state for step in self.run.goal.plan.steps]

    def due(self):
        due = sa.select(job.c.id).where(job.c.state == "open", job.c.due_at <= utc_now()).order_by(job.c.id)
        return [job_id for (job_id,) in self.rig.rows(due)]

    def begin(self, user, text, steps, room=None):
        """Handle the instruction and so many of its steps."""
        self.rig.put(user, text, room)
        for _ in range(steps + 1):
            Runner(self.rig.application).run(self.due()[0])

    def finish(self):
        for _ in range(20):
            self.posted += self.rig.work()
            if not self.due():
                return self.posted
        raise AssertionError("The jobs do not end.")

    def say(self, user, text, room=None):
        self.rig.put(user, text, room)
        return self.finish()

    def press(self, user, verb, room=None):
        button = [button for card in self.finish() for button in card.buttons(verb)][-1]
        reaction, posted = self.rig.press(user, button, room)
        self.posted += posted
        self.finish()
        return reaction

    def to(self, addressee):
        return [card for card in self.posted if card.to == addressee and card.platform == "plain"]

    def business(self, sql):
        with self.rig.source.engine.begin() as connection:
            result = connection.exec_driver_sql(sql)
            return [row[0] for row in result] if result.returns_rows else None


@pytest.fixture
def plans(new_rig):
    return Plans(new_rig())


def test_each_step_is_stored_shown_and_audited(state, company, crm_catalog):
    plans = Plans(Rig(state, company, crm_catalog))
    plans.begin(DIRECTOR, REPORT, steps=1)
    assert plans.states == ("running", ["succeeded", "running", "pending"])
    plans.finish()
    assert plans.states == ("done", ["succeeded"] * 3)
    [sent] = plans.to(REP)
    assert len(sent.block("grid").rows) == 3
    statuses = [
        card.letter.card.status for card in plans.to(f"dm-{DIRECTOR}") if card.letter.card.title.startswith("Plan")
    ]
    assert list(dict.fromkeys(statuses)) == [f"Working: {done} of 3" for done in range(3)] + ["Finished"]
    with stored_log(state) as log:
        entries = [line.entry for line in log.lines]
    assert [entry.details["step"] for entry in entries if entry.kind == "step"] == ["step1", "step2", "step3"]
    assert [entry.details["to"] for entry in entries if entry.kind == "reply"] == ["room", "room", f"person:{REP}"]
    assert len({entry.trace_id for entry in entries}) == 1


def test_a_condition_that_fails_skips_what_it_governs(plans):
    plans.say(DIRECTOR, "if sales in May are below 100, notify Kevin, otherwise notify the GM")
    assert plans.states == ("done", ["succeeded", "succeeded", "skipped", "succeeded"])
    assert (len(plans.to(REP)), len(plans.to("wangjianguo"))) == (0, 1)


def test_a_steps_card_has_working_buttons(plans):
    plans.say(DIRECTOR, REPORT)
    plans.press(DIRECTOR, "why")
    assert "FROM products" in plans.posted[-1].text and "contracts" not in plans.posted[-1].text


def test_a_change_waits_for_its_decision_and_hands_on_the_rows_that_it_changed(plans, crm_catalog):
    plans.rig.publish(crm_catalog.model_copy(update={"plans": PlanRules(time_limit_seconds=60)}))
    pending = plans.business(PENDING)
    plans.say(REP, CANCEL)
    assert plans.states == ("waiting", ["succeeded", "running", "pending", "pending"])
    plans.rig.later = timedelta(minutes=2)  # Waiting for a person is outside the time limit.
    plans.press(REP, "confirm")
    plans.rig.hurry()
    plans.finish()
    assert (plans.states, plans.business(PENDING)) == (("done", ["succeeded"] * 4), [])
    [sent] = plans.to(DIRECTOR)
    assert pending and all(number in sent.text for number in pending) and "cancelled" in sent.text


def test_a_preview_whose_rows_changed_is_followed_to_its_successor(plans):
    plans.say(REP, "cancel my pending orders, then notify Zhang Lei")
    plans.business(f"UPDATE orders SET quantity = quantity + 1 WHERE order_no IN ({PENDING})")
    plans.press(REP, "confirm")
    assert (plans.states[0], plans.to("zhanglei")) == ("waiting", [])
    plans.press(REP, "confirm")
    [notice] = plans.to("zhanglei")
    assert plans.states[0] == "done" and "cancel my pending orders" in notice.text


def test_a_rejected_change_stops_the_plan(plans):
    plans.say("zhangwei", "把蓝海半导体的等级改成A，然后通知何军")
    plans.say("zhanglei", f"驳回 {plans.run.progress['step1'].request}")
    assert (plans.states, plans.to("hejun")) == (("stopped", ["pending", "pending"]), [])
    assert "被驳回" in plans.to("dm-zhangwei")[-1].text


def test_stopping_withdraws_the_request_that_it_waits_for(plans):
    plans.say(REP, CANCEL)
    assert plans.press(DIRECTOR, "stop_goal").notice and plans.states[0] == "waiting"
    plans.say(REP, "Stop!")
    assert plans.states == ("stopped", ["succeeded", "pending", "pending", "pending"])
    plans.press(REP, "confirm")
    assert plans.business(PENDING) and not plans.to(DIRECTOR)


def test_stopping_shows_outsiders_none_of_the_steps(plans):
    plans.rig.lookup.outsiders.add(GROUP.chat)
    plans.say(REP, CANCEL, GROUP)
    [stop] = plans.to(GROUP.chat)[0].buttons("stop_goal")
    reaction, _ = plans.rig.press(REP, stop, GROUP)
    assert reaction.changed and reaction.card.blocks == plans.to(GROUP.chat)[0].letter.card.blocks


def test_a_step_that_is_stopped_while_it_runs_sends_nothing(plans, monkeypatch):
    plans.begin(DIRECTOR, REPORT, steps=2)
    alone_plan, pressed = Stepper.alone, []

    def press_meanwhile(stepper, *steps):
        click = Click(
            key="stop",
            sender=plans.run.instruction.sender,
            room=alone(DIRECTOR),
            verb="stop_goal",
            target=plans.run.id,
            sent_at=utc_now(),
        )
        pressed.append(desk.react(plans.rig.context, click))
        return alone_plan(stepper, *steps)

    monkeypatch.setattr(Stepper, "alone", press_meanwhile)
    plans.finish()
    assert [reaction.card.status for reaction in pressed] == ["Stopping"]
    assert (plans.states, plans.to(REP)) == (("stopped", ["succeeded", "succeeded", "pending"]), [])


def test_a_worker_that_lost_its_lease_repeats_nothing(plans):
    plans.begin(DIRECTOR, REPORT, steps=2)
    with plans.rig.database.statement() as connection:
        stalled = jobs.claim(connection, plans.due()[0], utc_now())
    plans.rig.hurry()
    Runner(plans.rig.application).run(stalled.id)
    assert plans.states == ("running", ["succeeded", "succeeded", "retrying"])
    with pytest.raises(LeaseLost):
        JOB_KINDS["goal"](plans.rig.context, stalled)
    plans.finish()
    assert (plans.states[0], len(plans.to(REP))) == ("done", 1)


def test_a_redelivered_instruction_starts_one_plan(plans):
    plans.begin(DIRECTOR, REPORT, steps=0)
    with plans.rig.database.statement() as connection:
        connection.execute(job.update().where(job.c.kind == "instruction").values(state="open", due_at=utc_now()))
    plans.finish()
    assert (plans.states[0], len(plans.to(REP))) == ("done", 1)


@pytest.mark.parametrize(("outages", "ending"), [(2, "done"), (3, "failed")])
def test_a_database_that_is_away_is_tried_again(plans, monkeypatch, outages, ending):
    plans.begin(DIRECTOR, REPORT, steps=1)
    read, left = Stepper.read, [outages]

    def flaky(stepper, step):
        left[0] -= 1
        if left[0] >= 0:
            raise sa.exc.OperationalError("SELECT", {}, ConnectionError())
        return read(stepper, step)

    monkeypatch.setattr(Stepper, "read", flaky)
    plans.finish()
    assert plans.states == ("running", ["succeeded", "retrying", "pending"])
    for _ in range(2):
        plans.rig.hurry()
        plans.finish()
    assert plans.states[0] == ending


def test_past_its_time_limit_it_says_what_was_done_and_what_was_not(plans):
    plans.begin(DIRECTOR, REPORT, steps=1)
    plans.rig.later = timedelta(minutes=11)
    account = dict(plans.finish()[-1].letter.card.blocks[-1].items)
    assert plans.states == ("failed", ["succeeded", "failed", "pending"])
    assert account["Why"] == "It passed the time limit of 600 seconds."
    assert (account["Done"], account["Not done"]) == ("1. sales in May", "2. out of stock products; 3. notify Kevin")
    assert "remaining steps" in account["Next"]


@pytest.mark.parametrize("steps", [1, 2])
def test_a_step_runs_with_the_rights_of_its_moment(plans, steps):
    plans.begin("zhoumin", "orders in May, then total credit limit, and if it is over 1, notify the GM", steps)
    plans.business(
        "UPDATE employees SET (title, department_id) = "
        "(SELECT title, department_id FROM employees WHERE login = 'zhuangyan') WHERE login = 'zhoumin'"
    )
    plans.finish()
    assert (plans.states[0], plans.to("wangjianguo")) == ("failed", [])


def test_details_go_only_to_those_who_may_see_them(plans):
    plans.say(DIRECTOR, "sales in May, then customers in Wuhan, and if there are any, notify Kevin")
    assert (plans.states, plans.to(REP)) == (("failed", ["succeeded", "succeeded", "failed"]), [])
    assert "黄凯 may not see all of this" in plans.posted[-1].text


def test_a_mail_that_the_cap_holds_back_fails_its_step(new_rig):
    plans = Plans(new_rig(can_mail=True))
    plans.say(DIRECTOR, "sales in May, then email Kevin, then email the GM, then email He Jun, then email Zhang Lei")
    assert plans.states == ("failed", ["succeeded"] * 4 + ["failed"])
    assert [card.to for card in plans.posted if card.platform == "mail"] == [REP, "wangjianguo", "hejun"]


def test_a_group_learns_neither_sensitive_figures_nor_whether_a_condition_on_them_held(plans):
    plans.rig.declare(GROUP, "cleared")
    plans.say(DIRECTOR, "if the total credit limit is over 1 million, notify the GM", GROUP)
    assert plans.states[0] == "done"
    in_group, in_private = ("\n".join(card.text for card in plans.to(to)) for to in ("sales", DIRECTOR))
    assert "holds" in in_private and "credit limit" in in_private
    assert "Finished" in in_group and "holds" not in in_group and "credit limit" not in in_group.lower()


def test_records_chosen_by_a_sensitive_field_stay_sensitive_after_a_change(plans):
    plans.rig.declare(GROUP, "cleared")
    plans.say(DIRECTOR, "把信用额度最高的客户的联系人改成孔令仪，然后查他们的订单数", GROUP)
    plans.press(DIRECTOR, "confirm")
    assert plans.states[0] == "done"
    assert [card.to for card in plans.posted if card.letter.card.title == "订单数"] == [DIRECTOR]


@pytest.mark.parametrize("ending", ["，都发给张磊", "一起发给张磊"])
def test_all_results_are_sent_though_the_sending_is_no_clause_of_its_own(plans, ending):
    plans.say(DIRECTOR, f"查上周销售额，然后查上周回款额{ending}")
    assert [card.letter.card.title for card in plans.to("zhanglei")] == ["销售额", "回款额"]


def test_a_refusal_that_tells_of_a_sensitive_field_is_kept_from_a_cleared_group(plans, monkeypatch):
    def refuse(stepper, step):
        raise Refused(note("denied.record", word="hush").model_copy(update={"level": 2}))

    monkeypatch.setattr(Stepper, "read", refuse)
    plans.rig.declare(GROUP, "cleared")
    assert {card.to for card in plans.say(DIRECTOR, REPORT, GROUP) if "hush" in card.text} == {DIRECTOR}
