"""The party on the invoice and the one in the sentence must be the same record, or the asker says which."""

from collections.abc import Mapping
from dataclasses import dataclass

from core.catalog.invoices import Part
from core.compiler.bind import Setting
from core.compiler.senses import Sense
from core.errors import Note, note
from core.media.invoices.invoice import Value
from core.media.invoices.parties import Ledger, Record
from core.media.invoices.questions import MOST_OPTIONS, Open


@dataclass(frozen=True)
class Alignment:
    setting: Setting
    entity: str
    field: str
    part: Part
    answers: Mapping[str, str]

    def settle(self, on_invoice: Value, said: tuple[Sense, str] | None, unknown: str) -> tuple[Record, list[Note]]:
        """`unknown` is a word of the sentence that nothing knows. Raises `Open`, `Unclear` or `Refused`."""
        catalog = self.setting.viewer.catalog
        link = catalog.entities[self.entity].fields[self.field].link
        assert link
        ledger, least = Ledger(self.setting.records.reader, link), catalog.invoices.similarity
        printed = on_invoice.text or next(iter(on_invoice.candidates), "")
        likes = ledger.like(printed) if printed else []
        best = [record for score, record in likes if score == likes[0][0] >= least]
        spoken = self._spoken(said, ledger, best)
        chosen = next((record for record in ledger.records if record.option == self.answers.get(self.field)), None)
        if spoken in best:
            chosen = chosen or spoken
        elif not (spoken or unknown) and len(best) == 1 and on_invoice.text:
            chosen = chosen or best[0]
        if chosen is None:
            guesses = ledger.sounding_like(unknown)[:2] if unknown else []
            offered = [*filter(None, [spoken]), *guesses, *(record for _, record in likes)]
            about = {"part": self.part, "printed": printed, "entity": link.to, "word": said[1] if said else unknown}
            key = "differs" if spoken else "unknown" if unknown else "which" if offered else "nobody"
            asks = note(f"invoice.party.{key}", **about, record=spoken.label if spoken else None)
            options = list(dict.fromkeys(record.option for record in offered))[:MOST_OPTIONS]
            raise Open(self.field, asks, options, exposure=ledger.exposure if options else None)
        if printed and ledger.score(printed, chosen) == 1:
            return chosen, []
        key = "invoice.party.alike" if chosen in best else "change.note.invoice_party"
        return chosen, [note(key, part=self.part, printed=printed, record=chosen.label)]

    def _spoken(self, said: tuple[Sense, str] | None, ledger: Ledger, best: list[Record]) -> Record | None:
        """The invoice may tell which of several namesakes is meant."""
        if said is None:
            return None
        fitting = [record for record in best if record.label in said[0].labels]
        if len(fitting) == 1 and len(said[0].values) > 1:
            return fitting[0]
        one = self.setting.records.one(*said)
        named = [record for record in ledger.records if record.label == one.labels[0]]
        return next((r for r in named if len(named) == 1 or r.key == one.values[0]), None) or Record(
            one.values[0], one.labels[0], one.labels[0]
        )
