"""Words that are usually filler, standing where they say which rows are meant: "customers who left"."""

from collections.abc import Callable

from core.compiler.bind.state import Binding
from core.compiler.grammar import is_participle, lemma, nouns, suggests, words
from core.compiler.phrase import THINGS, Phrase, Unclear, unplaced
from core.compiler.routes import is_up
from core.errors import note


def idle_word(binding: Binding) -> Unclear | None:
    for word in binding.sentence:
        if word.kind == "word" and any(word.is_one_of(name) and tells(binding, word) for name, tells in PLACES.items()):
            return unplaced(word)
        if (
            word.kind == "word"
            and word.is_one_of("ongoing")
            and not word.has("used")
            and _leaves_out_the_ended(binding, word)
        ):
            return Unclear(note("ask.ongoing", word=word.said), word.said)
        if word.kind == "noun" and word.is_one_of("describing") and _links_to_nobody(binding, word):
            return unplaced(word)
        if word.kind == "word" and word.is_one_of("visiting") and _dates_nothing_done(binding, word):
            return unplaced(word)
        if word.kind == "measure" and word.is_verb and word.is_chinese and _is_stray(word):
            return unplaced(word)
        if word.sense and _says_nothing(binding, word):
            return unplaced(word)
    return next((unplaced(value) for value in binding.sentence.each("value") if _is_borrowed(binding, value)), None)


def _dates_nothing_done(binding: Binding, verb: Phrase) -> bool:
    """今年来过的会员 are not those who signed up this year."""
    aspect = binding.sentence.beside(verb, 1)
    if not (verb.text.endswith(nouns("experienced")) or (aspect and aspect.is_one_of("experienced"))):
        return False
    is_about_the_root = all(is_up(thing.route) and thing.kind != "date" for thing in binding.things)
    return (
        is_about_the_root
        and not binding.schema.is_event(binding.root)
        and not binding.schema.header(binding.root)
        and bool(binding.dated)
    )


def _is_stray(verb: Phrase) -> bool:
    """A verb that only hints at a number says nothing of rows that merely share a parent with those asked about."""
    is_sideways = bool(verb.route) and not verb.route[0].down and not is_up(verb.route)
    return is_sideways and verb.is_bare and not verb.has("wanted") and not verb.meant.name


def _describes_rows(binding: Binding, word: Phrase) -> bool:
    """It stands before a noun, or is all that is said after one."""
    sentence = binding.sentence
    if sentence.beside(word, -1, "value", "field", "measure", "date") or sentence.first("rank"):
        return False  # "Quality problems", "stock left".
    following = next((p for p in sentence.walk(word, 1) if not p.has("de") and not p.is_one_of("aspect")), None)
    if following and following.kind == "noun" and not following.is_verb and not following.has("anonymous", "qualifier"):
        return not word.is_chinese or bool(sentence.between(word, following)) or word.is_one_of("praising")
    return _ends_a_description(binding, word)


def _ends_a_description(binding: Binding, word: Phrase) -> bool:
    noun = binding.sentence.near(word, -1, "noun")
    is_last = all(p.soft for p in binding.sentence.walk(word, 1, clause=False))
    return not word.is_chinese and noun is not None and not noun.is_verb and is_last


def _ends_a_predicate(binding: Binding, word: Phrase) -> bool:
    """ "Products that are out", but not "print the products out"."""
    is_last = _ends_a_description(binding, word) or binding.sentence.beside(word, 1, "time")
    return bool(binding.sentence.beside(word, -1, "is") and is_last)


def _repeats_a_deed(binding: Binding, word: Phrase) -> bool:
    sentence = binding.sentence
    deed = sentence.beside(word, 1 if word.is_chinese else -1, *THINGS)
    if deed is None or is_up(deed.route):
        return False
    is_second = any(p.sense and not is_up(p.route) for p in sentence.walk(word, -1, clause=False))
    return not is_second if word.is_chinese else deed.is_verb or is_participle(deed.text)


def _counts_rows(binding: Binding, word: Phrase) -> bool:
    """ "With one order" is not "with an order"."""
    noun = binding.sentence.beside(word, 1, "noun")
    if noun is None or is_up(noun.route) or not noun.is_bare:
        return False
    return not any(p.has("denial") for p in binding.sentence.walk(word, -1))


def _covers_every_row(binding: Binding, word: Phrase) -> bool:
    """ "With only pending orders" and "with all invoices paid" are not met by one such row."""
    sentence = binding.sentence
    state = sentence.near(word, 1, "value", over=("noun",), stop=("and", "at", "from"))
    noun = sentence.near(word, 1, "noun", over=("value",))
    if not (state and noun and state.sense and sentence.beside(word, -1, "has") and sentence.near(word, -1, "noun")):
        return False
    return not state.sense.is_record and state.route == noun.route and noun is not binding.head


def _completes_a_deed(binding: Binding, word: Phrase) -> bool:
    """ "Paid in full" is about all of the related rows, not about one of them."""
    deed = binding.sentence.near(word, -1, *THINGS, stop=("de", "and", "has"))
    return deed is not None and not is_up(deed.route) and (deed.is_verb or is_participle(deed.text))


def _points_away(binding: Binding, word: Phrase) -> bool:
    """ "Around Shanghai" is not "in Shanghai"."""
    place = binding.sentence.beside(word, -1 if word.is_chinese else 1, "value")
    sense = place.sense if place else None
    return sense is not None and sense.field in binding.schema.called(sense.entity, "place")


def _likens(binding: Binding, word: Phrase) -> bool:
    """ "Customers like Acme" are not Acme."""
    sentence = binding.sentence
    if not word.is_chinese and word.has("follow") and sentence.beside(word, 1, "field"):
        return bool(sentence.near(word, -1, "has", "at"))  # "With the same phone."
    records = [p for p in sentence.each("value") if p.sense and p.sense.is_record and not p.route]
    if len(records) != 1 or not (lead := sentence.beside(records[0], -1, "word")):
        return False
    if word.is_chinese:
        return lead.has("and") and sentence.place(word) > sentence.place(records[0])
    return word.has("contains") if lead is word else lead.is_one_of("as_word")


def _is_under_way(binding: Binding, verb: Phrase) -> bool:
    """办理中 is a state, and the catalog has none of that name."""
    following = binding.sentence.beside(verb, 1)
    return following is not None and following.is_one_of("ongoing")


def _links_to_nobody(binding: Binding, verb: Phrase) -> bool:
    """In "tickets handled" nobody is named or asked for, so the link would leave every row in."""
    is_idle = verb.is_verb and verb.is_bare and verb.senses[0].is_link and not verb.has("asked")
    return is_idle and not verb.is_chinese and _ends_a_description(binding, verb) and len(binding.things) == 2


def _leaves_out_the_ended(binding: Binding, word: Phrase) -> bool:
    """ "Current leases" and "staff who still work here" are not all of them, where rows have a last day."""
    sentence, schema = binding.sentence, binding.schema
    if any(p.has("value", "date", "time") and not (p.sense and p.sense.is_record) for p in sentence):
        return False  # Something else says which.
    is_predicate = all(p.soft for p in sentence.walk(word, 1))
    noun = sentence.near(word, -1, "noun") if is_predicate else sentence.beside(word, 1, "noun")
    if not noun or not noun.sense or noun.sense.is_term or noun.sense.is_link or noun.is_verb:
        return False
    entity = noun.sense.entity
    declared = schema.entities[entity]
    ends = [
        n for n in declared.fields if schema.kind(entity, n) == "date" and suggests(schema.names(entity, n), "last_day")
    ]
    return bool(ends) and not any(name in (declared.live or "") for name in ends)


def _says_nothing(binding: Binding, word: Phrase) -> bool:
    """A verb that would leave every row in: "open" is not the day that each was opened."""
    sense = word.meant
    if word.kind == "measure" and word.is_verb and word.is_bare and not word.is_chinese and not word.has("wanted"):
        return bool(word.route) and is_up(word.route) and not sense.name  # "Deals paid" is not their owner's pay.
    if word.kind == "noun" and word.is_verb and word.text.endswith("ing") and not sense.where and not sense.is_link:
        # "Staying now" is not "has ever stayed".
        is_now = any(p.is_one_of("this_moment") for p in binding.sentence)
        is_narrowed = any(p is not word and p.sense and p.route == word.route for p in binding.things)
        return is_now and not is_narrowed and binding.schema.is_event(sense.entity)
    is_a_state = word.kind == "date" and word.is_one_of("unfinished") and word.is_bare
    return is_a_state and not word.has("dated", "used") and not binding.sentence.first("when", "unit", "value")


def _is_borrowed(binding: Binding, code: Phrase) -> bool:
    """In "low stock" and "shipped late", the word is not the code of some rows that nothing else speaks of."""
    sense, sentence = code.sense, binding.sentence
    if not sense or sense.is_record or not code.route or not code.route[-1].down or code.has("field_named"):
        return False
    if any(p is not code and p.sense and p.sense.entity == sense.entity for p in binding.things):
        return False
    if code.is_one_of("created") or code.is_chinese:
        return code.is_one_of("created") or (code.text in words() and words()[code.text].soft)
    before = sentence.beside(code, -1, *THINGS)
    labels = binding.schema.field(sense.entity, sense.field or "").codes.get(str(sense.values[0]), ())
    deeds = [label for label in labels if is_participle(label) and label != code.text]
    is_a_verb = code.text.endswith("ed") and bool(labels) and not any(map(is_participle, labels))
    is_a_verb |= not is_participle(code.text) and not code.has("negated") and lemma(code.text) in map(lemma, deeds)
    return is_a_verb or bool(sentence.beside(code, 1, "measure")) or bool(before and is_participle(before.text))


PLACES: dict[str, Callable[[Binding, Phrase], bool]] = {
    "describing": _describes_rows,
    "particle": _ends_a_predicate,
    "repeating": _repeats_a_deed,
    "counting": _counts_rows,
    "covering": _covers_every_row,
    "completing": _completes_a_deed,
    "nearby": _points_away,
    "likening": _likens,
    "under_way": _is_under_way,
}
