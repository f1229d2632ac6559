"""Sentences that ask for rows to be updated or deleted."""

from itertools import pairwise, takewhile

from core.compiler.bind import Bound, Setting, bind, reference
from core.compiler.choices import Choices
from core.compiler.follow_up.detection import pronoun
from core.compiler.new_values import Settings, field_looked_up, new_values, take_settings
from core.compiler.parse import parse
from core.compiler.phrase import THINGS, Phrase, Sentence, Unclear
from core.compiler.reading import Previous, Reading
from core.errors import Refused, note
from core.plan import query as q
from core.plan.steps import Change


def read_change(
    sentence: Sentence, command: Phrase, setting: Setting, choices: Choices, previous: Previous
) -> Reading | None:
    """None when it turns out to correct the question before: "make it last month"."""
    if command.has("wipe"):
        return _wipe(sentence)
    sentence = Sentence(list(sentence.phrases), sentence.chinese)
    verb = sentence.first("write")
    is_opening = command.is_chinese and not command.has("handing") and _corrects_a_question(sentence, command)
    is_opening &= not any(p.kind in THINGS or p.has("pronoun") for p in sentence.walk(command, -1, clause=False))
    settings = [] if command.has("delete") else take_settings(sentence, command)
    is_bare = not any(p.kind in THINGS or p.has("pronoun", "me") for p in sentence)
    if (not settings and _corrects_a_question(sentence, command)) or (is_opening and not is_bare):
        return None
    if is_bare and _needs_a_field(command, settings):
        settings = field_looked_up(settings, command, previous())
        if not settings:
            return None
    sentence.drop(*(p for p in sentence.each("write", "delete", "update", "becomes") if p.kind in ("word", "write")))
    selection = _selection(sentence, setting, previous, is_bare)
    bound, entity, where = _rows(selection, setting, choices)
    _refuse_doubtful_rows(selection, command, settings)
    writes = [setting.viewer.catalog.writes[s.name or ""] for s in (verb.senses if verb else ()) if s.entity == entity]
    values, labels = new_values(entity, settings, writes, bound, setting, choices)
    if not settings and not command.has("delete"):
        fixed = [write for write in writes if write.sets]
        if not fixed:
            key = "ask.new_value" if writes or not verb else "ask.cannot_do"
            raise Unclear(note(key, word=command.said, entity=entity))
        values = dict(fixed[0].sets)
    op = "delete" if command.has("delete") else "update"
    change = Change.model_validate({"entity": entity, "op": op, "where": where, "values": values, "labels": labels})
    return Reading(selection, bound, change, follows=is_bare or selection.first("reference") is not None)


def _wipe(sentence: Sentence) -> Reading:
    named = [sense.entity for noun in sentence.each("noun") for sense in noun.senses[:1] if not sense.is_link]
    if not named:
        raise Refused(note("denied.wipe"))
    # A delete with no condition is always refused, and that refusal names the catalog's safe alternative.
    return Reading(sentence, None, Change(entity=named[-1], op="delete"))


def _corrects_a_question(sentence: Sentence, command: Phrase) -> bool:
    has_no_rows = command in sentence.phrases and not any(
        p.kind in THINGS or p.has("pronoun") for p in sentence.walk(command, -1)
    )
    return command.has("replace") or (has_no_rows and command.has("becomes"))


def _needs_a_field(command: Phrase, settings: Settings) -> bool:
    implies_the_field = command.has("handing") and command.is_chinese
    return command.has("becomes", "update") and not implies_the_field and not any(field for field, _ in settings)


def _rows(selection: Sentence, setting: Setting, choices: Choices) -> tuple[Bound, str, tuple[q.Condition | None, ...]]:
    if (rank := selection.first("rank")) and not rank.has("by_time") and not selection.first("key"):
        raise Unclear(note("ask.which_rows"), certain=True)  # "The first three" by what?
    bound = bind(selection, setting, choices)
    query, members = bound.query, bound.members
    if not members or members.kind != "noun" or any(p.functions and not p.tests for p in selection):
        raise Unclear(note("ask.which_rows"))
    is_plain = members.entity == query.entity and not query.limit and not query.having
    return bound, members.entity, query.where if is_plain else (members.where,)


def _refuse_doubtful_rows(selection: Sentence, command: Phrase, settings: Settings) -> None:
    if _leaves_the_choice_open(selection):
        raise Unclear(note("ask.which_rows"), certain=True)
    for (_, first), (_, second) in pairwise(settings):
        if any(first.start < value.start < second.start for value in selection.each("value")):
            raise Unclear(note("ask.one_change"), certain=True)  # Each new value has rows of its own.
    for field in selection.each("field", "measure", "date") if command.has("delete") else ():
        if field.is_bare and not field.is_verb and not selection.first("time"):
            raise Unclear(note("ask.delete_field", word=field.said), certain=True)


def _leaves_the_choice_open(selection: Sentence) -> bool:
    """ "Cancel some pending orders" does not mean all of them."""
    opening = list(takewhile(lambda phrase: phrase.kind == "word" and not phrase.has("all"), selection))
    opening += [word for de in selection.each("de") if (word := selection.beside(de, 1))]
    is_named = any(p.sense and p.sense.is_record and not p.route for p in selection)
    return any(word.is_one_of("indefinite") for word in opening) and not is_named and not selection.first("rank")


def _selection(sentence: Sentence, setting: Setting, previous: Previous, is_bare: bool) -> Sentence:
    for every in sentence.each("each"):
        every.marks, every.soft = {"all": ""}, True
    parse(sentence, setting.vocabulary)
    word = pronoun(sentence)
    if word or is_bare:
        earlier = previous()
        if not earlier or not earlier.bound or not earlier.bound.members:
            raise Unclear(note("ask.which_rows"), certain=True)
        these = reference(earlier.bound, 0, word.text if word else "")
        del these.marks["qualifier"]
        sentence.drop(word)
        sentence.phrases.append(these)
    return sentence
