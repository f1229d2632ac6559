"""Fenfu's own sentences and the catalog's names, in one language."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import jinja2
from jinja2.runtime import Context
from ruamel.yaml import YAML

from cards.formats import formatted
from core.catalog import formula
from core.catalog.entities import Names
from core.catalog.model import Catalog, Language, shown_name
from core.errors import Note
from core.plan.query import Raw

WORDING = Path(__file__).parent / "wording"


@dataclass(frozen=True)
class Words:
    """A stored card may outlive a catalog's entity or field, so an unknown one is called by its key."""

    catalog: Catalog
    language: Language

    def __call__(self, key: str, /, **values: object) -> str:
        text = wording(self.language)[key]
        return _template(text).render(values, words=self) if "{" in text else text.removesuffix("\n")

    def say(self, note: Note) -> str:
        return self(note.key, **note.values)

    def name(self, names: Names, fallback: str = "") -> str:
        return shown_name(names, self.language, fallback.replace("_", " "))

    def entity(self, name: str) -> str:
        declared = self.catalog.entities.get(name)
        return self.name(declared.names if declared else (), name)

    def field(self, entity: str, field: str) -> str:
        declared = self.catalog.find_field(entity, field)
        return self.name(declared.names if declared else (), field)

    def code(self, entity: str, field: str, raw: Raw) -> str | None:
        """The label of a stored code, if it has one."""
        declared = self.catalog.find_field(entity, field)
        stored = str(raw).lower() if isinstance(raw, bool) else str(raw)
        labels = declared.codes.get(stored) if declared else None
        if labels:
            return self.name(labels)
        return self("value.yes" if raw else "value.no") if isinstance(raw, bool) else None

    def value(self, entity: str, field: str, raw: Raw) -> str:
        """A field's value as people read it: a code's label, or a number with its separators and unit."""
        declared = self.catalog.find_field(entity, field)
        if raw is None or declared is None:
            return formatted("text", raw)
        if label := self.code(entity, field, raw):
            return label
        if declared.link or field in self.catalog.entities[entity].key:
            return str(raw)
        if declared.holds == "fraction":
            return formatted("percent", raw)
        if declared.type == "integer" and not declared.unit:  # It may be a year or a serial number.
            return str(raw)
        return f"{formatted(declared.type, raw)} {declared.unit or ''}".rstrip()

    def listed(self, items: object, last: str = "and") -> str:
        """Joined in the way of the language, with "and" or "or" before the last."""
        return self(f"list.{last}", items=items)


@cache
def wording(language: Language) -> dict[str, str]:
    """Every topic's templates, merged."""
    files = sorted((WORDING / language).glob("*.yaml"))
    return {key: text for file in files for key, text in YAML(typ="safe").load(file).items()}


@cache
def _template(text: str) -> jinja2.Template:
    template = TEMPLATES.from_string(text)
    template.globals = TEMPLATES.globals  # Its own are a ChainMap, and copying that took most of each rendering.
    return template


class _Optional(jinja2.Undefined):
    """A template may test for a value that was not given, but not print it."""

    __str__ = jinja2.Undefined._fail_with_undefined_error


@jinja2.pass_context
def _entity_name(context: Context, entity: str) -> str:
    words: Words = context["words"]
    return words.entity(entity)


@jinja2.pass_context
def _field_name(context: Context, field: str) -> str:
    words: Words = context["words"]
    entity, _, name = field.rpartition(".")
    return words.field(entity, name)


@jinja2.pass_context
def _listed(context: Context, items: object, last: str = "and") -> str:
    words: Words = context["words"]
    return words.listed(items, last)


@jinja2.pass_context
def _reading(context: Context, rule: str, entity: str) -> str:
    from cards.reading import describe  # Which words its phrases through this module.

    words: Words = context["words"]
    return describe(words, entity, formula.condition(words.catalog, entity, rule))


# Cards hold plain text, which each platform's renderer escapes in its own way.
TEMPLATES = jinja2.Environment(autoescape=False, undefined=_Optional)
TEMPLATES.filters["capital"] = lambda text: text[:1].upper() + text[1:]  # `capitalize` would lower the rest.
TEMPLATES.filters.update(entity_name=_entity_name, field_name=_field_name, listed=_listed, reading=_reading)
