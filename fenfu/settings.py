"""Settings come from the environment, else from the workspace's settings.env."""

import io
import json
import os
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

import pydantic
import sqlalchemy as sa
from dotenv.parser import parse_stream
from pydantic import JsonValue, SecretStr
from pydantic_core import ErrorDetails
from pydantic_settings import BaseSettings, SettingsConfigDict

from core.errors import FenfuError
from core.sandbox.source import source_url
from core.tools.address import Address

# What a workspace holds.
SETTINGS_FILE = "settings.env"
CATALOG_FOLDER = "catalog"
QUESTIONS_FILE = "questions.yaml"
IGNORE_FILE = ".gitignore"

PREFIX = "FENFU_"
BAD_ADDRESS = "its host or port cannot be read. In a password, write @ as %40, / as %2F and # as %23"


class Settings(BaseSettings):
    """URLs that may hold a password are secrets too."""

    model_config = SettingsConfigDict(
        env_prefix=PREFIX, env_ignore_empty=True, enable_decoding=False, frozen=True, hide_input_in_errors=True
    )

    source_url: SecretStr
    replica_url: SecretStr | None = None
    database_url: SecretStr = SecretStr("")  # `load_settings` fills in the workspace's SQLite file.
    redis_url: SecretStr | None = None
    public_url: str | None = None
    signing_key: SecretStr | None = None
    chat_page: bool = True
    smtp_url: SecretStr | None = None
    intake_secrets: dict[str, Annotated[SecretStr, pydantic.Field(min_length=16)]] = {}  # JSON, by the form's name.
    tools: dict[str, Address] = {}  # JSON: a tool's name in the catalog to its address and credentials.
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    log_format: Literal["text", "json"] = "text"

    speech_model: str | None = None
    ocr_model: str | None = None
    model_cache: str | None = None

    llm_url: SecretStr | None = None
    llm_key: SecretStr | None = None
    llm_model: str | None = None
    llm_mode: Literal["json_schema", "json_object", "prompt"] = "json_schema"
    llm_extra_body: dict[str, JsonValue] = {}  # JSON.
    llm_max_tokens: pydantic.PositiveInt = 1500
    llm_max_tokens_field: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    llm_context_tokens: int = pydantic.Field(default=8192, ge=4096)
    llm_seconds: float = pydantic.Field(default=30, gt=0, le=600)
    llm_concurrency: int = pydantic.Field(default=4, ge=1, le=16)
    llm_daily_tokens: pydantic.NonNegativeInt = 2_000_000
    llm_input_price: Decimal = pydantic.Field(default=Decimal(0), ge=0)
    llm_output_price: Decimal = pydantic.Field(default=Decimal(0), ge=0)
    llm_send_rows: bool = False
    llm_moderation_url: SecretStr | None = None
    llm_moderation_key: SecretStr | None = None
    search_url: SecretStr | None = None
    embedding_model: Path | None = None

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

    @pydantic.field_validator("intake_secrets", "wecom_webhooks", "llm_extra_body", "tools", mode="before")
    @classmethod
    def _from_json(cls, value: Any) -> Any:
        return json.loads(value) if isinstance(value, str) else value

    @pydantic.field_validator("source_url", "replica_url", "database_url")
    @classmethod
    def _has_an_address(cls, url: SecretStr | None) -> SecretStr | None:
        """The rest of a password with an @ in it would be taken for the host, and shown in the driver's error."""
        try:
            is_sound = not url or "@" not in (sa.make_url(url.get_secret_value()).host or "")
        except sa.exc.ArgumentError:  # No URL at all, which is for the check of its scheme to say.
            return url
        except ValueError:
            is_sound = False
        if not is_sound:
            raise ValueError(BAD_ADDRESS)
        return url

    @pydantic.field_validator("source_url", "replica_url")
    @classmethod
    def _is_database_url(cls, url: SecretStr | None) -> SecretStr | None:
        try:
            if url:
                source_url(url.get_secret_value()).get_dialect().import_dbapi()
        except (sa.exc.ArgumentError, ValueError, ImportError):
            raise ValueError("it should start with postgresql://, mysql://, mariadb:// or sqlite:///") from None
        return url

    @pydantic.field_validator("llm_url", "llm_moderation_url", "search_url")
    @classmethod
    def _is_web_url(cls, url: SecretStr | None) -> SecretStr | None:
        try:
            if url:
                pydantic.AnyHttpUrl(url.get_secret_value())
        except ValueError:
            raise ValueError("it should be an address that starts with http:// or https://") from None
        return url

    @pydantic.field_validator("llm_key", "llm_moderation_key")
    @classmethod
    def _fits_a_header(cls, key: SecretStr | None) -> SecretStr | None:
        if key and not all("!" <= character <= "~" for character in key.get_secret_value()):
            raise ValueError("it holds a space or a character outside ASCII; copy it again")
        return key

    @pydantic.field_validator("redis_url")
    @classmethod
    def _is_redis_url(cls, url: SecretStr | None) -> SecretStr | None:
        if url and not url.get_secret_value().startswith(("redis://", "rediss://")):
            raise ValueError("it should start with redis:// or rediss://")
        try:
            _ = url and urlsplit(url.get_secret_value()).port
        except ValueError:
            raise ValueError(BAD_ADDRESS) from None
        return url


def load_settings(workspace: Path) -> Settings:
    file = workspace / SETTINGS_FILE
    overridden = {name.upper() for name, value in os.environ.items() if value}
    written: dict[str, Any] = {
        name: text for name, text in _read(file).items() if PREFIX + name.upper() not in overridden
    }
    try:
        settings = Settings(**written)
    except pydantic.ValidationError as error:
        raise FenfuError("\n".join(_complaint(problem, file) for problem in error.errors())) from None
    if settings.database_url:
        return settings
    return settings.model_copy(update={"database_url": SecretStr(f"sqlite:///{workspace.resolve() / 'state.sqlite'}")})


def revealed(secret: SecretStr | None) -> str | None:
    return secret.get_secret_value() if secret else None


def signing_key(settings: Settings) -> str:
    if settings.signing_key is None:
        raise FenfuError(
            "FENFU_SIGNING_KEY is not set, and the audit log needs it. Copy it from the server's settings.env. "
            "Only a new installation takes a new one, which is any long random text."
        )
    return settings.signing_key.get_secret_value()


def _read(file: Path) -> dict[str, str]:
    """Values are taken as written: a `$` in a password is not a variable, and a bad line is not skipped."""
    try:
        text = file.read_text(encoding="utf-8-sig") if file.exists() else ""
    except (OSError, UnicodeDecodeError) as error:
        raise FenfuError(f"Cannot read {file} as UTF-8 text: {error}") from None
    values = {}
    for entry in (entry for entry in parse_stream(io.StringIO(text)) if entry.key or entry.error):
        written = entry.original.string
        line = entry.original.line + written[: -len(written.lstrip())].count("\n")
        if entry.key is None or entry.value is None:
            raise FenfuError(f"{file}, line {line}: this is not NAME=VALUE.")
        name = entry.key.upper().removeprefix(PREFIX).lower()
        if not entry.key.upper().startswith(PREFIX) or name not in Settings.model_fields:
            raise FenfuError(f"{file}, line {line}: {entry.key!r} is not one of Fenfu's settings.")
        values[name] = entry.value
    return {name: value for name, value in values.items() if value}


def _complaint(problem: ErrorDetails, file: Path) -> str:
    name = str(problem["loc"][0]).upper()
    if len(problem["loc"]) > 1:  # Inside a setting that is JSON.
        return (
            f"FENFU_{name}: {'.'.join(map(str, problem['loc'][1:]))}: {problem['msg'].removeprefix('Value error, ')}."
        )
    if problem["type"] == "missing" and not file.exists():
        return f"{file.parent.resolve()} is not a workspace. Name one with --workspace, or make one with `fenfu init`."
    if problem["type"] == "missing":
        return f"FENFU_{name} is not set. Add it to {file}."
    return f"FENFU_{name}: {problem['msg'].removeprefix('Value error, ')}."
