"""Short Chinese verbs that are usually filler, where the rows have a sum or a date for just that deed."""

from dataclasses import replace

from core.compiler.balances import is_balance
from core.compiler.grammar import nouns, suggests
from core.compiler.phrase import THINGS, Phrase, Sentence
from core.compiler.sales import goods
from core.compiler.schema import Schema
from core.compiler.senses import Sense
from core.compiler.vocabulary import Vocabulary


def owing_as_verb(sentence: Sentence, schema: Schema) -> None:
    """In 欠款的客户 and 不欠款 the balance says which rows, and is not asked for."""
    for owed in sentence.each("measure"):
        joint = sentence.beside(owed, 1, "de")
        picks_rows = (joint and sentence.near(joint, 1, "noun", over=("value",))) or sentence.beside(owed, -1, "not")
        if picks_rows and owed.senses and is_balance(schema, owed.senses[0]):
            owed.senses = tuple(replace(sense, verb=True) for sense in owed.senses)


def name_the_goods(sentence: Sentence, schema: Schema) -> None:
    """买了什么 and 卖了哪些东西 ask for the goods."""
    for which in sentence.each("which"):
        verb = next((p for p in sentence.walk(which, -1) if not p.is_one_of("aspect")), None)
        after = list(sentence.walk(which, 1))
        if not (
            verb and verb.is_one_of("trading") and all(p.soft and p.has("thing", "filler", "follow") for p in after)
        ):
            continue
        if senses := tuple(Sense("noun", entity) for entity in dict.fromkeys(goods(schema))):
            sentence.drop(*(p for p in after if p.has("thing")))
            sentence.insert(which, Phrase(which.end, which.end, "", "noun", senses=senses))


def attach(sentence: Sentence, vocabulary: Vocabulary) -> None:
    for rated in sentence.each("measure") if sentence.chinese else ():
        is_rating = rated.is_verb and suggests(
            vocabulary.schema.names(rated.senses[0].entity, rated.senses[0].field), "rating"
        )
        if is_rating and rated.is_bare and not rated.has("wanted") and sentence.near(rated, 1, "de"):
            rated.mark(*["filled"] * (not sentence.near(rated, -1, "no")))  # 打过分的.
    for word in sentence.each("filler", "send"):
        verb = word.text.removesuffix("了")
        if word.kind != "word" or verb not in nouns("dating_deed"):
            continue
        is_done = verb != word.text or any(
            p.is_one_of("aspect") or p.is_one_of("outcome") for p in list(sentence.walk(word, 1))[:1]
        )
        if is_done or sentence.beside(word, -1, "no"):
            is_of_money = _pick_money(sentence, verb, vocabulary)
            if is_of_money or verb not in nouns("taking"):  # Orders and parcels are taken in too.
                _pick_date(sentence, word, verb, vocabulary)


def money_of_the_verb(sentence: Sentence, schema: Schema) -> None:
    """回款多少 asks for 已回款金额, whichever amount is the usual one."""
    for verb in (p for p in sentence.each("date") if p.is_verb and p.is_chinese and not p.has("negated")):
        for figure in (p for p in sentence.each("measure") if p.is_generic and not p.tests):
            named = tuple(
                sense.weighing(0)
                for sense in figure.senses
                if sense.field and sense.entity == verb.senses[0].entity
                if any(
                    name.removeprefix("已").startswith(verb.text) for name in schema.names(sense.entity, sense.field)
                )
            )
            figure.senses = named or figure.senses


def _pick_money(sentence: Sentence, verb: str, vocabulary: Vocabulary) -> bool:
    """收了多少钱 is what was received, whichever amount is the usual one."""
    schema = vocabulary.schema
    sums = [p for p in sentence.each("measure") if p.senses and schema.is_money(p.senses[0])]
    if verb not in (*nouns("paying"), *nouns("taking")):
        return False

    def is_settled(sense: Sense) -> bool:
        return any(name.startswith(nouns("settled_prefix")) for name in schema.names(sense.entity, sense.field))

    for figure in (p for p in sums if p.is_generic and not sentence.first("no")):
        settled = {(s.entity, s.field) for s in figure.senses if s.field and is_settled(s)}
        received = [(e, f) for e, f in settled if verb in nouns("paying") or verb in "".join(schema.names(e, f))]
        figure.senses = (
            *(replace(schema.field_sense(*own), weakness=0.05) for own in sorted(received)),
            *(s for s in figure.senses if (s.entity, s.field) not in received),
        )
    return bool(sums)


def _pick_date(sentence: Sentence, word: Phrase, verb: str, vocabulary: Vocabulary) -> None:
    """上周交的 goes by the day of payment, and 去年走了 by the day of leaving."""
    if any(not date.tests for date in sentence.each("date")) or not (
        sentence.first("time", "unit") or sentence.beside(word, -1, "no")
    ):
        return
    schema = vocabulary.schema
    spoken = {s.entity for p in sentence.each(*THINGS) for s in p.senses if not s.generic and not s.is_record}
    dates = tuple(
        sense.weighing(0)
        for sense in vocabulary.find(verb)
        if sense.kind == "date"
        and sense.entity in spoken
        and schema.time(sense.entity) != (sense.field,)
        and not schema.field(sense.entity, sense.field or "").ahead
    )
    if dates and not any(p.senses and p.senses[0].time for p in sentence.each("noun", "measure")):
        word.become("date", dates)
