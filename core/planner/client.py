"""Chat completions from any OpenAI-compatible endpoint."""

import logging
import random
import re
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import pydantic

from core.back_off import back_off
from core.planner.endpoint import Endpoint, Mode, ModelFailure, estimated_tokens
from core.planner.transport import Reply, send
from core.retry_after import retry_after

log = logging.getLogger(__name__)

RETRIES = 2
FIRST_WAIT = 0.5
LARGER_CAP = 3
WEAKER: dict[Mode, Mode] = {"json_schema": "json_object", "json_object": "prompt"}
# A server that counts less than this share of the prompt has dropped some of it.
LEAST_SHARE_READ = 0.45
THINKING = re.compile(r"\A\s*<think>.*?(?:</think>|\Z)", re.DOTALL)
TOO_LONG = re.compile(r"exceed_context_size|context_length_exceeded|context (?:length|size|window)")

Message = dict[str, str]
Schema = dict[str, Any]


@dataclass
class Spent:
    """Over every request of one call, the failed ones too."""

    requests: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0


class _Said(pydantic.BaseModel):
    content: str | None = None
    refusal: str | None = None


class _Choice(pydantic.BaseModel):
    message: _Said
    finish_reason: str | None = None


class _Usage(pydantic.BaseModel):
    prompt_tokens: int | None = pydantic.Field(default=None, ge=0, le=10**8)
    completion_tokens: int | None = pydantic.Field(default=None, ge=0, le=10**8)


class _Completion(pydantic.BaseModel):
    choices: list[_Choice] = pydantic.Field(min_length=1)
    usage: _Usage | None = None


class Client:
    def __init__(self, endpoint: Endpoint, sleep: Callable[[float], None] = time.sleep) -> None:
        self.endpoint = endpoint
        self.mode = endpoint.mode
        self._sleep = sleep

    def complete(self, messages: Sequence[Message], schema: Schema | None, deadline: float, spent: Spent) -> str:
        """The whole text of the reply, without its thinking, or `ModelFailure`. A cut reply is never returned."""
        cap, was_cut, was_empty = self.endpoint.max_tokens, False, False
        while True:
            completion = self._request(messages, schema, cap, deadline, spent)
            choice = completion.choices[0]
            self._count(messages, completion, spent)
            if choice.message.refusal or choice.finish_reason not in ("stop", "length"):
                raise ModelFailure("refused", "The model refused, or stopped for a reason that Fenfu does not know.")
            if choice.finish_reason == "length":
                if was_cut:
                    raise ModelFailure("cut", f"The reply was cut at {cap} tokens. Raise FENFU_LLM_MAX_TOKENS.")
                cap, was_cut = cap * LARGER_CAP, True
            elif text := THINKING.sub("", choice.message.content or "").strip():
                return text.encode(errors="replace").decode().replace("\0", "")
            elif was_empty:
                raise ModelFailure("empty", "The model's reply was empty twice. Turn its thinking off.")
            else:
                was_empty = True

    def _request(
        self, messages: Sequence[Message], schema: Schema | None, cap: int, deadline: float, spent: Spent
    ) -> _Completion:
        url, retries = self.endpoint.url.rstrip("/") + "/chat/completions", 0
        while True:
            mode, reply = self.mode if schema else "prompt", None
            spent.requests += 1
            try:
                reply = send("POST", url, deadline, self.endpoint.key, json=self._body(messages, schema, mode, cap))
            except TimeoutError:
                spent.prompt_tokens += _estimate(messages)  # It may well be billed.
                raise ModelFailure("slow", f"No reply in {self.endpoint.seconds:g} s (FENFU_LLM_SECONDS).") from None
            except ConnectionError as error:
                trouble = f"The endpoint of FENFU_LLM_URL cannot be reached ({error})."
            else:
                if reply.status in (400, 422) and b"response_format" in reply.body and mode in WEAKER:
                    self.mode = WEAKER[mode]
                    log.warning("The model's endpoint refuses %s. Set FENFU_LLM_MODE=%s.", mode, self.mode)
                    continue
                _raise_if_final(reply)
                with suppress(pydantic.ValidationError):
                    if reply.status == 200:
                        return _Completion.model_validate(reply.json)
                trouble = f"The endpoint of FENFU_LLM_URL answered {reply.status}, without a chat completion."
            asked = retry_after(reply.headers) if reply else None
            wait = back_off(retries, FIRST_WAIT) * random.uniform(0.5, 1.5) if asked is None else asked
            if retries == RETRIES or time.monotonic() + wait >= deadline:
                raise ModelFailure("down", trouble)
            retries += 1
            self._sleep(wait)

    def _body(self, messages: Sequence[Message], schema: Schema | None, mode: Mode, cap: int) -> dict[str, Any]:
        endpoint = self.endpoint
        body = {"model": endpoint.model, "messages": list(messages), endpoint.max_tokens_field: cap}
        if mode == "json_schema":
            body["response_format"] = {"type": mode, mode: {"name": "plan", "strict": True, "schema": schema}}
        elif mode == "json_object":
            body["response_format"] = {"type": mode}
        return {**endpoint.extra_body, **body}

    def _count(self, messages: Sequence[Message], completion: _Completion, spent: Spent) -> None:
        usage, sent = completion.usage or _Usage(), _estimate(messages)
        spent.prompt_tokens += usage.prompt_tokens or sent
        spent.completion_tokens += usage.completion_tokens or estimated_tokens(
            completion.choices[0].message.content or ""
        )
        if usage.prompt_tokens and usage.prompt_tokens < sent * LEAST_SHARE_READ:
            raise ModelFailure(
                "too_long",
                f"The server read {usage.prompt_tokens} tokens of about {sent}. Raise its context length "
                "(OLLAMA_CONTEXT_LENGTH for Ollama), or lower FENFU_LLM_CONTEXT_TOKENS.",
            )


def _raise_if_final(reply: Reply) -> None:
    status, said = reply.status, reply.body.decode(errors="replace").lower()
    if status in (401, 403):
        raise ModelFailure("key", f"The endpoint answered {status}. Check FENFU_LLM_KEY.")
    if status == 402 or (status == 429 and "insufficient_quota" in said):
        raise ModelFailure("balance", f"The endpoint answered {status}: the account has no balance or quota left.")
    if status == 413 or (status == 400 and TOO_LONG.search(said)):
        raise ModelFailure("too_long", "The prompt is too long for the server. Lower FENFU_LLM_CONTEXT_TOKENS.")
    if status not in (200, 408, 429) and status < 500:
        suspect = "FENFU_LLM_URL, FENFU_LLM_MODEL and FENFU_LLM_EXTRA_BODY"
        if "max_completion_tokens" in said:
            suspect = "FENFU_LLM_MAX_TOKENS_FIELD"
        raise ModelFailure("rejected", f"The endpoint answered {status}. Check {suspect}.")


def _estimate(messages: Sequence[Message]) -> int:
    return sum(estimated_tokens(message["content"]) for message in messages)
