"""SQLite has no COMMENT, but it keeps each CREATE statement as it was typed."""

import re
from dataclasses import dataclass, field

TOKEN = re.compile(r"""--[^\n]*|/\*.*?\*/|'(?:''|[^'])*'|"(?:""|[^"])*"|`[^`]*`|\[[^\]]*\]|\w+|\n|\S""", re.DOTALL)


@dataclass
class _Definition:
    name: str = ""
    above: list[str] = field(default_factory=list)
    beside: list[str] = field(default_factory=list)


def comments_in(statement: str) -> tuple[str, dict[str, str]]:
    """The table's comment, and each column's by its name in lower case."""
    heading = _Definition()
    definitions = [_Definition()]
    on_this_line: _Definition | None = heading
    depth = 0
    for token in TOKEN.findall(statement):
        current = definitions[-1]
        if token.startswith(("--", "/*")):
            text = " ".join(token.removeprefix("/*").removesuffix("*/").strip("-*= \r\n").split())
            if depth == 0:
                heading.beside.append(text)
            elif on_this_line:
                on_this_line.beside.append(text)
            else:
                (current.beside if current.name else current.above).append(text)
        elif token == "\n":
            on_this_line = None
        elif token == "," and depth == 1:
            definitions.append(_Definition())
        elif token in "()":
            depth += 1 if token == "(" else -1
            on_this_line = heading if token == "(" and depth == 1 else on_this_line
        elif depth:
            current.name = current.name or token.strip("\"'`[]").lower()
            on_this_line = current
    first = definitions[0]
    # A line above the first column is about the table, unless that is where every column has its comment.
    if first.above and not heading.beside and (first.beside or not any(other.above for other in definitions[1:])):
        heading.beside, first.above = first.above, []
    elif len(first.above) > 1 and not heading.beside:
        heading.beside = [first.above.pop(0)]
    return " ".join(heading.beside), {
        found.name: " ".join(found.beside or found.above) for found in reversed(definitions)
    }
