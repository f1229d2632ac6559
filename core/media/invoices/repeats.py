"""Whether an invoice has been entered before. Of other people's rows and requests, that is all that is told."""

from core.errors import Note, note
from core.media.invoices.fingerprints import look_alike
from core.media.invoices.invoice import Invoice
from core.plan import query as q
from core.policy.viewer import system_viewer
from core.sandbox.preview import reader_on_primary
from core.sandbox.reads import Reader
from core.store import seen_invoices
from core.store.database import Database


def warnings_of(invoice: Invoice, number: str | None, reader: Reader, database: Database | None) -> list[Note]:
    """`number` is the one to be recorded, which the asker may have typed."""
    numbers = {each.upper() for each in (number, invoice.sure("number")) if each}
    earlier = []
    if database:
        with database.reading() as connection:
            earlier = seen_invoices.sharing(connection, numbers, _totals(invoice))
    same = next((seen for seen in earlier if seen.number in numbers), None)
    alike = next((seen for seen in earlier if _is_same_picture(invoice, seen)), None)
    seen = same or alike
    own = seen.request if seen and seen.asker == reader.viewer.person.login else None
    if same or _is_recorded(numbers, reader):
        return [note("change.note.invoice_again", request=own if same else None)]
    return [note("change.note.invoice_alike", request=own)] if alike else []


def _totals(invoice: Invoice) -> set[str]:
    total = invoice.values["total"]
    return {total.text} if total.text else set(total.candidates)


def _is_same_picture(invoice: Invoice, seen: seen_invoices.Seen) -> bool:
    """Invoices on one form look alike, and may share a total and a day. Two numbers that are both sure part them."""
    has_other_number = invoice.sure("number") and seen.is_number_sure
    has_other_date = seen.date and invoice.sure("date") not in (None, seen.date)
    return not (has_other_number or has_other_date) and look_alike(invoice.fingerprint, seen.fingerprint)


def _is_recorded(numbers: set[str], reader: Reader) -> bool:
    system = reader_on_primary(reader, system_viewer(reader.catalog))
    spellings = tuple(sorted(numbers | {number.lower() for number in numbers}))
    anything = (q.Column(value=q.Constant(value=1)),)
    return bool(numbers) and any(
        system.rows(q.Query(entity=entity, columns=anything, where=(q.OneOf(of=q.ref(name), values=spellings),)), 1)
        for entity, fields in reader.catalog.invoices.fill.items()
        for name, part in fields.items()
        if part == "number"
    )
