"""The words that people trip on, and teaching one."""

from dataclasses import dataclass
from datetime import timedelta

import re2
import sqlalchemy as sa
from rapidfuzz import fuzz, process

from bots.web.admin.pages import Declined, Redirect, View
from cards.card import Card
from core.catalog.entities import Entity, Field, Metric, Term
from core.catalog.model import Catalog, is_chinese
from core.console import editions
from core.console.overlay import Entries, key_of, laid_over
from core.console.trial import Trial
from core.console.unknown_words import Failed, UnknownWords
from core.language.normalise import fold
from core.store import console, suggestions
from workers.console import replaying
from workers.console.sitting import PAGE_SIZE, REVIEWERS, Sitting, form, page

WINDOW = timedelta(days=30)
SENTENCES_LISTED, SENTENCES_TRIED = 3, 12
MOST_GUESSES = 3
LEAST_LIKENESS = 75  # One click publishes a guess, so a character in common is not enough.
LONGEST_MEANING = 100


@dataclass(frozen=True)
class Lesson:
    edits: Entries
    trial: Trial
    fixed: list[Failed]


@page("/not-understood", REVIEWERS)
def words_list(sitting: Sitting) -> View:
    sitting.catch_up()
    known = _known_words(sitting.context.catalog)
    with sitting.context.database.reading() as connection:
        unknown, proposed = _unknown(sitting, connection), suggestions.listed(connection, "pending")
        # Everyone reads what the catalog says, so a record's name stays a learned word, which checks who asks.
        readable = [one for one in proposed if one.means in known and sitting.reads_word_from(one.logins)]
        rows = []
        for found in unknown.most_frequent(PAGE_SIZE + 1, sitting.skipped):
            # What was learned may be longer than the part that the compiler stumbled on.
            guesses = [(one.said, one.means) for one in readable if found.word and found.word in fold(one.said)]
            guesses += [(found.word, name) for name in _alike(found.word, known)]
            sentences = unknown.sentences(found.word, SENTENCES_LISTED)
            rows.append((found, sentences, list(dict.fromkeys(guesses))[:MOST_GUESSES]))
        values = {"paged": sitting.paged(rows), "hidden": unknown.hidden(), "known": known, "days": WINDOW.days}
    return View("not_understood", values | {"name_of": sitting.name_of})


@form("/not-understood/teach")
def teach(sitting: Sitting) -> View:
    """It is published at once, unless it fixes nothing or harms a saved question."""
    word, (guessed, _, guess) = sitting.text("word"), sitting.text("guess").partition("\t")
    said, means = (guessed, guess) if guess else (sitting.text("said") or word, sitting.text("means"))
    if not said or not means or max(len(said), len(means)) > LONGEST_MEANING:
        raise Declined("meaning", most=LONGEST_MEANING)
    with sitting.context.database.reading() as connection:
        failed = _unknown(sitting, connection).sentences(word, SENTENCES_TRIED)
    if not failed:
        raise Declined("word_gone", 409)
    # Any meaning at all would seem to fix a sentence that the catalog has come to understand since.
    serving = replaying.trial_of(sitting, sitting.context.catalog)
    if not (failed := [one for one in failed if not serving.understands(one.login, one.text)]):
        raise Declined("word_known", 409)
    lesson = _best_lesson(sitting, said, means, failed)
    harmed = replaying.harmed(replaying.replay(sitting, lesson.trial)) if lesson.fixed else []
    undo = _publish(sitting, lesson, word, len(failed)) if lesson.fixed and not harmed else None
    results = [(one, one in lesson.fixed, _card(sitting, lesson.trial, one)) for one in failed]
    values = {"word": word, "said": said, "means": means, "fixed": len(lesson.fixed), "harmed": harmed, "undo": undo}
    known = _known_words(sitting.context.catalog)
    return View(
        "taught", values | {"results": results, "known": known, "name_of": sitting.name_of}, 200 if undo else 409
    )


@form("/not-understood/dismiss")
def dismiss(sitting: Sitting) -> Redirect:
    with sitting.context.database.transaction() as connection:
        removed = _unknown(sitting, connection).settle(sitting.text("word"))
        sitting.audit(connection, "dismiss_word", text=sitting.text("word"), sentences=removed)
    return Redirect("/not-understood", "dismissed")


def _unknown(sitting: Sitting, connection: sa.Connection) -> UnknownWords:
    return UnknownWords(connection, sitting.sight, sitting.context.now() - WINDOW)


def _best_lesson(sitting: Sitting, said: str, means: str, failed: list[Failed]) -> Lesson:
    """A synonym if that is enough. A meaning of several words needs a rule."""
    pattern = re2.escape(said) if is_chinese(said) else rf"(?i)\b{re2.escape(said)}\b"
    lessons = []
    for section, item in (("glossary", [means, said]), ("rules", {"pattern": pattern, "means": means})):
        edits = {key_of(section, item): item}
        catalog, misfits = laid_over(sitting.context.catalog, edits)
        if misfits:
            raise Declined("misfit", why="; ".join(misfits.values()))
        trial = replaying.trial_of(sitting, catalog)
        lessons.append(Lesson(edits, trial, [one for one in failed if trial.understands(one.login, one.text)]))
        if lessons[-1].fixed == failed:
            break
    return max(lessons, key=lambda lesson: len(lesson.fixed))


def _publish(sitting: Sitting, lesson: Lesson, word: str, tried: int) -> dict[str, int]:
    """The version before and this one, for the button that undoes it."""
    with sitting.context.database.transaction() as connection:
        edition = editions.for_editing(connection)
        if not (catalog := editions.publish_edits(connection, edition, lesson.edits, sitting.login, "teach")):
            raise Declined("nothing_new", 409)
        _unknown(sitting, connection).settle(word)
        counts = {"fixed": len(lesson.fixed), "tried": tried}
        sitting.audit(connection, "teach", catalog=catalog.version, edits=lesson.edits, **counts)
        serving, before = console.releases(connection, 2)
    return {"to": before.number, "serving": serving.number}


def _card(sitting: Sitting, trial: Trial, failed: Failed) -> Card:
    asker = trial.interpreter.directory.person(failed.login) or trial.tester
    return replaying.shown(sitting, trial, asker, failed.text, trial.say(asker, failed.text))


def _known_words(catalog: Catalog) -> list[str]:
    fields = [field for entity in catalog.entities.values() for field in entity.fields.values() if not field.secret]
    named: list[Metric | Term | Entity | Field] = [
        *catalog.metrics,
        *catalog.terms,
        *catalog.entities.values(),
        *fields,
    ]
    lists = [one.names for one in named]
    lists += [labels for field in fields for labels in field.codes.values()]
    return list(dict.fromkeys(name for names in lists for name in names))


def _alike(word: str, known: list[str]) -> list[str]:
    found = process.extract(word, known, scorer=fuzz.ratio, processor=fold, score_cutoff=LEAST_LIKENESS)
    return [name for name, *_ in found] if word else []
