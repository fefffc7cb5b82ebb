"""A PDF page's lines, in the order they were written, with where they stand."""

import re
from dataclasses import dataclass

import pypdfium2 as pdfium
from pypdfium2 import raw

_WORD = re.compile(r"\S+")
# PDFium puts this in place of a hyphen and the line break after it.
_WRAP_HYPHEN = "\ufffe"
CELL_GAP = 0.9
"""A gap wider than this share of the line's height parts two cells."""


@dataclass(slots=True)
class Cell:
    text: str
    left: float
    right: float


@dataclass(frozen=True, slots=True)
class Line:
    cells: list[Cell]
    bottom: float
    height: float

    @property
    def text(self) -> str:
        return " ".join(cell.text for cell in self.cells)

    @property
    def left(self) -> float:
        return min(cell.left for cell in self.cells)

    @property
    def right(self) -> float:
        return max(cell.right for cell in self.cells)


def page_lines(text_page: pdfium.PdfTextPage) -> list[Line]:
    text = text_page.get_text_range()
    if len(text) != text_page.count_chars():
        # Characters were left out or paired up, so positions in the text are not PDFium's.
        codes = (raw.FPDFText_GetUnicode(text_page, index) for index in range(text_page.count_chars()))
        text = "".join(_WRAP_HYPHEN if code == 2 else chr(min(code, 0x10FFFF)) for code in codes)
    lines = []
    for printed in re.finditer(f"[^\r\n{_WRAP_HYPHEN}]+{_WRAP_HYPHEN}?", text):
        if words := list(_WORD.finditer(text, printed.start(), printed.end())):
            lines.append(_line(text_page.raw, words))
    return lines


def _line(handle: object, words: list[re.Match[str]]) -> Line:
    first, last = raw.FS_RECTF(), raw.FS_RECTF()
    cells: list[Cell] = []
    extents = []
    for word in words:
        raw.FPDFText_GetLooseCharBox(handle, word.start(), first)
        raw.FPDFText_GetLooseCharBox(handle, word.end() - 1, last)
        left, right = min(first.left, last.left), max(first.right, last.right)
        height = first.top - first.bottom
        extents.append((height, first.bottom))
        text = word[0].replace(_WRAP_HYPHEN, "-")
        if cells and left - cells[-1].right <= CELL_GAP * height:
            cell = cells[-1]
            cell.text, cell.left, cell.right = (
                f"{cell.text} {text}",
                min(cell.left, left),
                max(cell.right, right),
            )
        else:
            cells.append(Cell(text, left, right))
    height, bottom = sorted(extents)[len(extents) // 2]
    return Line(cells, bottom, max(height, 1))
