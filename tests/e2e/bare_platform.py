"""The `fenfu` command with one more platform, which has no protocol: POST an Instruction, and read sent.jsonl."""

import os
import signal
import time
from pathlib import Path

from aiohttp import web

from bots.channel import Identity
from core.errors import Refused, note
from core.messages import Instruction
from fenfu import platforms
from fenfu.cli import main
from workers.registry import typed_command

WORKSPACE = Path(os.environ["FENFU_WORKSPACE"])


class Bare:
    platform = "bare"

    def __init__(self, desk=None):
        self._desk = desk

    def identify(self, sender):
        return Identity(login=sender.user)

    def has_outsiders(self, room):
        return False

    def attach(self, app):
        async def receive(request):
            return web.json_response(await self._desk.put(Instruction.model_validate_json(await request.read())))

        app.router.add_post("/bare", receive)

    def is_ready(self):
        return not (WORKSPACE / "offline").exists()

    async def deliver(self, envelope):
        with (WORKSPACE / "sent.jsonl").open("a") as sent:
            sent.write(envelope.model_dump_json() + "\n")


@typed_command("organisation", "organisation, when let go")
def organisation(context, asked, match):
    """Shows which catalog the worker has, and gives a test a job that is under way for as long as it likes."""
    if "let go" in match[0]:
        (WORKSPACE / "begun").touch()
        while not (WORKSPACE / "go").exists():
            time.sleep(0.05)
    raise Refused(note("desk.not_yours", name=context.catalog.organisation))


@typed_command("crash")
def crash(context, asked, match):
    os.kill(os.getpid(), signal.SIGKILL)


platforms.BUILDERS += (lambda settings: platforms.Platform(Bare.platform, Bare(), Bare),)
main(prog_name="fenfu")
