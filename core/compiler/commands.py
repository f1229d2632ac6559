"""Whether a sentence orders a change at all, and which word does."""

from itertools import pairwise, takewhile

import rjieba

from core.compiler.grammar import nouns
from core.compiler.phrase import Phrase, Sentence, Unclear, unplaced
from core.errors import Refused, note

ASKING = (
    "how",
    "how_many",
    "how_much",
    "which",
    "who",
    "when",
    "each",
    "grouped",
    "share",
    "chart",
    "identity",
    "figure_wanted",
)


def command_of(sentence: Sentence) -> Phrase | None:
    for step in sentence.each("growth"):
        if sentence.beside(step, 1, "number") and any(word.is_one_of("request") for word in sentence):
            raise Unclear(note("ask.relative", word=step.said), certain=True)
    for phrase in sentence.each("write", "delete", "wipe", "becomes", "update"):
        if _is_forbidden(sentence, phrase):
            raise Unclear(note("ask.told_not_to", word=phrase.said), certain=True)
        place = sentence.place(phrase)
        if is_command(phrase, sentence.phrases[:place], sentence.phrases[place + 1 :]):
            if (
                phrase.has("update")
                and not any(p.has("to", "becomes", "write") or p.is_one_of("as_word") for p in sentence)
                and not phrase.is_one_of("without_joint")
            ):
                if phrase.is_chinese and any(s.is_record for p in sentence.each("value") for s in p.senses):
                    raise Unclear(note("ask.new_value"))
                continue
            return phrase
        if phrase.kind == "write":
            raise unplaced(phrase)
        is_fronted = any(p.is_one_of("fronting") for p in sentence.walk(phrase, -1))
        if phrase.has("handing") and is_fronted and not any(p.has("de", "asking") for p in sentence.walk(phrase, 1)):
            raise Unclear(note("ask.which_rows"), certain=True)
    if state := _state_ordered(sentence):
        raise Refused(note("unsupported.no_such_change", word=state.said), "unsupported")
    return None


def _state_ordered(sentence: Sentence) -> Phrase | None:
    """把 X 都停用 orders a change that the catalog has no verb for. It does not ask for those that are so."""
    said = [p for p in sentence if not p.soft]
    if not sentence.chinese or len(said) < 2 or not said[-1].has("value", "date") or any(map(_asks, sentence)):
        return None
    state, before = said[-1], list(sentence.walk(said[-1], -1))
    is_a_deed = state.is_verb or any(tag.startswith("v") for _, tag in rjieba.tag(state.text)[:1])
    is_a_deed |= state.text.endswith(nouns("changing_ending"))
    if not is_a_deed or state.senses[0].is_record or not any(p.is_one_of("fronting") for p in before):
        return None
    is_last = all(p.has("comma") or p.is_one_of("closing_an_order") for p in sentence.walk(state, 1, clause=False))
    return state if is_last and not before[0].has("is", "and", "or") else None


def is_command(phrase: Phrase, before: list[Phrase], after: list[Phrase]) -> bool:
    """Whether a verb tells the bot to do something, rather than describes rows."""
    if any(map(_asks, (*before, *after))) or (phrase.has("contains") and before and before[-1].has("within", "field")):
        return False
    clause = before[max((n + 1 for n, p in enumerate(before) if p.has("comma")), default=0) :]
    if not phrase.is_chinese:
        is_opening = all((p.soft and not p.has("list", "is", "has")) or p.has("then") for p in clause)
        return is_opening and not phrase.text.endswith(("ed", "ing", "s"))
    if _is_in_a_question(before, after) or _describes_rows(phrase, before, after):
        return False
    is_last = all(p.soft for p in after) or phrase.has("becomes")
    only_qualifies = after and after[0].kind == "noun" and sum(not p.soft for p in after) == 1
    is_first = all(p.soft for p in clause) and not (only_qualifies and not phrase.has("delete", "wipe"))
    has_object = any(p.is_one_of("fronting") for p in before) or any(p.is_one_of("dative") for p in after[:1])
    return is_last or is_first or has_object


def _asks(word: Phrase) -> bool:
    has_another_role = word.has("that", "unit", "measure_unit", "all") or (word.has("each") and not word.is_chinese)
    return word.kind == "word" and word.has(*ASKING) and not has_another_role


def _is_in_a_question(before: list[Phrase], after: list[Phrase]) -> bool:
    if any(p.has("list") and p.kind == "word" for p in (*before, *after)):
        return True
    return any(p.has("asking") for p in after) and not any(p.is_one_of("request") for p in before)


def _describes_rows(verb: Phrase, before: list[Phrase], after: list[Phrase]) -> bool:
    if (after and after[0].has("de")) or any(
        p.is_one_of("state_prefix") or p.has("no", "not", "is") for p in before[-1:]
    ):
        return True
    wants_a_total = any(a.has("de") and b.has("measure", "money", "function") for a, b in pairwise(after))
    if wants_a_total and not any(p.has("becomes") for p in (verb, *after)):
        return True
    if not (verb.has("becomes") and _closes_a_description(after)):
        return False
    if before and before[-1].kind == "value":
        raise Unclear(note("ask.no_history", word=verb.said), certain=True)
    return True


def _closes_a_description(after: list[Phrase]) -> bool:
    """In 转给李娜的客户 the verb says which rows."""
    if len(after) < 3 or not (after[0].has("value") and after[1].has("de") and after[2].has("noun")):
        return False
    return not after[2].senses[0].is_link and all(s.entity != after[2].senses[0].entity for s in after[0].senses)


def _is_forbidden(sentence: Sentence, verb: Phrase) -> bool:
    """In "don't transfer X" the denial is of the command. Taken for one of X, it would select every other row."""
    for word in (p for p in sentence.walk(verb, -1) if p.is_one_of("forbidding")):
        between = sentence.between(word, verb)
        if not word.is_chinese:
            if not between and all(p.soft for p in sentence.walk(word, -1)):
                return True
        elif any(p.is_one_of("fronting") for p in takewhile(lambda p: p.soft, between)) or (
            all(p.soft for p in between) and not any(p.has("de") for p in sentence.walk(verb, 1))
        ):
            return True
    return False
