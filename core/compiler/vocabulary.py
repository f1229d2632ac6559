"""Every word that a catalog gives a meaning, without its stored values."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from core.catalog import formula
from core.catalog.entities import Field
from core.catalog.model import is_chinese
from core.compiler.ages import years_since
from core.compiler.aliases import (
    LEADING_PART,
    PART,
    SYNONYM,
    Alias,
    Aliases,
    leading_verb,
    parts_of,
    without_prefix,
    without_suffix,
)
from core.compiler.balances import balance_words, overrun_words, takings_words
from core.compiler.grammar import is_a, is_participle, lemma, nouns, openings_of, stem, suggests
from core.compiler.lateness import deadline, overdue, progress_words
from core.compiler.rates import rates
from core.compiler.sales import margins, pieces_sold, revenue, takings
from core.compiler.schema import Schema
from core.compiler.senses import Sense
from core.compiler.short_verbs import SplitMeasure, short_verbs, split_measures
from core.kept import kept
from core.language import glossary
from core.language.normalise import fold
from core.plan import query as q

INFLECTED = 0.08
DERIVED = 0.3
STAND_IN = 0.25
ONLY_AS_A_RATE = 2  # Out of the running, unless it is compared with a percentage.


class Vocabulary:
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
        for entity in catalog.entities:
            self._add_entity(entity)
        self._add_terms_and_metrics()
        self._add_overdue()
        self._add_progress()
        self._add_stand_ins()
        self._prefer_sums_to_their_rates()
        self._add_sales_figures()
        self._add_margins()
        self._add_near_fields()
        self._add_those_in_post()
        self._add_everyday_words()
        for sense, said, weakness in takings_words(schema):
            self._add(sense, self._plain(text for text in said if text not in self.exact), weakness)
        for name, write in catalog.writes.items():
            self._add(Sense("write", write.entity, name=name), self._plain(write.verbs))
        self._add(Sense("absent", ""), self._plain(catalog.absent))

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
    def short_verbs(self) -> dict[str, list[Sense]]:
        return short_verbs(self.schema)

    @cached_property
    def split_measures(self) -> list[SplitMeasure]:
        return split_measures(self.schema)

    @cached_property
    def _openings(self) -> frozenset[str]:
        return frozenset(opening for key in self.stemmed for opening in openings_of(key))

    @kept
    def _kept_meanings(self, text: str) -> list[Sense]:
        """Only for a vocabulary that is complete."""
        return self._meanings(text)

    def _meanings(self, text: str) -> list[Sense]:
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

    def _add(self, sense: Sense, aliases: Iterable[Alias], extra: float = 0) -> None:
        for text, weakness in aliases:
            keys = (lemma(text), stem(text) + "*") if text.isascii() else ()
            for senses in (self.exact[text], *(self.stemmed[key] for key in keys)):
                senses[sense] = min(weakness + extra, senses.get(sense, 9))

    def _plain(self, names: Iterable[str]) -> list[Alias]:
        return [(fold(name), 0) for name in names]

    def _said(self, names: Iterable[str]) -> list[Alias]:
        return [alias for name in names for alias in self.aliases.synonyms(fold(name))]

    def _plain_and_english(self, names: Iterable[str]) -> list[Alias]:
        return [alias for alias in self._said(names) if alias[0].isascii()]

    def _add_entity(self, entity: str) -> None:
        schema, declared = self.schema, self.catalog.entities[entity]
        names = list(map(fold, schema.names(entity)))
        noun = Sense("noun", entity)
        others = {
            lemma(fold(name)) for other in self.catalog.entities if other != entity for name in schema.names(other)
        }
        others |= {word for name in list(others) for word in self.aliases.listed.get(name, ()) if len(word) == 1} - {
            word for name in names for word in self.aliases.listed.get(name, ())
        }
        # "Job title" is a field of a job, whatever the glossary says.
        others |= {lemma(f"{name} {field.replace('_', ' ').lower()}") for name in names for field in declared.fields}
        # 医院拜访 are no 医院, where there are 终端医院.
        theirs = tuple(fold(name) for other in self.catalog.entities if other != entity for name in schema.names(other))
        heads = {parts_of(name)[-1] for name in theirs if is_chinese(name)}
        others |= {head for head in heads if any(name.startswith(head) and not name.endswith(head) for name in names)}
        aliases = [alias for name in names for alias in self.aliases.of_entity(name)]
        self._add(noun, ((text, weakness) for text, weakness in aliases if not weakness or lemma(text) not in others))
        self._add(replace(noun, verb=True), self._plain(declared.verbs))
        for deed in filter(is_chinese, declared.fields[declared.time].verbs if declared.time else ()):
            filed = [name + deed for name in names if is_chinese(name) and deed in nouns("filed")]
            self._add(noun, self._plain(filed), 0.1)  # 请假申请 is the record, not its date.
        self._add(replace(noun, verb=True), self._plain(filter(None, map(_what_they_do, names))), 0.3)
        for name, field in declared.fields.items():
            self._add_field(entity, name, field, names)
        if last_day := schema.leaving_date(entity):
            self._add_leavers(entity, last_day, [text for text, weakness in aliases if weakness <= SYNONYM])
        if schema.is_people(entity):
            is_staff = entity == self.catalog.people.entity or is_a(names, "staff")
            self.generic["who"].append(replace(noun, generic=True, weakness=0 if is_staff else 0.12))
            self._add(replace(noun, generic=True), self._plain(nouns("any_person")), 0.1 if is_staff else 0.15)
        elif any(declared.fields[name].holds == "organisation" for name in declared.label):
            self.generic["who"].append(replace(noun, generic=True, weakness=0.3))
        if any(name.endswith(nouns("document")[0]) for name in names):
            self._add(replace(noun, generic=True), self._plain(nouns("any_document")), 0.2)
        if amount := schema.amount(entity):
            self.generic["money"].append(replace(amount, generic=True, weakness=0.1))
        for sense, said, weakness in balance_words(schema, entity):
            self._add(sense, self._plain(said), weakness)
        for rate in rates(schema, entity):
            self._add(rate, self._plain([rate.name or ""]), 0.15)
        for sense, lengths in years_since(schema, entity):
            self._add(sense, self._plain(filter(is_chinese, lengths)), 0.1)
            self.generic["age"] += [sense] * (lengths == nouns("age"))
        self._add_shortage(entity)
        if quantity := schema.quantity(entity):
            self.generic["pieces"].append(replace(quantity, generic=True))
        if time := declared.time:
            self.generic["when"].append(replace(schema.field_sense(entity, time), generic=True))
            if schema.is_event(entity) and suggests(schema.names(entity, time), "created_on"):
                timed = self._said(name + nouns("time_suffix")[0] for name in names if is_chinese(name))
                self._add(schema.field_sense(entity, time), timed, 0.1)
            self._add(Sense("date", entity, time, verb=True, generic=True), self._plain(nouns("created")), 0.25)
        for role, sort in (("where", "place"), ("why", "reason"), ("state", "status"), ("level", "level")):
            for rank, name in enumerate(schema.called(entity, sort)):
                self.generic[role].append(replace(schema.field_sense(entity, name), generic=True, weakness=rank / 8))
        for name in declared.label[:1]:
            self._add(
                replace(schema.field_sense(entity, name), generic=True),
                self._plain(name for name in nouns("name") if len(name) > 1),
                0.25,
            )
        if key := schema.key(entity):
            self._add(Sense("field", entity, key, generic=True), self._plain(nouns("identifier")), 0.25)

    def _add_field(self, entity: str, name: str, field: Field, entity_names: list[str]) -> None:
        schema = self.schema
        sense, names = schema.field_sense(entity, name), list(map(fold, schema.names(entity, name)))
        if name in schema.deletion_marks(entity):
            said = (alias for text in names for alias in self.aliases.of_field(text, entity_names))
            self._add(
                Sense("absent", entity),
                ((text, 0) for text, _ in said if any(own.startswith(text) for own in names)),
                0.3,
            )
            return
        if field.link:
            # The word for the other entity means that entity; routes find the link.
            theirs = {lemma(fold(other)) for other in schema.names(field.link.to)}
            raw = [text for text in names if suggests([text], "identifier")]
            self._add(replace(sense, kind="field"), self._plain(raw), 0.05)
            # "Shop visited" tells what a row is: a visit.
            done = [
                text
                for text in names
                if " " in text and text.endswith("ed") and lemma(text.rpartition(" ")[0]) in theirs
            ]
            self._add(Sense("noun", entity), self._plain(text.rpartition(" ")[2] for text in done), 0.15)
            raw += done
            owners = filter(None, (without_prefix(text, "belonging") for text in names))
            self._add(sense, self._plain(prefix + text for text in owners for prefix in nouns("belonging")), 0.06)
            names = [text for text in names if lemma(text) not in theirs and text not in raw]
        if schema.yes(entity, name) is not None:
            names = [(without_prefix(text, "flag_prefix") or text) if text.isascii() else text for text in names]
        if (
            sense.kind == "measure"
            and field.type != "money"
            and suggests(names, "stock")
            and not suggests(names, "threshold")
        ):
            self._add(Sense("value", entity, name, values=(0,)), self._plain(nouns("none_left")), 0.1)
        if unit := schema.time_unit(entity, name):
            self.generic["length"].append(replace(sense, generic=True))
            self._add(
                replace(sense, generic=not any(text.startswith(f"{unit}s ") for text in names)),
                self._plain(
                    text
                    for text in nouns(f"in_{unit}s")[:]
                    if text.isascii() and len(text) > 3 and unit in ("minute", "hour")
                ),
                0.15,
            )
        if sense.kind == "field" and (field.codes or field.linkable) and not suggests(names, "category"):
            kinds = (f"{text} {nouns('category')[1]}" for text in names if text.isascii())
            self._add(sense, self._plain(kinds), 0.15)  # The "shipping type" is the shipping.
        if sense.kind == "measure" and suggests(names, "opinion"):
            self._add(sense, self._plain(text + nouns("rating_unit")[0] for text in filter(is_chinese, names)), 0.05)
        if field.type == "money" and suggests(names, "paid_once"):
            self._add(replace(sense, verb=True, inferred=True), self._plain(nouns("buying")), 0.1)
        if field.holds == "phone":
            self._add(sense, self._plain(nouns("phone_words")), 0.22)
            self._add(sense, self._plain(nouns("phone_word")), 0.2)
        if sense.kind == "measure" and any(text in nouns("headcount") for text in names):
            self._add(sense, self._plain(nouns("workforce")), STAND_IN)
        if sense.kind == "date":
            self._add_date_verbs(sense, field)
        if field.ahead:
            self._add(replace(sense, verb=True, generic=True), self._plain(nouns("due")), 0.15)
        # Where a comment names the field in Chinese, half of its English name is not worth translating:
        # the "leave" of leave_date is no 休假.
        is_translated = not any(map(is_chinese, names))
        aliases = [
            (alias, weakness)
            for text in names
            for alias, weakness in self.aliases.of_field(text, entity_names)
            if is_translated or is_chinese(text) or alias.isascii() or weakness <= SYNONYM + 0.05
        ]
        aliases += [alias for text in names for alias in self.aliases.of_sort(text, field.type)]
        aliases = [
            (text, weakness) for text, weakness in aliases if not weakness or lemma(text) not in self.entity_words
        ]
        aliases = [
            alias for alias in aliases if sense.kind == "measure" or not alias[0].startswith(nouns("counting_prefix"))
        ]
        if deeds := self._deeds_in(entity, field, names):
            aliases = [alias for alias in aliases if alias[0] not in deeds]
            self._add(Sense("noun", entity, verb=True), self._plain(deeds), 0.1)
        if sense.kind == "field":
            aliases = self._without_owners(sense, names, aliases)
        aliases = [alias for alias in aliases if not alias[0].partition(" ")[0].isdigit()]
        aliases = [(text, weakness + 0.1 * (lemma(text) in self.entity_words)) for text, weakness in aliases]
        if suggests(names, "unit_cost"):  # A bare "price" is what it sells for.
            aliases = [
                (text, weakness + 0.2 * (weakness > 0 and text in nouns("bare_price"))) for text, weakness in aliases
            ]
        self._add(
            sense,
            aliases,
            0.05
            if field.link
            else 0.15
            if (schema.yes(entity, name) is not None and not any(map(is_chinese, names))) or field.type == "boolean"
            else 0,
        )
        shared = [verb for verb in field.verbs if field.link and lemma(fold(verb)) in self.entity_words]
        self._add(replace(sense, verb=True), self._said(verb for verb in field.verbs if verb not in shared))
        self._add(replace(sense, verb=True), self._plain(shared), 0.1)
        if sense.kind == "date":
            for verb in filter(None, (without_suffix(text, "time_suffix") for text in names)):
                forms = self._said if is_translated or is_chinese(verb) else self._plain_and_english
                self._add(replace(sense, verb=True), forms([verb]), 0.05)
                self._add(replace(sense, verb=True), self._said(parts_of(verb)[1:][-1:]), 0.3)
        for paper in filter(None, (without_suffix(text, "expiry_suffix") for text in names if field.ahead)):
            self._add(sense, self._plain(nouns("expiry_suffix")), 0.1)
            if lemma(paper) not in self.entity_words:  # 许可证到期 is the one field 经营许可证到期日.
                self._add(sense, self._plain([paper, *(part for part in parts_of(paper)[1:][-1:] if part[1:])]), 0.3)
        if field.link or field.holds == "person":
            verbs = filter(None, (without_suffix(text, "doer_suffix") for text in names))
            self._add(replace(sense, verb=True), self._plain([*verbs, *filter(None, map(_what_they_do, names))]), 0.2)
        for text in (text for text in names if text.endswith("ed by")):
            self._add(sense, self._plain(text.removesuffix("ed by") + ending for ending in ("er", "or")), 0.2)
        if field.link and field.link.to != entity and is_a(schema.names(field.link.to), "staff"):
            self._add(
                replace(sense, verb=True), self._plain(nouns("in_charge")), 0.12 + 0.1 * field.link.only_when_named
            )
        if field.link and field.link.to == entity and schema.is_people(entity):
            self._add(replace(sense, verb=True), self._plain(nouns("reporting")), 0.05)
        if field.holds == "person" and not field.link and name not in self.catalog.entities[entity].label:
            if suggests(names, "record_keeper"):  # Who typed a row in is not who bought, came or called.
                self._add(replace(sense, verb=True), self._plain(nouns("keying_in") * suggests(names, "creator")), 0.1)
            else:
                self.generic["who"].append(replace(sense, generic=True, weakness=0.35))
        if field.type == "money" and suggests(names, "price"):
            self._add(
                sense,
                self._plain(nouns("what_price")),
                0.2 + 0.1 * schema.is_event(entity) + 0.1 * suggests(names, "unit_cost"),
            )
        for end in ("origin", "destination") if sense.kind == "field" and suggests(names, "place") else ():
            self._add(sense, self._plain(nouns(f"{end}_name") * any(n.startswith(nouns(end)) for n in names)), 0.1)
        if field.holds == "remark":
            self.generic["matter"].append(replace(sense, generic=True))
        if field.type == "money":
            self.generic["money"].append(replace(sense, generic=True, weakness=0.45))
        if sense.kind == "measure" and name == self.catalog.entities[entity].amount:
            self._lend_to_lines(entity, aliases)
        for stored, labels in field.codes.items():
            code = Sense("value", entity, name, values=(_stored(field, stored),))
            self._add(code, (alias for label in labels for alias in self.aliases.of_code(fold(label))))
            self._add(
                code, [(fold(stored), 0.3)] if stored.isalpha() and stored not in "YN" and field.type == "text" else []
            )
        if field.type == "boolean":
            flags = [without_prefix(text, "flag_prefix") or text for text in names]
            yes = Sense("value", entity, name, values=(True,))
            self._add(yes, (alias for flag in flags for alias in self.aliases.of_code(flag)), 0.02)
            for flag in filter(str.isascii, flags):
                self._add(yes, self._plain(f"{flag} {on}" for on in nouns("switched_on")), 0.05)
                off = self._plain(f"{flag} {off}" for off in nouns("switched_off"))
                self._add(replace(yes, values=(False,)), off, 0.05)
                if flag.count(" ") == 1 and flag.split()[0].endswith("s"):  # "Needs permit" is "need a permit".
                    self._add(yes, self._plain(flag.replace(" ", f" {lead} ") for lead in nouns("article")), 0.05)
                if is_participle(flag) and flag.count(" ") == 1:  # "Deposit waived" is also "waived the deposit".
                    thing, deed = flag.split()
                    self._add(yes, self._plain([f"{deed} {thing}", f"{deed} the {thing}"]), 0.05)
            opposite = (f"{prefix} {flag}" for flag in flags for prefix in nouns("opposite_prefix") if flag.isascii())
            self._add(replace(yes, values=(False,)), self._plain(opposite), 0.02)
            needs = (without_prefix(text, "needing") or without_suffix(text, "needed") for text in flags)
            for need in filter(None, needs):
                needing = (f"{verb} {article}{need}" for verb in nouns("needing") for article in ("", "a ", "an "))
                self._add(yes, self._plain(needing), 0.05)
            for part in filter(None, (without_prefix(text, "having_prefix") for text in names)):
                self._add(yes, self._plain([part]), 0.25)
                self._add(replace(yes, values=(False,)), self._plain(f.format(part) for f in nouns("free_of")), 0.05)

    def _deeds_in(self, entity: str, field: Field, names: list[str]) -> list[str]:
        """A row that has a 配送司机 is a 配送, where that is its only link to them."""
        if not field.link or not self.schema.is_event(entity) or not self.schema.is_people(field.link.to):
            return []
        links = [own.link.to for own in self.catalog.entities[entity].fields.values() if own.link]
        return list(filter(None, map(leading_verb, names))) if links.count(field.link.to) == 1 else []

    def _add_leavers(self, entity: str, last_day: str, names: list[str]) -> None:
        self._add(Sense("date", entity, last_day, verb=True), self._plain(nouns("leaving")), 0.1)
        gone = self.schema.has_left(last_day)
        for kind, where in (("staying", q.Not(of=gone)), ("former", gone)):
            for word in (word for word in nouns(kind) if not any(s.entity == entity for s in self._meanings(word))):
                said = [f"{word} {name}" for name in names if name.isascii()]
                self._add(Sense("noun", entity, name=next(iter(said), word), where=where), self._plain(said), 0.2)

    def _add_date_verbs(self, date: Sense, field: Field) -> None:
        deed = replace(date, verb=True)
        for verb in map(fold, field.verbs):
            if verb in nouns("payment_verb"):
                self._add(deed, self._plain(nouns("collecting")), 0.2)
            if is_participle(verb) and verb.count(" ") == 1:  # "Lease signed" is also "signed the lease".
                thing, done = verb.split()
                self._add(deed, self._plain(f"{done} {lead}{thing}" for lead in ("", "the ", "a ", "their ")), 0.05)

    def _without_owners(self, sense: Sense, names: list[str], aliases: list[Alias]) -> list[Alias]:
        """The first half of "ticket type" or "product name" is not that field.

        In a label it is a word for the entity. Elsewhere it may only lean on a value, as in "VIP tickets".
        """
        owners = [short for name in names if (short := without_suffix(name, "name"))]
        if sense.field in self.catalog.entities[sense.entity].label:
            self._add(
                Sense("noun", sense.entity), ((text, 0.15) for text in owners if lemma(text) not in self.entity_words)
            )
            aliases = [alias for alias in aliases if alias[0] not in owners]
        self._add(replace(sense, verb=True), ((text, 0.25) for text, weakness in aliases if weakness == LEADING_PART))
        return [alias for alias in aliases if alias[1] < LEADING_PART]

    def _lend_to_lines(self, header: str, aliases: list[Alias]) -> None:
        for step in self.schema.routes.steps.get(header, ()):
            if step.down and self.schema.routes.link(step).part_of and (amount := self.schema.amount(step.owner)):
                self._add(amount, aliases, 0.15)

    def _add_terms_and_metrics(self) -> None:
        catalog = self.catalog
        taken: set[str] = set()
        for term in catalog.terms:
            earlier = 0.2 * (term.names[0] in taken)
            taken.update(term.names)
            where = formula.condition(catalog, term.entity, term.where) if term.where else None
            self._add(
                Sense("noun", term.entity, name=term.names[0], where=where, time=term.time),
                self._said(term.names),
                earlier,
            )
            if term.time:
                self.term_times[term.entity, where] = term.time
        for metric in catalog.metrics:
            where = formula.condition(catalog, metric.entity, metric.where) if metric.where else None
            value = formula.expression(catalog, metric.entity, metric.value)
            sense = Sense("measure", metric.entity, name=metric.names[0], where=where, formula=value, time=metric.time)
            self._add(sense, self._said(metric.names))
            self._add(replace(sense, verb=True), self._plain(metric.verbs))
            self._add(replace(sense, sign=1), self._plain(metric.champion))
            self.generic["champion"] += [sense] * bool(metric.champion)

    def _add_shortage(self, entity: str) -> None:
        floors = self.schema.called(entity, "least_stock", "measure")
        levels = self.schema.called(entity, "stock", "measure")
        stock = [name for name in levels if name not in self.schema.called(entity, "threshold")]
        if len(floors) == len(stock) == 1:
            where = q.Compare(left=q.ref(*stock), op="<", right=q.ref(*floors))
            term = Sense("noun", entity, name=nouns("running_short")[0], where=where, inferred=True)
            self._add(term, self._plain(nouns("running_short")), 0.1)

    def _add_overdue(self) -> None:
        for word in nouns("overdue"):
            defined = {sense.entity for sense in self.exact.get(word, ()) if sense.name}
            for entity in self.catalog.entities:
                if entity not in defined and (where := overdue(self.schema, entity)):
                    term = Sense("noun", entity, name=word, where=where, time=deadline(self.schema, entity))
                    self._add(term, self._plain([word]), 0.05)

    def _add_progress(self) -> None:
        for entity in self.catalog.entities:
            for name, said, where in (*progress_words(self.schema, entity), *overrun_words(self.schema, entity)):
                known = (sense for sense in self._meanings(name) if not sense.verb and sense.weakness < 0.3)
                if not any(sense.entity == entity or (sense.name and not sense.inferred) for sense in known):
                    self._add(Sense("noun", entity, name=name, where=where, inferred=True), self._plain(said), 0.03)

    def _add_stand_ins(self) -> None:
        """Where there are accounts and no customers, "customers" are the accounts."""
        schema = self.schema
        named = {lemma(fold(name)): entity for entity in schema.entities for name in schema.names(entity)}
        for login in map(lemma, nouns("login")):  # Users who are the staff stand in for nobody else.
            first = schema.names(named[login])[0] if login in named else login
            if lemma(fold(first)) not in nouns("login") and is_a([first], "staff"):
                del named[login]
        staff = [entity for entity in schema.entities if is_a(schema.names(entity), "staff")]
        links = [
            schema.field_sense(entity, name)
            for entity, declared in schema.entities.items()
            for name, field in declared.fields.items()
            if field.link and field.link.to in staff and entity not in staff and not field.link.only_when_named
        ]
        found = dict.fromkeys(glossary.role_words(), links)
        for word, meant in glossary.stand_ins().items():
            found[word] = [Sense("noun", named[key]) for key in map(lemma, meant) if key in named][:1]
        free = [
            word
            for word in found
            if not any(
                sense.weakness < {"value": 0.1, "noun": LEADING_PART}.get(sense.kind, 0.2)
                for sense in self._meanings(word)
            )
        ]
        for word in free:
            for sense in found[word]:
                self._add(sense, self._plain([word]), STAND_IN)
        for party in (sense for word in free if word in nouns("counterpart") for sense in found[word]):
            if all(party.entity != other.entity for other in self.generic["who"]):
                self.generic["who"].append(replace(party, generic=True, weakness=0.14))

    def _add_sales_figures(self) -> None:
        for said, figures_of in (("takings", takings), ("revenue", revenue), ("pieces_sold", pieces_sold)):
            for word in nouns(said):
                self._forget_prices(word)
            for word in [word for word in nouns(said) if not self._meanings(word)]:
                for figure in figures_of(self.schema):
                    self._add(figure.weighing(0), self._plain([word]), 0.1 + figure.weakness)

    def _forget_prices(self, word: str) -> None:
        """A "sale price" opens with the word for sales, and is no sum of them."""
        senses = self.exact.get(word, {})
        for sense in [s for s, weakness in senses.items() if weakness >= PART and s.kind == "measure" and s.field]:
            if suggests(self.schema.names(sense.entity, sense.field), "price") and not self.schema.is_event(
                sense.entity
            ):
                del senses[sense]

    def _add_near_fields(self) -> None:
        """Where orders have a source and no channel, the "channel" is the source."""
        found = [
            (word, sense)
            for word, meant in glossary.near_fields().items()
            if word not in self.exact
            for sense in next(filter(None, map(self._fields_called, meant)), [])
        ]
        for word, sense in found:
            self._add(sense.weighing(0), self._plain([word]), STAND_IN + sense.weakness / 2)

    def _fields_called(self, name: str) -> list[Sense]:
        return [s for s in self._meanings(name) if s.field and s.kind != "value" and not s.verb and s.weakness <= PART]

    def _add_margins(self) -> None:
        for word, sense in [(word, sense) for word, sense in margins(self.schema) if not self._meanings(word)]:
            self._add(sense, self._plain([word]), 0.1)

    def _add_those_in_post(self) -> None:
        for word in [word for word in nouns("in_post") if not self._meanings(word)]:
            for entity in self.catalog.entities:
                if last_day := self.schema.leaving_date(entity):
                    here = q.Not(of=self.schema.has_left(last_day))
                    self._add(Sense("noun", entity, name=word, where=here), self._plain([word]), 0.05)

    def _prefer_sums_to_their_rates(self) -> None:
        """Beside a "fee amount", the "fee percent" is not "the fee"."""

        def field(sense: Sense) -> Field | None:
            return self.schema.field(sense.entity, sense.field) if sense.kind == "measure" and sense.field else None

        for senses in (each for index in (self.exact, self.stemmed) for each in index.values() if len(each) > 1):
            rates = [
                s
                for s, weakness in senses.items()
                if weakness >= PART and (own := field(s)) and own.unit in nouns("percent_unit")
            ]
            if rates and any((own := field(sense)) and own.type == "money" for sense in senses):
                senses.update(dict.fromkeys(rates, ONLY_AS_A_RATE))

    def _is_half_a_name(self, sense: Sense) -> bool:
        """Found by a part of its English name, though it has a Chinese one."""
        names = self.schema.names(sense.entity, sense.field)
        return bool(sense.field) and sense.weakness > 0.1 and any(map(is_chinese, names))

    def _is_paid_back(self, sense: Sense, noun: str) -> bool:
        """The "amount" that someone spent or sold is not that of a refund."""
        names = self.schema.names(sense.entity, sense.field)[:1] if sense.kind == "measure" else ()
        return not noun.startswith(nouns("paid_back")) and any(name.startswith(nouns("paid_back")) for name in names)

    def _add_everyday_words(self) -> None:
        def meanings(implied: Iterable[str], *kinds: str, for_chinese: bool = False) -> list[tuple[Sense, float]]:
            return [
                (replace(sense, weakness=0), sense.weakness + rank * 0.06 + 0.3 * self._is_paid_back(sense, noun))
                for rank, noun in enumerate(implied)
                for sense in self._meanings(fold(noun))
                if sense.kind in kinds and not sense.verb and not sense.generic and sense.weakness <= 0.35
                if not (for_chinese and noun.isascii() and self._is_half_a_name(sense))
            ]

        found = [
            (replace(sense, verb=True), verb, weakness + 0.3)
            for verb, implied in glossary.starter_verbs().items()
            for sense, weakness in meanings(implied, "noun", "measure", "date", "field", for_chinese=is_chinese(verb))
            if not any(own.verb and own.kind == sense.kind and own.weakness < 0.1 for own in self._meanings(verb))
        ]
        for adjectives, kind in (
            (glossary.starter_adjectives(), "measure"),
            (glossary.starter_time_adjectives(), "date"),
        ):
            found += [
                (replace(sense, kind="adjective", sign=sign), adjective, weakness + (0.1 if kind == "date" else 0))
                for adjective, (sign, implied) in adjectives.items()
                for sense, weakness in meanings(implied, kind)
            ]
        # Where nothing is called an order or a sale, goods are still ordered and sold on the lines that price them.
        taken = {word for _, word, _ in found}
        found += [
            (Sense("noun", entity, verb=True), verb, 0.3)
            for verb in nouns("line_verbs")
            if not self._meanings(verb) and not any(lemma(word) == lemma(verb) for word in taken)
            for entity in self.catalog.entities
            if self.schema.header(entity) and self.schema.amount(entity)
        ]
        found += [  # A thing is as old as its own date says. A person is not.
            (Sense("adjective", entity, declared.time, sign=-1), word, 0.35)
            for word in nouns("aged")
            for entity, declared in self.catalog.entities.items()
            if declared.time and not self.schema.is_people(entity) and not self.schema.called(entity, "birth")
            if self.schema.kind(entity, declared.time) == "date" and not declared.fields[declared.time].ahead
        ]
        found += [
            (Sense("adjective", time.entity, time.field, sign=sign), adjective, 0.45)
            for adjective, (sign, implied) in glossary.starter_time_adjectives().items()
            if adjective.isascii() and not set(implied).isdisjoint(nouns("any_date"))
            for time in self.generic["when"]
            if self.schema.is_event(time.entity)
        ]
        found += [
            (replace(sense, kind="measure", sign=0), question, weakness / 2)
            for sense, word, weakness in found
            for question in nouns("how_adjective")
            if sense.kind == "adjective" and question.endswith(word)
        ]
        for sense, word, weakness in found:
            self._add(sense, self._plain([word]), weakness)


def _what_they_do(name: str) -> str | None:
    """An inspector inspects, and a rental is rented."""
    name = name.removesuffix("s")
    return name[:-2] if name.isascii() and len(name) > 5 and name.endswith(("er", "or", "al")) else None


def _stored(field: Field, text: str) -> q.Raw:
    if field.type == "boolean":
        return text == "true"
    return int(text) if field.type == "integer" and text.lstrip("-").isdigit() else text
