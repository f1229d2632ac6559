"""Age and length of service, where rows only have the day on which they began."""

from collections.abc import Iterator
from datetime import date

from core.compiler.grammar import nouns
from core.compiler.schema import Schema
from core.compiler.senses import Sense
from core.language.durations import DurationSpan
from core.plan import query as q

YEAR = q.Constant(value=365.25)
COUNTED_FROM = {"age": "born_on", "tenure": "hired_on"}


def years_since(schema: Schema, entity: str) -> Iterator[tuple[Sense, tuple[str, ...]]]:
    """Each length that no field holds, and the words for it."""
    for length, start in COUNTED_FROM.items():
        dates = schema.called(entity, start, "date")
        if len(dates) == 1 and not schema.called(entity, length):
            days = q.Arithmetic(op="-", left=q.Today(), right=q.ref(dates[0]))
            yield Sense("measure", entity, formula=q.Arithmetic(op="/", left=days, right=YEAR)), nouns(length)


def start_of(years: q.Expression) -> q.Ref | None:
    """The date that such a length is counted from. None for any other expression."""
    days = years.left if isinstance(years, q.Arithmetic) and years.right == YEAR else None
    is_since = isinstance(days, q.Arithmetic) and days.left == q.Today()
    return days.right if isinstance(days, q.Arithmetic) and is_since and isinstance(days.right, q.Ref) else None


def of_age(born: q.Ref, op: str, years: float, today: date) -> q.Condition:
    """People are 35 until the day on which they turn 36."""

    def has_turned(age: float) -> q.Condition:
        next_day = (DurationSpan(0, 0, age, "year").before(today) - today).days + 1
        return q.Compare(left=born, op="<", right=q.Today(days=next_day))

    def is_under(age: float) -> q.Condition:
        return has_turned(age).model_copy(update={"op": ">="})

    if op in ("=", "!="):
        exactly = q.AllOf(of=(has_turned(years), is_under(years + 1)))
        return exactly if op == "=" else q.Not(of=exactly)
    return (has_turned if op.startswith(">") else is_under)(years + (op in (">", "<=")))
