"""A search endpoint that speaks SearXNG's JSON."""

import logging
import time

import httpx

from core.errors import Refused, note
from core.outcomes import Citation
from core.planner.transport import send

log = logging.getLogger(__name__)

SECONDS = 8
MOST_RESULTS = 5
LONGEST_TITLE = 150
LONGEST_PASSAGE = 500
LONGEST_URL = 500


def search(url: str, query: str) -> list[tuple[Citation, str]]:
    """Each source with its passage. The pages themselves are never fetched."""
    try:
        reply = send(
            "GET", str(httpx.URL(url).copy_merge_params({"q": query, "format": "json"})), time.monotonic() + SECONDS
        )
        trouble = f"answered {reply.status} without results. SearXNG needs `json` under search.formats"
    except (TimeoutError, ConnectionError) as error:
        reply, trouble = None, f"cannot be reached ({type(error).__name__})"
    match reply and reply.status == 200 and reply.json:
        case {"results": list(results)}:
            return list(filter(None, map(_found, results)))[:MOST_RESULTS]
    log.warning("FENFU_SEARCH_URL %s.", trouble)
    raise Refused(note("skill.search_down"), "unsupported")


def _found(result: object) -> tuple[Citation, str] | None:
    match result:
        case {"url": str(url), "title": str(title), **rest} if url.startswith(("http://", "https://")):
            source = Citation(title=_line(title, LONGEST_TITLE), url=_line(url, LONGEST_URL))
            return source, _line(str(rest.get("content") or ""), LONGEST_PASSAGE)
    return None


def _line(text: str, longest: int) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))[:longest]
