""" "Who", "when", "which" and "how long" stand for a field or point to one."""

from dataclasses import replace

from core.compiler.grammar import nouns, suggests
from core.compiler.phrase import THINGS, Phrase, Sentence, Unclear
from core.compiler.schema import DAYS_IN, Schema
from core.compiler.senses import Sense
from core.compiler.vocabulary import Vocabulary
from core.errors import note
from core.plan import query as q


def question_words(sentence: Sentence, vocabulary: Vocabulary) -> None:
    generic = vocabulary.generic
    for word in sentence.each("who"):
        is_relative = not sentence.chinese and sentence.near(word, -1, "noun", "value", "field")
        if (
            is_relative
            and sentence.beside(word, -1, "and")
            and not any(p.kind == "noun" for p in sentence.walk(word, -1))
        ):
            is_relative = None  # "The status of X and who has it" is a second question.
        if not is_relative:
            _name_the_doer(sentence, word, vocabulary.schema)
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
            role.mark("asked", "of_each")
            sentence.drop(word)
        elif generic["who"]:
            word.become("noun", _people_meant(sentence, word, vocabulary)).mark("asked", "person")
    for word in sentence.each("when"):
        if word.has("unit") and sentence.near(word, -1, "each", "by", "which"):
            continue
        if sentence.first("most", "top") and word.is_one_of("which_day"):
            word.marks, word.soft = {"unit": "day", "asked": ""}, False
            continue
        verbs = [date for date in sentence.each("date") if not sentence.near(date, -1, "time")]
        is_clause = not sentence.chinese and word.has("that") and sentence.near(word, -1, *THINGS, stop=("and",))
        if is_clause or (word.has("classifier") and sentence.beside(word, -1, "number")):
            continue
        if not sentence.chinese and sentence.beside(word, -1, "and"):
            verbs = [date for date in verbs if date.start > word.start] or verbs  # A second question has its own.
        if verbs and (verbs[0].is_verb or sentence.near(word, -1, "date")):
            verbs[0].senses = tuple(replace(sense, verb=False) for sense in verbs[0].senses)
            sentence.drop(word)
        else:
            dated = [Sense("date", s.entity, s.time) for p in sentence.each("noun") for s in p.senses if s.time]
            acts = [
                (s.entity, vocabulary.schema.entities[s.entity].time)
                for p in sentence.each("noun")
                if p.is_verb
                for s in p.senses[:1]
            ]
            acts += [  # "Last serviced", where a service is one type of job.
                (s.entity, vocabulary.schema.entities[s.entity].time)
                for p in sentence.each("value")
                if sentence.beside(p, -1, "newest") and p.text.endswith("ed")
                for s in p.senses[:1]
                if vocabulary.schema.is_event(s.entity) and s.field not in vocabulary.schema.called(s.entity, "status")
            ]
            dated += [Sense("date", entity, time) for entity, time in acts if time]
            latest = sentence.first("newest") if dated and acts else None
            if latest:  # "When did she last order?"
                word.become("date", tuple(dated)).functions = ("max" if latest.marks["newest"] == "desc" else "min",)
                sentence.drop(latest)
                continue
            is_event = vocabulary.schema.is_event
            happened = any(is_event(s.entity) for p in sentence.each(*THINGS) for s in p.senses[:1] if not s.generic)
            usual = (s.weighing(0.1 if is_event(s.entity) or not happened else 0.9) for s in generic["when"])
            word.become("date", (*dated, *usual))
    for sort in ("where", "why", "state", "level", "matter"):
        for word in sentence.each(sort):
            if not (word.soft and sentence.near(word, -1, *THINGS)) and generic[sort]:
                word.become("field", tuple(generic[sort]))
    for word in sentence.each("how_long"):
        _ask_how_long(sentence, word, vocabulary.schema)
    for word in sentence.each("how_many") if sentence.chinese and not sentence.first("measure") else ():
        _ask_hours(sentence, word, vocabulary.schema)


def _people_meant(sentence: Sentence, who: Phrase, vocabulary: Vocabulary) -> tuple[Sense, ...]:
    """ "Who applied" is whoever an application names, and "who did we invite" is not ourselves."""
    people, schema = vocabulary.generic["who"], vocabulary.schema
    unlikely: set[str] = set()
    after = [] if sentence.chinese else list(sentence.walk(who, 1))[:2]
    is_paying = any(word.is_one_of("settling") and word.kind != "measure" for word in after)
    if is_paying or (len(after) == 2 and after[1].is_one_of("ourselves_asking")):
        done_to = {p.senses[0].entity for p in sentence.each("date") if p.is_verb}  # "Who did we hire?"
        unlikely = {sense.entity for sense in people if not sense.weakness} - done_to
    elif sentence.chinese and sentence.first("most") and not sentence.beside(who, 1, "is"):
        had = (p for p in sentence.walk(who, 1) if p.kind == "noun" and p.senses and not p.is_verb)
        owned = {p.senses[0].entity for p in had if not p.senses[0].is_link}  # 谁的学员最多 asks for no 学员.
        unlikely = {sense.entity for sense in people if sense.weakness} & owned
    elif after and after[0].kind == "noun" and after[0].is_verb and not after[0].senses[0].is_link:
        named = {step.to for step in schema.routes.steps.get(after[0].senses[0].entity, ()) if not step.down}
        everyone = {sense.entity for sense in people}
        unlikely = everyone - named if everyone & named else set()
    return tuple(sense.weighing(sense.weakness + 0.6 * (sense.entity in unlikely)) for sense in people)


def _name_the_doer(sentence: Sentence, who: Phrase, schema: Schema) -> None:
    """In "who raised it", a verb that is usually filler says which of a record's people is meant."""
    verb = sentence.beside(who, 1, "filler")
    named = {sense.entity for phrase in sentence.each("noun", "value") for sense in phrase.senses[:1]}
    if verb and not verb.is_chinese:
        links = (sense for sense in verb.senses if sense.is_link and sense.entity in named)
        if doers := tuple(s for s in links if schema.is_people(schema.catalog.follow(s.entity, (s.field or "",)))):
            verb.become("noun", doers)


def _is_role(phrase: Phrase, who: Phrase, sentence: Sentence, schema: Schema) -> bool:
    """A word that "who" asks for: a link to people, or a field with a name in it."""
    sense = phrase.senses[0]
    if sense.is_link:
        is_split = sentence.near(phrase, -1, "each", "by")
        return not is_split and (
            schema.is_people(schema.catalog.follow(sense.entity, (sense.field or "",))) or not phrase.is_verb
        )
    if phrase.kind == "field":
        is_it = sentence.near(who, -1 if sentence.chinese else 1, "field", stop=("has", "at", "de", "doing")) is phrase
        if is_it and (who.has("identity") or who.is_one_of("who_is") or sentence.beside(who, 1, "is")):
            return True  # "Who is the maker?"
        return schema.field(sense.entity, sense.field or "").holds == "person" or (
            phrase.is_verb and not any(p.is_one_of("article") for p in filter(None, [sentence.beside(phrase, -1)]))
        )
    is_topic = (
        sentence.chinese and sentence.near(phrase, 1, "who", over=("time",), stop=("de", "has", "is", "all")) is who
    )
    if is_topic and not phrase.is_verb and not who.has("identity") and schema.is_party(sense.entity):
        return True  # "Of my customers, who …"
    is_copula = (
        any(word.has("is", "identity") for word in sentence.between(phrase, who))
        or who.has("identity")
        or who.is_one_of("who_is")
    )
    beside = sentence.near(
        who,
        -1 if sentence.chinese else 1,
        "noun",
        over=("most", "top", "number", "respectively", "value", "time", "adjective"),
    )
    is_place = (
        who.is_one_of("who_is_there") and not schema.is_people(sense.entity) and not sentence.near(phrase, -1, "de")
    )
    is_what_ranks = sentence.chinese and sentence.beside(phrase, 1, "most") and not schema.is_people(sense.entity)
    return is_copula and not is_what_ranks and not phrase.is_verb and beside is phrase and not is_place


def _ask_how_long(sentence: Sentence, word: Phrase, schema: Schema) -> None:
    measure = sentence.near(word, -1, "measure", stop=("and",))
    if not measure and not sentence.chinese:
        measure = sentence.near(word, 1, "measure", over=("function",))
    if measure:
        if measure.senses and all(map(schema.is_money, measure.senses)):
            # Money is no length of time, and which two dates are meant is not ours to guess.
            raise Unclear(note("ask.unplaced", word=word.said), word.said, certain=True)
        word.marks, word.soft = {"how_many": ""}, False
        return
    sentence.drop(*(p for p in sentence.each("unit") if p.marks["unit"] == "day" and sentence.beside(p, -1, "at")))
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
    measured = sentence.near(word, 1, "noun", over=("date", "value")) if not sentence.chinese else None
    if spans and measured and not measured.senses[0].is_link and schema.is_event(measured.senses[0].entity):
        spans = [span for span in spans if any(span.entity == sense.entity for sense in measured.senses)]
    for unit in sentence.each("unit") if spans else ():
        unit.soft |= unit.marks["unit"] == "day" and sentence.beside(unit, -1, "at") is not None  # "In days."
    if spans and not dates:
        word.become("measure", tuple(spans)).mark("length")
    elif spans:
        place = dates[-1]
        place.become("measure", tuple(spans)).mark("length")
        sentence.drop(word, *dates[:-1])


def _ask_hours(sentence: Sentence, word: Phrase, schema: Schema) -> None:
    """几个小时 between two moments is "how long", in that unit."""
    unit = sentence.near(word, 1, "measure_unit")
    scale = next((1 / DAYS_IN[name] for name in ("hour", "minute") if unit and unit.is_one_of(f"in_{name}s")), None)
    dates = list(sentence.each("date"))
    ends = tuple(
        sense
        for sense in (dates[-1].senses if dates and scale else ())
        if schema.field(sense.entity, sense.field or "").type == "datetime"
        and schema.time(sense.entity) != (sense.field,)
        and not any(schema.time_unit(sense.entity, name) for name in schema.entities[sense.entity].fields)
    )
    if not scale or not ends:
        return
    dates[-1].senses = ends
    _ask_how_long(sentence, word, schema)
    for length in sentence.each("length"):
        length.senses = tuple(
            replace(sense, formula=q.Arithmetic(op="*", left=sense.formula, right=q.Constant(value=round(scale))))
            for sense in length.senses
            if sense.formula
        )


def ask_which(sentence: Sentence, word: Phrase) -> None:
    if not sentence.chinese and word.has("that") and sentence.near(word, -1, *THINGS):
        return
    stop = ("is", "of", "has", "at", "comma") if not sentence.chinese else ("has", "is")
    for number in filter(None, [sentence.beside(word, 1, "measure")]):
        if word.is_chinese and sentence.beside(number, 1, "most") and sentence.near(word, -1, "noun"):
            continue  # 仓库里哪个面积最大 asks for a 仓库.
        if not number.senses[0].name and not number.is_verb and sentence.first("has", "rank", "most", "cmp"):
            number.kind = "field"  # "Which floor has the most rooms?"
    asked = sentence.near(word, 1, "noun", "field", "unit", over=("value", "number", "time"), stop=stop)
    while asked and (following := sentence.beside(asked, 1, "noun", "field")) and not following.is_verb:
        if not sentence.chinese and asked.text.endswith("s") and not asked.senses[0].is_term:
            break  # A plural ends its noun phrase.
        if not (asked.has("qualifier") or (asked.senses[:1] and asked.senses[0].is_term)) or asked.is_verb:
            break
        if following.senses[:1] and following.senses[0].is_term and _is_a_deed(sentence, following):
            break
        asked = following
    if asked and any(p.is_one_of("doing") or p.is_one_of("total_prefix") for p in sentence.between(word, asked)):
        return  # "What did Ann order?", "What's the total owed?"
    if asked and asked.is_chinese and asked.kind == "field":  # 哪家快递 is short for the field 快递公司.
        asked.senses = tuple(replace(sense, verb=False) for sense in asked.senses)
    if asked and not asked.is_verb:
        asked.mark("asked")
    elif sentence.chinese and (topic := sentence.near(word, -1, "field")):
        topic.mark("asked")


def _is_a_deed(sentence: Sentence, term: Phrase) -> bool:
    """In 哪个司机接的单 the term is what the one asked for did."""
    return len(term.text) == 1 and any(p.is_one_of("aspect") for p in filter(None, [sentence.beside(term, 1)]))


def ask_which_date(sentence: Sentence, unit: Phrase, schema: Schema) -> None:
    """ "In which year was it built?" asks for the field."""
    if not unit.has("asked") or sentence.first("most", "top", "how_many", "cmp"):
        return
    for verb in sentence.each("date", "measure"):
        sense = verb.senses[0]
        if verb.is_verb and (verb.kind == "date" or suggests(schema.names(sense.entity, sense.field), "year")):
            verb.senses = tuple(replace(own, verb=False) for own in verb.senses)
            sentence.drop(unit)
            return
