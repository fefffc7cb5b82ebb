"""ODS, the workbook of LibreOffice. A cell holds both its value and the text that it shows."""

import re
import zipfile
from collections.abc import Iterator
from datetime import datetime
from decimal import Decimal
from functools import cache

from verdict_court.evidence.blocks import Piece
from verdict_court.evidence.characters import raised
from verdict_court.evidence.parsers.cell_formats import shown_moment
from verdict_court.evidence.parsers.office import Element, checked_archive, open_document
from verdict_court.evidence.parsers.worksheet import Worksheet, cell_name, hidden_sheet
from verdict_court.evidence.tables.cells import currency_in

_TABLE, _OFFICE, _TEXT, _STYLE, _NUMBER = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("table", "office", "text", "style", "datastyle")
)
_MAX_ELEMENTS = 4_000_000
_MAX_ROWS, _MAX_COLUMNS = 2**20, 2**14
_DIGITS = re.compile(r"\d(?:[\d.,'’\s]*\d)?")


def read_ods(data: bytes) -> Iterator[Piece]:
    with checked_archive(data, "an ODS file", _MAX_ELEMENTS) as file, zipfile.ZipFile(file) as archive:
        content, styles = open_document(archive)
        book = _Book([styles, content])
        for table in content.iterfind(f"{_OFFICE}body/*/{_TABLE}table"):
            if book.says(table.get(f"{_TABLE}style-name"), f"{_TABLE}display") == "false":
                yield hidden_sheet(table.get(f"{_TABLE}name", ""))
            else:
                yield from book.read(table).pieces()


class _Book:
    def __init__(self, parts: list[Element]) -> None:
        styles = (style for part in parts for kind in part.iterchildren(f"{_OFFICE}*") for style in kind)
        self._styles = {name: style for style in styles if (name := style.get(f"{_STYLE}name"))}
        self.says = cache(self._says)

    def _says(self, name: str | None, attribute: str, depth: int = 0) -> str:
        """What a style, its number format or its parent says."""
        if (style := self._styles.get(name or "")) is None or depth > 20:
            return ""
        own = (value for part in style if (value := part.get(attribute)))
        links = (style.get(f"{_STYLE}{link}") for link in ("data-style-name", "parent-style-name"))
        return next(own, "") or next(
            filter(None, (self.says(link, attribute, depth + 1) for link in links)), ""
        )

    def _strike(self, style: str | None) -> str:
        said = (self.says(style, f"{_STYLE}text-line-through-{what}") for what in ("style", "type"))
        return next(filter(None, said), "")

    def read(self, table: Element) -> Worksheet:
        sheet, styles, number = Worksheet(table.get(f"{_TABLE}name", "")), list[str | None](), 1
        for column in table.iter(f"{_TABLE}table-column"):
            count = min(_count(column, "columns-repeated"), _MAX_COLUMNS - len(styles))
            if _is_hidden(column):
                sheet.hidden_columns.update(range(len(styles), len(styles) + count))
            styles += [column.get(f"{_TABLE}default-cell-style-name")] * count
        for row in table.iter(f"{_TABLE}table-row"):
            copies = range(number, min(number + _count(row, "rows-repeated"), _MAX_ROWS + 1))
            cells, exact = self._read_row(row, number, styles, sheet)
            if _is_hidden(row):
                sheet.hidden_rows.update(copies)
            for copy in copies if cells else ():
                sheet.add(copy, dict(cells), dict(exact))
            number += len(copies)
        return sheet

    def _read_row(
        self, row: Element, number: int, styles: list[str | None], sheet: Worksheet
    ) -> tuple[dict[int, str], dict[int, str]]:
        cells, exact, end = {}, {}, 0
        for cell in row:
            start, end = end, min(end + _count(cell, "columns-repeated"), _MAX_COLUMNS)
            down, across = _count(cell, "rows-spanned"), min(_count(cell, "columns-spanned"), _MAX_COLUMNS)
            if down * across > 1:
                sheet.merged.append((range(number, number + down), range(start, start + across)))
            if not len(cell) and not cell.get(f"{_OFFICE}value-type"):
                if cell.get(f"{_TABLE}formula"):
                    sheet.uncalculated.append(cell_name(number, start))
                continue
            for note in cell.iterchildren(f"{_OFFICE}annotation"):
                sheet.comments.append(
                    (number, start, note.findtext("{*}creator", ""), self._lines(note, "", []))
                )
            for column in range(start, end):
                style = cell.get(f"{_TABLE}style-name") or next(iter(styles[column : column + 1]), None)
                strike, struck = self._strike(style), list[str]()
                text, whole = self._lines(cell, strike, struck), ""
                if struck:
                    sheet.struck.append(cell_name(number, column))
                else:
                    text, whole = _value(cell, text, self.says(style, f"{_NUMBER}display-factor"))
                if text:
                    cells[column] = text
                    if whole and whole != text:
                        exact[column] = whole
        return cells, exact

    def _lines(self, holder: Element, strike: str, struck: list[str]) -> str:
        lines = ("".join(self._words(line, strike, struck)) for line in holder.iterchildren(f"{_TEXT}p"))
        return "\n".join(lines).strip()

    def _words(self, element: Element, strike: str, struck: list[str]) -> Iterator[str]:
        style = element.get(f"{_TEXT}style-name")
        strike = self._strike(style) or strike
        is_raised = self.says(style, f"{_STYLE}text-position").startswith(("super", *"123456789"))
        is_space = element.tag in (f"{_TEXT}s", f"{_TEXT}tab", f"{_TEXT}line-break")
        for child, text in [(None, " " if is_space else element.text), *((c, c.tail) for c in element)]:
            if child is not None:
                yield from self._words(child, strike, struck)
            if text and strike not in ("", "none"):
                struck.append(text)
            elif text:
                yield raised(text) if is_raised else text


def _count(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}", 1)))


def _is_hidden(element: Element) -> bool:
    return element.get(f"{_TABLE}visibility", "visible") != "visible"


def _value(cell: Element, text: str, factor: str) -> tuple[str, str]:
    """As it is shown, and with a decimal point and all of its digits. The text follows its author's locale."""
    kind = cell.get(f"{_OFFICE}value-type")
    if kind == "date":
        shows_day = len(re.findall(r"\d+|[^\W\d]+", text)) != 2
        moment = datetime.fromisoformat(cell.attrib[f"{_OFFICE}date-value"])
        return shown_moment(moment, "ym" + "d" * shows_day + "h" * (":" in text)), ""
    if kind not in ("float", "currency", "percentage") or re.fullmatch(r"0\d+|#.*|Err:\d+", text):
        return text, ""
    value = float(cell.attrib[f"{_OFFICE}value"]) * (100 if kind == "percentage" else 1) / float(factor or 1)
    sign, digits = "-" * (value < 0), format(Decimal(f"{abs(value):.15g}"), "f")
    around = [part.strip("-−() \xa0") for part in _DIGITS.split(text)]
    before, after = around if len(around) == 2 else (currency_in(text), "%" * (kind == "percentage"))
    whole = f"{sign}{before}{digits}{' ' * (after.islower() and not factor)}{after}"
    # A format may mark a loss by colour alone, or a nought by a dash.
    is_shown = len(around) > 1 and (not sign or any(mark in text for mark in "-−("))
    return text if is_shown else whole, whole
