"""Chinese that packs a condition into a word: 江浙沪 for three places, 免运费 for a freight of nothing."""

import re
from dataclasses import replace

from core.compiler.grammar import nouns
from core.compiler.lattice import Lattice
from core.compiler.phrase import Phrase
from core.compiler.senses import Sense
from core.language.glossary import regions

COUNTED_ONCE = re.compile(r"同一[一-鿿]{1,5}?只?[算计记]一[次个家]")


def add_shorthand(lattice: Lattice) -> None:
    if not lattice.text.isascii():
        _add_regions(lattice)
        _add_waived(lattice)
        for once in COUNTED_ONCE.finditer(lattice.text):
            lattice.add(*once.span(), 0, Phrase(0, 0, "", marks={"distinct": ""}))


def _add_regions(lattice: Lattice) -> None:
    for word in (word for word in regions() if word in lattice.text):
        span = (start := lattice.text.index(word)), start + len(word)
        if lattice.options.get(span):
            continue
        places: dict[tuple[str, str | None], Sense] = {}
        for sense in (sense for place in regions()[word] for sense in lattice.stored.find(place)):
            if sense.field in lattice.vocabulary.schema.called(sense.entity, "place") and not sense.is_record:
                so_far = places.setdefault((sense.entity, sense.field), sense)
                values = tuple(dict.fromkeys((*so_far.values, *sense.values)))
                places[sense.entity, sense.field] = replace(so_far, values=values, weakness=0)
        most = max((len(sense.values) for sense in places.values()), default=0)
        lattice.add_senses(*span, [sense for sense in places.values() if len(sense.values) == most])


def _add_waived(lattice: Lattice) -> None:
    schema = lattice.vocabulary.schema
    for prefix in (prefix for prefix in nouns("waived") if prefix in lattice.text):
        for charge in lattice.having("measure"):
            start = charge.start - len(prefix)
            if lattice.text.endswith(prefix, 0, charge.start) and not lattice.options.get((start, charge.end)):
                _add_nothing_to_pay(lattice, start, charge.end, [s for s in charge.senses if schema.is_money(s)])
    for word, charge_name in (pair.split("=") for pair in nouns("free_of_charge")):
        if (start := lattice.text.find(word)) >= 0 and not lattice.options.get((start, start + len(word))):
            _add_nothing_to_pay(lattice, start, start + len(word), lattice.vocabulary.find(charge_name))


def _add_nothing_to_pay(lattice: Lattice, start: int, end: int, charges: list[Sense]) -> None:
    plain = (s for s in charges if s.kind == "measure" and s.field and not (s.verb or s.generic))
    if senses := tuple(Sense("value", s.entity, s.field, values=(0,), weakness=s.weakness) for s in plain):
        lattice.add(start, end, 0.1, Phrase(0, 0, "", "value", senses=senses))
