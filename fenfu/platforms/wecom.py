"""WeCom from the settings."""

import re

from pydantic import SecretStr

from bots.wecom.config import AppConfig, CallbackKeys, SocketConfig, WeComConfig
from core.errors import FenfuError
from fenfu.settings import Settings

_AES_KEY = re.compile(r"[A-Za-z0-9+/]{43}")


def wecom_config(settings: Settings) -> WeComConfig | None:
    """None when WeCom is off."""
    robot, app = _robot(settings), _app(settings)
    if not (robot or app):
        return None
    webhooks = {chat: key.get_secret_value() for chat, key in settings.wecom_webhooks.items()}
    return WeComConfig(settings.wecom_api_url, settings.wecom_bot_name, robot, app, webhooks)


def _robot(settings: Settings) -> SocketConfig | CallbackKeys | None:
    callback = _callback(settings, "wecom_bot_token", "wecom_bot_aes_key")
    if callback and settings.wecom_bot_secret:
        raise FenfuError(
            "A WeCom robot runs in one mode at a time. Set FENFU_WECOM_BOT_SECRET for WebSocket mode, "
            "or FENFU_WECOM_BOT_TOKEN and FENFU_WECOM_BOT_AES_KEY for URL mode."
        )
    if callback or not (values := _together(settings, "wecom_bot_id", "wecom_bot_secret")):
        return callback
    return SocketConfig(settings.wecom_bot_ws_url, *values)


def _app(settings: Settings) -> AppConfig | None:
    callback = _callback(settings, "wecom_app_token", "wecom_app_aes_key")
    names = ("wecom_corp_id", "wecom_app_id", "wecom_app_secret", *(["wecom_app_token"] if callback else []))
    if not (values := _together(settings, *names)):
        return None
    return AppConfig(values[0], int(values[1]), values[2], callback)


def _callback(settings: Settings, token: str, aes_key: str) -> CallbackKeys | None:
    if not (values := _together(settings, token, aes_key)):
        return None
    if not _AES_KEY.fullmatch(values[1]):
        raise FenfuError(f"FENFU_{aes_key.upper()} must be the 43 letters and digits of WeCom's EncodingAESKey.")
    return CallbackKeys(*values)


def _together(settings: Settings, *names: str) -> list[str]:
    """The values of settings that are all given, or none."""
    given = {name: value for name in names if (value := getattr(settings, name)) is not None}
    if given and (missing := [f"FENFU_{name.upper()}" for name in names if name not in given]):
        raise FenfuError(f"FENFU_{next(iter(given)).upper()} is set, so WeCom also needs {' and '.join(missing)}.")
    return [value.get_secret_value() if isinstance(value, SecretStr) else str(value) for value in given.values()]
