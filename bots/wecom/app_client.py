"""The self-built app's API, through wechatpy. Every call blocks."""

import logging
import time
from collections.abc import Callable
from typing import Any
from urllib.parse import urlencode

import requests
from wechatpy.enterprise import WeChatClient
from wechatpy.exceptions import WeChatClientException

from bots.channel import RetryLater
from bots.wecom.config import AppConfig
from bots.wecom.errors import STALE_TOKEN, Json, Rejected, checked, failure
from cards.wecom.template import Template

log = logging.getLogger(__name__)

_TIMEOUT_SECONDS = (3, 20)  # To connect, and to read.
_CLICK_TIMEOUT_SECONDS = 3
_OPEN_ID_PREFIX = "wo"
_UNKNOWN_ID_SECONDS = 600
_UNKNOWN_USER = 81013


class _Client(WeChatClient):  # type: ignore[misc]
    """wechatpy fetches its token from a fixed host with no timeout, and retries a stale one without end."""

    def __init__(self, config: AppConfig, api_url: str) -> None:
        super().__init__(config.corp_id, config.secret, timeout=_TIMEOUT_SECONDS, auto_retry=False)
        self.API_BASE_URL = api_url.rstrip("/") + "/"

    def fetch_access_token(self) -> None:
        credentials = {"corpid": self.corp_id, "corpsecret": self.secret}
        answer = self._http.get(f"{self.API_BASE_URL}gettoken", params=credentials, timeout=self.timeout)
        token = checked(answer.json())
        self.session.set(self.access_token_key, token["access_token"])
        self.expires_at = time.time() + token["expires_in"]


class AppClient:
    def __init__(self, config: AppConfig, api_url: str) -> None:
        self._agent_id = config.agent_id
        self._client = _Client(config, api_url)
        self._userids: dict[str, tuple[str, float]] = {}
        logging.getLogger("urllib3").setLevel(logging.WARNING)  # It logs URLs, and these hold the secret.

    def check(self) -> None:
        """Raises `Rejected` with what to mend if the credentials are wrong or this machine's IP is not trusted."""
        self._call(self._client.get, "agent/get", query={"agentid": self._agent_id})

    def send(self, userid: str, message: Json) -> Json:
        if userid.lower() == "@all" or "|" in userid:
            raise Rejected(_UNKNOWN_USER, "that id would address several people")
        sent = self._call(self._client.post, "message/send", data=self._from_agent(touser=userid, **message))
        if sent.get("invaliduser") or sent.get("unlicenseduser"):
            raise Rejected(_UNKNOWN_USER, "the app cannot reach that person")
        return sent

    def upload(self, kind: str, name: str, data: bytes) -> str:
        uploaded = self._call(self._client.post, "media/upload", query={"type": kind}, files={"media": (name, data)})
        return str(uploaded["media_id"])

    def media_url(self, media_id: str) -> str:
        """It holds the access token."""
        try:
            query = urlencode({"access_token": self._client.access_token, "media_id": media_id})
        except requests.RequestException as error:
            raise RetryLater(f"Could not reach WeCom's API ({type(error).__name__}).") from None
        return f"{self._client.API_BASE_URL}media/get?{query}"

    def forget_token(self) -> None:
        self._client.session.delete(self._client.access_token_key)

    def update_card(self, response_code: str, drawn: Template) -> None:
        update = self._from_agent(response_code=response_code, atall=1, template_card=drawn)
        self._call(self._client.post, "message/update_template_card", data=update)

    def departments(self) -> list[Json]:
        return list(self._call(self._client.get, "department/list")["department"])

    def members(self, department_id: int) -> list[Json]:
        """Its own members, without those of the departments below it."""
        return list(self._call(self._client.get, "user/list", query={"department_id": department_id})["userlist"])

    def userid(self, user: str) -> str:
        """The plain id behind the encrypted one that a robot gives unless a super admin created it."""
        if not user.startswith(_OPEN_ID_PREFIX):
            return user
        userid, expires_at = self._userids.get(user, (user, 0.0))
        if expires_at <= time.monotonic():
            userid = self._convert(user)
            # One that did not convert is a plain id, or someone who may yet join the app's visible range.
            self._userids[user] = userid, time.monotonic() + _UNKNOWN_ID_SECONDS if userid == user else float("inf")
        return userid

    def _convert(self, user: str) -> str:
        asked = {"open_userid_list": [user]}
        try:
            found = self._call(
                self._client.post, "batch/openuserid_to_userid", data=asked, timeout=_CLICK_TIMEOUT_SECONDS
            )
        except Rejected as refusal:
            log.error("Could not convert an encrypted WeCom user id. %s", refusal)
            return user
        return next((str(pair["userid"]) for pair in found.get("userid_list", [])), user)

    def _from_agent(self, **body: Any) -> Json:
        return body | {"agentid": self._agent_id}

    def _call(self, method: Callable[..., Any], path: str, **request: Any) -> Json:
        try:
            return _once(method, path, **request)
        except Rejected as refusal:
            if refusal.code not in STALE_TOKEN:
                raise
        self.forget_token()
        return _once(method, path, **request)


def _once(method: Callable[..., Any], path: str, query: Json | None = None, **request: Any) -> Json:
    # The libraries' errors quote the URL, with its token, so they are not chained.
    try:
        answer = method(path, params=dict(query or {}), **request)
    except WeChatClientException as error:
        raise failure(error.errcode or -1, error.errmsg) from None
    except requests.RequestException as error:
        raise RetryLater(f"Could not reach WeCom's API ({type(error).__name__}).") from None
    if not isinstance(answer, dict):
        raise RetryLater("WeCom's API did not answer in JSON. Check FENFU_WECOM_API_URL.")
    return answer
