"""Superlatives, top lists and sorting. A rank stays a phrase of its own; what it ranks by is marked `key`."""

from dataclasses import replace

from core.compiler.grammar import is_participle, nouns, suggests, words
from core.compiler.parse.amounts import as_operand
from core.compiler.parse.operands import MODIFIERS, anonymous, counted, money, noun_after
from core.compiler.phrase import Phrase, Sentence, Unclear
from core.compiler.vocabulary import Vocabulary
from core.errors import note

FUNCTIONS = {"desc": "max", "asc": "min"}


def attach(sentence: Sentence, vocabulary: Vocabulary) -> None:
    is_only_an_order = _drop_closing_first(sentence)
    for champion in sentence.each("measure"):
        if champion.senses[0].sign:
            _champion(sentence, champion, vocabulary)
    for word in sentence.each("adjective"):
        _adjective(sentence, word, vocabulary)
    for word in sentence.each("most", "newest"):
        _superlative(sentence, word, vocabulary)
    for word in sentence.each("top"):
        _top(sentence, word)
    for number in sentence.each("number"):
        _place(sentence, number)
    for word in sentence.each("sort", "direction", "alphabetical"):
        _sort(sentence, word)
    if is_only_an_order and (rank := sentence.first("rank")) and not rank.has("counted"):
        rank.limit = None
        rank.mark("sorting")


def _drop_closing_first(sentence: Sentence) -> bool:
    """ "The heaviest first" puts rows in order, and keeps them all."""
    for joint in sentence.each("to") if not sentence.chinese else ():  # "Cheapest to dearest."
        first, last = (sentence.beside(joint, step, "degree") for step in (-1, 1))
        if first and last and first.marks["degree"] == last.marks["degree"] == "most":
            sentence.drop(joint, last)
            return True
    for word in sentence.each("newest"):
        is_closing = word.is_one_of("foremost") and not sentence.beside(word, 1)
        degree = sentence.near(word, -1, "most", "degree", "newest", over=("measure", "noun", "date"))
        if is_closing and degree and not sentence.first("asked"):
            sentence.drop(word)
            return True
    return False


def _rank(word: Phrase, direction: str, *marks: str) -> Phrase:
    word.become("rank").mark("order", value=direction)
    word.mark(*marks)
    return word


def _champion(sentence: Sentence, word: Phrase, vocabulary: Vocabulary) -> None:
    word.senses = tuple(replace(sense, sign=0) for sense in word.senses)
    word.mark("key")
    _rank(sentence.insert(word, Phrase(word.start, word.end, word.text)), "desc").limit = 1
    if not sentence.first("person", "asked"):
        who = Phrase(word.start, word.end, word.text, "noun", {"asked": ""}, senses=tuple(vocabulary.generic["who"]))
        sentence.insert(word, who)


def _adjective(sentence: Sentence, word: Phrase, vocabulary: Vocabulary) -> None:
    if word.marks.get("degree") != "most":
        return
    if not word.is_chinese and (noun := sentence.beside(word, 1, "noun")):  # A thing's own price comes first.
        own = tuple(sense for sense in word.senses if sense.entity == noun.senses[0].entity)
        if not own and word.is_one_of("of_one") and word.marks.get("degree") == "most":
            # The biggest client is not the client of the biggest invoice.
            word.become("word").mark("most", value=words()[word.text].marks["most"])
            return
        word.senses = own or word.senses
    schema, sense = vocabulary.schema, word.senses[0]
    direction = "desc" if sense.sign > 0 else "asc"
    named = sentence.near(word, -1, "measure", "date") or sentence.beside(word, 1, "measure")
    if sentence.first("key"):
        _rank(word, direction).limit = 1
        return
    if named and not named.is_verb and not named.tests:
        word.become("word").mark("most", value=direction)
        return
    as_operand(word).mark("key", "single")
    if schema.kind(sense.entity, sense.field or "") == "date":
        word.kind = "date"
    word.senses = tuple(s for s in word.senses if not s.field or schema.kind(s.entity, s.field) == word.kind)
    _rank(sentence.insert(word, Phrase(word.start, word.end, word.text)), direction).limit = 1


def _operand(sentence: Sentence, word: Phrase) -> Phrase | None:
    kinds = (
        ("date",)
        if word.has("newest")
        else (
            "measure",
            "noun",
            "field",
            *["date"] * (word.is_one_of("extreme") or word.text.endswith(nouns("much_ending"))),
        )
    )
    before = sentence.near(
        word, -1, *kinds, over=("function", "single", "number", "time"), stop=("within", "is", "has", "which", "and")
    )
    if not before and sentence.chinese and sentence.near(word, -1, "and"):
        before = next((p for p in sentence.walk(word, -1) if {"min", "max", "avg"} & set(p.functions)), None)
    over = ("qualifier", "function", "most", "single", *MODIFIERS)
    after = sentence.near(word, 1, *kinds, over=over, stop=("is", "at", "that", "classifier"))
    if after and after.is_verb and after.kind == "noun" and not sentence.chinese and word.is_one_of("of_degree"):
        return after  # "The most borrowed books."
    after = after and (noun_after(sentence, word, "measure", "date") if after.kind == "noun" else after)
    if not after and (partner := sentence.near(word, 1, "most", "said_avg") or _across_comma(sentence, word)):
        after = sentence.near(partner, 1, "measure", over=(*over, "and")) or _operand(sentence, partner)
    if word.has("newest"):
        later = next((p for p in sentence.walk(word, 1) if p.has("date")), None)
        return before or after or later
    is_quantity = word.is_one_of("of_number") or word.text.endswith(nouns("quantity_ending"))
    for found, fits in ((before, sentence.chinese), (after, True), (before, True)):
        if not found or not fits or found.has("grouped", "asked") or found.tests:
            continue
        if found.kind == "field" and found is after and is_quantity and found.text.endswith("s") and not found.is_verb:
            return counted(found)  # "The most languages."
        if found.kind == "date" and found.is_verb and is_quantity:
            return anonymous(sentence.insert(word, Phrase(word.start, word.end, word.text)))
        if found.has("measure", "date") or found.functions:
            return found
        if found is after and not sentence.chinese and _is_an_amount(found):
            return found
        if found.kind == "noun" and is_quantity and (found is after) != sentence.chinese:
            return (
                found
                if found.is_verb or (sentence.chinese and not sentence.beside(found, 1, "within") and found is before)
                else counted(found)
            )
        if found.kind == "noun" and found.is_verb and is_quantity:
            return found
    return None


def _is_an_amount(noun: Phrase) -> bool:
    """ "The most outstanding" is a sum, and "the most outstanding bills" a count."""
    return any(sense.is_term and sense.time for sense in noun.senses[:1]) and not noun.text.endswith("s")


def _across_comma(sentence: Sentence, word: Phrase) -> Phrase | None:
    following = next((p for p in sentence.walk(word, 1, clause=False) if not p.has("comma", "and")), None)
    return following if following and following.has("most", "said_avg") else None


def _selects(sentence: Sentence, word: Phrase, operand: Phrase) -> bool:
    """Whether a superlative picks a row ("the shop with the highest rent") rather than a value."""
    if operand.kind not in ("measure", "date") or not operand.senses or operand.is_verb:
        return True
    others_said = [p for p in sentence.each("most", "said_avg", "said_sum") if p is not word and p.kind == "word"]
    is_in_list = bool({"min", "max"} & set(operand.functions)) or any(
        sentence.between(word, p)
        and all(w.has("and", "comma", "filler", "most", "said_avg") for w in sentence.between(word, p))
        for p in others_said
    )
    if is_in_list:
        return False
    if operand.functions or (operand.senses[0].name and not sentence.first("single")):
        return True
    if (
        sentence.first("asked", "top")
        or any(p.text.startswith("哪") for p in sentence.each("which"))
        or any(p.has("number") for p in sentence)
    ):
        return True
    if (
        not sentence.chinese
        and sentence.near(word, -1, "has", stop=("is", "which", "of"))
        and any(p.has("value", "noun") for p in sentence.walk(word, -1))
    ):
        return True  # "The van with the lowest rate."
    others = [
        p
        for p in sentence
        if p is not operand and p.has("noun", "field") and not p.has("grouped", "qualifier") and not p.tests
    ]
    if sentence.chinese:
        if operand.start > word.start:
            return any(p.start > operand.start for p in others)
        return (
            bool(sentence.beside(word, 1, "de")) and not sentence.near(word, 1, "how_many", "figure_wanted")
        ) or any(p.start > word.start for p in others)
    earlier = [
        p for p in sentence.walk(word, -1, clause=False) if p in others or (p.has("measure", "date") and p.is_bare)
    ]
    is_listed = sentence.near(word, -1, "and") and not any(p.has("has", "that") for p in sentence.walk(word, -1))
    return bool(earlier and not is_listed and not sentence.near(word, -1, "which")) or bool(
        sentence.beside(operand, 1, "noun") in others
    )


def _superlative(sentence: Sentence, word: Phrase, vocabulary: Vocabulary) -> None:
    if word.kind != "word":
        return
    if word.is_one_of("how_long_so_far") and not sentence.first("key") and not _operand(sentence, word):
        if not any(p.is_one_of("lasting") for p in sentence.walk(word, -1)):
            raise Unclear(note("ask.rank_by", word=word.said))
        word.marks = {"newest": "asc"}  # What has been open the longest began first.
    is_newest = word.has("newest") and not word.has("most")
    reviews = sentence.beside(word, 1, "noun") if word.is_one_of("of_merit") else None
    if reviews and suggests([reviews.text], "verdict"):  # "The best reviews" are not the most.
        entity, schema = reviews.senses[0].entity, vocabulary.schema
        if ratings := schema.called(entity, "rating", "measure"):
            reviews.become("measure", (schema.field_sense(entity, ratings[0]),)).mark("key")
            reviews.functions = ("avg",) if any(p is not reviews for p in sentence.each("noun")) else ()
    direction = word.marks["newest" if is_newest else "most"]
    operand = sentence.first("key") or _operand(sentence, word)
    if word.is_one_of("speed") and operand and _is_a_length_of_time(operand, vocabulary):
        direction = "asc" if direction == "desc" else "desc"
    if operand and not operand.has("key") and not _selects(sentence, word, operand):
        operand.functions = (*operand.functions, FUNCTIONS[direction])
        sentence.drop(word, sentence.first("single"))
        return
    spender = next((p for p in sentence.walk(word, -1) if p.text != "the"), None)
    if (
        spender
        and not sentence.chinese
        and not (operand and operand.kind == "measure")
        and word.is_one_of("of_degree")
        and suggests([spender.text], "spending")
        and is_participle(spender.text)
        and not operand
        and vocabulary.generic["money"]
    ):
        operand = money(sentence.insert(word, Phrase(word.start, word.end, "")), vocabulary)
    verb = next((p for p in sentence.walk(word, -1) if not p.is_one_of("aspect")), None)
    if verb and verb.kind == "word" and verb.is_one_of("paying_out") and not operand and vocabulary.generic["money"]:
        operand = money(sentence.insert(word, Phrase(word.start, word.end, "")), vocabulary)
    if _counts_occasions(sentence, word, operand, vocabulary):
        operand = anonymous(sentence.insert(word, Phrase(word.start, word.end, "")))
        operand.mark("event")
    is_count = word.text.startswith(("most ", "least ", "busiest", "rarest")) or word.text.endswith(
        nouns("common_ending")
    )
    is_count |= word.is_one_of("of_number") and not operand
    if (
        operand
        and operand.kind == "measure"
        and word.is_one_of("of_one")
        and not operand.has("key")
        and not operand.is_generic
        and not (operand.functions or operand.senses[0].name)
        and operand.text not in words()
        and not suggests([operand.text], "accrued")
    ):
        operand.mark("single")
    is_count |= word.text.endswith(nouns("many_ending")) and not operand
    _rank(word, direction, *["by_time"] * is_newest, *["by_count"] * (is_count and not is_newest)).limit = 1
    if operand:
        operand.mark("key", *["shown"] * (operand.kind == "date" and not operand.is_verb))
        if operand.kind == "noun" and not operand.functions:
            operand.mark("quantified")
    elif (times := sentence.beside(word, 1, "classifier")) and not sentence.chinese:
        anonymous(times).mark("key")


def _is_a_length_of_time(operand: Phrase, vocabulary: Vocabulary) -> bool:
    fields = [(sense.entity, sense.field) for sense in operand.senses[:1] if sense.field]
    return operand.has("length") or any(vocabulary.schema.time_unit(*field) for field in fields)


def _counts_occasions(sentence: Sentence, word: Phrase, operand: Phrase | None, vocabulary: Vocabulary) -> bool:
    """跑医院最勤 counts the trips and not the hospitals, and so does 今年用得最多."""
    if not word.is_chinese or not word.has("most"):
        return False
    if operand is None:
        manner = sentence.beside(word, -1)
        is_of_a_deed = manner and manner.is_one_of("aspect") and sentence.beside(manner, -1, "filler")
        return bool(is_of_a_deed and word.text.endswith(nouns("many_ending")) and sentence.first("time"))
    is_a_thing = operand.kind == "noun" and operand.is_bare and not operand.is_verb and operand.senses
    is_often = word.text.endswith(nouns("often_ending"))
    return bool(is_a_thing and is_often and not vocabulary.schema.is_event(operand.senses[0].entity))


def _top(sentence: Sentence, word: Phrase) -> None:
    direction = word.marks["top"]
    if earlier := sentence.first("rank"):
        sentence.drop(word)
        earlier.mark("order", value="asc" if direction == "asc" else earlier.marks["order"])
        return
    if not sentence.first("key"):
        before = sentence.near(word, -1, "measure", "noun", over=("function", "sort", "time"))
        after = sentence.near(word, 1, "measure", over=("number", "function", "qualifier"))
        for found in (before, after) if sentence.chinese else (after,):
            if found and (found.kind == "measure" or found.functions) and not found.tests:
                found.mark("key")
                break
    is_single = word.is_one_of("last_place") or word.text.endswith(nouns("one_place_ending"))
    noun = not sentence.chinese and noun_after(sentence, word)
    _rank(word, direction, "open").limit = 1 if is_single or (noun and not noun.text.endswith("s")) else None


def _place(sentence: Sentence, number: Phrase) -> None:
    """A number beside a rank is how many; an ordinal is which place."""
    assert number.number
    value, rank = number.number.value, sentence.first("rank")
    if value != int(value) or value < 1 or number.number.kind not in ("plain", "ordinal"):
        return
    if number.number.kind == "ordinal":
        degree = sentence.beside(number, 1, "more")
        if not rank:
            key = sentence.near(number, -1, "measure", "noun", over=("sort", "function"))
            if key and (key.kind == "measure" or key.functions):
                key.mark("key")
            rank = _rank(
                sentence.insert(number, Phrase(number.start, number.end, number.text)),
                "asc" if degree and degree.marks["more"] == "<" else "desc",
            )
        rank.limit, rank.offset = 1, int(value) - 1
        sentence.drop(number, degree)
    elif rank or (sentence.first("sort", "direction") and sentence.near(number, -1, "list", "narrow", "filler")):
        rank = rank or _rank(sentence.insert(number, Phrase(number.start, number.end, number.text)), "desc", "open")
        rank.limit = int(value)
        rank.mark("counted")
        sentence.drop(number)


def _sort(sentence: Sentence, word: Phrase) -> None:
    if word.kind != "word":
        return
    words = [p for p in sentence.each("sort", "direction", "alphabetical") if p.kind == "word"]
    direction = next((p.marks["direction"] for p in words if p.has("direction")), "")
    is_alphabetical = any(p.has("alphabetical") for p in words)
    is_by_time = any(p.is_one_of("in_time_order") for p in words)
    if not sentence.first("key"):
        step = -1 if sentence.chinese else 1
        over = ("sort", "direction", "function", "qualifier", "their", "pronoun", "alphabetical", "time")
        key = next(
            (k for p in words if (k := sentence.near(p, step, "measure", "date", "field", "noun", over=over))), None
        )
        if (
            key
            and not key.has("grouped")
            and (key.kind != "noun" or key.functions)
            and not (word.has("ranking") and key.kind == "field")
        ):
            key.mark("key", *["shown"] * sentence.chinese)
    if not direction and not word.has("ranking") and not sentence.chinese:
        direction = "asc"
    sentence.drop(*words[1:])
    if rank := sentence.first("rank"):
        rank.mark(
            "order",
            value=direction
            if direction and rank.has("open") and any(p.has("direction") for p in words)
            else rank.marks["order"],
        )
        sentence.drop(word)
    else:
        _rank(word, direction or ("asc" if is_alphabetical else ""), "sorting", *["by_name"] * is_alphabetical)
        word.mark(*["by_time"] * (is_by_time and not sentence.first("key", "grouped", "measure")))
