"""Words that name one thing together, and question words that stand for a field."""

from dataclasses import replace

from core.compiler.grammar import nouns, suggests
from core.compiler.phrase import THINGS, Phrase, Sentence
from core.compiler.schema import Schema
from core.compiler.senses import Sense
from core.compiler.vocabulary import Vocabulary
from core.plan import query as q


def attach(sentence: Sentence, vocabulary: Vocabulary) -> None:
    schema = vocabulary.schema
    _join_lists(sentence)
    for word in sentence.each("this"):
        noun = sentence.beside(word, 1, "noun")
        if (
            noun
            and not noun.is_verb
            and not sentence.near(word, -1, *THINGS)
            and not sentence.first("value")
            and word.text != "那个"
        ):
            word.mark("pronoun")
    for word in sentence.each("pronoun"):
        named = sentence.beside(word, -1, "value") or sentence.near(
            word, 1, "value", over=("noun",), stop=("de", "and", "has")
        )
        if word.text[0] in "这那" and (
            sentence.beside(word, -1, "de") or sentence.near(word, -1, "most", "newest", "degree")
        ):
            word.marks, word.soft = {"classifier": ""}, True  # "The one with the highest …"
        elif (
            word.is_chinese
            and named
            and any(sense.is_record for sense in named.senses)
            and (named.start < word.start or word.text[0] in "这那")
        ):
            sentence.drop(word)  # "A-17 this order" says which.
    for value in sentence.each("value"):
        _name_its_field(sentence, value, schema)
    for date in sentence.each("date"):
        again = sentence.near(date, 1, "date", over=("when", "time", "duration"))
        if again and (
            shared := tuple(
                s for s in again.senses if (s.entity, s.field) in {(own.entity, own.field) for own in date.senses}
            )
        ):
            again.senses = shared  # "The warranty expires" is one field.
            sentence.drop(date)
    for count in (p for p in sentence.each("noun") if p.functions):
        if (
            (named := sentence.near(count, -1, "noun"))
            and named.is_bare
            and named.senses[0].entity in {s.entity for s in count.senses}
            and not sentence.near(named, -1, "each", "by")
        ):
            named.functions = count.functions  # "Drivers' headcount."
            sentence.drop(count)
    for verb in sentence.each("noun"):
        twins = [
            p
            for p in sentence.each("noun", "value")
            if p is not verb and (p.via or (p.senses if p.kind == "noun" else ()))
        ]
        own = {(s.entity, s.field) for s in verb.senses if s.is_link}
        if verb.is_verb and any(own & {(s.entity, s.field) for s in p.via or p.senses} for p in twins):
            sentence.drop(verb)  # Two words for one link: 归…管.
    _question_words(sentence, vocabulary)
    for thing in sentence.each("field", "measure", "date", "noun"):
        _follow_link(sentence, thing, schema)
    for thing in sentence.each("field", "measure", "date"):
        _join_compound(sentence, thing, schema)
    for value in sentence.each("value"):
        _stand_for_rows(sentence, value)
    for word in sentence.each("which"):
        _ask_which(sentence, word)
    for unit in sentence.each("unit"):
        # "In which year was it built?" asks for the field.
        verb = next(
            (
                p
                for p in sentence.each("date", "measure")
                if p.is_verb
                and (p.kind == "date" or suggests(schema.names(p.senses[0].entity, p.senses[0].field), "year"))
            ),
            None,
        )
        if unit.has("asked") and verb and not sentence.first("most", "top", "how_many", "cmp"):
            verb.senses = tuple(replace(sense, verb=False) for sense in verb.senses)
            sentence.drop(unit)
    for length in sentence.each("duration"):
        rate = sentence.near(length, 1, "measure") or sentence.near(length, -1, "measure", over=("how_much",))
        if (
            rate
            and length.duration
            and length.duration.count == 1
            and not sentence.near(length, -1, "cmp")
            and rate.senses[0].field
        ):
            if suggests(schema.names(rate.senses[0].entity, rate.senses[0].field), "standing") and not schema.is_event(
                rate.senses[0].entity
            ):
                sentence.drop(length)  # "A month's rent."
    for word in sentence.each("sign"):
        if word.marks["sign"] == "+" and sentence.beside(word, 1, "listed"):
            word.marks, word.soft = {"and": "", "function": "sum"}, True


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
        earlier = sentence.near(value, -1, "value", over=("or", "versus", "than", "sign"), stop=("de", "of", "also"))
        shared = (
            {(s.entity, s.field) for s in earlier.senses} & {(s.entity, s.field) for s in value.senses}
            if earlier
            else ()
        )
        if earlier and shared:
            for phrase in (earlier, value):
                phrase.senses = tuple(sense for sense in phrase.senses if (sense.entity, sense.field) in shared)
            value.mark("listed")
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
    after = reports if reports and reports.text in nouns("reporting") else after
    if (
        after
        and after.is_verb
        and after.text.lower() in nouns("answering_to")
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


def _stand_for_rows(sentence: Sentence, value: Phrase) -> None:
    """A code used as a noun, as in "which contractors": the rows that have it."""
    if value.senses[0].is_record or sentence.beside(value, 1, "noun", "value") or sentence.first("how_much"):
        return
    if sentence.chinese:
        is_noun = (
            sentence.beside(value, -1, "de")
            and not sentence.beside(value, 1, *THINGS, "de", "and")
            and any(p.is_verb or p.has("no", "most") for p in sentence.walk(value, -1))
        )
        is_noun = is_noun or (
            sentence.beside(value, -1, "which") and not sentence.near(value, 1, "noun", stop=("has", "filler"))
        )
    else:
        is_first = not any(p.kind in THINGS for p in sentence.walk(value, -1))
        is_noun = (
            is_first
            and value.text.endswith("s")
            and not sentence.beside(value, 1, *THINGS)
            and (sentence.beside(value, -1, "which") or sentence.beside(value, 1, "has", "that", "no"))
        )
    if is_noun:
        rows = tuple(Sense("noun", sense.entity, weakness=sense.weakness) for sense in value.senses)
        sentence.insert(value, Phrase(value.end, value.end, "", "noun", senses=rows))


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


def _question_words(sentence: Sentence, vocabulary: Vocabulary) -> None:
    generic = vocabulary.generic
    for word in sentence.each("who"):
        is_relative = not sentence.chinese and sentence.near(word, -1, "noun", "value", "field")
        role = next((p for p in sentence.each("noun", "field") if _is_role(p, word, sentence, vocabulary.schema)), None)
        is_said = (
            word.has("identity")
            and not sentence.beside(word, 1, "de")
            and any(
                p.has("noun", "field") and not p.is_verb and (p.kind == "field" or sentence.near(p, -1, "de"))
                for p in sentence.walk(word, -1)
            )
            and not role
        )
        if is_relative or is_said:
            word.soft = True
        elif role:
            role.senses = tuple(replace(sense, verb=False) for sense in role.senses)
            role.mark("asked")
            sentence.drop(word)
        elif generic["who"]:
            word.become("noun", tuple(generic["who"])).mark("asked", "person")
    for word in sentence.each("when"):
        if word.has("unit") and sentence.near(word, -1, "each", "by", "which"):
            continue
        if sentence.first("most", "top") and word.text.lower() in nouns("which_day"):
            word.marks, word.soft = {"unit": "day", "asked": ""}, False
            continue
        verbs = [date for date in sentence.each("date") if not sentence.near(date, -1, "time")]
        is_clause = not sentence.chinese and word.has("that") and sentence.near(word, -1, *THINGS)
        if is_clause or (word.has("classifier") and sentence.beside(word, -1, "number")):
            continue
        if verbs and (verbs[0].is_verb or sentence.near(word, -1, "date")):
            verbs[0].senses = tuple(replace(sense, verb=False) for sense in verbs[0].senses)
            sentence.drop(word)
        else:
            dated = [Sense("date", s.entity, s.time) for p in sentence.each("noun") for s in p.senses if s.time]
            word.become("date", (*dated, *(replace(sense, weakness=0.1) for sense in generic["when"])))
    for role in ("where", "state", "level"):
        for word in sentence.each(role):
            if not (word.soft and sentence.near(word, -1, *THINGS)) and generic[role]:
                word.become("field", tuple(generic[role]))
    for word in sentence.each("how_long"):
        _ask_how_long(sentence, word, vocabulary.schema)


def _is_role(phrase: Phrase, who: Phrase, sentence: Sentence, schema: Schema) -> bool:
    """A word that "who" asks for: a link to people, or a field with a name in it."""
    sense = phrase.senses[0]
    if sense.is_link:
        is_split = sentence.near(phrase, -1, "each", "by")
        return not is_split and (
            schema.is_people(schema.catalog.follow(sense.entity, (sense.field or "",))) or not phrase.is_verb
        )
    if phrase.kind == "field":
        return schema.field(sense.entity, sense.field or "").holds == "person" or phrase.is_verb
    is_copula = any(word.has("is", "identity") for word in sentence.between(phrase, who)) or who.has("identity")
    beside = sentence.near(
        who,
        -1 if sentence.chinese else 1,
        "noun",
        over=("most", "top", "number", "respectively", "value", "time", "adjective"),
    )
    is_place = (
        who.text in ("有谁", "都有谁") and not schema.is_people(sense.entity) and not sentence.near(phrase, -1, "de")
    )
    return is_copula and not phrase.is_verb and beside is phrase and not is_place


def _ask_how_long(sentence: Sentence, word: Phrase, schema: Schema) -> None:
    if sentence.near(word, -1, "measure") or (
        not sentence.chinese and sentence.near(word, 1, "measure", over=("function",))
    ):
        word.marks, word.soft = {"how_many": ""}, False
        return
    dates = list(sentence.each("date"))[:2]
    named = {sense.entity for phrase in sentence.each(*THINGS) for sense in phrase.senses[:1]}
    recorded = [
        schema.field_sense(e, name)
        for e in sorted(named)
        for name in schema.entities[e].fields
        if schema.time_unit(e, name) in ("minute", "hour", "day")
    ]
    if recorded and all(schema.entities[p.senses[0].entity].time == p.senses[0].field for p in dates):
        word.become("measure", tuple(recorded)).mark("wanted")
        return
    spans = []
    for last in dates[-1].senses if dates else ():
        firsts = [s.field for s in dates[0].senses if s.entity == last.entity] if len(dates) == 2 else []
        first = next(iter(firsts), schema.entities[last.entity].time)
        if first and last.field:
            ends: tuple[q.Expression, q.Expression] = (q.ref(last.field), q.ref(first))
            ends = (q.Today(), ends[1]) if first == last.field else ends
            if len(dates) == 1 and schema.field(last.entity, last.field).ahead:
                ends = (q.ref(last.field), q.Today())
            days = q.Arithmetic(op="-", left=ends[0], right=ends[1])
            spans.append(Sense("measure", last.entity, formula=days, weakness=last.weakness))
    for entity, declared in schema.entities.items() if not dates and not sentence.first("measure") else ():
        ends_at = [
            n
            for n, f in declared.fields.items()
            if f.type in ("date", "datetime")
            and not f.ahead
            and any(
                said in name
                for name in schema.names(entity, n)
                for said in nouns("ending")
                if said in name.split() or not said.isascii()
            )
        ]
        if len(ends_at) == 1 and declared.time not in (None, ends_at[0]):
            days = q.Arithmetic(op="-", left=q.ref(ends_at[0]), right=q.ref(declared.time or ""))
            spans.append(Sense("measure", entity, formula=days, generic=True))
    if spans and not dates:
        word.become("measure", tuple(spans)).mark("length")
    elif spans:
        place = dates[-1]
        place.become("measure", tuple(spans)).mark("length")
        sentence.drop(word, *dates[:-1])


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
    if thing.kind != "noun" and theirs and not sentence.near(owner, -1, "each", "by", "which"):
        thing.senses, thing.via = theirs, links
        sentence.drop(owner)


def _join_compound(sentence: Sentence, thing: Phrase, schema: Schema) -> None:
    """A noun beside one of its own fields says whose field it is."""
    owner = sentence.near(thing, -1, "noun", stop=("and", "is", "has", "that", "which", "all", "within", "at"))
    is_compound = owner is not None and owner is sentence.beside(thing, -1)
    if not sentence.chinese and sentence.near(thing, 1, "of"):
        owner = sentence.near(thing, 1, "noun", over=("value", "time", "each", "distinct")) or owner
    if thing.is_generic and (earlier := sentence.near(thing, -1, "measure", over=("function",), stop=("and", "de"))):
        if (
            thing.kind == "measure"
            and not earlier.is_verb
            and (thing.text in nouns("of_quantity") or not suggests([earlier.text], "quantity"))
        ):
            earlier.functions = earlier.functions or (
                ("sum",) if thing.text.lower().startswith(nouns("total_prefix")) else ()
            )
            sentence.drop(thing)  # "The freight amount" is the freight.
            return
    if (
        not owner
        and thing.kind == "measure"
        and (kind := sentence.near(thing, -1, "value", "date", stop=("and", "has", "is", "within")))
    ):
        sorts = {sense.entity for sense in kind.senses if not sense.is_record}
        if any(sense.entity in sorts for sense in thing.senses):
            thing.senses = tuple(
                replace(
                    s,
                    weakness=s.weakness + 0.1
                    if s.entity not in sorts and _is_line(s, schema)
                    else s.weakness + 0.6
                    if s.entity not in sorts
                    else 0,
                )
                for s in thing.senses
            )
    entities = {sense.entity for sense in owner.senses if not sense.is_link} if owner else set()
    if owner and any(sense.entity in entities for sense in thing.senses):
        thing.senses = tuple(
            replace(s, weakness=s.weakness + (0.1 if schema.header(s.entity) else 0.4) * (s.entity not in entities))
            for s in thing.senses
        )
        if is_compound:
            owner.mark("qualifier")
    elif owner and is_compound and thing.is_generic:
        owner.mark("qualifier")


def _is_line(sense: Sense, schema: Schema) -> bool:
    return schema.header(sense.entity) is not None or schema.is_event(sense.entity)


def _ask_which(sentence: Sentence, word: Phrase) -> None:
    if not sentence.chinese and word.has("that") and sentence.near(word, -1, *THINGS):
        return
    stop = ("is", "of", "has", "at", "comma") if not sentence.chinese else ("has", "is")
    for number in filter(None, [sentence.beside(word, 1, "measure")]):
        if not number.senses[0].name and not number.is_verb and sentence.first("has", "rank", "most", "cmp"):
            number.kind = "field"  # "Which floor has the most rooms?"
    asked = sentence.near(word, 1, "noun", "field", "unit", over=("value", "number", "time"), stop=stop)
    while asked and (following := sentence.beside(asked, 1, "noun", "field")) and not following.is_verb:
        if not (asked.has("qualifier") or (asked.senses[:1] and asked.senses[0].is_term)) or asked.is_verb:
            break
        asked = following
    if asked and not asked.is_verb:
        asked.mark("asked")
    elif sentence.chinese and (topic := sentence.near(word, -1, "field")):
        topic.mark("asked")
