"""The models' part in a question: the recogniser proposes what an unknown word may name, and the ranker orders options.

Neither answers anything. The asker still chooses.
"""

from collections.abc import Iterator
from functools import cache

from rapidfuzz import fuzz

from core.catalog.model import is_chinese, shown_name
from core.compiler.bind import Setting
from core.compiler.phrase import Unclear
from core.errors import note
from core.exchange import Exchange, language_of
from core.language.normalise import fold
from core.learning.models import Learned
from core.learning.pieces import type_of
from core.learning.plans import intent
from core.learning.reading import attempt, may_see, question_in
from core.learning.version import EntityType
from core.memory import Memory

LEAST_CONFIDENCE = 0.4
MOST_CHECKED = 20
MOST_TRIED = 8
MOST_PROPOSED = 4
RANKED = ("ask.which_meaning", "ask.unknown", "learning.which_meaning")


def advised(exchange: Exchange, unclear: Unclear, text: str, memory: Memory) -> Unclear:
    learned = exchange.interpreter.learned(exchange.viewer.person.login)
    if not learned or unclear.asks.key not in RANKED or not unclear.word or unclear.word not in text:
        return unclear
    previous = cache(lambda: exchange.replay(memory.topic, learned=True))

    def intent_with(option: str) -> str | None:
        query = question_in(attempt(exchange, text.replace(unclear.word, option, 1), previous))
        return intent(query) if query else None

    if len(unclear.options) > 1:
        intents = {option: intent_with(option) for option in unclear.options}
        unclear.options = _ranked(intents, text, learned)
    elif not unclear.options and len(unclear.unknown_words) == 1:
        folded, word = fold(text), fold(unclear.word)
        start = folded.find(word)
        guess = learned.recogniser.guess(folded, start, start + len(word))
        if guess and guess.confidence >= LEAST_CONFIDENCE:
            language = language_of(text, exchange.interpreter.catalog)
            names = list(dict.fromkeys(_named(exchange, guess.entity_type, word, language == "zh")))[:MOST_TRIED]
            intents = {name: found for name in names if (found := intent_with(name))}
            if intents:
                unclear.options = _ranked(intents, text, learned)[:MOST_PROPOSED]
                unclear.asks = note("learning.looks_like", word=unclear.word, entity_type=guess.entity_type)
    return unclear


def _ranked(intents: dict[str, str | None], text: str, learned: Learned) -> tuple[str, ...]:
    """Options with the same intent keep their order. So do all, if any would not be a plain question."""
    chances = learned.ranker.chances(fold(text)) if all(intents.values()) else {}
    return tuple(sorted(intents, key=lambda option: -chances.get(intents[option] or "", 0)))


def _named(exchange: Exchange, kind: EntityType, word: str, chinese: bool) -> Iterator[str]:
    """Things of that type which the asker may see. Names must bear some likeness to the word."""
    catalog, setting = exchange.interpreter.catalog, exchange.setting(exchange.now)
    if kind in ("metric", "process"):
        defined = catalog.metrics if kind == "metric" else catalog.terms
        names = [
            shown_name(each.names, "zh" if chinese else "en", "")
            for each in defined
            if setting.viewer.sees(each.entity)
        ]
        yield from sorted(names, key=lambda name: -_likeness(word, fold(name)))
    else:
        yield from _records(exchange, setting, kind, word)


def _records(exchange: Exchange, setting: Setting, kind: EntityType, word: str) -> Iterator[str]:
    compiler = exchange.interpreter.compiler
    alike = [
        (likeness, sense)
        for text in compiler.stored.names_near(word)
        if (likeness := _likeness(word, text))
        for sense, weakness in compiler.stored.index.senses(text).items()
        if not weakness and sense.is_record and type_of(sense, compiler.schema) == kind
    ]
    for _, sense in sorted(alike, key=lambda pair: -pair[0])[:MOST_CHECKED]:
        if may_see(sense, setting):
            yield sense.labels[0]


def _likeness(word: str, name: str) -> float:
    """A Chinese nickname keeps a character of the name."""
    return fuzz.ratio(word, name, score_cutoff=0 if is_chinese(word) else 55)
