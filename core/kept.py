"""Working a thing out once."""

from collections.abc import Callable
from functools import cached_property, lru_cache, partial
from typing import Any, TypeVar, cast

Method = TypeVar("Method", bound=Callable[..., Any])
MOST_KEPT = 20_000


def kept(method: Method) -> Method:
    """Like `lru_cache`, but what is kept belongs to the object and goes with it."""
    return cast(Method, cached_property(lambda self: lru_cache(MOST_KEPT)(partial(method, self))))
