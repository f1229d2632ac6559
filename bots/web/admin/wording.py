"""The console's own sentences. They are apart from the cards', which every process loads."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ruamel.yaml import YAML

from core.catalog.model import Language

FOLDER = Path(__file__).parent / "phrases"
UNITS = (("days", 86_400, 2 * 86_400), ("hours", 3600, 5400), ("minutes", 60, 90), ("seconds", 1, 1))


@cache
def phrases(language: Language) -> dict[str, str]:
    return dict(YAML(typ="safe").load(FOLDER / f"{language}.yaml"))


@dataclass(frozen=True)
class Phrases:
    """Plain text, which the templates escape."""

    language: Language

    def __call__(self, key: str, /, **values: object) -> str:
        return phrases(self.language)[key].format(**values)

    def name(self, group: str, name: object) -> str:
        """For a name from stored data, which may be newer or older than the wording."""
        return phrases(self.language).get(f"{group}.{name}", str(name).replace("_", " "))

    def duration(self, seconds: float | None) -> str:
        if seconds is None:
            return "–"
        for unit, length, least in UNITS:
            if seconds >= least:
                return self(f"unit.{unit}", count=f"{round(seconds / length, 1 if seconds < 10 * length else 0):g}")
        return self("unit.milliseconds", count=round(seconds * 1000))
