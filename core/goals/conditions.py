"""From the words after "if" to the steps that test them."""

from core.catalog.value_types import NUMBERS, heading
from core.compiler.bind.state import is_figure
from core.compiler.phrase import THINGS
from core.compiler.reading import Reading
from core.goals.comparisons import Comparison, comparison_in, count_in, has_comparison, lapse_in
from core.goals.draft import Guard
from core.goals.lapses import read_lapse
from core.goals.presence import read_rows
from core.goals.scope import Subject, is_one_record, is_one_row, query_of
from core.goals.testing import Tested, Tester
from core.goals.words import any_of, listed, of_role, peeled
from core.language.normalise import fold
from core.language.numbers import NumberSpan
from core.plan import query as q
from core.plan.steps import Check
from core.plan.walk import has_aggregate


def conjuncts(text: str) -> list[str]:
    """Comparisons joined by "and" are tested in turn. The parts are folded."""
    for joint in any_of(listed("both")).finditer(text := fold(text)):
        first, second = text[: joint.start()].strip(" ,"), text[joint.end() :].strip()
        if comparison_in(first) and (
            has_comparison(second) or any_of(listed("there_is", "there_is_none")).match(second)
        ):
            return [first, *conjuncts(second)]
    return [text]


def read_condition(tester: Tester, text: str, subject: Subject | None) -> Tested:
    rest, opening = peeled(text, listed("there_is", "there_is_none", "some"), ())
    denies, exists, is_of_them = (
        any(word in listed(name) for word in opening) for name in ("there_is_none", "there_is", "some")
    )
    if not peeled(rest, listed("it"))[0]:
        if subject is None:
            raise tester.unclear
        subject = tester.as_step(subject)
        return Tested(tester.whether_any(subject, denies), subject)
    if (lapse := lapse_in(text)) and (tested := read_lapse(tester, lapse, subject)):
        return tested
    if not denies and (count := count_in(rest)) and (exists or not subject or not subject.members):
        assert isinstance(count.right, NumberSpan)
        rows = read_rows(tester, count.left, subject, is_of_them)
        if subject is not rows:
            tester.draft.rename(rows.step, count.left)
        return _count(tester, rows, count.op, count.right)
    if not lapse and (comparison := comparison_in(text if denies else rest)):
        left, dropped = peeled(comparison.left, listed("it", "how_many"))
        # "There are more than five" counts rows. "There is any above five" tests each.
        tests_each = is_of_them or any_of(listed("any", "ones")).search(text)
        is_a_count = comparison.counts or text.isascii()
        is_count = any(word in listed("how_many") for word in dropped) or (
            exists and is_a_count and not left and not tests_each
        )
        if not left and subject is None:
            raise tester.unclear
        is_about_each = exists or is_of_them
        compared = _left_side(tester, left, comparison, subject, is_about_each) if left else subject
        if compared:
            return _compare(tester, comparison, tester.as_step(compared), is_count, bool(tests_each))
    if denies and subject and subject.members and not text.isascii() and not text.endswith(listed("ones")):
        if opening[-1] not in listed("did_not"):  # Each of them that has none, or none among them all?
            raise tester.unclear
        rest, denies, is_of_them = text, False, True
    elif not denies and (stated := _denial_inside(tester, text)):
        rest, denies = stated, True
    rows = read_rows(tester, rest, subject, is_of_them, denies)
    if denies and subject is not rows:
        tester.draft.rename(rows.step, rest)
    return Tested(tester.whether_any(rows, denies), subject if denies and subject else rows)


def _left_side(tester: Tester, left: str, said: Comparison, subject: Subject | None, of_each: bool) -> Subject | None:
    """The figure that is compared. None where the comparison only says which rows are looked for."""
    if has_comparison(left) and not said.counts:
        return None
    reading = None if of_each else tester.scope.tried(left, subject)
    if reading is None:
        return None
    query = query_of(reading)
    if subject and query == query_of(subject.reading):
        return subject
    if earlier := _named_before(tester, reading, left):
        return earlier
    is_its_own = not reading.follows and reading.sentence.first("time", "value")
    is_of_each_record = subject and subject.members and not any_of(of_role("function", "summary")).search(left)
    has_figures = said.counts or reading.follows or is_one_record(reading) or any(map(has_aggregate, query.columns))
    if (is_of_each_record and not is_its_own) or not has_figures:
        return None
    return tester.draft.add_read(tester.scope.read_step(left, subject), subject, said=left)


def _compare(tester: Tester, said: Comparison, subject: Subject, is_count: bool, tests_each: bool) -> Tested:
    query, draft = subject.query, tester.draft
    figures, is_total = tester.columns(query, *NUMBERS), is_one_row(query)
    if is_total and [getattr(column.value, "function", None) for column in figures] == ["sum", "count"]:
        figures = figures[:1] if not said.counts else []  # "The total" comes with how many rows it adds up.
    elif is_total and len(query.columns) != 1:
        raise tester.unclear
    if isinstance(said.right, str):
        words = peeled(said.right, listed("it"))[0]
        other = tester.scope.tried(words, subject) if is_total and figures else None
        if not other or query_of(other) == query or not is_one_row(query_of(other)) or len(query_of(other).columns) > 1:
            raise tester.unclear
        named = _named_before(tester, other, words)
        against = (named or draft.add_read(tester.scope.read_step(words, subject), None, said=words)).step
        return Tested(Guard(draft.add(Check(of=subject.step, op=said.op, against=against)).name), subject)
    asks_a_figure = any(p.kind in THINGS and (is_figure(p) or p.has("key")) for p in subject.reading.sentence)
    if not is_total and (is_count or (said.counts and not asks_a_figure)):
        return _count(tester, subject, said.op, said.right)
    if len(figures) != 1 or not (asks_a_figure or is_total or tests_each or said.right.kind != "plain"):
        raise tester.unclear
    kind = heading(tester.schema.catalog, query.entity, figures[0]).type
    if (kind == "percent") != (said.right.kind == "percent") or (said.counts and kind == "money"):
        raise tester.unclear
    if is_total:
        return Tested(Guard(draft.add(Check(of=subject.step, op=said.op, value=said.right.value)).name), subject)
    return tester.keep(subject, q.Compare(left=figures[0].value, op=said.op, right=q.Constant(value=said.right.value)))


def _count(tester: Tester, subject: Subject, op: q.Operator, number: NumberSpan) -> Tested:
    if number.kind != "plain" or is_one_row(subject.query):
        raise tester.unclear
    check = Check(of=subject.step, counts_rows=True, op=op, value=number.value)
    return Tested(Guard(tester.draft.add(check).name), subject)


def _named_before(tester: Tester, reading: Reading, words: str) -> Subject | None:
    """A figure that an earlier step found, and that the condition calls by its name alone."""
    query, names_more = query_of(reading), tester.scope.tried(words, None)
    if not is_one_row(query) or not names_more or names_more.sentence.first("time", "value", "ever", "duration"):
        return None
    same = (read for read in reversed(tester.draft.reads) if read.query.entity == query.entity)
    return next((read for read in same if read.query.columns == query.columns), None)


def _denial_inside(tester: Tester, text: str) -> str | None:
    """ "Today there are no orders" denies that there are any: it names nobody who could be without them."""
    parts = any_of(listed("has_none")).split(text)
    if len(parts) != 2 or not all(parts) or any_of(listed("theirs")).search(text):
        return None
    stated = " ".join(part.strip() for part in parts)
    reading, before = tester.scope.tried(stated, None), len(parts[0].strip())
    lead = [p for p in reading.sentence if p.end <= before and p.kind != "word"] if reading else []
    is_only_a_setting = lead and all(p.kind in ("time", "duration", "value") for p in lead)
    names_rows = reading and any(p.kind == "noun" and not p.is_verb and p.start >= before for p in reading.sentence)
    return stated if is_only_a_setting and names_rows else None
