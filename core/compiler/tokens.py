"""From a lattice to one row of phrases: a cover, and one reading of each of its pieces."""

from core.catalog.model import is_chinese
from core.compiler.choices import Choices
from core.compiler.cues import misfit
from core.compiler.cues.surroundings import Surroundings
from core.compiler.lattice import Cover, Lattice
from core.compiler.phrase import Phrase, Sentence

PIECE = 0.9
WORDS_FIRST = 3  # The plain meaning of a word outweighs a simpler query.
AGAINST_SEGMENTER = 0.08  # For each piece that starts inside what the segmenter takes for one word.


def choose_phrases(lattice: Lattice, covers: list[tuple[float, Cover]], choices: Choices) -> Sentence:
    starts = {start for start, _, _ in lattice.segments}
    rated = ((PIECE * size + WORDS_FIRST * _least_cost(lattice, cover, starts), cover) for size, cover in covers)
    cover = choices.pick(rated, structural=True)
    everything = [phrase for span in cover for _, phrase in lattice.options[span]]
    likeliest = [lattice.likeliest(span)[1] for span in cover]
    phrases: list[Phrase] = []
    for place, span in enumerate(cover):
        if len(options := lattice.options[span]) == 1:
            chosen = choices.only(likeliest[place])
        else:
            after = [phrase for phrase in likeliest[place + 1 :] if "space" not in phrase.marks]
            around = Surroundings([p for _, p in options], phrases, after, everything, lattice.vocabulary.schema)
            costs = [(WORDS_FIRST * (cost + misfit(phrase, around)), phrase) for cost, phrase in options]
            least = min(cost for cost, _ in costs)
            chosen = choices.pick(((cost - least, phrase) for cost, phrase in costs), structural=True)
        if "space" not in chosen.marks:
            phrases.append(chosen.copy())
    grammar = [phrase for phrase in phrases if phrase.kind == "word" and not phrase.has("comma")] or phrases
    return Sentence(phrases, chinese=2 * sum(is_chinese(phrase.text) for phrase in grammar) >= len(grammar))


def _least_cost(lattice: Lattice, cover: Cover, word_starts: set[int]) -> float:
    own = sum(lattice.likeliest(span)[0] for span in cover)
    return own + AGAINST_SEGMENTER * sum(start not in word_starts for start, _ in cover)
