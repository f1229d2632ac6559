import os

import pytest

from core.errors import FenfuError
from fenfu.settings import load_settings, revealed

SOURCE = "FENFU_SOURCE_URL=postgresql://fenfu:hunter2@db/crm\n"


@pytest.fixture
def load(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("FENFU_")]:
        monkeypatch.delenv(name)

    def load(text, encoding="utf-8"):
        (tmp_path / "settings.env").write_bytes(text.encode(encoding))
        return load_settings(tmp_path)

    return load


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + SOURCE + "FENFU_WECOM_BOT_NAME=吩咐\r\n",
        SOURCE.replace("\n", "\r") + "FENFU_WECOM_BOT_NAME=吩咐",
        f"# A comment\n\n{SOURCE}  export fenfu_wecom_bot_name = '吩咐'  # Its name\nFENFU_REDIS_URL=\n",
    ],
)
def test_a_file_as_people_save_it(load, text):
    assert load(text) == load(SOURCE + "FENFU_WECOM_BOT_NAME=吩咐\n")
    assert load(text).wecom_bot_name == "吩咐"


def test_the_environment_wins_unless_it_is_empty(load, monkeypatch):
    monkeypatch.setenv("FENFU_LOG_LEVEL", "debug")
    monkeypatch.setenv("FENFU_WECOM_BOT_NAME", "")
    monkeypatch.setenv("FENFU_WECOM_WEBHOOKS", '{"chat": "key"}')
    settings = load(SOURCE + "FENFU_LOG_LEVEL=error\nFENFU_WECOM_BOT_NAME=bot")
    assert (settings.log_level, settings.wecom_bot_name) == ("debug", "bot")
    assert revealed(settings.wecom_webhooks["chat"]) == "key"


def test_a_secret_is_taken_as_written_and_never_printed(load):
    settings = load(SOURCE + "FENFU_SIGNING_KEY=a${HOME}#b")
    assert revealed(settings.signing_key) == "a${HOME}#b"
    assert "hunter2" not in repr(settings)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "FENFU_SOURCE_URL is not set"),
        (SOURCE + "\n\nFENFU_SLACK_TOKEN=hunter2", "line 4: 'FENFU_SLACK_TOKEN' is not one of"),
        (SOURCE + "FENFU_SIGNING_KEY hunter2", "line 2: this is not NAME=VALUE"),
        (SOURCE + "FENFU_SIGNING_KEY='hunter2", "line 2: this is not NAME=VALUE"),
        (SOURCE + "FENFU_WECOM_APP_ID=hunter2", "FENFU_WECOM_APP_ID: Input should be a valid integer"),
        (SOURCE + "FENFU_WECOM_WEBHOOKS=hunter2", "FENFU_WECOM_WEBHOOKS"),
        (SOURCE + "FENFU_REDIS_URL=hunter2@localhost", "FENFU_REDIS_URL: it should start with redis://"),
        (SOURCE + "FENFU_REDIS_URL=redis://:hunter2/x@cache:6379/0", "FENFU_REDIS_URL: .* / as %2F"),
        (SOURCE + "FENFU_DATABASE_URL=postgresql://a:x@hunter2@db/state", "FENFU_DATABASE_URL: .* @ as %40"),
        ("FENFU_SOURCE_URL=postgresql://a:x@hunter2@db/crm", "FENFU_SOURCE_URL: .* @ as %40"),
        ("FENFU_SOURCE_URL=postgresql://a:hunter2@db:port/crm", "FENFU_SOURCE_URL: its host or port"),
        ("FENFU_SOURCE_URL=hunter2", "FENFU_SOURCE_URL: it should start with"),
        ("FENFU_SOURCE_URL=nosuch://a:hunter2@db/crm", "FENFU_SOURCE_URL: it should start with"),
    ],
)
def test_a_mistake_is_named_without_its_value(load, text, message):
    with pytest.raises(FenfuError, match=message) as raised:
        load(text)
    assert "hunter2" not in str(raised.value)


def test_another_encoding_is_refused(load):
    with pytest.raises(FenfuError, match="as UTF-8"):
        load(SOURCE, "utf-16")
