"""Schedules and alerts, from the sentence to their runs. The clock starts on Wednesday 17 June 2026 at 10:00."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
import sqlalchemy as sa

from core.catalog.automation import ScheduleRules
from core.store import jobs, schedules
from core.store.database import Database, utc_now
from core.store.schema import job
from fenfu.terminal import Line, Terminal
from tests.workers.audit_rig import AuditRig
from tests.workers.rig import GROUP, NOW, Rig
from workers.runner import Runner
from workers.schedules import keeper

REP, MANAGER, DIRECTOR = "zhangwei", "zhanglei", "wanghaiyan"
WEEKLY = "every Monday at 9am send me last week's sales"
TIMERS = (job.c.kind == "schedule", job.c.state == "open")


class Clocked(Rig):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.later = NOW - utc_now()

    def work(self):
        """Jobs keep the real time, by which every timer here is overdue, so they are held back for `at`."""
        self.run(job.c.state == "open", job.c.kind == "instruction")
        self.move_timers(utc_now() + timedelta(days=1))
        return super().work()

    def run(self, *where):
        for (job_id,) in self.rows(sa.select(job.c.id).where(*where).order_by(job.c.id)):
            Runner(self.application).run(job_id)

    def move_timers(self, due_at):
        with self.database.statement() as connection:
            connection.execute(job.update().where(*TIMERS).values(due_at=due_at))

    def at(self, moment):
        self.later = datetime.fromisoformat(f"2026-{moment}").replace(tzinfo=ZoneInfo("Asia/Shanghai")) - utc_now()
        self.context.directory.forget()
        self.move_timers(utc_now())
        self.run(*TIMERS)
        return self.work()

    def stored(self):
        with self.database.reading() as connection:
            return schedules.everyones(connection)


@pytest.fixture
def rig(sqlite_state, company, crm_catalog):
    return Clocked(sqlite_state, company, crm_catalog, can_mail=True)


def test_the_card_states_the_reading_and_each_run_moves_the_period_on(rig):
    [card] = rig.say(DIRECTOR, WEEKLY)
    for part in ("Schedule 1", "Every Monday at 09:00", "Monday 2026-06-22 09:00", "2026-06-15 to 06-21"):
        assert part in card.text
    [first], [second] = rig.at("06-22 09:00"), rig.at("06-29 09:00")
    assert (first.to, "2026-06-15 to 06-21" in first.text, "2026-06-22 to 06-28" in second.text) == (
        DIRECTOR,
        True,
        True,
    )
    [asked] = rig.say(DIRECTOR, "sales this week")
    assert first.block("facts") == asked.block("facts")
    moves = [(entry.actor, entry.details["move"]) for entry in AuditRig.entries(rig, "schedule")]
    assert moves == [(DIRECTOR, "create"), (None, "run"), (None, "run")]


def test_the_buttons_of_a_run_work_for_its_owner(rig):
    rig.say(DIRECTOR, WEEKLY)
    [run] = rig.at("06-22 09:00")
    _, [why] = rig.press(DIRECTOR, run.buttons("why")[0])
    assert "SELECT" in why.text


def test_a_one_off_runs_once_and_is_gone(rig):
    rig.say(REP, "明天下午3点把本月销售额发给我")
    assert (len(rig.at("06-18 15:00")), rig.stored(), rig.at("06-19 15:00")) == (1, [], [])


def test_after_downtime_only_the_latest_run_is_made(rig):
    rig.say(DIRECTOR, "every day at 11pm send me today's sales")
    [run] = rig.at("06-22 01:00")
    assert "Today = 2026-06-21" in run.text and "will not be sent: 4" in run.text and "is late" in run.text
    assert rig.stored()[0].next_run.isoformat() == "2026-06-22T15:00:00+00:00"


def test_a_run_has_its_owner_s_rights_of_that_moment(rig):
    rig.say(DIRECTOR, "every day at 9am send me the number of customers")
    [before] = rig.at("06-18 09:00")
    rig.sql(f"UPDATE employees SET title = '销售代表' WHERE login = '{DIRECTOR}'")
    [after] = rig.at("06-19 09:00")
    assert (before.block("facts").items[0][1] != "0", after.block("facts").items[0][1]) == (True, "0")


def test_three_refusals_pause_it_and_the_owner_hears_why(rig):
    rig.say(DIRECTOR, "every day at 9am send me the total credit limit of customers")
    rig.sql(f"UPDATE employees SET title = '销售代表' WHERE login = '{DIRECTOR}'")
    told = [rig.at(f"06-{day} 09:00") for day in (18, 19, 20, 21)]
    assert [len(cards) for cards in told] == [1, 1, 1, 0]
    assert "did not run" in told[0][0].text and "failed 3 times in a row" in told[2][0].text


def test_a_leaver_s_schedule_stops(rig):
    rig.say(REP, "every day at 9am post my sales this year here", GROUP)
    rig.sql(f"UPDATE employees SET status = 'terminated' WHERE login = '{REP}'")
    assert rig.at("06-18 09:00") == []
    assert [(each.state, each.paused_because.key) for each in rig.stored()] == [("paused", "schedule.why.left")]


def test_each_run_obeys_the_room_rules_of_its_moment(rig):
    brief, reading = rig.say(DIRECTOR, "every day at 9am post this year's sales to this group", GROUP)
    assert ("not cleared" in brief.text, "Sales" in brief.text, reading.to) == (True, False, DIRECTOR)
    [held] = rig.at("06-18 09:00")
    assert (held.to, held.block("facts"), len(held.buttons("show"))) == ("sales", None, 1)
    rig.declare(GROUP, "cleared")
    [posted] = rig.at("06-19 09:00")
    assert (posted.to, posted.block("facts").prominent) == ("sales", True)
    rig.lookup.outsiders.add("sales")
    notice, private = rig.at("06-20 09:00")
    assert (notice.block("facts"), private.to) == (None, DIRECTOR)


@pytest.mark.parametrize(
    ("to", "arrivals"),
    [
        ("send this year's sales to me", [("plain", REP)]),
        ("email this year's sales to me", [("mail", REP)]),
        ("send this year's sales to Kevin", [("plain", REP), ("plain", "huangkai")]),
        ("email this year's sales to Kevin", [("plain", REP), ("mail", "huangkai")]),
    ],
)
def test_where_a_run_goes(rig, to, arrivals):
    rig.say(REP, f"every day at 9am {to}", GROUP)
    assert [(card.platform, card.to) for card in rig.at("06-18 09:00")] == arrivals


def test_scheduled_mail_counts_against_the_cap(rig):
    for what in ("sales", "orders", "contracts", "customers"):
        rig.say(REP, f"every day at 9am email me this year's {what}")
    cards = rig.at("06-18 09:00")
    assert sorted(card.platform for card in cards) == ["mail", "mail", "mail", "plain"]
    assert any("Not mailed" in card.text for card in cards)


def test_an_alert_tells_of_each_new_row_once(rig):
    rig.say(DIRECTOR, "tell me when a product goes out of stock")
    assert rig.at("06-17 10:05") == []
    rig.sql(
        "UPDATE products SET stock = 0, name = 'Last one' WHERE id = (SELECT min(id) FROM products WHERE stock > 0)"
    )
    [alert] = rig.at("06-17 10:10")
    assert (alert.letter.card.title[:6], alert.block("grid"), "Last one" in alert.text) == ("Alert:", None, True)
    rig.sql("UPDATE products SET name = 'Renamed' WHERE name = 'Last one'")
    assert rig.at("06-17 10:15") == []


def test_an_alert_notices_what_time_alone_has_changed(rig):
    rig.sql("UPDATE payments SET status = 'paid' WHERE due_date = '2026-06-17'")
    rig.sql("UPDATE payments SET status = 'unpaid', due_date = '2026-06-17', payment_no = 'P-DUE' WHERE id = 1")
    rig.say(DIRECTOR, "有款项逾期时通知我")
    assert rig.at("06-17 23:55") == []
    [alert] = rig.at("06-18 00:00")
    assert "P-DUE" in alert.text and alert.block("grid") is None


def test_any_new_row_is_noticed_in_a_table_larger_than_what_is_remembered(rig, monkeypatch):
    monkeypatch.setattr("core.schedules.looking.NEWEST_ROWS", 5)
    rig.say(DIRECTOR, "有新线索就通知我")
    rig.sql("DELETE FROM leads WHERE id = (SELECT max(id) - 1 FROM leads)")
    assert rig.at("06-17 10:05") == []
    rig.sql("INSERT INTO leads (name, company, status, created_at) VALUES ('新来的', '某', 'new', '2026-06-17')")
    [alert] = rig.at("06-17 10:10")
    assert "新来的" in alert.text and alert.block("grid") is None


def test_a_figure_fires_once_each_time_it_crosses(rig):
    rig.say(DIRECTOR, "alert me when this year's sales exceed 900 million")
    fired = []
    for minute, amount in enumerate((1, 10**9, 2 * 10**9, 1, 10**9), 1):
        rig.sql(f"UPDATE contracts SET amount = {amount}, status = 'signed', sign_date = '2026-06-01' WHERE id = 1")
        fired.append(len(rig.at(f"06-17 10:{5 * minute:02}")))
    assert fired == [0, 1, 0, 0, 1]


def test_a_figure_fires_again_in_a_new_period(rig):
    rig.say(DIRECTOR, "昨天的销售额低于9亿时提醒我")
    assert [len(rig.at(moment)) for moment in ("06-17 10:05", "06-18 00:05", "06-18 00:10", "06-19 00:05")] == [
        0,
        1,
        0,
        1,
    ]


def test_a_report_with_a_condition_is_sent_only_while_it_holds(rig):
    rig.say(REP, "每天9点如果有缺货的产品就告诉我")
    assert [len(rig.at(f"06-{day} 09:00")) for day in (18, 19)] == [1, 1]
    rig.sql("UPDATE products SET stock = 5")
    assert rig.at("06-20 09:00") == []


@pytest.mark.parametrize(
    ("text", "states"),
    [
        ("暂停定时任务2", ["active", "paused"]),
        ("把第一个定时任务停掉", ["paused", "active"]),
        ("暫停所有定時任務", ["paused", "paused"]),
        ("取消缺货的提醒", ["active"]),
        ("pause schedule 1", ["paused", "active"]),
        ("pause my alert", ["active", "paused"]),
        ("please delete schedules 1 and 2", []),
        ("delete all my schedules", []),
        ("delete my schedule", ["active", "active"]),
        ("删除定时任务一二", ["active", "active"]),
        ("delete schedule 7", ["active", "active"]),
    ],
)
def test_managing_them_by_sentence(rig, text, states):
    for order in (WEEKLY, "有产品缺货时提醒我"):
        rig.say(REP, order)
    [reply] = rig.say(REP, text)
    assert [each.state for each in rig.stored()] == states
    assert (reply.letter.card.tone == "refused") == (states == ["active", "active"])


@pytest.mark.parametrize("text", ["我的定时任务", "我有哪些提醒？", "list my schedules", "what alerts do I have?"])
def test_the_list_is_one_s_own_and_private(rig, text):
    rig.say(REP, WEEKLY)
    rig.say(MANAGER, "有产品缺货时提醒我")
    listed, notice = rig.say(REP, text, GROUP)
    assert (listed.to, WEEKLY in listed.text, "缺货" in listed.text, WEEKLY in notice.text) == (REP, True, False, False)


def test_the_buttons_are_the_owner_s_and_a_pause_is_not_made_up_for(rig):
    [card] = rig.say(REP, WEEKLY)
    [pause], [delete] = card.buttons("schedule_pause"), card.buttons("schedule_delete")
    assert "Only 张伟" in rig.press(MANAGER, pause)[0].notice
    resume, _ = rig.press(REP, pause)[0].card.buttons
    assert rig.at("06-23 09:00") == []
    assert rig.press(REP, resume)[0].card.status == "Next run: Monday 2026-06-29 09:00"
    assert rig.press(REP, delete)[0].card.status == "Deleted"
    assert (rig.at("06-29 09:00"), rig.press(REP, delete)[0].card) == ([], None)


def test_the_limit_and_a_repeat(rig, crm_catalog):
    rig.publish(crm_catalog.model_copy(update={"schedules": ScheduleRules(per_person=2)}))
    said = [rig.say(REP, f"every day at {hour}am send me today's sales")[0].text for hour in (7, 7, 8, 9)]
    assert "already, as number 1" in said[1] and "You may have 2" in said[3]
    assert [each.number for each in rig.stored()] == [1, 2]


def test_an_outage_is_retried_and_then_reported_once(rig, monkeypatch):
    monkeypatch.setattr("workers.schedules.runs.ATTEMPTS", 2)
    rig.say(DIRECTOR, "tell me when a product goes out of stock")
    rig.sql("ALTER TABLE products RENAME TO away")
    told = [card for _ in range(7) for card in rig.at("06-17 10:05")]
    assert ["could not be reached" in card.text for card in told] == [True]
    rig.sql("ALTER TABLE away RENAME TO products")
    rig.sql("UPDATE products SET stock = 0")
    assert len(rig.at("06-17 11:00")) == 1


def test_rival_workers_fire_it_once(postgres_state_url, company, crm_catalog):
    """Each has a timer of its own for the same run, so no job's lease can be what keeps them apart."""
    databases = [Database(postgres_state_url) for _ in range(4)]
    rig, *_ = rigs = [Clocked(database, company, crm_catalog) for database in databases]
    rig.say(DIRECTOR, WEEKLY)
    [schedule], starting_line = rig.stored(), threading.Barrier(len(rigs))
    with rig.database.transaction() as connection:
        timers = [jobs.enqueue(connection, keeper.JOB_KIND, {"id": schedule.id, "revision": 0}) for _ in rigs]

    def ring(rival, timer):
        starting_line.wait()
        Runner(rival.application).run(timer)

    with ThreadPoolExecutor(len(rigs)) as pool:
        list(pool.map(ring, rigs, timers))
    assert rig.rows(sa.select(job.c.state).where(job.c.id.in_(timers))) == [("done",)] * len(rigs)
    assert ([card.to for card in rig.work()], rig.stored()[0].revision) == ([DIRECTOR], 1)
    for database in databases:
        database.close()


def test_the_command_line_shows_the_reading(company, crm_catalog):
    reply = Terminal(crm_catalog, company, REP).as_json(Line(text=WEEKLY, now=NOW))
    assert (reply["kind"], reply["next_run"]) == ("schedule", "2026-06-22T09:00:00+08:00")
    assert "Nothing has been set up" in reply["text"]
