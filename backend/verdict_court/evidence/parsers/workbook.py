"""XLSX. openpyxl opens the package and its styles. The cells are read here, as it takes five times as long."""

import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from io import BytesIO
from itertools import accumulate
from typing import IO, Any
from xml.etree.ElementTree import Element, TreeBuilder, XMLParser, fromstring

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
from verdict_court.evidence.parsers.office import checked_archive, drawn_text, parse_xml
from verdict_court.evidence.parsers.worksheet import Worksheet, cell_name, hidden_sheet
from verdict_court.evidence.tables.sheets import MAX_SHEET_ROWS, too_many_rows

# It warns of parts that it would lose on saving, and nothing is saved here.
warnings.filterwarnings("ignore", module="openpyxl")

_ROWS, _ROW, _VALUE, _FORMULA, _INLINE, _ITEM, _RUN, _TEXT, _COLUMN, _MERGED = (
    f"{{{SHEET_MAIN_NS}}}{tag}"
    for tag in ("sheetData", "row", "v", "f", "is", "si", "r", "t", "col", "mergeCell")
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


class _Stream:
    """Parses a large part piece by piece. `iterparse` would take as long again, to report each of its cells."""

    def __init__(self, part: IO[bytes]) -> None:
        self._part, self._builder = part, TreeBuilder()
        self.rest = self._builder.start("part", {})
        """Holds the part's root, with all that has been parsed and not handed out."""

    def children(self, path: str, tag: str) -> Iterator[Element]:
        parser = XMLParser(target=self._builder)
        while chunk := self._part.read(2**14):
            parser.feed(chunk)
            for parent in self.rest.iterfind(path):
                # The last may be unfinished.
                finished, parent[:-1] = parent[:-1], []
                yield from (child for child in finished if child.tag == tag)
        parser.close()
        yield from self.rest.iterfind(f"{path}/{tag}")


class _Book:
    def __init__(self, package: Any) -> None:
        self._archive, self._book = package.archive, package.wb
        self._style = cache(self._read_style)
        self._strings: list[str | Element] = []
        """An element for text in several styles, part of which may be struck out."""
        if part := package.package.find(SHARED_STRINGS):
            items = _Stream(self._archive.open(part.PartName[1:])).children("*", _ITEM)
            self._strings = list(map(_string, items))

    def pieces(self, title: str, path: str) -> Iterator[Piece]:
        sheet, xml, number = Worksheet(title), self._archive.read(path), 0
        # Most rows that hold something end so, which refuses a sheet of millions before it is parsed.
        valued = (
            xml.count(b"</v></c></row>") + xml.count(b"</is></c></row>") - xml.count(b"<v></v></c></row>")
        )
        if valued - sum(xml.count(f' hidden="{on}"'.encode()) for on in _ON) > MAX_SHEET_ROWS:
            raise too_many_rows()
        stream = _Stream(BytesIO(xml))
        for row in stream.children(f"*/{_ROWS}", _ROW):
            number = int(float(row.get("r", number + 1)))
            if _is_hidden(row, "ht"):
                sheet.hidden_rows.add(number)
            self._read_row(row, number, sheet)
        for columns in stream.rest.iter(_COLUMN):
            if _is_hidden(columns, "width"):
                first, last = (min(int(columns.attrib[end]), 2**14) for end in ("min", "max"))
                sheet.hidden_columns.update(range(first - 1, last))
        for merged in stream.rest.iter(_MERGED):
            left, top, right, bottom = (edge or 1 for edge in range_boundaries(merged.attrib["ref"]))
            sheet.merged.append((range(top, bottom + 1), range(left - 1, right)))
        sheet.comments = list(self._comments(path))
        yield from sheet.pieces()
        for drawing in self._related(path, "/drawing"):
            for box in parse_xml(drawing).iter("{*}txBody"):
                yield aside("Text box", drawn_text(box), f"sheet {title}")

    def _read_row(self, row: Element, number: int, sheet: Worksheet) -> None:
        cells: dict[int, str] = {}
        exact: dict[int, str] = {}
        for column, cell in zip(_columns(row), row, strict=True):
            kind, stored = cell.get("t", "n"), cell.findtext(_VALUE)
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
        for part in map(fromstring, self._related(path, "/threadedComment")):
            for remark in part.iterfind("{*}threadedComment"):
                threaded.add(remark.attrib["ref"])
                row, column = coordinate_to_tuple(remark.attrib["ref"])
                yield row, column - 1, "", remark.findtext("{*}text", "")
        for part in map(fromstring, self._related(path, "/comments")):
            authors = {str(n): author.text or "" for n, author in enumerate(part.iterfind("{*}authors/*"))}
            for note in part.iterfind("{*}commentList/{*}comment"):
                if note.attrib["ref"] not in threaded and (body := note.find("{*}text")) is not None:
                    row, column = coordinate_to_tuple(note.attrib["ref"].partition(":")[0])
                    author, text = authors.get(note.get("authorId", ""), ""), _string(body)
                    text = text if isinstance(text, str) else _unstruck(text, False)[0]
                    yield row, column - 1, author, text.removeprefix(f"{author}:")

    def _related(self, path: str, kind: str) -> Iterator[bytes]:
        names, (folder, _, name) = self._archive.NameToInfo, path.rpartition("/")
        if (links := f"{folder}/_rels/{name}.rels") in names:
            for part in get_dependents(self._archive, links):
                if part.Type.endswith(kind) and part.target in names:
                    yield self._archive.read(part.target)


def _columns(row: Element) -> Iterable[int]:
    """A cell with no name follows the one before. If the last is in its turn, so are all."""
    if not len(row) or _column(row[-1], -1) == len(row) - 1:
        return range(len(row))
    return list(accumulate(row, lambda before, cell: _column(cell, before + 1), initial=-1))[1:]


def _column(cell: Element, unnamed: int) -> int:
    return column_index_from_string(name.rstrip("0123456789")) - 1 if (name := cell.get("r")) else unnamed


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
