"""From a reading to its plan and its outcome."""

from core import answering
from core.compiler.bind import Bound, Setting
from core.compiler.bind.measures import plain
from core.compiler.phrase import Sentence
from core.compiler.reading import Reading
from core.errors import Refused, note
from core.outcomes import Answer, Preview
from core.plan import query as q
from core.plan.steps import Deliver, Plan, Read
from core.policy.directory import Directory
from core.sandbox.preview import preview_change


def outcome_of(reading: Reading, text: str, setting: Setting, directory: Directory) -> Answer | Preview:
    reader, bound = setting.records.reader, reading.bound
    about = {"goal": text, "catalog_version": reader.catalog.version, "intent_score": reading.score}
    notes = (*reading.notes, *(bound.notes if bound else ()))
    times = bound.times if bound else ()
    if reading.change:
        preview = preview_change(reader, Plan.model_validate({**about, "steps": (reading.change,)}), reading.change)
        return preview.model_copy(update={"times": times, "notes": (*notes, *preview.notes)})
    assert bound
    read = read_of(reading.sentence, bound)
    deliver = deliver_of(reading.sentence, setting, directory)
    plan = Plan.model_validate({**about, "steps": (read, deliver) if deliver else (read,)})
    answer, query = answering.answer_of(reader, plan, read), read.query
    has_figures = bound.is_list and len(answer.table.rows) > 1 and not query.limit
    figures = answering.key_figures(reader, query, answer.table, _amount(query.entity, setting)) if has_figures else ()
    recipients = deliver and (() if deliver.only_if and answering.is_empty(query, answer.table) else deliver.to)
    return answer.model_copy(update={"times": times, "notes": notes, "figures": figures, "recipients": recipients})


def _amount(entity: str, setting: Setting) -> q.Expression | None:
    schema = setting.vocabulary.schema
    amount = schema.amount(entity)
    is_public = amount and (not amount.field or schema.field(entity, amount.field).level == 1)
    return plain(amount) if amount and is_public and schema.is_additive(amount) else None


def read_of(sentence: Sentence, bound: Bound) -> Read:
    chart, export = ([word.marks[tag] for word in sentence.each(tag)] for tag in ("chart", "export"))
    columns = bound.query.columns
    fitting = (
        "line"
        if any(isinstance(c.value, q.Bucket) for c in columns)
        else "pie"
        if any(c.role == "share" for c in columns)
        else "bar"
    )
    return Read.model_validate(
        {
            "query": bound.query,
            "chart": next((kind for kind in reversed(chart) if kind != "any"), fitting) if chart else None,
            "export": next((kind for kind in export if kind != "any"), "xlsx") if export else None,
            "emphasis": bound.emphasis,
        }
    )


def deliver_of(sentence: Sentence, setting: Setting, directory: Directory) -> Deliver | None:
    logins = []
    recipients = list(sentence.each("recipient"))
    for phrase in recipients:
        key = setting.records.one(phrase.senses[0], phrase.said).values[0] if phrase.senses else None
        person = setting.viewer.person if key is None else directory.by_key(key)
        if person is None:
            raise Refused(note("denied.outsider", who=phrase.said))
        logins.append(person.login)
    if not logins:
        return None
    only_if = "result" if sentence.first("if") else None
    return Deliver.model_validate(
        {
            "name": "delivery",
            "to": tuple(dict.fromkeys(logins)),
            "by": recipients[0].marks["channel"],
            "only_if": only_if,
        }
    )
