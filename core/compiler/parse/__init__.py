"""Rules that attach the grammar's words to the things that they are said of. None looks at a whole sentence."""

from core.compiler.parse import (
    asides,
    comparing,
    deeds,
    delivery,
    grouping,
    how_many,
    intervals,
    measuring,
    namesakes,
    naming,
    negation,
    people,
    quantifiers,
    ranking,
    sorts,
)
from core.compiler.phrase import Sentence
from core.compiler.vocabulary import Vocabulary


def parse(sentence: Sentence, vocabulary: Vocabulary) -> Sentence:
    delivery.attach(sentence, vocabulary.catalog)
    asides.drop(sentence)
    quantifiers.every_as_all(sentence)
    namesakes.widen(sentence, vocabulary.schema)
    sorts.name_the_type(sentence, vocabulary.schema)
    deeds.owing_as_verb(sentence, vocabulary.schema)
    deeds.name_the_goods(sentence, vocabulary.schema)
    people.attach(sentence, vocabulary.schema)
    intervals.attach(sentence, vocabulary.schema)
    naming.attach(sentence, vocabulary)
    measuring.attach_functions(sentence, vocabulary)
    comparing.attach(sentence, vocabulary)
    grouping.attach(sentence, vocabulary.schema)
    ranking.attach(sentence, vocabulary)
    how_many.attach_questions(sentence, vocabulary)
    deeds.attach(sentence, vocabulary)
    negation.attach(sentence, vocabulary.schema)
    deeds.money_of_the_verb(sentence, vocabulary.schema)
    for word in sentence.each("single"):
        word.soft |= word.kind == "word" and any(phrase.has("measure", "rank", "noun") for phrase in sentence)
    quantifiers.refuse(sentence)
    return sentence
