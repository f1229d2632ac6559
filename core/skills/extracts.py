"""A text's key sentences, chosen by how much of its recurring vocabulary they hold. No model is involved."""

import re
from collections import Counter

import rjieba

from core.compiler.grammar import lemma, words
from core.language.normalise import fold

SENTENCE_END = re.compile(r"(?<=[。！？；])|(?<=[.!?])\s+|\n")
LONGEST_SENTENCE = 400
OPENING_BONUS = 1.5


def sentences_of(text: str) -> list[str]:
    parts = (part.strip() for part in SENTENCE_END.split(text))
    cut = (part[at : at + LONGEST_SENTENCE] for part in parts for at in range(0, len(part), LONGEST_SENTENCE))
    return list(dict.fromkeys(cut))


def ranked(sentences: list[str]) -> list[int]:
    """Their places, the most telling first."""
    content = [_content(sentence) for sentence in sentences]
    counts = Counter(word for found in content for word in found)

    def weight(place: int) -> float:
        recurring = sum((counts[word] - 1) ** 0.5 for word in content[place])
        return float(recurring / (len(content[place]) + 4) ** 0.5 * (OPENING_BONUS if place == 0 else 1))

    return sorted(range(len(sentences)), key=weight, reverse=True)


def _content(sentence: str) -> set[str]:
    cut = rjieba.cut(fold(sentence), False)
    return {lemma(word) for word in cut if len(word) > 1 and word.isalpha() and word not in words()}
