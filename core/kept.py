"""Working a thing out once."""

from collections.abc import Callable
from functools import cached_property, lru_cache, partial
from typing import Any, TypeVar, cast

Method = TypeVar("Method", bound=Callable[..., Any])
MOST_KEPT = 20_000


def kept_on_first(most: int) -> Callable[[Method], Method]:
    """`kept` for a plain function: what is kept belongs to its first argument."""

    def keeping(function: Method) -> Method:
        name = f"{function.__module__}.{function.__name__}"

        def looked_up(owner: object, *arguments: object) -> object:
            if (remembering := getattr(owner, name, None)) is None:
                setattr(owner, name, remembering := lru_cache(most)(partial(function, owner)))
            return remembering(*arguments)

        return cast(Method, looked_up)

    return keeping


def kept(method: Method) -> Method:
    """Like `lru_cache`, but what is kept belongs to the object and goes with it."""
    return cast(Method, cached_property(lambda self: lru_cache(MOST_KEPT)(partial(method, self))))
