"""The demo's room-booking service: a real HTTP API on the loopback interface, which keeps nothing once it stops."""

import json
import secrets
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit

import dotenv

from fenfu.settings import CATALOG_FOLDER, SETTINGS_FILE

CATALOG = Path(__file__).with_name("catalog")
ROOMS = {"A": "黄山厅 Huangshan", "B": "泰山厅 Taishan", "C": "华山厅 Huashan"}

Meeting = dict[str, Any]


class _Service(HTTPServer):
    def __init__(self, port: int, token: str) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.authorization = f"Bearer {token}"
        self.by_key: dict[str, Meeting] = {}

    def book(self, key: str, wanted: Meeting) -> Meeting | None:
        if key not in self.by_key:
            start, end = _stretch(wanted)
            taken = {m["room"] for m in self.by_key.values() if _stretch(m)[0] < end and start < _stretch(m)[1]}
            free = [name for room, name in ROOMS.items() if name not in taken and wanted.get("room") in (None, room)]
            if not free:
                return None
            self.by_key[key] = wanted | {"number": f"RM-{1001 + len(self.by_key)}", "room": free[0]}
        return self.by_key[key]


class _Handler(BaseHTTPRequestHandler):
    server: _Service
    timeout = 5

    def do_GET(self) -> None:
        if self._admits():
            [day] = parse_qs(urlsplit(self.path).query).get("day", [""])[:1]
            meetings = (meeting for meeting in self.server.by_key.values() if meeting["start"].startswith(day))
            self._answer(200, {"meetings": sorted(meetings, key=lambda meeting: meeting["start"])})

    def do_POST(self) -> None:
        if not self._admits():
            return
        try:
            wanted = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            meeting = self.server.book(self.headers["Idempotency-Key"] or secrets.token_hex(), wanted)
        except (ValueError, TypeError, KeyError):
            self._answer(400, {"message": "A booking needs start and minutes."})
        else:
            self._answer(201 if meeting else 409, meeting or {"message": "该时段会议室已被占用 The room is taken then"})

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def _admits(self) -> bool:
        if self.headers["Authorization"] != self.server.authorization:
            self._answer(401, {"message": "Wrong token."})
        elif urlsplit(self.path).path != "/meetings":
            self._answer(404, {"message": "No such path."})
        else:
            return True
        return False

    def _answer(self, status: int, content: Meeting) -> None:
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(content).encode())


@contextmanager
def serving(token: str, port: int = 0) -> Iterator[str]:
    """Gives its address."""
    with _Service(port, token) as service:
        threading.Thread(target=service.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{service.server_port}"
        finally:
            service.shutdown()


@contextmanager
def added_to(workspace: Path) -> Iterator[None]:
    """As an admin would add it: two files in the catalog, and its address in the settings."""
    shutil.copytree(CATALOG, workspace / CATALOG_FOLDER, dirs_exist_ok=True)
    with serving(token := secrets.token_urlsafe()) as url:
        address = {"url": url, "headers": {"Authorization": f"Bearer {token}"}}
        dotenv.set_key(workspace / SETTINGS_FILE, "FENFU_TOOLS", json.dumps({"meetings": address}))
        yield


def _stretch(meeting: Meeting) -> tuple[datetime, datetime]:
    start = datetime.fromisoformat(meeting["start"])
    return start, start + timedelta(minutes=meeting["minutes"])
