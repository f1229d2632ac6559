"""From a lattice to one row of phrases: a cover, and one reading of each of its pieces."""

from core.catalog.model import is_chinese
from core.compiler.choices import Choices
from core.compiler.cues import Surroundings, misfit
from core.compiler.lattice import Cover, Lattice
from core.compiler.phrase import Phrase, Sentence

PIECE = 0.9
WORDS_FIRST = 3  # The plain meaning of a word outweighs a simpler query.
AGAINST_SEGMENTER = 0.08  # For each piece that starts inside what the segmenter takes for one word.


def choose_phrases(lattice: Lattice, covers: list[tuple[float, Cover]], choices: Choices) -> Sentence:
    rated = ((PIECE * size + WORDS_FIRST * _least_cost(lattice, cover), cover) for size, cover in covers)
    pieces = [lattice.options[span] for span in choices.pick(rated, structural=True)]
    everything = [phrase for options in pieces for _, phrase in options]
    likeliest = [min(options, key=lambda option: option[0])[1] for options in pieces]
    phrases: list[Phrase] = []
    for place, options in enumerate(pieces):
        after = [phrase for phrase in likeliest[place + 1 :] if not phrase.has("gap")]
        around = Surroundings([phrase for _, phrase in options], phrases, after, everything, lattice.vocabulary.schema)
        costs = [(WORDS_FIRST * (cost + misfit(phrase, around)), phrase) for cost, phrase in options]
        least = min(cost for cost, _ in costs)
        chosen = choices.pick(((cost - least, phrase) for cost, phrase in costs), structural=True)
        if not chosen.has("gap"):
            phrases.append(chosen.copy())
    grammar = [phrase for phrase in phrases if phrase.kind == "word" and not phrase.has("comma")] or phrases
    return Sentence(phrases, chinese=2 * sum(is_chinese(phrase.text) for phrase in grammar) >= len(grammar))


def _least_cost(lattice: Lattice, cover: Cover) -> float:
    edges = {start for start, _, _ in lattice.segments}
    own = sum(min(cost for cost, _ in lattice.options[span]) for span in cover)
    return own + AGAINST_SEGMENTER * sum(start not in edges for start, _ in cover)
