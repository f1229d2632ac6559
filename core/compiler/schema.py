"""What follows from a catalog without being written in it."""

import re

from core.catalog import formula
from core.catalog.entities import Field
from core.catalog.model import Catalog, shown_name
from core.catalog.value_types import TIMES, value_type
from core.compiler.grammar import is_a, lemma, nouns, suggests
from core.compiler.routes import Routes
from core.compiler.senses import Kind, Sense
from core.kept import kept
from core.language.durations import DurationSpan
from core.language.numbers import find_numbers
from core.plan import query as q
from core.plan.walk import refs

DAYS_IN = {"minute": 1 / 1440, "hour": 1 / 24, "day": 1, "week": 7, "month": 30, "year": 365}
NUMBERS = ("integer", "number", "money")


class Schema:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.entities = catalog.entities
        self.routes = Routes(catalog)

    def field(self, entity: str, name: str) -> Field:
        return self.entities[entity].fields[name]

    @kept
    def names(self, entity: str, field: str | None = None) -> tuple[str, ...]:
        declared = self.field(entity, field).names if field else self.entities[entity].names
        return (*declared, (field or entity).replace("_", " "))

    @kept
    def kind(self, entity: str, name: str) -> Kind:
        field = self.field(entity, name)
        if field.link:
            return "noun"
        if field.type in TIMES:
            return "date"
        is_number = field.type in NUMBERS and not field.codes and name not in self.entities[entity].key
        is_a_pointer = re.search(r"(?:_id|_ID|[a-z]Id)$", name)  # A link that the catalog lacks is still no quantity.
        return "measure" if is_number and not is_a_pointer else "field"

    @kept
    def field_sense(self, entity: str, name: str) -> Sense:
        return Sense(self.kind(entity, name), entity, name)

    @kept
    def called(self, entity: str, noun: str, kind: Kind | None = None) -> tuple[str, ...]:
        """The fields whose names are of one of the grammar's sorts, such as a status or a quantity."""
        return tuple(
            name
            for name, field in self.entities[entity].fields.items()
            if not field.secret and kind in (None, self.kind(entity, name)) and suggests(self.names(entity, name), noun)
        )

    @kept
    def header(self, entity: str) -> str | None:
        """The link from a line to what it is a line of."""
        fields = self.entities[entity].fields.items()
        return next((n for n, f in fields if f.link and f.link.part_of and f.link.to != entity), None)

    @kept
    def header_entity(self, entity: str) -> str | None:
        link = self.header(entity)
        return self.catalog.follow(entity, (link,)) if link else None

    @kept
    def time(self, entity: str) -> q.Path | None:
        """A line takes its header's time, unless the catalog gives it one. A year may stand in for a date."""
        if own := self.entities[entity].time:
            return (own,)
        if (link := self.header(entity)) and (theirs := self.entities[self.catalog.follow(entity, (link,))].time):
            return (link, theirs)
        years = self.called(entity, "year")
        return (years[0],) if len(years) == 1 else None

    @kept
    def quantity(self, entity: str) -> Sense | None:
        found = [
            name for name in self.called(entity, "quantity", "measure") if self.field(entity, name).type != "money"
        ]
        found = [
            name
            for name in found
            if is_a(self.names(entity, name), "quantity")
            or (
                suggests(self.names(entity, name)[:1], "quantity")
                and not suggests(self.names(entity, name), "price")
                and not self.names(entity, name)[0].lower().startswith("unit ")
            )
        ]
        return self.field_sense(entity, found[0]) if found else None

    @kept
    def amount(self, entity: str) -> Sense | None:
        """The catalog's; else quantity times price."""
        own = self.entities[entity].amount
        prices, quantity = self.called(entity, "price", "measure"), self.quantity(entity)
        is_line = self.header(entity) or self.entities[entity].time
        if is_line and quantity and quantity.field and len(prices) == 1 and own in (None, prices[0], quantity.field):
            return Sense(
                "measure", entity, formula=q.Arithmetic(op="*", left=q.ref(quantity.field), right=q.ref(*prices))
            )
        return self.field_sense(entity, own) if own else None

    def stock(self, entity: str) -> str | None:
        """Its one field for what is on hand, as against the levels to keep."""
        levels = self.called(entity, "stock", "measure")
        held = [name for name in levels if name not in self.called(entity, "threshold")]
        return held[0] if len(held) == 1 else None

    def is_money(self, sense: Sense) -> bool:

        return value_type(self.catalog, sense.entity, sense.formula or q.ref(sense.field or "")) == "money"

    @kept
    def is_additive(self, sense: Sense) -> bool:
        if sense.field is None:
            inner = refs(sense.formula) if sense.formula and not sense.name else ()
            return not any(self.catalog.field(sense.entity, ref.path).type in TIMES for ref in inner)
        names = self.names(sense.entity, sense.field)
        if any(lemma(name.lower()).endswith(tuple(map(lemma, nouns("total")))) for name in names):
            return True
        usual = [shown_name(names, language, "") for language in ("zh", "en")]  # A stock is also a "stock level".
        if suggests(names, "standing") or suggests(names, "load"):
            return self.is_event(sense.entity)
        if sense.field == self.entities[sense.entity].amount and self.is_event(sense.entity):
            is_a_price = suggests(usual, "price") and not suggests(names, "paid_once")
            return not is_a_price and not suggests(names, "by_the_period")
        return self.field(sense.entity, sense.field).holds != "fraction" and not suggests(usual, "not_additive")

    @kept
    def is_event(self, entity: str) -> bool:
        """Things that happen, as against the people and things that they happen to."""
        if not self.time(entity) or self.is_people(entity):
            return False
        labels = [self.names(entity, name) for name in self.entities[entity].label]
        is_named = any(suggests(names, "name") for names in labels)
        children = [step for step in self.routes.steps.get(entity, ()) if step.down and step.owner != entity]
        has_events = any(self.entities[step.owner].time and not self.routes.link(step).part_of for step in children)
        is_subject = has_events and not self.entities[entity].amount and not suggests(self.names(entity), "document")
        return not ((is_named and children) or is_subject)

    @kept
    def is_people(self, entity: str) -> bool:
        declared = self.entities[entity]
        by_label = any(declared.fields[name].holds == "person" for name in declared.label)
        is_named = any(suggests(self.names(entity, name), "name") for name in declared.label)
        return entity == self.catalog.people.entity or by_label or (is_named and is_a(self.names(entity), "person"))

    @kept
    def leaving_date(self, entity: str) -> str | None:
        """The one field that says when a person left, if the catalog does not hide those who have."""
        found = [name for name in self.called(entity, "leaving_day", "date") if not self.field(entity, name).ahead]
        is_sure = len(found) == 1 and self.is_people(entity) and found[0] not in (self.entities[entity].live or "")
        return found[0] if is_sure else None

    def has_left(self, leaving_date: str) -> q.Condition:
        return q.Compare(left=q.ref(leaving_date), op="<", right=q.Today())

    @kept
    def is_party(self, entity: str) -> bool:
        """People or organisations: what "who" can ask for."""
        labels = (self.field(entity, name) for name in self.entities[entity].label)
        return self.is_people(entity) or any(label.holds == "organisation" for label in labels)

    @kept
    def yes(self, entity: str, name: str) -> q.Raw:
        """What a yes-or-no field stores for yes; None for any other field."""
        field = self.field(entity, name)
        if field.type == "boolean":
            return True
        is_flag = any(
            text.lower().startswith(nouns("flag_prefix")) or suggests([text], "flag")
            for text in self.names(entity, name)
        )
        stored = next((code for code in field.codes if code.lower() in ("y", "1", "t", "true", "yes")), None)
        if stored is None or len(field.codes) != 2 or not (is_flag or not stored.isdigit()):
            return None
        return int(stored) if field.type == "integer" else stored

    def deletion_marks(self, entity: str) -> set[str]:
        """The fields that do nothing but say whether a row is deleted."""
        live = self.entities[entity].live
        used = (ref.path[0] for ref in refs(formula.condition(self.catalog, entity, live))) if live else ()
        return {name for name in used if not self.field(entity, name).codes and not self.field(entity, name).link}

    def key(self, entity: str) -> str | None:
        key = self.entities[entity].key
        return key[0] if len(key) == 1 else None

    def in_unit(self, sense: Sense, length: DurationSpan) -> float:
        """A length of time as a field counts it: in the unit that it or its name states, else as it was said."""
        if sense.field is None:
            return length.days
        unit = self.time_unit(sense.entity, sense.field)
        return length.count if unit in (None, length.unit) else round(length.days / DAYS_IN[unit or ""], 4)

    @kept
    def time_unit(self, entity: str, name: str) -> str | None:
        """What a length of time is counted in; None for any other field."""
        field = self.field(entity, name)
        if self.kind(entity, name) != "measure" or field.type == "money":
            return None
        said = [field.unit] if field.unit else self.names(entity, name)
        return next(
            (
                unit
                for unit in DAYS_IN
                if is_a(said, f"in_{unit}s")
                or (suggests([text.split()[0] for text in said if " " in text], f"in_{unit}s") and unit != "minute")
            ),
            None,
        )

    def in_multiples(self, field: Field, number: float) -> float:
        """Some fields count in thousands or ten thousands, and say so in their unit."""
        unit = find_numbers(f"1{field.unit}") if field.unit and not field.unit.isascii() else []
        scale = max((span.value for span in unit if span.start == 0), default=1)
        return number / scale if scale > 1 and number >= scale else number
