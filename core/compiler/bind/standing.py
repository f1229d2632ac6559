"""Rows that still go on or are yet to come, where only a date says so: "current staff", "upcoming trips"."""

from core.compiler.bind.state import Binding, Item
from core.compiler.grammar import nouns
from core.compiler.phrase import THINGS, Phrase, unplaced
from core.compiler.routes import Route
from core.plan import query as q


def standing_items(binding: Binding) -> list[Item]:
    found = []
    for word in binding.sentence.each("filler", "soon"):
        reading = _to_come if word.has("soon") else _still_here if word.is_one_of("ongoing") else None
        if reading and not word.is_chinese and (item := reading(binding, word)):
            word.mark("used")
            found.append(item)
    rank = binding.rank
    if rank and rank.has("by_time") and (item := _nearest(binding, rank)):
        found.append(item)
    return found


def _nearest(binding: Binding, rank: Phrase) -> Item | None:
    """The next visit is the first from today on, and the last is not one that is only booked."""
    schema, root, key = binding.schema, binding.root, binding.sentence.first("key")
    path = (key.meant.field or "",) if key and key.sense and not key.route else None if key else schema.time(root)
    if rank.is_one_of("coming_next"):
        if not path or not (schema.catalog.field(root, path).ahead or _runs_ahead(binding, root, path)):
            raise unplaced(rank)
        return Item(rank, (), q.Compare(left=q.Ref(path=path), op=">=", right=q.Today()))
    if not path or not rank.is_one_of("gone_last") or binding.dated or schema.catalog.field(root, path).ahead:
        return None
    states = (labels for name in schema.called(root, "status") for labels in schema.field(root, name).codes.values())
    if any(label in nouns("planned") for labels in states for label in labels) and _runs_ahead(binding, root, path):
        return Item(rank, (), q.Compare(left=q.Ref(path=path), op="<", right=q.Today(days=1)))
    return None


def _runs_ahead(binding: Binding, entity: str, path: q.Path) -> bool:
    return binding.setting.records.has_any_from(entity, path, binding.setting.today)


def _described(binding: Binding, word: Phrase) -> Route | None:
    """The rows that an adjective stands before."""
    thing = binding.sentence.near(word, 1, *THINGS, stop=("at", "has", "is", "of"))
    if thing and thing.sense and thing.has("noun", "value") and not thing.is_verb and not thing.sense.is_record:
        return binding.reach(thing)
    return None


def _still_here(binding: Binding, word: Phrase) -> Item | None:
    sentence = binding.sentence
    if word.is_one_of("present"):
        route = _described(binding, word)
    else:
        is_employed = any(p.is_one_of("employed") for p in sentence.walk(word, 1))
        route = () if is_employed or all(p.soft for p in sentence.walk(word, 1)) else None
    if route is None or not (last_day := binding.schema.leaving_date(binding.entity_at(route))):
        return None
    if any(p.sense and p.route == route and (p.sense.field == last_day or p.sense.is_record) for p in binding.things):
        return None
    return Item(word, route, q.Not(of=binding.schema.has_left(last_day)))


def _to_come(binding: Binding, word: Phrase) -> Item | None:
    route = () if word.is_one_of("approaching") else _described(binding, word)
    if route is None or not word.is_one_of("forthcoming") or any(p.is_verb for p in binding.sentence.each("date")):
        return None
    entity = binding.entity_at(route)
    path = binding.schema.time(entity)
    if not path or not _runs_ahead(binding, entity, path):
        return None
    return Item(word, route, q.Compare(left=q.Ref(path=path), op=">=", right=q.Today()))
