import shutil
from importlib.resources import files

import pytest
from click.testing import CliRunner

from core.catalog.entities import Term
from core.console import editions
from core.console.overlay import laid_over
from core.store import catalogs
from fenfu.cli import main
from fenfu.publisher import Publisher
from tests.console.conftest import ADMIN, HR, REP, REVIEWER

WHALES = {"section": "terms", "names": "鲸鱼单\r\nwhale", "entity": "contracts", "where": "amount >= 2000000"}
BIG = {"section": "terms", "key": "terms:contracts:大单", "names": "大单", "entity": "contracts"}


def is_understood(console, text):
    console.say(REP, text)
    return console.audited("reply")[-1]["details"]["outcome"] == "answer"


def condition_of(catalog, name):
    return next((term.where for term in catalog.terms if name in term.names), None)


async def test_a_draft_is_tried_and_changes_nothing_until_it_is_published(console, admin):
    assert "Draft" in (await admin.post("/catalog/entry", **WHALES)).text
    assert "≥ 2,000,000" in (await admin.post("/catalog/try", asker="role:manager", text="how many whales")).text
    assert not is_understood(console, "鲸鱼单有几个")
    assert "Published" in (await admin.publish()).text
    assert is_understood(console, "鲸鱼单有几个")
    changes = [(entry["actor"], entry["details"]["action"]) for entry in console.audited()]
    assert changes == [(ADMIN, "edit_draft"), (ADMIN, "try"), (ADMIN, "publish")]
    assert "amount >= 2000000" in (await admin.get("/catalog/compare", to=2)).text


@pytest.mark.parametrize(
    ("fields", "says"),
    [
        (WHALES | {"where": "amout > 1"}, "amout"),
        (WHALES | {"entity": "nothing"}, "no entity 'nothing'"),
        (WHALES | {"names": " "}, "is needed"),
        (WHALES | {"names": "大单"}, "of that name already"),
        ({"section": "rules", "pattern": "(", "means": "x"}, "not an RE2 pattern"),
        ({"section": "metrics", "names": "x", "entity": "orders", "value": "amount"}, "needs sum"),
        ({"section": "glossary", "group": "alone"}, "at least two"),
    ],
)
async def test_a_faulty_entry_is_refused_and_what_was_typed_stays(console, admin, fields, says):
    seen = await admin.post("/catalog/entry", **fields)
    assert (seen.status, says in seen.text) == (400, True)
    assert seen.value("section") == fields["section"] and fields.get("where", "").replace(">", "&gt;") in seen.html
    assert console.audited() == []


async def test_defaults_are_edited_and_entries_removed(console, admin):
    assert (await admin.post("/catalog/defaults", **{"calendar:recent_days": "0"})).status == 400
    defaults = {"calendar:week_start": "sunday", "default_days:orders": "14", "default_days:complaints": ""}
    await admin.post("/catalog/defaults", **defaults)
    await admin.post("/catalog/remove", **BIG)
    await admin.publish()
    catalog = console.rig.context.catalog
    periods = [catalog.entities[name].default_days for name in ("orders", "complaints")]
    assert (catalog.calendar.week_start, periods, condition_of(catalog, "大单")) == ("sunday", [14, None], None)


async def test_a_colleagues_later_edit_is_not_published_unseen(console, admin):
    digest = (await admin.post("/catalog/entry", **WHALES)).value("digest")
    await (await console.visitor("wanghaiyan")).post("/catalog/remove", **BIG)
    assert (await admin.post("/catalog/publish", digest=digest)).status == 409
    assert condition_of(console.rig.context.catalog, "whale") is None


async def test_a_draft_that_harms_a_saved_question_is_held_back(console, admin):
    await admin.post("/catalog/save-question", text="大单有几个", login=REP, kind="answer")
    await admin.post("/catalog/entry", **BIG, where="amount >= 5")
    assert "Read differently" in (await admin.get("/catalog/replay")).text
    await admin.post("/catalog/entry", section="rules", pattern="有几个", means="鱼苗")
    held = await admin.publish()
    assert (held.status, "Broken" in held.text) == (409, True)
    assert condition_of(console.rig.context.catalog, "大单") == "amount >= 1000000"
    await admin.publish(anyway="yes")
    assert console.audited()[-1]["details"]["questions_harmed"] == 1


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(str(files("fenfu") / "templates/crm"), tmp_path / "workspace/catalog")


def restart(console, folder, file="language.yaml", old="", new=""):
    text = (folder / file).read_text(encoding="utf-8")
    assert old in text
    (folder / file).write_text(text.replace(old, new, 1), encoding="utf-8")
    Publisher(folder, console.rig.database).start()
    console.rig.application.catalog_changed()
    return console.rig.context.catalog


async def test_edits_outlast_a_restart_and_other_changes_to_the_files(start_console, state, folder):
    console = await start_console(state)
    admin = await console.visitor(ADMIN)
    await admin.post("/catalog/entry", **WHALES)
    await admin.publish()
    published = console.rig.context.catalog.version
    assert restart(console, folder).version == published
    catalog = restart(console, folder, old="amount >= 1000000", new="amount >= 7")
    assert [condition_of(catalog, name) for name in ("大单", "whale")] == ["amount >= 7", "amount >= 2000000"]


async def test_a_roll_back_outlasts_a_restart_and_restores_no_permission(console, admin, folder):
    restart(console, folder, "people.yaml", ", products.cost_price]", "]")
    restart(console, folder, old="amount >= 1000000", new="amount >= 7")
    assert (await admin.post("/catalog/roll-back", to="1", serving="2")).status == 409
    assert "roles" in (await admin.get("/catalog/compare", **{"from": 3, "to": 1})).text
    await admin.post("/catalog/roll-back", to="1", serving="3")
    catalog = restart(console, folder)
    assert condition_of(catalog, "大单") == "amount >= 1000000"
    assert "products.cost_price" not in catalog.roles["finance"].fields
    assert condition_of(restart(console, folder, old="amount >= 7", new="amount >= 9"), "大单") == "amount >= 9"


async def test_an_edit_that_no_longer_fits_does_not_hold_up_the_files(console, admin, crm_catalog):
    await admin.post("/catalog/entry", **WHALES | {"where": "end_date is null"})
    await admin.post("/catalog/entry", section="absent", word="班车")
    await admin.publish()
    contracts = crm_catalog.entities["contracts"]
    fewer = contracts.model_copy(update={"fields": {n: f for n, f in contracts.fields.items() if n != "end_date"}})
    console.publish_files(crm_catalog.model_copy(update={"entities": crm_catalog.entities | {"contracts": fewer}}))
    catalog = console.rig.context.catalog
    assert (condition_of(catalog, "whale"), "班车" in catalog.absent) == (None, True)
    assert "no longer fit" in (await admin.get("/catalog")).text
    assert "no longer fit" not in (await admin.post("/catalog/drop-misfits")).text


async def test_the_files_questions_and_mistakes_reach_the_console(console, admin, folder):
    questions = f"questions:\n  - {{say: 有多少客户, as: {REP}, rows: 1}}\n  - {{say: 咕噜, as: {REP}}}\n"
    (folder.parent / "questions.yaml").write_text(questions, encoding="utf-8")
    restart(console, folder, old="entity: contracts", new="entity: contrakts")
    seen = (await admin.get("/catalog/replay")).text
    assert "1 of 2 get what they expect" in seen and "contrakts" in seen


async def test_the_command_line_asks_with_the_consoles_edits(console, admin, folder, crm_url, sqlite_state_url):
    await admin.post("/catalog/entry", **WHALES)
    await admin.publish()
    (folder.parent / "settings.env").write_text(f"FENFU_SOURCE_URL={crm_url}\nFENFU_DATABASE_URL={sqlite_state_url}\n")
    command = ["ask", "--workspace", str(folder.parent), "--as", ADMIN, "how many whales"]
    assert "≥ 2,000,000" in CliRunner().invoke(main, command).output


def test_entries_of_one_name_are_all_kept(crm_catalog):
    twins = tuple(Term(names=("twin",), entity="orders", where=f"amount > {n}") for n in (1, 2))
    edited, misfits = laid_over(crm_catalog.model_copy(update={"terms": twins}), {"absent:bus": "bus"})
    assert (edited.terms, misfits) == (twins, {})


def test_without_edits_the_files_are_published_as_they_are(sqlite_state, crm_catalog):
    with sqlite_state.transaction() as connection:
        assert editions.publish_files(connection, crm_catalog) and not editions.publish_files(connection, crm_catalog)
        assert catalogs.latest_version(connection) == crm_catalog.version


async def test_words_are_grouped_by_frequency_and_taught_in_one_click(start_console, state):
    console = await start_console(state)
    admin = await console.visitor(ADMIN)
    for login, text in [(REP, "石头城的客户"), (REP, "鱼苗有多少"), ("lina", "展会来的鱼苗"), (REVIEWER, "鱼苗有多少")]:
        console.say(login, text)
    listed = (await admin.get("/not-understood")).text
    assert listed.index("鱼苗 3× · people: 3") < listed.index("石头城 1×")
    useless = await admin.post("/not-understood/teach", word="鱼苗", means="虾米仔")
    assert (useless.status, "fixes none" in useless.text) == (409, True)
    assert "鱼苗" not in console.rig.context.catalog.model_dump_json()
    taught = await admin.post("/not-understood/teach", word="鱼苗", means="线索")
    assert "fixes 2 of 2" in taught.text
    assert is_understood(console, "本月的鱼苗")
    assert "鱼苗" not in (await admin.get("/not-understood")).text
    await admin.post("/catalog/roll-back", to=taught.value("to"), serving=taught.value("serving"))
    assert not is_understood(console, "本月的鱼苗")


async def test_a_meaning_of_several_words_becomes_a_rule(console, admin):
    console.say(REP, "how many Whoppers are there")
    await admin.get("/not-understood")
    await admin.post("/not-understood/teach", word="whoppers", means="contracts with amount over 2000000")
    assert is_understood(console, "list my whoppers")
    assert len(console.rig.context.catalog.rules) == 1


async def test_words_of_someone_who_sees_more_are_neither_shown_nor_taught(console, admin):
    console.say(HR, "工资大于88888的鱼苗员工")
    listed = (await admin.get("/not-understood")).text
    assert "鱼苗" not in listed and "see data that you do not: 1" in listed
    assert (await admin.post("/not-understood/teach", word="鱼苗", means="在职")).status == 409
