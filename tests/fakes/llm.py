"""An OpenAI-compatible endpoint that plays a script, with moderation and a SearXNG search beside it."""

import json
import threading
from collections import deque
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

KEY = "sk-fake-4f9c"


@dataclass
class Says:
    """A 200. A dict as `content` is sent as JSON."""

    content: object
    finish_reason: str = "stop"
    message: dict = field(default_factory=dict)
    prompt_tokens: int | None = None
    has_usage: bool = True


@dataclass
class Fails:
    status: int
    error: dict | str = "no"
    headers: dict = field(default_factory=dict)


class Hangs:
    """Says nothing until the fake is released."""


class Trickles:
    """Sends a byte now and then, so that no single read times out."""


class HangsUp:
    pass


NO_SCHEMA_MODE = Fails(400, {"message": "This response_format type is unavailable now"})
CONTEXT_EXCEEDED = Fails(400, {"type": "exceed_context_size_error", "message": "the request is too large"})
NO_QUOTA = Fails(429, {"code": "insufficient_quota"})


class FakeLlm:
    """It refuses what real endpoints refuse. `faults` lists such requests, and any that the script had no line for."""

    def __init__(self):
        self.url, self.script, self.requests, self.faults = "", deque(), [], []
        self.flagged, self.moderated, self.moderation_status = (), [], 200
        self.results, self.searches, self.search_status = [], [], 200
        self.released, self.waiting = threading.Event(), threading.Semaphore(0)

    def will(self, *lines):
        self.script.extend(Says(line) if line is None or isinstance(line, str | dict) else line for line in lines)

    @property
    def sent(self):
        """All the text that the model has been given."""
        return "\n".join(message["content"] for request in self.requests for message in request["messages"])

    @property
    def last_words(self):
        return self.requests[-1]["messages"][-1]["content"]

    def next_line(self, body, authorization):
        self.requests.append(body)
        if authorization != f"Bearer {KEY}":
            return Fails(401, {"message": f"Incorrect API key provided: {authorization}"})
        fault = _fault(body) or (None if self.script else "a request that the script has no line for")
        if fault:
            self.faults.append(fault)
        return Fails(400, {"message": fault}) if fault else self.script.popleft()


def _fault(body):
    asked = body.get("response_format", {})
    if body.get("stream") or "tools" in body:
        return "streaming and tools are not portable"
    if asked and not any("JSON" in message["content"] for message in body["messages"]):
        return "the prompt must hold the word JSON"
    if asked.get("type") == "json_schema":
        schema = asked["json_schema"]["schema"]
        return next(_unportable(schema), None) if schema.get("type") == "object" else "the root must be an object"
    return None


def _unportable(schema):
    yield from (f"{word} is not supported" for word in ("oneOf", "pattern", "default") if word in schema)
    if schema.get("type") == "object" and (
        schema.get("additionalProperties") is not False or schema.get("required") != list(schema.get("properties", ()))
    ):
        yield "every property must be required, and no other allowed"
    inner = [*schema.get("properties", {}).values(), *schema.get("$defs", {}).values(), *schema.get("anyOf", ())]
    for part in [*inner, *filter(None, [schema.get("items")])]:
        yield from _unportable(part)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        fake, query = self.server.fake, parse_qs(urlsplit(self.path).query)
        fake.searches += query.get("q", [])
        self._reply(fake.search_status if query.get("format") == ["json"] else 403, {"results": fake.results})

    def do_POST(self):
        fake, body = self.server.fake, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path == "/v1/moderations":
            fake.moderated.append(body["input"])
            verdict = {"flagged": any(word in body["input"] for word in fake.flagged)}
            return self._reply(fake.moderation_status, {"results": [verdict]})
        if self.path != "/v1/chat/completions":
            return self._reply(404, {"error": "no such route"})
        with suppress(ConnectionError):
            self._play(fake, fake.next_line(body, self.headers["Authorization"]), body)
        return None

    def _play(self, fake, line, body):
        match line:
            case Says():
                content = (
                    json.dumps(line.content, ensure_ascii=False) if isinstance(line.content, dict) else line.content
                )
                message = {"role": "assistant", "content": content, **line.message}
                read = line.prompt_tokens or sum(len(each["content"].encode()) for each in body["messages"]) // 3
                usage = {"usage": {"prompt_tokens": read, "completion_tokens": 50}} if line.has_usage else {}
                self._reply(200, {"choices": [{"message": message, "finish_reason": line.finish_reason}], **usage})
            case Fails():
                self._reply(line.status, {"error": line.error}, line.headers)
            case Hangs():
                fake.waiting.release()
                fake.released.wait()
            case Trickles():
                self.send_response(200)
                self.end_headers()
                while not fake.released.wait(0.02):
                    self.wfile.write(b" ")

    def _reply(self, status, document, headers=None):
        data = json.dumps(document).encode()
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", "Content-Length": len(data), **(headers or {})}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


@contextmanager
def running():
    fake = FakeLlm()
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.fake, fake.url = fake, f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield fake
        finally:
            fake.released.set()
            server.shutdown()
