"""Comparisons with numbers, lengths of time, text and other fields."""

from dataclasses import replace

from core.compiler.grammar import is_participle, nouns
from core.compiler.parse.measuring import anonymous, counted, money, noun_after, with_unit
from core.compiler.phrase import Phrase, Sentence, Test
from core.compiler.schema import Schema
from core.compiler.senses import Sense
from core.compiler.vocabulary import Vocabulary

UNITS = ("classifier", "measure_unit")
FLIPPED = {">": "<", "<": ">", ">=": "<=", "<=": ">=", "=": "=", "!=": "!="}
OPERANDS = ("measure", "date")


def attach(sentence: Sentence, vocabulary: Vocabulary) -> None:
    for literal in sentence.each("literal"):
        _compare_text(sentence, literal, vocabulary)
    for word in sentence.each("cmp"):
        field = sentence.near(word, 1, "measure")
        if field and not word.is_chinese and sentence.near(field, 1, "number"):  # "Under the age of 30."
            sentence.drop(word)
            sentence.insert(field, word)
    for word in sentence.each("cmp", "than"):
        _compare_things(sentence, word)
    for word in sentence.each("past_due"):
        if date := sentence.near(word, 1, "date") or sentence.near(word, -1, "date"):
            date.tests += (Test("duration", ">", 0),)
            sentence.drop(word)
        elif word.has("cmp"):
            del word.marks["past_due"]
    for word in sentence.each("several"):
        word.become("test").tests = (Test("number", ">", 1),)
        word.mark("counting")
    for word in sentence.each("once", "twice"):
        said = sentence.near(word, -1, "cmp")
        tests = (Test("number", said.marks["cmp"] if said else "=", 1 if word.has("once") else 2),)
        word.become("test").tests = tests
        word.mark("counting")
        sentence.drop(said)
    for amount in sentence.each("number", "duration"):
        _make_test(sentence, amount)
    for test in sentence.each("test"):
        _give_test(sentence, test, vocabulary)
    for number in sentence.each("number"):
        _equate(sentence, number, vocabulary)
    for thing in sentence.each("field", "measure", "date", "noun"):
        is_flag = (
            thing.kind == "field"
            and thing.is_bare
            and vocabulary.schema.yes(thing.senses[0].entity, thing.senses[0].field or "") is not None
        )
        describes = sentence.beside(thing, 1, "de", "noun") or sentence.near(
            thing, -1, "has", "is", stop=("their", "and", "which", "no")
        )
        is_shown = sentence.near(thing, -1, "each", "by", "no", "not", "which") or sentence.first("asking")
        thing.mark(*["filled"] * bool(_is_had(sentence, thing) or (is_flag and describes and not is_shown)))
    for word in sentence.each("empty"):
        if thing := sentence.near(word, -1, "field", "noun", *OPERANDS, over=("not", "no")) or sentence.near(
            word, 1, "field", "noun", *OPERANDS
        ):
            denials = [p for p in sentence.between(thing, word) if p.has("not", "no")]
            thing.mark("filled" if denials else "negated", value="no")
            sentence.drop(word, *denials)


def _is_had(sentence: Sentence, thing: Phrase) -> bool:
    """ "Customers that have a phone" is a condition; "customers with their phone" is a column."""
    if not thing.is_bare or thing.is_verb or not thing.senses or thing.has("asked", "wanted") or thing.senses[0].name:
        return False
    if (thing.kind == "noun" and not thing.senses[0].is_link) or sentence.near(
        thing, 1, "most", "cmp", "top", "how_many", "value", "degree"
    ):
        return False
    having = sentence.near(thing, -1, "has", stop=("their", "and", "de", "of", "no", "which", "is"))
    if sentence.chinese:
        is_said = having is not None or any(
            p.text in nouns("filling") for p in filter(None, [sentence.beside(thing, -1)])
        )
        return is_said and bool(sentence.near(thing, 1, "de"))
    if having is None or any(p.text.lower() == "the" for p in sentence.between(having, thing)):
        return False
    return (
        having.text.lower() != "with" or bool(sentence.between(having, thing)) or sentence.first("how_many") is not None
    )


def _compare_text(sentence: Sentence, literal: Phrase, vocabulary: Vocabulary) -> None:
    word = sentence.near(literal, 1, "affix") or sentence.near(literal, -1, "contains", stop=("is",))
    if word and word.soft and literal.text.isascii() and not sentence.near(word, -1, "field"):
        word = None
    at = (word.marks.get("affix") or word.marks["contains"]) if word else "="
    over = ("no", "not", "contains", "cmp")
    field = sentence.near(literal, -1, "field", over=over) or (
        not sentence.chinese and sentence.near(literal, 1, "field", over=("their", "pronoun"))
    )
    if (
        not sentence.chinese
        and sentence.beside(literal, 1, "at")
        and (inside := sentence.near(literal, 1, "field", over=("their", "pronoun")))
        and at in ("=", "anywhere")
    ):
        field, at = inside, "anywhere"
    wording = sentence.near(literal, 1, "wording")
    if not field:
        entities = vocabulary.catalog.entities
        labels = tuple(Sense("field", name, e.label[0], generic=True) for name, e in entities.items() if e.label)
        is_a_name = literal.has("quoted") or any(character.isdigit() for character in literal.text)
        if at == "=" and not (is_a_name and sentence.near(literal, -1, "noun", "is")):
            return
        if at == "anywhere" and not (is_a_name or (word and "word" in word.text) or wording):
            return
        field = literal.become("field", labels)
    field.tests += (Test("text", at, literal.text),)
    if field is not literal:
        if denial := next((p for p in sentence.between(field, literal) if p.has("no", "not")), None):
            field.mark("negated", value="not")
            sentence.drop(denial)
        sentence.drop(literal)
    sentence.drop(word, wording)


def _compare_things(sentence: Sentence, word: Phrase) -> None:
    """One field against another, a record or the average; a date against a period."""
    right = sentence.near(word, 1, *OPERANDS, "average", "time", "value", over=("qualifier", "their"))
    if right and right.has("time") and word.text.lower() in nouns("spanning"):
        word.marks, word.soft = {"at": ""}, True  # "Over the last month."
        return
    if not right or (right.has("time") and not word.has("cmp")) or (word.soft and right.has("time", "value")):
        return
    degree = None
    if word.has("than"):
        origin = right if sentence.chinese else word
        degree = sentence.near(
            origin, 1 if sentence.chinese else -1, "more", "adjective", over=("measure", "noun", "average")
        )
        if not degree or not (degree.has("more") or degree.has("adjective")):
            return
    left = sentence.near(word, -1, *OPERANDS, "functions", over=("more", "no", "not", "noun", "adjective"))
    left = left or next((p for p in sentence.walk(word, -1) if "count" in p.functions), None)
    op = (
        word.marks["cmp"] if degree is None else degree.marks.get("more") or (">" if degree.senses[0].sign > 0 else "<")
    )
    if degree and degree.kind == "adjective" and not left:
        left, degree = as_operand(degree), None
    if right.has("average"):
        named = sentence.near(right, 1, *OPERANDS, over=("qualifier",))
        left = left or named
        test = Test("average", op)
        sentence.drop(named if named is not left else None)
    elif right.has("time"):
        if not left or left.kind != "date":
            return
        test = Test("period", op, other=right)
    else:
        test = Test("other", op, other=right)
    if left and left is not right:
        left.tests += (test,)
        sentence.drop(word, right, degree)


def as_operand(adjective: Phrase) -> Phrase:
    """The field that an adjective measures; a date, if it is not a number."""
    sign = adjective.senses[0].sign
    senses = [sense for sense in adjective.senses if sense.sign == sign]
    adjective.become("measure", tuple(replace(s, kind="measure", sign=0) for s in senses)).mark("implied")
    return adjective


def _make_test(sentence: Sentence, amount: Phrase) -> None:
    if amount.number and amount.number.kind == "ordinal":
        return
    unit = sentence.beside(amount, 1, *UNITS)
    edge = unit or amount
    word = sentence.near(
        amount,
        -1,
        "cmp",
        over=("noun", "date") if sentence.chinese and (amount.duration or unit) else (),
        stop=("de", "comma"),
    )
    if word and word.marks["cmp"] == "=" and word.soft and sentence.first("top", "most", "newest"):
        return
    passing = sentence.beside(amount, -1)
    if (
        not word
        and passing
        and passing.text == "过"
        and (passed := sentence.beside(passing, -1, "measure", "function"))
        and not passed.is_verb
    ):
        word = passing
        word.mark("cmp", value=">")
    after = sentence.near(edge, 1, "cmp_after", stop=("de",))
    noun = sentence.beside(edge, 1, "noun", "measure")
    after = after or (noun and sentence.beside(noun, 1, "cmp_after"))
    link = sentence.beside(edge, 1, "to", "and")
    upper = link and sentence.beside(link, 1, amount.kind)
    than = sentence.beside(amount, -1, "than")
    degree = than and sentence.near(than, -1, "more", "adjective", over=("measure",))
    if (
        upper
        and link
        and (link.has("to") or sentence.near(amount, -1, "between", "at") or sentence.near(upper, 1, "between"))
    ):
        tests = (_test(amount, ">="), _test(upper, "<="))
        unit = sentence.beside(upper, 1, *UNITS) or unit
        sentence.drop(sentence.near(amount, -1, "between"), sentence.near(upper, 1, "between"), link, upper)
    elif word or after:
        tests = (_test(amount, word.marks["cmp"] if word else after.marks["cmp_after"] if after else ""),)
        sentence.drop(word, after)
    elif degree:
        tests = (_test(amount, degree.marks.get("more") or (">" if degree.senses[0].sign > 0 else "<")),)
        sentence.drop(than, degree if degree.kind == "word" else None)
        if degree.kind == "adjective":
            as_operand(degree)
    else:
        return
    amount.become("test").tests = tests
    if unit:
        amount.mark("counting" if unit.has("classifier") else "unit_word", value=unit.text)
        amount.mark(*["pieces"] * unit.has("pieces"))
        sentence.drop(unit)


def _test(amount: Phrase, op: str) -> Test:
    if amount.duration:
        return Test("duration", op, amount.duration.days, other=amount.copy())
    assert amount.number
    return Test("number", op, amount.number.value, other=amount.copy())


def _give_test(sentence: Sentence, test: Phrase, vocabulary: Vocabulary) -> None:
    if test.duration:
        _give_length(sentence, test, vocabulary.schema)
        return
    is_money = test.number is not None and test.number.kind == "money"
    stop = ("de", "is", "has", "that", "and", "at", "of", "from", "within")
    touching = sentence.near(test, 1, "noun", "measure", "field", over=("value", "distinct"), stop=stop)
    after = (
        noun_after(sentence, test, "measure") if touching and (test.has("counting") or not sentence.chinese) else None
    )
    if not sentence.chinese and not after and sentence.beside(test, 1, "at", "of"):
        after = sentence.near(test, 1, "measure")
    over = ("time", "no", "not", "function", "single", "also", "or")
    before = sentence.near(test, -1, "measure", "noun", "field", "date", over=over)
    if before and before.kind == "noun" and sentence.beside(before, 1, "de") and not before.functions:
        before = None
    others = [
        p
        for p in sentence.each("noun", "field", "each", "by", "who")
        if p is not before and not p.is_verb and not p.has("qualifier")
    ]
    is_subject = before is not None and before.kind == "noun" and not others  # "Members over 65" is not about how many.
    is_fraction = test.number is not None and test.number.kind == "percent"
    if is_subject and before and not test.has("counting"):
        ages = [
            vocabulary.schema.field_sense(s.entity, name)
            for s in before.senses[:1]
            for name in vocabulary.schema.called(s.entity, "age", "measure")
        ]
        if ages and not is_money and not test.has("unit_word"):
            test.become("measure", tuple(ages))
            return
        before = None
    if is_fraction and not (before and before.kind != "noun") and not (after and after.kind == "measure"):
        test.become("measure", _fractions(vocabulary)) if _fractions(vocabulary) else None
        return
    if (
        after
        and not after.is_verb
        and not is_participle(after.text.lower())
        and (after.kind == "measure" or not is_money)
    ):
        target = after if after.kind == "measure" else counted(after)
    elif (
        before
        and (before.kind != "noun" or before.functions)
        and not ((before.is_verb or before.kind == "date") and test.has("counting") and not test.has("pieces"))
    ):
        target = before
    elif before and before.kind == "noun" and test.has("counting"):
        target = (
            counted(before) if not test.has("pieces") or not vocabulary.generic["pieces"] else _pieces(test, vocabulary)
        )
    elif test.has("counting"):
        tests, test.tests = test.tests, ()
        target = _pieces(test, vocabulary) if test.has("pieces") and vocabulary.generic["pieces"] else anonymous(test)
        test.tests = tests
    elif test.has("unit_word") and (fields := with_unit(test.marks["unit_word"], vocabulary)):
        target = test.become("measure", fields)
    elif (
        test.has("unit_word")
        and test.marks["unit_word"].lower() not in nouns("currency")
        and not any(p.kind == "measure" for p in sentence.walk(test, -1))
    ):
        return
    elif earlier := next(
        (p for p in sentence.walk(test, -1) if p.kind == "measure" and not sentence.beside(p, 1, "de")), None
    ):
        target = earlier
    elif (
        before
        and before.kind == "noun"
        and sentence.chinese
        and not is_money
        and not any(vocabulary.schema.amount(s.entity) for s in before.senses)
    ):
        target = counted(before)
    elif earlier := next(
        (p for p in sentence.walk(test, -1, clause=False) if p.kind == "measure" and not p.tests and not p.is_verb),
        None,
    ):
        target = test.become("measure", earlier.senses)  # "Rent by city, those over 5000 in red."
        target.functions = earlier.functions or (("sum",) if sentence.first("each", "by") else ())
    else:
        target = money(test, vocabulary)
        target.mark("implied")
    if target is not test:
        if denial := next((p for p in sentence.between(target, test) if p.has("no", "not")), None):
            target.mark("negated", value="not")
            sentence.drop(denial)
        joins = [p for p in sentence.between(target, test) if p.has("or")] if target.tests else []
        target.mark(*["either"] * bool(joins))
        target.tests += test.tests
        target.marks.update({mark: value for mark, value in test.marks.items() if mark == "emphasised"})
        sentence.drop(test, *joins)


def _fractions(vocabulary: Vocabulary) -> tuple[Sense, ...]:
    fields = (
        (entity, name, field)
        for entity, declared in vocabulary.catalog.entities.items()
        for name, field in declared.fields.items()
    )
    return tuple(
        Sense("measure", entity, name, generic=True)
        for entity, name, field in fields
        if field.holds == "fraction" or field.unit == "%"
    )


def _pieces(test: Phrase, vocabulary: Vocabulary) -> Phrase:
    return test.become("measure", tuple(vocabulary.generic["pieces"]))


def _give_length(sentence: Sentence, test: Phrase, schema: Schema) -> None:
    """ "Overdue by more than 90 days", or "more than 90 days without an order"."""
    denial = sentence.near(test, 1, "no") or (
        not sentence.chinese and any(p.has("no") for p in sentence.walk(test, -1))
    )
    before = sentence.near(test, -1, "measure", "date", "noun", over=("by", "value"))
    after = sentence.near(test, 1, "date", "noun", stop=("de",))
    is_dated = before and (before.kind != "noun" or any(sense.time for sense in before.senses))
    target = before if is_dated else after if after and (after.kind == "date" or after.senses[0].time) else None
    if denial and not (before and before.kind == "measure") and test.tests[0].op in (">", ">="):
        test.kind, test.tests = "duration", ()
    elif target:
        target.tests += test.tests
        sentence.drop(test, sentence.beside(test, -1, "by"))
    elif lengths := _lengths(sentence, test, schema):
        test.become("measure", lengths)
    elif test.duration and test.duration.unit != "hour":
        test.kind = "date"
        test.mark("anonymous")


def _lengths(sentence: Sentence, test: Phrase, schema: Schema) -> tuple[Sense, ...]:
    """The fields of the things named that are counted in this unit of time."""
    assert test.duration
    named = {sense.entity for phrase in sentence.each("noun", "value") for sense in phrase.senses[:1]}
    units = {
        (entity, name): schema.time_unit(entity, name)
        for entity in sorted(named)
        for name in schema.entities[entity].fields
    }
    alike = ("minute", "hour") if test.duration.unit == "hour" else (test.duration.unit,)
    return tuple(schema.field_sense(*own) for own, unit in units.items() if unit in alike)


def _equate(sentence: Sentence, number: Phrase, vocabulary: Vocabulary) -> None:
    """A number with no comparison is a field's value, a record's key, or a count."""
    assert number.number
    if number.number.kind == "ordinal" or sentence.near(number, -1, "top", "most", "newest"):
        return
    if sentence.near(number, 1, "most", "newest", "adjective", "top") and not sentence.near(
        number, -1, "field", "measure", stop=("of", "at", "de")
    ):
        return
    unit = sentence.beside(number, 1, *UNITS)
    if sentence.near(
        number, -1, "listed", over=("noun", "field"), stop=("de", "has")
    ) and number.number.value == 1 + len(list(sentence.each("listed"))):
        sentence.drop(number)  # "A and B, the two of them."
        return
    equal = (Test("number", "=", number.number.value, other=number.copy()),)
    before = sentence.near(number, -1, "measure", "field", "noun", over=("or", "not", "no"), stop=("de",))
    counts = sentence.beside(unit if unit and unit.has("classifier") else number, 1, "measure")
    if (
        counts
        and counts.is_bare
        and not counts.senses[0].name
        and not sentence.near(number, -1, "measure", stop=("and",))
        and not sentence.first("most", "top", "degree")
    ):
        counts.tests = equal  # "With 2 bedrooms."
        sentence.drop(number)
        return
    is_counting = (unit and unit.has("classifier")) or (not sentence.chinese and sentence.beside(number, 1, "noun"))
    if (
        before
        and (before.kind != "noun" or before.functions)
        and not (is_counting and not before.functions and sentence.first("most", "top", "sort"))
    ):
        before.mark(*["either"] * bool(before.tests))
        before.tests += equal
        joins = [p for p in sentence.between(before, number) if p.has("or", "not", "no")]
        before.mark(*["negated"] * any(not p.has("or") for p in joins), value="not")
        sentence.drop(number, *joins)
    elif unit and not is_counting and (fields := with_unit(unit.text, vocabulary)):
        number.become("measure", fields).tests = equal
        sentence.drop(unit)
    elif (
        before
        and not is_counting
        and not any(p.has("of", "at", "has") for p in sentence.between(before, number))
        and isinstance(number.number.value, int)
        and number.number.kind == "plain"
    ):
        keys = [(sense, vocabulary.schema.key(sense.entity)) for sense in before.senses if not sense.field]
        label = (f"#{number.number.value}",)
        if records := [Sense("value", s.entity, key, (number.number.value,), label) for s, key in keys if key]:
            before.become("value", tuple(records))
            sentence.drop(number)
    elif is_counting and not sentence.first("most", "top", "sort", "newest", "adjective"):
        if (noun := noun_after(sentence, number)) and any(p.has("has") or p.is_verb for p in sentence.walk(number, -1)):
            counted(noun).tests += equal
            sentence.drop(number)
