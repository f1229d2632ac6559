import asyncio
from contextlib import asynccontextmanager
from datetime import timedelta

import pytest
import sqlalchemy as sa

from bots.channel import NoRoute, RetryLater, Undeliverable
from cards.card import Card
from core.store import outbox
from core.store.database import utc_now
from core.store.schema import outbox as table
from tests import services
from tests.workers.rig import GROUP, Rig, alone
from workers.courier import Courier
from workers.limiter import Limiter


class Carrier:
    """`trouble` has, by title, the errors to raise before a card goes through."""

    platform = "plain"

    def __init__(self, trouble=None, handles=True):
        self.trouble, self.handles, self.ready, self.sent = trouble or {}, handles, True, []

    def is_ready(self):
        return self.ready

    async def deliver(self, envelope):
        await asyncio.sleep(0)
        if errors := self.trouble.get(envelope.card.title):
            raise errors.pop(0)
        self.sent.append(envelope)
        return f"handle {envelope.id}" if self.handles else None

    @property
    def titles(self):
        return [envelope.card.title for envelope in self.sent]


@pytest.fixture
def rig(state, company, crm_catalog):
    return Rig(state, company, crm_catalog, {})


def post(rig, *titles, room=GROUP, **options):
    with rig.database.transaction() as connection:
        for title in titles:
            rig.context.post(connection, "trace1").to_room(Card(title=title, language="en"), room, **options)


def states(rig):
    return [state for (state,) in rig.rows(sa.select(table.c.state).order_by(table.c.id))]


@asynccontextmanager
async def running(rig, carrier):
    courier = Courier(rig.application, carrier)
    task = asyncio.create_task(courier.run())
    yield
    courier.stop()
    await task


async def drain(rig, carrier):
    async with running(rig, carrier), asyncio.timeout(60):
        while "open" in states(rig):
            await asyncio.sleep(0.01)


async def test_a_card_that_must_wait_holds_up_its_own_room_alone(rig):
    carrier = Carrier({"a1": [RetryLater("busy", 0.3)]})
    post(rig, "a1", "a2")
    post(rig, "b1", room=alone("lina"))
    await drain(rig, carrier)
    assert carrier.titles == ["b1", "a1", "a2"]
    assert (carrier.sent[1].id, carrier.sent[1].attempt) == (1, 2)


async def test_two_couriers_send_each_card_once_and_in_order(rig):
    titles = [str(number) for number in range(20)]
    post(rig, *titles)
    carrier = Carrier()
    await asyncio.gather(drain(rig, carrier), drain(rig, carrier))
    assert carrier.titles == titles


async def test_a_card_with_no_route_goes_when_its_person_next_writes_as_it_then_stands(rig):
    carrier, lina = Carrier({"waiting": [NoRoute("none")]}), rig.context.directory.person("lina")
    with rig.database.transaction() as connection:
        rig.context.post(connection).to_person(Card(title="waiting"), lina, via="plain", subject="s")
    await drain(rig, carrier)
    assert (carrier.sent, states(rig)) == ([], ["held"])
    with rig.database.transaction() as connection:
        rig.context.post(connection).replace("s", Card(title="approved"))
    rig.say("zhangwei", "my settings")
    assert states(rig)[0] == "held"
    rig.say("lina", "my settings")
    await drain(rig, carrier)
    assert sorted(carrier.titles) == ["Your settings", "Your settings", "approved"]


async def test_a_refused_reply_becomes_one_apology_and_the_room_goes_on(rig):
    carrier = Carrier({"bad": [Undeliverable("no")]})
    post(rig, "bad", "good", answers="key")
    await drain(rig, carrier)
    assert carrier.titles == ["good", "That didn't work"]
    assert "trace1" in carrier.sent[1].card.blocks[-1].text
    carrier.trouble = {"bad": [Undeliverable("no")], "That didn't work": [Undeliverable("no")]}
    post(rig, "bad", answers="key")
    await drain(rig, carrier)
    assert states(rig) == ["failed", "sent", "sent", "failed", "failed"]


@pytest.mark.parametrize(
    ("error", "aged"),
    [
        (RetryLater("busy"), {"created_at": utc_now() - timedelta(days=2)}),
        (NoRoute("none"), {"created_at": utc_now() - timedelta(days=4)}),
        (KeyError("a bug"), {"attempt": 2}),
    ],
)
async def test_nothing_is_tried_for_ever(rig, error, aged):
    post(rig, "old")
    with rig.database.statement() as connection:
        connection.execute(table.update().values(**aged))
    await drain(rig, Carrier({"old": [error]}))
    assert states(rig) == ["failed"]


async def test_an_outage_of_the_state_database_is_no_reason_to_give_a_card_up(rig):
    post(rig, "late")
    with rig.database.statement() as connection:
        connection.execute(table.update().values(attempt=2))
    await drain(rig, Carrier({"late": [sa.exc.OperationalError("SELECT", {}, OSError("refused"))]}))
    assert states(rig) == ["sent"]


@pytest.mark.parametrize(("handles", "redrawn"), [(True, ["handle 1", "handle 2"]), (False, [])])
async def test_every_copy_is_redrawn_where_it_can_be(rig, handles, redrawn):
    post(rig, "before", subject="s", answers="key")
    post(rig, "before", room=alone("lina"), subject="s")
    post(rig, "another", subject="t")
    with rig.database.transaction() as connection:
        assert rig.context.post(connection).replace("s", Card(title="after")) == 2
    await drain(rig, carrier := Carrier(handles=handles))
    redraws = [envelope for envelope in carrier.sent if envelope.card.title == "after"]
    assert sorted(envelope.replaces for envelope in redraws) == redrawn
    assert not any(envelope.answers for envelope in redraws)


def test_a_dead_courier_s_card_is_taken_over_and_it_cannot_settle_it(rig):
    post(rig, "a")
    with rig.database.statement() as connection:
        [dead] = outbox.claim(connection, "plain", utc_now(), 5)
        assert outbox.claim(connection, "plain", utc_now(), 5) == []
        [taken] = outbox.claim(connection, "plain", utc_now() + outbox.LEASE, 5)
        outbox.settle(connection, dead, "failed", utc_now())
    assert (taken.id, states(rig)) == (dead.id, ["open"])


@pytest.mark.parametrize(
    ("has_used", "via", "platforms"),
    [
        (None, "plain", ["plain"]),
        ("plain", "plain", ["plain"]),
        ("whispering", "plain", ["plain", "whispering"]),
        ("whispering", None, ["whispering"]),
        (None, None, ["plain", "whispering"]),
    ],
)
def test_a_person_is_reached_where_they_are(new_rig, has_used, via, platforms):
    rig = new_rig({})
    if has_used:
        rig.say("lina", "my settings", alone("lina", has_used))
    with rig.database.transaction() as connection:
        rig.context.post(connection).to_person(Card(title="hi"), rig.context.directory.person("lina"), via=via)
    assert [card.platform for card in rig.work()] == platforms


def test_a_limit_is_shared_through_redis(redis_url):
    one, other = Limiter(redis_url), Limiter(redis_url)
    assert [limiter.wait_for("2/minute", "chat") for limiter in (one, other)] == [0, 0]
    assert 0 < one.wait_for("2/minute", "chat") <= 60
    assert one.wait_for("2/minute", "another") == 0


def test_without_redis_a_process_counts_by_itself():
    with services.redis_server() as server:
        deserted = Limiter(server.url)
    for limiter in (Limiter(), deserted):
        assert [limiter.wait_for("1/minute", "chat") > 0 for _ in range(2)] == [False, True]
