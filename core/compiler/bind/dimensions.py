"""What totals are split by, or averaged over."""

from core.compiler.bind.columns import columns_for
from core.compiler.bind.measures import COUNT
from core.compiler.bind.state import Binding
from core.compiler.bind.times import bucket_time
from core.compiler.grammar import suggests
from core.compiler.phrase import Phrase, Unclear, unplaced
from core.compiler.routes import is_up, links
from core.errors import note
from core.language.calendar import Period
from core.plan import query as q

DAYS_FOR_UNIT = ((45, "day"), (100, "week"))


def dimension(binding: Binding, phrase: Phrase) -> list[q.Column]:
    if phrase.kind == "word":
        phrase.mark("used")
        unit = phrase.marks["unit"] or _fitting_unit(binding)
        time = bucket_time(binding, phrase)
        if binding.schema.catalog.field(binding.root, time.path).type not in ("date", "datetime"):
            if unit != "year" and phrase.marks["unit"]:
                raise Unclear(note("ask.only_years", word=phrase.said))
            return [q.Column(value=time)]
        return [q.Column(value=q.Bucket.model_validate({"of": time, "unit": unit}))]
    if phrase.kind == "date":
        return [q.Column(value=q.Bucket(of=q.ref(*links(phrase.route), phrase.meant.field or ""), unit="day"))]
    return columns_for(binding, phrase)


def _fitting_unit(binding: Binding) -> str:
    period = next((dated.period for dated in binding.dated), Period(start=None, end=None))
    days = (period.end - period.start).days if period.start and period.end else 365
    return "day" if days <= DAYS_FOR_UNIT[0][0] else "month"


def split_lists(binding: Binding) -> list[q.Column]:
    """ "A and B" with a figure gives one row each, unless the sentence adds them up."""
    sentence = binding.sentence
    is_apart = sentence.first("respectively", "versus", "split", "than") or any(
        p.is_chinese for p in sentence.each("each", "by")
    )
    is_together = sentence.first("said_sum", "function", "share", "takes_up", "gap", "rank", "alternative")
    lists = [
        i for i in binding.items if isinstance(i.condition, q.OneOf) and len(i.condition.values) > 1 and is_up(i.route)
    ]
    lists = [
        i
        for i in lists
        if i.phrase
        and any(
            p.has("listed") and p.sense and p.meant.field == i.phrase.meant.field and not p.has("negated")
            for p in sentence
        )
    ]
    if (
        not lists
        or sentence.first("gap")
        or (sentence.first("than") and sentence.first("more") and sentence.first("wanted"))
        or (is_together and not is_apart)
    ):
        return []
    binding.take("versus", "than", "more")
    columns = []
    for item in lists:
        assert item.phrase
        sense = item.phrase.meant
        whole = Phrase(0, 0, "", "noun", sense=type(sense)("noun", sense.entity), route=item.route)
        columns += columns_for(binding, whole if sense.is_record else item.phrase)
    return columns


def averaged(binding: Binding, figures: list[q.Column]) -> list[q.Column]:
    """A total over the number of months, customers or people that had any."""
    over = binding.sentence.first("averaged_over") or binding.take("average_by", "per_head")
    if over is None:
        return figures
    if (over.has("per_head") and binding.schema.is_people(binding.root)) or (
        over.kind == "noun" and not binding.reach(over)
    ):
        divisor = COUNT
    else:
        if over.has("average_by"):
            over.marks["unit"] = over.marks["average_by"]
        value = _person(binding, over) if over.has("per_head") else dimension(binding, over)[-1].value
        divisor = q.Aggregate(function="distinct", of=value)
    if figures[0].value == divisor:
        raise unplaced(over)
    return [q.Column(value=q.Arithmetic(op="/", left=_as_total(column.value), right=divisor)) for column in figures]


def _as_total(value: q.Expression) -> q.Expression:
    return (
        value.model_copy(update={"function": "sum"})
        if isinstance(value, q.Aggregate) and value.function == "avg"
        else value
    )


def _person(binding: Binding, word: Phrase) -> q.Ref:
    schema = binding.schema
    steps = [s for s in schema.routes.steps.get(binding.root, ()) if not s.down and schema.is_people(s.to)]
    if not steps:
        raise unplaced(word)
    rated = [
        (schema.routes.cost(step) + 0.1 * suggests(schema.names(step.to), "staff"), q.ref(step.field)) for step in steps
    ]
    return binding.choices.pick(rated)
