"""Speech to text, with Whisper."""

import re
import threading
from functools import lru_cache
from pathlib import Path
from typing import Any

from core.catalog.entities import Names
from core.catalog.model import Language, is_chinese
from core.exchange import Exchange
from core.language.word_lists import read_lists
from core.media import models
from core.media.uploads import Upload
from core.policy.viewer import Viewer

WORDS = Path(__file__).with_name("speech.yaml")
# Whisper keeps the last 223 tokens of a prompt, and a Chinese character takes up to two.
LONGEST_PROMPT: dict[Language, int] = {"zh": 140, "en": 600}
OTHER_LANGUAGE_ABOVE = 0.5
TOKENS_A_SECOND = 15  # Faster than anyone speaks. A model that starts to repeat itself stops here.
MOST_TOKENS = 220
SHORTEST_ECHO = 20

_listening = threading.Lock()  # One clip at a time bounds memory, and the model is loaded once.


def transcribe(exchange: Exchange, upload: Upload) -> str:
    """Empty if nobody speaks. Raises `Refused`."""
    models.require("voice")
    from faster_whisper.vad import get_speech_timestamps

    from core.media.recordings import RATE, samples_of

    samples = samples_of(upload)
    with _listening:
        if not len(samples) or not get_speech_timestamps(samples):
            return ""
        try:
            model = loaded(models.chosen())
        except models.ModelMissing as error:
            raise models.unavailable("voice", error) from None
        language = _language(model, samples, exchange.viewer.catalog.language)
        prompt = prompt_for(exchange.viewer, language)
        segments, _ = model.transcribe(
            samples,
            language=language,
            initial_prompt=prompt,
            beam_size=3,
            temperature=0,
            vad_filter=True,
            without_timestamps=True,
            max_new_tokens=min(MOST_TOKENS, TOKENS_A_SECOND * (1 + len(samples) // RATE)),
        )
        heard = "".join(segment.text for segment in segments).strip()
    return "" if is_echo(heard, prompt) else heard


@lru_cache(maxsize=1)
def loaded(chosen: models.Models) -> Any:
    from faster_whisper import WhisperModel

    folder = chosen.speech_folder()
    try:
        return WhisperModel(str(folder), device="cpu", compute_type="int8", cpu_threads=models.threads())
    except (RuntimeError, OSError) as error:
        raise models.ModelMissing(f"The model in {folder} cannot be used: {error}") from None


def prompt_for(viewer: Viewer, language: Language) -> str:
    """The model may repeat its prompt, so it holds no record's name and nothing that the speaker may not use."""
    catalog, listed = viewer.catalog, read_lists(WORDS)[language]
    entities = {name: entity for name, entity in catalog.entities.items() if viewer.sees(name)}
    fields = [
        field
        for name, entity in entities.items()
        for key, field in entity.fields.items()
        if key in entity.shows and key not in entity.key and viewer.may_use(name, key)
    ]
    groups: list[Names] = [
        *(entity.names for entity in entities.values()),
        *(metric.names for metric in catalog.metrics if metric.entity in entities),
        *(field.names for field in fields if field.codes),
        *(labels for field in fields for labels in field.codes.values()),
        *(field.names for field in fields),
    ]
    firsts = (next((name for name in names if is_chinese(name) == (language == "zh")), "") for names in groups)
    words = listed["between"].join(dict.fromkeys([*listed["common"], *filter(None, firsts)]))
    if len(words) > LONGEST_PROMPT[language]:
        words = words[: LONGEST_PROMPT[language]].rpartition(listed["between"])[0]
    return str(listed["prompt"]).format(words=words)


def is_echo(heard: str, prompt: str) -> bool:
    """On noise, Whisper sometimes recites the prompt."""
    said, primed = (re.sub(r"\W", "", text.lower()) for text in (heard, prompt))
    return len(said) >= SHORTEST_ECHO and said[:SHORTEST_ECHO] in primed


def _language(model: Any, samples: Any, usual: Language) -> Language:
    if not model.model.is_multilingual:
        return "en"
    other: Language = "en" if usual == "zh" else "zh"
    _, _, chances = model.detect_language(samples, vad_filter=True)
    return other if dict(chances).get(other, 0) > OTHER_LANGUAGE_ABOVE else usual
