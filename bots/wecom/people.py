"""Who a WeCom sender is, and who works at the company."""

from bots.channel import Identity
from bots.wecom.app_client import AppClient
from bots.wecom.config import WeComConfig
from bots.wecom.errors import Json
from core.catalog.access import ListedPerson
from core.messages import Room, Sender

_ACTIVE = 1  # Not disabled, left, or yet to sign in.


class WeComLookup:
    def __init__(self, config: WeComConfig) -> None:
        self._app = AppClient(config.app, config.api_url) if config.app else None

    def identify(self, sender: Sender) -> Identity:
        return Identity(login=self._app.userid(sender.user) if self._app else sender.user)

    def has_outsiders(self, room: Room) -> bool:
        """WeCom does not tell a robot who is in a group."""
        return False


def list_people(client: AppClient) -> tuple[ListedPerson, ...]:
    """The active members in the app's visible range, by login. A failure raises, so a list is never partial."""
    departments = {department["id"]: department.get("name") for department in client.departments()}
    members = {member["userid"]: member for key in departments for member in client.members(key)}
    active = {userid: member for userid, member in members.items() if member.get("status") == _ACTIVE}
    return tuple(
        ListedPerson(
            login=userid,
            name=member.get("name") or userid,
            email=member.get("biz_mail") or member.get("email") or None,
            manager=next((leader for leader in member.get("direct_leader", []) if leader in active), None),
            department=departments.get(_main_department(member)),
        )
        for userid, member in sorted(active.items())
    )


def _main_department(member: Json) -> int | None:
    return member.get("main_department") or next(iter(member.get("department", [])), None)
