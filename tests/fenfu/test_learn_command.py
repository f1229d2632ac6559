import re

import pytest
from click.testing import CliRunner

from fenfu.cli import main
from fenfu.new_workspace import copy_template


@pytest.fixture
def fenfu(tmp_path, crm_file):
    copy_template(tmp_path, "crm")
    (tmp_path / "settings.env").write_text(
        f"FENFU_SOURCE_URL=sqlite:///{crm_file}\nFENFU_SIGNING_KEY='a key for tests'\n"
    )

    def run(command, *arguments, status=0):
        result = CliRunner().invoke(main, [command, "--workspace", str(tmp_path), *arguments], catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return run


def test_with_no_feedback_it_says_so(fenfu):
    assert "no feedback to learn from" in fenfu("learn")
    assert "No version has been trained" in fenfu("learn", "status")
    assert "no version 7" in fenfu("learn", "promote", "7", status=1)
    assert "nothing to roll back" in fenfu("learn", "rollback", status=1)
    assert "no suggestion abc" in fenfu("learn", "accept", "abc", status=1)


def test_from_feedback_to_an_answer_and_back(fenfu, classroom):
    classroom.teach("zhangwei", "loot by region", "revenue by region")
    assert "+ zhangwei: loot by region  |  not understood -> revenue by region" in fenfu("learn")
    fenfu(
        "learn",
        "accept",
        re.search(r"(\w+)  pending +loot = revenue  \(feedback: zhangwei\)", fenfu("learn", "status"))[1],
    )
    assert "fenfu learn promote 2" in fenfu("learn")
    assert "not the candidate" in fenfu("learn", "promote", "1", status=1)
    fenfu("learn", "promote", "2")
    assert "live, on trial until" in fenfu("learn", "status")
    assert "Read “loot” as “revenue”" in fenfu("ask", "--as", "wangjianguo", "loot last year")
    assert "back on the catalog alone" in fenfu("learn", "rollback")
    assert [move for move, _ in classroom.moves()] == ["train", "accept", "train", "promote", "roll_back"]
