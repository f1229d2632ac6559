"""How sure the recogniser is of what people name, for each entity type."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from core.learning.lexicon import occurring, places
from core.learning.models import Recogniser, mentions_in
from core.learning.pieces import Cut
from core.learning.version import EntityType, Word
from core.store.sentences import Sentence

MOST_DROP = 0.15
WINDOW = 500  # Sentences.
LEAST_MENTIONS = 40
LEAST_FOR_A_REFERENCE = 20


@dataclass
class Confidences:
    by_login: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))

    @property
    def mentions(self) -> int:
        return sum(map(len, self.by_login.values()))

    @property
    def mean(self) -> float:
        return fmean(value for values in self.by_login.values() for value in values)

    def have_dropped_from(self, reference: float) -> bool:
        """Also without any one person, who could otherwise take everyone's version away."""
        floor, total = (1 - MOST_DROP) * reference, self.mean * self.mentions
        rests = [(total - sum(own), self.mentions - len(own)) for own in self.by_login.values()]
        return self.mentions >= LEAST_MENTIONS and all(
            2 * count >= LEAST_MENTIONS and rest / count < floor for rest, count in rests
        )


def confidences(
    recogniser: Recogniser, words: Sequence[Word], said: Iterable[tuple[Sentence, Cut]]
) -> dict[EntityType, Confidences]:
    """An unknown word counts under the type that it seems to have. Whatever a wrong answer named counts as 0."""
    found: dict[EntityType, Confidences] = defaultdict(Confidences)
    for sentence, cut in said:
        present = occurring(words, sentence.text)
        learned = places(present, cut)
        strange = [(a, b) for a, b in cut.unknown if not any(place.start < b and a < place.end for place in learned)]
        guesses = filter(None, (recogniser.guess(cut.text, *span) for span in strange))
        for mention in recogniser.rated(cut.text, [*mentions_in(cut, present), *guesses]):
            found[mention.entity_type].by_login[sentence.login].append(mention.confidence * (sentence.mark != "wrong"))
    return dict(found)
