"""A follow-up edits the sentence before it: each thing that it says takes the place of the same sort of thing."""

from dataclasses import replace

from core.compiler.bind import reference
from core.compiler.bind.state import is_aggregate, is_figure
from core.compiler.grammar import nouns
from core.compiler.phrase import THINGS, Phrase, Sentence, Unclear
from core.compiler.reading import Reading
from core.compiler.routes import is_up
from core.compiler.schema import Schema
from core.errors import note

LEADING = ("follow", "narrow", "replace", "correct", "becomes", "any", "exclude")
QUESTIONS = ("wanted", "asked", "list", "which", "asking", "figure_wanted", "said_sum", "function", "rank", "share")


def pronoun(sentence: Sentence) -> Phrase | None:
    """One with nothing in its own sentence to stand for."""
    for phrase in sentence:
        if phrase.kind == "word" and phrase.has("pronoun"):
            return phrase
        if phrase.kind == "value" or (
            phrase.kind == "noun" and not phrase.is_verb and not phrase.has("asked", "anonymous")
        ):
            break
    closing = [p for p in sentence if not p.has("comma")][-1:]
    return (
        closing[0]
        if closing
        and closing[0].has("plural")
        and not sentence.chinese
        and not sentence.first("and", "of", "sort", "rank")
        and not any(p.has("comma") for p in sentence.phrases[:-1])
        else None
    )


def is_follow_up(sentence: Sentence, schema: Schema) -> bool:
    if sentence.first("fresh"):
        return False
    if pronoun(sentence):
        return True
    words = [p for p in sentence if not p.has("comma")]
    first = next((p for p in words if not p.has("filler") or p.has(*LEADING)), None)
    is_led = first is not None and (first.has(*LEADING, "and") or any(p.has("correct", "replace") for p in words))
    if any(p.has("narrow") and p.text.lower().endswith(("those", "these", "them")) for p in words):
        return True
    if (
        not sentence.first("value", "field")
        and any(p.has("anonymous") and sentence.near(p, 1, "is", stop=("at",)) for p in words)
        and all(p.is_verb or p.has("anonymous") for p in sentence.each("noun"))
    ):
        return True  # "How many are new?"
    if not sentence.first("noun", "value", "time") and any(
        p.text.startswith("哪") and sentence.beside(p, 1, "classifier") for p in words
    ):
        return True  # "Which one is the biggest?"
    is_led |= any(p.text == "呢" for p in words)
    things = [
        p
        for p in sentence
        if p.kind in THINGS
        and p.senses
        and (
            not p.is_generic
            or len(schema.entities) == 1
            or p.text.lower() in nouns("any_person")
            or (p.has("person") and sentence.first("value"))
        )
    ]
    subjects = [p for p in things if p.has("noun", "measure") and not p.has("grouped", "added") and not p.is_verb]
    subjects = [
        p
        for p in subjects
        if not (p.has("key") and (p.senses[0].field and sentence.first("sorting")))
        and not (p.tests and len(things) == 1)
    ]
    subjects = [p for p in subjects if not (p.has("negated") and len(things) == 1)]
    asks = sentence.first(*QUESTIONS) or any(p.functions for p in sentence)
    is_set = sentence.first("time", "value")
    if is_led:
        is_narrowing = first is not None and first.has("narrow") and not sentence.first("time")
        return not (
            subjects and asks and (is_set or not sentence.first("follow", "correct", "replace")) and not is_narrowing
        )
    if (
        len(things) == 1
        and things[0].has("asked")
        and sentence.first("is", "identity", "asked")
        and (not sentence.first("which") or words[0].has("is", "all") or words[-1].has("de", "is", "at", "from"))
        and not sentence.first("list", "rank")
        and not is_set
    ):
        return True  # "Who is the owner?"
    if all(p.text in nouns("any_document") for p in things) and not is_set:
        return True
    if subjects:
        return (
            all(p.senses[0].is_link or (p.kind == "measure" and p.senses[0].field) for p in subjects)
            and not (
                is_set or sentence.first("grouped", "rank", "date") or any(p.functions or p.tests for p in subjects)
            )
            and len(things) == 1
        )
    if sentence.first("grouped") and sentence.first("time") and sentence.first("value"):
        return False
    names_field = any(p.has("field", "date") and p.is_bare for p in sentence) and sentence.first("value")
    return not (
        things
        and (
            names_field
            or (
                asks
                and (
                    len(things) > 1
                    or (sentence.first("time", "value") and len(things) + bool(sentence.first("time")) > 1)
                )
            )
        )
    )


def leans_on(sentence: Sentence, previous: Reading) -> bool:
    """A bare field's total, right after a question about the same rows, is about those rows."""
    things = [p for p in sentence if p.kind in THINGS or p.has("time", "duration", "ever", "all", "fresh")]
    if (
        len(things) != 1
        or things[0].kind != "measure"
        or not is_figure(things[0])
        or not previous.bound
        or previous.change
    ):
        return False
    return any(sense.entity == previous.bound.query.entity and not sense.name for sense in things[0].senses)


def needs_context(sentence: Sentence) -> bool:
    is_led = sentence.first("narrow", "correct", "replace") or any(
        p.text.lower() in nouns("elliptical") for p in sentence
    )
    return bool(
        pronoun(sentence) or (is_led and not (sentence.first("time", "value") and sentence.first("noun", "measure")))
    )


def continued(previous: Reading, new: Sentence, schema: Schema) -> Sentence:
    for word in new.each(*LEADING, "pronoun", "update"):
        word.soft |= word.kind == "word" and not word.has("exclude")
    word = pronoun(new)
    said = [p for p in new if p.kind in THINGS]
    is_detail = bool(said) and all(
        p.is_bare and p.kind != "value" and (p.has("asked") or p.kind != "noun") and not is_aggregate(p) for p in said
    )
    if (
        not word
        and is_detail
        and previous.bound
        and previous.bound.query.limit
        and previous.bound.is_list
        and not new.first("rank", "time")
    ):
        word = Phrase(0, 0, "", marks={"pronoun": ""})  # A detail of the rows just picked.
        new.phrases.insert(0, word)
    if word and (referring := _with_reference(previous, new, word, schema)):
        return referring
    return _Edit(previous, new, schema).merged()


def _inherited(previous: Reading) -> Sentence:
    old = previous.sentence.copy()
    old.drop(*old.each("recipient", "export", "fresh"))
    for phrase in old:
        chosen = phrase.sense
        phrase.senses = tuple(replace(s, weakness=s.weakness + 0.1 * (s != chosen)) for s in phrase.senses)
        phrase.marks.pop("head", None)
    return old


def _with_reference(previous: Reading, new: Sentence, word: Phrase, schema: Schema) -> Sentence | None:
    """None when the pronoun only means "the same rows"."""
    bound, old = previous.bound, _inherited(previous)
    assert bound
    root = bound.query.entity
    named = [
        p
        for p in new
        if p.kind in THINGS and p.senses and not p.is_generic and p.kind != "value" and not p.has("grouped")
    ]
    elsewhere = [p for p in named if all(sense.entity != root for sense in p.senses)]
    is_picked = bool(bound.query.limit or bound.query.having)
    is_plural = word.has("plural")
    records = [p for p in old.each("value") if p.sense and p.sense.is_record and not p.has("negated")]
    asks_anew = (
        any(p.kind in THINGS and p.kind != "value" for p in new) and not new.first("rank", "narrow")
    ) or elsewhere
    is_picked |= (
        bound.members is not None and bound.members.entity != root and any(p.has("head") for p in previous.sentence)
    )
    determined = (
        new.beside(word, 1, "noun", "measure")
        if word.text and word.text[0] in "这那该此t" and word.text.lower() not in ("their", "they", "them")
        else None
    )
    if determined and bound.members and determined.senses and determined.senses[0].entity == bound.members.entity:
        if not is_picked and not (records and records[-1].meant.entity != root):
            determined.mark("qualifier")
            return None
        is_picked, asks_anew = bool(bound.query.limit) or is_picked, True
        records = [p for p in records if p.meant.entity == determined.senses[0].entity]
    if is_picked and asks_anew and bound.members:
        these = [reference(bound, word.start, word.text)]
        wants_each = is_plural and (bound.query.limit or 2) > 1 and not new.first("said_sum", "function", "grouped")
        these[0].mark(
            *["grouped", "per"]
            * (
                wants_each
                and any(
                    p.has("rank")
                    or (
                        p.kind in THINGS
                        and is_figure(p)
                        and (is_aggregate(p) or p.is_generic or p.is_verb or p in elsewhere)
                    )
                    for p in new
                )
            )
        )
    elif (
        records
        and (elsewhere or (not is_plural and named))
        and not (is_plural and not schema.is_event(root) and bound.is_list)
    ):
        these = records[-1:] if not is_plural else records
    elif elsewhere and bound.members:
        these = [reference(bound, word.start, word.text)]
    else:
        return None
    kept: list[Phrase] = []
    is_same_rows = (
        bool(bound.query.limit or bound.query.having)
        and not elsewhere
        and all(p.kind == "noun" or p.is_generic for p in new if p.kind in THINGS)
        and bound.members
        and bound.members.entity != root
    )
    if is_same_rows:
        kept = [
            _as_context(p)
            for p in old
            if p.kind in THINGS
            and p.sense
            and not p.route
            and not p.has("asked", "grouped")
            and not (p.kind == "noun" and p.sense.is_link)
        ]
        kept += [p for p in old.each("value") if p.route]
    is_dated = (
        any(is_figure(p) and p.kind != "date" for p in new if p.kind in THINGS)
        and not new.first("by_time")
        and (is_picked or new.first("follow"))
    )
    if not new.first("time", "duration", "ever") and (is_same_rows or is_dated or new.first("follow")):
        kept += old.each("time")
    place = new.place(word)
    return Sentence([*kept, *new.phrases[:place], *these, *new.phrases[place + 1 :]], new.chinese)


def _as_context(phrase: Phrase) -> Phrase:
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


def _slot(phrase: Phrase) -> set[tuple[str, str | None]]:
    return {(sense.entity, sense.field) for sense in ([phrase.sense] if phrase.sense else phrase.senses)}


class _Edit:
    def __init__(self, previous: Reading, new: Sentence, schema: Schema) -> None:
        assert previous.bound
        self.old, self.new, self.schema = _inherited(previous), new, schema
        self.root, self.was_list = previous.bound.query.entity, previous.bound.is_list
        self.head = next(
            (
                old
                for old, first in zip(
                    self.old, [p for p in previous.sentence if not p.has("recipient", "export", "fresh")], strict=True
                )
                if first.has("head")
            ),
            None,
        )
        self.adds = any(p.has("along", "also") or p.text in ("再", "加上") for p in new) and not new.first(
            "replace", "correct"
        )

    def merged(self) -> Sentence:
        old, new = self.old, self.new
        for word in new.each("whole"):
            del word.marks["whole"]
            for phrase in new:
                phrase.mark("emphasised", value=word.marks["emphasis"])
        self._lift_limits()
        if any(not time.has("negated") for time in new.each("time")):
            new.drop(*(time for time in new.each("time") if time.has("negated")))  # "Not May, June."
        self._numbers()
        self._subject()
        self._rank()
        self._swap(
            list(new.each("time", "duration")),
            []
            if new.first("versus", "than") and len(list(new.each("time"))) == 1
            else list(old.each("time", "duration")),
        )
        for value in new.each("value"):
            same = [p for p in old.each("value") if _slot(p) & _slot(value) and p not in new.phrases]
            same = same or [
                p for p in old.each("value") if p.text[:2] == value.text[:2] and p.is_chinese and p not in new.phrases
            ]
            is_kept = value.has("negated") or self.adds
            replaced = (
                [p for p in same if p.senses[0].values == value.senses[0].values]
                if is_kept
                else [p for p in same if not p.has("negated")]
            )
            self._swap(
                [p for p in new.each("value") if _slot(p) & _slot(value)] if value in new.phrases else [], replaced
            )
        for tested in [p for p in new if p.tests]:
            self._swap([tested], [p for p in old if p.tests and _slot(p) & _slot(tested)][:1])
        groups = list(new.each("grouped"))
        self._swap(groups, [] if self.adds or not groups else list(old.each("grouped")))
        for tag in ("chart", "compare", "emphasis"):
            old.drop(*(old.each(tag) if new.first(tag) else ()))
        rest = [
            p
            for p in new
            if not p.has("comma", "narrow", "correct", "follow", "pronoun") or p.kind != "word" or not p.soft
        ]
        rest = [p for p in rest if not (p.soft and p.has("and", "also", "is", "has", "de", "of", "at"))]
        conditions = [p for p in rest if p.kind == "value" or p.has("negated") or p.tests] if old.chinese else []
        return Sentence([*conditions, *old.phrases, *(p for p in rest if p not in conditions)], old.chinese)

    def _swap(self, coming: list[Phrase], going: list[Phrase]) -> None:
        if coming and going:
            place = self.old.place(going[0])
            joined = [
                p
                for first, second in zip(coming, coming[1:], strict=False)
                for p in self.new.between(first, second)
                if p.has("and")
            ]
            moved = sorted([*coming, *joined], key=self.new.place)
            for phrase in coming:
                phrase.via = phrase.via or (going[0].via if phrase.kind == "value" else ())
            self.old.phrases[place:place] = moved
            self.old.drop(*going)
            self.new.drop(*moved)

    def _lift_limits(self) -> None:
        """ "Any region" takes a condition away."""
        old, new = self.old, self.new
        for word in new.each("any"):
            if named := new.near(word, 1, *THINGS, "unit"):
                is_time = named.has("date", "unit")
                old.drop(
                    named,
                    *(
                        old.each("time")
                        if is_time
                        else (
                            p
                            for p in old
                            if (p.has("value", "grouped") and _slot(p) & _slot(named))
                            or (p.tests and _slot(p) & _slot(named))
                        )
                    ),
                )
                new.drop(word, named)
        if new.first("ever") and not new.first("time"):
            old.drop(*old.each("time"))

    def _numbers(self) -> None:
        """A bare number takes the place of the one number that was there."""
        for phrase in self.new.each("number"):
            assert phrase.number
            tested = [p for p in self.old if len(p.tests) == 1 and p.tests[0].kind == "number"]
            rank = self.old.first("rank")
            if (
                rank
                and rank.limit
                and phrase.number.kind == "plain"
                and phrase.number.value <= 100
                and (not tested or rank.has("counted"))
            ):
                rank.limit = int(phrase.number.value)
            elif len(tested) == 1:
                tested[0].tests = (replace(tested[0].tests[0], value=phrase.number.value, other=phrase),)
            else:
                continue
            self.new.drop(phrase)
        for phrase in self.new.each("implied"):
            tested = [p for p in self.old if p.tests and p.kind in ("measure", "noun")]
            figures = [p for p in self.old if p.kind in THINGS and (is_figure(p) or p.has("key")) and p.senses]
            if phrase.tests and (tested or (figures and self.old.first("grouped", "key"))):
                tested = [] if phrase.has("emphasised") and figures else tested
                target = tested[0] if tested else self.old.insert(figures[0], figures[0].copy())
                target.marks |= {mark: value for mark, value in phrase.marks.items() if mark == "emphasised"}
                target.tests, target.functions = phrase.tests, target.functions or (("sum",) if not tested else ())
                target.marks.pop("key", None)
                self.new.drop(phrase)

    def _subject(self) -> None:
        old, new = self.old, self.new
        if any(p.kind in THINGS and is_figure(p) for p in old) and new.first("grouped", "value", "time"):
            new.drop(*(p for p in new.each("anonymous") if not p.has("event") and p.text in nouns("bare_question")))
        new.drop(*(p for p in new.each("noun") if p.text in nouns("any_document") and p.is_bare))
        figures = [p for p in new if p.kind in THINGS and is_figure(p)]
        for phrase in old.each("asked") if figures and self.was_list else ():
            del phrase.marks["asked"]
        old.drop(*(old.each("which", "list") if figures else ()))
        kinds = [p for p in new.each("noun") if p.is_bare and not p.is_verb and not p.has("qualifier")]
        fields = [p for p in new.each("field", "date") if p.is_bare and not p.is_verb]
        was = [p for p in old if p.kind in THINGS and (is_figure(p) or (p.has("key") and p.kind != "date"))]
        moving = [
            p
            for p in (*figures, *kinds)
            if p.senses
            and not p.has("asked")
            and not any(s.is_link for s in p.senses)
            and all(s.entity != self.root for s in p.senses)
        ]
        is_new_head = (
            bool(kinds)
            and not figures
            and self.head is not None
            and self.head.route != ()
            and bool(was)
            and not self.schema.is_event(kinds[0].senses[0].entity)
        )
        if is_new_head and self.head:
            self._swap(kinds[:1], [self.head])
        elif moving and not self.adds:
            self._move_to(moving[0], was)
        elif figures and not self.adds:
            for figure in was:
                figures[0].mark(
                    *["key"]
                    * ((figure.has("key") and figures[0].kind != "noun") or (figure.has("key") and not self.was_list))
                )
                if figure.has("key") and not figures[0].has("key"):
                    continue
                old.phrases[old.place(figure)] = _as_context(figure) if figure.sense else Phrase(0, 0, "", soft=True)
            old.drop(*(old.each("function", "said_sum", "said_avg", "share") if was else ()))
            self._drop_fields()
        elif (
            (new.first("which", "list", "identity", "thing") or any(p.has("asked") for p in kinds) or fields)
            and not new.first("grouped", "rank", "key")
            and not self.adds
        ):
            self._list_instead(was, kinds, fields)
        if any(p.has("asked") for p in new):
            old.drop(*(p for p in old if p.has("asked", "grouped") and new.first("rank")))
            for phrase in old.each("asked"):
                del phrase.marks["asked"]
        for phrase in (*fields, *kinds) if self.adds else ():
            phrase.mark("added")

    def _move_to(self, subject: Phrase, was: list[Phrase]) -> None:
        """The conditions that still make sense stay; those of the old rows go."""
        old = self.old
        model = was[0] if was else None
        if model and subject.kind == "noun" and not subject.functions and not self.new.first("which", "list"):
            subject.mark(*["quantified"] * (model.kind == "measure"), *["key"] * model.has("key"))
            subject.functions = ("count",) if model.kind == "noun" and not model.has("key") else ()
            subject.mark(*["quantified"] * (model.has("key") and model.kind == "noun"))
            if model.kind == "measure" and not model.has("key"):
                del subject.marks["quantified"]
                old.insert(model, Phrase(0, 0, "", "noun", {"anonymous": "", "default": ""}, functions=("count",)))
        elif model:
            subject.mark(*["key"] * model.has("key"))
            subject.tests = subject.tests or model.tests
        is_master = not self.schema.is_event(self.root)
        own = [
            p
            for p in old
            if p.kind in THINGS
            and p.sense
            and not p.route
            and not p.has("grouped", "asked")
            and not p.meant.is_link
            and p not in was
        ]
        own = [p for p in own if not (p.kind == "value" and (is_master or p.meant.is_record))]
        self._swap([subject], was[:1] or own[:1])
        old.drop(*was, *own, *(old.each("rank") if self.was_list else ()))

    def _drop_fields(self) -> None:
        self.old.drop(
            *(p for p in self.old.each("field", "date") if p.is_bare and not p.is_verb and p is not self.head)
        )

    def _list_instead(self, was: list[Phrase], kinds: list[Phrase], fields: list[Phrase]) -> None:
        old = self.old
        if self.old.first("rank") and not self.was_list:
            for phrase in fields:
                phrase.mark("added")
            return
        for figure in (p for p in was if not p.has("key")):
            context = _as_context(figure) if figure.sense else Phrase(0, 0, "", soft=True)
            context.marks.pop("qualifier", None)
            old.phrases[old.place(figure)] = context
        old.drop(
            *old.each(
                "grouped",
                "function",
                "summary",
                "said_sum",
                "chart",
                "compare",
                "share",
                "takes_up",
                "figure_wanted",
                "split",
            )
        )
        if fields or kinds:
            self.head = None if self.head and self.head.kind == "field" else self.head
            self._drop_fields()
            old.drop(
                *(
                    p
                    for p in old.each("noun")
                    if p.sense and (p.sense.is_link or (p is self.head and p.route)) and p.is_bare and not p.is_verb
                )
            )
            is_about_record = any(p.sense and p.sense.is_record and p.route and not is_up(p.route) for p in old)
            old.drop(
                self.head
                if is_about_record and all(s.entity != self.root for p in fields for s in p.senses) and fields
                else None
            )
        for noun in kinds:
            if noun.has("person") and self.schema.is_people(self.root):
                self.new.drop(noun)

    def _rank(self) -> None:
        old, new = self.old, self.new
        rank, earlier = new.first("rank"), old.first("rank")
        if rank is None:
            return
        if key := new.first("key"):
            for phrase in old.each("key"):
                old.drop(phrase) if phrase is not key else None
            same = [
                p
                for p in old
                if p.kind in THINGS
                and is_figure(p)
                and (key.is_verb or key.has("quantified"))
                and p.senses
                and not p.route
            ]
            if same and not key.functions:
                same[0].mark("key")
                del key.marks["key"]
                key.marks.pop("quantified", None)
        elif earlier:
            rank.mark(*(mark for mark in ("by_time", "by_count") if earlier.has(mark) and rank.has("open", "sorting")))
            if rank.has("open") and rank.marks["order"] == "desc" and earlier.marks["order"]:
                rank.mark("order", value=earlier.marks["order"])
            rank.limit = rank.limit or (earlier.limit if not rank.has("sorting") or earlier.has("counted") else None)
        old.drop(earlier)


def no_context(sentence: Sentence) -> Unclear:
    word = pronoun(sentence)
    return Unclear(note("ask.who_is_meant", word=word.text) if word else note("ask.subject"), certain=bool(word))
