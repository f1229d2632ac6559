"""The states of a request and the moves between them."""

from dataclasses import dataclass
from typing import Any, Literal, get_args

from transitions import Machine

State = Literal[
    "previewed",  # The asker is to confirm it.
    "in_review",
    "awaiting_approval",
    "unassigned",
    "counting_down",
    "running",
    "committing",  # The business transaction may have committed.
    "waiting",  # Approved, but its tool is down.
    "done",
    "partial",  # Some of its calls were made, and some were not.
    "cancelled",
    "withdrawn",
    "rejected",
    "ignored",
    "expired",
    "lapsed",  # The asker has left, or may no longer do it.
    "superseded",  # The rows changed, and a new preview took its place.
    "failed",
    "unknown",
]
Move = Literal[
    "confirm",
    "approve",
    "reject",
    "cancel",
    "reassign",
    "assign",
    "ignore",
    "notify",
    "remind",
    "show",
    "expire",
    "lapse",
    "start",
    "supersede",
    "commit",
    "retry",
    "finish",
    "fail",
    "lose",
    "wait",
    "resume",
    "stop",
    "fall_short",
]

WITH_APPROVERS: tuple[State, ...] = ("in_review", "awaiting_approval")
WITH_OTHERS: tuple[State, ...] = (*WITH_APPROVERS, "unassigned")
UNDECIDED: tuple[State, ...] = ("previewed", *WITH_OTHERS)
CALLING: tuple[State, ...] = ("running", "waiting")
UNDER_WAY: tuple[State, ...] = (*CALLING, "committing")
OPEN: tuple[State, ...] = (*UNDECIDED, "counting_down", *UNDER_WAY)


@dataclass
class Position:
    """All that the machine knows of a request."""

    state: State
    needs_review: bool
    needs_approval: bool
    must_wait: bool
    writes: bool


def _onwards(move: Move, *sources: State) -> list[list[Any]]:
    """To the first thing that the request still needs."""
    return [
        [move, [*sources], "in_review", "needs_review"],
        [move, [*sources], "awaiting_approval", "needs_approval"],
        [move, [*sources], "counting_down", "must_wait"],
        [move, [*sources], "running"],
    ]


# Shared by every thread. It holds no models, so it has no state of its own.
MACHINE = Machine(
    model=None,
    states=list(get_args(State)),
    initial="previewed",
    auto_transitions=False,
    transitions=[
        *_onwards("confirm", "previewed"),
        *_onwards("approve", *WITH_APPROVERS),
        ["reject", [*WITH_APPROVERS], "rejected"],
        ["cancel", ["previewed", "counting_down"], "cancelled"],
        ["cancel", [*WITH_APPROVERS], "withdrawn"],
        ["assign", "unassigned", "running"],
        ["ignore", "unassigned", "running", "writes"],
        ["ignore", "unassigned", "ignored"],
        *([move, [*WITH_OTHERS], "="] for move in ("reassign", "notify", "remind")),
        ["show", [*UNDECIDED], "="],
        ["expire", [*UNDECIDED], "expired"],
        ["lapse", [*UNDECIDED, "counting_down", *CALLING], "lapsed"],
        ["start", "counting_down", "running"],
        ["supersede", "running", "superseded"],
        ["commit", "running", "committing"],
        ["retry", "committing", "running"],
        ["finish", [*UNDER_WAY], "done"],
        ["fail", [*UNDER_WAY], "failed"],
        ["lose", [*UNDER_WAY], "unknown"],
        ["wait", "running", "waiting"],
        ["resume", "waiting", "running"],
        ["cancel", "waiting", "running"],  # A worker then sees what has been sent, and ends it accordingly.
        ["stop", [*CALLING], "cancelled"],
        ["fall_short", [*CALLING], "partial"],
    ],
)


def allows(state: State, move: Move) -> bool:
    return state in MACHINE.events[move].transitions


def state_after(position: Position, move: Move) -> State:
    """Raises `transitions.MachineError` for a move that the state does not allow."""
    MACHINE.events[move].trigger(position)
    return position.state
