"""A program of its own: a workbook's bytes on standard input, its sheets pickled on standard output.

calamine lays a sheet out as one block from its first cell to its last. A single stray value in a far corner asks for
gigabytes, and a failed allocation ends the process. Here that costs only this child, which can also be stopped on time.
"""

import io
import pickle
import re
import sys
import zipfile
from contextlib import suppress
from typing import Any
from xml.etree import ElementTree

MOST_MEMORY = 1024**3
ERROR_CELL = re.compile(rb'<c r="([A-Z]{1,2})(\d+)"[^>]* t="e"[^>]*>(?:<f[^>]*/>|<f[^>]*>[^<]*</f>)?<v>([^<]*)</v>')
HIDDEN_ROW = re.compile(rb'<row (?=[^>]*\bhidden="(?:1|true)")[^>]*\br="(\d+)"')

# Its name, its cells or None if it is hidden, and the numbers of its hidden rows.
Unpacked = tuple[str, list[list[Any]] | None, list[int]]
# What calamine does not tell: each error cell's row, place and text, and the numbers of hidden rows.
# It gives #N/A as empty, and an empty cell would quietly take its default.
Unseen = tuple[list[tuple[int, int, str]], list[int]]


def unpack(content: bytes, most_rows: int, most_columns: int) -> str | list[Unpacked]:
    """Its sheets, or one word for what is wrong."""
    import python_calamine as calamine

    sheets: list[Unpacked] = []
    unseen_in = _unseen_in_xlsx if content.startswith(b"PK") else _unseen_in_xls
    try:
        workbook = calamine.CalamineWorkbook.from_filelike(io.BytesIO(content))
        for about in workbook.sheets_metadata:
            if about.typ != calamine.SheetTypeEnum.WorkSheet:
                continue
            if about.visible != calamine.SheetVisibleEnum.Visible:
                sheets.append((about.name, None, []))
                continue
            sheet = workbook.get_sheet_by_name(about.name)
            last_row, last_column = sheet.end or (0, 0)
            if last_row >= most_rows or last_column >= most_columns:
                return "rows" if last_row >= most_rows else "columns"
            cells = sheet.to_python(skip_empty_area=False)
            errors, hidden = unseen_in(content, about.name)
            for row_place, place, error_text in errors:
                if row_place <= last_row and place <= last_column:
                    cells[row_place][place] = error_text
            # Cells merged down a column say that each of those rows has the value.
            for (top, left), (bottom, right) in sheet.merged_cell_ranges or ():
                for row in cells[top + 1 : bottom + 1] if left == right <= last_column else ():
                    row[left] = cells[top][left]
            sheets.append((about.name, cells, hidden))
    except calamine.PasswordError:
        return "password"
    except calamine.CalamineError as error:
        return "sprawling" if "limit exceeded" in str(error) else "damaged"
    return sheets


def _unseen_in_xlsx(content: bytes, sheet_name: str) -> Unseen:
    with suppress(zipfile.BadZipFile, KeyError, StopIteration), zipfile.ZipFile(io.BytesIO(content)) as archive:
        book, links = (
            ElementTree.fromstring(archive.read(f"xl/{p}")) for p in ("workbook.xml", "_rels/workbook.xml.rels")
        )
        sheet = next(sheet for sheet in book.iterfind(".//{*}sheet") if sheet.get("name") == sheet_name)
        link = next(value for key, value in sheet.items() if key.endswith("}id"))
        path = next(found.attrib["Target"] for found in links if found.get("Id") == link)
        xml = archive.read(path[1:] if path[0] == "/" else f"xl/{path}")
        errors = [
            (int(number) - 1, _place(letters), text.decode()) for letters, number, text in ERROR_CELL.findall(xml)
        ]
        return errors, [int(number) for number in HIDDEN_ROW.findall(xml)]
    return [], []


def _place(letters: bytes) -> int:
    return int(sum((letter - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters)))) - 1


def _unseen_in_xls(content: bytes, sheet_name: str) -> Unseen:
    import xlrd

    with suppress(Exception):  # It is stricter than calamine, and its errors share no root.
        # Its warnings would go to standard output, among the pickle.
        book = xlrd.open_workbook(
            file_contents=content,
            formatting_info=True,
            on_demand=True,
            logfile=sys.stderr,
            ignore_workbook_corruption=True,
        )
        sheet = book.sheet_by_name(sheet_name)
        errors = [
            (row, place, xlrd.error_text_from_code.get(sheet.cell_value(row, place), "#N/A"))
            for row in range(sheet.nrows)
            for place, kind in enumerate(sheet.row_types(row))
            if kind == xlrd.XL_CELL_ERROR
        ]
        return errors, [row + 1 for row, about in sheet.rowinfo_map.items() if about.hidden]
    return [], []


if __name__ == "__main__":
    with suppress(ImportError, ValueError):  # Windows and macOS have no such limit.
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    pickle.dump(unpack(sys.stdin.buffer.read(), *map(int, sys.argv[1:])), sys.stdout.buffer)
