"""What comes of sending an invoice."""

import hashlib
from collections import deque

from core.catalog.model import shown_name
from core.compiler.bind import Setting
from core.compiler.phrase import Unclear
from core.errors import Refused, note
from core.media.invoices.entry import Entry, summary_of
from core.media.invoices.invoice import Invoice
from core.media.invoices.questions import Open
from core.media.invoices.repeats import warnings_of
from core.media.invoices.scanning import invoice_in, is_too_long
from core.media.invoices.sentence import Order, mentions_invoice, order_in
from core.media.invoices.words import entry
from core.media.submission import Submission
from core.media.uploads import Upload
from core.memory import Turn
from core.outcomes import Remark
from core.plan.steps import Change
from core.policy.writes import permits_for

PLACE = ".entity"  # No field has such a name.

_recent: deque[tuple[tuple[str, bytes], Invoice | None]] = deque(maxlen=32)


def read_invoice(submission: Submission) -> Turn | None:
    give_up = entry("give_up", submission.language)
    if give_up in submission.answers.values():
        return submission.turn(Remark(says=note("invoice.left")))
    setting = submission.exchange.setting(submission.exchange.now)
    order = _order(submission, setting)
    invoice = _invoice(submission) if order else None
    if order is None or invoice is None:
        return None
    kept = invoice.model_dump(mode="json")
    try:
        return _respond(submission, setting, order, invoice)
    except Open as open_:
        options = (*open_.options, give_up)
        return submission.ask(
            open_.topic, open_.asks, options, pattern=open_.pattern, kept=kept, exposure=open_.exposure
        )


def _order(submission: Submission, setting: Setting) -> Order | None:
    """None for a sentence about something else, which may just have followed a picture."""
    if not submission.text or not setting.viewer.catalog.invoices.fill:
        return Order() if not submission.text or mentions_invoice(submission.text) else None
    try:
        order = order_in(submission.text, setting, submission.exchange.interpreter.compiler.stored)
        if order.unknown and not (order.entity and order.says_to_record):
            raise Unclear(note("ask.unplaced", word=order.unknown[0]))
    except Unclear:
        if mentions_invoice(submission.text):
            raise
        return None
    return order


def _invoice(submission: Submission) -> Invoice | None:
    if isinstance(submission.kept, dict) and "values" in submission.kept:
        return Invoice.model_validate(submission.kept)
    is_meant = mentions_invoice(submission.text)
    if len(submission.uploads) > 1:
        if is_meant:
            raise Refused(note("invoice.several"), "unsupported")
        return None
    [upload] = submission.uploads
    try:
        invoice = _scanned(upload) if is_meant or not is_too_long(upload) else None
    except Refused as refused:
        if refused.reason.key == "invoice.several" and not is_meant:
            return None  # A statement or a report may cite many.
        raise
    if invoice is None and is_meant:
        raise Refused(note("invoice.none", name=upload.name), "unsupported")
    return invoice


def _scanned(upload: Upload) -> Invoice | None:
    """A photo and its sentence are often two messages, and each would have it read."""
    key = upload.id, hashlib.sha256(upload.content).digest()
    for known, invoice in list(_recent):
        if known == key:
            return invoice
    invoice = invoice_in(upload)
    _recent.append((key, invoice))
    return invoice


def _respond(submission: Submission, setting: Setting, order: Order, invoice: Invoice) -> Turn:
    offers = _offers(setting, submission)
    offers = {words: entity for words, entity in offers.items() if order.entity in (None, entity)}
    entity = (order.entity if order.says_to_record else None) or offers.get(submission.answers.get(PLACE, ""))
    if entity:
        goal = " · ".join(filter(None, (submission.text, submission.answers.get(PLACE))))
        return submission.turn(Entry(submission, setting, invoice, order, entity).preview(goal))
    summary = summary_of(invoice, "invoice.found")
    again = warnings_of(invoice, None, setting.records.reader, submission.database) if offers else []
    about = summary.values | {"again": again[0].model_dump(mode="json") if again else None, "can_record": bool(offers)}
    shown = summary.model_copy(update={"values": about})
    if not offers:
        return submission.ask(PLACE, shown)
    raise Open(PLACE, shown, list(offers))


def _offers(setting: Setting, submission: Submission) -> dict[str, str]:
    """A button's words for each entity that the asker may record an invoice in."""
    catalog, language, offers = setting.viewer.catalog, submission.language, {}
    for entity, fields in catalog.invoices.fill.items():
        try:
            permits_for(setting.viewer, Change(entity=entity, op="insert", values=dict.fromkeys(fields)))
        except Refused:
            continue
        name = shown_name(catalog.entities[entity].names, language, entity)
        offers[entry("offer", language).format(entity=name)] = entity
    return offers
