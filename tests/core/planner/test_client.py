import json
import time

import pytest

from core.planner import wire
from core.planner.client import Client, Spent
from core.planner.endpoint import Endpoint, ModelFailure
from core.planner.schemas import Invalid, parsed, portable_schema
from tests.fakes.llm import CONTEXT_EXCEEDED, KEY, NO_QUOTA, NO_SCHEMA_MODE, Fails, Hangs, HangsUp, Says, Trickles

ASKING = [{"role": "user", "content": "Reply in JSON. " * 100}]
GOOD = '{"question": "Which?"}'


class Caller:
    def __init__(self, llm, **options):
        self.waits, self.spent = [], Spent()
        self.client = Client(Endpoint(**{"url": llm.url, "model": "m", "key": KEY, **options}), self.waits.append)

    def __call__(self, seconds=60):
        return self.client.complete(ASKING, portable_schema(wire.Reply), time.monotonic() + seconds, self.spent)


def test_a_request_holds_only_what_every_endpoint_takes(llm):
    llm.will(GOOD)
    Caller(llm, extra_body={"enable_thinking": False, "model": "other"}, max_tokens_field="max_completion_tokens")()
    schema = {"name": "plan", "strict": True, "schema": portable_schema(wire.Reply)}
    assert llm.requests == [
        {
            "model": "m",
            "messages": ASKING,
            "max_completion_tokens": 1500,
            "enable_thinking": False,
            "response_format": {"type": "json_schema", "json_schema": schema},
        }
    ]


def test_the_fake_refuses_a_schema_as_pydantic_writes_it(llm):
    with pytest.raises(ModelFailure):
        Caller(llm).client.complete(ASKING, wire.Reply.model_json_schema(), time.monotonic() + 60, Spent())
    assert llm.faults.pop()


def test_a_refused_mode_is_stepped_down_from_and_remembered(llm):
    llm.will(NO_SCHEMA_MODE, GOOD, Fails(422, "unknown field response_format"), GOOD, GOOD)
    call = Caller(llm)
    assert [call(), call(), call()] == [GOOD] * 3
    modes = [request.get("response_format", {}).get("type") for request in llm.requests]
    assert modes == ["json_schema", "json_object", "json_object", None, None]


@pytest.mark.parametrize(
    "script",
    [
        [f"<think>{{not this}}</think>\n{GOOD}"],
        [f"```json\n{GOOD}\n```"],
        [f"<think>hm</think>Here you are:\n```\n{GOOD}\n```"],
        [None, GOOD],
        ["  \n", GOOD],
        [Says("", message={"reasoning_content": '{"question": "From the thinking"}'}), GOOD],
        [Says('{"question": "Wh', "length"), GOOD],
        [Says(None, "length"), GOOD],
        [Fails(429), Fails(503), GOOD],
        [HangsUp(), GOOD],
        [Fails(200, "a proxy's page"), GOOD],
        [Says(GOOD, has_usage=False)],
    ],
)
def test_what_can_be_recovered_from(llm, script):
    llm.will(*script)
    call = Caller(llm)
    assert parsed(wire.Reply, call()).question == "Which?"
    assert call.spent.requests == len(script)
    assert call.spent.prompt_tokens > 300


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ([Says(GOOD, "length"), Says(GOOD, "length")], "cut"),
        ([None, Says("", message={"reasoning": GOOD})], "empty"),
        ([f"<think>{GOOD}"] * 2, "empty"),
        ([Says(GOOD, message={"refusal": "No."})], "refused"),
        ([Says(GOOD, "content_filter")], "refused"),
        ([Says(GOOD, "insufficient_system_resource")], "refused"),
        ([CONTEXT_EXCEEDED], "too_long"),
        ([Says(GOOD, prompt_tokens=90)], "too_long"),
        ([Fails(500), Fails(502), Fails(429)], "down"),
        ([Fails(429, headers={"Retry-After": "3600"})], "down"),
        ([Fails(402)], "balance"),
        ([NO_QUOTA], "balance"),
        ([Fails(404, "no such model")], "rejected"),
        ([Fails(307, headers={"Location": "/elsewhere"})], "rejected"),
    ],
)
def test_what_is_given_up_on(llm, script, cause):
    llm.will(*script)
    with pytest.raises(ModelFailure) as failure:
        Caller(llm)()
    assert (failure.value.cause, len(llm.requests)) == (cause, len(script))


def test_a_wrong_key_is_not_tried_again_or_quoted(llm):
    with pytest.raises(ModelFailure, match="FENFU_LLM_KEY") as failure:
        Caller(llm, key="sk-wrong")()
    assert len(llm.requests) == 1
    assert "sk-wrong" not in str(failure.value)


def test_a_cut_reply_is_asked_for_afresh_with_a_larger_cap(llm):
    llm.will(Says('{"steps": [', "length"), GOOD)
    Caller(llm)()
    assert [(request["max_tokens"], request["messages"]) for request in llm.requests] == [
        (1500, ASKING),
        (4500, ASKING),
    ]


@pytest.mark.parametrize(
    ("headers", "least", "most"),
    [
        ({"retry-after-ms": "250", "Retry-After": "9"}, 0.25, 0.25),
        ({"Retry-After": "9"}, 9, 9),
        ({"Retry-After": "Wed, 21 Oct 2015 07:28:00 GMT"}, 0, 0),
        ({"Retry-After": "soon"}, 0.25, 0.75),
        ({}, 0.25, 0.75),
    ],
)
def test_the_wait_is_the_one_asked_for(llm, headers, least, most):
    llm.will(Fails(429, headers=headers), GOOD)
    call = Caller(llm)
    call()
    [wait] = call.waits
    assert least <= wait <= most


@pytest.mark.parametrize("stalling", [Hangs(), Trickles()])
def test_the_deadline_ends_a_reply_that_never_does(llm, stalling):
    llm.will(stalling)
    with pytest.raises(ModelFailure) as failure:
        Caller(llm)(seconds=1)
    assert failure.value.cause == "slow"


@pytest.mark.parametrize(
    "reply", ["SELECT 1", "[]", json.dumps({"sql": "x"}), json.dumps({"steps": [{"action": "run"}]})]
)
def test_a_200_proves_no_schema(reply):
    with pytest.raises(Invalid):
        parsed(wire.Reply, reply)
