"""The quick ways to find words and periods, against trying everything."""

import random
from contextlib import closing
from itertools import combinations

import pytest

from core.compiler.compile import Compiler
from core.compiler.lattice import Lattice
from core.compiler.spans import words
from core.language.clock import find_clock_times
from core.language.durations import find_durations
from core.language.numbers import find_numbers
from core.language.periods import find_periods
from core.language.sieve import Sieve
from core.sandbox.source import Source
from tests.core.compiler.company import WEDNESDAY

AFFIXED = ("most ", "more ", "un", "non-", "最", "更", "还", "", "", "", "", "")
ENDINGS = ("s", "ed", "er", "est", "ing", "#1", "", "", "", "")
OF_TIME = "the last,next,since,before,from,to,3,two,15,days,months,ago,may,q2,friday,2025,/,-,at,9:30,pm,half a,million"
OF_TIME += ",最近,去年,上个,三,十五,个,月,天,号,周,以来,之前,内,到,春节,下午,点,半,万,折,%"


@pytest.fixture
def compiler(crm_catalog, crm_url):
    with closing(Source(crm_url)) as source:
        found = Compiler(crm_catalog, source)
        found.stored.refresh()
        yield found


def readings(lattice):
    return {span: [(cost, p.kind, p.marks, p.senses) for cost, p in each] for span, each in lattice.options.items()}


def test_no_word_is_sifted_out(compiler):
    chance = random.Random(0)
    adjectives = [text for text, senses in compiler.vocabulary.exact.items() if any(sense.sign for sense in senses)]
    values = [sorted(listing.rows.values()) for listing in compiler.stored.index.listings if listing.rows]
    for _ in range(300):
        value = chance.choice(chance.choice(values))
        parts = [chance.choice([*compiler.vocabulary.exact]), chance.choice(adjectives), value]
        parts = [chance.choice(AFFIXED) + part + chance.choice(ENDINGS) for part in parts]
        text = chance.choice(" -,").join(chance.sample([*parts, f"{value[:2]} {value[2:]}"], 4))
        sifted, whole = (Lattice(text, compiler.vocabulary, compiler.stored) for _ in range(2))
        words.add_words(sifted)
        for start, end in combinations(whole.edges, 2):
            if (stretch := whole.text[start:end]) == stretch.strip():
                words._add_word(whole, start, stretch, compiler.stored.find(stretch))
        assert readings(sifted) == readings(whole), text


def test_a_run_of_letters_too_long_for_a_word_is_passed_over(compiler):
    lattice = Lattice("orders " + "x" * (words.LONGEST_WORD + 1), compiler.vocabulary, compiler.stored)
    words.add_words(lattice)
    assert list(lattice.options) == [(0, 6)]


def test_no_period_or_number_is_sifted_out(crm_catalog, monkeypatch):
    def found_in(text):
        periods = find_periods(text, crm_catalog.calendar, WEDNESDAY.date())
        return periods, find_numbers(text), find_durations(text), find_clock_times(text)

    chance = random.Random(0)
    texts = [chance.choice(["", " "]).join(chance.choices(OF_TIME.split(","), k=5)) for _ in range(1000)]
    sifted = list(map(found_in, texts))
    assert all(map(any, zip(*sifted, strict=True)))
    monkeypatch.setattr(Sieve, "passed", lambda sieve, text: range(sieve._count))
    assert sifted == list(map(found_in, texts))
