"""What WeCom's error codes mean for a delivery."""

from typing import Any

from bots.channel import RetryLater
from core.errors import FenfuError

Json = dict[str, Any]

STALE_TOKEN = frozenset({40014, 42001})
NOT_SUBSCRIBED = 846609
RATE_WINDOW_SECONDS = 60

_BUSY = frozenset({-1, 6000, NOT_SUBSCRIBED})
_RATE_LIMITED = frozenset({45009, 45033})
_MALFORMED = frozenset({40008, 45002, 42014, *range(42027, 42052)})
_ADVICE = {
    40001: "Check FENFU_WECOM_APP_SECRET.",
    40013: "Check FENFU_WECOM_CORP_ID.",
    40056: "Check FENFU_WECOM_APP_ID.",
    43012: "Give the app a callback URL in the WeCom console.",
    48002: "Allow the app this API in the WeCom console.",
    60020: "Add that IP address to the app's trusted IPs (企业可信IP) in the WeCom console.",
    93000: "Check that chat's key in FENFU_WECOM_WEBHOOKS.",
    853000: "Check FENFU_WECOM_BOT_ID and FENFU_WECOM_BOT_SECRET.",
}


class Rejected(FenfuError):
    """WeCom said no, and would say so again on the same route."""

    def __init__(self, code: int, reason: str) -> None:
        super().__init__(f"WeCom answered {code} ({reason}). {_ADVICE.get(code, '')}".strip())
        self.code = code
        self.needs_operator = code in _ADVICE
        self.is_malformed = code in _MALFORMED


def failure(code: int, reason: str) -> Rejected | RetryLater:
    if code in _BUSY:
        return RetryLater(f"WeCom is busy ({code}).")
    if code in _RATE_LIMITED:
        return RetryLater(f"WeCom's rate limit was reached ({code}).", RATE_WINDOW_SECONDS)
    return Rejected(code, reason)


def checked(answer: Json) -> Json:
    """WeCom reports failure in `errcode`, whatever the HTTP status."""
    if code := answer.get("errcode"):
        raise failure(code, answer.get("errmsg", ""))
    return answer
