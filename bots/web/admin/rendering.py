"""From a view to HTML."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from pathlib import Path
from urllib.parse import quote, urlencode

import jinja2

from bots.web.admin.pages import View
from bots.web.admin.wording import Phrases
from cards.words import Words
from core.catalog.model import Catalog, Language

FOLDER = Path(__file__).parent


@dataclass(frozen=True)
class Frame:
    """What is around every page. `root` is the path under which a proxy serves Fenfu, if any."""

    catalog: Catalog
    language: Language
    root: str

    def url(self, path: str, /, **query: object) -> str:
        given = urlencode({name: value for name, value in query.items() if value not in (None, "")})
        return f"{self.root}/admin{quote(path.rstrip('/'))}{'?' * bool(given)}{given}"

    def when(self, moment: datetime | None, exactly: bool = False) -> str:
        if moment is None:
            return "–"
        local = self.catalog.calendar.local(moment)
        return f"{local:%Y-%m-%d %H:%M:%S.%f}"[:-3] if exactly else f"{local:%Y-%m-%d %H:%M}"

    def render(self, view: View, around: Mapping[str, object]) -> str:
        helpers = {"t": Phrases(self.language), "words": Words(self.catalog, self.language), "root": self.root}
        template = _templates().get_template(f"{view.template}.html")
        return template.render({**helpers, "url": self.url, "when": self.when, **around, **view.values})


@cache
def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(FOLDER / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["count"] = "{:,}".format
    templates.filters["percent"] = lambda share: "–" if share is None else f"{share:.1%}"
    return templates
