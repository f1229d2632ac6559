"""Commands about a request, typed when a click is lost or a button cannot take text."""

import re
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from core.approvals.office import Office
from core.errors import Refused, note
from core.language.normalise import fold
from core.plan import query as q
from core.policy.person import Person
from core.policy.viewer import system_viewer
from core.sandbox import related
from core.sandbox.reads import Reader

WORDS: dict[str, Any] = YAML(typ="safe").load(Path(__file__).with_name("typed.yaml"))
VERBS: dict[str, str] = {word: verb for verb, words in WORDS["verbs"].items() for word in words}
WITHOUT_ID = ("confirm", "cancel", "withdraw", "undo", "approve", "reject")
GAP = r"[\s,.:;!~。、]*"


def _any(words: list[str]) -> str:
    """An English word ends where no word goes on; an id, with its one letter, may follow it directly."""
    whole = (re.escape(word) + ("(?![a-z]{2})" if word[-1].isascii() else "") for word in words)
    return f"(?:{'|'.join(sorted(whole, key=len, reverse=True))})"


_POLITE = f"{GAP}(?:{_any(WORDS['courtesies'])}{GAP}){{0,3}}"
_ID = rf"(?:{_any(WORDS['before_id'])}{GAP}){{0,2}}(?P<id>[a-z]\d{{4,9}})(?![\da-z-])"
_VERB = f"(?P<verb>{_any([*VERBS])})"
_LONE_VERB = f"(?P<verb>{_any([word for word, verb in VERBS.items() if verb in WITHOUT_ID])})"
WITH_ID = (f"{_POLITE}{_VERB}{GAP}{_ID}(?P<rest>.*)", f"{_POLITE}{_ID}{_POLITE}{_VERB}(?P<rest>.*)")
ALONE = f"{_POLITE}{_LONE_VERB} ?{_any(WORDS['the_last'])}?{_POLITE}"
WAITING = tuple(f"(?:{pattern})\\??{GAP}" for pattern in WORDS["waiting"])


def asks_how_it_stands(match: re.Match[str]) -> bool:
    """As in "K1234 rejected?", which must not reject it."""
    return match.start("id") < match.start("verb") and match["rest"].rstrip(" .。").endswith(tuple(WORDS["asking"]))


def verb_of(match: re.Match[str]) -> str:
    return VERBS[match["verb"].lower()]


def rest_of(match: re.Match[str]) -> str | None:
    """What follows the verb and the id, unless it is mere courtesy."""
    rest = match["rest"]
    return None if re.fullmatch(_POLITE, rest, re.IGNORECASE) else rest.lstrip(" ,.:;。、").strip()


def person_called(office: Office, typed: str) -> Person:
    """By login, name or nickname, exactly. "Li Na" is the login lina."""
    name = re.sub(f"^{_any(WORDS['before_name'])}", "", typed, flags=re.IGNORECASE).strip(" @.!。")
    wanted = _squeezed(name)
    if person := office.directory.person(name):
        return person
    nicknames = office.catalog.people.nicknames
    people = [
        person
        for person in office.directory.everyone()
        if wanted in map(_squeezed, (person.login, person.name, *nicknames.get(person.login, ())))
    ]
    if len(people) > 1:
        raise Refused(note("request.which_person", name=name, logins=[person.login for person in people]))
    if not people:
        raise Refused(note("request.nobody", name=name[:40]))
    return people[0]


def names_a_record(office: Office, code: str) -> bool:
    """Whether what looks like a request's id is a word of the business, and so for the interpreter."""
    catalog = office.catalog
    system = Reader(catalog, office.source, system_viewer(catalog), office.now().date())
    return any(
        related.count(system, entity, q.Contains(of=q.ref(name), text=code))
        for entity, declared in catalog.entities.items()
        for name in declared.label
        if declared.fields[name].type == "text" and not declared.fields[name].secret
    )


def _squeezed(name: str) -> str:
    return fold(name).replace(" ", "")
