"""What "no", "not" and "except" deny. Whether that means "has no such row" is for the binder to say."""

from dataclasses import replace

from core.compiler.clashes import clash
from core.compiler.grammar import is_participle, nouns
from core.compiler.parse.operands import fields_listed_with
from core.compiler.phrase import THINGS, Phrase, Sentence, unplaced
from core.compiler.sales import takings
from core.compiler.schema import Schema
from core.compiler.senses import Sense
from core.kept import kept_on_first
from core.plan import query as q

PASSED = ("time", "duration", "me", "no", "their", "by", "cmp", "single")


def attach(sentence: Sentence, schema: Schema) -> None:
    for word in (word for word in sentence.each("filler") if word.is_one_of("waiting")):
        # "Waiting for approval" is the opposite of "approved".
        state = sentence.near(word, 1, "value", "date", stop=("de", "list"))
        word.soft &= not (
            state
            and not state.senses[0].is_record
            and state.start - word.end < 2
            and not sentence.beside(word, -1, "value")
            and word.start > 1
        )
    for word in sentence.each("filler") if sentence.chinese else ():
        state = sentence.beside(word, -1, "value") if word.is_one_of("completing") else None
        word.soft &= not (state and state.text.startswith(nouns("denying_prefix")))  # 没处理完 is more than 没处理.
    for word in sentence.each("exclude_after"):
        if not any(phrase.has("exclude") for phrase in sentence.walk(word, -1)):
            _deny_backwards(sentence, word, "exclude")
        else:
            sentence.drop(word)
    for word in sentence.each("no", "not", "exclude"):
        if word.kind == "word":
            _deny(sentence, word, _events(schema), schema)
    if sentence.first("negated"):
        denied = {(sense.entity, sense.field) for phrase in sentence.each("negated") for sense in phrase.senses}
        for word in sentence.each("others"):
            rest = sentence.beside(word, 1, "field")
            is_same_field = (
                rest and rest.is_bare and any((sense.entity, sense.field) in denied for sense in rest.senses)
            )
            sentence.drop(word, rest if is_same_field and not sentence.first("respectively") else None)


@kept_on_first(1)
def _events(schema: Schema) -> tuple[Sense, ...]:
    return tuple(
        Sense("noun", entity, verb=True, generic=True)
        for entity in schema.entities
        if schema.is_event(entity) or schema.header(entity)
    )


def _deny(sentence: Sentence, word: Phrase, events: tuple[Sense, ...], schema: Schema) -> None:
    how = "exclude" if word.has("exclude") else "not" if word.has("not") else "no"
    if not word.is_chinese and (yet := sentence.beside(word, 1, "also")) and yet.has("filler"):
        sentence.drop(yet)  # In "not yet" it opens no new clause.
    target = sentence.near(
        word,
        1,
        *THINGS,
        "time" if how != "no" else "",
        over=PASSED,
        stop=("de", "also") if sentence.chinese else ("also", "and"),
    )
    if target and how == "no":
        target = _deed_with(sentence, word, target, schema) or target
    verb = (
        sentence.beside(word, 1, "filler")
        if sentence.chinese
        else sentence.near(word, 1, "filler")
        and next(
            (p for p in sentence.walk(word, 1) if p.soft and is_participle(p.text) and not p.is_one_of("passive")),
            None,
        )
    )
    if (
        not target
        and how == "no"
        and verb
        and events
        and (word.has("ever") or any(mark in p.text for p in sentence.walk(word, 1) for mark in nouns("experienced")))
    ):
        target = verb.become(
            "noun", _events_meant(sentence, verb, events, schema)
        )  # "Never used": in whatever happens to such things.
    if target and target.kind == "measure" and target.has("wanted") and (rest := _remainder(target, schema)):
        target.senses, target.functions = rest, ("sum",)
        sentence.drop(word)
        return
    if target and _goes_without_saying(sentence, target):
        sentence.drop(word, target)
        return
    if (
        target
        and target.has("qualifier")
        and not target.is_verb
        and (own := sentence.beside(target, 1, "field", "date", "measure"))
        and not (own.is_verb and sentence.chinese)  # 没有员工离职 denies that there is such a person.
        and not (own.kind == "date" and not sentence.chinese and sentence.near(own, 1, "time"))
    ):
        target = own
    if target and target.is_verb and (target.kind == "field" or (target.kind == "date" and not sentence.chinese)):
        target = sentence.near(target, 1, "value", stop=("and", "also", "at")) or target
    if target and not target.has("grouped", "asked") and not (target.functions and not target.tests):
        for phrase in _with_its_list(sentence, target, 1):
            phrase.mark("negated", value=how)
        target.mark(*["ever"] * word.has("ever"), *["wholly"] * bool(sentence.near(word, -1, "all", "also")))
        target.mark(*["locally"] * bool(sentence.chinese and sentence.beside(word, -1, "has")))
        word.become("word").mark("denial")
        word.soft = True
    elif (
        not target
        and (period := sentence.near(word, 1, "time", stop=("also", "and")) or sentence.near(word, -1, "time"))
        and sum(1 for _ in sentence.each("time")) > 1
    ):
        period.mark("negated", value="no")  # "Ordered last year but not this year."
        sentence.drop(word)
    elif not (sentence.chinese and how == "no" and verb and sentence.near(word, -1, "time")):
        _deny_backwards(sentence, word, how)  # Before a verb it denies that verb, never the period.


def _events_meant(sentence: Sentence, verb: Phrase, events: tuple[Sense, ...], schema: Schema) -> tuple[Sense, ...]:
    """没卖过 and 一单都没下过 are about orders, whatever else happens to such things."""
    hinted = {sense.entity for sense in verb.senses if sense.kind == "noun"}
    if any(p.text.endswith(nouns("document")[0]) and p.kind == "word" for p in sentence.walk(verb, -1)):
        hinted |= {sense.entity for sense in takings(schema)}
    meant = tuple(s for s in events if s.entity in hinted or schema.header_entity(s.entity) in hinted)
    return tuple(s.weighing(0.4 * (s not in meant)) for s in events) if meant and verb.is_chinese else events


def _goes_without_saying(sentence: Sentence, verb: Phrase) -> bool:
    """In 多少欠款没收回, what is owed has not come in anyway."""
    owed = sentence.near(verb, -1, "measure", over=("no",), stop=("de", "and", "also"))
    if not (owed and verb.is_verb and owed.senses and not owed.tests):
        return False
    ours, theirs = owed.senses[0], verb.senses[0]
    return ours.entity == theirs.entity and bool(clash((ours.where, theirs.where)))


def _deed_with(sentence: Sentence, word: Phrase, party: Phrase, schema: Schema) -> Phrase | None:
    """没跟 X 签过 denies the signing, and X is the other party to it."""
    joiner = sentence.beside(word, 1)
    if not (joiner and joiner.is_one_of("together_with") and party.kind == "value" and party.senses[0].is_record):
        return None
    deed = sentence.near(party, 1, "noun", stop=("de", "and", "also"))
    if not deed or not deed.senses:
        return None
    entity, parties = deed.senses[0].entity, {sense.entity for sense in party.senses}
    links = [name for name, field in schema.entities[entity].fields.items() if field.link and field.link.to in parties]
    if not links:
        raise unplaced(joiner)
    party.via = tuple(schema.field_sense(entity, name) for name in links)
    sentence.drop(joiner)
    return deed


def _remainder(metric: Phrase, schema: Schema) -> tuple[Sense, ...]:
    """ "How much is not collected" sums the rows that the metric leaves out."""
    return tuple(
        replace(
            sense,
            name=None,
            formula=sense.formula.of,
            where=q.Not(of=sense.where),
            time=_deadline(sense, schema),
            verb=False,
        )
        for sense in metric.senses[:1]
        if isinstance(sense.where, q.OneOf)
        and isinstance(sense.formula, q.Aggregate)
        and sense.formula.function == "sum"
    )


def _deadline(metric: Sense, schema: Schema) -> str | None:
    """What has not happened has no date of happening, so a period is about when it falls due."""
    return next((name for name, field in schema.entities[metric.entity].fields.items() if field.ahead), None)


def _deny_backwards(sentence: Sentence, word: Phrase, how: str) -> None:
    target = sentence.near(word, -1, *THINGS, "time", over=("me",))
    following = sentence.beside(word, 1)
    if target and target.tests and how == "no" and word.is_chinese and following and not following.has("de"):
        return  # 过了交期还没到 denies the arrival, not that the day has passed.
    if target and how == "exclude" and target.marks.get("negated") == "no" and _is_a_blank(target):
        del target.marks["negated"]
        target.mark("filled")  # 没电话的不算.
        sentence.drop(word)
        return
    is_complete = target and (target.tests or any(p.is_one_of("completed") for p in sentence.between(target, word)))
    if is_complete and how == "no" and sentence.chinese and sentence.beside(word, 1, "filler"):
        return  # It denies the verb after it, not a comparison or a deed that is already complete.
    if target and not target.has("grouped", "asked", "negated") and not (target.functions and not target.tests):
        for phrase in _with_its_list(sentence, target, -1):
            phrase.mark("negated", value=how)
        sentence.drop(word)


def _is_a_blank(denied: Phrase) -> bool:
    is_field = denied.kind == "field" or (bool(denied.senses) and denied.senses[0].is_link)
    return is_field and not denied.tests and not denied.is_verb


def _with_its_list(sentence: Sentence, first: Phrase, step: int) -> list[Phrase]:
    if first.kind != "value":
        return fields_listed_with(sentence, first, step)
    found = [first]
    while other := sentence.near(found[-1], step, "value", over=("or",), stop=("de", "also")):
        is_joined = any(word.has("and", "or") for word in sentence.between(found[-1], other))
        if not ((other if step > 0 else found[-1]).has("listed") or is_joined):
            break
        sentence.drop(*(word for word in sentence.between(found[-1], other) if word.has("or")))
        found.append(other)
    return found
