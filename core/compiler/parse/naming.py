"""Words that name one thing together, and question words that stand for a field."""

from collections.abc import Callable
from dataclasses import replace

from core.compiler.grammar import nouns, suggests
from core.compiler.parse import doubles, sorts
from core.compiler.parse.question_words import ask_which, ask_which_date, question_words
from core.compiler.phrase import THINGS, Phrase, Sentence
from core.compiler.schema import Schema
from core.compiler.senses import Sense
from core.compiler.vocabulary import Vocabulary


def attach(sentence: Sentence, vocabulary: Vocabulary) -> None:
    schema = vocabulary.schema
    for place in sentence.each("value", "field"):
        _ends_of_a_journey(sentence, place, schema)
    _join_lists(sentence)
    for word in sentence.each("this", "pronoun"):
        _demonstrative(sentence, word)
    for value in sentence.each("value"):
        _name_its_field(sentence, value, schema)
        _origin_or_destination(sentence, value, schema)
        _describe_the_next_word(sentence, value)
        _possess(sentence, value)
    doubles.merge(sentence, schema)
    for verb in sentence.each("noun"):
        _link_of_the_rows_named(sentence, verb)
    for value in sentence.each("value"):
        _stand_for_rows(sentence, value, schema)
    question_words(sentence, vocabulary)
    for thing in sentence.each("field", "measure", "date", "noun"):
        _follow_link(sentence, thing, schema)
    for thing in sentence.each("field", "measure", "date"):
        _join_compound(sentence, thing, schema)
    for word in sentence.each("which"):
        ask_which(sentence, word)
    for unit in sentence.each("unit"):
        ask_which_date(sentence, unit, schema)
    for word in sentence.each("sign"):
        if word.marks["sign"] == "+" and sentence.beside(word, 1, "listed"):
            word.marks, word.soft = {"and": "", "function": "sum"}, True


def _demonstrative(sentence: Sentence, word: Phrase) -> None:
    """ "This car" points to an earlier sentence, unless its own says which."""
    noun = sentence.beside(word, 1, "noun")
    is_unexplained = not sentence.near(word, -1, *THINGS) and not sentence.first("value")
    if word.is_one_of("hesitation"):  # It may only be "er", but not where one record is asked about.
        is_of_one = sentence.first("asking", "state") and not sentence.first("how_many", "which", "most", "time")
        is_unexplained = bool(is_of_one and not sentence.near(word, -1, *THINGS) and not _names_a_record(sentence))
    if word.has("this") and noun and not noun.is_verb and is_unexplained:
        word.mark("pronoun")
    if not word.has("pronoun") or not word.is_chinese:
        return
    points = word.text.startswith(nouns("pointing"))
    named = sentence.beside(word, -1, "value")
    named = named or (sentence.near(word, 1, "value", over=("noun",), stop=("de", "and", "has")) if points else None)
    if points and (sentence.beside(word, -1, "de") or sentence.near(word, -1, "most", "newest", "degree")):
        word.marks, word.soft = {"classifier": ""}, True  # "The one with the highest …"
    elif named and any(sense.is_record for sense in named.senses):
        sentence.drop(word)


def _names_a_record(sentence: Sentence) -> bool:
    return any(sense.is_record for value in sentence.each("value") for sense in value.senses)


def _join_lists(sentence: Sentence) -> None:
    """Values in a list are of one field, if they can be."""
    for noun in sentence.each("noun", "field"):
        # "Gold members and silver members" says the noun twice.
        joiner = sentence.near(noun, 1, "and", "or", "versus", "than")
        second = joiner and sentence.near(joiner, 1, "value")
        again = second and sentence.beside(second, 1, noun.kind)
        if (
            again
            and again.senses == noun.senses
            and (first := sentence.beside(noun, -1, "value"))
            and second
            and first.senses[0].field == second.senses[0].field
        ):
            sentence.drop(noun)
    for value in sentence.each("value"):
        earlier = sentence.near(
            value, -1, "value", over=("or", "versus", "than", "sign"), stop=("de", "of", "also", "send", "to")
        )
        shared = (
            {(s.entity, s.field) for s in earlier.senses} & {(s.entity, s.field) for s in value.senses}
            if earlier
            else ()
        )
        if earlier and shared:
            for phrase in (earlier, value):
                phrase.senses = tuple(sense for sense in phrase.senses if (sense.entity, sense.field) in shared)
            value.mark("listed", *["alternative"] * any(word.has("or") for word in sentence.between(earlier, value)))
            sentence.drop(*(word for word in sentence.between(earlier, value) if word.has("or")))


def _list_of(sentence: Sentence, value: Phrase) -> list[Phrase]:
    values = [value]
    while (following := sentence.near(values[-1], 1, "value", over=("versus",))) and following.has("listed"):
        values.append(following)
    return values


def _name_its_field(sentence: Sentence, value: Phrase, schema: Schema) -> None:
    """ "Status is closed", "the city Paris" and "handled by Ann" each say one thing."""
    over = ("no", "not", "exclude", "cmp", "becomes")
    before = sentence.near(value, -1, "field", "noun", over=over, stop=("de", "and", "comma", "within"))
    after = sentence.near(
        value, 1, "field", "noun", over=("listed",), stop=("de", "and", "is", "has", "at", "of", "which", "that")
    )
    reports = sentence.near(value, 1, "noun")
    after = reports if reports and reports.is_one_of("reporting") else after
    if (
        after
        and after.is_verb
        and after.is_one_of("answering_to")
        and not (sentence.chinese and sentence.beside(value, -1, "filler"))
    ):
        after = None  # "Who does Ann report to?"
    passive = sentence.beside(value, -1, "by") if not sentence.chinese else None
    if passive and (verb := sentence.near(passive, -1, "field", "noun")) and verb.is_verb:
        before = verb
    for named, leads in ((before, True), (after, False)):
        if named is None or (leads and _is_output(sentence, named, value)):
            continue
        fitting = [f for sense in value.senses for own in named.senses if (f := _fit(sense, own, named, leads, schema))]
        if fitting and not (named.kind == "noun" and not named.is_verb and not leads and fitting[0][1]):
            links = tuple(link for _, link in fitting if link)
            for phrase in _list_of(sentence, value):
                kept = {(sense.entity, sense.field): sense.weakness for sense, _ in fitting}
                phrase.senses = tuple(
                    replace(s, weakness=kept[s.entity, s.field]) for s in phrase.senses if (s.entity, s.field) in kept
                )
                phrase.via = links
                phrase.mark(*["field_named"] * (named.kind == "field" and not named.is_verb))
            is_apposition = named.kind == "noun" and not links
            if not (
                is_apposition and any(word.has("is", "no", "not", "exclude") for word in sentence.between(named, value))
            ):
                sentence.drop(named)
            sentence.drop(passive)
            return
    if passive and not sentence.first("sort"):
        passive.soft = True
        del passive.marks["by"]


def _origin_or_destination(sentence: Sentence, value: Phrase, schema: Schema) -> None:
    """A place after "from" or "to" is of the field that says so."""
    first = value
    while first.has("listed") and (earlier := sentence.near(first, -1, "value")):
        first = earlier
    way = sentence.beside(first, -1)
    end = way and (
        "origin" if way.has("from") else "destination" if way.has("to") or way.text.endswith(nouns("towards")) else None
    )
    value.senses = (_at_the_end(value, end, schema) if end else ()) or value.senses


def _at_the_end(place: Phrase, end: str, schema: Schema) -> tuple[Sense, ...]:
    return tuple(
        sense
        for sense in place.senses
        if any(word in name.lower() for name in schema.names(sense.entity, sense.field) for word in nouns(end))
    )


def _ends_of_a_journey(sentence: Sentence, place: Phrase, schema: Schema) -> None:
    """上海发北京 names both ends, and 发到哪些城市 asks for the far one."""
    if len(place.senses) < 2 or not (far := _at_the_end(place, "destination", schema)):
        return
    passed = (p for p in sentence.walk(place, -1) if not p.has("which", "classifier") and not p.is_one_of("happened"))
    way = next(passed, None)
    if not way or not (way.has("to") or way.text.endswith(nouns("towards")) or way.is_one_of("bound_for")):
        return
    start = sentence.near(way, -1, "value", over=("send",), stop=("de", "and")) if place.kind == "value" else None
    if start and (near := _at_the_end(start, "origin", schema)):
        start.senses = near
        sentence.drop(way)
    place.senses = far


def _possess(sentence: Sentence, name: Phrase) -> None:
    """ "Ann's phone" is one person's, not that of everyone whose first name is Ann."""
    mark = sentence.beside(name, 1)
    if mark and mark.text == "'s" and (records := tuple(sense for sense in name.senses if sense.is_record)):
        name.senses = records


def _link_of_the_rows_named(sentence: Sentence, verb: Phrase) -> None:
    """Who is "handling" a ticket is named by the ticket, and not by its customer."""
    if verb.is_verb and not verb.is_chinese and all(sense.is_link for sense in verb.senses):
        rows = sentence.near(verb, 1, "noun", "value", stop=("word",))
        _favour(verb, {sense.entity for sense in rows.senses[:1]} if rows else set(), 0.5, lambda _: False)


def _describe_the_next_word(sentence: Sentence, code: Phrase) -> None:
    """In "open orders" the state is the orders', whatever else can be open."""
    described = sentence.near(code, 1, "noun", "measure", over=("value",), stop=("word",))
    if described and not sentence.chinese and not described.is_verb and not code.senses[0].is_record:
        closest = min(sense.weakness for sense in described.senses)
        owners = {s.entity for s in described.senses if s.weakness <= closest + 0.1 and not s.is_link and not s.generic}
        _favour(code, owners, 0.6, lambda _: False)


def _stand_for_rows(sentence: Sentence, value: Phrase, schema: Schema) -> None:
    """A code used as a noun, as in "which contractors": the rows that have it."""
    if value.senses[0].is_record:
        sorts.name_the_members(sentence, value, schema)
        return
    if sentence.beside(value, 1, "noun", "value") or sentence.first("how_much"):
        return
    if sentence.chinese:
        counter = sentence.beside(value, -1, "classifier")
        number = counter and (sentence.beside(counter, -1, "number") or counter)
        is_noun = (
            (sentence.beside(value, -1, "de") or (number and sentence.near(number, -1, "de", "most", over=("top",))))
            and not sentence.beside(value, 1, *THINGS, "de", "and")
            and any(p.is_verb or p.has("no", "most") for p in sentence.walk(value, -1))
        )
        opening = next((p for p in sentence.walk(value, -1) if p.kind != "value"), None)
        is_asked = opening is not None and opening.has("which")
        is_noun = is_noun or (is_asked and not sentence.near(value, 1, "noun", stop=("has", "filler")))
        is_noun = is_noun or (sentence.beside(value, -1, "de") and sentence.beside(value, 1, "identity"))
        is_ranked_alone = sentence.first("most") and not sentence.first("noun", "field", "who", "unit", "when")
        is_noun = is_noun or (sentence.beside(value, 1, "within") and is_ranked_alone and sentence.first("which"))
    else:
        is_first = not any(p.kind in THINGS for p in sentence.walk(value, -1))
        is_noun = (
            is_first
            and value.text.endswith("s")
            and not sentence.beside(value, 1, *THINGS)
            and (sentence.beside(value, -1, "which") or sentence.beside(value, 1, "has", "that", "no"))
        )
        is_noun = is_noun or _names_people(sentence, value, schema)
        is_ranked = sentence.near(value, -1, "most", "newest", "degree", over=("value", "number"), stop=("word",))
        is_countable = value.text.endswith("s") or (is_ranked and is_ranked.is_one_of("coming_next"))
        is_noun = is_noun or (is_ranked and is_countable and not sentence.first("noun", "who"))
    if is_noun:
        rows = tuple(Sense("noun", sense.entity, weakness=sense.weakness) for sense in value.senses)
        sentence.insert(value, Phrase(value.end, value.end, "", "noun", senses=rows))


def _names_people(sentence: Sentence, role: Phrase, schema: Schema) -> bool:
    """ "The phones of the nurses at a clinic" are the nurses' and not the clinic's."""
    is_first = all(p.kind == "field" or p.kind not in THINGS for p in sentence.walk(role, -1))
    is_plural = role.text.endswith("s") and not str(role.senses[0].values[0]).lower().endswith("s")
    is_placed = sentence.beside(role, 1, "at", "from") and not sentence.first("how_many", "function", "who")
    return is_first and is_plural and bool(is_placed) and schema.is_people(role.senses[0].entity)


def _is_output(sentence: Sentence, named: Phrase, value: Phrase) -> bool:
    """In "the manager of Ann", the first word is what is asked for."""
    return any(word.has("of", "at", "from") for word in sentence.between(named, value)) and not (
        named.is_verb or sentence.chinese or (named.kind == "field" and sentence.near(named, -1, "has", "at"))
    )


def _fit(value: Sense, named: Sense, word: Phrase, leads: bool, schema: Schema) -> tuple[Sense, Sense | None] | None:
    value = replace(value, weakness=min(value.weakness, 0.1) + named.weakness)
    if named.is_link:
        reaches = schema.catalog.follow(named.entity, (named.field or "",)) == value.entity
        return (value, named) if reaches and value.is_record else None
    if named.entity != value.entity or named.is_term or (word.is_verb and word.kind == "noun"):
        return None
    is_label = named.field is None or named.field in schema.entities[named.entity].label
    if value.is_record:
        return (value, None) if is_label and (leads or named.field is None) else None
    return (value, None) if named.field == value.field else None


def _follow_link(sentence: Sentence, thing: Phrase, schema: Schema) -> None:
    """ "The owner's phone" and "the phone of the owner"."""
    owner = sentence.near(thing, -1, "noun", stop=("and", "is", "has", "at", "all", "that", "which", "within"))
    if not sentence.chinese and not owner and sentence.beside(thing, 1, "of"):
        owner = sentence.near(thing, 1, "noun")
    if not owner or owner.is_verb or thing.is_verb or (thing.has("asked") and not thing.senses[0].is_link):
        return
    links = tuple(sense for sense in owner.senses if sense.is_link)
    targets = {schema.catalog.follow(link.entity, (link.field or "",)) for link in links}
    theirs = tuple(sense for sense in thing.senses if sense.entity in targets and sense.field)
    is_alone = not any(p.has("noun", "value") for p in sentence if p is not owner)
    if is_alone and any(not sense.is_link and sense.entity in targets for sense in owner.senses):
        return  # With nothing for them to be the owners of, they are a kind of people.
    if thing.kind != "noun" and theirs and not sentence.near(owner, -1, "each", "by", "which"):
        thing.senses, thing.via = theirs, links
        sentence.drop(owner)


def _join_compound(sentence: Sentence, thing: Phrase, schema: Schema) -> None:
    """A noun or a code beside one of its own fields says whose field it is."""
    if _only_repeats_a_measure(sentence, thing):
        return
    owner = sentence.near(thing, -1, "noun", stop=("and", "is", "has", "that", "which", "all", "within", "at"))
    is_compound = owner is not None and owner is sentence.beside(thing, -1)
    is_compound &= not (thing.is_verb and any(p.is_one_of("with_their") for p in sentence))  # They are to be listed.
    others = () if owner else ("field", "date")  # "The name and city of the buyers" are both the buyers'.
    if not sentence.chinese and sentence.near(thing, 1, "of", over=others):
        owner = sentence.near(thing, 1, "noun", over=("value", "time", "each", "distinct", *others)) or owner
    if owner:
        is_theirs = _favour(thing, {s.entity for s in owner.senses if not s.is_link}, 0.4, schema.header)
        owner.mark(*["qualifier"] * (is_compound and (is_theirs or thing.is_generic)))
    elif (last := sentence.near(thing, 1, "field")) and " of " in last.text:  # Its own name ends in its owner's.
        _favour(thing, {sense.entity for sense in last.senses}, 0.4, schema.header)
    elif thing.kind == "measure" and (
        code := sentence.near(thing, -1, "value", "date", stop=("and", "has", "is", "within"))
    ):
        entities = {sense.entity for sense in code.senses if not sense.is_record}
        if _favour(thing, entities, 0.6, lambda entity: schema.header(entity) or schema.is_event(entity)):
            least = {e: min((s.weakness for s in thing.senses if s.entity == e), default=0) for e in entities}
            thing.senses = tuple(s.weighing(s.weakness - least.get(s.entity, 0)) for s in thing.senses)


def _only_repeats_a_measure(sentence: Sentence, thing: Phrase) -> bool:
    """ "The freight amount" is the freight."""
    earlier = sentence.near(thing, -1, "measure", over=("function",), stop=("and", "de"))
    is_vague = thing.is_generic or (thing.is_one_of("plain_total") and earlier is sentence.beside(thing, -1))
    if thing.kind != "measure" or not is_vague or not earlier or earlier.is_verb:
        return False
    if thing.is_one_of("in_hours") or thing.is_one_of("in_minutes"):
        return False
    if suggests([earlier.text], "quantity") and not thing.is_one_of("of_quantity"):
        return False
    if thing.text.startswith(nouns("total_prefix")):
        earlier.functions = earlier.functions or ("sum",)
    sentence.drop(thing)
    return True


def _favour(thing: Phrase, entities: set[str], penalty: float, is_close: Callable[[str], object]) -> bool:
    """Weakens the senses of other entities, if it has any of these. Close ones are hardly weakened."""
    if not any(sense.entity in entities for sense in thing.senses):
        return False
    thing.senses = tuple(
        sense
        if sense.entity in entities
        else sense.weighing(sense.weakness + (0.1 if is_close(sense.entity) else penalty))
        for sense in thing.senses
    )
    return True
