"""The chat page, and the calls that it makes under /chat/."""

import asyncio
import logging
from pathlib import Path
from urllib.parse import quote

from aiohttp import web
from aiohttp.typedefs import Handler

from bots.channel import Desk, Undeliverable
from bots.web import guards, requests, uploads
from bots.web.config import PLATFORM, Staff, WebConfig
from bots.web.history import Content, History, Message, room_for
from bots.web.requests import parsed
from bots.web.sign_in import SESSION_LIFE, Sessions
from cards import charts
from cards.card import Chart, File
from cards.words import Words, wording
from core.console.seats import seats_of
from core.media import limits
from core.messages import Click, Instruction, Sender
from core.policy.person import Person
from core.store.database import utc_now
from core.store.jobs import new_trace_id
from core.store.web_chat import EVERYONE

log = logging.getLogger(__name__)

STATIC = Path(__file__).parent / "static"
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
COOKIE = "fenfu_session"


def said_key(instruction_key: str) -> str:
    return f"said:{instruction_key}"


class ChatRoutes:
    def __init__(self, config: WebConfig, desk: Desk, history: History, sessions: Sessions, staff: Staff) -> None:
        self._config = config
        self._desk = desk
        self._history = history
        self._sessions = sessions
        self._staff = staff

    def table(self) -> list[web.RouteDef]:
        files = [file for file in STATIC.iterdir() if file.suffix in TYPES]
        routes: list[tuple[str, str, Handler]] = [
            *(("GET", "/" if f.suffix == ".html" else f"/chat/static/{f.name}", static_file(f)) for f in files),
            ("GET", "/chat/session", self._session),
            ("POST", "/chat/sign-in", self._sign_in),
            ("POST", "/chat/sign-out", self._sign_out),
            ("GET", "/chat/examples", self._examples),
            ("GET", "/chat/index", self._index),
            ("GET", "/chat/messages", self._messages),
            ("POST", "/chat/messages", self._say),
            ("POST", "/chat/clicks", self._click),
            ("GET", "/chat/messages/{message}/{block}", self._attachment),
        ]
        upload = web.post("/chat/uploads", self._guarded(self._upload, "application/octet-stream"))
        return [upload, *(web.route(method, path, self._guarded(handler)) for method, path, handler in routes)]

    def _guarded(self, handler: Handler, content_type: str = "application/json") -> Handler:
        async def handle(request: web.Request) -> web.StreamResponse:
            response: web.StreamResponse
            try:
                guards.check_source(request, self._config.public_url, content_type)
                response = await handler(request)
            except web.HTTPException as refusal:
                response = web.Response(status=refusal.status, text=refusal.text)
            except Exception:
                trace_id = new_trace_id()
                log.exception("trace=%s The chat page's call to %s failed", trace_id, request.path)
                response = web.json_response({"trace_id": trace_id}, status=503)
            response.headers.update(guards.HEADERS)
            response.headers.setdefault("Cache-Control", "no-store")
            return response

        return handle

    async def _session(self, request: web.Request) -> web.Response:
        """All that the page needs to draw itself. A visitor who is not signed in gets the wording alone."""
        asked = await parsed(request, requests.InLanguage)
        return web.json_response(await asyncio.to_thread(self._describe_session, request, asked))

    def _describe_session(self, request: web.Request, asked: requests.InLanguage) -> dict[str, object]:
        catalog, person, tour = self._staff.catalog(), self._find_person(request), self._config.tour
        words = Words(catalog, asked.language or catalog.language)
        keys = (key for key in wording(words.language) if key.startswith("page."))
        session: dict[str, object] = {
            "language": words.language,
            "wording": {key.removeprefix("page."): words(key) for key in keys},
            "longest_text": requests.LONGEST_TEXT,
            "most_bytes": limits.MOST_BYTES,
            "most_files": limits.MOST_FILES,
            "most_history": requests.MOST_HISTORY,
        }
        if person:
            session |= {"me": {"login": person.login, "name": person.name}, "organisation": catalog.organisation}
            session["has_console"] = bool(
                seats_of(catalog, person) or (tour and tour.seats and guards.is_local(request))
            )
        if tour and guards.is_local(request):
            people = ((persona, self._staff.person(persona.login)) for persona in tour.personas)
            session["personas"] = [
                {"login": found.login, "name": found.name, "role": persona.role[words.language]}
                for persona, found in people
                if found
            ]
            session["tour"] = [stop.model_dump() for stop in tour.stops[words.language]]
        return session

    async def _sign_in(self, request: web.Request) -> web.Response:
        session = await asyncio.to_thread(self._sessions.start, (await parsed(request, requests.SignIn)).token)
        if session is None:
            raise web.HTTPUnauthorized(text="That link has expired or was already used.")
        response = web.json_response({})
        secure, seconds = request.headers["Origin"].startswith("https:"), int(SESSION_LIFE.total_seconds())
        response.set_cookie(COOKIE, session, max_age=seconds, httponly=True, samesite="Strict", secure=secure)
        return response

    async def _sign_out(self, request: web.Request) -> web.Response:
        await asyncio.to_thread(self._sessions.end, request.cookies.get(COOKIE, ""))
        response = web.json_response({})
        response.del_cookie(COOKIE)
        return response

    async def _examples(self, request: web.Request) -> web.Response:
        person, language = await self._person(request), (await parsed(request, requests.InLanguage)).language
        examples = await asyncio.to_thread(
            lambda: self._staff.examples(person, language or self._staff.catalog().language)
        )
        return web.json_response(examples)

    async def _index(self, request: web.Request) -> web.Response:
        person, watching = await self._person(request), await parsed(request, requests.Watching)
        index = await self._history.index(person.login, watching.most, watching.digest)
        return web.json_response(index.model_dump())

    async def _messages(self, request: web.Request) -> web.Response:
        person, wanted = await self._person(request), await parsed(request, requests.Wanted)
        messages = await self._history.read(person.login, wanted.ids)
        response = web.json_response([message.model_dump(mode="json", exclude={"key"}) for message in messages])
        response.enable_compression()
        return response

    async def _upload(self, request: web.Request) -> web.Response:
        return web.json_response({"id": await uploads.receive(self._desk, request, await self._person(request))})

    async def _say(self, request: web.Request) -> web.Response:
        person, said = await self._person(request), await parsed(request, requests.Said)
        text, files = said.text.strip(), await uploads.attachments(self._desk, said.files, person)
        if not text and not files:
            raise web.HTTPBadRequest(text="The message is empty.")
        key, room = f"{person.login}:{said.nonce}", room_for(said.room, person.login)
        # Written first, so that no reply can come before it.
        shown = "\n".join([*(f"[{file.name}]" for file in files), text]).strip()
        content = Content(login=person.login, name=person.name, text=shown)
        await self._history.add(said_key(key), said.room, person.login if room.private else EVERYONE, content)
        try:
            await self._desk.put(
                Instruction(key=key, sender=_sender(person), room=room, text=text, sent_at=utc_now(), attachments=files)
            )
        except Exception:
            await self._history.remove(said_key(key))
            raise
        return web.json_response({})

    async def _click(self, request: web.Request) -> web.Response:
        person, pressed = await self._person(request), await parsed(request, requests.Pressed)
        message = await self._readable(person, pressed.message)
        if message.content.card is None:
            raise web.HTTPBadRequest(text="That message has no buttons.")
        click = Click(
            key=f"{person.login}:{pressed.nonce}",
            sender=_sender(person),
            room=room_for(message.room, person.login),
            sent_at=utc_now(),
            **pressed.model_dump(include={"verb", "target", "choice", "typed"}),
        )
        reaction = await self._desk.click(click)
        card, own_copy = reaction.card, None
        # Anyone can send any target with any message's id, and must not get one card drawn over another.
        is_its_button = (click.verb, click.target) in ((b.verb, b.target) for b in message.content.card.buttons)
        if card and is_its_button and (reaction.changed or message.reader != EVERYONE):
            # A worker's redraw, which is newer, may have got there first.
            await self._history.redraw(message.key, card, from_revision=message.revision)
        elif card and is_its_button:
            own_copy = card.model_dump(mode="json")
        return web.json_response({"notice": reaction.notice, "card": own_copy, "revision": message.revision})

    async def _attachment(self, request: web.Request) -> web.Response:
        person, wanted = await self._person(request), await parsed(request, requests.Attachment)
        card = (await self._readable(person, wanted.message)).content.card
        match card.blocks[wanted.block] if card and wanted.block < len(card.blocks) else None:
            case Chart() as chart:
                picture = await asyncio.to_thread(charts.draw, chart, titled=False)
                return web.Response(
                    body=picture, content_type="image/png", headers={"Cache-Control": "private, max-age=3600"}
                )
            case File() as file:
                try:
                    content = await self._desk.file(file.id)
                except Undeliverable as error:
                    raise web.HTTPGone(text=str(error)) from None
                disposition = f"attachment; filename*=UTF-8''{quote(file.name, safe='')}"
                return web.Response(body=content, headers={"Content-Disposition": disposition})
        raise web.HTTPNotFound

    async def _readable(self, person: Person, message_id: int) -> Message:
        for message in await self._history.read(person.login, [message_id]):
            return message
        raise web.HTTPNotFound(text="There is no such message.")

    async def _person(self, request: web.Request) -> Person:
        if person := await asyncio.to_thread(self._find_person, request):
            return person
        raise web.HTTPUnauthorized(text="Sign in with a link from `fenfu link`.")

    def _find_person(self, request: web.Request) -> Person | None:
        """Looked up on every call, so that a session does not outlast its owner's job."""
        tour = self._config.tour
        if tour and guards.is_local(request):
            logins = [persona.login for persona in tour.personas]
            chosen = request.query.get("as") or logins[0]
            return self._staff.person(chosen) if chosen in logins else None
        login = self._sessions.login_of(request.cookies[COOKIE]) if COOKIE in request.cookies else None
        return self._staff.person(login) if login else None


def _sender(person: Person) -> Sender:
    return Sender(platform=PLATFORM, user=person.login)


def static_file(file: Path) -> Handler:
    content = file.read_bytes()

    async def serve(_: web.Request) -> web.Response:
        return web.Response(body=content, content_type=TYPES[file.suffix], charset="utf-8")

    return serve
