"""Whether the catalog's mail rules, schedule rules and web forms can work."""

import re
from collections.abc import Iterator

from core.catalog.model import Catalog
from core.catalog.yaml_file import Problem, unknown


def automation_problems(catalog: Catalog) -> Iterator[Problem]:
    for place, word in enumerate(catalog.blocked_words):
        if not any(map(str.isalnum, word)):
            yield ("blocked_words", place), "a blocked word needs a letter or a digit, since separators are ignored"
    for place, domain in enumerate(catalog.mail.domains):
        if not re.fullmatch(r"@?[\w-]+(\.[\w-]+)*", domain):
            yield ("mail", "domains", place), "write a domain such as example.com; its subdomains are included"
    if (country := catalog.schedules.holidays) not in (None, "CN"):
        from holidays import list_supported_countries  # Slow to load.

        if country not in (countries := list_supported_countries()):
            yield ("schedules", "holidays"), unknown("country code", str(country), countries)
    for name in catalog.intake:
        yield from _form(catalog, name)


def _form(catalog: Catalog, name: str) -> Iterator[Problem]:
    form, at = catalog.intake[name], ("intake", name)
    if not re.fullmatch(r"[A-Za-z0-9_-]+", name):
        yield at, "a form's name is a part of its address, so use letters, digits, - and _"
    inserts = {key: write for key, write in catalog.writes.items() if write.op == "insert"}
    if (write := inserts.get(form.write)) is None:
        yield (*at, "write"), unknown("insert", form.write, inserts)
        return
    settable = (*write.required, *write.fields)
    for section, pairs in (("rename", form.rename.items()), ("sets", zip(form.sets, form.sets, strict=True))):
        for key, field in pairs:
            if field not in settable:
                yield (*at, section, key), unknown(f"field of {form.write} called", field, settable)
