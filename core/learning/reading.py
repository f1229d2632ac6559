"""Reading a sentence with learned words. They stand for words that the asker could have typed in a question."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice, product

from core.compiler.answers import outcome_of
from core.compiler.bind import Setting
from core.compiler.compile import Unrelated
from core.compiler.phrase import Unclear
from core.compiler.reading import Previous, Reading
from core.compiler.senses import Sense
from core.errors import Refused, note
from core.exchange import LONGEST_TOPIC, Exchange, language_of
from core.learning.lexicon import Place, occurring, places, rewritten
from core.learning.pieces import Cut
from core.learning.plans import gist
from core.learning.version import Use, Word
from core.memory import Memory, Said, Turn
from core.plan.query import Query

MOST_TRIES = 6
DOUBT = 0.2  # What a learned word takes off the intent score.
Failure = Unclear | Refused | Unrelated


@dataclass(frozen=True)
class Taught:
    text: str  # With the meanings put in.
    reading: Reading
    uses: tuple[Use, ...]


def read_learned(exchange: Exchange, text: str, memory: Memory) -> Turn | None:
    learned = exchange.interpreter.learned(exchange.viewer.person.login)
    taught = read_with(exchange, learned.words if learned else (), text, memory.topic)
    if taught is None:
        return None
    before = memory.topic if taught.reading.follows else ()
    said = (*before, Said(text=taught.text, at=exchange.now, learned=taught.uses))
    uses = dict.fromkeys(use for each in said for use in each.learned)
    notes = tuple(note("learning.used", said=use.said, means=use.means) for use in uses)
    score = round(max(0.2, taught.reading.score - DOUBT), 2)
    reading = replace(taught.reading, notes=(*notes, *taught.reading.notes), score=score)
    outcome = outcome_of(reading, text, exchange.setting(exchange.now), exchange.interpreter.directory)
    language = language_of(text, exchange.interpreter.catalog)
    return Turn(outcome, Memory(topic=said if len(said) <= LONGEST_TOPIC else ()), language, score)


def read_with(exchange: Exchange, words: Iterable[Word], text: str, topic: tuple[Said, ...]) -> Taught | None:
    """None where the compiler should read it alone. Raises `Unclear` or `Refused`."""
    login = exchange.viewer.person.login
    present = occurring((word for word in words if word.holds_for(login)), text)
    rules = exchange.interpreter.compiler.rules  # An admin's rule for a word outranks what was learned of it.
    present = [word for word in present if word.overrides or not any(rule.fullmatch(word.said) for rule, _ in rules)]
    earlier = [use for said in topic for use in said.learned]
    if not present and not earlier:
        return None
    setting, previous = exchange.setting(exchange.now), cache(lambda: exchange.replay(topic, learned=True))
    cut = Cut(exchange.interpreter.compiler, text, setting)
    meanings = {word: Cut(exchange.interpreter.compiler, word.means, setting) for word in present}
    where = places((word for word in present if _may_know(meanings[word], setting)), cut)
    where = [_narrowed(place, login, meanings) for place in where]
    failures: list[Failure] = []
    for chosen in islice(product(*(place.words for place in where)), MOST_TRIES if where or earlier else 0):
        reads_as = rewritten(cut, where, chosen) if where else text
        reading = attempt(exchange, reads_as, previous, suggests=not failures)
        if not isinstance(reading, Reading):
            failures.append(_in_their_words(reading, cut, where, chosen))
        elif not where and not reading.follows:
            return None
        elif not question_in(reading):
            used = [*(earlier if reading.follows else ()), *chosen]
            failures.append(Unclear(note("learning.not_in_changes", said=used[0].said)))
            if earlier and reading.follows:
                raise failures[-1]
            break
        else:
            _ask_about_rivals(exchange, cut, where, chosen, reading, previous)
            return Taught(reads_as, reading, tuple(word.use for word in chosen))
    # What stopped the learned reading says more than "unknown word", unless it is about a word that was not typed.
    for failure in failures[:1]:
        is_telling = isinstance(failure, Refused) or (isinstance(failure, Unclear) and failure.word in text)
        if is_telling and not isinstance(attempt(exchange, text, previous), Reading):
            raise failure
    return None


def attempt(exchange: Exchange, text: str, previous: Previous, suggests: bool = False) -> Reading | Failure:
    try:
        return exchange.interpreter.compiler.read(
            text, replace(exchange.setting(exchange.now), suggests=suggests), previous
        )
    except (Unclear, Refused, Unrelated) as failure:
        return failure


def question_in(reading: Reading | Failure) -> Query | None:
    """None unless it was read, and changes and sends nothing."""
    if not isinstance(reading, Reading) or not reading.bound or reading.change or reading.sentence.first("recipient"):
        return None
    return reading.bound.query


def gist_of(reading: Reading | Failure) -> str | None:
    if not isinstance(reading, Reading):
        return None
    return gist(reading.change) if reading.change else gist(reading.bound.query) if reading.bound else None


def may_see(sense: Sense, setting: Setting) -> bool:
    viewer = setting.viewer
    if not viewer.may_use(sense.entity, sense.field or ""):
        return False
    field = viewer.catalog.entities[sense.entity].fields[sense.field or ""]
    return bool(field.codes or not (field.linkable or sense.is_record) or setting.records.visible(sense).values)


def _in_their_words(failure: Failure, cut: Cut, where: Sequence[Place], chosen: Sequence[Word]) -> Failure:
    """The answer to a question about a meaning takes the place of the word that was typed."""
    for place, word in zip(where, chosen, strict=True):
        if isinstance(failure, Unclear) and word.means in str(failure.asks.values):
            if not failure.options:  # Such a question goes to any room, and must not carry a name there.
                return Unrelated() if word.kind != "synonym" else failure
            failure.is_public = False
            failure.word = cut.typed(place.start, place.end) if failure.word == word.means else failure.word
    return failure


def _may_know(meaning: Cut, setting: Setting) -> bool:
    """A meaning is shown on the card, so to someone who may not see what it names, the word stays unknown."""
    phrases = [piece.phrase for piece in meaning.pieces]
    return not (meaning.unknown or any(phrase.has("literal") for phrase in phrases)) and all(
        any(may_see(sense, setting) for sense in phrase.senses) for phrase in phrases if phrase.kind == "value"
    )


def _narrowed(place: Place, login: str, meanings: dict[Word, Cut]) -> Place:
    """The asker's own meaning, else the best attested, then other wordings of it, then any serious rival."""
    first, *others = sorted(place.words, key=lambda word: (login not in word.teachers, -word.sentences, word.means))

    def content(word: Word) -> set[object]:
        return {each for piece in meanings[word].pieces if piece.is_content for each in piece.meanings}

    def is_rival(other: Word) -> bool:
        is_overruled = login in first.teachers and login not in other.teachers and first.sentences > 1
        return 2 * other.sentences > first.sentences and not is_overruled

    def is_alike(other: Word) -> bool:
        ours, theirs = sorted((first, other), key=lambda word: len(word.means))
        return all(piece.meanings & content(theirs) for piece in meanings[ours].pieces if piece.is_content)

    wordings = [other for other in others if is_alike(other)]
    rivals = tuple(other for other in others if other not in wordings and is_rival(other))
    return replace(place, words=(first, *wordings, *rivals), rivals=rivals)


def _ask_about_rivals(
    exchange: Exchange, cut: Cut, where: Sequence[Place], chosen: Sequence[Word], reading: Reading, previous: Previous
) -> None:
    for number, place in enumerate(where):
        by_gist = {gist_of(reading): chosen[number].means}
        for rival in place.rivals:
            other = attempt(exchange, rewritten(cut, where, [*chosen[:number], rival, *chosen[number + 1 :]]), previous)
            if question_in(other):
                by_gist.setdefault(gist_of(other), rival.means)
        if len(by_gist) > 1:
            said = cut.typed(place.start, place.end)
            raise Unclear(note("learning.which_meaning", word=said), said, tuple(by_gist.values()), certain=True)
