"""Numbers and lengths of time that something is compared with."""

from dataclasses import replace

from core.compiler.grammar import is_participle, nouns
from core.compiler.parse.operands import anonymous, counted, money, noun_after, with_unit
from core.compiler.phrase import Phrase, Sentence, Test, unplaced
from core.compiler.schema import Schema
from core.compiler.senses import Sense
from core.compiler.units import how_many_in
from core.compiler.vocabulary import Vocabulary

UNITS = ("classifier", "measure_unit")


def as_operand(adjective: Phrase) -> Phrase:
    """The field that an adjective measures; a date, if it is not a number."""
    sign = adjective.senses[0].sign
    senses = [sense for sense in adjective.senses if sense.sign == sign]
    adjective.become("measure", tuple(replace(s, kind="measure", sign=0) for s in senses)).mark("implied")
    return adjective


def make_test(sentence: Sentence, amount: Phrase) -> None:
    if amount.number and amount.number.kind == "ordinal":
        return
    unit = sentence.beside(amount, 1, *UNITS, *["unit"] * (sentence.chinese and amount.kind == "number"))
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
        and passing.is_one_of("exceeding")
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
        tests: tuple[Test, ...] = (_test(amount, ">="), _test(upper, "<="))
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
        for said in filter(None, (test.other for test in tests)):
            said.mark("said_in", value=unit.text)
        amount.mark("counting" if unit.has("classifier") else "unit_word", value=unit.text)
        amount.mark(*["pieces"] * unit.has("pieces"))
        sentence.drop(unit)


def _test(amount: Phrase, op: str) -> Test:
    if amount.duration:
        return Test("duration", op, amount.duration.days, other=amount.copy())
    assert amount.number
    return Test("number", op, amount.number.value, other=amount.copy())


def give_test(sentence: Sentence, test: Phrase, vocabulary: Vocabulary) -> None:
    """Hands a comparison to the word that it is about, or lets it stand for a field that goes without saying."""
    if test.duration:
        _give_length(sentence, test, vocabulary.schema)
        return
    target = _Test(sentence, test, vocabulary).target()
    if target is None or target is test:
        return
    if test.number and test.number.kind == "percent" and target.kind == "measure":
        _keep_rates(target, test, vocabulary.schema)
    between = sentence.between(target, test)
    if denial := next((word for word in between if word.has("no", "not")), None):
        target.mark("negated", value="not")
    joins = [word for word in between if word.has("or")] if target.tests else []
    target.mark(*["either"] * bool(joins))
    target.tests += test.tests
    target.marks.update({mark: value for mark, value in test.marks.items() if mark == "emphasised"})
    sentence.drop(test, denial, *joins)


def _keep_rates(measure: Phrase, test: Phrase, schema: Schema) -> None:
    """No sum of money is "below 15%"."""
    rates = [sense for sense in measure.senses if not schema.is_money(sense)]
    if not rates:
        raise unplaced(test)
    least = min(sense.weakness for sense in rates)
    measure.senses = tuple(sense.weighing(sense.weakness - least) for sense in rates)


class _Test:
    def __init__(self, sentence: Sentence, test: Phrase, vocabulary: Vocabulary) -> None:
        self.sentence, self.test, self.vocabulary, self.schema = sentence, test, vocabulary, vocabulary.schema
        self.sort = test.number.kind if test.number else "plain"
        self.is_count = test.has("counting")
        self.after = self._word_after()
        over = ("time", "no", "not", "function", "single", "also", "or")
        before = sentence.near(test, -1, "measure", "noun", "field", "date", over=over)
        is_owner = before and before.kind == "noun" and not before.functions and sentence.beside(before, 1, "de")
        self.before = None if is_owner else before

    def _word_after(self) -> Phrase | None:
        sentence, test = self.sentence, self.test
        stop = ("de", "is", "has", "that", "and", "at", "of", "from", "within")
        touches = sentence.near(test, 1, "noun", "measure", "field", over=("value", "distinct"), stop=stop)
        if (unit := sentence.beside(test, 1, "measure")) and sentence.chinese and unit.has("after_its_verb"):
            return unit
        after = noun_after(sentence, test, "measure") if touches and (self.is_count or not sentence.chinese) else None
        if not after and self.is_count and (had := self._what_is_had()):
            return had
        if not after and not sentence.chinese and sentence.beside(test, 1, "at", "of"):
            return sentence.near(test, 1, "measure")
        return after

    def _what_is_had(self) -> Phrase | None:
        """哪些车主有两辆以上的车 counts cars, though in 订单两个以上的客户 the noun after 的 is not counted."""
        sentence = self.sentence
        joint = sentence.beside(self.test, 1, "de")
        noun = sentence.beside(joint, 1, "noun") if joint and sentence.beside(self.test, -1, "has", "filler") else None
        if not noun:
            return None
        closing = sentence.beside(noun, 1, "de")
        has_owner = any(p.has("asked") for p in sentence.walk(self.test, -1))
        return noun if has_owner or (closing and sentence.beside(closing, 1, "noun")) else None

    def target(self) -> Phrase | None:
        before, test = self.before, self.test
        if self._counts_a_state():
            return anonymous(test)
        others = [p for p in self.sentence.each("noun", "field", "each", "by", "who") if p is not before]
        if (
            before
            and before.kind == "noun"
            and not self.is_count
            and all(p.is_verb or p.has("qualifier") or self.sentence.beside(p, 1) is before for p in others)
        ):
            # "Members over 65" is not about how many there are.
            entity = before.senses[0].entity if before.senses else None
            ages = self.schema.called(entity, "age", "measure") if entity and self.sort == "plain" else []
            if entity and ages and not test.has("unit_word"):
                return test.become("measure", tuple(self.schema.field_sense(entity, name) for name in ages))
            self.before = before = None
        is_measured = (before and before.kind != "noun") or (self.after and self.after.kind == "measure")
        if self.sort == "percent" and not is_measured:
            return test.become("measure", fractions) if (fractions := _fractions(self.vocabulary)) else None
        return self._neighbour() or (self._count() if self.is_count else self._unsaid_field())

    def _counts_a_state(self) -> bool:
        """ "Has at least 3 rejected" counts the rows in that state, and is no sum of money."""
        sentence, test = self.sentence, self.test
        state = sentence.beside(test, 1, "value")
        if not state or state.senses[0].is_record or sentence.chinese or self.after or self.sort != "plain":
            return False
        is_measured = test.has("unit_word") or (self.before is not None and self.before.kind != "noun")
        return not is_measured and sentence.beside(test, -1, "has") is not None

    def _neighbour(self) -> Phrase | None:
        before, after = self.before, self.after
        if after and not after.is_verb and (after.kind == "measure" or not is_participle(after.text)):
            if after.kind == "measure":
                return after
            if self.sort != "money":
                return counted(after)
        if before is None or (before.kind == "noun" and not before.functions):
            return None
        counts_events = (before.is_verb or before.kind == "date") and self.is_count and not self.test.has("pieces")
        return None if counts_events else before

    def _count(self) -> Phrase:
        unit = self.test.marks["counting"]
        if how_many_in(unit, unit) and (fields := with_unit(unit, self.vocabulary)):
            return self.test.become("measure", fields)
        if self.test.has("pieces") and (quantities := self.vocabulary.generic["pieces"]):
            return self.test.become("measure", tuple(quantities))
        if self.test.has("pieces") and not self.sentence.chinese:
            return anonymous(self.test)
        return counted(self.before) if self.before and self.before.kind == "noun" else anonymous(self.test)

    def _named_by_filler(self) -> tuple[Sense, ...]:
        """ "Holds at least 50" names its field by a verb that is usually filler."""
        verb = self.sentence.beside(self.test, -1, "filler")
        hints = verb.senses if verb and not verb.is_chinese and self.sort == "plain" else ()
        if any(sense.kind != "measure" or self.schema.is_money(sense) for sense in hints):
            return ()
        return tuple(replace(sense, verb=False, weakness=0) for sense in hints)

    def _unsaid_field(self) -> Phrase | None:
        sentence, test, before = self.sentence, self.test, self.before
        unit = test.marks.get("unit_word", "").lower()
        measures = [p for p in sentence.walk(test, -1) if p.kind == "measure"]
        if unit and (fields := with_unit(unit, self.vocabulary)):
            return test.become("measure", fields)
        if unit and not unit.isascii() and unit in nouns("age_unit") and self.vocabulary.generic["age"]:
            return test.become("measure", tuple(self.vocabulary.generic["age"]))
        if unit and unit not in nouns("currency") and not measures:
            return None
        if not unit and (hinted := self._named_by_filler()):
            return test.become("measure", hinted)
        if earlier := next((p for p in measures if not sentence.beside(p, 1, "de")), None):
            return earlier
        is_countable = before and before.kind == "noun" and sentence.chinese and self.sort != "money"
        if before and is_countable and not any(self.schema.amount(sense.entity) for sense in before.senses):
            return counted(before)
        for figure in sentence.walk(test, -1, clause=False):
            if (
                (figure.kind == "measure" or (figure.functions and test.has("emphasised")))
                and not figure.tests
                and not figure.is_verb
            ):
                # "Rent by city, those over 5000 in red."
                test.functions = figure.functions or (("sum",) if sentence.first("each", "by") else ())
                return test.become(figure.kind, figure.senses)
        money(test, self.vocabulary).mark("implied")
        owner = before.senses[0].entity if before and before.kind == "noun" and before.senses else None
        theirs = [sense for sense in test.senses if owner in (sense.entity, self.schema.header_entity(sense.entity))]
        if owner and theirs and self.schema.is_event(owner):
            test.senses = tuple(theirs)
        total = sentence.near(test, -1, "function", over=("noun",), stop=("de", "has"))
        if not total and not sentence.chinese and (deed := sentence.beside(test, -1)) and deed.is_verb:
            total = sentence.beside(test, 1, "function")  # "Billed over 5000 in total."
        if total and total.marks["function"] == "sum":
            test.functions, total.marks = ("sum",), {"said_sum": ""}
        return test


def _fractions(vocabulary: Vocabulary) -> tuple[Sense, ...]:
    fields = (
        (entity, name, field)
        for entity, declared in vocabulary.catalog.entities.items()
        for name, field in declared.fields.items()
    )
    return tuple(
        Sense("measure", entity, name, generic=True)
        for entity, name, field in fields
        if field.holds == "fraction" or field.unit in nouns("percent_unit")
    )


def _give_length(sentence: Sentence, test: Phrase, schema: Schema) -> None:
    """ "Overdue by more than 90 days", or "more than 90 days without an order"."""
    denial = sentence.near(test, 1, "no") or (
        not sentence.chinese and any(p.has("no") for p in sentence.walk(test, -1))
    )
    before = sentence.near(test, -1, "measure", "date", "noun", over=("by", "value"))
    after = sentence.near(test, 1, "date", "noun", stop=("de",))
    if before and before.kind == "measure" and all(s.verb or s.name or schema.is_money(s) for s in before.senses):
        before = before if any(s.field and schema.time_unit(s.entity, s.field) for s in before.senses) else None
    counter = None if sentence.chinese else sentence.near(test, 1, "measure", stop=("and", "has", "at", "is", "that"))
    if counter and not denial and any(s.field and schema.time_unit(s.entity, s.field) for s in counter.senses):
        before = counter  # "Over 5 years of service."
    is_dated = before and (before.kind != "noun" or any(sense.time for sense in before.senses))
    if before and before.kind == "date" and not before.is_verb and (length := _recorded_length(before, test, schema)):
        before.become("measure", length)
    target = before if is_dated else after if after and (after.kind == "date" or after.senses[0].time) else None
    is_measured = before and (before.kind == "measure" or (before.kind == "date" and before.is_chinese))
    is_measured = is_measured or (sentence.chinese and before and is_dated and before is sentence.beside(test, -1))
    if denial and not is_measured and test.tests[0].op in (">", ">="):
        test.kind, test.tests = "duration", ()
        test.mark("lapse")
    elif target:
        target.mark(*["to_go"] * _is_time_to_go(sentence, test, target))
        target.tests += test.tests
        sentence.drop(test, sentence.beside(test, -1, "by"))
    elif lengths := _lengths(sentence, test, schema):
        test.become("measure", lengths)
    elif test.duration and test.duration.unit != "hour":
        test.kind = "date"
        test.mark("anonymous")


def _recorded_length(date: Phrase, test: Phrase, schema: Schema) -> tuple[Sense, ...]:
    """拜访时间超过两小时 is about how long it took, not about when it was."""
    if not (test.duration and test.duration.days < 1 and date.senses):
        return ()
    entity = date.senses[0].entity
    names = [name for name in schema.entities[entity].fields if schema.time_unit(entity, name) in ("minute", "hour")]
    return tuple(schema.field_sense(entity, name) for name in names)


def _is_time_to_go(sentence: Sentence, test: Phrase, date: Phrase) -> bool:
    """ "Expires in under 30 days" looks ahead, and "expired for under 30 days" back."""
    lead = sentence.beside(test, -1)
    is_before_verb = sentence.chinese and date.is_verb and sentence.place(test) < sentence.place(date)
    return is_before_verb or (lead is not None and lead.is_one_of("still_to_go"))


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


def equate(sentence: Sentence, number: Phrase, vocabulary: Vocabulary) -> None:
    """A number with no comparison is a field's value, a record's key, or a count."""
    assert number.number
    if number.number.kind == "ordinal" or _is_for_a_rank(sentence, number):
        return
    ends_a_list = sentence.near(number, -1, "listed", over=("noun", "field"), stop=("de", "has"))
    if ends_a_list and number.number.value == 1 + len(list(sentence.each("listed"))):
        sentence.drop(number)  # "A and B, the two of them."
        return
    equal = (Test("number", "=", number.number.value, other=number.copy()),)
    unit = sentence.beside(number, 1, *UNITS)
    classifier = unit if unit and unit.has("classifier") else None
    if unit and number.number.value == 1 and (price := sentence.beside(number, -1, "how_much", "wanted")):
        sentence.drop(number)  # 多少钱一台: "apiece".
        if not classifier:
            _price_of_a_unit(sentence, price, vocabulary.schema)
        return
    noun = sentence.beside(classifier, 1, "noun") if classifier and number.number.value == 1 else None
    stress = sentence.beside(noun, 1, "all", "also") if noun else None
    if stress and sentence.beside(stress, 1, "no"):
        sentence.drop(number)  # "Not even one."
        return
    is_counting = classifier or (not sentence.chinese and sentence.beside(number, 1, "noun"))
    before = sentence.near(number, -1, "measure", "field", "noun", over=("or", "not", "no"), stop=("de",))
    after = sentence.beside(classifier or number, 1, "measure")
    is_ranked = sentence.first("most", "top", "degree")
    if (
        after
        and after.is_bare
        and not after.senses[0].name
        and not is_ranked
        and not sentence.near(number, -1, "measure", stop=("and",))
    ):
        after.tests = equal  # "With 2 bedrooms."
        sentence.drop(number)
    elif before and (
        before.functions or (before.kind != "noun" and not (is_counting and sentence.first("most", "top", "sort")))
    ):
        joins = [word for word in sentence.between(before, number) if word.has("or", "not", "no")]
        if not joins and any(test.kind == "number" and test.op != "=" for test in before.tests):
            return  # A stray number after a bound is no alternative to it.
        before.mark(*["either"] * bool(before.tests))
        before.mark(*["negated"] * any(not word.has("or") for word in joins), value="not")
        before.tests += equal
        sentence.drop(number, *joins)
    elif is_counting:
        holding = sentence.beside(number, -1, "contains")
        is_had = holding or any(p.has("has") or p.is_verb for p in sentence.walk(number, -1))
        noun = noun_after(sentence, number)
        if noun and is_had and not sentence.first("most", "top", "sort", "newest", "adjective"):
            counted(noun).tests += equal
            sentence.drop(number, holding if holding and not holding.soft else None)
    elif unit and (fields := with_unit(unit.text, vocabulary)):
        number.become("measure", fields).tests = equal
        sentence.drop(unit)
    elif before and not any(
        word.has("of", "at", "has", "to") or word.is_one_of("roughly") for word in sentence.between(before, number)
    ):
        _name_by_key(sentence, before, number, vocabulary.schema)


def _price_of_a_unit(sentence: Sentence, price: Phrase, schema: Schema) -> None:
    """多少钱一平 asks for a rate, and never for a total."""
    price.senses = tuple(s for s in price.senses if s.field and not schema.is_additive(s))
    if not price.senses:
        raise unplaced(price)
    if what := sentence.near(price, -1, "value"):
        named = [s for s in price.senses if any(n.startswith(what.text) for n in schema.names(s.entity, s.field))]
        if named:
            price.senses = tuple(replace(sense, generic=False) for sense in named)
            sentence.drop(what)


def _is_for_a_rank(sentence: Sentence, number: Phrase) -> bool:
    is_a_value = sentence.near(number, -1, "field", "measure", stop=("of", "at", "de"))
    leads = sentence.near(number, 1, "most", "newest", "adjective", "top") and not is_a_value
    return bool(leads or sentence.near(number, -1, "top", "most", "newest"))


def _name_by_key(sentence: Sentence, noun: Phrase, number: Phrase, schema: Schema) -> None:
    """ "Ticket 17"."""
    assert number.number
    value = number.number.value
    plain = [sense for sense in noun.senses if not sense.inferred]
    keys = [(sense.entity, key) for sense in plain if not sense.field and (key := schema.key(sense.entity))]
    if keys and isinstance(value, int) and number.number.kind == "plain":
        noun.become("value", tuple(Sense("value", entity, key, (value,), (f"#{value}",)) for entity, key in keys))
        sentence.drop(number)
