"""Every word that a catalog gives a meaning, without its stored values."""

from functools import cached_property

from core.compiler.balances import takings_words
from core.compiler.schema import Schema
from core.compiler.senses import Sense
from core.compiler.short_verbs import SplitMeasure, short_verbs, split_measures
from core.compiler.vocabulary import entities, everyday, terms
from core.compiler.vocabulary.lexicon import Lexicon


class Vocabulary(Lexicon):
    def __init__(self, schema: Schema) -> None:
        super().__init__(schema)
        catalog = self.catalog
        for entity in catalog.entities:
            entities.add_entity(self, entity)
        terms.add_terms_and_metrics(self)
        terms.add_overdue(self)
        terms.add_progress(self)
        everyday.add_stand_ins(self)
        everyday.prefer_sums_to_their_rates(self)
        terms.add_sales_figures(self)
        terms.add_margins(self)
        everyday.add_near_fields(self)
        terms.add_those_in_post(self)
        everyday.add_everyday_words(self)
        for sense, said, weakness in takings_words(schema):
            self.add(sense, self.plain(text for text in said if text not in self.exact), weakness)
        for name, write in catalog.writes.items():
            self.add(Sense("write", write.entity, name=name), self.plain(write.verbs))
        self.add(Sense("absent", ""), self.plain(catalog.absent))

    @cached_property
    def short_verbs(self) -> dict[str, list[Sense]]:
        return short_verbs(self.schema)

    @cached_property
    def split_measures(self) -> list[SplitMeasure]:
        return split_measures(self.schema)
