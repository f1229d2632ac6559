"""Clauses that take no row away: "whatever the status", "including cancelled ones"."""

from dataclasses import replace
from itertools import takewhile

from core.compiler.grammar import nouns, talk
from core.compiler.phrase import THINGS, Phrase, Sentence, unplaced
from core.plan import query as q
from core.plan.walk import refs


def drop(sentence: Sentence) -> None:
    _own_pronoun(sentence)
    _every_value(sentence)
    _object_of_a_term(sentence)
    opening = sentence.phrases[:1]
    if (
        opening
        and opening[0].kind == "value"
        and (asks := sentence.beside(opening[0], 1))
        and asks.is_one_of("relaying")
    ):
        sentence.drop(opening[0])  # "The boss wants to know."
    if opening and opening[0].text in talk() and sentence.phrases[1:2] and sentence.phrases[1].has("comma"):
        sentence.drop(opening[0])
    for least in (p for p in sentence.each("duration", "time") if p.is_one_of("not_even")):
        stress = sentence.beside(sentence.beside(least, 1, *THINGS) or least, 1, "all", "also")
        if stress and sentence.beside(stress, 1, "no"):
            sentence.drop(least)  # 一天假都没请 is about no period.
    for letter in (p for p in sentence.each("filler") if len(p.text) == 1 and p.text.isascii() and p.text.isalpha()):
        if sentence.chinese and (following := sentence.beside(letter, 1)) and following.is_chinese:
            raise unplaced(letter)  # In A级 it is no article.
    for joiner in sentence.each("and"):
        if joiner.is_one_of("together_with") and (us := sentence.beside(joiner, 1, "filler")) and us.is_one_of("us"):
            sentence.drop(joiner)  # "With us" joins nothing.
    for word in sentence.each("any", "including"):
        clause = list(sentence.walk(word, -1 if word.is_one_of("included") else 1))
        has_subject = any(p.has("noun", "measure") for p in sentence if p not in clause)
        if word.kind != "word" or not has_subject:
            continue
        if word.has("any") and not word.soft:
            closing = next((p for p in clause if p.has("de", "all")), None)
            sentence.drop(word, *clause[: clause.index(closing) if closing else None])
        elif word.has("including"):
            codes = [p for p in clause if p.kind == "value" and not p.senses[0].is_record]
            span = next((p for p in sentence.each("time") if p not in clause), None)
            if span and span.time and len(clause) == 1 and clause[0].time:
                said, edge = span.time.period, clause[0].time.period
                wider = said.model_copy(
                    update={
                        "start": said.start and min(said.start, edge.start or said.start),
                        "end": said.end and max(said.end, edge.end or said.end),
                    }
                )
                span.time = replace(span.time, period=wider, ahead=wider)
                sentence.drop(word, *clause)
                continue
            bound = list(takewhile(lambda p: not p.has("de"), clause))
            if bound and any(p.has("cmp_after") for p in sentence) and _repeats_a_bound(bound):
                sentence.drop(word, *bound)  # "Two or more, two included."
                continue
            is_aside = all(
                p in codes or p.soft or ((p.kind == "noun" or p.is_verb) and not sentence.chinese) for p in clause
            )
            # "Sets that include a charger" picks rows by other rows.
            named = {s.entity for p in sentence.each("noun", "measure") if p not in clause for s in p.senses}
            is_aside &= not sentence.beside(word, -1) or all(
                code.is_one_of("set_aside") or any(sense.entity in named for sense in code.senses) for code in codes
            )
            if codes and is_aside and not sentence.near(word, -1, "field", "no", "not"):
                if word.is_one_of("included") and not any(code.is_one_of("set_aside") for code in codes):
                    raise unplaced(word)  # "Drafts included" takes for granted that some other state is not.
                if any(p.senses and p.senses[0].where for p in sentence.each("measure", "noun")):
                    raise unplaced(word)  # A definition leaves them out, and is not ours to change.
                sentence.drop(word, *clause)


def _every_value(sentence: Sentence) -> None:
    """所有状态都算 takes nothing away, and asks for no groups."""
    for word in sentence.each("all"):
        field = sentence.beside(word, 1, "field")
        rest = list(sentence.walk(field, 1)) if field else []
        is_own_clause = sentence.place(word) > 0 and not sentence.beside(word, -1) and all(p.soft for p in rest)
        if field and is_own_clause and (not sentence.chinese or any(p.is_one_of("counted_too") for p in rest)):
            sentence.drop(word, field, *rest)


def _object_of_a_term(sentence: Sentence) -> None:
    """In 未填写税号, where 未填写 says that the number is empty, the field is not asked for."""
    for field in sentence.each("field") if sentence.chinese else ():
        term = sentence.beside(field, -1, "noun")
        if not (term and term.senses and term.text.startswith(nouns("denying_prefix"))):
            continue
        entity, where = term.senses[0].entity, term.senses[0].where
        if where and any(s.entity == entity and list(refs(where)) == [q.ref(s.field or "")] for s in field.senses):
            sentence.drop(field)


def _repeats_a_bound(clause: list[Phrase]) -> bool:
    return all(p.soft or p.has("number", "duration") or p.text[:1].isdigit() for p in clause)


def _own_pronoun(sentence: Sentence) -> None:
    """In "orders with 3 lines on them", "them" is the orders. "The red ones" are those of an earlier answer."""
    for word in sentence.each("pronoun"):
        joint = sentence.beside(word, -1)
        if joint and joint.is_one_of("attached") and all(p.soft for p in sentence.walk(word, 1)):
            having = next((p for p in sentence.walk(word, -1) if p.has("has", "no")), None)
            if having and any(p.has("noun", "value") for p in sentence.walk(having, -1)):
                sentence.drop(joint, word)
    for word in sentence.each("filler"):
        if word.is_one_of("stand_in") and sentence.beside(word, -1, "value") and not sentence.first("noun", "measure"):
            word.mark("narrow")
