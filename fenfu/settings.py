"""Settings come from the environment, else from the workspace's settings.env."""

from pathlib import Path
from typing import Literal

import pydantic
from pydantic import SecretStr
from pydantic_core import ErrorDetails
from pydantic_settings import BaseSettings, SettingsConfigDict

from core.errors import FenfuError

SETTINGS_FILE = "settings.env"


class Settings(BaseSettings):
    """URLs that may hold a password are secrets too."""

    model_config = SettingsConfigDict(
        env_prefix="FENFU_", env_file_encoding="utf-8", env_ignore_empty=True, frozen=True, hide_input_in_errors=True
    )

    source_url: SecretStr
    replica_url: SecretStr | None = None
    database_url: SecretStr = SecretStr("")  # `load_settings` fills in the workspace's SQLite file.
    redis_url: SecretStr | None = None
    public_url: str | None = None
    signing_key: SecretStr | None = None
    smtp_url: SecretStr | None = None
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    slack_bot_token: SecretStr | None = None
    slack_signing_secret: SecretStr | None = None
    slack_app_token: SecretStr | None = None
    slack_api_url: str = "https://slack.com/api/"

    wecom_bot_name: str = ""
    wecom_bot_id: str | None = None
    wecom_bot_secret: SecretStr | None = None
    wecom_bot_ws_url: str = "wss://openws.work.weixin.qq.com"
    wecom_bot_token: SecretStr | None = None
    wecom_bot_aes_key: SecretStr | None = None
    wecom_corp_id: str | None = None
    wecom_app_id: int | None = None
    wecom_app_secret: SecretStr | None = None
    wecom_app_token: SecretStr | None = None
    wecom_app_aes_key: SecretStr | None = None
    wecom_webhooks: dict[str, SecretStr] = {}  # JSON: a group's chat id to its webhook's key.
    wecom_sync_people: bool = False
    wecom_api_url: str = "https://qyapi.weixin.qq.com/cgi-bin/"


def load_settings(workspace: Path) -> Settings:
    file = workspace / SETTINGS_FILE
    try:
        settings = Settings(_env_file=file)
    except pydantic.ValidationError as error:
        raise FenfuError("\n".join(_complaint(problem, file) for problem in error.errors())) from None
    except (OSError, UnicodeDecodeError) as error:
        raise FenfuError(f"Cannot read {file}: {error}") from None
    if settings.database_url:
        return settings
    return settings.model_copy(update={"database_url": SecretStr(f"sqlite:///{workspace.resolve() / 'state.sqlite'}")})


def revealed(secret: SecretStr | None) -> str | None:
    return secret.get_secret_value() if secret else None


def _complaint(problem: ErrorDetails, file: Path) -> str:
    name = str(problem["loc"][0]).upper()
    if problem["type"] == "extra_forbidden":
        return f"{file} sets {name}, which is not one of Fenfu's settings."
    if problem["type"] == "missing" and not file.exists():
        return f"{file.parent.resolve()} is not a workspace. Name one with --workspace, or make one with `fenfu init`."
    if problem["type"] == "missing":
        return f"FENFU_{name} is not set. Add it to {file}."
    return f"FENFU_{name}: {problem['msg']}."
