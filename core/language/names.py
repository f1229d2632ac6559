"""The other ways in which people write a name: shortened, in pinyin, or misspelt."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from types import ModuleType

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from core.language.normalise import fold
from core.language.numerals import any_of
from core.language.word_lists import name_words

_HAN = re.compile(r"[\u3400-\u9fff]+")
_BRACKETS = re.compile(r" ?[(\[【][^()\[\]【】]{0,30}[)\]】]")
_BRANCH = re.compile(r"(.+公司).{1,12}(?:分公司|分行|办事处)")
_DIGIT = re.compile("[0-9]")
_MODEL = re.compile(r"(?<![a-z0-9.-])(?=[a-z0-9.-]{0,20}[a-z])(?=[a-z0-9.-]{0,20}[0-9])[a-z0-9]+(?:[-.][a-z0-9]+)*")
_MEASURE = re.compile(r"[0-9.]+(?:ml|l|mg|g|kg|mm|cm|m|gb|tb|w|kw|v|oz|lb|pcs|st|nd|rd|th)")
# Sounds that many speakers, and so their typing, do not tell apart.
_MERGES = ((r"^([zcs])h", r"\1"), (r"^n", "l"), (r"([aei])ng$", r"\1n"), ("v", "u"))
_LONGEST_NAME = 120
_MOST_WITH_A_PIECE = 500


@cache
def _prefix() -> re.Pattern[str]:
    places = name_words("places")
    han, latin = any_of(w for w in places if not w.isascii()), any_of(w for w in places if w.isascii())
    return re.compile(rf"{han}(?:省|市|自治区)?|{latin} ")


@cache
def _suffix(key: str) -> re.Pattern[str]:
    """Written backwards, since matching one end of a name is far quicker than searching it."""
    words = [word[::-1] for word in name_words(key)]
    han, latin = any_of(w for w in words if not w.isascii()), any_of(w for w in words if w.isascii())
    return re.compile(rf"{han}|\.?{latin}[ ,]+(?:& |dna )?")


def short_forms(name: str) -> set[str]:
    """杭州蓝湖科技有限公司 is also 杭州蓝湖科技, 蓝湖科技, 杭州蓝湖 and 蓝湖. The full name is not among them."""
    full = fold(name)
    if len(full) > _LONGEST_NAME:
        return set()
    forms = [_BRACKETS.sub("", full).strip()]
    # A branch also goes by its parent's name.
    if branch := _BRANCH.fullmatch(forms[0]):
        forms = [branch[1]]
    for key in ("legal_forms", "trades"):
        while ending := _suffix(key).match(forms[-1][::-1]):
            forms.append(forms[-1][: -ending.end()])
    for form in list(forms):
        while place := _prefix().match(form):
            form = form[place.end() :]
            forms.append(form)
    for model in _MODEL.findall(full) if _DIGIT.search(full) else ():
        if not _MEASURE.fullmatch(model):
            forms += [model, model.replace("-", "")]
    return {form for form in forms if form != full and _is_distinctive(form)}


def _is_distinctive(form: str) -> bool:
    """重庆银行 is neither 重庆 nor 银行, and 上海电气集团 is not 电气集团."""
    common = _common_words()
    if len(form) < 2 or form in common or form.rstrip("省市") in common:
        return False
    ending = _suffix("legal_forms").match(form[::-1])
    return not ending or _is_distinctive(form[: -ending.end()])


@cache
def _common_words() -> frozenset[str]:
    return frozenset(word for key in ("places", "legal_forms", "trades", "institutions") for word in name_words(key))


def romanised(name: str) -> set[str]:
    """A Chinese person's name in pinyin, either way round. Empty for any other text."""
    name = fold(name).replace(" ", "")
    if not (_HAN.fullmatch(name) and 2 <= len(name) <= 4):
        return set()
    readings = _surname_readings()
    cut = 2 if len(name) > 2 and (name[:2] in readings or name[:2] in name_words("surnames")) else 1
    surname = "".join(readings.get(name[:cut]) or _pinyin(name[:cut]))
    syllables = _pinyin(name[cut:])
    given, spaced = "".join(syllables), " ".join(syllables)
    forms = {f"{surname} {given}", surname + given, f"{given} {surname}", f"{surname} {spaced}"}
    # ü is typed as v, and printed in passports as yu or u.
    return {form.replace("v", spelling) for form in forms for spelling in ("v", "u", "yu")}


@cache
def _surname_readings() -> dict[str, list[str]]:
    return {entry.split()[0]: entry.split()[1:] for entry in name_words("surname_readings")}


def _pinyin(characters: str) -> list[str]:
    syllables: list[str] = _pypinyin().lazy_pinyin(characters)
    return syllables


@cache
def _pypinyin() -> ModuleType:
    """Its table of phrases has a list for every syllable. Sharing the equal ones frees 20 MB."""
    import pypinyin.constants

    shared: dict[tuple[str, ...], list[str]] = {}
    for phrase in pypinyin.constants.PHRASES_DICT.values():
        phrase[:] = [shared.setdefault(tuple(readings), readings) for readings in phrase]
    return pypinyin


@lru_cache(maxsize=50_000)
def sound(text: str) -> str:
    """Toneless pinyin with z/zh, n/l and -n/-ng merged: equal for 张伟 and 章玮. Other text is only folded."""
    return " ".join(_HAN.sub(lambda run: f" {' '.join(map(_merged, _pinyin(run[0])))} ", fold(text)).split())


@cache
def _merged(syllable: str) -> str:
    for pattern, replacement in _MERGES:
        syllable = re.sub(pattern, replacement, syllable)
    return syllable


@cache
def _sounds_of(character: str) -> frozenset[str]:
    if not _HAN.match(character):
        return frozenset(character)
    # Only the commonest readings: rare ones would make unrelated characters alike.
    readings = _pypinyin().pinyin(character, style=_pypinyin().Style.NORMAL, heteronym=True)[0][:2]
    return frozenset(map(_merged, readings + _surname_readings().get(character, [])))


def similar(word: str, candidates: Iterable[str], limit: int = 3) -> list[str]:
    """Candidates that the word may be a slip for, best first, as they were given.

    Homophones come before slips of the hand. A short word must sound the same: 张伟 is no slip for 张磊.
    """
    word = fold(word)
    given = {fold(candidate): candidate for candidate in candidates}
    is_chinese = bool(_HAN.search(word))
    slips = (len(word) >= 3) + (len(word) >= 8) if is_chinese else (len(word) >= 4) + (len(word) >= 9)
    near = process.extract(word, list(given), scorer=OSA.distance, score_cutoff=slips, limit=None)
    costs: dict[str, float] = {candidate: distance for candidate, distance, _ in near}
    if is_chinese and len(word) >= 2:
        for candidate in given:
            if len(candidate) == len(word) and all(map(_sound_alike, word, candidate)):
                costs[candidate] = OSA.distance(word, candidate) / (len(word) + 1)
    return [given[candidate] for candidate in sorted(costs, key=lambda each: (costs[each], each))[:limit]]


def resembling(text: str, lines: str, limit: int = 40) -> list[str]:
    """Of very many folded names, one a line, those most like the text. A slip leaves some piece of a name whole."""
    size, middle = 4 if text.isascii() else 2, len(text) // 2
    pieces = {text[start : start + size] for start in range(0, max(len(text) - size, 0) + 1, size // 2)}
    pieces |= {half for half in (text[:middle], text[middle:]) if len(half) > size}
    found: set[str] = set()
    for piece in filter(str.strip, pieces):
        end = 0
        for _ in range(_MOST_WITH_A_PIECE):
            if (place := lines.find(piece, end)) < 0:
                break
            end = lines.find("\n", place) % (len(lines) + 1)
            found.add(lines[lines.rfind("\n", 0, place) + 1 : end])
    return [name for name, _, _ in process.extract(text, sorted(found), scorer=fuzz.partial_ratio, limit=limit)]


def _sound_alike(first: str, second: str) -> bool:
    return first == second or not _sounds_of(first).isdisjoint(_sounds_of(second))
