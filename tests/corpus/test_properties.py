"""What must hold however a sentence is dressed, on a seeded sample of each business's sentences."""

import random
import re
from functools import cache

import pytest
from opencc import OpenCC

from core.catalog.model import is_chinese

SAMPLE = 20
TRADITIONAL = OpenCC("s2t")
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}
POLITE = {
    "zh": [
        "请问{}",
        "麻烦帮我看一下，{}",
        "你好，{}",
        "{}，谢谢",
        "{}，辛苦了",
        "那个，{}",
        "不好意思，问一下{}",
        "{}，麻烦了",
    ],
    "en": ["please, {}", "hi, {}", "{}, thanks", "{} please", "quick question: {}", "hey there, {}", "{}, thank you"],
}
PARTICLES = {"zh": ["{}啊", "{}呀", "{}哈", "嗯，{}", "{}哦"], "en": ["um, {}", "ok so {}", "{} pls", "well, {}"]}
EMOJI = ["{} 🙏", "😊{}", "{}👍🏻", "{}～～", "{}！！！", "{} ❤️", "  {}\n"]
DRESSINGS = {
    "politeness": lambda text, dice: dice.choice(POLITE[language(text)]).format(text),
    "particles": lambda text, dice: dice.choice(PARTICLES[language(text)]).format(text),
    "emoji": lambda text, dice: dice.choice(EMOJI).format(text),
    "full width": lambda text, _: text.translate(FULL_WIDTH),
    "traditional or capitals": lambda text, _: TRADITIONAL.convert(text) if is_chinese(text) else text.upper(),
}
# None of the businesses holds anything of the kind.
UNKNOWN = {
    "zh": ["靠海的", "环保达标的", "左撇子的", "上过电视的", "蓝色的", "有争议的", "涉外的"],
    "en": ["left-handed", "haunted", "eco-certified", "purple", "televised", "near the sea", "under litigation"],
}
FRAMES = {
    "zh": ["{text}，只要{condition}", "{condition}{text}", "{text}，不算{condition}", "{text}（{condition}）"],
    "en": [
        "{text}, only {condition} ones",
        "{text} that are {condition}",
        "{text} excluding {condition}",
        "{text} ({condition})",
    ],
}


def language(text):
    return "zh" if is_chinese(text) else "en"


def sampled(business, seed):
    dice = random.Random(f"{business.folder.name} {seed}")
    answerable = [case.say for case in business.cases if case.queries and not (case.follows or case.known)]
    return dice, [text.rstrip("?？。.") for text in dice.sample(answerable, SAMPLE)]


@cache
def reading(business, text):
    """The plan and its rows. A search for text also looks for the form that was typed, so there only rows count."""
    outcome = business.ask(text).outcome
    if outcome.kind != "answer":
        return None
    searches = '"kind":"contains"' in outcome.read.model_dump_json()
    return () if searches else outcome.plan.steps, outcome.table.rows


@pytest.mark.parametrize("dressing", DRESSINGS)
def test_filler_never_changes_a_plan(business, dressing):
    dice, texts = sampled(business, "filler")
    changed = []
    for text in texts:
        plain, dressed = reading(business, text), DRESSINGS[dressing](text, dice)
        assert plain, text
        if reading(business, dressed) != plain:
            changed.append(dressed)
    assert changed == []


def test_an_unknown_condition_around_a_sentence_never_yields_an_answer(business):
    dice, texts = sampled(business, "around")
    widened = [
        frame.format(text=text, condition=dice.choice(UNKNOWN[language(text)]))
        for text in texts
        for frame in dice.sample(FRAMES[language(text)], 2)
    ]
    assert [text for text in widened if reading(business, text)] == []


def test_an_unknown_condition_inside_a_sentence_never_yields_an_answer(business):
    dice, texts = sampled(business, "inside")
    widened = []
    for text in texts:
        if not reading(business, text)[0]:  # The word might land inside the text to search for.
            continue
        gaps = [gap.end() for gap in re.finditer("[的月年周]" if is_chinese(text) else " ", text)] or [0]
        place, condition = dice.choice(gaps), dice.choice(UNKNOWN[language(text)])
        widened.append(text[:place] + condition + ("" if is_chinese(text) else " ") + text[place:])
    assert [text for text in widened if reading(business, text)] == []
