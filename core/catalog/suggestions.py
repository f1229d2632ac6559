"""First questions to try on a catalog, from its own names."""

from collections import Counter

from core.catalog.model import Catalog, Language, is_chinese, shown_name
from core.errors import Note, note

ENTITIES = 3


def suggestions(catalog: Catalog, language: Language) -> list[Note]:
    """About the entities with most to ask about."""

    def richness(name: str) -> int:
        entity = catalog.entities[name]
        links = [field.link for field in entity.fields.values() if field.link]
        return (
            2 * bool(entity.time)
            + 2 * bool(entity.amount)
            + min(len(links), 2)
            + pointed_at[name]
            - 4 * any(link.part_of for link in links)
        )

    def named(names: tuple[str, ...]) -> str | None:
        name = shown_name(names, language, "")
        return name if name and is_chinese(name) == (language == "zh") else None

    pointed_at = Counter(
        {field.link.to for entity in catalog.entities.values() for field in entity.fields.values() if field.link}
    )
    notes = []
    for key in sorted(catalog.entities, key=richness, reverse=True)[:ENTITIES]:
        entity = catalog.entities[key]
        if not (name := named(entity.names)):
            continue
        notes.append(note("suggest.count_in_period" if entity.time else "suggest.count", entity=name))
        groups = (
            field for field in entity.fields.values() if field.codes or (field.link and not field.link.only_when_named)
        )
        # A flag's label may be its own name, and then grouping by it has two readings.
        groups = (field for field in groups if not any(field.names[:1] == own[:1] for own in field.codes.values()))
        if group := next(filter(None, (named(field.names) for field in groups)), None):
            notes.append(note("suggest.count_by", entity=name, field=group))
        if entity.amount and (amount := named(entity.fields[entity.amount].names)):
            notes.append(note("suggest.top", entity=name, field=amount))
    return notes
