"""Sending files to a rig, and making workbooks."""

import io
import secrets
from datetime import date

import xlsxwriter

from core.messages import Attachment, Instruction, Sender
from core.store import shelves


def put_files(rig, user, text, files, room=None, heard=False):
    """`files` maps names to bytes, which are stored as the browser's uploads are."""
    from tests.workers.rig import NOW, alone
    from workers import desk

    room = room or alone(user)
    with rig.database.statement() as connection:
        sent = tuple(Attachment(name=name, file_id=shelves.keep_file(connection, data)) for name, data in files.items())
        said = {"text": text, "attachments": sent, "heard": heard, "sent_at": NOW, "key": secrets.token_hex(4)}
        desk.put(connection, Instruction(sender=Sender(platform=room.platform, user=user), room=room, **said))


def settle(rig):
    """What is posted once a message has gone through every queue."""
    return [posted for _ in range(5) for posted in rig.work()]


def send(rig, user, text, files=None, room=None, heard=False):
    put_files(rig, user, text, files or {}, room, heard)
    return settle(rig)


def workbook(sheets, hidden=(), merged=()):
    """`sheets` maps each name to its rows. `merged` holds (range, value) pairs for the first sheet."""
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True, "strings_to_formulas": False}) as book:
        as_date = book.add_format({"num_format": "yyyy/m/d"})
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for y, row in enumerate(rows):
                for x, cell in enumerate(row):
                    sheet.write(y, x, cell, as_date if isinstance(cell, date) else None)
            if name in hidden:
                sheet.hide()
        for cells, value in merged:
            book.worksheets()[0].merge_range(cells, value, book.add_format())
    return content.getvalue()
