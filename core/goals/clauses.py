"""Cutting a sentence at its connectives. Nothing here knows what a clause means."""

import re
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from core.goals.words import PUNCTUATION, any_of, listed, of_role
from core.language.normalise import normalise
from core.language.sieve import Sieve

Role = Literal["do", "if", "unless", "else"]
CONNECTIVES = ("then", "next", "next_verb", "joining", "finally", "if", "unless", "if_after", "so", "else")
MARK = r"[;。!?]|,(?!\d{3}(?!\d))|(?<!\d),|\.(?= )"
QUOTED = re.compile(r"“[^”]*”|\"[^\"]*\"|「[^」]*」|《[^》]*》")


@dataclass(frozen=True)
class Clause:
    text: str  # As it was typed, without its connective.
    role: Role = "do"
    is_marked: bool = False  # A connective says that it is a step of its own. A comma alone may not mean that.
    starts_afresh: bool = False  # No earlier condition governs it.


def may_have_steps(folded: str) -> bool:
    text = folded.rstrip(PUNCTUATION)
    return bool(_sieve().passed(text) and _joints().search(text)) or ";" in folded


def clauses_of(text: str, catalog_verbs: tuple[str, ...]) -> list[Clause]:
    return _conditions_first(_Cutter(text, catalog_verbs).cut())


@cache
def _joints() -> re.Pattern[str]:
    return re.compile(f"{MARK}|{any_of(listed(*CONNECTIVES)).pattern}")


@cache
def _sieve() -> Sieve:
    return Sieve([_joints().pattern])


class _Cutter:
    def __init__(self, text: str, catalog_verbs: tuple[str, ...]) -> None:
        self.normalised = normalise(text.replace("\n", ","))
        self.text = QUOTED.sub(lambda quoted: "_" * len(quoted[0]), self.normalised.text)
        self.verbs = any_of((*catalog_verbs, *listed("verbs", "picking", "sending"), *_grammar_verbs()))
        self.clauses: list[Clause] = []
        self.open = Clause("")
        first = any_of(listed("first")).match(self.text)
        self.start = first.end() if first and self._is_verb_at(first.end()) else 0

    def cut(self) -> list[Clause]:
        for joint in _joints().finditer(self.text):
            if joint.start() >= self.start:
                self._at(joint)
        self._close(len(self.text), len(self.text), Clause(""))
        return self.clauses

    def _at(self, joint: re.Match[str]) -> None:
        word, (start, end) = joint[0], joint.span()
        is_verb_next, is_condition = self._is_verb_at(end), self.open.role in ("if", "unless")
        is_after_a_mark = self.text[:start].rstrip()[-1:] in PUNCTUATION
        if word in listed("else") and (word != "else" or is_after_a_mark or is_verb_next):
            self._close(start, end, Clause(""))
            self.clauses.append(Clause(self.normalised.original(start, end), "else", is_marked=True))
            self._close(end, end, Clause("", is_marked=True))
        elif word in listed("if", "unless") and (word != "若" or is_after_a_mark):
            self._close(start, end, Clause("", "if" if word in listed("if") else "unless", is_marked=True))
        elif word in listed("if_after"):
            if not is_condition:
                self._open_after_last_comma(start)
            self._close(start, end, Clause("", is_marked=True))
        elif word in listed("finally") and is_verb_next:
            self._close(start, end, Clause("", is_marked=True, starts_afresh=True))
        elif word in (";", "。") or (word in ".!?" and (is_verb_next or is_condition)):
            self._close(start, end, Clause("", is_marked=word == ";", starts_afresh=not is_condition))
        elif (
            word in listed("then")
            or (word in listed("next") and is_after_a_mark)
            or (word in listed("next", "next_verb") and is_verb_next and (is_after_a_mark or word in listed("next")))
        ):
            self._close(start, end, Clause("", is_marked=True))
        elif word in listed("so"):
            if is_condition and (len(word) > 1 or is_verb_next or word in "就则"):
                self._close(start, end, Clause("", is_marked=True))
        elif word == "," and is_condition:
            if not any_of(listed("both")).match(self.text[end:].lstrip()):
                self._close(start, end, Clause("", is_marked=True))
        elif (word == "," or word in listed("joining")) and is_verb_next:
            self._close(start, end, Clause(""))

    def _open_after_last_comma(self, end: int) -> None:
        """A condition that only its last word marks began at the comma before it."""
        if (comma := self.text.rfind(",", self.start, end)) >= 0:
            self._close(comma, comma + 1, Clause(""))
        self.open = replace(self.open, role="if", is_marked=True)

    def _close(self, end: int, start_of_next: int, following: Clause) -> None:
        text = self.normalised.original(self.start, end).strip(PUNCTUATION.replace("()", "") + "，；！？")
        if text:
            self.clauses.append(replace(self.open, text=text))
        else:  # Two connectives in a row make one.
            following = Clause(
                "",
                following.role if following.role != "do" else self.open.role,
                following.is_marked or self.open.is_marked,
                following.starts_afresh or self.open.starts_afresh,
            )
        self.open, self.start = following, start_of_next
        lead = any_of(listed("so")).match(self.text, start_of_next)
        if lead and self.clauses and self.clauses[-1].role != "do":
            self.start = lead.end()

    def _is_verb_at(self, place: int) -> bool:
        return self.verbs.match(self.text[place:].lstrip(" ,")) is not None


@cache
def _grammar_verbs() -> tuple[str, ...]:
    """One character is too little to tell a verb by."""
    verbs = of_role("send", "delete", "insert", "update", "list", "summary")
    return tuple(verb for verb in verbs if len(verb) > 1 and verb not in of_role("thing"))


def _conditions_first(clauses: list[Clause]) -> list[Clause]:
    """ "Do this if that" becomes "if that, do this", and "if that do this" is cut before its verb."""
    ordered: list[Clause] = []
    for clause, following in zip(clauses, [*clauses[1:], None], strict=False):
        is_dangling = clause.role in ("if", "unless") and (
            following is None or following.role == "else" or following.starts_afresh
        )
        verb = (
            any_of((*of_role("send"), *listed("sending_first"))).search(clause.text.lower(), 1) if is_dangling else None
        )
        if verb and len(verb[0]) > 1:
            condition, consequence = clause.text[: verb.start()].strip(), clause.text[verb.start() :]
            ordered += [replace(clause, text=condition), Clause(consequence, is_marked=True)]
        elif is_dangling and ordered and ordered[-1].role == "do":
            action = ordered.pop()
            ordered += [replace(clause, starts_afresh=action.starts_afresh), replace(action, starts_afresh=False)]
        else:
            ordered.append(clause)
    return ordered
