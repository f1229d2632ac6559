"""Files from the chat page. Each is sent ahead of its message, and only its sender can attach it."""

from collections.abc import Sequence

from aiohttp import web

from bots.channel import Desk
from bots.web.config import PLATFORM
from core.media import limits
from core.media.uploads import shown_name
from core.messages import Attachment
from core.policy.person import Person

RATE = "60/hour"  # For each person, so that nobody can fill the state database.
WAIT_SECONDS = 3600


async def receive(desk: Desk, request: web.Request, person: Person) -> str:
    if (request.content_length or 0) > limits.MOST_BYTES:
        raise web.HTTPRequestEntityTooLarge(limits.MOST_BYTES, request.content_length or 0)
    if await desk.wait_for(RATE, "upload", person.login):
        raise web.HTTPTooManyRequests(text="Too many files in one hour.")
    file_id = await desk.keep_upload(await request.clone(client_max_size=limits.MOST_BYTES + 1).read())
    await desk.remember(PLATFORM, _key(person, file_id), shown_name(request.query.get("name", "")), WAIT_SECONDS)
    return file_id


async def attachments(desk: Desk, file_ids: Sequence[str], person: Person) -> tuple[Attachment, ...]:
    found = []
    for file_id in file_ids:
        if not isinstance(name := await desk.recall(PLATFORM, _key(person, file_id)), str):
            raise web.HTTPGone(text="That file is not yours, or has expired.")
        found.append(Attachment(name=name, file_id=file_id))
    return tuple(found)


def _key(person: Person, file_id: str) -> str:
    return f"upload:{person.login}:{file_id}"
