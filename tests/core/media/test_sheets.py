"""Spreadsheets through `fenfu ask`, on the demo company."""

import io
import json
import zipfile
from contextlib import closing
from datetime import date, datetime

import pytest
import xlsxwriter
import xlwt
from click.testing import CliRunner
from msoffcrypto.format.ooxml import OOXMLFile

from core.media import limits
from core.media.sheets.cells import ColumnReader
from core.media.sheets.headings import Column
from core.sandbox.source import Source
from fenfu.cli import main
from fenfu.terminal import Line, Terminal
from tests.fixtures_sheets import workbook

HEADINGS = ["姓名", "手机号", "公司名称", "来源"]
PEOPLE = [["周明", "13912345601", "云帆科技", "展会"], ["吴芳", "13912345602", "青松物流", "官网"]]
CLEAN = "姓名,手机号,公司名称,来源\n周明,13912345601,云帆科技,展会\n吴芳,13912345602,青松物流,官网\n"
ROWS = [["周明", "13912345601", "云帆科技", "expo"], ["吴芳", "13912345602", "青松物流", "website"]]
NUMBERED = [HEADINGS, *([name, int(phone), *rest] for name, phone, *rest in PEOPLE)]


@pytest.fixture(scope="module")
def terminal(crm_file, crm_catalog):
    with closing(Source(f"sqlite:///{crm_file}")) as source:
        yield Terminal(crm_catalog, source)


@pytest.fixture
def ask(terminal, tmp_path):
    def ask(content=None, text="import", name="a.csv", user="zhangwei"):
        if content is not None:
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        attach = () if content is None else (tmp_path / name,)
        now = datetime(2026, 6, 17, 10)
        return terminal.as_json(Line(text=text, attach=attach, user=user, conversation=str(tmp_path), now=now))

    return ask


def xls(rows, change=lambda sheet: None):
    book, content = xlwt.Workbook(encoding="utf-8"), io.BytesIO()
    sheet = book.add_sheet("Sheet1")
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            sheet.write(y, x, cell)
    change(sheet)
    book.save(content)
    return content.getvalue()


def locked(content):
    encrypted = io.BytesIO()
    OOXMLFile(io.BytesIO(content)).encrypt("secret", encrypted)
    return encrypted.getvalue()


def with_stray_cell(row, column):
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, HEADINGS)
        sheet.write(row, column, "x")
    return content.getvalue()


def swollen():
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/workbook.xml", bytes(limits.MOST_UNPACKED_BYTES + 1))
    return content.getvalue()


def payments(column, *cells, delimiter=","):
    """Prepayments whose amount or date is each of `cells`."""
    lines = [["customer", "amount", "received date", "invoice number"]]
    for number, cell in enumerate(cells):
        lines.append(["A科技有限公司", *({"amount": [cell, "2026-06-01"], "date": ["5", cell]}[column]), f"N{number}"])
    return "\n".join(delimiter.join(f'"{cell}"' for cell in line) for line in lines)


SAVED = {
    "clean": lambda: CLEAN,
    "gbk": lambda: CLEAN.encode("gbk"),
    "byte-order mark": lambda: CLEAN.encode("utf-8-sig"),
    "utf-16 with tabs": lambda: CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "semicolons": lambda: CLEAN.replace(",", ";"),
    "sep line": lambda: "sep=~\n" + CLEAN.replace(",", "~"),
    "old line ends": lambda: CLEAN.replace("\n", "\r"),
    "title": lambda: "六月展会名单, 市场部, 第二批, 2026, 内部\n\n" + CLEAN.replace(",", ";"),
    "blank rows": lambda: CLEAN.replace("\n", "\n,,,\n\n"),
    "a comma after each record": lambda: CLEAN.replace("展会", "展会,").replace("官网", "官网,"),
    "totals": lambda: CLEAN + "合 计：,2人,,\n",
    "headings repeated": lambda: CLEAN.replace("吴芳", ",".join(HEADINGS) + "\n吴芳"),
    "spaces": lambda: CLEAN.replace(",", " ,\u3000"),
    "quoted": lambda: "\n".join(", ".join(f'"{cell}"' for cell in row) for row in (HEADINGS, *PEOPLE)),
    "marked headings": lambda: CLEAN.replace("姓名", "*姓名").replace("公司名称", '"公司名称\n（必填）"'),
    "english headings": lambda: CLEAN.replace(",".join(HEADINGS), "Full Name,Mobile Phone,COMPANY,lead_source"),
    "other labels": lambda: CLEAN.replace("展会", "Trade Show").replace("官网", "website"),
    "phones dressed up": lambda: CLEAN.replace("13912345601", "+86 139-1234-5601").replace(
        "13912345602", '="13912345602"'
    ),
    "phones as decimals": lambda: CLEAN.replace("13912345601", "13912345601.0").replace(
        "13912345602", "1.3912345602E+10"
    ),
    "columns in another order": lambda: "\n".join(",".join(row[::-1]) for row in (HEADINGS, *PEOPLE)),
    "xlsx": lambda: workbook({"Sheet1": NUMBERED}),
    "xlsx away from the corner": lambda: workbook({"名单": [["名单"], [], *(["", *row] for row in NUMBERED)]}),
    "xlsx with other sheets": lambda: workbook({"说明": [["请填写"]], "名单": NUMBERED, "旧": NUMBERED}, hidden=["旧"]),
    "xls": lambda: xls(NUMBERED),
    "an empty copy of the sheet": lambda: workbook({"名单": NUMBERED, "模板": [HEADINGS]}),
    "a form's questions": lambda: CLEAN.replace(
        "姓名,手机号,公司名称", "1、您的姓名：,2.请输入手机号,3、公司名称（必填）"
    ),
    "two languages": lambda: CLEAN.replace("姓名,手机号,公司名称", '"姓名\nName",Mobile 手机号,公司名称/Company'),
    "two rows of headings": lambda: CLEAN.replace("来源\n", "来源\nName,Mobile,Company,Source\n"),
    "names in two columns": lambda: CLEAN.replace("姓名", "姓,名").replace("周明", "周,明").replace("吴芳", "吴,芳"),
}


@pytest.mark.parametrize("saved", SAVED)
def test_a_file_as_people_save_it_gives_what_a_clean_one_does(ask, saved):
    reply = ask(SAVED[saved](), name="wrong.pdf")
    assert (reply["kind"], reply["table"], reply["op"]) == ("preview", "leads", "insert")
    assert (reply["columns"], reply["rows"]) == (["name", "phone", "company", "source"], ROWS)
    assert reply["faulty"] == reply["duplicates"] == reply["ignored_columns"] == []


@pytest.mark.parametrize(
    ("text", "encoding", "row"),
    [
        ("姓名,公司\n李雷,华为", "gbk", ["李雷", "华为"]),
        ("name,company\n张三,Acme", "gbk", ["张三", "Acme"]),
        ("name,company\n王𬀩,小米", "gb18030", ["王𬀩", "小米"]),
        ("name,company\nJosé Müller,Café Noël", "cp1252", ["José Müller", "Café Noël"]),
    ],
)
def test_a_tiny_file_is_decoded(ask, text, encoding, row):
    assert ask(text.encode(encoding))["rows"] == [row]


def test_every_row_and_column_is_accounted_for(ask):
    reply = ask(
        "Leads from the fair\n\n"
        "name,phone,company,need,source,WeChat,status,\n"
        'Ann,13912345601,Acme,"two\r\nlines, ""quoted""",expo,ann1,new,x\n'
        "Bob,1.38E+10,Bolt\n"
        "\n"
        "Cy,139 1234 5601,Core\n"
        "Di,13800008311,Dune\n"
        ",13912345605,Echo\n"
        "Flo,12345,Fern\n"
        "Gus,,Gate,,radio\n"
        "Hal,,Hill, Inc,,,,,more\n"
        "ann,,ACME\n"
        "Ivy,#REF!,Iris\n"
    )
    assert reply["rows"] == [["Ann", "13912345601", "Acme", 'two\nlines, "quoted"', "expo"]]
    assert reply["set"]["status"] == "new"
    assert reply["ignored_columns"] == ["WeChat", "H", "status"]
    assert [(row["row"], row["reason"]) for row in reply["duplicates"]] == [
        (7, "Same phone as row 4."),
        (8, "Same phone as a record in the database."),
        (13, "Same contact and company as row 4."),
    ]
    reasons = {row["row"]: row["reason"] for row in reply["faulty"]}
    causes = {5: "lost digits", 9: "No contact", 10: "not a valid phone", 11: "radio", 12: "more cells", 14: "#REF!"}
    assert list(reasons) == list(causes)
    assert all(cause in reasons[number] for number, cause in causes.items())


@pytest.mark.parametrize(
    "rows", ["Hal,Hill, Inc,", "Hal,Hill, Inc,\nAnn,Acme,", "Hal,Hill, Inc,\nAnn,Acme", "Hal,Hill, Inc,,\nAnn,Acme,,"]
)
def test_an_unquoted_comma_is_a_fault_though_it_pushes_out_only_an_empty_cell(ask, rows):
    [fault] = ask(f"name,company,need\n{rows}")["faulty"]
    assert (fault["row"], "more cells" in fault["reason"]) == (2, True)


def test_rows_above_the_headings_are_named(ask):
    reply = ask("name,company\nAnn,Acme\n\n" + CLEAN)
    assert (reply["rows"], "above the headings are not imported: 1 and 2." in reply["text"]) == (ROWS, True)
    assert "above the headings" not in ask("\n" + CLEAN)["text"]


def test_a_workbooks_rows_are_numbered_as_excel_shows_them_and_merged_cells_fill_down(ask):
    rows = [[], [], ["name", "company"], ["Ann"], ["Bob"], [], ["Cy"]]
    reply = ask(workbook({"Sheet1": rows}, merged=[("B4:B5", "Acme")]))
    assert reply["rows"] == [["Ann", "Acme"], ["Bob", "Acme"]]
    assert reply["faulty"] == [{"row": 7, "reason": "No company."}]


@pytest.mark.parametrize(
    ("cells", "delimiter", "amounts"),
    [
        (
            ["1,200.50", "5万", "¥ 3,000", "1.2万元", "(45.10)", "壹仟元整"],
            ",",
            [1200.5, 50000, 3000, 12000, -45.1, 1000],
        ),
        (["1.200,50", "1.200", "1 300,5"], ";", [1200.5, 1200, 1300.5]),
        (["1,200", "7.25"], ";", [1200, 7.25]),
        (["12,34,5", "$40", "1.5E+12", "10%", "0.125", "3"], ",", [3]),
    ],
)
def test_amounts(ask, cells, delimiter, amounts):
    reply = ask(payments("amount", *cells, delimiter=delimiter))
    assert [float(row[1]) for row in reply["rows"]] == amounts
    assert len(reply["faulty"]) == len(cells) - len(amounts)


def test_a_formula_gives_its_result_and_its_error_is_a_fault(ask):
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for y, row in enumerate([["name", "company", "phone"], ["Ann", "Acme"], ["Bob", "Bolt"]]):
            sheet.write_row(y, 0, row)
        sheet.write_formula("C2", "=13912345600+1", None, 13912345601)
        sheet.write_formula("C3", "=NA()", None, "#N/A")
    reply = ask(content.getvalue())
    assert reply["rows"] == [["Ann", "13912345601", "Acme"]]
    assert reply["faulty"] == [{"row": 3, "reason": "The phone is the spreadsheet error #N/A."}]


def test_an_error_in_an_old_workbook_is_a_fault(ask):
    rows = [["name", "company", "phone"], ["Ann", "Acme", 13912345601], ["Bob", "Bolt"]]
    reply = ask(xls(rows, lambda sheet: sheet.row(2).set_cell_error(2, "#REF!")))
    assert reply["faulty"] == [{"row": 3, "reason": "The phone is the spreadsheet error #REF!."}]


def test_hidden_rows_are_imported_with_a_warning(ask):
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for y, row in enumerate(NUMBERED):
            sheet.write_row(y, 0, row)
        sheet.set_row(2, options={"hidden": True})
    for saved in (content.getvalue(), xls(NUMBERED, lambda sheet: setattr(sheet.row(2), "hidden", True))):
        reply = ask(saved)
        assert (reply["rows"], "filters out are imported too: 3." in reply["text"]) == (ROWS, True)
    assert "filters out" not in ask(xls(NUMBERED))["text"]


def test_placeholders_examples_and_signatures_are_not_records(ask):
    reply = ask("姓名,公司\n例：张三,示例公司\nNa,Acme\n周明,N/A\n-,Bolt\n吴芳,同上\n制表人：小王,日期：2026-06-01")
    assert (reply["rows"], [row["row"] for row in reply["faulty"]]) == ([["Na", "Acme"]], [2, 4, 5, 6, 7])


def test_a_first_and_a_last_name_are_joined(ask):
    reply = ask("First Name,Last Name,Company\nAnn,Lee,Acme\nBob,,Bolt")
    assert (reply["rows"], reply["ignored_columns"]) == ([["Ann Lee", "Acme"], ["Bob", "Bolt"]], [])


def test_a_landline_stored_as_a_number_gets_its_zero_back(ask):
    rows = [["name", "phone", "company"], ["Ann", 2158880000, "Acme"], ["Bob", "021-58880000", "Bolt"]]
    reply = ask(workbook({"Sheet1": rows}))
    assert (reply["rows"], len(reply["duplicates"])) == ([["Ann", "02158880000", "Acme"]], 1)


@pytest.mark.parametrize(
    ("heading", "amount"), [("金额", "15000.00"), ("金额（必填）", "15000.00"), ("金额（元）", "1.50")]
)
def test_a_unit_above_the_table_scales_amounts_that_have_none(ask, heading, amount):
    assert ask(f"预付款明细,单位：万元\n客户,{heading}\nA科技有限公司,1.5")["rows"] == [[3, amount]]


@pytest.mark.parametrize(
    ("title", "amount"),
    [
        ("填报单位：万山贸易", "1.50"),
        ("填报单位：亿海公司,单位：千元", "1500.00"),
        ("（单位：千万元）", "15000000.00"),
        ("单位：万", "15000.00"),
        ("单位：人民币元", "1.50"),
    ],
)
def test_only_a_whole_word_above_the_table_is_a_unit(ask, title, amount):
    assert ask(f"{title}\n客户,金额\nA科技有限公司,1.5")["rows"] == [[3, amount]]


def test_a_foreign_unit_above_the_table_keeps_the_amounts_out(ask):
    assert "needs a column for amount" in ask("单位：万美元\n客户,金额\nA科技有限公司,1.5")["text"]


@pytest.mark.parametrize(("unit", "scale"), [(None, 10_000), ("元", 10_000), ("万元", 1)])
def test_an_amount_with_a_unit_of_its_own_is_not_scaled_again(crm_catalog, unit, scale):
    catalog = crm_catalog.model_copy(deep=True)
    fields = catalog.entities["prepayments"].fields
    fields["amount"] = fields["amount"].model_copy(update={"unit": unit})
    reader = ColumnReader(catalog, "prepayments", Column(0, "金额", "amount", 0, scale), ",", {})
    plain, *others = reader.read(list(enumerate(["2", "5000元", "5万"])))
    assert (plain, [fault.key for fault in others]) == (str(2 * scale), ["change.value.type"] * 2)


def test_a_unit_in_a_heading_scales_its_column_or_keeps_it_out(ask):
    assert ask("客户,金额（万元）\nA科技有限公司,1.5")["rows"] == [[3, "15000.00"]]
    assert "needs a column for amount" in ask("客户,金额(美元)\nA科技有限公司,1.5")["text"]


@pytest.mark.parametrize(
    "cell",
    ["2026/3/14", "2026.03.14", "2026年3月14日", "20260314", "14/03/2026", "3/14/2026", "14-Mar-26", "March 14, 2026",
     "46095", "2026-03-14 09:30", "2026-03-13T20:00:00Z"],
)  # fmt: skip
def test_dates(ask, cell):
    assert ask(payments("date", cell))["rows"][0][2] == "2026-03-14"


def test_a_date_that_is_not_whole_is_a_fault_and_an_empty_one_takes_the_default(ask):
    reply = ask(payments("date", "26/3/4", "3月14日", "Mar 14", "2026-02-30", "2026-13-01", ""))
    assert ([row[2] for row in reply["rows"]], len(reply["faulty"])) == (["2026-06-17"], 5)
    cells = [["customer", "amount", "received date"], ["A科技有限公司", 0.1 + 0.2, date(2026, 3, 4)]]
    assert ask(workbook({"Sheet1": cells}))["rows"] == [[3, "0.30", "2026-03-04"]]


def test_one_date_settles_the_order_of_its_column(ask):
    assert [row[2] for row in ask(payments("date", "03/04/2026", "25/04/2026"))["rows"]] == ["2026-04-03", "2026-04-25"]


@pytest.mark.parametrize(
    ("content", "cause", "options", "value"),
    [
        (payments("date", "03/04/2026"), "Row 2 has “03/04/2026”", ["2026-04-03", "2026-03-04"], "2026-03-04"),
        (payments("amount", "1,200", delimiter=";"), "thousands", ["1200", "1.2"], "1.20"),
        ("name,company,phone,mobile\nA,B,13912345601,13912345602", "column", ["C: phone", "D: mobile"], "13912345602"),
        (workbook({"May": NUMBERED[:2], "June": NUMBERED[::2]}), "sheet", ["May", "June"], "吴芳"),
        ("name,company,customer,amount\nAnn,Acme,A科技有限公司,70", "kind of record", ["prepayment", "lead"], "Ann"),
    ],
    ids=["date", "number", "column", "sheet", "entity"],
)
def test_what_is_ambiguous_is_asked_and_the_answer_is_used(ask, content, cause, options, value):
    asked = ask(content)
    assert (asked["kind"], asked["options"]) == ("question", options)
    assert cause in asked["text"]
    assert value in ask(text=options[1])["rows"][0]


def test_a_link_is_found_by_name_among_the_askers_own_records(ask, demo_company):
    with demo_company.source.engine.connect() as connection:
        theirs = "SELECT c.name FROM customers c JOIN employees e ON e.id = c.owner_id WHERE e.login = 'yangfan'"
        other = connection.exec_driver_sql(theirs).scalar()
    reply = ask(f"客户名称,金额\n上海星辰科技有限公司,1\n星辰科技,2\n4,3\n{other},4\n没有这家,5")
    assert [row[0] for row in reply["rows"]] == [1, 1, 4]
    assert [row["reason"] for row in reply["faulty"]] == [
        f"“{name}” is not among the customer records that you can see." for name in (other, "没有这家")
    ]
    assert reply["approval"]
    assert ask(f"name,company\nAnn,A科技有限公司\nBob,{other}")["rows"] == [
        ["Ann", "A科技有限公司", 3],
        ["Bob", other, None],
    ]


@pytest.mark.parametrize("text", ["", "帮我把这份名单录到线索里", "please add these leads to the CRM", "这些是线索"])
def test_the_sentence_may_be_anything_that_asks_for_an_import(ask, text):
    assert ask(CLEAN, text)["rows"] == ROWS


def test_the_sentence_may_name_a_sheet_or_a_code_and_no_word_of_it_is_dropped(ask):
    assert ask(workbook({"May": NUMBERED[:2], "June": NUMBERED[::2]}), "import the June sheet")["rows"] == ROWS[1:]
    assert ask("name,company\nAnn,Acme", "导入线索，来源是展会")["set"]["source"] == "expo"
    for text, word in (("import these except Ann", "except ann"), ("不要导入", "不"), ("导入展会的线索", "展会")):
        reply = ask(CLEAN, text)
        assert (reply["kind"], f"“{word}”" in reply["text"]) == ("question", True)


def test_only_a_write_of_the_askers_takes_rows(ask, demo_company):
    accountant = demo_company.directory.with_role("finance")[0].login
    assert ask(CLEAN, user=accountant)["kind"] == "denied"
    assert "Nobody may add contract" in ask(CLEAN, "import these contracts")["text"]


REFUSED = {
    "is empty": lambda: b"",
    "a second table with other columns starts in row 4": lambda: "name,company\nAnn,Acme\n\ncompany,name\nBolt,Bob",
    "quotation mark in row 2": lambda: 'name,company,need\nAnn,Acme,"big\nBob,Bolt,\nCy,Core,a 24" screen\n',
    "no rows under them": lambda: "name,company\n",
    "no headings that I know": lambda: "周明,云帆科技\n",
    "needs a column for company": lambda: "name,phone\nAnn,13912345601",
    "quotation mark in row 3": lambda: 'name,company\nAnn,Acme\n"Bob,Bolt\nCy,Core\n',
    "web page": lambda: "<html><table><tr><td>name</td></tr></table></html>",
    "password": lambda: locked(workbook({"Sheet1": NUMBERED})),
    "damaged": lambda: workbook({"Sheet1": NUMBERED})[:-300],
    "hidden sheets: Old": lambda: workbook({"New": [], "Old": NUMBERED}, hidden=["Old"]),
    "cannot read": lambda: b"\x7fELF\x02\x01\x01\x00" * 20,
    "no row that I can add": lambda: "name,company,phone\nAnn,Acme,13800008311",
    "larger than 20 MB": lambda: b"a" * (limits.MOST_BYTES + 1),
    "unpacks to more than 100 MB": swollen,
    "more than 20000 rows": lambda: "name,company\n" + "a,b\n" * 20_001,
    "more than 200 columns": lambda: with_stray_cell(1, 300),
    "far outside its table": lambda: with_stray_cell(1_000_000, 16_000),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_cannot_be_imported_is_refused_with_the_cause(ask, cause):
    reply = ask(REFUSED[cause]())
    assert reply["kind"] == "unsupported"
    assert cause in reply["text"]


def test_the_command_prints_the_batch_reply(crm_url, tmp_path):
    (file := tmp_path / "leads.xlsx").write_bytes(workbook({"Sheet1": NUMBERED}))
    workspace, run = str(tmp_path / "workspace"), CliRunner().invoke
    assert run(main, ["init", workspace, "--source", crm_url, "--template", "crm"]).exit_code == 0
    done = run(main, ["ask", "--workspace", workspace, "--as", "zhangwei", "--attach", str(file), "--json", "导入"])
    assert done.exit_code == 0, done.exception
    assert json.loads(done.stdout)["rows"] == ROWS
