"""What people type to stop a plan."""

import re
from pathlib import Path

from core.language.word_lists import read_lists


def _any_of(name: str) -> str:
    words = read_lists(Path(__file__).with_name("words.yaml"))[name].split(",")
    return "|".join(re.escape(word.strip()) for word in words)


STOP = rf"(?:(?:{_any_of('please')}),? ?)?(?:{_any_of('stop')}) ?(?:{_any_of('the_plan')})?[ .!。]*"
