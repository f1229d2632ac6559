"""Finding the noun that a word is about, and making a figure of it."""

from dataclasses import replace

from core.compiler.grammar import is_a, nouns, suggests
from core.compiler.phrase import Phrase, Sentence, unplaced
from core.compiler.senses import Sense
from core.compiler.units import how_many_in
from core.compiler.vocabulary import Vocabulary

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
        if not sentence.chinese and found.text.endswith("s") and not found.text.endswith("ss") and not is_modifier:
            break
        if sentence.chinese and not (is_modifier or found.has("qualifier")) and sentence.beside(following, 1, "filler"):
            break  # The second word is a verb: 客户投诉过.
        found = following
    return found


def _modifies(sentence: Sentence, word: Phrase) -> bool:
    return bool(sentence.near(word, 1, "de")) or (not sentence.chinese and bool(sentence.beside(word, 1, "value")))


def fields_listed_with(sentence: Sentence, first: Phrase, step: int) -> list[Phrase]:
    """The fields that are all said to be empty: "no phone or email", 电话和邮箱都没填.

    After a denial, "or" means that both are missing, so it is taken out.
    """
    found = [first]
    while _is_a_field(found[-1]) and (joiner := sentence.beside(found[-1], step, "and", "or")):
        other = sentence.near(joiner, step, "field", "date", "measure", "noun", stop=("their", "has", "is", "de"))
        is_a_column = joiner.has("and") and step > 0 and not (sentence.chinese and _leads_to_de(sentence, joiner))
        if not other or is_a_column or sentence.near(other, 1, "value", "cmp", stop=("de",)):
            break
        if not (_is_a_field(other) or (step < 0 and other.is_bare and sentence.beside(first, 1, "all"))):
            break
        sentence.drop(joiner if step > 0 else None)
        found.append(other)
    return found


def _is_a_field(phrase: Phrase) -> bool:
    is_free = not (phrase.is_verb or phrase.tests or phrase.functions or phrase.has("grouped", "key", "asked"))
    return is_free and phrase.kind != "value" and any(sense.field for sense in phrase.senses)


def _leads_to_de(sentence: Sentence, origin: Phrase) -> bool:
    return any(phrase.has("de") for phrase in sentence.walk(origin, 1))


def counted(noun: Phrase) -> Phrase:
    if noun.is_verb and not noun.is_chinese and noun.text.endswith("s"):
        raise unplaced(noun)  # "Calls" are not the leads that one might call.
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
            ((field.unit or "").lower() == unit and field.type != "money")
            or how_many_in(unit, field.unit)
            or (not unit.isascii() and unit not in nouns("currency") and any(unit in own for own in field.names))
            or any(suggests(schema.names(entity, name), kind) for kind in implied)
        )
    )


def is_spending(phrase: Phrase) -> bool:
    """ "Claimed the most" is about money; "the most claims" and "the most contracts" are counts."""
    if not phrase.is_chinese:
        return suggests([phrase.text], "spending") if phrase.is_verb else is_a([phrase.text], "sum_of_money")
    is_money = any(word in phrase.text or word.startswith(phrase.text) for word in nouns("spending")) or suggests(
        [phrase.text], "money_suffix"
    )
    return is_money and not suggests([phrase.text], "document")


def describes(sentence: Sentence, measure: Phrase) -> bool:
    """In 有折扣的订单 the measure only says which orders."""
    is_filled = any(word.is_one_of("filling") for word in filter(None, [sentence.beside(measure, -1)]))
    is_said_of = is_filled or measure.is_verb or sentence.near(measure, -1, "has", "no", stop=("de",)) is not None
    return is_said_of and sentence.beside(measure, 1, "de") is not None
