"""Granting, refusing and revoking access, by button or in words."""

import re
from datetime import timedelta

from bots.channel import Reaction
from cards.access import asker_card, granter_card, status_of
from cards.card import Card
from cards.notices import remark_card
from core.approvals.typed import GAP, VERBS, rest_of
from core.errors import Refused, note
from core.messages import Click
from core.policy.grants import AccessRequest, State, may_grant
from core.policy.person import Person
from core.store import access_requests
from workers.auditing import record_access
from workers.context import Context
from workers.desk import put
from workers.registry import Asked, click_verb, patterns_of, typed_command

BUTTONS: dict[str, State] = {
    "grant_once": "once",
    "grant_timed": "timed",
    "refuse_access": "refused",
    "revoke_access": "revoked",
}
TYPED: dict[str, State] = {
    **{word: "once" for word, verb in VERBS.items() if verb == "approve"},
    **{word: "refused" for word, verb in VERBS.items() if verb == "reject"},
    **dict.fromkeys(patterns_of("grant"), "once"),
    **dict.fromkeys(patterns_of("revoke"), "revoked"),
}
_VERB, _TIMED = "|".join(map(re.escape, TYPED)), "|".join(patterns_of("timed"))
ONE_QUERY_WAITS = timedelta(hours=1)  # For a worker to run it.


@click_verb(*BUTTONS)
def press(context: Context, click: Click, person: Person) -> Reaction:
    request = _for_decider(context, click.target, person)
    decided = _decide(context, request, BUTTONS[click.verb], person)
    request = decided or _for_decider(context, click.target, person)
    card = _card(context, request)
    return Reaction(card, changed=decided is not None, notice=None if decided else card.status)


@typed_command(rf"(?P<verb>{_VERB}){GAP}(?P<id>acc\d{{4,9}})(?P<timed>{GAP}(?:{_TIMED}))?(?P<rest>.*)")
def in_words(context: Context, asked: Asked, match: re.Match[str]) -> bool:
    request_id, state = match["id"].upper(), TYPED[match["verb"].lower()]
    request = _for_decider(context, request_id, asked.person)
    if state == "once" and (rest := rest_of(match)):  # It may be a condition, which must not be dropped.
        raise Refused(note("access.more_words", rest=rest[:40]))
    _decide(context, request, "timed" if state == "once" and match["timed"] else state, asked.person)
    request, words = _for_decider(context, request_id, asked.person), context.words(asked.language)
    status = (
        words("access.over") if _is_over(context, request) else status_of(request, words, _decider(context, request))
    )
    with context.database.transaction() as connection:
        asked.answer(context, connection, remark_card(words, request.id, status))
    return True


def _for_decider(context: Context, request_id: str, person: Person) -> AccessRequest:
    with context.database.reading() as connection:
        request = access_requests.find(connection, request_id)
    if request is None:
        raise Refused(note("access.unknown"))
    if (asker := context.directory.person(request.login)) is None:
        raise Refused(note("access.asker_left", name=request.name))
    if not may_grant(context.directory, asker, request.needs, person.login):
        raise Refused(note("access.not_yours"))
    return request


def _decide(context: Context, request: AccessRequest, state: State, person: Person) -> AccessRequest | None:
    """None if it is too late for that, or someone else was quicker."""
    asker = context.directory.person(request.login)
    if not asker or _is_over(context, request) or request.state != ("timed" if state == "revoked" else "asked"):
        return None
    lasts = timedelta(hours=context.catalog.access.grant_hours) if state == "timed" else ONE_QUERY_WAITS
    after = request.model_copy(update={"state": state, "decided_by": person.login, "until": context.now() + lasts})
    card = _card(context, after)
    with context.database.transaction() as connection:
        if not access_requests.replace(connection, request, after):
            return None
        record_access(context, connection, request.trace_id, after, "decide", person.login)
        post = context.post(connection, request.trace_id)
        post.replace(request.id, card)
        news = asker_card(after, context.words(request.language), person.name)
        post.to_person(news, asker, via=request.instruction.room.platform)
        if state in ("once", "timed"):
            again = request.instruction.model_copy(update={"key": f"access:{request.trace_id}:{request.id}"})
            put(connection, again, trace_id=request.trace_id, memory=request.memory, access=request.id)
    return after


def _card(context: Context, request: AccessRequest) -> Card:
    words = context.words(request.language)
    return granter_card(request, words, _decider(context, request), _is_over(context, request))


def _is_over(context: Context, request: AccessRequest) -> bool:
    return request.state in ("asked", "timed") and request.until <= context.now()


def _decider(context: Context, request: AccessRequest) -> str | None:
    person = context.directory.person(request.decided_by) if request.decided_by else None
    return person.name if person else request.decided_by
