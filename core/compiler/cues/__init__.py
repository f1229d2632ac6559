"""What the rest of a sentence says for or against one reading of a word that has several.

Each cue gives a cost, negative for a good fit, or None when it has nothing to say. The first to speak decides.
"""

from core.compiler.cues import grammar_words, things, values
from core.compiler.cues.surroundings import Surroundings
from core.compiler.phrase import Phrase

CUES = (
    grammar_words.emphasis,
    grammar_words.command,
    grammar_words.order_to_send,
    grammar_words.goods_sent,
    grammar_words.mail_or_address,
    grammar_words.softened_order,
    grammar_words.variety_counter,
    grammar_words.filler_as_a_value,
    grammar_words.opening_request,
    things.end_of_a_span,
    values.flag_or_its_rows,
    values.role_just_given,
    things.filled_in,
    grammar_words.named_as_a_split,
    things.verb,
    values.code_of_nothing_named,
    grammar_words.noun_or_unit,
    grammar_words.latest_or_lately,
    grammar_words.unit_after_a_number,
    grammar_words.second_half,
    values.flag_before_a_noun,
    things.counted_rows,
    things.different_values,
    things.headcount,
    things.asked_for,
    values.whose_lateness,
    values.listed_field,
    values.value_or_column,
    values.state_or_deed,
    values.value,
    grammar_words.add_or_added,
    things.rows_or_total,
    things.count_or_quantity,
)


def misfit(phrase: Phrase, around: Surroundings) -> float:
    if len(around.rivals) == 1:
        return 0
    return next((cost for cue in CUES if (cost := cue(phrase, around)) is not None), 0)
