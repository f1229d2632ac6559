"""The OCR and speech models that the settings name."""

from pathlib import Path

from core.media import models
from fenfu.settings import Settings


def use_models(settings: Settings) -> None:
    cache = Path(settings.model_cache).expanduser() if settings.model_cache else None
    models.use(models.Models(settings.speech_model or models.DEFAULT_SPEECH, settings.ocr_model, cache))
