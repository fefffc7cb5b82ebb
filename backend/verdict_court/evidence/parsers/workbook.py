"""XLSX: each visible sheet's rows, with values as the sheet shows them."""

from collections.abc import Iterator
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.worksheet._reader import FORMULA_TAG, VALUE_TAG, WorkSheetParser

from verdict_court.evidence.blocks import Gap, Piece, Row, listed, too_much_text
from verdict_court.evidence.parsers.cell_formats import shown
from verdict_court.evidence.parsers.office import checked_archive
from verdict_court.evidence.tables.sheets import Sheet
from verdict_court.record.limits import MAX_TRIAL_CHARS

MAX_ELEMENTS = 1_000_000
"""About 450,000 cells, which with their headings is as much text as a trial may hold."""


class _SheetParser(WorkSheetParser):
    """Yields only the cells that exist. `iter_rows` would pad them out to a cell at XFD1048576."""

    def __init__(self, sheet: Any, source: Any) -> None:
        book = sheet.parent
        super().__init__(
            source, sheet._shared_strings, True, book.epoch, book._date_formats, book._timedelta_formats
        )
        self.uncalculated: list[str] = []

    def parse_cell(self, element: Any) -> Any:
        is_empty_text = element.get("t") == "str" and element.find(VALUE_TAG) is not None
        if element.find(FORMULA_TAG) is not None and not element.findtext(VALUE_TAG) and not is_empty_text:
            self.uncalculated.append(element.get("r", "?"))
        return super().parse_cell(element)


def read_workbook(data: bytes) -> Iterator[Piece]:
    with checked_archive(data, "an XLSX file", MAX_ELEMENTS) as file:
        book = load_workbook(file, read_only=True, data_only=True, keep_links=False)
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                yield from _sheet_pieces(sheet)
            else:
                yield Gap(f"Sheet {sheet.title} is hidden and was not read. Unhide it if it is evidence.")


def _sheet_pieces(sheet: Any) -> Iterator[Piece]:
    rows: list[Row] = []
    characters = previous = 0
    with sheet._get_source() as source:
        parser = _SheetParser(sheet, source)
        for number, stored in parser.parse():
            values = (ReadOnlyCell(sheet, **cell) for cell in stored if cell["value"] is not None)
            texts = {cell.column - 1: shown(cell.value, cell.number_format).strip() for cell in values}
            if cells := {column: text for column, text in texts.items() if text}:
                if number > previous + 1:
                    rows.append(Row("", {}))
                rows.append(Row(f"sheet {sheet.title}, row {number}", cells))
                previous = number
                characters += sum(map(len, cells.values()))
                if characters > MAX_TRIAL_CHARS:
                    raise too_much_text()
    yield Sheet(rows, decimal_mark=".")
    if parser.uncalculated:
        yield Gap(
            f"Sheet {sheet.title} has formulas with no saved value ({listed(parser.uncalculated)}), which "
            "were not read. Open the file in a spreadsheet program and save it again.",
            hides_text=True,
        )
