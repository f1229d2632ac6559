import pytest

from core.goals.clauses import clauses_of


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("先查甲，再查乙，最后发给丙", ["查甲", "查乙", "发给丙"]),
        ("查甲然后删掉乙", ["查甲", "删掉乙"]),
        ("查甲，按乙分，挑出丙", ["查甲，按乙分", "挑出丙"]),
        ("查甲，最后一次的", ["查甲，最后一次的"]),
        ("如果甲就通知乙，否则就告诉丙", ["if 甲", "通知乙", "else 否则", "告诉丙"]),
        ("查甲，有的话通知乙", ["查甲", "if 有", "通知乙"]),
        ("如果甲超过1,000，而且乙，通知丙", ["if 甲超过1,000，而且乙", "通知丙"]),
        ("查“然后，如果”的甲", ["查“然后，如果”的甲"]),
        ("List A and B, then cancel them", ["List A and B", "cancel them"]),
        ("list A and send it to B", ["list A", "send it to B"]),
        ("notify B if A is low", ["if A is low", "notify B"]),
        ("if A is low then email B, otherwise tell C", ["if A is low", "email B", "else otherwise", "tell C"]),
        ("list A and if any is late let B know", ["list A", "if any is late", "let B know"]),
        ("orders in Athens, by month", ["orders in Athens, by month"]),
    ],
)
def test_a_sentence_is_cut_at_its_connectives(text, expected):
    clauses = clauses_of(text, ("cancel",))
    assert [f"{clause.role} {clause.text}".removeprefix("do ") for clause in clauses] == expected
