"""Which of a question's options a reply picks."""

import re

from core.compiler.grammar import words
from core.language.normalise import fold
from core.memory import OpenQuestion

PLACE = re.compile(r"第?([1-8一二三四])个?|(?:the )?(first|second|third)(?: one)?")
ORDINALS = {"一": 1, "二": 2, "三": 3, "四": 4, "first": 1, "second": 2, "third": 3}


def resume(question: OpenQuestion, reply: str) -> str | None:
    """The earlier sentence with the answer put in, if the reply picks one option: by name, by place, or by a part."""
    answer = fold(reply).strip(" .。!")
    chosen = [option for option in question.options if fold(option) == answer]
    if not chosen and (place := PLACE.fullmatch(answer)):
        said = place[1] or place[2]
        number = ORDINALS.get(said) or int(said)
        chosen = list(question.options[number - 1 : number])
    if not chosen:
        part = _without_fillers(answer)
        chosen = [option for option in question.options if part and part in fold(option)]
    if len(chosen) != 1 or question.word not in question.text:
        return None
    return question.text.replace(question.word, chosen[0], 1)


def _without_fillers(answer: str) -> str:
    soft = sorted(
        (text for text, word in words().items() if word.soft or "pronoun" in word.marks), key=len, reverse=True
    )
    for _ in range(4):
        for text in soft:
            opening, ending = (f"{text} ", f" {text}") if text.isascii() else (text, text)
            answer = answer.removeprefix(opening) if len(answer) - len(opening) > 1 else answer
            answer = answer.removesuffix(ending) if len(answer) - len(ending) > 1 else answer
    return answer.strip(" ,")
