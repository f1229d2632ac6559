"""A catalog from its YAML files. Every mistake is reported with its file and line."""

from collections.abc import Mapping
from pathlib import Path

import pydantic

from core.catalog.model import Catalog
from core.catalog.references import broken_references
from core.catalog.yaml_file import Document, FileError, read_text, validation_problems


def load_catalog(folder: Path) -> Catalog:
    return parse_catalog(read_files(folder))


def catalog_files(folder: Path) -> list[Path]:
    """Hidden files are editors' and archivers' leftovers."""
    found = folder.iterdir() if folder.is_dir() else ()
    return sorted(path for path in found if path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith("."))


def read_files(folder: Path) -> dict[str, str]:
    texts = {str(path): read_text(path) for path in catalog_files(folder)}
    if not texts:
        raise FileError(f"There is no catalog in {folder}. `fenfu init` writes one.")
    return texts


def parse_catalog(texts: Mapping[str, str]) -> Catalog:
    """From each file's name and text."""
    return validated(merge(texts))


def merge(texts: Mapping[str, str]) -> Document:
    document = Document()
    for name, text in texts.items():
        document.add(name, text)
    return document


def validated(document: Document) -> Catalog:
    if has_tools := bool(document.data.get("tools")):
        from core.tools import checks  # Slow to load.

        checks.embed_descriptions(document)
    try:
        catalog = Catalog.model_validate(document.data)
    except pydantic.ValidationError as error:
        raise document.failure(validation_problems(error)) from None
    if problems := broken_references(catalog) or list(checks.tool_problems(catalog) if has_tools else ()):
        raise document.failure(problems)
    return catalog
