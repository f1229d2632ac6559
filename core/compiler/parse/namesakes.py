"""A word that names both some rows and a part of them, as 回款 names instalments and those that are paid."""

from core.compiler.clashes import clash
from core.compiler.phrase import Sentence
from core.compiler.schema import Schema
from core.compiler.senses import Sense
from core.language.normalise import fold
from core.plan import query as q


def widen(sentence: Sentence, schema: Schema) -> None:
    """After a word that rules the part out, it can only mean the rows."""
    for thing in sentence.each("measure", "noun", "value"):
        modifier = sentence.near(thing, -1, "noun", "value", stop=("and", "also"))
        if not modifier or not thing.senses or modifier.has("negated"):
            continue
        for own in thing.senses:
            is_ruled_out = any(s.entity == own.entity and clash((_states(s), _states(own))) for s in modifier.senses)
            if is_ruled_out and thing.text in map(fold, schema.names(own.entity)):
                thing.become("noun", (Sense("noun", own.entity),))
                break


def _states(sense: Sense) -> q.Condition | None:
    is_code = sense.kind == "value" and not sense.is_record
    return q.OneOf(of=q.ref(sense.field or ""), values=sense.values) if is_code else sense.where
