"""The starter glossary: office language that holds for any catalog. Every word is folded."""

from functools import cache

from core.language.word_lists import FOLDER, read_lists, split_words

_HERE = FOLDER / "glossary"


@cache
def starter_glossary() -> tuple[tuple[str, ...], ...]:
    """Groups of nouns that mean the same. A word with two senses is in two groups, so groups do not chain."""
    return tuple(split_words(line) for path in sorted(_HERE.glob("nouns_*.yaml")) for line in read_lists(path))


@cache
def starter_verbs() -> dict[str, tuple[str, ...]]:
    """A verb's base form, to the nouns of the tables and fields that it implies, likeliest first."""
    entries = read_lists(_HERE / "verbs.yaml").items()
    return {verb: split_words(nouns) for verbs, nouns in entries for verb in split_words(verbs)}


@cache
def starter_adjectives() -> dict[str, tuple[int, tuple[str, ...]]]:
    """An adjective's base form, to whether it means more (1) or less (-1), and the nouns of what it measures."""
    return _scales("amounts")


@cache
def starter_time_adjectives() -> dict[str, tuple[int, tuple[str, ...]]]:
    """The same for dates, where 1 is later: the old have an earlier date of birth."""
    return _scales("dates")


@cache
def stand_ins() -> dict[str, tuple[str, ...]]:
    """A word, to the nouns that it may mean in a catalog that lacks it, likeliest first."""
    entries = read_lists(_HERE / "stand_ins.yaml")["entities"].items()
    return {word: split_words(nouns) for said, nouns in entries for word in split_words(said)}


@cache
def near_fields() -> dict[str, tuple[str, ...]]:
    """The same for the names of fields."""
    entries = read_lists(_HERE / "stand_ins.yaml")["fields"].items()
    return {word: split_words(nouns) for said, nouns in entries for word in split_words(said)}


@cache
def regions() -> dict[str, tuple[str, ...]]:
    """A word for several provinces or cities, to their names."""
    entries = read_lists(_HERE / "regions.yaml").items()
    return {word: split_words(places) for said, places in entries for word in split_words(said)}


@cache
def role_words() -> tuple[str, ...]:
    """Loose words for the member of staff that a record points to."""
    return split_words(read_lists(_HERE / "stand_ins.yaml")["roles"])


def _scales(section: str) -> dict[str, tuple[int, tuple[str, ...]]]:
    return {
        adjective: (direction, split_words(scale["of"]))
        for scale in read_lists(_HERE / "adjectives.yaml")[section]
        for side, direction in (("more", 1), ("less", -1))
        for adjective in split_words(scale.get(side, ""))
    }
