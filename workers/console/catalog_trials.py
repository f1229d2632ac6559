"""Trying a sentence as someone else, replaying the saved questions, and publishing once they hold."""

from dataclasses import replace
from typing import get_args

from bots.web.admin.pages import Declined, Redirect, View
from core.catalog.saved_questions import Kind, SavedQuestion
from core.console import editions
from core.console.editions import Edition
from core.console.trial import Trial
from core.policy.person import Person
from core.store import console
from workers.console import replaying
from workers.console.catalog import as_seen, draft_bar, edition_of
from workers.console.replaying import FROM_CONSOLE, Replayed, shown, trial_of
from workers.console.sitting import ADMINS, Sitting, form, page

MOST_SAVED = 200  # Each is asked twice before every publication.


@page("/catalog/try", ADMINS)
def try_form(sitting: Sitting) -> View:
    return View("catalog_try", _try_page(sitting, edition_of(sitting)) | {"card": None})


@form("/catalog/try")
def try_sentence(sitting: Sitting) -> View:
    edition = edition_of(sitting)
    trial = replace(trial_of(sitting, edition.drafted[0]), with_shared_words=True)
    asker = _asker(sitting, trial)
    if not (text := sitting.text("text")):
        raise Declined("required", name=sitting.phrases("box.sentence"))
    turn = trial.say(asker, text)
    values = {
        "card": shown(sitting, trial, asker, text, turn),
        "asker": asker,
        "kind": turn.outcome.kind if turn.outcome.kind in get_args(Kind) and asker.login else None,
        "is_narrowed": not sitting.sight.reads_words_of(asker),
    }
    return View("catalog_try", _try_page(sitting, edition) | values)


@form("/catalog/save-question")
def save_question(sitting: Sitting) -> Redirect:
    asked = {"say": sitting.text("text"), "as": sitting.text("login"), "expect": sitting.choice("kind", get_args(Kind))}
    question = SavedQuestion.model_validate(asked)
    with sitting.context.database.transaction() as connection:
        console.take_turn(connection, "catalog")
        others = _others(replaying.saved(connection, FROM_CONSOLE), sitting)
        if len(others) >= MOST_SAVED:
            raise Declined("too_many_saved", most=MOST_SAVED)
        replaying.save(connection, [*others, question])
        sitting.audit(connection, "save_question", text=asked["say"], asker=asked["as"], expect=asked["expect"])
    return Redirect("/catalog/replay", "saved")


@form("/catalog/forget-question")
def forget_question(sitting: Sitting) -> Redirect:
    with sitting.context.database.transaction() as connection:
        console.take_turn(connection, "catalog")
        replaying.save(connection, _others(replaying.saved(connection, FROM_CONSOLE), sitting))
        sitting.audit(connection, "forget_question", text=sitting.text("text"), asker=sitting.text("login"))
    return Redirect("/catalog/replay", "removed")


@page("/catalog/replay", ADMINS)
def replay(sitting: Sitting) -> View:
    edition = edition_of(sitting)
    return _replay_page(sitting, edition, replaying.replay(sitting, trial_of(sitting, edition.drafted[0])))


@form("/catalog/publish")
def publish(sitting: Sitting) -> View | Redirect:
    edition = as_seen(sitting, edition_of(sitting))
    replayed = replaying.replay(sitting, trial_of(sitting, edition.drafted[0]))
    if (harmed := replaying.harmed(replayed)) and not sitting.text("anyway"):
        return _replay_page(sitting, edition, replayed, held_back=True)
    with sitting.context.database.transaction() as connection:
        edition = as_seen(sitting, editions.for_editing(connection))
        edits = {difference.key: difference.after for difference in edition.unpublished}
        if not (catalog := editions.publish_edits(connection, edition, edits, sitting.login, "publish")):
            raise Declined("nothing_new", 409)
        editions.keep_draft(connection, edition, {})
        sitting.audit(connection, "publish", catalog=catalog.version, edits=edits, questions_harmed=len(harmed))
    return Redirect("/catalog/versions", "published")


def _others(questions: list[SavedQuestion], sitting: Sitting) -> list[SavedQuestion]:
    return [q for q in questions if (q.say, q.login) != ((sitting.text("text"),), sitting.text("login"))]


def _replay_page(sitting: Sitting, edition: Edition, replayed: list[Replayed], held_back: bool = False) -> View:
    values = {
        "paged": sitting.paged(replayed[sitting.skipped :]),
        "total": len(replayed),
        "holding": sum(one.verdict in ("holds", "mended") for one in replayed),
        "harmed": len(replaying.harmed(replayed)),
        "held_back": held_back,
        "name_of": sitting.name_of,
    }
    return View("catalog_replay", draft_bar(sitting, edition) | values, 409 if held_back else 200)


def _try_page(sitting: Sitting, edition: Edition) -> dict[str, object]:
    people = sorted(sitting.context.directory.everyone(), key=lambda person: person.login)
    return draft_bar(sitting, edition) | {"roles": edition.files.roles, "people": people}


def _asker(sitting: Sitting, trial: Trial) -> Person:
    kind, _, name = sitting.text("asker").partition(":")
    if kind == "role" and name in trial.interpreter.catalog.roles:
        return trial.holder_of(name)
    if person := trial.interpreter.directory.person(name) if kind else sitting.visit.person:
        return person
    raise Declined("choice", name="asker")
