"""Words and their senses: adding them, and finding them in any inflection."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from core.compiler.aliases import (
    Alias,
    Aliases,
    without_suffix,
)
from core.compiler.grammar import is_participle, lemma, nouns, openings_of, stem
from core.compiler.schema import Schema
from core.compiler.senses import Sense
from core.kept import kept
from core.language import glossary
from core.language.normalise import fold
from core.plan import query as q

INFLECTED = 0.08
DERIVED = 0.3
STAND_IN = 0.25


class Lexicon:
    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self.catalog = catalog = schema.catalog
        self.aliases = Aliases((*catalog.glossary, *glossary.starter_glossary()))
        self.exact: dict[str, dict[Sense, float]] = defaultdict(dict)
        self.stemmed: dict[str, dict[Sense, float]] = defaultdict(dict)
        self.generic: dict[str, list[Sense]] = defaultdict(list)  # By the grammar role that asks for them.
        self.entity_words = {
            lemma(form)
            for entity, declared in catalog.entities.items()
            for name in map(fold, (*schema.names(entity), *declared.verbs))
            for form in (
                name,
                without_suffix(name, "document_suffix") or name,
                name.rpartition(" ")[2] if schema.header(entity) else name,
            )
        }
        self.term_times: dict[tuple[str, q.Condition | None], str] = {}
        self.entity_words |= {
            lemma(text) for name in list(self.entity_words) for text in self.aliases.same.get(name, ())
        }

    def find(self, text: str) -> list[Sense]:
        return list(self._kept_meanings(text)) if self.knows(text) else []

    def knows(self, text: str) -> bool:
        return text in self.exact or (
            text.isascii() and (lemma(text) in self.stemmed or stem(text) + "*" in self.stemmed)
        )

    def goes_on_after(self, text: str) -> bool:
        """Whether these English words, in any of their forms, open a longer name."""
        return lemma(text) in self._openings or stem(text) in self._openings

    @cached_property
    def _openings(self) -> frozenset[str]:
        return frozenset(opening for key in self.stemmed for opening in openings_of(key))

    @kept
    def _kept_meanings(self, text: str) -> list[Sense]:
        """Only for a vocabulary that is complete."""
        return self.meanings(text)

    def meanings(self, text: str) -> list[Sense]:
        found = dict(self.exact.get(text, {}))
        if text.isascii() and len(text) > 2:
            inflected = 0.02 if text.endswith("s") else INFLECTED
            for key, extra in ((lemma(text), inflected), (stem(text) + "*", DERIVED)):
                if extra == DERIVED and any(weakness < 0.2 for weakness in found.values()):
                    break
                for sense, weakness in self.stemmed.get(key, {}).items():
                    if sense in self.exact.get(text, ()) or (
                        extra == DERIVED and sense.kind in ("value", "write", "absent")
                    ):
                        continue
                    if (
                        text in nouns("of_ratings")
                        and not sense.verb
                        and sense in self.exact.get(nouns("of_ratings")[0], ())
                    ):
                        continue  # What is rated has a rating, not a rate.
                    if sense.kind == "value" and sense in self.exact.get(text.removesuffix("ed") + "ing", ()):
                        continue  # What is "processed" is not "processing".
                    is_verb = sense.verb or (
                        is_participle(text) and " of " not in text and sense.kind in ("noun", "measure", "field")
                    )
                    said = replace(sense, verb=is_verb)
                    found[said] = min(weakness + extra, found.get(said, 9))
        if text.removesuffix("s") in nouns("rate") and text.isascii():  # Nor is a rate a rating.
            found = {s: w for s, w in found.items() if not s.verb and s in self.exact.get(text.removesuffix("s"), ())}
        return [replace(sense, weakness=weakness) for sense, weakness in found.items()]

    def add(self, sense: Sense, aliases: Iterable[Alias], extra: float = 0) -> None:
        for text, weakness in aliases:
            keys = (lemma(text), stem(text) + "*") if text.isascii() else ()
            for senses in (self.exact[text], *(self.stemmed[key] for key in keys)):
                senses[sense] = min(weakness + extra, senses.get(sense, 9))

    def plain(self, names: Iterable[str]) -> list[Alias]:
        return [(fold(name), 0) for name in names]

    def said(self, names: Iterable[str]) -> list[Alias]:
        return [alias for name in names for alias in self.aliases.synonyms(fold(name))]

    def plain_and_english(self, names: Iterable[str]) -> list[Alias]:
        return [alias for alias in self.said(names) if alias[0].isascii()]
