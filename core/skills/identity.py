"""What the bot says of itself. The catalog words it; whether a model is used, and for what, comes from the settings."""

import re
from functools import cache

from core.catalog.model import Catalog, Language, is_chinese, shown_name
from core.errors import Note, note
from core.language.normalise import fold
from core.planner.aids import Aids
from core.skills.library import alternatives, word_list


def introduction(catalog: Catalog, aids: Aids, language: Language) -> Note:
    identity, endpoint = catalog.identity, aids.model.endpoint if aids.model else None
    return note(
        "talk.identity",
        organisation=catalog.organisation if is_chinese(catalog.organisation) == (language == "zh") else "",
        model=endpoint.model if endpoint else None,
        sends_rows=bool(endpoint and endpoint.send_rows),
        searches=bool(aids.search_url),
        changes=bool(catalog.writes),
        keep_days=catalog.audit.keep_days,
        **{part: shown_name(getattr(identity, part), language, "") for part in ("name", "can", "cannot", "privacy")},
    )


def asks_about_the_bot(text: str) -> bool:
    plain = fold(text)
    if not (_any_of("the_bot").search(plain) and _any_of("its_nature").search(plain)):
        return False
    return not any(map(str.isalnum, _any_of("the_bot", "its_nature", "about_the_bot").sub("", plain)))


@cache
def _any_of(*lists: str) -> re.Pattern[str]:
    return re.compile(alternatives(word for name in lists for word in word_list(name)))
