"""The report as an A4 PDF, in any script that the packaged fonts draw."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate, pairwise, zip_longest
from pathlib import Path
from tempfile import TemporaryDirectory

from fpdf import FPDF

from verdict_court.exports import look
from verdict_court.exports.export import Export
from verdict_court.exports.fonts import Typefaces, typefaces_for
from verdict_court.exports.lines import Line, wrap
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
_COLUMN_GAP = 3.5
_KEPT_WHOLE_BELOW = 26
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
_WARNING = replace(_CELL, colour=look.WARNING)
_NOTE = _Type(8.5, look.MUTED)
_Text = tuple[str, _Type]
_Set = tuple[Line, _Type]


def _height(lines: Sequence[_Set]) -> float:
    return sum(type_.line for _, type_ in lines)


class _Pages(FPDF):
    def __init__(self, report: Report, typefaces: Typefaces) -> None:
        super().__init__(format="A4")
        self._report, self._typefaces = report, typefaces
        self._widths: dict[tuple[str, bool], float] = {}
        # fpdf2's own fallback fonts are not used: after one, it can draw the next text in the wrong font.
        for family in typefaces.families:
            for style, path in family.files.items():
                self.add_font(family.name, style, path)
        # Otherwise "{nb}" in a document's text would turn into the number of pages.
        self.alias_nb_pages("")
        self.set_margins(_MARGIN, _MARGIN)
        self.set_auto_page_break(False)
        self.c_margin = 0
        self.set_title(report.title)
        self.set_creator("Verdict")

    def header(self) -> None:
        self.set_fill_color(*look.channels(self._report.colour))
        self.rect(0, 0, self.w, 5 if self.page == 1 else 2, "F")

    def footer(self) -> None:
        small = _Type(7, look.MUTED)
        self.set_y(-14)
        self._draw(self._set([(self._report.footer, small)], self.epw)[0], 0, self.epw)
        number = self._set([(f"Page {self.page}", small)], self.epw)[0][0]
        self._draw((number._replace(flush_right=True), small), 0, self.epw)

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
                self._panel([(block.text, _WARNING)], look.WARNING, 2)
            case Paragraph():
                for text in block.text.split("\n"):
                    self._write(text, _NOTE if block.tone == "note" else _BODY)
                    self.ln(2)
            case Banner():
                headline = _Type(17, self._report.colour, bold=True)
                texts = [
                    (block.headline, headline),
                    (block.subject, _Type(11, leading=1.55)),
                    (block.standing, replace(_NOTE, leading=1.7)),
                ]
                self._panel(texts, self._report.colour, _PADDING)
            case Bullets():
                for item in block.items:
                    self._hanging(_BULLET, [(item, _BODY)], 5)
                    self.ln(1)
                self.ln(1)
            case Entry():
                text = f"“{block.text}”" if block.quoted else block.text
                texts = [(text, _CELL if block.quoted else _BODY), *((note, _NOTE) for note in block.notes)]
                self._hanging(block.label, texts, _GUTTER)
                self.ln(2.5)
            case Table():
                self._table(block)
            case PageBreak() if self.page == 1:
                # A memo that has run over needs no second break.
                self.add_page()

    def _use(self, family: str, type_: _Type, backwards: bool) -> None:
        self.set_font(family, "B" if type_.bold else "", type_.points)
        self.set_text_shaping(True, direction="rtl" if backwards else "ltr")

    def _width(self, text: str, type_: _Type) -> float:
        if (text, type_.bold) not in self._widths:
            width = 0.0
            for family, stretch in self._typefaces.split(text):
                self._use(family, type_, backwards=False)
                width += self.get_string_width(stretch)
            self._widths[text, type_.bold] = width / type_.points
        return self._widths[text, type_.bold] * type_.points

    def _set(self, texts: Sequence[_Text], width: float) -> list[_Set]:
        return [
            (line, type_)
            for text, type_ in texts
            for paragraph in text.translate(self._typefaces.stand_ins).splitlines()
            for line in wrap(paragraph, width, partial(self._width, type_=type_))
        ]

    def _draw(self, typeset: _Set, indent: float, width: float) -> None:
        """One line, at the present height."""
        line, type_ = typeset
        stretches = [
            (family, text, run.backwards)
            for run in line.runs
            for family, text in self._typefaces.split(run.text)[:: -1 if run.backwards else 1]
        ]
        widths = []
        for family, text, backwards in stretches:
            self._use(family, type_, backwards)
            widths.append(self.get_string_width(text))
        left = _MARGIN + indent + (width - sum(widths) if line.flush_right else 0)
        self.set_text_color(*look.channels(type_.colour))
        for (family, text, backwards), offset in zip(
            stretches, accumulate(widths, initial=0.0), strict=False
        ):
            self._use(family, type_, backwards)
            self.set_x(left + offset)
            self.cell(h=type_.line, text=text)

    def _flow(self, lines: Sequence[_Set], indent: float = 0) -> None:
        for number, line in enumerate(lines):
            # Neither the first line nor the last stands alone on a page.
            self._keep(_height(lines[number : number + (2 if number in (0, len(lines) - 2) else 1)]))
            self._draw(line, indent, self.epw - indent)
            self.ln(line[1].line)

    def _write(self, text: str, type_: _Type) -> None:
        self._flow(self._set([(text, type_)], self.epw))

    def _keep(self, height: float) -> None:
        if self.y + height > self.h - _MARGIN:
            self.add_page()

    def _keep_together(self, height: float) -> None:
        self._keep(height if height < _KEPT_WHOLE_BELOW else 3 * _BODY.line)

    def _rule(self, colour: str, thickness: float) -> None:
        self.set_draw_color(*look.channels(colour))
        self.set_line_width(thickness)
        self.line(_MARGIN, self.y, self.w - _MARGIN, self.y)

    def _heading(self, heading: Heading) -> None:
        major = heading.level == 1
        if self.y > _MARGIN:
            self.ln(4.5 if major else 2)
        # With room for whatever is kept whole after it.
        self._keep(_KEPT_WHOLE_BELOW + (17 if major else 14))
        self.start_section(heading.text, heading.level - 1, strict=False)
        self._write(heading.text, _Type(12.5, self._report.colour, True) if major else _Type(10.5, bold=True))
        if major:
            self._rule(look.RULE, 0.2)
        self.ln(2 if major else 1)

    def _hanging(self, label: str, texts: Sequence[_Text], gutter: float) -> None:
        # On the baseline of the text beside it.
        type_ = replace(texts[0][1], colour=self._report.colour, bold=True)
        gutter = max(gutter, self._width(label, type_) + 1.5)
        lines = self._set(texts, self.epw - gutter)
        self._keep_together(_height(lines))
        self._draw(self._set([(label, type_)], self.epw)[0], 0, gutter)
        self._flow(lines, gutter)

    def _panel(self, texts: Sequence[_Text], colour: str, padding: float) -> None:
        width = self.epw - 2 * _PADDING - 1
        lines = self._set(texts, width)

        def strip(height: float, line: _Set | None = None) -> None:
            self._keep(height)
            for shade, breadth in ((look.tint(colour), self.epw), (colour, 1)):
                self.set_fill_color(*look.channels(shade))
                # Strips overlap, or a viewer shows hairlines between them.
                self.rect(_MARGIN, self.y, breadth, height + 0.3, "F")
            if line:
                self._draw(line, _PADDING + 1, width)
            self.ln(height)

        strip(padding)
        for line in lines:
            strip(line[1].line, line)
        strip(padding)
        self.ln(3)

    def _table(self, table: Table) -> None:
        edges = [0, *(self.epw * edge / sum(table.widths) for edge in accumulate(table.widths))]
        columns = [(left, right - left - _COLUMN_GAP) for left, right in pairwise(edges)]

        def typeset(row: Sequence[str], type_: _Type) -> list[list[_Set]]:
            return [self._set([(cell, type_)], width) for cell, (_, width) in zip(row, columns, strict=True)]

        def draw(cells: Sequence[Sequence[_Set]], line_height: float, colour: str) -> None:
            self.ln(_CELL_PADDING)
            for across in zip_longest(*cells):
                self._keep(line_height)
                for line, (left, width) in zip(across, columns, strict=True):
                    if line:
                        self._draw(line, left, width)
                self.ln(line_height)
            self.ln(_CELL_PADDING)
            self._rule(colour, 0.2)

        head, headed_on = typeset(table.header, replace(_NOTE, bold=True)), 0
        for number, row in enumerate(table.rows):
            cells = typeset(row, _WARNING if number in table.warnings else _CELL)
            above = 0 if headed_on == self.page else max(map(_height, head)) + 2 * _CELL_PADDING
            self._keep_together(above + max(map(_height, cells)) + 2 * _CELL_PADDING)
            if headed_on != self.page:
                draw(head, _NOTE.line, self._report.colour)
            draw(cells, _CELL.line, look.RULE)
            headed_on = self.page
        self.ln(3)


def write(report: Report) -> bytes:
    with TemporaryDirectory() as folder:
        pages = _Pages(report, typefaces_for("".join([*report.texts(), _BULLET, "“”"]), Path(folder)))
        pages.lay_out()
        return bytes(pages.output())


PROVIDES = [Export("pdf", (".pdf",), "application/pdf", write)]
