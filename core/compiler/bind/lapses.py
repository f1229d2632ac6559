"""Nothing of some kind for a length of time: "no order for 60 days", "not shipped for over a week"."""

from core.compiler.bind.state import Binding, Dated
from core.compiler.grammar import lemma, nouns
from core.compiler.phrase import Phrase, unplaced
from core.compiler.routes import is_up
from core.language.calendar import Period
from core.plan import query as q


def read_lapse(binding: Binding, dated: Dated) -> None:
    """What can happen again must not have happened lately. What happens once must still be waited for, so long."""
    length = dated.phrase
    assert length and length.duration
    denied = binding.sentence.near(length, 1, "negated") or binding.sentence.near(
        length, -1, "negated", over=("value",)
    )
    if denied is None or denied.sense is None:
        return
    if not length.has("lapse") or not (is_up(denied.route) or _is_said_of_named_rows(binding, denied)):
        return
    if not denied.has("dated") and (denied.kind == "measure" or denied.route != dated.route):
        raise unplaced(length)
    entity = binding.entity_at(denied.route)
    born = binding.schema.time(entity)
    if born is None:
        return
    if denied.has("dated"):
        if not binding.schema.is_event(entity) or dated.path == born or _is_kept_up_to_date(binding, denied):
            return
        del denied.marks["dated"]
    dated.anchor, dated.path = None, born
    dated.period = Period(start=None, end=length.duration.before(binding.setting.today))


def _is_said_of_named_rows(binding: Binding, denied: Phrase) -> bool:
    """ "Whose orders have not shipped" denies something of orders, not that there are any."""
    nouns_before = (p for p in binding.sentence.walk(denied, -1) if p.kind == "noun" and p.sense and not p.is_verb)
    return denied.kind != "noun" and any(p.route == denied.route and not p.has("negated") for p in nouns_before)


def is_a_passing_state(binding: Binding, denied: Phrase) -> bool:
    """A status that stands for a verb needs a date of its own: an order that was "paid" may be "shipped" by now."""
    sense = denied.meant
    if is_up(denied.route) or denied.kind != "value" or sense.is_record or not sense.field:
        return False
    if any(p.kind == "noun" and p.sense and p.route == denied.route for p in binding.things):
        return False
    code = q.OneOf(of=q.ref(sense.field), values=sense.values)
    dated = binding.setting.vocabulary.term_times
    has_dated_rival = any(
        (other.entity, q.OneOf(of=q.ref(other.field or ""), values=other.values)) in dated for other in denied.senses
    )
    return has_dated_rival and (sense.entity, code) not in dated


def _is_kept_up_to_date(binding: Binding, date: Phrase) -> bool:
    """Such as "last contacted"."""
    names = binding.schema.names(date.meant.entity, date.meant.field)
    return any(lemma(name.lower()).startswith(nouns("latest")) for name in names)
