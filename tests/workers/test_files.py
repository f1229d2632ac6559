"""Files through the desk, the queues and the approvals."""

import csv
import io
import json
from concurrent.futures import ThreadPoolExecutor, wait
from datetime import timedelta

import pytest
import sqlalchemy as sa

from bots.channel import RetryLater
from core.catalog.model import Catalog
from core.media import limits
from core.messages import Attachment, Instruction, Sender
from core.sandbox.commit import Work, transaction
from core.sandbox.source import Source
from core.store import audit_log, pruning, shelves
from core.store.database import utc_now
from core.store.schema import file
from fenfu.demo.company import fill
from tests.conftest import CRM_TODAY
from tests.fixtures_sheets import put_files, send, settle, workbook
from tests.workers.rig import GROUP, NOW, Rig, alone
from workers import desk

LEADS = {
    "leads.csv": (
        b"name,phone,company,source\nAnn,13912345601,Acme,expo\nBob,,Bolt,\n=Cy,123,Core,\nAl,13912345601,Ajax,\n"
    )
}
NOTES = {"notes.txt": b"The supplier raised its prices in May. The team agreed to look for a second supplier."}


@pytest.fixture
def rig(new_rig):
    return new_rig()


def added(rig):
    with rig.source.engine.connect() as connection:
        new = "SELECT name, phone, source, status FROM leads WHERE company IN ('Acme', 'Bolt') ORDER BY id"
        return [tuple(row) for row in connection.exec_driver_sql(new)]


def press(rig, posted, verb, user="zhangwei"):
    """And lets the countdown of a bulk change run out."""
    cards = rig.press(user, [button for card in posted for button in card.buttons(verb)][-1])[1]
    rig.later += timedelta(minutes=1)
    rig.hurry()
    return cards + settle(rig)


def logged(rig):
    return [json.loads(text) for (text,) in rig.rows(sa.select(audit_log.entries.c.text))]


def put_to_fetch(rig, user):
    attachments = (Attachment(name="leads.csv", fetch={"url": "secret-address"}),)
    sent = {"sender": Sender(platform="plain", user=user), "room": alone(user), "sent_at": NOW}
    with rig.database.statement() as connection:
        desk.put(connection, Instruction(key=user, text="import", attachments=attachments, **sent))


def test_an_import_commits_once_is_audited_and_can_be_undone(any_database_url, sqlite_state, crm_catalog, request):
    fill(any_database_url, CRM_TODAY)
    rig = Rig(sqlite_state, source := Source(any_database_url), crm_catalog)
    request.addfinalizer(source.close)
    preview, _ = send(rig, "zhangwei", "import these leads", LEADS)
    assert preview.block("facts").items == (("New", "2"), ("Duplicate", "1"), ("Faulty", "1"))
    assert added(rig) == []
    done = press(rig, [preview], "confirm")
    press(rig, [preview], "confirm")
    assert added(rig) == [("Ann", "13912345601", "expo", "new"), ("Bob", None, None, "new")]
    assert not any(card.buttons("assign") for card in done)
    [sent] = [entry["details"] for entry in logged(rig) if entry["kind"] == "file"]
    [receipt] = [entry["details"] for entry in logged(rig) if entry["kind"] == "receipt"]
    assert (sent["name"], [row["name"] for row in receipt["after"]]) == ("leads.csv", ["Ann", "Bob"])
    press(rig, press(rig, done, "undo"), "confirm")
    assert added(rig) == []


def test_rows_that_were_left_out_come_back_privately_and_can_be_sent_again(rig):
    preview, returned = send(rig, "zhangwei", "import", LEADS, room=GROUP)
    assert (preview.to, returned.to) == ("sales", "zhangwei")
    with rig.database.reading() as connection:
        content = shelves.read_file(connection, returned.block("file").id)
    rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))
    assert [(row[0], row[-2]) for row in rows] == [("name", "Row"), ("'=Cy", "4"), ("Al", "5")]
    [again] = send(rig, "zhangwei", "import", {"mended.csv": content.replace(b",123,", b",13912345603,")})
    assert [row[1] for row in again.block("grid").rows] == ["=Cy", "Al"]
    assert "Not imported" not in again.text


@pytest.mark.parametrize(("level", "reader"), [(1, "sales"), (2, "zhangwei")])
@pytest.mark.parametrize("day", ["2026-04-03", "03/04/2026"], ids=["previewed", "asked about"])
def test_a_group_sees_no_cell_of_a_sensitive_column(rig, crm_catalog, day, level, reader):
    edited = crm_catalog.model_dump()
    edited["entities"]["prepayments"]["fields"]["received_date"]["level"] = level
    edited["roles"]["rep"]["fields"] += ("prepayments.received_date",) * (level > 1)
    rig.publish(Catalog.model_validate(edited))
    sheet = f"客户,金额,received date\nA科技有限公司,5,{day}\n".encode()
    assert [card.to for card in send(rig, "zhangwei", "import", {"a.csv": sheet}, GROUP) if day in card.text] == [
        reader
    ]


def test_an_approver_who_gets_phone_numbers_masked_gets_the_faulty_ones_masked_too(rig, crm_catalog):
    edited = crm_catalog.model_dump()
    [write] = (each for each in edited["writes"].values() if (each["entity"], each["op"]) == ("leads", "insert"))
    write["who"]["rep"] = ("role:assistant",)
    edited["roles"]["assistant"]["masks_personal"] = True
    rig.publish(Catalog.model_validate(edited))
    posted = send(
        rig, "zhangwei", "import", {"a.csv": b"name,phone,company\nAnn,13912345601,Acme\nCy,139123456022,Core"}
    )
    assert "139123456022" in posted[0].text
    approver = next(card for card in press(rig, posted, "confirm") if card.buttons("approve"))
    assert "139****5601" in approver.text and "139*****6022" in approver.text


def test_a_row_that_arrives_after_the_preview_stops_the_import_and_gives_a_new_preview(rig):
    preview, _ = send(rig, "zhangwei", "import", LEADS)
    with rig.source.engine.begin() as connection:
        connection.exec_driver_sql("INSERT INTO leads (name, company, created_at) VALUES ('Bob', 'Bolt', '2026-06-17')")
    cards = press(rig, [preview], "confirm")
    assert len(added(rig)) == 1
    assert cards[-1].block("facts").items == (("New", "1"), ("Duplicate", "2"), ("Faulty", "1"))
    press(rig, cards, "confirm")
    assert [row[0] for row in added(rig)] == ["Bob", "Ann"]


def test_an_import_waits_for_the_writes_approver_who_can_get_every_row(rig):
    lines = "客户,金额\n" + "".join(f"A科技有限公司,{n}.5\n" for n in range(1, 13))
    asked = press(rig, send(rig, "zhangwei", "import", {"a.csv": lines.encode()}), "confirm")
    approver = next(card for card in asked if card.buttons("approve"))
    [listing] = rig.press(approver.to, approver.buttons("all_rows")[0])[1]
    with rig.database.reading() as connection:
        assert len(shelves.read_file(connection, listing.block("file").id).splitlines()) == 13
    count = sa.text("SELECT count(*) FROM prepayments WHERE amount < 13")
    assert rig.source.read(count) == [(0,)]
    press(rig, [approver], "approve", approver.to)
    assert rig.source.read(count) == [(12,)]


def test_a_sentence_waits_for_its_file(rig):
    [waiting] = send(rig, "zhangwei", "import this sheet, source is referral")
    assert "Send me the file" in waiting.text
    assert "referral" not in send(rig, "lina", "", {"a.csv": b"name,company\nAnn,Acme"})[0].text
    assert "Source: referral" in send(rig, "zhangwei", "", {"a.csv": b"name,company\nAnn,Acme"})[0].text


@pytest.mark.parametrize("sentence", ["summarise this document", "summarise"])
def test_a_file_waits_for_its_sentence_even_one_sent_before_it_was_read(rig, sentence):
    put_files(rig, "zhangwei", "", NOTES)
    rig.put("zhangwei", sentence)
    received, summary = settle(rig)
    assert "notes.txt" in received.text
    assert "supplier" in summary.text


def test_a_question_that_stands_by_itself_is_not_about_the_waiting_file(rig):
    send(rig, "zhangwei", "", NOTES)
    assert send(rig, "zhangwei", "how many customers do I have")[0].buttons("why")
    assert "supplier" in send(rig, "zhangwei", "summarise this document")[0].text
    rig.later = timedelta(minutes=11)
    assert "Send me the file" in send(rig, "zhangwei", "summarise this document")[0].text


def test_a_question_is_answered_beside_a_file_that_has_nothing_to_add(rig):
    [answer] = send(rig, "zhangwei", "how many customers do I have", NOTES)
    assert answer.buttons("why")
    assert "played no part" in answer.text


def test_without_a_file_a_sentence_that_only_may_mean_one_gets_its_ordinary_reply(rig):
    assert "zorblat" in send(rig, "zhangwei", "the invoice number of zorblat prepayments")[0].text


def test_a_sentence_that_points_at_a_file_is_not_answered_without_it(rig):
    assert "Send me the file" in send(rig, "zhangwei", "put this receipt down as a prepayment")[0].text
    assert "Send me the file" in send(rig, "zhangwei", "record this invoice as a prepayment for A科技")[0].text


def test_imported_rows_can_be_assigned_with_one_instruction(rig):
    press(rig, send(rig, "zhanglei", "import", LEADS), "confirm", "zhanglei")
    [preview] = send(rig, "zhanglei", "把今天的待分配线索分配给张伟")
    assert {"Ann Acme", "Bob Bolt"} <= {row[0] for row in preview.block("grid").rows}


def test_a_file_that_became_a_change_is_not_used_for_the_next_sentence(rig):
    send(rig, "zhangwei", "import", LEADS)
    assert "Send me the file" in send(rig, "zhangwei", "import this one")[0].text


def test_a_button_answers_a_question_about_a_file_until_the_file_expires(rig):
    sheets = {name: [["name", "company"], [person, "Acme"]] for name, person in (("May", "Ann"), ("June", "Bob"))}
    [asked] = send(rig, "zhangwei", "import", {"a.xlsx": workbook(sheets)})
    may, june = asked.buttons("say")
    [preview] = rig.press("zhangwei", june)[1] + settle(rig)
    assert preview.block("grid").rows == (("2", "Bob", "Acme"),)
    with rig.database.transaction() as connection:
        connection.execute(file.update().values(expires_at=utc_now()))
    [refused] = rig.press("zhangwei", may)[1] + settle(rig)
    assert "no longer keep a.xlsx" in refused.text


def test_a_strangers_file_is_never_fetched_and_a_fetched_one_is_kept_for_a_day(rig):
    fetched = []
    rig.lookup.download = lambda attachment: fetched.append(attachment) or ("a.csv", b"name,company\nAnn,Acme")
    rig.restart()
    put_to_fetch(rig, "nobody")
    assert (len(settle(rig)), fetched) == (1, [])
    put_to_fetch(rig, "zhangwei")
    assert settle(rig)[0].buttons("confirm")
    assert "secret-address" not in str(logged(rig))
    for later, kept in ((limits.MEDIA_LIFE / 2, 1), (limits.MEDIA_LIFE, 0)):
        with rig.database.transaction() as connection:
            pruning.prune(connection, utc_now() + later)
        assert len(rig.rows(sa.select(file.c.id))) == kept


def test_a_download_is_tried_three_times_and_then_its_sender_is_told(rig):
    tries = []

    def failing(attachment):
        tries.append(attachment)
        raise RetryLater("away")

    rig.lookup.download = failing
    rig.restart()
    put_to_fetch(rig, "zhangwei")
    [told] = [card for _ in range(4) for card in (rig.hurry(), *settle(rig))[1:]]
    assert (len(tries), "send it again" in told.text) == (3, True)


def test_too_many_files_are_refused(rig):
    assert "at most 5 files" in send(rig, "zhangwei", "import", {f"{n}.csv": b"a" for n in range(6)})[0].text


def test_two_imports_that_commit_at_once_add_a_row_once(any_database_url, sqlite_state, crm_catalog, request):
    fill(any_database_url, CRM_TODAY)
    rig = Rig(sqlite_state, source := Source(any_database_url), crm_catalog)
    request.addfinalizer(source.close)
    [preview] = send(rig, "zhangwei", "import", {"a.csv": b"name,company\nAnn,Acme"})
    with ThreadPoolExecutor(1) as pool, transaction(source, crm_catalog) as rival:
        assert rival.take_turn("leads")
        row = {"name": "Ann", "company": "Acme", "status": "new", "created_at": "2026-06-17 10:00:00"}
        rival.apply(Work("leads", "insert", (), (row,)), {})
        second = pool.submit(press, rig, [preview], "confirm")
        wait([second], 2)  # Time to finish, if nothing held it up.
        rival.commit()
    assert any("have been added" in card.text for card in second.result())
    assert len(added(rig)) == 1
