"""What a comment calls a stretch of a number: 1-2星为差评, 60分以上及格, 低于10为缺货."""

import re
from collections.abc import Iterator

from core.catalog.entities import Term
from core.catalog.introspect.blanks import END, LABEL, START
from core.catalog.introspect.comments import tidy
from core.catalog.introspect.draft import Table

NUMBER, UNIT = r"\d+(?:\.\d+)?", "(?:[分星级岁天元次]|小时|分钟)?"
MEANS = r"\s*(?:则?表示|代表|即为?|则?为|视为|算作?|属于?|是|=|:)\s*"
SIGNS = {
    "大于等于": ">=",
    "不低于": ">=",
    ">=": ">=",
    "≥": ">=",
    "小于等于": "<=",
    "不超过": "<=",
    "<=": "<=",
    "≤": "<=",
}
SIGNS |= {"大于": ">", "高于": ">", "超过": ">", ">": ">", "小于": "<", "低于": "<", "不足": "<", "<": "<"}
BETWEEN = re.compile(rf"{START}(?P<low>{NUMBER}){UNIT}[-~到至](?P<high>{NUMBER}){UNIT}{MEANS}{LABEL}{END}")
FROM = re.compile(rf"{START}(?P<edge>{NUMBER}){UNIT}(?P<side>及?以上|及以下)(?:{MEANS})?{LABEL}{END}")
BEYOND = re.compile(rf"{START}(?P<side>{'|'.join(SIGNS)})\s*(?P<edge>{NUMBER}){UNIT}{MEANS}{LABEL}{END}")


def band_terms(table: Table) -> Iterator[Term]:
    for column in table.columns:
        is_a_number = column.type in ("integer", "number", "money") and not (column.codes or column.link)
        if is_a_number and not column.is_secret and column.key.isidentifier():
            for label, where in _bands(column.key, tidy(column.comment)):
                yield Term(names=(label,), entity=table.key, where=where)


def _bands(key: str, comment: str) -> Iterator[tuple[str, str]]:
    for band in BETWEEN.finditer(comment):
        yield band["label"], f"{key} >= {band['low']} and {key} <= {band['high']}"
    for band in FROM.finditer(comment):
        yield band["label"], f"{key} {'>=' if band['side'].endswith('上') else '<='} {band['edge']}"
    for band in BEYOND.finditer(comment):
        yield band["label"], f"{key} {SIGNS[band['side']]} {band['edge']}"
