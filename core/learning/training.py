"""From the history to the contents of a new version."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from core.exchange import Exchange
from core.interpreter import Interpreter
from core.learning.drift import LEAST_FOR_A_REFERENCE, confidences
from core.learning.induction import Induction, Lesson, described
from core.learning.lexicon import occurring
from core.learning.models import Mention, Ranker, Recogniser, mentions_in
from core.learning.pieces import Cut
from core.learning.plans import gist, intent, only_query
from core.learning.version import Contents, Use, Word
from core.memory import Said
from core.policy.viewer import system_viewer, viewer_for
from core.store.sentences import Feedback, Sentence
from core.store.suggestions import Suggestion

MOST_LESSONS = 1000
MOST_EXAMPLES = 2000
KEPT_OUT = 5  # Every fifth sentence measures the recogniser.


@dataclass(frozen=True)
class Trained:
    contents: Contents
    recogniser: bytes
    ranker: bytes
    examples: dict[str, str]  # A sentence for each taught word, by its id.


def exchange_of(interpreter: Interpreter, sentence: Sentence) -> Exchange | None:
    """At the sentence's own time, under its speaker's present rights. None if they have left."""
    if (person := interpreter.directory.person(sentence.login)) is None:
        return None
    calendar = sentence.detail.calendar
    then = calendar.local(sentence.detail.sent_at)
    return Exchange(interpreter, viewer_for(interpreter.catalog, person), calendar, then)


def topic_of(sentence: Sentence) -> tuple[Said, ...]:
    return tuple(Said.model_validate(said) for said in sentence.detail.topic)


class Cutter:
    """Cuts sentences for the models, which needs nobody's rights."""

    def __init__(self, interpreter: Interpreter, now: datetime) -> None:
        catalog = interpreter.catalog
        self._compiler = interpreter.compiler
        self._setting = Exchange(interpreter, system_viewer(catalog), catalog.calendar, now).setting(now)
        self._cuts: dict[str, Cut] = {}

    def __call__(self, text: str) -> Cut:
        if text not in self._cuts:
            self._cuts[text] = Cut(self._compiler, text, self._setting)
        return self._cuts[text]


def train(
    interpreter: Interpreter,
    history: Sequence[Sentence],
    feedback: Sequence[Feedback],
    suggestions: Sequence[Suggestion],
    live: Sequence[Word],
    now: datetime,
) -> Trained:
    """`history` is newest first and `feedback` oldest first. The live words outlast the sentences that taught them."""
    cut = Cutter(interpreter, now)
    states = {suggestion.id: suggestion.state for suggestion in suggestions}
    accepted = (Use(said=each.said, means=each.means) for each in suggestions if each.state == "accepted")
    known = {use.id: described(use, cut(use.said), cut(use.means)) for use in accepted} | {w.id: w for w in live}
    lessons = list(_lessons(interpreter, feedback))[-MOST_LESSONS:]
    taught = _by_id(Induction(lessons, known.values()).taught().items())
    candidates = {key: word for key, (word, _) in taught.items()} | known
    verdicts, enough = _verdicts(feedback, taught), interpreter.catalog.learning.agreeing_people
    words = []
    for key, word in sorted(candidates.items(), key=lambda pair: (pair[1].said, pair[1].means)):
        own, said_of_it = taught[key][1] if key in taught else [], verdicts.get(key, {})
        teachers = {*word.teachers, *(lesson.login for lesson in own)}
        doubters = [login for login, holds in (dict.fromkeys(word.doubters, False) | said_of_it).items() if not holds]
        has_backing = word.shared or len(teachers.difference(doubters)) >= enough
        is_agreed = has_backing and len(doubters) < enough and not word.overrides
        facts = {"teachers": tuple(sorted(teachers)), "doubters": tuple(sorted(doubters))}
        # The count decides between rival meanings, so once a word is everyone's, nobody may raise it alone.
        sentences = max(word.sentences, 0 if word.shared else len({lesson.text for lesson in own}), 1)
        if states.get(key) not in ("held", "rejected") and not cut(word.means).unknown:
            shared = states.get(key) == "accepted" or is_agreed
            words.append(word.model_copy(update={**facts, "sentences": sentences, "shared": shared}))
    examples = {key: own[-1].text for key, (_, own) in taught.items()}
    explained = [lesson.text for _, own in taught.values() for lesson in own]
    contents, recogniser = _recogniser(cut, history, explained, words)
    return Trained(contents, recogniser, Ranker.trained(_intents(cut, history, feedback)), examples)


def _by_id(taught: Iterable[tuple[Word, list[Lesson]]]) -> dict[str, tuple[Word, list[Lesson]]]:
    found: dict[str, tuple[Word, list[Lesson]]] = {}
    for word, lessons in taught:
        found.setdefault(word.id, (word, []))[1].extend(lessons)
    return found


def _lessons(interpreter: Interpreter, feedback: Sequence[Feedback]) -> Iterator[Lesson]:
    for given in feedback:
        said, corrected = given.sentence, given.corrected
        query = only_query(corrected.detail.plan) if corrected and corrected.was_handled else None
        if corrected and query and (exchange := exchange_of(interpreter, said)):
            text = corrected.detail.read_as or corrected.text
            yield Lesson(exchange, said.text, topic_of(said), text, gist(query), given.kind != "rephrase", given.at)


def _verdicts(feedback: Sequence[Feedback], taught: dict[str, tuple[Word, list[Lesson]]]) -> dict[str, dict[str, bool]]:
    """For each word, whether each person last spoke for it or against it."""
    events = [(lesson.at, True, key, lesson.login) for key, (_, own) in taught.items() for lesson in own]
    for given in feedback:
        # A correction that keeps the word shows that something else was wrong.
        judged = given.corrected or given.sentence
        events += [(given.at, judged.mark != "wrong", use.id, judged.login) for use in judged.detail.learned]
    verdicts: dict[str, dict[str, bool]] = {}
    for _, holds, key, login in sorted(events):
        verdicts.setdefault(key, {})[login] = holds
    return verdicts


def _recogniser(
    cut: Cutter, history: Sequence[Sentence], explained: list[str], words: list[Word]
) -> tuple[Contents, bytes]:
    recent = list({sentence.text: sentence for sentence in reversed(history[:MOST_EXAMPLES])}.values())
    texts = dict.fromkeys([*(sentence.text for sentence in recent if sentence.was_handled), *explained])
    examples: dict[str, tuple[str, Sequence[Mention]]] = {
        text: (cut(text).text, mentions_in(cut(text), occurring(words, text))) for text in texts
    }
    kept_out = recent[::KEPT_OUT]
    unseen = {sentence.text for sentence in kept_out}
    on_trial = Recogniser(Recogniser.trained(example for text, example in examples.items() if text not in unseen))
    measured = confidences(on_trial, words, [(sentence, cut(sentence.text)) for sentence in kept_out])
    references = {kind: each.mean for kind, each in measured.items() if each.mentions >= LEAST_FOR_A_REFERENCE}
    return Contents(words=tuple(words), references=references), Recogniser.trained(examples.values())


def _intents(cut: Cutter, history: Sequence[Sentence], feedback: Sequence[Feedback]) -> list[tuple[str, str]]:
    pairs = [(sentence, sentence) for sentence in reversed(history[:MOST_EXAMPLES])]
    pairs += [(given.sentence, given.corrected) for given in feedback if given.corrected]
    queries = {said.text: only_query(right.detail.plan) for said, right in pairs if right.was_handled}
    return [(cut(text).text, intent(query)) for text, query in queries.items() if query]
