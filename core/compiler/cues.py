"""What the rest of a sentence says for or against one reading of a word that has several.

Each cue gives a cost, negative for a good fit, or None when it has nothing to say. The first to speak decides.
"""

from dataclasses import dataclass
from itertools import pairwise

from core.compiler.commands import is_command
from core.compiler.grammar import is_participle, nouns, suggests, words
from core.compiler.parse.operands import is_spending
from core.compiler.phrase import THINGS, Phrase
from core.compiler.schema import Schema

Cost = float | None
TIME_WORDS = ("time", "duration", "when", "unit", "newest", "trend", "how_long")
ORDERS = ("versus", "summary", "sort", "list", "grouped", "export", "drawing")
NOTHING = Phrase(0, 0, "", "nothing")


@dataclass(slots=True)
class Surroundings:
    rivals: list[Phrase]  # Every reading of this word.
    before: list[Phrase]  # As they were read.
    after: list[Phrase]  # As they are likeliest to be read.
    everything: list[Phrase]  # Every reading of every word.
    schema: Schema

    @property
    def previous(self) -> Phrase:
        return self.before[-1] if self.before else NOTHING

    @property
    def following(self) -> Phrase:
        return self.after[0] if self.after else NOTHING

    @property
    def has_time(self) -> bool:
        return self.following.is_one_of("of_time") or any(phrase.has(*TIME_WORDS) for phrase in self.everything)

    @property
    def is_asked_for(self) -> bool:
        return self.previous.has("by", "each", "which") and self.previous.text != "what"

    def could_be(self, kind: str) -> list[Phrase]:
        return [rival for rival in self.rivals if rival.kind == kind]


def misfit(phrase: Phrase, around: Surroundings) -> float:
    if len(around.rivals) == 1:
        return 0
    return next((cost for cue in CUES if (cost := cue(phrase, around)) is not None), 0)


def _command(phrase: Phrase, around: Surroundings) -> Cost:
    if phrase.kind != "write" and not (phrase.kind == "word" and phrase.has("becomes", "delete", "update")):
        return None
    return -0.4 if is_command(phrase, around.before, around.after) else 1.2 if phrase.kind == "write" else 0.1


def _emphasis(phrase: Phrase, around: Surroundings) -> Cost:
    """After a list and a comma, "those over 100 in red" is about the card, even where rows have such a flag."""
    closes_clause = around.previous.has("de") and any(p.has("comma") for p in around.before)
    if not closes_clause or not any(rival.has("emphasis") for rival in around.rivals):
        return None
    return -0.6 if phrase.has("emphasis") else 0.6


def _order_to_send(phrase: Phrase, around: Surroundings) -> Cost:
    """A sentence that opens with "email" or "send", and says to whom, is not about addresses or shipping."""
    if phrase.is_chinese or not any(rival.has("send") for rival in around.could_be("word")):
        return None
    if not all(p.has("filler") and not p.is_one_of("article") for p in around.before) or len(around.after) < 2:
        return None
    to_someone = any(
        p.text == "to me" or (p.has("to") and _is_colleague(q, around)) for p, q in pairwise([*around.after, NOTHING])
    )
    is_addressed = to_someone or around.following.text == "me" or _is_colleague(around.following, around)
    if not is_addressed or around.following.has("of", "and") or any(p.has("list", "which") for p in around.before):
        return None
    return -0.6 if phrase.kind == "word" else 1.2


def _goods_sent(phrase: Phrase, around: Surroundings) -> Cost:
    """发了 and 没发 tell what happened, and order nothing to be sent."""
    if not (phrase.kind == "word" and phrase.has("send") and phrase.is_chinese):
        return None
    return 0.6 if around.following.is_one_of("aspect") or around.previous.has("no") else None


def _is_colleague(phrase: Phrase, around: Surroundings) -> bool:
    return any(sense.is_record and sense.entity == around.schema.catalog.people.entity for sense in phrase.senses)


def _mail_or_address(phrase: Phrase, around: Surroundings) -> Cost:
    if phrase.kind != "word" or not phrase.has("send") or phrase.is_chinese or not around.could_be("field"):
        return None
    is_sent = around.following.has("pronoun", "this", "me", "to", "value", "filler") and not around.previous.has(
        "their"
    )
    return 0 if is_sent and around.previous.text not in ("'s", "the") else 0.6


def _opening_request(phrase: Phrase, around: Surroundings) -> Cost:
    """A sentence that opens with "show" is not about shows."""
    is_opening = (
        phrase.has("list", "filler")
        and not phrase.is_chinese
        and all(p.soft and not p.has("who") for p in around.before)
    )
    if not is_opening or not around.after or around.following.has("of", "is", "by", "at", "time"):
        return None
    return 0 if around.previous.is_one_of("article") or around.previous.has("which", "all") else -0.6


def _softened_order(phrase: Phrase, around: Surroundings) -> Cost:
    """In 对比下 and 汇总下, 下 is short for 一下, and nobody placed anything."""
    is_softened = around.previous.kind == "word" and around.previous.has(*ORDERS)
    is_brief = any(word.is_one_of("briefly") for word in around.could_be("word"))
    if phrase.kind == "word" or not is_softened or not is_brief or around.following.is_one_of("aspect"):
        return None
    return 1.2


def _variety_counter(phrase: Phrase, around: Surroundings) -> Cost:
    """哪几款 counts kinds of goods, also where 款 is a name for money."""
    is_counted = around.previous.has("how_many") or around.previous.is_one_of("which_several")
    return 1 if is_counted and phrase.kind in THINGS and phrase.is_one_of("variety_classifier") else None


def _filler_as_a_value(phrase: Phrase, around: Surroundings) -> Cost:
    """ "Check" opens a request, and "need the" wants something. After "the" or "by" either may be a stored word."""
    if not (phrase.has("filler") and phrase.is_one_of("auxiliary")):
        return None
    if around.following.is_one_of("article") and around.could_be("field"):
        return -0.6
    if not around.could_be("value"):
        return None
    own = {sense.entity for value in around.could_be("value") for sense in value.senses}
    describes = around.following.kind == "noun" and around.following.senses[0].entity in own
    is_led = around.previous.is_one_of("article") or around.previous.has("by", "how_many", "function")
    return 1 if is_led or (describes and not phrase.is_one_of("requesting")) else None


def _named_as_a_split(phrase: Phrase, around: Surroundings) -> Cost:
    """After 各 or 哪个, 省 is no filler."""
    is_led = around.is_asked_for or (
        around.previous.has("classifier") and any(p.has("which") for p in around.before[-2:])
    )
    return 1 if phrase.kind == "word" and phrase.is_one_of("dimension_word") and is_led else None


def _verb(phrase: Phrase, around: Surroundings) -> Cost:
    if phrase.kind == "word" or not phrase.is_verb:
        return None
    if around.following.is_one_of("stand_in") and around.could_be("value"):
        return 1  # "The paid ones" are in that state.
    cost = 0.0
    if phrase.kind == "noun" and _asks_how_much_was_done(around) and any(m.is_verb for m in around.could_be("measure")):
        return 0.45
    if any(rival.kind in THINGS and not rival.is_verb for rival in around.rivals):
        wants_noun = around.previous.has("de", "each", "by", "classifier", "how_many", "which", "number")
        has_aspect = around.following.is_one_of("aspect") and not around.following.has("de")
        cost = 0.25 if wants_noun else -0.15 if has_aspect else 0.05
    if phrase.kind == "date":
        return cost + (0 if around.has_time and not _is_said_better_by_a_noun(phrase, around) else 0.35)
    neighbours = (*around.before[-3:], *around.after[:3])
    if not cost and phrase.kind == "field":
        return None if any(p.has("value", "who", "where", "literal", "which") for p in neighbours) else 0.6
    return cost or None


def _asks_how_much_was_done(around: Surroundings) -> bool:
    """生产了多少, with nothing after it, asks for a quantity and not for a count of records."""
    rest = [p for p in around.after if not p.has("comma")]
    return len(rest) == 2 and rest[0].is_one_of("completed") and rest[1].is_one_of("bare_question")


def _is_said_better_by_a_noun(date: Phrase, around: Surroundings) -> bool:
    """A term brings its own time, and so does the entity whose usual time this is."""
    sense = date.senses[0]
    is_usual = around.schema.entities[sense.entity].time == sense.field
    return any(
        noun.senses[0].time or (is_usual and not noun.is_verb and noun.senses[0].entity == sense.entity)
        for noun in around.could_be("noun")
    )


def _latest_or_lately(phrase: Phrase, around: Surroundings) -> Cost:
    if not (phrase.has("newest") and around.could_be("time")):
        return None
    is_one = any(first.has("de") and _is_one_of_something(second.text) for first, second in pairwise(around.after))
    return -0.3 if is_one or around.following.has("number") else 0.3


def _is_one_of_something(text: str) -> bool:
    return text.startswith("一") and text[1:] in words() and "classifier" in words()[text[1:]].marks


def _unit_after_a_number(phrase: Phrase, around: Surroundings) -> Cost:
    if phrase.has("measure_unit") and around.could_be("measure"):
        return -0.3 if around.previous.has("number") else 0.3
    if phrase.kind == "noun" and around.previous.has("number") and any(r.has("classifier") for r in around.rivals):
        return 0.3 if phrase.is_one_of("event_classifier") or around.following.has("value", "noun") else None
    if phrase.kind == "word" and phrase.is_one_of("any_person"):
        return (
            -0.4 if around.previous.has("number") else 0.7 if any(p.has("most", "top") for p in around.before) else 0.4
        )
    return None


def _second_half(phrase: Phrase, around: Surroundings) -> Cost:
    """Words that complete what an earlier one began: "this quarter against …", "apart from X, the others"."""
    if phrase.has("compare") and around.could_be("time") and any(p.has("time") for p in around.before):
        return -0.3
    if phrase.has("others") and any(p.has("exclude", "exclude_after", "not") for p in around.before):
        return -0.5
    wants_number = around.previous.has("cmp", "than", "top", "most", "newest")
    is_a_year = around.could_be("time") and (not around.previous.has("cmp") or around.previous.is_one_of("of_time"))
    return -0.3 if phrase.kind == "number" and wants_number and not is_a_year else None


def _flag_before_a_noun(phrase: Phrase, around: Surroundings) -> Cost:
    """ "By billable hours" is not by whether they are billable."""
    describes = around.following.has("measure", "noun") and not around.following.is_verb and not phrase.is_chinese
    return 0.3 if phrase.kind == "field" and around.could_be("value") and describes else None


def _counted_rows(phrase: Phrase, around: Surroundings) -> Cost:
    """ "Five jobs" are rows rather than job titles."""
    is_counted = around.previous.has("number", "cmp_after", "how_many") and phrase.text.endswith("s")
    return (
        0.5 if phrase.kind == "field" and is_counted and any(not n.is_verb for n in around.could_be("noun")) else None
    )


def _different_values(phrase: Phrase, around: Surroundings) -> Cost:
    if phrase.kind != "noun" or not around.previous.has("distinct"):
        return None
    return 0.3 if any(field.senses[0].entity == phrase.senses[0].entity for field in around.could_be("field")) else None


def _headcount(phrase: Phrase, around: Surroundings) -> Cost:
    if not phrase.functions or not around.before:
        return None
    senses = around.previous.senses[:1]
    return -0.5 if any(around.schema.is_people(sense.entity) and not sense.is_record for sense in senses) else 0.3


def _asked_for(phrase: Phrase, around: Surroundings) -> Cost:
    if phrase.kind in ("field", "noun") and around.is_asked_for and not phrase.is_verb:
        return -0.4 if all(rival.has("field", "noun", "word", "value") for rival in around.rivals) else None
    if phrase.has("summary") and around.previous.text == "the" and around.could_be("field"):
        return 0.5
    if phrase.kind == "word" and phrase.is_one_of("ourselves") and not around.is_asked_for:
        is_a_field = around.previous.has("de", "their", "and", "classifier") or around.following.has("is", "contains")
        return None if is_a_field else -0.7
    return None


def _code_of_nothing_named(phrase: Phrase, around: Surroundings) -> Cost:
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


def _noun_or_unit(phrase: Phrase, around: Surroundings) -> Cost:
    """With no number before it, 楼 is a building and not a storey."""
    if not (phrase.has("measure_unit") and phrase.is_chinese and around.could_be("noun")):
        return None
    return None if around.previous.has("number", "how_many") else 0.5


def _end_of_a_span(phrase: Phrase, around: Surroundings) -> Cost:
    """In 从下单到发货要多久 both words are dates."""
    is_end = around.previous.has("from", "to") or around.following.has("to")
    if phrase.kind != "date" or not phrase.is_verb or not is_end:
        return None
    if not phrase.is_chinese:
        return -0.6 if any(p.has("how_long", "duration") for p in around.before) else None
    return (
        -0.3
        if any(p.has("how_long") or p.is_one_of("in_hours") or p.is_one_of("in_minutes") for p in around.after)
        else None
    )


def _flag_or_its_rows(phrase: Phrase, around: Surroundings) -> Cost:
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


def _role_just_given(phrase: Phrase, around: Surroundings) -> Cost:
    """After 分配, 司机 is the link that is filled, and not somebody's post."""
    if phrase.kind != "value" or not around.previous.is_verb:
        return None
    links = {(s.entity, s.field) for s in around.previous.senses if s.is_link}
    return 0.5 if any((s.entity, s.field) in links for p in around.could_be("noun") for s in p.senses) else None


def _filled_in(phrase: Phrase, around: Surroundings) -> Cost:
    """In 没登记邮箱 the verb is about the field after it, and is no date."""
    is_light = phrase.kind == "date" and phrase.is_verb and any(word.soft for word in around.could_be("word"))
    return 0.7 if is_light and phrase.is_chinese and around.following.kind == "field" else None


def _whose_lateness(phrase: Phrase, around: Surroundings) -> Cost:
    """ "Overdue" may be a stored state of one entity and follow from the dates of another."""
    if not phrase.is_one_of("overdue") or not phrase.has("value", "noun"):
        return None
    nouns_said = [p for p in (*around.after[:1], *around.before[::-1], *around.after) if p.has("noun", "measure")]
    named = {sense.entity for noun in nouns_said[:1] for sense in noun.senses if not sense.is_link}
    return 0.5 if named.isdisjoint(sense.entity for sense in phrase.senses) else None


def _value_or_column(phrase: Phrase, around: Surroundings) -> Cost:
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


def _state_or_deed(phrase: Phrase, around: Surroundings) -> Cost:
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


def _listed_field(phrase: Phrase, around: Surroundings) -> Cost:
    """ "Names and emails" are columns, also where email is a channel."""
    is_listed = around.previous.has("and", "comma") and any(p.kind == "field" for p in around.before[-2:])
    is_listed |= around.following.has("and", "comma") and any(p.kind == "field" for p in around.after[1:2])
    return 0.5 if phrase.kind == "value" and is_listed and not phrase.is_chinese and around.could_be("field") else None


def _value(phrase: Phrase, around: Surroundings) -> Cost:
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


def _add_or_added(phrase: Phrase, around: Surroundings) -> Cost:
    if not (phrase.kind == "word" and phrase.has("insert") and around.could_be("date")):
        return None
    return -0.3 if any(p.is_one_of("request") for p in around.before) or around.following.is_one_of("one") else 0.3


def _rows_or_total(phrase: Phrase, around: Surroundings) -> Cost:
    """A word such as "collections" names both some rows and their sum."""
    is_metric = any(not measure.is_generic and not measure.is_verb for measure in around.could_be("measure"))
    if not (is_metric and around.could_be("noun") and phrase.has("noun", "measure")):
        return None
    previous = around.previous
    wants_rows = (
        previous.has("classifier") or previous.is_one_of("one") or (previous.has("which") and previous.is_chinese)
    )
    wants_rows |= any(
        other.has("export", "newest", "single")
        or other.is_one_of("row_question")
        or (other.has("list") and other.is_chinese)
        for other in around.everything
    )
    wants_rows |= previous.has("de") and any(
        p.has("number", "cmp_after") or (p.kind == "date" and p.is_verb) for p in around.before[-2:-1]
    )
    return 0.2 if wants_rows == (phrase.kind == "measure") else 0


def _count_or_quantity(phrase: Phrase, around: Surroundings) -> Cost:
    """ "The number of tickets" counts them; "the quantity issued" adds a field up."""
    if phrase.kind != "measure" or not any(rival.marks.get("function") == "count" for rival in around.rivals):
        return None
    return 0 if _has_quantity(phrase, around) else 0.45


def _has_quantity(measure: Phrase, around: Surroundings) -> bool:
    schema, before = around.schema, around.before
    earlier = [phrase for phrase in before if phrase.kind in THINGS]
    if not earlier:
        return not measure.is_generic
    last = earlier[-1]
    is_compound = last.kind == "noun" and not last.is_verb and last in before[-2:] and not around.previous.has("de")
    is_traded = is_spending(last) or any(schema.header(sense.entity) for sense in last.senses)
    if is_compound and (suggests([last.text], "document") or not is_traded):
        return not schema.is_event(last.senses[0].entity) and any(phrase.is_verb for phrase in earlier)
    has_noun = any(phrase.kind == "noun" and not phrase.is_verb for phrase in earlier)
    telling = [p for p in earlier if not (has_noun and p.kind == "date" and p.is_one_of("created"))]
    telling = [p for p in telling if not (has_noun and p.kind == "field")]  # Many entities have a "type".
    spoken = {sense.entity for phrase in telling for sense in phrase.senses}
    if any({sense.entity, schema.header_entity(sense.entity)} & spoken for sense in measure.senses):
        is_split = any(phrase.has("grouped", "by") for phrase in before)
        return not (is_split and any(suggests([phrase.text], "document") for phrase in earlier))
    return any(phrase.senses[0].is_record for phrase in earlier) and last.kind != "noun"


CUES = (
    _emphasis,
    _command,
    _order_to_send,
    _goods_sent,
    _mail_or_address,
    _softened_order,
    _variety_counter,
    _filler_as_a_value,
    _opening_request,
    _end_of_a_span,
    _flag_or_its_rows,
    _role_just_given,
    _filled_in,
    _named_as_a_split,
    _verb,
    _code_of_nothing_named,
    _noun_or_unit,
    _latest_or_lately,
    _unit_after_a_number,
    _second_half,
    _flag_before_a_noun,
    _counted_rows,
    _different_values,
    _headcount,
    _asked_for,
    _whose_lateness,
    _listed_field,
    _value_or_column,
    _state_or_deed,
    _value,
    _add_or_added,
    _rows_or_total,
    _count_or_quantity,
)
