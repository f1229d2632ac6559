"""A candidate against the live version, on what people have said, and the gate that it must pass."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import Literal

from core.compiler.phrase import Unclear
from core.errors import Refused
from core.exchange import Exchange
from core.interpreter import Interpreter
from core.language.normalise import fold
from core.learning.lexicon import occurring
from core.learning.reading import attempt, gist_of, read_with
from core.learning.training import exchange_of, topic_of
from core.learning.version import Difference, Report, Version, Word
from core.store.sentences import Sentence

LEAST_AGREEMENT_PER_MILLE = 992
LEAST_SENTENCES = 250
LEAST_IN_SHADOW = 50
MOST_GAINS = 200  # Of those that only the candidate answers, so many are tried and shown.
MOST_SHOWN = 300

Verdict = Literal["promote", "refuse", "wait"]


def verdict(report: Report) -> Verdict:
    if report.compared < LEAST_SENTENCES:
        return "wait"
    if not _is_enough(report.agreed, report.compared):
        return "refuse"
    is_borne_out = report.shadowed >= LEAST_IN_SHADOW and _is_enough(report.shadow_agreed, report.shadowed)
    return "promote" if is_borne_out else "wait"


def _is_enough(agreed: int, compared: int) -> bool:
    return 1000 * agreed >= LEAST_AGREEMENT_PER_MILLE * compared


def compare(
    interpreter: Interpreter,
    history: Sequence[Sentence],
    live: Sequence[Word],
    candidate: Version,
    withdrawn: Collection[str],
) -> Report:
    """A sentence counts once however often it is said, and disagrees if it does so for anyone.

    Losing a word that was withdrawn, or that the speaker marked wrong, is no disagreement.
    """
    doubted = {(word.id, login) for word in candidate.words for login in word.doubters}
    agrees: dict[tuple[bool, str], bool] = {}
    lost: list[Difference] = []
    gained: list[Difference] = []
    for sentence in _distinct(history):
        login, text = sentence.login, sentence.text
        ours, theirs = ([w for w in occurring(words, text) if w.holds_for(login)] for words in (live, candidate.words))
        ours = [word for word in ours if word.id not in withdrawn and (word.id, login) not in doubted]
        is_same, is_handled = _reads_alike(ours, theirs), sentence.was_handled
        if (
            not is_same
            and (is_handled or len(gained) < MOST_GAINS)
            and (exchange := exchange_of(interpreter, sentence))
        ):
            (before, old), (after, new) = (_understood(exchange, words, sentence) for words in (ours, theirs))
            words = tuple(word.use for word in theirs)
            difference = Difference(login=login, text=text, before=old and before, after=new and after, words=words)
            is_same, is_handled = old == new, is_handled and old is not None
            if not is_same and (is_handled or old is None):
                (lost if is_handled else gained).append(difference)
        if is_handled:
            key = sentence.at > candidate.created_at, fold(text)
            agrees[key] = agrees.get(key, True) and is_same
    shadow = {text: agreed and agrees.get((False, text), True) for (is_new, text), agreed in agrees.items() if is_new}
    replayed = [agreed for (is_new, text), agreed in agrees.items() if not is_new and text not in shadow]
    return Report(
        replayed=len(replayed),
        replay_agreed=sum(replayed),
        shadowed=len(shadow),
        shadow_agreed=sum(shadow.values()),
        gained=len(gained),
        differences=(*lost[:MOST_SHOWN], *gained),
    )


def _reads_alike(ours: Sequence[Word], theirs: Sequence[Word]) -> bool:
    """Who taught a word, and how often, matters only where it has several meanings."""
    has_rivals = len({word.said for word in ours}) < len(ours)
    return ours == theirs or (not has_rivals and [word.use for word in ours] == [word.use for word in theirs])


def _distinct(history: Sequence[Sentence]) -> list[Sentence]:
    """Each person's latest saying of each sentence. If they ever marked it wrong, that one."""
    found: dict[tuple[str, str], Sentence] = {}
    for sentence in history:
        key = sentence.login, sentence.text
        if key not in found or (
            sentence.mark == "wrong" and found[key].mark is None and _is_alike(sentence, found[key])
        ):
            found[key] = sentence
    return list(found.values())


def _is_alike(first: Sentence, second: Sentence) -> bool:
    return first.detail.learned == second.detail.learned


def _understood(exchange: Exchange, words: Sequence[Word], sentence: Sentence) -> tuple[str, str | None]:
    """The sentence as it is read, and the gist of its plan."""
    topic = topic_of(sentence)
    try:
        taught = read_with(exchange, words, sentence.text, topic)
    except (Unclear, Refused):
        return sentence.text, None
    if taught:
        return taught.text, gist_of(taught.reading)
    return sentence.text, gist_of(attempt(exchange, sentence.text, cache(lambda: exchange.replay(topic, learned=True))))
