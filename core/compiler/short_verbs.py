"""Speech cuts a catalog's verb short (退了 for 退费), and splits a field around its count (还剩多少积分)."""

import re
from collections import defaultdict
from dataclasses import dataclass

import rjieba

from core.catalog.model import is_chinese
from core.compiler.aliases import without_suffix
from core.compiler.grammar import nouns
from core.compiler.schema import Schema
from core.compiler.senses import Sense

NOUN, DATE = 0.3, 0.22


@dataclass(frozen=True)
class SplitMeasure:
    unit: str
    pattern: re.Pattern[str]  # Its groups are the verb and the unit.
    sense: Sense


def short_verbs(schema: Schema) -> dict[str, list[Sense]]:
    found: dict[str, list[Sense]] = defaultdict(list)
    for entity, declared in schema.entities.items():
        deeds = (
            without_suffix(name, "document_suffix") for name in declared.names if name.endswith(nouns("document")[1])
        )
        own = tuple(filter(None, deeds)) if schema.is_event(entity) else ()
        said = [(Sense("noun", entity, verb=True, weakness=NOUN), (*declared.verbs, *own))]
        said += [
            (Sense("date", entity, name, verb=True, weakness=DATE), field.verbs)
            for name, field in declared.fields.items()
            if schema.kind(entity, name) == "date" and name != declared.time and not field.ahead
        ]
        for sense, verbs in said:
            for first in {verb[0] for verb in verbs if len(verb) == 2 and _is_verb(verb[0])}:
                found[first].append(sense)
    return dict(found)


def split_measures(schema: Schema) -> list[SplitMeasure]:
    ending, counter = ("|".join(nouns(kind)) for kind in ("verb_ending", "counter"))
    found = []
    for entity, declared in schema.entities.items():
        for name, field in declared.fields.items():
            named = (text for text in field.names if len(text) == 4 and all(map(is_chinese, text)))
            for text in named if schema.kind(entity, name) == "measure" and field.type != "money" else ():
                verb, unit = text[:2], text[2:]
                if unit not in nouns("plain_tail") and (short := list(filter(_is_verb, verb))):
                    verbs = "|".join((verb, *short))
                    count = f"(?:多少|几|[0-9一二两三四五六七八九十百千]+)(?:{counter})?"
                    pattern = re.compile(f"(?<![没未不])((?:{verbs})(?:{ending})*)(?:{count}|的)({unit})")
                    found.append(SplitMeasure(unit, pattern, schema.field_sense(entity, name)))
    return found


def _is_verb(character: str) -> bool:
    is_tagged = is_chinese(character) and rjieba.tag(character)[0][1].startswith("v")
    return (is_tagged or character in nouns("plain_verb")) and character not in nouns("no_verb_alone")
