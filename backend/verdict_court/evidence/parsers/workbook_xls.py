"""XLS, the workbook of Excel 2003 and earlier."""

from collections.abc import Iterator
from functools import cache
from io import StringIO
from itertools import pairwise
from typing import Any

import xlrd
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH

from verdict_court.evidence.blocks import Piece, damaged, password_protected
from verdict_court.evidence.characters import raised
from verdict_court.evidence.parsers.cell_formats import number_writer
from verdict_court.evidence.parsers.worksheet import Worksheet, cell_name, hidden_sheet
from verdict_court.record.errors import BadInput


def named_xls(data: bytes) -> str:
    """The true extension of a web page or of tabbed text, which banks and web shops export under this name."""
    start = data[:4096].replace(b"\0", b"").lower()
    if start.startswith((b"\xd0\xcf", b"\t")) or b"<workbook" in start:
        return ""
    return ".html" if b"<table" in start or b"<html" in start else ".tsv" if b"\t" in start else ""


def read_xls(data: bytes) -> Iterator[Piece]:
    try:
        book = xlrd.open_workbook(
            file_contents=data, formatting_info=True, ragged_rows=True, logfile=StringIO()
        )
        for sheet in book.sheets():
            yield from [hidden_sheet(sheet.name)] if sheet.visibility else _read(sheet, book).pieces()
    except (BadInput, MemoryError):
        raise
    except Exception as error:
        is_locked = "encrypted" in str(error) or "EncryptedPackage".encode("utf-16-le") in data
        raise (password_protected() if is_locked else damaged("an XLS file")) from error


def _read(stored: Any, book: Any) -> Worksheet:
    @cache
    def writer(style: int) -> Any:
        form = book.format_map.get(book.xf_list[style].format_key)
        # Excel's East Asian date formats have a number and no text.
        text = form and (form.format_str or ("yyyy-mm-dd" if form.type == xlrd.formatting.FDT else ""))
        return number_writer(text or "General", MAC_EPOCH if book.datemode else WINDOWS_EPOCH)

    sheet = Worksheet(stored.name)
    sheet.hidden_rows = {number + 1 for number, row in stored.rowinfo_map.items() if row.hidden}
    sheet.hidden_columns = {at for at, column in stored.colinfo_map.items() if column.hidden}
    sheet.merged = [(range(top + 1, end + 1), range(*across)) for top, end, *across in stored.merged_cells]
    sheet.comments = [
        (row + 1, column, note.author, note.text.removeprefix(f"{note.author}:"))
        for (row, column), note in stored.cell_note_map.items()
    ]
    for row in range(stored.nrows):
        cells, exact = {}, {}
        for column, cell in enumerate(stored.row(row)):
            if cell.ctype in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK):
                continue
            text, whole = cell.value, ""
            if cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
                text, whole = writer(cell.xf_index)(str(cell.value))
            elif cell.ctype == xlrd.XL_CELL_BOOLEAN:
                text = str(bool(cell.value)).upper()
            elif cell.ctype == xlrd.XL_CELL_ERROR:
                text = xlrd.error_text_from_code.get(cell.value, "#N/A")
            runs = stored.rich_text_runlist_map.get((row, column), [])
            starts = [(0, book.xf_list[cell.xf_index].font_index), *runs, (len(text), 0)]
            parts = [(text[start:end], book.font_list[font]) for (start, font), (end, _) in pairwise(starts)]
            if any(part and font.struck_out for part, font in parts):
                sheet.struck.append(cell_name(row + 1, column))
            kept = (raised(p) if font.escapement == 1 else p for p, font in parts if not font.struck_out)
            if text := "".join(kept).strip():
                cells[column] = text
                if whole:
                    exact[column] = whole
        sheet.add(row + 1, cells, exact)
    return sheet
