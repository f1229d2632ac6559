"""The language model, the search service and the embeddings, from the settings."""

import time

from core.errors import FenfuError
from core.planner.aids import Aids
from core.planner.endpoint import Endpoint
from fenfu.settings import Settings, revealed


def aids_of(settings: Settings) -> Aids:
    """Only what is configured is imported."""
    model = embedder = None
    if endpoint := endpoint_of(settings):
        from core.planner.model import Model

        model = Model(endpoint)
    if settings.embedding_model:
        from core.skills.embeddings import Embedder

        embedder = Embedder(settings.embedding_model)
    return Aids(model, revealed(settings.search_url), embedder)


def endpoint_of(settings: Settings) -> Endpoint | None:
    if not settings.llm_url:
        return None
    if not settings.llm_model:
        raise FenfuError("FENFU_LLM_URL is set, so FENFU_LLM_MODEL must name the model.")
    return Endpoint(
        url=settings.llm_url.get_secret_value().rstrip("/").removesuffix("/chat/completions"),
        model=settings.llm_model,
        key=revealed(settings.llm_key),
        mode=settings.llm_mode,
        extra_body=settings.llm_extra_body,
        max_tokens=settings.llm_max_tokens,
        max_tokens_field=settings.llm_max_tokens_field,
        context_tokens=settings.llm_context_tokens,
        seconds=settings.llm_seconds,
        concurrency=settings.llm_concurrency,
        daily_tokens=settings.llm_daily_tokens,
        input_price=settings.llm_input_price,
        output_price=settings.llm_output_price,
        send_rows=settings.llm_send_rows,
        moderation_url=revealed(settings.llm_moderation_url),
        moderation_key=revealed(settings.llm_moderation_key),
    )


def probe_model(settings: Settings) -> str | None:
    """One small request for JSON. None without a model; `FenfuError` names what is wrong."""
    if not (endpoint := endpoint_of(settings)):
        return None
    from core.frozen import Frozen
    from core.planner.client import Client, Spent
    from core.planner.schemas import Invalid, parsed, portable_schema

    class Probe(Frozen):
        ok: bool

    client, started = Client(endpoint), time.monotonic()
    asking = [{"role": "user", "content": 'Reply with this JSON and nothing else: {"ok": true}'}]
    try:
        parsed(Probe, client.complete(asking, portable_schema(Probe), started + endpoint.seconds, Spent()))
    except Invalid:
        raise FenfuError(f"{endpoint.model} answers, but not with the JSON that was asked for.") from None
    return f"{endpoint.model} answered in {time.monotonic() - started:.1f} s, in {client.mode} mode."
