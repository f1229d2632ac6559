import json
from datetime import datetime
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest

from core.catalog.files import load_catalog
from core.catalog.model import Catalog
from core.catalog.tools import Templates
from core.catalog.yaml_file import FileError
from core.errors import FenfuError
from core.tools.address import Address
from core.tools.building import Unfit, build_request
from core.tools.checks import address_problems
from core.tools.description import Operation
from core.tools.templates import TemplateFailed, render
from fenfu.settings import load_settings
from tests.tools.catalogs import HERE

BASE = """
entities:
  customers: {fields: {id: {type: integer}}}
  employees: {fields: {id: {type: integer}, name: {}}}
  leads: {fields: {id: {type: integer}, name: {}, phone: {}, pin: {secret: true}, owner_id: {link: {to: employees}}}}
roles: {staff: {}, rep: {}, director: {}}
"""
TOOL, DESCRIPTION = "crm.yaml", "openapi/crm.json"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "openapi").mkdir()
    (tmp_path / "base.yaml").write_text(BASE)
    for name in (TOOL, DESCRIPTION):
        (tmp_path / name).write_bytes((HERE / name.removeprefix("openapi/")).read_bytes())
    return tmp_path


def test_the_published_catalog_carries_only_the_allowed_operations(folder):
    published = load_catalog(folder).model_dump_json(exclude_defaults=True)
    assert [word in published for word in ("createLead", "referrer", "deleteEverything", "Unused", "crm.invalid")] == [
        *(True, True),
        *(False, False, False),
    ]
    assert Catalog.model_validate_json(published).version == load_catalog(folder).version


def test_what_neither_a_template_nor_the_settings_give_is_warned_of(folder):
    file = folder / DESCRIPTION
    file.write_text(file.read_text().replace('"name": "Idempotency-Key"', '"required": true, "name": "X-Tenant"'))

    def warnings(**addresses):
        return [message for _, message in address_problems(load_catalog(folder), addresses)]

    assert warnings() == ["FENFU_TOOLS has no address for it, so it cannot be called"]
    assert warnings(crm=Address(url="http://crm.invalid")) == ["nothing gives the required header parameter 'X-Tenant'"]
    assert warnings(crm=Address(url="http://crm.invalid", headers={"x-tenant": "7"})) == []


def test_a_description_reads_the_same_however_it_was_saved(folder):
    version, file = load_catalog(folder).version, folder / DESCRIPTION
    file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    assert load_catalog(folder).version == version


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (TOOL, "openapi: crm.json", "openapi: crm.jsn", "did you mean 'crm.json'"),
        (TOOL, "openapi: crm.json", "openapi: ../base.yaml", "there is no file"),
        (TOOL, "operation: createLead", "operation: createLeads", "did you mean 'createLead'"),
        (TOOL, "rate: 1000/second", "rate: fast", "5/second"),
        (TOOL, "rate: 1000/second", "token: abc", "no such key"),
        (TOOL, "{rep: [superior]", "{rap: [superior]", "did you mean 'rep'"),
        (TOOL, "rows: leads", "rows: lead", "did you mean 'leads'"),
        (TOOL, "default: low", "default: middle", "not a value of type choice"),
        (TOOL, "row.phone", "row.fone", "no field of leads called 'fone'"),
        (TOOL, "row.phone", "row.pin", "row.pin is secret"),
        (TOOL, "row.phone", "row['pin']", "name one of its fields"),
        (TOOL, "row.phone", "me.__class__", "names that begin with _"),
        (TOOL, "row.phone", "row.phone | nope", "No filter named 'nope'"),
        (TOOL, "row.phone }}", "row.phone }", "not a template"),
        (TOOL, "row.phone", "phone", "no parameter 'phone'"),
        (TOOL, 'phone: "', 'fone: "', "did you mean 'phone'"),
        (TOOL, "query: {q:", "query: {query:", "no query parameter"),
        (TOOL, "query: {q:", "header: {Authorization:", "FENFU_TOOLS"),
        (TOOL, "term: {names", "unused: {}\n          term: {names", "no template uses it"),
        (TOOL, "[搜索CRM, search the CRM]\n        who", "[add a note]\n        who", "crm.add_note has the phrase"),
        (DESCRIPTION, '"openapi": "3.0.3"', '"openapi": "2.0"', "not OpenAPI 3.0 or 3.1"),
        (DESCRIPTION, "#/components/parameters/Key", "keys.json#/Key", "outside this file"),
        (DESCRIPTION, "#/components/parameters/Key", "#/components/parameters/Kee", "leads to nothing"),
        (DESCRIPTION, '"ref": {"type": "string"}', '"ref": {"type": "text"}', "not valid OpenAPI"),
        (DESCRIPTION, '"ref": {"type": "string"}', '"ref" {"type": "string"}', "not valid JSON"),
    ],
)
def test_a_mistake_is_reported_with_its_file_and_line(folder, file, old, new, message):
    text = (folder / file).read_text()
    (folder / file).write_text(text.replace(old, new, 1))
    with pytest.raises(FileError) as failure:
        load_catalog(folder)
    line = text[: text.index(old)].count("\n") + 1
    assert any(
        said.startswith(f"{folder / file}:{line}: ") and message in said for said in str(failure.value).splitlines()
    ), failure.value


@pytest.mark.parametrize(
    ("template", "value"),
    [
        ("{{ digits }}", "013"),
        ("{{ count + 1 }}", 3),
        ("{{ count }} of {{ count }}", "2 of 2"),
        ("{{ [count, digits] }}", [2, "013"]),
        ("{{ start | plus_minutes(90) }}", "2026-06-18T16:30:00+08:00"),
        ("{{ start | unix }}", 1781766000),
        ("on {{ start | strftime('%d.%m.') }}{{ nothing }}", "on 18.06."),
        ({"kept": None, "dropped": "{{ nothing }}", "flag": "{{ count > 1 }}"}, {"kept": None, "flag": True}),
    ],
)
def test_a_template_yields_a_typed_value(template, value):
    start = datetime(2026, 6, 18, 15, tzinfo=ZoneInfo("Asia/Shanghai"))
    assert render(template, {"digits": "013", "count": 2, "start": start, "nothing": None}) == value


@pytest.mark.parametrize(
    "template", ["{{ me | attr('__class__') }}", "{{ items.append(1) }}", "{{ me.age }}", "{{ 1 / 0 }}"]
)
def test_a_template_that_leaves_the_sandbox_or_fails_yields_nothing(template):
    with pytest.raises(TemplateFailed):
        render(template, {"me": SimpleNamespace(), "items": []})


def built(path="a", tags=("x",), trace="t"):
    declared = [
        {"name": "id", "in": "path", "required": True, "schema": {"type": "string"}},
        {"name": "tag", "in": "query", "schema": {"type": "array", "items": {"enum": ["x", "y"]}}},
        {"name": "X-Trace", "in": "header", "schema": {"type": "string"}},
    ]
    operation = Operation(
        {"openapi": "3.1.0", "paths": {"/a/{id}": {"get": {"parameters": declared}}}}, "get", "/a/{id}"
    )
    templates = Templates(path={"id": "{{ p }}"}, query={"tag": "{{ t }}"}, header={"X-Trace": "{{ h }}"})
    return build_request(operation, templates, {"p": path, "t": tags, "h": trace})


def test_a_value_stays_inside_its_part_of_the_request():
    request = built("../b?c#d", ("x", "y"))
    assert (request.path, request.query) == ("/a/..%2Fb%3Fc%23d", (("tag", "x"), ("tag", "y")))
    for unfit in ({"path": ".."}, {"path": ""}, {"tags": ("z",)}, {"trace": "a\r\nHost: b"}):
        with pytest.raises(Unfit):
            built(**unfit)


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ({"url": "crm.invalid"}, "crm.url: a tool's url should be like"),
        ({"url": "https://user:hunter2@crm.invalid"}, "holds no password"),
        ({"url": "https://crm.invalid", "headers": {"Authorization": "hunter2\n"}}, "on one line"),
        ({"headers": {"Authorization": "hunter2"}}, "crm.url: Field required"),
    ],
)
def test_a_bad_address_is_refused_without_quoting_it(tmp_path, monkeypatch, address, message):
    monkeypatch.setenv("FENFU_SOURCE_URL", "sqlite://")
    monkeypatch.setenv("FENFU_TOOLS", json.dumps({"crm": address}))
    with pytest.raises(FenfuError, match=message) as failure:
        load_settings(tmp_path)
    assert "hunter2" not in str(failure.value)
