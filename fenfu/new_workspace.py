"""The files that `fenfu init` puts in a workspace, apart from an inferred catalog."""

import json
import os
import secrets
from importlib.resources import files
from pathlib import Path

import dotenv

from core.catalog.files import catalog_files
from core.catalog.writing import LAST_INFERRED
from core.errors import FenfuError
from fenfu.settings import CATALOG_FOLDER, IGNORE_FILE, QUESTIONS_FILE, SETTINGS_FILE

TEMPLATES = Path(str(files("fenfu") / "templates"))
DOUBTS_FILE = "doubts.txt"
TABLES_FILE = ".tables"  # The --table patterns of the last run.
QUESTIONS_HEADING = (
    "# `fenfu check` asks each of these, and fails unless it gets what you expect: by default, an answer.\n"
)


def write_settings(workspace: Path, source_url: str) -> None:
    """Other settings, and the signing key, stay as they are."""
    file = workspace / SETTINGS_FILE
    workspace.mkdir(parents=True, exist_ok=True)
    os.close(os.open(file, os.O_CREAT | os.O_WRONLY, 0o600))
    present = dotenv.dotenv_values(file, interpolate=False)
    if present.get("FENFU_SOURCE_URL") != source_url:
        dotenv.set_key(file, "FENFU_SOURCE_URL", source_url)
    if not present.get("FENFU_SIGNING_KEY"):
        dotenv.set_key(file, "FENFU_SIGNING_KEY", secrets.token_urlsafe(32))
    write_new(workspace / IGNORE_FILE, f"{SETTINGS_FILE}\nstate.sqlite*\n")


def template_folder(name: str) -> Path:
    known = sorted(folder.name for folder in TEMPLATES.iterdir() if catalog_files(folder))
    if name not in known:
        raise FenfuError(f"There is no template {name!r}. Choose from: {', '.join(known)}.")
    return TEMPLATES / name


def copy_template(workspace: Path, name: str) -> None:
    templates = catalog_files(template_folder(name))
    if catalog_files(workspace / CATALOG_FOLDER) and (workspace / CATALOG_FOLDER / LAST_INFERRED).exists():
        raise FenfuError(f"{workspace} has a catalog already, which was inferred. Give the template another folder.")
    for file in templates:
        folder = workspace if file.name == QUESTIONS_FILE else workspace / CATALOG_FOLDER
        write_new(folder / file.name, file.read_text(encoding="utf-8"))


def write_questions(workspace: Path, questions: list[str]) -> None:
    lines = "".join(f"  - say: {json.dumps(question, ensure_ascii=False)}\n" for question in questions)
    write_new(workspace / QUESTIONS_FILE, f"{QUESTIONS_HEADING}questions:\n{lines}")


def chosen_tables(workspace: Path) -> tuple[str, ...]:
    file = workspace / CATALOG_FOLDER / TABLES_FILE
    return tuple(file.read_text(encoding="utf-8").splitlines()) if file.exists() else ()


def remember_tables(workspace: Path, patterns: tuple[str, ...]) -> None:
    if patterns:
        (workspace / CATALOG_FOLDER / TABLES_FILE).write_text("\n".join(patterns), encoding="utf-8")


def write_new(file: Path, text: str) -> None:
    """A file that is there already may hold someone's edits."""
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
