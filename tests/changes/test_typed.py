import pytest

from tests.changes.stage import UPGRADE, direct, update, where

RENAME = update("clients", where("id", 2), name="Bolts")


@pytest.mark.parametrize(
    ("login", "text", "state"),
    [
        ("mia", "同意 {id}", "running"),
        ("mia", "同意{id}。", "running"),
        ("mia", "{id} 批准了", "running"),
        ("mia", "同意　单号：{wide}！", "running"),
        ("mia", "Please approve request #{lower}, thanks", "running"),
        ("mia", "不同意 {id}", "rejected"),
        ("mia", "{id} 不通过", "rejected"),
        ("mia", "拒絕{id}", "rejected"),
        ("rex", "撤回 {id}", "withdrawn"),
        ("rex", "withdraw", "withdrawn"),
        ("rex", "undo that", "withdrawn"),
    ],
)
def test_a_decision_can_be_typed(stage, login, text, state):
    request = stage.ask("rex", UPGRADE)
    wide = "".join(chr(ord(character) + 0xFEE0) for character in request)
    assert stage.type(login, text.format(id=request, lower=request.lower(), wide=wide)) is True
    assert stage.state(request) == state


@pytest.mark.parametrize(("text", "reason"), [("拒绝 {}，回款太慢", "回款太慢"), ("reject {}: Too Soon.", "Too Soon.")])
def test_a_typed_rejection_keeps_its_reason(stage, text, reason):
    request = stage.ask("rex", UPGRADE)
    stage.type("mia", text.format(request))
    assert stage.office.get(request).decisions[-1].reason == reason


@pytest.mark.parametrize(
    ("login", "text", "said"),
    [
        ("mia", "同意 {} 但是改成银", "I did not follow “但是改成银”"),
        ("mia", "approve {}?", "I did not follow"),
        ("rita", "approve {}", "You cannot decide this one."),
        ("mia", "approve {}9", "There is no such request."),
        ("mia", "confirm", "You have no request in this chat"),
    ],
)
def test_a_command_that_cannot_be_followed_decides_nothing(stage, login, text, said):
    request = stage.ask("rex", UPGRADE)
    assert said in stage.type(login, text.format(request))
    assert stage.state(request) == "awaiting_approval"


@pytest.mark.parametrize(
    "text",
    [
        "approve Z9000",
        "取消 SO06903",
        "show clients",
        "cancel my pending purchases",
        "取消标红",
        "approve A1234-7",
        "cancel it",
    ],
)
def test_sentences_about_the_business_are_left_to_the_interpreter(stage, text):
    assert stage.type("mia", text) is False


@pytest.mark.parametrize("text", ["{} 通过了吗", "{} approved?", "{}拒绝了没", "status of {}"])
def test_asking_how_a_request_stands_decides_nothing(stage, text):
    request = stage.ask("rex", UPGRADE)
    assert stage.type("mia", text.format(request)) is True
    assert [shown.card.status for shown in stage.in_chat()] == ["Waiting for Mia to approve"] * 2


def test_approving_without_an_id_only_lists_what_is_waiting(stage):
    request = stage.ask("rex", UPGRADE)
    stage.type("mia", "同意")
    assert (stage.state(request), request in stage.in_chat()[-1].text) == ("awaiting_approval", True)


def test_confirm_without_an_id_needs_exactly_one_preview_in_that_chat(stage):
    first, elsewhere = stage.ask("rex", RENAME), stage.ask("rex", RENAME, direct("rex"))
    second = stage.ask("rex", RENAME)
    stage.type("rex", "确认")
    assert [button.target for button in stage.in_chat()[-1].card.buttons] == [first, second]
    stage.type("rex", f"cancel {first}")
    stage.type("rex", "确认")
    assert list(map(stage.state, (first, elsewhere, second))) == ["cancelled", "previewed", "running"]


def test_undo_without_an_id_previews_the_reverse_of_the_last_change(stage):
    stage.run("rex", update("clients", where("id", 1), name="Apex"))
    stage.run("rex", RENAME)
    stage.type("rex", "撤销刚才的修改")
    assert stage.in_chat()[-1].card.blocks[0].rows == (("Name", "Bolts", "Bolt"),)


@pytest.mark.parametrize(
    "text", ["What is waiting for me?", "what's waiting for me", "我的待办", "有什么等我审批的？", "待我审批"]
)
def test_what_is_waiting_lists_ones_own_and_those_to_decide(stage, text):
    theirs, own = stage.ask("rex", UPGRADE), stage.ask("mia", UPGRADE)
    stage.ask("rex", RENAME)
    assert stage.type("mia", text) is True
    card = stage.in_chat()[-1].card
    assert [[row[0] for row in block.rows] for block in card.blocks if block.kind == "grid"] == [[theirs], [own]]


def test_with_nothing_waiting_it_says_so(stage):
    stage.type("mia", "my approvals")
    assert stage.in_chat()[0].card.title == "Nothing is waiting for you."
