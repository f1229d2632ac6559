"""A card says what to show. Markup, escaping and size limits belong to the renderers.

Every string in it is plain text, and may come from a user or a database.
"""

from typing import Annotated, Literal

from pydantic import Field

from core.frozen import Frozen
from core.plan.steps import ChartKind

Tone = Literal["plain", "waiting", "done", "refused", "failed"]
TONE_MARKS = {
    "plain": "",
    "waiting": "⏳ ",
    "done": "✅ ",
    "refused": "⛔ ",
    "failed": "⚠️ ",
}  # Where there is no colour.


class Text(Frozen):
    kind: Literal["text"] = "text"
    text: str
    style: Literal["plain", "muted", "warning", "code", "link"] = "plain"  # A link is an address that Fenfu made.


class Facts(Frozen):
    """Labelled values: a reading, one record, or, when `prominent`, key figures."""

    kind: Literal["facts"] = "facts"
    items: tuple[tuple[str, str], ...] = Field(min_length=1)
    prominent: bool = False


class Grid(Frozen):
    """One page of a table, its cells already worded."""

    kind: Literal["grid"] = "grid"
    headings: tuple[str, ...] = Field(min_length=1)
    rows: tuple[tuple[str, ...], ...]
    numeric_columns: tuple[int, ...] = ()
    red_rows: tuple[int, ...] = ()
    bold_rows: tuple[int, ...] = ()


class Series(Frozen):
    name: str
    values: tuple[float | None, ...]


class Chart(Frozen):
    """`cards.charts.draw` makes a PNG of it, where the platform cannot draw its own."""

    kind: Literal["chart"] = "chart"
    chart: ChartKind
    title: str
    categories: tuple[str, ...] = Field(min_length=1)
    series: tuple[Series, ...] = Field(min_length=1)
    percent: bool = False


class File(Frozen):
    """An export. Its bytes are in the state database under `id`."""

    kind: Literal["file"] = "file"
    id: str
    name: str
    rows: int | None = None  # Of an answer's export.


Block = Annotated[Text | Facts | Grid | Chart | File, Field(discriminator="kind")]


class Button(Frozen):
    """It carries only a verb and a short id; stored state decides what happens."""

    label: str
    verb: str
    target: str
    style: Literal["plain", "primary", "danger"] = "plain"
    asks_for: str | None = None  # A prompt for a line of text, where the platform can take one.


class Selection(Frozen):
    """A choice that travels with the next button pressed. Options are (value, label)."""

    label: str
    placeholder: str
    options: tuple[tuple[str, str], ...] = Field(min_length=1)


class Card(Frozen):
    title: str
    language: Literal["zh", "en"] = "zh"
    tone: Tone = "plain"
    status: str | None = None  # One short line under the title: "Approved by …".
    blocks: tuple[Block, ...] = ()
    selection: Selection | None = None
    buttons: tuple[Button, ...] = ()
    footer: str | None = None
