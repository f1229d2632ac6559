"""Reads a pasted line about a person: name, phone, email, organisation and what they want."""

import re
from dataclasses import dataclass
from functools import cache

from core.language.normalise import normalise
from core.language.numerals import any_of
from core.language.phones import PhoneSpan, find_phones
from core.language.word_lists import FOLDER, name_words, read_lists

__all__ = ["Contact", "PhoneSpan", "find_phones", "read_contact"]

_LONGEST_LINE = 2000
_HAN = r"[\u3400-\u9fff]"
_EMAIL = re.compile(r"(?<![a-z0-9._%+-])[a-z0-9._%+-]{1,64}@[a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63}){1,5}")
_SEPARATORS = " ,;、。|/:!<>\"'“”-—~"
_TAKEN = "\0"
_STRETCH = re.compile(r"[^,;、。|!\0]+")
_WORDS = FOLDER / "words" / "contacts.yaml"
_WISH = re.compile(
    r"想|需要|希望|打算|计划|准备|有意|意向|要(?=[买采订做了找])|"
    r"(?<![a-z])(?:who |is )?(?:wants?|needs?|interested|looking|"
    r"asking|asked|would like|requests?)(?![a-z])"
)
_OPENS_A_WISH = re.compile("咨询|询问|询价|了解|采购|求购|购买|对.{1,20}兴趣|要|问|找")
_LINKS = re.compile(r"(?<![a-z])(?:from|at|of|with|works (?:at|for))(?![a-z])|来自|就职于")
# "The company" and 我们公司 name none.
_NO_NAME_BEFORE = re.compile(
    r"(?:(?<![a-z])(?:the|a|an|our|my|this|that|which|each|by|per) "
    r"|我们|你们|他们|[哪这那][个家些])$"
)
_ENGLISH_NAME = re.compile(r"(?:(?:mr|mrs|ms|miss|dr)\.? )?[a-zà-ž][a-zà-ž'.-]*(?: [a-zà-ž][a-zà-ž'.-]*){0,2}")


@dataclass(frozen=True)
class Contact:
    """`phone` is in its stored form; the rest is as it was typed."""

    person: str | None
    phone: str | None
    phone_valid: bool
    email: str | None
    organisation: str | None
    remark: str | None


def read_contact(text: str, region: str = "CN") -> Contact | None:
    """None if there is neither a phone nor anything like an organisation. Words with no other place join the remark."""
    if len(text) > _LONGEST_LINE:
        return None
    line = _Line(text)
    email = _EMAIL.search(line.free)
    if email:
        line.take("email", *email.span())
    phones = find_phones(line.free, region)
    phone = next((each for each in phones if each.valid), phones[0] if phones else None)
    if phone:
        line.take("phone", phone.start, phone.end)
    _take_labelled(line)
    _take_wish(line)
    _take_linked(line)
    _take_organisation(line)
    _take_person(line)
    if not phone and "organisation" not in line.found:
        return None
    _take_brand(line)
    return Contact(
        person=line.value("person"),
        phone=phone.number if phone else None,
        phone_valid=bool(phone and phone.valid),
        email=line.value("email"),
        organisation=line.value("organisation"),
        remark=line.remark(),
    )


class _Line:
    """The text, with each part blanked out of `free` once it has been given a meaning."""

    def __init__(self, text: str) -> None:
        # Line breaks and tabs separate parts, which normalising would hide.
        self.normalised = normalise(re.sub(r"[\r\n\t]+", ";", text))
        # The comma of "Acme Co., Ltd." separates nothing.
        self.free = re.sub(r",(?= ?(?:ltd|inc|llc|limited)\b)", " ", self.normalised.text)
        self.found: dict[str, tuple[int, int]] = {}

    def take(self, field: str | None, start: int, end: int) -> None:
        first, last = self.trimmed(start, end)
        if field and first < last:
            self.found[field] = (first, last)
        self.free = self.free[:start] + _TAKEN * (end - start) + self.free[end:]

    def trimmed(self, start: int, end: int) -> tuple[int, int]:
        part = self.free[start:end]
        return end - len(part.lstrip(_SEPARATORS)), start + len(part.rstrip(_SEPARATORS))

    def stretches(self, split_chinese: bool = True) -> list[tuple[int, int]]:
        """The free text between separators. A space is one too, next to Chinese."""
        text = re.sub(r" [-/—] ", " ; ", self.free)
        if split_chinese:
            text = re.sub(rf"(?<={_HAN})[ /]|[ /](?={_HAN})", ";", text)
        found = (self.trimmed(*stretch.span()) for stretch in _STRETCH.finditer(text))
        return [(start, end) for start, end in found if re.search(r"\w", self.free[start:end])]

    def value(self, field: str) -> str | None:
        return self.normalised.original(*self.found[field]) if field in self.found else None

    def remark(self) -> str | None:
        rest = [span for span in self.stretches(False) if self.free[span[0] : span[1]] not in ("的", "是", "and")]
        merged: list[tuple[int, int]] = []
        for start, end in sorted(rest + ([self.found["remark"]] if "remark" in self.found else [])):
            is_next = merged and not self.normalised.text[merged[-1][1] : start].strip(_SEPARATORS)
            merged.append((merged.pop()[0] if is_next else start, end))
        return "; ".join(self.normalised.original(*span) for span in merged) or None


@cache
def _label() -> re.Pattern[str]:
    """A label has a colon, or opens its part. An English one needs the colon unless a value clearly follows."""
    choices = []
    for field, labels in read_lists(_WORDS)["labels"].items():
        chinese, english = labels["zh"], labels["en"]
        if field == "phone":
            forms = rf"(?:{chinese}|(?<![a-z])(?:with |his |her )?(?:{english}|at|on))(?:是|为| is)?[ :.]*(?=\0)"
        else:
            opens = r"(?<![^ ,;、。|\0])"
            forms = rf"(?:{opens}(?:{chinese})|(?<![a-z])(?:{english})) ?[:=] ?|{opens}(?:{chinese})(?:是|为|叫| )?"
            if field == "person":
                forms += r"|姓名:?|联系人:?|(?<![a-z])(?:named|called|name is|name) "
            elif field == "organisation":
                forms += r"|(?:(?<=[,;] )|(?<=[,;\0])|(?<=\0 )|^)company (?:is )?"
            else:
                forms += "|需求:|备注:?"
        choices.append(f"(?P<{field}>{forms})")
    return re.compile("|".join(choices))


def _take_labelled(line: _Line) -> None:
    labels = list(_label().finditer(line.free))
    for label, following in zip(labels, [*labels[1:], None], strict=False):
        field = label.lastgroup
        if field in line.found.keys() - {"phone"} or label[0] in read_lists(_WORDS)["weak_labels"]:
            continue
        line.take(None, *label.span())
        limit = following.start() if following else len(line.free)
        if field == "remark":
            line.take(field, label.end(), label.end() + len(line.free[label.end() : limit].split(_TAKEN)[0]))
        elif field != "phone":
            for start, end in line.stretches():
                if label.end() <= start < limit and _TAKEN not in line.free[label.end() : start]:
                    line.take(field, start, _end_of_value(line, field, start, min(end, limit)))
                    break


def _end_of_value(line: _Line, field: str | None, start: int, end: int) -> int:
    stops = [
        _WISH.search(line.free, start + 2, end),
        _LINKS.search(line.free, start, end) if field == "person" else None,
    ]
    return min([end, *(stop.start() for stop in stops if stop)])


def _take_wish(line: _Line) -> None:
    if "remark" in line.found:
        return
    for start, end in line.stretches():
        wish = _OPENS_A_WISH.match(line.free, start, end) or _WISH.search(line.free, start, end)
        # The 想 of 联想集团 is no wish.
        if wish and not (wish.start() > start and _is_inside_a_name(line.free[wish.start() - 1 : end])):
            line.take("remark", wish.start(), end)
            return


def _is_inside_a_name(text: str) -> bool:
    return text[:2] in ("联想", "理想", "思想", "梦想", "创想") or (
        len(text) == 2 and text[0] in name_words("surnames")
    )


def _take_linked(line: _Line) -> None:
    """ "Ann Lee from Acme" and 蓝湖的张总 say which part is which."""
    if "organisation" in line.found:
        return
    for start, end in line.stretches():
        part = line.free[start:end]
        owner, mark, owned = part.rpartition("的")
        link = _LINKS.search(part)
        if mark and len(owner) >= 2 and (_is_person(owned) or (not owned and _organisation_end(owner))):
            line.take("organisation", start + (2 if owner.startswith("来自") else 0), start + len(owner))
            line.take(None, start, start + len(owner) + 1)
            return
        if link and link.end() < len(part) and not part.startswith(("bank of", "university of", "met ")):
            before = part[: link.start()].strip()
            if not before or _is_person(before):
                line.take("organisation", start + link.end(), end)
                line.take(None, start + link.start(), start + link.end())
                return


@cache
def _organisation_ending(legal: bool) -> re.Pattern[str]:
    words = name_words("legal_forms") if legal else name_words("trades") + name_words("institutions")
    han, latin = any_of(w for w in words if not w.isascii()), any_of(w for w in words if w.isascii())
    return re.compile(rf"(?<=..){han}|(?<=. ){latin}(?![a-z])\.?")


def _organisation_end(part: str, legal_only: bool = False) -> int:
    """Where the last word such as 有限公司, 科技 or Ltd ends; 0 if there is none."""
    for legal in (True,) if legal_only else (True, False):
        for ending in reversed(list(_organisation_ending(legal).finditer(part))):
            if not _NO_NAME_BEFORE.search(part, max(0, ending.start() - 8), ending.start()):
                return ending.end()
    return 0


def _take_organisation(line: _Line) -> None:
    # 恒达电子 is likelier to be the organisation than 系统咨询, which is as much a thing to want.
    stretches = sorted(line.stretches(), key=lambda span: line.free[span[0] : span[1]].endswith(name_words("wares")))
    for legal_only in (True, False):
        for start, end in stretches:
            part = line.free[start:end]
            if "organisation" not in line.found and (length := _organisation_end(part, legal_only)):
                name_length = (
                    0 if _has_person(line, start) or _is_person(part[length:]) else _leading_name(part[:length])
                )
                if name_length:
                    line.take("person", start, start + name_length)
                line.take("organisation", start + name_length, start + length)


def _has_person(line: _Line, except_at: int) -> bool:
    others = (line.free[start:end] for start, end in line.stretches() if start != except_at)
    return "person" in line.found or any(map(_is_person, others))


def _leading_name(part: str) -> int:
    """The length of a person's name that runs straight into an organisation's: 张伟杭州蓝湖科技."""
    if part.isascii():
        words = part.split(" ")
        brand = [word for word in words if not _organisation_end("x " + word) and word not in ("", "&")]
        return len(" ".join(words[:2])) if len(brand) >= 3 else 0
    places = name_words("places")
    fitting = [length for length in (2, 3, 4) if _is_person(part[:length]) and not part.startswith(places)]
    for length in fitting:
        if part.startswith(places, length) or part[:length].endswith(name_words("titles")):
            return length
    import rjieba

    word, tag = rjieba.tag(part)[0]
    rest = part[len(word) :]
    first_ending = _organisation_ending(False).search(rest) or _organisation_ending(True).search(rest)
    has_own_brand = first_ending and not rest.startswith(name_words("trades"))
    return len(word) if tag == "nr" and len(word) in fitting and has_own_brand else 0


def _is_person(part: str) -> bool:
    if part.isascii() or not re.search(_HAN, part):
        return bool(_ENGLISH_NAME.fullmatch(part)) and not _organisation_end(part) and not _WISH.search(part)
    if not re.fullmatch(rf"{_HAN}{{2,5}}", part) or part in name_words("places") or _organisation_end(part):
        return False
    surname = next((each for each in name_words("surnames") if part.lstrip("小老阿").startswith(each)), None)
    return surname is not None and (len(part) - len(surname) <= 2 or part.endswith(name_words("titles")))


def _take_person(line: _Line) -> None:
    if "person" in line.found:
        return
    people = [(start, end) for start, end in line.stretches() if _is_person(line.free[start:end])]
    if people:
        # Of "Acme, Ann Lee" the person is the one with two words.
        line.take("person", *max(people, key=lambda span: " " in line.free[span[0] : span[1]]))


def _take_brand(line: _Line) -> None:
    """Beside a person and a phone, one short name that is no wish is the organisation."""
    rest = line.stretches()
    if "organisation" in line.found or "person" not in line.found or not rest:
        return
    start, end = rest[0]
    typed = line.normalised.original(start, end)
    if typed.isascii():
        is_name = all(word[0].isupper() for word in typed.split()) and len(typed.split()) <= 4
    else:
        import rjieba

        tags = [tag for _, tag in rjieba.tag(line.free[start:end])]
        is_name = 2 <= end - start <= 8 and not any(tag[0] in "tmqdpru" or tag == "v" for tag in tags)
    if is_name and start < line.found.get("remark", (len(line.free),))[0]:
        line.take("organisation", start, end)
