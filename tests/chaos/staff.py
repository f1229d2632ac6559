"""People who ask, change, approve and withdraw, while every message of theirs is delivered twice."""

import asyncio
import itertools
from contextlib import suppress
from dataclasses import dataclass

import aiohttp

from core.approvals.lifecycle import OPEN
from core.approvals.request import Request
from tests.e2e.test_slack import user_of

ACK_SECONDS = 3
REPS = """SELECT e.login, c.id, c.name, c.level FROM customers c JOIN employees e ON e.id = c.owner_id
    WHERE e.title = '销售代表' AND e.status = 'active' ORDER BY c.id"""


@dataclass
class Change:
    times_applied: str  # SQL on the business database.
    ending: str  # What its people do: approve, reject, withdraw, or race an approval against a withdrawal.
    request: str | None = None


class Staff:
    def __init__(self, site, chance):
        self._site, self._chance = site, chance
        self._customers = site.fenfu.business(REPS)
        self._unchanged = [one for one in self._customers if one[3] != "A"]
        self._amounts = itertools.count(700_001, 7)  # Each marks one errand, and its card repeats it.
        self.acknowledged, self.questions, self.changes = [], [], []

    def errand(self):
        kind = self._chance.choices([self._ask, self._insert, self._update], [80, 10, 10 * bool(self._unchanged)])[0]
        return kind(self._chance.choice(["slack", "wecom"]), next(self._amounts))

    async def _ask(self, platform, amount):
        await self._say(platform, self._chance.choice(self._customers)[0], f"金额超过{amount}的合同有几份")
        self.questions.append(amount)

    async def _insert(self, _, amount):
        """In Slack: three people approve all of these, and WeCom allows each 30 messages a minute."""
        login, _, name, _ = self._chance.choice(self._customers)
        count = f"SELECT count(*) FROM prepayments WHERE amount = {amount}"
        await self._change("slack", login, f"给{name}记一笔预付款，金额{amount}元", count)

    def _update(self, platform, _):
        login, key, name, _ = self._unchanged.pop(self._chance.randrange(len(self._unchanged)))
        count = f"SELECT count(*) FROM updated WHERE id = {key}"
        return self._change(platform, login, f"把{name}的等级改成A级", count)

    async def _change(self, platform, login, text, times_applied):
        change = Change(times_applied, self._chance.choice(["approve", "approve", "reject", "withdraw", "race"]))
        self.changes.append(change)
        trace_id = await self._handled(await self._say(platform, login, text))
        found = await self._site.state("SELECT id FROM change_request WHERE document LIKE :t", t=f"%{trace_id}%")
        if not found:
            return
        [(change.request,)] = found
        if (await self._request(change)).state == "previewed":
            await self._handled(await self._say(platform, login, f"确认 {change.request}"))
        approver = (await self._request(change)).deciders[0].login
        moves = {"approve": (approver, "同意"), "reject": (approver, "拒绝"), "withdraw": (login, "撤回")}
        chosen = ("approve", "withdraw") if change.ending == "race" else (change.ending,)
        await asyncio.gather(*(self._decide(platform, change, *moves[move]) for move in chosen))

    async def _decide(self, platform, change, login, verb):
        """A click is tried where its card has arrived. Whoever sees no effect types the command."""
        await asyncio.sleep(self._chance.uniform(0, 2))
        for message in self._site.slack.seen_by(user := user_of(login)) if verb != "拒绝" else ():
            if any(change.request in str(button) and verb in str(button) for button in message.of_type("button")):
                blocks = message.blocks
                for _ in range(2):
                    await _acknowledged(self._site.slack.press(user, message, verb, blocks=blocks))
        if (await self._request(change)).state == "awaiting_approval":
            await self._say(platform, login, f"{verb} {change.request}")

    async def _request(self, change):
        [(document,)] = await self._site.state("SELECT document FROM change_request WHERE id = :id", id=change.request)
        return Request.model_validate_json(document)

    async def _handled(self, key):
        done = "SELECT trace_id FROM job WHERE key LIKE :key AND state <> 'open'"
        while not (found := await self._site.state(done, key=key)):
            await asyncio.sleep(1)
        return found[0][0]

    async def _say(self, platform, login, text):
        """Returns a pattern for its job's key."""
        key = await (self._in_slack if platform == "slack" else self._in_wecom)(login, text)
        self.acknowledged.append(key)
        return key

    async def _in_slack(self, login, text):
        slack = self._site.slack
        body = slack.direct_message(user_of(login), text)
        while not await _acknowledged(slack.send_event(body)):
            await asyncio.sleep(1)
        await _acknowledged(slack.send_event(body))
        return f"instruction:slack:%{body['event']['ts']}"

    async def _in_wecom(self, login, text):
        """The socket has no acknowledgement, so a message counts once it is stored."""
        body = self._site.wecom.message(login, text, chat=None)
        key = f"instruction:wecom:{body['msgid']}"
        while True:
            for _ in range(2):
                await _acknowledged(self._site.wecom.deliver(body))
            await asyncio.sleep(1)
            if await self._site.state("SELECT 1 FROM job WHERE key = :key", key=key):
                return key

    async def open_requests(self):
        return [row for row in await self._site.state("SELECT id, state FROM change_request") if row[1] in OPEN]


async def _acknowledged(sending):
    with suppress(TimeoutError, OSError, aiohttp.ClientError):
        return (await asyncio.wait_for(sending, ACK_SECONDS) or [None])[0] == 200
    return False
