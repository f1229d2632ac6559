import ast
import re
from collections import Counter
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from cards.words import TEMPLATES, WORDING, wording

ROOT = Path(__file__).parents[2]
PACKAGES = ("bots", "cards", "core", "fenfu", "workers")
# The functions that take a wording key, and which argument it is.
KEY_ARGUMENT = {"note": 0, "words": 0, "in_both_languages": 0, "notice": 1}


def patterns(node):
    """What an argument may come to. A part that is computed matches anything."""
    match node:
        case ast.Constant(value=str(text)):
            return [re.escape(text)]
        case ast.IfExp():
            return patterns(node.body) + patterns(node.orelse)
        case ast.JoinedStr():
            return ["".join(re.escape(part.value) if isinstance(part, ast.Constant) else ".+" for part in node.values)]
    return []


def keys_used(source):
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call):
            called = call.func.func if isinstance(call.func, ast.Call) else call.func  # context.words(language)(key)
            place = KEY_ARGUMENT.get(getattr(called, "id", getattr(called, "attr", "")).lstrip("_"))
            if place is not None and place < len(call.args):
                yield from (pattern for pattern in patterns(call.args[place]) if r"\." in pattern)


def test_both_languages_have_the_same_keys():
    assert set(wording("zh")) ^ set(wording("en")) == set()


@pytest.mark.parametrize("language", ["zh", "en"])
def test_no_topic_takes_anothers_key(language):
    uses = Counter(key for file in (WORDING / language).glob("*.yaml") for key in YAML(typ="safe").load(file))
    assert [key for key, count in uses.items() if count > 1] == []


@pytest.mark.parametrize("language", ["zh", "en"])
def test_every_template_compiles(language):
    assert [key for key, template in wording(language).items() if not (template and TEMPLATES.compile(template))] == []


def test_the_search_for_keys_finds_each_way_of_giving_one():
    source = 'note("a.b", x=1); self.words(f"c.{d}"); context.words(zh)("e.f" if g else "h.i"); notice(zh, "j.k")'
    assert sorted(keys_used(source)) == [r"a\.b", r"c\..+", r"e\.f", r"h\.i", r"j\.k"]


def test_every_key_in_the_source_has_wording():
    files = [file for package in PACKAGES for file in (ROOT / package).rglob("*.py")]
    used = {(pattern, file.name) for file in files for pattern in keys_used(file.read_text(encoding="utf-8"))}
    assert len(used) > 100
    assert sorted(use for use in used if not any(re.fullmatch(use[0], key) for key in wording("zh"))) == []


def test_every_key_on_the_chat_page_has_wording():
    page = "".join(file.read_text(encoding="utf-8") for file in (ROOT / "bots/web/static").iterdir())
    used = set(re.findall(r'(?:\bt\(|data-words=|data-label=)"(\w+)"', page))
    assert len(used) > 20
    assert {f"page.{key}" for key in used} - set(wording("zh")) == set()
