"""Takes the words that say whom to tell from a sentence: 发到这个群, "email me", "to Kevin and me"."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal

from core.language.numerals import any_of
from core.schedules.wording import Rest, entry, has, pattern

Channel = Literal["chat", "mail"]


@dataclass
class Addresses:
    here: bool = False
    me: set[Channel] = field(default_factory=set)
    colleagues: list[tuple[str, Channel]] = field(default_factory=list)  # As they were typed.
    words: str = ""  # All that was taken.


def take_addresses(rest: Rest, names: Collection[str]) -> Addresses:
    """Whatever else names a recipient is left for the compiler. `names` are the colleagues', folded."""
    addresses = Addresses()
    if present := [name for name in names if name in rest.text]:
        opening = rf"{{opening}}{{before_name}}(?P<who>{any_of(present)}){{after_name}}(?!{{and}}| {{opener_en}}| to )"
        if found := rest.take(opening):
            add_addresses(addresses, rest, found, found[0] + _closing_means(rest))
    for line in entry("addresses"):
        while found := rest.take(line):
            add_addresses(addresses, rest, found, found[0] + _closing_means(rest))
    verb = rest.find("{opening}{en_send}")
    if verb and (found := rest.take("{trailing_address}")):
        add_addresses(addresses, rest, found, verb[0] + found[0])
    while lone := rest.take("{lone_send}"):
        if has(lone[0], "{mail}") and not addresses.words:
            addresses.me.add("mail")
    return addresses


def _closing_means(rest: Rest) -> str:
    found = rest.take("{en_means}(?={closing})")
    return found[0] if found else ""


def add_addresses(addresses: Addresses, rest: Rest, found: re.Match[str], words: str) -> None:
    addresses.words += words
    by: Channel = "mail" if has(words, "{mail}") else "chat"
    start, end = found.span("who")
    joints = [edge for joint in pattern("{and}").finditer(rest.whole, start, end) for edge in joint.span()]
    edges = [start, *joints, end]
    for span in zip(edges[::2], edges[1::2], strict=True):
        name = rest.whole[slice(*span)].strip()
        if has(name, "^{me}$|{my_mailbox}"):
            addresses.me.add(by)
        elif has(name, "^{here}$"):
            addresses.here = True
        elif name:
            addresses.colleagues.append((rest.typed(*span).strip(), by))
