"""Whether the catalog's `invoices` section can work."""

from collections.abc import Iterator

from core.catalog.invoices import AMOUNTS, PARTIES
from core.catalog.model import Catalog
from core.catalog.yaml_file import Problem, unknown


def invoice_problems(catalog: Catalog) -> Iterator[Problem]:
    for entity, parts in catalog.invoices.fill.items():
        at = ("invoices", "fill", entity)
        if entity not in catalog.entities:
            yield at, unknown("entity", entity, catalog.entities)
            continue
        fields = catalog.entities[entity].fields
        for name, part in parts.items():
            types = ("money", "number") if part in AMOUNTS else ("date",) if part == "date" else ("text",)
            if name not in fields:
                yield (*at, name), unknown("field", name, fields)
            elif not (part in PARTIES if fields[name].link else fields[name].type in types):
                yield (*at, name), f"an invoice's {part} needs a field of the type {types[0]}"
        inserts = (write for write in catalog.writes.values() if (write.entity, write.op) == (entity, "insert"))
        if not any(parts.keys() & fields.keys() <= {*write.fields, *write.required} for write in inserts):
            yield at, f"no insert under `writes` lists all of these fields of {entity}"
