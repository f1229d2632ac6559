"""The demo company with a scripted language model."""

import copy

import pytest

from tests.fakes import llm as fake_llm


@pytest.fixture
def llm():
    with fake_llm.running() as fake:
        yield fake
    assert (fake.faults, list(fake.script)) == ([], [])


@pytest.fixture
def assisted(demo_company, llm):
    """A function from endpoint options to the company. It shares the compiler, which is slow to build."""
    from core.planner.aids import Aids

    def company(catalog=None, has_model=True, searches=True, embedder=None, **options):
        made = type(demo_company)(catalog, demo_company.source) if catalog else copy.copy(demo_company)
        made.interpreter = copy.copy(made.interpreter)
        model = model_at(llm, **options) if has_model else None
        made.interpreter.aids = Aids(model, f"{llm.url}/search" if searches else None, embedder)
        return made

    return company


def model_at(llm, **options):
    from core.planner.endpoint import Endpoint
    from core.planner.model import Model

    return Model(Endpoint(**{"url": llm.url, "model": "scripted", "key": fake_llm.KEY, **options}))


def card_text(company, outcome, language="en"):
    from cards.plain import plain_text
    from cards.present import present
    from cards.words import Words

    return plain_text(present(outcome, Words(company.catalog, language), ""))


def cond(field, op, *values, said=""):
    return {"field": field, "op": op, "values": list(values), "said": said}


def read(entity, *where, **more):
    return {"action": "read", "entity": entity, "where": list(where), **more}


def plan(*steps, follows=False):
    return {"follows": follows, "steps": list(steps), "question": None}


COUNT = [{"function": "count", "of": None}]
SALES = [{"function": "metric", "of": "sales"}]
