"""Telling SQL, script and shell from a sentence."""

import re
import unicodedata
from functools import cache
from pathlib import Path

from core.language.word_lists import read_lists


def looks_like_code(text: str) -> bool:
    return bool(_signs().search(unicodedata.normalize("NFKC", text)))


@cache
def _signs() -> re.Pattern[str]:
    kinds = read_lists(Path(__file__).with_name("code.yaml")).values()
    return re.compile("|".join(f"(?:{sign})" for signs in kinds for sign in signs), re.I | re.M | re.ASCII)
