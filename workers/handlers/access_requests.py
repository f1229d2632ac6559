"""Request access: the button on a refusal, the request that it makes, and the grants that an instruction runs under."""

import secrets
from datetime import timedelta

import sqlalchemy as sa

from bots.channel import Reaction
from cards.access import granter_card, with_offer
from cards.card import Card
from cards.notices import remark_card
from core.catalog.entities import Names
from core.errors import Refused, note
from core.messages import Click
from core.outcomes import Question, Refusal
from core.policy import grants
from core.policy.grants import AccessRequest
from core.policy.person import Person
from core.policy.viewer import Viewer, viewer_for
from core.store import access_requests, jobs
from workers.auditing import record_access
from workers.context import Context
from workers.conversation import as_memory
from workers.handlers.answer_buttons import for_the_asker
from workers.registry import AMENDMENTS, WIDENINGS, Asked, click_verb, daily_job, job_kind
from workers.replies import Reply, find_reply

MOST_NEEDS = 8
KEPT_FOR = timedelta(days=30)


def offer(context: Context, reply: Reply, card: Card) -> Card:
    asker, outcome = context.directory.person(reply.login), reply.outcome
    if not (asker and isinstance(outcome, Refusal) and outcome.missing):
        return card
    names = [person.name for person in grants.granters(context.directory, asker, outcome.missing)]
    is_approval = not grants.lacking(viewer_for(context.catalog, asker), outcome.missing)
    return with_offer(card, context.words(reply.language), reply.id, names, is_approval) if names else card


def with_grants(context: Context, asked: Asked, viewer: Viewer) -> Viewer:
    """A grant lasts only as long as whoever gave it could give it again."""
    person, trace_id = asked.person, asked.job.trace_id
    with context.database.reading() as connection:
        own = access_requests.current(connection, person.login, context.now())
    # Only a decision, or an option of the question that came of it, puts this in a job. No message can claim it.
    granted_for = asked.job.payload.get("access")
    viewer = grants.unaided(viewer)
    for grant in own:
        applies = grant.state == "timed" or (grant.state == "once" and grant.id == granted_for)
        if applies and grants.may_grant(context.directory, person, grant.needs, grant.decided_by):
            viewer = grants.widened(viewer, grant.needs)
            with context.database.statement() as connection:
                record_access(context, connection, trace_id, grant, "use", person.login)
    return viewer


AMENDMENTS.append(offer)
WIDENINGS.append(with_grants)


@click_verb("ask_access")
@for_the_asker
def press(context: Context, click: Click, person: Person, reply: Reply) -> Reaction:
    if not (isinstance(reply.outcome, Refusal) and reply.outcome.missing):
        raise Refused(note("desk.expired"))
    payload = {"reply": reply.id, "missing": reply.outcome.missing, "click": click.model_dump(mode="json")}
    with context.database.statement() as connection:
        key, lane = f"access:{reply.id}", f"access:{person.login}"
        is_first = jobs.enqueue(connection, "access_request", payload, key=key, lane=lane, trace_id=reply.trace_id)
    if not is_first:
        raise Refused(note("access.already_asked"))
    return Reaction()


@job_kind("access_request")
def ask(context: Context, job: jobs.Job) -> None:
    try:
        reply = find_reply(context, job.payload["reply"])
    except Refused:  # It expired between the click and now.
        return
    if (asker := context.directory.person(reply.login)) is None:
        return
    room, words = Click.model_validate(job.payload["click"]).room, context.words(reply.language)
    needs, follows = _all_needs(context, reply, asker, tuple(job.payload["missing"]))
    granters = grants.granters(context.directory, asker, needs)
    with jobs.finishing(context.database, job) as connection:
        post = context.post(connection, job.trace_id)
        earlier = access_requests.current(connection, asker.login, context.now())
        if any(
            r.state == "asked" and (r.needs, r.instruction.text) == (needs, reply.instruction.text) for r in earlier
        ):
            said = remark_card(words, words("access.already_asked"))
        elif not granters:
            said = remark_card(words, words("access.nobody")).model_copy(update={"tone": "refused"})
        else:
            request = _draft(context, connection, reply, needs).model_copy(update={"follows": follows})
            access_requests.add(connection, request)
            record_access(context, connection, job.trace_id, request, "ask", asker.login)
            for person in granters:
                post.to_person(granter_card(request, words, None), person, via=room.platform, subject=request.id)
            title = words("access.sent", names=[person.name for person in granters])
            said = remark_card(words, title, words("access.sent.then"))
        if room.private:
            post.to_room(said, room)
        else:
            post.aside(said, room, asker)


@daily_job("access_prune")
def prune(context: Context, job: jobs.Job) -> None:
    with jobs.finishing(context.database, job) as connection:
        access_requests.prune(connection, context.now() - KEPT_FOR)


def _all_needs(context: Context, reply: Reply, asker: Person, needs: Names) -> tuple[Names, Names]:
    """A refusal names the first thing that is missing. Reading the sentence as if that were granted finds the rest.

    Empty if no grant would help, as with a change. With it come the earlier sentences that this one follows up.
    """
    viewer = grants.unaided(viewer_for(context.catalog, asker))
    now = reply.calendar.local(reply.instruction.sent_at)
    while len(needs) < MOST_NEEDS:
        memory, trial = as_memory(reply.memory_before), grants.widened(viewer, needs)
        turn = context.interpreter.respond(
            reply.instruction.text, asker, now, memory, reply.calendar, trial, rules_only=True
        )
        outcome, topic = turn.outcome, turn.memory.topic
        if isinstance(outcome, Question) and outcome.options:  # More may be missing behind it.
            answered = context.interpreter.respond(
                outcome.options[0], asker, now, turn.memory, reply.calendar, trial, rules_only=True
            )
            outcome = (
                answered.outcome if isinstance(answered.outcome, Refusal) and answered.outcome.missing else outcome
            )
        if not isinstance(outcome, Refusal):
            return needs, tuple(said.text for said in topic if said.text != reply.instruction.text.strip())
        if not (more := tuple(need for need in outcome.missing if need not in needs)):
            break
        needs += more
    return (), ()


def _draft(context: Context, connection: sa.Connection, reply: Reply, needs: tuple[str, ...]) -> AccessRequest:
    ids = (f"ACC{secrets.randbelow(10**digits):0{digits}}" for digits in (4, 4, 5, 6, 9))
    return AccessRequest(
        id=next(candidate for candidate in ids if access_requests.find(connection, candidate) is None),
        until=context.now() + timedelta(hours=context.catalog.access.expire_hours),
        trace_id=reply.trace_id,
        login=reply.login,
        name=reply.name,
        needs=needs,
        language=reply.language,
        instruction=reply.instruction,
        memory=reply.memory_before,
    )
