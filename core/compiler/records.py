"""Named records, as far as the asker may know of them."""

from collections import Counter
from dataclasses import replace
from datetime import date, timedelta

from core.compiler.phrase import Unclear
from core.compiler.routes import Route, links
from core.compiler.senses import Sense
from core.errors import Refused, note
from core.plan import query as q
from core.policy.viewer import system_viewer
from core.sandbox.reads import Reader

MOST_OPTIONS = 8
MOST_CANDIDATES = 500


class Records:
    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self.catalog = reader.catalog
        self.person = reader.viewer.person
        self._visible: dict[Sense, Sense] = {}
        self._dated: dict[tuple[str, q.Path, date], bool] = {}

    def visible(self, sense: Sense) -> Sense:
        viewer = self.reader.viewer
        if viewer.sees(sense.entity) and viewer.rows[sense.entity] is None:
            return sense
        if sense not in self._visible:
            key = q.ref(sense.field or "")
            among = q.OneOf(of=key, values=sense.values[:MOST_CANDIDATES])
            query = q.Query(entity=sense.entity, columns=(q.Column(value=key),), where=(among,))
            usable = viewer.may_use(sense.entity, sense.field or "")
            seen = {row[0] for row in self.reader.rows(query)} if usable else set()
            kept = [place for place, value in enumerate(sense.values) if value in seen]
            values = tuple(sense.values[place] for place in kept)
            labels = tuple(sense.labels[place] for place in kept if sense.labels)
            self._visible[sense] = replace(sense, values=values, labels=labels)
        return self._visible[sense]

    def one(self, sense: Sense, word: str) -> Sense:
        """The single record that the word names among the asker's rows; else a question or a refusal."""
        if not self.reader.viewer.sees(sense.entity):
            raise Refused(note("denied.entity", entity=sense.entity), missing=(sense.entity,))
        seen = self.visible(sense)
        if not seen.values:
            raise Refused(note("denied.record", word=word, entity=sense.entity), missing=(sense.entity,))
        if len(seen.values) == 1:
            return seen
        repeats = Counter(seen.labels)
        pairs = zip(seen.values, seen.labels, strict=True)
        options = [label if repeats[label] == 1 else f"{label}#{key}" for key, label in pairs]
        asks = note("ask.which_record", word=word, entity=sense.entity, count=len(options))
        question = Unclear(asks, word, tuple(options[:MOST_OPTIONS]), certain=True)
        named = q.Query(entity=sense.entity, columns=(q.Column(value=q.ref(sense.field or "")),))
        question.is_public = self.reader.exposure(named).reach == "public"
        raise question

    def has_any_from(self, entity: str, time: q.Path, day: date) -> bool:
        """Whether rows are dated after that day, as those of a diary are and those of a log are not."""
        key, viewer = (entity, time, day), self.reader.viewer
        if key not in self._dated:
            later = q.During(of=q.Ref(path=time), start=day + timedelta(1), end=None)
            query = q.Query(entity=entity, columns=(q.Column(value=q.Constant(value=1)),), where=(later,), limit=1)
            is_open = len(time) == 1 and viewer.sees(entity) and viewer.may_use(entity, time[0])
            is_dated = self.catalog.field(entity, time).type in ("date", "datetime")
            self._dated[key] = is_open and is_dated and bool(self.reader.rows(query))
        return self._dated[key]

    def me(self) -> Sense | None:
        people = self.catalog.people.entity
        if not people or self.person.key is None:
            return None
        return Sense("value", people, self.catalog.entities[people].key[0], (self.person.key,), (self.person.name,))

    def my_unit(self) -> Sense | None:
        people = self.catalog.people
        value = self.person.row.get(people.department or "")
        if not people.entity or not people.department or value is None:
            return None
        link = self.catalog.entities[people.entity].fields[people.department].link
        if not link:
            return Sense("value", people.entity, people.department, (value,))
        key, label = self.catalog.target_field(link), self.catalog.entities[link.to].label[:1]
        columns = tuple(q.Column(value=q.ref(name)) for name in (key, *label))
        found = self._system().rows(q.Query(entity=link.to, columns=columns, where=(_is(q.ref(key), value),)))
        return Sense("value", link.to, key, (value,), (str(found[0][-1]),)) if found else None

    def check_reach(self, root: str, route: Route, sense: Sense, word: str) -> None:
        """Naming a colleague or a team none of whose rows the asker sees is refused: an empty list would mislead."""
        viewer, unit = self.reader.viewer, None
        if not viewer.sees(root) or viewer.rows[root] is None or sense == self.me():
            return
        if sense.entity != self.catalog.people.entity and not (
            sense.entity == self._entity_of_units() and (unit := self.my_unit())
        ):
            return
        theirs = q.OneOf(of=q.ref(*links(route), sense.field or ""), values=sense.values)
        any_row = q.Query(entity=root, columns=(q.Column(value=q.Constant(value=1)),), where=(theirs,), limit=1)
        if self.reader.rows(any_row):
            return
        if self._system().rows(any_row) or (unit and unit.values != sense.values):
            raise Refused(note("denied.theirs", word=word, entity=root), missing=(root,))

    def _entity_of_units(self) -> str | None:
        people = self.catalog.people
        department = self.catalog.find_field(people.entity or "", people.department or "")
        return department.link.to if department and department.link else None

    def _system(self) -> Reader:
        reader = self.reader
        return Reader(self.catalog, reader.source, system_viewer(self.catalog), reader.today, primary=True)


def _is(of: q.Ref, value: q.Raw) -> q.OneOf:
    return q.OneOf(of=of, values=(value,))
