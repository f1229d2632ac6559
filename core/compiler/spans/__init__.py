"""Everything that a stretch of a sentence might be."""

from datetime import date

from core.compiler.lattice import Lattice
from core.compiler.spans import deeds, literals, quantities, rates, shorthand, split_words, words
from core.compiler.stored import StoredValues
from core.compiler.vocabulary import Vocabulary
from core.language.calendar import Calendar


def find_spans(text: str, vocabulary: Vocabulary, stored: StoredValues, calendar: Calendar, today: date) -> Lattice:
    lattice = Lattice(text, vocabulary, stored)
    words.add_words(lattice)
    words.add_honorifics(lattice)
    quantities.add_quantities(lattice, calendar, today)
    quantities.free_second_bounds(lattice)
    words.keep_idioms_whole(lattice)
    split_words.add_split_words(lattice)
    split_words.add_short_verbs(lattice)
    split_words.add_split_measures(lattice)
    split_words.add_clipped_measures(lattice)
    deeds.add_deeds(lattice)
    rates.add_rates(lattice)
    shorthand.add_shorthand(lattice)
    words.doubt_particles(lattice)
    words.doubt_borrowed_endings(lattice)
    words.doubt_fillers(lattice)
    words.doubt_closing_questions(lattice)
    words.doubt_bounded_values(lattice)
    words.doubt_compounds_before_aspects(lattice)
    literals.add_literals(lattice)
    quantities.keep_dates_whole(lattice)
    literals.add_gaps(lattice)
    words.doubt_words_ending_in_values(lattice)
    return lattice
