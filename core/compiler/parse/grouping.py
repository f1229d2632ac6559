"""What results are split by."""

from itertools import takewhile

from core.compiler.grammar import is_participle, nouns, suggests
from core.compiler.parse.operands import MODIFIERS
from core.compiler.phrase import Phrase, Sentence, unplaced
from core.compiler.routes import is_up
from core.compiler.schema import Schema

DIMENSIONS = ("noun", "field", "unit", "date")


def attach(sentence: Sentence, schema: Schema) -> None:
    for word in sentence.each("distinct"):
        _different_as_each(sentence, word)
    for word in sentence.each("each", "by"):
        if word.has("unit"):
            word.mark("grouped_by")
        else:
            _group(sentence, word, schema)
    for word in sentence.each("grouped"):
        if sentence.near(word, 1, "how_many") and sentence.beside(word, 1, "at"):
            word.become("word").soft = True  # "Spread over how many cities" counts cities.
            continue
        if not sentence.first("grouped_by", "asked"):
            step = -1 if sentence.chinese or sentence.beside(word, -1, *DIMENSIONS) else 1
            if target := sentence.near(word, step, *DIMENSIONS, over=("qualifier", "function")):
                target.mark("grouped_by")
        if sentence.first("grouped_by", "asked") or sum(1 for _ in sentence.each("listed")):
            word.become("word").mark("split")
            word.soft = True
    for length in sentence.each("duration"):
        assert length.duration
        if (
            sentence.near(length, -1, "time")
            and sentence.first("respectively", "each")
            and not sentence.first("grouped_by")
        ):
            length.become("word").marks = {
                "unit": length.duration.unit,
                "grouped_by": "",
            }  # "The year's four quarters."
    for word in sentence.each("respectively"):
        _split_a_range(sentence, word, schema)
    for word in sentence.each("trend"):
        if not any(phrase.has("unit", "date") for phrase in sentence.each("grouped_by")):
            sentence.insert(word, Phrase(word.start, word.end, word.text, marks={"unit": "", "grouped_by": ""}))
        if not word.has("chart"):
            sentence.drop(word)
    for phrase in sentence.each("grouped_by"):
        del phrase.marks["grouped_by"]
        phrase.mark("grouped")
    for phrase in sentence.each("grouped"):
        _average_over(sentence, phrase)


def _split_a_range(sentence: Sentence, word: Phrase, schema: Schema) -> None:
    """3到6楼各有多少 is split by floor."""
    scale = sentence.near(word, -1, "measure", stop=("de",))
    if not scale or {test.op for test in scale.tests} != {">=", "<="} or sentence.first("grouped_by"):
        return
    if all(sense.field and schema.field(sense.entity, sense.field).type == "integer" for sense in scale.senses):
        sentence.insert(scale, Phrase(scale.end, scale.end, "", "field", {"grouped_by": ""}, senses=scale.senses))


def _different_as_each(sentence: Sentence, word: Phrase) -> None:
    """不同级别的平均额度 is split by level; 多少个不同的级别 counts levels."""
    split = sentence.beside(word, 1, "field", "noun")
    if not split or not word.is_chinese or sentence.near(word, -1, "how_many", "number", "test", "which"):
        return
    if split.is_bare and any(p.has("measure", "how_many", "share") or p.functions for p in sentence.walk(split, 1)):
        word.marks = {"each": ""}


def _group(sentence: Sentence, word: Phrase, schema: Schema) -> None:
    skipped = sentence.beside(word, 1, "filler")
    if skipped and skipped.is_one_of("dimension_word") and not sentence.beside(skipped, 1, "field"):
        raise unplaced(skipped)  # 各省 asks for a split, so 省 cannot go unused.
    verb = sentence.beside(word, -1)
    if (
        word.has("by")
        and verb
        and not word.is_chinese
        and is_participle(verb.text)
        and verb.has("filler")
        and not verb.has("list")
    ):
        word.soft = True  # "Covered by shops" names who does it.
        return
    if word.has("each") and not word.soft and sentence.beside(word, 1, "time"):
        return  # "Every Monday" is not understood.
    if (
        word.is_one_of("apiece")
        and (unit := sentence.beside(word, 1, "measure_unit"))
        and sentence.beside(unit, 1, "measure")
    ):
        return  # 每小时产量 is a rate that nothing defines.
    if word.has("each") and _is_a_monthly_rate(sentence.beside(word, 1, "measure")) and not sentence.first("time"):
        sentence.drop(word)  # 每个月租金 is the monthly rent.
        return
    sorting = word.has("by") and _is_sorted_by(sentence, word)
    over = (*MODIFIERS, "each", "most", "their") if word.has("each") else (*MODIFIERS, "each", "function", "their")
    target = sentence.near(word, 1, *DIMENSIONS, "measure", over=over, stop=("comma",))
    if word.is_one_of("trailing_each") and (not target or target.is_verb or sentence.beside(word, 1, "has", "filler")):
        word.marks = {"respectively": "", "pronoun": "", "plural": ""}  # "How much each has paid."
        word.soft = True
        return
    if word.is_one_of("apiece") and sentence.beside(word, 1, "classifier") and (not target or target.kind == "measure"):
        word.marks = {"single": ""}
        return
    acts = target is not None and any(p.is_one_of("happened") for p in filter(None, [sentence.beside(target, 1)]))
    if word.is_one_of("severally") and (
        not target or acts or target.is_verb or target.kind == "measure" or sentence.near(word, 1, "how_many", "wanted")
    ):
        word.marks = {"respectively": ""}
        return
    if not target or (
        target.is_verb and target.kind != "date" and not sentence.beside(target, 1, *DIMENSIONS, "measure")
    ):
        values = [p for p in sentence.walk(word, 1) if p.has("listed")] if word.has("each", "by") else []
        word.soft |= (
            bool(values)
            or _is_average_of_each(sentence, word)
            or bool(sentence.beside(word, 1, "said_sum", "function"))
            or (word.is_one_of("severally") and bool(sentence.near(word, 1, "how_many", "measure")))
        )
        return
    while (following := sentence.beside(target, 1, *DIMENSIONS, "measure")) and _continues(
        sentence, word, target, following, schema
    ):
        target = following
    if word.has("by") and (own := _owned_by(sentence, target, schema)):
        target.mark("qualifier")
        target = own
    closing = sentence.beside(target, 1)
    is_basis = (
        closing is not None
        and closing.is_one_of("reckoning")
        and sentence.beside(word, -1) is None
        and any(p.has("comma") for p in sentence.walk(word, -1, clause=False))
    )
    is_which_date = (
        target.kind == "date"
        and sentence.first("time")
        and not sorting
        and not sentence.first("most", "top", "newest", "grouped", "trend")
        and (is_basis or sentence.beside(word, -1) is None or _is_no_split(sentence, word, target))
    )
    if word.has("by") and (
        is_which_date
        or (
            is_basis
            and target.kind == "noun"
            and not target.senses[0].is_link
            and schema.is_event(target.senses[0].entity)
        )
    ):
        target.mark("basis", "qualifier")  # "Going by the order date" splits nothing.
        sentence.drop(word)
        return
    is_figure = target.kind == "measure" or bool(target.functions)
    if word.has("by") and (sorting or (is_figure and sentence.first("top", "most", "sort", "direction", "degree"))):
        target.mark("key")
        if (
            target.kind == "noun"
            and not target.functions
            and target.senses
            and schema.is_event(target.senses[0].entity)
            and not target.senses[0].is_link
        ):
            target.mark("quantified", *["summed"] * any(p.marks.get("function") == "sum" for p in sentence))
    elif is_figure and word.has("each") and target.functions:
        if target.kind != "noun":
            return
        # "每个客户数" does not happen; the count that follows is of something else.
        target.functions = ()
        target.mark("grouped_by")
        sentence.insert(target, Phrase(target.end, target.end, "", "noun", {"anonymous": ""}, functions=("count",)))
    elif target.functions or (
        target.kind == "measure" and (target.senses[0].name or schema.is_money(target.senses[0]))
    ):
        word.soft = True
        return
    else:
        _mark_list(sentence, target, word.has("by"))
        target.mark(*["per"] * word.has("each"))
    sentence.drop(word)


def _is_a_monthly_rate(measure: Phrase | None) -> bool:
    return measure is not None and measure.text[:1] in nouns("in_months") and suggests([measure.text], "standing")


def _is_average_of_each(sentence: Sentence, word: Phrase) -> bool:
    """ "Average guests per wedding" is the average over weddings."""
    code = sentence.beside(word, 1, "value") if word.has("each") and not word.is_chinese else None
    figure = next((p for p in sentence.each("measure") if "avg" in p.functions), None)
    return bool(code and figure and not code.senses[0].is_record and code.senses[0].entity == figure.senses[0].entity)


def _is_no_split(sentence: Sentence, word: Phrase, date: Phrase) -> bool:
    """Nobody wants a quarter day by day when they say "by order date"."""
    periods = (time.time.period for time in sentence.each("time") if time.time)
    is_long = any(period.start and period.end and (period.end - period.start).days > 31 for period in periods)
    return word.is_one_of("going_by") or (is_long and " " in date.text)


def _continues(sentence: Sentence, word: Phrase, first: Phrase, second: Phrase, schema: Schema) -> bool:
    if (
        first.kind == second.kind == "noun"
        and word.has("by")
        and second.is_bare
        and first.senses
        and second.senses
        and not second.is_verb
    ):
        above = {step.to for step in schema.routes.steps.get(first.senses[0].entity, ()) if not step.down}
        if second.senses[0].entity in above and not second.senses[0].is_link:
            return True  # "By product category."
        if any(sense.is_link and sense.entity == first.senses[0].entity for sense in second.senses):
            first.mark("qualifier")
            return True  # "By project manager."
    if first.is_verb or (
        first.kind == "noun"
        and any(sense.is_term for sense in first.senses)
        and second.kind == "noun"
        and not second.functions
    ):
        return not second.is_verb and (first.is_verb or (not sentence.beside(second, 1, "filler")))
    if first.kind == "date" and second.has("unit"):
        return True
    if not first.has("qualifier") or second.is_verb:
        return False
    if word.has("by") or (not sentence.chinese and second.kind == "field"):
        return True
    has_figure = any(p.has("measure", "how_many", "noun") for p in sentence if p not in (first, second))
    return second.kind == "field" and has_figure


def _owned_by(sentence: Sentence, owner: Phrase, schema: Schema) -> Phrase | None:
    """按订单的渠道 splits by the channel, not by the order."""
    joints = list(takewhile(lambda p: p.has("de") or p.text in (*nouns("belonging"), "'s"), sentence.walk(owner, 1)))
    own = sentence.beside(joints[-1] if joints else owner, 1, "field", "noun")
    is_joined = joints or (own and own.text.startswith(nouns("belonging")))
    if not (is_joined and owner.kind == "noun" and owner.senses and owner.is_bare):
        return None
    if not own or not own.is_bare or own.is_verb or not own.senses:
        return None
    routes = schema.routes.between(owner.senses[0].entity, own.senses[0].entity)
    return own if own.kind == "field" or any(map(is_up, routes)) else None


def _is_sorted_by(sentence: Sentence, word: Phrase) -> bool:
    if sentence.chinese:
        closing = next((p for p in sentence.walk(word, 1) if p.has("sort", "direction", "by", "grouped")), None)
        if not closing or closing.has("by", "grouped"):
            return False
        ranks_things = closing.has("ranking") and not any(
            p.kind == "measure" or p.functions for p in sentence.between(word, closing)
        )
        return not ranks_things
    return any(p.has("sort", "top") for p in sentence.walk(word, -1)) and not sentence.beside(word, -1, "grouped")


def _mark_list(sentence: Sentence, target: Phrase, runs_on: bool) -> None:
    target.mark("grouped_by")
    joiner = sentence.beside(target, 1, "and")
    following = sentence.near(joiner, 1, *DIMENSIONS) if joiner else sentence.beside(target, 1, "field")
    if following and following.has("qualifier"):
        following = sentence.beside(following, 1, "field")
    if following and following.is_bare and not following.is_verb and (joiner or (runs_on and target.kind == "field")):
        _mark_list(sentence, following, runs_on)


def _average_over(sentence: Sentence, group: Phrase) -> None:
    """ "On average per month" divides a total; "each month's average" does not."""
    is_average = sentence.near(
        group, -1, "said_avg", "function", over=("measure", "noun", "value", "function") if not sentence.chinese else ()
    )
    if not is_average and not sentence.chinese:  # "How many per shop, on average?"
        is_average = next((p for p in sentence.each("function") if p.is_one_of("averaging")), None)
    if not is_average or not (is_average.has("said_avg") or is_average.marks["function"] == "avg"):
        return
    figures = [p for p in sentence if p is not group and (p.kind == "measure" or p.functions or p.has("how_many"))]
    is_total = any(p.kind != "measure" or p.senses[0].name for p in figures)
    is_total |= group.has("unit") and any(suggests([p.text], "tallied") for p in figures)
    is_own_row = any(
        sense.entity == own.entity
        for p in figures
        for sense in p.senses[:1]
        for own in group.senses[:1]
        if own.kind == "noun" and not own.is_link
    )
    if group.has("per") and (sentence.chinese or is_total or is_own_row):
        del group.marks["grouped"]
        group.mark("averaged_over")
        is_average.soft, is_average.marks = True, {}
        for figure in figures:
            figure.functions = tuple(name for name in figure.functions if name != "avg")
