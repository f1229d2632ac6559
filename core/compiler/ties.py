"""Readings that are equally good are run. Only if their answers differ is the asker troubled."""

from collections import Counter

from core.catalog.model import Language, shown_name
from core.compiler.bind import Setting
from core.compiler.choices import Found
from core.compiler.phrase import Phrase, Unclear
from core.compiler.reading import Reading
from core.errors import Refused, note
from core.outcomes import Table

MOST_TIES = 4


def settle(found: list[Found[Reading]], setting: Setting) -> Reading:
    if isinstance(found[0].result, Unclear):
        raise found[0].result
    distinct = _distinct([each.result for each in found if isinstance(each.result, Reading)])
    allowed = [reading for reading in distinct if len(distinct) == 1 or _is_allowed(reading, setting)] or distinct[:1]
    best, *others = allowed[:MOST_TIES]
    if best.bound and best.bound.trouble:
        raise best.bound.trouble
    rivals = [other for other in others if not _agree(best, other, setting)]
    if rivals:
        raise _which(best, rivals, setting)
    return best


def _distinct(readings: list[Reading]) -> list[Reading]:
    """The first of those that would run the same."""
    if len(readings) == 1:
        return readings
    firsts: dict[object, Reading] = {}
    for each in readings:
        firsts.setdefault((each.bound and each.bound.query, each.change and each.change.model_dump_json()), each)
    return list(firsts.values())


def _is_allowed(reading: Reading, setting: Setting) -> bool:
    try:
        if reading.bound:
            setting.records.reader.exposure(reading.bound.query)
    except Refused:
        return False
    return not (reading.bound and isinstance(reading.bound.trouble, Refused))


def _agree(first: Reading, second: Reading, setting: Setting) -> bool:
    if not first.bound or not second.bound or second.bound.trouble or bool(first.change) != bool(second.change):
        return False
    if first.change and second.change and first.change.values != second.change.values:
        return False
    ours, theirs = (setting.records.reader.table(bound.query) for bound in (first.bound, second.bound))
    small, large = sorted((_columns(ours), _columns(theirs)), key=len)
    return all(column in large for column in small) or (
        (first.bound.is_list or second.bound.is_list) and small[0] in large
    )


def _columns(table: Table) -> list[Counter[object]]:
    shown = [place for place, heading in enumerate(table.headings) if not heading.column.hidden]
    return [Counter(row[place] for row in table.rows) for place in shown]


def _which(best: Reading, rivals: list[Reading], setting: Setting) -> Unclear:
    """Asks about the first word that the readings take differently, with a fuller name for each."""
    for phrase in best.sentence:
        alike = [
            phrase,
            *(
                p
                for rival in rivals
                for p in rival.sentence
                if (p.start, p.end, p.text) == (phrase.start, phrase.end, phrase.text)
            ),
        ]
        names = dict.fromkeys(name for other in alike if (name := _fuller_name(other, setting, best.sentence.chinese)))
        if len(names) > 1:
            question = Unclear(note("ask.which_meaning", word=phrase.said), phrase.said, tuple(names), certain=True)
            question.is_public = True
            return question
    return Unclear(note("ask.ambiguous"), certain=True)


def _fuller_name(phrase: Phrase, setting: Setting, chinese: bool) -> str | None:
    sense, schema = phrase.sense, setting.vocabulary.schema
    if sense is None or not phrase.text:
        return None
    language: Language = "zh" if chinese else "en"

    def called(entity: str, field: str | None = None) -> str:
        return shown_name(schema.names(entity, field), language, "")

    parts = [called(sense.entity)]
    if phrase.route and sense.is_record:
        last = phrase.route[-1]
        parts = [called(last.owner), called(last.owner, last.field)] if not last.down else parts
    elif sense.field and not sense.is_record:
        own = called(sense.entity, sense.field)
        parts = [own] if own.startswith(parts[0]) else [*parts, own]
    elif sense.name:
        parts = [sense.name] if sense.kind == "measure" else [phrase.said, *parts]
    if sense.kind == "value":
        parts += ["是" if language == "zh" else "is", phrase.said]
    return ("" if language == "zh" else " ").join(parts)
