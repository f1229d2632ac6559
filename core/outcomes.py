"""What comes of an instruction. Plain data: `cards` decides how it reads."""

from datetime import datetime
from typing import Annotated, Literal, Self

from pydantic import Field, JsonValue

from core.errors import Note, Refused
from core.frozen import Frozen
from core.imported import Imported
from core.language.calendar import Period
from core.plan.query import Column, Condition, Raw
from core.plan.steps import Call, Change, Plan, Read
from core.schedules.standing import Standing

ValueType = Literal["text", "integer", "number", "money", "percent", "boolean", "date", "datetime"]


class Heading(Frozen):
    """`column` is read against `entity`; `field` ("entity.field") is there when the values are that field's own."""

    entity: str
    column: Column
    type: ValueType
    field: str | None = None
    is_measure: bool = False


class Table(Frozen):
    """Raw values: codes, not labels; ISO times in the asker's zone; shares as fractions; money as decimal text."""

    headings: tuple[Heading, ...]
    rows: tuple[tuple[Raw, ...], ...]
    truncated: bool = False  # The row cap was reached.


class TimeReading(Frozen):
    """A period and why: the words that gave it, or None when it is the catalog's default."""

    phrase: str | None
    period: Period


class Exposure(Frozen):
    """What an outcome reveals, for the room rules and the audit log."""

    level: Literal[1, 2, 3] = 1  # Of the most sensitive field used in any way.
    # "public": everyone may see these rows. "own": they are the asker's own records.
    reach: Literal["public", "own", "wider"] = "public"
    entities: tuple[str, ...] = ()
    fields: tuple[str, ...] = ()  # As "entity.field".
    masked: tuple[str, ...] = ()
    restricted: bool = False  # A row rule narrowed it: "your rows only".
    totals_only: bool = False


class Figure(Frozen):
    """A key figure above a list."""

    heading: Heading
    value: Raw


class Narrowing(Frozen):
    """The rows of a plan's earlier steps, given in the asker's words, that pass a test."""

    steps: tuple[str, ...]
    entity: str
    test: Condition
    or_never: bool = False  # Those with no such date at all pass too.


class Answer(Frozen):
    kind: Literal["answer"] = "answer"
    plan: Plan
    read: Read  # The step that `table` answers.
    table: Table
    exposure: Exposure
    sql: str
    times: tuple[TimeReading, ...] = ()
    notes: tuple[Note, ...] = ()  # Defaults applied and spellings corrected.
    figures: tuple[Figure, ...] = ()
    red_rows: tuple[int, ...] = ()
    bold_rows: tuple[int, ...] = ()
    narrowing: Narrowing | None = None
    emptied_by: Condition | None = None  # With no rows: the condition without which there would be some.
    recipients: tuple[str, ...] | None = None  # Logins that a Deliver step sends it to; None without such a step.


class Dependants(Frozen):
    """Rows elsewhere that hang on the changed ones. `term` narrows them, as in "open orders"."""

    entity: str
    term: str | None = None
    rows: int
    changed_rows: int  # How many of the changed rows have any.
    # What deleting the changed rows does to them.
    fate: Literal["kept", "unlinked", "deleted"] = "kept"


class Preview(Frozen):
    """A change that has not run. `before` and `after` hold, for each key, the fields that it touches.

    They are not masked: whoever shows them masks the fields in `exposure.masked`.
    """

    kind: Literal["preview"] = "preview"
    plan: Plan
    change: Change  # With the write's defaults filled in.
    write: str  # The catalog write that allows it.
    keys: tuple[Raw, ...]
    row_labels: tuple[str, ...]
    before: tuple[dict[str, Raw], ...]
    after: tuple[dict[str, Raw], ...]
    defaulted: tuple[str, ...] = ()  # The fields of `change.values` that the sentence did not give.
    digest: str = ""  # Of the whole rows as they were previewed.
    link_labels: dict[str, dict[str, str]] = {}  # Link field to the name of each key shown, the key as text.
    dependants: tuple[Dependants, ...] = ()
    approvers: tuple[str, ...] = ()  # As the catalog writes them; empty when the asker's own word is enough.
    risk_level: Literal[1, 2, 3, 4] = 1
    exposure: Exposure
    times: tuple[TimeReading, ...] = ()
    notes: tuple[Note, ...] = ()
    imported: Imported | None = None  # Then each of `after` is a new row of a spreadsheet.

    @property
    def row_count(self) -> int:
        return len(self.after) if self.imported else len(self.keys)

    @property
    def subject(self) -> str:
        return self.change.entity


class Given(Frozen):
    """An argument of a call. People and records are given by name."""

    name: str
    values: tuple[Raw, ...]
    is_default: bool = False


class SentRows(Frozen):
    """Business data that a call carries. Each of `paths` ends in the "entity.field" at its place in `fields`."""

    entity: str
    paths: tuple[tuple[str, ...], ...]
    fields: tuple[str, ...]
    keys: tuple[Raw, ...]
    labels: tuple[str, ...]
    rows: tuple[tuple[Raw, ...], ...]


class HttpRequest(Frozen):
    """Without the tool's address and credentials, which are added as it is sent."""

    method: str
    path: str
    query: tuple[tuple[str, str], ...] = ()
    headers: dict[str, str] = {}
    media_type: str | None = None
    body: JsonValue = None


class CallPreview(Frozen):
    """A tool's action that has not been called: one request, or one for each of `rows`."""

    kind: Literal["call"] = "call"
    plan: Plan
    call: Call
    read_only: bool
    is_once: bool = False  # Rows that an earlier request has sent are left out.
    given: tuple[Given, ...]
    records: tuple[SentRows, ...] = ()  # Those that its arguments name.
    rows: SentRows | None = None
    requests: tuple[HttpRequest, ...]
    approvers: tuple[str, ...] = ()
    risk_level: Literal[1, 2, 3, 4]
    exposure: Exposure
    times: tuple[TimeReading, ...] = ()
    notes: tuple[Note, ...] = ()

    @property
    def subject(self) -> str:
        return self.call.tool

    @property
    def write(self) -> str:
        return f"tools.{self.call.tool}.{self.call.action}"

    @property
    def keys(self) -> tuple[Raw, ...]:
        return self.rows.keys if self.rows else ()

    @property
    def row_count(self) -> int:
        return len(self.keys)


class Extract(Frozen):
    """What is shown of a tool's answer. It is text from outside, and is never read as an instruction."""

    paths: tuple[str, ...] = ()
    rows: tuple[tuple[Raw, ...], ...] = ()
    is_list: bool = False
    left_out: int = 0


class ToolResult(Frozen):
    """What a read-only action answered."""

    kind: Literal["result"] = "result"
    asked: CallPreview
    extract: Extract
    exposure: Exposure


class Gloss(Frozen):
    """What the words of one step add to its card."""

    narrowing: Narrowing | None = None
    times: tuple[TimeReading, ...] = ()
    notes: tuple[Note, ...] = ()


class Goal(Frozen):
    """A plan of several steps, none of which has run. `exposure` covers them all."""

    kind: Literal["goal"] = "goal"
    plan: Plan
    exposure: Exposure
    glosses: dict[str, Gloss] = {}  # By the step's name.


class Question(Frozen):
    """Pressing an option says its text, as if typed. Options may name records, hence the exposure."""

    kind: Literal["question"] = "question"
    asks: Note
    options: tuple[str, ...] = ()
    unknown_words: tuple[str, ...] = ()
    exposure: Exposure = Exposure()


class Refusal(Frozen):
    kind: Literal["denied", "unsupported"]
    reason: Note
    missing: tuple[str, ...] = ()  # What the asker lacks: "entity" or "entity.field".
    options: tuple[str, ...] = ()  # Sentences that would work instead.
    imported: Imported | None = None  # A spreadsheet with no row that is new.
    unknown_words: tuple[str, ...] = ()

    @classmethod
    def of(cls, refused: Refused) -> Self:
        return cls(kind=refused.kind, reason=refused.reason, missing=refused.missing)


class Explanation(Frozen):
    """The reply to "Why?": the previous answer's plan and SQL."""

    kind: Literal["explanation"] = "explanation"
    plan: Plan
    sql: str
    exposure: Exposure


class Citation(Frozen):
    title: str
    url: str


class Writing(Frozen):
    """The text that a skill gave. `exposure` is that of the answer behind it."""

    kind: Literal["writing"] = "writing"
    skill: str
    title: str
    text: str
    by: Literal["model", "extract", "search"]
    figures_checked: bool = False
    sources: tuple[Citation, ...] = ()
    notes: tuple[Note, ...] = ()
    exposure: Exposure


class Remark(Frozen):
    """A reply without data: a greeting, or examples that work for this person."""

    kind: Literal["remark"] = "remark"
    says: Note
    options: tuple[str, ...] = ()


class Scheduling(Frozen):
    """A standing order that is not stored yet. `sample` is its answer or its plan; cards show only its reading."""

    kind: Literal["schedule"] = "schedule"
    standing: Standing
    first_run: datetime
    sample: Answer | Goal | None  # None for a reminder.
    seen: tuple[str, ...] = ()  # What meets an alert's condition already.
    exposure: Exposure


Outcome = Annotated[
    Answer
    | Preview
    | CallPreview
    | ToolResult
    | Goal
    | Scheduling
    | Question
    | Refusal
    | Explanation
    | Writing
    | Remark,
    Field(discriminator="kind"),
]
