"""A desk in memory, for testing an adapter alone."""

import asyncio
import json

from bots.channel import Reaction
from workers.limiter import Limiter


class FakeDesk:
    def __init__(self):
        self.instructions = []
        self.clicks = []
        self.reaction = Reaction()
        self.files = {}
        self.kept = {}
        self.is_down = False
        self.has_lease = True
        self.entered = asyncio.Event()
        self.gate = asyncio.Event()  # Cleared, storing takes until it is set.
        self.gate.set()
        self.limiter = Limiter()

    async def put(self, instruction):
        await self._storing()
        is_new = all(stored.key != instruction.key for stored in self.instructions)
        if is_new:
            self.instructions.append(instruction)
        return is_new

    async def click(self, click):
        await self._storing()
        self.clicks.append(click)
        return self.reaction

    async def file(self, file_id):
        return self.files[file_id]

    async def keep_upload(self, content):
        self.files[file_id := f"upload-{len(self.files)}"] = content
        return file_id

    async def recall(self, platform, key):
        return json.loads(self.kept.get((platform, key), "null"))

    async def remember(self, platform, key, value, seconds):
        self.kept[platform, key] = json.dumps(value)

    async def hold_lease(self, name, seconds):
        return self.has_lease

    async def wait_for(self, limit, *scope):
        return self.limiter.wait_for(limit, *scope)

    async def _storing(self):
        self.entered.set()
        await self.gate.wait()
        if self.is_down:
            raise ConnectionError("the state database is away")
