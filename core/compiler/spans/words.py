"""The grammar's words, the catalog's names and stored values."""

import re
from bisect import bisect
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import cache
from itertools import chain, takewhile

from core.catalog.model import is_chinese
from core.compiler.grammar import is_participle, nouns, suggests, words
from core.compiler.lattice import Lattice, Option, readings_of
from core.compiler.name_index import NameIndex
from core.compiler.phrase import THINGS, Phrase
from core.compiler.senses import Sense
from core.compiler.vocabulary import Vocabulary
from core.kept import kept_on_first

LONGEST_WORD = 60
RECORD_NUMBER = re.compile(r" ?#([\w-]+)", re.ASCII)
AT_ALL = re.compile(r"\bat all\b(?! the\b| our\b| of\b)")
MOST_KEPT = 3000
OPERATORS = ("most", "top", "newest", "cmp", "each", "sort", "versus", "growth", "exclude", "distinct")
FUNCTION_WORDS = ("no", "not", "or", "at", "is", "of", "and", "has", "that", "by", "than", "de")


def add_words(lattice: Lattice) -> None:
    """Most stretches mean nothing, so they are sifted all together before any is looked up."""
    whole, edges = lattice.text, lattice.edges
    ends = [end for end in edges if end and whole[end - 1] != " "]
    runs = {
        start: [whole[start:end] for end in reached]
        for start in edges[:-1]
        if whole[start] != " " and (reached := ends[bisect(ends, start) : bisect(ends, start + LONGEST_WORD)])
    }
    stored = _maybe_stored(lattice.stored.index, whole, runs.values())
    likely = stored | _maybe_known(lattice.vocabulary, runs.values())
    for start, texts in runs.items():
        for text in filter(likely.__contains__, texts):
            _add_word(lattice, start, text, lattice.stored.find(text) if text in stored else [])
    for match in re.finditer(r"(?<![a-z0-9])top(?=\d)", whole):
        _add_word(lattice, match.start(), match[0], lattice.stored.find(match[0]))


def _maybe_stored(index: NameIndex, whole: str, runs: Collection[list[str]]) -> set[str]:
    """A run is the stretches that start at one place, the shortest first."""
    found = index.among(chain.from_iterable(runs))
    if " " in whole and any(map(str.isdigit, whole)):
        spaced = {text: text.replace(" ", "") for text in chain.from_iterable(runs) if " " in text}
        tight = index.among(spaced.values())
        found.update(text for text in spaced if tight and spaced[text] in tight)
    for texts in runs:
        if texts[0].isascii():
            found.update(filter(index.may_inflect, _while_going_on(texts, index.may_inflect)))
    return found


def _maybe_known(vocabulary: Vocabulary, runs: Collection[list[str]]) -> set[str]:
    found, openings = set(_plain_words(vocabulary).intersection(chain.from_iterable(runs))), _openings()
    for texts in runs:
        if texts[0].isascii():
            found.update(_while_going_on(texts, vocabulary.goes_on_after))
        if texts[-1].startswith(openings):
            found.update(_derived(vocabulary, texts))
    return found


def _while_going_on(texts: list[str], goes_on_after: Callable[[str], bool]) -> Iterator[str]:
    """The English ones, as far as their whole words may open a longer name."""
    for text in takewhile(str.isascii, texts):
        yield text
        if texts[-1].startswith(" ", len(text)) and not goes_on_after(text):
            return


def _derived(vocabulary: Vocabulary, texts: list[str]) -> list[str]:
    if texts[-1].startswith(nouns("undoing")):
        return texts
    sizes = [len(opening) for opening in _openings() if texts[-1].startswith(opening)]
    return [text for size in sizes for text in texts if text[size:].strip() in vocabulary.exact]


@kept_on_first(1)
def _plain_words(vocabulary: Vocabulary) -> frozenset[str]:
    return _own_words().union(vocabulary.exact)


@cache
def _own_words() -> frozenset[str]:
    return frozenset((*words(), *nouns("headcount"), *nouns("of_quantity")))


@cache
def _openings() -> tuple[str, ...]:
    """What makes a new word of a known one."""
    return (*nouns("undoing"), *nouns("superlative"), *nouns("comparative"))


def _add_word(lattice: Lattice, start: int, text: str, values: list[Sense]) -> None:
    vocabulary, end = lattice.vocabulary, start + len(text)
    if not (values or text in _own_words() or vocabulary.knows(text) or _has_an_affix(text)):
        return
    is_marked = lattice.normalised.original(start, end).isupper() and text != "i"
    is_marked = is_marked and not (
        text in nouns("also_initials") and lattice.normalised.original(0, len(lattice.text)).isupper()
    )
    is_owner = text.endswith("我") and lattice.text.startswith("的", end)
    senses, readings = _read_word(vocabulary, text, tuple(values), is_marked, is_owner)
    for cost, phrase in readings:
        lattice.add(start, end, cost, phrase.copy())
    if senses and (number := RECORD_NUMBER.match(lattice.text, end)):
        lattice.add_senses(start, number.end(), list(_numbered(senses, number[1])))


def _has_an_affix(text: str) -> bool:
    return text.startswith(_openings()) or text.endswith(("est", "er"))


@kept_on_first(MOST_KEPT)
def _read_word(
    vocabulary: Vocabulary, text: str, values: tuple[Sense, ...], is_marked: bool, is_owner: bool
) -> tuple[list[Sense], list[Option]]:
    """Its senses and its readings, wherever it stands. A marked word is in capitals; an owner stands before 的."""
    word, senses = words().get(text), [*vocabulary.find(text), *values]
    readings: list[Option] = []
    if kinds := {s.entity for s in senses if s.kind == "noun" and not (s.weakness or s.field or s.name)}:
        # 网点 is what they all are, and no short form of 上海网点.
        senses = [s for s in senses if not (s.is_record and s.weakness and s.entity in kinds)]
    if word and not word.marks.keys().isdisjoint(FUNCTION_WORDS):
        senses = [sense for sense in senses if sense.kind == "value" or (not sense.weakness and len(text) > 2)]
    if word and not word.marks.keys().isdisjoint(OPERATORS):
        senses = [sense.weighing(sense.weakness + 0.4 * (sense.weakness > 0.06)) for sense in senses]
    if word and "filler" in word.marks:
        senses = [
            s.weighing(s.weakness + 0.2 * (s.weakness > 0.06 and not s.verb and s.kind != "value")) for s in senses
        ]
    if word and word.marks.get("function") == "sum":
        senses = [sense.weighing(sense.weakness + 0.3) for sense in senses]
    if text in nouns("headcount") and not any(sense.name for sense in senses):
        staff = tuple(
            replace(sense, generic=sense.weakness > 0)
            for sense in vocabulary.generic["who"]
            if sense.kind == "noun" and sense.weakness < 0.2
        )
        if staff:
            readings.append((0.1, Phrase(0, 0, "", "noun", senses=staff, functions=("count",))))
    for prefix in nouns("undoing") if not word and not any(sense.weakness < 0.25 for sense in senses) else ():
        if text.startswith(prefix) and is_participle(text.removeprefix(prefix)):
            undone = [s for s in vocabulary.find(text.removeprefix(prefix)) if s.kind in THINGS]
            readings += readings_of([s.weighing(s.weakness + 0.1) for s in undone], negated="no")
    if text in nouns("of_quantity"):
        senses += [sense.weighing(0.05) for sense in vocabulary.generic["pieces"]]
    if word and "when" in word.marks and (dates := [sense.weakness for sense in senses if sense.kind == "date"]):
        # A bare "date" is that of the rows in hand, though another table has a field that ends in the word.
        senses += [sense.weighing(min(dates) + 0.03) for sense in vocabulary.generic["when"]]
    if word and "money" in word.marks:
        senses += vocabulary.generic["money"]
    is_common = (
        word is not None
        and text.isascii()
        and (
            set(word.marks) not in ({"filler"}, {"beyond"})
            or text.endswith(("ed", "ing"))
            or len(text) < 4
            or text in nouns("auxiliary")
        )
    )
    if len(text) <= (2 if text.isascii() else 1) or is_common:
        # A short value, or one that is also a common word, needs its capitals or its field beside it.
        penalty = 0.05 if is_marked else 0.45
        is_exact = is_common and text.endswith(("ed", "ing")) and word is not None and set(word.marks) == {"filler"}
        senses = [
            s.weighing(s.weakness + penalty) if s.kind == "value" and not (is_exact and not s.weakness) else s
            for s in senses
        ]
    if text.isdigit():
        senses = [sense.weighing(sense.weakness + 0.3) for sense in senses]
    readings += readings_of(senses)
    if _has_an_affix(text):
        readings += _degrees(vocabulary, text)
    if word and not (word.soft and is_owner):
        named = [
            sense
            for sense in senses
            if sense.weakness <= (0.25 if sense.kind == "value" else 0.2) and sense.kind in THINGS and not sense.generic
        ]
        is_value = any(sense.kind == "value" for sense in named)
        cost = (
            (0.9 if is_value else 0.35 if all(sense.verb for sense in named) else 0.5)
            if named and word.soft
            else 0.15
            if senses
            else 0
        )
        if len(text) == 2 and is_marked and any(sense.kind == "value" for sense in senses):
            cost = 0.9  # "US" and "IT" are not "us" and "it".
        hints = tuple(sense for sense in senses if sense.verb)
        readings.append((cost, Phrase(0, 0, "", marks=dict(word.marks), soft=word.soft, senses=hints)))
    elif (
        senses
        and (is_participle(text) or not text.isascii())
        and all(sense.verb and sense.weakness >= 0.3 and sense.kind == "field" for sense in senses)
    ):
        readings.append((0.5, Phrase(0, 0, "", marks={"filler": ""}, soft=True)))
    return senses, readings


def _degrees(vocabulary: Vocabulary, text: str) -> Iterator[Option]:
    for degree, ending, opening in (("most", "est", "superlative"), ("more", "er", "comparative")):
        bare = text.removesuffix(ending)
        bases = (
            [bare, bare + "e", bare[:-1], bare[:-1] + "y", bare[:-1] + "ey"] if bare != text and len(bare) > 2 else []
        )
        bases += [text.removeprefix(prefix).strip() for prefix in nouns(opening) if text.startswith(prefix)]
        found = [sense for base in bases for sense in vocabulary.exact.get(base, ()) if sense.sign]
        if text in words() and "newest" in words()[text].marks:
            found = [s for s in found if suggests(vocabulary.schema.names(s.entity, s.field), "birth")]
        if senses := [sense for sense in found if sense.kind == "adjective"]:
            weakness = {s: w for base in bases for s, w in vocabulary.exact.get(base, {}).items()}
            plain = 0 if text not in words() else -0.25 if "newest" in words()[text].marks else 0.4
            rated = [sense.weighing(weakness[sense] + plain) for sense in senses]
            yield from readings_of(rated, degree=degree)


def add_honorifics(lattice: Lattice) -> None:
    """师傅 after a person's name is part of it, unless the catalog has such a word."""
    schema = lattice.vocabulary.schema
    for name in lattice.having("value") if any(title in lattice.text for title in nouns("honorific")) else ():
        people = [sense for sense in name.senses if sense.is_record and schema.is_people(sense.entity)]
        for title in nouns("honorific") if people else ():
            end = name.end + len(title)
            if lattice.text.startswith(title, name.end) and (name.end, end) not in lattice.options:
                lattice.add_senses(name.start, end, people)


def doubt_particles(lattice: Lattice) -> None:
    """English verbs and their particles, where they belong apart: "sign | in May", "paid by | card"."""
    codes = {phrase.start for phrase in lattice.having("value") if not phrase.senses[0].is_record}
    for state in lattice.having("value"):
        means = re.match(r" (?:by|with|via|using|in) ", lattice.text[state.end :])
        if means and state.is_one_of("spending_done") and state.end + means.end() in codes:  # "Paid by card."
            dates = tuple(s for s in lattice.vocabulary.find(state.text) if s.kind == "date" and not s.generic)
            deed = Phrase(0, 0, "", marks={"filler": "", "deed": ""}, soft=True, senses=dates)
            lattice.add(state.start, state.end + means.end() - 1, 0, deed)
    verbs = {date.start for date in lattice.having("date") if date.is_verb and not date.is_generic}
    for time in (time for time in lattice.having("time") if time.start in verbs and not time.is_chinese):
        # "Starting next week" is about the start date, where rows have one.
        options = lattice.options[time.start, time.end]
        options[:] = [(cost + 1.3 * (phrase is time), phrase) for cost, phrase in options]
    starts = {time.start for time in lattice.having("time")}
    for (start, end), options in lattice.options.items() if starts else ():
        if end + 1 not in starts:
            continue
        verb, _, particle = lattice.text[start:end].rpartition(" ")
        is_whole = any(p.kind in THINGS for _, p in lattice.options.get((start, start + len(verb)), ()))
        if particle in ("in", "on") and is_whole:
            options[:] = [(cost + 1.05 * (phrase.kind in THINGS), phrase) for cost, phrase in options]


def doubt_borrowed_endings(lattice: Lattice) -> None:
    """The end of a word may open the next: "never ordered | at all", 在 | 哪家."""
    ends = {found.start() + len("at") for found in AT_ALL.finditer(lattice.text)}
    ends -= {noun.start - len(" all ") for noun in lattice.having("noun")} if ends else set()  # "At all sites."
    counters = {word.start for word in lattice.having("classifier")} if lattice.having("where") else set()
    for (start, end), options in lattice.options.items() if ends or counters else ():
        is_where = end in counters and lattice.text[start:end].endswith("在哪")
        if is_where or (end in ends and end - start > len("at")):
            options[:] = [(cost + 1.5, phrase) for cost, phrase in options]


def doubt_fillers(lattice: Lattice) -> None:
    """A filler or a period that cuts into one of the catalog's own names is probably not there."""
    longer = [(span, options) for span, options in lattice.options.items() if span[1] - span[0] > 1]
    names = {span for span, options in longer for cost, p in options if cost < 0.1 and p.kind in THINGS}
    inside = {place for first, last in names for place in range(first + 1, last)}
    for (start, end), options in longer:
        if (start in inside or end in inside) and any(a < start < b < end or start < a < end < b for a, b in names):
            options[:] = [
                (cost + 0.3 * phrase.soft + 0.6 * (phrase.kind == "time" and is_chinese(phrase.text[-1])), phrase)
                for cost, phrase in options
            ]


def doubt_compounds_before_aspects(lattice: Lattice) -> None:
    """In 客户投诉过 the second half is a verb, though the whole is also a name."""
    text, find = lattice.text, lattice.vocabulary.exact.get
    for (start, end), options in lattice.options.items() if any(map(text.__contains__, nouns("happened"))) else ():
        is_a_deed = end - start > 3 and text.startswith(nouns("happened"), end)
        if is_a_deed and find(text[start : end - 2]) and find(text[end - 2 : end]):
            options[:] = [(cost + 0.6 * (phrase.kind == "noun"), phrase) for cost, phrase in options]


def doubt_closing_questions(lattice: Lattice) -> None:
    """了没 closes a question. In 下了单没付款 and 订了没付款, 没 denies what follows."""
    for word in lattice.having("asking"):
        following = lattice.text[word.end : word.end + 1]
        is_last = not following.isalpha() or any(s == word.end and tag in ("y", "e") for s, _, tag in lattice.segments)
        if not is_last and word.text.endswith(nouns("closing_denial")):
            lattice.options[word.start, word.end][:] = [
                (cost + 6, p) for cost, p in lattice.options[word.start, word.end]
            ]


def doubt_bounded_values(lattice: Lattice) -> None:
    """In 3栋以上, 3栋 is a number and no building's name."""
    bounds = [word.start for word in lattice.having("cmp_after")]
    for value in lattice.having("value") if bounds else ():
        if value.text[0].isdigit() and any(0 <= start - value.end <= 2 for start in bounds):
            options = lattice.options[value.start, value.end]
            options[:] = [(cost + 1.3 * (phrase is value), phrase) for cost, phrase in options]


def doubt_words_ending_in_values(lattice: Lattice) -> None:
    """In "the most active leases", "active" is a state and no part of a word for ranking."""
    values = [p for p in lattice.having("value") if p.end - p.start > 3 and lattice.text[p.start - 1] == " "]
    states = {p.start: p.end for p in lattice.having("value") if is_participle(p.text) and p.text in words()}
    times = {time.start for time in lattice.having("time")} if states else ()
    for (start, end), options in lattice.options.items() if times else ():
        if states.get(start, end) < end and (end + 1 in times or states[start] + 1 in times):  # "Filled | in May".
            options[:] = [(cost + 2 * phrase.soft, phrase) for cost, phrase in options]
    for initials in (p for p in lattice.having("value") if p.is_one_of("also_initials") and p.said.isupper()):
        for (start, end), options in lattice.options.items():  # "Sent to US stores" is not "sent to us".
            if start < initials.start and end == initials.end:
                options[:] = [(cost + 2 * phrase.soft, phrase) for cost, phrase in options]
    for (start, end), options in lattice.options.items() if values else ():
        if any(value.start > start and value.end == end for value in values):
            options[:] = [(cost + 6 * (phrase.kind == "word" and not phrase.soft), phrase) for cost, phrase in options]


def _numbered(senses: list[Sense], number: str) -> Iterator[Sense]:
    """Records of one name are told apart as `name#key`."""
    for sense in senses:
        for key, label in zip(sense.values, sense.labels, strict=False):
            if str(key).lower() == number:
                yield replace(sense, values=(key,), labels=(label,))


def keep_idioms_whole(lattice: Lattice) -> None:
    """ "On hold" is one state. Where the catalog has no such state, its words mean nothing apart."""
    for idiom in (idiom for idiom in nouns("idiom") if idiom in lattice.text):
        for found in re.finditer(rf"\b{re.escape(idiom)}\b", lattice.text):
            if found.span() not in lattice.options:
                lattice.add(*found.span(), 0, Phrase(0, 0, "", marks={"idiom": ""}))
