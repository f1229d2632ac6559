"""What "how many" counts, or which figure it asks for."""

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
from core.compiler.phrase import Phrase, Sentence
from core.compiler.sales import goods
from core.compiler.schema import Schema
from core.compiler.senses import Sense
from core.compiler.units import how_many_in
from core.compiler.vocabulary import Vocabulary
from core.plan import query as q


def attach_questions(sentence: Sentence, vocabulary: Vocabulary) -> None:
    for word in sentence.each("how_many"):
        _Question(sentence, word, vocabulary).attach()
    for word in sentence.each("function"):
        wanted = next((p for p in sentence.each("wanted") if p.kind == "measure" and not p.functions), None)
        if wanted and word.marks["function"] == "avg":
            wanted.functions = ("avg",)
            sentence.drop(word)
    for word in sentence.each("distinct"):
        target = noun_after(sentence, word, "measure", "date") or sentence.near(word, -1, "noun", "field")
        if target:
            target.mark("different")
            joiner = sentence.beside(target, 1, "and")
            if joiner and target.functions and (second := sentence.beside(joiner, 1, "field")) and second.is_bare:
                counted(second).mark("different")
            sentence.drop(word)
        else:
            word.soft = any("count" in phrase.functions and phrase.senses for phrase in sentence)


class _Question:
    """One "how many". Its readings are tried in order; each returns True once it has dealt with the word."""

    def __init__(self, sentence: Sentence, word: Phrase, vocabulary: Vocabulary) -> None:
        self.sentence, self.word, self.vocabulary, self.schema = sentence, word, vocabulary, vocabulary.schema
        self.unit = sentence.beside(word, 1, "classifier", "measure_unit", "unit")
        self.target = _counted_in(self.unit, noun_after(sentence, word, "measure"), sentence, self.schema)
        self.target = _past_what_is_lacking(sentence, word, self.target)
        self.has_classifier = self.unit is not None and self.unit.has("classifier")
        self.is_count = self.has_classifier or word.text.endswith("个") or not sentence.chinese
        deed = sentence.beside(word, 1, "date", "noun") if sentence.beside(word, -1, "has") else None
        self.is_count |= bool(deed and any(p.is_one_of("happened") for p in list(sentence.walk(deed, 1))[:1]))
        free = [p for p in sentence.each("measure") if not p.tests and not p.has("key", "grouped")]
        self.measures = [p for p in free if not describes(sentence, p)]
        self.verbs = [measure for measure in self.measures if measure.is_verb]

    def attach(self) -> None:
        if self.sentence.near(self.word, -1, "growth", "gap", "share", "takes_up", "compare", "sort", "more"):
            self.word.soft = True
            return
        if self._repeats_a_count():
            self.sentence.drop(self.word)
            return
        readings = (self._of_a_unit, self._of_pieces, self._of_a_code, self._of_the_next_word, self._of_a_measure)
        if not any(reading() for reading in (*readings, self._of_a_deed, self._of_the_topic)):
            self._of_unnamed_rows(is_event=self.unit is not None and self.unit.is_one_of("event_classifier"))

    def _repeats_a_count(self) -> bool:
        """ "Who has over 20 shops, and how many each?" asks for the count that it has just tested."""
        clause = [*self.sentence.walk(self.word, -1), *self.sentence.walk(self.word, 1)]
        is_own_clause = any(p.has("comma") for p in self.sentence.walk(self.word, -1, clause=False))
        if not is_own_clause or any(p.kind != "word" for p in clause):
            return False
        is_of_each = any(p.has("respectively") for p in clause)
        is_summed = any(p.has("said_sum", "function") or p.text.endswith(nouns("completed")) for p in clause)
        is_of_a_sum = not self.is_count and (is_of_each or is_summed)
        if is_of_a_sum and any(key.kind == "measure" for key in self.sentence.each("key")):
            return True
        return is_of_each and any(p.tests and "count" in p.functions for p in self.sentence)

    def _done(self) -> bool:
        if self.unit and self.unit.has("unit"):
            self.unit.soft = True
        self.sentence.drop(self.word)
        return True

    def _of_money(self) -> bool:
        money(self.word, self.vocabulary).mark("wanted")
        return True

    def _of_unnamed_rows(self, is_event: bool) -> bool:
        anonymous(self.word).mark(*["event"] * is_event, value=self.unit.text if self.unit else "")
        return True

    def _of_a_unit(self) -> bool:
        """ "How many years old"."""
        is_weighed = self.unit and (self.unit.has("measure_unit") or self.unit.is_one_of("weight"))
        is_unit = is_weighed and not self.sentence.first("measure")
        fields = with_unit(self.unit.text, self.vocabulary) if self.unit and is_unit else ()
        if fields and self.unit:
            fields = tuple(_in_unit(sense, self.unit.text, self.schema, len(fields) > 1) for sense in fields)
            self.word.become("measure", fields).mark("wanted")
        return bool(fields)

    def _of_pieces(self) -> bool:
        sentence, quantities = self.sentence, self.vocabulary.generic["pieces"]
        if self.unit and self._is_of_goods_sold(self.unit):
            self.unit.mark("pieces")
        is_in_pieces = (self.unit and self.unit.has("pieces")) or self._is_of_goods_used()
        counts_noun = (
            self.target
            and self.target.kind == "noun"
            and sentence.near(self.target, -1, "how_many", over=("distinct",))
        )
        if counts_noun and is_in_pieces and self.target and self._is_sold(self.target):
            self.target.mark("qualifier")
            counts_noun = None
        if not (is_in_pieces and quantities) or counts_noun:
            return False
        if (self.measures and not self.verbs) or _has_no_pieces(sentence, self.word, self.schema):
            return False
        self.word.become("measure", tuple(quantities)).mark("wanted")
        self.word.functions = ("sum",)
        for verb in self.verbs:
            verb.senses = tuple(sense for sense in verb.senses if self.schema.quantity(sense.entity))
            verb.mark("hint")
        sentence.drop(*(verb for verb in self.verbs if not verb.senses))
        return True

    def _is_sold(self, noun: Phrase) -> bool:
        """卖了多少件商品 adds up the pieces, and does not count the catalogue."""
        is_traded = any(p.is_one_of("trading") for p in self.sentence.walk(self.word, -1))
        return is_traded and any(sense.entity in goods(self.schema) for sense in noun.senses[:1])

    def _is_of_goods_sold(self, unit: Phrase) -> bool:
        earlier = self.sentence.walk(self.word, -1)
        is_traded = any((p.is_verb and is_spending(p)) or p.is_one_of("trading") for p in earlier)
        if not is_traded or self.target or not self.has_classifier or unit.is_one_of("occasion"):
            return False
        return self._names_goods()

    def _is_of_goods_used(self) -> bool:
        """What is used up is measured in pieces, with any classifier or none."""
        verb = next((p for p in self.sentence.walk(self.word, -1) if not p.is_one_of("completed")), None)
        if not verb or not verb.is_one_of("consuming") or self.target or self.measures:
            return False
        return (not self.unit or (self.has_classifier and not self.unit.is_one_of("occasion"))) and self._names_goods()

    def _names_goods(self) -> bool:
        named = (value.senses[0].entity for value in self.sentence.each("value"))
        return any(
            self.schema.called(e, "price") and not self.schema.is_people(e) and not self.schema.is_event(e)
            for e in named
        )

    def _of_a_code(self) -> bool:
        """ "How many contractors" and 做了几次保养 count the rows that have the code."""
        sentence, word = self.sentence, self.word
        code = sentence.beside(self.unit or word, 1, "value")
        if not code or code.senses[0].is_record:
            return False
        if sentence.chinese:
            is_of_events = self.unit and self.unit.is_one_of("event_classifier") and not self.target
            is_noun = bool(is_of_events and sentence.near(word, -1, "filler", stop=("has", "de")))
        else:
            is_noun = code.text.endswith("s") and not sentence.beside(code, 1, "noun", "measure", "value", "field")
        is_sold = not sentence.chinese and any(p.is_verb and is_spending(p) for p in sentence)
        if (
            is_noun
            and is_sold
            and self.vocabulary.generic["pieces"]
            and not self.schema.is_people(code.senses[0].entity)
        ):
            word.become("measure", tuple(self.vocabulary.generic["pieces"])).mark("wanted")
            sentence.drop(*self.verbs)
        elif is_noun:
            counted(word.become("noun", tuple(Sense("noun", s.entity, weakness=s.weakness) for s in code.senses)))
        return is_noun

    def _of_the_next_word(self) -> bool:
        target = self.target
        if target is None:
            return False
        if target.kind == "measure" and target.text.rstrip("s") in nouns("given") and not target.senses[0].name:
            target.mark("filled")  # "How many ratings" counts the rows that have one.
            return self._of_unnamed_rows(is_event=False)
        if target.kind == "measure":
            target.mark("wanted")
            self.sentence.drop(
                *(
                    verb
                    for verb in self.verbs
                    if verb is not target and verb.senses[0].entity != target.senses[0].entity
                )
            )
            return self._done()
        is_money = suggests([target.text], "money_suffix") and _has_amount(target.senses[0].entity, self.schema)
        if is_money and not self.is_count:
            self.sentence.drop(*self.verbs)  # The noun says which money.
            return self._of_money()
        unasked = [p for p in self.measures if not (p.has("wanted") and p.start > target.start)]
        if target.has("grouped") or (unasked and not self.is_count and not self.verbs):
            return False
        counted(target).mark(*["pieces"] * bool(self.unit and self.unit.has("pieces")))
        return self._done()

    def _of_a_measure(self) -> bool:
        sentence, word = self.sentence, self.word
        is_a_count_apart = self.is_count and (self.verbs or sentence.near(word, 1, "and", "comma"))
        if self.measures and not is_a_count_apart:
            nearest = min(self.measures, key=lambda phrase: abs(phrase.start - word.start))
            if self.is_count and self.unit and not self.unit.has("pieces") and self.schema.is_money(nearest.senses[0]):
                return self._of_unnamed_rows(is_event=False)
            nearest.mark("wanted")
            return self._done()
        if self.is_count:
            return False
        is_a_second_question = sentence.near(word, -1, "function", "said_sum") and all(
            p.kind == "word" for p in sentence.walk(word, -1)
        )
        if is_a_second_question and any("count" in p.functions for p in sentence.walk(word, -1, clause=False)):
            return self._of_money()  # 有几单，总共多少.
        if any(p.functions and not p.tests and not p.has("key") for p in sentence):
            return self._done()
        return _is_about_money(sentence, word, self.schema) and self._of_money()

    def _of_a_deed(self) -> bool:
        """退了几次 counts the times, not the things that it happened to."""
        aspect = self.sentence.beside(self.word, -1)
        deed = self.sentence.beside(aspect, -1, "noun") if aspect and aspect.is_one_of("happened") else None
        if not (deed and deed.is_bare and self.unit and self.unit.is_one_of("times")):
            return False
        if not deed.senses or any(sense.is_link or not self.schema.is_event(sense.entity) for sense in deed.senses):
            return False
        counted(deed).mark("deed")
        return self._done()

    def _of_the_topic(self) -> bool:
        topic = _topic(self.sentence, self.word)
        if topic is None or _is_other_than(topic, self.unit, self.schema):
            return False
        if topic.is_verb or (not self.is_count and _is_used_as_verb(self.sentence, topic, self.word)):
            is_money = (
                is_spending(topic) or topic.is_one_of("taking") or topic.senses[0].is_term
            ) and not self.is_count
            has_amount = any(_has_amount(sense.entity, self.schema) for sense in topic.senses)
            return self._of_money() if is_money and has_amount else self._of_unnamed_rows(is_event=True)
        if (
            topic.kind == "noun"
            and not self.is_count
            and self.sentence.beside(self.word, -1, "is")
            and not topic.functions
        ):
            # 是多少 asks what it comes to, not how many there are.
            return self._of_money() if _has_amount(topic.senses[0].entity, self.schema) else self._done()
        if topic.kind == "field" and not self.is_count and not self.sentence.near(self.word, -1, "has"):
            topic.mark("wanted")
        elif "count" not in topic.functions:
            counted(topic)
        return self._done()


def _in_unit(sense: Sense, unit: str, schema: Schema, is_one_of_many: bool) -> Sense:
    """A weight that is stored in kilograms is given in the tonnes that were asked for."""
    size = how_many_in(unit, schema.field(sense.entity, sense.field or "").unit)
    if size in (None, 1):
        return replace(sense, generic=is_one_of_many)
    converted = q.Arithmetic(op="/", left=q.ref(sense.field or ""), right=q.Constant(value=size))
    return replace(sense, field=None, formula=converted, generic=is_one_of_many, weakness=0.05)


def _counted_in(unit: Phrase | None, noun: Phrase | None, sentence: Sentence, schema: Schema) -> Phrase | None:
    """In 几笔 X 的 Y the classifier goes with Y, if only Y is something that happens."""
    joint = noun and sentence.beside(noun, 1, "de")
    last = noun_after(sentence, joint) if joint else None
    if not (noun and last and unit and unit.is_one_of("event_classifier") and noun.senses and last.senses):
        return noun
    is_event = [
        p.kind == "noun" and not p.senses[0].is_link and schema.is_event(p.senses[0].entity) for p in (noun, last)
    ]
    ends_clause = last.is_bare and all(p.soft for p in sentence.walk(last, 1))
    return last if is_event == [False, True] and ends_clause else noun


def _past_what_is_lacking(sentence: Sentence, word: Phrase, noun: Phrase | None) -> Phrase | None:
    """多少没有负责人 counts the rows that lack one, which are named before it or after 的."""
    if not noun or not sentence.chinese or not sentence.near(noun, -1, "no", stop=("de",)):
        return noun
    joint = sentence.beside(noun, 1, "de")
    if joint and (described := noun_after(sentence, joint)):
        return described
    return None if any(p.has("noun") for p in sentence.walk(word, -1, clause=False)) else noun


def _has_no_pieces(sentence: Sentence, word: Phrase, schema: Schema) -> bool:
    """Machines and complaints are counted in 台 and 件 too."""

    def is_stocked(entity: str) -> bool:
        near = (
            step.owner
            for step in schema.routes.steps.get(entity, ())
            if step.down and (schema.routes.link(step).part_of or (not schema.is_event(entity) and has_verb))
        )
        return any(map(schema.quantity, (entity, *near)))

    has_verb = any(p.is_verb for p in sentence) or any(p.is_one_of("completed") for p in sentence)
    named = [
        p
        for p in sentence.each("noun")
        if p.senses and not p.is_verb and not p.has("grouped") and not p.senses[0].is_link
    ]
    having = sentence.beside(word, -1, "has")
    if having and (topic := sentence.beside(having, -1, "noun")) in named and sentence.beside(topic, -1, "de"):
        return not any(is_stocked(sense.entity) for sense in topic.senses)  # What stands before 的 only picks rows.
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
    is_summed = any(p.is_one_of("summing") for p in sentence)
    is_counted = sentence.beside(word, -1, "has")
    verb = next((p for p in sentence.walk(word, -1) if not p.is_one_of("completed")), None)
    if things and verb and verb.text in nouns("moving_money") and sentence.first("single"):
        return True  # 每笔退多少.
    if (
        things
        and verb
        and verb.kind == "word"
        and verb.text.removesuffix("了") in (*nouns("spending"), *nouns("taking"))
    ):
        return True
    if is_counted and not is_summed and sentence.near(word, -1, "noun") not in things:
        return False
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


def _is_other_than(topic: Phrase, unit: Phrase | None, schema: Schema) -> bool:
    """Shops and people are not counted in 笔 or 次."""
    is_of_events = unit is not None and unit.is_one_of("event_classifier") and not unit.is_one_of("paper_classifier")
    return (
        is_of_events
        and topic.kind == "noun"
        and all(s.is_link or not schema.is_event(s.entity) for s in topic.senses[:1])
    )


def _is_used_as_verb(sentence: Sentence, noun: Phrase, word: Phrase) -> bool:
    return any(phrase.is_one_of("completed") for phrase in sentence.between(noun, word))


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
