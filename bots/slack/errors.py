"""What Slack's errors mean for a delivery."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from http.client import HTTPException

import aiohttp
from slack_sdk.errors import SlackApiError, SlackRequestError

from bots.channel import RetryLater, Undeliverable
from core.retry_after import retry_after

NOT_THERE = frozenset(
    {"not_in_channel", "channel_not_found", "is_archived", "user_not_in_channel", "restricted_action"}
)
BAD_BLOCKS = frozenset({"invalid_blocks", "invalid_blocks_format", "msg_blocks_too_long", "invalid_attachments"})

_BUSY = frozenset({"internal_error", "fatal_error", "service_unavailable", "request_timeout", "team_added_to_org"})
_BAD_TOKEN = frozenset({"invalid_auth", "not_authed", "token_revoked", "token_expired", "account_inactive"})
_OPERATOR_SECONDS = 60


class Rejected(Undeliverable):
    """Slack said no, and would say so again."""

    def __init__(self, code: str, details: str = "") -> None:
        super().__init__(f"Slack answered {code}. {details}".strip())
        self.code = code
        self.details = details


@contextmanager
def slack_errors() -> Iterator[None]:
    """The libraries' errors can quote a secret URL or a whole reply, so they are not chained."""
    try:
        yield
    except SlackApiError as error:
        raise _failure(error) from None
    except (aiohttp.ClientError, SlackRequestError, HTTPException, OSError) as error:
        raise RetryLater(f"Could not reach Slack ({type(error).__name__}).") from None


def check_status(status: int, headers: Mapping[str, str]) -> None:
    if status == 429:
        seconds = retry_after({name.lower(): value for name, value in headers.items()})
        raise RetryLater("Slack's rate limit was reached.", seconds)
    if status >= 500:
        raise RetryLater(f"Slack answered with status {status}.")


def _failure(error: SlackApiError) -> Exception:
    response = error.response
    answer = getattr(response, "data", None)
    try:
        check_status(getattr(response, "status_code", 200), getattr(response, "headers", {}))
    except RetryLater as delay:
        return delay
    if not isinstance(answer, dict) or "error" not in answer:
        return RetryLater("Slack's API did not answer in JSON. Check FENFU_SLACK_API_URL.")
    code = answer["error"]
    if code in _BUSY:
        return RetryLater(f"Slack is busy ({code}).")
    if code in _BAD_TOKEN:  # Cards wait in the outbox until it is mended.
        return RetryLater(f"Slack answered {code}. Check FENFU_SLACK_BOT_TOKEN.", _OPERATOR_SECONDS)
    if code == "missing_scope":
        return Rejected(code, f"Give the app the scope {answer.get('needed')} and install it again.")
    return Rejected(code, " ".join(answer.get("response_metadata", {}).get("messages", [])))
