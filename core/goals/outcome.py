"""From any plan, whoever wrote it, to its outcome for one viewer."""

from collections.abc import Mapping

from core import answering
from core.errors import Refused, note
from core.goals.links import check_links
from core.outcomes import Answer, CallPreview, Exposure, Gloss, Goal, Preview
from core.plan import query as q
from core.plan.steps import AnyStep, Call, Change, Deliver, Plan, Read
from core.policy.directory import Directory
from core.policy.exposure import combined
from core.policy.writes import permits_for
from core.sandbox.preview import preview_change, reader_on_primary
from core.sandbox.reads import Reader
from core.tools.permits import actions_for
from core.tools.preview import preview_call


def outcome_of_plan(
    plan: Plan, reader: Reader, directory: Directory | None = None
) -> Answer | Preview | CallPreview | Goal:
    """Changes and sends nothing. Raises `Refused` if the plan is malformed, or any step is beyond the viewer."""
    check_links(plan)
    match plan.steps:
        case (Read() as read,):
            return answering.answer_of(reader, plan, read)
        case (Read() as read, Deliver(unless=None) as deliver):
            answer = answering.answer_of(reader, plan, read)
            is_held_back = deliver.only_if and answering.is_empty(read.query, answer.table)
            return answer.model_copy(update={"recipients": () if is_held_back else deliver.to})
        case (Change() as change,):
            return preview_change(reader, plan, change)
        case (Call() as call,):
            return preview_call(reader, directory or Directory(reader.catalog, reader.source), plan, call)
    return goal_of(plan, reader, {})


def goal_of(plan: Plan, reader: Reader, glosses: Mapping[str, Gloss]) -> Goal:
    """Refuses now what the viewer's rights would refuse halfway through."""
    check_links(plan)
    exposures = [_exposure(step, reader) for step in plan.steps]
    return Goal(plan=plan, exposure=combined(exposures), glosses=dict(glosses))


def _exposure(step: AnyStep, reader: Reader) -> Exposure:
    if isinstance(step, Read):
        return reader.exposure_of_read(step)
    if isinstance(step, Call):
        allowed = {(tool, name): action for tool, name, action in actions_for(reader.viewer)}
        if not (action := allowed.get((step.tool, step.action))):
            raise Refused(note("goal.call_denied"))
        return combined(
            [Exposure(reach="wider", level=action.level), *([reader.exposure(step.rows)] if step.rows else [])]
        )
    if not isinstance(step, Change):
        return Exposure(reach="own")
    if step.entity not in reader.catalog.entities:
        raise Refused(note("unsupported.plan"), "unsupported")
    reader = reader_on_primary(reader, reader.viewer.for_changes or reader.viewer)
    permits_for(reader.viewer, step)
    return reader.exposure(
        q.Query(entity=step.entity, columns=(q.Column(value=q.Constant(value=1)),), where=step.where)
    )
