"""Cues for a word that may be a stored value."""

from core.compiler.cues.surroundings import Cost, Surroundings
from core.compiler.grammar import is_participle, nouns
from core.compiler.phrase import THINGS, Phrase


def flag_before_a_noun(phrase: Phrase, around: Surroundings) -> Cost:
    """ "By billable hours" is not by whether they are billable."""
    describes = around.following.has("measure", "noun") and not around.following.is_verb and not phrase.is_chinese
    return 0.3 if phrase.kind == "field" and around.could_be("value") and describes else None


def code_of_nothing_named(phrase: Phrase, around: Surroundings) -> Cost:
    """电话 is a channel only where the rows that have channels are spoken of. Elsewhere it is the field."""
    if phrase.kind != "value" or not phrase.is_chinese or phrase.senses[0].is_record:
        return None
    if not any(rival.has("field", "measure") and not rival.is_verb for rival in around.rivals):
        return None
    if any(p.has("replace", "narrow", "follow", "correct") for p in (*around.before, *around.after)):
        return None  # An earlier sentence may have named them.
    own = {sense.entity for sense in phrase.senses}
    others = (p for p in around.everything if p.start != phrase.start and p.kind in THINGS)
    is_named = any(s.entity in own and not (s.is_link or s.generic) for p in others for s in p.senses)
    is_shown = (
        phrase.text in nouns("phone_words") and around.previous.has("de", "field") and not around.following.has("noun")
    )
    return 0.45 if is_shown or not is_named else None


def flag_or_its_rows(phrase: Phrase, around: Surroundings) -> Cost:
    """最近一次加急 is a row that has the flag, unless the sentence asks whether."""
    if (
        phrase.kind != "field"
        or not phrase.is_chinese
        or around.is_asked_for
        or not any(p.has("newest", "when") for p in around.everything)
    ):
        return None
    own = {(s.entity, s.field) for s in phrase.senses}
    return 0.4 if any((s.entity, s.field) in own for p in around.could_be("value") for s in p.senses) else None


def role_just_given(phrase: Phrase, around: Surroundings) -> Cost:
    """After 分配, 司机 is the link that is filled, and not somebody's post."""
    if phrase.kind != "value" or not around.previous.is_verb:
        return None
    links = {(s.entity, s.field) for s in around.previous.senses if s.is_link}
    return 0.5 if any((s.entity, s.field) in links for p in around.could_be("noun") for s in p.senses) else None


def whose_lateness(phrase: Phrase, around: Surroundings) -> Cost:
    """ "Overdue" may be a stored state of one entity and follow from the dates of another."""
    if not phrase.is_one_of("overdue") or not phrase.has("value", "noun"):
        return None
    nouns_said = [p for p in (*around.after[:1], *around.before[::-1], *around.after) if p.has("noun", "measure")]
    named = {sense.entity for noun in nouns_said[:1] for sense in noun.senses if not sense.is_link}
    return 0.5 if named.isdisjoint(sense.entity for sense in phrase.senses) else None


def value_or_column(phrase: Phrase, around: Surroundings) -> Cost:
    """A stored value may be spelt like a field, a file format or a filler. Its neighbours say which is meant."""
    if phrase.kind != "value" or phrase.is_chinese:
        return None
    previous, following = around.previous, around.following
    own = {(sense.entity, sense.field) for sense in phrase.senses}
    if following.kind == "field" and any((sense.entity, sense.field) in own for sense in following.senses):
        return -0.4
    if any(word.has("export") for word in around.could_be("word")):
        is_a_file = previous.is_one_of("file_lead") or previous.has("export", "comma", "nothing", "time", *THINGS)
        return 0 if is_a_file else -0.6
    is_a_name = any(
        not rival.is_verb and not rival.is_generic for rival in around.rivals if rival.has("field", "measure")
    )
    is_worked_on = following.has("cmp", "number") or previous.has("most", "function") or previous.text == "'s"
    return 0.7 if is_a_name and is_worked_on and not following.has("noun", "measure") else None


def state_or_deed(phrase: Phrase, around: Surroundings) -> Cost:
    """Those "who applied" made an application, whatever stage it has reached since."""
    if phrase.kind != "value" or phrase.is_chinese or around.following.has("noun"):
        return None
    if not is_participle(phrase.text):  # "What did they pay?"
        has_subject = around.previous.has("noun", "that") or any(p.is_one_of("doing") for p in around.before)
        return 0.7 if phrase.is_one_of("spending") and has_subject and any(r.is_verb for r in around.rivals) else None
    entity = phrase.senses[0].entity
    deeds = [noun.senses[0].entity for noun in around.could_be("noun") if noun.is_verb and not noun.senses[0].field]
    is_active = around.previous.has("who", "that", "noun") and not around.previous.is_one_of("who_is")
    is_active &= not phrase.is_one_of("fulfilled")
    is_dated_elsewhere = around.following.has("time") and phrase.text.endswith("ing") and bool(set(deeds) - {entity})
    return 0.5 if (entity in deeds and is_active) or is_dated_elsewhere else None


def listed_field(phrase: Phrase, around: Surroundings) -> Cost:
    """ "Names and emails" are columns, also where email is a channel."""
    is_listed = around.previous.has("and", "comma") and any(p.kind == "field" for p in around.before[-2:])
    is_listed |= around.following.has("and", "comma") and any(p.kind == "field" for p in around.after[1:2])
    return 0.5 if phrase.kind == "value" and is_listed and not phrase.is_chinese and around.could_be("field") else None


def value(phrase: Phrase, around: Surroundings) -> Cost:
    if phrase.kind != "value":
        return None
    if any(word.has("others") for word in around.could_be("word")):
        is_theirs = any(
            s.entity == phrase.senses[0].entity
            for p in (*around.before, *around.after)
            if p.kind in THINGS
            for s in p.senses
        )
        return 0 if is_theirs else 0.9  # "The others" is no code, unless its rows are spoken of.
    if any(not word.soft for word in around.could_be("word")) and phrase.text.endswith("ed"):
        return -0.6 if around.following.has("noun") or around.previous.has("is") else 0  # "Declined offers."
    if around.previous.has("most") and is_participle(phrase.text) and around.could_be("measure"):
        return 0.7  # "Highest paid."
    if (
        any(not noun.is_verb for noun in around.could_be("noun"))
        and not phrase.is_chinese
        and not phrase.text.endswith("ed")
    ):
        return 0.3  # "Refunds" are rows; "refunded" is a state.
    is_perfect = any(p.has("has", "ever") for p in around.before[-2:]) and phrase.text.endswith("ed")
    if is_perfect and any(rival.is_verb and rival.has("noun", "date") for rival in around.rivals):
        return 0.5  # "Has never been rented" is about what happened, not about today's state.
    if any(p.is_one_of("asking_when") for p in around.before[:1]) and any(n.is_verb for n in around.could_be("noun")):
        return 0.7  # "When was it paid?" asks about the payment.
    exact = {sense.entity for sense in phrase.senses if sense.weakness < 0.1}
    has_own_time = any(
        date.is_verb and (phrase.is_chinese or is_participle(phrase.text) or date.senses[0].entity in exact)
        for date in around.could_be("date")
    )
    has_own_time |= any(noun.senses[0].time for noun in around.could_be("noun"))
    is_an_adjective = not phrase.is_chinese and not is_participle(phrase.text) and around.following.has("noun")
    if around.has_time and has_own_time and not is_an_adjective:
        return 0.3  # With a period, "shipped" is an event and not a state.
    is_beside_field = around.before and any(p.kind == "field" for p in (*around.before[-2:], around.following))
    return -0.3 if is_beside_field and len(phrase.text) <= 2 else 0
