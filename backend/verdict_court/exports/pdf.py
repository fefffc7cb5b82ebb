"""The report as an A4 PDF, in any script that the packaged fonts draw."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from fpdf import FPDF

from verdict_court.exports import look
from verdict_court.exports.export import Export
from verdict_court.exports.fonts import Typefaces, typefaces_for
from verdict_court.exports.report import (
    Banner,
    Block,
    Bullets,
    Entry,
    Heading,
    PageBreak,
    Paragraph,
    Report,
    Table,
)

# Lengths are in millimetres.
_MARGIN = 22
_GUTTER = 17
_PADDING = 4
_CELL_PADDING = 1.5
_KEPT_WHOLE_BELOW = 20
_BULLET = "•"


@dataclass(frozen=True)
class _Type:
    points: float
    colour: str = look.INK
    bold: bool = False
    leading: float = 1.45

    @property
    def line(self) -> float:
        return self.points * self.leading * 25.4 / 72


_BODY = _Type(10)
_CELL = _Type(9.5)
_NOTE = _Type(8.5, look.MUTED)
_Run = tuple[str, _Type]


class _Pages(FPDF):
    def __init__(self, report: Report, typefaces: Typefaces) -> None:
        super().__init__(format="A4")
        self._report, self._stand_ins = report, typefaces.stand_ins
        self._label = _Type(9.5, report.colour, bold=True, leading=_BODY.leading * 10 / 9.5)
        for number, family in enumerate(typefaces.files):
            for style, path in family.items():
                self.add_font(f"noto{number}", style, path)
        self.set_fallback_fonts([f"noto{number}" for number in range(1, len(typefaces.files))])
        self.set_text_shaping(True)
        # Otherwise "{nb}" in a document's text would turn into the number of pages.
        self.alias_nb_pages("")
        self.set_margins(_MARGIN, _MARGIN)
        self.set_auto_page_break(True, _MARGIN)
        self.c_margin = 0
        self.set_title(report.title)
        self.set_creator("Verdict")

    def header(self) -> None:
        self.set_fill_color(*look.channels(self._report.colour))
        self.rect(0, 0, self.w, 5 if self.page == 1 else 2, "F")

    def footer(self) -> None:
        self._use(_Type(7, look.MUTED))
        self.set_y(-14)
        self.cell(self.epw - 15, 4, self._report.footer)
        self.cell(15, 4, f"Page {self.page}", align="R")

    def lay_out(self) -> None:
        report = self._report
        self.add_page()
        self._write(report.subtitle, _Type(9, report.colour, bold=True))
        self.ln(1.5)
        self._write(report.title, _Type(19, bold=True, leading=1.25))
        self.ln(4)
        for block in report.blocks:
            self._block(block)

    def _block(self, block: Block) -> None:
        match block:
            case Heading():
                self._heading(block)
            case Paragraph(tone="warning"):
                self._panel([(block.text, replace(_CELL, colour=look.WARNING))], look.WARNING, 2)
            case Paragraph():
                for text in block.text.split("\n"):
                    self._write(text, _NOTE if block.tone == "note" else _BODY)
                    self.ln(2)
            case Banner():
                headline = _Type(17, self._report.colour, bold=True)
                runs = [(block.headline, headline), (block.subject, _Type(11)), (block.standing, _NOTE)]
                self._panel(runs, self._report.colour, _PADDING)
            case Bullets():
                for item in block.items:
                    self._hanging(_BULLET, [(item, _BODY)], 5)
                    self.ln(1)
                self.ln(1)
            case Entry():
                text = f"“{block.text}”" if block.quoted else block.text
                runs = [(text, _CELL if block.quoted else _BODY), *((note, _NOTE) for note in block.notes)]
                self._hanging(block.label, runs, _GUTTER)
                self.ln(2.5)
            case Table():
                self._table(block)
            case PageBreak() if self.page == 1:
                # A memo that has run over needs no second break.
                self.add_page()

    def _use(self, type_: _Type) -> None:
        self.set_font("noto0", "B" if type_.bold else "", type_.points)
        self.set_text_color(*look.channels(type_.colour))

    def _height(self, text: str, type_: _Type, width: float) -> float:
        self._use(type_)
        height = self.multi_cell(
            width, type_.line, text.translate(self._stand_ins), align="L", dry_run=True, output="HEIGHT"
        )
        assert isinstance(height, float | int)
        return height

    def _write(self, text: str, type_: _Type, indent: float = 0, width: float | None = None) -> None:
        for line in text.translate(self._stand_ins).split("\n"):
            self._use(type_)
            self.set_x(_MARGIN + indent)
            align = "R" if look.right_to_left(line) else "L"
            self.multi_cell(width or self.epw - indent, type_.line, line, align=align, new_x="LMARGIN")

    def _keep(self, height: float) -> None:
        if self.will_page_break(height):
            self.add_page()

    def _rule(self, colour: str, thickness: float) -> None:
        self.set_draw_color(*look.channels(colour))
        self.set_line_width(thickness)
        self.line(_MARGIN, self.y, self.w - _MARGIN, self.y)

    def _heading(self, heading: Heading) -> None:
        major = heading.level == 1
        if self.y > _MARGIN:
            self.ln(4.5 if major else 2)
        # Whatever follows a heading is either kept whole in this room or free to split.
        self._keep(38 if major else 28)
        self.start_section(heading.text, heading.level - 1, strict=False)
        self._write(heading.text, _Type(12.5, self._report.colour, True) if major else _Type(10.5, bold=True))
        if major:
            self._rule(look.RULE, 0.2)
        self.ln(2 if major else 1)

    def _hanging(self, label: str, runs: Sequence[_Run], gutter: float) -> None:
        self._use(self._label)
        gutter = max(gutter, self.get_string_width(label) + 1.5)
        height = sum(self._height(text, type_, self.epw - gutter) for text, type_ in runs)
        self._keep(height if height < _KEPT_WHOLE_BELOW else 3 * _BODY.line)
        self._use(self._label)
        self.cell(gutter, runs[0][1].line, label.translate(self._stand_ins))
        for text, type_ in runs:
            self._write(text, type_, gutter)

    def _panel(self, runs: Sequence[_Run], colour: str, padding: float) -> None:
        runs, width = [run for run in runs if run[0]], self.epw - 2 * _PADDING - 1
        height = sum(self._height(text, type_, width) + 1 for text, type_ in runs) - 1 + 2 * padding
        # One that is taller than the page goes without its background.
        if height < self.eph:
            self._keep(height)
            self.set_fill_color(*look.channels(look.tint(colour)))
            self.rect(_MARGIN, self.y, self.epw, height, "F")
            self.set_fill_color(*look.channels(colour))
            self.rect(_MARGIN, self.y, 1, height, "F")
        self.ln(padding)
        for text, type_ in runs:
            self._write(text, type_, _PADDING + 1, width)
            self.ln(1)
        self.ln(padding + 1.5)

    def _table(self, table: Table) -> None:
        edges = [0, *(self.epw * edge / sum(table.widths) for edge in accumulate(table.widths))]
        columns = [(left, right - left - 3) for left, right in pairwise(edges)]
        headed_on = 0

        def height_of(row: Sequence[str], type_: _Type) -> float:
            cells = zip(row, columns, strict=True)
            return max(self._height(cell, type_, width) for cell, (_, width) in cells) + 2 * _CELL_PADDING

        def draw(row: Sequence[str], type_: _Type, height: float, colour: str) -> None:
            top = self.y
            for cell, (left, width) in zip(row, columns, strict=True):
                self.set_y(top + _CELL_PADDING)
                self._write(cell, type_, left, width)
            self.set_y(top + height)
            self._rule(colour, 0.2)

        head = replace(_NOTE, bold=True)
        head_height = height_of(table.header, head)
        for row in table.rows:
            height = height_of(row, _CELL)
            if height + head_height > self.eph / 2:
                # Cells side by side cannot cross a page, so a very tall row is set as running text.
                for name, cell in zip(table.header, row, strict=True):
                    self._write(name, head)
                    self._write(cell, _CELL)
                headed_on = 0
                continue
            self._keep(height + (0 if headed_on == self.page else head_height))
            if headed_on != self.page:
                draw(table.header, head, head_height, self._report.colour)
                headed_on = self.page
            draw(row, _CELL, height, look.RULE)
        self.ln(3)


def write(report: Report) -> bytes:
    with TemporaryDirectory() as folder:
        pages = _Pages(report, typefaces_for("".join([*report.texts(), _BULLET, "“”"]), Path(folder)))
        pages.lay_out()
        return bytes(pages.output())


PROVIDES = [Export("pdf", (".pdf",), "application/pdf", write)]
