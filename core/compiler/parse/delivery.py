"""Charts, files, emphasis and recipients."""

from itertools import pairwise

from core.catalog.model import Catalog
from core.compiler.grammar import nouns, words
from core.compiler.phrase import Phrase, Sentence, Unclear
from core.errors import Refused, note


def attach(sentence: Sentence, catalog: Catalog) -> None:
    if sentence.first("chart", "export"):
        sentence.drop(*sentence.each("drawing"))
    for word in sentence.each("chart", "export"):
        for step in (-1, 1):
            sentence.drop(sentence.near(word, step, "table"))
        word.soft = False
    for word in sentence.each("table", "drawing"):
        word.soft = True
    for first, second in pairwise(sentence.each("emphasis")):
        if first.marks["emphasis"] == second.marks["emphasis"]:
            sentence.drop(second)  # "Highlight … in red."
    for word in sentence.each("emphasis"):
        _emphasise(sentence, word)
    sends = [word for word in sentence.each("send") if word.kind == "word"]
    if sends:
        _address(sentence, sends, catalog)


def _emphasise(sentence: Sentence, word: Phrase) -> None:
    """Its own clause says which rows; in a sentence of one clause, the nearest condition does."""
    leads = not sentence.chinese and word.text.split()[0] != "in" and sentence.beside(word, 1)
    clause = []
    for phrase in sentence.walk(word, 1 if leads else -1):
        if phrase.has("within", "narrow", "emphasis") and sentence.chinese:
            break
        clause.append(phrase)
    outside = [phrase for phrase in sentence if phrase not in clause and phrase.has("noun", "measure")]
    for phrase in clause if outside else ():
        phrase.mark("emphasised", value=word.marks["emphasis"])
    word.mark("whole" if not outside else "clause")


def _address(sentence: Sentence, sends: list[Phrase], catalog: Catalog) -> None:
    word = sends[-1] if sentence.chinese else sends[0]
    after = list(sentence.walk(word, 1, clause=False))
    if word.text == nouns("dispatching")[0] and after and after[0].is_one_of("aspect"):
        word.soft = True  # 发的 and 发了 tell what was sent, and order nothing.
        return
    for phrase in after:
        if phrase.kind == "field" and phrase.text in words() and "mailbox" in words()[phrase.text].marks:
            phrase.become("word").mark("mailbox")
    opening = [phrase for phrase in after if phrase.has("to")][-1:] if not sentence.chinese else []
    named = _run(sentence, (opening or [word])[0]) or _run(sentence, word)
    named = named if sentence.chinese else _with_the_asker(sentence, after, named)
    if not named and sentence.chinese and (earlier := sentence.near(word, -1, "value")):
        named = [earlier]
    closes = not named or not sentence.near(named[-1], 1, "de", "noun", "measure", over=("value", "or"))
    is_of_goods = sentence.chinese and (not closes or any(p.senses and not p.senses[0].is_record for p in named))
    is_of_goods |= sentence.chinese and not named and bool(sentence.near(word, 1, "which", "where", "how_many"))
    if is_of_goods and not any(s.entity == catalog.people.entity for p in named for s in p.senses):
        word.soft = True  # 发往上海的货 was sent by someone else.
        return
    by_mail = any(other.marks.get("send") == "mail" or other.has("mailbox") for other in [*sends, *after])
    if by_mail and not named and (crowd := _unnamed_readers(sentence, word)):
        raise Unclear(note("ask.whom", word=crowd.said), certain=True)
    for phrase in named:
        colleagues = tuple(s for s in phrase.senses if s.is_record and s.entity == catalog.people.entity)
        if phrase.has("value", "literal") and not colleagues:
            raise Refused(note("denied.outsider", who=phrase.said))
        phrase.become("recipient", colleagues).mark("channel", value="mail" if by_mail else "chat")
    if named or by_mail:
        _drop_what_is_sent(sentence, sends[0])
        sentence.drop(*sends, *sentence.each("mailbox"), *(p for p in named if not p.senses and not by_mail))
    elif (mine := sentence.beside(word, 1)) and mine.text.startswith(nouns("hither")):
        sentence.drop(word)
    if not named and by_mail:
        sentence.phrases.append(Phrase(word.start, word.end, word.text, "recipient", {"channel": "mail"}))


def _drop_what_is_sent(sentence: Sentence, word: Phrase) -> None:
    """After a whole question, "email it" means that question's answer and not the one before."""
    if any(phrase.has("noun", "measure") for phrase in sentence.walk(word, -1, clause=False)):
        sentence.drop(sentence.beside(word, -1 if sentence.chinese else 1, "pronoun"))


def _unnamed_readers(sentence: Sentence, word: Phrase) -> Phrase | None:
    """Mail that names nobody is for the asker, but not mail "to everyone"."""
    after = list(sentence.walk(word, 1))
    if sentence.chinese:
        return after[0] if after and word.text.endswith("给") and not after[0].has("mailbox") else None
    if after and after[-1].text == "to us":
        return after[-1]
    last = after[-1] if len(after) > 1 and after[-2].has("to") else None
    return last if last and (last.has("all", "pronoun") or last.is_one_of("any_person")) else None


def _with_the_asker(sentence: Sentence, after: list[Phrase], named: list[Phrase]) -> list[Phrase]:
    """ "To me" is one phrase, and the "me" of "and me" would pass for a filler."""
    if me := next((phrase for phrase in after if phrase.kind == "word" and phrase.text == "to me"), None):
        return [me, *(_run(sentence, me) if sentence.beside(me, 1, "and") else ())]
    joint = sentence.beside(named[-1], 1, "and") if named else None
    last = joint and sentence.beside(joint, 1)
    return [*named, last] if last and last.text == "me" else named


def _run(sentence: Sentence, origin: Phrase) -> list[Phrase]:
    named: list[Phrase] = []
    while found := sentence.near(named[-1] if named else origin, 1, "value", "me", "literal"):
        if named and not any(phrase.has("and") for phrase in sentence.between(named[-1], found)):
            break
        named.append(found)
    is_possessive = named and sentence.beside(named[-1], 1) and sentence.near(named[-1], 1, "noun", "measure")
    return [] if is_possessive and not sentence.chinese else named
