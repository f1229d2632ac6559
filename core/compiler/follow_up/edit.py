"""Each thing that a follow-up says takes the place of the same sort of thing in the sentence before."""

from core.compiler.bind.state import is_aggregate, is_figure
from core.compiler.follow_up.conditions import ConditionEdits
from core.compiler.follow_up.pair import slot
from core.compiler.follow_up.references import as_context, is_a_place
from core.compiler.follow_up.reshaping import ShapeEdits
from core.compiler.phrase import THINGS, Phrase, Sentence
from core.compiler.routes import is_up


class Edit(ConditionEdits, ShapeEdits):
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
        for field in (p for p in new.each("asked") if p.kind == "field" and self.were_rows and self._is_prose(p)):
            del field.marks["asked"]
        self._count_the_rows()
        self._rows_behind_a_total()
        if any(not time.has("negated") for time in new.each("time")):
            new.drop(*(time for time in new.each("time") if time.has("negated")))  # "Not May, June."
        self._numbers()
        self._subject()
        self._rank()
        self._periods()
        self._terms()
        self._values()
        for tested in [p for p in new if p.tests]:
            self._swap([tested], [p for p in old if p.tests and slot(p) & slot(tested)][:1])
        groups = list(new.each("grouped"))
        for group in groups if not self.adds else ():  # One region split by region would be one row.
            same = [p for p in old.each("value") if slot(p) & slot(group) and not p.has("negated")]
            old.drop(*(same if len(same) == 1 and same[0].sense and not new.first("value") else ()))
        self._swap(groups, [] if self.adds or not groups else list(old.each("grouped")))
        for tag in ("chart", "compare", "emphasis"):
            old.drop(*(old.each(tag) if new.first(tag) else ()))
        return self._joined()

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

    def _subject(self) -> None:
        old, new = self.old, self.new
        if any(p.kind in THINGS and is_figure(p) for p in old) and new.first(
            "grouped", "value", "time", "averaged_over", "asked"
        ):
            new.drop(*(p for p in new.each("anonymous") if not p.has("event") and p.is_one_of("bare_question")))
        if new.first("averaged_over") or any(p.has("asked") for p in new.each("unit")):
            old.drop(*(p for p in old.each("grouped") if p.has("unit")))
        new.drop(*(p for p in new.each("noun") if p.is_one_of("any_document") and p.is_bare))
        for term in new.each("noun"):
            # A term that is also defined for these rows narrows them.
            term.senses = tuple(s for s in term.senses if s.is_term and s.entity == self.root) or term.senses
        figures = [p for p in new if p.kind in THINGS and is_figure(p) and not (self.adds and not is_aggregate(p))]
        wants_a_figure = figures or (self.was_list and new.first("function") and not new.first("rank", "asked"))
        for phrase in old.each("asked") if wants_a_figure and self.was_list else ():
            del phrase.marks["asked"]
        old.drop(*(old.each("which", "list") if wants_a_figure else ()))
        kinds = [p for p in new.each("noun") if p.is_bare and not p.is_verb and not p.has("qualifier")]
        fields = [p for p in new.each("field", "date") if p.is_bare and not p.is_verb and not p.has("omitted")]
        was = [p for p in old if p.kind in THINGS and (is_figure(p) or (p.has("key") and p.kind != "date"))]
        for noun in (
            kinds if was and not self.were_rows and new.first("value") and not new.first("which", "list") else ()
        ):
            if noun.senses[0].entity == self.root and not noun.senses[0].is_link and not noun.has("asked"):
                noun.mark("qualifier")  # "Only permanent staff" keeps the figure.
        for term in kinds if figures and was and not self.were_rows else ():
            if term.senses[0].is_term and self._only_narrows(term):
                term.mark("qualifier")  # 其中大客户的有多少 keeps the rows too.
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
        if "count" in phrase.functions and phrase.senses and self.new.first("narrow"):
            routes = self.schema.routes.between(self.root, phrase.senses[0].entity)[:1]
            if any(route and is_up(route) for route in routes):  # "How many customers is that?"
                for rows in (p for p in self.old.each("noun") if p.is_bare and not p.route):
                    rows.mark("qualifier")
                return False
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

    def _rank(self) -> None:
        old, new = self.old, self.new
        rank, earlier = new.first("rank"), old.first("rank")
        if earlier and (word := new.first("reversed")):
            earlier.mark("order", value="desc" if earlier.marks["order"] == "asc" else "asc")
            new.drop(word)
        if rank is None:
            return
        is_last = rank.is_one_of("last_of_a_list") and rank.limit == 1 and not new.first("key")
        if is_last and earlier and earlier.has("counted") and earlier.limit and not earlier.has("by_time"):
            earlier.limit, earlier.offset = 1, earlier.limit - 1
            new.drop(rank)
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
            shown = [p for p in old if p.kind == key.kind and is_figure(p) and p.senses[:1] and p.text == key.text]
            if shown and key.kind == "measure":
                shown[0].mark("key", "shown")
                new.drop(key)
            elif same and not key.functions:
                same[0].mark("key")
                del key.marks["key"]
                key.marks.pop("quantified", None)
        elif earlier:
            rank.mark(*(mark for mark in ("by_time", "by_count") if earlier.has(mark) and rank.has("open", "sorting")))
            if rank.has("open") and rank.marks["order"] == "desc" and earlier.marks["order"]:
                rank.mark("order", value=earlier.marks["order"])
            rank.limit = rank.limit or (earlier.limit if not rank.has("sorting") or earlier.has("counted") else None)
        old.drop(earlier)
