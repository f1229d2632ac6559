"""各类 and 哪类 before a noun speak of its type, not of each of its rows."""

from core.compiler.grammar import suggests
from core.compiler.phrase import Phrase, Sentence
from core.compiler.schema import Schema


def name_the_type(sentence: Sentence, schema: Schema) -> None:
    for word in sentence.each("each", "which"):
        is_sure = word.is_one_of("of_each_sort")
        if not (is_sure or word.is_one_of("of_each_variety")):
            continue
        following = sentence.near(word, 1, "noun", "field", "measure", "date", over=("value",), stop=("de", "is"))
        if following and following.kind == "field":
            continue
        named = [following] if following else list(sentence.each("noun"))
        entities = dict.fromkeys(s.entity for p in named for s in p.senses[:1] if not s.is_link)
        if (
            following
            and following.kind == "noun"
            and any(suggests(schema.names(entity), "sort_of") for entity in entities)
        ):
            continue
        types = [
            schema.field_sense(entity, name)
            for entity in entities
            if is_sure or (schema.is_event(entity) and following and following.kind == "noun")
            for name in schema.called(entity, "sort_of")
            if schema.kind(entity, name) in ("field", "noun")
        ]
        if types:
            senses = tuple(sense for sense in types if sense.kind == types[0].kind)
            sentence.insert(
                word, Phrase(word.start, word.end, word.text, senses[0].kind, senses=senses, said=word.said)
            )
