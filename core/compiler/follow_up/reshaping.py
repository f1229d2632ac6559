"""Edits of how the same rows are shown: as a list, a count or a total, and with which columns."""

from core.compiler.bind.state import is_figure
from core.compiler.follow_up.details import details_in, is_own_deed
from core.compiler.follow_up.pair import Pair, slot
from core.compiler.follow_up.references import as_context
from core.compiler.grammar import suggests
from core.compiler.parse.operands import anonymous, is_spending
from core.compiler.phrase import THINGS, Phrase, unplaced
from core.compiler.routes import is_up
from core.compiler.senses import Sense


class ShapeEdits(Pair):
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
            by = new.first(*THINGS, "unit")
            if groups := [p for p in old.each("grouped") if not by or slot(p) & slot(by) or p.text == by.text]:
                self._take_out(groups)
                new.drop(word, by)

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
        if count and head and head.kind == "field" and self.were_rows:
            self.head = head = None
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
            *(
                p
                for p in new
                if (p.kind == "word" and (p.soft or p.has("respectively", "columns"))) or is_own_deed(p, self.root)
            )
        )
        for phrase in (p for p in things if p in new.phrases):
            own = tuple(s for s in phrase.senses if s.entity == self.root and s.field and not s.verb)
            phrase.senses = own if own and not phrase.has("person") else phrase.senses
            phrase.marks = {mark: value for mark, value in phrase.marks.items() if mark not in ("asked", "wanted")}
            new.phrases.insert(new.place(phrase), Phrase(0, 0, "", marks={"along": ""}, soft=True))
        self.adds = True

    def _is_prose(self, field: Phrase) -> bool:
        """Such a field is wanted for each row, where a city or a code is wanted once."""
        return any(suggests(self.schema.names(s.entity, s.field), "prose") for s in field.senses[:1])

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

    def _list_instead(self, was: list[Phrase], kinds: list[Phrase], fields: list[Phrase]) -> None:
        old = self.old
        if self.old.first("rank") and not self.was_list:
            for phrase in fields:
                phrase.mark("added")
            return
        for figure in (p for p in was if not p.has("key")):
            context = as_context(figure) if figure.sense else Phrase(0, 0, "", soft=True)
            context.marks.pop("qualifier", None)
            context.mark(*["asked"] * (figure.kind == "noun" and bool(figure.route) and not kinds and not fields))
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
