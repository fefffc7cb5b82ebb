"""DOCX as it reads with every tracked change accepted."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, zip_longest

import docx
from docx.document import Document
from lxml import etree

from verdict_court.evidence.blocks import (
    END_OF_SECTION,
    Block,
    Gap,
    Piece,
    comment,
    footnote,
    phrase_at,
    unread_pictures,
)
from verdict_court.evidence.characters import raised
from verdict_court.evidence.parsers.grids import Cell, cell_text, grid_of, span, with_captions
from verdict_court.evidence.parsers.office import Element, checked_archive, parse_xml
from verdict_court.evidence.parsers.word_styles import Numbering, Styles, W, is_on, symbol, value

_W14 = "{http://schemas.microsoft.com/office/word/2010/wordml}"
_MATH_TEXT = "{http://schemas.openxmlformats.org/officeDocument/2006/math}t"
# A text box is stored twice: once more for old versions of Word.
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_CHARACTERS = {f"{W}tab": " ", f"{W}ptab": " ", f"{W}br": "\n", f"{W}cr": "\n", f"{W}noBreakHyphen": "-"}
_HEADING_STYLE = re.compile(r"heading (\d)|title", re.IGNORECASE)
_NOTES = {f"{W}footnoteReference": "footnote", f"{W}endnoteReference": "endnote"}
_PAGE_NUMBER = re.compile(r"(?:page|of|[\W\d])*", re.IGNORECASE)


def read_word(data: bytes) -> Iterator[Piece]:
    with checked_archive(data, "a DOCX file") as file:
        document = docx.Document(file)
        reader = _Reader(document)
        body = _accepted(document.element.body)
        yield from with_captions(reader.pieces(body))
        yield END_OF_SECTION
        yield from reader.margins()
        yield from unread_pictures(len(body.xpath(".//w:drawing[not(.//w:txbxContent)] | .//w:object")))
        if body.find(f".//{W}altChunk") is not None:
            yield Gap(
                "Text imported from another file was not read. Open it in Word and save it again.",
                hides_text=True,
            )


def _accepted(root: Element) -> Element:
    """Without what was deleted or moved away, and with each form control as its value."""
    for row in list(root.iter(f"{W}tr")):
        if row.find(f"{W}trPr/{W}del") is not None:
            row.clear()
    for mark in root.iter(f"{W}del", f"{W}moveFrom"):
        if (parent := mark.getparent()) is not None and parent.tag == f"{W}rPr":
            mark.tag = f"{W}joinsNext"
    etree.strip_elements(root, f"{W}del", f"{W}moveFrom", f"{W}pPrChange", f"{W}rPrChange", _FALLBACK)
    for control in root.iter(f"{W}sdt"):
        if (box := control.find(f"{W}sdtPr/{_W14}checkbox")) is not None:
            is_ticked = any(is_on(tick.get(f"{_W14}val", "")) for tick in box.iter(f"{_W14}checked"))
            _show(control, " ☒ " if is_ticked else " ☐ ")
        elif is_on(value(control, "sdtPr/showingPlcHdr")):
            _show(control, "[left blank]")
    return root


def _show(control: Element, text: str) -> None:
    for number, shown in enumerate(control.iter(f"{W}t", f"{W}sym")):
        shown.tag, shown.text = f"{W}t", "" if number else text


def _outermost(parent: Element, *tags: str) -> Iterator[Element]:
    """Looks through content controls and other wrappers."""
    for child in parent:
        if child.tag in tags:
            yield child
        else:
            yield from _outermost(child, *tags)


def _is_answer(element: Element) -> bool:
    """Whether it is a paragraph that holds one field of a form, on the line under its label."""
    first = next(element.iterchildren(f"{W}r", f"{W}sdt"), None)
    if element.tag != f"{W}p" or first is None or element.find(f"{W}pPr/{W}numPr") is not None:
        return False
    is_control = (
        (parent := element.getparent()) is not None and parent.tag == f"{W}sdtContent" and len(parent) == 1
    )
    is_typed = not set("".join(element.itertext())) & set("☐☒") and element.find(f".//{W}checkBox") is None
    return is_typed and (is_control or first.tag == f"{W}sdt" or first.find(f".//{W}ffData") is not None)


def _is_bold(cell: Element) -> bool:
    return all(is_on(value(run, "rPr/b")) for run in cell.iter(f"{W}r") if run.findtext(f"{W}t", "").strip())


def _field_value(field: Element) -> str:
    """An old form's box or list keeps its state here, and not in the text."""
    if (box := field.find(f"{W}ffData/{W}checkBox")) is not None:
        state = value(box, "checked")
        return " ☒ " if is_on(value(box, "default") if state is None else state) else " ☐ "
    if (choice := field.find(f"{W}ffData/{W}ddList")) is not None:
        entries = [entry.get(f"{W}val", "") for entry in choice.iter(f"{W}listEntry")]
        chosen = int(value(choice, "result") or value(choice, "default") or 0)
        return "".join(entries[chosen : chosen + 1])
    return ""


class _Reader:
    def __init__(self, document: Document) -> None:
        self._document = document
        relations = {rel.reltype.rpartition("/")[2]: rel for rel in document.part.rels.values()}
        parts = {
            kind: _accepted(parse_xml(relations[kind].target_part.blob))
            for kind in ("numbering", "footnotes", "endnotes", "comments")
            if kind in relations
        }
        self._styles = Styles(document.styles.element)
        self._numbering = Numbering(parts.pop("numbering", None), self._styles)
        self._notes = {
            (kind.removesuffix("s"), note.get(f"{W}id")): note
            for kind, notes in parts.items()
            for note in notes
            if note.get(f"{W}type", "normal") == "normal"
        }
        references = document.element.iter(*_NOTES)
        self._cited = {(_NOTES[str(reference.tag)], reference.get(f"{W}id")) for reference in references}
        self._tables = count(1)
        self._note_counts: Counter[str] = Counter()

    def pieces(self, parent: Element) -> Iterator[Piece]:
        carried = ""
        elements = list(_outermost(parent, f"{W}p", f"{W}tbl"))
        for element, following in zip_longest(elements, elements[1:]):
            if element.tag == f"{W}tbl":
                yield from [Block("prose", carried)] if carried.strip() else []
                carried = ""
                yield from self._table(element)
                continue
            beside: list[Piece] = []
            text, carried = carried + self._words(element, beside), ""
            if value(element, "pPr/rPr/joinsNext") is not None:
                carried = text
            elif text.rstrip().endswith((":", "?")) and following is not None and _is_answer(following):
                carried = f"{self._numbering.marker(element)[0]} {text} "
            else:
                yield from self._paragraph(element, text.strip())
            yield from beside
            for box in element.iterfind(f".//{W}txbxContent"):
                if next(box.iterancestors(f"{W}p")) is element:
                    yield from self.pieces(box)
        yield from [Block("prose", carried)] if carried.strip() else []

    def margins(self) -> Iterator[Piece]:
        """Each page header and footer that is shown, once; and the notes that no text refers to."""
        document, seen = self._document, set()
        is_shown = {
            "default": True,
            "even": document.settings.odd_and_even_pages_header_footer,
            "first": any(is_on(mark.get(f"{W}val", "")) for mark in document.element.iter(f"{W}titlePg")),
        }
        for kind in ("header", "footer"):
            for reference in document.element.iter(f"{W}{kind}Reference"):
                if is_shown.get(reference.get(f"{W}type", "default")):
                    target = next(name for key, name in reference.items() if key.endswith("}id"))
                    margin = _accepted(parse_xml(document.part.related_parts[target].blob))
                    for text in self._text(margin).split("\n"):
                        if text not in seen and not _PAGE_NUMBER.fullmatch(text):
                            seen.add(text)
                            yield Block("prose", text, f"page {kind}")
        for (kind, name), note in list(self._notes.items()):
            if kind != "comment" and (kind, name) not in self._cited:
                self._note_counts[kind] += 1
                yield Block("prose", self._text(note), f"{kind} {self._note_counts[kind]}")

    def _text(self, container: Element) -> str:
        return "\n".join(filter(None, (self._words(p, []).strip() for p in container.iter(f"{W}p"))))

    def _paragraph(self, paragraph: Element, text: str) -> Iterator[Block]:
        is_break = paragraph.find(f"{W}pPr/{W}sectPr") is not None
        if not text and (is_break or is_on(value(paragraph, "pPr/rPr/vanish"))):
            return
        marker, depth = self._numbering.marker(paragraph)
        name = self._styles.setting(value(paragraph, "pPr/pStyle"), "name") or ""
        # A table of contents says each heading again, beside a page number that reads as a figure.
        if not text or re.fullmatch(r"toc \d", name, re.IGNORECASE):
            return
        text = f"{marker} {text}".strip()
        level = self._styles.of_paragraph(paragraph, "pPr/outlineLvl") or ""
        if heading := _HEADING_STYLE.fullmatch(name):
            yield Block("heading", text, marker=marker, depth=int(heading[1] or 0))
        elif level.isdecimal() and int(level) < 9 and not marker:
            yield Block("heading", text, depth=int(level) + 1)
        else:
            # "List Bullet 2" is a list of its own, whose only level is the first.
            nested = re.fullmatch(r"list \w+ (\d)", name, re.IGNORECASE)
            yield Block("prose", text, marker=marker, depth=depth or int(nested[1]) - 1 if nested else depth)

    def _words(self, paragraph: Element, beside: list[Piece]) -> str:
        """Its notes and comments go to `beside`."""
        words: list[str] = []
        starts: dict[str | None, int] = {}
        remarks: list[tuple[Element, int]] = []
        style = value(paragraph, "pPr/pStyle")
        for run in _outermost(paragraph, f"{W}r", _MATH_TEXT, f"{W}commentRangeStart"):
            if run.tag == _MATH_TEXT:
                words.append(f" {run.text or ''} ")
            elif run.tag != f"{W}r":
                starts[run.get(f"{W}id")] = len(words)
            elif not self._styles.is_unseen(run, style):
                text = "".join(self._run_part(part, words, beside) for part in run)
                words.append(raised(text) if value(run, "rPr/vertAlign") == "superscript" else text)
            for name in (reference.get(f"{W}id") for reference in run.iterchildren(f"{W}commentReference")):
                if (remark := self._notes.pop(("comment", name), None)) is not None:
                    remarks.append((remark, starts.get(name, 0)))
        text = "".join(words)
        for remark, start in remarks:
            about = phrase_at(text, sum(map(len, words[:start])))
            beside.append(comment(self._text(remark), author=remark.get(f"{W}author", ""), about=about))
        return text

    def _run_part(self, part: Element, before: list[str], beside: list[Piece]) -> str:
        if part.tag == f"{W}t":
            return part.text or ""
        if part.tag == f"{W}fldChar":
            return _field_value(part)
        if part.tag == f"{W}sym":
            return symbol(chr(int(part.get(f"{W}char", "20"), 16)), part.get(f"{W}font", ""))
        kind = _NOTES.get(str(part.tag), "")
        if kind and (note := self._notes.pop((kind, part.get(f"{W}id")), None)) is not None:
            self._note_counts[kind] += 1
            number = self._note_counts[kind]
            beside.append(footnote(kind, number, self._text(note), "".join(before)))
            return f"[{number}]"
        return _CHARACTERS.get(str(part.tag), "")

    def _table(self, table: Element) -> Iterator[Piece]:
        rows = [(row, list(_outermost(row, f"{W}tc"))) for row in _outermost(table, f"{W}tr")]
        if all(len(cells) < 2 for _, cells in rows):
            yield from (piece for _, cells in rows for cell in cells for piece in self.pieces(cell))
            return
        place = f"table {next(self._tables)}"
        beside: list[Piece] = []
        laid: list[tuple[list[Cell], bool | None]] = []
        above: dict[int, str] = {}
        for row, cells in rows:
            column = int(value(row, "trPr/gridBefore") or 0)
            own, texts = [Cell("", column)] if column else [], {}
            for cell in cells:
                text = cell_text(self.pieces(cell), beside)
                texts[column] = (
                    above.get(column, "") if value(cell, "tcPr/vMerge") in ("", "continue") else text
                )
                own.append(
                    Cell(
                        texts[column],
                        span(value(cell, "tcPr/gridSpan")),
                        is_bold=len(laid) < 2 and _is_bold(cell),
                    )
                )
                column += own[-1].across
            above = texts or above
            laid.append((own, is_on(value(row, "trPr/tblHeader")) or None))
        yield grid_of(laid, place)
        yield from (replace(p, place=p.place or place) if isinstance(p, Block) else p for p in beside)
