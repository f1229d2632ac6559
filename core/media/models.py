"""Where the OCR and speech models come from: a folder, or a model hub by name."""

import logging
import os
import tempfile
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

from core.errors import FenfuError, Refused, note

log = logging.getLogger(__name__)

Extra = Literal["ocr", "voice"]
MODULES: dict[Extra, tuple[str, ...]] = {
    "ocr": ("rapidocr", "onnxruntime", "zxingcpp"),
    "voice": ("faster_whisper", "safetensors"),
}
# Each library reads its own on first import.
NO_TELEMETRY = {"ORT_DISABLE_TELEMETRY": "1", "HF_HUB_DISABLE_TELEMETRY": "1"}
MOST_THREADS = 4
DEFAULT_SPEECH = "openai/whisper-small"
OCR_FILES = ("det.onnx", "rec.onnx")
CONVERTED, ORIGINAL = "model.bin", "model.safetensors"


class ModelMissing(FenfuError):
    pass


@dataclass(frozen=True)
class Models:
    """`speech` and `ocr` are each a folder or a name on the hub. Without `ocr`, rapidocr's own models are used."""

    speech: str = DEFAULT_SPEECH
    ocr: str | None = None
    cache: Path | None = None

    def speech_folder(self) -> Path:
        """A Whisper model in CTranslate2's format. One in the original format is converted, once."""
        if (Path(self.speech) / CONVERTED).is_file():
            return Path(self.speech)
        kept = self._kept(self.speech)
        if not kept.exists():
            with self._drafting(kept) as scratch:
                folder = _found(self.speech, Path(scratch) / "fetched", [CONVERTED, ORIGINAL, "*.json", "vocabulary.*"])
                _keep(folder if (folder / CONVERTED).exists() else self._converted(folder, Path(scratch)), kept)
        return kept

    def ocr_folder(self) -> Path | None:
        if self.ocr is None:
            return None
        kept = Path(self.ocr) if Path(self.ocr).is_dir() else self._kept(self.ocr)
        if kept.exists():
            return _holding(kept, OCR_FILES, self.ocr)
        with self._drafting(kept) as scratch:
            _keep(_holding(_found(self.ocr, Path(scratch) / "fetched", list(OCR_FILES)), OCR_FILES, self.ocr), kept)
        return kept

    def _converted(self, original: Path, scratch: Path) -> Path:
        from core.media.whisper_weights import convert

        _holding(original, (ORIGINAL, "config.json", "generation_config.json", "tokenizer.json"), self.speech)
        log.info("Converting %s, which takes about a minute.", self.speech)
        try:
            return convert(original, scratch / "converted")
        except (KeyError, TypeError) as error:
            raise ModelMissing(f"{self.speech} is not a Whisper model that can be converted ({error}).") from None

    def _kept(self, name: str) -> Path:
        cache = self.cache or Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "fenfu" / "models"
        return cache / "--".join(part for part in Path(name).parts if part not in ("/", ".."))

    def _drafting(self, kept: Path) -> tempfile.TemporaryDirectory[str]:
        """Beside its final place, so that half a model is never found there."""
        try:
            kept.parent.mkdir(parents=True, exist_ok=True)
            return tempfile.TemporaryDirectory(prefix=".draft-", dir=kept.parent)
        except OSError as error:
            raise ModelMissing(f"Cannot write to {kept.parent} ({error.strerror}). Set FENFU_MODEL_CACHE.") from None


_chosen = Models()


def use(models: Models) -> None:
    global _chosen
    _chosen = models


def chosen() -> Models:
    return _chosen


def threads() -> int:
    """Half the cores, so that typed questions are answered meanwhile."""
    return max(1, min(MOST_THREADS, (os.cpu_count() or 1) // 2))


def missing_extra(extra: Extra) -> bool:
    return not all(map(find_spec, MODULES[extra]))


def require(extra: Extra) -> None:
    """Call it before importing any of the extra's libraries."""
    if missing_extra(extra):
        raise Refused(note(f"model.install.{extra}"), "unsupported")
    os.environ.update(NO_TELEMETRY)


def unavailable(extra: Extra, error: Exception) -> Refused:
    """The cause names paths and hosts, so it goes to the log and not to the chat."""
    log.error("The %s model could not be loaded: %s", extra, error)
    return Refused(note(f"model.unavailable.{extra}"), "unsupported")


def _found(name: str, into: Path, files: list[str]) -> Path:
    """The hub's client draws the progress bars."""
    if Path(name).is_dir():
        return Path(name)
    if Path(name).is_absolute() or name.startswith("."):
        raise ModelMissing(f"There is no folder {name}.")
    os.environ.update(NO_TELEMETRY)
    from huggingface_hub import snapshot_download

    log.info("Fetching %s from the model hub.", name)
    try:
        return Path(snapshot_download(name, local_dir=into, allow_patterns=files))
    except Exception as error:  # The hub's errors and its HTTP client's share no root.
        reason = str(error).strip().partition("\n")[0]
        raise ModelMissing(f"{name} is no folder, and the model hub did not give it: {reason}") from None


def _holding(folder: Path, files: tuple[str, ...], name: str) -> Path:
    if missing := [file for file in files if not (folder / file).is_file()]:
        raise ModelMissing(f"The model {name} lacks {', '.join(missing)}.")
    return folder


def _keep(draft: Path, kept: Path) -> None:
    try:
        draft.rename(kept)
    except OSError:
        if not kept.exists():  # Or else another process was quicker.
            raise
