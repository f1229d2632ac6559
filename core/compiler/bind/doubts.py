"""Readings that place every word and still answer another question. Each is asked about, if it wins."""

from itertools import combinations

from core.compiler.bind.idle_words import idle_word
from core.compiler.bind.state import Binding
from core.compiler.bind.tenses import other_time
from core.compiler.clashes import clash
from core.compiler.grammar import is_participle
from core.compiler.phrase import Unclear, unplaced
from core.errors import note
from core.plan import query as q
from core.plan.walk import everything_in, has_aggregate


def doubt(binding: Binding, query: q.Query) -> Unclear | None:
    found = (
        other_time(binding)
        or _contradiction(binding, query)
        or idle_word(binding)
        or _total_for_a_list(binding, query)
        or _one_figure_for_each(binding, query)
        or _first_of_each(binding)
        or _first_in_turn(binding)
        or _undated_state(binding)
    )
    if found:
        found.certain = True
    return found


def _contradiction(binding: Binding, query: q.Query) -> Unclear | None:
    """Two words ask one field of one row for different values, so nothing could ever match."""
    stated = [(item, item.phrase) for item in binding.items if item.phrase and item.condition]
    for (item, first), (other, second) in combinations(stated, 2):
        # Figures side by side each keep their own condition, so the finished query has the last word.
        if (
            item.route == other.route
            and clash((item.condition, other.condition))
            and any(clash(part.where) for part in everything_in(query) if isinstance(part, q.Query))
        ):
            return Unclear(note("ask.contradiction", first=first.said, second=second.said))
    return None


def _total_for_a_list(binding: Binding, query: q.Query) -> Unclear | None:
    """ "Customers whose sales fell" asks for customers, and one grand total is no answer."""
    sentence, figures = binding.sentence, binding.figures
    if not figures or any(p.functions or p.has("wanted") for p in figures):
        return None
    noun = binding.things[-1 if sentence.chinese else 0]
    joint = sentence.beside(noun, -1, "de") if sentence.chinese else sentence.beside(noun, 1, "that")
    if not joint or noun.kind != "noun" or not noun.is_bare or noun.is_verb:
        return None
    is_one_total = all(has_aggregate(column.value) for column in query.columns)
    if not is_one_total or any(p.has("comma") for p in sentence.between(figures[0], noun)):
        return None
    return Unclear(note("ask.which_of_them", word=noun.said, figure=figures[0].said))


def _one_figure_for_each(binding: Binding, query: q.Query) -> Unclear | None:
    """各有多少 asks for several figures, so one grand total is no answer."""
    word = next((p for p in binding.sentence.each("respectively") if p.is_chinese), None)
    is_one_total = len(query.columns) == 1 and has_aggregate(query.columns[0].value) and not binding.groups
    is_of_one = any(p.has("reference") or (p.sense and p.sense.is_record) for p in binding.things)
    return unplaced(word) if word and is_one_total and not is_of_one else None


def _first_of_each(binding: Binding) -> Unclear | None:
    """ "Customers whose last order was before May" is not the last order before May."""
    sentence, rank = binding.sentence, binding.rank
    is_dated = sentence.first("time", "duration") or any(t.kind != "number" for p in sentence for t in p.tests)
    if not rank or not rank.has("by_time") or not is_dated or any(p.sense and p.sense.is_record for p in sentence):
        return None
    if sentence.chinese:
        last = binding.things[-1]
        is_theirs = bool(
            rank.is_one_of("occasion_rank") and last.kind == "noun" and bool(sentence.beside(last, -1, "de"))
        )
        is_theirs = is_theirs and not any(binding.schema.is_event(s.entity) for s in last.senses[:1] if not s.is_link)
    else:
        relative = sentence.beside(rank, -1, "that")
        is_theirs = bool(relative and sentence.beside(relative, -1, "noun"))
    return Unclear(note("ask.first_of_each", word=rank.said)) if is_theirs else None


def _first_in_turn(binding: Binding) -> Unclear | None:
    """第一个下单的客户 came first in time, and is not the largest."""
    rank = binding.rank
    counter = binding.sentence.beside(rank, 1, "classifier") if rank and rank.is_one_of("first_place") else None
    deed = binding.sentence.beside(counter, 1, "noun", "date") if counter else None
    return unplaced(rank) if rank and deed and deed.is_verb and not rank.has("by_time") else None


def _undated_state(binding: Binding) -> Unclear | None:
    """ "When was it cancelled?" is not answered by the day that it was made."""
    when = next((p for p in binding.sentence.each("date") if p.is_one_of("asking_when") and p.sense), None)
    last = binding.things[-1]
    if when is None or not when.meant.generic or last.kind != "value" or last.meant.is_record:
        return None
    return unplaced(last) if any(map(is_participle, last.text.split())) and last.route == when.route else None
