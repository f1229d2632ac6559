import base64
import json
import re

import pytest
from click.testing import CliRunner
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from fenfu.cli import main
from fenfu.commands.audit import KINDS
from fenfu.new_workspace import copy_template
from tests.core.audit.conftest import Book
from tests.test_docs import DOCS


@pytest.fixture
def book(sqlite_state, tmp_path, monkeypatch):
    copy_template(tmp_path, "crm")
    (tmp_path / "settings.env").write_text("FENFU_SOURCE_URL=sqlite:///unused\nFENFU_SIGNING_KEY='a key for tests'\n")
    monkeypatch.chdir(tmp_path)
    book = Book(sqlite_state)
    book.fill(range(-1000, -997))
    book.write(40_000, "你好\u2028\ud83d")
    return book


def audit(*arguments, status=0):
    result = CliRunner().invoke(main, ["audit", *arguments], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def test_verify_passes_prunes_and_fails(book):
    assert "intact. Entries: 4, receipts: 0, not yet sealed: 1" in audit("verify")
    assert "180 days: 3" in audit("prune")
    book.seal()
    checkpoint = audit("verify").partition("Checkpoint: ")[2].split()[0]
    book.tamper("DELETE FROM audit_entry WHERE position = 5")
    assert "it was cut" in audit("verify", "--checkpoint", checkpoint, status=1)


@pytest.mark.parametrize(
    "saved", [str.encode, lambda text: text.replace("\n", "\r\n\r\n").encode("utf-8-sig")], ids=["clean", "windows"]
)
def test_an_export_is_checked_with_the_public_key_alone(book, tmp_path_factory, monkeypatch, saved):
    audit("prune")
    book.seal()
    key, text, elsewhere = audit("key").strip(), audit("export"), tmp_path_factory.mktemp("auditor")
    monkeypatch.chdir(elsewhere)
    (elsewhere / "log").write_bytes(saved(text))
    assert "intact. Entries: 2" in audit("verify", "--file", "log", "--key", key)
    (elsewhere / "log").write_bytes(saved(text.replace("你好", "再见")))
    assert "Entry 4 was edited" in audit("verify", "--file", "log", "--key", key, status=1)
    (elsewhere / "log").write_text(text[:-20])
    assert "Line 3 of the export" in audit("verify", "--file", "log", "--key", key, status=1)


def test_an_export_can_be_of_any_kind_that_the_manual_lists(book):
    table = (DOCS / "audit.md").read_text(encoding="utf-8").split("| `kind` | `details` |")[1].split("\n\n")[0]
    assert set(re.findall(r"`(\w+)`", " ".join(re.findall(r"(?m)^\|(.*?)\|", table)))) == set(KINDS)
    assert audit("export", "--kind", "sign_in") == ""


def test_an_entry_can_be_checked_as_the_manual_says(book):
    [line] = map(json.loads, audit("export", "--trace", "t-999").splitlines())
    text = json.dumps(line["entry"], ensure_ascii=False, sort_keys=True, separators=(",", ":"))
    key = Ed25519PublicKey.from_public_bytes(bytes.fromhex(audit("key").strip()))
    key.verify(base64.b64decode(line["signature"]), f"fenfu entry 1\n{text}".encode())
    assert (line["position"], line["entry"]["actor"]) == (2, "ann")


@pytest.mark.parametrize(
    ("options", "count"), [(["--since", "2026-01-01"], 1), (["--actor", "ann"], 4), (["--kind", "receipt"], 0)]
)
def test_filters_narrow_an_export(book, options, count):
    assert len(audit("export", *options).splitlines()) == count


def test_mistakes_are_named(book, tmp_path, monkeypatch):
    (tmp_path / "part").write_text(audit("export", "--actor", "ann"))
    assert "not a whole export" in audit("verify", "--file", "part", status=1)
    assert "not a checkpoint" in audit("verify", "--checkpoint", "12:abc", status=1)
    assert "mistyped" in audit("verify", "--checkpoint", "1:abc:def", status=1)
    assert "64 hexadecimal" in audit("verify", "--key", "abc", status=1)
    monkeypatch.setenv("FENFU_DATABASE_URL", "sqlite:///other.sqlite")
    assert "no current audit log" in audit("verify", status=1)
