"""A program of its own: a workbook's bytes on standard input, its sheets pickled on standard output.

calamine lays a sheet out as one block from its first cell to its last. A single stray value in a far corner asks for
gigabytes, and a failed allocation ends the process. Here that costs only this child, which can also be stopped on time.
"""

import io
import pickle
import sys
from contextlib import suppress
from typing import Any

MOST_MEMORY = 1024**3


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


if __name__ == "__main__":
    with suppress(ImportError, ValueError):  # Windows and macOS have no such limit.
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    pickle.dump(unpack(sys.stdin.buffer.read(), *map(int, sys.argv[1:])), sys.stdout.buffer)
