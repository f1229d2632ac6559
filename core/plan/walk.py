"""Looking inside expressions and conditions, and moving them along a link."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from core.frozen import Frozen
from core.plan.query import Aggregate, AllOf, AnyOf, Condition, Path, Query, Ref

Node = TypeVar("Node", bound=Frozen)


def parts(node: Frozen) -> Iterator[Frozen]:
    """The node and all within it. An inner query is listed but not entered: its paths start elsewhere."""
    yield node
    for value in node.__dict__.values():
        for child in value if isinstance(value, tuple) else (value,):
            if isinstance(child, Query):
                yield child
            elif isinstance(child, Frozen):
                yield from parts(child)


def everything_in(node: Frozen) -> Iterator[Frozen]:
    """Unlike `parts`, it enters inner queries."""
    yield node
    for value in node.__dict__.values():
        for child in value if isinstance(value, tuple) else (value,):
            if isinstance(child, Frozen):
                yield from everything_in(child)


def refs(node: Frozen) -> Iterator[Ref]:
    return (part for part in parts(node) if isinstance(part, Ref))


def has_aggregate(node: Frozen) -> bool:
    return any(isinstance(part, Aggregate) for part in parts(node))


def with_refs(node: Node, change: Callable[[Ref], Ref]) -> Node:
    def changed(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(changed, value))
        if isinstance(value, Ref):
            return change(value)
        if isinstance(value, Frozen) and not isinstance(value, Query):
            return value.model_copy(update={name: changed(child) for name, child in value.__dict__.items()})
        return value

    result: Node = changed(node)
    return result


def through(links: Path, node: Node) -> Node:
    """The same node, as seen from an entity that reaches its own through `links`."""
    return with_refs(node, lambda inner: Ref(path=links + inner.path)) if links else node


def all_of(conditions: Iterable[Condition]) -> Condition:
    distinct = tuple(dict.fromkeys(conditions))
    return distinct[0] if len(distinct) == 1 else AllOf(of=distinct)


def any_of(conditions: Iterable[Condition]) -> Condition:
    distinct = tuple(dict.fromkeys(conditions))
    return distinct[0] if len(distinct) == 1 else AnyOf(of=distinct)
