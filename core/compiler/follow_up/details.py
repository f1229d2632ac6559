"""Questions that ask only for details of what was just shown: "who signed it?", 什么时候到期."""

from core.compiler.bind.state import is_aggregate
from core.compiler.follow_up.references import inherited
from core.compiler.phrase import THINGS, Phrase, Sentence
from core.compiler.reading import Reading
from core.compiler.schema import Schema

OTHER_ROWS = ("value", "time", "duration", "ever", "each", "fresh", "rank", "function", "grouped", "share", "plural")


def details_in(sentence: Sentence) -> list[Phrase]:
    """All that the sentence names, if nothing in it picks, counts or orders rows."""
    things = [phrase for phrase in sentence if phrase.kind in THINGS]
    if sentence.first(*OTHER_ROWS) or not all(p.is_bare and p.senses and not is_aggregate(p) for p in things):
        return []
    return things


def are_details_of(entity: str, sentence: Sentence, schema: Schema) -> bool:
    """Its own fields and deeds, or the one record that it points to."""
    details = details_in(sentence)
    pointed_to = {step.to for step in schema.routes.steps.get(entity, ()) if not step.down}

    def fits(phrase: Phrase) -> bool:
        if phrase.kind != "noun" or phrase.senses[0].is_link:
            return any(sense.entity == entity for sense in phrase.senses)
        if any(sense.entity == entity and (sense.verb or sense.is_term) for sense in phrase.senses):
            return sentence.first("asked", "date") not in (None, phrase)  # 谁签的
        is_one = not phrase.text.endswith("s") and not any(p.is_one_of("which_several") for p in sentence)
        is_asked = phrase.has("asked") or sentence.first("and", "follow", "is") is not None
        return is_one and is_asked and any(s.entity in pointed_to and not s.is_term for s in phrase.senses)

    return bool(details) and all(map(fits, details))


def record_in_hand(previous: Reading) -> Phrase | None:
    """The record that the last question looked something up about."""
    old = inherited(previous)
    held = [p for p in old if p.sense and (p.has("reference") or p.sense.is_record) and not p.has("negated")]
    others = Sentence([p for p in old if p not in held], old.chinese)
    if len(held) != 1 or held[0].has("mine", "grouped") or held[0].functions:
        return None
    is_looked_up = not others.first(*THINGS) or are_looked_up(held[0], others)
    return held[0] if is_looked_up else None


def are_looked_up(record: Phrase, others: Sentence) -> bool:
    """Not so in "Ann's orders", which are rows of their own."""
    details = details_in(others)
    lists_others = any(
        p.kind == "noun" and p.sense and not p.sense.is_link and not p.route and not p.has("qualifier") for p in details
    )
    is_reached_upwards = bool(record.route) and not record.route[-1].down
    return bool(details) and not (lists_others and is_reached_upwards)


def about_the_record(previous: Reading, new: Sentence, schema: Schema) -> Sentence | None:
    """After "who owns it?" the record is still in hand, unless the owner has such a detail too."""
    assert previous.bound
    record, shown = details_in(new) and record_in_hand(previous), previous.bound.members
    if not record or not are_details_of(record.meant.entity, new, schema) or new.first("along", "also"):
        return None
    is_other = shown is not None and shown.entity != record.meant.entity
    if shown and is_other and are_details_of(shown.entity, new, schema) and not _says_it(new):
        return None
    asked = [p for p in new if p.kind != "word" or not p.has("pronoun", "follow", "and") or new.near(p, -1, *THINGS)]
    asked = [p for p in asked if not (p.kind == "word" and p.has("pronoun"))]
    record.senses = (record.meant,)
    return Sentence([record, *asked] if new.chinese else [*asked, record], new.chinese)


def _says_it(sentence: Sentence) -> bool:
    return any(word.is_one_of("not_a_person") for word in sentence.each("pronoun"))
