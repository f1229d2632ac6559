"""What a call would send. Every call is validated here, whoever wrote its plan. Nothing is called."""

from collections.abc import Mapping
from typing import Any

from core.catalog.tools import Action
from core.errors import Refused, note
from core.outcomes import CallPreview, Exposure, HttpRequest
from core.plan.steps import Call, Plan
from core.policy.directory import Directory
from core.policy.exposure import combined
from core.policy.sql import is_grouped
from core.sandbox.preview import reader_on_primary
from core.sandbox.reads import Reader
from core.tools.arguments import Arguments
from core.tools.building import Unfit, build_request
from core.tools.description import Operation, find_operation
from core.tools.permits import named, permitted
from core.tools.templates import TemplateFailed, texts_in, uses


def preview_call(reader: Reader, directory: Directory, plan: Plan, call: Call) -> CallPreview:
    """Raises `Refused`."""
    action, approvers = permitted(reader.viewer, call.tool, call.action)
    operation = find_operation(reader.catalog.tools[call.tool].openapi, action.operation)
    assert operation, "a catalog is checked before it is published"
    # Rights that have been lent are for reading here, not for sending elsewhere.
    arguments = Arguments(reader_on_primary(reader, reader.viewer.for_changes or reader.viewer), directory, action)
    arguments.take(call.arguments)
    selection, most = call.rows, reader.catalog.changes.max_rows
    if action.rows != (selection and selection.entity) or (selection and (is_grouped(selection) or selection.beside)):
        raise Refused(note("tool.denied.which_rows", entity=action.rows), "unsupported")
    if selection:
        rows, records = arguments.records("row", selection, most)
        if not records or len(records) > most:
            raise Refused(note(f"tool.denied.{'too_many' if records else 'no_rows'}", entity=action.rows, most=most))
        each = zip(records, rows.labels, strict=True)
        requests = [_request(operation, action, arguments.values | {"row": record}, label) for record, label in each]
    else:
        rows, requests = None, [_request(operation, action, arguments.values, None)]
    return CallPreview(
        plan=plan,
        call=call,
        read_only=action.read_only,
        is_once=action.once_per_row,
        given=tuple(arguments.given),
        records=tuple(arguments.sent),
        rows=rows,
        requests=tuple(requests),
        approvers=approvers,
        risk_level=action.risk,
        exposure=_exposure(action, arguments.exposures),
    )


def _request(operation: Operation, action: Action, values: Mapping[str, Any], label: str | None) -> HttpRequest:
    try:
        return build_request(operation, action.request, values)
    except TemplateFailed as failure:
        reason = note("tool.denied.template", template=str(failure), label=label)
    except Unfit as unfit:
        what = _behind(action, unfit.name)
        reason = note("tool.denied.schema", what=what, rule=unfit.rule, bound=unfit.bound, label=label)
    raise Refused(reason, "unsupported")


def _behind(action: Action, name: str) -> Any:
    """People know a value by the parameter that gave it, not by the API's name for it."""
    texts = (text for place, text in texts_in(action.request.model_dump()) if ".".join(map(str, place[1:])) == name)
    sources = {use[0] for text in texts for use in uses(text)}
    source = sources.pop() if len(sources) == 1 else ""
    return named(action.parameters[source].names, source) if source in action.parameters else named((name,), name)


def _exposure(action: Action, parts: list[Exposure]) -> Exposure:
    """What an answer holds is not known beforehand, so it counts as wider unless the catalog says that it is public."""
    own = Exposure(level=action.level, reach="public" if action.public else "wider" if action.read_only else "own")
    return combined([own, *parts])
