"""Feedback in words: a mark, a correction, or what a word means."""

import re
from functools import cache
from pathlib import Path

from core.language.normalise import normalise
from core.language.word_lists import read_lists

PAUSE = r"[\s,.。!~:;]"
LISTS = read_lists(Path(__file__).with_name("typed.yaml"))
QUOTES = "\"'「」 "


def _any(key: str) -> str:
    words = sorted((word.strip() for word in LISTS[key].split(",")), key=len, reverse=True)
    # Typed commands see the text as it was typed, in either script and with either apostrophe.
    spelt = (re.escape(word).replace("'", "['’]?").replace("对", "[对對]").replace("错", "[错錯]") for word in words)
    return f"(?:{'|'.join(word + '(?![a-z])' * word[-1].isascii() for word in spelt)})"


RIGHT, WRONG = (rf"{_any(mark)}(?:{PAUSE}|{_any('courtesies')})*" for mark in ("right", "wrong"))


@cache
def _opening() -> re.Pattern[str]:
    denial = rf"(?:{_any('wrong')}(?:{PAUSE}+|(?={_any('leads')}))|{_any('denials')} ?[,.。!] ?)"
    return re.compile(rf"(?P<denial>{denial})?(?P<lead>{_any('leads')}{PAUSE}*)?")


def correction_in(text: str) -> tuple[bool, str | None]:
    """Whether it opens by denying the last answer, and what follows a denial or an "I meant"."""
    normalised = normalise(text)
    opening = _opening().match(normalised.text)
    if not opening or not opening.end() or not normalised.text[opening.end() :]:
        return False, None
    is_announced = bool(opening["denial"]) or len(opening["lead"].strip()) > 1
    return bool(opening["denial"]), _bare(
        normalised.original(opening.end(), len(normalised.text))
    ) if is_announced else None


def definition_in(text: str, earlier: str) -> tuple[str, str] | None:
    """A stretch of the earlier sentence, as it stands there, and what this one says that it means."""
    normalised, before = normalise(text), normalise(earlier)
    link = rf"(?:(?<![a-z])|(?![a-z]))(?:{_any('links')}|(?(naming){_any('weak_links')}|(?!)))"
    match = re.fullmatch(
        rf"(?P<naming>{_any('namings')} ?)?(?P<word>.{{2,}}?)[ ,]*{link} ?(?P<means>.+)", normalised.text
    )
    if not match or (start := before.text.find(word := match["word"].strip(QUOTES))) < 0 or not word:
        return None
    return before.original(start, start + len(word)), _bare(normalised.original(*match.span("means")))


def as_correction(meant: str, chinese: bool) -> str:
    return f"{LISTS['correcting']['zh' if chinese else 'en']}{meant}"


def _bare(text: str) -> str:
    return text.strip(f"{QUOTES}“”.。!！")
