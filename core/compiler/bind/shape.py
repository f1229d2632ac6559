"""Whether a sentence wants totals or rows."""

from core.compiler.bind.measures import is_about_totals
from core.compiler.bind.rows import asked_fields
from core.compiler.bind.state import Binding, is_aggregate
from core.compiler.phrase import Phrase
from core.compiler.routes import is_up


def wants_totals(binding: Binding) -> bool:
    sentence, schema, head = binding.sentence, binding.schema, binding.head
    key = sentence.first("key")
    if any(item.aggregated and is_up(item.route) for item in binding.items) or binding.compared:
        return True
    if any(is_aggregate(figure) for figure in binding.figures) or sentence.first(
        "share", "takes_up", "gap", "averaged_over", "average_by", "per_head"
    ):
        return True
    if binding.rank and _ranks_groups(binding, key):
        return True
    own = [figure for figure in binding.figures if not figure.route and not figure.has("filled")]
    is_per_row = any(group.kind == "noun" and not binding.reach(group) for group in binding.groups)
    if not own or is_per_row or (binding.rank and (key or head) and not (head and head.has("unit"))):
        return False
    if binding.groups or (
        head
        and head.sense
        and binding.reach(head)
        and head.kind == "noun"
        and (head.has("asked") or sentence.first("respectively"))
    ):
        return (
            all(schema.is_additive(figure.meant) for figure in own)
            or any(group.kind != "noun" or not group.has("per") for group in binding.groups)
            or schema.is_event(binding.root)
        )
    if any(p.has("listed") and p.sense and (p.route or not p.meant.is_record) for p in sentence) and all(
        schema.is_additive(figure.meant) for figure in own
    ):
        return schema.is_event(binding.root) or bool(sentence.first("wanted"))
    is_by_period = sum(1 for dated in binding.dated if dated.phrase and is_up(dated.route)) > 1
    if is_by_period and schema.is_event(binding.root) and sentence.first("wanted", "respectively"):
        return all(schema.is_additive(figure.meant) for figure in own)
    names_row = any(p.sense and p.meant.is_record and not p.route for p in binding.things)
    has_others = any(p.kind != "measure" for p in asked_fields(binding))
    is_a_sum = all(figure.is_generic and figure.is_one_of("grand_total") for figure in own)
    if is_a_sum and not (names_row or has_others or sentence.first("asked", "respectively")):
        return True
    is_listed = any(
        (word.has("list") or (word.has("respectively") and len(own) < 2)) and word.is_chinese for word in sentence
    ) or (head and head.has("asked"))
    is_listed = is_listed or (
        not sentence.chinese
        and head
        and head.text.endswith("s")
        and not sentence.first("wanted")
        and (not schema.is_event(binding.root) or own[0].text.endswith("s"))
    )
    if not sentence.chinese and head and head.kind == "noun" and head.sense and not binding.reach(head):
        is_listed = is_listed or any(p.has("along") and p.is_one_of("with_their") for p in sentence)
    if names_row or has_others or is_listed or not all(schema.is_additive(figure.meant) for figure in own):
        return False
    return (
        schema.is_event(binding.root)
        or bool(sentence.first("wanted", "summary", "function"))
        or not schema.entities[binding.root].label
    )


def _ranks_groups(binding: Binding, key: Phrase | None) -> bool:
    head, rank = binding.head, binding.rank
    assert rank
    is_elsewhere = head is not None and (head.sense is None or head.kind == "field" or bool(binding.reach(head)))
    if key is None:
        is_split = bool(binding.groups) and head is None and not rank.has("by_time")
        return is_split or (
            is_elsewhere
            and not rank.has("by_name")
            and (
                head is None
                or head.kind != "field"
                or rank.has("by_count")
                or (binding.schema.is_event(binding.root) and not rank.has("by_time", "sorting"))
            )
        )
    if key.kind == "date":
        return is_elsewhere and head is not None and head.kind == "noun" and (rank.limit or 2) > 1 and not key.route
    return is_about_totals(binding, key) and not (key.route and key.kind == "measure")
