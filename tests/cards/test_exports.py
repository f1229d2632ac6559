import csv
import io
import zipfile
from datetime import date, datetime

import pytest
from python_calamine import CalamineWorkbook

from cards.exports import export
from core.plan import query as q
from tests.cards.plans import SIGNED, answer, query

FIELDS = ("contract_no", "status", "amount", "discount", "sign_date", "created_at")
LISTING = query("contracts", q.Column(value=q.ref("id"), hidden=True), *map(q.ref, FIELDS), where=(SIGNED,))
HEADINGS = ["合同号", "状态", "合同金额", "折扣", "签订日期", "创建时间"]
ROW = (1, "甲,乙\n“丙”", "signed", "-1280000.50", 0.85, "2026-06-16", "2026-06-16 09:30:00")


def exported(words, kind, *rows, **rest):
    made = export(answer(words.catalog, LISTING, rows, **rest), words, kind)
    return made.name, made.content


def sheets(content):
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    return {name: book.get_sheet_by_name(name).to_python() for name in book.sheet_names}


def test_a_workbook_holds_typed_values_and_the_reading(zh):
    name, content = exported(zh, "xlsx", ROW)
    assert name == "合同.xlsx"
    assert sheets(content) == {
        "结果": [HEADINGS, [ROW[1], "已签", -1280000.5, 0.85, date(2026, 6, 16), datetime(2026, 6, 16, 9, 30)]],
        "口径": [["指令", "the instruction"], ["条件", "状态是「已签」"]],
    }


@pytest.mark.parametrize(
    "text", ["=1+1", "{=SUM(A1)}", "+86 138", "https://example.com", "00123", "310101199001011234"]
)
def test_text_in_a_workbook_stays_text(zh, text):
    _, content = exported(zh, "xlsx", (1, text, *ROW[2:]))
    sheet = zipfile.ZipFile(io.BytesIO(content)).read("xl/worksheets/sheet1.xml")
    assert sheets(content)["结果"][1][0] == text
    assert b"<f" not in sheet
    assert b"hyperlink" not in sheet


def test_what_excel_cannot_hold_is_kept_as_text(zh):
    _, content = exported(zh, "xlsx", (1, "a", "odd", "12345678901234567.89", None, "1066-10-14", "soon"))
    assert sheets(content)["结果"][1] == ["a", "odd", "12345678901234567.89", "", "1066-10-14", "soon"]


def test_a_cut_export_says_so(en):
    assert "more rows than the first 1" in sheets(exported(en, "xlsx", ROW, truncated=True)[1])["Reading"][-1][1]


def test_a_csv_is_marked_as_utf8(zh):
    name, content = exported(zh, "csv", ROW)
    assert (name, content[:3]) == ("合同.csv", b"\xef\xbb\xbf")
    rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))
    assert rows == [HEADINGS, [ROW[1], "已签", "-1280000.50", "0.85", "2026-06-16", "2026-06-16 09:30:00"]]


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("=1+1", "'=1+1"),
        ("\t@SUM(A1)", "'\t@SUM(A1)"),
        ("-2+3", "'-2+3"),
        ("13800138000", "13800138000\t"),
        ("0755", "0755\t"),
        ("2026-06", "2026-06\t"),
        ("HT-1", "HT-1"),
    ],
)
def test_text_in_a_csv_is_not_reinterpreted(zh, text, written):
    _, content = exported(zh, "csv", (1, text, *ROW[2:]))
    assert list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))[1][0] == written


def test_text_that_looks_like_a_workbooks_markup_stays_text(en):
    text = "<r><t>a & b</t></r>"
    assert sheets(exported(en, "xlsx", (1, text, *ROW[2:]))[1])["Result"][1][0] == text
