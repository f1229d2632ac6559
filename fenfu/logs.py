"""The log of a server or a worker: plain lines, or one JSON object a line."""

import logging
import re

from pythonjsonlogger.json import JsonFormatter

from fenfu.settings import Settings
from workers.telemetry import TRACE

OUR_PACKAGES = ("bots", "cards", "core", "fenfu", "workers")
_NAMED_TRACE = re.compile(r"trace=(\w*) ")


def start_logging(settings: Settings) -> None:
    """Libraries stay at warnings whatever the level: their debug lines quote tokens and messages."""
    handler = logging.StreamHandler()
    handler.addFilter(_with_trace)
    handler.setFormatter(_as_json() if settings.log_format == "json" else _Plain())
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.captureWarnings(True)
    for package in OUR_PACKAGES:
        logging.getLogger(package).setLevel(settings.log_level.upper())


def _with_trace(record: logging.LogRecord) -> bool:
    """The trace that the line names, else that of the job in which it was written."""
    message = record.getMessage()
    named = _NAMED_TRACE.match(message)
    record.msg, record.args = message[named.end() if named else 0 :], None
    record.trace_id = (named and named[1]) or TRACE.get()
    return True


def _as_json() -> logging.Formatter:
    renamed = {"levelname": "level", "name": "logger"}
    fields = ["levelname", "name", "trace_id", "message"]
    return JsonFormatter(fields, rename_fields=renamed, timestamp="time", json_ensure_ascii=False)


class _Plain(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:
        trace = f"trace={trace_id} " if (trace_id := getattr(record, "trace_id", None)) else ""
        return f"{self.formatTime(record)} {record.levelname} {trace}{record.message}"
