"""`/intake/NAME`: a web form's submissions, signed by the site that took them."""

import asyncio
import hashlib
import hmac
import json
import logging
import re
import time
from collections.abc import Callable, Mapping
from functools import partial
from urllib.parse import parse_qsl

import pydantic
from aiohttp import web

from core.intake import Rejected, Submission
from core.store.jobs import new_trace_id

log = logging.getLogger(__name__)

LARGEST_BODY = 64 * 1024
TOLERANCE_SECONDS = 300
FORM = "application/x-www-form-urlencoded"
_JSON_OBJECT = pydantic.TypeAdapter(dict[str, pydantic.JsonValue])

# Blocking. It has stored the submission when it returns, and returns False if it had done so before.
Accept = Callable[[Submission], bool]


def add_intake_route(app: web.Application, secrets: Mapping[str, str], accept: Accept) -> None:
    async def receive(request: web.Request) -> web.Response:
        try:
            submission = await _verified(request, secrets)
            is_new = await asyncio.to_thread(accept, submission)
        except Rejected as rejected:
            problem = {"error": rejected.code, "message": str(rejected)}
            return web.json_response(problem, status=rejected.status, dumps=partial(json.dumps, ensure_ascii=False))
        except Exception:
            trace_id = new_trace_id()
            log.exception("trace=%s A form's submission could not be stored", trace_id)
            said = f"It was not stored. Send it again later. The log has the cause under {trace_id}."
            return web.json_response({"error": "unavailable", "message": said}, status=503)
        told = {"status": "accepted" if is_new else "repeated", "id": submission.id}
        return web.json_response(told, status=202 if is_new else 200)

    app.router.add_post("/intake/{name}", receive)


async def _verified(request: web.Request, secrets: Mapping[str, str]) -> Submission:
    name = request.match_info["name"]
    if name not in secrets:
        raise Rejected(404, "unknown_form", "No form of this name has a secret in FENFU_INTAKE_SECRETS.")
    timestamp, signature = (request.headers.get(f"X-Fenfu-{header}", "") for header in ("Timestamp", "Signature"))
    if not re.fullmatch("[0-9]{1,12}", timestamp) or not re.fullmatch("sha256=[0-9a-fA-F]{64}", signature):
        raise Rejected(401, "unsigned", "Send X-Fenfu-Timestamp in Unix seconds, and X-Fenfu-Signature as sha256=HEX.")
    try:
        body = await request.clone(client_max_size=LARGEST_BODY).read()
    except web.HTTPRequestEntityTooLarge:
        raise Rejected(413, "too_large", f"The body must be under {LARGEST_BODY} bytes.") from None
    expected = hmac.new(secrets[name].encode(), f"{timestamp}.{name}.".encode() + body, hashlib.sha256).hexdigest()
    if not hmac.compare_digest(f"sha256={expected}", signature.lower()):
        raise Rejected(401, "bad_signature", "The signature is not the HMAC-SHA256 of TIMESTAMP.NAME.BODY.")
    if abs(time.time() - int(timestamp)) > TOLERANCE_SECONDS:
        raise Rejected(401, "stale", f"The timestamp is over {TOLERANCE_SECONDS} seconds from this server's clock.")
    # Without the timestamp, so that a retry which is signed afresh is the same submission.
    identity = hashlib.sha256(f"{name}.".encode() + body).hexdigest()[:24]
    return Submission(form=name, id=identity, fields=_fields(request, body))


def _fields(request: web.Request, body: bytes) -> dict[str, pydantic.JsonValue]:
    if request.content_type not in ("application/json", FORM):
        raise Rejected(415, "unsupported_type", f"The Content-Type must be application/json or {FORM}.")
    charset = request.charset or "utf-8"
    try:
        text = body.decode(charset).removeprefix("\ufeff").strip()
        if request.content_type != FORM:
            return _JSON_OBJECT.validate_json(text)
        pairs = parse_qsl(text, keep_blank_values=True, encoding=charset, errors="strict")
    except (UnicodeError, LookupError):
        raise Rejected(
            400, "unreadable", f"The body is not {charset} text. Name its charset in Content-Type."
        ) from None
    except pydantic.ValidationError as error:
        raise Rejected(400, "unreadable", f"The body is not a JSON object. {error.errors()[0]['msg']}.") from None
    fields: dict[str, pydantic.JsonValue] = {}
    for key, value in pairs:  # A group of tick boxes repeats its key.
        fields[key] = f"{fields[key]}, {value}" if fields.get(key) else value
    return fields
