"""What a chat may be shown. Platforms do not say who is in a group, so its clearance is declared."""

from typing import Literal

from core.messages import Room
from core.outcomes import Exposure

# "normal" is where every group starts; "cleared" may also see anyone's L1 data.
Clearance = Literal["normal", "cleared", "private-only", "outsiders"]
# "room": posted. "held": posted once the asker chooses to show it. "private": never posted.
Placement = Literal["room", "held", "private"]


def placement(exposure: Exposure, room: Room, clearance: Clearance, asker_always_shows: bool = False) -> Placement:
    """Where something that reveals `exposure` goes, when it was asked for in `room`."""
    if room.has_outsiders or clearance == "outsiders":
        return "private"
    if room.private:
        return "room"
    if exposure.level > 1 or clearance == "private-only":
        return "private"
    if exposure.reach != "wider" or clearance == "cleared" or asker_always_shows:
        return "room"
    return "held"
