"""What an adapter says by itself, without asking a worker."""

from cards.words import Words
from core.catalog.model import Catalog, Language

_NO_NAMES = Catalog(entities={})


def notice(language: Language, key: str, /, **values: object) -> str:
    return Words(_NO_NAMES, language)(key, **values)


def in_both_languages(key: str) -> str:
    """For a message that has not been read, so its language is unknown."""
    return f"{notice('zh', key)} {notice('en', key)}"
