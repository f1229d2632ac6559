"""From a read-only action's response to its result."""

import time
from collections.abc import Mapping

from pydantic import JsonValue

from core.back_off import back_off
from core.catalog.model import Catalog
from core.errors import Refused, note
from core.outcomes import CallPreview, ToolResult
from core.tools.address import Address
from core.tools.answers import complaint_in, extract_of, fits
from core.tools.permits import named
from core.tools.transport import Response, exchange

LONGEST_BACK_OFF = 60


def look_up_now(catalog: Catalog, addresses: Mapping[str, Address], preview: CallPreview) -> ToolResult:
    """For the command line, which has no queue to wait in. Raises `Refused`."""
    assert preview.read_only, "anything else needs a request"
    tool, address = catalog.tools[preview.call.tool], address_of(catalog, addresses, preview.call.tool)
    response = exchange(tool, address, preview.requests[0], {})
    for tries in range(tool.retries):
        pause = back_off(tries, longest=LONGEST_BACK_OFF) if response.retry_after is None else response.retry_after
        if response.verdict in ("done", "refused") or pause > tool.timeout_seconds:
            break
        time.sleep(pause)
        response = exchange(tool, address, preview.requests[0], {})
    return result_of(catalog, preview, response)


def result_of(catalog: Catalog, preview: CallPreview, response: Response) -> ToolResult:
    """Raises `Refused`, in the tool's own words where it has any."""
    call = preview.call
    shown, tool = catalog.tools[call.tool].actions[call.action].shows, tool_named(catalog, call.tool)
    if response.verdict != "done":
        # A refusal is posted wherever it was asked, so the tool's words go in it only if its answers are public.
        said = complaint_in(response.answer) if preview.exposure.reach == "public" else ""
        reason = note("tool.failed", tool=tool, cause=response.cause, said=said)
        raise Refused(reason.model_copy(update={"level": preview.exposure.level}), "unsupported")
    if response.is_too_large or not fits(shown, response.answer):
        raise Refused(note("tool.too_large" if response.is_too_large else "tool.misshapen", tool=tool), "unsupported")
    return ToolResult(asked=preview, extract=extract_of(shown, response.answer), exposure=preview.exposure)


def address_of(catalog: Catalog, addresses: Mapping[str, Address], tool: str) -> Address:
    if tool not in addresses:
        raise Refused(note("tool.no_address", tool=tool_named(catalog, tool)), "unsupported")
    return addresses[tool]


def tool_named(catalog: Catalog, tool: str) -> JsonValue:
    return named(catalog.tools[tool].names if tool in catalog.tools else (), tool)
