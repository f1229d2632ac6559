import re

import pytest

from core.catalog.entities import Entity, Field, Link, Metric, Term
from core.catalog.files import parse_catalog
from core.catalog.model import Catalog, Rule
from core.catalog.saved_questions import SavedQuestion, load_questions
from core.language.calendar import Calendar
from tests.services import ROOT

MANUAL = (ROOT / "docs/catalog.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("section", [Catalog, Calendar, Entity, Field, Link, Term, Metric, Rule, SavedQuestion])
def test_every_key_is_documented(section):
    keys = [field.alias or name for name, field in section.model_fields.items()]
    assert [key for key in keys if f"`{key}`" not in MANUAL] == []


def test_the_examples_load(tmp_path):
    *catalog, questions = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
    assert len(parse_catalog({str(number): text for number, text in enumerate(catalog)}).metrics) == 2
    (tmp_path / "questions.yaml").write_text(questions, encoding="utf-8")
    assert [question.expect for _, question in load_questions(tmp_path / "questions.yaml")][1:] == ["answer", "denied"]
