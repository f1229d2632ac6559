"""From a lattice to one row of phrases: a cover, and one reading of each of its pieces."""

from itertools import pairwise

from core.catalog.model import is_chinese
from core.compiler.changes import is_command
from core.compiler.choices import Choices
from core.compiler.grammar import nouns, suggests, words
from core.compiler.lattice import Cover, Lattice
from core.compiler.parse.measuring import is_spending
from core.compiler.phrase import THINGS, Phrase, Sentence
from core.compiler.schema import Schema

WORDS_FIRST = 3  # The plain meaning of a word outweighs a simpler query.


def choose_phrases(lattice: Lattice, covers: list[tuple[float, Cover]], choices: Choices) -> Sentence:
    edges = {start for start, _, _ in lattice.segments}

    def least(cover: Cover) -> float:
        cut = sum(start not in edges for start, _ in cover)
        return sum(min(cost for cost, _ in lattice.options[span]) for span in cover) + 0.08 * cut

    cover = choices.pick(((0.9 * size + WORDS_FIRST * least(cover), cover) for size, cover in covers), structural=True)
    pieces = [lattice.options[span] for span in cover]
    everything = [phrase for options in pieces for _, phrase in options]
    likeliest = [min(options, key=lambda option: option[0])[1] for options in pieces]
    phrases: list[Phrase] = []
    for place, options in enumerate(pieces):
        floor = min(cost for cost, _ in options)
        rivals = [phrase for _, phrase in options]
        following = [phrase for phrase in likeliest[place + 1 :] if not phrase.has("gap")]
        rated = [
            (
                WORDS_FIRST
                * (cost - floor + _misfit(p, rivals, phrases, following, everything, lattice.vocabulary.schema)),
                p,
            )
            for cost, p in options
        ]
        least_rated = min(cost for cost, _ in rated)
        chosen = choices.pick(((cost - least_rated, p) for cost, p in rated), structural=True)
        if not chosen.has("gap"):
            phrases.append(chosen.copy())
    grammar = [phrase for phrase in phrases if phrase.kind == "word" and not phrase.has("comma")] or phrases
    return Sentence(phrases, chinese=2 * sum(is_chinese(phrase.text) for phrase in grammar) >= len(grammar))


def _misfit(
    phrase: Phrase,
    rivals: list[Phrase],
    before: list[Phrase],
    after: list[Phrase],
    everything: list[Phrase],
    schema: Schema,
) -> float:
    """What the rest of the sentence says against this reading of a word that has several."""
    kinds = {rival.kind for rival in rivals}
    previous = before[-1] if before else None
    if phrase.kind == "write" or (
        phrase.kind == "word" and phrase.has("becomes", "delete", "update") and len(rivals) > 1
    ):
        return -0.4 if is_command(phrase, before, after) else 1.2 if phrase.kind == "write" else 0.1
    following = after[:2]
    if (
        phrase.kind == "word"
        and phrase.has("list", "filler")
        and not phrase.is_chinese
        and all(p.soft for p in before)
        and after
        and not after[0].has("of", "is", "by", "at", "time")
    ):
        return (
            -0.6
            if not before or (before[-1].text.lower() not in ("the", "a", "an") and not before[-1].has("which", "all"))
            else 0
        )
    has_time = any(other.has("time", "duration", "when", "unit", "newest", "trend", "how_long") for other in everything)
    is_noun_here = previous is not None and previous.has(
        "de", "each", "by", "classifier", "how_many", "which", "number"
    )
    is_verb_here = bool(after) and after[0].text in nouns("aspect") and not after[0].has("de")
    as_verb = 0.25 if is_noun_here else -0.15 if is_verb_here else 0.05
    as_verb *= phrase.is_verb and phrase.kind != "word" and any(r.kind in THINGS and not r.is_verb for r in rivals)
    if phrase.kind == "date" and phrase.is_verb:
        is_term = any(rival.kind == "noun" and rival.senses[0].time for rival in rivals)
        is_own_time = all(schema.entities[s.entity].time == s.field for s in phrase.senses[:1])
        is_noun = is_own_time and any(
            r.kind == "noun" and not r.is_verb and r.senses[0].entity == phrase.senses[0].entity for r in rivals
        )
        return as_verb + (0 if has_time and not is_term and not is_noun else 0.35)
    if as_verb:
        return as_verb
    if phrase.has("newest") and "time" in kinds:
        is_one = any(
            p.text[0] == "一"
            and p.text[1:] in words()
            and "classifier" in words()[p.text[1:]].marks
            and before_it.has("de")
            for before_it, p in pairwise(after)
        )
        return -0.3 if is_one or (after and after[0].has("number")) else 0.3
    if phrase.has("measure_unit") and "measure" in kinds:
        return -0.3 if previous and previous.has("number") else 0.3
    if phrase.has("compare") and "time" in kinds and any(p.has("time") for p in before):
        return -0.3
    if phrase.has("others") and any(p.has("exclude", "exclude_after", "not") for p in before):
        return -0.5
    if (
        phrase.kind == "field"
        and phrase.is_verb
        and not any(p.has("value", "who", "where", "literal", "which") for p in (*before[-3:], *after[:3]))
    ):
        return 0.6
    if (
        phrase.kind == "number"
        and previous
        and previous.has("cmp", "than", "top", "most", "newest")
        and "time" not in kinds
    ):
        return -0.3
    if (
        phrase.kind == "field"
        and "value" in kinds
        and after
        and after[0].has("measure", "noun")
        and not after[0].is_verb
        and not phrase.is_chinese
    ):
        return 0.3  # "By billable hours" is not by whether they are billable.
    if (
        phrase.kind == "noun"
        and previous
        and previous.has("distinct")
        and any(r.kind == "field" and r.senses[0].entity == phrase.senses[0].entity for r in rivals)
    ):
        return 0.3
    if phrase.functions and previous:
        return (
            -0.5
            if previous.senses and schema.is_people(previous.senses[0].entity) and not previous.senses[0].is_record
            else 0.3 * (len(rivals) > 1)
        )
    if (
        phrase.kind == "value"
        and any(r.kind == "word" and not r.soft for r in rivals)
        and len(phrase.text) > 3
        and phrase.text.lower().endswith("ed")
    ):
        return -0.6 if (after and after[0].has("noun")) or (previous and previous.has("is")) else 0
    is_asked_for = (
        previous is not None and previous.has("by", "each", "which", "classifier") and previous.text.lower() != "what"
    )
    if (
        phrase.kind in ("field", "noun")
        and is_asked_for
        and not phrase.is_verb
        and kinds <= {"field", "noun", "word", "value"}
        and not previous.has("classifier")
    ):  # type: ignore[union-attr]
        return -0.4
    if (
        phrase.kind == "word"
        and phrase.text.lower() in nouns("ourselves")
        and not is_asked_for
        and not (previous and previous.has("de", "their", "and"))
        and not (after and after[0].has("is", "contains"))
    ):
        return -0.7
    if phrase.kind == "value":
        is_beside_field = previous and any(p.kind == "field" for p in [*before[-2:], *following[:1]])
        is_dated = has_time and any(
            (r.kind == "date" and r.is_verb) or (r.kind == "noun" and r.senses[0].time) for r in rivals
        )
        return -0.3 if is_beside_field and len(phrase.text) <= 2 and not is_dated else 0.3 if is_dated else 0
    if phrase.kind == "word" and phrase.has("insert") and any(rival.kind == "date" for rival in rivals):
        return (
            -0.3
            if any(other.text in nouns("request") for other in before) or (after and after[0].text in nouns("one"))
            else 0.3
        )
    is_metric = any(rival.kind == "measure" and not rival.is_generic and not rival.is_verb for rival in rivals)
    if is_metric and "noun" in kinds and phrase.kind in ("noun", "measure"):
        is_counted = previous is not None and previous.has("classifier", "which") and previous.is_chinese
        wants_rows = is_counted or any(other.has("list", "thing") and other.is_chinese for other in everything)
        wants_rows |= (
            any(other.has("export", "newest", "single") for other in everything)
            or any(p.has("classifier") for p in before[-1:])
            or any(p.text in nouns("one") for p in before[-1:])
        )
        wants_rows |= any(other.text.lower() in nouns("row_question") for other in everything)
        return 0.2 if wants_rows == (phrase.kind == "measure") else 0
    if phrase.kind == "measure" and any(rival.marks.get("function") == "count" for rival in rivals):
        return 0 if _has_quantity(phrase, before, schema) else 0.45
    if phrase.text in nouns("any_person") and phrase.kind == "word":
        return -0.4 if previous and previous.has("number") else 0.4
    return 0


def _has_quantity(measure: Phrase, before: list[Phrase], schema: Schema) -> bool:
    """ "The number of tickets" counts them; "the quantity issued" adds a field up."""
    earlier = [p for p in before if p.kind in THINGS]
    if not earlier:
        return not measure.is_generic
    last = earlier[-1]
    if last.kind == "noun" and not last.is_verb and before[-2:].count(last) and before[-1].text != "的":
        if suggests([last.text], "document") or not (
            is_spending(last) or any(schema.header(s.entity) for s in last.senses)
        ):
            return not schema.is_event(last.senses[0].entity) and any(p.is_verb and p.kind != "word" for p in before)
    spoken = {sense.entity for p in earlier for sense in p.senses}
    for sense in measure.senses:
        header = schema.header(sense.entity)
        if sense.entity in spoken or (header and schema.catalog.follow(sense.entity, (header,)) in spoken):
            return not any(p.has("grouped", "by") for p in before) or not any(
                suggests([p.text], "document") for p in earlier
            )
    return any(p.senses[0].is_record for p in earlier) and last.kind != "noun"
