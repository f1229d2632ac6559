"""The sentence before and its follow-up, while one is edited by the other."""

import itertools

from core.compiler.follow_up.details import are_more_columns, shows_rows
from core.compiler.follow_up.references import inherited
from core.compiler.phrase import Phrase, Sentence
from core.compiler.reading import Reading
from core.compiler.schema import Schema


def slot(phrase: Phrase) -> set[tuple[str, str | None]]:
    return {(sense.entity, sense.field) for sense in ([phrase.sense] if phrase.sense else phrase.senses)}


class Pair:
    def __init__(self, previous: Reading, new: Sentence, schema: Schema) -> None:
        assert previous.bound
        self.old, self.new, self.schema = inherited(previous), new, schema
        self.root, self.was_list = previous.bound.query.entity, previous.bound.is_list
        self.were_rows, self.are_columns = shows_rows(previous), are_more_columns(previous, new, schema)
        self.head = next(
            (
                old
                for old, first in zip(
                    self.old, [p for p in previous.sentence if not p.has("recipient", "export", "fresh")], strict=True
                )
                if first.has("head")
            ),
            None,
        )
        self.adds = any(p.has("along", "also") or p.is_one_of("adding") for p in new) and not new.first(
            "replace", "correct"
        )

    def _swap(self, coming: list[Phrase], going: list[Phrase]) -> None:
        if coming and going:
            place = self.old.place(going[0])
            joined = [
                p
                for first, second in itertools.pairwise(coming)
                for p in self.new.between(first, second)
                if p.has("and")
            ]
            moved = sorted([*coming, *joined], key=self.new.place)
            for phrase in coming:
                same_field = tuple(s for s in phrase.senses if (s.entity, s.field) in slot(going[0]))
                phrase.senses = same_field if same_field and phrase.kind == "value" else phrase.senses
                phrase.via = phrase.via or (going[0].via if phrase.kind == "value" else ())
            self.old.phrases[place:place] = moved
            self.old.drop(*going)
            self.new.drop(*moved)

    def _drop_fields(self) -> None:
        self.old.drop(
            *(p for p in self.old.each("field", "date") if p.is_bare and not p.is_verb and p is not self.head)
        )
