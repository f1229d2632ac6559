"""A program of its own: a workbook's bytes on standard input, its sheets pickled on standard output.

calamine lays a sheet out as one block from its first cell to its last. A single stray value in a far corner asks for
gigabytes, and a failed allocation ends the process. Here that costs only this child, which can also be stopped on time.
"""

import io
import pickle
import re
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from xml.etree import ElementTree

MOST_MEMORY = 1024**3
ERROR_CELL = re.compile(rb'<c r="([A-Z]{1,2})(\d+)"[^>]* t="e"[^>]*>(?:<f[^>]*/>|<f[^>]*>[^<]*</f>)?<v>([^<]*)</v>')


def unpack(content: bytes, most_rows: int, most_columns: int) -> str | list[tuple[str, list[list[Any]] | None]]:
    """Each sheet's name and cells, None for a hidden one's; or one word for what is wrong."""
    import python_calamine as calamine

    sheets: list[tuple[str, list[list[Any]] | None]] = []
    try:
        workbook = calamine.CalamineWorkbook.from_filelike(io.BytesIO(content))
        for about in workbook.sheets_metadata:
            if about.typ != calamine.SheetTypeEnum.WorkSheet:
                continue
            if about.visible != calamine.SheetVisibleEnum.Visible:
                sheets.append((about.name, None))
                continue
            sheet = workbook.get_sheet_by_name(about.name)
            last_row, last_column = sheet.end or (0, 0)
            if last_row >= most_rows or last_column >= most_columns:
                return "rows" if last_row >= most_rows else "columns"
            cells = sheet.to_python(skip_empty_area=False)
            for row_place, place, error_text in _errors(content, about.name):
                if row_place <= last_row and place <= last_column:
                    cells[row_place][place] = error_text
            # Cells merged down a column say that each of those rows has the value.
            for (top, left), (bottom, right) in sheet.merged_cell_ranges or ():
                for row in cells[top + 1 : bottom + 1] if left == right <= last_column else ():
                    row[left] = cells[top][left]
            sheets.append((about.name, cells))
    except calamine.PasswordError:
        return "password"
    except calamine.CalamineError as error:
        return "sprawling" if "limit exceeded" in str(error) else "damaged"
    return sheets


def _errors(content: bytes, sheet_name: str) -> Iterator[tuple[int, int, str]]:
    """calamine gives an xlsx cell such as #N/A as empty, and an empty cell would quietly take its default."""
    with suppress(zipfile.BadZipFile, KeyError, StopIteration), zipfile.ZipFile(io.BytesIO(content)) as archive:
        book, links = (
            ElementTree.fromstring(archive.read(f"xl/{p}")) for p in ("workbook.xml", "_rels/workbook.xml.rels")
        )
        sheet = next(sheet for sheet in book.iterfind(".//{*}sheet") if sheet.get("name") == sheet_name)
        link = next(value for key, value in sheet.items() if key.endswith("}id"))
        path = next(found.attrib["Target"] for found in links if found.get("Id") == link)
        for letters, number, text in ERROR_CELL.findall(archive.read(path[1:] if path[0] == "/" else f"xl/{path}")):
            place = sum((letter - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters)))
            yield int(number) - 1, place - 1, text.decode()


if __name__ == "__main__":
    with suppress(ImportError, ValueError):  # Windows and macOS have no such limit.
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    pickle.dump(unpack(sys.stdin.buffer.read(), *map(int, sys.argv[1:])), sys.stdout.buffer)
