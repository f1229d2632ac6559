"""Keeps the catalog's listed people the same as the WeCom directory."""

import io
from collections.abc import Sequence
from pathlib import Path

from ruamel.yaml import YAML

from bots.wecom.app_client import AppClient
from bots.wecom.people import list_people
from core.catalog.access import ListedPerson
from core.catalog.files import parse_catalog, read_files
from core.errors import FenfuError
from fenfu.platforms.wecom import wecom_config
from fenfu.settings import CATALOG_FOLDER, Settings

FILE = "wecom-people.yaml"
SYNC_SECONDS = 180
_HEADING = "# Written from the WeCom directory by `fenfu wecom-people`. Edits here are overwritten.\n"


class PeopleSync:
    def __init__(self, settings: Settings, workspace: Path) -> None:
        config = wecom_config(settings)
        if not (config and config.app):
            raise FenfuError(
                "Only a self-built app can read the WeCom directory. "
                "Set FENFU_WECOM_CORP_ID, FENFU_WECOM_APP_ID and FENFU_WECOM_APP_SECRET."
            )
        self._app = AppClient(config.app, config.api_url)
        self.file = workspace / CATALOG_FOLDER / FILE

    def run(self) -> int:
        """Returns how many people there are. On any failure the file stays as it was."""
        people = list_people(self._app)
        texts, text = read_files(self.file.parent), _as_yaml(people)
        if texts.get(str(self.file)) != text:
            parse_catalog(texts | {str(self.file): text})
            draft = self.file.with_name(f".{FILE}")  # Hidden, so that half of it is never published.
            try:
                draft.write_text(text, encoding="utf-8")
                draft.replace(self.file)
            except OSError as error:
                raise FenfuError(f"Cannot write {self.file}: {error.strerror}") from None
        return len(people)


def _as_yaml(people: Sequence[ListedPerson]) -> str:
    text = io.StringIO()
    YAML().dump({"people": {"listed": [person.model_dump(exclude_none=True) for person in people]}}, text)
    return _HEADING + text.getvalue()
