"""From text to the one reading that accounts for all of it, or to a question."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import re2

from core.catalog.model import Catalog
from core.compiler.bind import Setting, bind
from core.compiler.changes import read_change
from core.compiler.chatter import find_chatter
from core.compiler.choices import Choices, Found, search
from core.compiler.commands import command_of
from core.compiler.courtesy import is_only_courtesy
from core.compiler.follow_up import continued
from core.compiler.follow_up.detection import (
    is_follow_up,
    leans_on,
    needs_context,
    no_context,
    stands_alone,
)
from core.compiler.follow_up.rewording import rewordings
from core.compiler.grammar import nouns
from core.compiler.inserts import insert_command, read_insert, read_pasted_contact
from core.compiler.lattice import Lattice, Span
from core.compiler.parse import parse
from core.compiler.phrase import THINGS, Phrase, Sentence, Unclear
from core.compiler.preamble import without_preamble
from core.compiler.purposes import is_a_purpose, purpose_within
from core.compiler.reading import Previous, Reading
from core.compiler.schema import Schema
from core.compiler.spans import find_spans
from core.compiler.spelling import Speller
from core.compiler.stored import stored_values
from core.compiler.ties import settle
from core.compiler.tokens import choose_phrases
from core.compiler.vocabulary import Vocabulary
from core.errors import Note, Refused, note
from core.language.normalise import fold
from core.sandbox.source import Source

MOST_CORRECTIONS = 2
MOST_THINGS = 30
MOST_CLAUSES = 8
SHORT = 6  # In pieces, spaces among them: too few for a question of its own to hide in.

Attempt = Callable[[Lattice, Setting, Previous], Reading | None]


class Unrelated(Exception):
    """Nothing in the sentence is about this database."""

    def __init__(self, unknown_words: tuple[str, ...] = ()) -> None:
        super().__init__()
        self.unknown_words = unknown_words


class Compiler:
    def __init__(self, catalog: Catalog, source: Source) -> None:
        self.catalog = catalog
        self.schema = Schema(catalog)
        self.vocabulary = Vocabulary(self.schema)
        self.stored = stored_values(self.schema, source, self.vocabulary.aliases)
        self.speller = Speller(self.vocabulary, self.stored)
        self.rules = [(re2.compile(rule.pattern), rule.means) for rule in catalog.rules]

    def read(self, text: str, setting: Setting, previous: Previous) -> Reading:
        """Raises `Unclear`, `Refused` or `Unrelated`."""
        self.stored.refresh()
        for pattern, means in self.rules:
            text = pattern.sub(partial(_expanded, means), text)
        lattice = self._lattice(text, setting)
        if pasted := read_pasted_contact(text, lattice, setting):
            return pasted
        if _is_too_long(lattice):
            raise Unclear(note("ask.too_tangled"))
        if is_only_courtesy(lattice):
            raise Unrelated
        if reworded := self._reworded(lattice, setting, previous):
            return reworded
        has_steps = any(lattice.text[: word.start].rstrip().endswith(",") for word in lattice.having("then"))
        if has_steps and (last_step := _tried(self._in_steps, lattice, setting, previous)):
            return last_step
        try:
            reading = self._read_whole(lattice, setting, previous)
        except Unclear as failure:
            if not failure.certain and (bare := _tried(self._without_chatter, lattice, setting, previous)):
                return bare
            if not failure.options and (bare := _tried(self._without_preamble, lattice, setting, previous)):
                return bare
            attempts: tuple[Attempt, ...] = (self._without_reason, self._without_purpose, self._in_steps)
            attempts = attempts if not failure.options or not failure.certain else ()
            if other := next(filter(None, (_tried(attempt, lattice, setting, previous) for attempt in attempts)), None):
                return other
            raise
        if reading.change and reading.bound and not setting.records.reader.rows(reading.bound.query, 1):
            return _tried(self._without_reason, lattice, setting, previous) or reading
        return reading

    def _lattice(self, text: str, setting: Setting) -> Lattice:
        return find_spans(text, self.vocabulary, self.stored, setting.calendar, setting.today)

    def _read_whole(self, lattice: Lattice, setting: Setting, previous: Previous) -> Reading:
        lattice, notes = self._spelt(lattice, setting)
        covers = [(size, cover) for size, cover in lattice.covers() if not lattice.unknown(cover)]

        is_plainly_a_follow_up, is_short = False, len(lattice.covers()[0][1]) <= SHORT

        def attempt(choices: Choices) -> Reading:
            nonlocal is_plainly_a_follow_up
            reading = self._attempt(choose_phrases(lattice, covers, choices), setting, choices, previous)
            if is_plainly_a_follow_up and not reading.follows:
                raise Unclear(note("ask.subject"))  # It would win only because a shorter sentence costs less.
            is_plainly_a_follow_up |= reading.follows and not choices.script and is_short
            return reading

        found: list[Found[Reading]] = search(attempt, setting.budget)
        reading = settle(found, setting)
        score = max(0.2, 1 - 0.25 * found[0].strayed - 0.2 * len(notes) - 0.05 * reading.follows)
        return replace(reading, notes=(*notes, *reading.notes), score=round(score, 2))

    def _attempt(self, sentence: Sentence, setting: Setting, choices: Choices, previous: Previous) -> Reading:
        if absent := sentence.first("absent"):
            raise _not_held(absent)
        if beyond := sentence.first("beyond"):
            raise Unclear(note("ask.beyond", word=beyond.said), certain=True)
        if day := sentence.first("unclear_date"):
            raise _which_date(day)
        _name_the_asker(sentence, setting)
        command = command_of(sentence)
        if command and (change := read_change(sentence, command, setting, choices, previous)):
            return change
        if insert_command(sentence):
            return read_insert(sentence, setting)
        for word in sentence.each("handing"):
            word.soft = word.kind == "word"  # Not a command, so it only says whose they are.
        parse(sentence, self.vocabulary)
        if not is_follow_up(sentence, self.schema) and not leans_on(sentence, previous, self.schema):
            return Reading(sentence, bind(sentence, setting, choices))
        earlier = previous()
        if earlier and earlier.bound and not earlier.change:
            return continued(earlier, sentence, setting, choices)
        if needs_context(sentence) or not (stands_alone(sentence) or len(self.schema.entities) == 1):
            raise no_context(sentence)
        return Reading(sentence, bind(sentence, setting, choices))

    def _spelt(self, lattice: Lattice, setting: Setting) -> tuple[Lattice, tuple[Note, ...]]:
        first = lattice
        notes: list[Note] = []
        unknown = _unknown(lattice)
        if unknown and any([self.stored.look_up(lattice.text[start:end]) for start, end in unknown[:3]]):  # noqa: C419
            first = lattice = self._lattice(lattice.normalised.original(0, len(lattice.text)), setting)
        while (unknown := _unknown(lattice)) and len(notes) < MOST_CORRECTIONS:
            correction = self.speller.corrected(lattice, unknown[0])
            if not correction:
                break
            (start, end), word = correction
            original = lattice.normalised.original
            notes.append(note("note.corrected", said=original(start, end), read=word))
            lattice = self._lattice(original(0, start) + word + original(end, len(lattice.text)), setting)
        if unknown:
            raise self._unknown_word(first, _unknown(first), setting)
        return lattice, tuple(notes)

    def _unknown_word(self, lattice: Lattice, unknown: list[Span], setting: Setting) -> Exception:
        cover = lattice.covers()[0][1]
        chosen = [min(lattice.options[span], key=lambda option: option[0])[1] for span in cover]
        if absent := next((phrase for phrase in chosen if phrase.kind == "absent"), None):
            return _not_held(absent)
        if setting.suggests and (whole := self.speller.misspelt_name(lattice, unknown[0])):
            unknown = [whole, *(span for span in unknown if span[0] >= whole[1])]
        said = [lattice.normalised.original(*span) for span in unknown]
        options = self.speller.suggestions(fold(said[0]), setting.records) if setting.suggests else []
        is_about_data = any(p.kind in THINGS and not p.is_generic and not p.is_verb and len(p.text) > 1 for p in chosen)
        # 大伟上个月跑了几趟 asks what somebody did, whoever that is.
        is_about_data |= all(any(p.has(tag) for p in chosen) for tag in ("time", "how_many")) and any(
            p.text.endswith(nouns("happened")) for p in chosen
        )
        is_all_of_it = all(p.soft or p.kind == "unknown" or p.has("how_many", "replace") for p in chosen)
        is_led = any((p.has("follow", "narrow", "replace") and len(p.text) > 1) or p.text == "呢" for p in chosen)
        is_a_remark = len(unknown) > 1 or any(p.has("which", "how", "me") for p in chosen)
        if not (options and is_all_of_it) and not is_about_data and (is_a_remark or not is_led):
            return Unrelated(tuple(said))
        failure = Unclear(note("ask.unknown", words_said=list(said), suggests=bool(options)), said[0], tuple(options))
        failure.unknown_words = tuple(said)
        return failure

    def _reworded(self, lattice: Lattice, setting: Setting, previous: Previous) -> Reading | None:
        failure = None
        for steps, may_be_new in rewordings(lattice.normalised):
            reading, taken = previous(), 0
            try:
                for step in steps:
                    if reading is None or reading.change:
                        break
                    reading = self._read_whole(self._lattice(step, setting), setting, constantly(reading))
                    reading = reading if reading.follows or may_be_new else None
                    taken += 1
            except (Unclear, Unrelated) as error:
                # Once "the first one" has been found, reading it as a ranking of something else would be a guess.
                failure = failure or (Unclear(error.asks) if taken and isinstance(error, Unclear) else None)
                continue
            if reading and not reading.change:
                return reading
        if failure:
            raise failure
        return None

    def _without_preamble(self, lattice: Lattice, setting: Setting, previous: Previous) -> Reading | None:
        if not (parts := without_preamble(lattice, setting.today)):
            return None
        reading = self._read_whole(self._lattice(parts[1], setting), setting, previous)
        said = note("note.reason", words_said=parts[0])
        return None if reading.change else replace(reading, notes=(*reading.notes, said))

    def _without_reason(self, lattice: Lattice, setting: Setting, previous: Previous) -> Reading | None:
        """ "X has left, so disable the account": a clause that names the record and gives a reason."""
        clauses = _clauses(lattice)
        records = [
            p for p in lattice.having("value") if p.end <= clauses[0][1] and p.senses[0].is_record and len(p.text) > 1
        ]
        if len(clauses) != 2 or not records:
            return None
        if any(word.end <= clauses[0][1] for word in lattice.having("becomes")):
            return None  # It is a change of its own.
        record = max(records, key=lambda phrase: phrase.end - phrase.start)
        if lattice.text.startswith(("的", "'s"), record.end):  # The record only leads to the rows that are meant.
            return None
        command = lattice.normalised.original(*clauses[1])
        text = f"{record.said} {command}" if not command.isascii() else f"{record.said}, {command}"
        reading = self._read_whole(self._lattice(text, setting), setting, previous)
        reason = lattice.normalised.original(*clauses[0])
        return (
            replace(reading, notes=(*reading.notes, note("note.reason", words_said=reason))) if reading.change else None
        )

    def _without_purpose(self, lattice: Lattice, setting: Setting, previous: Previous) -> Reading | None:
        """ "List them, so that I can ring round": a last clause that says what the answer is for."""
        *question, (start, end) = _clauses(lattice)
        if (inside := purpose_within(lattice, start)) > start:
            question, start = [(0, inside)], inside
        if not question or not is_a_purpose(lattice, start):
            return None
        original = lattice.normalised.original
        reading = self._read_whole(self._lattice(original(0, question[-1][1]), setting), setting, previous)
        said = note("note.reason", words_said=original(start, end))
        return None if reading.change else replace(reading, notes=(*reading.notes, said))

    def _without_chatter(self, lattice: Lattice, setting: Setting, previous: Previous) -> Reading | None:
        if not (span := find_chatter(lattice)):
            return None
        original = lattice.normalised.original
        question = original(span[1], len(lattice.text)) if span[0] == 0 else original(0, span[0])
        reading = self._read_whole(self._lattice(question, setting), setting, previous)
        said = note("note.reason", words_said=original(*span).strip(" ,:;.?!-–—"))
        return None if reading.change else replace(reading, notes=(*reading.notes, said))

    def _in_steps(self, lattice: Lattice, setting: Setting, previous: Previous) -> Reading | None:
        """A long instruction may be a question and its follow-ups in one breath."""
        clauses = _clauses(lattice)
        for _, end in clauses[:-1][::-1]:
            original = lattice.normalised.original
            try:
                first = self._read_whole(self._lattice(original(0, end), setting), setting, previous)
            except (Unclear, Unrelated):
                continue
            start = next(start for start, _ in clauses if start >= end)
            rest = self.read(original(start, len(lattice.text)), setting, constantly(first))
            if rest.follows and not first.change:
                return replace(rest, follows=first.follows, notes=(*first.notes, *rest.notes))
        return None


def _tried(
    attempt: Attempt,
    lattice: Lattice,
    setting: Setting,
    previous: Previous,
) -> Reading | None:
    try:
        return attempt(lattice, setting, previous)
    except (Unclear, Unrelated):
        return None


def constantly(reading: Reading | None) -> Previous:
    return lambda: reading


def _expanded(means: str, match: "re2._Match[str]") -> str:
    """RE2's own templates garble text outside ASCII."""
    return re.sub(r"\\([1-9])", lambda group: match[int(group[1])] or "", means)


def _not_held(word: Phrase) -> Refused:
    key = "unsupported.deleted" if word.senses[0].entity else "unsupported.absent"
    return Refused(note(key, word=word.said), "unsupported")


def _which_date(word: Phrase) -> Unclear:
    days = tuple(word.marks["unclear_date"].split())
    question = Unclear(note("ask.which_date", word=word.said, exists=bool(days)), word.said, days, certain=True)
    question.is_public = True
    return question


def _is_too_long(lattice: Lattice) -> bool:
    if len(lattice.covers()[0][1]) <= MOST_THINGS and not lattice.having("comma", "then"):
        return False
    named = [span for span in lattice.covers()[0][1] if any(p.kind in THINGS for _, p in lattice.options[span])]
    return len(named) > MOST_THINGS or len(_clauses(lattice)) > MOST_CLAUSES


def _unknown(lattice: Lattice) -> list[Span]:
    return lattice.unknown(lattice.covers()[0][1])


def _clauses(lattice: Lattice) -> list[Span]:
    breaks = [span for span in lattice.covers()[0][1] if any(p.has("comma", "then") for _, p in lattice.options[span])]
    edges = [0, *(edge for span in breaks for edge in span), len(lattice.text)]
    return [
        (start, end) for start, end in zip(edges[::2], edges[1::2], strict=True) if lattice.text[start:end].strip()
    ] or [(0, 0)]


def _name_the_asker(sentence: Sentence, setting: Setting) -> None:
    for word in sentence.each("filler"):
        if word.is_one_of("oneself") and all(
            p.has("filler", "list", "time") for p in sentence.walk(word, -1, clause=False)
        ):
            word.mark(*["me"] * bool(sentence.near(word, 1, "noun", "measure")))  # With nobody else for it to be.
    for word in sentence.each("me", "my_unit"):
        if sentence.near(word, -1, "send", over=("to",)) and not sentence.near(word, 1, "noun"):
            continue
        if word.text == "to me" and any(p.kind == "word" and p.has("send") for p in sentence.walk(word, -1)):
            continue
        sense = setting.records.me() if word.has("me") else setting.records.my_unit()
        if sense is None:
            raise Unclear(note("ask.no_self", word=word.said))
        word.become("value", (sense,)).mark("settled", "mine")
