"""XLSX. openpyxl opens the package and its styles. The cells are read here, as it takes five times as long."""

import re
import warnings
from collections.abc import Callable, Iterator
from functools import cache
from io import BytesIO
from typing import Any
from xml.etree.ElementTree import Element, fromstring, iterparse

from openpyxl.packaging.relationship import get_dependents
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS, BUILTIN_FORMATS_MAX_SIZE
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils.cell import column_index_from_string, coordinate_to_tuple, range_boundaries
from openpyxl.utils.datetime import from_ISO8601
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from verdict_court.evidence.blocks import Piece, Unreadable, aside
from verdict_court.evidence.characters import raised
from verdict_court.evidence.parsers.cell_formats import number_writer, shown_moment
from verdict_court.evidence.parsers.office import checked_archive
from verdict_court.evidence.parsers.worksheet import Worksheet, cell_name, hidden_sheet
from verdict_court.evidence.tables.sheets import MAX_SHEET_ROWS, too_many_rows

# It warns of parts that it would lose on saving, and nothing is saved here.
warnings.filterwarnings("ignore", module="openpyxl")

_ROW, _VALUE, _FORMULA, _INLINE, _ITEM, _RUN, _TEXT, _COLUMN, _MERGED = (
    f"{{{SHEET_MAIN_NS}}}{tag}" for tag in ("row", "v", "f", "is", "si", "r", "t", "col", "mergeCell")
)
_ON = ("1", "true")
_ESCAPE = re.compile(r"_x([\dA-Fa-f]{4})_")
_EAST_ASIAN_DATES = {*range(27, 32), 36, *range(50, 59)}


def read_workbook(data: bytes) -> Iterator[Piece]:
    with checked_archive(data, "an XLSX file", None) as file:
        package: Any = ExcelReader(file, read_only=True, keep_links=False)
        package.read_manifest()
        package.read_workbook()
        apply_stylesheet(package.archive, package.wb)
        book = _Book(package)
        sheets = list(package.parser.find_sheets())
        if not sheets:
            raise Unreadable("has no sheet that can be read. Save it as an ordinary Excel workbook (XLSX).")
        for sheet, part in sheets:
            if sheet.state != "visible":
                yield hidden_sheet(sheet.name)
            elif part.Type.endswith("/worksheet"):
                yield from book.pieces(sheet.name, part.target)


class _Book:
    def __init__(self, package: Any) -> None:
        self._archive, self._book = package.archive, package.wb
        self._style = cache(self._read_style)
        self._strings: list[str | Element] = []
        """An element for text in several styles, part of which may be struck out."""
        if part := package.package.find(SHARED_STRINGS):
            for _, item in iterparse(self._archive.open(part.PartName[1:])):
                if item.tag == _ITEM:
                    self._strings.append(string := _string(item))
                    if string is not item:
                        item.clear()

    def pieces(self, title: str, path: str) -> Iterator[Piece]:
        sheet, xml, number = Worksheet(title), self._archive.read(path), 0
        # Most rows that hold something end so, which refuses a sheet of millions before it is parsed.
        valued = (
            xml.count(b"</v></c></row>") + xml.count(b"</is></c></row>") - xml.count(b"<v></v></c></row>")
        )
        if valued - sum(xml.count(f' hidden="{on}"'.encode()) for on in _ON) > MAX_SHEET_ROWS:
            raise too_many_rows()
        for _, element in iterparse(BytesIO(xml)):
            if (tag := element.tag) == _ROW:
                number = int(float(element.get("r", number + 1)))
                if _is_hidden(element, "ht"):
                    sheet.hidden_rows.add(number)
                self._read_row(element, number, sheet)
                element.clear()
            elif tag == _COLUMN and _is_hidden(element, "width"):
                first, last = (min(int(element.attrib[end]), 2**14) for end in ("min", "max"))
                sheet.hidden_columns.update(range(first - 1, last))
            elif tag == _MERGED:
                left, top, right, bottom = (edge or 1 for edge in range_boundaries(element.attrib["ref"]))
                sheet.merged.append((range(top, bottom + 1), range(left - 1, right)))
        sheet.comments = list(self._comments(path))
        yield from sheet.pieces()
        for drawing in self._related(path, "/drawing"):
            for box in drawing.iterfind(".//{*}txBody"):
                lines = ("".join(_drawn(line)) for line in box.iterfind("{*}p"))
                yield aside("Text box", "\n".join(lines), f"sheet {title}")

    def _read_row(self, row: Element, number: int, sheet: Worksheet) -> None:
        cells: dict[int, str] = {}
        exact: dict[int, str] = {}
        column = -1
        for cell in row:
            name, kind, stored = cell.get("r"), cell.get("t", "n"), cell.findtext(_VALUE)
            column = _column(name.rstrip("0123456789")) if name else column + 1
            write, is_struck = self._style(cell.get("s") or "0")
            text: str | Element
            if kind == "inlineStr" and (inline := cell.find(_INLINE)) is not None:
                text = _string(inline)
            elif not stored:
                is_empty_text = kind == "str" and stored is not None
                if not is_empty_text and cell.find(_FORMULA) is not None and number not in sheet.hidden_rows:
                    sheet.uncalculated.append(cell_name(number, column))
                continue
            elif kind == "n":
                text, whole = write(stored)
                if whole and not is_struck:
                    exact[column] = whole
            elif kind == "s":
                text = self._strings[int(stored)]
            elif kind == "d":
                text = shown_moment(moment, "ymd h") if (moment := from_ISO8601(stored)) is not None else ""
            else:
                text = str(stored in _ON).upper() if kind == "b" else stored.strip()
            if not isinstance(text, str):
                text, has_struck = _unstruck(text, is_struck)
            elif has_struck := is_struck and bool(text):
                text = ""
            if has_struck:
                sheet.struck.append(cell_name(number, column))
            if text:
                cells[column] = text
        sheet.add(number, cells, exact)

    def _read_style(self, index: str) -> tuple[Callable[[str], tuple[str, str]], bool]:
        """How the style writes a number, and whether it is struck out."""
        book = self._book
        style = book._cell_styles[int(index) if int(index) < len(book._cell_styles) else 0]
        if (code := style.numFmtId) >= BUILTIN_FORMATS_MAX_SIZE:
            form = book._number_formats[code - BUILTIN_FORMATS_MAX_SIZE]
        else:
            form = BUILTIN_FORMATS.get(code, "yyyy-mm-dd" if code in _EAST_ASIAN_DATES else "General")
        is_struck = style.fontId < len(book._fonts) and book._fonts[style.fontId].strike
        return number_writer(form, book.epoch), bool(is_struck)

    def _comments(self, path: str) -> Iterator[tuple[int, int, str, str]]:
        """Excel saves a thread twice, the second time as a note for older programs."""
        threaded = set()
        for part in self._related(path, "/threadedComment"):
            for remark in part.iterfind("{*}threadedComment"):
                threaded.add(remark.attrib["ref"])
                row, column = coordinate_to_tuple(remark.attrib["ref"])
                yield row, column - 1, "", remark.findtext("{*}text", "")
        for part in self._related(path, "/comments"):
            authors = {str(n): author.text or "" for n, author in enumerate(part.iterfind("{*}authors/*"))}
            for note in part.iterfind("{*}commentList/{*}comment"):
                if note.attrib["ref"] not in threaded and (body := note.find("{*}text")) is not None:
                    row, column = coordinate_to_tuple(note.attrib["ref"].partition(":")[0])
                    author, text = authors.get(note.get("authorId", ""), ""), _string(body)
                    text = text if isinstance(text, str) else _unstruck(text, False)[0]
                    yield row, column - 1, author, text.removeprefix(f"{author}:")

    def _related(self, path: str, kind: str) -> Iterator[Element]:
        names, (folder, _, name) = self._archive.NameToInfo, path.rpartition("/")
        if (links := f"{folder}/_rels/{name}.rels") in names:
            for part in get_dependents(self._archive, links):
                if part.Type.endswith(kind) and part.target in names:
                    yield fromstring(self._archive.read(part.target))


@cache
def _column(letters: str) -> int:
    return column_index_from_string(letters) - 1


def _is_hidden(element: Element, size: str) -> bool:
    return element.get("hidden") in _ON or element.get(size) in ("0", "0.0")


def _string(item: Element) -> str | Element:
    return item if item.find(_RUN) is not None else _unescaped(item.findtext(_TEXT, ""))


def _unescaped(text: str) -> str:
    return (_ESCAPE.sub(lambda code: chr(int(code[1], 16)), text) if "_x" in text else text).strip()


def _unstruck(item: Element, is_cell_struck: bool) -> tuple[str, bool]:
    """The text that stands, and whether any was struck out. A run with no style of its own has the cell's."""
    kept, has_struck = [item.findtext(_TEXT, "")], False
    for run in item.iterfind(_RUN):
        text, strike = run.findtext(_TEXT, ""), run.find("{*}rPr/{*}strike")
        if run.find("{*}rPr") is None:
            is_struck = is_cell_struck
        else:
            is_struck = strike is not None and strike.get("val", "1") in _ON
        is_raised = run.find("{*}rPr/{*}vertAlign[@val='superscript']") is not None
        kept.append("" if is_struck else raised(text) if is_raised else text)
        has_struck |= is_struck
    return _unescaped("".join(kept)), has_struck


def _drawn(line: Element) -> Iterator[str]:
    for run in line:
        if not any(run.find(f"{{*}}rPr[@strike='{kind}Strike']") is not None for kind in ("sng", "dbl")):
            yield run.findtext("{*}t", "\n" * run.tag.endswith("}br"))
