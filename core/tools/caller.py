"""The one way in which a worker calls a tool: through its rate limit, its back-off and its breaker."""

import logging
import random
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

import sqlalchemy as sa

from core.back_off import back_off
from core.catalog.model import Catalog
from core.catalog.tools import Tool
from core.outcomes import CallPreview, HttpRequest, ToolResult
from core.store import tool_health
from core.store.database import Database
from core.store.tool_health import Health
from core.tools.address import Address
from core.tools.looking_up import LONGEST_BACK_OFF, address_of, result_of
from core.tools.transport import Response, exchange

log = logging.getLogger(__name__)

LONGEST_NAP = 1.0  # Any longer wait frees the worker, and is a job's timer.
MOST_PAUSES = 8  # A tool that stays down is tried again after at most so many times its `pause_seconds`.


class Later(Exception):
    """The call cannot be made, or made again, before `until`."""

    def __init__(self, until: datetime, is_down: bool, was_tried: bool = False) -> None:
        super().__init__(until)
        self.until = until
        self.is_down = is_down
        self.was_tried = was_tried


@dataclass(frozen=True)
class Caller:
    database: Database
    catalog: Catalog
    addresses: Mapping[str, Address]
    wait_for: Callable[[str, str, str], float]  # Counts one use of a rate, and gives the seconds until it may go.
    now: Callable[[], datetime]
    # Given a tool's health once it has gone down or come back, inside the transaction that stores that.
    listener: Callable[[sa.Connection, Health], None]

    def health(self, tool: str) -> Health:
        with self.database.reading() as connection:
            return tool_health.of_tool(connection, tool)

    def take_turn(self, name: str) -> None:
        """Raises `Later`, or `Refused` for a tool without an address. Of all workers, one tries a tool that is down."""
        tool, health = self.catalog.tools[name], self.health(name)
        address_of(self.catalog, self.addresses, name)
        self._check_open(health)
        wait = self.wait_for(tool.rate, "tool", name)
        if 0 < wait <= LONGEST_NAP:
            time.sleep(wait)
            wait = self.wait_for(tool.rate, "tool", name)
        if not wait and not health.down_since:
            return
        with self.database.transaction() as connection:
            self._check_open(health := tool_health.locked(connection, name))
            until = self.now() + timedelta(seconds=wait or tool.timeout_seconds)
            if wait or health.down_since:
                tool_health.write(connection, replace(health, not_before=until))
        if wait:
            raise Later(until, health.state == "down")

    def send(self, name: str, request: HttpRequest, tries: int, headers: dict[str, str]) -> tuple[Response, Health]:
        """After `take_turn`. `tries` is how often this call has been made before."""
        tool = self.catalog.tools[name]
        response = exchange(tool, address_of(self.catalog, self.addresses, name), request, headers)
        log.log(logging.DEBUG if response.verdict == "done" else logging.INFO, "Tool %s: %s.", name, response.cause)
        if response.verdict in ("done", "refused") and not (health := self.health(name)).failures:
            return response, health
        with self.database.transaction() as connection:
            before = tool_health.locked(connection, name)
            tool_health.write(connection, after := _after(tool, before, response, tries, self.now()))
            if after.state != before.state:
                self.listener(connection, after)
        return response, after

    def read(self, preview: CallPreview, tries: int = 0) -> ToolResult:
        """One try at a read-only action. Raises `Later` if there should be another, and else may raise `Refused`."""
        assert preview.read_only, "anything else needs a request"
        name = preview.call.tool
        self.take_turn(name)
        response, health = self.send(name, preview.requests[0], tries, {})
        if response.verdict in ("done", "refused") or is_hopeless(
            self.catalog.tools[name], response, tries + 1, health
        ):
            return result_of(self.catalog, preview, response)
        raise Later(health.not_before or self.now(), health.state == "down", was_tried=True)

    def _check_open(self, health: Health) -> None:
        if health.not_before and health.not_before > self.now():
            raise Later(health.not_before, health.state == "down")


def is_hopeless(tool: Tool, response: Response, doubts: int, health: Health) -> bool:
    """A call that has used up its retries on a tool that is up has a fault of its own, which waiting will not mend."""
    return response.verdict == "unsure" and doubts > tool.retries and health.state == "up"


def _after(tool: Tool, health: Health, response: Response, tries: int, now: datetime) -> Health:
    if response.verdict in ("done", "refused"):
        return Health(health.tool, not_before=None if health.down_since else health.not_before)
    # A tool that says "too many" is up. So may one be that answers with an error to the same call again and again.
    is_sign = response.verdict == "away" or (response.verdict == "unsure" and not (tries and response.cause.isdigit()))
    failures = health.failures + is_sign
    is_down = failures > tool.retries
    pause = (
        back_off(failures - tool.retries - 1, tool.pause_seconds, MOST_PAUSES * tool.pause_seconds)
        if is_down
        else back_off(max(tries, failures - 1), longest=LONGEST_BACK_OFF)
    )
    if response.retry_after is not None:
        pause = response.retry_after
    until = now + timedelta(seconds=pause * random.uniform(1, 1.2))
    return Health(
        health.tool,
        failures,
        down_since=health.down_since or (now if is_down else None),
        not_before=until if health.down_since else max(until, health.not_before or until),
        cause=response.cause,
    )
