"""From an invoice and an order to the preview of a new row."""

from core.catalog.invoices import AMOUNTS, PARTIES, Part
from core.compiler.bind import Setting
from core.compiler.phrase import Unclear
from core.errors import Note, note
from core.media.invoices.alignment import Alignment
from core.media.invoices.invoice import Invoice, Value, doubted
from core.media.invoices.questions import MOST_OPTIONS, Open, pattern_of, value_of
from core.media.invoices.repeats import warnings_of
from core.media.invoices.sentence import Order
from core.media.invoices.values import money
from core.media.invoices.words import entry
from core.media.submission import Submission
from core.outcomes import Preview
from core.plan.query import Raw
from core.plan.steps import Change, Plan
from core.policy.writes import permits_for
from core.sandbox.preview import preview_change

DOLLARS = ("USD", "HKD", "SGD", "AUD", "CAD", "NZD", "TWD")


def summary_of(invoice: Invoice, key: str = "invoice.read", number: str | None = None) -> Note:
    """It travels with the request, which is how the invoice is known again."""
    total = invoice.values["total"]
    return note(
        key,
        read={part: value.text for part, value in invoice.values.items() if value.text},
        unsure=[part for part, value in invoice.values.items() if value.candidates],
        agreeing=[witness for witness, amount in total.witnesses.items() if amount == total.text],
        unchecked=invoice.by_ocr and list(invoice.values["number"].witnesses) == ["printed"],
        currency=invoice.currency,
        fingerprint=invoice.fingerprint,
        number=number,
        total=total.text or next(iter(total.candidates), None),
    )


class Entry:
    """Raises `Open`, `Unclear` or `Refused`."""

    def __init__(self, submission: Submission, setting: Setting, invoice: Invoice, order: Order, entity: str) -> None:
        self.submission, self.setting = submission, setting
        self.invoice, self.order, self.entity = invoice, order, entity
        self.catalog = setting.viewer.catalog
        self.fields = self.catalog.entities[entity].fields
        self.parts = dict(self.catalog.invoices.fill[entity])
        self.values: dict[str, Raw] = dict(order.values)
        self.labels: dict[str, str] = {}
        self.notes: list[Note] = []

    def preview(self, goal: str) -> Preview:
        reader = self.setting.records.reader
        # Before any question: nobody should answer three and then be refused.
        named = dict.fromkeys((*self.parts, *self.values, *self.order.records))
        write = permits_for(self.setting.viewer, Change(entity=self.entity, op="insert", values=named))[0].write
        self._link_records()
        for name, part in self.parts.items():
            if name not in self.values and (text := self._settled(name, part, name in write.required)):
                self.values[name] = text
        if missing := [name for name in write.required if name not in (*self.values, *write.defaults, *write.sets)]:
            raise Unclear(note("ask.missing", field=f"{self.entity}.{missing[0]}"))
        change = Change(entity=self.entity, op="insert", values=self.values, labels=self.labels)
        preview = preview_change(reader, Plan(goal=goal, catalog_version=self.catalog.version, steps=(change,)), change)
        number = next((str(v) for name, v in self.values.items() if self.parts.get(name) == "number"), None)
        again = warnings_of(self.invoice, number, reader, self.submission.database)
        others = [said for said in preview.notes if not (again and said.key == "change.note.duplicate")]
        notes = (*again, *self.notes, *others, summary_of(self.invoice, number=number))
        return preview.model_copy(update={"notes": notes})

    def _link_records(self) -> None:
        unknown = list(self.order.unknown)
        parties = {name: part for name, part in self.parts.items() if part in PARTIES and self.fields[name].link}
        unsaid = [name for name in parties if name not in self.order.records]
        if len(unknown) > min(len(unsaid), 1):
            raise Unclear(note("ask.unplaced", word=unknown[-1]))
        for name, part in parties.items():
            alignment = Alignment(self.setting, self.entity, name, part, self.submission.answers)
            word = unknown.pop() if unknown and name in unsaid else ""
            record, notes = alignment.settle(self.invoice.values[part], self.order.records.get(name), word)
            self.values[name], self.labels[name] = record.key, record.label
            self.notes += notes
        for name, said in self.order.records.items():
            if name not in parties:
                one = self.setting.records.one(*said)
                self.values[name], self.labels[name] = one.values[0], one.labels[0]

    def _settled(self, name: str, part: Part, is_required: bool) -> str | None:
        is_the_amount = part in AMOUNTS and name == self._amount_field()
        if is_the_amount and self.order.amount_from not in (None, part):
            part = self.order.amount_from or part
            self.notes.append(note("change.note.invoice_part", part=part))
        value, said = self._in_our_money(part), self.order.amount if is_the_amount else None
        if said is not None and value.text != money(said):
            read = [value.text] if value.text else list(value.candidates)
            asks = note("invoice.ask.said", part=part, said=money(said), read=value.text)
            value = doubted("conflict", money(said), *read)
        elif value.text:
            self._warn_of_dissent(part, value)
            return value.text
        else:
            asks = note(
                f"invoice.ask.{value.doubt}",
                part=part,
                witnesses={str(witness): text for witness, text in value.witnesses.items()},
                currency=self.invoice.currency,
                ours=self.catalog.invoices.currency,
            )
        return self._answered(name, part, value, asks, is_required)

    def _answered(self, name: str, part: Part, value: Value, asks: Note, is_required: bool) -> str | None:
        answer, empty = self.submission.answers.get(name), entry("leave_empty", self.submission.language)
        if answer == empty and not is_required:
            return None
        if text := answer and value_of(part, answer, value.candidates):
            on_invoice = self.invoice.values[part]
            read = [on_invoice.text] if on_invoice.text else list(on_invoice.candidates)
            self.notes.append(note("change.note.invoice_given", part=part, given=text, read=[*read]))
            return text
        raise Open(name, asks, [*value.candidates[:MOST_OPTIONS], *[empty] * (not is_required)], pattern_of(part))

    def _amount_field(self) -> str:
        amounts = [name for name, part in self.parts.items() if part in AMOUNTS]
        return next((name for name in amounts if self.parts[name] == "total"), amounts[0])

    def _in_our_money(self, part: Part) -> Value:
        ours, theirs = self.catalog.invoices.currency, self.invoice.currency
        # A bare $ is any dollar, and ¥ is read as CNY though the yen has it too.
        is_same = theirs == ours or (theirs == "$" and ours in DOLLARS) or (theirs, ours) == ("CNY", "JPY")
        return doubted("currency") if part in AMOUNTS and ours and theirs and not is_same else self.invoice.values[part]

    def _warn_of_dissent(self, part: Part, value: Value) -> None:
        for witness, text in value.witnesses.items():
            if text != value.text:
                self.notes.append(note("change.note.invoice_dissent", part=part, witness=witness, read=text))
