"""Other ways to say a catalog's names, each with how weak a match it makes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import rjieba

from core.catalog.model import is_chinese
from core.compiler.grammar import is_participle, nouns, singular, words
from core.language.normalise import fold

Alias = tuple[str, float]
SYNONYM = 0.2
PART = 0.3
LEADING_PART = 0.6
CLIPPED = 0.35
COUNTERS = {"classifier", "measure_unit"}


def parts_of(name: str) -> list[str]:
    if not is_chinese(name):
        return name.split()
    cut: list[str] = rjieba.cut(name)
    # The dictionary holds many four-character compounds whole.
    return [half for part in cut for half in ((part[:2], part[2:]) if len(part) == 4 else (part,))]


def leading_verb(name: str) -> str | None:
    """配送 in 配送司机."""
    verb = name[:2]
    is_verb = len(name) > 3 and is_chinese(verb) and [tag[0] for _, tag in rjieba.tag(verb)] == ["v"]
    return verb if is_verb and verb not in words() and not verb.endswith(nouns("whose")) else None


def joined(parts: Iterable[str]) -> str:
    listed = list(parts)
    return ("" if all(map(is_chinese, listed)) else " ").join(listed)


def without_suffix(name: str, kind: str) -> str | None:
    for suffix in sorted(nouns(kind), key=len, reverse=True) if name.endswith(nouns(kind)) else ():
        ending = suffix if is_chinese(suffix) else f" {suffix}"
        if name.endswith(ending) and len(name) - len(ending) >= 2:
            return name.removesuffix(ending)
    return None


def without_prefix(name: str, kind: str) -> str | None:
    for prefix in sorted(nouns(kind), key=len, reverse=True):
        opening = prefix if is_chinese(prefix) else f"{prefix} "
        if name.startswith(opening) and len(name) - len(opening) >= 2:
            return name.removeprefix(opening)
    return None


def _is_distinctive(text: str) -> bool:
    return len(text) >= 2 and not text.isdigit() and text not in words()


def _clipped(name: str) -> list[str]:
    """One character often stands for a noun: 车 for 车辆, 团 for 旅行团. Not so for people: a 车主 is no 车."""
    if not is_chinese(name) or len(name) > 3 or name[-1] in nouns("whose"):
        return []
    alone = [own for own in (name if len(name) == 2 else name[-1]) if own not in nouns("never_alone")]
    free = [own for own in alone if own not in words() or words()[own].marks.keys() & COUNTERS]
    return [own for own in free if len(name) == 3 or rjieba.tag(own)[0][1] in ("n", "zg", "ng")]


def _shortened(parts: list[str]) -> Iterator[Alias]:
    """Nobody says a field's unit: "fee per night" is the fee, and "wait minutes" the wait or the wait time."""
    if "per" in parts[1:-1]:
        figure, _, unit = " ".join(parts).partition(" per ")
        yield from ((text, 0.1) for text in (figure, f"per {unit} {figure}", f"{unit} {figure}"))
        yield from ((f"{per} {unit}", PART) for per in nouns("per_word"))
    elif len(parts) > 1 and parts[-1] in nouns("unit_tail") and _is_distinctive(figure := joined(parts[:-1])):
        yield figure, 0.15 if len(parts) > 2 else PART
        if parts[-1] in nouns("percent_word"):
            yield from ((f"{figure} {word}", 0.05) for word in nouns("percent_word"))
        if parts[-1] in (
            said for unit in ("minutes", "hours", "days", "weeks", "months") for said in nouns(f"in_{unit}")
        ):
            yield from ((f"{text} {tail}", 0.1) for text in {figure, parts[-2]} for tail in nouns("time_tail"))
    elif len(parts) == 2 and parts[0] in nouns("mishap") and parts[1] == "code":
        yield from ((f"{parts[0]} {cause}", 0.1) for cause in nouns("cause"))
        yield from ((cause, PART) for cause in nouns("cause"))


def _spoken_forms(name: str) -> Iterator[Alias]:
    """货重 for 货物重量, 油钱 for 油费, and 单号 for 运单号."""
    if len(name) == 4 and name[2:] in nouns("contracted_tail"):
        yield name[0] + name[2], PART
    if name.endswith(nouns("fee_ending")) and len(name) > 1:
        yield name[:-1] + "钱", SYNONYM
        yield from ((name + flow, 0.1) for flow in nouns("money_flow"))
    yield from ((number, PART) for number in nouns("paper_number") if name.endswith(number))


class Aliases:
    def __init__(self, glossary: Iterable[Iterable[str]]) -> None:
        self.same: dict[str, list[str]] = defaultdict(list)
        self.listed: dict[str, list[str]] = defaultdict(list)
        for group in glossary:
            folded = list(map(fold, group))
            for word in folded:
                self.listed[word] += [other for other in folded if other != word]
                self.same[singular(word)] += [other for other in folded if other != word]

    def synonyms(self, name: str) -> Iterator[Alias]:
        """The name itself, the glossary's words for it, and the name with one part swapped."""
        yield name, 0
        yield from ((other, SYNONYM) for other in self.same.get(singular(name), ()))
        parts = parts_of(name)
        for place, part in enumerate(parts) if 1 < len(parts) <= 3 else ():
            for other in self.same.get(singular(part), ()):
                if is_chinese(other) == is_chinese(part):
                    yield joined([*parts[:place], other, *parts[place + 1 :]]), SYNONYM + 0.1

    def of_entity(self, name: str) -> Iterator[Alias]:
        forms = [(name, 0.0), *self._rearranged(name)]
        if short := without_suffix(name, "document_suffix"):
            forms.append((short, 0.15))
        parts = parts_of(short or name)
        forms += [(tail, PART) for tail in self._tails(parts_of(name))]
        if len(parts) > 1 and _is_distinctive(parts[0]):
            forms.append((joined(parts[:-1]), PART + (0 if is_chinese(name) else 0.2)))
            forms += [(joined(parts[:-1]) + name[-1], 0.15)] if is_chinese(name) else []
        forms += [(character, CLIPPED) for character in _clipped(short or name)]
        forms += [(name + tail, 0.2) for tail in nouns("document") if is_chinese(name) and is_chinese(tail)]
        return self._with_synonyms(forms)

    def of_field(self, name: str, entity_names: list[str]) -> Iterator[Alias]:
        forms = [(name, 0.0), *self._rearranged(name)]
        if bare := without_prefix(name, "plain_prefix"):
            forms += [(text, weakness + 0.04) for text, weakness in self.of_field(bare, entity_names)]
        for owner in entity_names:
            for opening in {owner, without_suffix(owner, "document_suffix") or owner}:
                opening = opening if is_chinese(opening) else f"{opening} "
                if name.startswith(opening) and len(name) - len(opening) >= 2:
                    forms.append((name.removeprefix(opening), 0.05))
        parts = parts_of(name)
        forms += [(tail, PART) for tail in self._tails(parts, keep_grammar=True) if not name.endswith(f" per {tail}")]
        forms += _shortened(parts) if name.isascii() else []
        if len(parts) > 1 and _is_distinctive(head := joined(parts[:-1])):
            is_plain_tail = parts[-1] in nouns("plain_tail")
            forms.append((head, 0.15 if is_plain_tail else LEADING_PART))
        if short := without_suffix(name, "plain_tail"):
            forms += [(short, 0.15)] * _is_distinctive(short)
        if is_chinese(name) and len(name) in (3, 4) and name[-1] == "号" and name[0] not in nouns("never_alone"):
            forms += [(name[0] + "号", PART)] * any(own.startswith(name[:2]) for own in entity_names)
        if name.endswith(nouns("identifier")) and not name[-1].isascii() and name[:-2].endswith(nouns("document")[0]):
            forms += [(name[:-2] + "号", 0.05), (name[-3] + "号", PART)]
        if name.endswith(nouns("written")):
            forms += [(name + tail, 0.1) for tail in nouns("written_tail")]
        if len(parts) > 2:
            forms.append((joined([parts[0], parts[-1]]), PART))
        forms += _spoken_forms(name) if is_chinese(name) else []
        if is_chinese(name) and len(parts) > 1 and len(parts[-1]) == 2 and parts[-1][-1] in nouns("clipped"):
            forms.append((joined(parts[:-1]) + parts[-1][-1], 0.1))
        return self._with_synonyms(forms)

    def of_sort(self, name: str, stored_type: str) -> Iterator[Alias]:
        """ "Booked on" is the booking date, and an hourly rate is what is paid "an hour"."""
        deed, _, last = name.rpartition(" ")
        if stored_type in ("date", "datetime") and last in ("on", "at"):
            yield from self._with_synonyms([(f"{deed} date", 0.05)])
        thing = (without_suffix(name, "time_suffix") or name).split()[-2:]
        if stored_type in ("date", "datetime") and len(thing) == 2 and thing[1] in nouns("lapsing"):
            yield from self._with_synonyms([(thing[0], PART)])  # It is the licence that expires.
        for unit in ("hourly", "nightly") if stored_type == "money" else ():
            if any(f" {said} " in f" {name} " for said in nouns(unit)):
                yield from ((said, 0.1) for said in nouns(unit))

    def of_code(self, label: str) -> Iterator[Alias]:
        forms = [(label, 0.0)]
        if bare := without_prefix(label, "done_prefix"):
            forms.append((bare, 0.1))
        if short := without_suffix(label, "value_suffix"):
            forms.append((short, 0.25))
        if is_chinese(label) and label.startswith(nouns("waiting_prefix")) and len(label) > 2:
            forms += [(prefix + label[1:], 0.2) for prefix in nouns("not_yet_prefix")]
        if is_chinese(label) and label.endswith(nouns("ongoing")) and len(label) > 2:
            forms += [(prefix + label[:-1], 0.1) for prefix in nouns("ongoing_prefix")]
        if not is_chinese(label) and (bare := without_prefix(label, "waiting_prefix")):
            prefixes = filter(str.isascii, nouns("not_yet_prefix"))
            forms += [(f"{prefix} {lead}{bare}", 0.1) for prefix in prefixes for lead in ("", "a ", "an ", "the ")]
        forms += [(part, 0.1) for part in label.split("/") if "/" in label and len(part) > 1]
        forms += [(text, 0.15) for text in self._spoken(label)] if is_chinese(label) else []
        if label.startswith(("in ", "on ", "at ")):
            forms.append((label.replace(" ", " the ", 1), 0.05))
        if label in nouns("sex"):
            forms += [(label + ending, 0.1) for ending in nouns("sex_ending")]
        # "Paid" is a state, and no synonym of "pay".
        if is_participle(label):
            return iter([*forms, *((other, SYNONYM) for other in self.listed.get(label, ()))])
        return self._with_synonyms(forms)

    def _spoken(self, label: str) -> Iterator[str]:
        """How a state is put in speech: 带车库 for 有车库, 审核完 for 已审核, 绑了手机 for 绑定手机."""
        if label.startswith("有") and len(label) > 2:
            yield from (verb + label[1:] for verb in nouns("fitted"))
        if len(label) == 2 and label.startswith(nouns("denying_prefix")):
            yield from (prefix + label[1] for prefix in nouns("denying_prefix"))
        if len(label) == 3 and label.endswith(nouns("ongoing")):
            verbs_in_use = [verb for verb in label[:2] if verb in nouns("short_activity")]
            yield from (prefix + verb for prefix in nouns("ongoing_prefix")[:3] for verb in verbs_in_use)
        if done := without_prefix(label, "done_prefix"):
            yield from (done + ending for ending in nouns("finished_ending"))
        if deed := without_prefix(label, "partly"):
            verbs = {deed, deed[0], *(nouns("paying") if deed[0] in nouns("paying") else ())}
            yield from (pattern.format(verb) for pattern in nouns("partly_done") for verb in sorted(verbs))
        elif len(bare := done or label) > 3 and (tagged := rjieba.tag(bare))[0][1] == "v" and len(tagged[0][0]) == 2:
            verb, thing = bare[:2], bare[2:]
            yield from (verb[0] + thing, f"{verb[0]}了{thing}", f"{verb}了{thing}", f"{verb}过{thing}", thing + verb)

    def _with_synonyms(self, forms: Iterable[Alias]) -> Iterator[Alias]:
        return (
            (text, weakness + more)
            for form, weakness in forms
            for text, more in self.synonyms(form)
            if len(form) > 1 or not more
        )

    def _rearranged(self, name: str) -> Iterator[Alias]:
        parts = name.split()
        if len(parts) > 1:
            yield "".join(parts), 0.1
        if len(parts) == 2:
            yield from ((text, 0.1) for text in (" of ".join(parts), " of ".join(parts[::-1])))
        if len(parts) > 1 and parts[-1] in nouns("extreme"):
            yield " ".join([parts[-1], *parts[:-1]]), 0.05
        if len(parts) == 3 and parts[1] == "of":
            yield f"{parts[2]} {parts[0]}", 0.1

    def _tails(self, parts: list[str], keep_grammar: bool = False) -> Iterator[str]:
        for start in range(1, len(parts)):
            tail = joined(parts[start:])
            is_empty = tail in words() and not keep_grammar
            if len(tail) >= 2 and not tail[0].isdigit() and not is_empty and parts[start] != "of":
                yield tail
