"""Sums, averages and counts, and the questions "how many" and "how much"."""

from dataclasses import replace

from core.compiler.grammar import nouns, suggests
from core.compiler.phrase import Phrase, Sentence
from core.compiler.schema import Schema
from core.compiler.senses import Sense
from core.compiler.vocabulary import Vocabulary
from core.plan import query as q

MODIFIERS = ("value", "time", "distinct", "no", "not", "others", "me", "my_unit", "duration", "test")


def noun_after(sentence: Sentence, origin: Phrase, *kinds: str) -> Phrase | None:
    """The last word of the noun phrase that starts here: "late shipping complaints"."""
    stop = ("is", "has", "that", "and", "at", "from", "to", "within") if not sentence.chinese else ("is", "has", "and")
    found = sentence.near(origin, 1, "noun", "field", *kinds, over=(*MODIFIERS, "date"), stop=stop)
    if found and found.kind == "measure" and found.tests:
        return noun_after(sentence, found, *kinds)
    while found:
        following = sentence.beside(found, 1, "noun", "field", *kinds)
        is_modifier = found.is_verb or any(sense.is_term for sense in found.senses)
        if not following and is_modifier:
            following = (
                sentence.near(found, 1, "noun", over=MODIFIERS, stop=stop) if _modifies(sentence, found) else None
            )
        if (
            not following
            or (following.is_verb and not found.is_verb)
            or following.tests
            or sentence.beside(following, 1, "test", "cmp")
        ):
            break
        if (
            not sentence.chinese
            and found.text.lower().endswith("s")
            and not found.text.lower().endswith("ss")
            and not is_modifier
        ):
            break
        if sentence.chinese and not (is_modifier or found.has("qualifier")) and sentence.beside(following, 1, "filler"):
            break  # The second word is a verb: 客户投诉过.
        found = following
    return found


def _modifies(sentence: Sentence, word: Phrase) -> bool:
    return bool(sentence.near(word, 1, "de")) or (not sentence.chinese and bool(sentence.beside(word, 1, "value")))


def counted(noun: Phrase) -> Phrase:
    noun.functions = (*noun.functions, "count")
    return noun


def anonymous(word: Phrase) -> Phrase:
    """A count of whatever the rest of the sentence is about."""
    word.become("noun").mark("anonymous")
    return counted(word)


def money(word: Phrase, vocabulary: Vocabulary) -> Phrase:
    return word.become("measure", tuple(vocabulary.generic["money"]))


def with_unit(unit: str, vocabulary: Vocabulary) -> tuple[Sense, ...]:
    schema = vocabulary.schema
    implied = [kind for kind in ("age", "rating", "area") if suggests([unit], f"{kind}_unit")]
    return tuple(
        replace(schema.field_sense(entity, name), generic=True)
        for entity, declared in schema.entities.items()
        for name, field in declared.fields.items()
        if schema.kind(entity, name) == "measure"
        and (
            (field.unit == unit and field.type != "money")
            or (not unit.isascii() and unit not in nouns("currency") and any(unit in own for own in field.names))
            or any(suggests(schema.names(entity, name), kind) for kind in implied)
        )
    )


def attach_functions(sentence: Sentence, vocabulary: Vocabulary) -> None:
    for word in sentence.each("how_much", "money"):
        _how_much(sentence, word, vocabulary)
    for word in sentence.each("function"):
        if word.marks["function"] == "count":
            _count(sentence, word)
    for word in sentence.each("sign"):
        _calculate(sentence, word, vocabulary.schema)
    for word in sentence.each("function"):
        _apply(sentence, word)


def _how_much(sentence: Sentence, word: Phrase, vocabulary: Vocabulary) -> None:
    is_question = word.has("how_much")
    things = [p for p in sentence if p.kind not in ("word",) and not p.is_verb]
    is_present = not any(
        p.text[-1:] in ("了", "过") or p.has("function") or p.text.lower() in ("did", "have", "has") for p in sentence
    )
    if is_question and is_present and len(things) == 1 and things[0].senses and things[0].senses[0].is_record:
        entity = things[0].senses[0].entity
        if (prices := vocabulary.schema.called(entity, "price", "measure")) and not vocabulary.schema.is_event(entity):
            own = vocabulary.schema.entities[entity].amount
            word.become(
                "measure", (vocabulary.schema.field_sense(entity, own if own in prices and own else prices[0]),)
            )
            sentence.drop(*(p for p in sentence.each("measure", "noun") if p.is_verb))
            return  # "How much is X?" asks for its price.
    others = [p for p in sentence.each("measure") if _can_be_money(p, vocabulary.schema)]
    joiner = sentence.near(word, -1, "and")
    joined = (joiner and not joiner.has("has")) or (sentence.beside(word, -1, "comma") and sentence.first("how_many"))
    if (
        others
        and not joined
        and not any(sentence.near(p, 1, "cmp", "most") or sentence.beside(p, -1, "by") for p in others)
    ):
        others[-1].mark("wanted")
        others[-1].functions = others[-1].functions or (
            ("sum",) if word.text.lower().startswith(nouns("total_prefix")) else ()
        )
        others[-1].senses = tuple(s for s in others[-1].senses if vocabulary.schema.is_money(s)) or others[-1].senses
        sentence.drop(word)
    elif vocabulary.generic["money"]:
        money(word, vocabulary).mark(*["wanted"] * is_question)


def _can_be_money(phrase: Phrase, schema: Schema) -> bool:
    return not phrase.is_verb or any(map(schema.is_money, phrase.senses))


def _count(sentence: Sentence, word: Phrase) -> None:
    following = sentence.near(word, 1, "function", "how_many")
    if following and not sentence.chinese and following.marks.get("function", "count") == "count":
        sentence.drop(word)  # "Count the number of".
        return
    before = sentence.near(word, -1, "noun", "measure", "field", over=("function",), stop=("and", "is", "has", "at"))
    if (
        before
        and before.kind == "field"
        and (
            before is not sentence.beside(word, -1)
            or (any(p.has("each", "by") for p in sentence.walk(before, -1)) and sentence.near(before, -1, "and"))
        )
    ):
        before = None
    if before and sentence.near(before, -1, "each", "by"):
        is_dimension = before is not sentence.beside(word, -1) or before.kind == "field"
        before = None if is_dimension or sum(1 for _ in sentence.each("noun", "value", "date")) > 1 else before
    leads = not sentence.chinese and (
        word.text.lower().endswith(" of") or not before or before is not sentence.beside(word, -1)
    )
    target = noun_after(sentence, word, "measure") if leads else before
    if target and target.kind == "measure":
        target.mark("wanted")
        target.functions = target.functions or (("sum",) if word.text.lower().startswith(nouns("total_prefix")) else ())
    elif target:
        counted(target).marks.pop("qualifier", None)
    else:
        anonymous(word)
        return
    sentence.drop(word)


def _calculate(sentence: Sentence, word: Phrase, schema: Schema) -> None:
    left = sentence.near(word, -1, "measure")
    right = sentence.near(word, 1, "measure", over=("noun",))
    if not left or not right:
        return
    senses = []
    for first in left.senses:
        for second in right.senses:
            is_plain = not (first.name or second.name)
            for route in schema.routes.between(first.entity, second.entity)[:1] if is_plain else ():
                if not any(step.down for step in route):
                    own = first.formula or q.ref(first.field or "")
                    other = q.ref(*(step.field for step in route), second.field or "")
                    value = q.Arithmetic.model_validate({"op": word.marks["sign"], "left": own, "right": other})
                    weakness = first.weakness + second.weakness + 0.2 * len(route)
                    senses += [replace(first, field=None, formula=value, weakness=weakness)] if second.field else []
    if senses:
        left.senses = tuple(senses)
        sentence.drop(word, right)


def _apply(sentence: Sentence, word: Phrase) -> None:
    """A function belongs to the measure after it, else to the one before. Other words may stand between."""
    function = word.marks["function"]
    if function == "avg" and sentence.near(word, -1, "cmp", "than", over=("average",)):
        word.marks = {"average": ""}
        return
    over = ("function", "most", "how_many", "single", "qualifier", *MODIFIERS)
    close = sentence.near(word, 1, "measure", over=over, stop=("is",) if sentence.chinese else ())
    earlier = next((p for p in sentence.walk(word, -1, clause=False) if p.has("measure")), None)
    later = next((p for p in sentence.walk(word, 1, clause=False) if p.has("measure")), None)
    is_tested = earlier and sentence.near(earlier, 1, "cmp", "number") and not sentence.near(word, -1, "measure")
    target = close or (later if is_tested or not earlier else earlier)
    if not target or (
        target is later and sentence.near(target, 1, "cmp") and sentence.near(word, 1, "noun") and not close
    ):
        return
    if function == "sum" and sentence.near(word, 1, "how_many") and target is not close and is_tested:
        return
    if function not in target.functions:
        target.functions = (*target.functions, function)
    if function == "sum" and sentence.beside(word, -1, "function") and not sentence.chinese:
        target.functions = tuple(name for name in target.functions if name != "sum")
    word.marks = {mark: value for mark, value in word.marks.items() if mark == "ever"} | {f"said_{function}": ""}
    word.soft = True
    following = sentence.near(target, 1, "and")
    second = following and sentence.near(following, 1, "measure")
    if second and function != "sum" and not sentence.near(second, -1, "function", "most") and not second.functions:
        second.functions = (function,)


def attach_questions(sentence: Sentence, vocabulary: Vocabulary) -> None:
    for word in sentence.each("how_many"):
        _how_many(sentence, word, vocabulary)
    for word in sentence.each("function"):
        wanted = next((p for p in sentence.each("wanted") if p.kind == "measure" and p.is_generic), None)
        if wanted and word.marks["function"] == "avg":
            wanted.functions = ("avg",)
            sentence.drop(word)
    for word in sentence.each("distinct"):
        target = noun_after(sentence, word, "measure", "date") or sentence.near(word, -1, "noun", "field")
        if target:
            target.mark("different")
            sentence.drop(word)
        else:
            word.soft = any("count" in phrase.functions and phrase.senses for phrase in sentence)


def _how_many(sentence: Sentence, word: Phrase, vocabulary: Vocabulary) -> None:
    if sentence.near(word, -1, "growth", "gap", "share", "takes_up", "compare", "sort", "more"):
        word.soft = True
        return
    unit = sentence.beside(word, 1, "classifier", "measure_unit", "unit")
    if (
        unit
        and unit.has("measure_unit")
        and not sentence.first("measure")
        and (fields := with_unit(unit.text, vocabulary))
    ):
        word.become("measure", fields).mark("wanted")
        return
    is_count = bool(unit and unit.has("classifier")) or word.text.endswith("个") or not sentence.chinese
    target = noun_after(sentence, word, "measure")
    is_compound = target and target.kind == "noun" and sentence.near(target, -1, "how_many", over=("distinct",))
    free = [p for p in sentence.each("measure") if not p.tests and not p.has("key", "grouped")]
    free = [p for p in free if not (p.is_verb and sentence.beside(p, 1, "de"))]
    verbs = [p for p in free if p.is_verb]
    is_traded = (
        any((p.is_verb and is_spending(p)) or p.text in nouns("trading") for p in sentence.walk(word, -1))
        and not target
    )
    if (
        unit
        and is_traded
        and unit.has("classifier")
        and unit.text not in nouns("occasion")
        and any(
            p.senses
            and not vocabulary.schema.is_people(p.senses[0].entity)
            and vocabulary.schema.called(p.senses[0].entity, "price")
            and not vocabulary.schema.is_event(p.senses[0].entity)
            for p in sentence.each("value")
        )
    ):
        unit.mark("pieces")
    if (
        unit
        and unit.has("pieces")
        and vocabulary.generic["pieces"]
        and not (free and not verbs)
        and not is_compound
        and not _has_no_pieces(sentence, vocabulary.schema)
    ):
        word.become("measure", tuple(vocabulary.generic["pieces"])).mark("wanted", "or_count")
        word.functions = ("sum",)
        for verb in verbs:
            verb.senses = tuple(sense for sense in verb.senses if vocabulary.schema.quantity(sense.entity))
            verb.mark("hint")
        sentence.drop(*(verb for verb in verbs if not verb.senses))
        return
    if (
        target
        and target.kind == "measure"
        and not sentence.chinese
        and not target.senses[0].name
        and not vocabulary.schema.is_additive(target.senses[0])
        and target.text.lower().rstrip("s") in nouns("given")
    ):
        target.mark("filled")  # "How many ratings" counts the rows that have one.
        anonymous(word)
        return
    kind = sentence.beside(word, 1, "value") if not sentence.chinese else None
    if (
        kind
        and not kind.senses[0].is_record
        and kind.text.endswith("s")
        and not sentence.beside(kind, 1, "noun", "measure", "value", "field")
    ):
        entity = kind.senses[0].entity
        is_sold = (
            not vocabulary.schema.is_people(entity)
            and vocabulary.generic["pieces"]
            and any(p.is_verb and is_spending(p) for p in sentence)
        )
        if is_sold:
            word.become("measure", tuple(vocabulary.generic["pieces"])).mark("wanted")
            sentence.drop(*(p for p in sentence.each("measure") if p.is_verb))
        else:
            counted(
                word.become(
                    "noun", tuple(Sense("noun", sense.entity, weakness=sense.weakness) for sense in kind.senses)
                )
            )
        return
    sort = sentence.beside(unit, 1, "value") if unit and unit.text in nouns("event_classifier") and not target else None
    if sort and not sort.senses[0].is_record and sentence.near(word, -1, "filler", stop=("has", "de")):
        rows = tuple(Sense("noun", sense.entity, weakness=sense.weakness) for sense in sort.senses)
        counted(word.become("noun", rows))  # 做了几次保养 counts what has that code.
        return
    if target and target.kind == "measure":
        target.mark("wanted")
    elif (
        target
        and not is_count
        and suggests([target.text], "money_suffix")
        and _has_amount(target.senses[0].entity, vocabulary.schema)
    ):
        money(word, vocabulary).mark("wanted")
        sentence.drop(*verbs)  # The noun says which money.
        return
    elif target and not target.has("grouped") and not (free and not is_count and not verbs):
        counted(target).mark(*["pieces"] * bool(unit and unit.has("pieces")))
    elif free and (not is_count or not verbs) and not (is_count and sentence.near(word, 1, "and", "comma")):
        nearest = min(free, key=lambda phrase: abs(phrase.start - word.start))
        if is_count and vocabulary.schema.is_money(nearest.senses[0]) and unit is not None and not unit.has("pieces"):
            anonymous(word)
            return
        nearest.mark("wanted")
    elif any(p.functions and not p.tests and not p.has("key") for p in sentence) and not is_count:
        pass
    elif not is_count and _is_about_money(sentence, word, vocabulary.schema):
        money(word, vocabulary).mark("wanted")
        return
    elif (topic := _topic(sentence, word)) and not _is_other_than(topic, unit, vocabulary.schema):
        if topic.is_verb or (not is_count and _is_used_as_verb(sentence, topic, word)):
            if (
                is_count
                or not (is_spending(topic) or topic.senses[0].is_term)
                or not any(_has_amount(sense.entity, vocabulary.schema) for sense in topic.senses)
            ):
                anonymous(word).mark("event", value=unit.text if unit else "")
            else:
                money(word, vocabulary).mark("wanted", "or_count")
            return
        if topic.kind == "field" and not is_count and not sentence.near(word, -1, "has"):
            topic.mark("wanted")
        elif "count" not in topic.functions:
            counted(topic)
    else:
        anonymous(word).mark(
            *["event"] * bool(unit and unit.text in nouns("event_classifier")), value=unit.text if unit else ""
        )
        return
    if unit and unit.has("unit"):
        unit.soft = True
    sentence.drop(word)


def _has_no_pieces(sentence: Sentence, schema: Schema) -> bool:
    """Machines and complaints are counted in 台 and 件 too."""

    def is_stocked(entity: str) -> bool:
        near = (
            step.owner
            for step in schema.routes.steps.get(entity, ())
            if step.down and (schema.routes.link(step).part_of or (not schema.is_event(entity) and has_verb))
        )
        return any(map(schema.quantity, (entity, *near)))

    has_verb = any(p.is_verb for p in sentence) or any(p.text == "了" for p in sentence)
    named = [
        p
        for p in sentence.each("noun")
        if p.senses and not p.is_verb and not p.has("grouped") and not p.senses[0].is_link
    ]
    return bool(named or (not has_verb and sentence.first("value"))) and not any(
        is_stocked(s.entity) for p in sentence.each("noun", "value") if not p.has("grouped") for s in p.senses
    )


def _has_amount(entity: str, schema: Schema) -> bool:
    lines = (
        step.owner for step in schema.routes.steps.get(entity, ()) if step.down and schema.routes.link(step).part_of
    )
    return any((amount := schema.amount(own)) and schema.is_additive(amount) for own in (entity, *lines))


def _is_about_money(sentence: Sentence, word: Phrase, schema: Schema) -> bool:
    """A bare 多少 after a kind of spending, or after "add up", asks for an amount."""
    things = [
        p for p in sentence.each("noun", "value") if p.is_bare and any(_has_amount(s.entity, schema) for s in p.senses)
    ]
    is_summed = any(p.text in nouns("summing") for p in sentence)
    is_counted = sentence.beside(word, -1, "has")
    if is_summed and not sentence.first("noun", "value", "measure"):
        return True
    return any(
        (
            suggests([p.text], "money_suffix")
            and (
                p.kind == "noun"
                or (p is things[-1] and not p.text.startswith(nouns("done_prefix") + nouns("waiting_prefix")))
            )
        )
        or is_summed
        or ((is_spending(p) or p.senses[0].time) and p.kind == "noun" and not is_counted)
        for p in things
    )


def is_spending(phrase: Phrase) -> bool:
    """ "Claimed the most" is about money; "the most claims" and "the most contracts" are counts."""
    if not phrase.is_chinese:
        return phrase.is_verb and suggests([phrase.text], "spending")
    is_money = any(word in phrase.text or word.startswith(phrase.text) for word in nouns("spending")) or suggests(
        [phrase.text], "money_suffix"
    )
    return is_money and not suggests([phrase.text], "document")


def _is_other_than(topic: Phrase, unit: Phrase | None, schema: Schema) -> bool:
    """Shops and people are not counted in 笔 or 次."""
    is_of_events = unit is not None and unit.text in nouns("event_classifier") and unit.text not in ("条", "张", "份")
    return (
        is_of_events
        and topic.kind == "noun"
        and all(s.is_link or not schema.is_event(s.entity) for s in topic.senses[:1])
    )


def _is_used_as_verb(sentence: Sentence, noun: Phrase, word: Phrase) -> bool:
    return any(phrase.text == "了" for phrase in sentence.between(noun, word))


def _topic(sentence: Sentence, word: Phrase) -> Phrase | None:
    """What "how many" at the end of a clause counts."""
    earlier = [p for p in sentence.walk(word, -1, clause=False) if p.has("noun", "field", "date")]
    free = [p for p in earlier if not p.tests and not p.has("grouped", "key", "qualifier", "anonymous")]
    if not sentence.chinese:
        return None
    if free and free[0].kind == "field" and sentence.near(word, -1, "field", stop=("de",)):
        return free[0]
    named = [
        p
        for p in free
        if p.kind == "noun" and not p.is_verb and not sentence.near(p, -1, "no", over=MODIFIERS, stop=("de",))
    ]
    topics = [p for p in named if sentence.beside(p, 1, "within")]
    if named and sentence.near(named[0], -1, "de", over=("value",)):
        topics = named[:1]
    elif named and not topics and sentence.near(named[0], 1, "de"):
        topics = named[1:2] if sentence.near(named[0], -1, "has", over=("value", "time")) else []
    return next(iter(topics or named or [p for p in free if p.is_verb]), None)
