"""From corrections to words. A word counts only if it makes the failed sentence compile to the corrected plan."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from itertools import islice, product

from core.exchange import Exchange
from core.learning.alignment import Alignment
from core.learning.lexicon import Place, occurring, places, rewritten, stem_of
from core.learning.pieces import Cut, type_of_piece
from core.learning.plans import gist
from core.learning.reading import MOST_TRIES, attempt, question_in
from core.learning.version import Use, Word
from core.memory import Said

OFTEN = 3
MOST_WORDS_TRIED = 4
MOST_MEANINGS_TRIED = 4
MOST_COMPILED = 3000  # In one training. Lessons that are left over wait for the next.


@dataclass(eq=False)
class Lesson:
    """`exchange` is the teacher's own, at the time of the sentence."""

    exchange: Exchange
    text: str
    topic: tuple[Said, ...]
    corrected: str
    wanted: str  # The gist of the corrected plan.
    is_explicit: bool  # They said that it was a correction. A mere next sentence may be about something else.
    at: datetime
    explained_by: tuple[Word, ...] | None = None
    tried: dict[str, bool] = field(default_factory=dict)

    @property
    def login(self) -> str:
        return self.exchange.viewer.person.login

    def cut(self, text: str) -> Cut:
        return Cut(self.exchange.interpreter.compiler, text, self.exchange.setting(self.exchange.now))


class Induction:
    """Words that recur are settled first. They then clear the way in sentences that hold several."""

    def __init__(self, lessons: Sequence[Lesson], known: Iterable[Word] = ()) -> None:
        self._lessons = lessons
        self._words = list(known)
        self._alignments = {each: Alignment(each.cut(each.text), each.cut(each.corrected)) for each in lessons}
        self._beside: dict[str, dict[str, set[str]]] = defaultdict(dict)  # A word's sentences, with their meanings.
        for alignment in self._alignments.values():
            for said in alignment.words():
                self._beside[stem_of(said)][alignment.failed.text] = {stem_of(m.lower()) for m in alignment.meanings()}
        self._compiled = 0

    def taught(self) -> dict[Word, list[Lesson]]:
        """Each word with the lessons that bear it out."""
        for least_sentences in (2, 2, 1, 1):
            for lesson in self._lessons:
                if lesson.explained_by is None and not self._explain(lesson):
                    self._learn_from(lesson, least_sentences)
        found: dict[Word, list[Lesson]] = defaultdict(list)
        for lesson in self._lessons:
            self._explain(lesson)  # A better attested wording may have come since.
            for word in dict.fromkeys(lesson.explained_by or ()):
                found[word].append(lesson)
        return {word: lessons for word, lessons in found.items() if self._is_attested(word, found)}

    def _is_attested(self, word: Word, found: dict[Word, list[Lesson]]) -> bool:
        """One sentence is enough only for a word that meant nothing, in a sentence that was clearly said again."""
        lessons = found[word]
        alignments = [self._alignments[lesson] for lesson in lessons]
        if len({alignment.failed.text for alignment in alignments}) > 1:
            return True
        is_new = not word.overrides and bool(alignments[0].failed.unknown)
        is_contradicted = any(
            other.said == word.said
            and len(theirs) > 1
            and other.means not in word.means
            and word.means not in other.means
            for other, theirs in found.items()
        )
        is_plain = alignments[0].has_anchor and not is_contradicted
        return is_new and (is_plain or any(lesson.is_explicit for lesson in lessons))

    def _places(self, lesson: Lesson) -> list[Place]:
        best_first = sorted(occurring(self._words, lesson.text), key=lambda word: -self._weight(word.said, word.means))
        return places(best_first, self._alignments[lesson].failed)

    def _explain(self, lesson: Lesson) -> bool:
        cut, where = self._alignments[lesson].failed, self._places(lesson)
        for chosen in islice(product(*(place.words for place in where)), MOST_TRIES):
            if (where or not cut.unknown) and self._is_right(lesson, rewritten(cut, where, chosen)):
                lesson.explained_by = chosen
                return True
        return False

    def _learn_from(self, lesson: Lesson, least_sentences: int) -> None:
        original, where = self._alignments[lesson], self._places(lesson)
        # With every known word put in; then without each in turn, since it may mean something else here.
        fewer = ([other for other in where if other is not place] for place in where)
        for kept in (where, *(fewer if least_sentences == 1 else ())):
            text = rewritten(original.failed, kept, [place.words[0] for place in kept])
            alignment = Alignment(lesson.cut(text), original.corrected) if kept else original
            left_out = {stem_of(place.words[0].said) for place in where if place not in kept}
            for proposal in self._proposals(alignment, least_sentences):
                spans, uses = zip(*proposal, strict=True)
                is_typed = all(use.said in original.failed.text for use in uses)
                if (
                    is_typed
                    and left_out <= {stem_of(use.said) for use in uses}
                    and self._is_right(lesson, rewritten(alignment.failed, spans, uses))
                ):
                    new = [_word(use, lesson) for use in uses]
                    self._words += [word for word in new if word not in self._words]
                    if self._explain(lesson):
                        return

    def _proposals(self, alignment: Alignment, least_sentences: int) -> Iterator[list[tuple[Place, Use]]]:
        words, meanings = alignment.words(), alignment.meanings()
        counts = Counter({said: max(len(self._beside.get(stem_of(said), ())), 1) for said in words})
        # A character that stands beside it every time belongs to it, whatever that character means alone.
        ranked = sorted(words, key=lambda said: (-counts[said], words[said][2] * (counts[said] < OFTEN), -len(said)))
        doubtful = {said for said in words if self._swallows(said) or words[said][2] > 1}
        ranked = [said for said in ranked if counts[said] >= (2 if said in doubtful else least_sentences)]
        spans = {said: Place(*words[said][:2], ()) for said in ranked}
        for said in ranked[:MOST_WORDS_TRIED]:
            likeliest = sorted(
                meanings, key=lambda means: (-meanings[means] * max(self._weight(said, means), 1) ** 2, len(means))
            )
            for means in dict.fromkeys([*likeliest[:MOST_MEANINGS_TRIED], *alignment.whole_meanings()]):
                yield [(spans[said], Use(said=said, means=means))]
        # Several new words in one sentence pair off with what took their places, in order.
        in_gaps = (
            next((said for said in ranked if gap[0].start <= spans[said].start < gap[-1].end), None)
            for gap in alignment.gaps
        )
        several, wholes = list(filter(None, in_gaps)), alignment.whole_meanings()
        if least_sentences == 1 and len(several) == len(wholes) > 1:
            yield [(spans[said], Use(said=said, means=means)) for said, means in zip(several, wholes, strict=True)]

    def _swallows(self, said: str) -> bool:
        """A known word with more around it may only be hiding what else the person left out."""
        return any(word.said in said and stem_of(word.said) != stem_of(said) for word in self._words)

    def _weight(self, said: str, means: str) -> int:
        return sum(stem_of(means.lower()) in meanings for meanings in self._beside.get(stem_of(said), {}).values())

    def _is_right(self, lesson: Lesson, text: str) -> bool:
        if text not in lesson.tried and self._compiled < MOST_COMPILED:
            self._compiled += 1
            reading = attempt(lesson.exchange, text, cache(lambda: lesson.exchange.replay(lesson.topic, learned=True)))
            query = question_in(reading)
            lesson.tried[text] = query is not None and gist(query) == lesson.wanted
        return lesson.tried.get(text, False)


def _word(use: Use, lesson: Lesson) -> Word:
    return described(use, lesson.cut(use.said), lesson.cut(use.means))


def described(use: Use, said: Cut, means: Cut) -> Word:
    content = [piece for piece in means.pieces if piece.is_content]
    is_name = any(sense.is_record for piece in content for sense in piece.phrase.senses[:1])
    return Word(
        said=use.said,
        means=use.means,
        kind="term" if len(content) > 1 else "name" if is_name else "synonym",
        entity_type=type_of_piece(content[0], means.lattice) if len(content) == 1 else None,
        overrides=said.is_known(0, len(said.text)),
    )
