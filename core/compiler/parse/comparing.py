"""Comparisons with numbers, lengths of time, text and other fields."""

from core.compiler.grammar import suggests
from core.compiler.parse.amounts import as_operand, equate, give_test, make_test
from core.compiler.parse.operands import anonymous, fields_listed_with
from core.compiler.phrase import Phrase, Sentence, Test
from core.compiler.schema import Schema
from core.compiler.senses import Sense
from core.compiler.vocabulary import Vocabulary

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
        _supply_own_time(sentence, word, vocabulary)
        _compare_things(sentence, word, vocabulary.schema)
    for word in sentence.each("past_due"):
        date = sentence.near(word, 1, "date") or sentence.near(word, -1, "date")
        if date and not (word.has("cmp") and sentence.beside(word, 1, "duration")):
            date.tests += (Test("duration", ">", 0),)
            sentence.drop(word)
        elif word.has("cmp"):
            del word.marks["past_due"]
    for counter in sentence.each("measure"):
        _number_by_ordinal(sentence, counter)
    for word in sentence.each("several"):
        word.become("test").tests = (Test("number", ">", 1),)
        word.mark("counting")
        party = sentence.beside(word, 1, "noun") if word.is_one_of("returning") else None
        if party and not vocabulary.schema.is_event(party.senses[0].entity):
            anonymous(word)  # "Repeat customers" came more than once.
    for word in sentence.each("once", "twice"):
        said = sentence.near(word, -1, "cmp")
        tests = (Test("number", said.marks["cmp"] if said else "=", 1 if word.has("once") else 2),)
        word.become("test").tests = tests
        word.mark("counting")
        sentence.drop(said)
    for amount in sentence.each("number", "duration"):
        make_test(sentence, amount)
    for word in sentence.each("thing"):
        _name_the_lines(sentence, word, vocabulary.schema)
    for test in sentence.each("test"):
        give_test(sentence, test, vocabulary)
    for number in sentence.each("number"):
        equate(sentence, number, vocabulary)
    for thing in sentence.each("field", "measure", "date", "noun"):
        is_flag = (
            thing.kind == "field"
            and thing.is_bare
            and vocabulary.schema.yes(thing.senses[0].entity, thing.senses[0].field or "") is not None
        )
        describes = sentence.beside(thing, 1, "de", "noun") or sentence.near(
            thing, -1, "has", "is", stop=("their", "and", "which", "no")
        )
        if (following := sentence.beside(thing, 1)) and following.is_one_of("any_document"):
            describes = following
        is_shown = sentence.near(thing, -1, "each", "by", "no", "not", "which") or sentence.first("asking")
        thing.mark(*["filled"] * bool(_is_had(sentence, thing) or (is_flag and describes and not is_shown)))
    for word in (word for word in sentence.each("filler") if word.is_one_of("filling")):
        last = sentence.near(word, -1, "field", "date", stop=("de", "has", "no"))
        if last and last.is_bare and not last.is_verb and sentence.beside(word, 1, "de"):
            for field in fields_listed_with(sentence, last, -1):
                field.mark("filled")  # 电话和邮箱都填了的
    for word in sentence.each("empty"):
        if (
            blank := (not sentence.chinese and sentence.near(word, 1, "field", "noun", *OPERANDS, stop=("at", "of")))
            or sentence.near(word, -1, "field", "noun", *OPERANDS, over=("not", "no"))
            or sentence.near(word, 1, "field", "noun", *OPERANDS)
        ):
            denials = [p for p in sentence.between(blank, word) if p.has("not", "no")]
            for field in fields_listed_with(sentence, blank, -1 if blank.start < word.start else 1):
                field.mark("filled" if denials else "negated", value="no")
            sentence.drop(word, *denials)


def _name_the_lines(sentence: Sentence, word: Phrase, schema: Schema) -> None:
    """ "Orders with over 3 items" counts their lines. Whatever it counts, it is no sum of money."""
    lead = sentence.beside(word, -1, "test", "most")
    if not lead or word.is_chinese or word.kind != "word":
        return
    named = {sense.entity for noun in sentence.each("noun") for sense in noun.senses[:1]}
    lines = tuple(Sense("noun", entity) for entity in schema.entities if schema.header_entity(entity) in named)
    if lines and word.is_one_of("lines"):
        word.become("noun", lines)
    elif lead.has("test"):
        lead.mark("counting")


def _number_by_ordinal(sentence: Sentence, counter: Phrase) -> None:
    """ "Second floor rooms" have the floor 2, and are not ranked by it."""
    ordinal = sentence.beside(counter, -1) if counter.is_one_of("numbered") else None
    if ordinal and (ordinal.is_one_of("first_ordinal") or (ordinal.number and ordinal.number.kind == "ordinal")):
        counter.tests += (Test("number", "=", ordinal.number.value if ordinal.number else 1),)
        sentence.drop(ordinal)


def _is_had(sentence: Sentence, thing: Phrase) -> bool:
    """ "Customers that have a phone" is a condition; "customers with their phone" is a column."""
    if not thing.is_bare or thing.is_verb or not thing.senses or thing.has("asked", "wanted") or thing.senses[0].name:
        return False
    if (thing.kind == "noun" and not thing.senses[0].is_link) or sentence.near(
        thing, 1, "most", "cmp", "top", "how_many", "value", "degree", stop=("de",)
    ):
        return False
    having = sentence.near(thing, -1, "has", stop=("their", "and", "de", "of", "no", "which", "is"))
    if sentence.chinese:
        is_said = having is not None or any(p.is_one_of("filling") for p in filter(None, [sentence.beside(thing, -1)]))
        return is_said and bool(sentence.near(thing, 1, "de"))
    if having is None or any(p.text == "the" for p in sentence.between(having, thing)):
        return False
    if suggests([thing.text], "optional") and not sentence.beside(thing, 1, "and"):
        return True
    return having.text != "with" or bool(sentence.between(having, thing)) or sentence.first("how_many") is not None


def _compare_text(sentence: Sentence, literal: Phrase, vocabulary: Vocabulary) -> None:
    word = sentence.near(literal, 1, "affix") or sentence.near(literal, -1, "contains", stop=("is",))
    if word and word.soft and literal.text.isascii() and not sentence.near(word, -1, "field"):
        word = None
    at = (word.marks.get("affix") or word.marks["contains"]) if word else "="
    over = ("no", "not", "contains", "cmp")
    field = sentence.near(literal, -1, "field", over=over) or (
        not sentence.chinese and sentence.near(literal, 1, "field", over=("their", "pronoun"))
    )
    if word and word.has("affix") and not field:
        field = sentence.near(word, 1, "field")  # 粤字头的车牌.
    if (
        not sentence.chinese
        and sentence.beside(literal, 1, "at")
        and (inside := sentence.near(literal, 1, "field", over=("their", "pronoun")))
        and at in ("=", "anywhere")
    ):
        field, at = inside, "anywhere"
    wording = sentence.near(literal, 1, "wording")
    if not field and word and word.is_one_of("mentioning") and (rows := sentence.near(word, -1, "noun")):
        schema, entity = vocabulary.schema, rows.senses[0].entity
        if len(texts := schema.called(entity, "body_text", "field")) == 1:  # 投诉里提到 X searches their content.
            field = Phrase(rows.end, rows.end, "", "field", senses=(schema.field_sense(entity, texts[0]),))
            sentence.insert(rows, field)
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
    field.mark(*["negated"] * bool(word and word.has("lacking")), value="not")
    if field is not literal:
        if denial := next((p for p in sentence.between(field, literal) if p.has("no", "not")), None):
            field.mark("negated", value="not")
            sentence.drop(denial)
        sentence.drop(literal)
    sentence.drop(word, wording)


def _supply_own_time(sentence: Sentence, word: Phrase, vocabulary: Vocabulary) -> None:
    """ "Payments after the due date" sets the payments' own time against it."""
    if word.is_chinese or not word.is_one_of("of_time"):
        return
    other = sentence.near(word, 1, "date", over=("qualifier", "their", "noun"))
    rows = sentence.near(word, -1, "noun")
    owners = {sense.entity for sense in rows.senses if not sense.is_link} if rows else ()
    own = tuple(sense for sense in vocabulary.generic["when"] if sense.entity in owners)
    if other and own and not other.is_verb and not any(p.has("date") for p in sentence.walk(word, -1)):
        sentence.drop(*(p for p in sentence.between(word, other) if p.kind == "noun"))
        sentence.phrases.insert(sentence.place(word), Phrase(word.start, word.start, "", "date", senses=own))


def _stock_beside(sentence: Sentence, word: Phrase, threshold: Phrase, schema: Schema) -> Phrase | None:
    """What is "below its reorder level" is the stock."""
    entity = threshold.senses[0].entity
    if not (stock := schema.stock(entity)):
        return None
    sentence.drop(sentence.beside(threshold, -1, "their"))
    return sentence.insert(word, Phrase(word.end, word.end, "", "measure", senses=(schema.field_sense(entity, stock),)))


def _compare_things(sentence: Sentence, word: Phrase, schema: Schema) -> None:
    """One field against another, a record or the average; a date against a period."""
    right = sentence.near(word, 1, *OPERANDS, "average", "time", "value", over=("qualifier", "their"))
    peers: list[Phrase] = []
    if right and sentence.chinese and (average := sentence.near(word, 1, "average", over=("value", "noun"))):
        peers = [p for p in sentence.between(word, average) if not p.soft]  # 比华东客户的平均水平高.
        right = average if any(p.kind == "value" for p in peers) else right
    elif sentence.chinese and (whose := sentence.near(word, 1, "noun")) and sentence.near(whose, 1, "average"):
        own = sentence.near(word, -1, "measure")  # 工资比全体员工的平均水平高.
        if own and whose.senses and whose.senses[0] == Sense("noun", own.senses[0].entity):
            sentence.drop(whose)
            right = sentence.near(word, 1, "average")
    if right and right.has("time") and word.is_one_of("spanning"):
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
    only_then = sentence.beside(right, 1) if right.kind == "date" else None
    if only_then and only_then.is_one_of("only_then"):  # 超过交期才发货 compares the day of shipping.
        left = sentence.beside(only_then, 1, "date") or left
    left = left or next((p for p in sentence.walk(word, -1) if "count" in p.functions), None)
    op = (
        word.marks["cmp"] if degree is None else degree.marks.get("more") or (">" if degree.senses[0].sign > 0 else "<")
    )
    if not left and right.kind == "measure" and suggests([right.text], "threshold"):
        left = _stock_beside(sentence, word, right, schema)
    if degree and degree.kind == "adjective" and not left:
        left, degree = as_operand(degree), None
    if right.has("average"):
        named = sentence.near(right, 1, *OPERANDS, over=("qualifier",))
        left = left or named
        test = Test("average", op, among=tuple(p for p in peers if p.kind == "value"))
        sentence.drop(*(peers if left and test.among else ()))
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
