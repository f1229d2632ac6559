import pytest

from core.catalog.files import load_catalog, parse_catalog
from core.errors import FenfuError

PETS = """\
entities:
  pets:
    names: [宠物, pet]
    fields:
      id: {type: integer}
      born: {type: date}
      size: {codes: {01: small, 1.10: large, true: odd}}
"""


def test_files_merge_and_codes_stay_as_written():
    more = "entities:\n  pets:\n    time: born\nglossary:\n  - [pet, animal]\nrules:\n"
    catalog = parse_catalog(
        {"a.yaml": PETS + "glossary:\n  - [dog, hound]", "b.yaml": more, "c.yaml": "# Nothing yet."}
    )
    assert catalog.entities["pets"].time == "born"
    assert list(catalog.entities["pets"].fields["size"].codes) == ["01", "1.10", "true"]
    assert catalog.glossary == (("dog", "hound"), ("pet", "animal"))


def test_anchors_and_merge_keys():
    catalog = parse_catalog(
        {"a.yaml": PETS + "      a: &day {type: date, ahead: true}\n      b: {<<: *day, ahead: false}"}
    )
    assert (catalog.field("pets", ("b",)).type, catalog.field("pets", ("b",)).ahead) == ("date", False)


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("terms:\n\t- x", 2, "indent with spaces"),
        ("glossary:\n  - [a, b\nrules: []", 3, "not valid YAML"),
        ("- a", 1, "must hold `key: value` pairs"),
        ("organisation: a\norganisation: b", 2, "already set at b.yaml:1"),
        ("entities:\n  pets:\n    names: [dog]", 3, "already set at a.yaml:3"),
        ("entities:\n  pets:\n    lable: id", 3, "there is no such key"),
        ("entities:\n  pets:\n    fields:\n      age: {type: years}", 4, "'integer'"),
        ("entities:\n  pets:\n    time: bron", 3, "did you mean 'born'?"),
        ("entities:\n  pets:\n    shows: [home.town]", 3, "home.town follows a link"),
        ("entities:\n  pets:\n    amount: born", 3, "born is of type date"),
        ("entities:\n  pets:\n    live: size = small", 3, "text needs 'quotes'"),
        ("entities:\n  pets:\n    live: size = (", 3, "cannot read the formula"),
        ("entities:\n  pets:\n    fields:\n      home:\n        link: {to: pest}", 5, "did you mean 'pets'?"),
        ("entities:\n  pets:\n    fields:\n      mum: {link: {to: pets, part_of: true}}", 4, "a part of itself"),
        ("entities:\n  toys:\n    fields: {name: {}}", 2, "the key 'id' is not among the fields"),
        ("terms:\n  - {names: a, entity: pets}\n  - {names: b}", 3, "needs `entity`"),
        ("metrics:\n  - names: a\n    entity: pets\n    value: id", 4, "needs sum, count"),
        ("rules:\n  - means: x\n    pattern: (?<=a)b", 3, "not an RE2 pattern"),
        ("rules:\n  - pattern: a\n    means: \\1", 3, "no group 1"),
        ("roles:\n  vet:\n    fields: [pets.sise]", 3, "did you mean 'pets.size'?"),
        ("roles:\n  vet:\n    who: id = 1", 3, "`people` needs an `entity`"),
        ("writes:\n  w:\n    entity: pets\n    op: update\n    who: {vet: []}", 5, "no role 'vet'"),
        (
            "writes:\n  w:\n    entity: pets\n    op: insert\n    who: {}\n    where: id > 1",
            6,
            "an insert selects no rows",
        ),
        ("changes:\n  reviewers: [boss]", 2, "not superior, role:NAME or person:LOGIN"),
        ("glossary:\n  - [宠物，动物]", 2, "would be one word"),
        ("terms:\n  - entity: pets\n    names: pup, puppy", 3, "would be one word"),
        ("calendar:\n  timezone: Asia/Beijing", 2, "time zone"),
        ("glossary: &a\n  - *a", 1, "nested too deeply"),
        pytest.param("glossary: " + "[" * 600, 1, "nested too deeply", id="brackets"),
    ],
)
def test_a_mistake_is_reported_with_its_file_and_line(text, line, message):
    with pytest.raises(FenfuError) as caught:
        parse_catalog({"a.yaml": PETS, "b.yaml": text})
    assert str(caught.value).startswith(f"b.yaml:{line}: ")
    assert message in str(caught.value)


def test_a_file_saved_on_windows_reads_the_same(tmp_path):
    (tmp_path / "pets.yaml").write_bytes(PETS.replace("\n", "\r\n").replace(": ", ":\xa0").encode("utf-8-sig"))
    (tmp_path / "._pets.yaml").write_bytes(b"\x00\x05\x16")
    assert load_catalog(tmp_path) == parse_catalog({"a": PETS})


def test_another_encoding_is_named(tmp_path):
    (tmp_path / "pets.yaml").write_bytes(PETS.encode("gbk"))
    with pytest.raises(FenfuError, match=r"pets\.yaml:3: not UTF-8"):
        load_catalog(tmp_path)


def test_an_altered_copy_has_a_version_of_its_own(crm_catalog):
    assert crm_catalog.version != crm_catalog.model_copy(update={"organisation": "Another"}).version
