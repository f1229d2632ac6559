"""The reading of an answer: all that decided its rows, built from the plan that ran."""

from collections.abc import Iterator, Sequence

from cards.card import Button, Facts
from cards.columns import Shown, capital
from cards.reading import Phrasing, days
from cards.words import Words
from core.errors import Note
from core.language.calendar import Calendar, Setting
from core.outcomes import Answer, TimeReading
from core.plan import query as q
from core.plan.walk import parts

# The other values that a button offers. The fiscal year is the organisation's to set.
CHOICES: dict[Setting, tuple[str | int, ...]] = {
    "week_start": ("monday", "sunday"),
    "recent_days": (7, 30),
    "next_week": ("calendar", "rolling"),
}


def reading_of(answer: Answer, words: Words, columns: Sequence[Shown], calendar: Calendar) -> Facts | None:
    query = answer.read.query
    measures = tuple((c.heading.column.value, c.name) for c in columns if c.heading.column.name)
    brief = Phrasing(words, query.entity, measures)
    lines = {
        "period": [_period(words, time, query, calendar) for time in answer.times],
        "filters": _narrowing(words, answer) or [*_filters(words, answer), *map(brief.among_others, query.having)],
        "definition": list(_definitions(words, query, columns)),
        "order": [brief.ranking(query)] if query.limit or query.offset or _is_ranked(answer, words) else [],
        "emphasis": [words(f"reading.{e.style}", rows=brief.of(e.where)) for e in answer.read.emphasis],
        "scope": list(_scope(words, answer)),
        "notes": [words.say(note) for note in answer.notes if note not in unsent(answer)],
    }
    items = tuple(
        (words(f"reading.{label}"), capital(words("reading.joined", parts=list(dict.fromkeys(texts)))))
        for label, texts in lines.items()
        if texts
    )
    return Facts(items=items) if items else None


def unsent(answer: Answer) -> list[Note]:
    """Who was not sent it, and why. That is a warning, not a part of the reading."""
    return [note for note in answer.notes if note.key.startswith("deliver.unsent.")]


def time_reading(words: Words, time: TimeReading, calendar: Calendar, field: str | None = None) -> str:
    """As in "下周三 = 2026-06-24（每周从周一开始）"."""
    period = time.period
    why = period.basis and setting_text(words, period.basis, getattr(calendar, period.basis))
    return words("reading.time", phrase=time.phrase, days=days(words, period.start, period.end), why=why, field=field)


def setting_text(words: Words, setting: Setting, value: str | int) -> str:
    return words(f"setting.{setting}", value=value)


def calendar_buttons(words: Words, times: Sequence[TimeReading], calendar: Calendar, target: str) -> list[Button]:
    """Their targets read TARGET:SETTING:VALUE."""
    return [
        Button(label=words(f"button.{setting}", value=value), verb="calendar", target=f"{target}:{setting}:{value}")
        for setting in dict.fromkeys(time.period.basis for time in times if time.period.basis)
        for value in [choice for choice in CHOICES.get(setting, ()) if choice != getattr(calendar, setting)][:1]
    ]


def _period(words: Words, time: TimeReading, query: q.Query, calendar: Calendar) -> str:
    fields = (
        Phrasing(words, part.entity).of(node.of)
        for part in (query, *query.beside)
        for node in parts(part)
        if _is_period(node, time) and isinstance(node, q.During)
    )
    return time_reading(words, time, calendar, words.listed(list(dict.fromkeys(fields))) or None)


def _is_period(node: object, time: TimeReading) -> bool:
    return isinstance(node, q.During) and (node.start, node.end) == (time.period.start, time.period.end)


def _only_periods(condition: q.Condition, times: Sequence[TimeReading]) -> bool:
    """The period line has said it already, as for the two sides of a comparison."""
    sides = condition.of if isinstance(condition, q.AnyOf) else (condition,)
    return all(any(_is_period(side, time) for time in times) for side in sides)


def _is_ranked(answer: Answer, words: Words) -> bool:
    """The order of one row, or an order by key, tells nobody anything."""
    query = answer.read.query
    entity = words.catalog.entities.get(query.entity)
    keys = [q.ref(key) for key in entity.key] if entity else []
    return len(answer.table.rows) > 1 and any(order.by not in keys for order in query.order)


def _narrowing(words: Words, answer: Answer) -> list[str]:
    """Written out, the earlier steps' conditions would bury the one that matters. "Why?" has them all."""
    if (kept := answer.narrowing) is None:
        return []
    test = Phrasing(words, kept.entity).of(kept.test)
    return [words("goal.narrowing", steps=kept.steps, test=test, or_never=kept.or_never)]


def _filters(words: Words, answer: Answer) -> Iterator[str]:
    query = answer.read.query
    for part in (query, *query.beside):
        phrasing = Phrasing(words, part.entity)
        flat = [c for top in part.where for c in (top.of if isinstance(top, q.AllOf) else (top,))]
        texts = [phrasing.of(c) for c in flat if not _only_periods(c, answer.times)]
        if texts and query.beside:
            yield words("phrase.narrowed", of=words.entity(part.entity), limits=texts)
        else:
            yield from texts


def _definitions(words: Words, query: q.Query, columns: Sequence[Shown]) -> Iterator[str]:
    for column in columns:
        role, value = column.heading.column.role, column.heading.column.value
        if role in ("change", "growth"):
            yield words(f"reading.{role}", name=column.name)
        elif role == "share" and isinstance(value, q.Arithmetic) and _is_grand_total(value, query):
            yield words("reading.share", name=column.name, of=Phrasing(words, query.entity).of(value.left))
        elif not isinstance(value, q.Ref):
            means = Phrasing(words, column.heading.entity).of(value)
            if means != column.name:
                yield f"{column.name} = {means}"


def _is_grand_total(share: q.Arithmetic, query: q.Query) -> bool:
    whole = share.right.query if isinstance(share.right, q.Scalar) and share.op == "/" else None
    return whole is not None and (whole.columns[0].value, whole.where) == (share.left, query.where)


def _scope(words: Words, answer: Answer) -> Iterator[str]:
    exposure, entities = answer.exposure, words.catalog.entities
    if exposure.restricted:
        yield words("reading.own_rows")
    if pruned := [words.entity(name) for name in exposure.entities if name in entities and entities[name].live]:
        yield words("reading.live_only", entities=pruned)
    if answer.read.query.distinct:
        yield words("reading.distinct")
    if exposure.masked:
        yield words("reading.masked", fields=[words.field(*field.split(".", 1)) for field in exposure.masked])
