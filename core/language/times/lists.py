"""Shares a year or month among the periods of a list."""

import re
from dataclasses import replace

from core.language.times.meaning import Phrase
from core.language.times.nesting import neighbours, within

_LIST = re.compile(r" ?(?:[、,和与及或跟比]|以及|还是|对比|相比|vs\.?) ?|,? (?:and|or|versus) ")


def listed(text: str, phrases: list[Phrase]) -> list[Phrase]:
    """In 去年3月和4月, and in "March and April 2025", both months are of the year that is said once."""
    current = dict(enumerate(phrases))
    index_of = {id(phrase): index for index, phrase in current.items()}
    pairs = [
        (index_of[id(left)], index_of[id(right)])
        for left, link, right in neighbours(text, phrases, phrases)
        if left.meaning.grain == right.meaning.grain and _LIST.fullmatch(link)
    ]
    pairs.sort(key=lambda pair: (phrases[pair[1]].start, phrases[pair[0]].start))
    starts = {phrase.start: phrase.end for phrase in sorted(phrases, key=lambda phrase: phrase.end)}
    ends = {phrase.end: phrase.start for phrase in sorted(phrases, key=lambda phrase: -phrase.start)}
    backwards = [(right, left) for left, right in reversed(pairs) if text[phrases[right].start].isascii()]
    for giver, taker in pairs + backwards:
        outer, phrase = current[giver].outer, current[taker]
        is_whole = starts[phrase.start] == phrase.end and ends[phrase.end] == phrase.start
        said_last = phrase.start > current[giver].start or text[current[giver].start : current[giver].end].isascii()
        if outer and is_whole and said_last and outer.grain in phrase.meaning.fits and not phrase.meaning.weak:
            current[taker] = replace(phrase, meaning=within(outer, phrase.meaning), outer=outer)
    return list(current.values())
