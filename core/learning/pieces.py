"""A sentence cut into the pieces that the compiler finds plainest, each with what it could mean."""

from collections.abc import Hashable
from dataclasses import dataclass

from core.compiler.bind import Setting
from core.compiler.compile import Compiler
from core.compiler.lattice import Lattice, Span
from core.compiler.listing import SERIAL
from core.compiler.phrase import THINGS, Phrase
from core.compiler.schema import Schema
from core.compiler.senses import Sense
from core.compiler.spans import find_spans
from core.learning.version import EntityType

PLAIN = 0.25  # A reading that costs no more than this is a word's own meaning.


@dataclass(frozen=True)
class Piece:
    start: int
    end: int
    phrase: Phrase
    meanings: frozenset[Hashable]
    is_unknown: bool

    @property
    def is_filler(self) -> bool:
        return self.phrase.soft and not self.is_unknown

    @property
    def is_content(self) -> bool:
        return not self.is_unknown and self.phrase.kind != "word"


class Cut:
    """Places count in `text`, which is folded."""

    def __init__(self, compiler: Compiler, text: str, setting: Setting) -> None:
        compiler.stored.refresh()
        self.lattice = find_spans(text, compiler.vocabulary, compiler.stored, setting.calendar, setting.today)
        self.text = self.lattice.text
        cover = self.lattice.covers()[0][1]
        self.unknown = self.lattice.unknown(cover)
        self.pieces = [self._piece(span) for span in cover if self.text[slice(*span)].strip()]

    def typed(self, start: int, end: int) -> str:
        return self.lattice.normalised.original(start, end)

    def has_unknown(self, start: int, end: int) -> bool:
        return any(piece.is_unknown for piece in self.across(start, end))

    def across(self, start: int, end: int) -> list[Piece]:
        return [piece for piece in self.pieces if piece.start < end and start < piece.end]

    def is_known(self, start: int, end: int) -> bool:
        """Whether exactly this stretch is a word of the catalog or the grammar."""
        options = self.lattice.options.get((start, end), ())
        return any(cost <= PLAIN and not phrase.has("unknown", "literal") for cost, phrase in options)

    def is_inside_a_name(self, start: int, end: int) -> bool:
        return any(
            (phrase.has(*THINGS, "time") and cost <= PLAIN) or phrase.has("quoted")
            for (first, last), options in self.lattice.options.items()
            if first <= start and end <= last and last - first > end - start
            for cost, phrase in options
        )

    def _piece(self, span: Span) -> Piece:
        options = self.lattice.options[span]
        least, phrase = min(options, key=lambda option: option[0])
        meanings = {each for cost, option in options if cost <= least + PLAIN for each in _meanings(option)}
        # One character inside an unknown word is a part of that word, whatever it may mean alone.
        is_scrap = span[1] - span[0] == 1 and any(start <= span[0] < end for start, end in self.unknown)
        is_unknown = phrase.has("unknown") or (is_scrap and not self._is_sound(span))
        return Piece(*span, phrase, frozenset({self.text[slice(*span)], *meanings}), is_unknown)

    def _is_sound(self, span: Span) -> bool:
        return span in {(start, end) for start, end, _ in self.lattice.segments}


def _meanings(phrase: Phrase) -> list[Hashable]:
    if phrase.time:
        return [phrase.time.period]
    if phrase.number:
        return [phrase.number.value]
    if phrase.kind == "word":
        return [frozenset(phrase.marks.items())]
    return [(sense.entity, sense.field, sense.values, sense.name) for sense in phrase.senses]


def type_of(sense: Sense, schema: Schema) -> EntityType | None:
    """From the catalog's structure. A process is a stage that rows pass through: a status, or a term."""
    if sense.kind == "measure":
        return "metric"
    if sense.is_term:
        return "process"
    if sense.kind != "value" or not sense.field:
        return None
    entity = schema.entities[sense.entity]
    if not sense.is_record:
        holds = entity.fields[sense.field].holds
        if holds in ("person", "organisation"):
            return "person" if holds == "person" else "organisation"
        return "process" if sense.field in schema.called(sense.entity, "status") else None
    if any(entity.fields[name].holds == "organisation" for name in entity.label) or sense.entity == _units(schema):
        return "organisation"
    if schema.is_people(sense.entity):
        return "person"
    return None if schema.is_event(sense.entity) or SERIAL.fullmatch(sense.labels[0].lower()) else "product"


def type_of_piece(piece: Piece, lattice: Lattice) -> EntityType | None:
    phrase = piece.phrase
    is_named = piece.is_content and phrase.senses and not (phrase.is_verb or phrase.is_generic)
    return type_of(phrase.senses[0], lattice.vocabulary.schema) if is_named and len(phrase.text) > 1 else None


def _units(schema: Schema) -> str | None:
    people = schema.catalog.people
    field = schema.catalog.find_field(people.entity or "", people.department or "")
    return field.link.to if field and field.link else None
