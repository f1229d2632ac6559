"""Types and their rows: 各类 before a noun speaks of its type, and the name of a category of its members."""

from core.compiler.grammar import is_a, suggests
from core.compiler.phrase import THINGS, Phrase, Sentence
from core.compiler.schema import Schema
from core.compiler.senses import Sense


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


def name_the_members(sentence: Sentence, value: Phrase, schema: Schema) -> None:
    """ "Which laptops ..." asks for the things in that category, not for the category's own row."""
    category = value.senses[0].entity
    if sentence.chinese or not is_a(schema.names(category), "category") or value.has("listed"):
        return
    members = [step.owner for step in schema.routes.steps.get(category, ()) if step.down and step.owner != category]
    earlier, following = list(sentence.walk(value, -1, clause=False)), sentence.beside(value, 1, *THINGS)
    if len(members) != 1 or sentence.first("how_many", "how_much", "function", "each", "by", "listed"):
        return
    is_plural = value.text.endswith("s") or any(p.has("which", "degree", "newest") for p in earlier)
    is_subject = not any(p.has(*THINGS, "who") for p in earlier) and not (following and not following.is_verb)
    is_named = any(
        sense.entity == category or (sense.kind == "noun" and sense.entity == members[0] and not sense.verb)
        for phrase in sentence
        if phrase is not value
        for sense in phrase.senses[:1]
    )
    if is_plural and is_subject and not is_named:
        sentence.insert(value, Phrase(value.end, value.end, "", "noun", senses=(Sense("noun", members[0]),)))
