"""Wordings that the model proposes for the catalog, so that the rules can read them without it."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from core.compiler.compile import Unrelated, constantly
from core.compiler.phrase import Unclear
from core.compiler.spans import find_spans
from core.errors import Refused
from core.exchange import Exchange
from core.language.normalise import fold
from core.plan.walk import has_aggregate
from core.planner import prompts
from core.planner.code import looks_like_code
from core.planner.excerpt import excerpt
from core.planner.model import Model, Withheld
from core.planner.placeholders import PLACEHOLDER, Placeholders
from core.planner.planning import PROMPT_SHARE
from core.planner.schemas import Invalid, parsed, portable_schema
from core.planner.wire import Wire


class Proposal(Wire):
    kind: Literal["synonym", "verb", "metric"]
    said: str = Field(max_length=40)
    means: str = Field(max_length=100)


class _Proposals(Wire):
    proposals: tuple[Proposal, ...] = Field(max_length=12)


def propose(exchange: Exchange, model: Model, unknown: Sequence[str]) -> list[tuple[Proposal, str | None]]:
    """Each with the reason for dropping it, if there is one. Raises `ModelFailure` or `Invalid`."""
    catalog, schema = exchange.viewer.catalog, portable_schema(_Proposals)
    example = _Proposals(proposals=(Proposal(kind="synonym", said="NEW WORD", means="CATALOG WORD"),))
    described = excerpt(exchange.viewer, (), model.endpoint.context_tokens * PROMPT_SHARE)
    words = [word for word in unknown if not looks_like_code(word)]
    messages = [
        prompts.system("propose", example=example.model_dump_json(), schema=prompts.compact(schema), catalog=described),
        prompts.user(f"Words that the bot did not understand: {prompts.compact(words)}"),
    ]
    hidden = Placeholders(catalog.changes.phone_region)
    with model.session(catalog, exchange.interpreter.aids.ledger, "", hidden) as session:
        said = session.ask("propose", messages, schema)
        try:
            reply = parsed(_Proposals, said)
        except Invalid as invalid:
            again = [*messages, *prompts.second_try(said, "repair", problem=invalid)]
            reply = parsed(_Proposals, session.ask("propose", again, schema))
        judged = []
        for proposal in dict.fromkeys(reply.proposals):
            try:
                session.vetted(f"{proposal.said} = {proposal.means}")
                judged.append((proposal, _fault(exchange, proposal)))
            except Withheld:
                judged.append((Proposal(kind=proposal.kind, said="…", means="…"), "it failed the content check"))
        return judged


def _fault(exchange: Exchange, proposal: Proposal) -> str | None:
    compiler, setting = exchange.interpreter.compiler, exchange.setting(exchange.now)
    texts = (proposal.said, proposal.means)
    if not all(map(fold, texts)) or any(PLACEHOLDER.search(text) or looks_like_code(text) for text in texts):
        return "it is not a wording"
    compiler.stored.refresh()
    said, means = (find_spans(t, compiler.vocabulary, compiler.stored, setting.calendar, setting.today) for t in texts)
    if not said.unknown(said.covers()[0][1]):
        return "the rules know it already"
    if means.unknown(means.covers()[0][1]) or not means.having("noun", "measure", "date", "field", "value", "write"):
        return "its meaning is not in the catalog's words"
    if proposal.kind != "metric":
        return None
    try:
        bound = compiler.read(proposal.means, setting, constantly(None)).bound
    except (Unclear, Unrelated, Refused):
        bound = None
    return None if bound and has_aggregate(bound.query) else "its meaning is not a figure"
