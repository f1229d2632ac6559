"""Every card about a change request, drawn from its stored state."""

from dataclasses import dataclass
from typing import Literal

from cards import calls, changes
from cards.card import Block, Button, Card, Grid, Selection, Text, Tone
from cards.words import Words
from core.approvals.lifecycle import OPEN, UNDECIDED, WITH_APPROVERS, State
from core.approvals.request import Request
from core.outcomes import CallPreview, Preview
from core.sandbox.reads import mask

TONES: dict[State, Tone] = {
    "done": "done",
    "failed": "failed",
    "unknown": "failed",
    "partial": "failed",
    "rejected": "refused",
}
BUTTON_STYLES: dict[str, Literal["primary", "danger"]] = {
    "confirm": "primary",
    "approve": "primary",
    "assign": "primary",
    "reject": "danger",
}
LISTED = 20


@dataclass(frozen=True)
class Copy:
    """Who a card is for. Without `login` it is the group's; `sealed`, it tells how the request stands and no more."""

    login: str | None = None
    sealed: bool = False
    may_be_shown: bool = False
    masked: tuple[str, ...] = ()
    left_out: tuple[str, ...] = ()  # Fields of a new row.

    @property
    def kind(self) -> str:
        """It follows the request's id in each button's target, so that a click can redraw the same copy."""
        return "own" if self.login else "sealed" if self.sealed else "group"


def request_card(request: Request, words: Words, copy: Copy) -> Card:
    drawing = _Drawing(request, words, copy)
    return drawing.card(drawing.details())


def news_card(request: Request, words: Words, copy: Copy) -> Card:
    """The result in short. It is a new message, since a redrawn card notifies nobody and WeCom redraws none."""
    drawing = _Drawing(request, words, copy)
    return drawing.card(drawing.gist()).model_copy(update={"footer": words("request.number", id=request.id)})


def all_rows(request: Request, words: Words, copy: Copy) -> Grid:
    preview = _as_drawn(request, words, copy)
    return changes.row_table(preview, words) if isinstance(preview, Preview) else calls.row_table(preview, words)


def status_card(request: Request, words: Words) -> Card:
    """How it stands, and nothing of what it is about."""
    return Card(title=words("request.number", id=request.id), language=words.language, status=_status(request, words))


def waiting_card(to_decide: list[Request], own: list[Request], words: Words) -> Card:
    """It names no record and no value, so a group may see it."""

    def listing(heading: str, requests: list[Request]) -> list[Block]:
        rows = tuple((r.id, kind_of(r, words), r.author.name, _status(r, words)) for r in requests[:LISTED])
        grid = Grid(headings=tuple(words(f"waiting.{key}") for key in ("id", "what", "who", "state")), rows=rows)
        return [Text(text=words(heading, count=len(requests), listed=len(rows))), grid] if rows else []

    blocks = (*listing("waiting.to_decide", to_decide), *listing("waiting.own", own))
    return Card(
        title=words("waiting.title" if blocks else "waiting.nothing"),
        language=words.language,
        blocks=blocks,
        buttons=tuple(Button(label=r.id, verb="open", target=r.id) for r in (*to_decide, *own)[:6]),
        footer=words("waiting.footer", id=(*to_decide, *own)[0].id) if blocks else None,
    )


def kind_of(request: Request, words: Words) -> str:
    """What it is about, without any record or value."""
    if isinstance(request.shows, CallPreview):
        return calls.action_name(request.shows, words)
    change = request.shows.change
    return words("change.title_alone", op=change.op, entity=change.entity)


def _status(request: Request, words: Words) -> str:
    last = request.decisions[-1].by.name if request.decisions else None
    assignee = request.offer.assignee if request.offer else None
    decided = "assigned" if assignee else "ignored" if request.offer else "done"
    return words(
        f"request.state.{decided if request.state == 'done' else request.state}",
        asker=request.asker.name,
        deciders=[person.name for person in request.deciders],
        approvers=[decision.by.name for decision in request.decisions if decision.move == "approve"],
        by=last,
        tool=calls.tool_name(request.preview.subject, words),
        assignee=assignee and assignee.name,
        seconds=f"{request.wait_seconds:g}",
    )


class _Drawing:
    def __init__(self, request: Request, words: Words, copy: Copy) -> None:
        self.request = request
        self.words = words
        self.copy = copy
        self.preview = _as_drawn(request, words, copy)
        self.for_asker = copy.login in (None, request.author.login)
        asked = {person.login for person in request.deciders}
        self.for_decider = copy.login in asked or (copy.login is None and not copy.sealed)

    def card(self, blocks: list[Block]) -> Card:
        request = self.request
        return Card(
            title=self._title(),
            language=self.words.language,
            tone="waiting" if request.state in OPEN else TONES.get(request.state, "plain"),
            status=_status(request, self.words),
            blocks=tuple(blocks),
            selection=self._selection(),
            buttons=tuple(map(self._button, self._verbs())),
            footer=self._footer(),
        )

    def details(self) -> list[Block]:
        request, words = self.request, self.words
        if self.copy.sealed:
            return [Text(text=words("request.sealed", may_be_shown=self._can_show(), id=request.id), style="muted")]
        blocks = [*self._remarks(), *self._values(), *self._cautions()]
        if request.offer:
            return [*blocks, *changes.facts((words("request.asker"), request.author.name))]
        # The sentence and its conditions may spell out what is masked for this reader.
        spells_out = self.copy.masked and not self.for_asker
        sentence = [(words("request.said"), self.preview.plan.goal), *self._reading()]
        said = [] if request.undoes or spells_out else sentence
        later = request.steps[request.state != "previewed" :] if request.state in UNDECIDED else ()
        if names := [changes.approver_name(step[0], words) for step in later if step]:
            label = "change.approval" if request.state == "previewed" else "request.then"
            said.append((words(label), words("change.approvers", names=names)))
        return [*blocks, *changes.facts((words("request.asker"), request.asker.name), *said)]

    def gist(self) -> list[Block]:
        if self.copy.sealed:
            return []
        is_one_row = self.request.state == "done" and self.preview.row_count <= 1
        return [*self._remarks(), *(self._values() if is_one_row else ())]

    def _values(self) -> list[Block]:
        shown, words = self.preview, self.words
        return changes.values(shown, words) if isinstance(shown, Preview) else calls.values(shown, words)

    def _cautions(self) -> list[Block]:
        shown, words = self.preview, self.words
        return changes.cautions(shown, words) if isinstance(shown, Preview) else calls.cautions(shown, words)

    def _reading(self) -> list[tuple[str, str]]:
        shown, words = self.preview, self.words
        return changes.reading(shown, words) if isinstance(shown, Preview) else calls.reading(shown, words)

    def _title(self) -> str:
        request = self.request
        if self.copy.sealed:
            return self.words("request.sealed_title", name=request.author.name)
        if request.offer:
            return kind_of(request, self.words)
        if isinstance(self.preview, CallPreview):
            return calls.title(self.preview, self.words)
        return changes.change_title(self.preview, self.words, undo=request.undoes is not None)

    def _remarks(self) -> list[Block]:
        request, words = self.request, self.words
        warnings = [words.say(request.ending)] if request.ending else []
        if request.state == "unknown" and not request.tally:
            warnings.append(words("request.check_by_hand", trace=request.origin.trace_id))
        if request.state == "previewed" and request.replaces:
            warnings.append(words("request.replaces", id=request.replaces))
        if request.needs_review and request.state in UNDECIDED:
            warnings.append(words("request.doubtful"))
        remarks: list[Block] = [Text(text=text, style="warning") for text in warnings]
        if request.tally and isinstance(self.preview, CallPreview):
            remarks += calls.outcome(self.preview, request.tally, words)
        reasons = (decision for decision in request.decisions if decision.reason)
        return [*remarks, *(Text(text=words("request.reason", name=d.by.name, reason=d.reason)) for d in reasons)]

    def _verbs(self) -> list[str]:
        request, verbs = self.request, []
        if request.state in WITH_APPROVERS:
            verbs += ["approve", "reject"] if self.for_decider else []
            verbs += ["reassign"] if self.for_decider and self.copy.login else []
            verbs += ["withdraw"] if self.for_asker else []
        elif request.state == "unassigned" and self.for_decider:
            verbs += ["assign", "ignore"]
        elif request.state == "previewed" and self.for_asker and not self.copy.sealed:
            verbs += ["confirm", "cancel"]
        elif request.state in ("counting_down", "waiting"):
            verbs += ["cancel"]
        elif request.can_be_undone and self.for_asker:
            verbs += ["undo"]
        if request.state in UNDECIDED and not self.copy.sealed and self.preview.row_count > changes.ROWS_SHOWN:
            verbs += ["all_rows"]
        return [*verbs, "reveal"] if self._can_show() else verbs

    def _can_show(self) -> bool:
        return self.copy.may_be_shown and self.for_asker and self.request.state in UNDECIDED

    def _button(self, verb: str) -> Button:
        label = "submit" if verb == "confirm" and self.request.steps else verb
        label = "share" if verb == "reveal" and self.copy.login else label
        return Button(
            label=self.words(f"request.button.{label}"),
            verb=verb,
            target=f"{self.request.id}.{self.copy.kind}",
            style=BUTTON_STYLES.get(verb, "plain"),
            asks_for=self.words(f"request.prompt.{verb}") if verb in ("reject", "reassign") else None,
        )

    def _selection(self) -> Selection | None:
        offer = self.request.offer
        if offer is None or "assign" not in self._verbs():
            return None
        lists = [people for login, people in offer.choices.items() if self.copy.login in (None, login)]
        options = tuple({person.login: person.name for people in lists for person in people}.items())
        placeholder = self.words("assign.placeholder", name=offer.suggestion and offer.suggestion.name)
        return Selection(label=self.words("assign.to"), placeholder=placeholder, options=options) if options else None

    def _footer(self) -> str:
        request, words, verbs = self.request, self.words, self._verbs()
        parts = [words("request.number", id=request.id)]
        parts += [words(f"request.typed.{verb}", id=request.id) for verb in ("approve", "assign") if verb in verbs]
        if request.state in UNDECIDED and not request.offer and not self.copy.sealed:
            is_change = isinstance(self.preview, Preview)
            parts.append(words("change.footer" if is_change else "tool.footer", risk=self.preview.risk_level))
        return " · ".join(parts)


def _as_drawn(request: Request, words: Words, copy: Copy) -> Preview | CallPreview:
    preview, entity = request.shows, words.catalog.entities.get(request.shows.subject)
    exposure = preview.exposure.model_copy(update={"masked": (*preview.exposure.masked, *copy.masked)})
    drawn: dict[str, object] = {"exposure": exposure}
    if isinstance(preview, CallPreview):
        return preview.model_copy(update=drawn)
    if entity and any(f"{preview.change.entity}.{name}" in copy.masked for name in entity.label):
        drawn["row_labels"] = tuple(map(mask, preview.row_labels))
    if request.offer:
        # What the assignment has overwritten is no longer true of the row.
        outdated = request.change_preview.change.values if request.state == "done" else ()
        row = preview.after[0]
        drawn["after"] = ({name: row[name] for name in row if name not in (*outdated, *copy.left_out)},)
    return preview.model_copy(update=drawn)
