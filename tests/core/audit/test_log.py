from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
import sqlalchemy as sa

from core.audit import log, retention
from core.audit.entry import read_checkpoint
from core.audit.signing import Signer
from core.audit.verify import stored_log
from core.store import audit_log
from core.store.database import Database
from tests.core.audit.conftest import START, Book

UNSEAL = "UPDATE audit_entry SET position = NULL, link = NULL, seal = NULL"
TAMPERINGS = {
    "edited": (["UPDATE audit_entry SET text = replace(text, 'ann', 'bob') WHERE position = 5"], "Entry 5 was edited"),
    "mangled": (["UPDATE audit_entry SET text = '{' WHERE position = 8"], "Entry 8 was edited"),
    "removed": (["DELETE FROM audit_entry WHERE position IN (5, 6)"], "Entries 5 to 6 were removed"),
    "oldest removed": (["DELETE FROM audit_entry WHERE position <= 4"], "to 4 were removed"),
    "swapped": (
        [
            "UPDATE audit_entry SET position = position + 100 WHERE position IN (5, 6)",
            "UPDATE audit_entry SET position = 111 - position WHERE position > 100",
        ],
        "Entry 5 is out of order",
    ),
    "seal replaced": (["UPDATE audit_entry SET seal = signature WHERE position = 5"], "Entry 5 was moved"),
    "copied": (
        [
            "INSERT INTO audit_entry (id, text, signature) SELECT 'x', text, signature FROM audit_entry "
            "WHERE position = 5"
        ],
        "is a copy",
    ),
    "invented": (
        ["INSERT INTO audit_entry (id, text, signature) VALUES ('x', '{}', '签名')"],
        "not signed with a known key",
    ),
    "removed, and left for Fenfu to seal anew": (
        ["DELETE FROM audit_entry WHERE position = 5", f"{UNSEAL} WHERE position > 5"],
        "written after an entry 5 that is no longer the same",
    ),
    "removed as if pruned": (
        [
            "INSERT INTO audit_pruning SELECT position, link, seal FROM audit_entry WHERE position = 5",
            "DELETE FROM audit_entry WHERE position <= 5",
        ],
        "were pruned is not signed",
    ),
}


def prune(book, today):
    return retention.prune(book.database, book.signer, book.keys, START + timedelta(today), keep_days=180)


@pytest.mark.parametrize("was_pruned", [False, True])
@pytest.mark.parametrize("tampering", TAMPERINGS)
def test_tampering_is_found(sqlite_state, tampering, was_pruned):
    book = Book(sqlite_state)
    book.fill(range(8))
    if was_pruned:
        assert prune(book, 183) == 3
    assert book.verify().problems == []
    statements, finding = TAMPERINGS[tampering]
    book.tamper(*statements)
    book.seal()
    assert finding in book.verify().problems[0]


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE audit_entry SET text = 'x'",
        UNSEAL,
        "DELETE FROM audit_entry",
        "DELETE FROM audit_entry WHERE link IS NULL",
    ],
)
def test_the_database_refuses_to_alter_the_log(book, statement):
    book.fill([0])
    book.write(1)
    with pytest.raises(sa.exc.DBAPIError, match="append-only"):
        book.sql(statement)
    assert (book.verify().entries, book.verify().unsealed) == (2, 1)


def test_only_a_checkpoint_shows_a_cut_tail(book):
    book.fill(range(4))
    checkpoint = read_checkpoint(f" {book.verify().checkpoint}\r\n".replace(":", ":\n"))
    assert book.verify(checkpoint).problems == []
    book.tamper("DELETE FROM audit_entry WHERE position > 2")
    assert book.verify().problems == []
    assert "once reached 4" in book.verify(checkpoint).problems[0]
    book.fill(range(10, 14))
    assert "cut or rewritten" in book.verify(checkpoint).problems[0]


def test_the_chain_goes_on_after_everything_is_pruned(book):
    book.fill([0])
    old = book.verify().checkpoint
    book.fill([1])
    assert [prune(book, 180), prune(book, 400), prune(book, 400)] == [0, 2, 0]
    book.fill([401])
    verdict = book.verify(old)
    assert (verdict.problems, verdict.starts_after, verdict.checkpoint.mark.position) == ([], 2, 4)
    assert "proves nothing" in verdict.remarks[0]


def test_pruning_does_not_destroy_evidence(book):
    book.fill(range(4))
    book.tamper("DELETE FROM audit_entry WHERE position = 2")
    with pytest.raises(retention.Damaged, match="removed"):
        prune(book, 400)
    assert book.verify().entries == 3


def test_a_replaced_key_must_be_named(book):
    book.fill([0])
    earlier, book.signer = book.signer, Signer("another key")
    book.fill([1])
    book.keys = [book.signer.public_key]
    assert book.verify().problem_count == 1
    book.keys.append(earlier.public_key)
    assert book.verify().problems == []


def test_any_text_is_kept_as_it_was_and_once(book):
    text = "nul\0 half\ud83d \\ud83d 换行\r\n\u2028 '\""
    book.write(0, text, once="a")
    book.write(0, "again", once="a")
    book.seal()
    with stored_log(book.database) as stored:
        assert [line.entry.details for line in stored.lines] == [{"text": text}]
    assert book.verify().problems == []


def test_writers_sealers_and_checkers_can_all_work_at_once(book, monkeypatch):
    monkeypatch.setattr(audit_log, "PAGE", 7)
    monkeypatch.setattr(log, "SEAL_BATCH", 2)

    def work(worker):
        book.fill(range(worker * 15, worker * 15 + 15))
        return book.verify().problems

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(work, range(6))) == [[]] * 6
    book.seal()
    assert (book.verify().checkpoint.mark.position, book.verify().problems) == (90, [])


def test_on_postgresql_a_writer_waits_for_nobody(postgres_state_url):
    book = Book(Database(f"{postgres_state_url}?options=-c%20lock_timeout%3D2000"))
    with book.database.transaction() as slow:
        log.record(slow, book.signer, START, "slow", "message", None, {})
        book.fill([1])
        audit_log.take_sealing_turn(slow)
        book.write(2)
    book.seal()
    with stored_log(book.database) as stored:
        assert [line.entry.trace_id for line in stored.lines] == ["t1", "slow", "t2"]
    assert book.verify().problems == []
    book.database.close()
