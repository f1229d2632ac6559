"""What "they", "it" and "this one" stand for."""

from dataclasses import replace

from core.compiler.bind import reference
from core.compiler.bind.state import is_aggregate, is_figure
from core.compiler.grammar import nouns, suggests
from core.compiler.phrase import THINGS, Phrase, Sentence
from core.compiler.reading import Reading
from core.compiler.routes import is_up
from core.compiler.schema import Schema
from core.plan import query as q
from core.plan.walk import has_aggregate


def inherited(previous: Reading) -> Sentence:
    old = previous.sentence.copy()
    old.drop(*old.each("recipient", "export", "fresh"))
    for phrase in old:
        chosen = phrase.sense
        phrase.senses = tuple(replace(s, weakness=s.weakness + 0.1 * (s != chosen)) for s in phrase.senses)
        phrase.marks.pop("head", None)
    return old


def with_reference(previous: Reading, new: Sentence, word: Phrase, schema: Schema) -> Sentence | None:
    """None when the pronoun only means "the same rows"."""
    referring = _Reference(previous, new, word, schema)
    these = referring.these()
    if not these:
        return None
    place = new.place(word)
    said = Sentence([*new.phrases[:place], *these, *new.phrases[place + 1 :]], new.chinese)
    kept = referring.same_figure(said) or referring.kept()
    return Sentence([*kept, *said.phrases], new.chinese)


def is_a_place(rank: Phrase) -> bool:
    return rank.limit == 1 and (rank.offset > 0 or rank.text.startswith(nouns("first_of_a_list")))


def at_place(previous: Reading, new: Sentence) -> Sentence | None:
    """ "The second" of a list that was not ranked is the second as it was shown."""
    bound, rank = previous.bound, new.first("rank")
    if not (bound and bound.members and rank and is_a_place(rank)) or new.first(*THINGS, "time"):
        return None
    where, shown = bound.members.where, bound.query
    if previous.sentence.first("rank") or not isinstance(where, q.Among) or shown.distinct or not shown.order:
        return None
    if any(isinstance(item.by, q.Aggregate) for item in shown.order) or previous.sentence.first("grouped"):
        return None
    one = where.query.model_copy(update={"order": shown.order, "limit": 1, "offset": rank.offset})
    record = replace(bound.members, where=where.model_copy(update={"query": one}))
    return Sentence([Phrase(rank.start, rank.end, rank.text, "noun", {"reference": ""}, senses=(record,))], new.chinese)


def those_that_have(previous: Reading, new: Sentence, schema: Schema) -> Sentence | None:
    """ "Which of them have complaints?" picks among the rows shown, and does not turn to the complaints."""
    bound = previous.bound
    if not bound or not bound.members or bound.members.kind != "noun" or bound.query.limit == 1:
        return None
    members, count = bound.members, new.first("anonymous")
    counts_parties = any(p.is_one_of("party_classifier") for p in new) and not schema.is_event(members.entity)
    for deed in (p for p in new.each("noun") if counts_parties and p.is_verb and p.functions and not p.tests):
        count = Phrase(0, 0, "", "noun", functions=deed.functions)  # 几家下过单 counts those who did.
        new.phrases.insert(0, count)
        deed.functions = ()
    had = [
        noun
        for noun in new.each("noun")
        if noun.senses
        and not noun.functions
        and (noun.is_verb or noun.has("negated") or new.near(noun, -1, "has", over=("value", "noun", "time")))
        and not is_own(noun, members.entity, schema)
    ]
    asks = count or new.first("which")
    if pronouns := [p for p in new.each("pronoun") if p.kind == "word" and not p.has("narrow")]:
        asks = asks if asks and all(p.text.endswith(nouns("those")) for p in pronouns) else None  # Not "they".
    if count and count.has("event") and not schema.is_event(members.entity):
        return None
    if not (had and asks and asks.start < had[0].start) or new.first("asked", "rank", "grouped"):
        return None
    if any(p.sense and p.sense.is_record and not p.route for p in previous.sentence):
        return None
    these = reference(bound, asks.start, asks.text)
    these.marks = {"reference": ""} if count else {"reference": "", "asked": ""}
    these.functions = count.functions if count else ()
    new.insert(asks, these)
    new.drop(count, *(p for p in new if p.kind == "word" and p.has("pronoun", "narrow")))
    return new


def is_among_those(sentence: Sentence) -> bool:
    """ "Of those" narrows the last answer, and replaces none of its conditions."""
    return any(word.text.endswith(nouns("those")) for word in sentence.each("narrow"))


def is_staff(entity: str, schema: Schema) -> bool:
    return suggests(schema.names(entity), "staff")


def is_own(noun: Phrase, entity: str, schema: Schema) -> bool:
    """Something that each row is, or has one of."""
    ways = (schema.routes.between(entity, sense.entity)[:1] for sense in noun.senses)
    return any(sense.entity == entity for sense in noun.senses) or any(way and is_up(way[0]) for way in ways)


class _Reference:
    def __init__(self, previous: Reading, new: Sentence, word: Phrase, schema: Schema) -> None:
        assert previous.bound
        self.bound, self.old, self.new, self.word, self.schema = previous.bound, inherited(previous), new, word, schema
        self.query = query = previous.bound.query
        self.things = [phrase for phrase in new if phrase.kind in THINGS]
        self.named = [p for p in self.things if not p.is_generic and not p.has("value", "grouped")]
        self.elsewhere = [p for p in self.named if all(sense.entity != query.entity for sense in p.senses)]
        self.is_ranked = bool(query.limit or query.having)
        self.were_others = self.bound.members is not None and self.bound.members.entity != query.entity
        self.is_picked = self.is_ranked or (self.were_others and previous.sentence.first("head") is not None)

    def these(self) -> list[Phrase]:
        """The rows that the last answer picked, or else the record that the last question named."""
        new, word, members = self.new, self.word, self.bound.members
        records = [p for p in self.old.each("value") if p.sense and p.sense.is_record and not p.has("negated")]
        asks_anew = bool(self.elsewhere or (self.query.limit == 1 and self._is_regrouped())) or (
            any(p.kind != "value" for p in self.things) and not new.first("rank", "narrow")
        )
        noun = new.beside(word, 1, "noun", "measure") if word.text.startswith(nouns("pointing")) else None
        if noun and members and noun.senses and noun.senses[0].entity == members.entity:
            is_found_through = bool(records) and all(
                p.meant.entity != members.entity and not is_up(p.route) for p in records
            )
            if (self.were_others or is_found_through) and not self.is_picked and len(self.things) > 1:
                return [reference(self.bound, word.start, word.text)]
            if not self.is_picked and not (records and records[-1].meant.entity != self.query.entity):
                noun.mark("qualifier")
                return []
            if noun.functions and self.is_picked:  # "How many of these customers" counts the rows picked.
                noun.senses = (members,)
                noun.mark("reference")
                return [Phrase(word.start, word.end, "", soft=True)]
            asks_anew, records = True, [record for record in records if record.meant.entity == members.entity]
        if self.is_picked and asks_anew and members:
            for field in (p for p in self.named if p.kind != "noun" or p.senses[0].is_link):
                field.senses = tuple(s for s in field.senses if s.entity == members.entity) or field.senses
            if (again := new.beside(word, 1, "field")) and again.is_bare and again.senses[0].field == members.field:
                new.drop(again)  # "This city."
            picked = reference(self.bound, word.start, word.text)
            picked.mark(*["grouped", "per"] * self._wants_a_row_each())
            if members.kind == "field" and not picked.has("grouped"):  # The rows that have the value that was picked.
                picked.kind, picked.senses = "noun", (replace(members, kind="noun", field=None),)
            if self._asks_whose_each_is():
                picked.marks = {"reference": "", "asked": ""}
                del self.things[0].marks["asked"]
                new.drop(*new.each("which"))
                new.phrases.insert(new.place(self.things[0]), Phrase(0, 0, "", marks={"along": ""}, soft=True))
            return [picked]
        is_plural = word.has("plural")
        were_listed = is_plural and self.bound.is_list and not self.schema.is_event(self.query.entity)
        is_one_person = len(records) == 1 and is_staff(records[0].meant.entity, self.schema) and bool(records[0].route)
        were_rows = self.bound.is_list or any("count" in p.functions for p in self.old)
        is_not_the_record = word.text.startswith(nouns("pointing")) or (is_one_person and were_rows)
        were_listed |= is_one_person and word.is_one_of("not_a_person")
        were_listed |= is_plural and len(records) == 1 and is_not_the_record
        if records and (self.elsewhere or (self.named and not is_plural)) and not were_listed:
            people = [p for p in records if word.is_one_of("subject_pronoun") and self.schema.is_people(p.meant.entity)]
            return records if is_plural else (people or records)[-1:]
        if not self.elsewhere or not members:
            return []
        rows = reference(self.bound, word.start, word.text)
        rows.mark(*["grouped", "per"] * bool(new.first("respectively") and self._wants_a_row_each()))
        return [rows]

    def same_figure(self, said: Sentence) -> list[Phrase]:
        """ "Split the top one by month" and "how much did he do this year?" are still about what was ranked."""
        members, these = self.bound.members, said.first("reference")
        figures = [p for p in self.old if p.kind in THINGS and (is_figure(p) or p.has("key")) and p.kind != "date"]
        if not (members and these and self.is_ranked and len(figures) == 1) or not any(
            map(has_aggregate, self.query.columns)
        ):
            return []
        again = said.beside(these, 1, "noun", "field")
        again = again if again and again.is_bare and any(s.entity == members.entity for s in again.senses) else None
        things = [p for p in said if p.kind in THINGS and p is not these and p is not again]
        vague = [
            p for p in things if p.has("anonymous") and p.is_one_of("bare_question") and not said.first("classifier")
        ]
        rank = said.first("rank")
        asked = [p for p in things if p.has("asked") and rank and not said.first("key")]
        if not all(p in vague or p in asked or p.has("grouped", "value") for p in things):
            return []
        if not (vague or asked or said.first("grouped") or (said.first("time") and self._is_regrouped())):
            return []
        said.drop(again, *vague)
        figure = figures[0]
        figure.functions = figure.functions or ("count",) * (figure.kind == "noun")
        figure.marks = {"key": ""} if rank else {"wanted": ""}
        if rank:
            rank.marks.pop("by_count", None)
        rest = [
            p
            for p in self.old
            if p.kind in THINGS
            and not p.has("grouped", "asked")
            and not (p.route and p.is_bare and p.kind != "value" and not p.has("reference"))
        ]
        times = [] if said.first("time", "ever") else list(self.old.each("time"))
        return [*times, *rest]

    def _is_regrouped(self) -> bool:
        """The one that was picked, split up or at another time."""
        is_a_person = self.word.is_one_of("subject_pronoun") and not self.word.is_one_of("not_a_person")
        return bool(self.new.first("grouped") or (is_a_person and self.new.first("time")))

    def _asks_whose_each_is(self) -> bool:
        members, asked = self.bound.members, [p for p in self.things if p.kind == "noun" and p.has("asked")]
        steps = self.schema.routes.steps.get(members.entity, ()) if members else ()
        is_pointed_to = all(p.senses[0].entity in {s.to for s in steps if not s.down} for p in asked)
        is_plural = self.word.has("plural") and self.query.limit != 1 and not self.new.first("rank", "time")
        return is_plural and len(asked) == len(self.things) == 1 and is_pointed_to

    def _wants_a_row_each(self) -> bool:
        if not self.word.has("plural") or self.query.limit == 1 or self.new.first("said_sum", "function", "grouped"):
            return False
        figures = filter(is_figure, self.things)
        return bool(self.new.first("rank")) or any(
            is_aggregate(p) or p.is_generic or p.is_verb or p in self.elsewhere for p in figures
        )

    def kept(self) -> list[Phrase]:
        """ "Which deals were those?" keeps every condition; a new figure keeps the period."""
        new, kept = self.new, []
        names_only_rows = all(
            (p.is_generic and p.kind != "field") or (p.kind == "noun" and not p.senses[0].is_link) for p in self.things
        )
        is_same_rows = self.is_ranked and self.were_others and names_only_rows and not self.elsewhere
        if is_same_rows:
            own = [
                p for p in self.old if p.sense and not p.route and not p.sense.is_link and not p.has("asked", "grouped")
            ]
            kept = [*map(as_context, own), *(value for value in self.old.each("value") if value.route)]
        has_figure = any(
            is_figure(p) and p.kind != "date" and (p.is_generic or self.schema.is_event(p.senses[0].entity))
            for p in self.things
        ) and not new.first("by_time")
        if not new.first("time", "duration", "ever") and (
            is_same_rows or (has_figure and self.is_picked) or new.first("follow")
        ):
            kept += self.old.each("time")
        return kept


def as_context(phrase: Phrase) -> Phrase:
    """A figure that is no longer asked for still says which rows are meant."""
    if phrase.kind == "value" or (phrase.tests and not is_aggregate(phrase)) or not phrase.sense:
        return phrase
    sense = phrase.sense
    noun = replace(
        sense,
        kind="noun",
        field=None,
        formula=None,
        name="" if phrase.kind == "measure" else sense.name,
        verb=False,
        generic=False,
        weakness=0,
    )
    return (
        Phrase(phrase.start, phrase.end, phrase.text, "noun", {"qualifier": ""}, senses=(noun,), sense=noun)
        if phrase.kind != "date"
        else phrase
    )
