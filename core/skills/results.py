"""An answer as material for writing. Unless the admin allows rows, the model sees a placeholder for each value."""

from decimal import Decimal, InvalidOperation

from core.catalog.model import Catalog, Language, shown_name
from core.outcomes import Answer, Heading
from core.plan import query as q
from core.plan.walk import refs
from core.planner.placeholders import Placeholders

MOST_ROWS = 20


def result_text(answer: Answer, catalog: Catalog, language: Language, hidden: Placeholders, send_rows: bool) -> str:
    """Rows that rest on an L2 or L3 field, and personal fields, are never sent."""
    shown = [(place, heading) for place, heading in enumerate(answer.table.headings) if not heading.column.hidden]
    is_open = send_rows and answer.exposure.level == 1

    def cell(heading: Heading, raw: q.Raw) -> str:
        field = heading.field and catalog.find_field(*heading.field.split(".", 1))
        text = _worded(catalog, heading, raw, language)
        return text if is_open and not (field and field.personal) else hidden.stand_in(text)

    periods = (time.period for time in answer.times)
    return "\n".join(
        [
            *(f"Period: from {period.start or 'the start'}, before {period.end or 'any end'}" for period in periods),
            " | ".join(_heading(catalog, heading, language) for _, heading in shown),
            *(
                " | ".join(cell(heading, row[place]) for place, heading in shown)
                for row in answer.table.rows[:MOST_ROWS]
            ),
            *(["(There are more rows.)"] if len(answer.table.rows) > MOST_ROWS else []),
        ]
    )


def _heading(catalog: Catalog, heading: Heading, language: Language) -> str:
    column = heading.column
    names = [shown_name(catalog.field(heading.entity, ref.path).names, language, ref.path[-1]) for ref in refs(column)]
    what = next(iter(names), None) or shown_name(catalog.entities[heading.entity].names, language, heading.entity)
    what = column.name or (f"{column.value.function} of {what}" if isinstance(column.value, q.Aggregate) else what)
    return what if column.role == "value" else f"{column.role}: {what}"


def _worded(catalog: Catalog, heading: Heading, raw: q.Raw, language: Language) -> str:
    field = catalog.find_field(*heading.field.split(".", 1)) if heading.field else None
    if raw is None:
        return "-"
    if field and (labels := field.codes.get(str(raw).lower() if isinstance(raw, bool) else str(raw))):
        return shown_name(labels, language, "")
    try:
        if heading.type == "percent" or (field and field.holds == "fraction"):
            return f"{Decimal(str(raw)):.1%}"
        if heading.type in ("money", "number"):
            return f"{Decimal(str(raw)):,.2f}".removesuffix(".00")
    except InvalidOperation:  # It is masked.
        pass
    return " ".join(str(raw).split())
