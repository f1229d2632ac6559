"""Each thing that a follow-up says takes the place of the same sort of thing in the sentence before."""

import itertools
from dataclasses import replace

from core.compiler.bind.state import is_aggregate, is_figure
from core.compiler.follow_up.details import are_more_columns, details_in, is_own_deed, shows_rows
from core.compiler.follow_up.references import as_context, inherited, is_a_place
from core.compiler.grammar import nouns, suggests, words
from core.compiler.parse.operands import anonymous, is_spending
from core.compiler.phrase import THINGS, Phrase, Sentence, Test, unplaced
from core.compiler.reading import Reading
from core.compiler.routes import is_up
from core.compiler.schema import Schema
from core.compiler.senses import Sense
from core.plan import query as q


def slot(phrase: Phrase) -> set[tuple[str, str | None]]:
    return {(sense.entity, sense.field) for sense in ([phrase.sense] if phrase.sense else phrase.senses)}


def _retested(old: Phrase, new: Phrase) -> tuple[Test, ...]:
    """One end of a range moves, and the other stays while it can."""
    if len(old.tests) != 2 or len(new.tests) != 1 or any(t.kind != "number" for t in (*old.tests, *new.tests)):
        return new.tests
    moved = new.tests[0]
    other = next((test for test in old.tests if {test.op[0], moved.op[0]} == {"<", ">"}), None)
    if other is None:
        return new.tests
    low, high = (other, moved) if other.op[0] == ">" else (moved, other)
    return (low, high) if float(str(low.value)) < float(str(high.value)) else new.tests


class Edit:
    def __init__(self, previous: Reading, new: Sentence, schema: Schema) -> None:
        assert previous.bound
        self.old, self.new, self.schema = inherited(previous), new, schema
        self.root, self.was_list = previous.bound.query.entity, previous.bound.is_list
        self.were_rows, self.are_columns = shows_rows(previous), are_more_columns(previous, new, schema)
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
        self.adds = any(p.has("along", "also") or p.is_one_of("adding") for p in new) and not new.first(
            "replace", "correct"
        )

    def merged(self) -> Sentence:
        old, new = self.old, self.new
        for word in new.each("whole"):
            del word.marks["whole"]
            for phrase in new:
                phrase.mark("emphasised", value=word.marks["emphasis"])
        self._lift_limits()
        self._leave_out()
        self._refigure()
        self._as_columns(self.are_columns)
        self._the_latest_row()
        self._count_the_rows()
        self._rows_behind_a_total()
        if any(not time.has("negated") for time in new.each("time")):
            new.drop(*(time for time in new.each("time") if time.has("negated")))  # "Not May, June."
        self._numbers()
        self._subject()
        self._rank()
        self._periods()
        self._values()
        for tested in [p for p in new if p.tests]:
            self._swap([tested], [p for p in old if p.tests and slot(p) & slot(tested)][:1])
        groups = list(new.each("grouped"))
        self._swap(groups, [] if self.adds or not groups else list(old.each("grouped")))
        for tag in ("chart", "compare", "emphasis"):
            old.drop(*(old.each(tag) if new.first(tag) else ()))
        return self._joined()

    def _periods(self) -> None:
        old, new = self.old, self.new
        is_set_against_old = new.first("versus", "than") and len(list(new.each("time"))) == 1
        self._swap(list(new.each("time", "duration")), [] if is_set_against_old else list(old.each("time", "duration")))

    def _values(self) -> None:
        old, new = self.old, self.new
        for value in new.each("value"):
            earlier = [p for p in old.each("value") if p not in new.phrases]
            same = [p for p in earlier if slot(p) & slot(value)]
            same = same or [p for p in earlier if p.text[:2] == value.text[:2] and p.is_chinese]
            old.drop(*(p for p in old.each("asked") if p.kind == "field" and slot(p) & slot(value)))
            is_within = any(word.text.endswith(nouns("those")) for word in new.each("narrow"))
            if value.has("negated") or self.adds or is_within:
                replaced = [p for p in same if p.senses[0].values == value.senses[0].values]
            else:
                replaced = [p for p in same if not p.has("negated")]
            self._swap(
                [p for p in new.each("value") if slot(p) & slot(value)] if value in new.phrases else [], replaced
            )

    def _joined(self) -> Sentence:
        """What took nobody's place is added: in Chinese, conditions go before the noun."""
        old, new = self.old, self.new
        rest = [
            p
            for p in new
            if not p.has("comma", "narrow", "correct", "follow", "pronoun") or p.kind != "word" or not p.soft
        ]
        rest = [p for p in rest if not (p.soft and p.has("and", "also", "is", "has", "de", "of", "at"))]
        if not any(p.has("added") or is_figure(p) for p in rest if p.kind in THINGS):
            rest = [p for p in rest if not (p.kind == "word" and self.adds and p.has("along", "including"))]
        conditions = [p for p in rest if p.kind == "value" or p.has("negated") or p.tests] if old.chinese else []
        return Sentence([*conditions, *old.phrases, *(p for p in rest if p not in conditions)], old.chinese)

    def _swap(self, coming: list[Phrase], going: list[Phrase]) -> None:
        if coming and going:
            place = self.old.place(going[0])
            joined = [
                p
                for first, second in itertools.pairwise(coming)
                for p in self.new.between(first, second)
                if p.has("and")
            ]
            moved = sorted([*coming, *joined], key=self.new.place)
            for phrase in coming:
                same_field = tuple(s for s in phrase.senses if (s.entity, s.field) in slot(going[0]))
                phrase.senses = same_field if same_field and phrase.kind == "value" else phrase.senses
                phrase.via = phrase.via or (going[0].via if phrase.kind == "value" else ())
            self.old.phrases[place:place] = moved
            self.old.drop(*going)
            self.new.drop(*moved)

    def _lift_limits(self) -> None:
        """ "Any region" takes a condition away."""
        old, new = self.old, self.new
        for word in new.each("any"):
            named = new.near(word, 1, *THINGS, "unit")
            if named and (not words()[word.text].soft or self._names_a_limit(word, named)):
                is_time = named.has("date", "unit")
                old.drop(
                    named,
                    *(
                        old.each("time")
                        if is_time
                        else (
                            p
                            for p in old
                            if (p.has("value", "grouped") and slot(p) & slot(named))
                            or (p.tests and slot(p) & slot(named))
                        )
                    ),
                )
                new.drop(word, named)
        if new.first("ever") and not new.first("time"):
            old.drop(*old.each("time"))

    def _leave_out(self) -> None:
        """A column, or the split into groups."""
        old, new = self.old, self.new
        for word in new.each("omit"):
            for named in new.each("field", "measure", "date", "noun"):
                shown = [p for p in old if p.kind == named.kind and p.is_bare and slot(p) & slot(named)]
                self._take_out(shown)
                new.drop(word, named if shown else None)
                named.mark("omitted", "hint")
        for word in new.each("ungrouped"):
            named = new.first(*THINGS, "unit")
            if groups := [p for p in old.each("grouped") if not named or slot(p) & slot(named) or p.text == named.text]:
                self._take_out(groups)
                new.drop(word, named)

    def _take_out(self, going: list[Phrase]) -> None:
        old = self.old
        for phrase in going:
            old.drop(old.beside(phrase, -1, "and") or old.beside(phrase, 1, "and"), phrase)
        if any(p.has("grouped") for p in going) and not old.first("grouped"):
            old.drop(*old.each("rank", "chart", "share", "split", "respectively"))
            for key in old.each("key"):
                del key.marks["key"]

    def _refigure(self) -> None:
        """ "And the average?" and "in total?" are of the figure that was shown."""
        old, new = self.old, self.new
        for count in new.each("measure"):
            if count.is_one_of("how_often") and count.is_bare and all(s.entity != self.root for s in count.senses):
                anonymous(count)
        word = next((p for p in new if p.kind == "word" and p.marks.get("function") in ("sum", "avg")), None)
        said = [p for p in new if p.kind in THINGS]
        shown = [p for p in old if p.kind in THINGS and is_figure(p)]
        is_vague = all(p.has("anonymous") or (p.is_generic and p.has("wanted")) for p in said)
        functions = {word.marks["function"]} if word else {f for p in said if p.kind == "measure" for f in p.functions}
        is_of_money = self.were_rows and any(
            is_spending(p) or suggests([p.text], "money_suffix")
            for p in old
            if p.kind == "noun" or p.is_one_of("money_suffix")
        )
        if is_of_money and functions == {"sum"} and (amount := self.schema.amount(self.root)):
            for count in (
                p for p in new.each("anonymous") if p.is_one_of("bare_question") and not new.first("classifier")
            ):
                count.become("measure", (amount,)).functions = ("sum",)
        if len(functions) != 1 or not is_vague or len(shown) != 1 or new.first("time", "rank", "grouped"):
            return
        figure, function = shown[0], functions.pop()
        if figure.kind == "measure" and figure.sense and not figure.sense.name:
            figure.functions = (function,)
        elif function != "sum" or not old.first("grouped"):
            return
        new.drop(word, *said, *new.each("which", "classifier"))
        if function == "sum":
            self._take_out(list(old.each("grouped")))
        if self.head and not old.first("rank", "grouped"):
            self.head.marks.pop("asked", None)
            self.head.mark("qualifier")
            old.drop(*(p for p in old if p.has("which", "list", "along") or p.has("person")))
            self._drop_fields()

    def _count_the_rows(self) -> None:
        count, head = self.new.first("anonymous"), self.head
        if not (count and head and head.kind == "noun" and head.is_bare and not head.route):
            return
        is_of_others = count.has("event", "key") or count.tests or self.new.first("grouped", "rank")
        if self.was_list and not is_of_others and not self.schema.is_event(self.root) and not self.old.first("rank"):
            head.functions = ("count",)
            head.marks.pop("asked", None)
            self.new.drop(count)

    def _rows_behind_a_total(self) -> None:
        """ "The biggest three", after one total, are rows that it added up."""
        old, new, rank = self.old, self.new, self.new.first("rank")
        figures = [p for p in old if p.kind in THINGS and is_figure(p)]
        if not rank or self.were_rows or old.first("grouped", "rank") or new.first("grouped", "noun", "field", "unit"):
            return
        if rank.has("open", "by_count") and not new.first("key"):
            return
        for figure in figures:
            if figure.kind == "measure" and figure.sense and not figure.sense.name and not new.first("key", "by_time"):
                figure.functions = ()
                figure.mark("key", "single")
        self._list_instead(figures, [], [])
        rows = [p for p in old.each("noun") if p.sense and not p.route and not p.sense.is_link]
        if rows:
            rows[-1].marks.pop("qualifier", None)
        else:
            old.phrases.append(Phrase(0, 0, "", "noun", senses=(Sense("noun", self.root),)))
        self.was_list = True

    def _as_columns(self, are_columns: bool) -> None:
        """ "Who owns them?" and "list them with amounts" want the rows, with more columns."""
        old, new = self.old, self.new
        things = [p for p in new if p.kind in THINGS]
        is_plain = bool(things) and all(p.is_bare and p.kind != "value" for p in things)
        is_plain &= not new.first("rank", "grouped", "function", "omit", "time", "literal", "number")
        if (word := new.first("columns")) and not is_plain:
            raise unplaced(word)
        is_listed_with = new.first("list") and new.first("pronoun") and all(p.kind == "measure" for p in things)
        if not is_plain or not (are_columns or is_listed_with or (word and self.were_rows)):
            return
        if not self.were_rows:
            self._list_instead([p for p in old if p.kind in THINGS and is_figure(p)], [], [])
        for noun in [p for p in old.each("noun") if p.sense and not p.route and not p.has("qualifier", "added")][-1:]:
            noun.mark(*["asked"] * (not old.first("asked")))
        new.drop(
            *(p for p in new if (p.kind == "word" and (p.soft or p.has("respectively"))) or is_own_deed(p, self.root))
        )
        for phrase in (p for p in things if p in new.phrases):
            own = tuple(s for s in phrase.senses if s.entity == self.root and s.field and not s.verb)
            phrase.senses = own if own and not phrase.has("person") else phrase.senses
            phrase.marks = {mark: value for mark, value in phrase.marks.items() if mark not in ("asked", "wanted")}
            new.phrases.insert(new.place(phrase), Phrase(0, 0, "", marks={"along": ""}, soft=True))
        self.adds = True

    def _the_latest_row(self) -> None:
        """ "How much was that one?", after "when was the last?"."""
        dates = [p for p in self.old.each("date") if p.functions in (("max",), ("min",))]
        if len(dates) == 1 and not self.old.first("grouped") and self.new.first("pronoun") and details_in(self.new):
            order = "desc" if dates[0].functions == ("max",) else "asc"
            dates[0].functions = ()
            dates[0].mark("key", "shown")
            self.old.insert(dates[0], Phrase(0, 0, "", "rank", {"order": order, "by_time": ""}, limit=1))
            self.were_rows = self.was_list = True
            self._as_columns(are_columns=True)

    def _names_a_limit(self, word: Phrase, named: Phrase) -> bool:
        """ "Any region" lifts a condition; "any overdue" and "do any have complaints" add one."""
        if named is not self.new.beside(word, 1) or named.kind == "value" or not named.is_bare or named.is_verb:
            return False
        return named.kind != "noun" or any(slot(p) & slot(named) for p in self.old.each("value", "grouped"))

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
        for count in self.new.each("anonymous"):
            counts = [p for p in self.old.each("noun") if p.tests and "count" in p.functions]
            if count.tests and len(counts) == 1:
                counts[0].tests = _retested(counts[0], count)
                self.new.drop(count)
        for phrase in self.new.each("implied"):
            tested = [p for p in self.old if p.tests and p.kind in ("measure", "noun")]
            figures = [p for p in self.old if p.kind in THINGS and (is_figure(p) or p.has("key")) and p.senses]
            if phrase.tests and not tested and self.new.first("replace"):
                self._unbound(phrase)
            if phrase.tests and (tested or (figures and self.old.first("grouped", "key"))):
                tested = [] if phrase.has("emphasised") and figures else tested
                target = tested[0] if tested else self.old.insert(figures[0], figures[0].copy())
                target.marks |= {mark: value for mark, value in phrase.marks.items() if mark == "emphasised"}
                target.tests = _retested(target, phrase)
                target.functions = target.functions or (("sum",) if not tested else ())
                target.marks.pop("key", None)
                self.new.drop(phrase)

    def _unbound(self, threshold: Phrase) -> None:
        """A new threshold takes the place of a term that is nothing but a threshold."""
        for term in (p for p in self.old.each("noun") if p.sense and p.sense.is_term):
            test = term.meant.where.means if isinstance(term.meant.where, q.Named) else term.meant.where
            tested = test.left if isinstance(test, q.Compare) and test.op in ("<", "<=", ">", ">=") else None
            senses = tuple(s for s in threshold.senses if s.entity == self.root and q.ref(s.field or "") == tested)
            if senses:
                threshold.senses, term.senses = senses, (Sense("noun", term.meant.entity),)

    def _subject(self) -> None:
        old, new = self.old, self.new
        if any(p.kind in THINGS and is_figure(p) for p in old) and new.first("grouped", "value", "time"):
            new.drop(*(p for p in new.each("anonymous") if not p.has("event") and p.is_one_of("bare_question")))
        new.drop(*(p for p in new.each("noun") if p.is_one_of("any_document") and p.is_bare))
        for term in new.each("noun"):
            # A term that is also defined for these rows narrows them.
            term.senses = tuple(s for s in term.senses if s.is_term and s.entity == self.root) or term.senses
        figures = [p for p in new if p.kind in THINGS and is_figure(p) and not (self.adds and not is_aggregate(p))]
        for phrase in old.each("asked") if figures and self.was_list else ():
            del phrase.marks["asked"]
        old.drop(*(old.each("which", "list") if figures else ()))
        kinds = [p for p in new.each("noun") if p.is_bare and not p.is_verb and not p.has("qualifier")]
        fields = [p for p in new.each("field", "date") if p.is_bare and not p.is_verb and not p.has("omitted")]
        was = [p for p in old if p.kind in THINGS and (is_figure(p) or (p.has("key") and p.kind != "date"))]
        for noun in (
            kinds if was and not self.were_rows and new.first("value") and not new.first("which", "list") else ()
        ):
            if noun.senses[0].entity == self.root and not noun.senses[0].is_link and not noun.has("asked"):
                noun.mark("qualifier")  # "Only permanent staff" keeps the figure.
        kinds = [p for p in kinds if not p.has("qualifier")]
        moving = [p for p in (*figures, *kinds) if self._is_about_other_rows(p)]
        if self.head and kinds and was and not figures and self._is_new_head(kinds[0]):
            self._swap(kinds[:1], [self.head])
        elif moving and not self.adds:
            self._move_to(moving[0], was)
        elif figures and not self.adds:
            self._replace_figures(figures[0], was)
        elif self._asks_for_a_list(kinds, fields):
            self._list_instead(was, kinds, fields)
        if any(p.has("asked") for p in new):
            old.drop(*(p for p in old if p.has("asked", "grouped") and new.first("rank")))
            for phrase in old.each("asked"):
                del phrase.marks["asked"]
        for phrase in (*fields, *kinds) if self.adds else ():
            phrase.mark("added")

    def _is_about_other_rows(self, phrase: Phrase) -> bool:
        is_elsewhere = bool(phrase.senses) and all(s.entity != self.root and not s.is_link for s in phrase.senses)
        return is_elsewhere and not phrase.has("asked") and not self._only_narrows(phrase)

    def _is_new_head(self, noun: Phrase) -> bool:
        """The same figure, for another kind of party."""
        was_split = bool(self.head and self.head.route)
        return was_split and not self._only_narrows(noun) and not self.schema.is_event(noun.senses[0].entity)

    def _asks_for_a_list(self, kinds: list[Phrase], fields: list[Phrase]) -> bool:
        asks = self.new.first("which", "list", "identity", "thing") or any(p.has("asked") for p in kinds) or fields
        return bool(asks) and not self.new.first("grouped", "rank", "key") and not self.adds

    def _replace_figures(self, coming: Phrase, was: list[Phrase]) -> None:
        old = self.old
        for figure in was:
            if figure.has("key") and (coming.kind != "noun" or not self.was_list):
                coming.mark("key")
            if coming.has("key") or not figure.has("key"):
                old.phrases[old.place(figure)] = as_context(figure) if figure.sense else Phrase(0, 0, "", soft=True)
        old.drop(*(old.each("function", "said_sum", "said_avg", "share") if was else ()))
        self._drop_fields()

    def _only_narrows(self, noun: Phrase) -> bool:
        """ "For customers in France" and "only key accounts" keep the figure."""
        if noun.kind != "noun" or noun.functions or self.new.first("which", "list"):
            return False
        if self.new.first("any") and self.new.near(noun, -1, "has", over=("value",)):
            return True  # "Do any have complaints?"
        is_described = noun.senses[0].where is not None or self.new.first("value") is not None
        routes = self.schema.routes.between(self.root, noun.senses[0].entity)[:1]
        return is_described and not self.was_list and any(map(is_up, routes))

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
            context = as_context(figure) if figure.sense else Phrase(0, 0, "", soft=True)
            context.marks.pop("qualifier", None)
            old.phrases[old.place(figure)] = context
            for other in old.each("noun") if figure.kind == "noun" and not figure.route and not kinds else ():
                other.mark(*["qualifier"] * (other.is_bare and bool(other.route)))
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
        if earlier and (word := new.first("reversed")):
            earlier.mark("order", value="desc" if earlier.marks["order"] == "asc" else "asc")
            new.drop(word)
        if rank is None:
            return
        if earlier and is_a_place(rank) and not new.first("key"):
            earlier.limit, earlier.offset = 1, rank.offset
            earlier.marks.pop("sorting", None)
            new.drop(rank)
            return
        if self.head and not self.head.route and old.first("grouped") and not self.was_list and not earlier:
            for noun in (p for p in old.each("noun") if p.is_bare and not p.route):
                noun.mark("qualifier")  # The groups are ranked, not the rows in each.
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
