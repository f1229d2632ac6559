"""Sentences worth suggesting: the catalog's own, then some made from its names."""

from collections.abc import Iterator

from core.catalog.model import Language, is_chinese, shown_name
from core.compiler.grammar import example_patterns
from core.compiler.schema import Schema
from core.policy.viewer import Viewer

MOST_ENTITIES = 6


def candidate_examples(schema: Schema, viewer: Viewer, language: Language) -> Iterator[str]:
    yield from (text for text in schema.catalog.examples if is_chinese(text) == (language == "zh"))
    seen = sorted(filter(viewer.sees, schema.entities), key=lambda entity: not schema.is_event(entity))
    for pattern in example_patterns(language):
        for entity in seen[:MOST_ENTITIES]:
            declared = schema.entities[entity]
            coded = next((name for name, field in declared.fields.items() if field.codes), None)
            parts = {"entity": schema.names(entity)}
            parts |= {"coded": schema.names(entity, coded)} if coded else {}
            parts |= {"amount": schema.names(entity, declared.amount)} if declared.amount else {}
            try:
                yield pattern.format_map({part: shown_name(names, language, "") for part, names in parts.items()})
            except KeyError:
                continue
