"""Another company's CRM, on the loopback interface. It honours idempotency keys on leads, and not on notes."""

import json
import threading
from collections import deque
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

TOKEN = "crm-token-0123456789"


@dataclass(frozen=True)
class Heard:
    method: str
    path: str
    headers: dict
    body: object


class FakeCrm(ThreadingHTTPServer):
    """`script` has what the next requests get: None for the usual, a status, (status, headers, body), or, for one
    that takes effect and is never answered, "hang" or "drop". After it, `always` decides from the request."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script, self.always = deque(), lambda heard: None
        self.heard, self.created, self.by_key = [], [], {}
        self.lock, self.stopping = threading.Lock(), threading.Event()

    @property
    def address(self):
        return {"url": f"http://127.0.0.1:{self.server_port}/v2", "headers": {"Authorization": f"Bearer {TOKEN}"}}

    def do(self, heard):
        if heard.method == "GET":
            return 200, {}, {"items": [{"name": "Acme", "open": True}, {"name": "Bolt", "open": False}]}
        key = heard.headers.get("Idempotency-Key") if heard.path == "/v2/leads" else None
        if key is None or key not in self.by_key:
            self.created.append(heard.body)
            self.by_key[key] = len(self.created)
        return 201, {}, {"id": f"N{self.by_key[key]}"}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        crm, content = self.server, self.rfile.read(int(self.headers.get("Content-Length", 0)))
        is_json = "json" in self.headers.get("Content-Type", "")
        heard = Heard(self.command, self.path, dict(self.headers), json.loads(content) if is_json else content)
        with crm.lock:
            crm.heard.append(heard)
            fate = crm.script.popleft() if crm.script else crm.always(heard)
            fate = fate if self.headers["Authorization"] == f"Bearer {TOKEN}" else 401
            answer = (
                crm.do(heard) if fate in (None, "hang", "drop") else (fate, {}, {}) if isinstance(fate, int) else fate
            )
        if fate == "hang":
            crm.stopping.wait()
        if fate in ("hang", "drop"):
            return
        status, headers, body = answer
        with suppress(ConnectionError):
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())

    do_POST = do_PUT = do_GET

    def log_message(self, *arguments):
        pass


@contextmanager
def running():
    with FakeCrm() as crm:
        threading.Thread(target=crm.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield crm
        finally:
            crm.stopping.set()
            crm.shutdown()
