"""Whether conditions on one row ask a field for different codes."""

from collections.abc import Iterable, Iterator

from core.plan import query as q


def clash(conditions: Iterable[q.Condition | None]) -> bool:
    possible: dict[q.Path, set[q.Raw]] = {}
    for code in _codes(conditions):
        possible[code.of.path] = possible.get(code.of.path, set(code.values)) & set(code.values)
    return not all(possible.values())


def _codes(conditions: Iterable[q.Condition | None]) -> Iterator[q.OneOf]:
    for condition in conditions:
        if isinstance(condition, q.Named):
            yield from _codes((condition.means,))
        elif isinstance(condition, q.AllOf):
            yield from _codes(condition.of)
        elif isinstance(condition, q.OneOf) and not condition.labels:
            yield condition
