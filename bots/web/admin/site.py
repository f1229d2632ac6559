"""The routes under /admin. Every page passes the same guards: source, session, seat and, for a form, its token."""

import asyncio
import hmac
import logging
from collections.abc import Mapping, Sequence
from functools import partial

from aiohttp import web
from aiohttp.typedefs import Handler
from yarl import URL

from bots.web import guards
from bots.web.admin.pages import CAN_SEND, Declined, Page, Redirect, View, Visit
from bots.web.admin.rendering import FOLDER, Frame
from bots.web.admin.wording import Phrases, phrases
from bots.web.config import Persona, Staff, WebConfig
from bots.web.routes import COOKIE, static_file
from bots.web.sign_in import Sessions
from cards.words import Words
from core.catalog.model import Language
from core.console.seats import seats_of
from core.errors import FenfuError, Refused
from core.policy.person import Person
from core.store.jobs import new_trace_id

log = logging.getLogger(__name__)

FORM = "application/x-www-form-urlencoded"
LONGEST_VALUE = 4000
LANGUAGE_COOKIE, PERSONA_COOKIE = "fenfu_language", "fenfu_demo_seat"
YEAR_SECONDS = 365 * 86_400
POLICY = guards.HEADERS["Content-Security-Policy"].replace("form-action 'none'", "form-action 'self'")


class AdminSite:
    def __init__(self, config: WebConfig, sessions: Sessions, staff: Staff, pages: Sequence[Page]) -> None:
        self._config = config
        self._sessions = sessions
        self._staff = staff
        self._pages = pages

    def table(self) -> list[web.RouteDef]:
        routes = [web.get(f"/admin/static/{file.name}", static_file(file)) for file in (FOLDER / "static").iterdir()]
        routes += [
            web.route(page.method, f"/admin{page.path.rstrip('/')}", self._handler(page)) for page in self._pages
        ]
        return [*routes, web.get("/admin/{rest:.*}", self._handler(None))]

    def _handler(self, page: Page | None) -> Handler:
        async def handle(request: web.Request) -> web.StreamResponse:
            try:
                guards.check_source(request, self._config.public_url, FORM)
                form = await request.post() if request.method == "POST" else request.query
                given = {name: str(value).replace("\0", " ").strip() for name, value in form.items()}
                response = await asyncio.to_thread(self._respond, request, page, given | dict(request.match_info))
            except web.HTTPException as refusal:
                response = web.Response(status=refusal.status, text=refusal.text)
            except Exception:
                trace_id = new_trace_id()
                log.exception("trace=%s The console's page %s failed", trace_id, request.path)
                apology = "\n".join(Phrases(language)("problem.failed", id=trace_id) for language in ("zh", "en"))
                response = web.Response(status=503, text=apology)
            response.headers.update({**guards.HEADERS, "Content-Security-Policy": POLICY, "Cache-Control": "no-store"})
            return response

        return handle

    def _respond(self, request: web.Request, page: Page | None, given: Mapping[str, str]) -> web.Response:
        frame = Frame(self._staff.catalog(), _language(request), self._root(request))
        person, secret = self._identify(request)
        seats = seats_of(frame.catalog, person) if person else frozenset()
        menu = [p for p in self._pages if p.method == "GET" and p.path == f"/{p.section}" and p.seats & seats]
        token = form_token(self._config.signing_key, secret)
        result: View | Redirect
        if not person or not menu:
            result = View("door", status=403 if person else 401)
        elif request.path.rstrip("/") == "/admin" and page not in menu:
            result = Redirect(menu[0].path)
        else:
            can_send = {platform: is_ready() for platform, is_ready in request.app.get(CAN_SEND, {}).items()}
            result = _opened(page, Visit(person, seats, frame.language, given, can_send), token, frame)
        if isinstance(result, Redirect):
            where = frame.url(result.path, **result.query, done=result.done)
            response = web.Response(status=303, headers={"Location": where})
        else:
            here = page.section if page else None
            around = {
                "me": person,
                "seats": seats,
                "menu": menu,
                "here": here,
                "token": token,
                "given": given,
                "done": phrases(frame.language).get(f"done.{request.query.get('done')}"),
                "personas": [(p, found) for p in self._personas(request) if (found := self._staff.person(p.login))],
                "again": partial(frame.url, request.path.removeprefix("/admin"), **_kept(request))
                if request.method == "GET"
                else partial(frame.url, f"/{here}"),
            }
            response = web.Response(status=result.status, text=frame.render(result, around), content_type="text/html")
        if "language" in request.query:
            response.set_cookie(LANGUAGE_COOKIE, frame.language, max_age=YEAR_SECONDS, samesite="Lax")
        if person and self._personas(request):
            response.set_cookie(PERSONA_COOKIE, person.login, samesite="Strict")
        return response

    def _identify(self, request: web.Request) -> tuple[Person | None, str]:
        """Who it is, and what their forms' token is made from. Looked up every time, as on the chat page."""
        if logins := [persona.login for persona in self._personas(request)]:
            chosen = request.query.get("as") or request.cookies.get(PERSONA_COOKIE)
            login = chosen if chosen and chosen in logins else logins[0]
            return self._staff.person(login), f"demo {login}"
        session = request.cookies.get(COOKIE)
        signed_in = self._sessions.login_of(session) if session else None
        return (self._staff.person(signed_in), session) if signed_in and session else (None, "")

    def _personas(self, request: web.Request) -> tuple[Persona, ...]:
        tour = self._config.tour
        return tour.seats if tour and guards.is_local(request) else ()

    def _root(self, request: web.Request) -> str:
        public = URL(self._config.public_url or "")
        return public.raw_path.rstrip("/") if public.host and not guards.is_local(request) else ""


def form_token(signing_key: str, session: str) -> str:
    return hmac.digest(signing_key.encode(), f"console form {session}".encode(), "sha256").hex()


def _opened(page: Page | None, visit: Visit, token: str, frame: Frame) -> View | Redirect:
    try:
        if page is None:
            raise Declined("missing", 404)
        if not page.seats & visit.seats:
            raise Declined("seat", 403)
        if page.method == "POST" and not hmac.compare_digest(visit.given.get("token", "").encode(), token.encode()):
            raise Declined("token", 403)
        if any(len(value) > LONGEST_VALUE for value in visit.given.values()):
            raise Declined("too_long", most=LONGEST_VALUE)
        return page.respond(visit)
    except Declined as declined:
        problem = Phrases(visit.language)(f"problem.{declined.key}", **declined.values)
        return View("problem", {"problem": problem}, declined.status)
    except Refused as refused:
        return View("problem", {"problem": Words(frame.catalog, visit.language).say(refused.reason)}, 409)
    except FenfuError as error:
        return View("problem", {"problem": str(error)}, 409)


def _language(request: web.Request) -> Language:
    asked = request.query.get("language") or request.cookies.get(LANGUAGE_COOKIE)
    return "zh" if (asked or request.headers.get("Accept-Language", "")).lower().startswith("zh") else "en"


def _kept(request: web.Request) -> dict[str, str]:
    return {name: value for name, value in request.query.items() if name not in ("done", "language", "as")}
