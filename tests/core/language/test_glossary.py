from core.language.glossary import starter_adjectives, starter_glossary, starter_time_adjectives, starter_verbs
from core.language.normalise import fold


def synonyms(word):
    return {other for group in starter_glossary() if word in group for other in group}


def test_groups_join_languages_and_abbreviations():
    assert {"薪水", "salary"} <= synonyms("工资")
    assert {"数量", "quantity"} <= synonyms("qty")
    assert "编号" in synonyms("no")
    assert "奖金" not in synonyms("工资")


def test_every_group_is_folded_and_listed_once():
    groups = starter_glossary()
    assert len({frozenset(group) for group in groups}) == len(groups)
    assert [group for group in groups if len(group) < 2 or any(word != fold(word) for word in group)] == []


def test_verbs_lead_with_the_likeliest_noun():
    assert starter_verbs()["入职"][0] == "入职日期"
    assert "salary" in starter_verbs()["earn"]


def test_age_and_date_of_birth_run_opposite_ways():
    (by_age, age_nouns), (by_date, date_nouns) = starter_adjectives()["old"], starter_time_adjectives()["old"]
    assert (by_age, by_date) == (1, -1)
    assert "age" in age_nouns
    assert "birth date" in date_nouns
    assert starter_adjectives()["便宜"][0] == -1
