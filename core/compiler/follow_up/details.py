"""Questions that ask only for details of what was just shown: "who signed it?", 什么时候到期."""

from core.compiler.bind.state import is_aggregate
from core.compiler.follow_up.references import inherited
from core.compiler.phrase import THINGS, Phrase, Sentence
from core.compiler.reading import Reading
from core.compiler.routes import is_up
from core.compiler.schema import Schema
from core.plan.walk import has_aggregate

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


def shows_rows(reading: Reading) -> bool:
    query = reading.bound.query if reading.bound else None
    return bool(query and not query.distinct and not any(map(has_aggregate, query.columns)))


def are_more_columns(previous: Reading, new: Sentence, schema: Schema) -> bool:
    """ "Show the customer and the amount", "who owns them?": the same rows, and something of each."""
    things = [p for p in new if p.kind in THINGS]
    picks = new.first(*(tag for tag in OTHER_ROWS if tag != "plural"), "said_sum", "omit")
    if not previous.bound or not things or picks or not all(p.is_bare and not is_aggregate(p) for p in things):
        return False
    root = previous.bound.query.entity
    if not shows_rows(previous) or previous.bound.query.limit == 1 or _is_of_one_record(previous):
        return False
    linked = [p for p in things if p.kind == "noun" and not is_own_deed(p, root)]

    def is_theirs(phrase: Phrase) -> bool:
        ways = (schema.routes.between(root, s.entity)[:1] for s in phrase.senses if phrase in linked and not s.is_term)
        return any(s.entity == root and s.field for s in phrase.senses) or any(w and w[0] and is_up(w[0]) for w in ways)

    named = [p for p in things if not is_own_deed(p, root)]
    is_of_each = len(named) > 1 or new.first("respectively", "along") or any(p.has("of_each", "person") for p in linked)
    return bool(linked and is_of_each) and all(map(is_theirs, named))


def is_own_deed(phrase: Phrase, entity: str) -> bool:
    """The verb in "who signed them?"."""
    senses = [s for s in phrase.senses if s.entity == entity and not s.is_link]
    is_verb = phrase.is_verb or (len(phrase.text) == 1 and any(s.is_term for s in senses))
    return phrase.kind == "noun" and bool(senses) and is_verb


def _is_of_one_record(reading: Reading) -> bool:
    return any(p.sense and p.sense.is_record and not p.route for p in reading.sentence)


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
