"""Sums, averages and counts, and the questions "how many" and "how much"."""

from dataclasses import replace

from core.compiler.grammar import nouns, suggests
from core.compiler.parse.operands import (
    MODIFIERS,
    anonymous,
    counted,
    describes,
    is_spending,
    money,
    noun_after,
    with_unit,
)
from core.compiler.phrase import Phrase, Sentence, Unclear, unplaced
from core.compiler.schema import Schema
from core.compiler.senses import Sense
from core.compiler.units import how_many_in
from core.compiler.vocabulary import Vocabulary
from core.errors import note
from core.plan import query as q
from core.plan.walk import refs


def attach_functions(sentence: Sentence, vocabulary: Vocabulary) -> None:
    for volume in sentence.each("measure"):
        before = sentence.beside(volume, -1)
        if volume.is_one_of("bare_volume") and before and before.text.endswith(nouns("document")):
            volume.become("word").mark("function", value="count")  # Of documents, not of the pieces in them.
    for word in sentence.each("average"):
        if word.is_one_of("mean_price") and not sentence.first("cmp", "than"):
            _mean_price(sentence, word, vocabulary)
    for word in sentence.each("by"):
        _at_a_price(sentence, word, vocabulary.schema)
    for worth in sentence.each("measure", "money"):
        if worth.is_one_of("valuation"):
            _worth_at(sentence, worth, vocabulary.schema)
    for word in sentence.each("how_much", "money"):
        _how_much(sentence, word, vocabulary)
    for word in sentence.each("each"):
        _per_unit(sentence, word, vocabulary)
    for word in sentence.each("function"):
        if word.marks["function"] == "count":
            _count(sentence, word)
    for word in sentence.each("classifier"):
        if word.is_one_of("multiplying") and all(sentence.beside(word, step, "measure") for step in (-1, 1)):
            word.marks, word.soft = {"sign": "*"}, False
    for word in sentence.each("gap") if sentence.chinese else ():
        _subtract(sentence, word, vocabulary.schema)
    for word in sentence.each("sign"):
        _calculate(sentence, word, vocabulary.schema)
    for word in sentence.each("function"):
        if _asks_what_they_come_to(sentence, word) and vocabulary.generic["money"]:
            money(word, vocabulary).mark("wanted")
        else:
            _apply(sentence, word)


def _asks_what_they_come_to(sentence: Sentence, word: Phrase) -> bool:
    """ "How many are there, and what do they add up to?" is a second question."""
    if not word.is_one_of("coming_to") or sentence.first("measure") or not all(p.soft for p in sentence.walk(word, 1)):
        return False
    asks = sentence.near(word, -1, "which", over=("pronoun",))
    return bool(asks and any(p.has("how_many") for p in sentence.walk(asks, -1, clause=False)))


def _mean_price(sentence: Sentence, word: Phrase, vocabulary: Vocabulary) -> None:
    """均价 with nothing compared to it averages the sum of money before it, else a price."""
    schema = vocabulary.schema
    if (named := sentence.near(word, -1, "measure")) and not named.is_verb and schema.is_money(named.senses[0]):
        word.marks = {"function": "avg"}
    elif prices := [
        schema.field_sense(e, name) for e in schema.entities for name in schema.called(e, "price", "measure")
    ]:
        word.become("measure", tuple(replace(price, generic=True) for price in prices)).functions = ("avg",)


def _at_a_price(sentence: Sentence, word: Phrase, schema: Schema) -> None:
    """What a quantity comes to "going by" a price is the sum of their products."""
    price, question = sentence.beside(word, 1, "measure"), sentence.first("how_much")
    others = [p for p in sentence.each("measure") if p is not price]
    if not (price and question and len(others) == 1 and (closing := sentence.beside(price, 1))):
        return
    pieces = others[0]
    if not closing.is_one_of("reckoning") or sentence.near(pieces, 1, "cmp", "number"):
        return
    pieces.senses = tuple(s for s in pieces.senses if _is_called(s, schema, "quantity", "stock"))
    price.senses = tuple(s for s in price.senses if _is_called(s, schema, "price", "unit_cost"))
    if not (products := _combined(pieces, "*", price, schema)):
        raise unplaced(word)
    pieces.senses, pieces.functions = products, ("sum",)
    pieces.mark("wanted")
    sentence.drop(word, price, question)


def _per_unit(sentence: Sentence, word: Phrase, vocabulary: Vocabulary) -> None:
    """每公里运费 is all of the freight over all of the distance."""
    schema, unit = vocabulary.schema, sentence.beside(word, 1, "measure_unit", "pieces")
    figures = list(sentence.each("measure"))
    if not (unit and word.is_one_of("apiece") and len(figures) == 1) or sentence.near(
        unit, 1, "cmp", over=("measure",)
    ):
        return
    figure = figures[0]
    bases = {sense.entity: sense.field or "" for sense in with_unit(unit.text, vocabulary)}
    rates = tuple(
        Sense(
            "measure",
            sense.entity,
            name=word.said + unit.said + schema.names(sense.entity, sense.field)[0],
            formula=q.Arithmetic(op="/", left=_sum_of(sense.field), right=_sum_of(bases[sense.entity])),
            weakness=sense.weakness,
        )
        for sense in figure.senses
        if sense.field and sense.entity in bases and sense.field != bases[sense.entity] and schema.is_additive(sense)
        if how_many_in(unit.text, schema.field(sense.entity, bases[sense.entity]).unit) in (None, 1)
    )
    if rates:
        figure.senses = rates
        sentence.drop(word, unit, *(p for p in sentence.each("function") if p.marks["function"] == "avg"))


def _sum_of(field: str) -> q.Aggregate:
    return q.Aggregate(function="sum", of=q.ref(field))


def _is_called(sense: Sense, schema: Schema, *sorts: str) -> bool:
    return any(sense.field in schema.called(sense.entity, sort, "measure") for sort in sorts)


def _how_much(sentence: Sentence, word: Phrase, vocabulary: Vocabulary) -> None:
    is_question = word.has("how_much")
    noun = sentence.near(word, 1, "noun", over=("value",), stop=("word",))
    is_countable = noun and not (noun.is_verb or is_spending(noun) or noun.text.endswith("s") or noun.senses[0].is_term)
    if is_question and word.is_one_of("also_counting") and (is_countable or _counts_goods(sentence, word, vocabulary)):
        word.marks = {"how_many": ""}  # "How much equipment"; 多少款产品.
        sentence.insert(word, Phrase(word.end, word.end, "", marks={"classifier": ""}, soft=True))
        return
    if joint := sentence.beside(word, 1, "de"):
        sentence.drop(sentence.beside(joint, 1, "thing"))  # 多少钱的东西 asks for no list.
    things = [p for p in sentence if not p.has("word", "number") and not p.is_verb]
    things = [p for p in things if not _is_unit_of_a_price(sentence, p, things[0], vocabulary.schema)]
    _refuse_takings(sentence, word, things, vocabulary.schema)
    _refuse_unpriced(sentence, word, vocabulary.schema)
    is_present = not any(
        p.text.endswith(nouns("happened")) or p.has("function") or p.is_one_of("past_auxiliary") for p in sentence
    )
    if is_question and is_present and len(things) == 1 and things[0].senses and things[0].senses[0].is_record:
        entity = things[0].senses[0].entity
        if (prices := vocabulary.schema.called(entity, "price", "measure")) and not vocabulary.schema.is_event(entity):
            own = vocabulary.schema.entities[entity].amount
            word.become(
                "measure", (vocabulary.schema.field_sense(entity, own if own in prices and own else prices[0]),)
            )
            word.mark("wanted")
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
        is_earned = any(p.has("filler", "measure") and suggests([p.text], "earning") for p in sentence)
        if is_earned and not any(map(vocabulary.schema.is_money, others[-1].senses)):
            raise unplaced(others[-1])  # Nobody earns days.
        if is_earned and others[-1].is_verb and not others[-1].is_chinese and others[-1].text.endswith("s"):
            raise unplaced(others[-1])  # "Charges" is a noun here, and the catalog has it only as a verb.
        others[-1].mark("wanted")
        others[-1].functions = others[-1].functions or (("sum",) if word.text.startswith(nouns("total_prefix")) else ())
        others[-1].senses = tuple(s for s in others[-1].senses if vocabulary.schema.is_money(s)) or others[-1].senses
        sentence.drop(word)
    elif vocabulary.generic["money"]:
        money(word, vocabulary).mark(*["wanted"] * is_question)


def _counts_goods(sentence: Sentence, word: Phrase, vocabulary: Vocabulary) -> bool:
    """打印机有多少款 asks for no money."""
    topic = sentence.near(word, -1, "noun", "value", stop=("de",))
    if not (topic and topic.senses and word.text.endswith(nouns("variety_classifier"))):
        return False
    return not topic.is_verb and bool(vocabulary.schema.called(topic.senses[0].entity, "price", "measure"))


def _is_unit_of_a_price(sentence: Sentence, unit: Phrase, goods: Phrase, schema: Schema) -> bool:
    """In X一个工时多少钱 the noun is what the price of X is for. It leaves the sentence."""
    one = sentence.beside(unit, -1)
    if unit is goods or not (one and one.is_one_of("indefinite") and goods.senses and goods.senses[0].is_record):
        return False
    entity = goods.senses[0].entity
    prices = [schema.field(entity, name) for name in schema.called(entity, "price", "measure")]
    if is_unit := any(unit.text in name for price in prices for name in price.names):
        sentence.drop(unit)
    return is_unit


def _refuse_unpriced(sentence: Sentence, word: Phrase, schema: Schema) -> None:
    """What a number of pieces is worth depends on the price, and none is named."""
    worth = sentence.beside(word, -1)
    pieces = sentence.near(word, -1, "measure", stop=("de",))
    if not (worth and pieces and (worth.is_one_of("worth") or (worth is pieces and word.is_one_of("whole_price")))):
        return
    counts = (any(s.field in schema.called(s.entity, sort) for sort in ("quantity", "stock")) for s in pieces.senses)
    if all(counts) and not any(map(schema.is_money, pieces.senses)):
        raise Unclear(note("ask.unplaced", word=word.said), word.said, certain=True)


def _refuse_takings(sentence: Sentence, word: Phrase, things: list[Phrase], schema: Schema) -> None:
    """What came in for a job is not what the job is worth."""
    verb = next((p for p in sentence.walk(word, -1) if not p.is_one_of("completed")), None)
    records = [sense for thing in things for sense in thing.senses[:1] if sense.is_record]
    is_one_event = len(things) == len(records) == 1 and schema.is_event(records[0].entity)
    if verb and verb.kind == "word" and verb.text.removesuffix("了") in nouns("taking") and is_one_event:
        raise unplaced(verb)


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
        word.text.endswith(" of") or not before or before is not sentence.beside(word, -1)
    )
    partner = sentence.beside(word, 1, "and")
    total = partner and sentence.near(partner, 1, "function")
    if total and total.marks["function"] == "sum" and not sentence.near(total, 1, "measure"):
        sentence.drop(word, partner)  # "The number and total of": a summary gives both.
        return
    target = noun_after(sentence, word, "measure") if leads else before
    if target and target.kind == "measure":
        target.mark("wanted")
        target.functions = target.functions or (("sum",) if word.text.startswith(nouns("total_prefix")) else ())
    elif target:
        counted(target).marks.pop("qualifier", None)
    else:
        anonymous(word)
        return
    sentence.drop(word)


def _subtract(sentence: Sentence, word: Phrase, schema: Schema) -> None:
    """预算和支出差多少 is the one less the other."""
    right = sentence.near(word, -1, "measure")
    joiner = right and sentence.beside(right, -1, "and", "than")
    left = joiner and sentence.beside(joiner, -1, "measure")
    if not (left and right and left.is_bare and right.is_bare) or left.senses == right.senses:
        return
    first, second = (right, left) if word.has("less") else (left, right)
    if senses := _combined(first, "-", second, schema):
        left.senses = senses
        left.mark(*["wanted"] * word.text.endswith(nouns("bare_question")))
        sentence.drop(joiner, right, word)


def _calculate(sentence: Sentence, word: Phrase, schema: Schema) -> None:
    left = sentence.near(word, -1, "measure")
    right = sentence.near(word, 1, "measure", over=("noun",))
    if word.is_chinese and word.marks["sign"] == "+" and not left and sentence.near(word, 1, "how_many", "wanted"):
        word.soft = True  # 加了多少升 adds nothing up.
    if left and right and (senses := _combined(left, word.marks["sign"], right, schema)):
        left.senses = senses
        sentence.drop(word, right)
        named = sentence.near(left, -1, "measure", stop=("and", "de"))
        if named and _spells_out(senses[0], named.senses[0]):
            sentence.drop(left)


def _spells_out(worked: Sense, metric: Sense) -> bool:
    """A formula in brackets after a figure may only repeat how it is defined."""
    said, defined = worked.formula, metric.formula
    if not (isinstance(said, q.Arithmetic) and isinstance(defined, q.Arithmetic)):
        return False
    return (worked.entity, said.op, list(refs(said))) == (metric.entity, defined.op, list(refs(defined)))


def _combined(left: Phrase, sign: str, right: Phrase, schema: Schema) -> tuple[Sense, ...]:
    senses = []
    for first in left.senses:
        for second in right.senses:
            is_plain = not (first.name or second.name)
            for route in schema.routes.between(first.entity, second.entity)[:1] if is_plain else ():
                if not any(step.down for step in route):
                    own = first.formula or q.ref(first.field or "")
                    other = q.ref(*(step.field for step in route), second.field or "")
                    value = q.Arithmetic.model_validate({"op": sign, "left": own, "right": other})
                    weakness = first.weakness + second.weakness + 0.2 * len(route)
                    senses += [replace(first, field=None, formula=value, weakness=weakness)] if second.field else []
    return tuple(senses)


def _adds_up_for_each(sentence: Sentence, measure: Phrase) -> bool:
    """ "Vans that cost over 2000 in repairs altogether" tests each van's total."""
    subject = next(sentence.each("noun", "how_many", "how_much", "anonymous"), None)
    if sentence.chinese or not subject or not subject.senses or subject.functions:
        return False
    return subject.start < measure.start and all(
        s.is_link or s.entity != measure.senses[0].entity for s in subject.senses
    )


def _follows_at(sentence: Sentence, price: Phrase) -> bool:
    joint = sentence.beside(price, -1)
    return joint is not None and joint.is_one_of("priced_at")


def _worth_at(sentence: Sentence, worth: Phrase, schema: Schema) -> None:
    """ "The value of the stock at cost" is worked out from that price."""
    price = next((p for p in sentence.walk(worth, 1) if p.kind == "measure" and _follows_at(sentence, p)), None)
    if not (price and all(map(schema.is_money, price.senses))):
        return
    if sentence.near(price, 1, "cmp", "number") or any(schema.quantity(sense.entity) for sense in price.senses):
        raise unplaced(price)
    price.functions = ("sum",)
    sentence.drop(worth)


def _apply(sentence: Sentence, word: Phrase) -> None:
    """A function belongs to the measure after it, else to the one before. Other words may stand between."""
    function = word.marks["function"]
    peers = ("value", "noun") if sentence.chinese else ()
    if function == "avg" and sentence.near(word, -1, "cmp", "than", over=("average", *peers)):
        word.marks = {"average": ""}
        return
    over = ("function", "most", "how_many", "single", "qualifier", *MODIFIERS)
    close = sentence.near(word, 1, "measure", over=over, stop=("is",) if sentence.chinese else ())
    behind = sentence.walk(word, -1, clause=False)
    earlier = next((p for p in behind if p.has("measure") and not describes(sentence, p)), None)
    later = next((p for p in sentence.walk(word, 1, clause=False) if p.has("measure")), None)
    is_tested = earlier and sentence.near(earlier, 1, "cmp", "number") and not sentence.near(word, -1, "measure")
    target = close or (later if is_tested or not earlier else earlier)
    if not target and earlier and function == "sum" and _adds_up_for_each(sentence, earlier):
        target = earlier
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
