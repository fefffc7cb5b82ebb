"""PPTX: each slide's text, tables and charts, with its notes and comments."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from lxml import etree
from openpyxl.utils.datetime import WINDOWS_EPOCH
from pptx import Presentation

from verdict_court.evidence.blocks import (
    END_OF_BOX,
    END_OF_SECTION,
    Block,
    Gap,
    Piece,
    aside,
    comment,
    listed,
    marked_prose,
    unread_pictures,
)
from verdict_court.evidence.markers import spelled
from verdict_court.evidence.parsers.cell_formats import number_writer
from verdict_court.evidence.parsers.grids import Cell, cell_text, grid_of, span, with_captions
from verdict_court.evidence.parsers.office import (
    A,
    Element,
    checked_archive,
    drawn_line,
    drawn_text,
    parse_xml,
)

MAX_TITLE_CHARS = 100
C = "{http://schemas.openxmlformats.org/drawingml/2006/chart}"
_NUMERALS = {"alphaLc": "a", "alphaUc": "A", "romanLc": "i", "romanUc": "I"}
_NEAR = 300_000
"""About 8 mm, in PowerPoint's units."""
_IS_HIDDEN = "./*/p:cNvPr[@hidden='1' or @hidden='true']"
_TRUE = ("1", "true")


def read_slides(data: bytes) -> Iterator[Piece]:
    with checked_archive(data, "a PPTX file") as file:
        deck = Presentation(file)
        people = [person for part in _related(deck.part, "commentAuthors", "authors") for person in part]
        authors = {person.get("id"): person.get("name", "") for person in people}
        hidden, wordless, pictures = [], [], 0
        footers: dict[str, None] = {}
        for number, slide in enumerate(deck.slides, 1):
            if slide.element.get("show") in ("0", "false"):
                hidden.append(str(number))
                continue
            reader = _Slide(slide, f"slide {number}", deck.slide_width or 0, deck.slide_height or 0)
            pieces = list(with_captions(reader.pieces(footers)))
            yield from (
                replace(p, place=p.place or reader.place) if isinstance(p, Block) else p for p in pieces
            )
            yield from reader.asides(authors)
            pictures += reader.pictures
            if reader.pictures and len(pieces) == 1:
                wordless.append(str(number))
        yield END_OF_SECTION
        yield from (Block("prose", footer, "slide footer") for footer in footers)
        if hidden:
            yield Gap(f"Hidden slides were left out: {listed(hidden)}. Show those that are evidence.")
        if wordless:
            advice = "To have them read by OCR, save the deck as PDF and send that."
            yield Gap(f"These slides are only pictures: {listed(wordless)}. {advice}", hides_text=True)
        yield from unread_pictures(pictures)


def _related(part: Any, *kinds: str) -> list[Element]:
    return [
        parse_xml(relation.target_part.blob)
        for relation in part.rels.values()
        if relation.reltype.rpartition("/")[2] in kinds and not relation.is_external
    ]


class _Slide:
    def __init__(self, slide: Any, place: str, width: int, height: int) -> None:
        self.place, self.pictures = place, 0
        self._slide, self._width, self._height = slide, width, height
        self._tables = 0

    def pieces(self, footers: dict[str, None]) -> Iterator[Piece]:
        """First its title, even if it has none, to end the slide before."""
        title = self._title()
        heading = "" if title is None else drawn_text(title.element)
        yield Block("heading", heading)
        body = []
        for shape in self._slide.shapes:
            if _role(shape) in ("FOOTER", "DATE", "HEADER"):
                footers[drawn_text(shape.element)] = None
            elif _role(shape) != "SLIDE_NUMBER" and shape != title and self._is_on_slide(shape):
                body.append(shape)
        for piece in self._shapes(body):
            if not isinstance(piece, Gap):
                piece = replace(piece, context="; ".join(filter(None, [heading, piece.context])))
            yield piece

    def asides(self, authors: dict[str | None, str]) -> Iterator[Block]:
        if self._slide.has_notes_slide and (notes := self._slide.notes_slide.notes_placeholder) is not None:
            yield aside("Speaker's notes", drawn_text(notes.element), f"{self.place}, notes")
        for part in _related(self._slide.part, "comments"):
            for remark in part.iter("{*}cm", "{*}reply"):
                text = "".join(
                    drawn_text(body) or body.text or ""
                    for body in remark.iterchildren("{*}txBody", "{*}text")
                )
                yield comment(text, self.place, authors.get(remark.get("authorId"), ""))

    def _title(self) -> Any:
        """Its title's placeholder; or, in a deck of plain boxes, one short line that stands alone at the top."""
        shown = [
            s
            for s in self._slide.shapes
            if s.has_text_frame and self._is_on_slide(s) and drawn_text(s.element)
        ]
        shown = [shape for shape in shown if not shape.element.xpath(_IS_HIDDEN)]
        if titles := [shape for shape in shown if _role(shape) in ("TITLE", "CENTER_TITLE")]:
            return titles[0]
        top = [shape for shape in shown if (shape.top or 0) < self._height / 6]
        return top[0] if len(top) == 1 and len(drawn_text(top[0].element)) <= MAX_TITLE_CHARS else None

    def _is_on_slide(self, shape: Any) -> bool:
        if None in (shape.left, shape.top, shape.width, shape.height) or not self._width:
            return True
        return bool(-shape.width <= shape.left < self._width and -shape.height <= shape.top < self._height)

    def _shapes(self, shapes: Iterable[Any]) -> Iterator[Piece]:
        for stack in _stacks(shape for shape in shapes if not shape.element.xpath(_IS_HIDDEN)):
            pieces = [piece for shape in stack for piece in self._shape(shape)]
            lines = [piece for piece in pieces if isinstance(piece, Block)]
            if any(line.marker for line in lines):
                yield from (*pieces, END_OF_BOX)
            elif (
                stack[0].has_text_frame and 1 < len(lines) <= 4 and all(len(line.text) < 60 for line in lines)
            ):
                yield Block("prose", " / ".join(line.text for line in lines))
            else:
                yield from pieces

    def _shape(self, shape: Any) -> Iterator[Piece]:
        element = shape.element
        if element.tag.endswith("}grpSp"):
            yield from self._shapes(shape.shapes)
        elif shape.has_text_frame:
            yield from _paragraphs(element, is_bulleted=_role(shape) in ("BODY", "OBJECT"))
        elif (table := element.find(f".//{A}tbl")) is not None:
            self._tables += 1
            yield grid_of(_table_rows(table), f"{self.place}, table {self._tables}")
        elif getattr(shape, "has_chart", False):
            yield from _chart(shape.chart.part.blob, self.place)
        elif (diagram := element.find(".//{*}relIds")) is not None:
            target = next(name for key, name in diagram.items() if key.endswith("}dm"))
            yield from _paragraphs(parse_xml(shape.part.related_part(target).blob), is_bulleted=False)
        elif element.tag.endswith(("}pic", "}graphicFrame")):
            self.pictures += 1


def _role(shape: Any) -> str:
    return str(shape.placeholder_format.type.name) if shape.is_placeholder else ""


def _stacks(shapes: Iterator[Any]) -> list[list[Any]]:
    """The shapes down the slide. Small boxes that stand one on another, as a figure on its label, go together."""
    stacks: list[list[Any]] = []
    for shape in sorted(shapes, key=lambda shape: (shape.top or 0, shape.left or 0)):
        stack = next((stack for stack in reversed(stacks[-12:]) if _stands_on(stack[-1], shape)), None)
        if stack is None:
            stacks.append([shape])
        else:
            stack.append(shape)
    return stacks


def _stands_on(above: Any, below: Any) -> bool:
    if not (above.has_text_frame and below.has_text_frame and above.width and below.width):
        return False
    if not (drawn_text(above.element) and drawn_text(below.element)) or None in (above.left, below.left):
        return False
    shifts = (above.left - below.left, above.left - below.left + (above.width - below.width) / 2)
    is_aligned = min(map(abs, shifts)) < below.width / 10 and 0.5 < above.width / below.width < 2
    return bool(is_aligned and below.top - above.top - above.height < min(above.height, _NEAR))


def _paragraphs(body: Element, is_bulleted: bool) -> Iterator[Block]:
    counts: Counter[int] = Counter()
    for paragraph in body.iter(f"{A}p"):
        if not (text := drawn_line(paragraph)):
            continue
        form = paragraph.find(f"{A}pPr")
        form = etree.Element("none") if form is None else form
        depth, numbered = int(form.get("lvl", 0)), form.find(f"{A}buAutoNum")
        counts = Counter({at: n for at, n in counts.items() if at < depth + (numbered is not None)})
        if numbered is not None:
            counts[depth] += 1
            kind = numbered.get("type", "")
            numeral = spelled(
                int(numbered.get("startAt", 1)) + counts[depth] - 1, _NUMERALS.get(kind[:7], "1")
            )
            marker = (
                f"({numeral})" if "ParenBoth" in kind else f"{numeral})" if "Paren" in kind else f"{numeral}."
            )
        else:
            has_bullet = form.find(f"{A}buChar") is not None or depth > 0
            marker = "•" if has_bullet or (is_bulleted and form.find(f"{A}buNone") is None) else ""
        yield marked_prose(text, marker, depth)


def _table_rows(table: Element) -> Iterator[tuple[list[Cell], bool | None]]:
    for row in table.iterchildren(f"{A}tr"):
        cells = [
            Cell(
                cell_text(_paragraphs(cell, False), []), span(cell.get("gridSpan")), span(cell.get("rowSpan"))
            )
            for cell in row.iterchildren(f"{A}tc")
            if cell.get("hMerge") not in _TRUE and cell.get("vMerge") not in _TRUE
        ]
        # PowerPoint styles every new table's first row as a header, so that style says nothing.
        yield cells, None


def _chart(part: bytes, place: str) -> Iterator[Piece]:
    """The figures that a chart draws, as a table for each set of categories."""
    chart = parse_xml(part)
    titles = [drawn_text(title) or " ".join(_points(title).values()) for title in chart.iter(f"{C}title")]
    title = "; ".join(filter(None, titles))
    by_categories: dict[tuple[tuple[int, str], ...], list[tuple[str, dict[int, str]]]] = {}
    for series in chart.iter(f"{C}ser"):
        name, categories, values = (
            {at: text for found in series.iterchildren(*tags) for at, text in _points(found).items()}
            for tags in ((f"{C}tx",), (f"{C}cat", f"{C}xVal"), (f"{C}val", f"{C}yVal"))
        )
        label = " ".join(name.values()) or series.findtext(f"{C}tx/{C}v") or "Value"
        by_categories.setdefault(tuple(categories.items()), []).append((label, values))
    for names, columns in by_categories.items():
        named = dict(names)
        rows = [([Cell(""), *(Cell(label) for label, _ in columns)], True)]
        for at in sorted(set().union(*(values for _, values in columns))):
            rows.append(
                ([Cell(named.get(at, "")), *(Cell(values.get(at, "")) for _, values in columns)], False)
            )
        yield replace(grid_of(rows, f"{place}, chart"), caption=title, context=title and f"Chart: {title}")


def _points(data: Element) -> dict[int, str]:
    """A series' names or figures by position, as the chart's sheet shows them."""
    if levels := [_points(level) for level in data.iterdescendants(f"{C}lvl")]:
        # An outer category is written once, at the first of those that it covers.
        return {
            at: " ".join(
                level[max(n for n in level if n <= at)]
                for level in reversed(levels)
                if level and min(level) <= at
            )
            for at in levels[0]
        }
    pattern = data.findtext(f".//{C}formatCode")
    points = {int(point.get("idx", 0)): point.findtext(f"{C}v", "") for point in data.iter(f"{C}pt")}
    return {at: _figure(text, pattern) if pattern else text for at, text in points.items()}


def _figure(text: str, pattern: str) -> str:
    try:
        shown, _ = number_writer(pattern, WINDOWS_EPOCH)(text)
    except ValueError:
        return text
    return shown
