"""What sort of answer is wanted, and what each of its rows is. Nothing here depends on the root."""

from core.compiler.bind.state import Binding, is_aggregate
from core.compiler.grammar import nouns, suggests
from core.compiler.parse.operands import anonymous, money
from core.compiler.phrase import Phrase, Sentence, Unclear, unplaced
from core.compiler.senses import Sense
from core.errors import note

WANTS_FIGURE = ("share", "takes_up", "compare", "growth", "gap", "versus", "average_by", "per_head", "averaged_over")


def find_intent(binding: Binding) -> None:
    sentence = binding.sentence
    if (
        not any(not phrase.is_generic for phrase in binding.things if phrase.senses)
        and len(binding.schema.entities) > 1
    ):
        raise Unclear(note("ask.subject"))
    if binding.rank:
        for unit in sentence.each("unit"):
            unit.mark(*["asked"] * (not unit.has("grouped", "averaged_over") and not sentence.near(unit, -1, "number")))
    _pick_among_groups(binding)
    binding.head = _head(sentence)
    _imply_figure(binding)
    _settle_head(binding)


def _pick_among_groups(binding: Binding) -> None:
    """各门店评分最低的是哪家 asks for one of the shops, not for the lowest of each."""
    sentence, groups = binding.sentence, binding.groups
    which = next((word for word in sentence.each("which") if word.is_chinese), None)
    if not (which and binding.rank and len(groups) == 1 and groups[0].kind == "noun") or sentence.first("asked"):
        return
    has_other_rows = any(p.kind == "noun" and p.is_bare and not p.has("qualifier") for p in binding.things)
    counter = sentence.beside(which, 1, "classifier")
    if counter and counter.is_one_of("party_classifier") and not has_other_rows:
        del groups[0].marks["grouped"]
        groups[0].mark("asked")


def _settle_head(binding: Binding) -> None:
    sentence, head = binding.sentence, binding.head
    figures = [p for p in binding.figures if p.kind != "date"]
    is_selected = binding.rank or any(p.tests and p.kind in ("measure", "noun") for p in binding.things)
    if (
        head is None
        and binding.rank
        and binding.rank.limit
        and not binding.groups
        and (key := sentence.first("key"))
        and (is_aggregate(key) or _ranks_people(binding, key))
    ):
        who = tuple(binding.setting.vocabulary.generic["who"])
        if who and (not sentence.chinese or sentence.near(binding.rank, 1, "classifier") or binding.rank.has("open")):
            binding.head = sentence.insert(binding.rank, Phrase(0, 0, "", "noun", senses=who))
    if head and _is_only_added_up(binding, head):
        binding.head = None
    if head is None or head.has("asked") or binding.rank or not figures:
        return
    joiner = sentence.near(head, 1, "and", "along")
    is_listed = sentence.first("respectively", "added") or (
        joiner and sentence.near(joiner, 1, "noun", "measure", "field", over=("function",)) in figures
    )
    is_listed = is_listed or (not sentence.chinese and any(p.kind == "field" and p.is_bare for p in binding.things))
    counted = any(p.kind == "noun" and p.senses for p in figures)
    if head.kind == "field" and counted and sentence.beside(head, 1, "de") and not sentence.first("respectively"):
        raise unplaced(head)
    is_apart = sentence.first("respectively") and not sentence.first("listed")
    if head.kind == "field" and (is_apart or not sentence.first("value")) and not is_selected and not head.is_generic:
        head.mark("grouped")
    elif counted and not is_listed:
        binding.head = None


def _ranks_people(binding: Binding, key: Phrase) -> bool:
    """请假天数最多的前三名 are three people, and not three requests."""
    rank, schema = binding.rank, binding.schema
    counter = rank and binding.sentence.near(rank, 1, "classifier")
    if not (rank and counter and counter.is_one_of("person_classifier") and rank.text.endswith(nouns("many_ending"))):
        return False
    return key.kind == "measure" and all(schema.is_event(s.entity) and schema.is_additive(s) for s in key.senses[:1])


def _is_only_added_up(binding: Binding, head: Phrase) -> bool:
    """Sorting "how much for each" sorts the totals, not the rows behind them."""
    rank = binding.rank
    if not (rank and rank.has("sorting") and binding.groups and head.kind == "noun" and not head.has("asked")):
        return False
    is_asked = any(p.has("wanted") for p in binding.sentence.each("measure")) or _sorts_groups(binding)
    return is_asked and any(s.is_term or (not s.is_link and binding.schema.is_event(s.entity)) for s in head.senses[:1])


def _sorts_groups(binding: Binding) -> bool:
    """ "Refunds by shop, highest first" sorts the shops."""
    rank, head, sentence = binding.rank, binding.head, binding.sentence
    if not (rank and head and binding.groups) or sentence.chinese or sentence.first("key", "list", "asked"):
        return False
    is_of_events = head.kind == "noun" and not head.senses[0].is_link and binding.schema.is_event(head.senses[0].entity)
    return is_of_events and rank.has("sorting") and not rank.has("by_time", "by_name") and rank.marks["order"] == "desc"


def _head(sentence: Sentence) -> Phrase | None:
    if asked := sentence.first("asked"):
        meant = (
            sentence.near(asked, 1, "noun", over=("rank", "key", "value", "measure"))
            if asked.has("person") and sentence.beside(asked, 1, "is")
            else None
        )
        if meant and not meant.is_verb and meant.is_bare:
            sentence.drop(asked)  # "Who are the best drivers?"
        return meant if meant and asked not in sentence.phrases else asked
    free = [p for p in sentence.each("noun", "field") if p.is_bare and not p.is_verb]
    free = [p for p in free if not p.has("qualifier", "filled", "averaged_over", "emphasised", "extra")]
    own = [p for p in free if not _is_added(sentence, p)] or free
    named = [p for p in own if p.kind == "noun"]
    if not sentence.chinese and not named and own and (group := sentence.first("per")) and group.kind == "noun":
        return None
    if not named:
        return (own[-1] if sentence.chinese else own[0]) if own else None
    if not sentence.chinese:
        first = named[0]
        while (
            following := sentence.near(
                first, 1, "noun", over=("value",), stop=("is", "has", "that", "of", "at", "and", "from", "to")
            )
        ) in named:
            if following is None or (first.text.endswith("s") and not first.senses[0].is_term):
                break
            first = following
        ranked_field = (
            own[0].kind == "field"
            and sentence.near(own[0], 1, "has", "that", "rank", stop=("of", "and"))
            and any(p.has("rank") or (p.tests and p.functions) for p in sentence)
        )
        is_commonest = own[0].kind == "field" and sentence.beside(own[0], -1, "by_count")
        return own[0] if ranked_field or is_commonest else first
    rank = sentence.first("rank")
    if rank and (after := sentence.near(rank, 1, "noun", "field", over=("value", "time"))) in own and after:
        return (
            sentence.beside(after, 1, "noun")
            if after.senses[0].is_term and sentence.beside(after, 1, "noun") in own
            else after
        )
    described = [
        p
        for p in named
        if sentence.near(p, -1, "de", over=("value", "noun", "rank", "time"), stop=("within", "denial", "has", "is"))
        and not _is_object(sentence, p)
    ]
    topics = [p for p in named if sentence.beside(p, 1, "within")]
    later = [p for p in described if not topics or p.start > topics[-1].start]
    whole = [p for p in named if not p.senses[0].is_term]
    whole = [p for p in whole if not (_is_object(sentence, p) and sentence.beside(p, 1, "de"))] or whole
    if topics and not later:
        return topics[-1]
    head = (later or whole or named)[-1]
    if not later and len(whole) > 1 and sentence.near(head, -1, "has", over=("value", "time", "noun")):
        return whole[0] if sentence.near(head, 1, "de") else head
    return head


def _is_object(sentence: Sentence, noun: Phrase) -> bool:
    return any(p.is_one_of("happened") for p in filter(None, [sentence.beside(noun, -1)]))


def _is_added(sentence: Sentence, phrase: Phrase) -> bool:
    """A column asked for beside the rows: "with their owner", "and city"."""
    joiner = sentence.near(phrase, -1, "and")
    is_second = joiner is not None and not joiner.has("has") and sentence.near(joiner, -1, "noun", "field") is not None
    clause = [*sentence.walk(phrase, -1), *(sentence.walk(phrase, 1) if sentence.chinese else ())]
    has_comma = any(p.has("comma") for p in sentence.walk(phrase, -1, clause=False))
    is_along = sentence.near(phrase, -1, "along") or (has_comma and any(p.has("along") for p in clause))
    if is_second or is_along:
        phrase.mark("added")
    return bool(is_second or is_along)


def _imply_key(binding: Binding) -> None:
    """ "Our top reps" are ranked by the figure that the catalog has a champion for."""
    sentence, rank, head = binding.sentence, binding.rank, binding.head
    if rank and rank.has("by_count") and rank.is_one_of("by_occasions") and head and head.kind == "noun":
        if len(binding.things) == 1 and not sentence.first("key"):  # "Used most often" counts what points to it.
            anonymous(sentence.insert(rank, Phrase(rank.start, rank.end, ""))).mark("key")
        return
    if (
        not rank
        or rank.has("by_time", "by_count", "by_name")
        or sentence.first("key", "measure")
        or binding.figures
        or not head
        or head.kind != "noun"
    ):
        return
    if any(p is not head and p.has("noun", "date") and not p.has("grouped") for p in sentence) or (
        binding.schema.is_event(head.senses[0].entity) and not head.senses[0].is_link
    ):
        return
    if any(binding.schema.is_event(value.senses[0].entity) for value in sentence.each("value")):
        return
    if champions := binding.setting.vocabulary.generic["champion"]:
        sentence.insert(rank, Phrase(rank.start, rank.end, "", "measure", {"key": ""}, senses=tuple(champions[:1])))


def _imply_count(binding: Binding) -> None:
    """哪门课最受欢迎 goes by how many records point to each, where only one kind of record does."""
    sentence, schema, rank, head = binding.sentence, binding.schema, binding.rank, binding.head
    if not (rank and rank.has("by_count") and head and head.kind == "noun" and binding.things == [head]):
        return
    if not sentence.chinese or head.senses[0].is_link or schema.is_event(head.senses[0].entity):
        return
    below = {step.owner for step in schema.routes.steps.get(head.senses[0].entity, ()) if step.down}
    records = [entity for entity in below if schema.is_event(entity) or schema.header(entity)]
    if len(records) == 1:
        rows = (Sense("noun", records[0]),)
        sentence.insert(rank, Phrase(rank.start, rank.end, "", "noun", {"key": ""}, senses=rows, functions=("count",)))


def _imply_figure(binding: Binding) -> None:
    """ "Expenses by month" names no figure, but wants one."""
    sentence = binding.sentence
    _imply_key(binding)
    _imply_count(binding)
    average = next((word for word in sentence.each("function") if word.marks["function"] == "avg"), None)
    key = sentence.first("key")
    if binding.figures or any(is_aggregate(p) for p in binding.things if p.tests) or (key and is_aggregate(key)):
        return
    if verb := next((p for p in sentence.each("measure") if p.is_verb and p.is_bare and not p.has("hint")), None):
        asks_what = not sentence.chinese and sentence.first("which") and not sentence.first("asked")
        if asks_what or binding.groups or binding.rank or sentence.first("figure_wanted", "function", *WANTS_FIGURE):
            verb.mark("key" if binding.rank and not key else "wanted")
        return
    if average:
        money(average, binding.setting.vocabulary).functions = ("avg",)
        spoken = {s.entity for p in binding.things if p is not average and not p.has("grouped") for s in p.senses[:1]}
        average.senses = tuple(sense for sense in average.senses if sense.entity in spoken)
        if not average.senses:
            raise unplaced(average)
        return
    is_split = any(not group.has("per") or group.kind != "noun" for group in binding.groups) or len(binding.things) > 1
    has_fields = any(p.is_bare and p.has("field", "date") and not p.is_verb for p in binding.things)
    has_fields |= bool(binding.head and binding.head.senses and binding.head.senses[0].is_link)
    wants_rows = sentence.first("asked") or has_fields or (binding.rank and binding.head and not _sorts_groups(binding))
    names_record = any(
        sense.is_record and sense.entity in {s.entity for n in sentence.each("noun") for s in n.senses}
        for p in sentence.each("value")
        for sense in p.senses
    )
    is_summary = sentence.first("function", "summary", "chart", "split") or (
        sentence.first("figure_wanted") and not names_record
    )
    is_a_cost = (
        not binding.head
        and not any(p.tests for p in binding.things)
        and not sentence.first("which", "list", "export", "rank")
        and any(
            suggests([p.text], "money_suffix") and not p.text.startswith(nouns("waiting_prefix") + nouns("done_prefix"))
            for p in sentence.each("value")
        )
    )
    if (
        is_a_cost
        or sentence.first(*WANTS_FIGURE)
        or (not wants_rows and not key and ((binding.groups and is_split) or is_summary))
    ):
        last = sentence.phrases[-1]
        anonymous(sentence.insert(last, Phrase(last.end, last.end, ""))).mark("default")
