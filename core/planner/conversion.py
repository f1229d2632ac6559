"""From a model's reply to the one typed plan. Raises `Invalid` for anything that the model made up or left out."""

from dataclasses import dataclass
from typing import Any

from pydantic import JsonValue

from core.catalog.model import Language
from core.compiler.bind import Setting
from core.compiler.senses import Sense
from core.errors import Note
from core.outcomes import TimeReading
from core.plan import query as q
from core.plan.steps import AnyStep, Call, Change, Check, Deliver, Plan, Read
from core.plan.walk import parts
from core.planner import wire
from core.planner.conditions import Conditions
from core.planner.evidence import Evidence
from core.planner.reads import Reads
from core.planner.schemas import Invalid
from core.planner.values import Values
from core.policy.directory import Directory
from core.policy.writes import fitting_writes
from core.tools.permits import actions_for

# Below the score at which a risky change gets a reviewer, since no model's accuracy is known.
INTENT_SCORE = 0.5


@dataclass(frozen=True)
class Converted:
    plan: Plan
    times: dict[str, tuple[TimeReading, ...]]  # By step.
    glosses: tuple[Note, ...]


class Conversion:
    def __init__(self, setting: Setting, directory: Directory, evidence: Evidence, language: Language) -> None:
        evidence.start_again()
        self._evidence = evidence
        self._conditions = Conditions(setting, evidence, language)
        self._reads = Reads(self._conditions)
        self._values = Values(self._conditions, directory)
        self._steps: dict[str, AnyStep] = {}

    def of(self, reply: wire.Reply, goal: str) -> Converted:
        conditions, times = self._conditions, {}
        if not reply.steps:
            raise Invalid("Give either `steps` or a `question`.")
        for number, step in enumerate(reply.steps, 1):
            name = step.name or f"step{number}"
            if name in self._steps or (step.only_if and step.only_if not in self._steps):
                raise Invalid("Each step needs a name of its own, and `only_if` must name an earlier step.")
            conditions.times, conditions.taken = [], []
            typed = self._step(step, {"name": name, "only_if": step.only_if or None})
            self._steps[name] = typed.model_copy(update={"takes": next(iter(conditions.taken), None)})
            times[name] = tuple(conditions.times)
        plan = Plan(
            goal=goal,
            catalog_version=conditions.catalog.version,
            steps=tuple(self._steps.values()),
            author="model",
            intent_score=INTENT_SCORE,
        )
        self._evidence.check_all_used(self._is_implied)
        return Converted(plan, times, tuple(self._evidence.glosses))

    def _step(self, step: wire.Step, common: dict[str, Any]) -> AnyStep:
        match step:
            case wire.Read():
                query = self._reads.query(step)
                if records := self._reads.records(step, query):
                    self._conditions.records[common["name"]] = records
                return Read(query=query, chart=step.chart, export=step.export, records=records and records[1], **common)
            case wire.Change():
                return self._change(step, common)
            case wire.Check():
                return self._check(step, common)
            case wire.Send():
                # Sending has no preview, so the rules themselves must have seen that it was asked for.
                if not self._evidence.has("send"):
                    raise Invalid("The user did not ask for anything to be sent. Leave that step out.")
                logins = tuple(dict.fromkeys(map(self._values.login, step.to)))
                return Deliver(result=self._earlier(step.of).name, to=logins, by=step.by, **common)
            case wire.Call():
                return self._call(step, common)

    def _check(self, step: wire.Check, common: dict[str, Any]) -> Check:
        read = self._earlier(step.of)
        if not isinstance(read, Read):
            raise Invalid("A check compares a read's one figure, or the number of its rows.")
        first, *others = (column.value for column in read.query.columns)
        counts_rows = bool(others) or isinstance(first, q.Ref)
        figure = q.Aggregate(function="count") if counts_rows else first
        value = self._conditions.threshold(read.query.entity, figure, step.value)
        return Check(of=step.of, counts_rows=counts_rows, op=step.op, value=value, **common)

    def _change(self, step: wire.Change, common: dict[str, Any]) -> Change:
        where = self._reads.where(step)
        if bool(where) == (step.action == "insert"):
            raise Invalid("An update or a delete must say which rows, and an insert must not.")
        written = [self._values.written(step.entity, given) for given in step.set]
        values = {name: value for name, value, _ in written}
        if len(values) < len(written):
            raise Invalid("A field can be set only once.")
        labels = {name: label for name, _, label in written if label}
        change = Change(entity=step.entity, op=step.action, where=where, values=values, labels=labels, **common)
        if not fitting_writes(self._conditions.catalog, change):
            raise Invalid(f"No `may` line of {step.entity} allows this {step.action}.")
        return change

    def _call(self, step: wire.Call, common: dict[str, Any]) -> Call:
        found = (each for each in actions_for(self._conditions.viewer) if ".".join(each[:2]) == step.tool)
        tool, name, action = next(found, ("", "", None))
        if action is None:
            raise Invalid(f"There is no tool {step.tool!r}.")
        arguments: dict[str, JsonValue] = {}
        for given in step.arguments:
            if not (parameter := action.parameters.get(given.name)):
                raise Invalid(f"{step.tool} has no parameter {given.name!r}.")
            if given.name in arguments and not parameter.many:
                raise Invalid(f"{given.name} takes only one value.")
            value, earlier = self._values.argument(parameter, given), arguments.get(given.name)
            arguments[given.name] = (
                [*(earlier if isinstance(earlier, list) else ()), value] if parameter.many else value
            )
        needed = (key for key, p in action.parameters.items() if not p.optional and p.default is None)
        if missing := [key for key in needed if key not in arguments]:
            raise Invalid(f"{step.tool} needs {', '.join(missing)}. Ask for what the user has not said.")
        entity, rows = self._conditions.records.get(step.rows_of or "", (None, None))
        if entity != action.rows or (rows and rows.entity != entity):
            raise Invalid(f"`rows_of` must be {f'an earlier list of {action.rows}' if action.rows else 'null'}.")
        self._conditions.taken += [step.rows_of] if rows and step.rows_of else []
        return Call(tool=tool, action=name, arguments=arguments, rows=rows, **common)

    def _earlier(self, name: str) -> AnyStep:
        if name not in self._steps:
            raise Invalid(f"There is no earlier step named {name!r}.")
        return self._steps[name]

    def _is_implied(self, sense: Sense) -> bool:
        """A metric or a term may hold what a word of the sentence says."""
        meant = q.OneOf(of=q.ref(sense.field), values=sense.values) if sense.field and sense.values else sense.where
        selections = (step.query if isinstance(step, Read) else step for step in self._steps.values())
        return any(
            part == meant
            for rows in selections
            if getattr(rows, "entity", None) == sense.entity
            for part in parts(rows)
        )
