"""The Word styles of a report. All formatting lives in them, so that a reader can restyle it."""

from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_TAB_ALIGNMENT
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Mm, Pt, RGBColor
from docx.styles.style import ParagraphStyle

from verdict_court.exports import look

TEXT_WIDTH = Mm(166)
TABLE = "Report Table"
_GUTTER = Mm(17)
_FONT = "Calibri"
_W = nsdecls("w")


def _paragraph_style(
    document: Document,
    name: str,
    points: float,
    colour: str = look.INK,
    bold: bool = False,
    space: tuple[float, float] = (0, 6),
) -> ParagraphStyle:
    styles = document.styles
    if name not in styles:
        styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH).base_style = styles["Normal"]
    style = styles[name]
    assert isinstance(style, ParagraphStyle)
    # The template's own fonts, borders and theme colours would outrank what is set here.
    for inherited in style.element.xpath("w:rPr | w:pPr/w:pBdr | w:pPr/w:contextualSpacing"):
        inherited.getparent().remove(inherited)
    style.font.name, style.font.size, style.font.bold = _FONT, Pt(points), bold
    # Arabic, Hebrew and the Indic scripts have settings of their own.
    style.font.cs_bold = bold
    style.element.rPr.append(parse_xml(f'<w:szCs {_W} w:val="{round(points * 2)}"/>'))
    style.font.color.rgb = RGBColor(*look.channels(colour))
    style.paragraph_format.space_before, style.paragraph_format.space_after = map(Pt, space)
    style.paragraph_format.line_spacing = 1.1
    return style


def _panel(style: ParagraphStyle, colour: str) -> None:
    """Paragraphs with the same borders and indents merge into one box."""
    fill = look.tint(colour)[1:]
    edges = "".join(
        f'<w:{side} w:val="single" w:sz="{size}" w:space="{space}" w:color="{shade}"/>'
        for side, size, space, shade in (
            ("top", 4, 4, fill),
            ("left", 24, 8, colour[1:]),
            ("bottom", 4, 4, fill),
            ("right", 4, 8, fill),
        )
    )
    style.paragraph_format.left_indent, style.paragraph_format.right_indent = Pt(11), Pt(9)
    spacing = style.element.pPr.find(qn("w:spacing"))
    spacing.addprevious(parse_xml(f"<w:pBdr {_W}>{edges}</w:pBdr>"))
    spacing.addprevious(parse_xml(f'<w:shd {_W} w:val="clear" w:color="auto" w:fill="{fill}"/>'))


def _table_style(document: Document, colour: str) -> None:
    line = 'w:val="single" w:sz="4" w:space="0"'
    document.styles.element.append(
        parse_xml(
            f'<w:style {_W} w:type="table" w:customStyle="1" w:styleId="ReportTable">'
            f'<w:name w:val="{TABLE}"/><w:tblPr><w:tblBorders>'
            f'<w:bottom {line} w:color="{look.RULE[1:]}"/><w:insideH {line} w:color="{look.RULE[1:]}"/>'
            '</w:tblBorders><w:tblCellMar><w:left w:w="0" w:type="dxa"/><w:right w:w="160" w:type="dxa"/>'
            '</w:tblCellMar></w:tblPr><w:tblStylePr w:type="firstRow"><w:tcPr><w:tcBorders>'
            f'<w:bottom {line} w:color="{colour[1:]}"/></w:tcBorders></w:tcPr></w:tblStylePr></w:style>'
        )
    )


def define_styles(document: Document, colour: str) -> None:
    _paragraph_style(document, "Normal", 10.5)
    _paragraph_style(document, "Subtitle", 9.5, colour, bold=True, space=(0, 3))
    _paragraph_style(document, "Title", 20, bold=True, space=(0, 12))
    _paragraph_style(document, "Heading 1", 13.5, colour, bold=True, space=(14, 4))
    _paragraph_style(document, "Heading 2", 11, bold=True, space=(8, 3))
    _paragraph_style(document, "List Bullet", 10.5, space=(4, 2))
    _paragraph_style(document, "Note", 9, look.MUTED, space=(4, 6))
    _paragraph_style(document, "Table Text", 10, space=(3, 3))
    _paragraph_style(document, "Table Warning", 10, look.WARNING, space=(3, 3))
    head = _paragraph_style(document, "Table Heading", 9, look.MUTED, bold=True, space=(3, 3))
    head.paragraph_format.keep_with_next = True
    _panel(_paragraph_style(document, "Ruling", 18, colour, bold=True, space=(6, 2)), colour)
    _panel(_paragraph_style(document, "Ruling Subject", 11.5, space=(0, 3)), colour)
    _panel(_paragraph_style(document, "Ruling Standing", 9, look.MUTED, space=(0, 10)), colour)
    _panel(_paragraph_style(document, "Warning", 10, look.WARNING, space=(4, 8)), look.WARNING)
    for name in ("Entry", "Quote"):
        hanging = _paragraph_style(document, name, 10.5, space=(6, 1)).paragraph_format
        hanging.left_indent, hanging.first_line_indent = _GUTTER, Mm(-_GUTTER.mm)
        hanging.tab_stops.add_tab_stop(_GUTTER)
        hanging.keep_together = True
    note = _paragraph_style(document, "Entry Note", 9, look.MUTED, space=(0, 1))
    note.paragraph_format.left_indent = _GUTTER
    stops = _paragraph_style(document, "Footer", 7.5, look.MUTED, space=(0, 0)).paragraph_format.tab_stops
    stops.clear_all()
    stops.add_tab_stop(TEXT_WIDTH, WD_TAB_ALIGNMENT.RIGHT)
    label = document.styles.add_style("Label", WD_STYLE_TYPE.CHARACTER).font
    label.bold, label.color.rgb = True, RGBColor(*look.channels(colour))
    _table_style(document, colour)
