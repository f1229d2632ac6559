"""A message that kills its process, a query that never ends, and a server that dies holding WeCom's socket."""

import asyncio

from tests.e2e.harness import eventually
from tests.e2e.journeys import REP, until_seen
from tests.e2e.test_running import BARE, answered, say, sent
from tests.e2e.test_wecom import connected
from tests.fakes.loopback import until
from tests.fakes.wecom import FakeWeCom
from workers.handlers.instructions import ATTEMPTS

LEASE_ENDS = "UPDATE job SET due_at = now() + make_interval(secs => :seconds) WHERE attempt > 0 AND state = 'open'"


def test_a_message_that_always_crashes_is_set_aside_and_reported(deploy_production):
    fenfu = deploy_production(**BARE)
    say(fenfu, "poison", "crash")
    say(fenfu, "next", "organisation")
    for _ in range(ATTEMPTS):
        fenfu.workers[0].wait(60)
        fenfu.state(LEASE_ENDS, seconds=600)  # Or a slow start would meet the message before it is ready.
        fenfu.replace(fenfu.workers[0])
        fenfu.state(LEASE_ENDS, seconds=0)
    assert answered(fenfu) == ["poison", "next"]
    [(trace_id,)] = fenfu.state("SELECT trace_id FROM job WHERE state = 'set_aside'")
    assert trace_id in sent(fenfu)[0].card.model_dump_json()
    assert f"ERROR trace={trace_id} An instruction is set aside" in fenfu.log
    assert trace_id in fenfu.run("jobs", "list")


def test_others_are_answered_while_one_person_s_many_messages_hang(deploy_embedded):
    fenfu = deploy_embedded(**BARE)
    for number in range(10):
        say(fenfu, f"slow{number}", "organisation, when let go", chat=f"chat{number}")
    eventually((fenfu.workspace / "begun").exists)
    say(fenfu, "quick", "organisation", user="lina")
    assert [envelope.answers for envelope in eventually(lambda: sent(fenfu))] == ["quick"]
    (fenfu.workspace / "go").touch()
    assert len(answered(fenfu)) == 11


async def test_one_of_two_servers_holds_the_robot_s_socket_and_the_other_takes_over(deploy_production):
    async with FakeWeCom().running() as wecom:
        driver = await connected(deploy_production, wecom, "socket", app=False)
        first = await until(lambda: wecom.socket is not None and [wecom.socket])
        await asyncio.to_thread(driver.fenfu.start_standby)
        await driver.say(REP, "金额超过4001的合同有几份")
        await until_seen(driver, REP, "4,001")
        assert wecom.calls.count("aibot_subscribe") == 1

        driver.fenfu.server.kill()
        await until(lambda: wecom.socket not in (None, *first))
        await driver.say(REP, "金额超过4002的合同有几份")
        await until_seen(driver, REP, "4,002")
