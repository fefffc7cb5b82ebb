"""DOCX as it reads with every tracked change accepted."""

import re
from collections.abc import Iterator
from itertools import count

import docx
from docx.document import Document
from lxml import etree

from verdict_court.evidence.blocks import Block, Gap, Piece, Row
from verdict_court.evidence.characters import raised
from verdict_court.evidence.parsers.office import checked_archive
from verdict_court.evidence.tables import row_blocks

Element = etree._Element

MAX_ELEMENTS = 2_000_000
W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_MATH_TEXT = "{http://schemas.openxmlformats.org/officeDocument/2006/math}t"
# A text box is stored twice: once more for old versions of Word.
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_CHARACTERS = {f"{W}tab": " ", f"{W}ptab": " ", f"{W}br": "\n", f"{W}cr": "\n", f"{W}noBreakHyphen": "-"}
_HEADING_STYLE = re.compile(r"heading \d|title", re.IGNORECASE)
_NOTES = ("footnote", "endnote")


def read_word(data: bytes) -> Iterator[Piece]:
    with checked_archive(data, "a DOCX file", MAX_ELEMENTS) as file:
        document = docx.Document(file)
        headings = {style.style_id for style in document.styles if _HEADING_STYLE.fullmatch(style.name or "")}
        body = _accepted(document.element.body)
        yield from _blocks(body, headings, count(1))
        # Notes belong to no section, so the last one is closed.
        yield Block("heading", "")
        yield from _side_text(document)
        if pictures := len(body.xpath(".//w:drawing[not(.//w:txbxContent)] | .//w:object")):
            yield Gap(f"Pictures, charts and embedded objects were not read ({pictures} in all).")
        if body.find(f".//{W}commentReference") is not None:
            yield Gap("Reviewers' comments were not read.")
        if body.find(f".//{W}altChunk") is not None:
            yield Gap(
                "Text imported from another file was not read. Open it in Word and save it again.",
                hides_text=True,
            )


def _accepted(root: Element) -> Element:
    """Without deleted, moved-away, struck-out or hidden text."""
    gone = [mark.getparent().getparent() for mark in root.iterfind(f".//{W}trPr/{W}del")]  # type: ignore[union-attr]
    gone += [run for run in root.iter(f"{W}r") if _is_unseen(run)]
    for element in gone:
        if element is not None:
            element.clear()
    etree.strip_elements(root, f"{W}del", f"{W}moveFrom", f"{W}pPrChange", _FALLBACK)
    return root


def _is_unseen(run: Element) -> bool:
    style = run.find(f"{W}rPr")
    marks = [] if style is None else style.iterchildren(f"{W}vanish", f"{W}strike", f"{W}dstrike")
    return any(mark.get(f"{W}val") not in ("0", "false", "off") for mark in marks)


def _side_text(document: Document) -> Iterator[Block]:
    """Footnotes, endnotes, page headers and page footers."""
    parser = etree.XMLParser(resolve_entities=False)
    for relation in document.part.rels.values():
        kind = relation.reltype.rpartition("/")[2].removesuffix("s")
        if kind in _NOTES:
            notes = _accepted(etree.fromstring(relation.target_part.blob, parser))
            real = [note for note in notes if note.get(f"{W}type", "normal") == "normal"]
            yield from (
                Block("prose", _text(note), f"{kind} {number}") for number, note in enumerate(real, 1)
            )
        elif kind in ("header", "footer"):
            text = _text(_accepted(etree.fromstring(relation.target_part.blob, parser)))
            if not re.fullmatch(r"(?:page|of|[\W\d])*", text, re.IGNORECASE):
                yield Block("prose", text, f"page {kind}")


def _blocks(parent: Element, headings: set[str], tables: Iterator[int]) -> Iterator[Block]:
    for element in _outermost(parent, f"{W}p", f"{W}tbl"):
        if element.tag == f"{W}tbl":
            yield from row_blocks(list(_rows(element, next(tables))))
            continue
        if text := _paragraph_text(element):
            yield Block("heading" if _setting(element, "pPr", "pStyle") in headings else "prose", text)
        for box in _outermost(element, f"{W}txbxContent"):
            yield from _blocks(box, headings, tables)


def _outermost(parent: Element, *tags: str) -> Iterator[Element]:
    """Looks through content controls and other wrappers."""
    for child in parent:
        if child.tag in tags:
            yield child
        else:
            yield from _outermost(child, *tags)


def _setting(element: Element, group: str, name: str) -> str | None:
    setting = element.find(f"{W}{group}/{W}{name}")
    return None if setting is None else setting.get(f"{W}val", "")


def _paragraph_text(paragraph: Element) -> str:
    words = []
    for run in _outermost(paragraph, f"{W}r", _MATH_TEXT):
        if run.tag == _MATH_TEXT:
            words.append(f" {run.text or ''} ")
            continue
        text = "".join(
            part.text or "" if part.tag == f"{W}t" else _CHARACTERS.get(str(part.tag), "") for part in run
        )
        words.append(raised(text) if _setting(run, "rPr", "vertAlign") == "superscript" else text)
    return "".join(words).strip()


def _text(container: Element) -> str:
    return "\n".join(filter(None, map(_paragraph_text, container.iter(f"{W}p"))))


def _rows(table: Element, table_number: int) -> Iterator[Row]:
    above: dict[int, str] = {}
    for number, row in enumerate(_outermost(table, f"{W}tr"), 1):
        cells = {}
        column = int(_setting(row, "trPr", "gridBefore") or 0)
        for cell in _outermost(row, f"{W}tc"):
            merged_down = _setting(cell, "tcPr", "vMerge") in ("", "continue")
            if text := above.get(column) if merged_down else _text(cell):
                cells[column] = text
            column += int(_setting(cell, "tcPr", "gridSpan") or 1)
        above = cells
        if cells:
            repeats_on_each_page = _setting(row, "trPr", "tblHeader") in ("", "1", "true")
            yield Row(f"table {table_number}, row {number}", cells, repeats_on_each_page or None)
