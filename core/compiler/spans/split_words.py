"""Words whose parts stand apart in the sentence."""

import re
from dataclasses import replace
from functools import cache

from core.catalog.model import is_chinese
from core.compiler.grammar import noun_set, nouns, suggests, words
from core.compiler.lattice import Lattice
from core.compiler.phrase import THINGS, Phrase


def add_split_words(lattice: Lattice) -> None:
    """Chinese splits a verb around its counts (下了几单), and says a shared ending once (A、B级)."""
    text, aspects = lattice.text, noun_set("aspect")
    for start, first in enumerate(text[:-1]):
        if text[start + 1] not in aspects or not is_chinese(first):
            continue
        if text[start + 1] in "的得" and first not in words():
            continue
        for place in range(start + 2, min(start + (9 if text[start + 1] in "了过" else 3), len(text))):
            is_a_job = text[place] in nouns("job_classifier") and text[place - 1] in "少几"  # 开了几票 is 开单.
            found = [s for s in lattice.vocabulary.find(first + text[place]) if s.kind in THINGS]
            found = found or [s for s in lattice.vocabulary.find(first + "单") if s.kind in THINGS and is_a_job]
            found = (
                []
                if text[place] in words()
                and text[place - 1] in "少几"
                and any(p.start == place + 1 for p in lattice.having("noun"))
                else found
            )
            if found and not any(p.start < place < p.end for p in lattice.having(*THINGS) if p.start > start):
                said = first + text[place]
                senses = [replace(sense, verb=True) if sense.kind != "value" else sense for sense in found]
                lattice.add_senses(start, start + 1, [s.weighing(max(s.weakness - 0.1, 0)) for s in senses])
                lattice.options.pop((start, start + 2), None)
                options = lattice.options[start, start + 1]
                options[:] = [(cost + 0.5 * phrase.soft, phrase) for cost, phrase in options]
                for _, phrase in options:
                    phrase.text = said if phrase.senses and not phrase.soft else phrase.text
                marks = words()[text[place]].marks if text[place] in words() else {}
                marks = {mark: value for mark, value in marks.items() if mark != "each"}
                is_noun = any(p.kind == "noun" and not p.is_generic for _, p in lattice.options[place, place + 1])
                if is_noun and text[place] not in words() and text[place] not in nouns("never_alone"):
                    continue
                lattice.options[place, place + 1] = []
                lattice.add(place, place + 1, 0, Phrase(0, 0, "", marks={"filler": "", **marks}, soft=True))
    for run in re.finditer(r"(?<![a-z0-9])[a-z](?:[、/和或跟]?[a-z]){1,3}([一-鿿])", text):
        letters = [place for place in range(*run.span()) if text[place].isascii() and text[place].isalpha()]
        values = [[s for s in lattice.vocabulary.find(text[at] + run[1]) if s.kind == "value"] for at in letters]
        for place, senses in zip(letters, values, strict=True) if all(values) else ():
            lattice.add_senses(place, place + (2 if place == letters[-1] else 1), senses)
    for thing in [p for p in lattice.having("field", "date", "measure") if not p.is_chinese and " " in p.text]:
        ending, edge = text[thing.start : thing.end].split()[-1], thing.start
        while joiner := re.search(r"(?:,|,? and|,? or) $", text[:edge]):
            item = re.search(r"(?:[a-z]+[ -])?([a-z]+)$", text[: joiner.start()])
            starts = (item.start(), item.start(1)) if item else ()
            shared = {
                start: found
                for start in starts
                if (
                    found := [
                        s
                        for s in lattice.vocabulary.find(f"{text[start : joiner.start()]} {ending}")
                        if s.kind == thing.kind
                    ]
                )
            }
            if not shared:
                break
            edge = min(shared)
            lattice.add_senses(edge, joiner.start(), [s.weighing(s.weakness - 0.2) for s in shared[edge]])
    suffixes = [suffix for suffix in nouns("money_suffix") if suffix in text]
    for thing in lattice.having("noun", "value", "date") if suffixes else ():
        for suffix in suffixes:
            if text.startswith(suffix, thing.end):
                senses = [s.weighing(s.weakness + 0.05) for s in lattice.vocabulary.generic["money"]]
                lattice.add_senses(thing.end, thing.end + len(suffix), senses)


def add_clipped_measures(lattice: Lattice) -> None:
    """After "average" or "highest", one character can stand for a field: 平均分, 最低价."""
    schema = lattice.vocabulary.schema
    for word in lattice.having("function", "most"):
        character = lattice.text[word.end : word.end + 1]
        if not is_chinese(character) or character not in nouns("clipped_measure"):
            continue
        senses = [
            replace(
                schema.field_sense(entity, name),
                weakness=0.05 * (name != declared.amount) + 0.4 * suggests(field.names, "tally"),
            )
            for entity, declared in schema.entities.items()
            for name, field in declared.fields.items()
            if schema.kind(entity, name) == "measure"
            and any(
                character in (own[0], own[-1]) or (character == "分" and suggests([own], "rating"))
                for own in field.names
            )
        ]
        if senses:
            lattice.options[word.end, word.end + 1] = []
            lattice.add_senses(word.end, word.end + 1, senses)


def add_short_verbs(lattice: Lattice) -> None:
    text, vocabulary = lattice.text, lattice.vocabulary
    for start, character in enumerate(text):
        senses = vocabulary.short_verbs.get(character)
        if not senses or not (ending := _short_verb_ending().match(text, start + 1)):
            continue
        known = lattice.options.get((start, start + 1), [])
        if any(phrase.kind in THINGS or not phrase.soft for _, phrase in known):
            continue
        for _, filler in known:
            filler.senses += tuple(sense for sense in senses if sense.kind == "noun")
        lattice.add_senses(start, start + 1 + (ending[0] == "掉"), senses)


@cache
def _short_verb_ending() -> re.Pattern[str]:
    return re.compile("|".join((*nouns("happened"), *nouns("short_verb_ending"))))


def add_split_measures(lattice: Lattice) -> None:
    for measure in (own for own in lattice.vocabulary.split_measures if own.unit in lattice.text):
        for found in measure.pattern.finditer(lattice.text):
            (start, end), unit = found.span(1), found.span(2)
            if any(p.start == unit[0] and p.end > unit[1] for p in lattice.having(*THINGS)):
                continue  # The unit only opens a longer name.
            senses = [s for _, p in lattice.options[unit] if p.has("after_its_verb") for s in p.senses]
            lattice.options[unit] = []
            lattice.add_senses(*unit, [*senses, measure.sense], after_its_verb="")
            if not any(p.end <= end for p in lattice.having("date") if p.start == start):
                lattice.add(start, end, -0.1, Phrase(0, 0, "", marks={"filler": ""}, soft=True))
