"""From an outcome to its card.

A button's target starts with the id of the stored outcome: "page" adds ":PAGE" (from 0), "export" ":xlsx",
"say" ":INDEX" of the option, and "calendar" ":SETTING:VALUE".
"""

from collections.abc import Iterator, Mapping

from cards import imports
from cards.answers import answer_card
from cards.card import Block, Button, Card, Facts, Text
from cards.columns import capital
from cards.reading import Phrasing, describe
from cards.words import Words
from cards.writing import writing_card
from core.errors import Note
from core.language.calendar import Calendar
from core.outcomes import (
    Answer,
    CallPreview,
    Explanation,
    Goal,
    Outcome,
    Preview,
    Question,
    Refusal,
    Remark,
    Scheduling,
    ToolResult,
    Writing,
)
from core.plan import query as q
from core.plan.steps import Change, Deliver, Read, Step
from core.plan.walk import has_aggregate


def present(
    outcome: Outcome,
    words: Words,
    target: str,
    page: int = 0,
    calendar: Calendar | None = None,
    names: Mapping[str, str] | None = None,
) -> Card:
    """`calendar` is the asker's, where it differs from the organisation's; `names` gives the recipients' by login."""
    match outcome:
        case Answer():
            return answer_card(outcome, words, target, page, calendar or words.catalog.calendar, names or {})
        case Preview():
            from cards.changes import preview_card

            return preview_card(outcome, words)
        case Scheduling():
            from cards.schedules import scheduling_card

            return scheduling_card(outcome, words, calendar)
        case CallPreview() | ToolResult():
            from cards import calls

            return calls.preview_card(outcome, words) if outcome.kind == "call" else calls.result_card(outcome, words)
        case Writing():
            return writing_card(outcome, words)
        case Goal():
            from cards.goals import plan_card

            return plan_card(outcome.plan, {}, words)
        case Explanation():
            return _explanation(outcome, words)
        case Question():
            return _reply(outcome, outcome.asks, words, target)
        case Refusal():
            return _reply(outcome, outcome.reason, words, target)
        case Remark():
            return _reply(outcome, outcome.says, words, target)


def _reply(outcome: Question | Refusal | Remark, said: Note, words: Words, target: str) -> Card:
    blocks: list[Block] = [Text(text=words.say(said))]
    if isinstance(outcome, Refusal) and outcome.imported:
        blocks += [*imports.summary(outcome.imported, words), *imports.left_out(outcome.imported, words)]
    if isinstance(outcome, Refusal) and outcome.options:
        blocks.append(Text(text=words("reply.instead"), style="muted"))
    return Card(
        title=words(f"reply.{outcome.kind}"),
        language=words.language,
        tone="waiting" if isinstance(outcome, Question) else "refused" if isinstance(outcome, Refusal) else "plain",
        blocks=tuple(blocks),
        buttons=tuple(Button(label=text, verb="say", target=f"{target}:{n}") for n, text in enumerate(outcome.options)),
    )


def _explanation(explanation: Explanation, words: Words) -> Card:
    plan = explanation.plan
    items = [("goal", plan.goal), *(item for step in plan.steps for item in _step(step, words))]
    blocks: list[Block] = [Facts(items=tuple((words(f"why.{label}"), capital(text)) for label, text in items if text))]
    if explanation.sql:
        blocks.append(Text(text=explanation.sql, style="code"))
    footer = words(f"why.by_{plan.author}", version=plan.catalog_version)
    return Card(title=words("why.title"), language=words.language, blocks=tuple(blocks), footer=footer)


def _step(step: Step, words: Words) -> Iterator[tuple[str, str]]:
    if step.only_if:
        yield "only_if", words("why.found_rows")
    match step:
        case Read():
            for query in (step.query, *step.query.beside):
                yield from _query(query, words)
        case Change():
            yield step.op, words.entity(step.entity)
            yield "where", words("reading.joined", parts=[describe(words, step.entity, c) for c in step.where])
        case Deliver():
            yield "deliver", words.listed(step.to)


def _query(query: q.Query, words: Words) -> Iterator[tuple[str, str]]:
    phrasing = Phrasing(words, query.entity)
    values = [column.value for column in query.columns if not column.hidden]
    measures = [phrasing.of(value) for value in values if has_aggregate(value)]
    others = words.listed([phrasing.of(value) for value in values if not has_aggregate(value)])
    yield "read", words.entity(query.entity)
    yield "where", words("reading.joined", parts=[phrasing.of(condition) for condition in query.where])
    yield "group" if measures else "show", others
    yield "compute", words("reading.joined", parts=measures)
    yield "having", words("reading.joined", parts=[phrasing.of(condition) for condition in query.having])
    yield "order", phrasing.ranking(query)
