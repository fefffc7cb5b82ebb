"""The report as a Word document, with named styles and page numbers."""

from io import BytesIO

import docx
import regex
from docx.document import Document
from docx.oxml import OxmlElement, parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Emu, Mm
from docx.text.paragraph import Paragraph as WordParagraph

from verdict_court.exports import look
from verdict_court.exports.export import Export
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
from verdict_court.exports.word_styles import TABLE, TEXT_WIDTH, define_styles

_TONES = {"body": "Normal", "note": "Note", "warning": "Warning"}
_LEFT_TO_RIGHT = regex.compile(r"(\p{bc=L}(?:[^\p{bc=R}\p{bc=AL}]*[\p{bc=L}\d])?)")
_RIGHT_TO_LEFT = regex.compile(r"([\p{bc=R}\p{bc=AL}](?:\P{bc=L}*[\p{bc=R}\p{bc=AL}])?\p{M}*)")
_PROPERTY_CHARS = 255
_SHORT_CELL_CHARS = 300
_MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"


def _fill(paragraph: WordParagraph, text: str, style: str, label: str = "") -> WordParagraph:
    paragraph.style = style
    if label:
        paragraph.add_run(f"{label}\t", "Label")
    backwards = look.right_to_left(text)
    if backwards:
        paragraph._p.get_or_add_pPr().insert_element_before(parse_xml(f"<w:bidi {nsdecls('w')}/>"))
    # Word takes the direction from each run, and not from the letters.
    for piece in filter(None, (_LEFT_TO_RIGHT if backwards else _RIGHT_TO_LEFT).split(text)):
        run = paragraph.add_run(piece)
        if look.right_to_left(piece) or (backwards and not _LEFT_TO_RIGHT.match(piece)):
            run.font.rtl = True
    return paragraph


def _add(document: Document, text: str, style: str, label: str = "") -> WordParagraph:
    return _fill(document.add_paragraph(), text, style, label)


def _table(document: Document, table: Table) -> None:
    grid = document.add_table(0, len(table.header), TABLE)
    grid.autofit = False
    for column, share in zip(grid.columns, table.widths, strict=True):
        column.width = Emu(round(TEXT_WIDTH * share / sum(table.widths)))
    for number, texts in enumerate([table.header, *table.rows]):
        row = grid.add_row()
        # Word cuts off a row that may not split and is taller than the page.
        if max(map(len, texts)) < _SHORT_CELL_CHARS:
            row._tr.get_or_add_trPr().append(OxmlElement("w:cantSplit"))
        style = "Table Warning" if number - 1 in table.warnings else "Table Text"
        for cell, text in zip(row.cells, texts, strict=True):
            _fill(cell.paragraphs[0], text, style if number else "Table Heading")
    grid.rows[0]._tr.get_or_add_trPr().append(OxmlElement("w:tblHeader"))


def _block(document: Document, block: Block) -> None:
    match block:
        case Heading():
            _add(document, block.text, f"Heading {block.level}")
        case Paragraph():
            for text in block.text.split("\n"):
                _add(document, text, _TONES[block.tone])
        case Banner():
            lines = {
                "Ruling": block.headline,
                "Ruling Subject": block.subject,
                "Ruling Standing": block.standing,
            }
            for style, text in lines.items():
                if text:
                    _add(document, text, style)
        case Bullets():
            for item in block.items:
                _add(document, item, "List Bullet")
        case Entry():
            text, style = (f"“{block.text}”", "Quote") if block.quoted else (block.text, "Entry")
            _add(document, text, style, block.label).paragraph_format.keep_with_next = bool(block.notes)
            for note in block.notes:
                _add(document, note, "Entry Note")
        case Table():
            _table(document, block)


def _set_up_pages(document: Document, report: Report) -> None:
    section = document.sections[0]
    section.page_width, section.page_height = Mm(210), Mm(297)
    section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = Mm(22)
    footer = section.footer.paragraphs[0]
    footer.add_run(f"{report.footer}\tPage ")
    number = OxmlElement("w:fldSimple", {qn("w:instr"): "PAGE"})
    number.append(footer.add_run("1")._r)
    footer._p.append(number)
    properties = document.core_properties
    properties.title, properties.author, properties.comments = report.title[:_PROPERTY_CHARS], "Verdict", ""
    properties.created = properties.modified = report.result.decision.created_at
    # The template asks for Word 2010, which opens in compatibility mode.
    for mode in document.settings.element.xpath("//w:compatSetting[@w:name='compatibilityMode']"):
        mode.set(qn("w:val"), "15")


def write(report: Report) -> bytes:
    document = docx.Document()
    define_styles(document, report.colour)
    _set_up_pages(document, report)
    _add(document, report.subtitle, "Subtitle")
    _add(document, report.title, "Title")
    for before, block in zip([None, *report.blocks], report.blocks, strict=False):
        _block(document, block)
        if isinstance(before, PageBreak):
            # A paragraph of its own for the break could leave an empty page.
            document.paragraphs[-1].paragraph_format.page_break_before = True
    file = BytesIO()
    document.save(file)
    return file.getvalue()


PROVIDES = [Export("docx", (".docx",), _MEDIA_TYPE, write)]
