"""`fenfu models`."""

import logging
from pathlib import Path

import click

from core.media import speech
from core.media.invoices import ocr
from core.media.models import chosen, missing_extra, require
from fenfu.commands import workspace_option
from fenfu.models import use_models
from fenfu.settings import load_settings


@click.command()
@workspace_option
def models(workspace: Path) -> None:
    """Fetch the OCR and speech models ahead of their first use, and check that they load."""
    use_models(load_settings(workspace))
    progress = logging.getLogger("core.media")
    progress.setLevel(logging.INFO)
    progress.addHandler(logging.StreamHandler())
    if missing_extra("ocr"):
        click.echo("Pictures: off. To read them, run pip install '.[ocr]' in Fenfu's folder.")
    else:
        require("ocr")
        ocr.loaded(chosen())
        click.echo(f"Pictures: ready, with {chosen().ocr_folder() or 'the models that come with rapidocr'}.")
    if missing_extra("voice"):
        click.echo("Speech: off. To hear it, run pip install '.[voice]' in Fenfu's folder.")
    else:
        require("voice")
        speech.loaded(chosen())
        click.echo(f"Speech: ready, with {chosen().speech_folder()}.")
