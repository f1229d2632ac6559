"""The catalog's terms and metrics, and those that follow from its dates and states."""

from dataclasses import replace

from core.catalog import formula
from core.compiler.aliases import (
    PART,
)
from core.compiler.balances import overrun_words
from core.compiler.grammar import nouns, suggests
from core.compiler.lateness import deadline, overdue, progress_words
from core.compiler.sales import margins, pieces_sold, revenue, takings
from core.compiler.senses import Sense
from core.compiler.vocabulary.lexicon import Lexicon
from core.plan import query as q


def add_terms_and_metrics(lexicon: Lexicon) -> None:
    catalog = lexicon.catalog
    taken: set[str] = set()
    for term in catalog.terms:
        earlier = 0.2 * (term.names[0] in taken)
        taken.update(term.names)
        where = formula.condition(catalog, term.entity, term.where) if term.where else None
        lexicon.add(
            Sense("noun", term.entity, name=term.names[0], where=where, time=term.time),
            lexicon.said(term.names),
            earlier,
        )
        if term.time:
            lexicon.term_times[term.entity, where] = term.time
    for metric in catalog.metrics:
        where = formula.condition(catalog, metric.entity, metric.where) if metric.where else None
        value = formula.expression(catalog, metric.entity, metric.value)
        sense = Sense("measure", metric.entity, name=metric.names[0], where=where, formula=value, time=metric.time)
        lexicon.add(sense, lexicon.said(metric.names))
        lexicon.add(replace(sense, verb=True), lexicon.plain(metric.verbs))
        lexicon.add(replace(sense, sign=1), lexicon.plain(metric.champion))
        lexicon.generic["champion"] += [sense] * bool(metric.champion)


def add_overdue(lexicon: Lexicon) -> None:
    for word in nouns("overdue"):
        defined = {sense.entity for sense in lexicon.exact.get(word, ()) if sense.name}
        for entity in lexicon.catalog.entities:
            if entity not in defined and (where := overdue(lexicon.schema, entity)):
                term = Sense("noun", entity, name=word, where=where, time=deadline(lexicon.schema, entity))
                lexicon.add(term, lexicon.plain([word]), 0.05)


def add_progress(lexicon: Lexicon) -> None:
    for entity in lexicon.catalog.entities:
        for name, said, where in (*progress_words(lexicon.schema, entity), *overrun_words(lexicon.schema, entity)):
            known = (sense for sense in lexicon.meanings(name) if not sense.verb and sense.weakness < 0.3)
            if not any(sense.entity == entity or (sense.name and not sense.inferred) for sense in known):
                lexicon.add(Sense("noun", entity, name=name, where=where, inferred=True), lexicon.plain(said), 0.03)


def add_those_in_post(lexicon: Lexicon) -> None:
    for word in [word for word in nouns("in_post") if not lexicon.meanings(word)]:
        for entity in lexicon.catalog.entities:
            if last_day := lexicon.schema.leaving_date(entity):
                here = q.Not(of=lexicon.schema.has_left(last_day))
                lexicon.add(Sense("noun", entity, name=word, where=here), lexicon.plain([word]), 0.05)


def add_sales_figures(lexicon: Lexicon) -> None:
    for said, figures_of in (("takings", takings), ("revenue", revenue), ("pieces_sold", pieces_sold)):
        for word in nouns(said):
            _forget_prices(lexicon, word)
        for word in [word for word in nouns(said) if not lexicon.meanings(word)]:
            for figure in figures_of(lexicon.schema):
                lexicon.add(figure.weighing(0), lexicon.plain([word]), 0.1 + figure.weakness)


def _forget_prices(lexicon: Lexicon, word: str) -> None:
    """A "sale price" opens with the word for sales, and is no sum of them."""
    senses = lexicon.exact.get(word, {})
    for sense in [s for s, weakness in senses.items() if weakness >= PART and s.kind == "measure" and s.field]:
        if suggests(lexicon.schema.names(sense.entity, sense.field), "price") and not lexicon.schema.is_event(
            sense.entity
        ):
            del senses[sense]


def add_margins(lexicon: Lexicon) -> None:
    for word, sense in [(word, sense) for word, sense in margins(lexicon.schema) if not lexicon.meanings(word)]:
        lexicon.add(sense, lexicon.plain([word]), 0.1)
