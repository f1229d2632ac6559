"""A statement for people to read: the values are written in. What runs has them bound."""

from typing import Any

import sqlalchemy as sa
from sqlalchemy.sql.compiler import SQLCompiler

MOST_SHAPES = 1000
_shapes: dict[object, SQLCompiler] = {}


def written_out(statement: sa.Select[*tuple[Any, ...]], dialect: sa.Dialect) -> str:
    """Compiling is slow, so it is done once for all the statements that differ in their values alone."""
    key = statement._generate_cache_key()
    assert key, "Fenfu builds no statement that SQLAlchemy cannot cache"
    shape = (type(dialect), key.key)
    if (compiled := _shapes.get(shape)) is None:
        if len(_shapes) >= MOST_SHAPES:
            _shapes.clear()
        plain = type(dialect)(paramstyle="named")  # type: ignore[call-arg]  # Others double every percent sign.
        options = {"literal_execute": True}
        compiled = _shapes[shape] = plain.statement_compiler(plain, statement, cache_key=key, compile_kwargs=options)
    values = compiled.construct_params(extracted_parameters=key.bindparams, escape_names=False)
    return compiled.construct_expanded_state(values).statement
